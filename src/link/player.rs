//! Names and avatars.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::error::Cause;

/// How a side is shown. With neither a name nor an avatar, it is just its mark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: Option<Name>,
    pub avatar: Option<Avatar>,
}

/// One line of text in any script, at most [`Name::MAX_CHARS`] long.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Name(String);

impl Name {
    /// In Unicode scalar values.
    pub const MAX_CHARS: usize = 32;

    pub fn parse(text: &str) -> Result<Self, Cause> {
        let length = text.chars().count();
        if length > Self::MAX_CHARS {
            Err(Cause::NameTooLong { length, most: Self::MAX_CHARS })
        } else if text.contains(|c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}')) {
            Err(Cause::NameHasControl)
        } else {
            Ok(Self(text.to_owned()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A built-in picture that can stand in for a side's mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Avatar { Cat, Fox, Owl, Frog, Fish, Ghost, Robot, Rocket, Star, Heart }
