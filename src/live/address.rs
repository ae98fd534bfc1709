//! How a seat is written in a URL: its own keys, then the game's.

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use super::seat::{Pairing, Presence, Role, Seat, Status};
use super::token::{Identity, Secret, Stamp, Token};
use crate::game::{ByMark, Cell, Game, Mark, Preset, Rules};
use crate::link::{
    Cause, Dialect, Fields, Href, Key, Link, Route, Word, check_link, check_play, parse_number,
};
use crate::play::{Opponent, Player, Series};

/// How many seconds the time in `met` stays valid. Back can reopen the address, but not so soon.
const JUST_NOW: u64 = 2;

fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// A seat, and what a request asks of it.
pub struct SeatVisit {
    /// Shared with the exchange rather than copied, because thousands of requests may be held.
    pub seat: Arc<Seat>,
    pub play: Option<Cell>,
    /// How many times a held request has been renewed.
    pub hop: u8,
    /// On a page: don't wait for news. On `/wait`: if no news comes, lead to such a page.
    pub is_idle: bool,
    pub is_leaving: bool,
    /// This round was agreed a moment ago, so the opponent's page is still on its way.
    pub has_just_met: bool,
}

impl SeatVisit {
    /// The last renewal of a held request. Browsers give up after twenty redirects.
    pub const LAST_HOP: u8 = 15;

    /// Reads a seat. With wrong stamps, it adds an error to `fields` and returns an unpaired seat.
    pub fn check(fields: &mut Fields) -> Option<Self> {
        let hop = fields.get(Key::Hop, |text| parse_number(text, 0..=Self::LAST_HOP + 1));
        let room = Token::require(fields, Key::Room);
        let secret = Token::require(fields, Key::Secret);
        let side = fields.get(Key::You, Mark::parse).unwrap_or(Mark::X);
        let link = check_link(fields, Dialect::Current);
        let series = link.series();
        let play = check_play(fields, series.game.rules());
        let [is_away, is_paused, resumes, is_idle, is_leaving] =
            [Key::Away, Key::Paused, Key::Resume, Key::Idle, Key::Leave]
                .map(|key| fields.is_on(key));
        let away = if is_away { Presence::Away } else { Presence::Here };
        let status = check_status(fields, &series.game, away);

        let offer = Seat::offer(Secret(secret?), Identity(room?), side, series, link.display);
        let offer = Seat { is_paused, ..offer };
        let seat = if fields.text(Key::Rival).is_some() {
            check_pairing(fields, offer, series.clone(), status)
        } else {
            let rival = if offer.role == Role::Host { Presence::Here } else { away };
            let offer = if resumes { offer.resuming(series) } else { offer };
            offer.with_status(Status { rival, ..Status::default() })
        };
        let met = fields.find(Key::Met, |text| text.parse().ok());
        let has_just_met = met.is_some_and(|met| now().abs_diff(met) <= JUST_NOW);
        let (seat, hop) = (Arc::new(seat), hop.unwrap_or(0));
        Some(Self { seat, play, hop, is_idle, is_leaving, has_just_met })
    }
}

/// The keys for this player's offer and for the opponent's: one for a rematch, and one for the name
/// of another game.
const OWN_OFFER: (Key, Key) = (Key::Rematch, Key::Offer);
const RIVAL_OFFER: (Key, Key) = (Key::Asked, Key::Offered);

fn check_status(fields: &mut Fields, game: &Game, away: Presence) -> Status {
    let [offer, rival_offer] = [OWN_OFFER, RIVAL_OFFER].map(|(rematch, other)| {
        let other = fields.get(other, Preset::parse).filter(|_| game.is_over());
        fields.is_on(rematch).then(|| game.rules()).or(other.map(Preset::rules))
    });
    Status {
        offer,
        rival_offer,
        rival: if fields.is_on(Key::Left) { Presence::Left } else { away },
        was_replaced: fields.is_on(Key::Replaced),
        is_end_seen: fields.is_on(Key::Seen) && game.is_over(),
        has_left: false,
    }
}

/// The seat paired with its opponent. A missing token or a wrong stamp leaves it unpaired.
fn check_pairing(fields: &mut Fields, offer: Seat, series: Series, status: Status) -> Seat {
    let rival = Token::require(fields, Key::Rival);
    let x = Token::require(fields, Key::XStamp);
    let o = Token::require(fields, Key::OStamp);
    let (Some(rival), Some(x), Some(o)) = (rival, x, o) else { return offer };

    let players = ByMark::new(offer.identity, Identity(rival));
    let players = if offer.side == Mark::X { players } else { players.swapped() };
    let uncounted = fields.find(Key::Uncounted, |text| text.parse().ok()).unwrap_or(0);
    let pairing = Some(Pairing { players, stamps: ByMark::new(Stamp(x), Stamp(o)), uncounted });
    let role = if fields.is_on(Key::Stranger) { Role::Stranger } else { offer.role };
    let series = Series { opponent: Opponent::Person, ..series };
    let seat = Seat { role, series, pairing, status, ..offer };
    seat.clone().checked().unwrap_or_else(|| {
        fields.reject(Key::Board, Cause::NotStamped);
        seat.unpaired()
    })
}

impl Seat {
    /// The address of this seat's page.
    pub fn href(&self) -> Href {
        self.link().href_after(self.prefix())
    }

    /// The address of this seat after its player's next step.
    pub fn href_after_step(&self, series: Series) -> Href {
        Link::playing(series, self.display).href_after(self.moving().prefix())
    }

    /// The address of this seat's page, without the game.
    pub fn prefix(&self) -> Href {
        let (status, stamps) = (self.status, self.pairing.map(|pairing| pairing.stamps));
        let uncounted = self.pairing.map(|pairing| pairing.uncounted).filter(|&rounds| rounds > 0);
        // A stranger is known by the room, until the players change to another game.
        let is_unknown_stranger =
            self.role == Role::Stranger && self.room != Identity::of_rules(self.game().rules());
        let href = Href::to(Route::Live)
            .and_text(Key::Room, Some(self.room.0.hex()))
            .and_text(Key::Secret, Some(self.secret.0.hex()))
            .and(Key::You, self.side.word())
            .and_text(Key::Rival, self.pairing.map(|_| self.addressee().0.hex()))
            .and_text(Key::XStamp, stamps.map(|stamps| stamps[Mark::X].0.hex()))
            .and_text(Key::OStamp, stamps.map(|stamps| stamps[Mark::O].0.hex()))
            .and_number(Key::Uncounted, uncounted)
            .and_switch(Key::Stranger, is_unknown_stranger);
        let href = self.and_offer(href, OWN_OFFER, status.offer);
        self.and_offer(href, RIVAL_OFFER, status.rival_offer)
            .and_switch(Key::Seen, status.is_end_seen)
            .and_switch(Key::Away, self.is_alone())
            .and_switch(Key::Left, status.rival == Presence::Left)
            .and_switch(Key::Replaced, status.was_replaced)
            .and_switch(Key::Paused, self.is_paused)
            .and_switch(Key::Resume, self.resumes)
    }

    fn and_offer(&self, href: Href, (rematch, other): (Key, Key), offer: Option<Rules>) -> Href {
        match offer {
            Some(rules) if rules == self.game().rules() => href.and_switch(rematch, true),
            _ => href.and(other, offer.and_then(Preset::of).map(Word::word)),
        }
    }

    /// The address of a held request for this seat, after `hop` renewals.
    pub fn held_href(&self, route: Route, hop: u8) -> Href {
        self.href().on(route).and_number(Key::Hop, (hop > 0).then_some(hop))
    }

    /// This seat's address. It has the time in `met` if the player is to move in a new round.
    pub fn href_after(&self, before: &Self) -> Href {
        let has_just_met = self.is_to_move() && self.round() != before.round();
        self.href().and_number(Key::Met, has_just_met.then(now))
    }

    /// The address on `route` that tells the opponent that this player has left.
    pub fn leaving_href(&self, route: Route) -> Href {
        self.href().on(route).and_switch(Key::Leave, true)
    }

    /// This seat's rules, player and display, with no opponent and an empty board.
    pub fn fresh_link(&self) -> Link {
        let players = ByMark::new(self.series.players[self.side].clone(), Player::default());
        let series = Series { players, ..Game::new(self.game().rules(), Mark::X).into() };
        Link::playing(series, self.display)
    }
}
