//! The form that sets up a game and its players.

use askama::Template;

use super::form_fields::{PlayerFields, Sent, SummaryLine, TextField, title};
use super::layout::Layout;
use super::markup::render;
use crate::engine::Level;
use crate::game::{MAX_SIDE, MIN_SIDE, Mark, Rules, Score};
use crate::link::{Form, FormKind, Href, Route, Series, Word};
use crate::text::{self, Message, Words};

#[derive(Template)]
#[template(path = "setup.html")]
struct SetupPage<'a> {
    t: Words,
    layout: Layout,
    title: Message,
    summary: Vec<SummaryLine>,
    form: &'a Form,
    current: Href,
    /// Of all the ways to fill the form in, only this one is for search engines.
    is_blank: bool,
    width: TextField,
    height: TextField,
    win: TextField,
    x: PlayerFields,
    o: PlayerFields,
}

pub fn setup_page(form: &Form) -> String {
    let Form { current, query, typed, errors, .. } = form;
    let t = Words::of(current.view.language);
    let (sent, rules) = (Sent { t, query, errors }, typed.game.rules());
    let number =
        |key, label, typed, value: u8| sent.text_field(key, label, typed, value.to_string());
    let width = number("width", t.width(), query.width.as_deref(), rules.width());
    let height = number("height", t.height(), query.height.as_deref(), rules.height());
    // A winning length that wasn't chosen stays blank, so that it follows a change of size.
    let is_usual = Rules::sized(rules.width(), rules.height()).map(Rules::win) == Some(rules.win());
    let win = if is_usual { String::new() } else { rules.win().to_string() };
    let win = sent.text_field("win", t.win_length(), query.win.as_deref(), win);
    let x = sent.player_fields(Mark::X, t.name_x(), &typed.players[Mark::X]);
    let o = sent.player_fields(Mark::O, t.name_o(), &typed.players[Mark::O]);
    let page = SetupPage {
        t,
        layout: Layout::new(current.view.language, &current.href().on(Route::SetUp)),
        title: title(t, t.new_game(), !errors.is_empty()),
        summary: sent.summary(&[&width, &height, &win, &x.name, &o.name]),
        form,
        current: current.href().on(Route::Game),
        is_blank: *typed == Series::default() && errors.is_empty(),
        width,
        height,
        win,
        x,
        o,
    };
    render(&page, 12_000)
}

impl SetupPage<'_> {
    fn size_help(&self) -> Message {
        self.t.size_help(MIN_SIDE, MAX_SIDE)
    }

    fn computers_side(&self) -> Option<Mark> {
        self.form.typed.computer().map(|computer| computer.side)
    }

    /// Each level's word and name, and whether it is the one chosen.
    fn levels(&self) -> impl Iterator<Item = (&str, Message, bool)> {
        let chosen = self.form.query.level.as_deref().and_then(|word| Level::parse(word).ok());
        let chosen =
            self.form.typed.computer().map(|c| c.level).or(chosen).unwrap_or(Level::Medium);
        let entry =
            move |&level: &Level| (level.word(), text::level(self.t, level), level == chosen);
        Level::ALL.iter().map(entry)
    }

    fn has_score(&self) -> bool {
        self.form.current.series.restart().score != Score::default()
    }

    fn href(&self, route: Route) -> Href {
        Href::to(route).in_language(self.form.current.view.language)
    }
}
