//! The choices for the next game.

use super::common::GameView;
use crate::game::Preset;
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
            self.href_for(Activity::Playing(Playing { series, hints, cleared, deed: None }))
        })
    }

    /// The games on offer for the next round. The match, its players and its score carry on.
    pub fn games(&self) -> Vec<Choice> {
        let next = self.series.next_round().unwrap_or_else(|| self.series.restart());
        let choice = |preset: Preset| {
            let (name, rules) = (text::preset_name(self.t, preset), preset.rules());
            Choice {
                size: Some(text::size(rules)),
                ..self.choice(&next, name, next.with_rules(rules))
            }
        };
        Preset::all().map(choice).collect()
    }
}
