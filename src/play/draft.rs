//! A position in the editor.

use super::puzzles::Progress;
use crate::game::{Board, Cell, Game, Mark, Setup, Unreachable};

/// Marks in any arrangement, whether play can reach it or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub board: Board,
    /// Who moves next, where the marks leave a choice.
    pub turn: Mark,
    /// What a tap puts on a cell. `None` is the eraser.
    pub put: Option<Mark>,
    /// The cell that was tapped last.
    pub latest: Option<Cell>,
    /// The puzzles that were solved, which are kept for the way back to their list.
    pub solved: Progress,
}

impl Draft {
    pub fn new(board: Board, turn: Mark) -> Self {
        Self { board, turn, put: Some(Mark::X), latest: None, solved: Progress::NONE }
    }

    pub fn after_tap(&self, cell: Cell) -> Self {
        let mut board = self.board.clone();
        board.set(cell, self.put);
        Self { board, latest: Some(cell), ..*self }
    }

    /// Whether either side could be the one to move.
    pub fn has_choice_of_turn(&self) -> bool {
        Mark::BOTH.into_iter().all(|turn| self.game_with(turn).is_ok_and(|game| !game.is_over()))
    }

    /// The game in this position.
    ///
    /// # Errors
    ///
    /// If play can't reach it, with either side to move.
    pub fn game(&self) -> Result<Game, Unreachable> {
        match self.game_with(self.turn) {
            Err(Unreachable::TurnOf(turn)) => self.game_with(turn),
            game => game,
        }
    }

    fn game_with(&self, turn: Mark) -> Result<Game, Unreachable> {
        Setup { board: &self.board, turn: Some(turn), moves: &[] }.check()
    }
}
