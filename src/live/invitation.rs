//! What a host sends to a friend.

use super::seat::{Role, Seat};
use super::token::{Identity, Secret, Token};
use crate::game::Mark;
use crate::link::{
    Cause, Dialect, Fields, Href, Key, Link, Links, Player, Route, Series, View, Visit,
};

/// A host's room, rules and name. It holds no secret.
#[derive(Clone, Debug)]
pub struct Invitation {
    room: Identity,
    /// The game on offer. Its O is whoever the guest has said they are, and its view is the guest's.
    pub link: Link,
}

impl Invitation {
    /// What a seat can send, if it is a host who has no guest yet.
    pub fn from_seat(seat: &Seat) -> Option<Self> {
        let link = || Link { series: seat.link.series.clone(), view: View::default() };
        (seat.role == Role::Host && !seat.is_paired())
            .then(|| Self { room: seat.room, link: link() })
    }

    pub fn check(fields: &mut Fields) -> Option<Self> {
        let room = Token::require(fields, Key::Room);
        if fields.text(Key::Board).is_none() {
            fields.reject(Key::Board, Cause::CutShort);
        }
        let Link { series, view } = Visit::check(fields, Dialect::Current).link;
        let series = Series { players: series.players.clone(), ..series.restart().game.into() };
        let view = View { language: view.language, ..View::default() };
        Some(Self { room: Identity(room?), link: Link { series, view } })
    }

    pub fn href(&self) -> Href {
        let mut link = self.link.clone();
        link.series.players[Mark::O] = Player::default();
        let start = Href::to(Route::Join).and(&[(Key::Room, self.room.0)]);
        Links::new(&link).write(start, &link.series, &link.view)
    }

    /// A new seat that offers to be the host's guest.
    pub fn accept(&self) -> Seat {
        Seat::offer(Secret::random(), self.room, Mark::O, &self.link.series, &self.link.view)
    }
}
