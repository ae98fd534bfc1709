//! The two pages that hand a game on: Share, and the sending page of play by message.
//!
//! Their board has no links, so that a second tap can't play for the other side.

use askama::Template;

use crate::form::PuzzleResult;
use crate::link::{Display, Href, Key, Link, Route, Visit, Word};
use crate::play::puzzles::Solving;
use crate::play::{Activity, Series};
use crate::record;
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::markup::{is_long, render};
use crate::view::parts::{Address, Grid, Layout, NameForm, Reach, Snippets};
use crate::view::scene::Scene;

/// What both pages have: the address, the pictures, and snippets that embed the game.
struct Handout<'a> {
    link: &'a Link,
    game: Href,
    /// The page that this one was opened from.
    back: Href,
    /// The position as a puzzle, if the side to move is proven to win.
    puzzle: Option<Href>,
    scene: &'a Scene<'a>,
    is_cut: bool,
    address: &'a Address,
    snippets: Snippets,
}

#[derive(Template)]
#[template(path = "share.html")]
struct SharePage<'a> {
    layout: Layout,
    heading: Message,
    page: Handout<'a>,
}

#[derive(Template)]
#[template(path = "sending.html")]
struct SendingPage<'a> {
    layout: Layout,
    heading: Message,
    page: Handout<'a>,
}

/// What is handed on: a game's link, and any result to send with it.
pub struct Parcel {
    link: Link,
    result: Option<PuzzleResult>,
    pub words: Option<Message>,
}

impl Parcel {
    pub fn new(Link { activity, display }: &Link, result: Option<PuzzleResult>) -> Self {
        let (mut shared, mut words) = (activity.for_others(), None);
        if let (Activity::Solving(solving), Some(result)) = (activity, result)
            && (result != PuzzleResult::Solution || solving.is_solved())
        {
            words = Some(text::result(Words::of(display.language), solving, result));
            if result == PuzzleResult::Solution {
                // With no number, the puzzle doesn't count as solved for whoever opens it.
                let Series { game, players, .. } = solving.attempt();
                shared = Activity::Solving(Solving::new(game, solving.goal.moves, players.clone()));
            }
        }
        let is_sent = shared.series().is_by_message();
        let display = if is_sent { display.for_other_player() } else { *display };
        let link = Link { activity: shared, display: Display { embed: false, ..display } };
        Self { link, result, words }
    }

    pub fn href(&self) -> Href {
        self.link.href().on(Route::Game)
    }
}

pub fn share_page(
    site: &'static Site,
    visit: &Visit,
    parcel: &Parcel,
    address: &Address,
    win_length: Option<u8>,
) -> String {
    let (opened, shared) = (&visit.link, &parcel.link);
    // A puzzle is shown as it is shared, though the way back leads to any attempt that it had.
    let link = if opened.activity.goal().is_some() { shared } else { opened };
    let back =
        if opened.activity.goal().is_some() && parcel.words.is_none() { opened } else { shared };
    let start = Href::default().and(Key::Result, parcel.result.map(Word::word));
    let here = opened.for_language_menu().href_after(start).cut_short_if(visit.is_cut);
    let scene = &Scene::new(link, None);
    let (t, layout) = (scene.t, Layout::new(site, link.display.language, &here));
    let puzzle = win_length.map(|moves| Solving::from_position(scene.game(), moves));
    let puzzle = puzzle.map(|it| Link::to_puzzle(it, link.display).href().on(Route::Game));
    let [game, back] = [shared, back].map(|link| link.href().on(Route::Game));
    let snippets = Snippets::new(shared, scene, address, site.name(t));
    let page = Handout { link, game, back, puzzle, scene, is_cut: visit.is_cut, address, snippets };
    if link.series().is_by_message() {
        let name = scene.name(link.series().game.responder());
        let heading =
            if link.series().game.is_over() { t.send_result(name) } else { t.send_to(name) };
        render(&SendingPage { layout, heading, page })
    } else {
        let heading = if scene.task().is_some() { t.share_puzzle() } else { t.share_title() };
        render(&SharePage { layout, heading, page })
    }
}

impl Handout<'_> {
    fn record(&self) -> String {
        record::write_sgf(self.link)
    }
}

impl SendingPage<'_> {
    fn recipient(&self) -> String {
        self.page.scene.name(self.page.link.series().game.responder()).into_owned()
    }

    /// The sender's link to another state of the series. It stays on `/share` if that must be sent.
    fn href_of(&self, series: Series) -> Href {
        let is_sent = series.is_to_be_sent_by(self.page.link.series().game.responder().other());
        self.page.link.resumed(series).href().on(if is_sent { Route::Share } else { Route::Game })
    }

    /// Whoever made the last move may take it back until they have sent it.
    fn undo(&self) -> Option<Href> {
        self.page.link.series().undo().map(|before| self.href_of(before))
    }

    /// A player who passed over the question of their name is asked again before their first move goes.
    fn name_form(&self) -> Option<NameForm> {
        let game = &self.page.link.series().game;
        let form = NameForm::new(self.page.link, game.responder().other(), Route::Share);
        form.filter(|_| game.steps() <= 2 && !game.is_over())
    }

    fn again(&self) -> Option<Href> {
        self.page.link.series().again().map(|next| self.href_of(next))
    }

    fn take_back(&self) -> Option<Href> {
        let link = self.page.link;
        Some(self.href_of(Series { score: link.activity.cleared()?, ..link.series().clone() }))
    }
}
