//! The pieces of HTML and Markdown that put a game in another site, a README or an e-mail.

use askama::Template;

use super::address::Address;
use crate::game::{Mark, Rules};
use crate::link::{Display, Link, Route};
use crate::play::{Opponent, Series};
use crate::view::markup::render;
use crate::view::scene::Scene;

pub struct Snippets {
    /// A frame in which the whole game can be played.
    pub frame: String,
    /// A diagram that links to the game.
    pub markdown: String,
    /// A small board in which each free cell is a link. It needs no frame and no image.
    pub table: Option<String>,
}

#[derive(Template)]
#[template(path = "snippets/frame.html")]
struct Frame<'a> {
    url: String,
    title: &'a str,
}

#[derive(Template)]
#[template(path = "snippets/table.html")]
struct Table<'a> {
    url: String,
    scene: &'a Scene<'a>,
}

impl Snippets {
    pub fn new(shared: &Link, scene: &Scene, address: &Address, title: &str) -> Self {
        let mut activity = shared.activity.for_others();
        // A visitor to the other site has nobody to send a move to.
        if activity.series().is_by_message() {
            activity = Series { opponent: Opponent::Person, ..activity.series().clone() }.into();
        }
        let url = |embed| {
            let display = Display { embed, zoom: false, ..shared.display };
            Link { activity: activity.clone(), display }.href().under(&address.site_url)
        };
        let diagram = shared.href().on(Route::Svg).under(&address.site_url);
        Self {
            frame: source(&Frame { url: url(true), title }),
            markdown: format!("[![{}]({diagram})]({})", scene.rules, address.url),
            table: fits_a_table(scene).then(|| source(&Table { url: url(false), scene })),
        }
    }
}

/// People read and edit a snippet, so its `&` is written in the usual way and not as a number.
fn source(snippet: &impl Template) -> String {
    render(snippet).replace("&#38;", "&amp;")
}

/// A table suits a 3×3 board on which a person is to move. It can't show a mark as about to vanish.
fn fits_a_table(scene: &Scene) -> bool {
    let game = scene.game();
    game.rules().area() == Rules::CLASSIC.area()
        && !game.is_over()
        && game.oldest().is_empty()
        && !scene.activity.shown_series().is_computers_turn()
}
