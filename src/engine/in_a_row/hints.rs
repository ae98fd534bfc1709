//! The hints for marks in a row: from the solver where it can finish, and from a search elsewhere.

use super::casual::{block, winning_cell};
use super::deepening::{Candidate, depths, sort_losses_last};
use super::position::Position;
use super::search::Search;
use super::{exact, hard};
use crate::engine::common::{Budget, DECISIVE, Dice, Judged, Value, WIN, Window, Worth};
use crate::engine::hints::{Estimate, ForcedWin, Hints, MOST_ESTIMATES, expected_line};
use crate::game::{Cell, Game};

pub fn solved_hints(game: &Game, dice: Dice, values: &[(Cell, Value)]) -> Option<Hints> {
    let (best, value) = hard::pick(values, dice)?;
    let next = |game: &Game, winner| {
        winning_cell(game, winner).or_else(|| Some(hard::pick(&exact::solve(game)?, dice)?.0))
    };
    let moves = values.iter().map(|&(cell, value)| Judged { cell, worth: Worth::Proven(value) });
    Some(Hints {
        equals: values.iter().filter(|other| other.1 == value).map(|other| other.0).collect(),
        forced_win: ForcedWin::play_out(game, best, value, next),
        ..Hints::new(game, best, moves)
    })
}

pub fn searched_hints(game: &Game, dice: Dice, budget: Budget) -> Option<Hints> {
    let mut inquiry = Inquiry::new(game, dice, budget, WIN);
    let favourite = inquiry.moves.first()?.square;
    inquiry.prove();
    let Inquiry { mut search, moves, .. } = inquiry;
    let choice = search.choice(&moves)?;
    let hints = |best| Hints::new(game, best, moves.iter().map(|&it| it.into()));
    if choice.wins() || moves.iter().copied().all(Candidate::loses) {
        search.budget = budget.share(2);
        let forced_win = search.play_out(game, choice.square.cell(), moves[0].value);
        return Some(Hints { forced_win, ..hints(choice.square.cell()) });
    } else if choice.loses() || !search.has_evaluation {
        return Some(hints(choice.square.cell()));
    }
    // Only the search's favourite has an exact value, and the proofs may have refuted it.
    let first = (choice.square == favourite).then_some(choice);
    let estimates = search.estimates(game, &moves, first, budget.share(8));
    let best = estimates.first().map_or(choice.square.cell(), |first| first.cell);
    let expected = expected_line(game, best, |game| search.stored_move(game));
    Some(Hints { estimates, expected, ..hints(best) })
}

/// The search behind the hints of a position that is too big to solve.
pub struct Inquiry {
    pub search: Search,
    budget: Budget,
    pub moves: Vec<Candidate>,
    pub spent: Budget,
}

impl Inquiry {
    /// Runs the first half of `hard`'s search, so `hard` finds any win that is found here.
    pub fn new(game: &Game, dice: Dice, budget: Budget, enough: Value) -> Self {
        let mut search = Search::new(game, dice, budget);
        let moves = search.rank(game, budget.share(2), enough);
        let spent = Budget(budget.share(2).0 - search.budget.0);
        Self { search, budget, moves, spent }
    }

    /// Spends a quarter of the budget on proving wins and losses for the remaining moves.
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

/// Deepens every unproven move to see if it loses or, with `has_win`, if it wins too.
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
    /// The best few of the `moves` that don't lose. Each one after `first` gets a search of its own.
    fn estimates(
        &mut self,
        game: &Game,
        moves: &[Candidate],
        first: Option<Candidate>,
        budget: Budget,
    ) -> Vec<Estimate> {
        let mut found = Vec::from_iter(first);
        while found.len() < MOST_ESTIMATES {
            let known = moves.iter().filter(|it| it.loses()).chain(&found);
            let left_out: Vec<_> = known.map(|it| it.square.cell()).collect();
            let others = self.rank_except(game, &left_out, budget, WIN);
            let Some(&next) = others.first().filter(|next| !next.loses()) else { break };
            // This search is the shallower, so it can't put its move above an earlier one.
            let most = found.last().map_or(DECISIVE, |last| last.value);
            found.push(Candidate { value: next.value.min(most), ..next });
        }
        found.into_iter().map(|it| Judged::from(it).into()).collect()
    }

    /// A forced move, or else the best move that the transposition table has for a position.
    fn stored_move(&self, game: &Game) -> Option<Cell> {
        let stored = || Some(self.table.get(Position::new(game).key())?.best?.cell());
        winning_cell(game, game.turn()).or_else(|| block(game)).or_else(stored)
    }

    /// Plays a move with a proven value out, within what is left of the budget. The table still
    /// holds most of the proof, so each of the winner's moves is found quickly.
    pub fn play_out(&mut self, game: &Game, first: Cell, value: Value) -> Option<ForcedWin> {
        ForcedWin::play_out(game, first, value, |game, winner| {
            // If the winner threatens to complete a line, it does so, or the loser blocks there.
            if let Some(cell) = winning_cell(game, winner) {
                return Some(cell);
            }
            let left = self.budget;
            let share = if game.turn() == winner { left } else { left.share(32) };
            let moves = self.rank(game, share, value.abs());
            self.budget.0 += left.0 - share.0;
            let best = self.choice(&moves).filter(|best| best.wins() || game.turn() != winner)?;
            Some(best.square.cell())
        })
    }
}
