//! The sentences that describe a puzzle.

use fluent_static::Message;

use super::catalogue::Words;
use super::kind::kind_name;
use crate::form::PuzzleResult;
use crate::game::Kind;
use crate::play::puzzles::{Failure, Goal, Puzzle, Solving, Standing};

/// What a puzzle asks, in a child's words if `built_in` is one of the first puzzles.
pub fn task(t: Words, goal: Goal, built_in: Option<&Puzzle>) -> Message {
    if built_in.is_some_and(Puzzle::is_for_children) {
        t.puzzle_task_easy(goal.solver.letter(), goal.moves)
    } else {
        t.puzzle_task(goal.solver.letter(), goal.moves)
    }
}

/// The name of a puzzle's grade. A variant's puzzles form one grade, named after the variant.
pub fn grade(t: Words, puzzle: &Puzzle) -> Message {
    let kind = puzzle.game.kind();
    if kind == Kind::InARow { t.grade_name(puzzle.grade) } else { kind_name(t, kind) }
}

/// A built-in puzzle's number and grade. Any other puzzle is just called "Puzzle".
pub fn puzzle_name(t: Words, puzzle: Option<&Puzzle>) -> Message {
    let name = |puzzle: &Puzzle| t.puzzle_numbered(puzzle.number, &*grade(t, puzzle));
    puzzle.map_or_else(|| t.puzzle(), name)
}

/// The words that a solver sends with a puzzle's link.
pub fn result(t: Words, solving: &Solving, result: PuzzleResult) -> Message {
    let name = match solving.day {
        Some(day) => t.result_daily(day.to_string()),
        None => puzzle_name(t, solving.built_in),
    };
    match result {
        PuzzleResult::Alone => t.result_alone(&*name),
        PuzzleResult::Helped => t.result_helped(&*name),
        PuzzleResult::Solution => {
            let moves: Vec<_> = solving.attempt().game.moves().iter().map(|it| it.name()).collect();
            t.result_solution(&*name, moves.join(" "))
        }
    }
}

pub fn standing(t: Words, standing: Standing) -> Message {
    match standing {
        Standing::Open { moves_left, .. } => t.puzzle_moves_left(moves_left),
        Standing::Solved => t.puzzle_solved(),
        Standing::Failed(Failure::Impossible) => t.puzzle_impossible(),
        Standing::Failed(_) => t.puzzle_failed(),
    }
}

pub fn reason(t: Words, goal: Goal, standing: Standing) -> Option<Message> {
    let Standing::Failed(failure) = standing else { return None };
    let (solver, defender) = (goal.solver.letter(), goal.solver.other().letter());
    Some(match failure {
        Failure::Impossible => t.puzzle_no_win(solver),
        Failure::Refuted(cell) => t.puzzle_refuted(defender, cell.name()),
        Failure::Lost => t.puzzle_lost(defender),
        Failure::OutOfMoves => t.puzzle_out_of_moves(),
    })
}
