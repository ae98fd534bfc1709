//! What every page has round its content: the way home, and the list of languages.

use std::sync::LazyLock;

use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::Words;
use crate::view::assets::Figure;

pub struct Layout {
    /// The way from this page's folder up to the front page's: empty, or such as `../`.
    pub root: String,
    pub language: Option<Language>,
    /// The site's name leads home, which it does only where there is nothing to lose by that.
    pub links_home: bool,
    pub manifest: Href,
    /// The tab's icon, if it isn't the site's.
    pub icon: Option<Figure>,
    /// Of all the games, only the front page is for search engines.
    pub is_front: bool,
    /// The page has a form, a review or a wait, which the second style sheet is for.
    pub has_more_style: bool,
    /// This page's address in another language is the first part, `lang=…`, and the second part.
    pub around_language: [String; 2],
}

impl Layout {
    /// For a page beside the front page, whose address is `here`.
    pub fn new(language: Option<Language>, here: &Href) -> Self {
        Self::below(0, language, here)
    }

    /// For a page that lies some folders below the front page.
    pub fn below(folders: usize, language: Option<Language>, here: &Href) -> Self {
        let (root, mut around_language) = ("../".repeat(folders), here.around_language());
        around_language[0].insert_str(0, &root);
        Self {
            root,
            language,
            manifest: Href::to(Route::Manifest).in_language(language),
            icon: None,
            links_home: false,
            is_front: false,
            has_more_style: true,
            around_language,
        }
    }

    /// The front page's address.
    pub fn home(&self) -> String {
        let href = Href::to(Route::Game).in_language(self.language);
        if self.root.is_empty() { href.to_string() } else { href.under(&self.root) }
    }

    /// Each language, and its own name for itself.
    pub fn languages() -> &'static [(Language, String)] {
        static ALL: LazyLock<Vec<(Language, String)>> = LazyLock::new(|| {
            let name = |language| Words::of(Some(language)).language_name().to_string();
            Language::all().map(|language| (language, name(language))).collect()
        });
        &ALL
    }
}
