//! The facts about a game that every format shows.

use std::borrow::Cow;

use super::assets::Figure;
use super::words;
use crate::engine::{self, Hints, Mistake};
use crate::game::{Game, Mark, Outcome, Score};
use crate::link::Link;

/// What the engine adds to a game's page.
#[derive(Debug, Default)]
pub struct Analysis {
    pub hints: Option<Hints>,
    pub mistakes: Vec<Mistake>,
}

impl Analysis {
    /// Whether [`Analysis::of`] has any searching to do.
    pub fn is_needed(link: &Link) -> bool {
        link.hints || link.review.is_some() && engine::is_solved(link.game.rules())
    }

    pub fn of(link: &Link) -> Self {
        let hints = || engine::hints(&link.shown(), link.score.rounds());
        Self {
            hints: link.hints.then(hints).flatten(),
            mistakes: link.review.map(|_| engine::mistakes(&link.game)).unwrap_or_default(),
        }
    }
}

/// A game as it is shown.
pub struct Scene<'a> {
    pub link: &'a Link,
    /// The position on show.
    pub game: Game,
    /// The score with that position's result added.
    pub score: Score,
    /// The side of the person who is looking, when they have only one.
    pub viewer: Option<Mark>,
    /// The state in words.
    pub status: String,
}

/// One side's part of the scoreboard.
pub struct Side<'a> {
    pub figure: Figure,
    pub name: &'a str,
    pub wins: u32,
    pub is_active: bool,
}

impl<'a> Scene<'a> {
    pub fn new(link: &'a Link) -> Self {
        let viewer = link.computer.map(|computer| computer.side.other());
        Self::seen_by(link, viewer, words::status)
    }

    pub fn seen_by(link: &'a Link, viewer: Option<Mark>, status: fn(&Self) -> String) -> Self {
        let game = link.shown();
        let score = link.score.with(game.outcome());
        let scene = Self { link, game, score, viewer, status: String::new() };
        Self { status: status(&scene), ..scene }
    }

    /// The state as programs read it.
    pub fn state(&self) -> &'static str {
        match (self.game.outcome(), self.game.turn()) {
            (None, Mark::X) => "x-to-move",
            (None, Mark::O) => "o-to-move",
            (Some(Outcome::Won(Mark::X)), _) => "x-won",
            (Some(Outcome::Won(Mark::O)), _) => "o-won",
            (Some(Outcome::Drawn), _) => "drawn",
        }
    }

    /// Whether a side is to move, or has won.
    pub fn is_active(&self, mark: Mark) -> bool {
        self.game.outcome().map_or(self.game.turn() == mark, |end| end == Outcome::Won(mark))
    }

    pub fn name(&self, mark: Mark) -> &'a str {
        match &self.link.players[mark].name {
            Some(name) => name.as_str(),
            None if self.viewer == Some(mark) => "You",
            None if self.link.computer.is_some() => "Computer",
            None => mark.letter(),
        }
    }

    /// A side's name, ready to go in a sentence.
    pub fn inline_name(&self, mark: Mark) -> Cow<'a, str> {
        words::isolated(self.name(mark))
    }

    pub fn sides(&self) -> [Side<'a>; 2] {
        Mark::BOTH.map(|mark| Side {
            figure: self.figure(mark),
            name: self.name(mark),
            wins: self.score.wins[mark],
            is_active: self.is_active(mark),
        })
    }

    pub fn figure(&self, mark: Mark) -> Figure {
        Figure::new(mark, self.link.players[mark].avatar)
    }
}
