//! How a seat is written in a URL: its own keys, then the game's.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use serde::Serialize;

use super::seat::{Pairing, Presence, Role, Seat, Status};
use super::token::{Identity, Secret, Stamp, Token};
use crate::game::{ByMark, Cell, Game, Mark};
use crate::link::{
    Cause, Dialect, Fields, Href, Key, Link, Links, Opponent, Player, Route, Series, Switch, Word,
    check_link, check_play, parse_number, switch,
};

/// For how many seconds `met` counts. Back may bring the same address again, but not so soon.
const JUST_NOW: u64 = 2;

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// The keys of a seat, in the order that links have them.
#[derive(Serialize)]
struct SeatPart {
    room: Token,
    secret: Token,
    you: Mark,
    rival: Option<Token>,
    xstamp: Option<Token>,
    ostamp: Option<Token>,
    rematch: Option<Switch>,
    asked: Option<Switch>,
    away: Option<Switch>,
    left: Option<Switch>,
    replaced: Option<Switch>,
    paused: Option<Switch>,
    resume: Option<Switch>,
    news: Option<Switch>,
}

/// A seat, and what a request asks of it.
pub struct SeatVisit {
    /// A held request shares it with the exchange, as there may be thousands.
    pub seat: Arc<Seat>,
    pub play: Option<Cell>,
    /// How many times a held request has been renewed.
    pub hop: u8,
    /// The page has stopped waiting or, for a held request, will if there is no news.
    pub is_idle: bool,
    pub is_leaving: bool,
    /// This round was agreed a moment ago, so the opponent's page is still on its way.
    pub has_just_met: bool,
}

impl SeatVisit {
    /// The hop that is not renewed, as browsers give up after twenty redirects.
    pub const LAST_HOP: u8 = 15;

    /// Reads a seat. If that adds errors to the fields, it is one that will catch up from its
    /// opponent.
    pub fn check(fields: &mut Fields) -> Option<Self> {
        let hop = fields.get(Key::Hop, |text| parse_number(text, 0..=Self::LAST_HOP + 1));
        let room = Token::require(fields, Key::Room);
        let secret = Token::require(fields, Key::Secret);
        let side = fields.get(Key::You, Mark::parse).unwrap_or(Mark::X);
        let link = check_link(fields, Dialect::Current);
        let play = check_play(fields, &link);
        let [has_left, was_replaced, resumes, is_idle, is_leaving] =
            [Key::Left, Key::Replaced, Key::Resume, Key::Idle, Key::Leave]
                .map(|key| fields.says(key, "on"));
        let [offers_rematch, rival_offers_rematch, is_away, paused] =
            [Key::Rematch, Key::Asked, Key::Away, Key::Paused]
                .map(|key| fields.get(key, Switch::read).unwrap_or(false));
        let away = if is_away { Presence::Away } else { Presence::Here };
        let is_news_line = fields.says(Key::News, "on");
        let status = Status { paused, is_news_line, ..Status::default() };

        let offer = Seat::offer(Secret(secret?), Identity(room?), side, &link.series, &link.view);
        let seat = if fields.text(Key::Rival).is_some() {
            let rival = if has_left { Presence::Left } else { away };
            let status =
                Status { offers_rematch, rival_offers_rematch, rival, was_replaced, ..status };
            check_pairing(fields, offer, link.series, status)
        } else {
            let rival = if offer.role == Role::Host { Presence::Here } else { away };
            let offer = if resumes { offer.resuming(&link.series) } else { offer };
            offer.with_status(Status { rival, ..status })
        };
        let met = fields.given(Key::Met).and_then(|text| text.parse().ok());
        let has_just_met = met.is_some_and(|met| now().abs_diff(met) <= JUST_NOW);
        let (seat, hop) = (Arc::new(seat), hop.unwrap_or(0));
        Some(Self { seat, play, hop, is_idle, is_leaving, has_just_met })
    }
}

/// The seat in its game or, if its stamps don't hold, the offer that it began as.
fn check_pairing(fields: &mut Fields, offer: Seat, series: Series, status: Status) -> Seat {
    let rival = Token::require(fields, Key::Rival);
    let x = Token::require(fields, Key::XStamp);
    let o = Token::require(fields, Key::OStamp);
    let (Some(rival), Some(x), Some(o)) = (rival, x, o) else { return offer };

    let players = ByMark::new(offer.identity, Identity(rival));
    let players = if offer.side == Mark::X { players } else { players.swapped() };
    let pairing = Some(Pairing { players, stamps: ByMark::new(Stamp(x), Stamp(o)) });
    let series = Series { opponent: Opponent::Person, ..series };
    let seat = Seat { link: Link { series, view: offer.link.view }, pairing, status, ..offer };
    seat.clone().checked().unwrap_or_else(|| {
        fields.reject(Key::Board, Cause::NotStamped);
        seat.unpaired()
    })
}

impl Seat {
    /// The address of this seat's page.
    pub fn href(&self) -> Href {
        self.href_for(&self.link)
    }

    /// The address of this seat with another position or view.
    pub fn href_for(&self, link: &Link) -> Href {
        Links::new(link).write(self.prefix(), &link.series, &link.view)
    }

    /// That address without the game.
    pub fn prefix(&self) -> Href {
        let Status { offers_rematch, rival_offers_rematch, rival, was_replaced, paused, .. } =
            self.status;
        Href::to(Route::Live).and(&SeatPart {
            room: self.room.0,
            secret: self.secret.0,
            you: self.side,
            rival: self.pairing.map(|_| self.addressee().0),
            xstamp: self.pairing.map(|pairing| pairing.stamps[Mark::X].0),
            ostamp: self.pairing.map(|pairing| pairing.stamps[Mark::O].0),
            rematch: switch(offers_rematch),
            asked: switch(rival_offers_rematch),
            away: switch(self.is_alone()),
            left: switch(rival == Presence::Left),
            replaced: switch(was_replaced),
            paused: switch(paused),
            resume: switch(self.resumes),
            news: switch(self.status.is_news_line),
        })
    }

    /// The address of a request that is held for this seat, after so many renewals.
    pub fn held_href(&self, route: Route, hop: u8) -> Href {
        self.href().on(route).and(&[("hop", (hop > 0).then_some(hop))])
    }

    /// The address of this seat's page, with the time if it is to open a round that it wasn't in.
    pub fn href_after(&self, before: &Self) -> Href {
        let has_just_met = self.is_to_move() && self.round() != before.round();
        self.href().and(&[(Key::Met, has_just_met.then(now))])
    }

    /// The address of the frame that waits for a page which mustn't be reloaded.
    pub fn news_line_href(&self, has_just_met: bool) -> Href {
        let line = self.with_status(Status { is_news_line: true, ..self.moving().status });
        line.href().and(&[(Key::Met, has_just_met.then(now))])
    }

    /// The address on a route that tells the opponent that this player has gone.
    pub fn leaving_href(&self, route: Route) -> Href {
        self.href().on(route).and(&[(Key::Leave, Switch::On)])
    }

    /// This seat's rules, player and view, with no opponent and an empty board.
    pub fn fresh_link(&self) -> Link {
        let players = ByMark::new(self.link.series.players[self.side].clone(), Player::default());
        let series = Series { players, ..Game::new(self.game().rules(), Mark::X).into() };
        Link { series, view: self.link.view.clone() }
    }
}
