//! What people do with a game: play a match, review it, or solve a puzzle. Knows nothing of URLs.

mod activity;
mod analysis;
mod deed;
mod draft;
mod player;
pub mod puzzles;
mod series;
mod variation;
pub mod visit;

pub use activity::{Activity, Playing, Reviewing};
pub use analysis::{Analysis, Findings};
pub use deed::{Deed, DeedKind};
pub use draft::Draft;
pub use player::{Avatar, Name, NameError, Player};
pub use series::{Computer, LONG_RUN, Opponent, Series};
pub use variation::Variation;
