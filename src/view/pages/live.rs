//! The page of one seat in a live game.

use askama::Template;

use super::{is_long, zoom_label};
use crate::link::{
    Computer, Href, Key, Link, Links, MoveHrefs, Opponent, Route, Series, View, Word,
};
use crate::live::{Invitation, Patience, Presence, Role, Seat, Status};
use crate::text::{self, Message, Words, isolated};
use crate::view::markup::render;
use crate::view::parts::address::{Address, Reach};
use crate::view::parts::grid::{Grid, page_bytes};
use crate::view::parts::layout::Layout;
use crate::view::scene::Scene;
use crate::visit::Unplayed;

/// How a page waits for news.
#[derive(Default)]
pub struct Waiting {
    /// The request that collects the news, which the page refreshes to.
    pub collect: Href,
    pub after_seconds: u8,
    /// The request that a hidden frame holds, which puts that refresh off until there is news.
    pub bell: Option<Href>,
    pub patience: Patience,
    /// The page has given up waiting, until it is asked to go on.
    pub is_idle: bool,
    /// The opponent isn't there to have this position, or to know a later one.
    pub is_unconfirmed: bool,
    pub notice: Option<LiveNotice>,
    /// The page is never reloaded. This frame waits in its place, and shows the news.
    pub news_line: Option<Href>,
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

#[derive(Template)]
#[template(path = "news.html")]
struct NewsLine<'a> {
    t: Words,
    here: &'a Href,
    whole_page: Href,
    alerts: Vec<Alert>,
    waiting: &'a Waiting,
}

/// A host with no guest yet is shown `address`, which is the invitation's.
pub fn live_page(seat: &Seat, waiting: &Waiting, address: Option<&Address>) -> String {
    let (link, here) = (seat.link(), seat.href());
    let scene = Scene::seen_by(link, Some(seat.side()));
    let (t, mut alerts) = (scene.t, alerts(seat, &scene, waiting));
    if seat.status.is_news_line {
        if seat.status.was_replaced || !seat.is_to_move() {
            alerts = vec![Alert { id: "replaced", text: t.out_of_date() }];
        }
        let whole_page = seat.with_status(Status { is_news_line: false, ..seat.status }).href();
        return render(&NewsLine { t, here: &here, whole_page, alerts, waiting }, 4_000);
    } else if waiting.news_line.is_some() {
        // What can change is for the frame to say.
        alerts.retain(|alert| {
            waiting.notice.is_some() && alert.id == "notice" || alert.id == "replaced"
        });
    }
    let moves =
        || MoveHrefs::new(&Links::new(link), seat.moving().prefix(), &link.series, &link.view);
    let mut grid = Grid::new(&scene, Some(&here), seat.is_to_move().then(moves), None);
    grid.takes_two_taps = seat.is_to_move() && scene.is_large() && !scene.is_zoomed();
    let is_under_way = seat.is_paired() && !seat.game().is_over();
    let icon = is_under_way.then(|| scene.figure(seat.game().turn()));
    let status = match (seat.role(), &link.series.players[seat.side().other()].name) {
        _ if seat.is_paired() => scene.status.clone(),
        (Role::Host, _) => t.waiting_for_friend(),
        (Role::Stranger, _) => t.waiting_for_stranger(),
        (Role::Guest, Some(host)) => t.waiting_for(isolated(host.as_str())),
        (Role::Guest, None) => t.waiting_for_host(),
    };
    let page = LivePage {
        t,
        layout: Layout { icon, ..Layout::new(link.view.language, &here) },
        seat,
        here: &here,
        scene: &scene,
        grid,
        status,
        alerts,
        waiting,
        invitation: Invitation::from_seat(seat).map(|invitation| invitation.href()).zip(address),
    };
    render(&page, 2 * page_bytes(link) + 8_000)
}

/// The front page, with the rules and the name of someone who leaves a seat.
pub fn way_out(seat: &Seat) -> Href {
    let link = seat.fresh_link();
    if link.series == Series::default() {
        Href::to(Route::Game).in_language(link.view.language)
    } else {
        link.href().on(Route::Game)
    }
}

fn alerts(seat: &Seat, scene: &Scene, waiting: &Waiting) -> Vec<Alert> {
    let (t, status, is_over) = (scene.t, seat.status, seat.game().is_over());
    let rival = || isolated(scene.name(seat.side().other()));
    let notice = match waiting.notice {
        Some(LiveNotice::Unplayed(why)) => Some(("notice", text::unplayed(t, why))),
        Some(LiveNotice::Crowded) => Some(("notice", t.crowded())),
        Some(LiveNotice::Restarting) => Some(("notice", t.restarting())),
        None if status.offers_rematch && is_over => Some(("notice", t.rematch_offered())),
        None if status.offers_rematch => Some(("notice", t.draw_offered())),
        None if status.rival_offers_rematch && is_over => {
            Some(("notice", t.rematch_asked(rival())))
        }
        None if status.rival_offers_rematch => Some(("notice", t.draw_asked(rival()))),
        None if status.was_replaced => Some(("replaced", t.replaced())),
        None if waiting.is_unconfirmed && seat.is_to_move() && status.rival != Presence::Left => {
            Some(("unconfirmed", t.unconfirmed()))
        }
        None => seat.game().is_dead().then(|| ("dead", t.dead())).filter(|_| seat.is_paired()),
    };
    let absence = match status.rival {
        Presence::Left => Some(("left", t.left(rival()))),
        Presence::Away if seat.is_paired() => Some(("away", t.away(rival()))),
        Presence::Away if seat.awaits_host() => Some(("no-host", t.no_host())),
        Presence::Away => Some(("alone", t.alone())),
        Presence::Here => is_unsent(seat, waiting).then(|| ("unsent", t.unsent(rival()))),
    };
    notice.into_iter().chain(absence).map(|(id, text)| Alert { id, text }).collect()
}

fn is_unsent(seat: &Seat, waiting: &Waiting) -> bool {
    waiting.is_unconfirmed && seat.has_just_moved() && seat.status.rival != Presence::Left
}

impl LivePage<'_> {
    /// The offer of the next round, unless it has been made or there is nobody to make it to.
    fn rematch(&self) -> Option<Href> {
        let status = Status { offers_rematch: true, ..self.seat.status };
        let is_open = status != self.seat.status && status.rival != Presence::Left;
        is_open.then(|| self.seat.with_status(status).href())
    }

    fn resign(&self) -> Option<Href> {
        let Link { series, view } = self.seat.link();
        let link = Link { series: series.given_up()?, view: view.clone() };
        self.seat.is_to_move().then(|| self.seat.moving().href_for(&link))
    }

    fn leave(&self) -> Href {
        if self.seat.is_paired() { self.seat.leaving_href(Route::Wait) } else { way_out(self.seat) }
    }

    /// The form that makes a new invitation to this game, as far as it has come.
    fn invite_back(&self) -> Href {
        let link = self.seat.link();
        let start =
            Href::to(Route::Host).and(&[(Key::You, self.seat.side().word()), (Key::Resume, "on")]);
        Links::new(link).write(start, &link.series, &link.view)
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

    /// A new game with these rules and this name.
    fn invite_friend(&self) -> Href {
        self.seat.fresh_link().href().on(Route::Host)
    }

    fn against_computer(&self) -> Href {
        let link = self.seat.fresh_link();
        let series = link.series.against(Opponent::Computer(Computer::default()));
        Links::new(&link).of(&series).on(Route::Game)
    }
}
