//! Alpha-beta with iterative deepening, for ultimate.
//!
//! The search skips no move that could be best, so it finds every win within its depth.

mod boards;

use self::boards::{Boards, Move};
use super::common::{Budget, DECISIVE, DEPTH_STEP, OutOfNodes, Table, Value, WIN, Window};
use super::ladder::ULTIMATE;
use super::lookahead::{ALL_THE_WAY, Lookahead, Outlook, Scope};
use crate::game::{Cell, Game};

/// A node costs far less in ultimate than in gomoku, so the budget is larger.
pub const STRATEGY: Lookahead = Lookahead { search, budget: Budget(900_000), ladder: &ULTIMATE };

fn search(
    game: &Game,
    cells: &[Cell],
    most_depth: usize,
    scope: Scope,
    budget: &mut Budget,
) -> Outlook {
    let mut outlook = Outlook { moves: cells.iter().map(|&cell| (cell, 0)).collect(), depth: 0 };
    if game.is_dead() {
        return Outlook { depth: ALL_THE_WAY, ..outlook };
    }
    let (root, table) = (Boards::new(game), Table::new(game, budget.share(8)));
    let mut search = Search { table, budget, history: [[0; 81]; 2] };
    for depth in 1..=most_depth {
        let before = outlook.moves.clone();
        if search.rank(&root, &mut outlook.moves, depth, scope).is_err() {
            if scope == Scope::Each {
                keep_only_proofs(&mut outlook.moves, &before);
            }
            // The budget may have run out just after the best move was refuted.
            outlook.moves.sort_by_key(|&(_, value)| value < -DECISIVE);
            break;
        }
        outlook.depth = if depth >= root.most_moves_left() { ALL_THE_WAY } else { depth };
        let wanted = if scope == Scope::Best { &outlook.moves[..1] } else { &outlook.moves };
        if wanted.iter().all(|&(_, value)| outlook.proves(value)) {
            break;
        }
    }
    outlook
}

/// Undoes the estimates of an unfinished pass. They can't be compared with the shallower ones.
fn keep_only_proofs(moves: &mut [(Cell, Value)], before: &[(Cell, Value)]) {
    for (cell, value) in moves.iter_mut().filter(|it| it.1.abs() <= DECISIVE) {
        *value = before.iter().find(|old| old.0 == *cell).map_or(*value, |old| old.1);
    }
}

struct Search<'a> {
    table: Table,
    budget: &'a mut Budget,
    /// The history heuristic: for each side, how often each move has caused a cutoff.
    history: [[u32; 81]; 2],
}

impl Search<'_> {
    /// Puts the best move first. With `Scope::Best`, the other values are only upper bounds.
    fn rank(
        &mut self,
        root: &Boards,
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

    /// The value of a move. Moves after the first get a quick null-window search before a full one.
    fn after(
        &mut self,
        boards: &Boards,
        play: Move,
        depth: usize,
        window: Window,
        is_first: bool,
    ) -> Result<Value, OutOfNodes> {
        self.budget.spend(1)?;
        let next = boards.after(play);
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
        boards: &Boards,
        depth: usize,
        window: Window,
    ) -> Result<Value, OutOfNodes> {
        let (key, side) = (boards.key(), boards.moves_made % 2);
        // One ply from the leaves, searching again is quicker than a look-up in the table.
        let known = if depth > 1 { self.table.get(key) } else { None };
        if let Some(value) = known.and_then(|it| it.settles(depth as i32 * DEPTH_STEP, window)) {
            return Ok(value);
        }
        let hash_move = known.and_then(|entry| Some(Move::from(entry.best?.cell())));
        let (mut untried, mut best, mut value) = (boards.moves(), None, -WIN);
        while value < window.beta
            && let Some(play) = untried.take_best(hash_move, &self.history[side])
        {
            let window = Window { alpha: window.alpha.max(value), ..window };
            let found = self.after(boards, play, depth, window, best.is_none())?;
            if found > value {
                (best, value) = (Some(play), found);
            }
            if found >= window.beta {
                self.history[side][play.index()] += depth as u32;
            }
        }
        if depth > 1 {
            let best = best.map(|play| play.cell().into());
            self.table.put(key, depth as i32 * DEPTH_STEP, window, best, value);
        }
        Ok(value)
    }
}
