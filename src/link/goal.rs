//! The link of a puzzle: a position, a goal, and the moves of one attempt.

use super::fields::Fields;
use super::key::Key;
use super::notation::{parse_number, plain};
use super::series::{Opponent, Series};
use super::view::{Link, View};
use crate::game::{Cell, Game, Mark, Score};
use crate::puzzles::Puzzle;

/// What a puzzle asks: that a side wins within so many moves of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub solver: Mark,
    pub moves: u8,
}

impl Goal {
    /// The solver's share of the largest board.
    const MOST_MOVES: u8 = 200;

    pub fn of(puzzle: &Puzzle) -> Self {
        Self { solver: puzzle.game.turn(), moves: puzzle.goal }
    }

    /// How many moves the solver still has in an attempt, unless it took more than the goal.
    pub fn moves_left(self, attempt: &Game) -> Option<u8> {
        self.moves.checked_sub(attempt.moves().len().div_ceil(2).try_into().ok()?)
    }
}

impl Link {
    /// A puzzle that starts from a position, for the side to move. It is shown as `view` shows a
    /// board, and so with no hints.
    pub fn puzzle(position: &Game, moves: u8, view: &View) -> Self {
        let opponent = Opponent::Puzzle(Goal { solver: position.turn(), moves });
        let View { zoom, flip, embed, language, .. } = *view;
        let view = View { zoom, flip, embed, language, ..View::default() };
        Self { series: Series { opponent, ..position.as_start().into() }, view }
    }

    pub fn built_in(puzzle: &'static Puzzle, view: &View) -> Self {
        let Self { series, view } = Self::puzzle(&puzzle.game, puzzle.goal, view);
        Self { series, view: View { puzzle: Some(puzzle), ..view } }
    }

    /// A puzzle before any attempt, with nothing that gives it away.
    pub fn unattempted(&self) -> Self {
        let series = self.series.with_game(self.series.game.rewound(0));
        Self { series, view: View { hints: false, ..self.view.latest() } }
    }

    /// The page of a puzzle's answer, with its first moves played. It keeps the attempt, unseen.
    pub fn answer(&self, played: &[Cell]) -> Self {
        let view = View { hints: false, ..self.view.at(0).trying(played) };
        Self { series: self.series.clone(), view }
    }

    pub fn next_puzzle(&self) -> Option<Self> {
        Some(Self::built_in(self.view.puzzle?.next()?, &self.view))
    }

    /// This link as a puzzle, if the query has a goal. A puzzle is no match, so it has no score and
    /// nobody gives it up. Its only review is the answer.
    pub(super) fn with_goal_in(self, fields: &Fields) -> Self {
        let number = |key, most| parse_number(&plain(fields.given(key)?), 1..=most).ok();
        let goal = number(Key::Goal, Goal::MOST_MOVES.into());
        let Some(moves) = goal.and_then(|moves| moves.try_into().ok()) else { return self };
        let Self { series: Series { game, players, .. }, view } = self;
        let (start, game) = (game.rewound(0), game.rewound(game.moves().len()));
        let puzzle = number(Key::Puzzle, u16::MAX).and_then(Puzzle::numbered);
        let puzzle = puzzle.filter(|puzzle| puzzle.game == start && puzzle.goal == moves);
        let view = if view.review == Some(0) { view } else { view.latest() };
        let opponent = Opponent::Puzzle(Goal { solver: start.turn(), moves });
        Self {
            series: Series { game, score: Score::default(), players, opponent },
            view: View { puzzle, reply: None, cleared: None, ..view },
        }
    }
}
