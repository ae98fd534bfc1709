//! What every page has round its content: the way home, and the list of languages.

use std::sync::LazyLock;

use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::{Message, Words};

pub struct Layout {
    /// The way from this page's folder up to the front page's: empty, or such as `../`.
    pub root: String,
    pub home: Href,
    /// This page's address in another language is the first part, `lang=…`, and the second part.
    pub around_language: (Href, Href),
}

/// An entry in the list of languages.
pub struct Translation {
    pub language: Language,
    pub name: Message,
}

impl Layout {
    /// For a page beside the front page, whose address is `here`.
    pub fn new(language: Option<Language>, here: &Href) -> Self {
        let home = Href::to(Route::Game).in_language(language);
        Self { root: String::new(), home, around_language: here.around_language() }
    }

    pub fn translations() -> &'static [Translation] {
        static ALL: LazyLock<Vec<Translation>> = LazyLock::new(|| {
            let name = |language| Words::of(Some(language)).language_name();
            Language::all().map(|language| Translation { language, name: name(language) }).collect()
        });
        &ALL
    }
}
