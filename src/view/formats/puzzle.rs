//! Puzzles for programs and terminals: an attempt at one, and the list of them.

use serde::Serialize;

use super::json::to_line;
use crate::attempt::Standing;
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
            answer: link.answer(&[]).href(),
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
        let cells: Vec<_> = attempt.answer.iter().map(|cell| cell.name()).collect();
        let answer = format!("{}: {}", t.answer(), cells.join(" "));
        state = vec![if cells.is_empty() { t.no_answer().to_string() } else { answer }];
    }
    let ways = match standing {
        Standing::Solved => vec![(t.next_puzzle(), link.next_puzzle())],
        _ if link.view.review.is_some() => vec![(t.retry(), Some(link.unattempted()))],
        Standing::Open { .. } => vec![(t.show_me(), Some(link.answer(&[])))],
        Standing::Failed(_) => {
            vec![(t.retry(), Some(link.unattempted())), (t.show_me(), Some(link.answer(&[])))]
        }
    };
    let ways = ways.into_iter().filter_map(|(label, to)| Some(format!("{label}: {}", to?.href())));
    Some([state, ways.collect()])
}

#[derive(Serialize)]
struct EntryJson {
    number: u16,
    grade: u8,
    goal: u8,
    url: Href,
}

pub fn puzzles_json(puzzles: &'static [Puzzle], view: &View) -> String {
    let entry = |puzzle @ &Puzzle { number, grade, goal, .. }| EntryJson {
        number,
        grade,
        goal,
        url: Link::built_in(puzzle, view).href(),
    };
    to_line(&puzzles.iter().map(entry).collect::<Vec<_>>())
}

pub fn puzzles_text(puzzles: &'static [Puzzle], view: &View) -> String {
    let t = Words::of(view.language);
    let lines = puzzles.iter().map(|puzzle| {
        let (name, task) = (text::puzzle_name(t, Some(puzzle)), text::task(t, Goal::of(puzzle)));
        format!("{name}: {task}\n{}\n", Link::built_in(puzzle, view).href())
    });
    lines.collect::<Vec<_>>().join("\n")
}
