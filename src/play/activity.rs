//! What someone is doing with a game. Each activity holds the data that only it can have.

use std::borrow::Cow;

use super::deed::Deed;
use super::puzzles::{Goal, Solving};
use super::series::Series;
use super::variation::Variation;
use crate::engine::Level;
use crate::game::{Cell, Game, Mark, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Activity {
    Playing(Playing),
    Reviewing(Reviewing),
    Solving(Solving),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Playing {
    pub series: Series,
    pub hints: bool,
    /// A score that has just been cleared, and that the page offers to bring back.
    pub cleared: Option<Score>,
    pub deed: Option<Deed>,
}

/// Looking back through a game. Nothing that is tried here changes the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewing {
    pub play: Playing,
    pub shown: Variation,
    /// Tried moves that Previous has taken off the board, and that Next puts back.
    pub ahead: Vec<Cell>,
    /// The side for which the computer answers the moves that are tried.
    pub reply: Option<Mark>,
}

impl Reviewing {
    /// The level at which the computer answers tried moves, whatever the game's own level was.
    pub const LEVEL: Level = Level::Hard;

    /// The same review with another line of moves being tried, if they are legal.
    pub fn trying(&self, line: &[Cell]) -> Option<Self> {
        let shown = Variation::with_line(&self.play.series.game, self.shown.at(), line)?;
        Some(Self { play: self.play.clone(), shown, ahead: Vec::new(), reply: self.reply })
    }

    /// Like [`trying`](Self::trying), but with only the first `shown` moves on the board.
    pub fn stepping(&self, line: &[Cell], shown: usize) -> Option<Self> {
        Some(Self { ahead: line[shown..].to_vec(), ..self.trying(&line[..shown])? })
    }

    /// Whether the board shows tried moves or practice against the computer, rather than the game.
    pub fn is_trying(&self) -> bool {
        !self.shown.line().is_empty() || !self.ahead.is_empty() || self.reply.is_some()
    }
}

impl Default for Activity {
    fn default() -> Self {
        Series::default().into()
    }
}

impl From<Series> for Activity {
    fn from(series: Series) -> Self {
        Self::Playing(Playing { series, ..Playing::default() })
    }
}

impl Activity {
    /// The game at its latest position, with its players.
    pub fn series(&self) -> &Series {
        match self {
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. }) => &play.series,
            Self::Solving(solving) => solving.attempt(),
        }
    }

    pub fn hints(&self) -> bool {
        match self {
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. }) => play.hints,
            Self::Solving(solving) => solving.hints,
        }
    }

    pub fn cleared(&self) -> Option<Score> {
        match self {
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. }) => play.cleared,
            Self::Solving(_) => None,
        }
    }

    pub fn deed(&self) -> Option<Deed> {
        if let Self::Playing(play) = self { play.deed } else { None }
    }

    /// This activity as the player to move in `before` reached it, with word of what they did.
    pub fn reached_from(mut self, before: &Series) -> Self {
        if let Self::Playing(play) = &mut self {
            play.deed = Deed::between(before, &play.series).or(play.deed);
        }
        self
    }

    pub fn goal(&self) -> Option<Goal> {
        if let Self::Solving(solving) = self { Some(solving.goal) } else { None }
    }

    /// The position in a review or in a puzzle's answer, which is shown instead of the latest one.
    pub fn variation(&self) -> Option<&Variation> {
        match self {
            Self::Playing(_) => None,
            Self::Reviewing(reviewing) => Some(&reviewing.shown),
            Self::Solving(solving) => solving.answer.as_ref(),
        }
    }

    /// The moves on the board that are only being tried.
    pub fn line(&self) -> &[Cell] {
        self.variation().map_or(&[], Variation::line)
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.variation().map_or(&self.series().game, Variation::game)
    }

    pub fn shown_series(&self) -> Cow<'_, Series> {
        let earlier = |shown: &Variation| Cow::Owned(self.series().with_game(shown.game().clone()));
        self.variation().map_or(Cow::Borrowed(self.series()), earlier)
    }

    /// Whether a move can follow the position on show. A review can play on past a resignation.
    pub fn goes_on(&self) -> bool {
        !self.shown().is_over() || self.shown().resigned().is_some() && self.variation().is_some()
    }

    /// The score with the game's result. A puzzle counts for nobody.
    pub fn score(&self) -> Score {
        if self.goal().is_some() { Score::default() } else { self.series().full_score() }
    }

    /// The next round of a match, if the board shows the end of this one.
    pub fn again(&self) -> Option<Series> {
        self.shown_series().again().filter(|_| self.goal().is_none() && self.line().is_empty())
    }

    pub fn with_hints(mut self, hints: bool) -> Self {
        match &mut self {
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. }) => play.hints = hints,
            Self::Solving(solving) => {
                (solving.was_helped, solving.hints) = (solving.has_had_help(), hints);
            }
        }
        self
    }

    /// The activity after the series changes, as by a move. A review ends, and play resumes.
    pub fn resumed(&self, series: Series) -> Self {
        match self {
            Self::Playing(_) | Self::Reviewing(_) => {
                let deed = self.deed().filter(|deed| deed.outlasts(self.series(), &series));
                Self::Playing(Playing { series, hints: self.hints(), cleared: None, deed })
            }
            Self::Solving(solving) => Self::Solving(solving.with_attempt(series.game)),
        }
    }

    /// Replaces the series. Unlike `resumed`, this stays in a review if the game is unchanged.
    pub fn with_series(mut self, series: Series) -> Self {
        match &mut self {
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. })
                if play.series.game == series.game =>
            {
                play.series = series;
                self
            }
            _ => self.resumed(series),
        }
    }

    pub fn review_at(&self, moves: usize) -> Reviewing {
        let play =
            Playing { series: self.series().clone(), hints: self.hints(), ..Playing::default() };
        let shown = Variation::new(&play.series.game, moves);
        Reviewing { play, shown, ahead: Vec::new(), reply: None }
    }

    /// The activity to share. A puzzle loses all that its solver did, and a game by message
    /// loses its hints.
    pub fn for_others(&self) -> Self {
        let mut shared = self.clone();
        match &mut shared {
            Self::Solving(solving) => *solving = solving.unattempted().without_history(),
            _ if self.series().is_by_message() => {
                shared = self.resumed(self.series().clone()).with_hints(false);
            }
            Self::Playing(play) | Self::Reviewing(Reviewing { play, .. }) => play.cleared = None,
        }
        shared
    }
}
