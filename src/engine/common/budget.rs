//! How long a search may run. It is counted in nodes, never in time, so that the same position
//! gives the same move on any machine under any load.

/// The nodes that a search may still visit. A node is one move made on the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(pub u32);

/// The budget ran out before the search had an answer.
pub struct OutOfNodes;

impl Budget {
    pub fn times(self, moves: u32) -> Self {
        Self(self.0 * moves)
    }

    pub fn share(self, parts: u32) -> Self {
        Self(self.0 / parts)
    }

    pub fn spend(&mut self, nodes: u32) -> Result<(), OutOfNodes> {
        self.0 = self.0.checked_sub(nodes).ok_or(OutOfNodes)?;
        Ok(())
    }
}
