//! The sentences that name and explain each kind of game.

use fluent_static::Message;

use super::catalogue::Words;
use crate::game::{Kind, Preset, Rules, vanishing};

pub fn kind_name(t: Words, kind: Kind) -> Message {
    match kind {
        Kind::InARow => t.kind_in_a_row(),
        Kind::Vanishing => t.vanishing(),
        Kind::Ultimate => t.ultimate(),
    }
}

pub fn size(rules: Rules) -> String {
    [rules.width(), rules.height()].map(|cells| cells.to_string()).join("×")
}

pub fn preset_name(t: Words, preset: Preset) -> Message {
    match preset {
        Preset::Classic => t.classic(),
        Preset::Vanishing => t.vanishing(),
        Preset::Four => t.four_in_a_row(),
        Preset::Ultimate => t.ultimate(),
        Preset::Gomoku => t.gomoku(),
    }
}

/// The size of the board, and what wins on it.
pub fn rules(t: Words, rules: Rules) -> Message {
    match rules.kind() {
        Kind::InARow if rules.is_exact() => t.rules_exact(size(rules), rules.win()),
        Kind::InARow => t.rules(size(rules), rules.win()),
        Kind::Vanishing => t.rules_vanishing(),
        Kind::Ultimate => t.rules_ultimate(),
    }
}

/// The one rule that sets a variant apart.
pub fn main_rule(t: Words, kind: Kind) -> Option<Message> {
    match kind {
        Kind::InARow => None,
        Kind::Vanishing => Some(t.how_vanishing()),
        Kind::Ultimate => Some(t.how_ultimate()),
    }
}

/// All the rules of a kind of game, as the help page states them.
pub fn all_rules(t: Words, kind: Kind) -> Vec<Message> {
    match kind {
        Kind::InARow => vec![t.help_in_a_row(), t.help_sizes()],
        Kind::Vanishing => {
            vec![t.how_vanishing(), t.help_vanishing(), t.how_endless(vanishing::MOST_MOVES)]
        }
        Kind::Ultimate => {
            vec![
                t.help_ultimate(),
                t.how_ultimate(),
                t.how_small_boards(),
                t.how_closed(),
                t.how_drawn(),
            ]
        }
    }
}

/// The rules for a worksheet. In vanishing, they also explain the numbers on the marks.
pub fn how_to_solve(t: Words, kind: Kind) -> Vec<Message> {
    match kind {
        Kind::InARow => Vec::new(),
        Kind::Vanishing => vec![t.how_vanishing(), t.lowest_first()],
        Kind::Ultimate => vec![t.how_ultimate(), t.how_closed()],
    }
}
