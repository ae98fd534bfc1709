//! Which of the built-in puzzles someone has solved.

use super::set::Puzzle;

/// Links write the set in base 32, so a digit stands for five puzzles.
const PUZZLES_IN_A_DIGIT: usize = 5;
/// This leaves room for 490 puzzles.
const DIGITS: usize = 98;

/// A set of puzzles, with a bit for each. Puzzle 1 is the lowest bit of the first digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress([u8; DIGITS]);

impl Progress {
    pub const NONE: Self = Self([0; DIGITS]);

    /// The set with these digits, each below 32, unless there are too many of them.
    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let mut progress = Self::NONE;
        progress.0.get_mut(..digits.len())?.copy_from_slice(digits);
        Some(progress)
    }

    /// The digits, up to the last that isn't zero.
    pub fn digits(&self) -> &[u8] {
        &self.0[..self.0.iter().rposition(|&digit| digit != 0).map_or(0, |last| last + 1)]
    }

    pub fn has(&self, puzzle: &Puzzle) -> bool {
        let (digit, bit) = place(puzzle);
        self.0[digit] & bit != 0
    }

    pub fn with(mut self, puzzle: &Puzzle) -> Self {
        let (digit, bit) = place(puzzle);
        self.0[digit] |= bit;
        self
    }

    pub fn count(&self, puzzles: &[Puzzle]) -> usize {
        puzzles.iter().filter(|puzzle| self.has(puzzle)).count()
    }

    pub fn first_unsolved<'a>(&self, puzzles: &'a [Puzzle]) -> Option<&'a Puzzle> {
        puzzles.iter().find(|puzzle| !self.has(puzzle))
    }

    /// The puzzle to carry on with: the first unsolved one, from the first grade that was begun.
    pub fn carry_on(&self) -> Option<&'static Puzzle> {
        let from_begun = Puzzle::grades().skip_while(|grade| self.count(grade) == 0);
        from_begun.chain(Puzzle::grades()).find_map(|grade| self.first_unsolved(grade))
    }
}

/// The index of a puzzle's digit, and its bit in that digit.
fn place(puzzle: &Puzzle) -> (usize, u8) {
    let index = usize::from(puzzle.number - 1);
    (index / PUZZLES_IN_A_DIGIT, 1 << (index % PUZZLES_IN_A_DIGIT))
}
