//! How a request is held until its seat has news. `docs/development/live.md` has the sequence.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::address::SeatVisit;
use super::exchange::{Exchange, Purpose, Ticket};
use super::meeting::{News, Refusal};
use super::seat::Seat;
use super::waiting::Client;
use crate::link::{Href, Key, Route};

/// How long a request is held, including `LAST_LOOK`. Proxies time out later than this.
const HOLD: Duration = Duration::from_secs(25);
/// The last part of a hold. The opponent counts as away only if they have no request open at both
/// its start and its end, because a single check could fall between two of their requests.
const LAST_LOOK: Duration = Duration::from_secs(2);
/// The hold for `/wait` when a person is watching. `WebKit` paints nothing until it ends.
const BRIEF_HOLD: Duration = Duration::from_secs(1);
/// How long the news that a player left is kept. A page that misses it says they seem to be away.
const FAREWELL: Duration = Duration::from_secs(5);

/// Why a held request can't be redirected to its seat's page.
pub enum Setback {
    Refused(Refusal),
    Crowded,
    Stopping,
}

#[derive(Clone, Copy)]
struct Hold {
    purpose: Purpose,
    is_brief: bool,
    /// If the opponent turns out to be absent, report that as news.
    expects_company: bool,
}

/// Holds a `/bell` request. Returns the address that renews it, or `None` to end the wait.
pub async fn listen(exchange: &Exchange, visit: &SeatVisit) -> Option<Href> {
    let expects_company = visit.seat.expects_company() && !visit.seat.awaits_host();
    let how = Hold { purpose: Purpose::Listen, is_brief: false, expects_company };
    let is_quiet = matches!(hold(exchange, &visit.seat, how).await, Ok(None));
    (is_quiet && visit.hop < SeatVisit::LAST_HOP)
        .then(|| visit.seat.held_href(Route::Bell, visit.hop + 1))
}

/// Holds a `/wait` request, and returns the address to redirect to. A browser is held only briefly,
/// because it has already waited in its frame. If a browser waited here, Chromium's Back would
/// restore a page that no longer waits.
pub async fn collect(
    exchange: &Exchange,
    visit: &SeatVisit,
    client: Client,
    is_by_hand: bool,
) -> Result<Href, Setback> {
    let (seat, can_renew) = (&visit.seat, client.can_renew(visit.hop));
    let is_brief = !seat.is_paused
        && (client == Client::Browser || visit.hop >= SeatVisit::LAST_HOP || is_by_hand);
    // Don't report a host as absent too soon: sending the invitation can take them a minute.
    let has_waited = if can_renew { visit.hop > 0 } else { visit.hop < SeatVisit::LAST_HOP };
    let is_too_soon = seat.awaits_host() && (is_by_hand || !has_waited);
    // Both pages of a finished game go idle together, so neither should report the other as away.
    let goes_idle_too = visit.is_idle && exchange.has_rival_of(seat);
    let expects_company = seat.expects_company() && !is_too_soon && !goes_idle_too;
    let how = Hold { purpose: Purpose::Collect, is_brief, expects_company };
    Ok(match hold(exchange, seat, how).await? {
        Some(News::Forward(next)) if client == Client::Browser => next.href_after(seat),
        Some(News::Forward(next)) => next.href(),
        Some(News::Refused(why)) => return Err(Setback::Refused(why)),
        None if can_renew && !is_brief && !seat.is_paused => {
            seat.held_href(Route::Wait, visit.hop + 1)
        }
        None => seat.href().and_switch(Key::Idle, visit.is_idle),
    })
}

/// Holds the seat of a player who has left for a few seconds, so that the opponent is told.
pub async fn take_leave(exchange: &Exchange, seat: &Seat) {
    if seat.is_paired() {
        let _ticket = exchange.enter(&Arc::new(seat.leaving()), Purpose::Listen);
        sleep(FAREWELL).await;
    }
}

async fn hold(exchange: &Exchange, seat: &Arc<Seat>, how: Hold) -> Result<Option<News>, Setback> {
    let mut ticket = exchange.enter(seat, how.purpose).or(Err(Setback::Crowded))?;
    tokio::select! {
        biased;
        news = news(exchange, seat, &mut ticket, how) => Ok(news),
        () = exchange.stopped() => Err(Setback::Stopping),
    }
}

/// Waits for news until the hold ends. The opponent's absence can be that news.
async fn news(
    exchange: &Exchange,
    seat: &Seat,
    ticket: &mut Ticket<'_>,
    Hold { is_brief, expects_company, .. }: Hold,
) -> Option<News> {
    let first_part = if is_brief { BRIEF_HOLD } else { HOLD.saturating_sub(LAST_LOOK) };
    if let Ok(news) = timeout(first_part, ticket.news()).await {
        return Some(news);
    }
    let seems_away = expects_company && !exchange.has_rival_of(seat);
    if is_brief && !seems_away {
        return None;
    }
    if let Ok(news) = timeout(LAST_LOOK, ticket.news()).await {
        return Some(news);
    }
    (seems_away && !exchange.has_rival_of(seat)).then(|| seat.with_rival_away().into())
}
