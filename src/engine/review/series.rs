//! The moves that show a lesson's proof.

use super::{Judged, Worth};
use crate::engine::hints::ForcedWin;
use crate::engine::value::Value;
use crate::game::{Cell, Game};

/// Plays out a move that is proven to win or lose, made after so many of the game's. If the proof
/// was the game's own next moves, and no search finds it again, the series follows the game for as
/// long as it needs to. `best` has the best move after each number of moves.
pub fn series(
    game: &Game,
    best: &[Judged],
    (index, first): (usize, Judged),
    mut play_out: impl FnMut(&Game, Cell, Value) -> Option<ForcedWin>,
) -> Option<Vec<Cell>> {
    let Worth::Proven(value) = first.worth else { return None };
    if let Some(win) = play_out(&game.rewound(index), first.cell, value) {
        return Some(win.line);
    }
    game.moves().get(index).filter(|&&played| played == first.cell)?;
    let rest = series(game, best, (index + 1, best[index + 1]), play_out)?;
    Some([vec![first.cell], rest].concat())
}
