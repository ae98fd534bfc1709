//! A query's keys and values, cleaned of what chat apps, mail and typing do to a link.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;
use serde::Deserialize;

use super::{Cause, Fault, Word};

/// The longest query, and the longest form body.
pub const MAX_QUERY_BYTES: usize = 4096;
/// How many extra layers of percent-encoding are taken off.
const MAX_LAYERS: u8 = 3;
/// How many marks of punctuation are taken off the end: enough for `...)` or `?!".`.
const MAX_PUNCTUATION: usize = 4;

/// Whether a character can end up stuck to a link at the end of a sentence.
pub(super) fn is_punctuation(c: char) -> bool {
    ".,;:!?)]}>\"'*`’”»…。、，！？）」".contains(c)
}

/// A key and its value, as text: numbers are checked later, so that an error can name them.
#[derive(Debug, Deserialize)]
struct Pair<'a>(#[serde(borrow)] Cow<'a, str>, #[serde(borrow)] Cow<'a, str>);

/// The fields of a query, and the faults found in those that have been read.
///
/// A field that is at fault reads as absent, so that reading can go on. What comes out is the
/// nearest good game, and a form learns about all its mistakes at once.
#[derive(Debug, Default)]
pub struct Fields<'a> {
    pairs: Vec<Pair<'a>>,
    /// Some bytes weren't UTF-8, and were decoded as U+FFFD.
    mangled: bool,
    pub faults: Vec<Fault>,
}

impl<'a> Fields<'a> {
    pub fn new(query: &'a str) -> Self {
        Self::decode(query, MAX_LAYERS)
    }

    fn decode(query: &'a str, layers: u8) -> Self {
        let mut fields = Self { pairs: Vec::with_capacity(16), ..Self::default() };
        for Pair(key, value) in serde_urlencoded::from_str::<Vec<_>>(query).unwrap_or_default() {
            // A query that was encoded again arrives as one long key.
            if layers > 0 && value.is_empty() && key.contains(['=', '&', '%']) {
                let inner = Fields::decode(&key, layers - 1);
                let own = |text: Cow<str>| Cow::Owned(text.into_owned());
                fields
                    .pairs
                    .extend(inner.pairs.into_iter().map(|pair| Pair(own(pair.0), own(pair.1))));
                fields.mangled |= inner.mangled;
                continue;
            }
            fields.mangled |= !value.is_ascii()
                && value.contains(char::REPLACEMENT_CHARACTER)
                && percent_decode_str(query).decode_utf8().is_err();
            let is_tidy = key != "tie" && key.bytes().all(|byte| byte.is_ascii_lowercase());
            let key = if is_tidy { key } else { tidy_key(&key, value.is_empty()).into() };
            // Trackers are added after a link has picked up its punctuation, and would hide it.
            if !(key.is_empty() || key.starts_with("utm_") || key.ends_with("clid")) {
                fields.pairs.push(Pair(key, value));
            }
        }
        fields
    }

    /// Whether a key is there at all, even with no value.
    pub fn has(&self, key: &str) -> bool {
        self.pairs.iter().any(|pair| pair.0 == key)
    }

    /// Reads a switch, which is on if its key is there with no value.
    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key, bool::parse).unwrap_or_else(|| self.has(key) && self.typed(key).is_none())
    }

    /// A key's first value, as it was sent.
    pub fn typed(&self, key: &str) -> Option<&str> {
        let mut values = self.pairs.iter().filter(|pair| pair.0 == key).map(|pair| &*pair.1);
        values.find(|value| !value.trim().is_empty())
    }

    /// Reads a value in lower case, without the spaces round it.
    ///
    /// If the last value of the query makes no sense, it is tried without its closing punctuation.
    pub fn get<T: PartialEq>(
        &mut self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let parse = |text: &str| (!text.is_empty()).then(|| parse(text)).transpose();
        self.read(key, |value, is_last| {
            let mut text = Cow::from(value.trim());
            if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
                text.to_mut().make_ascii_lowercase();
            }
            parse(&text).or_else(|cause| {
                let most = match cause {
                    _ if !is_last => 0,
                    // Dots are cells too, and without several a flat board could be another one.
                    Cause::NotSquare(_) => 1,
                    _ => MAX_PUNCTUATION,
                };
                std::iter::successors(Some(&*text), |text| text.strip_suffix(is_punctuation))
                    .skip(1)
                    .take(most)
                    .find_map(|shorter| parse(shorter.trim_end()).ok())
                    .ok_or(cause)
            })
        })
    }

    /// Reads a value that keeps its case and is never repaired.
    pub fn get_verbatim<T: PartialEq>(
        &mut self,
        key: &'static str,
        parse: impl Fn(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let mangled = self.mangled;
        self.read(key, |value, _| {
            match value.trim_matches(|c: char| c.is_whitespace() && !c.is_control()) {
                "" => Ok(None),
                text if mangled && text.contains(char::REPLACEMENT_CHARACTER) => {
                    Err(Cause::NotUtf8)
                }
                text => parse(text).map(Some),
            }
        })
    }

    /// Parses every value that a key has. They must all mean the same.
    fn read<T: PartialEq>(
        &mut self,
        key: &'static str,
        parse: impl Fn(&str, bool) -> Result<Option<T>, Cause>,
    ) -> Option<T> {
        let mut found: Option<(T, &str)> = None;
        for (index, Pair(_, value)) in
            self.pairs.iter().enumerate().filter(|(_, pair)| pair.0 == key)
        {
            let cause = match (parse(value, index + 1 == self.pairs.len()), &found) {
                (Err(cause), _) => cause,
                (Ok(Some(parsed)), Some((earlier, text))) if parsed != *earlier => {
                    Cause::Repeated((*text).to_owned())
                }
                (Ok(parsed), _) => {
                    found = parsed.map(|parsed| (parsed, &**value)).or(found);
                    continue;
                }
            };
            self.faults.push(Fault { key, value: value.to_string(), cause });
            return None;
        }
        found.map(|(parsed, _)| parsed)
    }

    /// Records that a value which reads well can't be used after all.
    pub fn reject(&mut self, key: &'static str, cause: Cause) {
        let value = self.typed(key).unwrap_or_default().to_owned();
        self.faults.push(Fault { key, value, cause });
    }
}

fn tidy_key(key: &str, is_flag: bool) -> String {
    let mut key = key.trim_start_matches('?').trim();
    // What is left of `&amp;` or `&#38;` once the query has been split at the `&`.
    while let Some((entity, rest)) = key.split_once(';')
        && (entity.eq_ignore_ascii_case("amp") || entity == "#38")
    {
        key = rest.trim_start();
    }
    if is_flag {
        key = key.trim_end_matches(is_punctuation);
    }
    if key.eq_ignore_ascii_case("tie") { "ties".to_owned() } else { key.to_ascii_lowercase() }
}
