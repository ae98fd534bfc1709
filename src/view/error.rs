//! The page that says why a request can't be answered, and where to go instead.

use askama::Template;

use crate::link::Href;

#[derive(Template)]
#[template(path = "error.html")]
pub struct ErrorPage<'a> {
    pub title: &'a str,
    pub cause: &'a str,
    /// A link's text and address. Without one, the page offers a new game.
    pub way_on: Option<(&'a str, &'a Href)>,
    /// The way from this page's folder up to the front page.
    pub root: &'a str,
    /// In how many seconds the page tries again by itself.
    pub retry: Option<u8>,
}
