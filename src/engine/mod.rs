//! Chooses and judges moves. Knows only [`game`](crate::game).
//!
//! A good order to read it in: `shape` and `pattern` say what a cell offers, `position` keeps that
//! up to date move by move, and `network` makes an estimate of it. `tactics` says what follows for
//! certain. `exact`, `fours` and `search` look ahead, and `deepening` drives the last two for
//! `hard`, `hints` and `review`. `casual` stands apart, with the two easier levels, and so do
//! `proof` and `goal`, for puzzles. `variant` has the players of vanishing and ultimate.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "the engine packs numbers that a board of 400 cells keeps small"
)]

pub(crate) mod bitboard;
pub(crate) mod budget;
pub(crate) mod casual;
mod deepening;
pub(crate) mod dice;
mod exact;
mod fours;
pub(crate) mod goal;
pub(crate) mod hard;
mod hints;
pub(crate) mod network;
mod pattern;
mod picker;
pub(crate) mod position;
pub(crate) mod proof;
mod review;
pub(crate) mod search;
pub(crate) mod shape;
mod table;
pub(crate) mod tactics;
pub(crate) mod value;
pub(crate) mod variant;
pub(crate) mod weights;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

pub use hints::{ForcedWin, Hints, Verdict, hints};
pub use review::{Fault, Lesson, Review, review};

use crate::game::{Cell, Game, Rules};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// Whether a move takes about a millisecond at most, so that it needn't wait for a thread.
pub fn is_cheap(rules: Rules, level: Level) -> bool {
    level != Level::Hard || rules.area() <= Rules::CLASSIC.area()
}

/// The computer's move, unless the game is over. It depends on nothing but the position, the level
/// and the number of rounds played.
pub fn choose(game: &Game, level: Level, round: u32) -> Option<Cell> {
    let dice = dice::Dice::new(game, round);
    let play = match level {
        _ if game.is_over() => return None,
        _ if game.variant().is_some() => return variant::choose(game, level, dice),
        Level::Easy => casual::easy,
        Level::Medium => casual::medium,
        Level::Hard => hard::choose,
    };
    play(game, dice)
}

#[cfg(test)]
mod tests;
