//! A game drawn for a terminal.

use super::puzzle::attempt_text;
use crate::game::{Cell, Mark, Score};
use crate::link::Links;
use crate::text::{self, Message, isolated};
use crate::view::parts::advice::Advice;
use crate::view::scene::Scene;
use crate::visit::{Analysis, Destination};

pub fn game_text(destination: &Destination, analysis: &Analysis) -> String {
    let (link, links) = (&destination.link, Links::new(&destination.link));
    let scene = Scene::new(link);
    let t = scene.t;
    let mut output = Vec::new();
    output.extend(destination.unplayed.map(|why| format!("{}\n", text::unplayed(t, why))));
    output.extend(destination.is_cut.then(|| format!("{}\n", t.cut())));

    output.extend(board(&scene));
    let heading = scene.task().unwrap_or_else(|| scene.status.clone());
    output.push(format!("\n{heading} ({})", scene.rules));

    let mut sentences: Vec<_> = scene.resignation().into_iter().collect();
    let [state, ways] = attempt_text(link, analysis).unwrap_or_default();
    sentences.extend(state.is_empty().then(|| score(&scene)));
    output.extend(state);
    if let Some(hints) = &analysis.hints {
        sentences.push(t.text_suggested(hints.best.name()));
        sentences.extend(Advice::new(&scene, hints).forced_win());
        let proven =
            hints.verdicts.iter().map(|(cell, &v)| format!("{cell} {}", text::verdict(t, v)));
        let proven = proven.collect::<Vec<_>>().join(", ");
        sentences.extend((!proven.is_empty()).then(|| t.text_proven(proven)));
    }
    sentences.extend(scene.overlong_note());
    sentences.extend(text::boards_won(t, scene.game()).into_iter().chain(scene.guide()));
    sentences.extend(analysis.lessons().iter().map(|lesson| text::lesson(t, lesson)));
    output.extend(sentences.iter().map(Message::to_string));

    // Addresses stand outside the messages, so that no mark of direction gets copied with them.
    output.push(format!("{}: {}", t.text_game(), links.here()));
    output.extend(ways);
    if let Some(next) = scene.series.again().filter(|_| link.view.line.is_empty()) {
        output.push(format!("{}: {}", t.play_again(), links.of(&next)));
    } else if analysis.takes_moves(link) {
        if scene.series.is_computers_turn() {
            output.push(format!("{}: {}", t.computer_move(), links.of(&scene.series)));
        } else if let Some(cell) = scene.game().legal_moves().next() {
            output.push(format!("{} &play={cell}&format=text", t.text_move()));
        }
    }
    output.join("\n") + "\n"
}

/// The lines of the board. In ultimate, there are rules between the small boards.
fn board(scene: &Scene) -> Vec<String> {
    let rules = scene.game().rules();
    let has_rule = |place: u8| !scene.squares.is_empty() && matches!(place, 3 | 6);
    let mut letters = String::from("  ");
    for cell in rules.row(0) {
        letters.push_str(if has_rule(cell.column) { "   " } else { "  " });
        letters.push(cell.column_letter());
    }
    let mut lines = vec![letters];
    for start in scene.row_starts() {
        if has_rule(scene.drawn_row(start.row)) {
            lines.push("   ---------+---------+---------".to_owned());
        }
        let mut line = format!("{:>2} ", start.row_number());
        for cell in rules.row(start.row) {
            if has_rule(cell.column) {
                line.push('|');
            }
            write_cell(&mut line, scene, cell);
        }
        line.truncate(line.trim_end().len());
        lines.push(line);
    }
    lines
}

/// A winning mark is in square brackets and a fading one in round. A barred cell is left blank.
fn write_cell(line: &mut String, scene: &Scene, cell: Cell) {
    match scene.figure_on(cell) {
        Some(figure) if figure.is_winning => line.extend(["[", figure.mark.letter(), "]"]),
        Some(figure) if scene.fading == Some(cell) => line.extend(["(", figure.mark.letter(), ")"]),
        Some(figure) => line.extend([" ", figure.mark.letter(), " "]),
        None => line.push_str(if scene.is_barred(cell) { "   " } else { " . " }),
    }
}

fn score(scene: &Scene) -> Message {
    let Score { wins, ties } = scene.score();
    let [x, o] = Mark::BOTH.map(|mark| scene.label(mark));
    let x = isolated(x.as_deref().unwrap_or(Mark::X.letter()));
    let o = isolated(o.as_deref().unwrap_or(Mark::O.letter()));
    scene.t.text_score(x, wins[Mark::X], o, wins[Mark::O], ties)
}
