//! The two pages that hand a game on: Share, and the sending page of play by message.
//!
//! Their board has no links, so that a second tap can't play for the other side.

use askama::Template;

use super::{is_long, zoom_label};
use crate::link::{Href, Link, Links, Opponent, Route, Series, View, Visit};
use crate::record;
use crate::text::{Message, Words, isolated};
use crate::view::markup::render;
use crate::view::parts::grid::Grid;
use crate::view::parts::layout::Layout;
use crate::view::parts::{Address, Reach};
use crate::view::scene::Scene;

/// What both pages have: the address, the pictures, and snippets that embed the game.
struct Page<'a> {
    link: &'a Link,
    game: Href,
    /// The page that this one was opened from.
    back: Href,
    /// The position as a puzzle, if the side to move is proven to win.
    puzzle: Option<Href>,
    scene: &'a Scene<'a>,
    is_cut: bool,
    address: &'a Address,
    site_url: &'a str,
}

#[derive(Template)]
#[template(path = "share.html")]
struct Sharing<'a> {
    t: Words,
    layout: Layout,
    heading: Message,
    page: Page<'a>,
}

#[derive(Template)]
#[template(path = "sending.html")]
struct Sending<'a> {
    t: Words,
    layout: Layout,
    heading: Message,
    page: Page<'a>,
}

/// What is handed on. By message the sender's hints are their own, and a puzzle is still to solve.
fn shared_link(link: &Link) -> Link {
    let Link { series, view } = match link.series.opponent {
        Opponent::ByMessage => {
            Link { series: link.series.clone(), view: View { hints: false, ..link.view.latest() } }
        }
        Opponent::Puzzle(_) => link.unattempted(),
        Opponent::Person | Opponent::Computer(_) => link.clone(),
    };
    Link { series, view: View { cleared: None, embed: false, ..view } }
}

pub fn shared_href(link: &Link) -> Href {
    shared_link(link).href().on(Route::Game)
}

pub fn share_page(
    visit: &Visit,
    address: &Address,
    site_url: &str,
    win_length: Option<u8>,
) -> String {
    let (link, game) = (&visit.link, shared_href(&visit.link));
    let start = link.series.goal().map(|_| shared_link(link));
    let scene = &Scene::new(start.as_ref().unwrap_or(link));
    let (t, layout) = (scene.t, Layout::new(link.view.language, &link.href()));
    let back = if start.is_some() { link.href().on(Route::Game) } else { game.clone() };
    let puzzle = win_length.map(|moves| Link::puzzle(scene.game(), moves, &link.view));
    let puzzle = puzzle.map(|puzzle| puzzle.href().on(Route::Game));
    let link = start.as_ref().unwrap_or(link);
    let page = Page { link, game, back, puzzle, scene, is_cut: visit.is_cut, address, site_url };
    let bytes = 100 * scene.game().rules().area() + 16_000;
    if link.series.opponent == Opponent::ByMessage {
        let name = isolated(scene.name(link.series.game.responder()));
        let heading =
            if link.series.game.is_over() { t.send_result(name) } else { t.send_to(name) };
        render(&Sending { t, layout, heading, page }, bytes)
    } else {
        let heading = if start.is_some() { t.share_puzzle() } else { t.share_title() };
        render(&Sharing { t, layout, heading, page }, bytes)
    }
}

impl Page<'_> {
    fn grid(&self) -> Grid<'_> {
        Grid::new(self.scene, None, None, None)
    }

    fn record(&self) -> String {
        record::write_sgf(&self.link.series)
    }

    fn html_snippet(&self) -> String {
        let Link { mut series, view } = shared_link(self.link);
        // Whoever visits that page has nobody to send a move to.
        if series.opponent == Opponent::ByMessage {
            series.opponent = Opponent::Person;
        }
        let href = Link { series, view: View { embed: true, zoom: false, ..view } }.href();
        let (url, title) =
            (href.under(self.site_url).replace('&', "&amp;"), self.scene.t.site_name());
        let size = r#"width="320" height="440" style="max-width:100%;border:0""#;
        format!(r#"<iframe src="{url}" title="{title}" {size}></iframe>"#)
    }

    fn markdown_snippet(&self) -> String {
        let diagram = self.game.clone().on(Route::Svg).under(self.site_url);
        format!("[![{}]({diagram})]({})", self.scene.rules, self.address.url)
    }
}

impl Sending<'_> {
    fn recipient(&self) -> String {
        isolated(self.page.scene.name(self.page.link.series.game.responder())).into_owned()
    }

    /// The address of another series for the sender, who is the one that isn't to move.
    fn href_of(&self, series: &Series) -> Href {
        let is_sent = series.is_to_be_sent_by(self.page.link.series.game.responder().other());
        Links::new(self.page.link).of(series).on(if is_sent { Route::Share } else { Route::Game })
    }

    /// Whoever made the last move may take it back until they have sent it.
    fn undo(&self) -> Option<Href> {
        self.page.link.series.undo().map(|before| self.href_of(&before))
    }

    fn again(&self) -> Option<Href> {
        self.page.link.series.again().map(|next| self.href_of(&next))
    }

    fn take_back(&self) -> Option<Href> {
        let Link { series, view } = self.page.link;
        Some(self.href_of(&Series { score: view.cleared?, ..series.clone() }))
    }
}
