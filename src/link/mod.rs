//! From a query to a checked game, and back. The only place where a game's URL is read or built.

mod fault;
mod fields;
mod form;
mod notation;
mod player;
mod read;
mod write;

pub use fault::{Cause, Fault};
pub use fields::{Fields, MAX_QUERY_BYTES};
pub use form::Form;
pub use notation::{Word, column_letter, parse_number, push_number};
pub use player::{Avatar, Name, Player};
pub use read::{Dialect, Format, Visit};
pub use write::{CellHref, Href, MoveHrefs, ViewHrefs};

use crate::engine::Level;
use crate::game::{ByMark, Cell, Game, IllegalMove, Mark, Rules, Score};

/// The side that the computer plays, and how well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub side: Mark,
    pub level: Level,
}

/// Everything that a game's address holds. Its methods give the addresses that it leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The latest position.
    pub game: Game,
    /// In review, how many of the game's moves are shown.
    pub review: Option<usize>,
    pub computer: Option<Computer>,
    pub hints: bool,
    pub players: ByMark<Player>,
    /// The score before this game, so that a reload never counts a game twice.
    pub score: Score,
}

impl Default for Link {
    fn default() -> Self {
        Self::from(Game::new(Rules::CLASSIC, Mark::X))
    }
}

impl From<Game> for Link {
    fn from(game: Game) -> Self {
        let (players, score) = Default::default();
        Self { game, review: None, computer: None, hints: false, players, score }
    }
}

impl Link {
    /// The position on show: the latest one, or in review an earlier one.
    pub fn shown(&self) -> Game {
        self.game.rewound(self.review.unwrap_or(usize::MAX))
    }

    /// The same players and score with another game, out of review.
    pub fn with_game(&self, game: Game) -> Self {
        Self { game, review: None, players: self.players.clone(), ..*self }
    }

    /// The computer, if it is to move in the position on show.
    pub fn computer_to_move(&self) -> Option<Computer> {
        self.computer.filter(|computer| {
            let shown = self.shown();
            computer.side == shown.turn() && !shown.is_over()
        })
    }

    /// The same game, with the person's name, avatar and wins on `side`.
    ///
    /// The person is whoever faces the computer or, with no computer, the only one who has chosen a
    /// name or an avatar. If that doesn't tell, nothing moves.
    pub fn with_person_on(&self, side: Mark) -> Self {
        let is_plain = |mark| self.players[mark] == Player::default();
        let changes_side = match self.computer {
            Some(computer) => computer.side == side,
            None => is_plain(side) && !is_plain(side.other()),
        };
        let from = |mark: Mark| if changes_side { mark.other() } else { mark };
        Self {
            players: ByMark::from_fn(|mark| self.players[from(mark)].clone()),
            score: Score {
                wins: ByMark::from_fn(|mark| self.score.wins[from(mark)]),
                ..self.score
            },
            ..self.clone()
        }
    }

    /// The game after a move in the position on show.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn after(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut game = self.shown();
        game.play(cell)?;
        Ok(self.with_game(game))
    }

    /// The game before the last move that a person made, if that move is known.
    pub fn undo(&self) -> Option<Self> {
        let shown = self.shown();
        let by_person = |&cell: &Cell| shown.board().get(cell) != self.computer.map(|c| c.side);
        let kept = shown.moves().iter().rposition(by_person)?;
        Some(self.with_game(shown.rewound(kept)))
    }

    /// An empty board, with the same side to open.
    pub fn restart(&self) -> Self {
        self.with_game(Game::new(self.game.rules(), self.game.opener()))
    }

    /// An empty board and a zero score.
    pub fn reset(&self) -> Self {
        Self { score: Score::default(), ..self.restart() }
    }

    /// The next round, if the game on show is over: it is counted, and the other side opens.
    pub fn again(&self) -> Option<Self> {
        let is_latest = self.review.is_none_or(|at| at == self.game.moves().len());
        let score = self.score.with(Some(self.game.outcome().filter(|_| is_latest)?));
        let game = Game::new(self.game.rules(), self.game.opener().other());
        Some(Self { score, ..self.with_game(game) })
    }
}
