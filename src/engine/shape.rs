//! What a mark on one cell would make along one line.
//!
//! The names are gomoku's, but they count the marks still *missing*, so they serve every winning
//! length: a "four" lacks one mark, a "three" two. A shape is *open* if it can be grown into one
//! that is completed on either of two cells, which a single move can't block.

use std::sync::OnceLock;

use crate::game::{ByMark, Mark};

/// What a mark would make along one line, from worst to best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// There is no room for a winning line.
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// Open in two ways.
    WideTwo,
    /// Open in three ways or more.
    FreeTwo,
    Three,
    OpenThree,
    /// Open in two ways or more.
    WideThree,
    Four,
    OpenFour,
    Five,
}

impl Shape {
    pub const ALL: [Self; 13] = [
        Self::Dead,
        Self::One,
        Self::OpenOne,
        Self::Two,
        Self::OpenTwo,
        Self::WideTwo,
        Self::FreeTwo,
        Self::Three,
        Self::OpenThree,
        Self::WideThree,
        Self::Four,
        Self::OpenFour,
        Self::Five,
    ];

    /// The shape made by playing the middle cell of a stretch of `2 * win - 1` cells, a bit each.
    fn of(own: u64, blocked: u64, win: u8) -> Self {
        let own = own | 1 << (win - 1);
        let (mut missing, mut ways, mut previous_gaps) = (u32::MAX, 0, 0);
        let windows = (0..win).map(|start| ((1_u64 << win) - 1) << start);
        for window in windows.filter(|window| window & blocked == 0) {
            let gaps = window & !own;
            if gaps.count_ones() < missing {
                (missing, ways, previous_gaps) = (gaps.count_ones(), 0, gaps);
            } else if gaps.count_ones() == missing {
                // Two windows that share all their gaps but one make an open shape.
                ways += u32::from((gaps ^ previous_gaps).count_ones() == 2);
                previous_gaps = gaps;
            }
        }
        match (missing, ways) {
            (0, _) => Self::Five,
            (1, 0) => Self::Four,
            (1, _) => Self::OpenFour,
            (2, 0) => Self::Three,
            (2, 1) => Self::OpenThree,
            (2, _) => Self::WideThree,
            (3, 0) => Self::Two,
            (3, 1) => Self::OpenTwo,
            (3, 2) => Self::WideTwo,
            (3, _) => Self::FreeTwo,
            (4, 1..) => Self::OpenOne,
            (u32::MAX, _) => Self::Dead,
            _ => Self::One,
        }
    }
}

/// The longest winning length whose shapes fit in a table: 512 KB, and 16 times that for the next.
pub const LONGEST_TABLED: u8 = 5;

/// Reads the shapes for one winning length off a line.
#[derive(Clone, Copy)]
pub struct ShapeReader {
    win: u8,
    table: &'static [ByMark<Shape>],
}

impl ShapeReader {
    pub fn new(win: u8) -> Self {
        static TABLES: [OnceLock<Vec<ByMark<Shape>>>; LONGEST_TABLED as usize + 1] =
            [const { OnceLock::new() }; _];
        let span = 2 * win - 1;
        let build = || {
            let stretch = |key: u64| ByMark::new(key >> span, key & ((1 << span) - 1));
            (0..1 << (2 * span)).map(|key| Self::work_out(stretch(key), win)).collect()
        };
        let table = TABLES.get(usize::from(win)).map(|table| table.get_or_init(build).as_slice());
        Self { win, table: table.unwrap_or_default() }
    }

    /// Each side's shape at bit `at` of a line. Cells off the board are set for both sides.
    #[inline]
    pub fn read(self, line: ByMark<u64>, at: u32) -> ByMark<Shape> {
        let span = 2 * self.win - 1;
        let cut = |bits: u64| bits >> (at + 1 - u32::from(self.win)) & ((1 << span) - 1);
        let (x, o) = (cut(line[Mark::X]), cut(line[Mark::O]));
        if self.table.is_empty() {
            Self::work_out(ByMark::new(x, o), self.win)
        } else {
            self.table[(x << span | o) as usize]
        }
    }

    fn work_out(stretch: ByMark<u64>, win: u8) -> ByMark<Shape> {
        ByMark::from_fn(|mark| Shape::of(stretch[mark], stretch[mark.other()], win))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shapes_have_their_gomoku_meanings() {
        for (stretch, shape) in [
            ("..xx*xx..", Shape::Five),
            (".xxx*....", Shape::OpenFour),
            ("x.xx*.x..", Shape::OpenFour),
            ("oxxx*....", Shape::Four),
            ("..xx*....", Shape::WideThree),
            (".x.x*....", Shape::OpenThree),
            (".oxx*....", Shape::Three),
            ("x.x.*....", Shape::Three),
            ("...x*....", Shape::FreeTwo),
            ("..ox*....", Shape::Two),
            ("....*....", Shape::OpenOne),
            (".oxx*xo..", Shape::Dead),
        ] {
            let bits = |mark| stretch.bytes().fold(0, |bits, c| bits << 1 | u64::from(c == mark));
            let line = ByMark::new(bits(b'x'), bits(b'o'));
            assert_eq!(ShapeReader::new(5).read(line, 4)[Mark::X], shape, "{stretch}");
        }
    }
}
