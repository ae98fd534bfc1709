//! The lessons of a game, and who stood better along the way.

mod examiner;
mod lesson;
mod reviewer;
mod second_opinion;

use std::cmp::Reverse;

pub use examiner::{Examiner, Question};
pub use lesson::{Fault, Lesson};

use self::lesson::{FAIR_CHANCE, Fall, SLIM_CHANCE};
use self::reviewer::Reviewer;
use super::common::{Budget, Judged};
use crate::game::{Game, Mark};

/// Openings are often set by a rule, so a move this early is doubtful only if it lost the game.
const OPENING_MOVES: usize = 5;

/// What can be learned from a game's known moves.
#[derive(Debug)]
pub struct Review {
    /// In the order of their moves.
    pub lessons: Vec<Lesson>,
    /// X's estimated chance in per cent, before the first move and after each. A draw counts half.
    pub chances: Vec<u8>,
    /// Who makes the first of the known moves.
    opener: Mark,
}

/// Works backwards, because the proof for one position is most of the proof for the one before.
///
/// The budget isn't enough for a second opinion on every move. It goes first to finding the loser's
/// last chance, then to the loser's other moves, and then to the winner's.
pub fn review(game: &Game, round: u32, examiner: &mut dyn Examiner, budget: Budget) -> Review {
    let mut reviewer = Reviewer::new(game, round, examiner, budget);
    let (opener, moves) = (game.rewound(0).turn(), game.moves().len());
    let end = reviewer.best[moves].worth.chance();
    let loser = if end > 50 { game.turn().other() } else { game.turn() };
    let is_lost = end.min(100 - end) < SLIM_CHANCE;
    let mut unconfirmed = Vec::new();
    for index in (0..moves).rev() {
        let Some(fault) = reviewer.first_opinion(index) else { continue };
        let may_be_last_chance = opener.after(index) == loser
            && fault.was_avoidable()
            && last_chance(&reviewer.lessons, loser).is_none_or(|it| it.chance < FAIR_CHANCE);
        if fault.is_proven() {
            reviewer.teach(index, fault);
        } else if may_be_last_chance {
            reviewer.confirm(index, Fall::Sharp);
        } else if fault != Fault::Doubtful || game.rewound(index).moves_made() >= OPENING_MOVES {
            unconfirmed.push(index);
        }
    }
    // If no move lost the game at a stroke, the loser's biggest slip is the lesson.
    let mut slips: Vec<_> = (0..moves).filter(|&index| opener.after(index) == loser).collect();
    slips.retain(|&index| reviewer.fault(index, Fall::Slight) == Some(Fault::Doubtful));
    slips.sort_by_key(|&index| Reverse(reviewer.loss(index)));
    for index in slips {
        if is_lost && last_chance(&reviewer.lessons, loser).is_none() {
            reviewer.confirm(index, Fall::Slight);
        }
    }
    unconfirmed.retain(|&index| reviewer.lessons.iter().all(|it| it.number != index + 1));
    unconfirmed.sort_by_key(|&index| (opener.after(index) != loser, Reverse(reviewer.loss(index))));
    for index in unconfirmed {
        reviewer.confirm(index, Fall::Sharp);
    }

    let Reviewer { mut lessons, best, .. } = reviewer;
    let for_x = |(moves, best): (usize, &Judged)| match opener.after(moves) {
        Mark::X => best.worth.chance(),
        Mark::O => (-best.worth).chance(),
    };
    lessons.sort_by_key(|lesson| lesson.number);
    Review { lessons, chances: best.iter().enumerate().map(for_x).collect(), opener }
}

fn last_chance(lessons: &[Lesson], side: Mark) -> Option<&Lesson> {
    let own = lessons.iter().filter(|lesson| lesson.mark == side && lesson.fault.was_avoidable());
    own.max_by_key(|lesson| (lesson.chance.min(FAIR_CHANCE) / 10, lesson.number))
}

impl Review {
    /// A side's chance in per cent after so many moves. Only a proof gives 0 or 100.
    pub fn chance(&self, side: Mark, moves: usize) -> u8 {
        if side == Mark::X { self.chances[moves] } else { 100 - self.chances[moves] }
    }

    /// The side that has lost, or is behind at the end.
    pub fn loser(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&side| self.chance(side, self.chances.len() - 1) < 50)
    }

    /// A side's last mistake with a fair chance of saving the game. Failing that, it is the last one
    /// with about the best chance that the side had.
    pub fn last_chance(&self, side: Mark) -> Option<&Lesson> {
        last_chance(&self.lessons, side)
    }

    /// The loser's chance at their first move, if the game was already as good as lost by then.
    pub fn hopeless_opening(&self) -> Option<u8> {
        let loser = self.loser().filter(|&side| self.last_chance(side).is_none())?;
        let first_turn = usize::from(loser != self.opener);
        let has_moved = first_turn + 1 < self.chances.len();
        has_moved.then(|| self.chance(loser, first_turn)).filter(|&chance| chance < SLIM_CHANCE)
    }

    /// The lesson for the move that follows the first `moves` moves.
    pub fn lesson_at(&self, moves: usize) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.number == moves + 1)
    }
}
