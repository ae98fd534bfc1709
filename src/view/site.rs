//! What the host has said about the site, through the command's flags.

use crate::text::Words;

pub struct Site {
    /// The name to use in every language, in place of the translated one.
    pub name: Option<String>,
    /// The front page's address from outside. It ends in a slash.
    pub public_url: Option<String>,
    pub home: Option<Home>,
}

/// The host's own site, which pages link back to.
#[derive(Clone, Debug)]
pub struct Home {
    pub url: String,
    /// The address as people read it, such as `example.org/club`.
    pub label: String,
}

impl Site {
    pub fn name(&self, t: Words) -> &str {
        self.name.as_deref().unwrap_or(t.site_name().0)
    }
}
