//! The catalogues in `locales/`, compiled to a method for each message.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::LazyLock;

use derive_more::Display;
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
    // In right-to-left text, isolate each argument, or a size such as 7×6 would read as 6×7.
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

/// A message with no variables. It needs no HTML escaping: a test keeps markup out of catalogues.
#[derive(Clone, Copy, Display)]
pub struct Fixed(pub &'static str);

impl From<Fixed> for Message {
    fn from(Fixed(text): Fixed) -> Self {
        Self::new(text.into())
    }
}

/// Gives `Words` methods of its own for the messages that every game's page has. Each is then made
/// once, and never escaped. Without this, a 3×3 page takes 16% more instructions.
macro_rules! fixed {
    ($($message:ident)*) => {
        impl Words {$(
            pub fn $message(self) -> Fixed {
                static TEXTS: LazyLock<Vec<Message>> =
                    LazyLock::new(|| CATALOGUES.iter().map(Catalogue::$message).collect());
                Fixed(&TEXTS[self.0.index()])
            }
        )*}
    };
}

fixed! {
    language_direction language_name site_name skip_board set_up languages draws player_x player_o
    undo hints hide_hints share more review restart reset moves help another_game another_game_help edit_position
}

impl Deref for Words {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        &CATALOGUES[self.0.index()]
    }
}

/// Wraps a right-to-left name in Unicode isolates, so that it can't reorder the words around it.
/// `<bdi>` would do the same, but a `<title>` can't hold markup.
pub fn isolated(name: &str) -> Cow<'_, str> {
    let steers = |c| {
        matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}'
            | '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}'
            | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if name.contains(steers) { format!("\u{2068}{name}\u{2069}").into() } else { name.into() }
}
