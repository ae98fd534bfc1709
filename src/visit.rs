//! What a visit to a game leads to: a move, the computer's reply, and analysis.
//!
//! It is all a pure function of the visit, so the same address always gives the same page.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::attempt::{Attempt, Standing};
use crate::engine::{self, Hints, Lesson, Level, Review, goal};
use crate::game::{Cell, IllegalMove};
use crate::link::{Link, Series, Visit};

/// Why the cell that a visit asked for wasn't played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayed {
    Illegal(Cell, IllegalMove),
    ComputersTurn,
    /// In a live game.
    OpponentsTurn,
}

/// Where a visit ends.
#[derive(Debug)]
pub struct Destination {
    pub link: Link,
    /// A move was made, so the game has a new address.
    pub has_moved: bool,
    pub unplayed: Option<Unplayed>,
    pub is_cut: bool,
    pub ignored: BTreeSet<String>,
}

/// What the engine adds to a game's page, each if the link asks for it.
#[derive(Debug, Default)]
pub struct Analysis {
    pub hints: Option<Arc<Hints>>,
    pub review: Option<Arc<Review>>,
    /// In review, the number of moves in which the side to move is proven to win.
    pub win_length: Option<u8>,
    pub attempt: Option<Attempt>,
}

impl Analysis {
    /// Where the position on show has a lesson, the hints are made to agree with it.
    pub fn new(link: &Link, hints: Option<Arc<Hints>>, review: Option<Arc<Review>>) -> Self {
        let mut analysis = Self { hints, review, ..Self::default() };
        if let Some((hints, lesson)) = analysis.hints.as_ref().zip(analysis.lesson(link)) {
            analysis.hints = Some(Arc::new(lesson.added_to(hints, &link.view.line)));
        }
        analysis
    }

    /// A puzzle's only hint is a move that wins in time. Its answer opens by marking the first.
    pub fn of_puzzle(link: &Link, attempt: Attempt) -> Self {
        let hint = match attempt.standing {
            _ if !link.view.line.is_empty() => None,
            _ if link.view.review.is_some() => attempt.answer.first().copied(),
            Standing::Open { winning_move, .. } if link.view.hints => winning_move,
            _ => None,
        };
        let hints = hint.map(|cell| Arc::new(Hints::only(cell)));
        Self { hints, attempt: Some(attempt), ..Self::default() }
    }

    /// Whether the position on show may be played on. A puzzle that is settled, or shown, may not.
    pub fn takes_moves(&self, link: &Link) -> bool {
        self.attempt.as_ref().is_none_or(|it| it.standing.is_open() && link.view.review.is_none())
    }

    pub fn lessons(&self) -> &[Lesson] {
        self.review.as_ref().map_or(&[], |review| &review.lessons)
    }

    /// The lesson of the game's next move, where a review stands.
    pub fn lesson(&self, link: &Link) -> Option<&Lesson> {
        self.review.as_ref()?.lesson_at(link.view.review?)
    }
}

/// How long the engine may take over something, which decides where it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Well under a millisecond.
    Trivial,
    /// A few milliseconds at most.
    Cheap,
    Costly,
}

/// The effort of [resolving](resolve) a visit.
pub fn effort(visit: &Visit) -> Effort {
    let Link { series, view } = &visit.link;
    let may_reply = visit.play.is_some() || series.is_computers_turn() && view.review.is_none();
    match may_reply {
        true => effort_of_reply(series),
        false if visit.link.is_reply_due() => effort_of_analysis(series),
        false => Effort::Trivial,
    }
}

fn effort_of_reply(series: &Series) -> Effort {
    let is_cheap = series.computer().is_none_or(|c| engine::is_cheap(series.game.rules(), c.level));
    if is_cheap { Effort::Trivial } else { Effort::Costly }
}

/// The effort of hints or of a review.
pub fn effort_of_analysis(series: &Series) -> Effort {
    if engine::is_cheap(series.game.rules(), Level::Hard) { Effort::Cheap } else { Effort::Costly }
}

/// The effort of what follows a move from this link: the computer's reply, and new hints.
pub fn effort_of_next_page(Link { series, view }: &Link) -> Effort {
    let has_search = view.hints || view.reply.is_some() || series.goal().is_some();
    let search = if has_search { effort_of_analysis(series) } else { Effort::Trivial };
    if view.review.is_some() { search } else { search.max(effort_of_reply(series)) }
}

pub fn resolve(Visit { mut link, play, is_cut, ignored, .. }: Visit) -> Destination {
    let (mut has_moved, mut unplayed) = (false, None);
    if let Some(cell) = play {
        match play_for_person(&link, cell) {
            Ok(series) => (link, has_moved) = (Link { series, view: link.view.latest() }, true),
            Err(why) => unplayed = Some(why),
        }
    }
    // The computer waits while a notice is being read. In review it answers only tried moves.
    if unplayed.is_none()
        && link.view.review.is_none()
        && let Some(series) = play_for_computer(&link.series)
    {
        (link.series, has_moved) = (series, true);
    }
    if unplayed.is_none()
        && link.is_reply_due()
        && let Some(cell) =
            engine::choose(&link.shown().game, Level::Hard, link.series.score.rounds())
    {
        link.view.line.push(cell);
        has_moved = true;
    }
    Destination { link, has_moved, unplayed, is_cut, ignored }
}

fn play_for_person(link: &Link, cell: Cell) -> Result<Series, Unplayed> {
    let series = link.shown();
    // A review offers the moves of both sides, so there the fault is first the cell's.
    if let Some(why) = link.view.review.and_then(|_| series.game.objection(cell)) {
        return Err(Unplayed::Illegal(cell, why));
    }
    if series.is_computers_turn() {
        return Err(Unplayed::ComputersTurn);
    }
    if series.goal().is_some_and(|goal| goal.moves_left(&series.game).unwrap_or(0) == 0) {
        return Err(Unplayed::Illegal(cell, IllegalMove::GameOver));
    }
    series.after(cell).map_err(|why| Unplayed::Illegal(cell, why))
}

fn play_for_computer(series: &Series) -> Option<Series> {
    let computer = series.computer().filter(|_| series.is_computers_turn())?;
    let cell = match series.goal() {
        Some(goal) => goal::defence(&series.game, goal.moves_left(&series.game)?),
        None => engine::choose(&series.game, computer.level, series.score.rounds()),
    };
    series.after(cell?).ok()
}
