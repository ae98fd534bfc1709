//! A game or a puzzle in another site's frame: the state, the board and the next step.

use askama::Template;

use super::is_long;
use super::page::Page;
use super::solving::Solving;
use crate::link::{Href, Link, Series, View};
use crate::text::Words;
use crate::view::parts::button::Button;
use crate::view::parts::grid::Grid;
use crate::view::parts::layout::Layout;

#[derive(Template)]
#[template(path = "game/embedded.html")]
pub struct Embedded<'a> {
    pub t: Words,
    pub layout: &'a Layout,
    pub page: &'a Page<'a>,
    pub puzzle: Option<Solving<'a>>,
}

impl Embedded<'_> {
    fn grid(&self) -> Grid<'_> {
        self.puzzle.as_ref().map_or_else(|| self.page.grid(), Solving::grid)
    }

    fn whole_page(&self) -> Href {
        self.page.links.in_view(&View { embed: false, ..self.page.link.view.clone() })
    }

    /// Play again and Undo can lead to an empty board, where a second tap then finds nothing.
    fn buttons(&self) -> Vec<Button> {
        let (t, page, Link { series, view }) = (self.t, self.page, self.page.link);
        let to = |id, label, series: &Series| {
            Button::new(id, label, Some(page.href_of(series))).primary()
        };
        if let Some(puzzle) = &self.puzzle {
            puzzle.buttons()
        } else if let Some(shown) = view.review {
            let at = |moves| page.links.in_view(&view.at(moves));
            let previous = shown.checked_sub(view.line.is_empty().into()).map(at);
            let next = (shown < series.game.moves().len()).then(|| at(shown + 1));
            vec![
                Button::new("previous", t.previous(), previous),
                Button::new("next", t.next(), next),
            ]
        } else if let Some(next) = series.again() {
            vec![to("again", t.play_again(), &next)]
        } else if let Some(next) = series.tie() {
            vec![to("tie", t.call_draw(), &next)]
        } else if series.is_computers_turn() {
            vec![to("reply", t.computer_move(), series)]
        } else {
            vec![Button::new("undo", t.undo(), page.undo())]
        }
    }
}
