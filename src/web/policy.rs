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

/// The header of each policy, made once when the server starts.
pub struct Policies {
    embeddable: HeaderValue,
    live: HeaderValue,
}

impl Policies {
    /// In Safari's engine, `'self'` matches nothing inside a sandboxed frame. So the policy also
    /// names the site's origin, if that is known.
    pub fn new(origin: Option<&str>) -> Self {
        let own = origin.map_or("'self'".to_owned(), |origin| format!("'self' {origin}"));
        let header = |more| {
            let policy = format!(
                "default-src 'none'; img-src {own}; style-src {own}; manifest-src 'self'; \
                 form-action {own}; base-uri 'none'{more}"
            );
            HeaderValue::try_from(policy).expect("an origin has no control characters")
        };
        Self { embeddable: header(""), live: header("; frame-src 'self'; frame-ancestors 'self'") }
    }

    pub fn header_value(&self, policy: Policy) -> HeaderValue {
        match policy {
            Policy::Embeddable => self.embeddable.clone(),
            Policy::Live => self.live.clone(),
        }
    }
}
