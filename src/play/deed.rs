//! What a player by message did that the board can't show, so that the other player is told.

use strum::{IntoStaticStr, VariantArray};

use super::series::Series;
use crate::game::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deed {
    pub by: Mark,
    pub kind: DeedKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum DeedKind {
    /// Took back the other player's move.
    Undo,
    Draw,
    Restart,
    /// Emptied the board and cleared the score.
    Reset,
}

impl Deed {
    /// What the player to move in `before` did to reach `after`, unless it was ordinary play.
    pub fn between(before: &Series, after: &Series) -> Option<Self> {
        if !before.is_by_message() || !after.is_by_message() {
            return None;
        }
        let is_shorter = after.game.steps() < before.game.steps();
        let kind = if before.undo().as_ref() == Some(after) {
            DeedKind::Undo
        } else if before.has_score() && !after.has_score() {
            DeedKind::Reset
        } else if !is_shorter || before.game.is_over() {
            return None;
        } else if after.game.steps() > 0 {
            DeedKind::Undo
        } else if after.score.ties > before.score.ties {
            DeedKind::Draw
        } else {
            DeedKind::Restart
        };
        Some(Self { by: before.game.responder(), kind })
    }

    /// Whether it is still worth telling after a step from `before` to `after`. It is until the
    /// other player has moved, or a cleared score is brought back.
    pub fn outlasts(self, before: &Series, after: &Series) -> bool {
        let is_answered = before.game.responder() != self.by && after.game != before.game;
        let is_undone = self.kind == DeedKind::Reset && after.score != before.score;
        let is_taken_back = after.game.steps() < before.game.steps();
        after.is_by_message() && !is_undone && (!is_answered || is_taken_back)
    }
}
