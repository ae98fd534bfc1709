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

    let letters = scene.game().rules().row(0).flat_map(|cell| [' ', ' ', cell.column_letter()]);
    output.push("  ".chars().chain(letters).collect());
    output.extend(scene.row_starts().map(|start| row(&scene, start)));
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

/// Three characters for each cell, with the winning ones in brackets.
fn row(scene: &Scene, start: Cell) -> String {
    let mut text = format!("{:>2} ", start.row_number());
    for cell in scene.game().rules().row(start.row) {
        text.extend(match scene.figure_on(cell) {
            Some(figure) if figure.is_winning => ["[", figure.mark.letter(), "]"],
            Some(figure) => [" ", figure.mark.letter(), " "],
            None => [" ", ".", " "],
        });
    }
    text.trim_end().to_owned()
}

fn score(scene: &Scene) -> Message {
    let Score { wins, ties } = scene.score();
    let [x, o] = Mark::BOTH.map(|mark| scene.label(mark));
    let x = isolated(x.as_deref().unwrap_or(Mark::X.letter()));
    let o = isolated(o.as_deref().unwrap_or(Mark::O.letter()));
    scene.t.text_score(x, wins[Mark::X], o, wins[Mark::O], ties)
}
