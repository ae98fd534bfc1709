//! Which hints are worth showing, and in what words.

use std::collections::BTreeSet;

use crate::engine::{ForcedWin, Hints, Verdict};
use crate::game::{Cell, Game};
use crate::text::{self, Cast, Message, Words};

/// More cells than this that all say "loss" are noise.
const MOST_LOSSES_SHOWN: usize = 16;
/// With a side longer than this, a cell has room for a sign but not for a word.
pub const LONGEST_WITH_WORDS: u8 = 5;

pub struct Advice<'a> {
    cast: Cast<'a>,
    game: &'a Game,
    pub hints: &'a Hints,
    has_words: bool,
    /// Nearly every cell loses, so only the cells that may not lose get a label.
    is_mostly_lost: bool,
    are_all_equal: bool,
}

/// What a free cell says.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Label {
    Proven(Verdict),
    /// The cell isn't proven to lose, while nearly every other cell is.
    MayHold,
}

impl Label {
    pub fn word(self, t: Words) -> Message {
        if let Self::Proven(verdict) = self { text::verdict(t, verdict) } else { t.hint_may_hold() }
    }

    /// The sign that replaces the word in a small cell. None can be mistaken for X, O or "?".
    pub fn sign(self) -> char {
        match self {
            Self::Proven(Verdict::Win) => '✓',
            Self::Proven(Verdict::Draw) => '=',
            Self::Proven(Verdict::Loss) => '•',
            Self::MayHold => '!',
        }
    }
}

impl<'a> Advice<'a> {
    pub fn new(cast: Cast<'a>, game: &'a Game, hints: &'a Hints) -> Self {
        let free = game.legal_moves().count();
        let losses = hints.verdicts.values().filter(|&&verdict| verdict == Verdict::Loss).count();
        Self {
            cast,
            game,
            hints,
            has_words: game.rules().longer_side() <= LONGEST_WITH_WORDS,
            is_mostly_lost: losses > MOST_LOSSES_SHOWN && 4 * losses >= 3 * free,
            are_all_equal: free > 1 && hints.equals.len() == free,
        }
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.hints.verdicts.get(&cell).copied()
    }

    fn is_lost(&self) -> bool {
        self.verdict(self.hints.best) == Some(Verdict::Loss)
    }

    /// The move to play, or `None` if even the best move is proven to lose.
    pub fn suggestion(&self) -> Option<Cell> {
        (!self.is_lost()).then_some(self.hints.best)
    }

    pub fn is_best(&self, cell: Cell) -> bool {
        !self.is_lost() && !self.are_all_equal && self.hints.equals.contains(&cell)
    }

    pub fn label(&self, free_cell: Cell) -> Option<Label> {
        match self.verdict(free_cell) {
            Some(Verdict::Loss) if self.is_mostly_lost => None,
            None if self.is_mostly_lost && !self.is_lost() => Some(Label::MayHold),
            verdict => verdict.map(Label::Proven),
        }
    }

    /// The kinds of label that are on the board.
    fn labels(&self) -> BTreeSet<Label> {
        self.game.legal_moves().filter_map(|cell| self.label(cell)).collect()
    }

    /// The labels that the key under the board explains. It is empty if the cells show words.
    pub fn legend(&self) -> impl Iterator<Item = Label> {
        self.labels().into_iter().rev().filter(|_| !self.has_words)
    }

    /// What to play, and who wins if that is proven.
    pub fn summary(&self) -> Vec<Message> {
        let t = self.cast.t;
        let mut sentences = vec![match self.hints.equals.len() {
            _ if self.is_lost() && self.hints.verdicts.len() < self.game.legal_moves().count() => {
                t.hint_none_holds()
            }
            _ if self.is_lost() => t.hint_all_lose(),
            _ if self.are_all_equal => t.hint_all_equal(),
            2.. => t.hint_equal(),
            _ => t.hint_suggested(self.hints.best.name()),
        }];
        sentences.extend(self.forced_win());
        if self.is_lost() && !self.has_words {
            sentences.push(t.hint_longest(self.hints.best.name()));
        } else if self.is_mostly_lost && !self.is_lost() {
            sentences.push(t.hint_rest_lose());
        } else if self.has_words && sentences.len() == 1 && !self.labels().is_empty() {
            sentences.push(t.hint_words());
        }
        sentences
    }

    pub fn forced_win(&self) -> Option<Message> {
        let &ForcedWin { winner, moves, .. } = self.hints.forced_win.as_ref()?;
        Some(self.cast.t.forced_win(moves, self.cast.who(winner), self.cast.name(winner)))
    }
}
