//! A game drawn for a terminal.

use super::puzzle::{attempt_text, ways_on};
use crate::game::{Mark, Score};
use crate::play::Findings;
use crate::text::{self, Message, isolated};
use crate::view::cells::CellView;
use crate::view::scene::{GameReport, Scene};

pub fn game_text(report: &GameReport) -> String {
    let (scene, link) = (report.scene(), &report.visit.link);
    let (t, analysis) = (scene.t, &report.analysis);
    let mut output = Vec::new();
    output.extend(report.unplayed.map(|why| format!("{}\n", scene.refusal(why))));
    output.extend(report.warning(t).map(|warning| format!("{warning}\n")));

    output.extend(board(&scene));
    let heading = scene.task().unwrap_or_else(|| scene.status.clone());
    output.push(format!("\n{heading} ({})", scene.rules));

    let mut sentences: Vec<_> = scene.resignation().into_iter().collect();
    let mut ways = vec![(t.text_game(), link.href())];
    if let Findings::Attempt(solving, attempt) = &analysis.findings {
        sentences.extend(attempt_text(t, solving, attempt));
        ways.extend(ways_on(solving, attempt.standing, link.display));
    } else {
        sentences.push(score(&scene));
    }
    if let Some(advice) = &scene.advice {
        sentences.push(t.text_suggested(advice.hints.best.name()));
        sentences.extend(advice.forced_win());
        let proofs = advice.hints.proofs.iter();
        let proven: Vec<_> =
            proofs.map(|(cell, &it)| format!("{cell} {}", text::proof(t, it))).collect();
        sentences.extend((!proven.is_empty()).then(|| t.text_proven(proven.join(", "))));
        let labelled = |label: Message, text: String| format!("{label} {text}").into();
        sentences.extend(advice.estimates().map(|text| labelled(t.hint_estimates(), text)));
        sentences.extend(advice.expected().map(|text| labelled(t.hint_expected(), text)));
    }
    sentences.extend(scene.overlong_note());
    sentences.extend(scene.small_boards_in_words().into_iter().chain(scene.guide()));
    let lessons = analysis.review().into_iter().flat_map(|review| &review.lessons);
    sentences.extend(lessons.map(|lesson| text::lesson(scene.cast, lesson)));
    sentences.extend(analysis.review().and_then(|review| text::review_remark(t, review)));
    output.extend(sentences.iter().map(Message::to_string));

    let (shown, mut free_cell) = (link.activity.shown_series(), None);
    if let Some(next) = link.activity.again() {
        ways.push((t.play_again(), link.resumed(next).href()));
    } else if analysis.takes_moves() && shown.is_computers_turn() {
        ways.push((t.computer_move(), link.resumed(shown.into_owned()).href()));
    } else if analysis.takes_moves() {
        free_cell = scene.game().legal_moves().next();
    }
    // Addresses stay outside the messages, so that no invisible direction mark is copied with one.
    output.extend(ways.iter().map(|(label, href)| format!("{label}: {href}")));
    output.extend(free_cell.map(|cell| format!("{} &play={cell}&format=text", t.text_move())));
    output.join("\n") + "\n"
}

/// The board as lines of text. In ultimate, dividers separate the small boards.
fn board(scene: &Scene) -> Vec<String> {
    let rules = scene.game().rules();
    let has_rule = |place: u8| !scene.small_boards.is_empty() && matches!(place, 3 | 6);
    let mut letters = String::from("  ");
    for cell in rules.row(0) {
        letters.push_str(if has_rule(cell.column) { "   " } else { "  " });
        letters.push(cell.column_letter());
    }
    let mut lines = vec![letters];
    for row in scene.rows() {
        let start = row[0].cell;
        if has_rule(scene.drawn_row(start.row)) {
            lines.push("   ---------+---------+---------".to_owned());
        }
        let mut line = format!("{:>2} ", start.row_number());
        for view in row {
            if has_rule(view.cell.column) {
                line.push('|');
            }
            write_cell(&mut line, view);
        }
        line.truncate(line.trim_end().len());
        lines.push(line);
    }
    lines
}

/// A winning mark is `[X]`, and a faint mark is `(X)`. A barred cell is blank.
fn write_cell(line: &mut String, view: &CellView) {
    match view.figure {
        Some(figure) if figure.is_winning => line.extend(["[", figure.mark.letter(), "]"]),
        Some(figure) if view.is_oldest => line.extend(["(", figure.mark.letter(), ")"]),
        Some(figure) => line.extend([" ", figure.mark.letter(), " "]),
        None => line.push_str(if view.is_barred { "   " } else { " . " }),
    }
}

fn score(scene: &Scene) -> Message {
    let Score { wins, ties } = scene.activity.score();
    let [x, o] = Mark::BOTH.map(|mark| scene.label(mark));
    let x = isolated(x.as_deref().unwrap_or(Mark::X.letter()));
    let o = isolated(o.as_deref().unwrap_or(Mark::O.letter()));
    scene.t.text_score(x, wins[Mark::X], o, wins[Mark::O], ties)
}
