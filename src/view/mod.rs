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
    let mut text = String::with_capacity(expected_bytes);
    template.render_into(&mut text).expect("writing to a string can't fail");
    text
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
