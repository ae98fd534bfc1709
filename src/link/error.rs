//! What can be wrong with a query. The words for it are in `text`.

use super::key::Key;
use crate::game::{Cell, IllegalMove, Mark, Rules, Unreachable};
use crate::play::NameError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldError {
    pub key: Key,
    pub value: String,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The key appears twice, and this is its other value.
    Repeated(String),
    /// The value disagrees with this other key.
    Contradicts(Key),
    NotOneOf(Vec<&'static str>),
    NotInRange {
        least: u32,
        most: u32,
    },
    NotAWin {
        longest: u8,
    },
    NotAMoveCount {
        moves: usize,
    },
    /// The link is of a variant, whose rules are these and no others.
    FixedBy(Rules),
    ZeroForO,
    NotASize,
    NotADay,
    FutureDay,
    /// The editor was asked for a variant.
    NotEditable,
    NotACell(String),
    NotAMark(char),
    Ragged {
        row: usize,
        found: usize,
        expected: usize,
    },
    NotSquare {
        cells: usize,
    },
    BoardSize,
    Name(NameError),
    NotUtf8,
    Illegal(Cell, IllegalMove),
    Unreachable(Unreachable),
    /// A classic link's `turn` is wrong: this is the side that just moved.
    ClassicTurn(Mark),
    CutShort,
    /// A form asks to keep the game under way, and for changes that would end it.
    NeedsNewBoard,
    /// The live seat has no valid stamp for this position.
    NotStamped,
}
