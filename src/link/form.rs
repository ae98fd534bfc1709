//! What the set-up forms send.

use super::{Dialect, Fields, Format, Link, Word};

/// Which of the two forms was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Part {
    Game,
    Players,
}

impl Word for Part {
    const ALL: &'static [Self] = &[Self::Game, Self::Players];

    fn word(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Players => "players",
        }
    }
}

/// A request to the set-up page.
///
/// A form sends its own fields, its name as `form`, and the query of the game that it was opened
/// from as `current`. So a mistake in one form loses nothing that the other holds. With no `form`,
/// the query is simply a game.
#[derive(Debug)]
pub struct Form<'a> {
    /// The game that the page was opened from.
    pub current: Link,
    /// That game with the form's changes, as far as they are good.
    pub wanted: Link,
    pub is_submitted: bool,
    /// The format that a mistake is to be reported in.
    pub format: Format,
    pub fields: Fields<'a>,
}

impl<'a> Form<'a> {
    pub fn read(query: &'a str) -> Self {
        let mut fields = Fields::new(query);
        let part = fields.get("form", Part::parse);
        let typed = Link::read(&mut fields, Dialect::Current);
        let format = Format::read(&mut fields);
        let Some(part) = part else {
            let current = typed.clone();
            return Self { current, wanted: typed, is_submitted: false, format, fields };
        };
        let mut inner = Fields::new(fields.typed("current").unwrap_or_default());
        let current = Link::read(&mut inner, Dialect::Current);
        let mut faults = inner.faults;
        fields.faults.append(&mut faults);
        let wanted = match part {
            Part::Game => Link { players: current.players.clone(), hints: current.hints, ..typed },
            Part::Players => Link { players: typed.players, ..current.clone() },
        };
        Self { current, wanted, is_submitted: true, format, fields }
    }
}
