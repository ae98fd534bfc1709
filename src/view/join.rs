//! The invitation to a live game.

use askama::Template;

use super::form_fields::{PlayerFields, Sent, SummaryLine, title};
use super::layout::Layout;
use super::markup::render;
use crate::game::Mark;
use crate::link::{Fields, Href, Link, Query, Route, Word};
use crate::live::Invitation;
use crate::text::{self, Message, Words, isolated};

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    t: Words,
    layout: Layout,
    title: Message,
    heading: Message,
    rules: Message,
    summary: Vec<SummaryLine>,
    is_cut: bool,
    link: &'a Link,
    guest: PlayerFields,
    action: Href,
    public_url: Option<&'a str>,
}

pub fn join_page(invitation: &Invitation, fields: &Fields, public_url: Option<&str>) -> String {
    let (link, query): (_, Query) = (&invitation.link, fields.read());
    let t = Words::of(link.view.language);
    let sent = Sent { t, query: &query, errors: &fields.errors };
    let guest = sent.player_fields(Mark::O, t.your_name(), &link.series.players[Mark::O]);
    let heading = match &link.series.players[Mark::X].name {
        Some(host) => t.invites(isolated(host.as_str())),
        None => t.invited(),
    };
    let page = JoinPage {
        t,
        layout: Layout::new(link.view.language, &invitation.href()),
        title: title(t, heading.clone(), !fields.errors.is_empty()),
        heading,
        rules: text::rules(t, link.series.game.rules()),
        summary: sent.summary(&[&guest.name]),
        is_cut: fields.is_cut(),
        link,
        guest,
        action: invitation.href(),
        public_url,
    };
    render(&page, 8_000)
}
