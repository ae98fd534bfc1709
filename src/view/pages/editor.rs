//! The editor, where someone arranges marks, and then plays from there or makes a puzzle.

use askama::Template;

use crate::engine::Level;
use crate::game::{Board, Game, Mark, Rules};
use crate::link::{Display, Href, Link, Route};
use crate::play::puzzles::{Puzzle, Solving};
use crate::play::{Activity, Computer, Draft, Opponent, Series};
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::markup::render;
use crate::view::parts::{Choice, Grid, Layout};
use crate::view::scene::Scene;

#[derive(Template)]
#[template(path = "editor.html")]
struct EditorPage<'a> {
    layout: Layout,
    draft: &'a Draft,
    display: Display,
    scene: &'a Scene<'a>,
    grid: Grid<'a>,
    /// The game to play from here, or why there is none.
    game: Result<Game, Message>,
    /// In how many moves the side to move is proven to win.
    win_length: Option<u8>,
}

pub fn editor_page(
    site: &'static Site,
    draft: &Draft,
    display: Display,
    win_length: Option<u8>,
) -> String {
    let (t, here) = (Words::of(display.language), draft.href(display));
    // A scene needs a legal game, so the marks are added to the scene of an empty one.
    let empty = Game::new(draft.board.rules(), draft.put.unwrap_or(Mark::X));
    let link = Link::playing(empty.into(), display);
    let mut scene = Scene::new(&link, None);
    scene.show_draft(draft);
    let game = match draft.game() {
        Err(why) => Err(t.unreachable(&*text::unreachable(t, why))),
        Ok(game) if game.is_over() => Err(t.editor_over()),
        Ok(game) => Ok(game),
    };
    let (layout, grid) =
        (Layout::new(site, display.language, &here), Grid::editing(&scene, &here, draft));
    render(&EditorPage { layout, draft, display, scene: &scene, grid, game, win_length })
}

impl EditorPage<'_> {
    /// The address of the draft after a change that isn't a tap on the board. Only a zoomed board
    /// keeps the latest cell then, so that it opens at the same place.
    fn changed(&self, change: impl FnOnce(&mut Draft)) -> Href {
        let latest = self.draft.latest.filter(|_| self.scene.is_zoomed());
        let mut draft = Draft { latest, ..self.draft.clone() };
        change(&mut draft);
        draft.href(self.display)
    }

    fn tools(&self) -> [Choice; 3] {
        [Some(Mark::X), Some(Mark::O), None].map(|put| {
            let label = put.map_or(self.scene.t.eraser(), |mark| mark.letter().to_owned().into());
            Choice::new(label, put == self.draft.put, || self.changed(|draft| draft.put = put))
        })
    }

    fn turns(&self) -> [Choice; 2] {
        Mark::BOTH.map(|turn| {
            let label = self.scene.t.to_move(turn.letter());
            Choice::new(label, turn == self.draft.turn, || self.changed(|draft| draft.turn = turn))
        })
    }

    fn is_empty(&self) -> bool {
        self.draft.board == Board::empty(self.draft.board.rules())
    }

    fn emptied(&self, rules: Rules) -> Href {
        self.changed(|draft| draft.board = Board::empty(rules))
    }

    /// The boards that the built-in puzzles are set on.
    fn sizes(&self) -> Vec<Choice> {
        let mut sizes: Vec<_> = Puzzle::grades().map(|grade| grade[0].game.rules()).collect();
        sizes.retain(|rules| !rules.is_fixed());
        sizes.dedup();
        let choice = |rules: Rules| {
            let is_current = rules == self.draft.board.rules();
            Choice::new(text::size(rules).into(), is_current, || self.emptied(rules))
        };
        sizes.into_iter().map(choice).collect()
    }

    fn zoom(&self) -> Option<Href> {
        let display = Display { zoom: !self.display.zoom, ..self.display };
        self.scene.offers_zoom().then(|| self.draft.href(display))
    }

    fn list(&self) -> Href {
        Href::to(Route::Puzzles).and_progress(&self.draft.solved).in_language(self.display.language)
    }

    fn href(&self, activity: Activity) -> Href {
        Link { activity, display: self.display }.href().on(Route::Game)
    }

    fn playing(&self, game: &Game, hints: bool) -> Href {
        self.href(Activity::from(Series::from(game.clone())).with_hints(hints))
    }

    fn against_computer(&self, game: &Game) -> Href {
        let computer = Computer::new(game.turn().other(), Level::Hard);
        self.href(Series { opponent: Opponent::Computer(computer), ..game.clone().into() }.into())
    }

    fn puzzle(&self, game: &Game) -> Option<Href> {
        let puzzle = Solving::from_position(game, self.win_length?);
        Some(self.href(Activity::Solving(puzzle.with_progress(self.draft.solved))))
    }
}
