//! How a seat's page waits for news, which depends on the seat and on the client.

use super::address::SeatVisit;
use super::exchange::Exchange;
use super::patience::Patience;
use super::seat::{Presence, Seat};
use crate::link::{Href, Key, Route};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Client {
    /// It loads a page's frames, and waits there.
    Browser,
    /// It loads no frames, and allows only `renewals` redirects back to `/wait`.
    TextBrowser { renewals: u8 },
    /// A script, which waits at `/wait`.
    Program,
}

impl Client {
    /// lynx and Python's urllib give up after ten redirects, and one is needed to reach the page.
    pub const RENEWALS: u8 = 8;

    pub fn can_renew(self, hop: u8) -> bool {
        match self {
            Self::Browser => false,
            Self::TextBrowser { renewals } => hop < renewals,
            Self::Program => hop < Self::RENEWALS,
        }
    }
}

#[derive(Default)]
pub struct Waiting {
    /// The `/wait` address that the page refreshes to.
    pub collect: Href,
    pub after_seconds: u8,
    /// The `/bell` address for the hidden frame. The refresh can't fire while that frame loads.
    pub bell: Option<Href>,
    pub patience: Patience,
    /// The page has stopped waiting, until the player asks it to resume.
    pub is_idle: bool,
    /// The opponent can't be reached, so this position may be undelivered or out of date.
    pub is_unconfirmed: bool,
    /// For that reason, the opponent may lack this player's last step.
    pub may_be_unsent: bool,
}

impl Waiting {
    pub fn new(exchange: &Exchange, visit: &SeatVisit, client: Client) -> Self {
        let SeatVisit { ref seat, is_idle, has_just_met, .. } = *visit;
        let (seat, is_browser): (&Seat, _) = (seat, client == Client::Browser);
        let is_confirmed =
            has_just_met || seat.status.is_end_seen || exchange.can_reach_rival(seat);
        let is_unconfirmed = seat.is_paired() && !is_confirmed;
        let patience = Patience::of(seat, is_unconfirmed);
        let is_brief = patience == Patience::Brief;
        let has_frame =
            !seat.is_paused && !is_idle && !matches!(client, Client::TextBrowser { .. });
        // To find out whether the opponent is there, listen as if they were away: their arrival is
        // then news. If both pages do this, only the player to move collects that news, so the
        // other page keeps waiting.
        let listener = if is_brief { &seat.with_rival_away() } else { seat };
        let collector = if is_browser && has_frame && seat.is_to_move() { listener } else { seat };
        // A browser has only six connections to a site, so a finished game stops using one. It
        // goes on waiting while it may have to deliver the last move.
        let may_be_unsent =
            is_unconfirmed && seat.has_just_moved() && seat.status.rival != Presence::Left;
        let goes_idle = is_browser && seat.is_done() && !may_be_unsent;
        // In WebKit, Back ends the frame's request, and an instant refresh then cancels the Back. A
        // player with no opponent yet must be able to go Back, so their refresh waits a second.
        let lets_back_go_first = is_browser && !seat.is_paired();
        Self {
            collect: collector.held_href(Route::Wait, 0).and_switch(Key::Idle, goes_idle),
            after_seconds: lets_back_go_first.into(),
            bell: has_frame.then(|| listener.held_href(Route::Bell, patience.first_hop())),
            patience,
            is_idle,
            is_unconfirmed,
            may_be_unsent,
        }
    }

    /// Retries `/wait` after a setback. It asks for the last hop, which is held only briefly.
    pub fn to_try_again(seat: &Seat, after_seconds: u8) -> Self {
        let collect = seat.held_href(Route::Wait, SeatVisit::LAST_HOP);
        Self { collect, after_seconds, ..Self::default() }
    }
}
