//! The requests that are held until a live game has news. `docs/live.md` has the sequence.

use std::sync::Arc;
use std::time::Duration;

use actix_web::http::Method;
use actix_web::rt::time::{sleep, timeout};
use actix_web::web::Data;
use actix_web::{HttpRequest, rt};

use super::live;
use crate::link::{Key, Route, switch};
use crate::live::{News, Purpose, Seat, SeatVisit, Ticket};
use crate::view::pages::{self, LiveNotice, Waiting};
use crate::web::error::Error;
use crate::web::request::client::{self, Client};
use crate::web::response::reply::{Keep, Media, RETRY_SECONDS, Reply};
use crate::web::shared::Shared;

/// How long a request is held, its last look included: within every proxy's patience.
const HOLD: Duration = Duration::from_secs(25);
/// An opponent is away if they have no request open at either end of this last part of a hold.
/// One look isn't enough, as they may be between two requests.
const LAST_LOOK: Duration = Duration::from_secs(2);
/// How long a request is held that has only come to collect, or that someone is waiting to see.
const BRIEF_HOLD: Duration = Duration::from_secs(1);
/// How long a seat stays after its player, for the opponent's page to collect that news.
const FAREWELL: Duration = Duration::from_secs(5);
/// How long a page waits for a new server when this one stops.
const RESTART_SECONDS: u8 = 5;

/// How a request is held.
#[derive(Clone, Copy)]
struct Hold {
    purpose: Purpose,
    is_brief: bool,
    /// It would be news that nobody is there.
    expects_company: bool,
}

/// How a hold ended.
enum End {
    News(News),
    Quiet,
    Crowded,
    Stopping,
}

/// The request of a page's hidden frame. It says nothing: when it ends the page has loaded, and so
/// its refresh fires and [collects](collect) the news.
pub async fn bell(
    shared: Data<Shared>,
    request: HttpRequest,
    visit: SeatVisit,
) -> Result<Reply, Error> {
    let ring = || Reply::new(Media::Html, Keep::Never, "");
    if request.method() == Method::HEAD {
        return Ok(ring());
    } else if client::is_prefetch(&request) {
        return Err(Error::Prefetch);
    }
    let expects_company = visit.seat.expects_company() && !visit.seat.awaits_host();
    let how = Hold { purpose: Purpose::Listen, is_brief: false, expects_company };
    Ok(match hold(&shared, &visit.seat, how).await {
        End::Quiet if visit.hop < SeatVisit::LAST_HOP => {
            Reply::redirect(Keep::Never, &visit.seat.held_href(Route::Bell, visit.hop + 1))
        }
        _ => ring(),
    })
}

/// The request that a page refreshes to. A browser has already waited in its frame, and is soon
/// sent back. Any other client does its waiting here.
pub async fn collect(
    shared: Data<Shared>,
    request: HttpRequest,
    visit: SeatVisit,
) -> Result<Reply, Error> {
    let (seat, client) = (&visit.seat, Client::of(&request));
    if request.method() == Method::HEAD {
        return Ok(Reply::redirect(Keep::Never, &seat.href()));
    } else if client::is_prefetch(&request) {
        return Err(Error::Prefetch);
    } else if visit.is_leaving {
        take_leave(shared, seat);
        return Ok(Reply::redirect(Keep::Never, &pages::way_out(seat)));
    }
    let (is_by_hand, can_renew) = (client::is_by_hand(&request), client.can_renew(visit.hop));
    let is_brief = !seat.status.paused
        && (client == Client::Browser || visit.hop >= SeatVisit::LAST_HOP || is_by_hand);
    // A host may well take a minute to come back from sending the invitation.
    let has_waited = if can_renew { visit.hop > 0 } else { visit.hop < SeatVisit::LAST_HOP };
    let is_too_soon = seat.awaits_host() && (is_by_hand || !has_waited);
    // Two pages go idle together, and neither should take that for the other's absence.
    let goes_idle_too = visit.is_idle && shared.exchange.has_rival_of(seat);
    let expects_company = seat.expects_company() && !is_too_soon && !goes_idle_too;
    let how = Hold { purpose: Purpose::Collect, is_brief, expects_company };
    let location = match hold(&shared, seat, how).await {
        End::News(News::Forward(next)) if client == Client::Browser => next.href_after(seat),
        End::News(News::Forward(next)) => next.href(),
        End::News(News::Refused(why)) => return Err(Error::Refused { why, seat: seat.href() }),
        End::Quiet if can_renew && !is_brief && !seat.status.paused => {
            seat.held_href(Route::Wait, visit.hop + 1)
        }
        End::Quiet => seat.href().and(&[(Key::Idle, switch(visit.is_idle))]),
        // These are boxed so that every held request doesn't carry room for a page.
        End::Crowded => {
            let page = try_again(&shared, &request, seat, LiveNotice::Crowded, RETRY_SECONDS);
            return Ok(Box::pin(page).await?.try_later());
        }
        End::Stopping => {
            let page = try_again(&shared, &request, seat, LiveNotice::Restarting, RESTART_SECONDS);
            return Box::pin(page).await;
        }
    };
    Ok(Reply::redirect(Keep::Never, &location))
}

/// Lets the opponent know that a player has left, without keeping that player waiting.
pub fn take_leave(shared: Data<Shared>, seat: &Seat) {
    let seat = seat.is_paired().then(|| Arc::new(seat.leaving()));
    rt::spawn(async move {
        let _ticket = seat.map(|seat| shared.exchange.enter(&seat, Purpose::Listen));
        sleep(FAREWELL).await;
    });
}

/// A seat's page with a notice. It comes back as the last hop, which soon leads to one without.
async fn try_again(
    shared: &Shared,
    request: &HttpRequest,
    seat: &Arc<Seat>,
    notice: LiveNotice,
    after_seconds: u8,
) -> Result<Reply, Error> {
    let (collect, notice) = (seat.held_href(Route::Wait, SeatVisit::LAST_HOP), Some(notice));
    let waiting = Waiting { collect, after_seconds, notice, ..Waiting::default() };
    live::page(shared, request, Arc::clone(seat), waiting).await
}

async fn hold(shared: &Shared, seat: &Arc<Seat>, how: Hold) -> End {
    let Ok(mut ticket) = shared.exchange.enter(seat, how.purpose) else { return End::Crowded };
    let mut is_stopping = shared.is_stopping.subscribe();
    tokio::select! {
        biased;
        news = news(shared, seat, &mut ticket, how) => news.map_or(End::Quiet, End::News),
        _ = is_stopping.wait_for(|&is_stopping| is_stopping) => End::Stopping,
    }
}

/// The news that comes in time, which may be that nobody is there.
async fn news(
    shared: &Shared,
    seat: &Seat,
    ticket: &mut Ticket<'_>,
    Hold { is_brief, expects_company, .. }: Hold,
) -> Option<News> {
    let first_part = if is_brief { BRIEF_HOLD } else { HOLD.saturating_sub(LAST_LOOK) };
    if let Ok(news) = timeout(first_part, ticket.news()).await {
        return Some(news);
    }
    let seems_away = expects_company && !shared.exchange.has_rival_of(seat);
    if is_brief && !seems_away {
        return None;
    }
    if let Ok(news) = timeout(LAST_LOOK, ticket.news()).await {
        return Some(news);
    }
    (seems_away && !shared.exchange.has_rival_of(seat)).then(|| seat.with_rival_away().into())
}
