//! The pages, a file for each. Each fills in the template of the same name.

mod editor;
mod error;
mod game;
mod help;
mod import;
mod join;
mod live;
mod online;
mod puzzles;
mod setup;
mod share;

pub use editor::editor_page;
pub use error::{ErrorReport, NewGame, Place};
pub use game::{Prefetch, game_page};
pub use help::help_page;
pub use import::import_page;
pub use join::join_page;
pub use live::{LiveNotice, live_page, way_out};
pub use online::online_page;
pub use puzzles::{answers_page, puzzles_page, worksheet_page};
pub use setup::setup_page;
pub use share::{Parcel, share_page};
