//! Reads the forms. Each combines the game that it was opened from with what was typed.

mod import;
mod online;
mod puzzles;
mod setup;
mod share;

pub use import::ImportForm;
pub use online::{OnlineForm, Way};
pub use puzzles::{PuzzlesForm, Wanted};
pub use setup::{Form, FormKind};
pub use share::PuzzleResult;
