//! What can be wrong with a query, in words for the person who sent it.

use std::fmt;

use super::{Avatar, Name, Word};
use crate::game::{Cell, IllegalMove, MAX_SIDE, MIN_SIDE, Mark, Unreachable};

/// A value that can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("Can’t use {key}{}{}: {cause}.", if value.is_empty() { "" } else { "=" }, Printable(value))]
pub struct Fault {
    pub key: &'static str,
    pub value: String,
    pub cause: Cause,
}

/// Why a value can't be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it is given twice, and the other value is {}", Printable(.0))]
    Repeated(String),
    #[error("it disagrees with {0}")]
    Contradicts(&'static str),
    #[error("it must be {0}")]
    NotOneOf(String),
    #[error("it must be a whole number from {0} to {1}")]
    NotInRange(u32, u32),
    #[error("{}", not_a_win(*.0))]
    NotAWin(u8),
    #[error("it must be a whole number from 0 to {0}, which is how many moves the link has")]
    NotAMoveCount(u32),
    #[error("it has a zero (0) where the letter o may be meant")]
    ZeroForO,
    #[error("a size is a figure such as 15, or two such as 7x6, from {MIN_SIDE} to {MAX_SIDE}")]
    NotASize,
    #[error("“{}” is not a cell, which is a column letter and a row number such as b2", Printable(.0))]
    NotACell(String),
    #[error("“{}” is not x, o, e for an empty cell, or - between rows", Printable(&.0.to_string()))]
    NotAMark(char),
    #[error("row {row} has {found} cells, but the first row has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error("{0} cells don’t make a square, so the rows need a - between them")]
    NotSquare(usize),
    #[error("each side of a board must be from {MIN_SIDE} to {MAX_SIDE} cells long")]
    BoardSize,
    #[error("a name can have at most {} characters, and this has {}", Name::MAX_CHARS, .0)]
    NameTooLong(usize),
    #[error("a name can’t hold a control character, such as a tab or a line break")]
    NameHasControl,
    #[error("it is not valid UTF-8 text")]
    NotUtf8,
    #[error("there is no such avatar; there are {}", Avatar::choices())]
    NoSuchAvatar,
    #[error("{}", illegal(*.0, *.1))]
    Illegal(Cell, IllegalMove),
    #[error("{}", unreachable(*.0))]
    Unreachable(Unreachable),
    #[error("in a classic link it names who just moved, and on this board that was {0}")]
    ClassicTurn(Mark),
    #[error("it is missing or incomplete, so the link may have been cut short")]
    CutShort,
    #[error("this is not a position that this seat has been in, so the link has been changed")]
    NotStamped,
}

fn not_a_win(longest: u8) -> String {
    if longest == MIN_SIDE {
        format!("on a board this small, it can only be {MIN_SIDE}")
    } else {
        format!("it must be a whole number from {MIN_SIDE} to {longest}, to fit on the board")
    }
}

fn illegal(cell: Cell, why: IllegalMove) -> String {
    match why {
        IllegalMove::OffBoard => format!("{cell} is off the board"),
        IllegalMove::Taken => format!("{cell} is already taken"),
        IllegalMove::GameOver => format!("the game was over before {cell} was played"),
    }
}

fn unreachable(why: Unreachable) -> String {
    match why {
        Unreachable::Counts(counts) => format!(
            "X has {} marks and O has {}, but taking turns keeps the counts within one",
            counts[Mark::X],
            counts[Mark::O]
        ),
        Unreachable::BothWon => "both X and O have a winning line".to_owned(),
        Unreachable::PlayedOn(winner) => {
            format!("{winner} has won, yet {} has moved since", winner.other())
        }
        Unreachable::WonTwice(winner) => {
            format!("{winner} has winning lines that no single last move could have made")
        }
        Unreachable::TurnOf(mark) => {
            format!("on this board {} moved last, so the turn belongs to {mark}", mark.other())
        }
        Unreachable::NotPlayed(cell, mark) => {
            format!("these are not the board’s last moves, as {mark} can’t have played {cell}")
        }
        Unreachable::AfterTheEnd(cell) => illegal(cell, IllegalMove::GameOver),
    }
}

/// Someone's text, with whatever could steer a terminal or turn a sentence round spelled out.
struct Printable<'a>(&'a str);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|c| {
            if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
                write!(f, "{}", c.escape_default())
            } else {
                write!(f, "{c}")
            }
        })
    }
}
