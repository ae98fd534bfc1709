//! What can be wrong with a record.

use super::rule::ForeignRule;
use crate::game::{Cell, IllegalMove, Rules};
use crate::link::FieldError;

const EXCERPT_CHARS: usize = 20;

/// What is wrong with a record. A `number` counts the moves of both sides, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    Empty,
    TooLong,
    /// Nothing in the text looks like a move.
    NotARecord,
    /// The record gives this size, and no board has it.
    Size(String),
    /// Stones that are set up without moves make a position that play can't reach.
    SetUpStones,
    /// This text stands where a move should.
    NotAMove {
        number: usize,
        text: String,
    },
    Pass {
        number: usize,
    },
    Illegal {
        number: usize,
        cell: Cell,
        why: IllegalMove,
    },
    /// The record gives no size, and this move doesn't fit the board that was assumed.
    OffAssumedBoard {
        number: usize,
        cell: Cell,
        assumed: Rules,
    },
    /// A `)` ends an SGF game before this move, which still follows.
    ClosedEarly {
        number: usize,
    },
    /// The record gives this move the wrong colour or the wrong number, as when one is missing.
    OutOfTurn {
        number: usize,
    },
    /// This move would win here, but doesn't under the record's own rule.
    OtherRule {
        number: usize,
        rule: ForeignRule,
    },
    /// The text is garbled so that the end of a value is unclear, and a move could be missed.
    Encoding,
    /// One of this site's own links has this error.
    Link(FieldError),
    CutLink,
}

impl Cause {
    pub(super) fn not_a_move(number: usize, text: &str) -> Self {
        Self::NotAMove { number, text: excerpt(text) }
    }
}

/// The start of a text's first line, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let line = text.trim().lines().next().unwrap_or_default().trim_end();
    let mut excerpt: String = line.chars().take(EXCERPT_CHARS).collect();
    if excerpt.len() < line.len() {
        excerpt.push('…');
    }
    excerpt
}
