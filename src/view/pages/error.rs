//! Says why a request can't be answered, and where to go instead.

use askama::Template;
use serde::Serialize;

use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::{Message, Words};
use crate::view::Site;
use crate::view::markup::{json_line, render};
use crate::view::parts::Layout;

pub struct ErrorReport {
    pub title: Message,
    pub cause: Message,
    /// The link looks cut short, which may be the real cause.
    pub is_cut: bool,
    /// The label and the address of a link that leads on from here.
    pub onward: Option<(Message, Href)>,
    pub new_game: NewGame,
    /// In how many seconds the page tries again by itself.
    pub retry: Option<u8>,
}

/// How prominent the "new game" button is beside the onward link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewGame {
    Unwanted,
    Offered,
    Likeliest,
}

/// Where an error happened.
#[derive(Default)]
pub struct Place {
    /// How deep the request's path is below the front page.
    pub folders: usize,
    /// The address that gives the same error, for the language menu.
    pub again: Option<Href>,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    layout: Layout,
    report: &'a ErrorReport,
    /// The report's onward link, in this page's language.
    onward: Option<(&'a Message, Href)>,
    has_languages: bool,
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct ErrorJson<'a> {
    error: &'a str,
    warning: Option<&'a str>,
    nearest: Option<String>,
}

impl ErrorReport {
    pub fn page(&self, site: &'static Site, language: Option<Language>, place: &Place) -> String {
        let layout = Layout {
            root: "../".repeat(place.folders),
            links_home: self.onward.is_none(),
            ..Layout::new(site, language, &place.again.clone().unwrap_or_default())
        };
        let translated =
            |href: &Href| language.map_or_else(|| href.clone(), |it| href.translated(it));
        let onward = self.onward.as_ref().map(|(label, href)| (label, translated(href)));
        render(&ErrorPage { layout, report: self, onward, has_languages: place.again.is_some() })
    }

    pub fn plain_text(&self, t: Words) -> String {
        let mut lines = vec![self.cause.to_string()];
        lines.extend(self.is_cut.then(|| t.cut().to_string()));
        lines.extend(self.onward.as_ref().map(|(label, href)| format!("{label}: {href}")));
        lines.join("\n") + "\n"
    }

    pub fn json(&self, t: Words) -> String {
        json_line(&ErrorJson {
            error: &self.cause,
            warning: self.is_cut.then(|| t.cut()).as_deref(),
            nearest: self.onward.as_ref().map(|(_, href)| href.to_string()),
        })
    }
}
