//! Keeps a review from giving advice that the hints refute.
//!
//! Hints spend far more on one position than a review can. So each unproven claim in a lesson is
//! checked by the hints' own search, both before the better move and after it.

use super::examiner::Question;
use super::lesson::{Fall, Fault};
use super::reviewer::{HOPELESS, Reviewer, best_of};
use crate::engine::common::{Dice, Judged, Worth};
use crate::game::{Cell, Game};

/// After this many defences have been refuted, the position is assumed to be lost.
const MOST_DEFENCES: usize = 6;

impl Reviewer<'_> {
    /// Adds a lesson for the move at `index`, if the hints agree that it has a fault.
    pub fn confirm(&mut self, index: usize, fall: Fall) {
        if let Some(fault) = self.second_opinion(index, fall) {
            self.teach(index, fault);
        }
    }

    /// Finds the best move at `index` again, and says what is wrong with the one played. It also
    /// returns `None` if the reserve runs out.
    fn second_opinion(&mut self, index: usize, fall: Fall) -> Option<Fault> {
        let (position, played) = (self.game.rewound(index), self.played(index));
        let hints = self.ask(&position, Question::EveryMove)?;
        let hinted = *hints.iter().find(|it| it.cell == played.cell)?;
        let best = match self.best[index] {
            _ if hinted.worth.wins() => hinted,
            known if known.worth.wins() => known,
            _ => self.best_unrefuted(&position, played, &hints)?,
        };
        self.set_best(index, best);
        let fault = self.fault(index, fall)?;
        let holds = match fault {
            Fault::MissedWin => {
                !self.ask_after(&position, played.cell, Question::EveryMove)?.wins()
            }
            // Otherwise the better move may lose as soon, in a way that only hindsight would show.
            Fault::QuickerLoss => hinted.worth.loses(),
            _ => true,
        };
        holds.then_some(fault)
    }

    /// The hints' best move or, while the hints after it refute that, the next best.
    fn best_unrefuted(
        &mut self,
        position: &Game,
        played: Judged,
        hints: &[Judged],
    ) -> Option<Judged> {
        let others = hints.iter().copied().filter(|it| it.cell != played.cell);
        let mut refuted: Vec<_> = others.chain([played]).filter(|it| it.worth.loses()).collect();
        let mut best = best_of(hints);
        for _ in 0..MOST_DEFENCES {
            if best.worth.is_proven() || best.worth.value() <= HOPELESS.value() {
                return Some(best);
            } else if refuted.iter().all(|it| it.cell != best.cell) {
                if best.cell == played.cell {
                    return Some(played);
                }
                let after = self.ask_after(position, best.cell, Question::Win)?;
                if after.is_proven() || after.value() < best.worth.value() {
                    // A lesson promises no more than the hints do, before the move or after it.
                    best.worth = after;
                }
                if !best.worth.loses() {
                    return Some(best);
                }
                refuted.push(best);
            }
            best = self.instead_of(position, &refuted);
        }
        Some(Judged { worth: HOPELESS, ..played })
    }

    fn ask(&mut self, position: &Game, question: Question) -> Option<Vec<Judged>> {
        let dice = Dice::new(position, self.round);
        self.examiner.hints(position, dice, question, &mut self.reserve)
    }

    /// The worth of playing `cell`, according to the hints for the position after it.
    fn ask_after(&mut self, position: &Game, cell: Cell, question: Question) -> Option<Worth> {
        let mut next = position.clone();
        next.play(cell).ok()?;
        Some(-Worth::of_end(&next).or_else(|| Some(best_of(&self.ask(&next, question)?).worth))?)
    }
}
