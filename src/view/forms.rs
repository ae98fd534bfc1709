//! The pages with forms: setting up a game, and joining a live one.

use askama::Template;

use super::assets::Figure;
use super::{Base, words};
use crate::engine::Level;
use crate::game::{MAX_SIDE, MIN_SIDE, Mark, Rules};
use crate::link::{Avatar, Fields, Form, Href, Link, Word};
use crate::live::Invitation;

/// A text box, with what was typed in it and what is wrong with that.
struct TextField {
    key: &'static str,
    value: String,
    error: Option<String>,
}

impl TextField {
    fn new(fields: &Fields, key: &'static str, otherwise: String) -> Self {
        let typed = fields.typed(key).filter(|_| !fields.faults.is_empty());
        let fault = fields.faults.iter().find(|fault| fault.key == key);
        Self {
            key,
            value: typed.map_or(otherwise, |typed| typed.replace(char::is_control, "\u{fffd}")),
            error: fault.map(|fault| {
                let mut cause = format!("{}.", fault.cause);
                cause.get_mut(..1).map(str::make_ascii_uppercase);
                cause
            }),
        }
    }
}

/// One side's name and avatar.
struct PlayerFields {
    mark: Mark,
    name: TextField,
    avatar: Option<Avatar>,
}

impl PlayerFields {
    fn new(fields: &Fields, link: &Link, mark: Mark) -> Self {
        let player = &link.players[mark];
        let name = player.name.as_ref().map(|name| name.as_str().to_owned()).unwrap_or_default();
        let key = if mark == Mark::X { "xname" } else { "oname" };
        Self { mark, name: TextField::new(fields, key, name), avatar: player.avatar }
    }

    fn figures(&self) -> impl Iterator<Item = Figure> {
        let avatars = std::iter::once(None).chain(Avatar::ALL.iter().copied().map(Some));
        avatars.map(|avatar| Figure::new(self.mark, avatar))
    }
}

/// A line of the summary of errors, and the field that it leads to.
struct Problem {
    text: String,
    field: Option<&'static str>,
}

fn problems(fields: &Fields, on_page: &[&str]) -> Vec<Problem> {
    let faults = fields.faults.iter();
    faults
        .map(|fault| Problem {
            text: fault.to_string(),
            field: on_page.contains(&fault.key).then_some(fault.key),
        })
        .collect()
}

#[derive(Template)]
#[template(path = "setup.html")]
pub struct SetupPage {
    problems: Vec<Problem>,
    current: Href,
    is_blank: bool,
    width: TextField,
    height: TextField,
    win: TextField,
    opener: Mark,
    computer: Option<Mark>,
    level: Level,
    x: PlayerFields,
    o: PlayerFields,
}

impl SetupPage {
    pub fn new(Form { current, wanted, fields, .. }: &Form) -> Self {
        let rules = wanted.game.rules();
        // A winning length that wasn't chosen stays blank, so that it follows a change of size.
        let is_usual = Rules::sized(rules.width(), rules.height()) == Some(rules);
        let win = if is_usual { String::new() } else { rules.win().to_string() };
        let on_page = ["width", "height", "win", "xname", "oname", "xicon", "oicon"];
        Self {
            problems: problems(fields, &on_page),
            current: current.href(),
            is_blank: *wanted == Link::default() && fields.faults.is_empty(),
            width: TextField::new(fields, "width", rules.width().to_string()),
            height: TextField::new(fields, "height", rules.height().to_string()),
            win: TextField::new(fields, "win", win),
            opener: wanted.game.opener(),
            computer: wanted.computer.map(|computer| computer.side),
            level: wanted.computer.map_or(Level::Medium, |computer| computer.level),
            x: PlayerFields::new(fields, wanted, Mark::X),
            o: PlayerFields::new(fields, wanted, Mark::O),
        }
    }
}

#[derive(Template)]
#[template(path = "join.html")]
pub struct JoinPage {
    problems: Vec<Problem>,
    heading: String,
    rules: Rules,
    opener: Mark,
    guest: PlayerFields,
    action: Href,
    picture_url: Option<String>,
}

impl JoinPage {
    pub fn new(invitation: &Invitation, fields: &Fields, base: Option<Base>) -> Self {
        let link = &invitation.link;
        Self {
            problems: problems(fields, &["oname", "oicon"]),
            heading: match &link.players[Mark::X].name {
                Some(host) => format!("{} invites you to play", words::isolated(host.as_str())),
                None => "You are invited to play".to_owned(),
            },
            rules: link.game.rules(),
            opener: link.game.opener(),
            guest: PlayerFields::new(fields, link, Mark::O),
            action: invitation.href(),
            picture_url: base.map(|base| base.join(&link.href().on("board.png"))),
        }
    }
}
