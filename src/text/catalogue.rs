//! The catalogues in `locales/`, compiled to a method for each message.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::LazyLock;

use fluent_static::{Message, MessageBundle, message_bundle};

use crate::language::Language;

/// A message's arguments are its variables, in the order that `en.ftl` first uses them. A catalogue
/// that lacks a message or a variable doesn't compile.
#[message_bundle(
    resources = [
        ("locales/en.ftl", "en"), ("locales/es.ftl", "es"), ("locales/pt.ftl", "pt"),
        ("locales/fr.ftl", "fr"), ("locales/de.ftl", "de"), ("locales/ru.ftl", "ru"),
        ("locales/ar.ftl", "ar"), ("locales/zh.ftl", "zh"), ("locales/ja.ftl", "ja"),
        ("locales/ko.ftl", "ko"), ("locales/vi.ftl", "vi"),
    ],
    default_language = "en"
)]
pub struct Catalogue;

static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| Language::all().map(load).collect());

fn load(language: Language) -> Catalogue {
    let mut catalogue = Catalogue::get(language.code()).expect("each language has a catalogue");
    // In right-to-left text, a cell or a size must be kept from turning round.
    catalogue.set_use_isolating(catalogue.language_direction() == "rtl");
    catalogue
}

/// The messages of one language. Templates know it as `t`.
#[derive(Clone, Copy)]
pub struct Words(Language);

impl Words {
    /// The words of the language that was chosen, or else English.
    pub fn of(language: Option<Language>) -> Self {
        Self(language.unwrap_or_default())
    }

    pub fn language(self) -> Language {
        self.0
    }
}

/// Gives `Words` methods of its own for some messages, which are then put together only once. These
/// are the ones on the busiest pages, where each would otherwise cost an allocation.
macro_rules! kept {
    ($($message:ident)*) => {
        impl Words {$(
            pub fn $message(self) -> Message {
                static TEXTS: LazyLock<Vec<Message>> =
                    LazyLock::new(|| CATALOGUES.iter().map(Catalogue::$message).collect());
                Message::new(Cow::Borrowed(&TEXTS[self.0.index()]))
            }
        )*}
    };
}

kept! {
    language_direction site_name skip_board set_up languages player_x player_o you computer draws
    your_turn cell_latest undo hints share more review restart reset moves
    site_description puzzles tap_to_start opponent two_players online level easy medium hard game
    classic vanishing ultimate gomoku rules_vanishing rules_ultimate puzzles_help todays_puzzle
    start_grade
}

impl Deref for Words {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        &CATALOGUES[self.0.index()]
    }
}

/// A name that can't turn the words round it right-to-left. A title has no markup to do that.
pub fn isolated(name: &str) -> Cow<'_, str> {
    let steers = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
            | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.contains(steers) { format!("\u{2068}{name}\u{2069}").into() } else { name.into() }
}
