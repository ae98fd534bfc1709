//! What the forms that start a game ask for: the game that they were opened from, with what was typed.

mod import;
mod online;
mod puzzles;
mod setup;

pub use import::ImportForm;
pub use online::{OnlineForm, Way};
pub use puzzles::{PuzzlesForm, Wanted};
pub use setup::{Form, FormKind};
