//! The sentences that describe a game.

use fluent_static::Message;

use super::cast::Cast;
use super::catalogue::Words;
use crate::engine::{Fault, Lesson, Level, Proof, Review, Step, Verdict};
use crate::game::ultimate::Barred;
use crate::game::{Cell, IllegalMove};
use crate::play::visit::Unplayed;
use crate::play::{Deed, DeedKind, Series};

pub fn level(t: Words, level: Level) -> Message {
    match level {
        Level::Easy => t.easy(),
        Level::Medium => t.medium(),
        Level::Hard => t.hard(),
        Level::Step(step) => t.level_step(step.number(), Step::TOP.number()),
    }
}

/// The warning that switching between a person and the computer would start a new match.
pub fn new_match(t: Words, series: &Series) -> Message {
    if series.computer().is_some() {
        t.new_match_with_person()
    } else {
        t.new_match_with_computer()
    }
}

pub fn deed(cast: Cast, deed: Deed) -> Message {
    let (t, name) = (cast.t, cast.name(deed.by));
    match deed.kind {
        DeedKind::Undo => t.did_undo(name),
        DeedKind::Draw => t.did_draw(name),
        DeedKind::Restart => t.did_restart(name),
        DeedKind::Reset => t.did_reset(name),
    }
}

pub fn proof(t: Words, proof: Proof) -> Message {
    match (proof.verdict, proof.moves) {
        (Verdict::Win, Some(moves)) => t.hint_win_in(moves),
        (Verdict::Win, None) => t.hint_win(),
        (Verdict::Draw, _) => t.hint_draw(),
        (Verdict::Loss, Some(moves)) => t.hint_loss_in(moves),
        (Verdict::Loss, None) => t.hint_loss(),
    }
}

pub fn unplayed(t: Words, why: Unplayed, is_flipped: bool) -> Message {
    match why {
        Unplayed::Illegal(_, IllegalMove::GameOver) => t.game_over(),
        Unplayed::Illegal(cell, why) => illegal_move(t, cell, why, is_flipped),
        Unplayed::ComputersTurn => t.wait_for_computer(),
        Unplayed::OpponentsTurn => t.not_your_turn(),
    }
}

pub fn illegal_move(t: Words, cell: Cell, why: IllegalMove, is_flipped: bool) -> Message {
    match why {
        IllegalMove::Taken => t.cell_taken(cell.to_string()),
        IllegalMove::OffBoard => t.cell_off_board(cell.to_string()),
        IllegalMove::GameOver => t.after_the_end(cell.to_string()),
        IllegalMove::Barred(Barred::SentTo(small)) => {
            t.cell_elsewhere(cell.to_string(), &*t.in_board(small.drawn_place(is_flipped)))
        }
        IllegalMove::Leaving => t.cell_leaving(cell.to_string()),
        IllegalMove::Barred(Barred::Closed) => t.cell_closed(cell.to_string()),
    }
}

pub fn lesson(cast: Cast, lesson: &Lesson) -> Message {
    let (t, number, cell) = (cast.t, lesson.number, lesson.cell.name());
    let name = &*t.lesson_player(cast.who(lesson.mark), cast.name(lesson.mark));
    let better = lesson.better.name();
    match lesson.fault {
        Fault::WinToDraw => t.mistake_win_to_draw(number, name, cell, better),
        Fault::WinToLoss => t.mistake_win_to_loss(number, name, cell, better),
        Fault::DrawToLoss => t.mistake_draw_to_loss(number, name, cell, better),
        Fault::Loss => t.mistake_loss(number, name, cell, better, lesson.chance),
        Fault::QuickerLoss => t.mistake_quicker_loss(number, name, cell, better),
        Fault::UnfinishedLine => t.line_unfinished(number, name, cell, better),
        Fault::MissedWin => t.win_passed_up(number, name, cell, better),
        Fault::Doubtful => t.probably_mistake(number, name, cell, better, lesson.chance),
    }
}

/// What a review says of the game as a whole, where its lessons don't explain the result.
pub fn review_remark(t: Words, review: &Review) -> Option<Message> {
    match review.hopeless_opening() {
        Some(0) => Some(t.lost_opening()),
        Some(_) => Some(t.probably_lost_opening()),
        None => review.lessons.is_empty().then(|| t.no_mistakes()),
    }
}

/// A word or two for a move in the list of moves.
pub fn fault(t: Words, fault: Fault) -> Message {
    match fault {
        Fault::UnfinishedLine | Fault::MissedWin => t.missed_win(),
        Fault::Doubtful => t.doubtful(),
        _ => t.mistake(),
    }
}
