//! The search for one kind of game, with its budget, and what it finds.

use std::cmp::Reverse;

use crate::engine::common::{Budget, DECISIVE, Dice, Judged, Value, WIN, Worth};
use crate::engine::hints::ForcedWin;
use crate::engine::ladder::Ladder;
use crate::game::{Cell, Game};

/// The depth of a search that reaches the end of the game.
pub const ALL_THE_WAY: usize = usize::MAX;

/// Which moves need an exact value. Asking only for the best is quicker.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Best,
    Each,
}

pub struct Outlook {
    /// Moves and their values, with the best first.
    pub moves: Vec<(Cell, Value)>,
    /// The depth that was completed. Every win within so many plies was found.
    pub depth: usize,
}

impl Outlook {
    /// Whether a value from this search is proven, rather than an estimate.
    pub fn proves(&self, value: Value) -> bool {
        value.abs() > DECISIVE || self.depth == ALL_THE_WAY
    }

    pub fn judged(&self) -> impl Iterator<Item = Judged> {
        self.moves.iter().map(|&(cell, value)| {
            let worth = if self.proves(value) { Worth::Proven } else { Worth::Estimated };
            Judged { cell, worth: worth(value) }
        })
    }
}

pub struct Lookahead {
    /// A search of some of a game's moves, to at most a depth in plies.
    pub search: fn(&Game, &[Cell], usize, Scope, &mut Budget) -> Outlook,
    /// The nodes for one move by `hard`.
    pub budget: Budget,
    pub ladder: &'static Ladder,
}

impl Lookahead {
    /// Searches a game that isn't over, to at most a depth. The dice settle ties.
    pub fn look(
        &self,
        game: &Game,
        dice: Dice,
        depth: usize,
        scope: Scope,
        budget: &mut Budget,
    ) -> Outlook {
        (self.search)(game, &shuffled(game, dice), depth, scope, budget)
    }

    /// The search behind the hints: every move with its own worth, from best to worst.
    pub(super) fn every_move(&self, game: &Game, dice: Dice, budget: &mut Budget) -> Vec<Judged> {
        let mut outlook = self.look(game, dice, ALL_THE_WAY, Scope::Each, budget);
        outlook.moves.sort_by_key(|&(_, value)| Reverse(value));
        outlook.judged().collect()
    }

    /// The moves from best to worst, after adding up to `noise` to each value that isn't proven.
    pub(super) fn blurred(&self, game: &Game, dice: Dice, depth: usize, noise: u32) -> Vec<Cell> {
        let outlook = self.look(game, dice, depth, Scope::Each, &mut Budget(4_000));
        let blurred = |&(cell, value): &(Cell, Value)| match value {
            _ if outlook.proves(value) => value,
            _ => value + dice.roll(cell.index() as u64, noise) as Value,
        };
        let mut moves = outlook.moves.clone();
        moves.sort_by_key(blurred);
        moves.into_iter().rev().map(|(cell, _)| cell).collect()
    }

    /// Searches only for the best move. Ties are settled the same way in every round.
    pub(super) fn best(&self, game: &Game, depth: usize, budget: &mut Budget) -> Outlook {
        self.look(game, Dice::new(game, 0), depth, Scope::Best, budget)
    }

    /// The line that follows `first`, if its `value` is a proven win or loss.
    pub(super) fn play_out(&self, game: &Game, first: Cell, value: Value) -> Option<ForcedWin> {
        let end = (value.abs() > DECISIVE).then(|| (WIN - value.abs()) as usize)?;
        ForcedWin::play_out(game, first, value, |game, _| {
            let mut budget = self.budget;
            Some(self.best(game, end - game.moves_made(), &mut budget).moves[0].0)
        })
    }
}

/// The legal moves, in an order that the dice decide.
pub fn shuffled(game: &Game, dice: Dice) -> Vec<Cell> {
    let mut cells: Vec<Cell> = game.legal_moves().collect();
    cells.sort_by_cached_key(|&cell| dice.lot(cell));
    cells
}
