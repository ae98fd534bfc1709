//! One player's place in a live game, and the stamps that protect it.

use super::token::{Identity, Secret, Stamp};
use crate::game::{ByMark, Game, Mark, Rules};
use crate::link::{Display, Key, Link};
use crate::play::{Opponent, Player, Series};

/// Who plays whom, and the stamp that each made last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub players: ByMark<Identity>,
    pub stamps: ByMark<Stamp>,
    /// The earlier rounds that the score leaves out, because it has reached its limit.
    pub uncounted: u32,
}

/// What two seats tell each other besides moves. It changes no game, so it isn't stamped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    /// The game that this player offers for the next round. With the same rules, it is a rematch.
    pub offer: Option<Rules>,
    pub rival_offer: Option<Rules>,
    pub rival: Presence,
    /// This position replaced one that didn't lead to it, as happens after Back.
    pub was_replaced: bool,
    /// The opponent had a page open after the game ended, so they have the last move.
    pub is_end_seen: bool,
    /// This seat's own player has left. The seat is held briefly, only to tell the opponent.
    pub has_left: bool,
}

/// Whether the opponent has a page open. Before pairing, this is about the host or any stranger.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Presence {
    /// Assumed until a wait shows otherwise.
    #[default]
    Here,
    Away,
    /// The opponent chose Leave.
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
    Stranger,
}

/// Everything that a live player's address holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) secret: Secret,
    pub(super) identity: Identity,
    /// The host's identity or, for strangers, a hash of the rules that they first met for.
    pub(super) room: Identity,
    pub(super) role: Role,
    pub(super) side: Mark,
    pub(super) series: Series,
    /// `None` while the seat is only an offer to play.
    pub(super) pairing: Option<Pairing>,
    /// The offer is to continue this game and score, with this seat keeping its side.
    pub(super) resumes: bool,
    pub status: Status,
    /// The page doesn't update by itself. The opponent never hears of this.
    pub is_paused: bool,
    pub display: Display,
}

impl Seat {
    /// A new seat that waits for a guest. `link` gives the rules, the opener and the host's name.
    pub fn host(link: &Link) -> Self {
        let (secret, series) = (Secret::random(), link.series().alone());
        Self::offer(secret, secret.identity(), Mark::X, &series, link.display)
    }

    /// A new seat on one side of a game under way, which waits for a guest to take the other.
    pub fn resuming_host(link: &Link, side: Mark) -> Self {
        let secret = Secret::random();
        Self::offer(secret, secret.identity(), side, link.series(), link.display)
            .resuming(link.series())
    }

    /// A new seat that waits for anyone who wants the same rules.
    pub fn stranger(link: &Link) -> Self {
        let rules = link.series().game.rules();
        let series = link.series().alone().with_game(Game::new(rules, Mark::X));
        Self::offer(Secret::random(), Identity::of_rules(rules), Mark::X, &series, link.display)
    }

    /// A seat with no opponent yet. If it plays X, O's name and avatar are dropped.
    pub(super) fn offer(
        secret: Secret,
        room: Identity,
        side: Mark,
        series: &Series,
        display: Display,
    ) -> Self {
        let mut players = series.players.clone();
        if side == Mark::X {
            players[Mark::O] = Player::default();
        }
        let identity = secret.identity();
        let role = if room == identity {
            Role::Host
        } else if room == Identity::of_rules(series.game.rules()) {
            Role::Stranger
        } else {
            Role::Guest
        };
        let series = Series { players, ..series.restart().game.into() };
        let (pairing, resumes, status, is_paused) = Default::default();
        Self {
            secret,
            identity,
            room,
            role,
            side,
            series,
            pairing,
            resumes,
            status,
            is_paused,
            display,
        }
    }

    /// Makes this an offer to continue `series`. A stranger's offer always starts a new game.
    pub(super) fn resuming(mut self, series: &Series) -> Self {
        if self.role != Role::Stranger {
            self.series = Series { opponent: Opponent::Person, ..series.clone() };
            self.resumes = true;
        }
        self
    }

    /// This seat as it was before it had an opponent.
    pub(super) fn unpaired(&self) -> Self {
        let (mut series, mut side, mut room) = (self.series.clone(), self.side, self.room);
        if self.role == Role::Stranger {
            series.players[Mark::X] = series.players[side].clone();
            (side, room) = (Mark::X, Identity::of_rules(series.game.rules()));
        }
        let offer = Self::offer(self.secret, room, side, &series, self.display);
        Self { is_paused: self.is_paused, ..offer }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    /// The game as an ordinary link, with no seat.
    pub fn link(&self) -> Link {
        Link::playing(self.series.clone(), self.display)
    }

    pub fn game(&self) -> &Game {
        &self.series.game
    }

    pub fn role(&self) -> Role {
        self.role
    }

    pub fn side(&self) -> Mark {
        self.side
    }

    pub fn is_paired(&self) -> bool {
        self.pairing.is_some()
    }

    pub fn resumes(&self) -> bool {
        self.resumes
    }

    pub fn is_to_move(&self) -> bool {
        self.is_paired() && self.game().turn() == self.side && !self.game().is_over()
    }

    /// Whether the game's latest step is this seat's.
    pub fn has_just_moved(&self) -> bool {
        self.is_paired() && self.game().steps() > 0 && self.game().responder() != self.side
    }

    pub fn is_alone(&self) -> bool {
        self.status.rival != Presence::Here
    }

    /// Whether the game is over, and this player isn't waiting for an answer to an offer.
    pub fn is_done(&self) -> bool {
        self.is_paired()
            && self.game().is_over()
            && (self.status.offer.is_none() || self.is_alone())
    }

    /// Whether this is a guest whose host hasn't answered yet.
    pub fn awaits_host(&self) -> bool {
        self.role == Role::Guest && !self.is_paired()
    }

    /// Whether this seat assumes that an opponent is there. A host with no guest does not.
    pub fn expects_company(&self) -> bool {
        (self.is_paired() || self.role != Role::Host) && !self.is_alone()
    }

    pub fn with_status(&self, status: Status) -> Self {
        Self { status, ..self.clone() }
    }

    /// This seat offering a game for the next round or, with `None`, withdrawing its offer.
    pub fn offering(&self, offer: Option<Rules>) -> Self {
        self.with_status(Status { offer, ..self.status })
    }

    pub fn with_rival_away(&self) -> Self {
        self.with_status(Status { rival: self.status.rival.max(Presence::Away), ..self.status })
    }

    /// This seat once its player has left, which withdraws any offer.
    pub fn leaving(&self) -> Self {
        self.with_status(Status { has_left: true, ..Status::default() })
    }

    /// Whom this seat wants to hear from: its opponent or, until it has one, its room.
    pub(super) fn addressee(&self) -> Identity {
        self.pairing.map_or(self.room, |pairing| pairing.players[self.side.other()])
    }

    /// The round and the step within it, for comparing positions. An unpaired seat has `None`.
    pub(super) fn progress(&self) -> Option<(u32, usize)> {
        let round = |pairing: Pairing| self.series.score.rounds().saturating_add(pairing.uncounted);
        self.pairing.map(|pairing| (round(pairing), self.game().steps()))
    }

    pub(super) fn round(&self) -> Option<u32> {
        self.progress().map(|(round, _)| round)
    }

    /// The stamp that this seat, playing `side`, expects on a position. If the opponent took the
    /// last step, the stamp covers the position before that step.
    pub(super) fn stamp(&self, side: Mark, pairing: Pairing, series: &Series) -> Stamp {
        let Pairing { players, uncounted, .. } = pairing;
        let before = (series.game.responder() == side).then(|| series.game.step_back());
        let series = series.with_game(before.flatten().unwrap_or_else(|| series.game.clone()));
        let href = Link::playing(series, Display::default()).href();
        let href = href.and_number(Key::Uncounted, Some(uncounted).filter(|&rounds| rounds > 0));
        self.secret.stamp([self.room, players[Mark::X], players[Mark::O]], href.query())
    }

    /// Whether `pairing` has this seat's stamp for the position. Only this seat's secret can make
    /// that stamp, so the opponent can't have altered the game.
    pub(super) fn vouches_for(&self, side: Mark, pairing: Pairing, series: &Series) -> bool {
        pairing.stamps[side] == self.stamp(side, pairing, series)
    }

    /// This seat, if its position is stamped or is its player's own step from a stamped position.
    ///
    /// A cell's link has the new position and the old stamps. The move is stamped here, which
    /// saves making a stamp for every cell of every page.
    pub(super) fn checked(mut self) -> Option<Self> {
        let Some(mut pairing) = self.pairing else { return Some(self) };
        let series = &self.series;
        if self.vouches_for(self.side, pairing, series) {
            return Some(self);
        }
        let before = series.with_game(series.game.step_back()?);
        if before.game.turn() != self.side || !self.vouches_for(self.side, pairing, &before) {
            return None;
        }
        pairing.stamps[self.side] = self.stamp(self.side, pairing, series);
        self.pairing = Some(pairing);
        Some(self)
    }

    /// This seat without its `was_replaced` notice, which the next move must not carry along.
    pub fn moving(&self) -> Self {
        self.with_status(Status { was_replaced: false, ..self.status })
    }
}
