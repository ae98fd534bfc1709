//! What the threats on the board prove without a search. Everything here is exact.

use super::position::Position;
use super::prospect::Threat;
use super::spot::{Spot, Spots};

/// How good a position is for the side to move. Zero is even.
pub type Value = i32;

/// The value of having just won. A win that is `n` moves from the root is worth `WIN - n`, so a
/// search prefers the shortest win and the longest loss.
pub const WIN: Value = 30_000;
/// Values beyond this, either way, are wins and losses rather than estimates.
pub const DECISIVE: Value = WIN - 1_000;

/// What the side to move is up against.
pub enum Situation {
    /// The result is known.
    Decided(Value),
    /// Any other move loses at once.
    MustBlock(Spot),
    /// The other side is about to fork. Any move but these loses in four.
    Threatened(Spots),
    Free,
}

impl Position {
    /// The value of winning with the `moves`th move from here.
    pub fn win_in(&self, moves: i32) -> Value {
        WIN - self.ply() - moves
    }

    pub fn situation(&self) -> Situation {
        let (us, them) = (self.turn(), self.turn().other());
        let can = |mark, threat| !self.spots(mark, threat).is_empty();
        if can(us, Threat::Five) {
            return Situation::Decided(self.win_in(1));
        }
        if can(them, Threat::Five) {
            let mut fives = self.spots(them, Threat::Five).iter();
            return match (fives.next(), fives.next()) {
                (Some(block), None) => Situation::MustBlock(block),
                _ => Situation::Decided(-self.win_in(2)),
            };
        }
        if can(us, Threat::Fork) {
            Situation::Decided(self.win_in(3))
        } else if can(them, Threat::Fork) {
            // A fork is stopped on its own cell or on one that would complete it, and all of those
            // are cells where they would make a four. A four of ours postpones it.
            Situation::Threatened(self.spots(them, Threat::Four) | self.spots(us, Threat::Four))
        } else {
            Situation::Free
        }
    }

    /// The cells where either side would make at least this threat.
    #[inline]
    pub fn contested(&self, least: Threat) -> Spots {
        self.spots(self.turn(), least) | self.spots(self.turn().other(), least)
    }
}

/// Moves, handed out best first. Most nodes need only a few, so the rest are never sorted.
pub struct Picker(Vec<i32>);

impl Picker {
    /// Bits of an entry that hold the spot; the rank lies above them.
    const SPOT_BITS: u32 = 9;

    /// The moves in order of their promise, but with an earlier search's favourite first.
    pub fn new(position: &Position, spots: Spots, favourite: Option<Spot>) -> Self {
        let rank = |spot| if Some(spot) == favourite { 1 << 20 } else { position.promise(spot) };
        let mut entries = Vec::with_capacity(128);
        entries.extend(spots.iter().map(|spot| rank(spot) << Self::SPOT_BITS | i32::from(spot.0)));
        Self(entries)
    }
}

impl Iterator for Picker {
    type Item = Spot;

    fn next(&mut self) -> Option<Spot> {
        let best = self.0.iter().copied().max()?;
        self.0.swap_remove(self.0.iter().position(|&entry| entry == best)?);
        Some(Spot((best & ((1 << Self::SPOT_BITS) - 1)) as u16))
    }
}
