//! Marks, cells, rules, boards and scores. Knows nothing of text or the web.

mod board;
mod mark;
mod play;
mod rules;
mod score;
mod setup;

pub use board::{Board, Line};
pub use mark::{ByMark, Mark};
pub use play::{Game, IllegalMove, Outcome};
pub use rules::{Cell, DIRECTIONS, MAX_CELLS, MAX_SIDE, MIN_SIDE, Rules};
pub use score::Score;
pub use setup::{Setup, Unreachable};
