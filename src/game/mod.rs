//! Marks, cells, rules, boards and scores. The one place that says what wins.

mod board;
mod cell;
mod mark;
mod play;
mod rules;
mod score;
mod setup;
pub mod ultimate;
pub mod vanishing;

#[cfg(test)]
mod tests;

pub use board::{Board, Line};
pub use cell::{Cell, MAX_CELLS, MAX_SIDE};
pub use mark::{ByMark, Mark};
pub use play::{Game, IllegalMove, Outcome};
pub use rules::{DIRECTIONS, Direction, MIN_SIDE, Rules, Variant};
pub use score::Score;
pub use setup::{Setup, Unreachable};
