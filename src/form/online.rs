//! What the Online page sends: a game, one name, and a way to play someone far away.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{ByMark, Mark, Preset};
use crate::link::{Dialect, Fields, Key, Link, Word, check_link, parse_name};
use crate::play::{Name, Opponent, Player, Series};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Way {
    Friend,
    Stranger,
    Message,
}

#[derive(Debug)]
pub struct OnlineForm {
    /// The game that the page was opened from.
    pub current: Link,
    pub fields: Fields,
    pub way: Option<Way>,
    /// The game to play, if it isn't the current one.
    pub game: Option<Preset>,
    /// The side of the person who is choosing.
    pub side: Mark,
    pub name: Option<Name>,
}

impl OnlineForm {
    pub fn check(mut fields: Fields) -> Self {
        let mut current = check_link(&mut fields, Dialect::Current);
        current.display.language = fields.translation().or(current.display.language);
        let (series, way) = (current.series(), fields.get(Key::Way, Way::parse));
        let mut side = series.own_side().unwrap_or(Mark::X);
        let name = match fields.text(Key::Name) {
            Some(_) => fields.get_verbatim(Key::Name, parse_name),
            None => series.players[side].name.clone(),
        };
        // Someone who types the other player's name is taken to be that player.
        let folded = |name: &Option<Name>| name.as_ref().map(|name| name.as_str().to_lowercase());
        let is_typed = |side| name.is_some() && folded(&name) == folded(&series.players[side].name);
        if series.computer().is_none() && is_typed(side.other()) && !is_typed(side) {
            side = side.other();
        }
        let game = fields.get(Key::Game, Preset::parse);
        Self { current, fields, way, game, side, name }
    }

    /// The next game, by message, with the name that was typed.
    pub fn wanted(&self) -> Link {
        let series = self.current.series().restart().against(Opponent::ByMessage);
        let mut series = series.with_rules(self.game.map_or(series.game.rules(), Preset::rules));
        series.players[self.side].name.clone_from(&self.name);
        self.current.resumed(series)
    }

    /// The next game for live play: the person who is choosing is X, and O is still unknown.
    pub fn alone(&self) -> Link {
        let (wanted, display) = (self.wanted().series().clone(), self.current.display);
        let players = ByMark::new(wanted.players[self.side].clone(), Player::default());
        Link::playing(Series { players, ..wanted.game.into() }, display)
    }
}
