//! How seats and invitations are written in a URL: their own keys, then the game's.

use serde::Serialize;

use super::seat::{Pairing, Seat, Status};
use super::token::{Identity, Secret, Stamp, Token};
use crate::game::{ByMark, Cell, Mark};
use crate::link::{Cause, Dialect, Fault, Fields, Href, Link, Player, Visit, Word};

#[derive(Serialize)]
struct SeatQuery {
    room: String,
    secret: String,
    you: &'static str,
    rival: Option<String>,
    xstamp: Option<String>,
    ostamp: Option<String>,
    rematch: Option<&'static str>,
    asked: Option<&'static str>,
    away: Option<&'static str>,
    paused: Option<&'static str>,
}

/// Reads a token that must be there. A fault leaves out its value, which may be most of a secret.
fn required(fields: &mut Fields, key: &'static str) -> Option<Token> {
    let token = fields.get(key, Token::parse);
    if token.is_none() {
        fields.faults.retain(|fault| fault.key != key);
        fields.faults.push(Fault { key, value: String::new(), cause: Cause::CutShort });
    }
    token
}

impl Seat {
    /// Reads a seat, and the cell that it asks to play.
    ///
    /// If that adds faults to the fields, the seat is one that will catch up from its opponent.
    pub fn read(fields: &mut Fields) -> Option<(Self, Option<Cell>)> {
        let (room, secret) = (required(fields, "room"), required(fields, "secret"));
        let side = fields.get("you", Mark::parse).unwrap_or(Mark::X);
        let Visit { link, play, .. } = Visit::read(fields, Dialect::Current);
        // Review above all must go: it would let a stamp on one position speak for a later one.
        let link = Link { review: None, computer: None, hints: false, ..link };
        let [offers_rematch, rival_offers_rematch, rival_is_away, paused] =
            ["rematch", "asked", "away", "paused"]
                .map(|key| fields.get(key, bool::parse).unwrap_or(false));
        let status = Status { offers_rematch, rival_offers_rematch, rival_is_away, paused };

        let offer = Self::offer(Secret(secret?), Identity(room?), side, &link);
        if !fields.has("rival") {
            return Some((offer.with_status(Status { paused, ..Status::default() }), play));
        }
        let [Some(rival), Some(x), Some(o)] =
            ["rival", "xstamp", "ostamp"].map(|key| required(fields, key))
        else {
            return Some((offer, None));
        };
        let players =
            ByMark::from_fn(|mark| if mark == side { offer.identity } else { Identity(rival) });
        let pairing = Some(Pairing { players, stamps: ByMark::new(Stamp(x), Stamp(o)) });
        let seat = Self { link, pairing, status, ..offer };
        let fallback = seat.unpaired();
        let Some(seat) = seat.checked() else {
            fields.reject("board", Cause::NotStamped);
            return Some((fallback, None));
        };
        Some((seat, play))
    }

    /// The address of this seat's page.
    pub fn href(&self) -> Href {
        self.link.append_to(self.prefix())
    }

    /// That address without the game.
    pub fn prefix(&self) -> Href {
        let flag = |is_set: bool| is_set.then_some(true.word());
        let stamp = |mark| self.pairing.map(|pairing| pairing.stamps[mark].0.to_string());
        let query = SeatQuery {
            room: self.room.0.to_string(),
            secret: self.secret.0.to_string(),
            you: self.side.word(),
            rival: self.pairing.map(|_| self.addressee().0.to_string()),
            xstamp: stamp(Mark::X),
            ostamp: stamp(Mark::O),
            rematch: flag(self.status.offers_rematch),
            asked: flag(self.status.rival_offers_rematch),
            away: flag(self.status.rival_is_away),
            paused: flag(self.status.paused),
        };
        Href::route("live").and(&query)
    }

    /// The address of the request that this seat's page keeps open.
    pub fn wait_href(&self) -> Href {
        self.href().on("wait")
    }

    /// Where a stranger can post to wait for another opponent, with the same rules and name.
    pub fn match_href(&self) -> Option<Href> {
        self.is_among_strangers().then(|| self.unpaired().link.href().on("match"))
    }

    /// What a host who has no guest yet can send to one.
    pub fn invitation(&self) -> Option<Invitation> {
        let is_open = self.is_host() && !self.is_paired();
        is_open.then(|| Invitation { room: self.room, link: self.link.clone() })
    }
}

/// A host's room, rules and name. It holds no secret.
#[derive(Clone, Debug)]
pub struct Invitation {
    room: Identity,
    /// The game on offer. Its O is whoever the guest has said they are.
    pub link: Link,
}

impl Invitation {
    pub fn read(fields: &mut Fields) -> Option<Self> {
        let room = required(fields, "room");
        if !fields.has("board") {
            fields.reject("board", Cause::CutShort);
        }
        let link = Visit::read(fields, Dialect::Current).link;
        let link = Link { players: link.players.clone(), ..Link::from(link.restart().game) };
        Some(Self { room: Identity(room?), link })
    }

    pub fn href(&self) -> Href {
        let mut link = self.link.clone();
        link.players[Mark::O] = Player::default();
        link.append_to(Href::route("join").and(&[("room", self.room.0.to_string())]))
    }

    /// A new seat that offers to be the host's guest.
    pub fn accept(&self) -> Seat {
        Seat::offer(Secret::random(), self.room, Mark::O, &self.link)
    }
}
