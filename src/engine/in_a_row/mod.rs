//! The computer at marks in a row.
//!
//! A good order to read it in: `shape` and `pattern` say what a cell offers, `position` keeps that
//! up to date move by move, and `network` makes an estimate of it. `tactics` says what follows for
//! certain. `exact`, `fours` and `search` look ahead, and `deepening` drives the last two for
//! `hard`, `hints` and `examiner`. `casual` has the skills that need no search. `proof` and `goal`
//! are for puzzles.

pub mod casual;
mod deepening;
mod exact;
mod examiner;
mod fours;
mod goal;
pub mod hard;
mod hints;
pub mod network;
mod pattern;
mod picker;
pub mod position;
pub mod proof;
pub mod search;
pub mod shape;
pub mod tactics;
pub mod weights;

#[cfg(test)]
mod tests;

use self::search::Search;
use super::common::{Budget, Dice};
use super::hints::Hints;
use super::ladder::{LONG_GAMES, Ladder, SHORT_GAMES, Skill};
use super::review::{self, Review};
use super::strategy::{Prospect, Strategy};
use crate::game::{Cell, Game, Rules};

pub struct InARow;

impl Strategy for InARow {
    fn budget(&self, rules: Rules) -> Budget {
        search::move_budget(rules)
    }

    fn ladder(&self, rules: Rules) -> &'static Ladder {
        if rules.win() < Rules::GOMOKU.win() { &SHORT_GAMES } else { &LONG_GAMES }
    }

    fn choose(&self, game: &Game, skill: Skill, dice: Dice) -> Option<Cell> {
        casual::winning_cell(game, game.turn()).or_else(|| match skill {
            Skill::Novice => casual::novice(game, dice),
            Skill::Careless => casual::careless(game, dice),
            Skill::Hasty => casual::hasty(game, dice),
            Skill::Careful => casual::careful(game, dice),
            // Against two threats a search finds all moves equally lost, but a person would block.
            Skill::Search(parts) => casual::block(game).or_else(|| hard::choose(game, dice, parts)),
        })
    }

    fn hints(&self, game: &Game, dice: Dice) -> Option<Hints> {
        match exact::solve(game) {
            Some(values) => hints::solved_hints(game, dice, &values),
            None => hints::searched_hints(game, dice, hard::budget(game)),
        }
    }

    fn prospect(&self, game: &Game, moves: u8, budget: &mut Budget) -> Prospect {
        goal::prove(game, budget, |prover| prover.prospect(moves))
    }

    fn defence(&self, game: &Game, moves: u8, budget: &mut Budget) -> Option<Cell> {
        goal::prove(game, budget, |prover| prover.defence(moves))
    }

    fn shortest_win(&self, game: &Game, budget: Budget) -> Option<u8> {
        goal::shortest_win(game, budget.share(2))
    }

    fn review(&self, game: &Game, round: u32) -> Review {
        let budget = self.budget(game.rules()).times(6);
        let mut search = Search::new(&game.rewound(0), Dice::new(game, round), budget);
        review::review(game, round, &mut search, budget)
    }
}
