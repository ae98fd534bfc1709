//! What a search knows of a move: its worth, and whether that is proven.

use super::value::{Value, WIN};
use crate::game::{Cell, Game, Outcome};

/// A move, and what it is worth to the side that makes it.
#[derive(Clone, Copy)]
pub struct Judged {
    pub cell: Cell,
    pub worth: Worth,
}

impl Default for Judged {
    fn default() -> Self {
        Self { cell: Cell::default(), worth: Worth::Estimated(0) }
    }
}

/// The value of a position or a move, and how sure that is.
#[derive(Clone, Copy, Debug)]
pub enum Worth {
    Proven(Value),
    Estimated(Value),
}

impl Worth {
    /// What a game that is over is worth to the side that didn't make its last move.
    pub fn of_end(game: &Game) -> Option<Self> {
        Some(Self::Proven(match game.outcome()? {
            Outcome::Won(_) => game.moves_made() as Value - WIN,
            Outcome::Drawn => 0,
        }))
    }

    pub fn wins(self) -> bool {
        matches!(self, Self::Proven(1..))
    }

    pub fn loses(self) -> bool {
        matches!(self, Self::Proven(..0))
    }

    pub fn is_proven(self) -> bool {
        matches!(self, Self::Proven(_))
    }

    pub fn value(self) -> Value {
        let (Self::Proven(value) | Self::Estimated(value)) = self;
        value
    }

    /// The chance of winning in per cent, where a draw counts half. Only a proof gives 0 or 100.
    pub fn chance(self) -> u8 {
        /// This puts a lead that wins 19 games in 20 at 95.
        const SCALE: Value = 1_200;
        match self {
            Self::Proven(value) => (50 + 50 * value.signum()) as u8,
            Self::Estimated(value) => {
                (50 + 48 * value / (value * value + SCALE * SCALE).isqrt()) as u8
            }
        }
    }
}

impl std::ops::Neg for Worth {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Proven(value) => Self::Proven(-value),
            Self::Estimated(value) => Self::Estimated(-value),
        }
    }
}
