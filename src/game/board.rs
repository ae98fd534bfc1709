//! A grid of marks, and the winning lines on it.

use super::{Cell, DIRECTIONS, MAX_CELLS, Mark, Rules};

/// Marks on a grid, in any arrangement. [`Setup`](super::Setup) decides if play can reach it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    marks: [Option<Mark>; MAX_CELLS],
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
        Self { rules, marks: [None; MAX_CELLS] }
    }

    pub fn from_fn(rules: Rules, mut mark: impl FnMut(Cell) -> Option<Mark>) -> Self {
        let mut board = Self::empty(rules);
        rules.cells().for_each(|cell| board.set(cell, mark(cell)));
        board
    }

    /// The same marks with another winning length, on a board of the same size.
    pub fn with_rules(&self, rules: Rules) -> Self {
        Self::from_fn(rules, |cell| self.get(cell))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark on a cell. A cell off the board has none.
    pub fn get(&self, cell: Cell) -> Option<Mark> {
        if self.rules.contains(cell) { self.marks[cell.index()] } else { None }
    }

    pub(super) fn set(&mut self, cell: Cell, mark: Option<Mark>) {
        self.marks[cell.index()] = mark;
    }

    /// The cells that hold `content`, in reading order.
    pub fn cells_with(&self, content: Option<Mark>) -> impl Iterator<Item = Cell> {
        self.rules.cells().filter(move |&cell| self.get(cell) == content)
    }

    /// The winning lines that pass through a cell: at most one in each direction.
    pub fn lines_through(&self, cell: Cell) -> impl Iterator<Item = Line> {
        DIRECTIONS.into_iter().filter_map(move |direction| {
            let mark = self.get(cell)?;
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

    pub fn has_won(&self, mark: Mark) -> bool {
        self.lines(mark).next().is_some()
    }
}
