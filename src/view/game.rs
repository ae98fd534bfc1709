//! The page of a game.

use askama::Template;

use super::grid::Grid;
use super::menu::{Menu, menus};
use super::scene::{Analysis, Scene};
use super::{Base, render, words};
use crate::game::{Cell, Mark};
use crate::link::{Href, Link, MoveHrefs, ViewHrefs, Word};

#[derive(Template)]
#[template(path = "game.html")]
pub struct GamePage<'a> {
    link: &'a Link,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    here: &'a Href,
    views: ViewHrefs<'a>,
    analysis: &'a Analysis,
    notice: Option<&'a str>,
    menus: Vec<Menu>,
    /// Of all the games, only this one is for search engines.
    is_front: bool,
    url: Option<String>,
    picture_url: Option<String>,
}

/// A way to move through a review. It has no address if it would lead nowhere new.
struct Step {
    id: &'static str,
    label: &'static str,
    href: Option<Href>,
}

/// One move in the list of moves.
struct Entry {
    cell: Cell,
    href: Href,
    mark: Mark,
    is_shown: bool,
    is_mistake: bool,
}

impl GamePage<'_> {
    pub fn html(
        link: &Link,
        analysis: &Analysis,
        notice: Option<&str>,
        base: Option<Base>,
    ) -> String {
        let (scene, views) = (Scene::new(link), ViewHrefs::new(link));
        let here = views.current();
        let moves = (!scene.game.is_over()).then(|| MoveHrefs::new(link, Href::route("")));
        let page = GamePage {
            link,
            scene: &scene,
            grid: Grid::new(&scene, &here, moves, analysis.hints.as_ref()),
            here: &here,
            views,
            analysis,
            notice,
            menus: menus(link),
            is_front: link.game.marks() == 0 && *link == Link::default(),
            url: base.map(|base| base.join(&here)),
            picture_url: base.map(|base| base.join(&here.on("board.png"))),
        };
        render(&page, page.grid.expected_bytes() + 6_000)
    }

    fn steps(&self) -> [Step; 4] {
        let (shown, last) = (self.scene.game.moves().len(), self.link.game.moves().len());
        [
            ("first", "First", 0),
            ("previous", "Previous", shown.saturating_sub(1)),
            ("next", "Next", last.min(shown + 1)),
            ("last", "Last", last),
        ]
        .map(|(id, label, at)| Step {
            id,
            label,
            href: (at != shown).then(|| self.views.at(at)),
        })
    }

    fn history(&self) -> impl Iterator<Item = Entry> {
        let game = &self.link.game;
        (1..).zip(game.moves()).map(|(number, &cell)| Entry {
            cell,
            href: self.views.at(number),
            mark: game.turn().after(game.moves().len() + 1 - number),
            is_shown: number == self.scene.game.moves().len(),
            is_mistake: self.analysis.mistakes.iter().any(|mistake| mistake.number == number),
        })
    }
}
