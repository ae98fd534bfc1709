//! The shape of the board, and what wins on it.

use strum::VariantArray;

use super::cell::{Cell, MAX_SIDE};

/// The shortest side of a board, and the shortest winning line.
pub const MIN_SIDE: u8 = 3;

/// A step in columns and rows.
pub type Direction = (i8, i8);

/// The four ways that a line can run.
pub const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A kind of game. Each has a file beside this one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Kind {
    InARow,
    Vanishing,
    Ultimate,
}

impl Kind {
    /// The kind's name in links, JSON and records. Marks in a row is the default, and has no name.
    pub fn variant(self) -> Option<&'static str> {
        match self {
            Self::InARow => None,
            Self::Vanishing => Some("vanishing"),
            Self::Ultimate => Some("ultimate"),
        }
    }

    /// The kind's only rules, or `None` if players choose the size and the winning length.
    pub fn fixed_rules(self) -> Option<Rules> {
        match self {
            Self::InARow => None,
            Self::Vanishing => Some(Rules::VANISHING),
            Self::Ultimate => Some(Rules::ULTIMATE),
        }
    }

    /// Whether the order of the moves matters, so that the board alone isn't the whole position.
    pub fn needs_history(self) -> bool {
        match self {
            Self::InARow => false,
            Self::Vanishing | Self::Ultimate => true,
        }
    }
}

/// A kind of game, a board's size and the number of marks in a row that win, within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    win: u8,
    /// A run that is longer than `win` doesn't count.
    is_exact: bool,
    kind: Kind,
}

impl Rules {
    /// How many finger-sized cells fit across a small phone.
    pub const FINGERS: u8 = 7;

    /// Noughts and crosses.
    pub const CLASSIC: Self = Self::in_a_row(3, 3, 3);
    pub const FOUR_IN_A_ROW: Self = Self::in_a_row(6, 6, 4);
    pub const GOMOKU: Self = Self::in_a_row(15, 15, 5);
    pub const VANISHING: Self = Self { kind: Kind::Vanishing, ..Self::CLASSIC };
    pub const ULTIMATE: Self = Self { kind: Kind::Ultimate, ..Self::in_a_row(9, 9, 3) };

    const fn in_a_row(width: u8, height: u8, win: u8) -> Self {
        Self { width, height, win, is_exact: false, kind: Kind::InARow }
    }

    pub fn variants() -> impl Iterator<Item = (&'static str, Self)> {
        Kind::VARIANTS.iter().filter_map(|kind| kind.variant().zip(kind.fixed_rules()))
    }

    pub fn of_variant(name: &str) -> Option<Self> {
        Self::variants().find(|variant| variant.0 == name).map(|variant| variant.1)
    }

    /// Rules with the usual winning length: the shorter side, and at most five.
    pub fn sized(width: u8, height: u8) -> Option<Self> {
        let sides = MIN_SIDE..=MAX_SIDE;
        let rules = Self::in_a_row(width, height, width.min(height).min(5));
        (sides.contains(&width) && sides.contains(&height)).then_some(rules)
    }

    /// The same board with another winning length, if a line that long fits on it.
    pub fn with_win(self, win: u8) -> Option<Self> {
        let fits = (MIN_SIDE..=self.longer_side()).contains(&win) && !self.is_fixed();
        fits.then_some(Self { win, ..self })
    }

    /// Sets whether only a run of exactly `win` marks wins. A variant's rules stay as they are.
    pub fn with_exact(self, is_exact: bool) -> Self {
        Self { is_exact: is_exact && !self.is_fixed(), ..self }
    }

    /// Whether an unbroken run of so many marks, with no more at either end, wins the game.
    pub fn is_winning_run(self, length: u8) -> bool {
        if self.is_exact { length == self.win } else { length >= self.win }
    }

    /// Bytes that identify these rules. Live links that people already have hold a hash of them, so
    /// a new rule must add no byte unless it is switched on.
    pub fn fingerprint(self) -> Vec<u8> {
        // Naming every field makes a new one a compile error here.
        let Self { width, height, win, is_exact, kind } = self;
        let mut bytes = vec![width, height, win];
        bytes.extend(is_exact.then_some(b'='));
        bytes.extend(match kind {
            Kind::InARow => None,
            Kind::Vanishing => Some(b'v'),
            Kind::Ultimate => Some(b'u'),
        });
        bytes
    }

    pub fn kind(self) -> Kind {
        self.kind
    }

    /// Whether this kind of game offers no choice of size or winning length.
    pub fn is_fixed(self) -> bool {
        self.kind.fixed_rules().is_some()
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

    /// Whether the cells are smaller than a fingertip when the whole board fits on a phone.
    pub fn is_large(self) -> bool {
        self.longer_side() > Self::FINGERS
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
