//! The page that hands a game on: its address, its pictures and snippets that embed it.

use askama::Template;

use super::address::Address;
use super::grid::Grid;
use super::layout::Layout;
use super::markup::render;
use super::scene::Scene;
use crate::link::{Href, Link, Opponent, Route, Visit, Word};
use crate::text::{Message, Words, isolated};

#[derive(Template)]
#[template(path = "share.html")]
struct SharePage<'a> {
    t: Words,
    layout: Layout,
    link: &'a Link,
    game: Href,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    is_cut: bool,
    is_by_message: bool,
    address: &'a Address,
    front_page: &'a str,
}

/// The board has no links, so that a second tap can't play for the other side.
pub fn share_page(visit: &Visit, address: &Address, front_page: &str) -> String {
    let (link, scene) = (&visit.link, Scene::new(&visit.link));
    let page = SharePage {
        t: scene.t,
        layout: Layout::new(link.view.language, &link.href()),
        link,
        game: link.href().on(Route::Game),
        scene: &scene,
        grid: Grid::new(&scene, None, None, None),
        is_cut: visit.is_cut,
        is_by_message: link.series.opponent == Opponent::ByMessage,
        address,
        front_page,
    };
    render(&page, 100 * scene.game().rules().area() + 16_000)
}

impl SharePage<'_> {
    fn heading(&self) -> Message {
        if self.is_by_message {
            self.t.send_to(isolated(self.scene.name(self.scene.game().turn())))
        } else {
            self.t.share_title()
        }
    }

    /// By message, whoever made the last move may take it back until they have sent it.
    fn undo(&self) -> Option<Href> {
        let before = self.scene.series.undo().filter(|_| self.is_by_message)?;
        Some(self.link.href_of(&before).on(Route::Game))
    }

    fn again(&self) -> Option<Href> {
        let next = self.scene.series.again().filter(|_| self.is_by_message)?;
        let is_ours = next.game.turn() != self.scene.game().turn();
        Some(self.link.href_of(&next).on(if is_ours { Route::Game } else { Route::Share }))
    }

    fn moves(&self) -> String {
        let names: Vec<_> = self.link.series.game.moves().iter().map(|cell| cell.name()).collect();
        names.join(" ")
    }

    fn html_snippet(&self) -> String {
        let (url, title) = (self.address.url.replace('&', "&amp;"), self.t.site_name());
        format!(r#"<iframe src="{url}" title="{title}" width="320" height="540"></iframe>"#)
    }

    fn markdown_snippet(&self) -> String {
        let diagram = self.game.on(Route::Svg).under(self.front_page);
        format!("[![{}]({diagram})]({})", self.scene.rules, self.address.url)
    }
}
