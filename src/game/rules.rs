//! The shape of the board, and what wins on it.

/// The shortest side of a board, and the shortest winning line.
pub const MIN_SIDE: u8 = 3;
/// The longest side of a board.
pub const MAX_SIDE: u8 = 20;
/// The number of cells on the largest board.
pub const MAX_CELLS: usize = MAX_SIDE as usize * MAX_SIDE as usize;

/// The four ways that a line can run, as a step in columns and rows.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A place on a board, counted from zero at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    /// A number below [`MAX_CELLS`] that is the same on boards of every size.
    pub fn index(self) -> usize {
        usize::from(self.row) * usize::from(MAX_SIDE) + usize::from(self.column)
    }

    /// How many king's moves lie between two cells.
    pub fn distance(self, other: Self) -> u8 {
        self.row.abs_diff(other.row).max(self.column.abs_diff(other.column))
    }
}

/// A board's size and the number of marks in a row that win, all within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    width: u8,
    height: u8,
    win: u8,
}

impl Rules {
    /// Noughts and crosses.
    pub const CLASSIC: Self = Self { width: 3, height: 3, win: 3 };

    /// Rules with the usual winning length: the shorter side, and at most five.
    pub fn sized(width: u8, height: u8) -> Option<Self> {
        let sides = MIN_SIDE..=MAX_SIDE;
        let win = width.min(height).min(5);
        (sides.contains(&width) && sides.contains(&height)).then_some(Self { width, height, win })
    }

    /// The same board with another winning length, if a line that long fits on it.
    pub fn with_win(self, win: u8) -> Option<Self> {
        (MIN_SIDE..=self.longer_side()).contains(&win).then_some(Self { win, ..self })
    }

    pub fn width(self) -> u8 {
        self.width
    }

    pub fn height(self) -> u8 {
        self.height
    }

    pub fn win(self) -> u8 {
        self.win
    }

    pub fn longer_side(self) -> u8 {
        self.width.max(self.height)
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn centre(self) -> Cell {
        Cell { row: self.height / 2, column: self.width / 2 }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// The cells of one row, from the left.
    pub fn row(self, row: u8) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |column| Cell { row, column })
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    /// The cell some `steps` away in a direction, unless that is off the board.
    pub fn step(self, from: Cell, (right, down): (i8, i8), steps: i8) -> Option<Cell> {
        let cell = Cell {
            row: from.row.checked_add_signed(down * steps)?,
            column: from.column.checked_add_signed(right * steps)?,
        };
        self.contains(cell).then_some(cell)
    }
}
