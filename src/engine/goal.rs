//! Winning in time, which is what a puzzle asks: the verdict, the defence and the answer.

use std::cmp::Reverse;

use super::bitboard::Square;
use super::budget::{Budget, OutOfNodes};
use super::hints::{ForcedWin, hints};
use super::picker::Picker;
use super::proof::{Breadth, Prover};
use super::variant;
use crate::game::{Cell, Game};

/// What is proven about winning within some number of moves, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    /// This move begins such a win.
    Wins(Cell),
    Fails,
    Unknown,
}

/// A move takes two searches, the defence and then the verdict, and they share one move's budget.
fn budget(game: &Game) -> Budget {
    Budget::for_move(game.rules()).share(2)
}

/// Whether the side to move can win within so many moves of its own.
pub fn prospect(game: &Game, moves: u8) -> Prospect {
    prospect_on(game, moves, &mut budget(game))
}

/// The reply that puts a loss off for longest, against an attacker who has so many moves left.
pub fn defence(game: &Game, moves: u8) -> Option<Cell> {
    defence_on(game, moves, &mut budget(game))
}

fn prospect_on(game: &Game, moves: u8, budget: &mut Budget) -> Prospect {
    match game.variant() {
        _ if game.is_over() => Prospect::Fails,
        Some(_) => variant::prospect(game, moves, budget),
        None => prove(game, budget, |prover| prover.prospect(moves)),
    }
}

fn defence_on(game: &Game, moves: u8, budget: &mut Budget) -> Option<Cell> {
    match game.variant() {
        _ if game.is_over() => None,
        Some(_) => Some(variant::defence(game, moves, budget)),
        None => prove(game, budget, |prover| prover.defence(moves)),
    }
}

/// Takes what a search spends from the budget.
fn prove<T>(game: &Game, budget: &mut Budget, search: impl FnOnce(&mut Prover) -> T) -> T {
    let mut prover = Prover::new(game, *budget);
    let found = search(&mut prover);
    *budget = prover.budget;
    found
}

/// A win within so many moves, as both sides' moves. A deep one may be found only by the hints.
pub fn answer(game: &Game, moves: u8) -> Option<Vec<Cell>> {
    let hinted =
        || hinted_win(game).filter(|win| win.moves <= usize::from(moves)).map(|win| win.line);
    proven_line(game, moves).or_else(hinted)
}

/// The number of moves in the shortest win that is found for the side to move.
pub fn win_length(game: &Game) -> Option<u8> {
    shortest_win(game).or_else(|| hinted_win(game)?.moves.try_into().ok())
}

fn hinted_win(game: &Game) -> Option<ForcedWin> {
    hints(game, 0)?.forced_win.filter(|win| win.winner == game.turn())
}

/// A win within so many moves, against just the replies that [`defence`] gives.
pub fn proven_line(game: &Game, moves: u8) -> Option<Vec<Cell>> {
    let (mut game, mut line, attacker) = (game.clone(), Vec::new(), game.turn());
    let (mut left, mut nodes) = (moves, Budget::for_review(game.rules()));
    while !game.is_over() {
        let mut unspent = budget(&game);
        let cell = if game.turn() == attacker {
            let Prospect::Wins(cell) = prospect_on(&game, left, &mut unspent) else { return None };
            left -= 1;
            cell
        } else {
            defence_on(&game, left, &mut unspent)?
        };
        nodes.spend(budget(&game).0 - unspent.0).ok()?;
        game.play(cell).ok()?;
        line.push(cell);
    }
    (!line.is_empty()).then_some(line)
}

/// The number of moves in the shortest win that a brief search proves for the side to move.
pub fn shortest_win(game: &Game) -> Option<u8> {
    const LONGEST: usize = 15;

    if game.variant().is_some() {
        return variant::win_length(game, &mut budget(game));
    }
    let mut most = LONGEST.min(game.legal_moves().count().div_ceil(2)) as u8;
    let (mut prover, mut shortest) = (Prover::new(game, budget(game).share(2)), None);
    for breadth in Breadth::WIDENING {
        if let Ok(Some((_, moves))) = prover.at(breadth, |prover| prover.deepen(most)) {
            (shortest, most) = (Some(moves), moves - 1);
        }
    }
    shortest
}

impl Prover {
    /// The first move and the length of the shortest win at this breadth, up to a limit.
    fn deepen(&mut self, most: u8) -> Result<Option<(Square, u8)>, OutOfNodes> {
        for moves in 1..=most {
            if let Some(first) = self.attack(moves)? {
                return Ok(Some((first, moves)));
            }
        }
        Ok(None)
    }

    /// Goes on to a breadth, with half of what is left if there is a wider one still to come.
    fn at<T>(&mut self, breadth: Breadth, search: impl FnOnce(&mut Self) -> T) -> T {
        let kept = if breadth == Breadth::All { 0 } else { self.budget.share(2).0 };
        (self.breadth, self.budget.0) = (breadth, self.budget.0 - kept);
        let found = search(self);
        self.budget.0 += kept;
        found
    }

    fn prospect(&mut self, moves: u8) -> Prospect {
        for breadth in Breadth::WIDENING {
            match self.at(breadth, |prover| prover.deepen(moves)) {
                Ok(Some((first, _))) => return Prospect::Wins(first.cell()),
                Ok(None) if breadth == Breadth::All => return Prospect::Fails,
                Ok(None) | Err(OutOfNodes) => {}
            }
        }
        Prospect::Unknown
    }

    fn defence(&mut self, moves: u8) -> Option<Cell> {
        let squares = Picker::new(&self.position, None, None).map(|(square, _)| square);
        let mut replies: Vec<_> = squares.map(|square| Reply { square, lasts: moves }).collect();
        if let Some(win) = replies.iter().find(|reply| self.completes_line(reply.square)) {
            return Some(win.square.cell());
        }
        for breadth in Breadth::WIDENING {
            // Once every reply is known to lose, only the length is at stake, which is worth less.
            let is_lost = replies.iter().all(|reply| reply.lasts < moves);
            let kept = if is_lost { self.budget.0 - self.budget.share(4).0 } else { 0 };
            self.budget.0 -= kept;
            self.at(breadth, |prover| prover.shorten(&mut replies));
            self.budget.0 += kept;
        }
        longest(&mut replies).map(|reply| reply.square.cell())
    }

    /// Keeps looking for a quicker win against the reply that seems to last longest.
    fn shorten(&mut self, replies: &mut [Reply]) {
        while let Some(reply) = longest(replies)
            && let Ok(Some((_, moves))) = self.after(reply.square, |next| next.deepen(reply.lasts))
        {
            reply.lasts = moves - 1;
        }
    }
}

struct Reply {
    square: Square,
    /// No win within so many moves has been found against it.
    lasts: u8,
}

/// The first of the replies that last longest.
fn longest(replies: &mut [Reply]) -> Option<&mut Reply> {
    replies.iter_mut().min_by_key(|reply| Reverse(reply.lasts))
}
