//! Values that are spelled as one word from a fixed list.

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::error::Cause;

/// An enum whose variants links, hooks and JSON spell as one word, the same in every language.
pub trait Word: Copy + Into<&'static str> + VariantArray {
    fn word(self) -> &'static str {
        self.into()
    }

    fn parse(text: &str) -> Result<Self, Cause> {
        let find = |text| Self::VARIANTS.iter().copied().find(|value| value.word() == text);
        find(text).ok_or_else(|| match text {
            "0" if find("o").is_some() => Cause::ZeroForO,
            _ => Cause::NotOneOf(Self::VARIANTS.iter().map(|value| value.word()).collect()),
        })
    }
}

impl<T: Copy + Into<&'static str> + VariantArray> Word for T {}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Switch {
    On,
    Off,
}

impl Switch {
    pub fn read(text: &str) -> Result<bool, Cause> {
        Ok(Self::parse(text)? == Self::On)
    }
}

/// The value of a key that is either on or left out.
pub fn switch(is_on: bool) -> Option<Switch> {
    is_on.then_some(Switch::On)
}
