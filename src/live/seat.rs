//! One player's place in a live game, and the stamps that protect it.

use super::token::{Identity, Secret, Stamp};
use crate::game::{ByMark, Game, Mark};
use crate::link::{Link, Player};

/// Who plays whom, and the stamp that each made last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pairing {
    pub players: ByMark<Identity>,
    pub stamps: ByMark<Stamp>,
}

/// What a seat's page says beside the game. None of it is stamped, as none of it changes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the four are independent")]
pub struct Status {
    pub offers_rematch: bool,
    pub rival_offers_rematch: bool,
    pub rival_is_away: bool,
    /// The page doesn't update by itself.
    pub paused: bool,
}

/// Everything that a live player's address holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub(super) secret: Secret,
    pub(super) identity: Identity,
    /// The host's identity or, among strangers, that of the rules.
    pub(super) room: Identity,
    pub(super) side: Mark,
    pub(super) link: Link,
    /// Until there is one, the seat is an offer to play.
    pub(super) pairing: Option<Pairing>,
    pub status: Status,
}

impl Seat {
    /// A new seat that waits for a guest, with the rules, the opener and the person of `link`.
    pub fn host(link: &Link) -> Self {
        let secret = Secret::random();
        Self::offer(secret, secret.identity(), Mark::X, &link.with_person_on(Mark::X))
    }

    /// A new seat that waits for anyone who wants the same rules.
    pub fn stranger(link: &Link) -> Self {
        let rules = link.game.rules();
        let link = link.with_person_on(Mark::X).with_game(Game::new(rules, Mark::X));
        Self::offer(Secret::random(), Identity::of_rules(rules), Mark::X, &link)
    }

    /// A seat with no opponent yet. A guest already knows who X is; nobody else knows their rival.
    pub(super) fn offer(secret: Secret, room: Identity, side: Mark, link: &Link) -> Self {
        let mut players = link.players.clone();
        if side == Mark::X {
            players[Mark::O] = Player::default();
        }
        let link = Link { players, ..Link::from(link.restart().game) };
        let (identity, status) = (secret.identity(), Status::default());
        Self { secret, identity, room, side, link, pairing: None, status }
    }

    /// This seat as it was before it had an opponent.
    pub(super) fn unpaired(&self) -> Self {
        let (mut link, mut side) = (self.link.clone(), self.side);
        if self.is_among_strangers() {
            link.players[Mark::X] = self.link.players[side].clone();
            side = Mark::X;
        }
        let status = Status { paused: self.status.paused, ..Status::default() };
        Self { status, ..Self::offer(self.secret, self.room, side, &link) }
    }

    pub fn link(&self) -> &Link {
        &self.link
    }

    pub fn side(&self) -> Mark {
        self.side
    }

    pub fn is_paired(&self) -> bool {
        self.pairing.is_some()
    }

    pub fn is_host(&self) -> bool {
        self.identity == self.room
    }

    pub fn is_among_strangers(&self) -> bool {
        self.room == Identity::of_rules(self.link.game.rules())
    }

    pub fn is_to_move(&self) -> bool {
        self.is_paired() && self.link.game.turn() == self.side && !self.link.game.is_over()
    }

    /// Whom this seat wants to hear from: its opponent or, until it has one, its room.
    pub(super) fn addressee(&self) -> Identity {
        self.pairing.map_or(self.room, |pairing| pairing.players[self.side.other()])
    }

    /// How far the series has come. The score counts the rounds, as it starts from zero.
    pub(super) fn progress(&self) -> Option<(u32, usize)> {
        self.pairing.map(|_| (self.link.score.rounds(), self.link.game.marks()))
    }

    pub(super) fn stamp(&self, players: ByMark<Identity>, link: &Link) -> Stamp {
        self.secret.stamp([self.room, players[Mark::X], players[Mark::O]], link.href().query())
    }

    /// Whether this seat, playing `side`, stamped a position, or the one before it if the other
    /// side moved last. Nobody else can make that stamp, so nobody else can have changed the game.
    pub(super) fn vouches_for(&self, side: Mark, pairing: Pairing, link: &Link) -> bool {
        let stamp = if link.game.turn() == side {
            self.stamp(pairing.players, link.undo().as_ref().unwrap_or(link))
        } else {
            self.stamp(pairing.players, link)
        };
        pairing.stamps[side] == stamp
    }

    /// This seat, if it vouches for its own position or has just moved on from one that it does.
    ///
    /// A cell's link has the new position and the old stamps. The move is stamped here, which
    /// saves making a stamp for every cell of every page.
    pub(super) fn checked(mut self) -> Option<Self> {
        let Some(mut pairing) = self.pairing else { return Some(self) };
        if self.vouches_for(self.side, pairing, &self.link) {
            return Some(self);
        }
        let before = self.link.undo().filter(|before| before.game.turn() == self.side)?;
        self.vouches_for(self.side, pairing, &before).then(|| {
            pairing.stamps[self.side] = self.stamp(pairing.players, &self.link);
            self.pairing = Some(pairing);
            self
        })
    }

    pub fn with_status(&self, status: Status) -> Self {
        Self { status, ..self.clone() }
    }
}
