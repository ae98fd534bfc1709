//! Cuts a list of moves into cells, move numbers and the few words that go with them.

use super::transcript::{cell_at, letter_number};
use crate::game::Cell;

/// What people put between moves. Round brackets are missing on purpose: they hold a variation,
/// which must not be read as part of the game.
const SEPARATORS: &str = " \n,;:._-/|>→•\"'`[]";

const SCORES: [&str; 9] = ["1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "0-0", "1:0", "0:1", "*"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Cell(Cell),
    /// A move number followed by `.`, `:` or `)`.
    Label(usize),
    /// A number by itself, which may be a move number or a cell that has lost its letter.
    Number(usize),
    Black,
    White,
    /// `--`, a turn without a stone.
    Dashes,
    Pass,
    /// A score or a word that says how the game ended.
    Result,
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub follows_blank_line: bool,
    /// The text from this token to the end of the record.
    onwards: &'a str,
}

impl Token<'_> {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, TokenKind::Label(_) | TokenKind::Number(_))
    }

    /// The token and whatever is joined to it, for an error to quote.
    pub fn word(&self) -> &str {
        self.onwards.split([' ', '\n']).next().unwrap_or_default()
    }
}

pub fn tokens(text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let (mut rest, mut line_breaks) = (text, 0);
    while let Some(first) = rest.chars().next() {
        if SEPARATORS.contains(first) && !rest.starts_with("--") {
            line_breaks += usize::from(first == '\n');
            rest = &rest[first.len_utf8()..];
            continue;
        }
        if let Some(after) = after_remark(rest).filter(|_| !tokens.is_empty()) {
            rest = after;
            continue;
        }
        let (kind, after) = first_token(rest, first);
        tokens.push(Token { kind, follows_blank_line: line_breaks > 1, onwards: rest });
        (rest, line_breaks) = (after, 0);
    }
    tokens
}

/// Skips a `{comment}`, or marks such as `?!`. A bare `?` stays, as it may be an unknown move.
fn after_remark(text: &str) -> Option<&str> {
    let (marks, rest) = split_run(text, |character| matches!(character, '!' | '?'));
    if marks.contains('!') {
        return Some(rest);
    }
    let comment = text.strip_prefix('{')?;
    comment[comment.find(['{', '}'])?..].strip_prefix('}')
}

fn first_token(text: &str, first: char) -> (TokenKind, &str) {
    if let Some(rest) = text.strip_prefix("--") {
        return (TokenKind::Dashes, rest);
    }
    if let Some(rest) = SCORES.iter().find_map(|score| text.strip_prefix(score)) {
        return (TokenKind::Result, rest);
    }
    if first.is_ascii_digit() {
        return number(text);
    }
    if !first.is_ascii_alphabetic() {
        return (TokenKind::Unknown, &text[first.len_utf8()..]);
    }
    let (letters, rest) = split_run(text, char::is_ascii_alphabetic);
    let (digits, rest) = split_run(rest, char::is_ascii_digit);
    if digits.is_empty() {
        return (word(letters), rest);
    }
    // In `i1O`, typed with the letter O, that letter spoils this move and doesn't start the next.
    let (stray, after) = split_run(rest, char::is_ascii_alphabetic);
    let starts_cell = after.starts_with(|character: char| character.is_ascii_digit());
    if !stray.is_empty() && !starts_cell && word(stray) == TokenKind::Unknown {
        return (TokenKind::Unknown, after);
    }
    // A commentator's `!` or `?` belongs to the move before it.
    let rest = rest.trim_start_matches(['!', '?']);
    (cell(letters, digits).map_or(TokenKind::Unknown, TokenKind::Cell), rest)
}

fn number(text: &str) -> (TokenKind, &str) {
    let (digits, rest) = split_run(text, char::is_ascii_digit);
    let Ok(number) = digits.parse() else { return (TokenKind::Unknown, rest) };
    match rest.strip_prefix(['.', ':', ')']) {
        Some(rest) => (TokenKind::Label(number), rest),
        None => (TokenKind::Number(number), rest),
    }
}

fn cell(letters: &str, digits: &str) -> Option<Cell> {
    let &[letter] = letters.as_bytes() else { return None };
    cell_at(letter_number(letter)?, digits.parse().ok()?)
}

fn word(letters: &str) -> TokenKind {
    match letters.to_ascii_lowercase().as_str() {
        "black" => TokenKind::Black,
        "white" => TokenKind::White,
        "pass" => TokenKind::Pass,
        "draw" | "resign" | "resigned" | "resigns" | "wins" | "won" => TokenKind::Result,
        _ => TokenKind::Unknown,
    }
}

/// Splits a text after the characters at its start that pass a test.
fn split_run(text: &str, belongs: fn(&char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|character| !belongs(&character)).unwrap_or(text.len()))
}
