//! A puzzle while someone solves it: the goal, and the moves of one attempt.

use super::day::Day;
use super::progress::Progress;
use super::set::Puzzle;
use crate::engine::Level;
use crate::game::{ByMark, Cell, Game, Mark, Outcome};
use crate::play::player::Player;
use crate::play::series::{Computer, Opponent, Series};
use crate::play::variation::Variation;

/// What a puzzle asks: that a side wins within so many moves of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    pub solver: Mark,
    pub moves: u8,
}

impl Goal {
    /// One side's moves on the largest board.
    pub const MOST_MOVES: u8 = 200;

    pub fn of(puzzle: &Puzzle) -> Self {
        Self { solver: puzzle.game.turn(), moves: puzzle.goal }
    }

    /// How many moves the solver has left, or `None` if the attempt has gone past the goal.
    pub fn moves_left(self, attempt: &Game) -> Option<u8> {
        self.moves.checked_sub(attempt.moves().len().div_ceil(2).try_into().ok()?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solving {
    pub goal: Goal,
    /// The computer always defends, nobody resigns, and there is no score.
    attempt: Series,
    pub built_in: Option<&'static Puzzle>,
    /// The day of which this is the puzzle, if it was opened as that.
    pub day: Option<Day>,
    /// What was solved before this attempt. [`progress`](Self::progress) includes the attempt.
    pub solved: Progress,
    pub hints: bool,
    /// A hint or the answer was seen earlier.
    pub was_helped: bool,
    /// The position in the answer, while the answer is shown. The attempt is kept for going back.
    pub answer: Option<Variation>,
}

impl Solving {
    /// The puzzle is the position before the game's moves, and those moves are the attempt.
    pub fn new(game: &Game, moves: u8, players: ByMark<Player>) -> Self {
        let goal = Goal { solver: game.turn().after(game.moves().len()), moves };
        let opponent = Opponent::Computer(Computer::new(goal.solver.other(), Level::Hard));
        let attempt = Series { players, opponent, ..game.rewound(game.moves().len()).into() };
        Self {
            goal,
            attempt,
            built_in: None,
            day: None,
            solved: Progress::NONE,
            hints: false,
            was_helped: false,
            answer: None,
        }
    }

    pub fn from_position(game: &Game, moves: u8) -> Self {
        Self::new(&game.as_start(), moves, ByMark::default())
    }

    pub fn of(puzzle: &'static Puzzle) -> Self {
        Self { built_in: Some(puzzle), ..Self::from_position(&puzzle.game, puzzle.goal) }
    }

    pub fn of_day(day: Day) -> Self {
        Self { day: Some(day), ..Self::of(day.puzzle()) }
    }

    pub fn with_progress(self, solved: Progress) -> Self {
        Self { solved, ..self }
    }

    pub fn is_solved(&self) -> bool {
        let game = &self.attempt.game;
        game.outcome() == Some(Outcome::Won(self.goal.solver))
            && !game.moves().is_empty()
            && self.goal.moves_left(game).is_some()
    }

    /// What has been solved, including this puzzle if the attempt solves it.
    pub fn progress(&self) -> Progress {
        let solved_now = self.built_in.filter(|_| self.is_solved());
        solved_now.map_or(self.solved, |puzzle| self.solved.with(puzzle))
    }

    /// Whether this attempt solves the last unsolved puzzle of its grade.
    pub fn finishes_grade(&self) -> bool {
        let is_finished = |it: Progress| {
            self.built_in.is_some_and(|puzzle| it.first_unsolved(puzzle.whole_grade()).is_none())
        };
        is_finished(self.progress()) && !is_finished(self.solved)
    }

    /// Whether a hint or the answer is on show.
    pub fn shows_help(&self) -> bool {
        self.hints || self.answer.is_some()
    }

    pub fn has_had_help(&self) -> bool {
        self.was_helped || self.shows_help()
    }

    pub fn attempt(&self) -> &Series {
        &self.attempt
    }

    /// The puzzle with another attempt. It remembers what this one solved, and any help.
    pub fn with_attempt(&self, game: Game) -> Self {
        let (solved, was_helped) = (self.progress(), self.has_had_help());
        Self { attempt: self.attempt.with_game(game), solved, was_helped, answer: None, ..*self }
    }

    /// The puzzle with no attempt, no hints and no answer.
    pub fn unattempted(&self) -> Self {
        Self { hints: false, ..self.with_attempt(self.attempt.game.rewound(0)) }
    }

    /// This attempt, with nothing else that its solver has done.
    pub fn without_history(&self) -> Self {
        let attempt = self.attempt.clone();
        Self {
            attempt,
            solved: Progress::NONE,
            hints: false,
            was_helped: false,
            answer: None,
            ..*self
        }
    }

    /// The puzzle with its answer shown, after these moves of the answer.
    pub fn showing_answer(&self, moves: &[Cell]) -> Self {
        let answer = Variation::with_line(&self.attempt.game, 0, moves);
        Self { attempt: self.attempt.clone(), hints: false, answer, ..*self }
    }

    /// The next built-in puzzle that isn't solved yet.
    pub fn next(&self) -> Option<Self> {
        let (later, progress) = (&Puzzle::all()[self.built_in?.number.into()..], self.progress());
        Some(Self::of(progress.first_unsolved(later)?).with_progress(progress))
    }
}
