//! A game drawn for a terminal.

use askama::Template;

use super::scene::{Analysis, Scene};
use super::{render, words};
use crate::game::{Line, Mark};
use crate::link::{Link, Word, column_letter};

#[derive(Template)]
#[template(path = "game.txt")]
pub struct GameText<'a> {
    scene: Scene<'a>,
    lines: Vec<Line>,
    analysis: &'a Analysis,
    notice: Option<&'a str>,
}

impl GameText<'_> {
    pub fn text(link: &Link, analysis: &Analysis, notice: Option<&str>) -> String {
        let scene = Scene::new(link);
        render(&GameText { lines: scene.game.winning_lines(), scene, analysis, notice }, 1_000)
    }

    /// Three characters for each cell, with the winning ones in brackets.
    fn row(&self, row: u8) -> String {
        let game = &self.scene.game;
        let cells = game.rules().row(row).flat_map(|cell| {
            let mark = game.board().get(cell).map_or(".", Mark::letter);
            let wins = self.lines.iter().any(|line| line.cells().contains(&cell));
            if wins { ["[", mark, "]"] } else { [" ", mark, " "] }
        });
        cells.collect::<String>().trim_end().to_owned()
    }
}
