//! The games that are offered by name.

use strum::{IntoStaticStr, VariantArray};

use super::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Preset {
    Classic,
    Vanishing,
    Four,
    Ultimate,
    Gomoku,
}

impl Preset {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn of(rules: Rules) -> Option<Self> {
        Self::all().find(|preset| preset.rules() == rules)
    }

    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Vanishing => Rules::VANISHING,
            Self::Four => Rules::FOUR_IN_A_ROW,
            Self::Ultimate => Rules::ULTIMATE,
            Self::Gomoku => Rules::GOMOKU,
        }
    }
}
