//! A list of moves: `h8i9`, `H8, I9`, or `1. h8 i9 2. j10 white 3. -- g7 1-0`.
//!
//! The last is PlayOK's way to write the swap2 opening, where a player may choose a colour after
//! the third stone or the fifth. Its columns belong to players and not to colours, so a choice
//! takes up a turn, and `--` fills a turn in which a player has nothing to do.

use super::Cause;
use super::token::{Kind, Token, tokens};
use super::transcript::{Move, Transcript};
use crate::game::{Board, Mark, Rules};

pub fn transcribe(rules: Rules, text: &str) -> Result<Transcript, Cause> {
    let tokens = tokens(text);
    if !tokens.iter().any(|token| matches!(token.kind, Kind::Cell(_))) {
        return Err(Cause::NotARecord);
    }
    let mut transcript =
        Transcript { counts_from_bottom: rules.variant().is_none(), ..Transcript::new(rules) };
    transcript.fault = add_moves(&mut transcript, without_result(&tokens)).err();
    Ok(transcript)
}

/// Drops an ending such as `1-0` or `white resigns`. The board alone says who has won.
fn without_result<'a>(mut tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    while let [before @ .., Token { kind: Kind::Result, .. }] = tokens {
        tokens = before;
        if let [before @ .., Token { kind: Kind::Black | Kind::White, .. }] = tokens {
            tokens = before;
        }
    }
    tokens
}

fn add_moves(transcript: &mut Transcript, tokens: &[Token]) -> Result<(), Cause> {
    // Unless the list starts with a number, a bare one is more likely part of a mistyped cell.
    let is_numbered = tokens.first().is_some_and(Token::is_number);
    let mut turns = 0;
    for (index, token) in tokens.iter().enumerate() {
        let number = transcript.next_number();
        let may_swap = matches!(transcript.moves.len(), 3 | 5);
        match token.kind {
            Kind::Label(label) if is_due(label, turns) => continue,
            Kind::Number(label) if is_numbered && is_due(label, turns) => continue,
            Kind::Label(_) => return Err(Cause::OutOfTurn { number }),
            Kind::Cell(cell) => transcript.moves.push(Move { cell, mark: None }),
            Kind::Black | Kind::White if may_swap => {
                // Only PlayOK writes this, so its rule holds even if its tags weren't copied.
                transcript.start = Board::empty(transcript.start.rules().with_exact(true));
                let chosen = if token.kind == Kind::Black { Mark::X } else { Mark::O };
                transcript.first_players_side = Some(chosen.after(turns));
            }
            Kind::Dashes if may_swap && is_filler(tokens, index) => {}
            Kind::Dashes | Kind::Pass => return Err(Cause::Pass { number }),
            _ => return Err(Cause::not_a_move(number, token.word())),
        }
        turns += 1;
    }
    Ok(())
}

/// Whether a move number fits after so many turns. Some lists number each turn, and some each pair.
/// Checking it catches a lost line, which would otherwise give another game without a word.
fn is_due(label: usize, turns: usize) -> bool {
    label == turns + 1 || label == turns / 2 + 1
}

/// Whether a `--` waits for a choice of colour, or for the player who has just chosen white.
fn is_filler(tokens: &[Token], index: usize) -> bool {
    let is_turn = |token: &&Token| !token.is_number();
    let before = tokens[..index].iter().rfind(is_turn).map(|token| token.kind);
    let after = tokens[index + 1..].iter().find(is_turn).map(|token| token.kind);
    before == Some(Kind::White) || matches!(after, Some(Kind::Black | Kind::White) | None)
}
