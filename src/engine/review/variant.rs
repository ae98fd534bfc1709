//! The review of a variant. It makes no guess about a move: every lesson has a proof.

use super::reviewer::fault;
use super::series::series;
use super::{Fault, Judged, Lesson, Worth};
use crate::engine::budget::Budget;
use crate::engine::dice::Dice;
use crate::engine::value::WIN;
use crate::engine::variant::{ALL_THE_WAY, Outlook, Scope, play_out};
use crate::game::Game;

/// The lessons, and the best move after each number of moves.
pub fn judge(game: &Game, round: u32) -> (Vec<Lesson>, Vec<Judged>) {
    let (whole, mut reserve) = (Budget::for_move(game.rules()), Budget::for_review(game.rules()));
    let (mut lessons, mut best) = (Vec::new(), vec![Judged::default(); game.moves().len() + 1]);
    for index in (0..best.len()).rev() {
        let position = game.rewound(index);
        if let Some(end) = Worth::of_end(&position) {
            best[index].worth = end;
            continue;
        }
        let played =
            game.moves().get(index).map(|&cell| Judged { cell, worth: -best[index + 1].worth });
        // Proofs reach back from the end, so a position gets more if the one after it has one.
        let is_near_proof = !played.is_some_and(|it| matches!(it.worth, Worth::Estimated(_)));
        let extra = if is_near_proof { reserve.share(3).0 } else { 0 };
        let mut budget = Budget(whole.share(80).0 + extra);
        let dice = Dice::new(&position, round);
        let outlook = Outlook::new(&position, dice, ALL_THE_WAY, Scope::Best, &mut budget);
        reserve.0 -= extra.saturating_sub(budget.0);

        let found = first_choice(&outlook);
        best[index] = played.filter(|it| it.worth.wins() && !found.worth.wins()).unwrap_or(found);
        lessons.extend(played.and_then(|played| {
            let fault = proven_fault(&position, played, found, outlook.sight)?;
            let shown = if fault.loses() { played } else { found };
            Some(Lesson {
                number: index + 1,
                mark: position.turn(),
                cell: played.cell,
                fault,
                better: (fault != Fault::FirstKnownLoss).then_some(found.cell),
                series: series(game, &best, (index, shown), play_out)?,
            })
        }));
    }
    (lessons, best)
}

fn first_choice(outlook: &Outlook) -> Judged {
    let (cell, value) = outlook.moves[0];
    let worth = if outlook.proves(value) { Worth::Proven(value) } else { Worth::Estimated(value) };
    Judged { cell, worth }
}

fn proven_fault(position: &Game, played: Judged, best: Judged, sight: usize) -> Option<Fault> {
    match (best.worth, played.worth) {
        // A move with no proven result is a better try only if it is seen to outlast the one played.
        (Worth::Estimated(_), Worth::Proven(loss @ ..0))
            if sight < (WIN + loss) as usize - position.moves_made() =>
        {
            Some(Fault::FirstKnownLoss)
        }
        _ => fault(position, played, best).filter(|&fault| fault != Fault::Doubtful),
    }
}
