//! How to play: the rules, the ways to play, and the visitor's own link explained.

use askama::Template;
use strum::VariantArray;

use crate::game::{Cell, Game, Kind, Mark, Rules};
use crate::link::{Display, Fields, Href, Key, Link, Route};
use crate::text::{self, Message};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::Layout;

#[derive(Template)]
#[template(path = "help.html")]
struct HelpPage<'a> {
    layout: Layout,
    link: &'a Link,
    back: &'a Href,
    /// The visitor's address holds a live seat's secret, so they must not send it to anyone.
    is_seat: bool,
}

/// The help for the game `link`, whose page is `back`.
pub fn help_page(site: &'static Site, link: &Link, back: &Href, is_seat: bool) -> String {
    let layout = Layout::new(site, link.display.language, &back.clone().on(Route::Help));
    render(&HelpPage { layout, link, back, is_seat })
}

impl HelpPage<'_> {
    /// The kinds of game, starting with the one that the visitor came from.
    fn kinds(&self) -> Vec<Kind> {
        let mut kinds = Kind::VARIANTS.to_vec();
        kinds.sort_by_key(|&kind| kind != self.link.series().game.kind());
        kinds
    }

    /// The diagrams that show a kind's rules, each with its caption.
    fn diagrams(&self, kind: Kind) -> Vec<(Href, Message)> {
        let t = self.layout.words();
        match kind {
            Kind::InARow => vec![(diagram(Rules::CLASSIC, "b2 b1 a1 c1 c3"), t.diagram_line())],
            Kind::Vanishing => vec![
                (diagram(Rules::VANISHING, "a1 c1 b2 a2 b1 b3"), t.diagram_before()),
                (diagram(Rules::VANISHING, "a1 c1 b2 a2 b1 b3 c3"), t.diagram_after()),
            ],
            Kind::Ultimate => {
                let won = "i3 h7 e2 d4 c2 h4 f2 g4 b2 e4 d2 b4 g3 a7 a2 c4 h3";
                vec![
                    (diagram(Rules::ULTIMATE, "d4"), t.diagram_sent()),
                    (diagram(Rules::ULTIMATE, won), t.diagram_boards()),
                ]
            }
        }
    }

    /// The game's query in parts, each with its meaning. Neighbouring keys may share a meaning.
    fn parts(&self) -> Vec<(String, Message)> {
        let (t, href) = (self.layout.words(), self.link.href());
        let fields = Fields::new(href.query());
        let pairs: Vec<_> = href.query().split('&').zip(fields.keys().map(part_of)).collect();
        let explain = |part: &[(&str, &'static str)]| {
            let text: Vec<_> = part.iter().map(|pair| pair.0).collect();
            (text.join("&"), t.link_part(part[0].1))
        };
        pairs.chunk_by(|a, b| a.1 == b.1).map(explain).collect()
    }
}

/// The address of the diagram of a game, whose moves have spaces between them.
fn diagram(rules: Rules, moves: &str) -> Href {
    let mut game = Game::new(rules, Mark::X);
    for cell in moves.split(' ').filter_map(Cell::from_name) {
        game.play(cell).expect("a test opens every diagram");
    }
    Link::playing(game.into(), Display::default()).href().on(Route::Svg)
}

/// The part of a link that a key belongs to, as the `link-part` message names it.
fn part_of(key: Key) -> &'static str {
    match key {
        Key::Turn => "turn",
        Key::Variant | Key::Win | Key::Exact => "rules",
        Key::Board => "board",
        Key::Moves => "moves",
        Key::Resigned => "resigned",
        Key::At | Key::Reply | Key::Line | Key::Ahead => "review",
        Key::Computer | Key::Level | Key::Run | Key::By | Key::Did => "opponent",
        Key::Past | Key::Goal | Key::Puzzle | Key::Day | Key::Helped | Key::Solved => "puzzle",
        Key::XName | Key::OName | Key::XIcon | Key::OIcon => "players",
        Key::Was | Key::XWins | Key::OWins | Key::Ties => "score",
        _ => "display",
    }
}
