//! The page of one seat in a live game.

use askama::Template;

use crate::link::{Href, Key, MoveHrefs, Route, Word};
use crate::live::{Invitation, Patience, Preferences, Presence, Role, Seat, Status, Waiting};
use crate::play::visit::Unplayed;
use crate::play::{Computer, Opponent, Series};
use crate::text::{Message, Words, isolated};
use crate::view::markup::{is_long, render};
use crate::view::parts::{Address, Grid, Layout, Reach};
use crate::view::scene::Scene;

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
struct NewsPage<'a> {
    t: Words,
    here: &'a Href,
    whole_page: Href,
    alerts: Vec<Alert>,
    waiting: &'a Waiting,
}

/// A seat's page, or its `#news` frame. `address` is the invitation, for a host with no guest.
pub fn live_page(
    seat: &Seat,
    waiting: &Waiting,
    notice: Option<LiveNotice>,
    address: Option<&Address>,
) -> String {
    let (link, here) = (&seat.link(), seat.href());
    let scene = Scene::seen_by(Some(seat.side()), link, None);
    let (t, mut alerts) = (scene.t, alerts(seat, &scene, waiting, notice));
    if seat.preferences.is_news_line {
        if seat.status.was_replaced || !seat.is_to_move() {
            alerts = vec![Alert { id: "replaced", text: t.out_of_date() }];
        }
        let whole_page =
            seat.with_preferences(Preferences { is_news_line: false, ..seat.preferences }).href();
        return render(&NewsPage { t, here: &here, whole_page, alerts, waiting });
    } else if waiting.news_line.is_some() {
        // This page is never reloaded, so alerts that can change are left to the `#news` frame.
        alerts.retain(|alert| notice.is_some() && alert.id == "notice" || alert.id == "replaced");
    }
    let moves = || MoveHrefs::new(link, seat.moving().prefix());
    let mut grid = Grid::new(&scene, Some(&here), seat.is_to_move().then(moves).flatten());
    grid.takes_two_taps = seat.is_to_move() && scene.is_large() && !scene.is_zoomed();
    let is_under_way = seat.is_paired() && !seat.game().is_over();
    let icon = is_under_way.then(|| scene.figure(seat.game().turn()));
    let status = match (seat.role(), &seat.series().players[seat.side().other()].name) {
        _ if seat.is_paired() => scene.status.clone(),
        (Role::Host, _) => t.waiting_for_friend(),
        (Role::Stranger, _) => t.waiting_for_stranger(),
        (Role::Guest, Some(host)) => t.waiting_for(isolated(host.as_str())),
        (Role::Guest, None) => t.waiting_for_host(),
    };
    let page = LivePage {
        layout: Layout { icon, ..Layout::new(seat.display.language, &here) },
        seat,
        here: &here,
        scene: &scene,
        grid,
        status,
        alerts,
        waiting,
        invitation: Invitation::from_seat(seat).map(|invitation| invitation.href()).zip(address),
    };
    render(&page)
}

/// The front page, with the rules and the name of someone who leaves a seat.
pub fn way_out(seat: &Seat) -> Href {
    let link = seat.fresh_link();
    if *link.series() == Series::default() {
        Href::to(Route::Game).in_language(link.display.language)
    } else {
        link.href().on(Route::Game)
    }
}

fn alerts(seat: &Seat, scene: &Scene, waiting: &Waiting, notice: Option<LiveNotice>) -> Vec<Alert> {
    let (t, status, is_over) = (scene.t, seat.status, seat.game().is_over());
    let rival = || scene.name(seat.side().other());
    let notice = match notice {
        Some(LiveNotice::Unplayed(why)) => Some(("notice", scene.refusal(why))),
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

/// True whenever the opponent has no page open, even if the move did reach them earlier.
fn is_unsent(seat: &Seat, waiting: &Waiting) -> bool {
    waiting.is_unconfirmed && seat.has_just_moved() && seat.status.rival != Presence::Left
}

impl LivePage<'_> {
    /// The link that offers the next round, unless it is already offered or the opponent has left.
    fn rematch(&self) -> Option<Href> {
        let status = Status { offers_rematch: true, ..self.seat.status };
        let is_open = status != self.seat.status && status.rival != Presence::Left;
        is_open.then(|| self.seat.with_status(status).href())
    }

    /// Whether the latest step fits. Any alert hides a move, but only two hide a resignation.
    fn shows_latest(&self) -> bool {
        self.alerts.len() <= usize::from(self.seat.game().resigned().is_some())
    }

    /// Whether this page arrives by itself, with its board where it was. Such a board takes taps at
    /// once: see `static/css/taps.css`.
    fn is_still(&self) -> bool {
        self.seat.game().is_under_way() && !self.seat.preferences.paused && !self.scene.is_zoomed()
    }

    fn has_unsent_mark(&self) -> bool {
        is_unsent(self.seat, self.waiting) && self.seat.game().resigned().is_none()
    }

    fn resign(&self) -> Option<Href> {
        let is_offered = self.seat.is_to_move() && !self.seat.game().is_dead();
        Some(self.seat.href_after_step(self.seat.series().given_up().filter(|_| is_offered)?))
    }

    fn leave(&self) -> Href {
        if self.seat.is_paired() { self.seat.leaving_href(Route::Wait) } else { way_out(self.seat) }
    }

    /// The form that makes a new invitation to this game, as far as it has come.
    fn invite_back(&self) -> Href {
        let start = Href::to(Route::Host).and(Key::You, self.seat.side().word());
        self.seat.link().href_after(start.and_switch(Key::Resume, true))
    }

    fn toggled_pause(&self) -> Href {
        let paused = !self.seat.preferences.paused;
        self.seat.with_preferences(Preferences { paused, ..self.seat.preferences }).href()
    }

    fn toggled_zoom(&self) -> Option<Href> {
        let mut seat = self.scene.offers_zoom().then(|| self.seat.clone())?;
        seat.display.zoom = !seat.display.zoom;
        Some(seat.href())
    }

    /// This game by message: ready for this player's move, or ready to be sent to the other.
    fn by_message(&self) -> Href {
        let series = self.seat.series().against(Opponent::ByMessage);
        let route =
            if series.is_to_be_sent_by(self.seat.side()) { Route::Share } else { Route::Game };
        self.seat.link().resumed(series).href().on(route)
    }

    fn against_computer(&self) -> Href {
        let link = self.seat.fresh_link();
        let series = link.series().against(Opponent::Computer(Computer::default()));
        link.resumed(series).href().on(Route::Game)
    }
}
