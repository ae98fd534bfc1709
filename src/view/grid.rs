//! The board as a table of links.

use std::fmt;

use askama::filters::HtmlSafe;
use askama::{FastWritable, Template, Values};

use super::assets::Figure;
use super::scene::Scene;
use super::words;
use crate::engine::{Hints, Verdict};
use crate::game::{Cell, Line, Rules};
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

struct Square<'a> {
    name: &'static str,
    href: CellHref<'a>,
    figure: Option<Figure>,
    verdict: Option<Verdict>,
    is_last: bool,
    is_best: bool,
    has_focus: bool,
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

    fn squares(&self, row: u8) -> impl Iterator<Item = Square<'_>> {
        let game = &self.scene.game;
        self.rules.row(row).map(move |cell| {
            let figure = game.board().get(cell).map(|mark| Figure {
                is_winning: self.lines.iter().any(|line| line.cells().contains(&cell)),
                ..self.scene.figure(mark)
            });
            Square {
                name: cell.name(),
                href: match (&self.moves, figure) {
                    (Some(moves), None) => moves.get(cell),
                    _ => self.here.playing(cell),
                },
                figure,
                verdict: self.hints.and_then(|hints| hints.verdicts.get(&cell).copied()),
                is_last: game.moves().last() == Some(&cell),
                is_best: self.hints.is_some_and(|hints| hints.best == cell),
                has_focus: self.focus == Some(cell),
            }
        })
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
    fn write_into(&self, dest: &mut dyn fmt::Write, _: &dyn Values) -> askama::Result<()> {
        Ok(self.pieces().try_for_each(|piece| dest.write_str(piece))?)
    }
}
