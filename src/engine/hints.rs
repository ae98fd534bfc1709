//! Advice for a person: the move to play, and what is proven or estimated about it and the others.

use std::collections::{BTreeMap, BTreeSet};

use strum::{Display, IntoStaticStr, VariantArray};

use super::common::{Judged, Value, WIN};
use crate::game::{Cell, Game, Mark, Outcome};

/// How many moves get an estimate.
pub const MOST_ESTIMATES: usize = 3;
/// How many moves of both sides the expected line has, at most.
const EXPECTED_PLIES: usize = 6;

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
    pub(super) fn of(value: Value) -> Self {
        match value {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }
}

/// What is proven about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Proof {
    pub verdict: Verdict,
    /// The winner needs at most this many more moves of their own, if that is known.
    pub moves: Option<usize>,
}

impl Proof {
    fn of(game: &Game, value: Value) -> Self {
        let moves = (value != 0).then(|| plies_left(game, value).div_ceil(2));
        Self { verdict: Verdict::of(value), moves }
    }
}

/// How many moves of both sides are left in a game whose win or loss has this value.
fn plies_left(game: &Game, value: Value) -> usize {
    (WIN - value.abs()) as usize - game.moves_made()
}

/// A move whose result isn't proven.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub cell: Cell,
    /// The mover's chance of winning in per cent, where a draw counts half.
    pub chance: u8,
}

impl From<Judged> for Estimate {
    fn from(Judged { cell, worth }: Judged) -> Self {
        Self { cell, chance: worth.chance() }
    }
}

/// Advice for the side to move.
#[derive(Clone, Debug)]
pub struct Hints {
    pub best: Cell,
    /// `best`, and every other cell that is known to be as good.
    pub equals: BTreeSet<Cell>,
    pub proofs: BTreeMap<Cell, Proof>,
    pub forced_win: Option<ForcedWin>,
    /// If nothing is proven about `best`: that move and the next best, in order.
    pub estimates: Vec<Estimate>,
    /// With estimates: both sides' likeliest moves, starting with `best`.
    pub expected: Vec<Cell>,
}

impl Hints {
    /// Hints that suggest `best`, and have the proofs among `moves`.
    pub(super) fn new(game: &Game, best: Cell, moves: impl Iterator<Item = Judged>) -> Self {
        let proven = moves.filter(|it| it.worth.is_proven());
        let proofs = proven.map(|it| (it.cell, Proof::of(game, it.worth.value()))).collect();
        Self { proofs, ..Self::only(best) }
    }

    /// Hints that name one winning move, and say nothing of the other moves.
    pub fn only(best: Cell) -> Self {
        Self {
            best,
            equals: [best].into(),
            proofs: [(best, Proof { verdict: Verdict::Win, moves: None })].into(),
            forced_win: None,
            estimates: Vec::new(),
            expected: Vec::new(),
        }
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        Some(self.proofs.get(&cell)?.verdict)
    }
}

/// The move `first`, and then the few moves that `next` expects.
pub fn expected_line(
    game: &Game,
    first: Cell,
    mut next: impl FnMut(&Game) -> Option<Cell>,
) -> Vec<Cell> {
    let (mut game, mut line, mut cell) = (game.clone(), Vec::new(), Some(first));
    while let Some(played) = cell.filter(|&cell| game.play(cell).is_ok()) {
        line.push(played);
        cell = (line.len() < EXPECTED_PLIES && !game.is_over()).then(|| next(&game)).flatten();
    }
    line
}

/// A proven win, for either side.
#[derive(Clone, Debug)]
pub struct ForcedWin {
    pub winner: Mark,
    /// The winner needs at most this many more moves of their own.
    pub moves: usize,
    /// An example of the win: both sides' moves, from the suggested move to the end of the game.
    pub line: Vec<Cell>,
}

impl ForcedWin {
    /// Builds the line of a win or a loss: `first`, whose `value` is proven, and then each move
    /// that `next` gives. Returns `None` for a draw, or if the line doesn't end in the win.
    pub(super) fn play_out(
        game: &Game,
        first: Cell,
        value: Value,
        mut next: impl FnMut(&Game, Mark) -> Option<Cell>,
    ) -> Option<Self> {
        let winner = match Verdict::of(value) {
            Verdict::Win => game.turn(),
            Verdict::Draw => return None,
            Verdict::Loss => game.turn().other(),
        };
        let plies = plies_left(game, value);
        let (mut game, mut line) = (game.clone(), Vec::new());
        while !game.is_over() && line.len() < plies {
            let cell = if line.is_empty() { first } else { next(&game, winner)? };
            game.play(cell).ok()?;
            line.push(cell);
        }
        let is_won = game.outcome() == Some(Outcome::Won(winner));
        is_won.then_some(Self { winner, moves: plies.div_ceil(2), line })
    }
}
