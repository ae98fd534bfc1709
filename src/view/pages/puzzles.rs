//! The list of the built-in puzzles, and each grade's worksheet and answers.

use std::fmt::Write;

use askama::Template;

use crate::form::PuzzlesForm;
use crate::game::{Board, Cell, Game, Kind, Mark, Rules};
use crate::link::{Display, Href, Key, Link, Route};
use crate::play::Draft;
use crate::play::puzzles::{Goal, Progress, Puzzle, Solving};
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::{Layout, Sent, SummaryLine};

/// A cell's side in a worksheet's diagram.
const UNIT: u16 = 10;

/// What these pages write their words and links with. Every link carries the visitor's progress.
#[derive(Clone, Copy)]
struct Shelf<'a> {
    t: Words,
    form: &'a PuzzlesForm,
}

/// The puzzles of one grade, of which there is at least one.
#[derive(Clone, Copy)]
struct Grade<'a> {
    shelf: Shelf<'a>,
    puzzles: &'static [Puzzle],
}

#[derive(Template)]
#[template(path = "puzzles/list.html")]
struct ListPage<'a> {
    layout: Layout,
    summary: Vec<SummaryLine>,
    shelf: Shelf<'a>,
}

#[derive(Template)]
#[template(path = "puzzles/worksheet.html")]
struct WorksheetPage<'a> {
    layout: Layout,
    grade: Grade<'a>,
}

#[derive(Template)]
#[template(path = "puzzles/answers.html")]
struct AnswersPage<'a> {
    layout: Layout,
    grade: Grade<'a>,
}

pub fn puzzles_page(site: &'static Site, form: &PuzzlesForm) -> String {
    let shelf = Shelf::new(form);
    let summary = Sent { t: shelf.t, fields: &form.fields }.summary(&[]);
    render(&ListPage { layout: shelf.layout(site, &shelf.list()), summary, shelf })
}

pub fn worksheet_page(
    site: &'static Site,
    form: &PuzzlesForm,
    puzzles: &'static [Puzzle],
) -> String {
    let grade = Grade { shelf: Shelf::new(form), puzzles };
    render(&WorksheetPage { layout: grade.shelf.layout(site, &grade.sheet(false)), grade })
}

pub fn answers_page(site: &'static Site, form: &PuzzlesForm, puzzles: &'static [Puzzle]) -> String {
    let grade = Grade { shelf: Shelf::new(form), puzzles };
    render(&AnswersPage { layout: grade.shelf.layout(site, &grade.sheet(true)), grade })
}

impl<'a> Shelf<'a> {
    fn new(form: &'a PuzzlesForm) -> Self {
        Self { t: Words::of(form.display.language), form }
    }

    fn has_progress(self) -> bool {
        self.form.progress != Progress::NONE
    }

    fn layout(self, site: &'static Site, here: &Href) -> Layout {
        Layout {
            links_home: !self.has_progress(),
            ..Layout::new(site, self.form.display.language, here)
        }
    }

    /// An address of the puzzles' route, with the keys of `start`.
    fn href(self, start: Href) -> Href {
        let href = start.on(Route::Puzzles).and_progress(&self.form.progress);
        href.in_language(self.form.display.language)
    }

    fn list(self) -> Href {
        self.href(Href::default())
    }

    fn today(self) -> Href {
        self.href(Href::default().and(Key::N, "today"))
    }

    fn href_of(self, puzzle: &Puzzle) -> Href {
        self.href(Href::default().and_number(Key::N, Some(puzzle.number)))
    }

    fn editor(self) -> Href {
        let empty = Draft::new(Board::empty(Rules::CLASSIC), Mark::X);
        Draft { solved: self.form.progress, ..empty }.href(self.form.display)
    }

    fn grades(self) -> impl Iterator<Item = Grade<'a>> {
        Puzzle::grades().map(move |puzzles| Grade { shelf: self, puzzles })
    }
}

impl Grade<'_> {
    fn solved(self) -> usize {
        self.shelf.form.progress.count(self.puzzles)
    }

    /// The label and the address of the button that opens the grade's first unsolved puzzle.
    fn start(self) -> (Message, Href) {
        let Shelf { t, form } = self.shelf;
        let unsolved = form.progress.first_unsolved(self.puzzles);
        let label =
            if unsolved.is_some() && self.solved() > 0 { t.carry_on() } else { t.start_grade() };
        (label, self.shelf.href_of(unsolved.unwrap_or(&self.puzzles[0])))
    }

    fn ends(self) -> [&'static Puzzle; 2] {
        [&self.puzzles[0], &self.puzzles[self.puzzles.len() - 1]]
    }

    fn rules(self) -> Rules {
        self.puzzles[0].game.rules()
    }

    fn name(self) -> Message {
        text::grade(self.shelf.t, &self.puzzles[0])
    }

    fn goals(self) -> Message {
        let [first, last] = self.ends();
        if first.goal == last.goal {
            self.shelf.t.grade_goal(first.goal)
        } else {
            self.shelf.t.grade_goals(first.goal, last.goal)
        }
    }

    fn numbers(self) -> Message {
        let [first, last] = self.ends();
        self.shelf.t.grade_numbers(first.number, last.number)
    }

    fn sheet(self, has_answers: bool) -> Href {
        let href = Href::default().and_number(Key::Grade, Some(self.puzzles[0].grade));
        self.shelf.href(href.and_switch(Key::Answers, has_answers))
    }
}

impl WorksheetPage<'_> {
    /// For a link's preview: this page's address without progress, and the position to picture.
    fn previewed(&self) -> (Href, Href) {
        let (first, display) = (&self.grade.puzzles[0], self.grade.shelf.form.display);
        let sheet = Href::to(Route::Puzzles).and_number(Key::Grade, Some(first.grade));
        (sheet.in_language(display.language), Link::to_puzzle(Solving::of(first), display).href())
    }

    /// The SVG diagram of a variant's puzzle, which has more to show than the inline grid can.
    fn diagram(puzzle: &Puzzle) -> Option<Href> {
        let display =
            Display { numbers: puzzle.game.kind() == Kind::Vanishing, ..Display::default() };
        let link = Link::playing(puzzle.game.clone().into(), display);
        puzzle.game.rules().is_fixed().then(|| link.href().on(Route::Svg))
    }

    /// The board's side, and the margin for coordinates, scaled to print alike for every size.
    fn side_and_margin(&self) -> (u16, f32) {
        let side = u16::from(self.grade.rules().width()) * UNIT;
        (side, f32::from(side) / if self.grade.rules().is_large() { 16.0 } else { 9.0 })
    }

    fn lines(&self) -> String {
        let (side, mut path) = (self.side_and_margin().0, String::new());
        for at in (0..=side).step_by(UNIT.into()) {
            let _ = write!(path, "M0 {at}H{side}M{at} 0V{side}");
        }
        path
    }
}

fn centre(Cell { row, column }: Cell) -> [u16; 2] {
    [column, row].map(|place| u16::from(place) * UNIT + UNIT / 2)
}

/// One side's marks, as an SVG path.
fn marks(game: &Game, mark: Mark) -> String {
    let shape = match mark {
        Mark::X => "m-3-3l6 6m0-6l-6 6",
        Mark::O => "m-3 0a3 3 0 0 0 6 0a3 3 0 0 0-6 0",
    };
    let mut path = String::new();
    for [x, y] in game.board().cells_of(mark).map(centre) {
        let _ = write!(path, "M{x} {y}{shape}");
    }
    path
}
