//! Where a zoomed board opens.

use crate::engine::Lesson;
use crate::game::{Cell, Mark, Rules};
use crate::view::scene::Scene;

/// What a zoomed board scrolls to: a rectangle of cells if it fits the screen, or else the cell
/// `otherwise`. Only the browser knows what fits, so the style sheet chooses.
#[derive(Clone, Copy)]
pub struct Aim {
    /// The rectangle's top left cell.
    pub corner: Cell,
    pub columns: u8,
    pub rows: u8,
    pub otherwise: Cell,
}

impl Aim {
    /// Aims at the winning line, or else the two latest moves, or else all the marks. The hint is
    /// included if it is near. In ultimate, the small board that the next move must be in comes first.
    pub fn new(scene: &Scene, hint: Option<Cell>) -> Self {
        if let Some(target) = scene.small_boards.iter().find(|small| small.is_target) {
            return Self::at(&[target.small.cell(0), target.small.cell(8)], target.small.centre());
        }
        let (game, latest) = (scene.game(), scene.game().moves().iter().rev().copied());
        let mut cells: Vec<Cell> =
            scene.lines.iter().flat_map(|line| &line.cells).copied().collect();
        if cells.is_empty() {
            cells.extend(latest.clone().take(2));
        }
        if cells.is_empty() {
            cells.extend(Mark::BOTH.into_iter().flat_map(|mark| game.board().cells_of(mark)));
        }
        let is_near =
            |hint: &Cell| cells.iter().all(|cell| cell.distance(*hint) < Rules::FINGERS - 1);
        cells.extend(hint.filter(is_near));
        let aim = Self::around(&cells, game.rules());
        Self { otherwise: hint.into_iter().chain(latest).next().unwrap_or(aim.otherwise), ..aim }
    }

    /// Aims at some cells, or else at their middle. With no cells, it aims at the board's centre.
    pub fn around(cells: &[Cell], rules: Rules) -> Self {
        let aim @ Self { corner, columns, rows, .. } = Self::at(cells, rules.centre());
        let middle = Cell { row: corner.row + rows / 2, column: corner.column + columns / 2 };
        Self { otherwise: middle, ..aim }
    }

    /// The move played and the better one.
    pub fn at_lesson(lesson: &Lesson) -> Self {
        Self::at(&[lesson.cell, lesson.better], lesson.better)
    }

    fn at(cells: &[Cell], otherwise: Cell) -> Self {
        let span = |axis: fn(&Cell) -> u8| {
            let places = cells.iter().map(axis);
            let first = places.clone().min().unwrap_or(axis(&otherwise));
            (first, places.max().unwrap_or(first) - first + 1)
        };
        let ((column, columns), (row, rows)) = (span(|cell| cell.column), span(|cell| cell.row));
        Self { corner: Cell { row, column }, columns, rows, otherwise }
    }
}
