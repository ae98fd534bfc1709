//! What every page has round its content: its files, the way home, and the list of languages.

use crate::language::Language;
use crate::link::{Href, Route, Spliced};
use crate::text::{Fixed, Words};
use crate::view::Site;
use crate::view::assets::{self, Figure};

pub struct Layout {
    pub site: &'static Site,
    /// This page's address, in the two parts that a language's code goes between.
    pub around_language: [String; 2],
    /// The relative path to the front page's folder, such as `../`. It is empty on most pages.
    pub root: String,
    pub language: Option<Language>,
    /// The site's name links to the front page. This is off where a game or form could be lost.
    pub links_home: bool,
    /// The tab's icon, if it isn't the site's.
    pub icon: Option<Figure>,
    /// The page also loads `more.css`, as all but plain games on small boards do.
    pub has_more_style: bool,
}

impl Layout {
    pub fn new(site: &'static Site, language: Option<Language>, here: &Href) -> Self {
        Self {
            site,
            around_language: here.around_language(),
            root: String::new(),
            language,
            links_home: false,
            icon: None,
            has_more_style: true,
        }
    }

    pub fn words(&self) -> Words {
        Words::of(self.language)
    }

    pub fn style_version() -> Fixed {
        Fixed(assets::style_version())
    }

    pub fn translated(&self, language: Language) -> Spliced<'_> {
        let [before, after] = &self.around_language;
        Spliced([before, language.code(), after, "", "", "", ""])
    }

    /// `href` with `root` in front, so that it works from a page below the front page's folder.
    pub fn climbing<'a>(&'a self, href: &'a Href) -> Spliced<'a> {
        let [path, mark, query] = href.pieces();
        let path = if self.root.is_empty() { path } else { path.trim_start_matches("./") };
        Spliced([&self.root, path, mark, query, "", "", ""])
    }

    /// The address of a route, with nothing but this page's language.
    pub fn href(&self, route: Route) -> Href {
        Href::to(route).in_language(self.language)
    }

    /// Each language, and its own name for itself.
    pub fn languages() -> impl Iterator<Item = (Language, Fixed)> {
        Language::all().map(|language| (language, Words::of(Some(language)).language_name()))
    }
}
