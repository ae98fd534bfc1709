//! What a page may load, and who may frame it.

use actix_web::http::header::HeaderValue;

/// A route's security policy. A route that doesn't name one in its `app_data` has the default.
#[derive(Clone, Copy, Default)]
pub enum Policy {
    /// Other sites may frame an ordinary game.
    #[default]
    Embeddable,
    /// A live page frames its own `/bell`. Other sites may not frame it.
    Live,
}

impl Policy {
    pub fn header_value(self) -> HeaderValue {
        macro_rules! policy {
            ($more:literal) => {
                const {
                    HeaderValue::from_static(concat!(
                        "default-src 'none'; img-src 'self'; style-src 'self'; \
                         manifest-src 'self'; form-action 'self'; base-uri 'none'",
                        $more
                    ))
                }
            };
        }
        match self {
            Self::Embeddable => policy!(""),
            Self::Live => policy!("; frame-src 'self'; frame-ancestors 'self'"),
        }
    }
}
