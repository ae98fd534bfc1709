//! Everything that a game's address holds.

use crate::language::Language;
use crate::play::puzzles::Solving;
use crate::play::{Activity, Series};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    pub activity: Activity,
    pub display: Display,
}

/// How a page is drawn, whatever its activity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct Display {
    /// Cells are finger-sized, even if the board then has to pan.
    pub zoom: bool,
    /// Each mark shows its move number.
    pub numbers: bool,
    /// Row 1 is at the bottom.
    pub flip: bool,
    /// The page is in another site's frame, and has only the state, the board and the next step.
    pub embed: bool,
    /// The language, if one was chosen.
    pub language: Option<Language>,
    /// By message, the other player's language. If it is unknown, they get this player's.
    pub other_language: Option<Language>,
}

impl Display {
    /// The display of the link that is sent to the other player by message.
    pub fn for_other_player(self) -> Self {
        let language = self.other_language.or(self.language);
        Self {
            language,
            other_language: language.map(|_| self.language.unwrap_or_default()),
            ..self
        }
    }
}

impl Link {
    pub fn playing(series: Series, display: Display) -> Self {
        Self { activity: series.into(), display }
    }

    /// A link to a puzzle. Move numbers are switched off.
    pub fn to_puzzle(solving: Solving, display: Display) -> Self {
        Self {
            activity: Activity::Solving(solving),
            display: Display { numbers: false, ..display },
        }
    }

    pub fn series(&self) -> &Series {
        self.activity.series()
    }

    /// This link as the language menu uses it. By message, a choice there is one player's alone.
    pub fn for_language_menu(&self) -> Self {
        let Display { language, other_language, .. } = self.display;
        let other_language = Some(other_language.or(language).unwrap_or_default());
        Self {
            activity: self.activity.clone(),
            display: Display { other_language, ..self.display },
        }
    }

    /// The same link, [resumed](Activity::resumed) with a changed series.
    pub fn resumed(&self, series: Series) -> Self {
        Self { activity: self.activity.resumed(series), display: self.display }
    }
}
