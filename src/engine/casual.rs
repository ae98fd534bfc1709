//! The levels that don't look ahead.

use std::cmp::Reverse;

use super::dice::Dice;
use crate::game::{Board, Cell, DIRECTIONS, Game, Mark};

/// For every stretch through `cell` that `mark` could still fill, how many marks it has there.
fn open_windows(board: &Board, cell: Cell, mark: Mark) -> impl Iterator<Item = u8> {
    let rules = board.rules();
    let win = rules.win() as i8;
    DIRECTIONS.into_iter().flat_map(move |direction| {
        (1 - win..=0).filter_map(move |start| {
            (start..start + win).try_fold(0, |count, steps| {
                match board.get(rules.step(cell, direction, steps)?) {
                    None => Some(count),
                    Some(found) => (found == mark).then_some(count + 1),
                }
            })
        })
    })
}

/// A cell where `mark` would complete a line.
fn winning_cell(game: &Game, mark: Mark) -> Option<Cell> {
    let needed = game.rules().win() - 1;
    game.legal_moves().find(|&cell| open_windows(game.board(), cell, mark).any(|has| has == needed))
}

/// The legal moves, with those that do most for our lines and against theirs first.
pub fn by_appeal(game: &Game, dice: Dice) -> Vec<Cell> {
    let mut cells: Vec<Cell> = game.legal_moves().collect();
    cells.sort_by_cached_key(|&cell| {
        let lines = |mark| -> u64 {
            open_windows(game.board(), cell, mark).map(|marks| 6_u64.pow(marks.into())).sum()
        };
        let appeal = 5 * lines(game.turn()) + 4 * lines(game.turn().other());
        // Chance settles ties, within the middle of a large board.
        let off_centre = cell.distance(game.rules().centre()).max(2);
        (Reverse(appeal), off_centre, dice.lot(cell))
    });
    cells
}

/// Wins if it can and blocks if it must. Otherwise it plays what looks best, blind to forks.
pub fn medium(game: &Game, dice: Dice) -> Option<Cell> {
    winning_cell(game, game.turn()).or_else(|| winning_cell(game, game.turn().other())).or_else(
        || {
            // The opening is free: on a small board one cell would otherwise look best every time.
            let cells = by_appeal(game, dice);
            let choices = if game.marks() < 2 { 3 } else { 1 };
            cells.get(dice.roll(u64::MAX, choices) as usize).copied()
        },
    )
}

/// Wins if it can, but sees only every other threat, and plays any of the likelier cells.
pub fn easy(game: &Game, dice: Dice) -> Option<Cell> {
    let attentive = dice.roll(u64::MAX - 1, 2) == 0;
    winning_cell(game, game.turn())
        .or_else(|| winning_cell(game, game.turn().other()).filter(|_| attentive))
        .or_else(|| {
            let cells = by_appeal(game, dice);
            cells.get(dice.roll(u64::MAX, cells.len().min(8) as u32) as usize).copied()
        })
}
