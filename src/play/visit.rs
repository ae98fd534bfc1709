//! What a visit to a game leads to: a person's move, and then the computer's reply.
//!
//! Both are pure functions, so the same address always gives the same page.

use super::activity::{Activity, Playing, Reviewing};
use super::series::Series;
use crate::engine::{self, Level, goal};
use crate::game::{Cell, IllegalMove, Rules};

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

/// Plays the cell that a visit asks for, if any, and then the computer's move if that is due.
pub fn resolve(activity: Activity, play: Option<Cell>) -> Destination {
    let activity = match play.map(|cell| play_for_person(&activity, cell)) {
        None => activity,
        Some(Ok(next)) => next,
        // After a refused move the computer doesn't play, so the person can read what went wrong.
        Some(Err(why)) => return Destination { activity, has_moved: false, unplayed: Some(why) },
    };
    let reply = play_for_computer(&activity);
    // The reply goes into the address, so a later engine can't change the position.
    let has_moved = play.is_some() || reply.is_some();
    Destination { activity: reply.unwrap_or(activity), has_moved, unplayed: None }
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

fn is_reply_due(activity: &Activity) -> bool {
    let game = activity.shown();
    match activity {
        Activity::Playing(play) => play.series.is_computers_turn(),
        Activity::Reviewing(it) => it.reply == Some(game.turn()) && !game.is_over(),
        Activity::Solving(it) => it.attempt().is_computers_turn() && it.answer.is_none(),
    }
}

fn play_for_computer(activity: &Activity) -> Option<Activity> {
    let (series, game) = is_reply_due(activity).then(|| (activity.series(), activity.shown()))?;
    let choose = |level| engine::choose(game, level, series.score.rounds());
    Some(match activity {
        Activity::Playing(play) => {
            let series = series.after(choose(series.computer()?.level)?).ok()?;
            Activity::Playing(Playing { series, ..*play })
        }
        Activity::Reviewing(reviewing) => {
            let line = [reviewing.shown.line(), &[choose(Reviewing::LEVEL)?]].concat();
            Activity::Reviewing(reviewing.trying(&line)?)
        }
        Activity::Solving(solving) => {
            let cell = goal::defence(game, solving.goal.moves_left(game)?)?;
            activity.resumed(series.after(cell).ok()?)
        }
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
    /// The effort of [resolving](resolve) a visit.
    pub fn of_visit(activity: &Activity, play: Option<Cell>) -> Self {
        match (activity, play) {
            (_, None) if !is_reply_due(activity) => Self::Trivial,
            (Activity::Reviewing(_), None) => Self::of_analysis(activity.shown().rules()),
            _ => Self::of_reply(activity.series()),
        }
    }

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
