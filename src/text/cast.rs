//! What sentences call the two players.

use std::borrow::Cow;

use super::catalogue::{Words, isolated};
use crate::game::Mark;
use crate::link::Word;
use crate::play::Series;

#[derive(Clone, Copy)]
pub struct Cast<'a> {
    pub t: Words,
    pub series: &'a Series,
    /// The side of the person who is reading, or `None` if the page serves both sides.
    pub you: Option<Mark>,
    pub computer: Option<Mark>,
}

impl<'a> Cast<'a> {
    /// A side's name, or else its avatar's, or else its letter. It is ready to go in a sentence.
    pub fn name(self, mark: Mark) -> Cow<'a, str> {
        match &self.series.players[mark].name {
            Some(name) => isolated(name.as_str()),
            None => self.figure(mark),
        }
    }

    /// What a side's marks look like: its avatar's name, or else its letter.
    pub fn figure(self, mark: Mark) -> Cow<'a, str> {
        self.avatar_name(mark).map_or(mark.letter().into(), Cow::Owned)
    }

    /// What a side's avatar is called, unless both sides have the same one.
    pub fn avatar_name(self, mark: Mark) -> Option<String> {
        let [own, other] = [mark, mark.other()].map(|side| self.series.players[side].avatar);
        Some(self.t.avatar(own.filter(|_| own != other)?.word()).to_string())
    }

    /// A message's `$who`, which chooses between "you", "the computer" and the side's name.
    pub fn who(self, mark: Mark) -> &'static str {
        match Some(mark) {
            side if side == self.you => "you",
            side if side == self.computer => "computer",
            _ => "other",
        }
    }
}
