//! Relative addresses.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::Serialize;

use super::check::Format;
use super::key::Key;
use super::route::Route;
use super::word::Word;
use crate::language::Language;

/// A relative address that the app built. The default one is the page's own route.
///
/// Its values are percent-encoded, so it holds no quote, space, `<` or `;`. That makes it fit for
/// an HTML attribute as it is: an `&` before a key and its `=` starts no character reference. A
/// large page is mostly addresses, and they can be copied from its source straight into curl.
#[derive(Clone, Debug, Default)]
pub struct Href {
    route: Option<Route>,
    query: String,
    /// Where in the query the language is, or would be. Unless it has a place, it goes last.
    language: Option<Range<usize>>,
}

impl Href {
    pub fn to(route: Route) -> Self {
        Self::default().on(route)
    }

    /// The same query on another route.
    pub fn on(self, route: Route) -> Self {
        Self { route: Some(route), ..self }
    }

    /// This address with more keys at its end, from a struct or a list of pairs.
    pub fn and(mut self, keys: &impl Serialize) -> Self {
        let mut query = form_urlencoded::Serializer::for_suffix(&mut self.query, 0);
        keys.serialize(serde_urlencoded::Serializer::new(&mut query))
            .expect("a query is a flat list of words and numbers");
        self
    }

    /// This address with what `add` puts at its end, and where in the query that is.
    pub(super) fn and_part(self, add: impl FnOnce(Self) -> Self) -> (Self, Range<usize>) {
        let start = self.query.len();
        let href = add(self);
        let end = href.query.len();
        (href, start..end)
    }

    /// This address with a part of another's query at its end.
    pub(super) fn and_encoded(mut self, part: &str) -> Self {
        // Only a part that was the first in its query has no `&` before it.
        if !(self.query.is_empty() || part.is_empty() || part.starts_with('&')) {
            self.query.push('&');
        }
        self.query.push_str(part);
        self
    }

    /// The same address, which can grow by some bytes without being moved.
    pub(super) fn with_room(mut self, bytes: usize) -> Self {
        self.query.reserve(bytes);
        self
    }

    /// This address with a language at its end, if one was chosen.
    pub fn in_language(self, language: Option<Language>) -> Self {
        let keys = language.map(|language| [("lang", language.code())]);
        let (href, place) =
            self.and_part(|href| if keys.is_some() { href.and(&keys) } else { href });
        Self { language: Some(place), ..href }
    }

    /// This address, asking for an answer in a format.
    pub fn in_format(self, format: Format) -> Self {
        if format == Format::Html { self } else { self.and(&[(Key::Format, format.word())]) }
    }

    /// What stands before and after `lang=…` in this address, or would.
    pub fn around_language(&self) -> [String; 2] {
        let place = self.language.clone().unwrap_or(self.query.len()..self.query.len());
        let (before, after) = (&self.query[..place.start], &self.query[place.end..]);
        let joint = |keys: &str| if keys.is_empty() { "" } else { "&" };
        let after = after.trim_start_matches('&');
        [[self.path(), "?", before, joint(before)].concat(), [joint(after), after].concat()]
    }

    /// The same address, from a page that lies some folders below the front page.
    pub fn climbing(&self, folders: usize) -> String {
        if folders == 0 { self.to_string() } else { self.under(&"../".repeat(folders)) }
    }

    /// The absolute address, given the front page's.
    pub fn under(&self, front_page: &str) -> String {
        let [_, mark, query] = self.pieces();
        [front_page, self.route.map_or("", Route::name), mark, query].concat()
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    /// The keys and their decoded values, for a form's hidden fields.
    pub fn pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        form_urlencoded::parse(self.query.as_bytes())
    }

    fn path(&self) -> &'static str {
        if self.route == Some(Route::Game) { "./" } else { self.route.map_or("", Route::name) }
    }

    /// The path, the question mark and the query.
    pub fn pieces(&self) -> [&str; 3] {
        [self.path(), if self.query.is_empty() { "" } else { "?" }, &self.query]
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().iter().try_for_each(|piece| f.write_str(piece))
    }
}
