//! Which hints are worth showing, and in what words.

use crate::engine::{ForcedWin, Hints, Proof, Verdict};
use crate::game::{Cell, Game};
use crate::text::{self, Cast, Message, Words};

/// On a board with signs, more cells than this that all say "loss" are noise.
const MOST_LOSSES_SHOWN: usize = 16;
/// With a side longer than this, a cell has room for a sign but not for every language's words.
pub const LONGEST_WITH_WORDS: u8 = 4;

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
    /// The cell isn't proven to lose, while nearly every other cell is.
    MayHold,
    /// An estimated chance, in per cent.
    Estimated(u8),
    Proven(Proof),
}

impl Label {
    pub fn word(self, t: Words) -> Message {
        match self {
            Self::MayHold => t.hint_may_hold(),
            Self::Estimated(chance) => t.hint_estimate(chance),
            Self::Proven(proof) => text::proof(t, proof),
        }
    }

    /// The sign that replaces the word in a small cell. None can be mistaken for X, O or "?".
    pub fn sign(self) -> String {
        match self {
            Self::MayHold => "!".to_owned(),
            Self::Estimated(chance) => format!("{chance}%"),
            Self::Proven(Proof { verdict, moves }) => {
                let sign = match verdict {
                    Verdict::Win => '+',
                    Verdict::Draw => '=',
                    Verdict::Loss => '−',
                };
                moves.map_or(sign.to_string(), |moves| format!("{sign}{moves}"))
            }
        }
    }

    /// The CSS class that colours it. Only a proof has a colour.
    pub fn class(self) -> &'static str {
        match self {
            Self::MayHold => "holds",
            Self::Estimated(_) => "estimate",
            Self::Proven(proof) => match proof.verdict {
                Verdict::Win => "wins",
                Verdict::Draw => "draws",
                Verdict::Loss => "loses",
            },
        }
    }
}

impl<'a> Advice<'a> {
    pub fn new(cast: Cast<'a>, game: &'a Game, hints: &'a Hints) -> Self {
        let free = game.legal_moves().count();
        let losses = hints.proofs.values().filter(|proof| proof.verdict == Verdict::Loss).count();
        let has_words = game.rules().longer_side() <= LONGEST_WITH_WORDS;
        Self {
            cast,
            game,
            hints,
            has_words,
            is_mostly_lost: !has_words && losses > MOST_LOSSES_SHOWN && 4 * losses >= 3 * free,
            are_all_equal: free > 1 && hints.equals.len() == free,
        }
    }

    pub fn verdict(&self, cell: Cell) -> Option<Verdict> {
        self.hints.verdict(cell)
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
        let estimate = self.hints.estimates.iter().find(|estimate| estimate.cell == free_cell);
        match self.hints.proofs.get(&free_cell) {
            Some(proof) if proof.verdict == Verdict::Loss && self.is_mostly_lost => None,
            Some(&proof) => Some(Label::Proven(proof)),
            None if let Some(estimate) = estimate => Some(Label::Estimated(estimate.chance)),
            None => (self.is_mostly_lost && !self.is_lost()).then_some(Label::MayHold),
        }
    }

    fn labels(&self) -> impl Iterator<Item = Label> {
        self.game.legal_moves().filter_map(|cell| self.label(cell))
    }

    /// One example of each kind of sign on the board. The estimates have a list of their own.
    pub fn legend(&self) -> Vec<Label> {
        let is_sign = |label: &Label| match label {
            // A loss of unknown length is a lesson's move, which shows a "?" instead.
            Label::Estimated(_) | Label::Proven(Proof { verdict: Verdict::Loss, moves: None }) => {
                false
            }
            Label::MayHold | Label::Proven(_) => !self.has_words,
        };
        let mut labels: Vec<_> = self.labels().filter(is_sign).collect();
        labels.sort_unstable();
        labels.dedup_by_key(|label| label.class());
        labels.reverse();
        labels
    }

    /// The best moves with their chances, as in "e5 61%, d4 58%", if nothing is proven about them.
    pub fn estimates(&self) -> Option<String> {
        let estimates = self.hints.estimates.iter();
        let each: Vec<_> = estimates.map(|it| format!("{} {}%", it.cell, it.chance)).collect();
        (!each.is_empty()).then(|| each.join(", "))
    }

    /// The moves that are expected after the suggested one, which comes first.
    pub fn expected(&self) -> Option<String> {
        let names: Vec<_> = self.hints.expected.iter().map(|cell| cell.name()).collect();
        (names.len() > 1).then(|| names.join(" "))
    }

    /// What to play, and who wins if that is proven.
    pub fn summary(&self) -> Vec<Message> {
        let t = self.cast.t;
        let mut sentences = vec![match self.hints.equals.len() {
            _ if self.is_lost() && self.hints.proofs.len() < self.game.legal_moves().count() => {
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
        } else if self.has_words && sentences.len() == 1 && !self.hints.proofs.is_empty() {
            sentences.push(t.hint_words());
        }
        sentences
    }

    pub fn forced_win(&self) -> Option<Message> {
        let &ForcedWin { winner, moves, .. } = self.hints.forced_win.as_ref()?;
        Some(self.cast.t.forced_win(moves, self.cast.who(winner), self.cast.name(winner)))
    }
}
