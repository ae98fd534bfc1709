//! One player's place in a live game, and the stamps that protect it.

use super::token::{Identity, Secret, Stamp};
use crate::game::{ByMark, Game, Mark};
use crate::link::{Link, Player, Series, View};

/// Who plays whom, and the stamp that each made last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub players: ByMark<Identity>,
    pub stamps: ByMark<Stamp>,
}

/// What a seat's page says beside the game. None of it is stamped, as none of it changes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the four are independent")]
pub struct Status {
    pub offers_rematch: bool,
    pub rival_offers_rematch: bool,
    /// The opponent has no page open or, for a stranger who has none yet, nobody has.
    pub rival_is_away: bool,
    /// The page doesn't update by itself.
    pub paused: bool,
}

/// How a player came to their seat.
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
    /// The host's identity or, among strangers, that of the rules.
    pub(super) room: Identity,
    pub(super) role: Role,
    pub(super) side: Mark,
    /// The series is both players'. The view is this player's own, and is never stamped.
    pub(super) link: Link,
    /// Until there is one, the seat is an offer to play.
    pub(super) pairing: Option<Pairing>,
    pub status: Status,
}

impl Seat {
    /// A new seat that waits for a guest, with the rules, the opener and the person of `link`.
    pub fn host(link: &Link) -> Self {
        let (secret, series) = (Secret::random(), link.series.alone());
        Self::offer(secret, secret.identity(), Mark::X, &series, &link.view)
    }

    /// A new seat that waits for anyone who wants the same rules.
    pub fn stranger(link: &Link) -> Self {
        let rules = link.series.game.rules();
        let series = link.series.alone().with_game(Game::new(rules, Mark::X));
        Self::offer(Secret::random(), Identity::of_rules(rules), Mark::X, &series, &link.view)
    }

    /// A seat with no opponent yet. A guest already knows who X is; nobody else knows their rival.
    pub(super) fn offer(
        secret: Secret,
        room: Identity,
        side: Mark,
        series: &Series,
        view: &View,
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
        // Review above all must go: it would let a stamp on one position speak for a later one.
        let view = View { hints: false, ..view.latest() };
        let link = Link { series: Series { players, ..series.restart().game.into() }, view };
        Self { secret, identity, room, role, side, link, pairing: None, status: Status::default() }
    }

    /// This seat as it was before it had an opponent.
    pub(super) fn unpaired(&self) -> Self {
        let (mut series, mut side) = (self.link.series.clone(), self.side);
        if self.role == Role::Stranger {
            series.players[Mark::X] = series.players[side].clone();
            side = Mark::X;
        }
        let status = Status { paused: self.status.paused, ..Status::default() };
        Self { status, ..Self::offer(self.secret, self.room, side, &series, &self.link.view) }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn game(&self) -> &Game {
        &self.link.series.game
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

    pub fn is_to_move(&self) -> bool {
        self.is_paired() && self.game().turn() == self.side && !self.game().is_over()
    }

    /// Whether the latest move on the board is this seat's.
    pub fn has_just_moved(&self) -> bool {
        self.game().marks() > 0 && self.game().turn() != self.side
    }

    /// Whether it would be news to this seat that nobody is there for it.
    pub fn expects_company(&self) -> bool {
        (self.is_paired() || self.role == Role::Stranger) && !self.status.rival_is_away
    }

    pub fn with_status(&self, status: Status) -> Self {
        Self { status, ..self.clone() }
    }

    pub fn with_rival_away(&self) -> Self {
        self.with_status(Status { rival_is_away: true, ..self.status })
    }

    /// Whom this seat wants to hear from: its opponent or, until it has one, its room.
    pub(super) fn addressee(&self) -> Identity {
        self.pairing.map_or(self.room, |pairing| pairing.players[self.side.other()])
    }

    /// How far the series has come. The score counts the rounds, as it starts from zero.
    pub(super) fn progress(&self) -> Option<(u32, usize)> {
        self.pairing.map(|_| (self.link.series.score.rounds(), self.game().marks()))
    }

    pub(super) fn stamp(&self, players: ByMark<Identity>, series: &Series) -> Stamp {
        let href = Link { series: series.clone(), view: View::default() }.href();
        self.secret.stamp([self.room, players[Mark::X], players[Mark::O]], href.query())
    }

    /// Whether this seat, playing `side`, stamped a position, or the one before it if the other
    /// side moved last. Nobody else can make that stamp, so nobody else can have changed the game.
    pub(super) fn vouches_for(&self, side: Mark, pairing: Pairing, series: &Series) -> bool {
        let before = if series.game.turn() == side { series.undo() } else { None };
        pairing.stamps[side] == self.stamp(pairing.players, before.as_ref().unwrap_or(series))
    }

    /// This seat, if it vouches for its own position or has just moved on from one that it does.
    ///
    /// A cell's link has the new position and the old stamps. The move is stamped here, which
    /// saves making a stamp for every cell of every page.
    pub(super) fn checked(mut self) -> Option<Self> {
        let Some(mut pairing) = self.pairing else { return Some(self) };
        let series = &self.link.series;
        if self.vouches_for(self.side, pairing, series) {
            return Some(self);
        }
        let before = series.undo()?;
        if before.game.turn() != self.side || !self.vouches_for(self.side, pairing, &before) {
            return None;
        }
        pairing.stamps[self.side] = self.stamp(pairing.players, series);
        self.pairing = Some(pairing);
        Some(self)
    }
}
