//! The small form that asks a player by message for their name.

use crate::game::{ByMark, Mark};
use crate::link::{Href, Key, Link, Route};
use crate::play::Name;

pub struct NameForm {
    pub action: Href,
    /// The page's own address, which the form sends again with the name.
    pub here: Href,
    pub key: Key,
    pub most_chars: usize,
}

impl NameForm {
    /// The form for a side on the page at `route`, if that side plays by message with no name.
    pub fn new(link: &Link, side: Mark, route: Route) -> Option<Self> {
        let series = link.series();
        (series.is_by_message() && series.players[side].name.is_none()).then(|| Self {
            action: Href::to(route),
            here: link.href(),
            key: ByMark::new(Key::XName, Key::OName)[side],
            most_chars: Name::MAX_CHARS,
        })
    }
}
