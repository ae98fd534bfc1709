//! An answer, and the headers that every answer gets.

use std::io::Write;

use actix_web::HttpResponse;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use actix_web::web::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use twox_hash::XxHash3_64;

use crate::link::Format;

/// A smaller body would cost more time to compress than it saves on the wire.
pub const LARGE: usize = 7 * 1024;

const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'self'; form-action 'self'; \
    base-uri 'none'; frame-ancestors 'self'";

static ALWAYS: [(HeaderName, HeaderValue); 3] = [
    (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
    (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
    // A live page's address is its player's secret.
    (header::REFERRER_POLICY, HeaderValue::from_static("no-referrer")),
];

/// In how many seconds a client that was turned away should come back.
pub const RETRY_SECONDS: u8 = 2;

/// The type of a body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Media {
    Html,
    Text,
    Json,
    Css,
    Svg,
    Png,
}

impl From<Format> for Media {
    fn from(format: Format) -> Self {
        match format {
            Format::Html => Self::Html,
            Format::Text => Self::Text,
            Format::Json => Self::Json,
        }
    }
}

/// How long a browser or a proxy may keep an answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Never,
    /// Only if it asks each time whether the answer has changed.
    Checked,
    /// For pages, whose markup may change with an upgrade.
    Minutes,
    Day,
    /// For an address that has a hash of its content in it.
    Forever,
}

pub struct Reply {
    status: StatusCode,
    media: Media,
    keep: Keep,
    body: Vec<u8>,
    extra: Option<(HeaderName, HeaderValue)>,
}

impl Reply {
    pub fn new(media: Media, keep: Keep, body: impl Into<Vec<u8>>) -> Self {
        Self { status: StatusCode::OK, media, keep, body: body.into(), extra: None }
    }

    pub fn status(self, status: StatusCode) -> Self {
        Self { status, ..self }
    }

    pub fn header(self, name: HeaderName, value: &str) -> Self {
        Self { extra: HeaderValue::from_str(value).ok().map(|value| (name, value)), ..self }
    }

    /// The same body, as a `303` to a relative address.
    pub fn see_other(self, location: &str) -> Self {
        self.status(StatusCode::SEE_OTHER).header(header::LOCATION, location)
    }

    /// The same body, as a `503` that says when to come back.
    pub fn try_later(self) -> Self {
        let seconds = RETRY_SECONDS.to_string();
        self.status(StatusCode::SERVICE_UNAVAILABLE).header(header::RETRY_AFTER, &seconds)
    }

    pub fn into_response(mut self, request: &HeaderMap) -> HttpResponse {
        let mut response = HttpResponse::new(self.status);
        let headers = response.headers_mut();
        for (name, value) in &ALWAYS {
            headers.insert(name.clone(), value.clone());
        }
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(self.cache_control()));
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static(self.content_type()));
        let is_large = self.body.len() >= LARGE && self.media != Media::Png;
        if is_large {
            headers.insert(header::VARY, HeaderValue::from_static("Accept-Encoding"));
        }
        let gzips = is_large && accepts_gzip(request);
        if let Some((name, value)) = self.extra {
            headers.insert(name, value);
        }

        if self.status == StatusCode::OK && self.keep != Keep::Never {
            let tag = format!(
                "\"{:016x}{}\"",
                XxHash3_64::oneshot(&self.body),
                if gzips { "z" } else { "" }
            );
            let is_fresh = list(request, header::IF_NONE_MATCH)
                .any(|held| held == "*" || held.trim_start_matches("W/") == tag);
            headers.insert(header::ETAG, HeaderValue::try_from(tag).expect("it is ASCII"));
            if is_fresh {
                *response.status_mut() = StatusCode::NOT_MODIFIED;
                return response;
            }
        }
        // The whole body at once, with its length: w3m can't read the chunks that a stream needs.
        if gzips {
            headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
            self.body = gzip(&self.body);
        }
        // actix would copy a plain `Vec` that has spare capacity, and then keep a buffer that large.
        response.set_body(Bytes::from_owner(self.body)).map_into_boxed_body()
    }

    fn cache_control(&self) -> &'static str {
        match self.keep {
            Keep::Never => "no-store",
            Keep::Checked => "no-cache",
            Keep::Minutes => "public, max-age=600",
            Keep::Day => "public, max-age=86400",
            Keep::Forever => "public, max-age=31536000, immutable",
        }
    }

    fn content_type(&self) -> &'static str {
        match self.media {
            Media::Html => "text/html; charset=utf-8",
            Media::Text => "text/plain; charset=utf-8",
            Media::Json => "application/json",
            Media::Css => "text/css; charset=utf-8",
            Media::Svg => "image/svg+xml",
            Media::Png => "image/png",
        }
    }
}

/// The items of a header that is a list with commas.
pub fn list(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}

fn accepts_gzip(headers: &HeaderMap) -> bool {
    list(headers, header::ACCEPT_ENCODING).any(|item| {
        let (coding, quality) = item.split_once(';').unwrap_or((item, ""));
        let is_refused = quality.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
        coding.trim().eq_ignore_ascii_case("gzip") && !is_refused
    })
}

fn gzip(body: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::with_capacity(body.len() / 8), Compression::new(2));
    encoder.write_all(body).and_then(|()| encoder.finish()).expect("writing to memory can't fail")
}
