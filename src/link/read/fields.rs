//! Reads a query once, turns its texts into values, and collects the errors.

use crate::game::Cell;
use crate::language::Language;
use crate::link::error::{Cause, FieldError};
use crate::link::href::Href;
use crate::link::key::{Key, Reading};
use crate::link::notation::{parse_moves, plain};
use crate::link::repair::{Query, is_sound, repair};
use crate::link::word::parse_switch;

/// A query's keys and values, and the errors found in them so far.
///
/// This isn't a struct that serde derives, because serde stops at the first error and drops the
/// text. Here an error can quote its value, and a form can show what was typed. A bad value reads
/// as absent, so reading goes on to find the nearest good game and all of a form's mistakes.
#[derive(Debug)]
pub struct Fields {
    query: Query,
    pub errors: Vec<FieldError>,
}

impl Fields {
    pub fn new(query: &str) -> Self {
        let query = match serde_urlencoded::from_str::<Vec<_>>(query) {
            Ok(pairs) if is_sound(&pairs) => Query { pairs, ..Query::default() },
            _ => repair(query),
        };
        Self { query, errors: Vec::new() }
    }

    pub fn keys(&self) -> impl Iterator<Item = Key> + Clone {
        self.query.pairs.iter().map(|pair| pair.0)
    }

    /// Whether the query had bytes that aren't UTF-8, which the pairs no longer show.
    pub fn is_garbled(&self) -> bool {
        self.query.is_garbled
    }

    pub(super) fn unknown(&self) -> &[String] {
        &self.query.unknown
    }

    /// The query as an address again, with its values unchecked.
    pub fn href(&self) -> Href {
        self.query.pairs.iter().fold(Href::default(), |href, pair| match pair {
            (Key::Lang, tag) => href.in_language(Language::find(tag)),
            _ => href.and_text(pair.0, Some(&pair.1)),
        })
    }

    pub(super) fn values(&self, key: Key) -> impl Iterator<Item = &str> {
        self.query.pairs.iter().filter(move |pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    /// A key's value, unless it is absent or blank.
    pub fn given(&self, key: Key) -> Option<&str> {
        self.values(key).find(|text| !text.trim().is_empty())
    }

    /// A key's value, even if it is blank.
    pub fn text(&self, key: Key) -> Option<&str> {
        self.given(key).or_else(|| self.values(key).last())
    }

    pub fn is_blank(&self, key: Key) -> bool {
        self.text(key).is_some_and(|text| text.trim().is_empty())
    }

    /// The language to show a form in, if the form was sent only to change its language.
    pub fn translation(&self) -> Option<Language> {
        Language::find(self.given(Key::Translate)?)
    }

    /// Whether the form must be shown again as it was typed, for an error or a change of language.
    pub fn has_come_back(&self) -> bool {
        !self.errors.is_empty() || self.translation().is_some()
    }

    /// Parses a value, whatever its case and the spaces round it. An empty value is absent.
    pub fn get<T: PartialEq>(&mut self, key: Key, parse: impl Parse<T>) -> Option<T> {
        self.agree(key, |value| match &*plain(value) {
            "" => Ok(None),
            value => parse(value).map(Some),
        })
    }

    /// Like `get`, but a value that `parse` doesn't understand is ignored.
    pub fn find<T: PartialEq>(&mut self, key: Key, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        self.agree(key, |value| Ok(parse(&plain(value))))
    }

    pub fn is_on(&mut self, key: Key) -> bool {
        self.get(key, parse_switch).unwrap_or(false)
    }

    pub fn is_by_message(&self) -> bool {
        self.values(Key::By).any(|text| plain(text) == "message")
    }

    /// The game's moves. A misspelled move is an error, and only the moves before it are returned.
    pub(super) fn moves(&mut self) -> Vec<Cell> {
        self.get(Key::Moves, |text| parse_moves(text).collect()).unwrap_or_else(|| {
            let typed = plain(self.text(Key::Moves).unwrap_or_default());
            parse_moves(&typed).map_while(Result::ok).collect()
        })
    }

    /// Parses a value that keeps its case.
    pub fn get_verbatim<T: PartialEq>(&mut self, key: Key, parse: impl Parse<T>) -> Option<T> {
        let is_garbled = self.query.is_garbled;
        self.agree(key, |value| {
            match value.trim_matches(|c: char| c.is_whitespace() && !c.is_control()) {
                "" => Ok(None),
                _ if is_garbled && value.contains('\u{fffd}') => Err(Cause::NotUtf8),
                value => parse(value).map(Some),
            }
        })
    }

    /// Parses every value of a key. Two values that parse to different things are an error.
    fn agree<T: PartialEq>(&mut self, key: Key, parse: impl Parse<Option<T>>) -> Option<T> {
        let (mut found, is_lenient) = (None::<(T, &str)>, key.role().1 == Reading::Lenient);
        for (_, value) in self.query.pairs.iter().filter(|pair| pair.0 == key) {
            let cause = match (parse(value), &found) {
                (Ok(Some(parsed)), None) => {
                    found = Some((parsed, value));
                    continue;
                }
                (Ok(Some(it)), Some((first, text))) if it != *first => {
                    Cause::Repeated((*text).into())
                }
                (Err(cause), _) if !is_lenient => cause,
                _ => continue,
            };
            self.errors.push(FieldError { key, value: value.clone(), cause });
            // The nearest good game keeps a lenient key's first value, which is likely ours.
            return found.filter(|_| is_lenient).map(|(first, _)| first);
        }
        found.map(|(parsed, _)| parsed)
    }

    /// Records an error for a value that parsed, but can't be used.
    pub fn reject(&mut self, key: Key, cause: Cause) {
        let value = self.text(key).unwrap_or_default().to_owned();
        self.errors.push(FieldError { key, value, cause });
    }
}

pub trait Parse<T>: Fn(&str) -> Result<T, Cause> {}

impl<T, F: Fn(&str) -> Result<T, Cause>> Parse<T> for F {}
