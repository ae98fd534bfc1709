//! A link, which is a series and how it is shown.

use std::borrow::Cow;

use super::series::Series;
use crate::game::Score;
use crate::language::Language;

/// How a series is shown. None of it changes the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "the four are independent")]
pub struct View {
    /// In review, how many of the game's moves are shown.
    pub review: Option<usize>,
    pub hints: bool,
    /// Cells are finger-sized, even if the board then has to pan.
    pub zoom: bool,
    /// Each mark shows its move number.
    pub numbers: bool,
    /// Row 1 is at the bottom.
    pub flip: bool,
    /// The language, if one was chosen.
    pub language: Option<Language>,
    /// The score that has just been cleared, so that this can be taken back.
    pub cleared: Option<Score>,
}

impl View {
    pub fn at(self, moves: usize) -> Self {
        Self { review: Some(moves), ..self }
    }

    /// The same view of the latest position, without what belongs to one page only.
    pub fn latest(self) -> Self {
        Self { review: None, cleared: None, ..self }
    }
}

/// Everything that a game's address holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub series: Series,
    pub view: View,
}

impl Link {
    /// The series at the position on show: the latest one, or in review an earlier one.
    pub fn shown(&self) -> Cow<'_, Series> {
        match self.view.review {
            Some(moves) => Cow::Owned(self.series.with_game(self.series.game.rewound(moves))),
            None => Cow::Borrowed(&self.series),
        }
    }
}
