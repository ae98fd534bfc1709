//! A row of choices for the next game, of which one is the current one.

use super::common::GameView;
use crate::game::{Game, Rules};
use crate::link::Href;
use crate::play::{Activity, Playing, Series};
use crate::text::{self, Message};

pub struct Choice {
    pub label: Message,
    pub size: Option<String>,
    /// `None` if choosing this would change nothing.
    pub href: Option<Href>,
    pub is_current: bool,
}

impl Choice {
    /// The choice of `series` in place of `next`.
    pub fn new(page: &GameView, next: &Series, label: Message, series: Series) -> Self {
        let (is_current, activity) = (series == *next, &page.link.activity);
        // A cleared score can still be restored, unless the choice swaps a person and the computer.
        let is_same_match = series.computer().is_some() == next.computer().is_some();
        let cleared = activity.cleared().filter(|_| is_same_match);
        let playing = Playing { series, hints: activity.hints(), cleared };
        let href = (!is_current).then(|| page.href_for(Activity::Playing(playing)));
        Self { label, size: None, href, is_current }
    }

    /// The games on offer for the next round. The match, its players and its score carry on.
    pub fn games(page: &GameView) -> [Self; 5] {
        let (t, series) = (page.t, page.series);
        let next = series.next_round().unwrap_or_else(|| series.restart());
        let games = [
            (t.classic(), Rules::CLASSIC),
            (t.vanishing(), Rules::VANISHING),
            (t.four_in_a_row(), Rules::FOUR_IN_A_ROW),
            (t.ultimate(), Rules::ULTIMATE),
            (t.gomoku(), Rules::GOMOKU),
        ];
        games.map(|(name, rules)| {
            let series = next.with_game(Game::new(rules, next.game.opener()));
            Self { size: Some(text::size(rules)), ..Self::new(page, &next, name, series) }
        })
    }
}
