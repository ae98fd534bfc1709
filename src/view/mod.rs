//! What a page, a text, a JSON document or a picture shows. The templates hold no rules.

pub mod assets;
mod error;
mod forms;
mod game;
mod grid;
mod json;
mod live;
mod menu;
pub mod picture;
mod qr;
mod scene;
mod text;
pub mod words;

pub use error::ErrorPage;
pub use forms::{JoinPage, SetupPage};
pub use game::GamePage;
pub use json::{error_json, game_json};
pub use live::{LivePage, Refresh};
pub use scene::Analysis;
pub use text::GameText;

use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Template, Values};

use crate::link::Href;

/// Renders a template into a buffer of about the right size.
pub fn render(template: &impl Template, expected_bytes: usize) -> String {
    let mut buffer = Buffer(String::with_capacity(expected_bytes));
    template.render_into(&mut buffer).expect("writing to a string can't fail");
    buffer.0
}

/// A string whose writes are inlined, so that each bit of fixed markup is copied without a call.
struct Buffer(String);

impl fmt::Write for Buffer {
    #[expect(clippy::inline_always, reason = "measured: a large page makes thousands of writes")]
    #[inline(always)]
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(text);
        Ok(())
    }
}

/// Where the app is to be found from outside, ending in a slash.
#[derive(Clone, Copy, Debug)]
pub struct Base<'a>(pub &'a str);

impl Base<'_> {
    fn join(self, href: &Href) -> String {
        [self.0, href.as_str()].concat()
    }
}

impl HtmlSafe for Href {}

impl FastWritable for Href {
    fn write_into(&self, dest: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(dest.write_str(self.as_str())?)
    }
}
