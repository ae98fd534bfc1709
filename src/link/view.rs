//! A link, which is a series and how it is shown.

use std::borrow::Cow;

use super::series::Series;
use crate::game::{Cell, Game, Mark, Score};
use crate::language::Language;
use crate::puzzles::Puzzle;

/// How a series is shown. None of it changes the game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct View {
    /// In review, how many of the game's moves are shown.
    pub review: Option<usize>,
    /// In review, the moves that are being tried from there. They are legal.
    pub line: Vec<Cell>,
    /// In review, the side for which the computer answers those moves.
    pub reply: Option<Mark>,
    pub hints: bool,
    /// Cells are finger-sized, even if the board then has to pan.
    pub zoom: bool,
    /// Each mark shows its move number.
    pub numbers: bool,
    /// Row 1 is at the bottom.
    pub flip: bool,
    /// The built-in puzzle that the series is an attempt at.
    pub puzzle: Option<&'static Puzzle>,
    /// The page is in another site's frame, and has only the state, the board and the next step.
    pub embed: bool,
    /// The language, if one was chosen.
    pub language: Option<Language>,
    /// The score that has just been cleared, so that this can be taken back.
    pub cleared: Option<Score>,
}

impl View {
    /// The review of the game's own position after so many moves.
    pub fn at(&self, moves: usize) -> Self {
        Self { review: Some(moves), ..self.latest() }
    }

    /// The same view of the latest position, without what belongs to one page only.
    pub fn latest(&self) -> Self {
        Self { review: None, line: Vec::new(), reply: None, cleared: None, ..*self }
    }

    /// The same review with other moves being tried.
    pub fn trying(&self, line: &[Cell]) -> Self {
        Self { line: line.to_vec(), ..*self }
    }
}

/// Everything that a game's address holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub series: Series,
    pub view: View,
}

impl Link {
    /// The series at the position on show: the latest one, or in review an earlier or a tried one.
    pub fn shown(&self) -> Cow<'_, Series> {
        let Some(moves) = self.view.review else { return Cow::Borrowed(&self.series) };
        let game = tried(&self.series.game, moves, &self.view.line).expect("a line is legal");
        Cow::Owned(self.series.with_game(game))
    }

    /// Whether the computer is to answer a move that was tried.
    pub fn is_reply_due(&self) -> bool {
        self.view.reply.is_some_and(|side| {
            let game = &self.shown().game;
            game.turn() == side && !game.is_over()
        })
    }
}

/// A game after so many of its own moves and then some others, if those are legal.
pub(super) fn tried(game: &Game, moves: usize, line: &[Cell]) -> Option<Game> {
    if moves == game.moves().len() && line.is_empty() {
        return Some(game.clone());
    }
    let mut game = game.rewound(moves);
    line.iter().try_for_each(|&cell| game.play(cell)).ok()?;
    Some(game)
}
