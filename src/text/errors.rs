//! The sentences that say what is wrong with a link, a form or a record.

use fluent_static::Message;

use super::catalogue::Words;
use super::game::illegal_move;
use super::kind::size;
use crate::game::{IllegalMove, MAX_SIDE, MIN_SIDE, Mark, Unreachable};
use crate::link::{Cause, FieldError};
use crate::play::{Name, NameError};
use crate::record;

/// The key, its value, and why that can't be used.
pub fn field_error(t: Words, FieldError { key, value, cause }: &FieldError) -> Message {
    let field = if value.is_empty() { key.to_string() } else { format!("{key}={value}") };
    t.bad_link(printable(&field), &*field_cause(t, cause))
}

pub fn field_cause(t: Words, cause: &Cause) -> Message {
    match *cause {
        Cause::Repeated(ref other) => t.repeated(printable(other)),
        Cause::Contradicts(key) => t.contradicts(key.to_string()),
        Cause::NotOneOf(ref words) => {
            let (last, others) = words.split_last().unwrap_or((&"", &[]));
            t.not_one_of(others.join(", "), *last)
        }
        Cause::NotInRange { least, most } => t.not_in_range(least, most),
        Cause::NotAWin { longest: MIN_SIDE } => t.only_one_win(MIN_SIDE),
        Cause::NotAWin { longest } => t.not_a_win(MIN_SIDE, longest),
        Cause::NotAMoveCount { moves } => t.not_a_move_count(moves),
        Cause::FixedBy(rules) => t.fixed_by_variant(size(rules)),
        Cause::ZeroForO => t.zero_for_o(),
        Cause::NotASize => t.not_a_size(MIN_SIDE, MAX_SIDE),
        Cause::NotADay => t.not_a_day(),
        Cause::FutureDay => t.future_day(),
        Cause::NotEditable => t.not_editable(),
        Cause::NotACell(ref text) => t.not_a_cell(printable(text)),
        Cause::NotAMark(c) => t.not_a_mark(printable(&c.to_string())),
        Cause::Ragged { row, found, expected } => t.ragged(row, found, expected),
        Cause::NotSquare { cells } => t.not_square(cells),
        Cause::BoardSize => t.board_size(MIN_SIDE, MAX_SIDE),
        Cause::Name(NameError::TooLong { length }) => t.name_too_long(Name::MAX_CHARS, length),
        Cause::Name(NameError::HasControl) => t.name_has_control(),
        Cause::NotUtf8 => t.not_unicode(),
        Cause::Illegal(cell, why) => illegal_move(t, cell, why, false),
        Cause::Unreachable(why) => unreachable(t, why),
        Cause::ClassicTurn(mark) => t.classic_turn(mark.letter()),
        Cause::NeedsNewBoard => t.needs_new_board(),
        Cause::CutShort => t.cut_short(),
        Cause::NotStamped => t.not_stamped(),
    }
}

pub fn unreachable(t: Words, why: Unreachable) -> Message {
    match why {
        Unreachable::Counts(counts) => t.counts(counts[Mark::X], counts[Mark::O]),
        Unreachable::NotFromMoves => t.not_from_moves(),
        Unreachable::BothWon => t.both_won(),
        Unreachable::PlayedOn(winner) => t.played_on(winner.letter(), winner.other().letter()),
        Unreachable::WonTwice(winner) => t.won_twice(winner.letter()),
        Unreachable::TurnOf(mark) => t.turn_of(mark.other().letter(), mark.letter()),
        Unreachable::NotPlayed(cell, mark) => t.not_played(mark.letter(), cell.to_string()),
        Unreachable::AfterTheEnd(cell) => t.after_the_end(cell.to_string()),
    }
}

pub fn record_error(t: Words, cause: &record::Cause) -> Message {
    use record::{Cause, ForeignRule};

    match *cause {
        Cause::Empty => t.record_empty(),
        Cause::TooLong => t.record_too_long(record::MAX_BYTES / 1024),
        Cause::NotARecord => t.record_unknown(),
        Cause::Size(ref text) => t.record_size(printable(text), MIN_SIDE, MAX_SIDE),
        Cause::SetUpStones => t.record_set_up(),
        Cause::NotAMove { number, ref text } => t.record_not_a_move(number, printable(text)),
        Cause::Pass { number } => t.record_pass(number),
        Cause::OffAssumedBoard { number, cell, assumed } => {
            t.record_off_assumed_board(number, cell.to_string(), size(assumed))
        }
        Cause::ClosedEarly { number } => t.record_closed_early(number),
        Cause::OutOfTurn { number } => t.record_out_of_turn(number),
        Cause::OtherRule { number, rule: ForeignRule::Renju } => t.record_renju(number),
        Cause::OtherRule { number, rule: ForeignRule::Caro } => t.record_caro(number),
        Cause::Encoding => t.record_encoding(),
        Cause::Link(ref error) => field_error(t, error),
        Cause::CutLink => t.cut(),
        Cause::Illegal { number, cell, why } => match why {
            IllegalMove::Taken | IllegalMove::Leaving => t.record_taken(number, cell.to_string()),
            IllegalMove::OffBoard => t.record_off_board(number, cell.to_string()),
            IllegalMove::GameOver => t.record_after_end(number, cell.to_string()),
            IllegalMove::Barred(_) => t.record_not_allowed(number, cell.to_string()),
        },
    }
}

/// Escapes the characters in a visitor's text that could control a terminal or reorder a sentence.
fn printable(text: &str) -> String {
    let mut printable = String::with_capacity(text.len());
    for c in text.chars() {
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            printable.extend(c.escape_default());
        } else {
            printable.push(c);
        }
    }
    printable
}
