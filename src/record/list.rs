//! A list of moves: `h8i9`, `H8, I9`, or `1. h8 i9 2. j10 white 3. -- g7 1-0`.
//!
//! The last is PlayOK's way to write the swap2 opening, where a player may choose a colour after
//! the third stone or the fifth. Its columns belong to players and not to colours, so a choice
//! takes up a turn, and `--` fills a turn in which a player has nothing to do.

use super::error::Cause;
use super::token::{Token, TokenKind, tokens};
use super::transcript::{Move, Transcript};
use crate::game::{Board, Kind, Mark, Rules};

pub fn transcribe(rules: Rules, text: &str) -> Result<Transcript, Cause> {
    let tokens = tokens(text);
    if !tokens.iter().any(|token| matches!(token.kind, TokenKind::Cell(_))) {
        return Err(Cause::NotARecord);
    }
    let mut transcript = Transcript::new(rules, None);
    transcript.counts_from_bottom = rules.kind() == Kind::InARow;
    transcript.is_size_assumed = true;
    transcript.joined = seam(&tokens);
    transcript.fault = add_moves(&mut transcript, without_result(&tokens)).err();
    Ok(transcript)
}

/// How many moves come before a blank line that looks like the end of one game and the start of
/// another. In a double-spaced list, each line has only a move or two, or starts with its number.
fn seam(tokens: &[Token]) -> Option<usize> {
    let is_cell = |token: &&Token| matches!(token.kind, TokenKind::Cell(_));
    let blocks: Vec<_> = tokens.chunk_by(|_, next| !next.follows_blank_line).collect();
    let moves = |block: &[Token]| block.iter().filter(is_cell).count();
    let [first, second, ..] = blocks[..] else { return None };
    let is_double_spaced = moves(first).max(moves(second)) <= 2 || tokens[0].is_number();
    Some(moves(first)).filter(|&moves| moves > 0 && !is_double_spaced)
}

/// Drops an ending such as `1-0` or `white resigns`. The board alone says who has won.
fn without_result<'a>(mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    while let [before @ .., Token { kind: TokenKind::Result, .. }] = tokens {
        tokens = before;
        if let [before @ .., Token { kind: TokenKind::Black | TokenKind::White, .. }] = tokens {
            tokens = before;
        }
    }
    tokens
}

fn add_moves(transcript: &mut Transcript, tokens: &[Token]) -> Result<(), Cause> {
    // A bare number is a move number only if the list starts with one. Otherwise it is a typo.
    let is_numbered = tokens.first().is_some_and(Token::is_number);
    let mut turns = 0;
    for (index, token) in tokens.iter().enumerate() {
        let number = transcript.next_number();
        let may_swap = matches!(transcript.moves.len(), 3 | 5);
        match token.kind {
            TokenKind::Label(label) if is_due(label, turns) => continue,
            TokenKind::Number(label) if is_numbered && is_due(label, turns) => continue,
            TokenKind::Label(_) => return Err(Cause::OutOfTurn { number }),
            TokenKind::Cell(cell) => transcript.moves.push(Move { cell, mark: None }),
            TokenKind::Black | TokenKind::White if may_swap => {
                // Only PlayOK writes a choice of colour, so apply its exact rule even without tags.
                transcript.start = Board::empty(transcript.start.rules().with_exact(true));
                let chosen = if token.kind == TokenKind::Black { Mark::X } else { Mark::O };
                transcript.first_players_side = Some(chosen.after(turns));
            }
            TokenKind::Dashes if may_swap && is_filler(tokens, index) => {}
            TokenKind::Dashes | TokenKind::Pass => return Err(Cause::Pass { number }),
            _ => return Err(Cause::not_a_move(number, token.word())),
        }
        turns += 1;
    }
    Ok(())
}

/// Whether a move number is right after `turns` turns. Lists number either turns or pairs of turns.
/// The check catches a lost line, which would otherwise silently give another game.
fn is_due(label: usize, turns: usize) -> bool {
    label == turns + 1 || label == turns / 2 + 1
}

/// Whether a `--` is swap2's filler rather than a pass: after `white`, before a colour, or last.
fn is_filler(tokens: &[Token], index: usize) -> bool {
    let is_turn = |token: &&Token| !token.is_number();
    let before = tokens[..index].iter().rfind(is_turn).map(|token| token.kind);
    let after = tokens[index + 1..].iter().find(is_turn).map(|token| token.kind);
    before == Some(TokenKind::White)
        || matches!(after, Some(TokenKind::Black | TokenKind::White) | None)
}
