//! The page that offers the three ways to play someone far away.

use askama::Template;

use crate::form::{OnlineForm, Way};
use crate::game::{Preset, Rules};
use crate::link::{Href, Key, Route, Word};
use crate::text::{self, Cast, Message, Words, isolated};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::{Layout, Sent, SummaryLine, TextField};

#[derive(Template)]
#[template(path = "online.html")]
struct OnlinePage {
    layout: Layout,
    title: Message,
    summary: Vec<SummaryLine>,
    here: Href,
    rules: Rules,
    /// The other games, each with whether it is chosen.
    games: Vec<(Preset, bool)>,
    name: TextField,
    /// Whose name the box holds, if there are two people that it could be.
    whose: Vec<Message>,
    /// The warning that playing online would start a new match, if there is a score to lose.
    note: Option<Message>,
}

pub fn online_page(site: &'static Site, form: &OnlineForm) -> String {
    let (series, language) = (form.current.series(), form.current.display.language);
    let (t, here) = (Words::of(language), form.current.href().on(Route::Online));
    let sent = Sent { t, fields: &form.fields };
    let name = form.name.as_ref().map_or("", |name| name.as_str());
    let name = sent.text_field(Key::Name, t.your_name(), name.to_owned());
    let note =
        if series.computer().is_some() { t.new_match_with_person() } else { t.new_live_match() };
    let others = Preset::all().filter(|preset| preset.rules() != series.game.rules());
    let page = OnlinePage {
        layout: Layout::new(site, language, &here),
        title: sent.title(t.play_online()),
        summary: sent.summary(&[&name]),
        here,
        rules: series.game.rules(),
        games: others.map(|preset| (preset, form.game == Some(preset))).collect(),
        name,
        whose: whose(t, form),
        note: series.has_score().then_some(note),
    };
    render(&page)
}

impl OnlinePage {
    /// What the list of games calls one. A sentence of rules would not fit on a phone.
    fn label(&self, rules: Rules) -> String {
        let name = Preset::of(rules).map(|preset| text::preset_name(self.layout.words(), preset));
        let size = format!("\u{2066}{}\u{2069}", text::size(rules));
        name.map_or_else(|| size.clone(), |name| format!("{name} {size}"))
    }
}

fn whose(t: Words, form: &OnlineForm) -> Vec<Message> {
    let series = form.current.series();
    let other = series.players[form.side.other()].name.as_ref();
    if series.computer().is_some() || other.is_none() && !series.has_score() {
        return Vec::new();
    }
    let name = Cast { t, series, you: None, computer: None }.name(form.side);
    let otherwise = other.map(|other| t.online_other(isolated(other.as_str())));
    [t.online_whose(name)].into_iter().chain(otherwise).collect()
}
