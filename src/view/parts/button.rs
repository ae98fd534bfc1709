//! One of the buttons under a board.

use crate::link::Href;
use crate::text::Message;

pub struct Button {
    pub id: &'static str,
    pub label: Message,
    /// With nowhere to lead, it still keeps its place, so that no other moves under a finger.
    pub href: Option<Href>,
    pub is_primary: bool,
}

impl Button {
    pub fn new(id: &'static str, label: Message, href: Option<Href>) -> Self {
        Self { id, label, href, is_primary: false }
    }

    pub fn primary(self) -> Self {
        Self { is_primary: true, ..self }
    }
}
