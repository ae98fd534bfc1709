//! A response, with its content type and its cache policy.

use actix_web::body::BoxBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderValue, TryIntoHeaderPair};
use actix_web::web::Bytes;
use actix_web::{HttpRequest, HttpResponse, HttpResponseBuilder, Responder};
use strum::IntoStaticStr;

use crate::link::{Fields, Format, Href};
use crate::web::shared::HUGE;

/// In how many seconds a client that was turned away should come back.
pub const RETRY_SECONDS: u8 = 2;

/// The type of a body, as `Content-Type` says it.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[rustfmt::skip]
pub enum Media {
    #[strum(serialize = "text/html; charset=utf-8")] Html,
    #[strum(serialize = "text/plain; charset=utf-8")] Text,
    #[strum(serialize = "application/json")] Json,
    #[strum(serialize = "text/css; charset=utf-8")] Css,
    #[strum(serialize = "image/svg+xml")] Svg,
    #[strum(serialize = "image/png")] Png,
    #[strum(serialize = "application/x-go-sgf; charset=utf-8")] Sgf,
    #[strum(serialize = "application/manifest+json")] Manifest,
    #[strum(serialize = "application/speculationrules+json")] SpeculationRules,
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

/// How long a browser or a proxy may keep an answer, as `Cache-Control` says it.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[rustfmt::skip]
pub enum Keep {
    #[strum(serialize = "no-store")] Never,
    /// May be stored, but must be revalidated before each use.
    #[strum(serialize = "no-cache")] Checked,
    /// For pages, whose markup may change with an upgrade.
    #[strum(serialize = "public, max-age=600")] Minutes,
    /// As long as `Minutes`, but only in the browser that asked.
    #[strum(serialize = "private, max-age=600")] Private,
    #[strum(serialize = "public, max-age=86400")] Day,
    /// For an address that has a hash of its content in it.
    #[strum(serialize = "public, max-age=31536000, immutable")] Forever,
}

/// What a handler returns. It can't be built without a content type and a cache policy.
pub struct Reply {
    head: HttpResponseBuilder,
    body: Bytes,
}

impl Reply {
    pub fn new(media: Media, keep: Keep, body: impl AsRef<[u8]> + Send + 'static) -> Self {
        let mut head = HttpResponse::Ok();
        head.insert_header((header::CONTENT_TYPE, HeaderValue::from_static(media.into())));
        head.insert_header((header::CACHE_CONTROL, HeaderValue::from_static(keep.into())));
        if media == Media::Json {
            head.insert_header((header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"));
        }
        Self { head, body: Bytes::from_owner(body) }
    }

    /// A page that was rendered into a buffer with room to spare. The spare room is given back, as
    /// the memory budget counts only the page's own bytes while a slow client reads it.
    pub fn rendered(media: Media, keep: Keep, mut page: String) -> Self {
        if page.capacity() >= HUGE {
            page.shrink_to_fit();
        }
        Self::new(media, keep, page)
    }

    pub fn redirect(keep: Keep, location: &Href) -> Self {
        Self::new(Media::Text, keep, "").see_other(location)
    }

    pub fn keep(mut self, keep: Keep) -> Self {
        self.head.insert_header((header::CACHE_CONTROL, HeaderValue::from_static(keep.into())));
        self
    }

    pub fn status(mut self, status: StatusCode) -> Self {
        self.head.status(status);
        self
    }

    /// Makes this a `400` if the form that was sent has errors.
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
