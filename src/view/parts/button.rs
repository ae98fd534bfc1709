//! The buttons and the rows of choices under a board.

use crate::link::Href;
use crate::text::Message;

pub struct Button {
    pub id: &'static str,
    pub label: Message,
    /// With `None`, the button is disabled but still drawn, so that its neighbours don't move.
    pub href: Option<Href>,
    pub is_primary: bool,
}

impl Button {
    pub fn new(id: &'static str, label: Message, href: impl Into<Option<Href>>) -> Self {
        Self { id, label, href: href.into(), is_primary: false }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }
}

/// One of a row of choices, of which one is the current one.
pub struct Choice {
    pub label: Message,
    pub size: Option<String>,
    /// `None` if choosing this would change nothing.
    pub href: Option<Href>,
    pub is_current: bool,
}

impl Choice {
    pub fn new(label: Message, is_current: bool, href: impl FnOnce() -> Href) -> Self {
        Self { label, size: None, href: (!is_current).then(href), is_current }
    }
}
