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

/// The address to hand on. By message, the sender's hints are their own.
pub fn shared_href(link: &Link) -> Href {
    let view = match link.series.opponent {
        Opponent::ByMessage => View { hints: false, ..link.view.latest() },
        _ => View { cleared: None, ..link.view.clone() },
    };
    Links::new(link).in_view(&view).on(Route::Game)
}

pub fn share_page(visit: &Visit, address: &Address, site_url: &str) -> String {
    let (link, scene) = (&visit.link, &Scene::new(&visit.link));
    let (t, layout) = (scene.t, Layout::new(link.view.language, &link.href()));
    let page =
        Page { link, game: shared_href(link), scene, is_cut: visit.is_cut, address, site_url };
    let bytes = 100 * scene.game().rules().area() + 16_000;
    if link.series.opponent == Opponent::ByMessage {
        let name = isolated(scene.name(link.series.game.responder()));
        let heading =
            if link.series.game.is_over() { t.send_result(name) } else { t.send_to(name) };
        render(&Sending { t, layout, heading, page }, bytes)
    } else {
        render(&Sharing { t, layout, heading: t.share_title(), page }, bytes)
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
        let (url, title) = (self.address.url.replace('&', "&amp;"), self.scene.t.site_name());
        format!(r#"<iframe src="{url}" title="{title}" width="320" height="540"></iframe>"#)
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
