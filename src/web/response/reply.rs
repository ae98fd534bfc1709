//! What a handler returns.

use actix_web::body::BoxBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue, TryIntoHeaderPair};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, Responder};

use crate::link::{Fields, Format, Href};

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
    Sgf,
    Manifest,
    SpeculationRules,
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

impl Media {
    pub fn content_type(self) -> HeaderValue {
        match self {
            Self::Html => const { HeaderValue::from_static("text/html; charset=utf-8") },
            Self::Text => const { HeaderValue::from_static("text/plain; charset=utf-8") },
            Self::Json => const { HeaderValue::from_static("application/json") },
            Self::Css => const { HeaderValue::from_static("text/css; charset=utf-8") },
            Self::Svg => const { HeaderValue::from_static("image/svg+xml") },
            Self::Manifest => const { HeaderValue::from_static("application/manifest+json") },
            Self::SpeculationRules => {
                const { HeaderValue::from_static("application/speculationrules+json") }
            }
            Self::Sgf => const { HeaderValue::from_static("application/x-go-sgf; charset=utf-8") },
            Self::Png => const { HeaderValue::from_static("image/png") },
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
    /// As long, but only by the browser that asked.
    Private,
    Day,
    /// For an address that has a hash of its content in it.
    Forever,
}

impl Keep {
    pub fn cache_control(self) -> HeaderValue {
        match self {
            Self::Never => const { HeaderValue::from_static("no-store") },
            Self::Checked => const { HeaderValue::from_static("no-cache") },
            Self::Minutes => const { HeaderValue::from_static("public, max-age=600") },
            Self::Private => const { HeaderValue::from_static("private, max-age=600") },
            Self::Day => const { HeaderValue::from_static("public, max-age=86400") },
            Self::Forever => {
                const { HeaderValue::from_static("public, max-age=31536000, immutable") }
            }
        }
    }
}

/// An answer that can't be made without saying what it is and how long it may be kept.
pub struct Reply {
    head: HttpResponseBuilder,
    body: Bytes,
}

impl Reply {
    pub fn new(media: Media, keep: Keep, body: impl AsRef<[u8]> + Send + 'static) -> Self {
        let mut head = HttpResponse::Ok();
        head.insert_header((header::CONTENT_TYPE, media.content_type()));
        head.insert_header((header::CACHE_CONTROL, keep.cache_control()));
        if media == Media::Json {
            head.insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"));
        }
        Self { head, body: Bytes::from_owner(body) }
    }

    /// A `303` with no body.
    pub fn redirect(keep: Keep, location: &Href) -> Self {
        Self::new(Media::Text, keep, "").see_other(location)
    }

    pub fn keep(mut self, keep: Keep) -> Self {
        self.head.insert_header((header::CACHE_CONTROL, keep.cache_control()));
        self
    }

    pub fn status(mut self, status: StatusCode) -> Self {
        self.head.status(status);
        self
    }

    /// The same form, as a `400` if what it sent has errors.
    pub fn bad_if(self, sent: &Fields) -> Self {
        if sent.errors.is_empty() { self } else { self.status(StatusCode::BAD_REQUEST) }
    }

    pub fn header(mut self, header: impl TryIntoHeaderPair) -> Self {
        self.head.append_header(header);
        self
    }

    /// The same body, as a `303`.
    pub fn see_other(self, location: &Href) -> Self {
        self.status(StatusCode::SEE_OTHER).header((header::LOCATION, location.to_string()))
    }

    /// The same body, as a `503` that says when to come back.
    pub fn try_later(self) -> Self {
        let retry_after = (header::RETRY_AFTER, u64::from(RETRY_SECONDS));
        self.status(StatusCode::SERVICE_UNAVAILABLE).header(retry_after)
    }
}

impl From<Reply> for HttpResponse {
    fn from(mut reply: Reply) -> Self {
        reply.head.body(reply.body)
    }
}

impl Responder for Reply {
    type Body = BoxBody;

    fn respond_to(self, _: &HttpRequest) -> HttpResponse {
        self.into()
    }
}
