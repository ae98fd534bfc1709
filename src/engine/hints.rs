//! Advice for a person: the move to play, and what is proven about it and the others.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, IntoStaticStr, VariantArray};

use super::budget::Budget;
use super::casual::winning_cell;
use super::deepening::{Candidate, depths, sort_losses_last};
use super::dice::Dice;
use super::search::Search;
use super::value::{DECISIVE, Value, WIN, Window};
use super::{exact, hard, variant};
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
#[derive(Clone, Debug)]
pub struct Hints {
    pub best: Cell,
    /// Every cell that is known to be as good as `best`, which is one of them.
    pub equals: BTreeSet<Cell>,
    /// Only the cells whose verdict is proven.
    pub verdicts: BTreeMap<Cell, Verdict>,
    pub forced_win: Option<ForcedWin>,
}

impl Hints {
    /// Advice that names one move which wins, and says nothing of the others.
    pub fn only(best: Cell) -> Self {
        let verdicts = [(best, Verdict::Win)].into();
        Self { best, equals: [best].into(), verdicts, forced_win: None }
    }
}

/// A proven win, for either side.
#[derive(Clone, Debug)]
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
    if game.variant().is_some() {
        return Some(variant::hints(game, dice));
    }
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

pub(super) fn searched_hints(game: &Game, dice: Dice, budget: Budget) -> Option<Hints> {
    let mut inquiry = Inquiry::new(game, dice, budget, WIN);
    inquiry.prove();
    let Inquiry { mut search, moves, .. } = inquiry;
    let choice = search.choice(&moves)?;
    let best = choice.square.cell();
    search.budget = budget.share(2);
    let is_settled = choice.wins() || moves.iter().copied().all(Candidate::loses);
    let forced_win = is_settled.then(|| search.play_out(game, best, moves[0].value)).flatten();
    let verdict = |of: &Candidate| Some((of.square.cell(), Verdict::of(of.proven()?)));
    let verdicts = moves.iter().filter_map(verdict).collect();
    Some(Hints { best, equals: BTreeSet::from([best]), verdicts, forced_win })
}

/// The search behind the hints of a position that is too big to solve.
pub(super) struct Inquiry {
    search: Search,
    budget: Budget,
    pub moves: Vec<Candidate>,
    pub spent: Budget,
}

impl Inquiry {
    /// Makes the first half of the search that `hard` would, so `hard` finds any win found here.
    pub fn new(game: &Game, dice: Dice, budget: Budget, enough: Value) -> Self {
        let mut search = Search::new(game, dice, budget);
        let moves = search.rank(game, budget.share(2), enough);
        let spent = Budget(budget.share(2).0 - search.budget.0);
        Self { search, budget, moves, spent }
    }

    /// Turns to the other moves.
    pub fn prove(&mut self) {
        let has_win = self.moves.first().is_some_and(|best| best.wins());
        self.search.budget = self.budget.share(4);
        prove(&mut self.search, &mut self.moves, has_win);
        self.spent.0 += self.budget.share(4).0 - self.search.budget.0;
        if !has_win {
            sort_losses_last(&mut self.moves);
        }
    }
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

impl Search {
    /// Plays a move with a proven value out, within what is left of the budget. The table still
    /// holds most of the proof, so each of the winner's moves is found quickly.
    pub(super) fn play_out(&mut self, game: &Game, first: Cell, value: Value) -> Option<ForcedWin> {
        let winner = if value > 0 { game.turn() } else { game.turn().other() };
        ForcedWin::play_out(game, first, value, |game| {
            let left = self.budget;
            let share = if game.turn() == winner { left } else { left.share(32) };
            let moves = self.rank(game, share, value.abs());
            self.budget.0 += left.0 - share.0;
            let best = self.choice(&moves).filter(|best| best.wins() || game.turn() != winner)?;
            Some(best.square.cell())
        })
    }
}

impl ForcedWin {
    /// Plays `first`, which has a proven `value`, and then each move that `next` gives. There is
    /// nothing to show for a draw, or if those moves don't bear the value out.
    pub(super) fn play_out(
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
        let plies = (WIN - value.abs()) as usize - game.moves_made();
        let (mut game, mut line) = (game.clone(), Vec::new());
        while !game.is_over() && line.len() < plies {
            // The winner takes a line that is there, and the loser blocks it, even if it is one of two.
            let cell = match game.variant() {
                _ if line.is_empty() => first,
                None => winning_cell(&game, winner).or_else(|| next(&game))?,
                Some(_) => next(&game)?,
            };
            game.play(cell).ok()?;
            line.push(cell);
        }
        let is_won = game.outcome() == Some(Outcome::Won(winner));
        is_won.then_some(Self { winner, moves: plies.div_ceil(2), line })
    }
}
