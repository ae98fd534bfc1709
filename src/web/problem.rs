//! Why a request can't be answered, and the one place where that becomes a status and a page.

use actix_web::http::{StatusCode, header};

use super::reply::{Keep, RETRY_SECONDS, Reply};
use crate::link::{Fault, Fields, Format, Href, MAX_QUERY_BYTES};
use crate::view::{ErrorPage, error_json, render};

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error("{fault}")]
    BadLink { fault: Fault, nearest: Option<Href> },
    #[error("There is no page at this address.")]
    NotFound,
    #[error("This address answers only {allowed}.")]
    Method { allowed: &'static str },
    #[error("The query is {0} bytes long, and the limit is {MAX_QUERY_BYTES}.")]
    QueryTooLong(usize),
    #[error("The form is longer than the limit of {MAX_QUERY_BYTES} bytes.")]
    BodyTooLong,
    #[error("The form must be sent as application/x-www-form-urlencoded.")]
    NotAForm,
    #[error(
        "The game is full: the player you were waiting for already has an opponent. If that is \
         you, your seat is in another tab or in your browser’s history."
    )]
    Full { seat: Href },
    #[error("A live game is never played by a prefetch. Open the link to play.")]
    Prefetch,
    #[error("The server has too much to do just now. Try again in {RETRY_SECONDS} seconds.")]
    Busy,
}

impl Problem {
    /// Fails with the first fault in a query, if it has one.
    pub fn check(fields: &Fields, nearest: impl FnOnce() -> Option<Href>) -> Result<(), Self> {
        let fault = fields.faults.first().cloned();
        fault.map_or(Ok(()), |fault| Err(Self::BadLink { fault, nearest: nearest() }))
    }

    /// The answer, for a page that lies `depth` folders below the front page.
    pub fn reply(&self, format: Format, depth: usize) -> Reply {
        let (status, title) = match self {
            Self::BadLink { .. } => (StatusCode::BAD_REQUEST, "This link doesn’t work"),
            Self::NotFound => (StatusCode::NOT_FOUND, "Page not found"),
            Self::Method { .. } => (StatusCode::METHOD_NOT_ALLOWED, "Method not allowed"),
            Self::QueryTooLong(_) => (StatusCode::URI_TOO_LONG, "This link is too long"),
            Self::BodyTooLong => (StatusCode::PAYLOAD_TOO_LARGE, "This form is too long"),
            Self::NotAForm => (StatusCode::UNSUPPORTED_MEDIA_TYPE, "This is not a form"),
            Self::Full { .. } => (StatusCode::CONFLICT, "This game is full"),
            Self::Prefetch => (StatusCode::FORBIDDEN, "Nothing was played"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "One moment"),
        };
        let way_on = match self {
            Self::BadLink { nearest: Some(href), .. } => {
                Some(("Go to the nearest good game", href))
            }
            Self::Full { seat } => Some(("Try this seat again", seat)),
            _ => None,
        };
        let (cause, href) = (self.to_string(), way_on.map(|(_, href)| href));
        let body = match format {
            Format::Html => {
                let root = if depth == 0 { "./".to_owned() } else { "../".repeat(depth) };
                let retry = matches!(self, Self::Busy).then_some(RETRY_SECONDS);
                render(&ErrorPage { title, cause: &cause, way_on, root: &root, retry }, 1_500)
            }
            Format::Text => match way_on {
                Some((label, href)) => format!("{cause}\n{label}: {href}\n"),
                None => format!("{cause}\n"),
            },
            Format::Json => error_json(&cause, href),
        };
        let reply = Reply::new(format.into(), Keep::Never, body).status(status);
        match self {
            Self::Method { allowed } => reply.header(header::ALLOW, allowed),
            Self::Busy => reply.try_later(),
            _ => reply,
        }
    }
}
