//! Marks, cells, rules, boards and scores. The one place that says what wins.
//!
//! [`Game`] plays every [`Kind`] of game. It asks that kind's file about whatever is particular to
//! it: `in_a_row`, `vanishing` or `ultimate`.

mod board;
mod cell;
mod in_a_row;
mod mark;
mod outcome;
mod play;
mod preset;
mod rules;
mod setup;
pub mod ultimate;
pub mod vanishing;

#[cfg(test)]
mod tests;

pub use board::{Board, Line};
pub use cell::{Cell, MAX_CELLS, MAX_SIDE};
pub use in_a_row::{marks_in_window, overlong_cells};
pub use mark::{ByMark, Mark};
pub use outcome::{Outcome, Score};
pub use play::{Game, IllegalMove};
pub use preset::Preset;
pub use rules::{DIRECTIONS, Kind, MIN_SIDE, Rules};
pub use setup::{Setup, Unreachable};
