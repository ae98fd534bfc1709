//! The searches for a puzzle: whether a win comes in time, the best defence, and the answer.

use super::common::{Budget, Dice};
use super::hints::ForcedWin;
use super::kinds;
use super::strategy::Prospect;
use crate::game::{Cell, Game};

/// Half of a move's budget, because each move in a puzzle needs both a defence and a verdict.
fn budget(game: &Game) -> Budget {
    kinds::strategy(game.kind()).budget(game.rules()).share(2)
}

/// Whether the side to move can win within so many moves of its own.
pub fn prospect(game: &Game, moves: u8) -> Prospect {
    kinds::in_play(game).map_or(Prospect::Fails, |it| it.prospect(game, moves, &mut budget(game)))
}

/// The reply that delays a loss longest, against an attacker who has `moves` moves left.
pub fn defence(game: &Game, moves: u8) -> Option<Cell> {
    kinds::in_play(game)?.defence(game, moves, &mut budget(game))
}

/// Both sides' moves in a win within `moves`. If the prover finds none, the hints are tried.
pub fn answer(game: &Game, moves: u8) -> Option<Vec<Cell>> {
    let hinted =
        || hinted_win(game).filter(|win| win.moves <= usize::from(moves)).map(|win| win.line);
    proven_line(game, moves).or_else(hinted)
}

/// The number of moves in the shortest win that is found for the side to move.
pub fn win_length(game: &Game) -> Option<u8> {
    shortest_win(game).or_else(|| hinted_win(game)?.moves.try_into().ok())
}

fn hinted_win(game: &Game) -> Option<ForcedWin> {
    let hints = kinds::in_play(game)?.hints(game, Dice::new(game, 0))?;
    hints.forced_win.filter(|win| win.winner == game.turn())
}

/// A win within `moves`, against the replies that [`defence`] gives.
pub fn proven_line(game: &Game, moves: u8) -> Option<Vec<Cell>> {
    let (mut game, mut line, attacker) = (game.clone(), Vec::new(), game.turn());
    let mut nodes = kinds::strategy(game.kind()).budget(game.rules()).times(4);
    let mut left = moves;
    while let Some(strategy) = kinds::in_play(&game) {
        let mut unspent = budget(&game);
        let cell = if game.turn() == attacker {
            let prospect = strategy.prospect(&game, left, &mut unspent);
            let Prospect::Wins(cell) = prospect else { return None };
            left -= 1;
            cell
        } else {
            strategy.defence(&game, left, &mut unspent)?
        };
        nodes.spend(budget(&game).0 - unspent.0).ok()?;
        game.play(cell).ok()?;
        line.push(cell);
    }
    (!line.is_empty()).then_some(line)
}

/// The number of moves in the shortest win that a brief search proves for the side to move.
pub fn shortest_win(game: &Game) -> Option<u8> {
    kinds::in_play(game)?.shortest_win(game, budget(game))
}
