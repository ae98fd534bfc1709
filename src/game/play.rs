//! A game in progress or finished, and the moves that change it.

use super::board::{Board, Line};
use super::cell::Cell;
use super::mark::Mark;
use super::outcome::Outcome;
use super::rules::{Kind, Rules};
use super::ultimate::{self, Barred};
use super::{in_a_row, vanishing};

/// Why a cell can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    OffBoard,
    GameOver,
    Taken,
    /// In vanishing, the cell holds the mover's oldest mark, which goes only after the move.
    Leaving,
    /// In ultimate, the cell is in the wrong small board.
    Barred(Barred),
}

/// A position that play can reach, with as much of its history as is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    board: Board,
    turn: Mark,
    /// The known moves. For a kind of game that needs its history, this is every move.
    history: Vec<Cell>,
    /// How many moves of `history` only set up a puzzle's position, and can't be taken back.
    past: usize,
    moves_made: usize,
    outcome: Option<Outcome>,
    resigned: Option<Mark>,
}

impl Game {
    pub fn new(rules: Rules, opener: Mark) -> Self {
        Self::resume(Board::empty(rules), opener, None)
    }

    /// A game with no history, from a position that has been checked.
    pub(super) fn resume(board: Board, turn: Mark, winner: Option<Mark>) -> Self {
        let moves_made = board.count(Mark::X) + board.count(Mark::O);
        let draw = (moves_made == board.rules().area()).then_some(Outcome::Drawn);
        let outcome = winner.map(Outcome::Won).or(draw);
        Self { board, turn, history: Vec::new(), past: 0, moves_made, outcome, resigned: None }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    pub fn kind(&self) -> Kind {
        self.rules().kind()
    }

    /// Who moves next or, in a finished game, who would.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    pub fn opener(&self) -> Mark {
        self.turn.after(self.moves_made)
    }

    /// The latest moves, oldest first, which can be taken back. There may have been earlier ones.
    pub fn moves(&self) -> &[Cell] {
        &self.history[self.past..]
    }

    /// Every known move, including those that only set up the position.
    pub fn history(&self) -> &[Cell] {
        &self.history
    }

    /// How many moves of the history only set up the position.
    pub fn past(&self) -> usize {
        self.past
    }

    /// The index in [`moves`](Self::moves) of a side's latest move.
    pub fn latest_by(&self, side: Mark) -> Option<usize> {
        self.moves().len().checked_sub(if side == self.turn { 2 } else { 1 })
    }

    pub fn is_under_way(&self) -> bool {
        self.moves_made > 0 && !self.is_over()
    }

    /// How many moves led here, whether they are known or not.
    pub fn moves_made(&self) -> usize {
        self.moves_made
    }

    pub fn free_cells(&self) -> usize {
        self.rules().area() - self.board.count(Mark::X) - self.board.count(Mark::O)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    pub fn resigned(&self) -> Option<Mark> {
        self.resigned
    }

    /// The side that didn't take the last step, which was either a move or a resignation.
    pub fn responder(&self) -> Mark {
        self.resigned.map_or(self.turn, Mark::other)
    }

    /// How many steps the game has taken. A step is a move, or giving up.
    pub fn steps(&self) -> usize {
        self.moves_made + usize::from(self.resigned.is_some())
    }

    /// Whether the game is unfinished, but neither side has the room and the moves left to win.
    pub fn is_dead(&self) -> bool {
        let free = self.free_cells();
        let has_room = |mark, moves| match self.kind() {
            Kind::InARow => in_a_row::has_room_to_win(&self.board, mark, moves),
            Kind::Vanishing => true,
            Kind::Ultimate => ultimate::has_room_to_win(&self.board, mark),
        };
        !self.is_over()
            && !has_room(self.turn, free.div_ceil(2))
            && !has_room(self.turn.other(), free / 2)
    }

    pub fn winning_lines(&self) -> Vec<Line> {
        let Some(Outcome::Won(winner)) = self.outcome else { return Vec::new() };
        match self.kind() {
            Kind::InARow | Kind::Vanishing => self.board.lines(winner),
            Kind::Ultimate => ultimate::lines(&self.board, winner),
        }
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> {
        self.rules().cells().filter(|&cell| !self.is_over() && self.objection(cell).is_none())
    }

    /// Why a cell on the board can't be played. This doesn't check whether the game is over.
    pub fn objection(&self, cell: Cell) -> Option<IllegalMove> {
        if self.leaving() == Some(cell) {
            return Some(IllegalMove::Leaving);
        } else if self.board.get(cell).is_some() {
            return Some(IllegalMove::Taken);
        }
        match self.kind() {
            Kind::InARow | Kind::Vanishing => None,
            Kind::Ultimate => {
                ultimate::barred(&self.board, &self.history, cell).map(IllegalMove::Barred)
            }
        }
    }

    /// The board without the mark that the next move removes. Only vanishing removes one.
    pub fn board_for_next_move(&self) -> Board {
        let mut board = self.board.clone();
        self.leaving().into_iter().for_each(|cell| board.set(cell, None));
        board
    }

    /// In vanishing, the marks that go when their sides next move, in the order that they go.
    pub fn oldest(&self) -> &[Cell] {
        let applies = self.kind() == Kind::Vanishing && !self.is_over();
        if applies { vanishing::oldest(&self.history) } else { &[] }
    }

    /// The mark that the next move takes off the board.
    fn leaving(&self) -> Option<Cell> {
        match self.kind() {
            Kind::InARow | Kind::Ultimate => None,
            Kind::Vanishing => vanishing::leaving(&self.history),
        }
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
        } else if let Some(why) = self.objection(cell) {
            return Err(why);
        }
        if let Some(oldest) = self.leaving() {
            self.board.set(oldest, None);
        }
        self.board.set(cell, Some(self.turn));
        self.history.push(cell);
        self.moves_made += 1;
        self.outcome = match self.kind() {
            Kind::InARow => in_a_row::outcome(&self.board, self.turn, cell, self.moves_made),
            Kind::Vanishing => vanishing::outcome(&self.board, self.turn, cell, self.moves_made),
            Kind::Ultimate => ultimate::outcome(&self.board, self.turn),
        };
        self.turn = self.turn.other();
        Ok(())
    }

    /// The game after a side gives up, unless it is over already.
    pub fn given_up_by(&self, side: Mark) -> Option<Self> {
        let (outcome, resigned) = (Some(Outcome::Won(side.other())), Some(side));
        (!self.is_over()).then(|| Self { outcome, resigned, ..self.clone() })
    }

    /// The game before its last step, unless that step is unknown or was a resignation out of turn.
    pub fn step_back(&self) -> Option<Self> {
        match self.resigned {
            Some(side) => (side == self.turn).then(|| self.rewound(self.moves().len())),
            None => Some(self.rewound(self.moves().len().checked_sub(1)?)),
        }
    }

    /// The game after the first `kept` of its [`moves`](Self::moves), before anyone gave up.
    pub fn rewound(&self, kept: usize) -> Self {
        let mut game = self.clone();
        if game.resigned.take().is_some() {
            game.outcome = None;
        }
        for _ in kept..self.moves().len() {
            game.take_back();
        }
        game
    }

    fn take_back(&mut self) {
        let Some(cell) = self.history.pop() else { return };
        (self.turn, self.outcome) = (self.turn.other(), None);
        self.moves_made -= 1;
        self.board.set(cell, None);
        if let Some(oldest) = self.leaving() {
            self.board.set(oldest, Some(self.turn));
        }
    }

    /// The same position as a start: with no moves to take back, and nobody having given up.
    pub fn as_start(&self) -> Self {
        let game = self.rewound(self.moves().len());
        if self.kind().needs_history() {
            Self { past: game.history.len(), ..game }
        } else {
            Self { history: Vec::new(), ..game }
        }
    }

    /// Treats the first `past` moves as set-up. Only a game that needs its history has such moves.
    pub fn with_past(self, past: usize) -> Self {
        let fits = self.kind().needs_history() && past <= self.history.len();
        if fits { Self { past, ..self } } else { self }
    }
}
