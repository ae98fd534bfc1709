//! The choices for the next game.

use super::common::GameView;
use crate::game::{Game, Rules};
use crate::play::{Activity, Playing, Series};
use crate::text::{self, Message};
use crate::view::parts::Choice;

impl GameView<'_> {
    /// The choice of `series` in place of `next`.
    pub fn choice(&self, next: &Series, label: Message, series: Series) -> Choice {
        let activity = &self.link.activity;
        // A cleared score can still be restored, unless the choice swaps a person and the computer.
        let is_same_match = series.computer().is_some() == next.computer().is_some();
        let (hints, cleared) = (activity.hints(), activity.cleared().filter(|_| is_same_match));
        Choice::new(label, series == *next, || {
            self.href_for(Activity::Playing(Playing { series, hints, cleared }))
        })
    }

    /// The games on offer for the next round. The match, its players and its score carry on.
    pub fn games(&self) -> [Choice; 5] {
        let (t, series) = (self.t, self.series);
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
            Choice { size: Some(text::size(rules)), ..self.choice(&next, name, series) }
        })
    }
}
