//! Reads a query once, turns its texts into values, and collects the errors.

use super::error::{Cause, FieldError};
use super::href::Href;
use super::key::Key;
use super::notation::plain;
use super::repair::{Query, is_sound, repair};
use crate::language::Language;

/// A query's keys and values, and the errors found in them so far.
///
/// A value stays text until it is asked for, so that an error can quote it and a form can show it
/// again. One with an error reads as absent, so that reading can go on: what comes out is the
/// nearest good game, and a form learns of all its mistakes at once.
#[derive(Debug)]
pub struct Fields {
    query: Query,
    /// A bit for each key that it has. Most that are asked for are absent, and this saves the search.
    present: u128,
    pub errors: Vec<FieldError>,
}

impl Fields {
    pub fn new(query: &str) -> Self {
        let query = match serde_urlencoded::from_str::<Vec<_>>(query) {
            Ok(pairs) if is_sound(&pairs) => Query { pairs, ..Query::default() },
            _ => repair(query),
        };
        let present = query.pairs.iter().fold(0, |bits, pair| bits | 1 << pair.0 as u8);
        Self { query, present, errors: Vec::new() }
    }

    /// Our keys that the query has, in its order.
    pub(super) fn keys(&self) -> impl Iterator<Item = Key> + Clone {
        self.query.pairs.iter().map(|pair| pair.0)
    }

    /// The keys that aren't ours.
    pub(super) fn unknown(&self) -> &[String] {
        &self.query.unknown
    }

    /// The same request again, with none of its values checked.
    pub fn href(&self) -> Href {
        self.query.pairs.iter().fold(Href::default(), |href, pair| match pair {
            (Key::Lang, tag) => href.in_language(Language::find(tag)),
            _ => href.and(&[pair]),
        })
    }

    fn has(&self, key: Key) -> bool {
        self.present & 1 << key as u8 != 0
    }

    pub(super) fn values(&self, key: Key) -> impl Iterator<Item = &str> {
        let pairs = if self.has(key) { &self.query.pairs[..] } else { &[] };
        pairs.iter().filter(move |pair| pair.0 == key).map(|pair| pair.1.as_str())
    }

    /// A key's value, unless it is absent or blank.
    pub fn given(&self, key: Key) -> Option<&str> {
        self.values(key).find(|text| !text.trim().is_empty())
    }

    /// A key's value, even if it is blank.
    pub fn text(&self, key: Key) -> Option<&str> {
        self.given(key).or_else(|| self.values(key).last())
    }

    /// Whether a key is there with no value.
    pub fn is_blank(&self, key: Key) -> bool {
        self.text(key).is_some_and(|text| text.trim().is_empty())
    }

    /// Whether a key has a certain value. This is for keys that other sites add to links too, with
    /// values of their own, which are no error.
    pub fn says(&self, key: Key, word: &str) -> bool {
        self.given(key).is_some_and(|text| plain(text) == word)
    }

    /// The language that a form is to come back in, if that is why it was sent.
    pub fn translation(&self) -> Option<Language> {
        Language::find(self.given(Key::Translate)?)
    }

    /// Whether a form that sent these is to be shown again, just as it was typed.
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

    /// Parses every value that a key has. They must all mean the same.
    fn agree<T: PartialEq>(&mut self, key: Key, parse: impl Parse<Option<T>>) -> Option<T> {
        if !self.has(key) {
            return None;
        }
        let mut found = None;
        for (_, value) in self.query.pairs.iter().filter(|pair| pair.0 == key) {
            let cause = match parse(value) {
                Ok(None) => continue,
                Ok(parsed) if found.is_none() || parsed == found => {
                    found = parsed;
                    continue;
                }
                Ok(_) => Cause::Repeated(self.text(key).unwrap_or_default().to_owned()),
                Err(cause) => cause,
            };
            self.errors.push(FieldError { key, value: value.clone(), cause });
            return None;
        }
        found
    }

    /// Records that a value which reads well can't be used after all.
    pub fn reject(&mut self, key: Key, cause: Cause) {
        let value = self.text(key).unwrap_or_default().to_owned();
        self.errors.push(FieldError { key, value, cause });
    }
}

/// A function that reads a value from its text.
pub trait Parse<T>: Fn(&str) -> Result<T, Cause> {}

impl<T, F: Fn(&str) -> Result<T, Cause>> Parse<T> for F {}
