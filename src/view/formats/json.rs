//! A game as JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::puzzle::AttemptJson;
use crate::engine::{Estimate, Fault, Lesson};
use crate::game::{Cell, Mark, Outcome};
use crate::link::{Href, MoveHrefs, Word};
use crate::play::Analysis;
use crate::view::markup::json_line;
use crate::view::scene::GameReport;
use crate::view::small_boards::SmallBoardView;

#[serde_with::skip_serializing_none]
#[derive(Serialize)]
struct GameJson<'a> {
    error: Option<&'a str>,
    warning: Option<&'a str>,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    ignored: &'a BTreeSet<String>,
    width: u8,
    height: u8,
    win: u8,
    exact: Option<bool>,
    variant: Option<&'static str>,
    rows: Vec<String>,
    fading: Option<Cell>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    oldest: &'a [Cell],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    boards: Vec<String>,
    state: &'static str,
    resigned: Option<Mark>,
    winning_cells: BTreeSet<Cell>,
    moves: &'a [Cell],
    past: Option<usize>,
    score: ScoreJson,
    url: Href,
    links: BTreeMap<Cell, String>,
    again: Option<Href>,
    undo: Option<Href>,
    hints: Option<BTreeMap<Cell, &'static str>>,
    best: Option<Cell>,
    win_in: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    estimates: Vec<EstimateJson>,
    mistakes: Option<Vec<LessonJson>>,
    missed_wins: Option<Vec<LessonJson>>,
    doubtful: Option<Vec<LessonJson>>,
    #[serde(flatten)]
    puzzle: Option<AttemptJson<'a>>,
}

#[derive(Serialize)]
struct ScoreJson {
    x: u32,
    o: u32,
    ties: u32,
}

#[derive(Serialize)]
struct EstimateJson {
    cell: Cell,
    chance: f64,
}

#[derive(Serialize)]
struct LessonJson {
    number: usize,
    cell: Cell,
    better: Cell,
}

pub fn game_json(report: &GameReport) -> String {
    let (GameReport { visit, unplayed, analysis }, scene) = (report, report.scene());
    let (link, activity, hints) = (&visit.link, scene.activity, analysis.hints.as_deref());
    let (t, game, rules) = (scene.t, scene.game(), scene.game().rules());
    // The score includes this game's result only if the game's real last position is shown.
    let again = activity.again();
    let score = again.as_ref().unwrap_or(link.series()).score;
    let content = |cell| game.board().get(cell).map_or(".", Word::word);
    let result = |view: &SmallBoardView| match view.outcome {
        None => ".",
        Some(Outcome::Drawn) => "=",
        Some(Outcome::Won(winner)) => winner.word(),
    };
    let moves = MoveHrefs::new(link, Href::default());
    let proofs = hints.iter().flat_map(|hints| &hints.proofs);
    let estimate =
        |it: &Estimate| EstimateJson { cell: it.cell, chance: f64::from(it.chance) / 100.0 };
    let own_win = hints.and_then(|h| h.forced_win.as_ref()).filter(|win| win.winner == game.turn());
    json_line(&GameJson {
        error: unplayed.map(|why| scene.refusal(why)).as_deref(),
        warning: report.warning(t).as_deref(),
        ignored: &visit.ignored,
        width: rules.width(),
        height: rules.height(),
        win: rules.win(),
        exact: rules.is_exact().then_some(true),
        rows: (0..rules.height()).map(|row| rules.row(row).map(content).collect()).collect(),
        variant: rules.kind().variant(),
        fading: game.oldest().first().copied(),
        oldest: game.oldest(),
        boards: scene.small_boards.chunks(3).map(|row| row.iter().map(result).collect()).collect(),
        state: scene.state(),
        resigned: game.resigned(),
        winning_cells: scene.lines.iter().flat_map(|line| &line.cells).copied().collect(),
        moves: link.series().game.history(),
        past: Some(game.past()).filter(|&past| past > 0),
        score: ScoreJson { x: score.wins[Mark::X], o: score.wins[Mark::O], ties: score.ties },
        url: link.href(),
        links: game
            .legal_moves()
            .filter(|_| analysis.takes_moves())
            .filter_map(|c| Some((c, moves.as_ref()?.get(c)?.to_string())))
            .collect(),
        again: again.map(|next| link.resumed(next).href()),
        undo: activity.shown_series().undo().map(|before| link.resumed(before).href()),
        hints: activity
            .hints()
            .then(|| proofs.map(|(&cell, it)| (cell, it.verdict.word())).collect()),
        best: hints.map(|hints| hints.best),
        win_in: own_win.map(|win| win.moves),
        estimates: hints.iter().flat_map(|hints| &hints.estimates).map(estimate).collect(),
        mistakes: lessons(analysis, Fault::is_mistake),
        missed_wins: lessons(analysis, Fault::is_missed_win),
        doubtful: lessons(analysis, |fault| fault == Fault::Doubtful),
        puzzle: AttemptJson::of(analysis, link.display),
    })
}

/// In review, the lessons of one kind.
fn lessons(analysis: &Analysis, is_wanted: fn(Fault) -> bool) -> Option<Vec<LessonJson>> {
    let wanted = analysis.review()?.lessons.iter().filter(|lesson| is_wanted(lesson.fault));
    let json = |of: &Lesson| LessonJson { number: of.number, cell: of.cell, better: of.better };
    Some(wanted.map(json).collect())
}
