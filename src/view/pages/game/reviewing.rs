//! Going back through a game, and trying other moves. Nothing here changes the game.

use std::cmp::Reverse;

use askama::Template;

use super::common::GameView;
use super::graph;
use crate::engine::{Lesson, Review};
use crate::game::{Cell, Mark};
use crate::link::{Href, Link, Route};
use crate::play::puzzles::Solving;
use crate::play::{Activity, Reviewing};
use crate::text::{self, Message, isolated};
use crate::view::markup::is_long;
use crate::view::parts::{Button, Grid, Layout};

/// How many lessons are listed. The rest are folded away.
const MOST_LESSONS: usize = 3;

#[derive(Template)]
#[template(path = "game/reviewing.html")]
pub struct ReviewingPage<'a> {
    pub layout: &'a Layout,
    pub page: &'a GameView<'a>,
    pub reviewing: &'a Reviewing,
    pub review: &'a Review,
    /// In how many moves the side to move is proven to win.
    pub win_length: Option<u8>,
}

/// One of the buttons First, Previous, Next and Last.
struct Step {
    /// It is disabled if the step would stay on the same position.
    button: Button,
    /// The next page disables this step, so the keyboard's focus must go to its wrapper instead.
    is_spent: bool,
}

/// One move in a list of moves.
struct Entry {
    cell: Cell,
    href: Href,
    mark: Mark,
    is_shown: bool,
    fault: Option<Message>,
}

impl ReviewingPage<'_> {
    /// How many of the game's moves are on the board.
    fn shown(&self) -> usize {
        self.reviewing.shown.at()
    }

    fn tried(&self) -> &[Cell] {
        self.reviewing.shown.line()
    }

    fn moves(&self) -> &[Cell] {
        self.page.series.game.moves()
    }

    /// The address that tries a line of moves, with the first `shown` of them on the board.
    fn href_trying(&self, from: &Reviewing, line: &[Cell], shown: usize) -> Option<Href> {
        Some(self.page.href_for(Activity::Reviewing(from.stepping(line, shown)?)))
    }

    fn progress(&self) -> Message {
        match self.reviewing.reply {
            Some(_) => self.page.t.retrying(),
            None if self.reviewing.is_trying() => self.page.t.trying(),
            None => {
                let place = self.page.t.reviewing(self.shown(), self.moves().len());
                let end = self.page.scene.resignation();
                end.map(|end| self.page.t.story(&*end, &*place)).unwrap_or(place)
            }
        }
    }

    /// The lesson of the game's next move. Practice against the computer hides it.
    fn lesson(&self) -> Option<&Lesson> {
        self.review.lesson_at(self.shown()).filter(|_| self.reviewing.reply.is_none())
    }

    fn sentence(&self, lesson: &Lesson) -> Message {
        text::lesson(self.page.scene.cast, lesson)
    }

    fn graph_caption(&self) -> Message {
        let [x, o] = Mark::BOTH.map(|mark| self.page.scene.player(mark));
        self.page.t.graph(isolated(&x), isolated(&o))
    }

    fn steps(&self) -> [Step; 4] {
        let (t, is_trying) = (self.page.t, self.reviewing.is_trying());
        let line = [self.tried(), &self.reviewing.ahead].concat();
        let (here, last) = if is_trying {
            (self.tried().len(), line.len())
        } else {
            (self.shown(), self.moves().len())
        };
        // In practice, a step takes a move and the computer's reply to it together.
        let is_answered = self.reviewing.reply == Some(self.page.scene.game().turn().other());
        let stride = 1 + usize::from(is_answered);
        let steps = [
            ("first", t.first(), 0),
            ("previous", t.previous(), here.saturating_sub(stride)),
            ("next", t.next(), last.min(here + stride)),
            ("last", t.last(), last),
        ];
        steps.map(|(id, label, to)| {
            let href = match to {
                _ if to == here => None,
                _ if is_trying => self.href_trying(self.reviewing, &line, to),
                _ => Some(self.page.review_at(to)),
            };
            let is_spent = to == if to < here { 0 } else { last };
            Step { button: Button::new(id, label, href), is_spent }
        })
    }

    fn entries(&self) -> impl Iterator<Item = Entry> {
        let first = self.page.series.game.turn().after(self.moves().len());
        self.moves().iter().enumerate().map(move |(index, &cell)| {
            let lesson = self.review.lesson_at(index);
            Entry {
                cell,
                href: self.page.review_at(index + 1),
                mark: first.after(index),
                is_shown: index + 1 == self.shown(),
                fault: lesson.map(|lesson| text::fault(self.page.t, lesson.fault)),
            }
        })
    }

    /// A lesson's line as a list. Each entry links to the line played up to that move.
    fn proof(&self, lesson: &Lesson) -> Vec<Entry> {
        let start = self.page.link.activity.review_at(self.shown());
        let entry = |(index, &cell)| {
            let line = &lesson.line[..=index];
            let href = self.href_trying(&start, &lesson.line, index + 1)?;
            let mark = lesson.mark.after(index);
            Some(Entry { cell, href, mark, is_shown: self.tried() == line, fault: None })
        };
        lesson.line.iter().enumerate().filter_map(entry).collect()
    }

    fn why(&self, lesson: &Lesson) -> Message {
        if lesson.fault.loses() { self.page.t.why_it_loses() } else { self.page.t.how_it_wins() }
    }

    /// The link that starts practice from the reviewed position, against the computer on a side.
    fn practice(&self, computer: Mark) -> Href {
        let start = self.page.link.activity.review_at(self.shown());
        self.page.href_for(Activity::Reviewing(Reviewing { reply: Some(computer), ..start }))
    }

    fn practice_again(&self, computer: Mark) -> Option<Href> {
        (!self.tried().is_empty()).then(|| self.practice(computer))
    }

    /// Practice is offered only at a side's last chance, so it never starts in a lost position.
    fn is_last_chance(&self, lesson: &Lesson) -> bool {
        self.review.last_chance(lesson.mark).is_some_and(|last| last.number == lesson.number)
    }

    /// The side whose lessons come first: the person who played the computer, or else the loser.
    fn learner(&self) -> Option<Mark> {
        self.page.scene.cast.you.or(self.page.series.game.resigned()).or(self.review.loser())
    }

    /// Whether a lesson is where the learner lost the game.
    fn is_lead(&self, lesson: &Lesson) -> bool {
        let learner = self.learner();
        Some(lesson.mark) == learner
            && learner == self.review.loser()
            && self.is_last_chance(lesson)
    }

    /// The lessons that aren't open: the few that matter most, and the rest in the game's order.
    fn other_lessons(&self) -> [Vec<&Lesson>; 2] {
        let mut lessons: Vec<_> = self.review.lessons.iter().collect();
        lessons.sort_by_key(|lesson| {
            let fall = lesson.chance.saturating_sub(self.review.chance(lesson.mark, lesson.number));
            (Some(lesson.mark) != self.learner(), !self.is_last_chance(lesson), Reverse(fall))
        });
        let mut rest = lessons.split_off(MOST_LESSONS.min(lessons.len()));
        rest.sort_by_key(|lesson| lesson.number);
        [lessons, rest].map(|mut lessons| {
            lessons.retain(|lesson| lesson.number != self.shown() + 1);
            lessons
        })
    }

    fn as_puzzle(&self) -> Option<Href> {
        let moves = self.win_length.filter(|_| !self.reviewing.is_trying())?;
        let puzzle = Solving::from_position(self.page.scene.game(), moves);
        Some(Link::to_puzzle(puzzle, self.page.link.display).href())
    }

    /// The link that drops the later moves and plays on. A finished game keeps its result instead.
    fn resume(&self) -> Option<Href> {
        let is_earlier = self.shown() < self.moves().len() && !self.reviewing.is_trying();
        let is_offered = is_earlier && !self.page.series.game.is_over();
        is_offered.then(|| self.page.href_of(self.page.link.activity.shown_series().into_owned()))
    }
}
