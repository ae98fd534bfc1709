//! The form that sets up a game and its players.

use askama::Template;
use strum::VariantArray;

use crate::engine::{Level, Step};
use crate::form::{Form, FormKind};
use crate::game::{Kind, MAX_SIDE, MIN_SIDE, Mark, Rules};
use crate::link::{Href, Key, Route, Word, parse_level};
use crate::play::Series;
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::{Layout, PlayerFields, Sent, SummaryLine, TextField};

#[derive(Template)]
#[template(path = "setup.html")]
struct SetupPage<'a> {
    layout: Layout,
    title: Message,
    summary: Vec<SummaryLine>,
    form: &'a Form,
    current: Href,
    /// Nothing is filled in. Search engines may index only this version of the form.
    is_blank: bool,
    width: TextField,
    height: TextField,
    win: TextField,
    x: PlayerFields,
    o: PlayerFields,
}

pub fn setup_page(site: &'static Site, form: &Form) -> String {
    let Form { current, fields, typed, .. } = form;
    let t = Words::of(current.display.language);
    let sent = Sent { t, fields };
    // The size boxes don't apply to variants, so for a variant they show the classic size.
    let rules = if typed.game.rules().is_fixed() { Rules::CLASSIC } else { typed.game.rules() };
    let width = sent.text_field(Key::Width, t.width(), rules.width().to_string());
    let height = sent.text_field(Key::Height, t.height(), rules.height().to_string());
    // A winning length that wasn't chosen stays blank, so that it follows a change of size.
    let is_usual = Rules::sized(rules.width(), rules.height()).map(Rules::win) == Some(rules.win());
    let win = if is_usual { String::new() } else { rules.win().to_string() };
    let win = sent.text_field(Key::Win, t.win_length(), win);
    // Against the computer, label the names by player, because the form can also swap sides.
    let [x, o] = Mark::BOTH.map(|side| {
        let label = match (current.series().computer(), side) {
            (Some(computer), _) if computer.side == side => t.opponents_name(),
            (Some(_), _) => t.your_name(),
            (None, Mark::X) => t.name_x(),
            (None, Mark::O) => t.name_o(),
        };
        sent.player_fields(side, label, &typed.players[side])
    });
    let page = SetupPage {
        layout: Layout::new(site, current.display.language, &current.href().on(Route::SetUp)),
        title: sent.title(t.set_up().into()),
        summary: sent.summary(&[&width, &height, &win, &x.name, &o.name]),
        form,
        current: current.href().on(Route::Game),
        is_blank: *typed == Series::default() && fields.errors.is_empty(),
        width,
        height,
        win,
        x,
        o,
    };
    render(&page)
}

impl SetupPage<'_> {
    fn computers_side(&self) -> Option<Mark> {
        self.form.typed.computer().map(|computer| computer.side)
    }

    /// The side to select as the first to move. After a finished game it changes, as in Play again.
    fn opener(&self) -> Mark {
        self.form.typed.again().as_ref().unwrap_or(&self.form.typed).game.opener()
    }

    /// Every level, with a label short enough for a phone, such as "Auto 4" or "Easy".
    fn levels(t: Words) -> impl Iterator<Item = (Level, String)> {
        let steps =
            Step::all().map(move |step| (Level::Step(step), format!("{} {step}", t.automatic())));
        steps.chain(Level::FIXED.map(|level| (level, text::level(t, level).to_string())))
    }

    /// The level to select. After a finished game on the ladder, that is the next game's step.
    fn level(&self) -> Level {
        let sent = self.form.fields.given(Key::Level).and_then(|word| parse_level(word).ok());
        self.form.typed.restart().computer().map(|it| it.level).or(sent).unwrap_or(Level::AUTO)
    }
}
