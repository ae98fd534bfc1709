//! The languages that pages come in.

use std::fmt;

use unic_langid::LanguageIdentifier;

/// Each has a catalogue in `locales/`. English is first, as it is the default.
const CODES: [&str; 11] = ["en", "es", "pt", "fr", "de", "ru", "ar", "zh", "ja", "ko", "vi"];

/// One of the languages that are built in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CODES.len()).map(Self)
    }

    /// The language for a tag such as `pt` or `pt-BR`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag: LanguageIdentifier = tag.parse().ok()?;
        Self::all().find(|language| tag.language == language.code())
    }

    /// Its place among [`Language::all`].
    pub fn index(self) -> usize {
        self.0
    }

    pub fn code(self) -> &'static str {
        CODES[self.0]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
