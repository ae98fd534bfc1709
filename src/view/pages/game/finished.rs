//! After a game: the next round, and what would make it more fun.

use askama::Template;

use super::common::GameView;
use crate::engine::{self, Level, Step};
use crate::game::Outcome;
use crate::link::{Href, Route};
use crate::play::Series;
use crate::text::Message;
use crate::view::markup::is_long;
use crate::view::parts::{Grid, Layout};

#[derive(Template)]
#[template(path = "game/finished.html")]
pub struct FinishedPage<'a> {
    pub layout: &'a Layout,
    pub page: &'a GameView<'a>,
    pub next: Series,
}

/// Where a game has left the player on the ladder.
struct Progress {
    step: Step,
    words: Message,
    has_climbed: bool,
}

impl FinishedPage<'_> {
    fn progress(&self) -> Option<Progress> {
        let (t, series, step) = (self.page.t, self.page.series, self.next.step()?);
        let has_climbed = Some(step) > series.step();
        let has_won = series.game.outcome() == series.own_side().map(Outcome::Won);
        let words = match (has_climbed, has_won) {
            (true, _) => t.ladder_up(step.number()),
            (false, true) => t.ladder_top(),
            (false, false) => t.ladder_next(step.number()),
        };
        Some(Progress { step, words, has_climbed })
    }

    /// After a draw, a game with fewer draws. After a run of wins or losses at a fixed level, the ladder.
    fn suggestion(&self) -> Option<(Message, Href)> {
        let series = self.page.series;
        if series.game.outcome() == Some(Outcome::Drawn) {
            return self.page.livelier_game(&self.next);
        }
        let level = series.computer()?.level;
        if level.step().is_some() || !series.is_one_sided() {
            return None;
        }
        let step = engine::nearest_step(series.game.rules(), level);
        let next = series.at_level(Level::Step(step)).again()?;
        Some((self.page.t.try_auto(), self.page.href_of(next)))
    }
}
