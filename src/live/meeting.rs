//! What happens when two seats are at the exchange together.

use super::seat::{Pairing, Presence, Role, Seat, Status};
use crate::game::{ByMark, Game, Mark};
use crate::play::Series;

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
    /// The player that the seat waits for is playing someone else.
    Full,
    /// The host offers another game than the one that the guest accepted.
    OtherRules,
}

impl From<Seat> for News {
    fn from(seat: Seat) -> Self {
        Self::Forward(Box::new(seat))
    }
}

/// Moves `seat` to the position of `other`, if that is ahead and carries the stamp of `seat`.
pub fn follow(seat: &Seat, other: &Seat) -> Option<Seat> {
    let pairing = other.pairing?;
    let side = Mark::BOTH.into_iter().find(|&side| pairing.players[side] == seat.identity)?;
    if seat.is_paired() && !share_a_game(seat, other) {
        return None;
    }
    let series = &other.series;
    let is_ahead = match (holds_resignation(other, seat), holds_resignation(seat, other)) {
        (true, false) => *series != seat.series,
        (false, true) => false,
        _ => other.progress() > seat.progress() || overrules(other, seat, side),
    };
    if !(is_ahead || disowns(other, seat)) || !seat.vouches_for(side, pairing, series) {
        return None;
    }
    let mut next = seated(seat, side, pairing, series.clone());
    next.status.was_replaced = seat.is_paired() && !leads_to(&seat.series, series);
    // In a game that nobody can win, a draw offer stays open while the players keep moving.
    next.status.offer =
        seat.status.offer.filter(|_| seat.game().is_dead() && series.game.is_dead());
    Some(next)
}

/// Whether `winner` has received a resignation in the round that `other` is in. That resignation
/// stands, even if both players go Back past it and play on.
fn holds_resignation(winner: &Seat, other: &Seat) -> bool {
    winner.game().resigned() == Some(winner.side.other()) && winner.round() == other.round()
}

/// Whether a position is what comes next: one step on, or the start of the next round.
fn leads_to(before: &Series, after: &Series) -> bool {
    let stepped_from = after.game.step_back().map(|game| after.with_game(game));
    let next_round = before.next_round().map(|next| next.with_rules(after.game.rules()));
    let starts = [Some(before.clone()), next_round];
    starts.iter().flatten().any(|start| start == after || Some(start) == stepped_from.as_ref())
}

/// Whether `seat` holds a position that its opponent never stamped, such as a forged move.
fn disowns(other: &Seat, seat: &Seat) -> bool {
    let is_unstamped = |pairing| !other.vouches_for(other.side, pairing, &seat.series);
    are_opponents(seat, other) && seat.pairing.is_some_and(is_unstamped)
}

/// Whether `other` wins a fork, where Back and a different move made two positions of equal depth.
/// The move that reached the opponent wins. If each move reached a different tab of the opponent's,
/// a resignation wins, or else the cell that comes first. If Back made the players agree on two
/// games for one round, the game on the opener's page wins.
fn overrules(other: &Seat, seat: &Seat, side: Mark) -> bool {
    let is_fork = other.progress() == seat.progress() && other.series != seat.series;
    let has_arrived = other.side == other.game().responder();
    let is_own_tab = other.side == side;
    let rank = |game: &Game| {
        (game.resigned().is_none(), game.moves().last().copied(), game.rules().fingerprint())
    };
    let is_earlier = rank(other.game()) < rank(seat.game());
    is_fork && has_arrived && (!is_own_tab || is_earlier)
}

/// Starts a round for `seat`, if it and one of the seats that are `present` offer the same game.
///
/// The position is stamped for both, so the other seat will [`follow`].
pub fn agree(seat: &Seat, present: &[&Seat]) -> Option<Seat> {
    if let Some(pairing) = seat.pairing {
        let rival = newest_rival(seat, present).filter(|rival| rival.series == seat.series)?;
        let rules = seat.status.offer.filter(|&rules| rival.status.offer == Some(rules))?;
        let next = seat.series.next_round()?.with_rules(rules);
        let uncounted = pairing.uncounted.saturating_add((next.score == seat.series.score).into());
        return Some(begin(seat, rival, seat.side, next, uncounted));
    }
    present.iter().filter(|other| other.identity != seat.identity).find_map(|earlier| {
        if can_welcome(earlier, seat) {
            Some(begin(seat, earlier, side_kept(earlier).other(), welcome(earlier, seat), 0))
        } else {
            can_welcome(seat, earlier)
                .then(|| begin(seat, earlier, side_kept(seat), welcome(seat, earlier), 0))
        }
    })
}

/// `seat` on a `side` of a new round against `rival`, with both their stamps.
fn begin(seat: &Seat, rival: &Seat, side: Mark, series: Series, uncounted: u32) -> Seat {
    let seats = ByMark::from_fn(|mark| if mark == side { seat } else { rival });
    let players = ByMark::from_fn(|mark| seats[mark].identity);
    let unstamped = Pairing { players, stamps: ByMark::default(), uncounted };
    let stamps = ByMark::from_fn(|mark| seats[mark].stamp(mark, unstamped, &series));
    seated(seat, side, Pairing { stamps, ..unstamped }, series)
}

/// Whether two offers in one room can become a game, which is the one that `first` offers.
fn can_welcome(first: &Seat, second: &Seat) -> bool {
    match (first.role, second.role) {
        _ if first.is_paired() || second.is_paired() => false,
        (Role::Host, Role::Guest) => {
            want_the_same_game(first, second) && (!first.resumes || first.side != second.side)
        }
        // The room is made from the rules, so those are the same.
        (Role::Stranger, Role::Stranger) => true,
        _ => false,
    }
}

/// Compares the position and the score, so that a guest gets exactly the game that they saw.
pub fn want_the_same_game(seat: &Seat, other: &Seat) -> bool {
    seat.game() == other.game() && seat.series.score == other.series.score
}

/// The side that the host, or the first of two strangers, plays.
fn side_kept(first: &Seat) -> Mark {
    if first.resumes { first.side } else { Mark::X }
}

/// The first seat's game with a second player, who brings nothing but a name and an avatar.
fn welcome(first: &Seat, second: &Seat) -> Series {
    let players = ByMark::from_fn(|mark| {
        let seat = if mark == side_kept(first) { first } else { second };
        seat.series.players[seat.side].clone()
    });
    Series { players, ..first.series.clone() }
}

/// The news for a seat whose game can't happen, judging by the seats that are `present`.
pub fn turn_away(seat: &Seat, present: &[&Seat]) -> Option<News> {
    if seat.role == Role::Host {
        return None;
    }
    let is_in_other_game = |other: &&Seat| other.is_paired() && !share_a_game(seat, other);
    let is_new_guest = seat.awaits_host();
    let mut wanted = present.to_vec();
    wanted.retain(|other| other.identity == seat.addressee());

    let is_taken = if wanted.is_empty() {
        // The host is away, but another guest's paired seat also proves that the room is full.
        is_new_guest && present.iter().any(|o| is_in_other_game(o) && o.identity != seat.identity)
    } else {
        wanted.iter().all(is_in_other_game)
    };
    if is_taken {
        // This stranger's opponent missed the pairing and found someone else, so wait again.
        let has_barely_begun = seat.progress() <= Some((0, 1)) && !seat.game().is_over();
        if seat.role == Role::Stranger && has_barely_begun {
            return Some(seat.unpaired().into());
        }
        return Some(News::Refused(Refusal::Full));
    }
    let is_unwelcome = !wanted.is_empty() && !wanted.iter().any(|host| can_welcome(host, seat));
    (is_new_guest && is_unwelcome).then_some(News::Refused(Refusal::OtherRules))
}

/// A seat with a new status, if its opponent is back, has left, or has changed their offer.
pub fn notice(seat: &Seat, present: &[&Seat]) -> Option<Seat> {
    let rival = newest_rival(seat, present)?;
    let mut status = Status { rival: Presence::Here, ..seat.status };
    if rival.status.has_left {
        (status.rival, status.offer, status.rival_offer) = (Presence::Left, None, None);
    } else if rival.series == seat.series {
        status.rival_offer = rival.status.offer.filter(|_| seat.series.next_round().is_some());
    }
    (status != seat.status).then(|| seat.with_status(status))
}

/// The opponent's newest request among those `present`, which are oldest first. Only that request
/// speaks for them: an older one may be a dead connection that still holds a withdrawn offer.
fn newest_rival<'a>(seat: &Seat, present: &[&'a Seat]) -> Option<&'a Seat> {
    present.iter().copied().rfind(|other| are_opponents(seat, other))
}

pub fn are_opponents(seat: &Seat, other: &Seat) -> bool {
    share_a_game(seat, other) && seat.side != other.side
}

fn share_a_game(seat: &Seat, other: &Seat) -> bool {
    seat.pairing.zip(other.pairing).is_some_and(|(ours, theirs)| ours.players == theirs.players)
}

fn seated(seat: &Seat, side: Mark, pairing: Pairing, series: Series) -> Seat {
    Seat {
        side,
        pairing: Some(pairing),
        series,
        status: Status::default(),
        resumes: false,
        ..*seat
    }
}
