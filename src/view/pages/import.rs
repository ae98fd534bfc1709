//! The form that takes a game's record.

use askama::Template;

use crate::language::Language;
use crate::link::{Href, Key, Route};
use crate::record::Cause;
use crate::text::{self, Message, Words};
use crate::view::markup::render;
use crate::view::parts::layout::Layout;

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    t: Words,
    layout: Layout,
    title: Message,
    action: Href,
    pasted: &'a str,
    error: Option<Message>,
    so_far: Option<Href>,
}

/// The form, with what was pasted, what is wrong with that, and the game up to there.
pub fn import_page(
    language: Option<Language>,
    pasted: &str,
    cause: Option<&Cause>,
    so_far: Option<Href>,
) -> String {
    let (t, action) = (Words::of(language), Href::to(Route::Import).in_language(language));
    let page = ImportPage {
        t,
        layout: Layout::new(language, &action),
        title: if cause.is_some() { t.error_title(&*t.import()) } else { t.import() },
        action,
        pasted,
        error: cause.map(|cause| text::record_error(t, cause)),
        so_far,
    };
    render(&page, pasted.len() + 4_000)
}
