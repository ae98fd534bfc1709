//! Builds levels, hints, puzzles and review from one depth-limited search.

mod examiner;
mod searcher;

pub use searcher::{ALL_THE_WAY, Lookahead, Outlook, Scope};

use super::common::{Budget, DECISIVE, Dice, WIN};
use super::hints::{Hints, MOST_ESTIMATES, expected_line};
use super::ladder::{Ladder, Skill};
use super::review::{self, Review};
use super::strategy::{Prospect, Strategy};
use crate::game::{Cell, Game, Outcome, Rules};

impl Strategy for Lookahead {
    fn budget(&self, _: Rules) -> Budget {
        self.budget
    }

    fn ladder(&self, _: Rules) -> &'static Ladder {
        self.ladder
    }

    /// The skills differ in how many plies they search, and in the noise that blurs their estimates.
    fn choose(&self, game: &Game, skill: Skill, dice: Dice) -> Option<Cell> {
        let ranked = |depth, noise| self.blurred(game, dice, depth, noise);
        Some(match skill {
            Skill::Novice if dice.one_in(5) => ranked(2, 25_000)[0],
            Skill::Novice => poor_move(game, &ranked(ALL_THE_WAY, 1), dice)?,
            Skill::Careless => ranked(if dice.roll(u64::MAX, 3) == 0 { 2 } else { 1 }, 25_000)[0],
            Skill::Hasty => ranked(2, 4_000)[0],
            Skill::Careful => ranked(2, 100)[0],
            Skill::Search(parts) => {
                let mut budget = self.budget.share(parts);
                self.look(game, dice, ALL_THE_WAY, Scope::Best, &mut budget).moves[0].0
            }
        })
    }

    fn hints(&self, game: &Game, dice: Dice) -> Option<Hints> {
        let moves = self.every_move(game, dice, &mut self.budget.clone());
        let best = *moves.first()?;
        let hints = Hints::new(game, best.cell, moves.iter().copied());
        if best.worth.is_proven() {
            let equals = moves.iter().filter(|it| it.worth.value() == best.worth.value());
            let forced_win = self.play_out(game, best.cell, best.worth.value());
            return Some(Hints { equals: equals.map(|it| it.cell).collect(), forced_win, ..hints });
        }
        let unproven = moves.iter().filter(|it| !it.worth.is_proven());
        let next =
            |game: &Game| self.best(game, ALL_THE_WAY, &mut self.budget.share(16)).moves[0].0;
        Some(Hints {
            estimates: unproven.take(MOST_ESTIMATES).map(|&it| it.into()).collect(),
            expected: expected_line(game, best.cell, |game| Some(next(game))),
            ..hints
        })
    }

    fn prospect(&self, game: &Game, moves: u8, budget: &mut Budget) -> Prospect {
        let Some(depth) = (2 * usize::from(moves)).checked_sub(1) else { return Prospect::Fails };
        let outlook = self.best(game, depth, budget);
        match outlook.moves[0] {
            (cell, value) if value > DECISIVE => Prospect::Wins(cell),
            (_, value) if value < -DECISIVE || outlook.depth >= depth => Prospect::Fails,
            _ => Prospect::Unknown,
        }
    }

    fn defence(&self, game: &Game, moves: u8, budget: &mut Budget) -> Option<Cell> {
        Some(self.best(game, 2 * usize::from(moves) + 1, budget).moves[0].0)
    }

    fn shortest_win(&self, game: &Game, mut budget: Budget) -> Option<u8> {
        let (_, value) = self.best(game, ALL_THE_WAY, &mut budget).moves[0];
        (value > DECISIVE).then(|| ((WIN - value) as usize - game.moves_made()).div_ceil(2) as u8)
    }

    fn review(&self, game: &Game, round: u32) -> Review {
        review::review(game, round, &mut &*self, self.budget.times(14))
    }
}

/// A win in one, or else a move from the worse half of `ranked`, which has the best move first.
fn poor_move(game: &Game, ranked: &[Cell], dice: Dice) -> Option<Cell> {
    let mut next = game.clone();
    next.play(ranked[0]).ok()?;
    let has_won = next.outcome() == Some(Outcome::Won(game.turn()));
    if has_won { Some(ranked[0]) } else { dice.pick(&ranked[ranked.len() / 2..]) }
}
