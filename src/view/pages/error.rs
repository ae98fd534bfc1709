//! Says why a request can't be answered, and where to go instead.

use askama::Template;
use serde::Serialize;

use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::{Message, Words};
use crate::view::formats::to_line;
use crate::view::markup::render;
use crate::view::parts::layout::Layout;

/// An error in words.
pub struct ErrorReport {
    pub title: Message,
    pub cause: Message,
    /// The link looks cut short, which may be the real cause.
    pub is_cut: bool,
    pub onward: Option<OnwardLink>,
    pub new_game: NewGame,
    /// In how many seconds the page tries again by itself.
    pub retry: Option<u8>,
}

/// How a new game ranks beside the onward link.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NewGame {
    Unwanted,
    Offered,
    Likeliest,
}

pub struct OnwardLink {
    pub label: Message,
    pub href: Href,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    t: Words,
    layout: Layout,
    report: &'a ErrorReport,
    onward_href: Option<String>,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<String>,
}

impl ErrorReport {
    /// As a page that lies some folders below the front page.
    pub fn page(&self, language: Option<Language>, folders: usize) -> String {
        let onward = self.onward.as_ref().map(|onward| &onward.href);
        let front_page = Href::to(Route::Game);
        let layout = Layout::below(folders, language, onward.unwrap_or(&front_page));
        let layout = Layout { links_home: onward.is_none(), ..layout };
        let onward_href = onward.map(|href| href.climbing(folders));
        render(&ErrorPage { t: Words::of(language), layout, report: self, onward_href }, 4_000)
    }

    pub fn plain_text(&self, t: Words) -> String {
        let mut lines = vec![self.cause.to_string()];
        lines.extend(self.is_cut.then(|| t.cut().to_string()));
        lines.extend(
            self.onward.as_ref().map(|OnwardLink { label, href }| format!("{label}: {href}")),
        );
        lines.join("\n") + "\n"
    }

    pub fn json(&self, t: Words) -> String {
        to_line(&ErrorJson {
            error: &self.cause,
            warning: self.is_cut.then(|| t.cut()).as_deref(),
            nearest: self.onward.as_ref().map(|onward| onward.href.to_string()),
        })
    }
}
