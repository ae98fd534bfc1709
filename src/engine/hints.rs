//! Advice for a person: the move to play, and what is proven about it and the others.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, IntoStaticStr, VariantArray};

use super::budget::Budget;
use super::deepening::{Candidate, depths, sort_losses_last};
use super::dice::Dice;
use super::search::Search;
use super::value::{DECISIVE, Value, WIN, Window};
use super::{exact, hard};
use crate::game::{Cell, Game, Mark, Outcome};

/// How a game ends for the side that moves, if both sides play perfectly after that move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    /// The verdict of a proven value.
    pub(super) fn of(value: Value) -> Self {
        match value {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// Advice for the side to move.
#[derive(Debug)]
pub struct Hints {
    pub best: Cell,
    /// Every cell that is known to be as good as `best`, which is one of them.
    pub equals: BTreeSet<Cell>,
    /// Only the cells whose verdict is proven.
    pub verdicts: BTreeMap<Cell, Verdict>,
    pub forced_win: Option<ForcedWin>,
}

/// A proven win, for either side.
#[derive(Debug)]
pub struct ForcedWin {
    pub winner: Mark,
    /// The winner needs at most this many more moves of their own.
    pub moves: usize,
    /// One way that it can go: both sides' moves, from the best one to the one that wins.
    pub line: Vec<Cell>,
}

/// Advice for the side to move, unless the game is over.
pub fn hints(game: &Game, round: u32) -> Option<Hints> {
    if game.is_over() {
        return None;
    }
    let dice = Dice::new(game, round);
    match exact::solve(game) {
        Some(values) => solved_hints(game, dice, &values),
        None => searched_hints(game, dice, hard::budget(game)),
    }
}

fn solved_hints(game: &Game, dice: Dice, values: &[(Cell, Value)]) -> Option<Hints> {
    let (best, value) = hard::pick(values, dice)?;
    let next = |game: &Game| Some(hard::pick(&exact::solve(game)?, dice)?.0);
    Some(Hints {
        best,
        equals: values.iter().filter(|other| other.1 == value).map(|other| other.0).collect(),
        verdicts: values.iter().map(|&(cell, value)| (cell, Verdict::of(value))).collect(),
        forced_win: ForcedWin::play_out(game, best, value, next),
    })
}

/// It begins with the first half of the search that `hard` would make, so `hard` finds any win that
/// is shown here. Then it turns to the other cells, and to the winning series.
pub(super) fn searched_hints(game: &Game, dice: Dice, budget: Budget) -> Option<Hints> {
    let mut search = Search::new(game, dice, budget);
    let mut moves = search.rank(game, budget.share(2), WIN);
    let has_win = moves.first()?.wins();
    search.budget = budget.share(4);
    prove(&mut search, &mut moves, has_win);
    if !has_win {
        sort_losses_last(&mut moves);
    }

    let (best, value) = (moves[0].square.cell(), moves[0].proven());
    let forced_win = value.and_then(|value| {
        // The table still holds most of the proof, so each of the winner's moves is found quickly.
        let winner = if has_win { game.turn() } else { game.turn().other() };
        let mut left = budget.share(2);
        ForcedWin::play_out(game, best, value, |game| {
            let share = if game.turn() == winner { left } else { left.share(32) };
            let best = search.rank(game, share, value.abs()).first()?.square.cell();
            left.0 -= share.0 - search.budget.0;
            Some(best)
        })
    });
    let verdict = |of: &Candidate| Some((of.square.cell(), Verdict::of(of.proven()?)));
    let verdicts = moves.iter().filter_map(verdict).collect();
    Some(Hints { best, equals: BTreeSet::from([best]), verdicts, forced_win })
}

/// Asks of every move, ever more deeply, whether it loses and, if one wins, whether it does too.
fn prove(search: &mut Search, moves: &mut [Candidate], has_win: bool) {
    for depth in depths() {
        for candidate in moves.iter_mut().filter(|candidate| candidate.proven().is_none()) {
            let mut ask = |alpha| search.after(candidate.square, depth, Window::above(alpha));
            let Ok(value) = ask(-DECISIVE - 1) else { return };
            if value < -DECISIVE {
                candidate.value = value;
            } else if has_win
                && let Ok(value) = ask(DECISIVE)
                && value > DECISIVE
            {
                candidate.value = value;
            }
        }
    }
}

impl ForcedWin {
    /// Plays `first`, which has a proven `value`, and then each move that `next` gives. There is
    /// nothing to show for a draw, or if those moves don't bear the value out.
    fn play_out(
        game: &Game,
        first: Cell,
        value: Value,
        mut next: impl FnMut(&Game) -> Option<Cell>,
    ) -> Option<Self> {
        let winner = match Verdict::of(value) {
            Verdict::Win => game.turn(),
            Verdict::Draw => return None,
            Verdict::Loss => game.turn().other(),
        };
        let plies = (WIN - value.abs()) as usize - game.marks();
        let (mut game, mut line) = (game.clone(), Vec::new());
        while !game.is_over() && line.len() < plies {
            let cell = if line.is_empty() { first } else { next(&game)? };
            game.play(cell).ok()?;
            line.push(cell);
        }
        let is_won = game.outcome() == Some(Outcome::Won(winner));
        is_won.then_some(Self { winner, moves: plies.div_ceil(2), line })
    }
}
