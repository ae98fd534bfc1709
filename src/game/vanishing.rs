//! Vanishing: noughts and crosses in which each side keeps only its last three marks.
//!
//! The sides take turns, so the board is simply the last six moves.

use super::board::Board;
use super::cell::Cell;
use super::mark::Mark;
use super::outcome::Outcome;

/// How many marks the board holds at most.
pub const MOST_MARKS: usize = 6;
/// The board never fills, so the game is a draw if nobody has won after so many moves.
pub const MOST_MOVES: usize = 100;

/// The moves whose marks are still on the board, oldest first.
pub fn standing(history: &[Cell]) -> &[Cell] {
    &history[history.len().saturating_sub(MOST_MARKS)..]
}

/// The mark that the next move removes. Its cell still counts as taken for that move.
pub fn leaving(history: &[Cell]) -> Option<Cell> {
    history.len().checked_sub(MOST_MARKS).map(|index| history[index])
}

/// The oldest mark of each side that has three, in the order that they go. Each goes when its side
/// next moves.
pub fn oldest(history: &[Cell]) -> &[Cell] {
    let marks = standing(history);
    // The last four moves are the two newer marks of each side.
    &marks[..marks.len().saturating_sub(MOST_MARKS - 2)]
}

/// The outcome, if `mover` has just ended the game by playing `cell`.
pub fn outcome(board: &Board, mover: Mark, cell: Cell, moves_made: usize) -> Option<Outcome> {
    if board.wins_at(cell, mover) {
        return Some(Outcome::Won(mover));
    }
    (moves_made == MOST_MOVES).then_some(Outcome::Drawn)
}
