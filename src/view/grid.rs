//! The board as a table of links.

use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Template, Values};

use super::assets::Figure;
use super::scene::Scene;
use super::words;
use crate::engine::{Hints, Verdict};
use crate::game::{Cell, Line, Mark, Rules};
use crate::link::{CellHref, Href, MoveHrefs, Word, column_letter};

/// With a side longer than this, a board pans on a phone.
const LONGEST_UNPANNED: u8 = 7;

#[derive(Template)]
#[template(path = "board.html")]
pub struct Grid<'a> {
    scene: &'a Scene<'a>,
    rules: Rules,
    turn: Figure,
    lines: Vec<Line>,
    here: &'a Href,
    /// Absent when no move can be made.
    moves: Option<MoveHrefs>,
    hints: Option<&'a Hints>,
    /// The cell that the keyboard, and with it the view, starts at.
    focus: Option<Cell>,
}

impl<'a> Grid<'a> {
    pub fn new(
        scene: &'a Scene,
        here: &'a Href,
        moves: Option<MoveHrefs>,
        hints: Option<&'a Hints>,
    ) -> Self {
        let (game, rules) = (&scene.game, scene.game.rules());
        let centre = (rules.longer_side() > LONGEST_UNPANNED).then(|| rules.centre());
        let focus = game.moves().last().copied().or(centre);
        let (turn, lines) = (scene.figure(game.turn()), game.winning_lines());
        Self { scene, rules, turn, lines, here, moves, hints, focus }
    }

    /// About how much the table adds to a page.
    pub fn expected_bytes(&self) -> usize {
        self.rules.area() * (self.here.as_str().len() + 80)
    }

    fn mark(&self, cell: Cell) -> Option<Mark> {
        self.scene.game.board().get(cell)
    }

    /// The address of the move on a cell, if it can be played and has nothing else to show.
    #[inline]
    fn plain_move(&self, cell: Cell) -> Option<CellHref<'_>> {
        let is_plain = self.hints.is_none() && self.mark(cell).is_none() && !self.has_focus(cell);
        Some(self.moves.as_ref().filter(|_| is_plain)?.get(cell))
    }

    fn href(&self, cell: Cell) -> CellHref<'_> {
        match &self.moves {
            Some(moves) if self.mark(cell).is_none() => moves.get(cell),
            _ => self.here.playing(cell),
        }
    }

    fn figure(&self, cell: Cell) -> Option<Figure> {
        let figure = self.scene.figure(self.mark(cell)?);
        let is_winning = self.lines.iter().any(|line| line.cells().contains(&cell));
        Some(Figure { is_winning, ..figure })
    }

    fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.hints?.verdicts.get(&cell).copied()
    }

    fn is_best(&self, cell: Cell) -> bool {
        self.hints.is_some_and(|hints| hints.best == cell)
    }

    fn is_last(&self, cell: Cell) -> bool {
        self.scene.game.moves().last() == Some(&cell)
    }

    fn has_focus(&self, cell: Cell) -> bool {
        self.focus == Some(cell)
    }
}

/// The ends of the stroke through a winning line, in columns and rows: a little past its end marks.
pub fn strike(line: &Line) -> [(f32, f32); 2] {
    let beyond = |end: u8, other: u8| f32::from(end) + 0.36 * f32::from(end.cmp(&other) as i8);
    let (first, last) = line.ends();
    [(first, last), (last, first)]
        .map(|(end, other)| (beyond(end.column, other.column), beyond(end.row, other.row)))
}

impl HtmlSafe for CellHref<'_> {}

impl FastWritable for CellHref<'_> {
    #[inline]
    fn write_into(&self, dest: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.pieces().try_for_each(|piece| dest.write_str(piece))?)
    }
}
