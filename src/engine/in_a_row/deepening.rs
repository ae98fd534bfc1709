//! The root of a search: iterative deepening, which has an answer whenever the budget runs out.

use std::cmp::Reverse;

use super::casual::ranked_moves;
use super::position::Position;
use super::search::{PLY, Search, move_budget, reduction};
use super::shape::Shape;
use super::tactics::Situation;
use crate::engine::common::{
    Budget, DECISIVE, Judged, OutOfNodes, Square, Value, WIN, Window, Worth,
};
use crate::game::{Cell, Game, Mark};

/// Half the width of the aspiration window. A value seldom changes by more between passes, and a
/// search within that range is quicker.
const DRIFT: Value = 280;

/// The depth of each pass. The budget usually runs out long before the last pass.
pub fn depths() -> impl Iterator<Item = i32> {
    (0..40).map(|pass| pass * PLY)
}

/// A legal move, and the latest that is known of its value.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub square: Square,
    /// Only an upper bound, except for the best move so far.
    pub value: Value,
}

impl Candidate {
    pub fn wins(self) -> bool {
        self.value > DECISIVE
    }

    pub fn loses(self) -> bool {
        self.value < -DECISIVE
    }

    pub fn proven(self) -> Option<Value> {
        (self.wins() || self.loses()).then_some(self.value)
    }

    /// Sets the value. A proven win or loss is replaced only by a quicker one.
    fn update(&mut self, value: Value) {
        self.value = match self.value {
            old if self.wins() => old.max(value),
            old if self.loses() => old.min(value),
            _ => value,
        };
    }
}

impl From<Candidate> for Judged {
    /// Zero counts as an estimate, as only a solver proves draws.
    fn from(candidate: Candidate) -> Self {
        let worth = candidate.proven().map_or(Worth::Estimated(candidate.value), Worth::Proven);
        Self { cell: candidate.square.cell(), worth }
    }
}

/// Puts the moves that lose behind the others, which keep their order, and the quickest loss last.
pub fn sort_losses_last(moves: &mut [Candidate]) {
    moves.sort_by_key(|candidate| Reverse(candidate.value.min(-DECISIVE)));
}

impl Search {
    /// The legal moves, with the best first. The first move loses only if they all do. The search
    /// stops early once it proves a value at least as far from zero as `enough`.
    pub fn rank(&mut self, game: &Game, budget: Budget, enough: Value) -> Vec<Candidate> {
        self.rank_except(game, &[], budget, enough)
    }

    /// Like [`rank`](Self::rank), but leaves out some moves.
    pub fn rank_except(
        &mut self,
        game: &Game,
        left_out: &[Cell],
        budget: Budget,
        enough: Value,
    ) -> Vec<Candidate> {
        (self.position, self.budget) = (Position::new(game), budget);
        let mut moves = self.first_guess(game);
        moves.retain(|candidate| !left_out.contains(&candidate.square.cell()));
        let is_enough = |best: &Candidate| best.proven().is_some_and(|value| value.abs() >= enough);
        if moves.is_empty() {
            return moves;
        }
        for depth in depths() {
            let is_cut_short = self.deepen(&mut moves, depth).is_err();
            if depth == 0 && !is_cut_short {
                // The share for fours is capped, so the hints and `hard` spend the same on them.
                // The hints' search is then the start of `hard`'s, and `hard` finds all its wins.
                let share = self.budget.share(2).min(move_budget(game.rules()).share(5));
                self.try_fours(&mut moves, share, enough);
            }
            sort_losses_last(&mut moves);
            if is_cut_short || is_enough(&moves[0]) {
                break;
            }
        }
        moves
    }

    /// The move to play: normally the first of the ranked moves.
    ///
    /// An *idle* move neither builds nor blocks a line. In a lost position it can rank first, just
    /// because the search hasn't refuted it yet. The longest real defence is played instead.
    pub fn choice(&self, moves: &[Candidate]) -> Option<Candidate> {
        let first = *moves.first()?;
        let is_real = |candidate: &Candidate| {
            Mark::BOTH
                .iter()
                .any(|&mark| self.position.makes(candidate.square, mark, Shape::OpenTwo))
        };
        let longest = moves.iter().copied().find(is_real).filter(|real| real.loses());
        Some(longest.filter(|_| !first.wins() && self.has_evaluation).unwrap_or(first))
    }

    /// The legal moves, in the order that looks best before any search.
    fn first_guess(&self, game: &Game) -> Vec<Candidate> {
        let situation = self.position.situation();
        let guess = |cell: Cell| {
            let square = Square::from(cell);
            let value = match situation {
                Situation::MustBlock(block) if square != block => -self.position.win_in(2),
                Situation::Threatened(defences) if !defences.contains(square) => {
                    -self.position.win_in(6)
                }
                _ => 0,
            };
            Candidate { square, value }
        };
        let mut moves: Vec<_> = ranked_moves(game, self.dice).into_iter().map(guess).collect();
        if self.has_evaluation {
            moves.sort_by_key(|candidate| Reverse(self.move_score(candidate.square)));
        }
        sort_losses_last(&mut moves);
        moves
    }

    fn move_score(&self, square: Square) -> i32 {
        self.position.move_scores()[square.index()].into()
    }

    /// Spends at most `share` of the budget looking for a win by fours that beats the best move.
    fn try_fours(&mut self, moves: &mut [Candidate], share: Budget, enough: Value) {
        let rest = self.budget.0 - share.0;
        self.budget = share;
        if let Some((four, value)) =
            self.shortest_win_by_fours(moves[0].value.max(DECISIVE), enough.max(DECISIVE + 1))
            && let Some(index) = moves.iter().position(|candidate| candidate.square == four)
        {
            promote(moves, index, value);
        }
        self.budget.0 += rest;
    }

    /// Searches every move to a depth. The best so far stays first, even if the budget runs out.
    fn deepen(&mut self, moves: &mut [Candidate], depth: i32) -> Result<(), OutOfNodes> {
        let mut drift = DRIFT;
        loop {
            let best = moves[0].square;
            let is_refuted = self.revalue(&mut moves[0], depth, drift)?;
            // If the best move was refuted, finding a better one matters more than its exact value.
            // So it is searched again only if no other move beats it.
            self.try_rivals(moves, depth)?;
            if !is_refuted || moves[0].square != best {
                return Ok(());
            }
            drift *= 3;
        }
    }

    /// Searches the best move at a new depth. Returns `true` if the move is *refuted*: its value
    /// fell by `drift` or more, and is now only an upper bound.
    fn revalue(
        &mut self,
        best: &mut Candidate,
        depth: i32,
        drift: Value,
    ) -> Result<bool, OutOfNodes> {
        let Candidate { square, value: old } = *best;
        if best.proven().is_some() {
            let window = if best.wins() { Window::above(old) } else { Window::FULL };
            best.update(self.after(square, depth, window)?);
            return Ok(false);
        }
        let near =
            Window { alpha: (old - drift).max(-DECISIVE), beta: (old + drift).min(DECISIVE) };
        best.update(self.after(square, depth, near)?);
        if best.value >= near.beta {
            best.update(self.after(square, depth, Window { beta: WIN, ..near })?);
        }
        Ok(best.value <= near.alpha && !best.loses())
    }

    /// Asks of each other move whether it is better than the best so far.
    fn try_rivals(&mut self, moves: &mut [Candidate], depth: i32) -> Result<(), OutOfNodes> {
        for index in 1..moves.len() {
            let (best, rival) = (moves[0], moves[index]);
            if rival.loses() && rival.value <= best.value {
                continue;
            }
            let above_best = Window { alpha: best.value, beta: WIN };
            if best.loses() {
                // The best move loses, so no rival is reduced: any of them may be the only defence.
                moves[index].update(self.after(rival.square, depth, above_best)?);
                if moves[index].value > best.value {
                    moves[..=index].rotate_right(1);
                }
                continue;
            }

            let shortfall = (self.move_score(best.square) - self.move_score(rival.square)).max(0);
            let reduction = reduction(index as i32 + 1, shortfall, depth) * 3 / 4;
            if reduction > depth + PLY && !best.wins() {
                continue;
            }
            let value = self.probe(rival.square, depth, reduction, best.value)?;
            if value <= best.value {
                moves[index].update(value.min(DECISIVE));
                continue;
            }
            // Promote the rival first, because the budget may run out during its full search.
            promote(moves, index, value);
            moves[0].update(self.after(rival.square, depth, above_best)?);
            if moves[0].value <= best.value {
                moves.swap(0, 1);
            }
        }
        Ok(())
    }
}

fn promote(moves: &mut [Candidate], index: usize, value: Value) {
    moves[index].value = value;
    moves[..=index].rotate_right(1);
}
