//! A grid of marks, and the winning lines on it.

use super::cell::{Cell, MAX_SIDE};
use super::mark::{ByMark, Mark};
use super::rules::{DIRECTIONS, Direction, Rules};

/// Marks on a grid, in any arrangement. [`Setup`](super::Setup) decides if play can reach it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rules: Rules,
    /// Each side's marks, row by row, with a bit for each column.
    rows: ByMark<[u32; MAX_SIDE as usize]>,
}

/// The marks that win a game, and where a stroke through them starts and ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub cells: Vec<Cell>,
    pub ends: [Cell; 2],
}

impl Board {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, rows: ByMark::default() }
    }

    /// A board from the contents of its cells, in reading order.
    pub fn from_cells(rules: Rules, contents: &[Option<Mark>]) -> Self {
        let mut board = Self::empty(rules);
        for (row, contents) in (0..rules.height()).zip(contents.chunks(rules.width().into())) {
            for (cell, &mark) in rules.row(row).zip(contents).filter(|(_, mark)| mark.is_some()) {
                board.set(cell, mark);
            }
        }
        board
    }

    /// The same marks under other rules, unless those rules are for another size of board.
    pub fn with_rules(self, rules: Rules) -> Option<Self> {
        let fits = (rules.width(), rules.height()) == (self.rules.width(), self.rules.height());
        fits.then_some(Self { rules, ..self })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark on a cell. A cell off the board has none.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.has(cell, mark))
    }

    fn has(&self, cell: Cell, mark: Mark) -> bool {
        self.rules.contains(cell) && self.rows[mark][usize::from(cell.row)] >> cell.column & 1 == 1
    }

    pub fn set(&mut self, cell: Cell, content: Option<Mark>) {
        for mark in Mark::BOTH {
            let row = &mut self.rows[mark][usize::from(cell.row)];
            *row = *row & !(1 << cell.column) | u32::from(content == Some(mark)) << cell.column;
        }
    }

    pub(super) fn row_of(&self, mark: Mark, row: u8) -> u32 {
        self.rows[mark][usize::from(row)]
    }

    pub fn count(&self, mark: Mark) -> usize {
        (0..self.rules.height()).map(|row| self.row_of(mark, row).count_ones() as usize).sum()
    }

    /// The columns and the marks of the taken cells in a row, from the left.
    pub fn taken_in(&self, row: u8) -> impl Iterator<Item = (u8, Mark)> {
        let [x, o] = Mark::BOTH.map(|mark| self.row_of(mark, row));
        let mut rest = x | o;
        std::iter::from_fn(move || {
            let column = u8::try_from(rest.trailing_zeros()).ok().filter(|_| rest != 0)?;
            rest &= rest - 1;
            Some((column, if x >> column & 1 == 1 { Mark::X } else { Mark::O }))
        })
    }

    pub fn cells_of(&self, mark: Mark) -> impl Iterator<Item = Cell> {
        (0..self.rules.height()).flat_map(move |row| {
            let own = self.taken_in(row).filter(move |taken| taken.1 == mark);
            own.map(move |(column, _)| Cell { row, column })
        })
    }

    /// How many of a side's marks follow a cell without a break, in one direction.
    pub(super) fn run_after(&self, cell: Cell, direction: Direction, mark: Mark) -> u8 {
        let (mut length, mut last) = (0, cell);
        while let Some(next) = self.rules.step(last, direction, 1)
            && self.has(next, mark)
        {
            (length, last) = (length + 1, next);
        }
        length
    }

    /// The winning line that a mark on a cell is, or would be, part of in one direction.
    #[inline]
    fn line_through(&self, cell: Cell, direction: Direction, mark: Mark) -> Option<Line> {
        let before = self.run_after(cell, (-direction.0, -direction.1), mark);
        let after = self.run_after(cell, direction, mark);
        self.rules.is_winning_run(before + 1 + after).then(|| {
            let steps = -before.cast_signed()..=after.cast_signed();
            let cells: Vec<_> = steps.filter_map(|n| self.rules.step(cell, direction, n)).collect();
            Line { ends: [cells[0], cells[cells.len() - 1]], cells }
        })
    }

    pub fn wins_at(&self, cell: Cell, mark: Mark) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.line_through(cell, direction, mark).is_some())
    }

    pub fn has_won(&self, mark: Mark) -> bool {
        self.count(mark) >= usize::from(self.rules.win())
            && self.cells_of(mark).any(|cell| self.wins_at(cell, mark))
    }

    /// Every winning line of one side, once each.
    pub fn lines(&self, mark: Mark) -> Vec<Line> {
        let mut lines = Vec::new();
        for cell in self.cells_of(mark) {
            for direction in DIRECTIONS {
                let line = self.line_through(cell, direction, mark);
                lines.extend(line.filter(|line| line.ends[0] == cell));
            }
        }
        lines
    }
}
