//! The page of one seat in a live game.

use askama::Template;

use crate::game::{Preset, Rules};
use crate::link::{Href, Key, MoveHrefs, Route, Word};
use crate::live::{Invitation, Patience, Presence, Role, Seat, Waiting};
use crate::play::visit::Unplayed;
use crate::play::{Computer, Opponent, Series};
use crate::text::{self, Message, isolated};
use crate::view::Site;
use crate::view::markup::{is_long, render};
use crate::view::parts::{Address, Choice, Grid, Layout, Reach};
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

/// A seat's page. `address` is the invitation, for a host with no guest.
pub fn live_page(
    site: &'static Site,
    seat: &Seat,
    waiting: &Waiting,
    notice: Option<LiveNotice>,
    address: Option<&Address>,
) -> String {
    let (link, here) = (&seat.link(), seat.href());
    let scene = Scene::seen_by(Some(seat.side()), link, None);
    let (t, alerts) = (scene.t, alerts(seat, &scene, waiting, notice));
    let moves = || MoveHrefs::new(link, seat.moving().prefix());
    let mut grid = Grid::new(&scene, Some(&here), seat.is_to_move().then(moves).flatten());
    grid.takes_two_taps = seat.is_to_move() && scene.is_large();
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
        layout: Layout { icon, ..Layout::new(site, seat.display.language, &here) },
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
    let (t, status) = (scene.t, seat.status);
    let rival = || scene.name(seat.side().other());
    let notice = match notice {
        Some(LiveNotice::Unplayed(why)) => Some(("notice", scene.refusal(why))),
        Some(LiveNotice::Crowded) => Some(("notice", t.crowded())),
        Some(LiveNotice::Restarting) => Some(("notice", t.restarting())),
        None if let Some(offer) = offer(seat, scene) => Some(("notice", offer)),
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
        Presence::Here => waiting.may_be_unsent.then(|| ("unsent", t.unsent(rival()))),
    };
    notice.into_iter().chain(absence).map(|(id, text)| Alert { id, text }).collect()
}

/// The offer that is open. The opponent's goes first, as it is the one that needs an answer.
fn offer(seat: &Seat, scene: &Scene) -> Option<Message> {
    let (t, status, rival) = (scene.t, seat.status, scene.name(seat.side().other()));
    let is_rivals = status.rival_offer.is_some() && status.rival_offer != status.offer;
    let rules = if is_rivals { status.rival_offer } else { status.offer }?;
    Some(match (other_game(seat, rules), seat.game().is_over(), is_rivals) {
        (Some(game), _, true) => {
            t.game_asked(rival, &*text::preset_name(t, game), text::size(rules))
        }
        (Some(game), _, false) => t.game_offered(&*text::preset_name(t, game), text::size(rules)),
        (None, true, true) => t.rematch_asked(rival),
        (None, true, false) => t.rematch_offered(),
        (None, false, true) => t.draw_asked(rival),
        (None, false, false) => t.draw_offered(),
    })
}

/// The game that an offer is for, unless it is a rematch.
fn other_game(seat: &Seat, offer: Rules) -> Option<Preset> {
    Preset::of(offer).filter(|_| offer != seat.game().rules())
}

impl LivePage<'_> {
    /// The link that offers a game, unless that is already offered or the opponent has left.
    fn offering(&self, rules: Rules) -> Option<Href> {
        let status = self.seat.status;
        let is_open = status.offer != Some(rules) && status.rival != Presence::Left;
        is_open.then(|| self.seat.offering(Some(rules)).href())
    }

    fn rematch(&self) -> Option<Href> {
        self.offering(self.seat.game().rules())
    }

    /// The link that takes the opponent's offer, and its label unless Play again does the same.
    fn accept(&self) -> Option<(Href, Option<Message>)> {
        let (t, rules) = (self.scene.t, self.seat.status.rival_offer?);
        let game = other_game(self.seat, rules);
        Some((self.offering(rules)?, game.map(|it| t.accept_game(&*text::preset_name(t, it)))))
    }

    fn is_rematch_likeliest(&self) -> bool {
        let status = self.seat.status;
        status.rival_offer.or(status.offer).is_none_or(|rules| rules == self.seat.game().rules())
    }

    fn withdraw(&self) -> Option<Href> {
        self.seat.status.offer.map(|_| self.seat.offering(None).href())
    }

    /// The other games that can be proposed for the next round.
    fn proposals(&self) -> Vec<Choice> {
        let is_open = self.seat.game().is_over() && self.seat.status.rival != Presence::Left;
        let others = Preset::all().filter(|it| is_open && it.rules() != self.seat.game().rules());
        let choice = |preset: Preset| Choice {
            label: text::preset_name(self.scene.t, preset),
            size: Some(text::size(preset.rules())),
            href: self.offering(preset.rules()),
            is_current: self.seat.status.offer == Some(preset.rules()),
        };
        others.map(choice).collect()
    }

    /// Whether the latest step fits. Any alert hides a move, but only two hide a resignation.
    fn shows_latest(&self) -> bool {
        self.alerts.len() <= usize::from(self.seat.game().resigned().is_some())
    }

    /// Whether this page arrives by itself, with its board where it was. Such a board takes taps at
    /// once: see `static/css/taps.css`.
    fn is_still(&self) -> bool {
        self.seat.game().is_under_way() && !self.seat.is_paused && !self.scene.is_zoomed()
    }

    fn has_unsent_mark(&self) -> bool {
        self.waiting.may_be_unsent && self.seat.game().resigned().is_none()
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
        let mut seat = self.seat.clone();
        seat.is_paused = !seat.is_paused;
        seat.href()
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
