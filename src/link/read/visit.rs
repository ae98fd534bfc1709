//! A request for a game: its link, a cell to play, and the format of the answer.

use std::collections::BTreeSet;

use super::cut::{Dialect, is_cut};
use super::fields::Fields;
use super::link::{check_language, check_link, check_puzzle};
use crate::game::{Cell, IllegalMove, Rules};
use crate::language::Language;
use crate::link::content::Link;
use crate::link::error::Cause;
use crate::link::key::{Key, Owner, Reading};
use crate::link::notation::parse_cell;
use crate::link::word::{Format, Word};
use crate::play::Activity;

#[derive(Clone, Debug, Default)]
pub struct Visit {
    pub link: Link,
    pub play: Option<Cell>,
    pub format: Format,
    /// The link looks cut short, so this may not be the game that was sent.
    pub is_cut: bool,
    /// The game was just imported from two lists of moves, of which the first had so many.
    pub joined: Option<usize>,
    /// The keys that had no effect. Only JSON reports them.
    pub ignored: BTreeSet<String>,
}

impl Visit {
    /// Reads a game's fields. If that adds errors to them, the game is the nearest good one.
    pub fn check(fields: &mut Fields, dialect: Dialect) -> Self {
        let mut link = check_link(fields, dialect);
        if let Some(solving) = check_puzzle(fields, &link.activity) {
            link.activity = Activity::Solving(solving);
        }
        // A frame has no room for zooming, or for the page that sends a move by message.
        if fields.is_on(Key::Embed) && !link.series().is_by_message() {
            (link.display.embed, link.display.zoom) = (true, false);
        }
        let (play, format) = (check_play(fields, link.series().game.rules()), check_format(fields));
        let moves = 1..link.series().game.moves().len();
        let joined =
            fields.find(Key::Joined, |text| text.parse().ok().filter(|n| moves.contains(n)));
        let ignored =
            if format == Format::Json { ignored(fields, &link, joined) } else { BTreeSet::new() };
        Self { link, play, format, is_cut: is_cut(fields, dialect), joined, ignored }
    }

    /// The format and the language that a query asks for, whatever else is wrong with it.
    pub fn preferences(query: &str) -> (Format, Option<Language>) {
        let mut fields = Fields::new(query);
        (check_format(&mut fields), check_language(&fields))
    }
}

pub fn check_play(fields: &mut Fields, rules: Rules) -> Option<Cell> {
    // Someone who types a cell may well put a space in it.
    let mut play = fields.get(Key::Play, |text| parse_cell(&text.replace(' ', "")));
    if let Some(cell) = play.take_if(|cell| !rules.contains(*cell)) {
        fields.reject(Key::Play, Cause::Illegal(cell, IllegalMove::OffBoard));
    }
    play
}

pub fn check_format(fields: &mut Fields) -> Format {
    fields.get(Key::Format, Format::parse).unwrap_or_default()
}

/// The keys that no game uses, and the lenient keys whose values had no effect.
fn ignored(fields: &Fields, link: &Link, joined: Option<usize>) -> BTreeSet<String> {
    let written = Fields::new(link.href().and_number(Key::Joined, joined).query());
    let is_ignored = |&key: &Key| match key.role() {
        (Owner::Game, Reading::Strict) => false,
        (Owner::Game, Reading::Lenient) => written.given(key).is_none(),
        (Owner::Form | Owner::Seat | Owner::Nobody, _) => true,
    };
    let ours = fields.keys().filter(is_ignored).filter(|&key| fields.given(key).is_some());
    ours.map(|key| key.to_string()).chain(fields.unknown().iter().cloned()).collect()
}
