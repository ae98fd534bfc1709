//! Values that are spelled as one word from a fixed list.

use std::fmt;

use super::error::Cause;
use crate::engine::{Level, Verdict};
use crate::game::Mark;

/// A value that links, hooks and JSON spell as one word, the same in every language.
pub trait Word: Copy + 'static {
    const ALL: &'static [Self];

    fn word(self) -> &'static str;

    fn parse(text: &str) -> Result<Self, Cause> {
        let find = |text| Self::ALL.iter().copied().find(|value| value.word() == text);
        find(text).ok_or_else(|| match text {
            "0" if find("o").is_some() => Cause::ZeroForO,
            _ => Cause::NotOneOf(Self::ALL.iter().map(|value| value.word()).collect()),
        })
    }
}

impl Word for Mark {
    const ALL: &'static [Self] = &Self::BOTH;

    fn word(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}

impl Word for Level {
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl Word for Verdict {
    const ALL: &'static [Self] = &[Self::Win, Self::Draw, Self::Loss];

    fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}

impl Word for bool {
    const ALL: &'static [Self] = &[true, false];

    fn word(self) -> &'static str {
        if self { "on" } else { "off" }
    }
}
