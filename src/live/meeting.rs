//! What happens when two seats are at the exchange together.

use super::seat::{Pairing, Role, Seat, Status};
use crate::game::{ByMark, Mark};
use crate::link::{Link, Series};

/// What ends a seat's wait.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// The seat has a new address.
    Forward(Box<Seat>),
    Refused(Refusal),
}

/// Why a seat can't have the game that it waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The player that it wanted is playing someone else.
    Full,
    /// The host offers another game than the one that the guest accepted.
    OtherRules,
}

impl From<Seat> for News {
    fn from(seat: Seat) -> Self {
        Self::Forward(Box::new(seat))
    }
}

/// A seat at the position that `other` holds, if that is ahead and the seat vouches for it.
pub fn follow(seat: &Seat, other: &Seat) -> Option<Seat> {
    let pairing = other.pairing?;
    let side = Mark::BOTH.into_iter().find(|&side| pairing.players[side] == seat.identity)?;
    if seat.is_paired() && !share_a_game(seat, other) {
        return None;
    }
    let is_ahead = other.progress() > seat.progress() || overrules(other, seat, side);
    if !is_ahead || !seat.vouches_for(side, pairing, &other.link.series) {
        return None;
    }
    Some(seated(seat, side, pairing, other.link.series.clone()))
}

/// After Back and another move, there are two positions at one depth. The one that reached the
/// opponent stands. If each reached a different tab of theirs, the tabs agree on the earlier cell.
fn overrules(other: &Seat, seat: &Seat, side: Mark) -> bool {
    let is_fork = other.progress() == seat.progress() && other.link.series != seat.link.series;
    let has_arrived = other.side == other.game().turn();
    let is_own_tab = other.side == side;
    let is_earlier = other.game().moves().last() < seat.game().moves().last();
    is_fork && has_arrived && (!is_own_tab || is_earlier)
}

/// A seat at a new round, if both it and one that came `earlier` offer a game or a rematch.
///
/// The empty board is stamped for both, so the other seat will [`follow`].
pub fn agree(seat: &Seat, earlier: &Seat) -> Option<Seat> {
    let (side, series) = if seat.identity == earlier.identity {
        return None;
    } else if can_welcome(earlier, seat) {
        (Mark::O, welcome(earlier, seat))
    } else if can_welcome(seat, earlier) {
        (Mark::X, welcome(seat, earlier))
    } else if offers_rematch_to(earlier, seat) && seat.status.offers_rematch {
        (seat.side, seat.link.series.again()?)
    } else {
        return None;
    };
    let seats = ByMark::from_fn(|mark| if mark == side { seat } else { earlier });
    let players = ByMark::from_fn(|mark| seats[mark].identity);
    let stamps = ByMark::from_fn(|mark| seats[mark].stamp(players, &series));
    Some(seated(seat, side, Pairing { players, stamps }, series))
}

/// Whether two offers in one room can become a game, with `x` as X.
fn can_welcome(x: &Seat, o: &Seat) -> bool {
    match (x.role, o.role) {
        _ if x.is_paired() || o.is_paired() => false,
        (Role::Host, Role::Guest) => want_the_same_game(x, o),
        // The room is made from the rules, so those are the same.
        (Role::Stranger, Role::Stranger) => true,
        _ => false,
    }
}

pub fn want_the_same_game(seat: &Seat, other: &Seat) -> bool {
    seat.game().rules() == other.game().rules() && seat.game().opener() == other.game().opener()
}

/// X's game with another player as O, who brings nothing but a name and an avatar.
fn welcome(x: &Seat, o: &Seat) -> Series {
    let [x_player, o_player] = [x, o].map(|seat| seat.link.series.players[seat.side].clone());
    Series { players: ByMark::new(x_player, o_player), ..x.link.series.clone() }
}

/// What to tell a seat if those who are `present` show that its game will never come.
pub fn turn_away(seat: &Seat, present: &[&Seat]) -> Option<News> {
    if seat.role == Role::Host {
        return None;
    }
    let is_in_other_game = |other: &&Seat| other.is_paired() && !share_a_game(seat, other);
    let is_new_guest = seat.role == Role::Guest && !seat.is_paired();
    let mut wanted = present.to_vec();
    wanted.retain(|other| other.identity == seat.addressee());

    let is_taken = if wanted.is_empty() {
        // With the host away, the guest who got there first shows it just as well.
        is_new_guest && present.iter().any(|o| is_in_other_game(o) && o.identity != seat.identity)
    } else {
        wanted.iter().all(is_in_other_game)
    };
    if is_taken {
        // A stranger whose opponent never got word of the pairing just waits for the next one.
        let waits_again = seat.role == Role::Stranger && seat.progress() <= Some((0, 1));
        return Some(if waits_again {
            seat.unpaired().into()
        } else {
            News::Refused(Refusal::Full)
        });
    }
    let is_unwelcome = !wanted.is_empty() && !wanted.iter().any(|host| can_welcome(host, seat));
    (is_new_guest && is_unwelcome).then_some(News::Refused(Refusal::OtherRules))
}

/// A seat with a new status, if `other` shows that its opponent is back or wants a rematch.
pub fn notice(seat: &Seat, other: &Seat) -> Option<Seat> {
    if !are_opponents(seat, other) {
        return None;
    }
    let mut status = Status { rival_is_away: false, ..seat.status };
    status.rival_offers_rematch |= offers_rematch_to(other, seat);
    (status != seat.status).then(|| seat.with_status(status))
}

pub fn are_opponents(seat: &Seat, other: &Seat) -> bool {
    share_a_game(seat, other) && seat.side != other.side
}

fn share_a_game(seat: &Seat, other: &Seat) -> bool {
    match (seat.pairing, other.pairing) {
        (Some(ours), Some(theirs)) => ours.players == theirs.players,
        _ => false,
    }
}

fn offers_rematch_to(seat: &Seat, other: &Seat) -> bool {
    let see_one_result = seat.game().is_over() && seat.link.series == other.link.series;
    seat.status.offers_rematch && are_opponents(seat, other) && see_one_result
}

fn seated(seat: &Seat, side: Mark, pairing: Pairing, series: Series) -> Seat {
    let status = Status { paused: seat.status.paused, ..Status::default() };
    let link = Link { series, view: seat.link.view.clone() };
    Seat { side, pairing: Some(pairing), link, status, ..*seat }
}
