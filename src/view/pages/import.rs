//! The form that takes a game's record.

use askama::Template;

use crate::link::{Href, Key, Link, Route};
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

/// The form, with what was pasted, what is wrong with that, and the game up to there. `from` is the
/// game that it was opened from.
pub fn import_page(
    from: &Link,
    pasted: &str,
    cause: Option<&Cause>,
    so_far: Option<Href>,
) -> String {
    let language = from.view.language;
    let (t, action) = (Words::of(language), from.href().on(Route::Import));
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
