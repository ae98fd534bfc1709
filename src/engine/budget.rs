//! How long a search may run. It is counted in nodes, never in time, so that the same position
//! gives the same move on any machine under any load.

use super::shape::{LONGEST_TABLED, reach};
use crate::game::{Rules, Variant};

/// The moves that a search may still make.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(pub u32);

/// The budget ran out before the search had an answer.
pub struct OutOfNodes;

impl Budget {
    /// What one of the computer's moves gets. Shapes that have no table cost more to read, and
    /// more so the longer they are, so those rules get fewer nodes in the same time.
    pub fn for_move(rules: Rules) -> Self {
        const NODES: u32 = 180_000;
        /// A move of ultimate is far quicker to make and to judge.
        const ULTIMATE_NODES: u32 = 900_000;
        if rules.variant() == Some(Variant::Ultimate) {
            return Self(ULTIMATE_NODES);
        }
        let win = u32::from(rules.win());
        Self(if reach(rules) <= LONGEST_TABLED { NODES } else { NODES * 8 / (win * win) })
    }

    /// What solving a game gets. With few free cells a node costs less, and 4×4 needs 230,000.
    pub fn for_solving(rules: Rules) -> Self {
        Self(Self::for_move(rules).0 * 3 / 2)
    }

    /// What the review of a whole game gets.
    pub fn for_review(rules: Rules) -> Self {
        Self(Self::for_move(rules).0 * 4)
    }

    /// One of so many equal parts.
    pub fn share(self, parts: u32) -> Self {
        Self(self.0 / parts)
    }

    pub fn spend(&mut self, nodes: u32) -> Result<(), OutOfNodes> {
        self.0 = self.0.checked_sub(nodes).ok_or(OutOfNodes)?;
        Ok(())
    }
}
