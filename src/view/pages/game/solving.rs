//! An attempt at a puzzle, or its answer step by step.

use askama::Template;

use super::common::GameView;
use crate::form::PuzzleResult;
use crate::game::{Cell, Game};
use crate::link::{Href, Key, Link, Route, Word};
use crate::play::Activity;
use crate::play::puzzles::{Attempt, Failure, Puzzle, Solving, Standing};
use crate::text::{self, Message};
use crate::view::markup::is_long;
use crate::view::parts::{Button, Grid, Layout};

#[derive(Template)]
#[template(path = "game/solving.html")]
pub struct SolvingPage<'a> {
    pub layout: &'a Layout,
    pub page: &'a GameView<'a>,
    pub solving: &'a Solving,
    pub attempt: &'a Attempt,
}

impl SolvingPage<'_> {
    fn game(&self) -> &Game {
        &self.solving.attempt().game
    }

    fn href(&self, solving: Solving) -> Href {
        self.page.href_for(Activity::Solving(solving))
    }

    /// The moves of the answer that are on the board.
    fn line(&self) -> &[Cell] {
        self.page.link.activity.line()
    }

    fn is_answer(&self) -> bool {
        self.solving.answer.is_some()
    }

    pub fn task(&self) -> Message {
        text::task(self.page.t, self.solving.goal, self.solving.built_in)
    }

    pub fn task_states_rules(&self) -> bool {
        self.solving.built_in.is_some_and(Puzzle::is_for_children)
    }

    pub fn name(&self) -> Message {
        text::puzzle_name(self.page.t, self.solving.built_in)
    }

    /// A built-in puzzle's place in its grade, such as "5 of 24".
    fn place(&self) -> Option<Message> {
        let puzzle = self.solving.built_in?;
        let grade = puzzle.whole_grade();
        Some(self.page.t.count_of(puzzle.number - grade[0].number + 1, grade.len()))
    }

    /// The puzzle, if solving it has just finished its grade.
    fn last_of_grade(&self) -> Option<&Puzzle> {
        self.solving.built_in.filter(|_| self.solving.finishes_grade() && !self.is_answer())
    }

    fn list(&self) -> Href {
        let href = Href::to(Route::Puzzles).and_progress(&self.solving.progress());
        href.in_language(self.page.link.display.language)
    }

    /// The heading once the puzzle no longer asks for a move. Until then, the heading is the task.
    pub fn verdict(&self) -> Option<Message> {
        match self.attempt.standing {
            Standing::Failed(Failure::Impossible) => Some(self.page.t.puzzle_impossible()),
            _ if self.is_answer() && self.attempt.answer.is_empty() => {
                Some(self.page.t.no_answer())
            }
            _ if self.is_answer() && self.rest_of_answer().is_none() => Some(self.page.t.trying()),
            _ if self.is_answer() => Some(self.page.t.answer()),
            Standing::Open { .. } => None,
            _ if let Some(last) = self.last_of_grade() => {
                Some(self.page.t.grade_solved(last.whole_grade().len()))
            }
            standing => Some(text::standing(self.page.t, standing)),
        }
    }

    /// What has just happened, or how many moves are left.
    pub fn remark(&self) -> Option<Message> {
        let (t, standing, scene) = (self.page.t, self.attempt.standing, &self.page.scene);
        let latest = scene.latest_step();
        match standing {
            _ if self.is_answer() && self.line().is_empty() => {
                self.attempt.answer.first().map(|first| t.answer_starts(first.name()))
            }
            _ if self.is_answer() => latest,
            Standing::Open { .. } => Some(t.story(&*latest?, &*text::standing(t, standing))),
            _ if let Some(last) = self.last_of_grade() => {
                Some(t.grade_finished(&*text::grade(t, last)))
            }
            _ => text::reason(t, self.solving.goal, standing),
        }
    }

    pub fn result_class(&self) -> &'static str {
        match self.attempt.standing {
            _ if self.last_of_grade().is_some() => " victory graduation",
            Standing::Solved if !self.is_answer() => " victory",
            Standing::Failed(_) if !self.is_answer() => " failure",
            _ => "",
        }
    }

    /// The answer's moves that are not yet shown, or `None` if the line has left the answer.
    fn rest_of_answer(&self) -> Option<&[Cell]> {
        self.attempt.answer.strip_prefix(self.line())
    }

    fn answer_up_to(&self, moves: usize) -> Href {
        self.href(self.solving.showing_answer(&self.attempt.answer[..moves]))
    }

    /// The button for the next built-in puzzle, or for the list if there is no next puzzle.
    fn onward(&self) -> Button {
        let t = self.page.t;
        match self.solving.next().map(|next| Link::to_puzzle(next, self.page.link.display)) {
            Some(next) => Button::new("next-puzzle", t.next_puzzle(), next.href()),
            None => Button::new("more-puzzles", t.more_puzzles(), self.list()),
        }
    }

    fn undo(&self) -> Button {
        Button::new("undo", self.page.t.undo().into(), self.page.undo())
    }

    fn retry(&self) -> Button {
        let has_moved = self.is_answer() || !self.game().moves().is_empty();
        let href = has_moved.then(|| self.href(self.solving.unattempted()));
        Button::new("retry", self.page.t.retry(), href)
    }

    /// The button that leaves the answer. It returns to the attempt, if one was under way.
    fn out_of_answer(&self) -> Button {
        if self.game().moves().is_empty() {
            return self.retry();
        }
        Button::new(
            "back",
            self.page.t.back_to_puzzle(),
            self.page.href_of(self.page.series.clone()),
        )
    }

    pub fn buttons(&self) -> Vec<Button> {
        let (t, solving, page, is_framed) =
            (self.page.t, self.solving, self.page, self.page.link.display.embed);
        let show =
            |of: &Solving| Button::new("answer", t.show_me(), self.href(of.showing_answer(&[])));
        match self.attempt.standing {
            _ if self.is_answer() => {
                let previous =
                    self.line().split_last().map(|(_, it)| self.href(solving.showing_answer(it)));
                let rest = self.rest_of_answer().filter(|rest| !rest.is_empty());
                let next = rest.map(|_| self.answer_up_to(self.line().len() + 1));
                let next = Button::new("next", t.next(), next).primary();
                vec![self.out_of_answer(), Button::new("previous", t.previous(), previous), next]
            }
            // A frame holds one puzzle, and has no room for the list.
            Standing::Solved if is_framed => vec![self.retry()],
            Standing::Failed(Failure::Impossible) if is_framed => Vec::new(),
            Standing::Solved | Standing::Failed(Failure::Impossible) => {
                vec![self.onward().primary()]
            }
            Standing::Open { .. } if page.series.is_computers_turn() => {
                let reply = Button::new("reply", t.computer_move(), page.here.clone());
                vec![self.undo(), show(solving), reply.primary()]
            }
            Standing::Open { .. } => {
                let hints = Button::new("hints", page.hints_label().into(), page.hints());
                vec![self.undo(), show(solving), hints]
            }
            // Undo keeps the right moves that came before the wrong one.
            Standing::Failed(_) => {
                vec![self.undo().primary(), show(&solving.unattempted()), self.retry()]
            }
        }
    }

    /// The buttons under More, apart from sharing. A frame hides them, and keeps them for scripts.
    pub fn other_buttons(&self) -> Vec<Button> {
        if self.is_answer() {
            return Vec::new();
        }
        let main = self.buttons();
        let next = self.solving.next().map(|_| self.onward());
        let others = [self.undo(), self.retry()].into_iter().chain(next);
        others
            .filter(|it| it.href.is_some() && main.iter().all(|shown| shown.id != it.id))
            .collect()
    }

    fn is_solved(&self) -> bool {
        self.attempt.standing.is_solved() && !self.is_answer()
    }

    /// The Share page. Its own address may be passed on too, so it holds only what is being shared.
    fn share(&self, result: Option<PuzzleResult>) -> Href {
        let solving = match result {
            Some(PuzzleResult::Solution) => self.solving.without_history(),
            _ => self.solving.unattempted().without_history(),
        };
        let start = Href::to(Route::Share).and(Key::Result, result.map(Word::word));
        Link::to_puzzle(solving, self.page.link.display).href_after(start)
    }

    fn result(&self) -> PuzzleResult {
        if self.solving.has_had_help() { PuzzleResult::Helped } else { PuzzleResult::Alone }
    }

    pub fn hint(&self) -> Option<Message> {
        let analysis = &self.page.report.analysis;
        (self.solving.hints && analysis.takes_moves()).then(|| match &analysis.hints {
            Some(hints) => self.page.t.hint_suggested(hints.best.name()),
            None => self.page.t.no_answer(),
        })
    }

    /// A puzzle that starts at the latest position. Someone who adds `goal` to a game's address
    /// probably wants that, but gets the game's moves judged as an attempt.
    fn latest_as_start(&self) -> Option<Href> {
        let game = self.game();
        let is_whole_game = game.moves().len() == game.moves_made();
        let puzzle = || {
            Solving::from_position(game, self.solving.goal.moves).with_progress(self.solving.solved)
        };
        (is_whole_game && game.is_under_way() && !self.attempt.standing.is_open())
            .then(|| Link::to_puzzle(puzzle(), self.page.link.display).href())
    }
}
