//! Rendering, and the values that templates may write with no escaping.

use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Template, Values};

use super::assets::Figure;
use crate::engine::Verdict;
use crate::game::{Cell, Mark};
use crate::language::Language;
use crate::link::{Href, Word};

/// Renders a template into a string that has about the right room.
pub fn render(template: &impl Template, expected_bytes: usize) -> String {
    let mut page = Page(String::with_capacity(expected_bytes));
    template.render_into(&mut page).expect("writing to a string can't fail");
    page.0
}

/// A string whose writes are inlined, so that each bit of fixed markup is copied without a call.
struct Page(String);

impl fmt::Write for Page {
    #[expect(clippy::inline_always, reason = "a large page makes thousands of writes")]
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        Ok(())
    }
}

/// Lets templates write a type with no escaping, as the pieces of text that it is made of.
macro_rules! written_as {
    ($($type:ty: |$value:ident| $pieces:expr;)*) => {$(
        impl HtmlSafe for $type {}

        impl FastWritable for $type {
            #[inline]
            fn write_into(&self, dest: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
                let $value = self;
                let mut pieces = $pieces.into_iter().filter(|piece| !piece.is_empty());
                Ok(pieces.try_for_each(|piece| dest.write_str(piece))?)
            }
        }
    )*};
}

written_as! {
    Cell: |cell| [cell.name()];
    Verdict: |verdict| [verdict.word()];
    Mark: |mark| [mark.word()];
    Language: |language| [language.code()];
    Figure: |figure| figure.file_name();
    Href: |href| href.pieces();
}
