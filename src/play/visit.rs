//! What a visit to a game leads to: a person's move, and then the computer's reply.
//!
//! Both are pure functions, so the same address always gives the same page.

use super::activity::{Activity, Playing, Reviewing};
use super::series::Series;
use crate::engine::{self, Level, goal};
use crate::game::{Cell, Game, IllegalMove, Kind, Rules};

/// Why the cell that a visit asked for wasn't played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unplayed {
    Illegal(Cell, IllegalMove),
    ComputersTurn,
    /// Only a live game gives this reason.
    OpponentsTurn,
}

/// The result of a visit.
#[derive(Debug)]
pub struct Destination {
    pub activity: Activity,
    /// A move was made, so the game has a new address.
    pub has_moved: bool,
    pub unplayed: Option<Unplayed>,
}

impl Destination {
    /// Plays the cell that a visit asks for, if any.
    pub fn new(activity: Activity, play: Option<Cell>) -> Self {
        match play.map(|cell| play_for_person(&activity, cell)) {
            None => Self { activity, has_moved: false, unplayed: None },
            Some(Ok(activity)) => Self { activity, has_moved: true, unplayed: None },
            Some(Err(why)) => Self { activity, has_moved: false, unplayed: Some(why) },
        }
    }

    /// The computer's move, if it is due. After a refused move it isn't, so that the person can read
    /// what went wrong.
    pub fn reply_due(&self) -> Option<Reply> {
        let (series, game) = (self.activity.series(), self.activity.shown());
        let choice = |level| Reply::Choice(game.clone(), level, series.score.rounds());
        match &self.activity {
            _ if self.unplayed.is_some() || game.is_over() => None,
            Activity::Reviewing(it) => {
                (it.reply == Some(game.turn())).then(|| choice(Reviewing::LEVEL))
            }
            _ if !series.is_computers_turn() => None,
            Activity::Playing(_) => Some(choice(series.computer()?.level)),
            Activity::Solving(it) if it.answer.is_some() => None,
            Activity::Solving(it) => Some(Reply::Defence(game.clone(), it.goal.moves_left(game)?)),
        }
    }

    /// Adds the computer's move. It goes into the address, so a later engine can't change it.
    pub fn with_reply(self, cell: Cell) -> Self {
        match play_for_computer(&self.activity, cell) {
            Some(activity) => Self { activity, has_moved: true, unplayed: None },
            None => self,
        }
    }
}

/// All that one of the computer's moves depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Reply {
    /// A move at a level, after so many rounds.
    Choice(Game, Level, u32),
    /// The defence against a solver who has so many moves left.
    Defence(Game, u8),
}

impl Reply {
    pub fn work_out(&self) -> Option<Cell> {
        match self {
            Self::Choice(game, level, round) => engine::choose(game, *level, *round),
            Self::Defence(game, moves) => goal::defence(game, *moves),
        }
    }

    pub fn effort(&self) -> Effort {
        let (game, level) = match self {
            Self::Choice(game, level, _) => (game, *level),
            Self::Defence(game, _) => (game, Level::Hard),
        };
        if !engine::is_cheap(game.rules(), level) {
            Effort::Costly
        } else if game.kind() == Kind::Vanishing {
            // The first move that the server makes there solves the whole game.
            Effort::Cheap
        } else {
            Effort::Trivial
        }
    }
}

fn play_for_person(activity: &Activity, cell: Cell) -> Result<Activity, Unplayed> {
    let series = activity.shown_series();
    // In a review either side can move, so report a taken cell before checking the turn.
    if let Some(why) = activity.variation().and_then(|_| series.game.objection(cell)) {
        return Err(Unplayed::Illegal(cell, why));
    }
    if series.is_computers_turn() {
        return Err(Unplayed::ComputersTurn);
    }
    if activity.goal().is_some_and(|goal| goal.moves_left(&series.game).unwrap_or(0) == 0) {
        return Err(Unplayed::Illegal(cell, IllegalMove::GameOver));
    }
    Ok(activity.resumed(series.after(cell).map_err(|why| Unplayed::Illegal(cell, why))?))
}

fn play_for_computer(activity: &Activity, cell: Cell) -> Option<Activity> {
    Some(match activity {
        Activity::Playing(play) => {
            Activity::Playing(Playing { series: play.series.after(cell).ok()?, ..*play })
        }
        Activity::Reviewing(it) => {
            Activity::Reviewing(it.trying(&[it.shown.line(), &[cell]].concat())?)
        }
        Activity::Solving(it) => activity.resumed(it.attempt().after(cell).ok()?),
    })
}

/// How long the engine may take over a job, which decides whether and where the job is queued.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// Well under a millisecond.
    Trivial,
    /// A few milliseconds at most.
    Cheap,
    Costly,
}

impl Effort {
    fn of_reply(series: &Series) -> Self {
        let rules = series.game.rules();
        let is_cheap = series.computer().is_none_or(|it| engine::is_cheap(rules, it.level));
        if is_cheap { Self::Trivial } else { Self::Costly }
    }

    /// The effort of hints or of a review.
    pub fn of_analysis(rules: Rules) -> Self {
        if engine::is_cheap(rules, Level::Hard) { Self::Cheap } else { Self::Costly }
    }

    /// The effort of the page after a move: the computer's reply, and any new analysis.
    pub fn of_next_page(activity: &Activity) -> Self {
        let analysis = Self::of_analysis(activity.shown().rules());
        let hints = if activity.hints() { analysis } else { Self::Trivial };
        match activity {
            // Play again may lead to a higher step of the ladder, at which the computer opens.
            Activity::Playing(Playing { series, .. }) => {
                hints.max(Self::of_reply(series.again().as_ref().unwrap_or(series)))
            }
            Activity::Reviewing(reviewing) if reviewing.reply.is_none() => hints,
            Activity::Reviewing(_) | Activity::Solving(_) => analysis,
        }
    }
}
