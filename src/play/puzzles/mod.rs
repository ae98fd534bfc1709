//! Puzzles: a position in which one side must win within some number of moves.

mod attempt;
mod day;
mod progress;
#[cfg(any(test, feature = "internals"))]
pub mod quality;
mod set;
mod solving;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Failure, Question, Standing};
pub use day::Day;
pub use progress::Progress;
pub use set::Puzzle;
pub use solving::{Goal, Solving};
