//! Says why a request can't be answered, and where to go instead.

use askama::Template;
use serde::Serialize;

use super::json::to_line;
use super::layout::Layout;
use super::markup::render;
use crate::language::Language;
use crate::link::{Href, Route};
use crate::text::{Message, Words};

/// An error in words.
pub struct Apology {
    pub title: Message,
    pub cause: Message,
    /// The link looks cut short, which may be the real cause.
    pub is_cut: bool,
    pub way_on: Option<WayOn>,
    /// A new game is more likely to be wanted than the way on.
    pub is_final: bool,
    /// In how many seconds the page tries again by itself.
    pub retry: Option<u8>,
}

pub struct WayOn {
    pub label: Message,
    pub href: Href,
}

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage<'a> {
    t: Words,
    layout: Layout,
    apology: &'a Apology,
    onward: Option<Href>,
}

#[derive(Serialize)]
struct ErrorJson<'a> {
    error: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    warning: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    nearest: Option<&'a Href>,
}

impl Apology {
    /// As a page that lies some folders below the front page.
    pub fn page(&self, language: Option<Language>, folders: usize) -> String {
        let onward = self.way_on.as_ref().map(|way_on| way_on.href.climbing(folders));
        let home = Href::to(Route::Game).in_language(language).climbing(folders);
        let around_language = onward.as_ref().unwrap_or(&home).around_language();
        let layout = Layout { root: "../".repeat(folders), home, around_language };
        render(&ErrorPage { t: Words::of(language), layout, apology: self, onward }, 4_000)
    }

    pub fn plain_text(&self, t: Words) -> String {
        let mut lines = vec![self.cause.to_string()];
        lines.extend(self.is_cut.then(|| t.cut().to_string()));
        lines.extend(self.way_on.as_ref().map(|WayOn { label, href }| format!("{label}: {href}")));
        lines.join("\n") + "\n"
    }

    pub fn json(&self, t: Words) -> String {
        to_line(&ErrorJson {
            error: &self.cause,
            warning: self.is_cut.then(|| t.cut()).as_deref(),
            nearest: self.way_on.as_ref().map(|way_on| &way_on.href),
        })
    }
}
