//! An attempt at a puzzle, or its answer step by step.

use askama::Template;

use super::page::Page;
use super::{is_long, zoom_label};
use crate::attempt::{Attempt, Failure, Standing};
use crate::game::Cell;
use crate::link::{Goal, Href, Link, Route, View};
use crate::text::{self, Message, Words};
use crate::view::parts::button::Button;
use crate::view::parts::grid::Grid;
use crate::view::parts::layout::Layout;

#[derive(Template)]
#[template(path = "game/solving.html")]
pub struct Solving<'a> {
    pub t: Words,
    pub layout: &'a Layout,
    pub page: &'a Page<'a>,
    pub goal: Goal,
    pub attempt: &'a Attempt,
}

impl Solving<'_> {
    fn link(&self) -> &Link {
        self.page.link
    }

    fn is_answer(&self) -> bool {
        self.link().view.review.is_some()
    }

    pub fn task(&self) -> Message {
        text::task(self.t, self.goal)
    }

    fn name(&self) -> Message {
        text::puzzle_name(self.t, self.link().view.puzzle)
    }

    /// The heading of a page that no longer asks for a move. Otherwise that is the task.
    pub fn verdict(&self) -> Option<Message> {
        match self.attempt.standing {
            Standing::Failed(Failure::Impossible) => Some(self.t.puzzle_impossible()),
            _ if self.is_answer() && self.attempt.answer.is_empty() => Some(self.t.no_answer()),
            _ if self.is_answer() && self.rest_of_answer().is_none() => Some(self.t.trying()),
            _ if self.is_answer() => Some(self.t.answer()),
            Standing::Open { .. } => None,
            standing => Some(text::standing(self.t, standing)),
        }
    }

    /// What has just happened, or how many moves are left.
    pub fn remark(&self) -> Option<Message> {
        let (t, standing, scene) = (self.t, self.attempt.standing, self.page.scene);
        let latest = scene.latest_step();
        match standing {
            _ if self.is_answer() && self.link().view.line.is_empty() => {
                self.attempt.answer.first().map(|first| t.answer_starts(first.name()))
            }
            _ if self.is_answer() => latest,
            Standing::Open { .. } => Some(t.story(&*latest?, &*text::standing(t, standing))),
            _ => text::reason(t, self.goal, standing),
        }
    }

    pub fn result_class(&self) -> &'static str {
        match self.attempt.standing {
            Standing::Solved if !self.is_answer() => " victory",
            Standing::Failed(_) if !self.is_answer() => " failure",
            _ => "",
        }
    }

    pub fn grid(&self) -> Grid<'_> {
        let mut grid = self.page.grid();
        let game = &self.link().series.game;
        if matches!(self.attempt.standing, Standing::Failed(_)) && !self.is_answer() {
            grid.wrong = game.latest_by(self.goal.solver).map(|index| game.moves()[index]);
        }
        grid
    }

    /// The moves of the answer that are still to be shown, unless others were put in their place.
    fn rest_of_answer(&self) -> Option<&[Cell]> {
        self.attempt.answer.strip_prefix(&*self.link().view.line)
    }

    /// The address that shows the answer's first moves.
    fn answer_up_to(&self, moves: usize) -> Href {
        self.link().answer(&self.attempt.answer[..moves]).href()
    }

    /// The way on: the next of the set, or after the last and after any other puzzle, the list.
    fn onward(&self) -> Button {
        match self.link().next_puzzle() {
            Some(next) => Button::new("next-puzzle", self.t.next_puzzle(), Some(next.href())),
            None => Button::new("more-puzzles", self.t.more_puzzles(), Some(self.page.puzzles())),
        }
    }

    fn retry(&self) -> Button {
        let has_moved = self.is_answer() || !self.link().series.game.moves().is_empty();
        Button::new("retry", self.t.retry(), has_moved.then(|| self.link().unattempted().href()))
    }

    /// An attempt that was under way is still there after a look at the answer.
    fn out_of_answer(&self) -> Button {
        let Link { series, view } = self.link();
        if series.game.moves().is_empty() {
            return self.retry();
        }
        Button::new("back", self.t.back_to_puzzle(), Some(self.page.links.in_view(&view.latest())))
    }

    pub fn buttons(&self) -> Vec<Button> {
        let (t, link, page) = (self.t, self.link(), self.page);
        let show = |link: &Link| Button::new("answer", t.show_me(), Some(link.answer(&[]).href()));
        match self.attempt.standing {
            _ if self.is_answer() => {
                let shown = &link.view.line;
                let previous = shown.split_last().map(|(_, before)| link.answer(before).href());
                let rest = self.rest_of_answer().filter(|rest| !rest.is_empty());
                let next = rest.map(|_| self.answer_up_to(shown.len() + 1));
                let next = Button::new("next", t.next(), next).primary();
                vec![self.out_of_answer(), Button::new("previous", t.previous(), previous), next]
            }
            // A frame holds one puzzle, and has no room for the list.
            Standing::Solved if link.view.embed && link.next_puzzle().is_none() => {
                vec![self.retry()]
            }
            Standing::Failed(Failure::Impossible) if link.view.embed => Vec::new(),
            Standing::Solved | Standing::Failed(Failure::Impossible) => {
                vec![self.onward().primary()]
            }
            Standing::Open { .. } if link.series.is_computers_turn() => {
                let reply = Button::new("reply", t.computer_move(), Some(page.here().clone()));
                vec![self.retry(), show(link), reply.primary()]
            }
            Standing::Open { .. } => {
                let hints = Button::new("hints", page.hints_label(), Some(page.hints()));
                vec![self.retry(), show(link), hints]
            }
            Standing::Failed(_) => {
                let undo = Button::new("undo", t.undo(), page.undo());
                vec![self.retry().primary(), show(&link.unattempted()), undo]
            }
        }
    }

    /// What More has, apart from sharing.
    fn other_buttons(&self) -> Vec<Button> {
        match self.attempt.standing {
            _ if self.is_answer() => Vec::new(),
            Standing::Solved => vec![self.retry()],
            _ if self.link().next_puzzle().is_some() => vec![self.onward()],
            _ => Vec::new(),
        }
    }

    pub fn hint(&self) -> Option<Message> {
        let is_asked = self.link().view.hints && self.page.analysis.takes_moves(self.link());
        is_asked.then(|| match self.page.advice {
            Some(advice) => self.t.hint_suggested(advice.hints.best.name()),
            None => self.t.no_answer(),
        })
    }

    /// Someone who adds a goal to a game's address means its latest position, not its empty board.
    fn latest_as_start(&self) -> Option<Href> {
        let Link { series, view } = self.link();
        let is_whole_game = series.game.moves().len() == series.game.moves_made();
        (is_whole_game && series.game.is_under_way() && !self.attempt.standing.is_open())
            .then(|| Link::puzzle(&series.game, self.goal.moves, view).href())
    }

    /// What a preview shows, whatever has been tried since.
    fn start(&self) -> Href {
        let Link { series, view } = self.link().unattempted();
        Link { series, view: View { embed: false, ..view } }.href()
    }
}
