//! An SGF file's first main line. Black is X.
//!
//! The game type (`GM`) is ignored, because many gomoku programs write the one for Go.

mod syntax;
mod write;

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
pub use write::write;

use super::error::Cause;
use super::rule::Rule;
use super::transcript::{Move, Transcript, cell_at, letter_number, name, rules_for};
use crate::game::{Board, ByMark, Cell, Mark, Rules};
use syntax::{Property, main_line, unescaped};
use write::{APPLICATION, FLIPPED};

/// Decodes a file by its byte-order mark, or else by its `CA` property. Valid UTF-8 ignores `CA`,
/// because a browser sends pasted text as UTF-8 whatever the file says.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let label = || {
        let start = bytes.windows(3).position(|name| name == b"CA[")? + 3;
        Encoding::for_label(bytes[start..].split(|&byte| byte == b']').next()?)
    };
    str::from_utf8(bytes).err().and_then(|_| label()).unwrap_or(UTF_8).decode(bytes).0
}

/// The text from the first `(;` that a property follows. The format allows any text before that.
pub fn find_tree(mut text: &str) -> Option<&str> {
    loop {
        let tree = &text[text.find('(')?..];
        let is_node = tree[1..].trim_start().starts_with(';');
        text = &tree[1..];
        if is_node {
            text = text.trim_start_matches(|c: char| c == '(' || c == ';' || c.is_whitespace());
            let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
            if after_name.trim_start().starts_with('[') {
                return Some(tree);
            }
        }
    }
}

/// Reads a tidied `tree`. Names come from the `pasted` text, as tidying would change their letters.
pub fn transcribe(tree: &str, pasted: &str) -> Result<Transcript, Cause> {
    // In Shift JIS and similar encodings, a character's second byte can look like a backslash.
    let is_escape_in_doubt = |(at, _)| !tree[..at].ends_with(|c: char| c.is_ascii());
    if tree.contains(char::REPLACEMENT_CHARACTER)
        && tree.match_indices(r"\]").any(is_escape_in_doubt)
    {
        return Err(Cause::Encoding);
    }
    let line = main_line(tree);
    let size = line.value("SZ").map_or(Ok(Rules::GOMOKU), rules_for)?;
    let first_move = line.properties.iter().position(|property| side(&property.name).is_some());
    let (set_up, play) = line.properties.split_at(first_move.unwrap_or(line.properties.len()));

    let mut transcript = Transcript::new(size, line.value("RU").and_then(Rule::named));
    transcript.start = set_up_board(transcript.start.rules(), set_up).ok_or(Cause::SetUpStones)?;
    transcript.is_size_assumed = line.value("SZ").is_none();
    transcript.opener = opener(set_up, play);
    let is_ours = line.value("AP").is_some_and(|name| name.eq_ignore_ascii_case(APPLICATION));
    transcript.resigned = line.value("RE").filter(|_| is_ours).and_then(resigned);
    let untidied = main_line(find_tree(pasted).unwrap_or(tree));
    let player = |property| name(&unescaped(untidied.value(property)?));
    transcript.names = ByMark::new(player("PB"), player("PW"));
    let fault = add_moves(&mut transcript, play).err();
    let unreadable = line.unreadable.map(|text| Cause::not_a_move(transcript.next_number(), text));
    let early =
        line.is_closed_early.then(|| Cause::ClosedEarly { number: transcript.next_number() });
    if line.value(FLIPPED).is_some() {
        transcript.flip();
    }
    Ok(Transcript { fault: fault.or(unreadable).or(early), ..transcript })
}

fn side(letter: &str) -> Option<Mark> {
    match letter {
        "B" | "b" => Some(Mark::X),
        "W" | "w" => Some(Mark::O),
        _ => None,
    }
}

/// The loser, in a result such as `B+R`.
fn resigned(result: &str) -> Option<Mark> {
    side(result.strip_suffix(['R', 'r'])?.strip_suffix('+')?).map(Mark::other)
}

/// Who makes the first move or, in a position with no moves, who is named to play (`PL`).
fn opener(set_up: &[Property], play: &[Property]) -> Option<Mark> {
    match play.first() {
        Some(first_move) => side(&first_move.name),
        None => side(set_up.iter().rfind(|property| property.name == "PL")?.values[0]),
    }
}

/// The board with the stones that are added before play, if they are all on it.
fn set_up_board(rules: Rules, properties: &[Property]) -> Option<Board> {
    let mut contents = vec![None; rules.area()];
    for property in properties {
        let content = match property.name.as_str() {
            "AB" => Some(Mark::X),
            "AW" => Some(Mark::O),
            "AE" => None,
            _ => continue,
        };
        for value in property.values.iter().filter(|value| !value.is_empty()) {
            // Two points with a colon between them are the corners of a rectangle.
            let (first, last) = value.split_once(':').unwrap_or((value, value));
            let (first, last) = (point(first)?, point(last)?);
            if !rules.contains(last) || first.row > last.row || first.column > last.column {
                return None;
            }
            for row in first.row..=last.row {
                let start = usize::from(row) * usize::from(rules.width());
                contents[start + usize::from(first.column)..=start + usize::from(last.column)]
                    .fill(content);
            }
        }
    }
    Some(Board::from_cells(rules, &contents))
}

fn add_moves(transcript: &mut Transcript, properties: &[Property]) -> Result<(), Cause> {
    let last_move = properties.iter().rposition(|property| side(&property.name).is_some());
    for (index, property) in properties.iter().enumerate() {
        let number = transcript.next_number();
        let not_a_move = || Cause::not_a_move(number, property.text);
        // A game has no way to gain or lose stones between its moves.
        if matches!(property.name.as_str(), "AB" | "AW" | "AE") {
            return Err(not_a_move());
        }
        let Some(mark) = side(&property.name) else { continue };
        let [value] = property.values[..] else { return Err(not_a_move()) };
        if value.eq_ignore_ascii_case("resign") && Some(index) == last_move {
            break;
        } else if is_pass(value, transcript.start.rules()) {
            return Err(Cause::Pass { number });
        }
        let cell = point(value).ok_or_else(not_a_move)?;
        transcript.moves.push(Move { cell, mark: Some(mark) });
    }
    Ok(())
}

/// Old files write a pass as `tt`, which is a real cell only on a board larger than 19×19.
fn is_pass(value: &str, rules: Rules) -> bool {
    value.is_empty() || value.eq_ignore_ascii_case("tt") && rules.longer_side() <= 19
}

/// The cell for two letters: its column, and then its row from the top.
fn point(value: &str) -> Option<Cell> {
    let &[column, row] = value.as_bytes() else { return None };
    cell_at(letter_number(column)?, letter_number(row)?)
}
