//! Relative addresses.

use std::borrow::Cow;
use std::ops::Range;

use derive_more::Display;
use form_urlencoded::byte_serialize;
use serde_with::SerializeDisplay;

use super::key::Key;
use super::notation::{write_board, write_progress};
use super::route::Route;
use super::word::{Format, Word};
use crate::game::{Board, Cell};
use crate::language::Language;
use crate::play::puzzles::Progress;

/// Room for the whole query of most games.
const USUAL_BYTES: usize = 400;

/// A relative address that the app built. The default one is the page's own route.
///
/// Its values are percent-encoded, so it holds no quote, space, `<` or `;`. It can therefore go in
/// an HTML attribute unescaped, and be copied from a page's source straight into curl.
#[derive(Clone, Debug, Default, Display, SerializeDisplay)]
#[display("{}", self.pieces().concat())]
pub struct Href {
    route: Option<Route>,
    query: String,
    /// Where the `lang` pair is in the query, or would be. With `None`, the pair goes last.
    language: Option<Range<usize>>,
}

/// An address that is made of pieces of another one. A page writes the pieces one after another.
#[derive(Display)]
#[display("{}", _0.concat())]
pub struct Spliced<'a>(pub [&'a str; 7]);

#[expect(clippy::inline_always, reason = "a 3×3 page takes 5% more instructions without")]
impl Href {
    pub fn to(route: Route) -> Self {
        Self::default().on(route)
    }

    pub fn on(self, route: Route) -> Self {
        Self { route: Some(route), ..self }
    }

    /// This address with one more key, whose value `write` adds to the query.
    #[inline(always)]
    fn and_written(mut self, key: &str, write: impl FnOnce(&mut String)) -> Self {
        if self.query.is_empty() {
            self.query.reserve(USUAL_BYTES);
        } else {
            self.query.push('&');
        }
        self.query.push_str(key);
        self.query.push('=');
        write(&mut self.query);
        self
    }

    /// Adds a key if it has a value. The value is one of our own words, so it needs no encoding.
    #[inline(always)]
    pub fn and(self, key: Key, word: impl Into<Option<&'static str>>) -> Self {
        let Some(word) = word.into() else { return self };
        self.and_written(key.into(), |query| query.push_str(word))
    }

    /// Adds `key=on`, or nothing.
    #[inline(always)]
    pub fn and_switch(self, key: Key, is_on: bool) -> Self {
        self.and(key, is_on.then_some("on"))
    }

    /// Adds a key if it has a value, which may be any text and is percent-encoded.
    #[inline(always)]
    pub fn and_text(self, key: Key, text: Option<impl AsRef<str>>) -> Self {
        let Some(text) = text else { return self };
        self.and_written(key.into(), |query| query.extend(byte_serialize(text.as_ref().as_bytes())))
    }

    #[inline(always)]
    pub fn and_number(self, key: Key, number: Option<impl itoa::Integer>) -> Self {
        let Some(number) = number else { return self };
        self.and_written(key.into(), |query| query.push_str(itoa::Buffer::new().format(number)))
    }

    #[inline(always)]
    pub(super) fn and_moves(self, key: Key, moves: &[Cell]) -> Self {
        let write = |query: &mut String| query.extend(moves.iter().map(|cell| cell.name()));
        if moves.is_empty() { self } else { self.and_written(key.into(), write) }
    }

    pub(super) fn and_board(self, board: &Board) -> Self {
        self.and_written(Key::Board.into(), |query| write_board(board, query))
    }

    pub fn and_progress(self, progress: &Progress) -> Self {
        self.and_text(Key::Solved, write_progress(progress))
    }

    /// Adds `key=ignored`, so that JSON can still report an unknown key after a redirect.
    pub fn and_ignored(self, key: &str) -> Self {
        let key: String = byte_serialize(key.as_bytes()).collect();
        self.and_written(&key, |query| query.push_str("ignored"))
    }

    /// For a cut link, drops the last key, so that the page at this address still warns of that.
    pub fn cut_short_if(mut self, is_cut: bool) -> Self {
        if is_cut {
            self.query.truncate(self.query.rfind('&').unwrap_or(0));
        }
        self
    }

    /// This address with a language at its end, if one was chosen.
    pub fn in_language(self, language: Option<Language>) -> Self {
        let start = self.query.len();
        let href = self.and(Key::Lang, language.map(Language::code));
        Self { language: Some(start..href.query.len()), ..href }
    }

    /// What stands before and after the language's code in this address, or would.
    pub fn around_language(&self) -> [String; 2] {
        let place = self.language.clone().unwrap_or(self.query.len()..self.query.len());
        let (before, after) = (&self.query[..place.start], &self.query[place.end..]);
        let joint = |keys: &str| if keys.is_empty() { "" } else { "&" };
        let after = after.trim_start_matches('&');
        [
            [self.pieces()[0], "?", before, joint(before), "lang="].concat(),
            [joint(after), after].concat(),
        ]
    }

    /// This address in a language, in place of any that it has.
    pub fn translated(&self, language: Language) -> Self {
        let [before, after] = self.around_language();
        let before = before.split_once('?').map_or("", |(_, query)| query);
        Self {
            route: self.route,
            query: [before, language.code(), &after].concat(),
            language: None,
        }
    }

    pub fn in_format(self, format: Format) -> Self {
        if format == Format::Html { self } else { self.and(Key::Format, format.word()) }
    }

    /// This address under `front_page`, which is the front page's URL or a path to it.
    pub fn under(&self, front_page: &str) -> String {
        let [_, mark, query] = self.pieces();
        [front_page, self.route.map_or("", Route::name), mark, query].concat()
    }

    /// The path, the question mark and the query.
    pub fn pieces(&self) -> [&str; 3] {
        let path =
            if self.route == Some(Route::Game) { "./" } else { self.route.map_or("", Route::name) };
        [path, if self.query.is_empty() { "" } else { "?" }, &self.query]
    }

    pub fn query(&self) -> &str {
        &self.query
    }

    /// The keys and their decoded values, for a form's hidden fields.
    pub fn pairs(&self) -> impl Iterator<Item = (Cow<'_, str>, Cow<'_, str>)> {
        form_urlencoded::parse(self.query.as_bytes())
    }
}
