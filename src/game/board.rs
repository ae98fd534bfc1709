//! A grid of marks, and the winning lines on it.

use super::{ByMark, Cell, DIRECTIONS, MAX_SIDE, Mark, Rules};

/// Marks on a grid, in any arrangement. [`Setup`](super::Setup) decides if play can reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    /// Each side's marks, row by row, with a bit for each column.
    rows: ByMark<[u32; MAX_SIDE as usize]>,
}

/// An unbroken run of one side's marks that is long enough to win, from end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line(Vec<Cell>);

impl Line {
    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    pub fn ends(&self) -> (Cell, Cell) {
        (self.0[0], self.0[self.0.len() - 1])
    }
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

    /// The same marks with another winning length, if a line that long fits.
    pub fn with_win(self, win: u8) -> Option<Self> {
        Some(Self { rules: self.rules.with_win(win)?, ..self })
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark on a cell. A cell off the board has none.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        let has = |&mark: &Mark| self.rows[mark][usize::from(cell.row)] >> cell.column & 1 == 1;
        if self.rules.contains(cell) { Mark::BOTH.into_iter().find(has) } else { None }
    }

    pub(super) fn set(&mut self, cell: Cell, content: Option<Mark>) {
        for mark in Mark::BOTH {
            let row = &mut self.rows[mark][usize::from(cell.row)];
            *row = *row & !(1 << cell.column) | u32::from(content == Some(mark)) << cell.column;
        }
    }

    pub fn count(&self, mark: Mark) -> usize {
        self.rows[mark].iter().map(|row| row.count_ones() as usize).sum()
    }

    /// The columns and the marks of the taken cells in a row, from the left.
    pub fn taken_in(&self, row: u8) -> impl Iterator<Item = (u8, Mark)> {
        let [x, o] = Mark::BOTH.map(|mark| self.rows[mark][usize::from(row)]);
        let mut rest = x | o;
        std::iter::from_fn(move || {
            let column = u8::try_from(rest.trailing_zeros()).ok().filter(|_| rest != 0)?;
            rest &= rest - 1;
            Some((column, if x >> column & 1 == 1 { Mark::X } else { Mark::O }))
        })
    }

    /// The cells that hold `content`, in reading order.
    pub fn cells_with(&self, content: Option<Mark>) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(move |&cell| self.get(cell) == content)
    }

    /// The winning lines that pass through a cell: at most one in each direction.
    fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        let mark = self.get(cell);
        DIRECTIONS.into_iter().filter_map(move |direction| {
            let mark = mark?;
            let at = |steps| self.rules.step(cell, direction, steps);
            let holds_mark = |steps| at(steps).is_some_and(|cell| self.get(cell) == Some(mark));
            let (mut first, mut last) = (0, 0);
            while holds_mark(first - 1) {
                first -= 1;
            }
            while holds_mark(last + 1) {
                last += 1;
            }
            let wins = last.abs_diff(first) + 1 >= self.rules.win();
            wins.then(|| Line((first..=last).filter_map(at).collect()))
        })
    }

    /// Every winning line of one side, once each.
    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = Line> {
        self.cells_with(Some(mark))
            .flat_map(|cell| self.lines_through(cell).filter(move |line| line.ends().0 == cell))
    }

    /// Whether a side has any of the [`lines`](Self::lines). Every request asks, so it follows all
    /// the lines that start in a row at once, a bit each, and sees if any survives to its end.
    pub fn has_won(&self, mark: Mark) -> bool {
        let (rows, win) = (&self.rows[mark][..self.rules.height().into()], self.rules.win().into());
        let across = |row: &u32| (0..win).fold(*row, |all, step| all & row >> step) != 0;
        let downward = |rows: &[u32]| {
            let mut survivors = [rows[0]; 3];
            for row in &rows[1..] {
                let [down, right, left] = survivors;
                survivors = [down & row, right << 1 & row, left >> 1 & row];
            }
            survivors != [0; 3]
        };
        rows.iter().any(across) || rows.windows(win).any(downward)
    }
}
