//! The handlers that seat a player and show a seat. None of them has any effect on another player.

use std::sync::Arc;

use actix_web::HttpRequest;
use actix_web::http::header;
use actix_web::web::Data;

use super::forms;
use crate::form::Form;
use crate::link::{Dialect, Fields, Href, Key, Link, Route};
use crate::live::{Invitation, Seat, SeatVisit};
use crate::text::Words;
use crate::view::pages::{self, LiveNotice, Waiting};
use crate::view::parts::{Address, Reach, page_bytes};
use crate::visit::Unplayed;
use crate::web::error::Error;
use crate::web::request::body::FormBody;
use crate::web::request::client::{self, Client};
use crate::web::request::site;
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

pub async fn host(request: HttpRequest, body: FormBody) -> Result<Reply, Error> {
    Ok(take_seat(&Form::check(body.fields(&request)?), Seat::host))
}

pub async fn find_stranger(request: HttpRequest, body: FormBody) -> Result<Reply, Error> {
    Ok(take_seat(&Form::check(body.fields(&request)?), Seat::stranger))
}

/// A form's address, opened with no form: from the history, or by a proxy's page that tries again.
pub async fn back_to_game(request: HttpRequest) -> Reply {
    let form = Form::check(Fields::new(request.query_string()));
    Reply::redirect(Keep::Never, &form.current.href().on(Route::Game))
}

fn take_seat(form: &Form, new_seat: fn(&Link) -> Seat) -> Reply {
    if form.fields.errors.is_empty() {
        Reply::redirect(Keep::Never, &new_seat(&form.wanted()).href())
    } else {
        forms::send_back(form)
    }
}

pub async fn invitation(shared: Data<Shared>, request: HttpRequest) -> Result<Reply, Error> {
    let mut fields = Fields::new(request.query_string());
    let invitation = read_invitation(&request, &mut fields)?;
    Ok(join_page(&shared, &invitation, &fields))
}

pub async fn join(
    shared: Data<Shared>,
    request: HttpRequest,
    body: FormBody,
) -> Result<Reply, Error> {
    let mut fields = body.fields(&request)?;
    let invitation = read_invitation(&request, &mut fields)?;
    Ok(if fields.has_come_back() {
        join_page(&shared, &invitation, &fields)
    } else {
        Reply::redirect(Keep::Never, &invitation.accept().href())
    })
}

/// An invitation opens in the guest's own language.
fn read_invitation(request: &HttpRequest, fields: &mut Fields) -> Result<Invitation, Error> {
    let invitation = Invitation::check(fields);
    // The guest can mend only their own name and avatar.
    if fields.errors.iter().any(|error| !matches!(error.key, Key::OName | Key::OIcon)) {
        Error::check(fields, Dialect::Current, || None)?;
    }
    let mut invitation = invitation.ok_or(Error::NotFound(None))?;
    let language = &mut invitation.link.view.language;
    *language = fields.translation().or(*language).or_else(|| client::preferred_language(request));
    Ok(invitation)
}

fn join_page(shared: &Shared, invitation: &Invitation, fields: &Fields) -> Reply {
    let page = pages::join_page(invitation, fields, shared.public_url());
    Reply::new(Media::Html, Keep::Never, page)
        .bad_if(fields)
        .header((header::VARY, "Accept-Language"))
}

/// Shows a seat's page, which starts to wait for news as soon as it has loaded.
pub async fn show(
    shared: Data<Shared>,
    request: HttpRequest,
    visit: SeatVisit,
) -> Result<Reply, Error> {
    let SeatVisit { seat, play, .. } = visit;
    let unplayed = match play.map(|cell| (cell, seat.link().series.after(cell))) {
        None => None,
        Some((cell, Err(why))) => Some(Unplayed::Illegal(cell, why)),
        Some((_, Ok(series))) if seat.is_to_move() => {
            let next = Link { series, view: seat.link().view.clone() };
            return Ok(Reply::redirect(Keep::Never, &seat.href_for(&next)));
        }
        Some(_) => Some(Unplayed::OpponentsTurn),
    };
    let is_unsent = seat.has_just_moved() && !shared.exchange.can_reach_rival(&seat);
    let client = Client::of(&request);
    let has_frame = !seat.status.paused && !matches!(client, Client::TextBrowser { .. });
    // In WebKit, Back ends the frame's request, and a refresh with no delay then overtakes it.
    // Someone with no opponent yet must be able to back out, and won't miss a second.
    let lets_back_go_first = client == Client::Browser && !seat.is_paired();
    let waiting = Waiting {
        collect: seat.held_href(Route::Wait, 0),
        after_seconds: lets_back_go_first.into(),
        bell: has_frame.then(|| bell_href(&seat, is_unsent)),
        is_unsent,
        notice: unplayed.map(LiveNotice::Unplayed),
    };
    page(&shared, &request, seat, waiting).await
}

/// The request for a page's frame. Its hop sets how soon the page is reloaded if nothing happens,
/// which the timer of `#stalled` in the style sheet relies on.
fn bell_href(seat: &Seat, is_unsent: bool) -> Href {
    if is_unsent {
        // To a seat that takes its opponent to be away, their arrival is news.
        seat.with_rival_away().held_href(Route::Bell, SeatVisit::LAST_HOP)
    } else if seat.is_to_move() {
        // A reload would disturb someone who is thinking, and they won't miss a move meanwhile.
        seat.held_href(Route::Bell, 0)
    } else {
        seat.held_href(Route::Bell, SeatVisit::LAST_HOP - 1)
    }
}

pub async fn page(
    shared: &Shared,
    request: &HttpRequest,
    seat: Arc<Seat>,
    waiting: Waiting,
) -> Result<Reply, Error> {
    let mut address = None;
    if let Some(invitation) = Invitation::from_seat(&seat) {
        let (site, t) = (site::site(shared, request), Words::of(seat.link().view.language));
        address = Some(match waiting.notice {
            None => site::address(shared, t, &site, &invitation.href()).await,
            // A page that is about to try again does the least work, and has a notice of its own.
            Some(_) => Address {
                t,
                url: invitation.href().under(&site.url),
                reach: Reach::Good,
                code: None,
            },
        });
    }
    let bytes = page_bytes(seat.link());
    let page = shared.run_sized(bytes, move || pages::live_page(&seat, &waiting, address.as_ref()));
    Ok(Reply::new(Media::Html, Keep::Never, page.await?))
}
