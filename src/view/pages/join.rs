//! The invitation to a live game.

use askama::Template;

use crate::game::Mark;
use crate::link::{Dialect, Fields, Href, Key, Link, Route, is_cut};
use crate::live::Invitation;
use crate::text::{self, Message, Words, isolated};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::{Grid, Layout, PlayerFields, Sent, SummaryLine};
use crate::view::scene::Scene;

#[derive(Template)]
#[template(path = "join.html")]
struct JoinPage<'a> {
    layout: Layout,
    title: Message,
    heading: Message,
    rules: Message,
    /// Which side the guest has, and whether they move first.
    place: Message,
    summary: Vec<SummaryLine>,
    is_cut: bool,
    link: &'a Link,
    /// The game so far, if it carries on.
    scene: Option<&'a Scene<'a>>,
    guest: PlayerFields,
    action: Href,
}

pub fn join_page(site: &'static Site, invitation: &Invitation, fields: &Fields) -> String {
    let (link, mark) = (&invitation.link(), invitation.guest);
    let scene = invitation.resumes.then(|| Scene::new(link, None));
    let t = Words::of(link.display.language);
    let (sent, is_cut) = (Sent { t, fields }, is_cut(fields, Dialect::Current));
    let action = invitation.href_without_guest().cut_short_if(is_cut);
    let guest = sent.player_fields(mark, t.your_name(), &link.series().players[mark]);
    let heading = match &link.series().players[mark.other()].name {
        Some(host) => t.invites(isolated(host.as_str())),
        None => t.invited(),
    };
    let page = JoinPage {
        layout: Layout::new(site, link.display.language, &action),
        title: sent.title(heading.clone()),
        heading,
        rules: text::rules(t, link.series().game.rules()),
        place: match link.series().game.opener() {
            _ if invitation.resumes => t.guest_resumes(mark.letter()),
            Mark::O => t.guest_first(),
            Mark::X => t.guest_second(),
        },
        summary: sent.summary(&[&guest.name]),
        is_cut,
        link,
        scene: scene.as_ref(),
        guest,
        action,
    };
    render(&page)
}
