//! What a host sends to a friend.

use serde::Serialize;

use super::seat::{Role, Seat};
use super::token::{Identity, Secret, Token};
use crate::game::Mark;
use crate::link::{
    Cause, Dialect, Fields, Href, Key, Link, Links, Opponent, Player, Route, Series, Switch, View,
    Word, check_link, switch,
};

/// A host's room, game and name. It holds no secret.
#[derive(Clone, Debug)]
pub struct Invitation {
    room: Identity,
    /// The game on offer. The guest is whoever they have said they are, and the view is theirs.
    pub link: Link,
    pub guest: Mark,
    /// The game and the score carry on from where they are.
    pub resumes: bool,
}

#[derive(Serialize)]
struct InvitationPart {
    room: Token,
    you: Option<Mark>,
    resume: Option<Switch>,
}

impl Invitation {
    /// What a seat can send, if it is a host who has no guest yet.
    pub fn from_seat(seat: &Seat) -> Option<Self> {
        (seat.role == Role::Host && !seat.is_paired()).then(|| Self {
            room: seat.room,
            link: Link { series: seat.link.series.clone(), view: View::default() },
            guest: if seat.resumes { seat.side.other() } else { Mark::O },
            resumes: seat.resumes,
        })
    }

    pub fn check(fields: &mut Fields) -> Option<Self> {
        let (room, resumes) = (Token::require(fields, Key::Room), fields.says(Key::Resume, "on"));
        // Without its end, a game that carries on would show the wrong score.
        if fields.text(Key::Board).is_none() || resumes && fields.given(Key::Ties).is_none() {
            fields.reject(Key::Board, Cause::CutShort);
        }
        let Link { series, view } = check_link(fields, Dialect::Current);
        let (series, guest) = if resumes {
            (Series { opponent: Opponent::Person, ..series }, fields.get(Key::You, Mark::parse))
        } else {
            (Series { players: series.players.clone(), ..series.restart().game.into() }, None)
        };
        let view = View { language: view.language, ..View::default() };
        let (link, guest) = (Link { series, view }, guest.unwrap_or(Mark::O));
        Some(Self { room: Identity(room?), link, guest, resumes })
    }

    pub fn href(&self) -> Href {
        let (you, resume) = (self.resumes.then_some(self.guest), switch(self.resumes));
        let start = Href::to(Route::Join).and(&InvitationPart { room: self.room.0, you, resume });
        Links::new(&self.link).write(start, &self.link.series, &self.link.view)
    }

    /// The address for the form, whose fields say who the guest is.
    pub fn href_without_guest(&self) -> Href {
        let mut invitation = self.clone();
        invitation.link.series.players[self.guest] = Player::default();
        invitation.href()
    }

    /// A new seat that offers to be the host's guest.
    pub fn accept(&self) -> Seat {
        let Link { series, view } = &self.link;
        let offer = Seat::offer(Secret::random(), self.room, self.guest, series, view);
        if self.resumes { offer.resuming(series) } else { offer }
    }
}
