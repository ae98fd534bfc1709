//! A game as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};

use super::scene::{Analysis, Scene};
use crate::game::{Cell, Line, Mark};
use crate::link::{Href, Link, MoveHrefs, Word};

#[derive(Serialize)]
struct GameJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    width: u8,
    height: u8,
    win: u8,
    rows: Vec<String>,
    state: &'static str,
    winning_cells: BTreeSet<Cell>,
    moves: &'a [Cell],
    score: ScoreJson,
    url: Href,
    links: BTreeMap<Cell, String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    again: Option<Href>,
    #[serde(skip_serializing_if = "Option::is_none")]
    undo: Option<Href>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<BTreeMap<Cell, &'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Cell>,
}

#[derive(Serialize)]
struct ScoreJson {
    x: u32,
    o: u32,
    ties: u32,
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

pub fn game_json(link: &Link, analysis: &Analysis, error: Option<&str>) -> String {
    let scene = Scene::new(link);
    let (game, rules, score) = (&scene.game, scene.game.rules(), scene.score);
    let content = |cell| game.board().get(cell).map_or(".", Word::word);
    let moves = MoveHrefs::new(link, Href::route(""));
    let verdicts = analysis.hints.iter().flat_map(|hints| &hints.verdicts);
    to_line(&GameJson {
        error,
        width: rules.width(),
        height: rules.height(),
        win: rules.win(),
        rows: (0..rules.height()).map(|row| rules.row(row).map(content).collect()).collect(),
        state: scene.state(),
        winning_cells: game.winning_lines().iter().flat_map(Line::cells).copied().collect(),
        moves: link.game.moves(),
        score: ScoreJson { x: score.wins[Mark::X], o: score.wins[Mark::O], ties: score.ties },
        url: link.href(),
        links: game.legal_moves().map(|cell| (cell, moves.get(cell).to_string())).collect(),
        again: link.again().map(|link| link.href()),
        undo: link.undo().map(|link| link.href()),
        hints: link
            .hints
            .then(|| verdicts.map(|(&cell, verdict)| (cell, verdict.word())).collect()),
        best: analysis.hints.as_ref().map(|hints| hints.best),
    })
}

/// An error with no game beside it, and perhaps the address of the nearest good one.
pub fn error_json(error: &str, nearest: Option<&Href>) -> String {
    #[derive(Serialize)]
    struct ErrorJson<'a> {
        error: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        nearest: Option<&'a Href>,
    }

    to_line(&ErrorJson { error, nearest })
}

fn to_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key is a string") + "\n"
}
