//! What happens when two seats are at the exchange together.

use super::seat::{Pairing, Seat, Status};
use crate::game::{ByMark, Mark};
use crate::link::Link;

/// What ends a seat's wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The seat has a new address.
    Forward(Box<Seat>),
    /// The player that it wanted is playing someone else.
    Full,
}

impl From<Seat> for News {
    fn from(seat: Seat) -> Self {
        Self::Forward(Box::new(seat))
    }
}

impl Seat {
    /// This seat at the position that `other` holds, if that is ahead and this seat vouches for it.
    pub(super) fn follow(&self, other: &Self) -> Option<Self> {
        let pairing = other.pairing?;
        let side = Mark::BOTH.into_iter().find(|&side| pairing.players[side] == self.identity)?;
        if self.is_paired() && !self.shares_game_with(other) {
            return None;
        }
        // After Back and another move, there are two positions at one depth. The one that reached
        // the opponent stands. If each reached a different tab of theirs, the tabs must agree on one.
        let last_move = |seat: &Self| seat.link.game.moves().last().copied();
        let overrules = other.progress() == self.progress()
            && other.side == other.link.game.turn()
            && (other.side != side || last_move(other) < last_move(self))
            && other.link != self.link;
        let is_ahead = other.progress() > self.progress() || overrules;
        (is_ahead && self.vouches_for(side, pairing, &other.link))
            .then(|| self.seated(side, pairing, &other.link))
    }

    /// This seat at a new round, if both it and one that came `earlier` offer a game or a rematch.
    ///
    /// The empty board is stamped for both, so the other seat will [`follow`](Self::follow).
    pub(super) fn agree(&self, earlier: &Self) -> Option<Self> {
        let (side, link) = match (self.pairing, earlier.pairing) {
            _ if self.identity == earlier.identity => return None,
            (None, None) if self.is_host() => (Mark::X, self.welcome(earlier)),
            (None, None) if earlier.is_host() || earlier.is_among_strangers() => {
                (Mark::O, earlier.welcome(self))
            }
            _ if self.shares_result_with(earlier)
                && self.status.offers_rematch
                && earlier.status.offers_rematch =>
            {
                (self.side, self.link.again()?)
            }
            _ => return None,
        };
        let seats = ByMark::from_fn(|mark| if mark == side { self } else { earlier });
        let players = ByMark::from_fn(|mark| seats[mark].identity);
        let stamps = ByMark::from_fn(|mark| seats[mark].stamp(players, &link));
        Some(self.seated(side, Pairing { players, stamps }, &link))
    }

    /// What to tell this seat if its addressee is among `present`, and only in other games.
    pub(super) fn jilted<'a>(&self, present: impl Iterator<Item = &'a Self>) -> Option<News> {
        let mut theirs = present.filter(|other| other.identity == self.addressee()).peekable();
        let is_elsewhere = |other: &Self| other.is_paired() && !self.shares_game_with(other);
        let is_jilted = !self.is_host() && theirs.peek().is_some() && theirs.all(is_elsewhere);
        // A stranger whose opponent never got word of the pairing just waits for the next one.
        let waits_again = || self.is_among_strangers() && self.progress() <= Some((0, 1));
        is_jilted.then(|| if waits_again() { self.unpaired().into() } else { News::Full })
    }

    /// This seat with a new status, if `other` shows that its opponent is back or wants a rematch.
    pub(super) fn notice(&self, other: &Self) -> Option<Self> {
        let offered = self.shares_result_with(other) && other.status.offers_rematch;
        let status = Status {
            rival_is_away: false,
            rival_offers_rematch: self.status.rival_offers_rematch || offered,
            ..self.status
        };
        (self.faces(other) && status != self.status).then(|| self.with_status(status))
    }

    /// Whether `other` is this seat's opponent.
    pub(super) fn faces(&self, other: &Self) -> bool {
        self.shares_game_with(other) && self.side != other.side
    }

    fn shares_game_with(&self, other: &Self) -> bool {
        self.pairing.zip(other.pairing).is_some_and(|(ours, theirs)| ours.players == theirs.players)
    }

    fn shares_result_with(&self, other: &Self) -> bool {
        self.faces(other) && self.link.game.is_over() && self.link == other.link
    }

    /// This seat's game with a guest as O. The guest brings nothing but a name and an avatar.
    fn welcome(&self, guest: &Self) -> Link {
        let [x, o] = [self, guest].map(|seat| seat.link.players[seat.side].clone());
        Link { players: ByMark::new(x, o), ..self.link.clone() }
    }

    fn seated(&self, side: Mark, pairing: Pairing, link: &Link) -> Self {
        let status = Status { paused: self.status.paused, ..Status::default() };
        Self { side, pairing: Some(pairing), link: link.clone(), status, ..*self }
    }
}
