//! The part of a game's page that steps through its moves.

use askama::Template;
use askama::filters::HtmlSafe;

use crate::engine::Mistake;
use crate::game::{Cell, Mark};
use crate::link::{Href, Link, Word};
use crate::text::{self, Message, Words};

#[derive(Template)]
#[template(path = "review.html")]
pub struct Review<'a> {
    pub t: Words,
    pub link: &'a Link,
    /// How many of the moves are on the board.
    pub shown: usize,
    pub mistakes: &'a [Mistake],
}

impl HtmlSafe for Review<'_> {}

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

impl Review<'_> {
    pub fn progress(&self) -> Message {
        let moves = self.link.series.game.moves().len();
        self.t.reviewing(self.shown, moves)
    }

    fn href_at(&self, moves: usize) -> Href {
        self.link.href_in(self.link.view.at(moves))
    }

    fn steps(&self) -> [Step; 4] {
        let (t, shown, last) = (self.t, self.shown, self.link.series.game.moves().len());
        [
            ("first", t.first(), 0),
            ("previous", t.previous(), shown.saturating_sub(1)),
            ("next", t.next(), last.min(shown + 1)),
            ("last", t.last(), last),
        ]
        .map(|(id, label, at)| Step {
            id,
            label,
            href: (at != shown).then(|| self.href_at(at)),
        })
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let game = &self.link.series.game;
        (1..).zip(game.moves()).map(|(number, &cell)| Entry {
            cell,
            href: self.href_at(number),
            mark: game.turn().after(game.moves().len() + 1 - number),
            is_shown: number == self.shown,
            is_mistake: self.mistakes.iter().any(|mistake| mistake.number == number),
        })
    }

    /// Each mistake in words, and the address that shows it.
    fn lessons(&self) -> impl Iterator<Item = (Message, Href)> {
        self.mistakes.iter().map(|m| (text::mistake(self.t, m), self.href_at(m.number)))
    }
}
