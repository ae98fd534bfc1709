//! The match: a game, who plays it, and the score of the games before it.

use super::player::Player;
use crate::engine::{Level, Step};
use crate::game::{ByMark, Cell, Game, IllegalMove, Mark, Outcome, Rules, Score};

/// A fixed level doesn't suit someone who wins or loses this many games running.
pub const LONG_RUN: i8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Computer {
    pub side: Mark,
    pub level: Level,
    /// At a fixed level, how many games running the person won before this one, up to [`LONG_RUN`].
    /// Losses count below zero. It stays zero while one side has won every game of the score.
    pub run: i8,
}

impl Computer {
    pub fn new(side: Mark, level: Level) -> Self {
        Self { side, level, run: 0 }
    }
}

impl Default for Computer {
    fn default() -> Self {
        Self::new(Mark::O, Level::AUTO)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Opponent {
    #[default]
    Person,
    /// A person who is sent the address after each move.
    ByMessage,
    Computer(Computer),
}

impl Opponent {
    fn computer(self) -> Option<Computer> {
        match self {
            Self::Person | Self::ByMessage => None,
            Self::Computer(computer) => Some(computer),
        }
    }
}

/// A series of games between two players, as far as it has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    pub game: Game,
    /// The score before this game, so that a reload never counts a game twice.
    pub score: Score,
    pub players: ByMark<Player>,
    pub opponent: Opponent,
}

impl Default for Series {
    fn default() -> Self {
        Self::from(Game::new(Rules::CLASSIC, Mark::X))
    }
}

impl From<Game> for Series {
    fn from(game: Game) -> Self {
        let (score, players, opponent) = Default::default();
        Self { game, score, players, opponent }
    }
}

impl Series {
    pub fn computer(&self) -> Option<Computer> {
        self.opponent.computer()
    }

    /// The computer's step of the ladder, unless it plays at a fixed level.
    pub fn step(&self) -> Option<Step> {
        self.computer()?.level.step()
    }

    pub fn is_by_message(&self) -> bool {
        self.opponent == Opponent::ByMessage
    }

    pub fn has_score(&self) -> bool {
        self.full_score() != Score::default()
    }

    pub fn is_computers_turn(&self) -> bool {
        !self.game.is_over() && self.computer().is_some_and(|c| c.side == self.game.turn())
    }

    /// Whether no person has made a move yet.
    pub fn is_before_game(&self) -> bool {
        let computer_opened = self.computer().is_some_and(|c| c.side == self.game.opener());
        self.game.moves_made() <= usize::from(computer_opened)
    }

    pub fn full_score(&self) -> Score {
        self.score.with(self.game.outcome())
    }

    /// Whether this game makes a long run of wins or of losses against the computer.
    pub fn is_one_sided(&self) -> bool {
        let (score, run) =
            (self.full_score(), self.game.outcome().map_or(0, |end| self.run_after(end)));
        run.abs() >= LONG_RUN
            || run != 0 && score.is_clean_sweep() && score.rounds() >= LONG_RUN as u32
    }

    /// The [run](Computer::run) once this game has ended in `outcome`.
    fn run_after(&self, outcome: Outcome) -> i8 {
        match (self.computer(), outcome) {
            (Some(Computer { side, run, .. }), Outcome::Won(winner)) if winner == side => {
                (run.min(0) - 1).max(-LONG_RUN)
            }
            (Some(Computer { run, .. }), Outcome::Won(_)) => (run.max(0) + 1).min(LONG_RUN),
            _ => 0,
        }
    }

    fn with_run(mut self, run: i8) -> Self {
        if let Opponent::Computer(computer) = &mut self.opponent {
            computer.run = run;
        }
        self
    }

    /// The side of the person at the screen. By message, that is whoever moves next. Of two people
    /// at one screen, it is the only one with a name or an avatar, if there is such a one.
    pub fn own_side(&self) -> Option<Mark> {
        let is_plain = |side| self.players[side] == Player::default();
        match self.opponent {
            Opponent::Computer(computer) => Some(computer.side.other()),
            Opponent::ByMessage => Some(self.game.responder()),
            Opponent::Person => {
                Mark::BOTH.into_iter().find(|&side| !is_plain(side) && is_plain(side.other()))
            }
        }
    }

    /// Whether the game is by message, and `side` must now send it to the other player.
    pub fn is_to_be_sent_by(&self, side: Mark) -> bool {
        self.is_by_message() && self.game.responder() != side
    }

    /// The series against another opponent.
    ///
    /// A score belongs to its two players. So changing between a person and the computer starts a
    /// new match, which keeps only the name and avatar of the person at the screen.
    pub fn against(&self, opponent: Opponent) -> Self {
        let own_side = self.own_side();
        let series = match (self.computer(), opponent.computer()) {
            (Some(before), Some(now)) if before.side != now.side => self.with_sides_changed(),
            (Some(_), Some(_)) | (None, None) => self.clone(),
            (Some(computer), None) | (None, Some(computer)) => {
                let (side, mut players) = (computer.side.other(), ByMark::<Player>::default());
                players[side] = self.players[own_side.unwrap_or(side)].clone();
                Self { players, ..self.reset() }
            }
        };
        Self { opponent, ..series }
    }

    /// The series with the computer, if it plays, at another level.
    pub fn at_level(&self, level: Level) -> Self {
        let mut series = self.clone();
        if let Opponent::Computer(computer) = &mut series.opponent
            && computer.level != level
        {
            *computer = Computer::new(computer.side, level);
        }
        series
    }

    /// The same game with the computer to answer, if it looks as though someone is playing alone:
    /// one move has been made, and there is no name or score.
    pub fn answered_by_computer(&self) -> Option<Self> {
        let is_alone = self.opponent == Opponent::Person
            && self.game.moves_made() == 1
            && !self.has_score()
            && Mark::BOTH.iter().all(|&side| self.players[side].name.is_none());
        let computer = Computer::new(self.game.turn(), Level::AUTO);
        is_alone.then(|| Self { opponent: Opponent::Computer(computer), ..self.clone() })
    }

    /// Sets the names and avatars. A name that moves to the other side takes its wins along, and
    /// its avatar too unless the avatars changed. The computer never has the person's name.
    pub fn with_players(&self, players: &ByMark<Player>) -> Self {
        let mut series =
            if self.moves_a_name(players) { self.with_sides_changed() } else { self.clone() };
        let keeps_avatars =
            Mark::BOTH.iter().all(|&side| players[side].avatar == self.players[side].avatar);
        series.players = ByMark::from_fn(|side| Player {
            name: players[side].name.clone(),
            avatar: if keeps_avatars { series.players[side].avatar } else { players[side].avatar },
        });
        if let Some(Computer { side, .. }) = series.computer()
            && series.players[side].name == series.players[side.other()].name
        {
            series.players[side].name = None;
        }
        series
    }

    pub fn moves_a_name(&self, players: &ByMark<Player>) -> bool {
        Mark::BOTH.into_iter().any(|side| {
            let name = &self.players[side].name;
            name.is_some() && players[side].name != *name && players[side.other()].name == *name
        })
    }

    /// Swaps the players and their wins. The board is emptied, or each would get the other's marks.
    fn with_sides_changed(&self) -> Self {
        let Self { game, score, players, mut opponent } = self.restart();
        if let Opponent::Computer(computer) = &mut opponent {
            computer.side = computer.side.other();
        }
        let score = Score { wins: score.wins.swapped(), ..score };
        Self { game, score, players: players.swapped(), opponent }
    }

    /// The same game for a new match in which the person at the screen is X, and O is unknown.
    pub fn alone(&self) -> Self {
        let people = self.against(Opponent::Person);
        let person = people.players[people.own_side().unwrap_or(Mark::X)].clone();
        Self { players: ByMark::new(person, Player::default()), ..self.game.clone().into() }
    }

    pub fn with_game(&self, game: Game) -> Self {
        Self { game, players: self.players.clone(), ..*self }
    }

    /// The series with an empty board for other rules, and the same side to open.
    pub fn with_rules(&self, rules: Rules) -> Self {
        self.with_game(Game::new(rules, self.game.opener()))
    }

    /// The series after a move.
    ///
    /// # Errors
    ///
    /// If the move is illegal.
    pub fn after(&self, cell: Cell) -> Result<Self, IllegalMove> {
        let mut series = self.clone();
        series.game.play(cell)?;
        Ok(series)
    }

    pub fn given_up(&self) -> Option<Self> {
        Some(self.with_game(self.game.given_up_by(self.game.turn())?))
    }

    /// The series before a person's last move, if that move is known. A resignation is final.
    pub fn undo(&self) -> Option<Self> {
        if self.game.resigned().is_some() {
            return None;
        }
        let other = self.computer().map_or(self.game.turn(), |computer| computer.side);
        Some(self.with_game(self.game.rewound(self.game.latest_by(other.other())?)))
    }

    /// An empty board, with the same side to open. A finished game is counted.
    pub fn restart(&self) -> Self {
        self.next_game(self.game.outcome(), self.game.opener())
    }

    pub fn reset(&self) -> Self {
        Self { score: Score::default(), ..self.restart() }.with_run(0)
    }

    /// The next round, if this game is over: it is counted, and the other side opens.
    pub fn again(&self) -> Option<Self> {
        Some(self.next_game(Some(self.game.outcome()?), self.game.opener().other()))
    }

    /// The next round, if nobody can win this game any more: it is counted as a draw.
    pub fn tie(&self) -> Option<Self> {
        let next = || self.next_game(Some(Outcome::Drawn), self.game.opener().other());
        self.game.is_dead().then(next)
    }

    /// The next round, if this game is over or nobody can win it.
    pub fn next_round(&self) -> Option<Self> {
        self.again().or_else(|| self.tie())
    }

    /// Counts an outcome and empties the board. On the ladder, the person goes one step up after a
    /// win, and one step down after a loss. At a fixed level, the run is counted.
    fn next_game(&self, outcome: Option<Outcome>, opener: Mark) -> Self {
        let game = Game::new(self.game.rules(), opener);
        let next = Self { score: self.score.with(outcome), ..self.with_game(game) };
        match (self.step(), outcome) {
            (Some(step), Some(Outcome::Won(winner))) => {
                let step = if self.own_side() == Some(winner) { step.up() } else { step.down() };
                next.at_level(Level::Step(step))
            }
            (None, Some(outcome)) if !next.score.is_clean_sweep() => {
                next.with_run(self.run_after(outcome))
            }
            _ => next,
        }
    }
}
