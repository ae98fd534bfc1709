//! Advice for a person: the move to play, what is proven about the others, and what went wrong.

use std::collections::BTreeMap;

use super::budget::{Budget, OutOfNodes};
use super::dice::Dice;
use super::search::Search;
use super::table::Window;
use super::tactics::{DECISIVE, Value};
use super::{exact, hard};
use crate::game::{Cell, Game, Mark, Rules};

/// How a game ends for the side that moves, if both sides play perfectly after that move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// The verdict of an exact value.
    pub(super) fn of(value: Value) -> Self {
        match value {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

#[derive(Debug)]
pub struct Hints {
    pub best: Cell,
    /// Only the cells whose verdict is proven.
    pub verdicts: BTreeMap<Cell, Verdict>,
}

/// A move that gave away a better result.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// Its place in the game's known moves, from one.
    pub number: usize,
    pub mark: Mark,
    pub cell: Cell,
    pub after: Verdict,
    /// A move that would have kept the verdict `before`.
    pub better: Cell,
    pub before: Verdict,
}

/// Whether every position under these rules is small enough to solve.
pub fn is_solved(rules: Rules) -> bool {
    rules.area() <= exact::MOST_FREE_CELLS
}

/// Advice for the side to move, unless the game is over.
pub fn hints(game: &Game, round: u32) -> Option<Hints> {
    if game.is_over() {
        return None;
    }
    let dice = Dice::new(game, round);
    if let Some(values) = exact::solve(game) {
        let verdicts = values.iter().map(|&(cell, value)| (cell, Verdict::of(value))).collect();
        return Some(Hints { best: hard::pick(&values, dice)?.0, verdicts });
    }

    let budget = Budget::for_move(game.rules()).share(2);
    let (favourite, value) = hard::search(game, dice, budget)?;
    let mut verdicts = prove(game, dice, budget);
    if value > DECISIVE {
        verdicts.insert(favourite, Verdict::Win);
    }
    let outlook =
        |cell: &Cell| (verdicts.get(cell).copied().unwrap_or(Verdict::Draw), *cell == favourite);
    Some(Hints { best: game.legal_moves().max_by_key(outlook)?, verdicts })
}

/// Asks of every cell, ever more deeply, whether it loses and whether it wins.
pub(super) fn prove(game: &Game, dice: Dice, budget: Budget) -> BTreeMap<Cell, Verdict> {
    let (mut search, mut verdicts) = (Search::new(game, dice, budget), BTreeMap::new());
    let mut judge = |cell: Cell, depth| -> Result<_, OutOfNodes> {
        if search.after(cell.into(), depth, Window::above(-DECISIVE - 1))? < -DECISIVE {
            return Ok(Some(Verdict::Loss));
        }
        let wins = search.after(cell.into(), depth, Window::above(DECISIVE))? > DECISIVE;
        Ok(wins.then_some(Verdict::Win))
    };
    for depth in hard::depths() {
        for cell in game.legal_moves() {
            if !verdicts.contains_key(&cell) {
                let Ok(verdict) = judge(cell, depth) else { return verdicts };
                verdicts.extend(verdict.map(|verdict| (cell, verdict)));
            }
        }
    }
    verdicts
}

/// The known moves that gave away a win or a draw. None are found unless the board [`is_solved`].
pub fn mistakes(game: &Game) -> Vec<Mistake> {
    let judge = |(index, &cell): (usize, &Cell)| {
        let position = game.rewound(index);
        let values = exact::solve(&position)?;
        let (better, best) = hard::pick(&values, Dice::new(&position, 0))?;
        let played = values.iter().find(|value| value.0 == cell)?.1;
        let (before, after) = (Verdict::of(best), Verdict::of(played));
        let (number, mark) = (index + 1, position.turn());
        (after < before).then_some(Mistake { number, mark, cell, after, better, before })
    };
    let moves = if is_solved(game.rules()) { game.moves() } else { &[] };
    moves.iter().enumerate().filter_map(judge).collect()
}
