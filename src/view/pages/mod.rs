//! The pages, a file for each. Each fills in the template of the same name.

mod error;
mod game;
mod import;
mod join;
mod live;
mod online;
mod puzzles;
mod setup;
mod share;

pub use error::{ErrorReport, NewGame, OnwardLink};
pub use game::{Prefetch, game_page};
pub use import::import_page;
pub use join::join_page;
pub use live::{LiveNotice, Waiting, live_page, way_out};
pub use online::online_page;
pub use puzzles::{answers_page, puzzles_page, worksheet_page};
pub use setup::setup_page;
pub use share::{share_page, shared_href};

use super::scene::Scene;
use crate::text::Message;

/// Whether a heading above a board needs smaller type.
fn is_long(heading: &str) -> bool {
    heading.chars().count() > 20
}

fn zoom_label(scene: &Scene) -> Message {
    if scene.view.zoom { scene.t.zoom_out() } else { scene.t.zoom_in() }
}
