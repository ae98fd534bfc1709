//! A move to learn from, and what is wrong with it.

use crate::engine::common::{Judged, Value, WIN, Worth};
use crate::engine::hints::{Estimate, Hints, Proof, Verdict};
use crate::game::{Cell, Game, Mark};

/// Below this chance in per cent, a game counts as probably lost. O starts gomoku at about 15.
pub const SLIM_CHANCE: u8 = 10;
/// With this chance in per cent, a game can probably still be saved.
pub const FAIR_CHANCE: u8 = 30;

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The move's number among the game's known moves, counted from 1.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
    pub fault: Fault,
    pub better: Cell,
    /// The chance in per cent that `better` keeps.
    pub chance: u8,
    /// Both sides' moves, to the end of the game: from `cell` if that loses, or else from `better`
    /// if that wins. It is empty where nothing is proven.
    pub line: Vec<Cell>,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WinToLoss,
    WinToDraw,
    DrawToLoss,
    /// The move loses, and the better move keeps a chance by estimate.
    Loss,
    /// The move loses, and the better move probably only lasts longer.
    QuickerLoss,
    /// The better move wins at once, and the result of this one is unknown.
    UnfinishedLine,
    /// The better move wins later, and the result of this one is unknown.
    MissedWin,
    /// Nothing is proven, but the estimated chance fell.
    Doubtful,
}

/// How far the chance must fall for a move to be doubtful: by one part in so many.
#[derive(Clone, Copy)]
pub enum Fall {
    Sharp = 3,
    /// For a game that was lost little by little.
    Slight = 8,
}

impl Fault {
    /// What is wrong with the move that was played in a position, given the best one there.
    pub(super) fn of(position: &Game, played: Judged, best: Judged, fall: Fall) -> Option<Self> {
        use Worth::{Estimated, Proven};

        let (before, after) = (best.worth.chance(), played.worth.chance());
        match (best.worth, played.worth) {
            _ if best.cell == played.cell => None,
            (Proven(1..), Proven(..0)) => Some(Self::WinToLoss),
            (Proven(1..), Proven(0)) => Some(Self::WinToDraw),
            (Proven(0), Proven(..0)) => Some(Self::DrawToLoss),
            (Estimated(_), Proven(..0)) if before < SLIM_CHANCE => Some(Self::QuickerLoss),
            (Estimated(_), Proven(..0)) => Some(Self::Loss),
            (Proven(win), Estimated(_)) if win == WIN - (position.moves_made() + 1) as Value => {
                Some(Self::UnfinishedLine)
            }
            (Proven(1..), Estimated(_)) => Some(Self::MissedWin),
            (Estimated(_), Estimated(_)) if before >= SLIM_CHANCE => {
                (after < before && after <= before - before / fall as u8).then_some(Self::Doubtful)
            }
            _ => None,
        }
    }

    /// Whether no deeper search can show that the move was as good as any.
    pub(super) fn is_proven(self) -> bool {
        matches!(self, Self::WinToLoss | Self::WinToDraw | Self::DrawToLoss | Self::UnfinishedLine)
    }

    /// Whether the game might have been saved, or won, by the better move.
    pub fn was_avoidable(self) -> bool {
        self != Self::QuickerLoss
    }

    pub fn loses(self) -> bool {
        matches!(self, Self::WinToLoss | Self::DrawToLoss | Self::Loss | Self::QuickerLoss)
    }

    pub fn is_missed_win(self) -> bool {
        matches!(self, Self::UnfinishedLine | Self::MissedWin)
    }

    /// Whether the move is proven to give a worse result than the better one might.
    pub fn is_mistake(self) -> bool {
        self.loses() || self == Self::WinToDraw
    }
}

impl Lesson {
    /// Adds this lesson to the hints for the position after the `tried` moves. A review saw how the
    /// game went on, so it can know what the hints don't.
    pub fn added_to(&self, hints: &Hints, tried: &[Cell]) -> Hints {
        let mut hints = hints.clone();
        if tried.is_empty() && self.fault.loses() {
            let loss = Proof { verdict: Verdict::Loss, moves: None };
            hints.proofs.entry(self.cell).or_insert(loss);
        }
        let is_winners_turn = self.fault.loses() != tried.len().is_multiple_of(2);
        let (best, chance) = match self.line.strip_prefix(tried) {
            _ if hints.verdict(hints.best) == Some(Verdict::Win) => return hints,
            _ if tried.is_empty() => (self.better, self.chance),
            Some(&[next, ..]) if is_winners_turn => (next, 100),
            _ => return hints,
        };
        if !hints.equals.contains(&best) {
            (hints.best, hints.equals, hints.expected) = (best, [best].into(), Vec::new());
        }
        if chance == 100 {
            hints.proofs.insert(best, Proof { verdict: Verdict::Win, moves: None });
            (hints.estimates, hints.expected) = (Vec::new(), Vec::new());
        } else if !hints.estimates.is_empty() {
            hints.estimates = vec![Estimate { cell: best, chance }];
        }
        hints
    }
}
