//! Gomocup's `.psq`: a header such as `Piskvorky 20x20, 11:11, 0`, a line of
//! `column,row,milliseconds` for each move, and then lines about the players and the result.

use super::error::Cause;
use super::rule::Rule;
use super::transcript::{Move, Transcript, cell_at, rules_for};

const HEADER: &str = "piskvorky";

pub fn has_header(text: &str) -> bool {
    after_header_word(text).is_some()
}

pub fn transcribe(text: &str) -> Result<Transcript, Cause> {
    let mut lines = text.lines().filter(|line| !fields(line).is_empty());
    let header = lines.next().and_then(after_header_word).ok_or(Cause::NotARecord)?;
    let size = header.split([',', ';']).next().unwrap_or_default();

    // Another header begins another game.
    let lines: Vec<&str> = lines.take_while(|line| !has_header(line)).collect();
    // The moves end with the last line that looks like one, so a damaged line among them is an
    // error and doesn't pass for the name of a player.
    let count = lines.iter().rposition(|line| looks_like_a_move(line)).map_or(0, |last| last + 1);
    // The closing lines name the players too, but don't say who had which side.
    let rule = lines[count..].iter().find_map(|line| Rule::named(fields(line).get(1)?));
    let mut transcript = Transcript::new(rules_for(size)?, rule);
    transcript.fault = add_moves(&mut transcript, &lines[..count]).err();
    Ok(transcript)
}

fn after_header_word(text: &str) -> Option<&str> {
    let (word, rest) = text.trim_start_matches([' ', '"']).split_at_checked(HEADER.len())?;
    word.eq_ignore_ascii_case(HEADER).then_some(rest)
}

/// A line's values. A spreadsheet may have quoted them, or changed the commas between them.
fn fields(line: &str) -> Vec<&str> {
    line.split([',', ';', ' ', '"']).filter(|field| !field.is_empty()).collect()
}

/// A closing line is a player's name, or has only one digit, as in `-1` or `2,Renju`.
fn looks_like_a_move(line: &str) -> bool {
    let is_number = |field: &&&str| field.parse::<i64>().is_ok();
    let digits = line.chars().filter(char::is_ascii_digit).count();
    fields(line).iter().filter(is_number).count() >= 2
        || digits >= 2 && !line.contains(char::is_alphabetic)
}

fn add_moves(transcript: &mut Transcript, lines: &[&str]) -> Result<(), Cause> {
    // Times are optional. But if the first line has one, a line without one was cut off.
    let has_times = lines.first().is_some_and(|line| fields(line).len() > 2);
    for line in lines {
        let number = transcript.next_number();
        let parse = |column: &str, row: &str| cell_at(column.parse().ok()?, row.parse().ok()?);
        let cell = match (fields(line).as_slice(), has_times) {
            (["-1", "-1", ..], _) => return Err(Cause::Pass { number }),
            ([column, row, _], _) | ([column, row], false) => parse(column, row),
            _ => None,
        };
        let cell = cell.ok_or_else(|| Cause::not_a_move(number, line))?;
        transcript.moves.push(Move { cell, mark: None });
    }
    Ok(())
}
