//! The handlers that seat a player and show a seat. Showing a seat affects no other player.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest, rt};

use super::forms;
use crate::form::Form;
use crate::game::Mark;
use crate::link::{Dialect, Fields, Key, Link, Route, Word};
use crate::live::{Invitation, Seat, SeatVisit, Waiting, hold};
use crate::play::visit::Unplayed;
use crate::view::pages::{self, LiveNotice};
use crate::view::parts::{Reach, page_bytes};
use crate::web::error::{Error, Result};
use crate::web::request::body::FormBody;
use crate::web::request::{address, client};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

pub async fn host(shared: Data<Shared>, request: HttpRequest, body: FormBody) -> Result<Reply> {
    let mut fields = body.fields(&request)?;
    if !fields.is_on(Key::Resume) {
        return Ok(take_seat(&shared, &Form::check(fields), Seat::host));
    }
    let side = fields.get(Key::You, Mark::parse).unwrap_or(Mark::X);
    Ok(take_seat(&shared, &Form::check(fields), |link| Seat::resuming_host(link, side)))
}

/// Seats a player to wait for a stranger. With `leave=on`, they first leave their current seat.
pub async fn find_stranger(
    shared: Data<Shared>,
    request: HttpRequest,
    body: FormBody,
) -> Result<Reply> {
    let mut fields = body.fields(&request)?;
    if !fields.is_on(Key::Leave) {
        return Ok(take_seat(&shared, &Form::check(fields), Seat::stranger));
    }
    let seat = SeatVisit::extract(&request).await?.seat;
    take_leave(shared, seat.clone());
    Ok(Reply::redirect(Keep::Never, &Seat::stranger(&seat.fresh_link()).href()))
}

/// Lets the opponent know that a player has left, without keeping that player waiting.
pub fn take_leave(shared: Data<Shared>, seat: Arc<Seat>) {
    rt::spawn(async move { hold::take_leave(&shared.exchange, &seat).await });
}

/// Answers a `GET` of a `POST` route, which comes from the history or from a proxy's retry page.
pub async fn back_to_game(request: HttpRequest) -> Reply {
    let form = Form::check(Fields::new(request.query_string()));
    Reply::redirect(Keep::Never, &form.current.href().on(Route::Game).in_format(form.format))
}

fn take_seat(shared: &Shared, form: &Form, new_seat: impl Fn(&Link) -> Seat) -> Reply {
    if form.fields.errors.is_empty() {
        Reply::redirect(Keep::Never, &new_seat(&form.wanted()).href())
    } else {
        forms::send_back(shared.site, form)
    }
}

pub async fn invitation(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let mut fields = Fields::new(request.query_string());
    let invitation = read_invitation(&request, &mut fields)?;
    Ok(join_page(&shared, &invitation, &fields))
}

pub async fn join(shared: Data<Shared>, request: HttpRequest, body: FormBody) -> Result<Reply> {
    let mut fields = body.fields(&request)?;
    let invitation = read_invitation(&request, &mut fields)?;
    Ok(if fields.has_come_back() {
        join_page(&shared, &invitation, &fields)
    } else {
        Reply::redirect(Keep::Never, &invitation.accept().href())
    })
}

/// Reads an invitation, and chooses the guest's language for it.
fn read_invitation(request: &HttpRequest, fields: &mut Fields) -> Result<Invitation> {
    let invitation = Invitation::check(fields);
    // The form can fix only the guest's name and avatar. Any other error is a bad link.
    let own = match invitation.as_ref().map(|invitation| invitation.guest) {
        Some(Mark::X) => [Key::XName, Key::XIcon],
        _ => [Key::OName, Key::OIcon],
    };
    if fields.errors.iter().any(|error| !own.contains(&error.key)) {
        Error::check(fields, Dialect::Current, || None)?;
    }
    let mut invitation = invitation.ok_or(Error::NotFound(None))?;
    let language = &mut invitation.language;
    *language = fields.translation().or(*language).or_else(|| client::preferred_language(request));
    Ok(invitation)
}

fn join_page(shared: &Shared, invitation: &Invitation, fields: &Fields) -> Reply {
    let page = pages::join_page(shared.site, invitation, fields);
    Reply::new(Media::Html, Keep::Never, page)
        .bad_if(fields)
        .header((header::VARY, "Accept-Language"))
}

/// Shows a seat's page, which starts to wait for news as soon as it has loaded.
pub async fn show(
    shared: Data<Shared>,
    request: HttpRequest,
    mut visit: SeatVisit,
) -> Result<Reply> {
    // The opponent's page stops waiting soon after a game, so remember that it was there.
    if visit.seat.game().is_over()
        && visit.seat.has_just_moved()
        && shared.exchange.can_reach_rival(&visit.seat)
    {
        Arc::make_mut(&mut visit.seat).status.is_end_seen = true;
    }
    let seat = &visit.seat;
    let unplayed = match visit.play.map(|cell| (cell, seat.series().after(cell))) {
        None => None,
        Some((cell, Err(why))) => Some(Unplayed::Illegal(cell, why)),
        Some((_, Ok(series))) if seat.is_to_move() => {
            return Ok(Reply::redirect(Keep::Never, &seat.href_after_step(series)));
        }
        Some(_) => Some(Unplayed::OpponentsTurn),
    };
    let waiting = Waiting::new(&shared.exchange, &visit, client::kind(&request));
    page(&shared, &request, visit.seat, waiting, unplayed.map(LiveNotice::Unplayed)).await
}

pub async fn page(
    shared: &Shared,
    request: &HttpRequest,
    seat: Arc<Seat>,
    waiting: Waiting,
    notice: Option<LiveNotice>,
) -> Result<Reply> {
    let invitation = Invitation::from_seat(&seat);
    let mut address = invitation.map(|it| address::of(shared, request, &it.href()));
    match &mut address {
        // Skip the QR code and the address warning: this page has a notice, and may soon retry.
        Some(address) if notice.is_some() => address.reach = Reach::Good,
        Some(address) => address::add_code(shared, request, address).await,
        None => {}
    }
    let (site, bytes) = (shared.site, page_bytes(&seat.link()));
    let page = shared.run_sized(request, bytes, move || {
        pages::live_page(site, &seat, &waiting, notice, address.as_ref())
    });
    Ok(Reply::rendered(Media::Html, Keep::Never, page.await?))
}
