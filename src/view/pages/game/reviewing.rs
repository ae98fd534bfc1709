//! Stepping back through a game.

use askama::Template;

use super::page::Page;
use super::{is_long, zoom_label};
use crate::engine::Mistake;
use crate::game::{Cell, Mark};
use crate::link::{Href, Route};
use crate::text::{self, Message, Words};
use crate::view::parts::layout::Layout;

#[derive(Template)]
#[template(path = "game/reviewing.html")]
pub struct Reviewing<'a> {
    pub t: Words,
    pub layout: &'a Layout,
    pub page: &'a Page<'a>,
    /// How many of the moves are on the board.
    pub shown: usize,
}

/// A way to move through a review. It has no address if it would lead nowhere new.
struct Step {
    id: &'static str,
    label: Message,
    href: Option<Href>,
}

/// One move in the list of moves.
struct Entry {
    cell: Cell,
    href: Href,
    mark: Mark,
    is_shown: bool,
    is_mistake: bool,
}

impl Reviewing<'_> {
    fn mistakes(&self) -> &[Mistake] {
        self.page.analysis.mistakes.as_deref().unwrap_or_default()
    }

    fn progress(&self) -> Message {
        self.t.reviewing(self.shown, self.page.link.series.game.moves().len())
    }

    fn back(&self) -> Href {
        self.page.href_of(&self.page.link.series)
    }

    fn href_at(&self, moves: usize) -> Href {
        self.page.links.in_view(self.page.link.view.at(moves))
    }

    fn steps(&self) -> [Step; 4] {
        let (t, shown, last) = (self.t, self.shown, self.page.link.series.game.moves().len());
        let steps = [
            ("first", t.first(), 0),
            ("previous", t.previous(), shown.saturating_sub(1)),
            ("next", t.next(), last.min(shown + 1)),
            ("last", t.last(), last),
        ];
        steps.map(|(id, label, at)| Step {
            id,
            label,
            href: (at != shown).then(|| self.href_at(at)),
        })
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let game = &self.page.link.series.game;
        (1..).zip(game.moves()).map(|(number, &cell)| Entry {
            cell,
            href: self.href_at(number),
            mark: game.turn().after(game.moves().len() + 1 - number),
            is_shown: number == self.shown,
            is_mistake: self.mistakes().iter().any(|mistake| mistake.number == number),
        })
    }

    /// Each mistake in words, and the address that shows it.
    fn lessons(&self) -> impl Iterator<Item = (Message, Href)> {
        self.mistakes().iter().map(|m| (text::mistake(self.t, m), self.href_at(m.number)))
    }
}
