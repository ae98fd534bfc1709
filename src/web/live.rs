//! The handlers for live play. Only [`wait`] has any effect on another player.

use std::time::Duration;

use actix_web::dev::ServiceRequest;
use actix_web::http::header::{self, HeaderMap, HeaderName};
use actix_web::http::uri::Authority;
use actix_web::http::{Method, StatusCode};
use tokio::time::{sleep, timeout};

use super::problem::Problem;
use super::reply::{Keep, Media, RETRY_SECONDS, Reply, list};
use super::{Shared, game};
use crate::game::Cell;
use crate::link::{Fields, Form, Href, Link, parse_number};
use crate::live::{Invitation, News, Seat, Status, Ticket};
use crate::view::{Base, JoinPage, LivePage, Refresh, render, words};

/// How long a request is held, its last look included: within every proxy's patience.
const HOLD: Duration = Duration::from_secs(25);
/// An opponent is away if they have no request open at either end of this last part of a hold.
/// One look isn't enough, as they may be between two requests.
const LAST_LOOK: Duration = Duration::from_secs(2);
/// How long a request is held that has no board on show behind it.
const BRIEF_HOLD: Duration = Duration::from_secs(1);
/// After this many holds the page is loaded afresh, as browsers give up after twenty redirects.
const MAX_HOPS: u8 = 16;
/// How long a page waits for a new server when this one stops.
const RESTART_SECONDS: u8 = 5;

/// Takes a new seat, with the rules and the player from a form.
pub fn start(query: &str, take_seat: fn(&Link) -> Seat) -> Reply {
    let form = Form::read(query);
    if form.fields.faults.is_empty() {
        redirect(&take_seat(&form.wanted).href())
    } else {
        game::forms_page(&form)
    }
}

pub fn invitation(shared: &Shared, query: &str) -> Result<Reply, Problem> {
    let (invitation, fields) = read_invitation(query)?;
    Ok(join_page(shared, &invitation, &fields))
}

pub fn join(shared: &Shared, query: &str) -> Result<Reply, Problem> {
    let (invitation, fields) = read_invitation(query)?;
    Ok(if fields.faults.is_empty() {
        redirect(&invitation.accept().href())
    } else {
        join_page(shared, &invitation, &fields)
    })
}

/// Shows a seat's page, which opens the held request as soon as it has loaded.
pub fn show(shared: &Shared, request: &ServiceRequest) -> Result<Reply, Problem> {
    let (seat, play) = read_seat(&mut Fields::new(request.query_string()))?;
    let notice = match play.map(|cell| (cell, seat.link().after(cell))) {
        None => None,
        Some((cell, Err(why))) => Some(words::refusal(cell, why)),
        Some((_, Ok(next))) if seat.is_to_move() => {
            return Ok(redirect(&next.append_to(seat.prefix())));
        }
        Some(_) => Some(words::NOT_YOUR_TURN.to_owned()),
    };
    let refresh = Refresh { href: seat.wait_href(), after_seconds: 0 };
    Ok(page(shared, request, &seat, notice.as_deref(), refresh))
}

/// Holds a seat's request at the exchange until there is news, or until the time is up.
pub async fn wait(shared: &Shared, request: &mut ServiceRequest) -> Result<Reply, Problem> {
    let (seat, hop) = {
        let mut fields = Fields::new(request.query_string());
        let hop = fields.get("hop", |text| parse_number(text, 0..=MAX_HOPS)).unwrap_or(0);
        (read_seat(&mut fields)?.0, hop)
    };
    if request.method() == Method::HEAD {
        return Ok(redirect(&seat.href()));
    } else if is_speculative(request) {
        return Err(Problem::Prefetch);
    }
    let is_brief = is_by_hand(request) && !seat.status.paused;
    shed_headers(request.headers_mut());
    let at_hop = |hop: u8| seat.wait_href().and(&[("hop", hop)]);
    // It comes back as the last hop, after which the page is loaded afresh without the notice.
    let turn_away = |notice, after_seconds| {
        let refresh = Refresh { href: at_hop(MAX_HOPS - 1), after_seconds };
        page(shared, request, &seat, Some(notice), refresh)
    };
    let Ok(mut ticket) = shared.exchange.enter(&seat) else {
        let notice = "Too many pages are waiting just now, so this one has to try again.";
        return Ok(turn_away(notice, RETRY_SECONDS).try_later());
    };

    let mut is_stopping = shared.is_stopping.subscribe();
    let news = tokio::select! {
        biased;
        news = hold(shared, &seat, &mut ticket) => news,
        () = sleep(BRIEF_HOLD), if is_brief => Some(seat.clone().into()),
        _ = is_stopping.wait_for(|&is_stopping| is_stopping) => {
            let notice = "The server is restarting. The game can go on in a few seconds.";
            return Ok(turn_away(notice, RESTART_SECONDS));
        }
    };
    match news {
        Some(News::Forward(seat)) => Ok(redirect(&seat.href())),
        Some(News::Full) => Err(Problem::Full { seat: seat.href() }),
        None if hop + 1 >= MAX_HOPS || seat.status.paused => Ok(redirect(&seat.href())),
        // To itself rather than to the page, which so keeps its focus and its selection.
        None => Ok(redirect(&at_hop(hop + 1))),
    }
}

async fn hold(shared: &Shared, seat: &Seat, ticket: &mut Ticket<'_>) -> Option<News> {
    let mut is_away = seat.is_paired() && !seat.status.rival_is_away;
    for time in [HOLD.saturating_sub(LAST_LOOK), LAST_LOOK] {
        if let Ok(news) = timeout(time, ticket.news()).await {
            return Some(news);
        }
        is_away &= !shared.exchange.has_rival_of(seat);
    }
    is_away.then(|| seat.with_status(Status { rival_is_away: true, ..seat.status }).into())
}

/// Keeps only the headers that an answer needs, in a smaller table: actix's takes 4 KB a request.
fn shed_headers(headers: &mut HeaderMap) {
    let is_needed = |name: &HeaderName| name == header::HOST || name == header::ACCEPT_ENCODING;
    *headers = headers
        .iter()
        .filter(|(name, _)| is_needed(name))
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect();
}

/// Whether the browser is loading this ahead of time, in case it is wanted.
fn is_speculative(request: &ServiceRequest) -> bool {
    ["sec-purpose", "purpose", "x-purpose", "x-moz"].into_iter().any(|name| {
        list(request.headers(), HeaderName::from_static(name))
            .any(|purpose| purpose.starts_with("prefetch") || purpose == "preview")
    })
}

/// Whether a person reloaded this or asked for it. After a crash or a dropped connection they are
/// looking at the browser's error page, and must get their board back even if there is no news.
fn is_by_hand(request: &ServiceRequest) -> bool {
    request.headers().contains_key("sec-fetch-user")
        || list(request.headers(), header::CACHE_CONTROL)
            .any(|directive| directive == "max-age=0" || directive == "no-cache")
}

fn read_seat(fields: &mut Fields) -> Result<(Seat, Option<Cell>), Problem> {
    let read = Seat::read(fields);
    Problem::check(fields, || read.as_ref().map(|(seat, _)| seat.href()))?;
    read.ok_or(Problem::NotFound)
}

fn read_invitation(query: &str) -> Result<(Invitation, Fields<'_>), Problem> {
    let mut fields = Fields::new(query);
    let invitation = Invitation::read(&mut fields);
    // The guest can mend only their own name and avatar.
    if fields.faults.iter().any(|fault| !matches!(fault.key, "oname" | "oicon")) {
        Problem::check(&fields, || None)?;
    }
    Ok((invitation.ok_or(Problem::NotFound)?, fields))
}

fn join_page(shared: &Shared, invitation: &Invitation, fields: &Fields) -> Reply {
    let page = render(&JoinPage::new(invitation, fields, shared.base()), 4_000);
    let status = if fields.faults.is_empty() { StatusCode::OK } else { StatusCode::BAD_REQUEST };
    Reply::new(Media::Html, Keep::Never, page).status(status)
}

fn page(
    shared: &Shared,
    request: &ServiceRequest,
    seat: &Seat,
    notice: Option<&str>,
    refresh: Refresh,
) -> Reply {
    // An invitation needs some address. Forwarded headers are never believed: anyone can send them.
    let host = request.headers().get(header::HOST);
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let own = format!("http://{}/", host.as_ref().map_or("localhost", Authority::as_str));
    let base = shared.base().unwrap_or(Base(&own));
    Reply::new(Media::Html, Keep::Never, LivePage::html(seat, notice, refresh, base))
}

fn redirect(href: &Href) -> Reply {
    Reply::new(Media::Text, Keep::Never, "").see_other(href.as_str())
}
