//! Ultimate: noughts and crosses whose nine cells are small boards, each won as a game of its own.
//!
//! The cell that you pick decides where your opponent plays. Pick a top-left cell, and they must
//! play in the top-left board.

use super::board::{Board, Line};
use super::cell::Cell;
use super::mark::Mark;
use super::outcome::Outcome;

/// The lines of a 3×3 grid, with a bit for each of its nine *places* in reading order.
pub const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
/// All nine places.
pub const FULL: u16 = 0o777;

pub fn has_line(places: u16) -> bool {
    LINES.iter().any(|line| line & !places == 0)
}

/// One of the small boards, by its place in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SmallBoard(pub u8);

impl SmallBoard {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    pub fn of(cell: Cell) -> Self {
        Self(cell.row / 3 * 3 + cell.column / 3)
    }

    /// The small board that a move on `cell` sends the opponent to.
    pub fn after(cell: Cell) -> Self {
        Self(cell.row % 3 * 3 + cell.column % 3)
    }

    pub fn cell(self, place: u8) -> Cell {
        Cell { row: self.0 / 3 * 3 + place / 3, column: self.0 % 3 * 3 + place % 3 }
    }

    /// Its place in a drawing of the board, which may be flipped to have row 1 at the bottom.
    pub fn drawn_place(self, is_flipped: bool) -> u8 {
        if is_flipped { (2 - self.0 / 3) * 3 + self.0 % 3 } else { self.0 }
    }

    pub fn centre(self) -> Cell {
        self.cell(4)
    }

    /// A side's marks in this small board, with a bit for each place.
    pub fn marks(self, board: &Board, mark: Mark) -> u16 {
        let Cell { row, column } = self.cell(0);
        (0..3).map(|n| ((board.row_of(mark, row + n) >> column & 7) as u16) << (3 * n)).sum()
    }

    /// The result of this small board, if it is won or full.
    pub fn outcome(self, board: &Board) -> Option<Outcome> {
        let winner = Mark::BOTH.into_iter().find(|&mark| has_line(self.marks(board, mark)));
        let is_full = self.marks(board, Mark::X) | self.marks(board, Mark::O) == FULL;
        winner.map(Outcome::Won).or(is_full.then_some(Outcome::Drawn))
    }
}

/// The small boards that pass a test, with a bit for each.
fn places(test: impl Fn(SmallBoard) -> bool) -> u16 {
    SmallBoard::all().filter(|&small| test(small)).map(|small| 1 << small.0).sum()
}

fn won_by(board: &Board, mark: Mark) -> u16 {
    places(|small| has_line(small.marks(board, mark)))
}

/// The small board that the next move must be in, or `None` if any open board will do.
pub fn target(board: &Board, history: &[Cell]) -> Option<SmallBoard> {
    Some(SmallBoard::after(*history.last()?)).filter(|small| small.outcome(board).is_none())
}

/// Why an empty cell can't be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barred {
    /// The move must be in this other small board.
    SentTo(SmallBoard),
    /// The cell's small board is won.
    Closed,
}

pub fn barred(board: &Board, history: &[Cell], cell: Cell) -> Option<Barred> {
    let small = SmallBoard::of(cell);
    match target(board, history) {
        Some(target) => (small != target).then_some(Barred::SentTo(target)),
        None => small.outcome(board).map(|_| Barred::Closed),
    }
}

/// The outcome, if `mover` has just ended the game.
pub fn outcome(board: &Board, mover: Mark) -> Option<Outcome> {
    if has_line(won_by(board, mover)) {
        return Some(Outcome::Won(mover));
    }
    SmallBoard::all().all(|small| small.outcome(board).is_some()).then_some(Outcome::Drawn)
}

/// Whether a side could still win three small boards in a line, if nobody got in its way.
pub fn has_room_to_win(board: &Board, mark: Mark) -> bool {
    let has_room = |small: SmallBoard| has_line(FULL & !small.marks(board, mark.other()));
    has_line(places(has_room) & !won_by(board, mark.other()))
}

/// The lines of small boards that a side has won. Their cells are the marks that won those boards.
pub fn lines(board: &Board, mark: Mark) -> Vec<Line> {
    let filled = |places: u16| LINES.into_iter().filter(move |line| line & !places == 0);
    let cells_of = |small: SmallBoard| {
        let winning = filled(small.marks(board, mark)).fold(0, |all, line| all | line);
        (0..9).filter(move |place| winning >> place & 1 == 1).map(move |place| small.cell(place))
    };
    let line = |line: u16| {
        let boards: Vec<_> = SmallBoard::all().filter(|small| line >> small.0 & 1 == 1).collect();
        let ends = [boards[0].centre(), boards[2].centre()];
        Line { cells: boards.into_iter().flat_map(cells_of).collect(), ends }
    };
    filled(won_by(board, mark)).map(line).collect()
}
