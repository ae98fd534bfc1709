//! The sentences that explain vanishing and ultimate.

use fluent_static::Message;

use super::catalogue::Words;
use crate::game::ultimate::{self, SmallBoard};
use crate::game::{Game, Mark, Outcome, Variant, vanishing};

/// With no more moves left than this, a game of vanishing counts them down.
const FEW_MOVES: usize = 20;

pub fn variant_name(t: Words, variant: Variant) -> Message {
    match variant {
        Variant::Vanishing => t.vanishing(),
        Variant::Ultimate => t.ultimate(),
    }
}

/// The rule, in one sentence.
pub fn how_to_play(t: Words, variant: Variant) -> Message {
    match variant {
        Variant::Vanishing => t.how_vanishing(vanishing::MOST_MOVES),
        Variant::Ultimate => t.how_ultimate(),
    }
}

/// All that someone needs who has no board to learn from.
pub fn how_to_play_in_full(t: Words, variant: Variant) -> Vec<Message> {
    let rest = (variant == Variant::Ultimate).then(|| t.how_closed());
    [how_to_play(t, variant)].into_iter().chain(rest).collect()
}

/// The same for a worksheet, whose marks have numbers in vanishing.
pub fn how_to_solve(t: Words, variant: Variant) -> Vec<Message> {
    let numbers = (variant == Variant::Vanishing).then(|| t.lowest_first());
    how_to_play_in_full(t, variant).into_iter().chain(numbers).collect()
}

/// A small board by its corners, as in `d4–f6`.
pub fn small_board(small: SmallBoard) -> String {
    format!("{}–{}", small.cell(0), small.cell(8))
}

/// What the rule means for the next move. Until it means anything, this is the rule itself.
pub fn guide(t: Words, game: &Game) -> Vec<Message> {
    let Some(variant) = game.variant() else { return Vec::new() };
    let (mover, history) = (game.turn().letter(), game.history());
    let left = vanishing::MOST_MOVES - history.len();
    match (variant, game.fading(), history.last()) {
        (Variant::Vanishing, ..) if left == 0 => vec![how_to_play(t, variant)],
        _ if game.is_over() => Vec::new(),
        (_, Some((cell, mark)), _) => {
            let countdown = (left <= FEW_MOVES).then(|| t.draw_in(left));
            [t.fading(mark.letter(), cell.name())].into_iter().chain(countdown).collect()
        }
        (Variant::Ultimate, _, Some(last)) => vec![match ultimate::target(game.board(), history) {
            Some(small) => t.sent_to(last.name(), mover, small_board(small)),
            None => t.sent_anywhere(last.name(), mover),
        }],
        _ => vec![how_to_play(t, variant)],
    }
}

/// In ultimate, which small boards each side has, for those who can't see them drawn.
pub fn boards_won(t: Words, game: &Game) -> Vec<Message> {
    let sentence = |mark: Mark| {
        let is_won = |small: &SmallBoard| small.outcome(game.board()) == Some(Outcome::Won(mark));
        let names: Vec<_> = SmallBoard::all().filter(is_won).map(small_board).collect();
        (!names.is_empty()).then(|| t.boards_won(mark.letter(), names.join(", ")))
    };
    let sides = Mark::BOTH.into_iter().filter(|_| game.variant() == Some(Variant::Ultimate));
    sides.filter_map(sentence).collect()
}
