//! What the forms that start a game ask for: the game that they were opened from, with what was typed.

mod online;
mod setup;

pub use online::{OnlineForm, Way};
pub use setup::{Form, FormKind};
