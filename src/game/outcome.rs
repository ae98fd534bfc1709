//! How a game ends, and the score that counts such endings.

use super::mark::{ByMark, Mark};

/// How a game, or one of ultimate's small boards, ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Mark),
    Drawn,
}

/// The tally of a series of games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: ByMark<u32>,
    pub ties: u32,
}

impl Score {
    /// Wins and draws stop counting at this number.
    pub const MAX: u32 = 999_999;

    pub fn with(mut self, outcome: Option<Outcome>) -> Self {
        let figure = match outcome {
            Some(Outcome::Won(winner)) => &mut self.wins[winner],
            Some(Outcome::Drawn) => &mut self.ties,
            None => return self,
        };
        *figure = (*figure + 1).min(Self::MAX);
        self
    }

    /// Whether one side has won every game.
    pub fn is_clean_sweep(self) -> bool {
        Mark::BOTH.into_iter().any(|side| self.wins[side] == self.rounds())
    }

    pub fn rounds(self) -> u32 {
        self.wins[Mark::X] + self.wins[Mark::O] + self.ties
    }
}
