//! The syntax of SGF, as far as the main line needs it.
//!
//! A file is a tree, such as `(;SZ[15];B[hh](;W[ih];B[ii])(;W[ig]))`. Its main line takes the first
//! branch at every fork, so it is simply everything before the first closing bracket. That needs
//! no tree and no recursion, so no depth of nesting can exhaust the stack. The `sgf-parse` crate
//! builds the whole tree, and overflows a 2 MB stack in dropping one that fits in 64 KB.

/// A name with its values, such as `AB[hh][ii]`.
pub struct Property<'a> {
    pub name: String,
    pub values: Vec<&'a str>,
    /// The whole property as it is written, for an error to quote.
    pub text: &'a str,
}

pub struct MainLine<'a> {
    pub properties: Vec<Property<'a>>,
    /// The rest of the text, if it stops being SGF before the line has ended.
    pub unreadable: Option<&'a str>,
    /// More nodes follow the `)` that ends the line, where only another branch or game may.
    pub is_closed_early: bool,
}

impl<'a> MainLine<'a> {
    pub fn value(&self, name: &str) -> Option<&'a str> {
        Some(self.properties.iter().find(|property| property.name == name)?.values[0])
    }
}

pub fn main_line(tree: &str) -> MainLine<'_> {
    let mut properties = Vec::new();
    let mut rest = tree;
    loop {
        rest = rest.trim_start_matches(|c: char| c == '(' || c == ';' || c.is_whitespace());
        if is_end(rest) {
            return MainLine { properties, unreadable: None, is_closed_early: goes_on(rest) };
        }
        let Some(property) = first_property(rest) else {
            return MainLine { properties, unreadable: Some(rest), is_closed_early: false };
        };
        rest = &rest[property.text.len()..];
        properties.push(property);
    }
}

/// Whether the main line ends here. A `)` doesn't end it if the next square bracket is `]`. Such a
/// `)` is inside a comment whose writer didn't escape an earlier `]`.
fn is_end(text: &str) -> bool {
    let next_bracket = || text.chars().find(|character| matches!(character, '[' | ']'));
    text.is_empty() || text.starts_with(')') && next_bracket() != Some(']')
}

fn goes_on(end: &str) -> bool {
    let after = end.trim_start_matches(|c: char| c == ')' || c == ';' || c.is_whitespace());
    first_property(after).is_some()
}

fn first_property(text: &str) -> Option<Property<'_>> {
    let (name, mut rest) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let mut values = Vec::new();
    while let Some(inside) = rest.trim_start().strip_prefix('[') {
        let end = end_of_value(inside)?;
        values.push(inside[..end].trim());
        rest = &inside[end + 1..];
    }
    if name.is_empty() || values.is_empty() {
        return None;
    }
    Some(Property { name: short_name(name), values, text: &text[..text.len() - rest.len()] })
}

/// The index of the first `]` that no backslash escapes.
fn end_of_value(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, character) in text.char_indices() {
        if character == ']' && !is_escaped {
            return Some(index);
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    None
}

pub fn unescaped(value: &str) -> String {
    let mut characters = value.chars();
    let next =
        || characters.next().and_then(|c| if c == '\\' { characters.next() } else { Some(c) });
    std::iter::from_fn(next).collect()
}

/// Old files spell names out, and only the capitals count: `AddBlack` is `AB`. A name with no
/// capitals at all has merely lost its case.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}
