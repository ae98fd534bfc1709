//! The searches for a review of vanishing or ultimate.

use super::searcher::{ALL_THE_WAY, Lookahead, Scope, shuffled};
use crate::engine::common::{Budget, Dice, Judged, Value};
use crate::engine::hints::ForcedWin;
use crate::engine::review::{Examiner, Question};
use crate::game::{Cell, Game};

impl Examiner for &Lookahead {
    fn moves(
        &mut self,
        position: &Game,
        dice: Dice,
        refuted: &[Judged],
        budget: &mut Budget,
    ) -> Vec<Judged> {
        let mut cells = shuffled(position, dice);
        cells.retain(|&cell| refuted.iter().all(|it| it.cell != cell));
        if cells.is_empty() {
            return refuted.to_vec();
        }
        let outlook = (self.search)(position, &cells, ALL_THE_WAY, Scope::Best, budget);
        outlook.judged().chain(refuted.iter().copied()).collect()
    }

    fn hints(
        &self,
        position: &Game,
        dice: Dice,
        _: Question,
        reserve: &mut Budget,
    ) -> Option<Vec<Judged>> {
        let mut budget = self.budget;
        reserve.spend(budget.0).ok()?;
        let moves = self.every_move(position, dice, &mut budget);
        reserve.0 += budget.0;
        Some(moves)
    }

    fn line(
        &mut self,
        position: &Game,
        first: Cell,
        value: Value,
        _: &mut Budget,
    ) -> Option<ForcedWin> {
        self.play_out(position, first, value)
    }
}
