//! The searches for a review of marks in a row.

use std::cmp::Reverse;

use super::deepening::{Candidate, sort_losses_last};
use super::hints::Inquiry;
use super::position::Position;
use super::search::Search;
use super::{exact, hard};
use crate::engine::common::{Budget, DECISIVE, Dice, Judged, Value, WIN, Window, Worth};
use crate::engine::hints::ForcedWin;
use crate::engine::review::{Examiner, Question};
use crate::game::{Cell, Game};

/// One search serves a whole review, so that its table keeps the proofs of later positions.
impl Examiner for Search {
    fn moves(
        &mut self,
        position: &Game,
        dice: Dice,
        refuted: &[Judged],
        budget: &mut Budget,
    ) -> Vec<Judged> {
        if let Some(moves) = solved(position, dice) {
            return moves;
        }
        let root = Position::new(position);
        for &Judged { cell, worth } in refuted {
            self.table.put(root.key_after(cell.into()), 0, Window::FULL, None, -worth.value());
        }
        let left_out: Vec<_> = refuted.iter().map(|it| it.cell).collect();
        let mut moves = self.rank_except(position, &left_out, *budget, DECISIVE);
        *budget = self.budget;
        let candidate = |it: &Judged| Candidate { square: it.cell.into(), value: it.worth.value() };
        moves.extend(refuted.iter().map(candidate));
        sort_losses_last(&mut moves);
        self.choice_first(&moves)
    }

    fn hints(
        &self,
        position: &Game,
        dice: Dice,
        question: Question,
        reserve: &mut Budget,
    ) -> Option<Vec<Judged>> {
        let budget = hard::budget(position);
        if *reserve < budget.share(4).times(3) {
            return None;
        } else if let Some(moves) = solved(position, dice) {
            return Some(moves);
        }
        let enough = if question == Question::Win { DECISIVE } else { WIN };
        let mut inquiry = Inquiry::new(position, dice, budget, enough);
        if question == Question::EveryMove {
            inquiry.prove();
        }
        reserve.0 -= inquiry.spent.0;
        Some(inquiry.search.choice_first(&inquiry.moves))
    }

    fn line(
        &mut self,
        position: &Game,
        first: Cell,
        value: Value,
        budget: &mut Budget,
    ) -> Option<ForcedWin> {
        self.budget = *budget;
        let win = self.play_out(position, first, value);
        *budget = self.budget;
        win
    }
}

impl Search {
    /// The ranked moves, with the [choice](Self::choice) among them moved to the front.
    fn choice_first(&self, moves: &[Candidate]) -> Vec<Judged> {
        let choice = self.choice(moves).map(|choice| choice.square);
        let mut moves = moves.to_vec();
        moves.sort_by_key(|it| Some(it.square) != choice);
        moves.into_iter().map(Judged::from).collect()
    }
}

/// Every move with its proven worth, best first, if the position needs no selective search.
fn solved(position: &Game, dice: Dice) -> Option<Vec<Judged>> {
    let draws = || position.legal_moves().map(|cell| (cell, 0)).collect();
    let mut values = exact::solve(position).or_else(|| position.is_dead().then(draws))?;
    values.sort_by_key(|&(cell, value)| Reverse((value, dice.lot(cell))));
    Some(values.iter().map(|&(cell, value)| Judged { cell, worth: Worth::Proven(value) }).collect())
}
