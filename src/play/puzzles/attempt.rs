//! The verdict on an attempt at a puzzle. An attempt counts as failed only when that is proven.

use strum::{EnumIs, IntoStaticStr};

use super::solving::{Goal, Solving};
use crate::engine::{Prospect, goal};
use crate::game::{Cell, Game, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIs, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Standing {
    Open { moves_left: u8, winning_move: Option<Cell> },
    Solved,
    Failed(Failure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The puzzle has no solution, even before the first move.
    Impossible,
    /// After the defender's move on this cell, no win comes in time.
    Refuted(Cell),
    /// The defender completed a line.
    Lost,
    OutOfMoves,
}

impl Standing {
    /// The value of `goal_state` in JSON.
    pub fn word(self) -> &'static str {
        self.into()
    }
}

/// What the engine adds to a puzzle's page.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub standing: Standing,
    /// Both sides' moves from the start, if they were asked for and found.
    pub answer: Vec<Cell>,
}

/// All that an [`Attempt`] depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Question {
    game: Game,
    goal: Goal,
    wants_hint: bool,
    wants_answer: bool,
}

impl Question {
    pub fn of(solving: &Solving) -> Self {
        let (game, goal) = (solving.attempt().game.clone(), solving.goal);
        Self { game, goal, wants_hint: solving.hints, wants_answer: solving.answer.is_some() }
    }

    pub fn judge(&self) -> Attempt {
        let answer = || goal::answer(&self.game.rewound(0), self.goal.moves);
        let answer = self.wants_answer.then(answer).flatten().unwrap_or_default();
        Attempt { standing: self.standing(), answer }
    }

    fn standing(&self) -> Standing {
        let Self { game, goal, .. } = self;
        let moves_left = match (game.outcome(), goal.moves_left(game)) {
            (Some(_), _) if game.moves().is_empty() => {
                return Standing::Failed(Failure::Impossible);
            }
            (Some(Outcome::Won(winner)), Some(_)) if winner == goal.solver => {
                return Standing::Solved;
            }
            (Some(Outcome::Won(_)), Some(_)) => return Standing::Failed(Failure::Lost),
            (None, Some(moves_left @ 1..)) => moves_left,
            _ => return Standing::Failed(Failure::OutOfMoves),
        };
        if game.turn() != goal.solver {
            return Standing::Open { moves_left, winning_move: None };
        }
        let winning_move = match goal::prospect(game, moves_left) {
            Prospect::Wins(cell) => Some(cell),
            Prospect::Unknown if self.wants_hint => goal::answer(game, moves_left).map(|it| it[0]),
            Prospect::Unknown => None,
            Prospect::Fails => {
                let reply = game.moves().last().copied();
                return Standing::Failed(reply.map_or(Failure::Impossible, Failure::Refuted));
            }
        };
        Standing::Open { moves_left, winning_move }
    }
}
