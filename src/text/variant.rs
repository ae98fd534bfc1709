//! The sentences that say what a variant's rule means in a position.

use fluent_static::Message;

use super::cast::Cast;
use crate::game::ultimate::SmallBoard;
use crate::game::{Cell, Game, Kind, Mark, Outcome, vanishing};

/// Vanishing shows a countdown to the draw once this many moves are left.
const FEW_MOVES: usize = 20;

/// What the rule has just done, and what it means for the next move. It is empty until the rule
/// first applies. Places are named as they are drawn, so they depend on `is_flipped`.
pub fn guide(cast: Cast, game: &Game, is_flipped: bool) -> Vec<Message> {
    match game.kind() {
        Kind::InARow => Vec::new(),
        Kind::Vanishing => vanishing_guide(cast, game),
        Kind::Ultimate => UltimateGuide { cast, game, is_flipped }.sentences(),
    }
}

fn vanishing_guide(cast @ Cast { t, .. }: Cast, game: &Game) -> Vec<Message> {
    if game.outcome() == Some(Outcome::Drawn) {
        return vec![t.how_endless(vanishing::MOST_MOVES)];
    }
    let goes = |&cell: &Cell| {
        let mark = game.board().get(cell)?;
        Some(t.oldest_mark(cast.figure(mark), cell.name(), cast.who(mark), cast.name(mark)))
    };
    let mut sentences: Vec<_> = game.oldest().iter().filter_map(goes).collect();
    if !sentences.is_empty() {
        let left = vanishing::MOST_MOVES - game.moves_made();
        sentences.push(t.no_faint_line());
        sentences.extend((left <= FEW_MOVES).then(|| t.draw_in(left)));
    }
    sentences
}

struct UltimateGuide<'a> {
    cast: Cast<'a>,
    game: &'a Game,
    is_flipped: bool,
}

impl UltimateGuide<'_> {
    fn sentences(&self) -> Vec<Message> {
        let Self { cast, game, .. } = *self;
        let is_drawn = game.outcome() == Some(Outcome::Drawn) || game.is_dead();
        let mut sentences = Vec::from_iter(is_drawn.then(|| cast.t.why_drawn()));
        if let [earlier @ .., last] = game.history()
            && !game.is_over()
        {
            let mover = game.turn().other();
            // The computer's reply arrives with the person's move, so both are news.
            let answered = earlier.last().filter(|_| cast.computer == Some(mover));
            sentences.extend(answered.and_then(|&cell| self.board_won(cell, mover.other())));
            sentences.extend(self.board_won(*last, mover));
            sentences.push(self.sent(*last, mover));
        }
        sentences
    }

    /// Says so if `mover`'s latest move, on `cell`, won its small board.
    fn board_won(&self, cell: Cell, mover: Mark) -> Option<Message> {
        let (Cast { t, .. }, small) = (self.cast, SmallBoard::of(cell));
        (small.outcome(self.game.board()) == Some(Outcome::Won(mover))).then(|| {
            let board = t.in_board(small.drawn_place(self.is_flipped));
            t.board_won(self.cast.who(mover), &*board, self.cast.name(mover))
        })
    }

    /// Where `mover`'s move on `cell` sends the other side.
    fn sent(&self, cell: Cell, mover: Mark) -> Message {
        let (cast @ Cast { t, .. }, target) = (self.cast, SmallBoard::after(cell));
        let place = target.drawn_place(self.is_flipped);
        let played = t.played_place(cast.who(mover), &*t.place(place), cast.name(mover));
        let (who, name) = (cast.who(mover.other()), cast.name(mover.other()));
        match target.outcome(self.game.board()) {
            None => t.sent_to(&*played, who, &*t.in_board(place), name),
            Some(Outcome::Won(_)) => t.sent_anywhere(&*played, "won", who, name),
            Some(Outcome::Drawn) => t.sent_anywhere(&*played, "full", who, name),
        }
    }
}
