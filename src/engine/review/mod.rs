//! The lessons of a game, and who stood better along the way.
//!
//! It works from the last move to the first, as what is proven about one position is most of the
//! proof for the one before. What it can't prove, `second_opinion` then puts to the hints.

mod reviewer;
mod second_opinion;
mod series;
mod variant;

use self::reviewer::Reviewer;
use super::hints::{Hints, Verdict};
use super::value::{DECISIVE, Value, WIN};
use crate::game::{Cell, Game, Mark, Outcome};

/// What can be learned from a game's known moves.
#[derive(Debug)]
pub struct Review {
    /// In the order of their moves.
    pub lessons: Vec<Lesson>,
    /// X's estimated chance in per cent, before the first move and after each. A draw counts half.
    pub chances: Vec<u8>,
}

/// A move to learn from.
#[derive(Clone, Debug)]
pub struct Lesson {
    /// Its place in the game's known moves, from one.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
    pub fault: Fault,
    /// It is absent where no move was found that holds.
    pub better: Option<Cell>,
    /// Both sides' moves, to the end of the game: from `cell` if that loses, or else from `better`
    /// if that wins. It is empty where nothing is proven.
    pub series: Vec<Cell>,
}

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    WinToLoss,
    WinToDraw,
    DrawToLoss,
    /// It loses, and the better move is only not known to.
    Loss,
    /// It loses, and whether any other would have held is beyond the search.
    FirstKnownLoss,
    /// The better move wins, and the result of this one is unknown.
    MissedWin,
    /// Nothing is proven, but the estimate fell sharply.
    Doubtful,
}

impl Fault {
    pub fn loses(self) -> bool {
        matches!(self, Self::WinToLoss | Self::DrawToLoss | Self::Loss | Self::FirstKnownLoss)
    }

    fn gives_up_win(self) -> bool {
        matches!(self, Self::WinToLoss | Self::WinToDraw | Self::MissedWin)
    }

    /// Whether the move is proven to give a worse result than the better one might.
    pub fn is_mistake(self) -> bool {
        self.loses() || self == Self::WinToDraw
    }
}

impl Lesson {
    /// The hints after some moves have been tried in place of this one, or none, with what the
    /// review knows besides. It saw how the game went on, so it can have proofs that they lack.
    pub fn added_to(&self, hints: &Hints, tried: &[Cell]) -> Hints {
        let mut hints = hints.clone();
        if tried.is_empty() && self.fault.loses() {
            hints.verdicts.insert(self.cell, Verdict::Loss);
        }
        let is_winners_turn = self.fault.loses() != tried.len().is_multiple_of(2);
        let (best, wins) = match self.series.strip_prefix(tried) {
            _ if hints.verdicts.get(&hints.best) == Some(&Verdict::Win) => return hints,
            _ if tried.is_empty() && self.fault == Fault::FirstKnownLoss => return hints,
            _ if tried.is_empty() => (self.better.unwrap_or(self.cell), self.fault.gives_up_win()),
            Some(&[next, ..]) if is_winners_turn => (next, true),
            _ => return hints,
        };
        hints.verdicts.extend(wins.then_some((best, Verdict::Win)));
        if !hints.equals.contains(&best) {
            (hints.best, hints.equals) = (best, [best].into());
        }
        hints
    }
}

impl Review {
    /// Whether a side is proven to win after so many moves.
    pub fn is_won_by(&self, side: Mark, moves: usize) -> bool {
        self.chances[moves] == if side == Mark::X { 100 } else { 0 }
    }

    /// The lesson of the move that comes after so many.
    pub fn lesson_at(&self, moves: usize) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.number == moves + 1)
    }
}

/// Reviews a game. The hints that it must agree with are those of this round.
pub fn review(game: &Game, round: u32) -> Review {
    // Giving up proves nothing about the position.
    let game = &game.rewound(game.moves().len());
    let (mut lessons, best) =
        if game.variant().is_some() { variant::judge(game, round) } else { judge(game, round) };
    let first = game.rewound(0).turn();
    let for_x = |(moves, best): (usize, Judged)| match first.after(moves) {
        Mark::X => best.worth.chance(),
        Mark::O => (-best.worth).chance(),
    };
    lessons.sort_by_key(|lesson| lesson.number);
    Review { lessons, chances: best.into_iter().enumerate().map(for_x).collect() }
}

/// The lessons, and the best move after each number of moves.
fn judge(game: &Game, round: u32) -> (Vec<Lesson>, Vec<Judged>) {
    let mut reviewer = Reviewer::new(game, round);
    for index in (0..game.moves().len()).rev() {
        reviewer.judge(index);
    }
    reviewer.confirm_lessons();
    (reviewer.lessons, reviewer.best)
}

/// A move, and what it is worth to the side that makes it.
#[derive(Clone, Copy)]
struct Judged {
    cell: Cell,
    worth: Worth,
}

impl Default for Judged {
    fn default() -> Self {
        Self { cell: Cell::default(), worth: Worth::Estimated(0) }
    }
}

/// The value of a position or a move, and how sure that is.
#[derive(Clone, Copy, Debug)]
enum Worth {
    Proven(Value),
    Estimated(Value),
}

impl Worth {
    /// What a search's value is worth. Only the solver proves draws.
    fn searched(value: Value) -> Self {
        if value.abs() > DECISIVE { Self::Proven(value) } else { Self::Estimated(value) }
    }

    /// What a game that is over is worth to the side that didn't make its last move.
    fn of_end(game: &Game) -> Option<Self> {
        Some(Self::Proven(match game.outcome()? {
            Outcome::Won(_) => game.moves_made() as Value - WIN,
            Outcome::Drawn => 0,
        }))
    }

    fn wins(self) -> bool {
        matches!(self, Self::Proven(1..))
    }

    fn loses(self) -> bool {
        matches!(self, Self::Proven(..0))
    }

    /// Whether a third of the chance is gone, and at least six points of it.
    fn falls_sharply_to(self, after: Self) -> bool {
        self.chance() >= after.chance() + (self.chance() / 3).max(6)
    }

    /// In per cent. Only a proof gives 0 or 100.
    fn chance(self) -> u8 {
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
