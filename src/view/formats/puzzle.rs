//! Puzzles for programs and terminals: an attempt at one, and the list of them.

use serde::Serialize;

use super::json::to_line;
use crate::attempt::{Failure, Standing};
use crate::form::Wanted;
use crate::game::Cell;
use crate::link::{Goal, Href, Link, View};
use crate::puzzles::Puzzle;
use crate::text::{self, Words};
use crate::visit::Analysis;

/// The fields that a puzzle adds to a game's.
#[derive(Serialize)]
pub struct AttemptJson<'a> {
    goal: u8,
    goal_state: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves_left: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    retry: Href,
    answer: Href,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'a [Cell]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_puzzle: Option<Href>,
}

impl<'a> AttemptJson<'a> {
    pub fn of(link: &Link, analysis: &'a Analysis) -> Option<Self> {
        let (attempt, goal) = (analysis.attempt.as_ref()?, link.series.goal()?);
        let reason = text::reason(Words::of(link.view.language), goal, attempt.standing);
        Some(Self {
            goal: goal.moves,
            goal_state: attempt.standing.word(),
            moves_left: goal.moves_left(&link.series.game).filter(|_| attempt.standing.is_open()),
            reason: reason.map(|reason| reason.to_string()),
            retry: link.unattempted().href(),
            answer: link.unattempted().answer(&[]).href(),
            solution: link.view.review.map(|_| &*attempt.answer),
            puzzle: link.view.puzzle.map(|puzzle| puzzle.number),
            next_puzzle: link.next_puzzle().map(|next| next.href()),
        })
    }
}

/// The lines under a puzzle's board that say how it stands, and those that say where to go next.
pub fn attempt_text(link: &Link, analysis: &Analysis) -> Option<[Vec<String>; 2]> {
    let (attempt, goal) = (analysis.attempt.as_ref()?, link.series.goal()?);
    let (t, standing) = (Words::of(link.view.language), attempt.standing);
    let mut state = vec![text::standing(t, standing).to_string()];
    state.extend(text::reason(t, goal, standing).map(|reason| reason.to_string()));
    if link.view.review.is_some() {
        state = vec![answer_text(t, &attempt.answer)];
    }
    let retry = (t.retry(), Some(link.unattempted()));
    let answer = (t.show_me(), Some(link.unattempted().answer(&[])));
    let ways = match standing {
        Standing::Failed(Failure::Impossible) => Vec::new(),
        _ if link.view.review.is_some() => vec![retry],
        Standing::Solved => vec![(t.next_puzzle(), link.next_puzzle())],
        Standing::Open { .. } => vec![answer],
        Standing::Failed(_) => vec![retry, answer],
    };
    let ways = ways.into_iter().filter_map(|(label, to)| Some(format!("{label}: {}", to?.href())));
    Some([state, ways.collect()])
}

fn answer_text(t: Words, answer: &[Cell]) -> String {
    let cells: Vec<_> = answer.iter().map(|cell| cell.name()).collect();
    if cells.is_empty() {
        return t.no_answer().to_string();
    }
    format!("{}: {}", t.answer(), cells.join(" "))
}

#[derive(Serialize)]
struct EntryJson {
    number: u16,
    grade: u8,
    goal: u8,
    url: Href,
    #[serde(skip_serializing_if = "Option::is_none")]
    solution: Option<&'static [Cell]>,
}

pub fn puzzles_json(wanted: Wanted, view: &View) -> String {
    let entry = |puzzle @ &Puzzle { number, grade, goal, .. }| EntryJson {
        number,
        grade,
        goal,
        url: Link::built_in(puzzle, view).href(),
        solution: wanted.has_answers().then_some(&puzzle.answer),
    };
    to_line(&wanted.puzzles().iter().map(entry).collect::<Vec<_>>())
}

pub fn puzzles_text(wanted: Wanted, view: &View) -> String {
    let t = Words::of(view.language);
    let lines = wanted.puzzles().iter().map(|puzzle| {
        let (name, task) = (text::puzzle_name(t, Some(puzzle)), text::task(t, Goal::of(puzzle)));
        let body = if wanted.has_answers() {
            answer_text(t, &puzzle.answer)
        } else {
            Link::built_in(puzzle, view).href().to_string()
        };
        format!("{name}: {task}\n{body}\n")
    });
    lines.collect::<Vec<_>>().join("\n")
}
