//! The page of a game.

use askama::Template;

use super::advice::Advice;
use super::grid::{Grid, is_large, page_bytes};
use super::layout::Layout;
use super::markup::render;
use super::menu::{Menu, is_before_game, menus};
use super::review::Review;
use super::scene::Scene;
use crate::game::Mark;
use crate::link::{Href, Link, MoveHrefs, Opponent, Player, Route, View, Word};
use crate::text::{self, Message, Words};
use crate::visit::Destination;

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    t: Words,
    layout: Layout,
    link: &'a Link,
    here: &'a Href,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    notice: Option<Message>,
    is_cut: bool,
    /// The next round, if nobody can win this one.
    tie: Option<Href>,
    advice: Option<&'a Advice<'a>>,
    review: Option<Review<'a>>,
    menus: Vec<Menu>,
    /// Of all the games, only the front page is for search engines.
    is_front: bool,
    public_url: Option<&'a str>,
}

/// A link that looks like a button.
struct Button {
    id: &'static str,
    label: Message,
    href: Href,
}

/// Where the buttons for playing someone far away lead.
struct FarAway {
    /// It leaves out the host's name, which is in the form.
    host: Href,
    name: String,
    stranger: Href,
    by_message: Href,
}

pub fn game_page(destination: &Destination, public_url: Option<&str>) -> String {
    let Destination { link, analysis, .. } = destination;
    let (scene, here) = (Scene::new(link), link.href());
    let (t, view) = (scene.t, link.view);
    let advice = analysis.hints.as_ref().map(|hints| Advice::new(&scene, hints));
    let is_by_message = link.series.opponent == Opponent::ByMessage;
    let start = if is_by_message { Href::to(Route::Share) } else { Href::default() };
    let moves = (!scene.game().is_over()).then(|| MoveHrefs::new(start, &scene.series, view));
    let front =
        || Link { view: View { language: view.language, ..View::default() }, ..Link::default() };
    let is_front = link.series.game.marks() == 0 && *link == front();
    let tie = link.series.tie().filter(|_| view.review.is_none());
    let mistake = analysis.mistakes.iter().find(|mistake| Some(mistake.number) == view.review);
    let page = GamePage {
        t,
        layout: Layout::new(view.language, &if is_front { Href::default() } else { here.clone() }),
        link,
        here: &here,
        scene: &scene,
        grid: Grid::new(&scene, Some(&here), moves, advice.as_ref())
            .with_better_move(mistake.map(|mistake| mistake.better)),
        notice: destination.unplayed.map(|why| text::unplayed(t, why)),
        is_cut: destination.is_cut,
        tie: tie.map(|next| link.next_round_href(&next, link.series.game.turn())),
        advice: advice.as_ref(),
        review: view.review.map(|shown| Review { t, link, shown, mistakes: &analysis.mistakes }),
        menus: menus(t, link),
        is_front,
        public_url,
    };
    render(&page, page_bytes(link) + 8_000)
}

impl GamePage<'_> {
    fn is_large(&self) -> bool {
        is_large(self.scene.game().rules())
    }

    fn new_game(&self) -> Href {
        if self.is_front {
            Href::to(Route::SetUp).in_language(self.link.view.language)
        } else {
            self.here.on(Route::SetUp)
        }
    }

    /// The one thing to do next, which stands beside the state.
    fn action(&self) -> Option<Button> {
        let t = self.t;
        let (id, label, href) = if let Some(next) = self.scene.series.again() {
            (
                "again",
                t.play_again(),
                self.link.next_round_href(&next, self.scene.game().turn()),
            )
        } else if self.review.is_some() {
            return self.back();
        } else if let Some(href) = &self.tie {
            ("tie", t.call_tie(), href.clone())
        } else if self.link.series.is_computers_turn() {
            ("reply", t.computer_move(), self.here.clone())
        } else {
            return None;
        };
        Some(Button { id, label, href })
    }

    fn back(&self) -> Option<Button> {
        let href = self.review.as_ref().map(|_| self.link.href_in(self.link.view.latest()))?;
        Some(Button { id: "back", label: self.t.back_to_game(), href })
    }

    /// The buttons that are wanted most, in one row.
    fn tools(&self) -> Vec<Button> {
        let (t, link, view) = (self.t, self.link, self.link.view);
        let mut tools = Vec::with_capacity(4);
        let mut add = |id, label, href| tools.push(Button { id, label, href });
        if let Some(before) = self.scene.series.undo() {
            add("undo", t.undo(), link.href_of(&before));
        }
        if self.is_large() {
            let label = if view.zoom { t.zoom_out() } else { t.zoom_in() };
            add("zoom", label, link.href_in(View { zoom: !view.zoom, ..view }));
        }
        let label = if view.hints { t.hide_hints() } else { t.hints() };
        add("hints", label, link.href_in(View { hints: !view.hints, ..view }));
        add("share", t.share(), self.here.on(Route::Share));
        tools
    }

    fn more_tools(&self) -> Vec<Button> {
        let (t, link, view) = (self.t, self.link, self.link.view);
        let is_over = self.scene.game().is_over();
        let mut tools: Vec<Button> = self.back().filter(|_| is_over).into_iter().collect();
        let mut add = |id, label, href| tools.push(Button { id, label, href });
        if self.review.is_none() && !link.series.game.moves().is_empty() {
            add("first", t.review(), link.href_in(view.at(0)));
        }
        if self.review.is_some() || view.numbers {
            let label = if view.numbers { t.hide_numbers() } else { t.show_numbers() };
            add("numbers", label, link.href_in(View { numbers: !view.numbers, ..view }));
        }
        if self.review.is_some() || view.flip {
            add("flip", t.flip(), link.href_in(View { flip: !view.flip, ..view }));
        }
        if !is_over {
            add("restart", t.restart(), link.href_of(&link.series.restart()));
        }
        add("reset", t.reset(), link.href_of(&link.series.reset()));
        tools
    }

    fn far_away(&self) -> Option<FarAway> {
        let series = is_before_game(self.link).then(|| self.link.series.restart())?;
        let by_message = self.link.href_of(&series.against(Opponent::ByMessage));
        let mut series = series.against(Opponent::Person).with_person_on(Mark::X);
        let stranger = self.link.href_of(&series).on(Route::Match);
        let name = series.players[Mark::X].name.take();
        let name = name.as_ref().map_or("", |name| name.as_str()).to_owned();
        // With no O, it is beyond doubt that the host is X.
        series.players[Mark::O] = Player::default();
        Some(FarAway {
            host: self.link.href_of(&series).on(Route::Host),
            name,
            stranger,
            by_message,
        })
    }
}
