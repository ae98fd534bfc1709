//! What the set-up forms send.

use super::{Dialect, Fields, Link, Word};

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
    pub fields: Fields<'a>,
}

impl<'a> Form<'a> {
    pub fn read(query: &'a str) -> Self {
        let mut fields = Fields::new(query);
        let part = fields.get("form", Part::parse);
        let typed = Link::read(&mut fields, Dialect::Current);
        let Some(part) = part else {
            return Self { current: typed.clone(), wanted: typed, is_submitted: false, fields };
        };
        let mut inner = Fields::new(fields.typed("current").unwrap_or_default());
        let current = Link::read(&mut inner, Dialect::Current);
        let mut faults = inner.faults;
        fields.faults.append(&mut faults);
        let wanted = match part {
            Part::Game => Link { players: current.players.clone(), hints: current.hints, ..typed },
            Part::Players => Link { players: typed.players, ..current.clone() },
        };
        Self { current, wanted, is_submitted: true, fields }
    }
}
