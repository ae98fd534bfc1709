//! The review of a variant. It makes no guess about a move: every lesson has a proof.

use super::reviewer::{Judged, fault};
use super::{Fault, Lesson, Worth};
use crate::engine::budget::Budget;
use crate::engine::dice::Dice;
use crate::engine::value::{Value, WIN};
use crate::engine::variant::{ALL_THE_WAY, Outlook, Scope, play_out};
use crate::game::{Cell, Game};

/// The lessons, and what each position is worth to the side to move.
pub fn judge(game: &Game, round: u32) -> (Vec<Lesson>, Vec<Worth>) {
    let whole = Budget::for_move(game.rules());
    let (mut lessons, mut worths) = (Vec::new(), Vec::<Worth>::new());
    let mut reserve = Budget::for_review(game.rules());
    // The moves that were played from here on, the latest first.
    let mut rest = Vec::new();
    for index in (0..=game.moves().len()).rev() {
        let position = game.rewound(index);
        if let Some(end) = Worth::of_end(&position) {
            worths.push(end);
            continue;
        }
        let later = game.moves().get(index).zip(worths.last());
        let played = later.map(|(&cell, &worth)| Judged { cell, worth: -worth });
        // Proofs reach back from the end, so a position gets more if the one after it has one.
        let is_near_proof = !played.is_some_and(|it| matches!(it.worth, Worth::Estimated(_)));
        let extra = if is_near_proof { reserve.share(3).0 } else { 0 };
        let mut budget = Budget(whole.share(80).0 + extra);
        let dice = Dice::new(&position, round);
        let outlook = Outlook::new(&position, dice, ALL_THE_WAY, Scope::Best, &mut budget);
        reserve.0 -= extra.saturating_sub(budget.0);

        let best = judged(&outlook, outlook.moves[0]);
        let win = played.map(|it| it.worth).filter(|worth| worth.wins() && !best.worth.wins());
        worths.push(win.unwrap_or(best.worth));
        rest.extend(played);
        lessons.extend(lesson(&position, &rest, best, outlook.sight));
    }
    worths.reverse();
    (lessons, worths)
}

fn judged(outlook: &Outlook, (cell, value): (Cell, Value)) -> Judged {
    let worth = if outlook.proves(value) { Worth::Proven(value) } else { Worth::Estimated(value) };
    Judged { cell, worth }
}

fn lesson(position: &Game, rest: &[Judged], best: Judged, sight: usize) -> Option<Lesson> {
    let played = *rest.last()?;
    // A move with no proven result is a better try only if it is seen to outlast the one played.
    let fault = match (best.worth, played.worth) {
        (Worth::Estimated(_), Worth::Proven(loss @ ..0))
            if sight < (WIN + loss) as usize - position.moves_made() =>
        {
            Fault::FirstKnownLoss
        }
        _ => fault(position, played, best)?,
    };
    Some(Lesson {
        number: position.moves().len() + 1,
        mark: position.turn(),
        cell: played.cell,
        fault,
        better: (fault != Fault::FirstKnownLoss).then_some(best.cell),
        series: if fault.loses() { series(position, rest)? } else { series(position, &[best])? },
    })
}

/// Plays out the last of some moves, which is proven to win or lose. If the proof was the game's own
/// next moves, and no search finds it again, the series follows the game for as long as it needs to.
fn series(position: &Game, moves: &[Judged]) -> Option<Vec<Cell>> {
    let (&Judged { cell, worth }, later) = moves.split_last()?;
    let Worth::Proven(value) = worth else { return None };
    play_out(position, cell, value).map(|win| win.line).or_else(|| {
        later
            .last()
            .filter(|next| if worth.wins() { next.worth.loses() } else { next.worth.wins() })?;
        let mut next = position.clone();
        next.play(cell).ok()?;
        Some([vec![cell], series(&next, later)?].concat())
    })
}
