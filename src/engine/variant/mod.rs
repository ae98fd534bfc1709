//! The computer in a variant. `vanishing` and `ultimate` each give an [`Outlook`] on a position,
//! and the levels, the hints, the puzzles and the review are all made from that.

mod ultimate;
mod ultimate_position;
mod vanishing;

use super::Level;
use super::budget::Budget;
use super::dice::Dice;
use super::goal::Prospect;
use super::hints::{ForcedWin, Hints, Verdict};
use super::value::{DECISIVE, Value, WIN};
use crate::game::{Cell, Game, Variant};

/// As a number of moves to look ahead: to the end of any game.
pub const ALL_THE_WAY: usize = usize::MAX;

/// Which moves an outlook is to have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Best,
    Each,
}

/// What was seen by looking ahead.
pub struct Outlook {
    /// Moves and their values, with the best first.
    pub moves: Vec<(Cell, Value)>,
    /// Every win that takes no more moves than this, of both sides together, was found.
    pub sight: usize,
}

impl Outlook {
    /// Looks at most so many moves ahead, in a game that isn't over.
    pub fn new(game: &Game, dice: Dice, plies: usize, scope: Scope, budget: &mut Budget) -> Self {
        let mut cells: Vec<Cell> = game.legal_moves().collect();
        cells.sort_by_cached_key(|&cell| dice.lot(cell));
        match game.variant() {
            Some(Variant::Ultimate) => ultimate::look(game, &cells, plies, scope, budget),
            _ => vanishing::look(game, &cells, plies),
        }
    }

    /// Whether one of its values is the true one, and no estimate.
    pub fn proves(&self, value: Value) -> bool {
        value.abs() > DECISIVE || self.sight == ALL_THE_WAY
    }
}

/// The best move that is found, its value, and the sight.
fn best(game: &Game, dice: Dice, plies: usize, budget: &mut Budget) -> (Cell, Value, usize) {
    let Outlook { moves, sight } = Outlook::new(game, dice, plies, Scope::Best, budget);
    (moves[0].0, moves[0].1, sight)
}

/// `medium` looks at its move and the reply. `easy` sees the reply one time in three, and
/// chance blurs its estimates so much that it heeds little but a win or a loss.
pub fn choose(game: &Game, level: Level, dice: Dice) -> Option<Cell> {
    let (plies, blur) = match level {
        Level::Hard => {
            return Some(best(game, dice, ALL_THE_WAY, &mut Budget::for_move(game.rules())).0);
        }
        Level::Medium => (2, 100),
        Level::Easy => (if dice.roll(u64::MAX, 3) == 0 { 2 } else { 1 }, 25_000),
    };
    let outlook = Outlook::new(game, dice, plies, Scope::Each, &mut Budget(4_000));
    let blurred = |&(cell, value): &(Cell, Value)| match value {
        _ if outlook.proves(value) => value,
        _ => value + dice.roll(cell.index() as u64, blur) as Value,
    };
    outlook.moves.iter().copied().max_by_key(blurred).map(|(cell, _)| cell)
}

pub fn hints(game: &Game, dice: Dice) -> Hints {
    let budget = &mut Budget::for_move(game.rules());
    let outlook = Outlook::new(game, dice, ALL_THE_WAY, Scope::Each, budget);
    let proven = outlook.moves.iter().filter(|other| outlook.proves(other.1));
    let (best, value) = outlook.moves[0];
    let equals = proven.clone().filter(|other| other.1 == value && outlook.proves(value));
    Hints {
        best,
        equals: equals.map(|other| other.0).chain([best]).collect(),
        verdicts: proven.map(|&(cell, value)| (cell, Verdict::of(value))).collect(),
        forced_win: play_out(game, best, value),
    }
}

/// Plays a move out, if its value is a win or a loss. Each move after it needs a shorter look.
pub fn play_out(game: &Game, first: Cell, value: Value) -> Option<ForcedWin> {
    let end = (value.abs() > DECISIVE).then(|| (WIN - value.abs()) as usize)?;
    let next = |game: &Game| {
        let budget = &mut Budget::for_move(game.rules());
        Some(best(game, Dice::new(game, 0), end - game.moves_made(), budget).0)
    };
    ForcedWin::play_out(game, first, value, next)
}

/// The number of its own moves in which the side to move is proven to win.
pub fn win_length(game: &Game, budget: &mut Budget) -> Option<u8> {
    let (_, value, _) =
        (!game.is_over()).then(|| best(game, Dice::new(game, 0), ALL_THE_WAY, budget))?;
    (value > DECISIVE).then(|| ((WIN - value) as usize - game.moves_made()).div_ceil(2) as u8)
}

pub fn prospect(game: &Game, moves: u8, budget: &mut Budget) -> Prospect {
    let Some(plies) = (2 * usize::from(moves)).checked_sub(1) else { return Prospect::Fails };
    match best(game, Dice::new(game, 0), plies, budget) {
        (cell, value, _) if value > DECISIVE => Prospect::Wins(cell),
        (_, value, sight) if sight >= plies || value < -DECISIVE => Prospect::Fails,
        _ => Prospect::Unknown,
    }
}

/// The reply that holds out for longest against an attacker who has so many moves left.
pub fn defence(game: &Game, moves: u8, budget: &mut Budget) -> Cell {
    best(game, Dice::new(game, 0), 2 * usize::from(moves) + 1, budget).0
}
