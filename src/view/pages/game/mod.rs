//! The page of a game. It serves one activity, and shows only the controls that belong to that.

mod choosing;
mod embedded;
mod graph;
mod page;
mod prefetch;
mod reviewing;
mod solving;

use askama::Template;

use self::choosing::Choosing;
use self::embedded::Embedded;
use self::page::Page;
pub use self::prefetch::Prefetch;
use self::reviewing::Reviewing;
use self::solving::Solving;
use super::{is_long, zoom_label};
use crate::game::Outcome;
use crate::link::{Href, Link, Route, Series};
use crate::text::Words;
use crate::view::markup::render;
use crate::view::parts::advice::Advice;
use crate::view::parts::layout::Layout;
use crate::view::parts::page_bytes;
use crate::view::scene::Scene;
use crate::visit::{Analysis, Destination};

/// What the person at a game's page is doing, unless it is a puzzle's or in a frame.
enum Activity {
    /// No person has moved yet.
    Choosing,
    Playing,
    Finished,
    /// With the number of moves on show.
    Reviewing(usize),
}

impl Activity {
    fn of(Link { series, view }: &Link) -> Self {
        if let Some(shown) = view.review {
            Self::Reviewing(shown)
        } else if series.game.is_over() {
            Self::Finished
        } else if series.is_before_game() {
            Self::Choosing
        } else {
            Self::Playing
        }
    }
}

#[derive(Template)]
#[template(path = "game/playing.html")]
struct Playing<'a> {
    t: Words,
    layout: &'a Layout,
    page: &'a Page<'a>,
    /// The next round, if nobody can win this one.
    tie: Option<Href>,
}

#[derive(Template)]
#[template(path = "game/finished.html")]
struct Finished<'a> {
    t: Words,
    layout: &'a Layout,
    page: &'a Page<'a>,
    next: Series,
}

pub fn game_page(
    destination: &Destination,
    analysis: &Analysis,
    public_url: Option<&str>,
) -> String {
    let link = &destination.link;
    let scene = Scene::new(link);
    let advice = analysis.hints.as_deref().map(|hints| Advice::new(&scene, hints));
    let page = &Page::new(destination, analysis, &scene, advice.as_ref(), public_url);
    let (t, layout, bytes) = (scene.t, &page.layout(), page_bytes(link) + 8_000);
    let attempt = link.series.goal().zip(analysis.attempt.as_ref());
    let puzzle = attempt.map(|(goal, attempt)| Solving { t, layout, page, goal, attempt });
    if link.view.embed {
        return render(&Embedded { t, layout, page, puzzle }, bytes);
    } else if let Some(puzzle) = puzzle {
        return render(&puzzle, bytes);
    }
    match Activity::of(link) {
        Activity::Choosing => {
            render(&Choosing { t, layout, page, next: link.series.restart() }, bytes)
        }
        Activity::Playing => {
            let tie = link.series.tie().map(|next| page.href_of(&next));
            render(&Playing { t, layout, page, tie }, bytes)
        }
        Activity::Finished => {
            let next = link.series.again().expect("the game is over");
            render(&Finished { t, layout, page, next }, bytes)
        }
        Activity::Reviewing(shown) => render(&Reviewing { t, layout, page, shown }, bytes),
    }
}
