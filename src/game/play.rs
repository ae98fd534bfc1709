//! A game in progress or finished, and the moves that change it.

use super::{Board, Cell, Line, Mark, Rules};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Won(Mark),
    Drawn,
}

/// Why a cell can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    OffBoard,
    GameOver,
    Taken,
}

/// A position that play can reach, with as much of its history as is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    turn: Mark,
    moves: Vec<Cell>,
    marks: usize,
    outcome: Option<Outcome>,
    resigned: Option<Mark>,
}

impl Game {
    pub fn new(rules: Rules, opener: Mark) -> Self {
        Self::resume(Board::empty(rules), opener, None)
    }

    /// A game with no history, from a position that has been checked.
    pub(super) fn resume(board: Board, turn: Mark, winner: Option<Mark>) -> Self {
        let marks = board.count(Mark::X) + board.count(Mark::O);
        let mut game =
            Self { board, turn, moves: Vec::new(), marks, outcome: None, resigned: None };
        game.settle(winner);
        game
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// Who moves next or, in a finished game, who would.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn opener(&self) -> Mark {
        self.turn.after(self.marks)
    }

    /// The latest moves, oldest first. The board may hold earlier marks too.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Whether a game has at least one mark, and no result yet.
    pub fn is_under_way(&self) -> bool {
        self.marks > 0 && !self.is_over()
    }

    /// The number of marks on the board.
    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn free_cells(&self) -> usize {
        self.rules().area() - self.marks
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// The side that gave up, if that is how the game ended.
    pub fn resigned(&self) -> Option<Mark> {
        self.resigned
    }

    /// The side that has yet to answer: the one that didn't make the last move, or didn't give up.
    pub fn responder(&self) -> Mark {
        self.resigned.map_or(self.turn, Mark::other)
    }

    /// How many steps the game has taken. A step is a move, or giving up.
    pub fn steps(&self) -> usize {
        self.marks + usize::from(self.resigned.is_some())
    }

    /// Whether the game is in play, yet neither side has the room and the moves left for a line.
    pub fn is_dead(&self) -> bool {
        let free = self.free_cells();
        !self.is_over()
            && !self.board.has_room_to_win(self.turn, free.div_ceil(2))
            && !self.board.has_room_to_win(self.turn.other(), free / 2)
    }

    pub fn winning_lines(&self) -> Vec<Line> {
        match self.outcome {
            Some(Outcome::Won(winner)) => self.board.lines(winner),
            _ => Vec::new(),
        }
    }

    /// The cells that can be played: none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.board.cells_with(None).filter(|_| !self.is_over())
    }

    /// Puts the next mark on a cell.
    ///
    /// # Errors
    ///
    /// If the move is illegal, which leaves the game as it was.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        if !self.rules().contains(cell) {
            return Err(IllegalMove::OffBoard);
        } else if self.is_over() {
            return Err(IllegalMove::GameOver);
        } else if self.board.get(cell).is_some() {
            return Err(IllegalMove::Taken);
        }
        self.board.set(cell, Some(self.turn));
        self.moves.push(cell);
        self.marks += 1;
        let has_enough = self.marks >= 2 * usize::from(self.rules().win()) - 1;
        self.settle((has_enough && self.board.wins_at(cell, self.turn)).then_some(self.turn));
        self.turn = self.turn.other();
        Ok(())
    }

    /// The game after a side gives up, unless it is over already.
    pub fn given_up_by(&self, side: Mark) -> Option<Self> {
        let (outcome, resigned) = (Some(Outcome::Won(side.other())), Some(side));
        (!self.is_over()).then(|| Self { outcome, resigned, ..self.clone() })
    }

    /// The game before its last step, if that is known and was taken in turn.
    pub fn step_back(&self) -> Option<Self> {
        match self.resigned {
            Some(side) => (side == self.turn).then(|| self.rewound(self.moves.len())),
            None => Some(self.rewound(self.moves.len().checked_sub(1)?)),
        }
    }

    /// The game as it stood after the first `kept` of its known moves, before anyone gave up.
    pub fn rewound(&self, kept: usize) -> Self {
        let mut game = self.clone();
        if game.resigned.take().is_some() {
            game.outcome = None;
        }
        for cell in game.moves.drain(kept.min(self.moves.len())..) {
            game.board.set(cell, None);
            game.marks -= 1;
            game.turn = game.turn.other();
            game.outcome = None;
        }
        game
    }

    /// The same position, with no moves known and nobody having given up.
    pub fn without_history(&self) -> Self {
        Self { moves: Vec::new(), ..self.rewound(self.moves.len()) }
    }

    fn settle(&mut self, winner: Option<Mark>) {
        let draw = (self.free_cells() == 0).then_some(Outcome::Drawn);
        self.outcome = winner.map(Outcome::Won).or(draw);
    }
}
