//! The board as a table of links.

use super::advice::{Advice, LONGEST_WITH_WORDS};
use super::aim::Aim;
use crate::engine::Lesson;
use crate::game::{Cell, Mark, Rules};
use crate::link::{Href, Link, MoveHref, MoveHrefs};
use crate::view::scene::Scene;

/// About how long a game's page is. Every cell, and in review every move, repeats the whole query.
pub fn page_bytes(link: &Link) -> usize {
    let (game, players) = (&link.series.game, &link.series.players);
    let name = |mark| players[mark].name.as_ref().map_or(0, |name| 3 * name.as_str().len());
    let names: usize = Mark::BOTH.map(name).iter().sum();
    let links = game.rules().area() + link.view.review.map_or(0, |_| 2 * game.moves().len());
    links * (200 + 2 * game.moves_made() + 3 * game.history().len() + names)
}

/// What `parts/board.html` draws. A page includes that, as a template of its own would be written
/// through a virtual call for each piece of each cell.
pub struct Grid<'a> {
    scene: &'a Scene<'a>,
    pub rules: Rules,
    /// The page's address, which a cell that can't be played adds `play=` to. Without it, the
    /// board has no links at all.
    pub here: Option<&'a Href>,
    /// Absent when no move can be made.
    pub moves: Option<MoveHrefs>,
    advice: Option<&'a Advice<'a>>,
    pub last: Option<Cell>,
    /// The viewer's own last move, when the opponent has answered it.
    previous: Option<Cell>,
    /// The cell that the keyboard starts at.
    pub focus: Option<Cell>,
    pub aim: Option<Aim>,
    /// A finger's first tap only shows its mark, as the cells are small and the move is final.
    pub takes_two_taps: bool,
    /// In review, the move that the game went on with, and a better one.
    lesson: Option<&'a Lesson>,
    /// In a puzzle, the solver's move that didn't win in time.
    pub wrong: Option<Cell>,
}

impl<'a> Grid<'a> {
    pub fn new(
        scene: &'a Scene,
        here: Option<&'a Href>,
        moves: Option<MoveHrefs>,
        advice: Option<&'a Advice>,
    ) -> Self {
        let game = scene.game();
        let mut latest = game.history().iter().rev().copied();
        let (last, previous) = (latest.next(), latest.next());
        // From among a large board's free cells, everything else would be dozens of presses away.
        let focus = match last {
            _ if game.is_over() => last.or_else(|| game.board().cells_with(Some(Mark::X)).next()),
            _ => last.filter(|_| !scene.is_large()),
        };
        Self {
            scene,
            rules: game.rules(),
            here,
            moves,
            advice,
            last,
            previous: previous.filter(|_| scene.viewer == Some(game.turn())),
            focus,
            aim: scene.is_zoomed().then(|| Aim::new(scene, advice.and_then(Advice::suggestion))),
            takes_two_taps: false,
            lesson: None,
            wrong: None,
        }
    }

    pub fn with_lesson(self, lesson: Option<&'a Lesson>) -> Self {
        let aim = self.aim.map(|aim| lesson.map_or(aim, Aim::at_lesson));
        Self { aim, lesson, ..self }
    }

    pub fn is_played(&self, cell: Cell) -> bool {
        self.lesson.is_some_and(|lesson| lesson.cell == cell)
    }

    pub fn is_better(&self, cell: Cell) -> bool {
        self.lesson.is_some_and(|lesson| lesson.better == Some(cell))
    }

    pub fn has_signs(&self) -> bool {
        self.rules.longer_side() > LONGEST_WITH_WORDS
    }

    /// On 3×3, only hints, reviews, puzzles and vanishing call cells by their names.
    pub fn has_coordinates(&self) -> bool {
        self.rules.area() > Rules::CLASSIC.area()
            || self.scene.fading.is_some()
            || self.advice.is_some()
            || self.scene.view.review.is_some()
            || self.scene.series.goal().is_some()
    }

    /// Whether a cell, if it is free, needs nothing but its link. Most of a large page is these.
    #[inline]
    pub fn is_plain(&self, cell: Cell) -> bool {
        let is_aim = self.aim.is_some_and(|aim| aim.corner == cell || aim.otherwise == cell);
        let is_in_lesson = self.is_played(cell) || self.is_better(cell);
        self.advice.is_none() && !self.takes_two_taps && !is_in_lesson && !is_aim
    }

    #[inline]
    pub fn move_href(&self, cell: Cell) -> Option<MoveHref<'_>> {
        self.moves.as_ref()?.get(cell)
    }

    /// The advice, if the cell is one that it can be about.
    pub fn advice_on(&self, cell: Cell) -> Option<&Advice<'_>> {
        self.advice.filter(|_| self.scene.game().objection(cell).is_none())
    }

    /// The side that has won the small board round a cell.
    pub fn owner(&self, cell: Cell) -> Option<Mark> {
        self.scene.square_of(cell)?.winner
    }

    pub fn classes(&self, cell: Cell) -> impl Iterator<Item = &'static str> {
        let classes = [
            ("win", self.scene.is_winning(cell)),
            ("last", self.last == Some(cell)),
            ("previous", self.previous == Some(cell)),
            ("best", self.advice.is_some_and(|advice| advice.is_best(cell))),
            ("played", self.is_played(cell)),
            ("better", self.is_better(cell)),
            ("wrong", self.wrong == Some(cell)),
            ("fading", self.scene.fading == Some(cell)),
            ("barred", self.scene.is_barred(cell)),
            ("overlong", self.scene.overlong.contains(&cell)),
        ];
        classes.into_iter().filter(|class| class.1).map(|class| class.0)
    }
}
