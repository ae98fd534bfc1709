//! How well the computer is asked to play.

use derive_more::Display;

/// One of three fixed levels, or a step of the ladder, which a match climbs and descends.
/// It is displayed as links spell it: `easy`, or `4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display(rename_all = "lowercase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Step(Step),
}

impl Level {
    pub const FIXED: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
    /// Where a newcomer joins the ladder. Most people win their first game there.
    pub const AUTO: Self = Self::Step(Step(2));

    pub fn step(self) -> Option<Step> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }
}

/// A step of the ladder, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
pub struct Step(pub(super) u8);

impl Step {
    pub const TOP: Self = Self(10);

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn up(self) -> Self {
        Self(self.0 + 1).min(Self::TOP)
    }

    pub fn down(self) -> Self {
        Self((self.0 - 1).max(1))
    }
}
