//! A game or a puzzle in another site's frame: the state, the board and the next step.

use askama::Template;

use super::common::GameView;
use super::solving::SolvingPage;
use crate::game::Rules;
use crate::link::{Href, Route};
use crate::text::{self, Message};
use crate::view::markup::is_long;
use crate::view::parts::{Button, Grid, Layout};

#[derive(Template)]
#[template(path = "game/embedded.html")]
pub struct EmbeddedPage<'a> {
    pub layout: &'a Layout,
    pub page: &'a GameView<'a>,
    pub puzzle: Option<SolvingPage<'a>>,
}

impl EmbeddedPage<'_> {
    fn whole_page(&self) -> Href {
        self.page.redrawn(|display| display.embed = false)
    }

    fn offers_typing(&self) -> bool {
        let game = self.page.scene.game();
        game.rules().area() > Rules::CLASSIC.area()
            && !game.is_over()
            && self.page.report.analysis.takes_moves()
    }

    /// A variant's main rule or, once its game is over, the reason for any draw.
    fn rule(&self) -> Option<Message> {
        let (scene, game) = (&self.page.scene, self.page.scene.game());
        if game.is_over() { scene.guide().pop() } else { text::main_rule(scene.t, game.kind()) }
    }

    fn buttons(&self) -> Vec<Button> {
        let (t, page, series) = (self.page.t, self.page, self.page.series);
        let to = |id, label, series| Button::new(id, label, page.href_of(series)).primary();
        if let Some(puzzle) = &self.puzzle {
            puzzle.buttons()
        } else if let Some(shown) = page.link.activity.variation() {
            let previous = shown.at().checked_sub(shown.line().is_empty().into());
            let next = (shown.at() < series.game.moves().len()).then(|| shown.at() + 1);
            let [previous, next] = [previous, next].map(|at| at.map(|at| page.review_at(at)));
            vec![
                Button::new("previous", t.previous(), previous),
                Button::new("next", t.next(), next),
            ]
        } else if let Some(next) = series.again() {
            vec![to("again", t.play_again(), next)]
        } else if let Some(next) = series.tie() {
            vec![to("tie", t.call_draw(), next)]
        } else if series.is_computers_turn() {
            vec![to("reply", t.computer_move(), series.clone())]
        } else {
            vec![Button::new("undo", t.undo().into(), page.undo())]
        }
    }
}
