//! What the Import page sends.

use percent_encoding::percent_decode;

use crate::game::Rules;
use crate::link::{Fields, Key, parse_size};
use crate::record;

const PASTED: &str = "record=";
const FILE: &str = "file=";

#[derive(Debug)]
pub struct ImportForm {
    pasted: String,
    /// The text of the file that was chosen, or nothing.
    file: String,
    /// The rules for a record that doesn't state its size.
    pub list_rules: Rules,
    pub wants_review: bool,
    /// Every field except those two texts.
    pub fields: Fields,
}

impl ImportForm {
    pub fn check(body: &str) -> Self {
        let (texts, others): (Vec<_>, Vec<_>) =
            body.split('&').partition(|pair| pair.starts_with(PASTED) || pair.starts_with(FILE));
        let [pasted, file] = [PASTED, FILE].map(|key| {
            let value = texts.iter().find_map(|pair| pair.strip_prefix(key)).unwrap_or_default();
            // The value stays as bytes here, because an SGF file names its own encoding.
            let bytes: Vec<u8> = percent_decode(value.replace('+', " ").as_bytes()).collect();
            record::decode(&bytes).into_owned()
        });
        let mut fields = Fields::new(&others.join("&"));
        let rules = fields.get(Key::Size, |text| match Rules::of_variant(text) {
            Some(rules) => Ok(Some(rules)),
            None => parse_size(text).map(|(width, height)| Rules::sized(width, height)),
        });
        Self {
            pasted,
            file,
            list_rules: rules.flatten().unwrap_or(Rules::GOMOKU),
            wants_review: fields.is_on(Key::Review),
            fields,
        }
    }

    /// The record to read. A file goes before pasted text, which may be left from an earlier try.
    pub fn record(&self) -> &str {
        if self.file.is_empty() { &self.pasted } else { &self.file }
    }

    /// What the box holds when the form comes back. A page can't choose a file again, so an empty
    /// box gets the file's text, unless the file is something else, such as a picture.
    pub fn text_to_keep(&self) -> &str {
        let takes_file = self.pasted.trim().is_empty() && !self.file.contains('\0');
        if takes_file { self.record() } else { &self.pasted }
    }
}
