//! What the set-up form sends.

use strum::{IntoStaticStr, VariantArray};

use crate::game::{MAX_SIDE, MIN_SIDE, Mark};
use crate::link::{Cause, Dialect, Fields, Format, Key, Link, Word, check_format, check_link};
use crate::play::{Computer, Opponent, Series};

/// How much of the set-up a form holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum FormKind {
    /// Everything, as the set-up page sends it.
    #[strum(serialize = "setup")]
    Whole,
    /// The rules and the opponent, for a new match between the same players.
    Game,
    /// Names and avatars.
    Players,
}

/// A request to the set-up page. With no `form` key, its query is simply a game.
#[derive(Debug)]
pub struct Form {
    pub kind: Option<FormKind>,
    /// The game that the page was opened from.
    pub current: Link,
    /// What was sent, as text, and its errors.
    pub fields: Fields,
    /// The valid parts of what was sent.
    pub typed: Series,
    pub format: Format,
    /// The form asks to clear the score.
    pub resets: bool,
    /// The form asks for an empty board.
    restarts: bool,
}

impl Form {
    pub fn check(mut fields: Fields) -> Self {
        let kind = fields.get(Key::Form, FormKind::parse);
        let dialect = if kind.is_some() { Dialect::Form } else { Dialect::Current };
        let sent = check_link(&mut fields, dialect);
        let format = check_format(&mut fields);
        let mut current = sent.clone();
        if kind.is_some() {
            // In a link, a width alone makes a square. In a form, an empty box is a mistake.
            for key in [Key::Width, Key::Height] {
                if fields.is_blank(key) && !sent.series().game.rules().is_fixed() {
                    let (least, most) = (MIN_SIDE.into(), MAX_SIDE.into());
                    fields.reject(key, Cause::NotInRange { least, most });
                }
            }
            let mut inner = Fields::new(fields.text(Key::Current).unwrap_or_default());
            current = check_link(&mut inner, Dialect::Current);
            fields.errors.append(&mut inner.errors);
        }
        let language = &mut current.display.language;
        *language = fields.translation().or(*language).or(sent.display.language);
        let (before, sent) = (current.series().clone(), sent.series().clone());
        let typed = match kind {
            Some(FormKind::Game) => Series { players: before.players, ..sent },
            Some(FormKind::Players) => Series { players: sent.players, ..before },
            Some(FormKind::Whole) | None => sent,
        };
        let (resets, restarts) = (fields.is_on(Key::Reset), fields.is_on(Key::Restart));
        let mut form = Self { kind, current, fields, typed, format, resets, restarts };
        if form.fields.is_on(Key::Keep)
            && form.fields.errors.is_empty()
            && form.wanted().series().game != form.current.series().game
        {
            form.fields.reject(Key::Keep, Cause::NeedsNewBoard);
        }
        form
    }

    /// The game that the form asks for.
    pub fn wanted(&self) -> Link {
        let (current, typed, seated) = (self.current.series(), &self.typed, self.seated());
        let is_same_game = typed.game.rules() == current.game.rules()
            && typed.game.opener() == current.game.opener()
            && seated.game.is_under_way();
        // The form's level already allows for a finished game, so counting it moves no step here.
        let (game, opponent) = (typed.game.clone(), seated.opponent);
        let series = match self.kind {
            None => typed.clone(),
            Some(FormKind::Players) => seated,
            Some(FormKind::Game) => Series { game, score: typed.score, ..seated },
            _ if self.resets => Series { game, opponent, ..seated.reset() },
            _ if is_same_game && !self.restarts => seated,
            _ => Series { game, opponent, ..seated.restart() },
        };
        let activity = self.current.activity.clone().with_series(series).reached_from(current);
        Link { activity, ..self.current }
    }

    /// The side of the person who sent the form, in the game that it asks for.
    pub fn own_side(&self) -> Mark {
        let current = self.current.series();
        let side = current.own_side().unwrap_or(Mark::X);
        if current.moves_a_name(&self.typed.players) { side.other() } else { side }
    }

    /// The current series, with the players and the opponent that were typed.
    fn seated(&self) -> Series {
        let (current, players) = (self.current.series(), &self.typed.players);
        // The form has no field for play by message, so a game by message stays that way.
        let is_by_message = self.fields.is_by_message()
            || (current.opponent, self.typed.opponent) == (Opponent::ByMessage, Opponent::Person);
        match if is_by_message { Opponent::ByMessage } else { self.typed.opponent } {
            // The page hides the boxes of the side that the computer is about to take.
            computer @ Opponent::Computer(Computer { side, .. })
                if current.computer().is_none() =>
            {
                let mut players = players.clone();
                players[side] = current.players[side].clone();
                current.with_players(&players).against(computer)
            }
            computer @ Opponent::Computer(_) => current.with_players(players).against(computer),
            // The name in the computer's box is now for the person who takes its place.
            person => current.against(person).with_players(players),
        }
    }
}
