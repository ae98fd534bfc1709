//! Alpha-beta for ultimate, one move deeper at a time.
//!
//! It skips no move that could be best, so whatever ends within its sight is proven.

use super::ultimate_position::{Move, Position};
use super::{ALL_THE_WAY, Outlook, Scope};
use crate::engine::budget::{Budget, OutOfNodes};
use crate::engine::table::{DEPTH_STEP, Table};
use crate::engine::value::{DECISIVE, Value, WIN, Window};
use crate::game::{Cell, Game};

pub fn look(
    game: &Game,
    cells: &[Cell],
    plies: usize,
    scope: Scope,
    budget: &mut Budget,
) -> Outlook {
    let mut outlook = Outlook { moves: cells.iter().map(|&cell| (cell, 0)).collect(), sight: 0 };
    if game.is_dead() {
        return Outlook { sight: ALL_THE_WAY, ..outlook };
    }
    let (root, table) = (Position::new(game), Table::new(game, budget.share(8)));
    let mut search = Search { table, budget, successes: [[0; 81]; 2] };
    for depth in 1..=plies {
        if search.rank(&root, &mut outlook.moves, depth, scope).is_err() {
            // The favourite may just have been refuted, with no time left to look at the others.
            outlook.moves.sort_by_key(|&(_, value)| value < -DECISIVE);
            break;
        }
        outlook.sight = if depth >= root.most_moves_left() { ALL_THE_WAY } else { depth };
        let wanted = if scope == Scope::Best { &outlook.moves[..1] } else { &outlook.moves };
        if wanted.iter().all(|&(_, value)| outlook.proves(value)) {
            break;
        }
    }
    outlook
}

struct Search<'a> {
    table: Table,
    budget: &'a mut Budget,
    /// For each side, how well each move has done elsewhere in the search.
    successes: [[u32; 81]; 2],
}

impl Search<'_> {
    /// Puts the best move first. If only that is wanted, the others' values are upper bounds.
    fn rank(
        &mut self,
        root: &Position,
        moves: &mut [(Cell, Value)],
        depth: usize,
        scope: Scope,
    ) -> Result<(), OutOfNodes> {
        let mut best = -WIN;
        for index in 0..moves.len() {
            let (cell, value) = &mut moves[index];
            if scope == Scope::Best || value.abs() <= DECISIVE {
                let alpha = if scope == Scope::Best { best } else { -WIN };
                let window = Window { alpha, ..Window::FULL };
                *value = self.after(root, (*cell).into(), depth, window, alpha == -WIN)?;
            }
            if *value > best {
                best = *value;
                moves[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// The value of a move. Any but the first is expected to be worse, which is quicker to check.
    fn after(
        &mut self,
        position: &Position,
        play: Move,
        depth: usize,
        window: Window,
        is_first: bool,
    ) -> Result<Value, OutOfNodes> {
        self.budget.spend(1)?;
        let next = position.after(play);
        if next.is_lost {
            return Ok(WIN - next.moves_made as Value);
        } else if next.is_full() {
            return Ok(0);
        } else if depth == 1 {
            return Ok(-next.estimate());
        } else if !is_first && window.is_wide() {
            let value = -self.value(&next, depth - 1, Window::above(window.alpha).flipped())?;
            if value <= window.alpha || value >= window.beta {
                return Ok(value);
            }
        }
        Ok(-self.value(&next, depth - 1, window.flipped())?)
    }

    fn value(
        &mut self,
        position: &Position,
        depth: usize,
        window: Window,
    ) -> Result<Value, OutOfNodes> {
        let (key, side) = (position.key(), position.moves_made % 2);
        // One move from the horizon, looking again is quicker than looking it up.
        let known = if depth > 1 { self.table.get(key) } else { None };
        if let Some(value) = known.and_then(|it| it.settles(depth as i32 * DEPTH_STEP, window)) {
            return Ok(value);
        }
        let favourite = known.and_then(|entry| Some(Move::from(entry.best?.cell())));
        let (mut untried, mut best, mut value) = (position.moves(), None, -WIN);
        while value < window.beta
            && let Some(play) = untried.take_best(favourite, &self.successes[side])
        {
            let window = Window { alpha: window.alpha.max(value), ..window };
            let found = self.after(position, play, depth, window, best.is_none())?;
            if found > value {
                (best, value) = (Some(play), found);
            }
            if found >= window.beta {
                self.successes[side][play.index()] += depth as u32;
            }
        }
        if depth > 1 {
            let best = best.map(|play| play.cell().into());
            self.table.put(key, depth as i32 * DEPTH_STEP, window, best, value);
        }
        Ok(value)
    }
}
