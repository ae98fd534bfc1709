//! The page of one seat in a live game.

use askama::Template;

use super::{is_long, zoom_label};
use crate::game::Mark;
use crate::link::{Computer, Href, Link, Links, MoveHrefs, Opponent, Route, View};
use crate::live::{Invitation, Role, Seat, Status};
use crate::text::{self, Message, Words, isolated};
use crate::view::markup::render;
use crate::view::parts::address::{Address, Reach};
use crate::view::parts::grid::{Grid, page_bytes};
use crate::view::parts::layout::Layout;
use crate::view::scene::Scene;
use crate::visit::Unplayed;

/// How a page waits for news.
pub struct Waiting {
    /// The request that collects the news, which the page refreshes to.
    pub collect: Href,
    pub after_seconds: u8,
    /// The request that a hidden frame holds, which puts that refresh off until there is news.
    pub bell: Option<Href>,
    /// The opponent may not have this seat's move.
    pub is_unsent: bool,
    pub notice: Option<LiveNotice>,
}

/// Why a request for a seat didn't do what it asked.
#[derive(Clone, Copy)]
pub enum LiveNotice {
    Unplayed(Unplayed),
    Crowded,
    Restarting,
}

/// A line beside the state, and in the tab's title.
struct Alert {
    id: &'static str,
    text: Message,
}

#[derive(Template)]
#[template(path = "live.html")]
struct LivePage<'a> {
    t: Words,
    layout: Layout,
    seat: &'a Seat,
    here: &'a Href,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    status: Message,
    alerts: Vec<Alert>,
    waiting: &'a Waiting,
    invitation: Option<(Href, &'a Address)>,
}

/// A host with no guest yet is shown `address`, which is the invitation's.
pub fn live_page(seat: &Seat, waiting: &Waiting, address: Option<&Address>) -> String {
    let (link, here) = (seat.link(), seat.href());
    let scene = Scene::seen_by(link, Some(seat.side()));
    let t = scene.t;
    let moves = seat
        .is_to_move()
        .then(|| MoveHrefs::new(&Links::new(link), seat.prefix(), &link.series, &link.view));
    let status = match (seat.role(), &link.series.players[Mark::X].name) {
        _ if seat.is_paired() => scene.status.clone(),
        (Role::Host, _) => t.waiting_for_friend(),
        (Role::Stranger, _) => t.waiting_for_stranger(),
        (Role::Guest, Some(host)) => t.waiting_for(isolated(host.as_str())),
        (Role::Guest, None) => t.waiting_for_host(),
    };
    let page = LivePage {
        t,
        layout: Layout::new(link.view.language, &here),
        seat,
        here: &here,
        scene: &scene,
        grid: Grid::new(&scene, Some(&here), moves, None),
        status,
        alerts: alerts(seat, &scene, waiting),
        waiting,
        invitation: Invitation::from_seat(seat).map(|invitation| invitation.href()).zip(address),
    };
    render(&page, 2 * page_bytes(link) + 8_000)
}

fn alerts(seat: &Seat, scene: &Scene, waiting: &Waiting) -> Vec<Alert> {
    let (t, rival) = (scene.t, scene.name(seat.side().other()));
    let notice = match waiting.notice {
        Some(LiveNotice::Unplayed(why)) => Some(text::unplayed(t, why)),
        Some(LiveNotice::Crowded) => Some(t.crowded()),
        Some(LiveNotice::Restarting) => Some(t.restarting()),
        None if seat.status.offers_rematch => Some(t.rematch_offered()),
        None => seat.status.rival_offers_rematch.then(|| t.rematch_asked(isolated(rival))),
    };
    let absence = match (seat.status.rival_is_away, seat.is_paired()) {
        (true, true) => Some(Alert { id: "away", text: t.away(isolated(rival)) }),
        (true, false) => Some(Alert { id: "alone", text: t.alone() }),
        _ => waiting.is_unsent.then(|| Alert { id: "unsent", text: t.unsent(isolated(rival)) }),
    };
    notice.map(|text| Alert { id: "notice", text }).into_iter().chain(absence).collect()
}

impl LivePage<'_> {
    fn rematch(&self) -> Option<Href> {
        let status = Status { offers_rematch: true, ..self.seat.status };
        let is_open = self.seat.game().is_over() && status != self.seat.status;
        is_open.then(|| self.seat.with_status(status).href())
    }

    fn toggled_pause(&self) -> Href {
        let status = Status { paused: !self.seat.status.paused, ..self.seat.status };
        self.seat.with_status(status).href()
    }

    fn toggled_zoom(&self) -> Option<Href> {
        let Link { series, view } = self.seat.link().clone();
        let link = Link { series, view: View { zoom: !view.zoom, ..view } };
        let has_use = self.seat.is_paired() && self.scene.is_large();
        has_use.then(|| self.seat.href_for(&link))
    }

    /// This game by message: ready for this player's move, or ready to be sent to the other.
    fn by_message(&self) -> Href {
        let link = self.seat.link();
        let series = link.series.against(Opponent::ByMessage);
        let is_sent = series.is_to_be_sent_by(self.seat.side());
        Links::new(link).of(&series).on(if is_sent { Route::Share } else { Route::Game })
    }

    /// A new game with these rules and this name, on a route.
    fn afresh(&self, route: Route) -> Href {
        self.seat.fresh_link().href().on(route)
    }

    fn against_computer(&self) -> Href {
        let link = self.seat.fresh_link();
        let series = link.series.against(Opponent::Computer(Computer::default()));
        Links::new(&link).of(&series).on(Route::Game)
    }
}
