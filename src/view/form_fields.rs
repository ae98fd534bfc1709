//! The fields that several forms have, with what was typed in them and what is wrong with that.

use super::assets::Figure;
use crate::game::Mark;
use crate::link::{Avatar, FieldError, Player, Query, Word};
use crate::text::{self, Message, Words};

pub struct TextField {
    pub key: &'static str,
    pub label: Message,
    pub value: String,
    pub error: Option<Message>,
}

/// One side's name and avatar.
pub struct PlayerFields {
    t: Words,
    pub mark: Mark,
    pub name: TextField,
    pub avatar: Option<Avatar>,
}

/// A line of the summary of errors, and the field that it leads to.
pub struct SummaryLine {
    pub text: Message,
    pub field: Option<&'static str>,
}

/// What a form sent, and the errors in it.
#[derive(Clone, Copy)]
pub struct Sent<'a> {
    pub t: Words,
    pub query: &'a Query<'a>,
    pub errors: &'a [FieldError],
}

impl Sent<'_> {
    /// A text box that holds `value` or, if the form has any error, just what was typed in it.
    pub fn text_field(
        self,
        key: &'static str,
        label: Message,
        typed: Option<&str>,
        value: String,
    ) -> TextField {
        let typed = typed.filter(|_| !self.errors.is_empty());
        let error = self.errors.iter().find(|error| error.key == key);
        TextField {
            key,
            label,
            value: typed.map_or(value, |typed| typed.replace(char::is_control, "\u{fffd}")),
            error: error.map(|error| text::field_cause(self.t, &error.cause)),
        }
    }

    pub fn player_fields(self, mark: Mark, label: Message, player: &Player) -> PlayerFields {
        let (key, typed) = match mark {
            Mark::X => ("xname", self.query.xname.as_deref()),
            Mark::O => ("oname", self.query.oname.as_deref()),
        };
        let name = player.name.as_ref().map_or("", |name| name.as_str()).to_owned();
        let name = self.text_field(key, label, typed, name);
        PlayerFields { t: self.t, mark, name, avatar: player.avatar }
    }

    /// Every error, under its field's label. One that has no field here is given with its key.
    pub fn summary(self, fields: &[&TextField]) -> Vec<SummaryLine> {
        let line = |error: &FieldError| match fields.iter().find(|field| field.key == error.key) {
            Some(field) => {
                let cause = text::field_cause(self.t, &error.cause);
                SummaryLine { text: self.t.field_error(&*field.label, &*cause), field: Some(field.key) }
            }
            None => SummaryLine { text: text::field_error(self.t, error), field: None },
        };
        self.errors.iter().map(line).collect()
    }
}

impl PlayerFields {
    pub fn legend(&self) -> Message {
        match self.mark {
            Mark::X => self.t.avatar_x(),
            Mark::O => self.t.avatar_o(),
        }
    }

    /// Each figure to choose from, and what it is called.
    pub fn figures(&self) -> impl Iterator<Item = (Figure, Message)> {
        let avatars = std::iter::once(None).chain(Avatar::ALL.iter().copied().map(Some));
        avatars.map(|avatar| {
            let figure = Figure::new(self.mark, avatar);
            (figure, self.t.avatar(figure.avatar_name()))
        })
    }
}

/// A page's title, which starts by saying so if the form on it has an error.
pub fn title(t: Words, title: Message, has_errors: bool) -> Message {
    if has_errors { t.error_title(&*title) } else { title }
}
