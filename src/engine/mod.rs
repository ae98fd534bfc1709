//! Chooses and judges moves. Knows only [`game`](crate::game).
//!
//! This file and [`goal`] are all that the rest of the program calls. Each kind of game has a
//! [`Strategy`](strategy::Strategy), and [`kinds`] says which. Marks in a row has searches of its
//! own. Vanishing and ultimate each supply one search, and [`lookahead`] does the rest for both.

#![expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    clippy::cast_sign_loss,
    reason = "the engine packs numbers that a board of 400 cells keeps small"
)]

pub mod common;
pub mod goal;
mod hints;
pub mod in_a_row;
mod kinds;
mod ladder;
mod level;
pub mod lookahead;
mod review;
mod strategy;
pub mod ultimate;
pub mod vanishing;

use common::Dice;
pub use hints::{Estimate, ForcedWin, Hints, Proof, Verdict};
pub use level::{Level, Step};
pub use review::{Fault, Lesson, Review};
pub use strategy::Prospect;

use crate::game::{Cell, Game, Rules};

/// Whether a move takes about a millisecond at most, and so needn't be queued.
pub fn is_cheap(rules: Rules, level: Level) -> bool {
    rules.area() <= Rules::CLASSIC.area() || !kinds::ladder(rules).mix(level).searches()
}

/// The step of the ladder that plays most like a level.
pub fn nearest_step(rules: Rules, level: Level) -> Step {
    kinds::ladder(rules).nearest_step(level)
}

/// The computer's move, unless the game is over. It depends on nothing but the position, the level
/// and the number of rounds played.
pub fn choose(game: &Game, level: Level, round: u32) -> Option<Cell> {
    let dice = Dice::new(game, round);
    let skill = kinds::ladder(game.rules()).mix(level).roll(dice);
    kinds::in_play(game)?.choose(game, skill, dice)
}

/// Advice for the side to move, unless the game is over.
pub fn hints(game: &Game, round: u32) -> Option<Hints> {
    kinds::in_play(game)?.hints(game, Dice::new(game, round))
}

/// Reviews a game. It agrees with the hints of the same round.
pub fn review(game: &Game, round: u32) -> Review {
    // A resignation proves nothing about the position, so the review ignores it.
    let game = &game.rewound(game.moves().len());
    kinds::strategy(game.kind()).review(game, round)
}
