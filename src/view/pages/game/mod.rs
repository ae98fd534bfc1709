//! The page of a game. It serves one activity, and shows only the controls that belong to that.

mod choice;
mod choosing;
mod common;
mod embedded;
mod finished;
mod graph;
mod prefetch;
mod reviewing;
mod solving;

use askama::Template;

use self::choosing::ChoosingPage;
use self::common::GameView;
use self::embedded::EmbeddedPage;
use self::finished::FinishedPage;
pub use self::prefetch::Prefetch;
use self::reviewing::ReviewingPage;
use self::solving::SolvingPage;
use crate::link::{Href, Route};
use crate::play::Findings;
use crate::view::Site;
use crate::view::markup::is_long;
use crate::view::parts::{Grid, Layout};
use crate::view::scene::GameReport;

#[derive(Template)]
#[template(path = "game/playing.html")]
struct PlayingPage<'a> {
    layout: &'a Layout,
    page: &'a GameView<'a>,
    /// The next round, if nobody can win this one.
    tie: Option<Href>,
}

pub fn game_page(site: &'static Site, report: &GameReport) -> String {
    let page = &GameView::new(report);
    let (layout, series) = (&page.layout(site), page.series);
    let embedded = |puzzle| page.render(&EmbeddedPage { layout, page, puzzle });
    match &report.analysis.findings {
        Findings::Attempt(solving, attempt) => {
            let puzzle = SolvingPage { layout, page, solving, attempt };
            if page.scene.display.embed { embedded(Some(puzzle)) } else { page.render(&puzzle) }
        }
        _ if page.scene.display.embed => embedded(None),
        &Findings::Review(ref reviewing, ref review, win_length) => {
            page.render(&ReviewingPage { layout, page, reviewing, review, win_length })
        }
        Findings::None if let Some(next) = series.again() => {
            page.render(&FinishedPage { layout, page, next })
        }
        Findings::None if series.is_before_game() => {
            page.render(&ChoosingPage { layout, page, next: series.restart() })
        }
        Findings::None => {
            let tie = series.tie().map(|next| page.href_of(next));
            page.render(&PlayingPage { layout, page, tie })
        }
    }
}
