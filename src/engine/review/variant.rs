//! The review of a variant. It makes no guess about a move: every lesson has a proof.

use super::reviewer::{Judged, fault};
use super::{Fault, Lesson, Worth};
use crate::engine::budget::Budget;
use crate::engine::dice::Dice;
use crate::engine::value::Value;
use crate::engine::variant::{ALL_THE_WAY, Outlook, Scope, play_out};
use crate::game::{Cell, Game};

/// The lessons, and what each position is worth to the side to move.
pub fn judge(game: &Game, round: u32) -> (Vec<Lesson>, Vec<Worth>) {
    let (whole, count) = (Budget::for_move(game.rules()), game.moves().len());
    let (mut lessons, mut worths, mut reserve) = (Vec::new(), Vec::new(), Budget(2 * whole.0));
    for index in (0..=count).rev() {
        let (position, later) = (game.rewound(index), worths.last().map(|&worth: &Worth| -worth));
        if let Some(end) = Worth::of_end(&position) {
            worths.push(end);
            continue;
        }
        // Proofs reach back from the end, so a position gets more if the one after it has one.
        let is_near_proof = !matches!(later, Some(Worth::Estimated(_)));
        let extra = if is_near_proof { reserve.share(3).0 } else { 0 };
        let mut budget = Budget(whole.share(80).0 + extra);
        let dice = Dice::new(&position, round);
        let outlook = Outlook::new(&position, dice, ALL_THE_WAY, Scope::Each, &mut budget);
        reserve.0 -= extra.saturating_sub(budget.0);

        let judged = |&(cell, value): &(Cell, Value)| Judged {
            cell,
            worth: if outlook.proves(value) {
                Worth::Proven(value)
            } else {
                Worth::Estimated(value)
            },
        };
        let best = judged(&outlook.moves[0]);
        let played = outlook.moves.iter().find(|it| Some(&it.0) == game.moves().get(index));
        worths.push(later.filter(|later| later.wins()).unwrap_or(best.worth));
        if let Some((played, later)) = played.map(judged).zip(later) {
            lessons.extend(lesson(&position, played, later, best));
        }
    }
    worths.reverse();
    (lessons, worths)
}

/// `later` is what the move that was played is worth by the position after it, which may know more.
fn lesson(position: &Game, played: Judged, later: Worth, best: Judged) -> Option<Lesson> {
    let is_seen_later = matches!((played.worth, later), (Worth::Estimated(_), Worth::Proven(_)));
    let played = if is_seen_later { Judged { worth: later, ..played } } else { played };
    // A loss that was out of sight here may await the other moves too, so none is called better.
    let is_alone = is_seen_later && later.loses() && !best.worth.wins();
    let fault = if is_alone { Fault::Loss } else { fault(position, played, best)? };
    let shown = if fault.loses() { played } else { best };
    let Worth::Proven(value) = shown.worth else { return None };
    Some(Lesson {
        number: position.moves().len() + 1,
        mark: position.turn(),
        cell: played.cell,
        fault,
        better: (!is_alone).then_some(best.cell),
        series: play_out(position, shown.cell, value).map(|win| win.line).unwrap_or_default(),
    })
}
