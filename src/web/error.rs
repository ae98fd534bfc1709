//! Why a request can't be answered, and the status that goes with each reason.

use actix_web::ResponseError;
use actix_web::http::{Method, StatusCode};

use crate::game::Rules;
use crate::link::{Dialect, FieldError, Fields, Href, is_cut};
use crate::live::Refusal;

pub type Result<T> = std::result::Result<T, Error>;

/// An error holds only data. The middleware puts it into words, as those depend on the request.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.status_code())]
pub enum Error {
    BadLink(Box<BadLink>),
    /// Holds the address that was probably meant, if there is one.
    NotFound(Option<Href>),
    /// The link lost its `?`, so its query arrived in the path. Holds the repaired address.
    LostQuestionMark(Href),
    MethodNotAllowed(&'static [Method]),
    QueryTooLong {
        bytes: usize,
    },
    FormTooLong,
    /// Too long even for a record, which is the longest thing that a form can hold. Holds the way
    /// back to the import form, if that sent it.
    BodyTooLong(Option<Href>),
    NotAForm,
    FormTooSlow,
    Refused {
        why: Refusal,
        seat: Href,
    },
    Prefetch,
    Busy,
    Broken,
}

#[derive(Debug)]
pub struct BadLink {
    pub error: FieldError,
    pub is_cut: bool,
    /// The address and the rules of the nearest good game.
    pub nearest: Option<(Href, Rules)>,
}

impl Error {
    /// Fails with the first error in a query, if it has one.
    pub fn check(
        fields: &Fields,
        dialect: Dialect,
        nearest: impl FnOnce() -> Option<(Href, Rules)>,
    ) -> Result<()> {
        let Some(error) = fields.errors.first().cloned() else { return Ok(()) };
        let is_cut = is_cut(fields, dialect);
        Err(Self::BadLink(Box::new(BadLink { error, is_cut, nearest: nearest() })))
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        match self {
            Self::BadLink(_) => StatusCode::BAD_REQUEST,
            Self::NotFound(_) | Self::LostQuestionMark(_) => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed(_) => StatusCode::METHOD_NOT_ALLOWED,
            Self::QueryTooLong { .. } => StatusCode::URI_TOO_LONG,
            Self::FormTooLong | Self::BodyTooLong(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::NotAForm => StatusCode::UNSUPPORTED_MEDIA_TYPE,
            Self::FormTooSlow => StatusCode::REQUEST_TIMEOUT,
            Self::Refused { .. } => StatusCode::CONFLICT,
            Self::Prefetch => StatusCode::FORBIDDEN,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Broken => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}
