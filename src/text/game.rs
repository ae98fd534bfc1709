//! The sentences that describe a game.

use fluent_static::Message;

use super::catalogue::Words;
use crate::engine::{Level, Mistake, Verdict};
use crate::game::{Cell, IllegalMove, Rules};
use crate::link::Series;
use crate::visit::Unplayed;

pub fn size(rules: Rules) -> String {
    format!("{}×{}", rules.width(), rules.height())
}

pub fn rules(t: Words, rules: Rules) -> Message {
    let (size, win) = (size(rules), rules.win());
    if rules.is_exact() { t.rules_exact(size, win) } else { t.rules(size, win) }
}

pub fn level(t: Words, level: Level) -> Message {
    match level {
        Level::Easy => t.easy(),
        Level::Medium => t.medium(),
        Level::Hard => t.hard(),
    }
}

/// The warning that the other kind of opponent would start a new match.
pub fn new_match(t: Words, series: &Series) -> Message {
    if series.computer().is_some() {
        t.new_match_with_person()
    } else {
        t.new_match_with_computer()
    }
}

pub fn verdict(t: Words, verdict: Verdict) -> Message {
    match verdict {
        Verdict::Win => t.hint_win(),
        Verdict::Draw => t.hint_draw(),
        Verdict::Loss => t.hint_loss(),
    }
}

pub fn unplayed(t: Words, why: Unplayed) -> Message {
    match why {
        Unplayed::Illegal(_, IllegalMove::GameOver) => t.game_over(),
        Unplayed::Illegal(cell, why) => illegal_move(t, cell, why),
        Unplayed::ComputersTurn => t.wait_for_computer(),
        Unplayed::OpponentsTurn => t.not_your_turn(),
    }
}

pub fn illegal_move(t: Words, cell: Cell, why: IllegalMove) -> Message {
    match why {
        IllegalMove::Taken => t.cell_taken(cell.to_string()),
        IllegalMove::OffBoard => t.cell_off_board(cell.to_string()),
        IllegalMove::GameOver => t.after_the_end(cell.to_string()),
    }
}

pub fn mistake(t: Words, mistake: &Mistake) -> Message {
    let (number, mark) = (mistake.number, mistake.mark.letter());
    let (cell, better) = (mistake.cell.name(), mistake.better.name());
    match (mistake.before, mistake.after) {
        (Some(Verdict::Win), Verdict::Draw) => t.mistake_win_to_draw(number, mark, cell, better),
        (Some(Verdict::Win), _) => t.mistake_win_to_loss(number, mark, cell, better),
        (Some(Verdict::Draw), _) => t.mistake_draw_to_loss(number, mark, cell, better),
        _ => t.mistake_loss(number, mark, cell, better),
    }
}
