//! The searches that a review needs from a kind of game.

use crate::engine::common::{Budget, Dice, Judged, Value};
use crate::engine::hints::ForcedWin;
use crate::game::{Cell, Game};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// Only whether the side to move wins, which is quickly answered if it does.
    Win,
    EveryMove,
}

/// Each search takes the nodes that it spends from its budget. A list of moves starts with the one
/// to play. That one loses only if the position is lost, or as good as lost.
pub trait Examiner {
    /// The legal moves, given that the `refuted` ones are proven to lose.
    fn moves(
        &mut self,
        position: &Game,
        dice: Dice,
        refuted: &[Judged],
        budget: &mut Budget,
    ) -> Vec<Judged>;

    /// The legal moves as the hints judge them, or `None` if the reserve is too low for that.
    fn hints(
        &self,
        position: &Game,
        dice: Dice,
        question: Question,
        reserve: &mut Budget,
    ) -> Option<Vec<Judged>>;

    /// The line that follows `first`, whose `value` is a proven win or loss.
    fn line(
        &mut self,
        position: &Game,
        first: Cell,
        value: Value,
        budget: &mut Budget,
    ) -> Option<ForcedWin>;
}
