//! Puzzles for programs and terminals: an attempt at one, and the list of them.

use serde::Serialize;

use crate::form::Wanted;
use crate::game::Cell;
use crate::link::{Display, Href, Link};
use crate::play::puzzles::{Attempt, Failure, Goal, Puzzle, Solving, Standing};
use crate::play::{Activity, Analysis, Findings};
use crate::text::{self, Message, Words};
use crate::view::markup::json_line;

/// The fields that a puzzle adds to a game's.
#[serde_with::skip_serializing_none]
#[derive(Serialize)]
pub struct AttemptJson<'a> {
    goal: u8,
    goal_state: &'static str,
    moves_left: Option<u8>,
    reason: Option<String>,
    retry: Href,
    answer: Href,
    solution: Option<&'a [Cell]>,
    puzzle: Option<u16>,
    next_puzzle: Option<Href>,
}

impl<'a> AttemptJson<'a> {
    pub fn of(analysis: &'a Analysis, display: Display) -> Option<Self> {
        let Findings::Attempt(solving, Attempt { standing, answer }) = &analysis.findings else {
            return None;
        };
        let (goal, start) = (solving.goal, solving.unattempted());
        Some(Self {
            goal: goal.moves,
            goal_state: standing.word(),
            moves_left: goal.moves_left(&solving.attempt().game).filter(|_| standing.is_open()),
            reason: text::reason(Words::of(display.language), goal, *standing)
                .map(|it| it.to_string()),
            answer: href(start.showing_answer(&[]), display),
            retry: href(start, display),
            solution: solving.answer.as_ref().map(|_| &**answer),
            puzzle: solving.built_in.map(|puzzle| puzzle.number),
            next_puzzle: solving.next().map(|next| Link::to_puzzle(next, display).href()),
        })
    }
}

fn href(solving: Solving, display: Display) -> Href {
    Link { activity: Activity::Solving(solving), display }.href()
}

/// The lines under a puzzle's board that say how the attempt stands.
pub fn attempt_text(t: Words, solving: &Solving, attempt: &Attempt) -> Vec<Message> {
    if solving.answer.is_some() {
        return vec![answer_text(t, &attempt.answer).into()];
    }
    let reason = text::reason(t, solving.goal, attempt.standing);
    [text::standing(t, attempt.standing)].into_iter().chain(reason).collect()
}

/// The links to offer after an attempt, each with its label.
pub fn ways_on(solving: &Solving, standing: Standing, display: Display) -> Vec<(Message, Href)> {
    let (t, start) = (Words::of(display.language), solving.unattempted());
    let answer = (t.show_me(), href(start.showing_answer(&[]), display));
    let retry = (t.retry(), href(start, display));
    let next = |next| (t.next_puzzle(), Link::to_puzzle(next, display).href());
    match standing {
        Standing::Failed(Failure::Impossible) => Vec::new(),
        _ if solving.answer.is_some() => vec![retry],
        Standing::Solved => solving.next().map(next).into_iter().collect(),
        Standing::Open { .. } => vec![answer],
        Standing::Failed(_) => vec![retry, answer],
    }
}

fn answer_text(t: Words, answer: &[Cell]) -> String {
    let cells: Vec<_> = answer.iter().map(|cell| cell.name()).collect();
    if cells.is_empty() {
        return t.no_answer().to_string();
    }
    format!("{}: {}", t.answer(), cells.join(" "))
}

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct EntryJson {
    number: u16,
    grade: u8,
    goal: u8,
    url: Href,
    solution: Option<&'static [Cell]>,
}

pub fn puzzles_json(wanted: Wanted, display: Display) -> String {
    let entry = |puzzle @ &Puzzle { number, grade, goal, .. }| EntryJson {
        number,
        grade,
        goal,
        url: Link::to_puzzle(Solving::of(puzzle), display).href(),
        solution: wanted.has_answers().then_some(&puzzle.answer),
    };
    json_line(&wanted.puzzles().iter().map(entry).collect::<Vec<_>>())
}

pub fn puzzles_text(wanted: Wanted, display: Display) -> String {
    let t = Words::of(display.language);
    let lines = wanted.puzzles().iter().map(|puzzle| {
        let (name, task) =
            (text::puzzle_name(t, Some(puzzle)), text::task(t, Goal::of(puzzle), Some(puzzle)));
        let body = if wanted.has_answers() {
            answer_text(t, &puzzle.answer)
        } else {
            Link::to_puzzle(Solving::of(puzzle), display).href().to_string()
        };
        format!("{name}: {task}\n{body}\n")
    });
    lines.collect::<Vec<_>>().join("\n")
}
