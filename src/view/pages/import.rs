//! The form that takes a game's record.

use askama::Template;

use crate::form::ImportForm;
use crate::game::{MAX_SIDE, MIN_SIDE, Rules};
use crate::link::{Href, Key, Link, Route};
use crate::record::Cause;
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::Layout;

#[derive(Template)]
#[template(path = "import.html")]
struct ImportPage<'a> {
    layout: Layout,
    title: Message,
    action: Href,
    form: &'a ImportForm,
    error: Option<Message>,
    so_far: Option<Href>,
    has_score: bool,
}

/// The import form. `so_far` links to the game up to the record's error, and `from` is the game
/// that the form was opened from.
pub fn import_page(
    site: &'static Site,
    from: &Link,
    form: &ImportForm,
    cause: Option<&Cause>,
    so_far: Option<Href>,
) -> String {
    let language = from.display.language;
    let (t, action) = (Words::of(language), from.href().on(Route::Import));
    let error = cause.map(|cause| text::record_error(t, cause));
    let error = error.or_else(|| Some(text::field_error(t, form.fields.errors.first()?)));
    let page = ImportPage {
        layout: Layout::new(site, language, &action),
        title: if error.is_some() { t.error_title(&*t.import()) } else { t.import() },
        action,
        form,
        error,
        so_far,
        has_score: from.series().has_score(),
    };
    render(&page)
}

impl ImportPage<'_> {
    /// The square boards and the variants, each with the value that asks for it.
    fn sizes() -> impl Iterator<Item = (String, Rules)> {
        let square = |side: u8| Some((side.to_string(), Rules::sized(side, side)?));
        let variants = Rules::variants().map(|(name, rules)| (name.to_owned(), rules));
        (MIN_SIDE..=MAX_SIDE).filter_map(square).chain(variants)
    }
}
