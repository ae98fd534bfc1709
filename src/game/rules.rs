//! The shape of the board, and what wins on it.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Cell, MAX_SIDE};

/// The shortest side of a board, and the shortest winning line.
pub const MIN_SIDE: u8 = 3;

/// A step in columns and rows.
pub type Direction = (i8, i8);

/// The four ways that a line can run.
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A kind of game other than marks in a row. Each has a file of its own, and a board of one size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Variant {
    Vanishing,
    Ultimate,
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        let side = match variant {
            Variant::Vanishing => 3,
            Variant::Ultimate => 9,
        };
        Self { variant: Some(variant), ..Self::plain(side, side, 3) }
    }
}

/// A board's size and the number of marks in a row that win, all within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    win: u8,
    /// A run that is longer than `win` doesn't count.
    is_exact: bool,
    variant: Option<Variant>,
}

impl Rules {
    /// Noughts and crosses.
    pub const CLASSIC: Self = Self::plain(3, 3, 3);
    /// The smallest square on which four in a row is seldom drawn.
    pub const FOUR_IN_A_ROW: Self = Self::plain(6, 6, 4);
    /// Five in a row on 15×15.
    pub const GOMOKU: Self = Self::plain(15, 15, 5);

    const fn plain(width: u8, height: u8, win: u8) -> Self {
        Self { width, height, win, is_exact: false, variant: None }
    }

    /// Rules with the usual winning length: the shorter side, and at most five.
    pub fn sized(width: u8, height: u8) -> Option<Self> {
        let sides = MIN_SIDE..=MAX_SIDE;
        let rules = Self::plain(width, height, width.min(height).min(5));
        (sides.contains(&width) && sides.contains(&height)).then_some(rules)
    }

    /// The same board with another winning length, if a line that long fits on it.
    pub fn with_win(self, win: u8) -> Option<Self> {
        let fits = (MIN_SIDE..=self.longer_side()).contains(&win) && self.variant.is_none();
        fits.then_some(Self { win, ..self })
    }

    /// A variant is never exact.
    pub fn with_exact(self, is_exact: bool) -> Self {
        Self { is_exact: is_exact && self.variant.is_none(), ..self }
    }

    /// Whether an unbroken run of so many marks, with no more at either end, wins the game.
    pub fn is_winning_run(self, length: u8) -> bool {
        if self.is_exact { length == self.win } else { length >= self.win }
    }

    /// Bytes that are equal only for equal rules. Released live links hold a hash of them, so a
    /// new rule adds a byte only when it is in force.
    pub fn fingerprint(self) -> Vec<u8> {
        // Naming every field makes a new one a compile error here.
        let Self { width, height, win, is_exact, variant } = self;
        let mut bytes = vec![width, height, win];
        bytes.extend(is_exact.then_some(b'='));
        bytes.extend(variant.map(|variant| match variant {
            Variant::Vanishing => b'v',
            Variant::Ultimate => b'u',
        }));
        bytes
    }

    pub fn variant(self) -> Option<Variant> {
        self.variant
    }

    pub fn is_exact(self) -> bool {
        self.is_exact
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
    pub fn step(self, from: Cell, (right, down): Direction, steps: i8) -> Option<Cell> {
        let cell = Cell {
            row: from.row.checked_add_signed(down * steps)?,
            column: from.column.checked_add_signed(right * steps)?,
        };
        self.contains(cell).then_some(cell)
    }
}
