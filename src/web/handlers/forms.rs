//! The handlers for the forms that start a game: Set up, Online and Import.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Data;

use crate::form::{Form, ImportForm, OnlineForm, Way};
use crate::game::Mark;
use crate::language::Language;
use crate::link::{
    Dialect, Display, Fields, Format, Href, Key, Link, Route, check_format, check_link,
};
use crate::live::Seat;
use crate::play::{Activity, Series};
use crate::record::{self, Cause, Record, RecordError};
use crate::view::{Site, pages};
use crate::web::error::{BadLink, Error, Result};
use crate::web::request::body::{FormBody, typed_fields};
use crate::web::request::upload::Upload;
use crate::web::response::error_page;
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

/// Shows the set-up form or, when it has been sent with no mistake in it, starts that game.
pub async fn set_up(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let (query, bytes) = (request.query_string(), request.query_string().len());
    let form = Form::check(typed_fields(query, bytes).ok_or(Error::QueryTooLong { bytes })?);
    Ok(if !form.fields.errors.is_empty() {
        send_back(shared.site, &form)
    } else if form.kind.is_some() && !form.fields.has_come_back() {
        Reply::redirect(Keep::Minutes, &href_for(form.own_side(), &form.wanted(), form.format))
    } else {
        Reply::new(Media::Html, Keep::Minutes, pages::setup_page(shared.site, &form))
    })
}

/// Where the person on `side` goes next: the game, or the sending page if they must send it.
fn href_for(side: Mark, link: &Link, format: Format) -> Href {
    let is_sent = format == Format::Html && link.series().is_to_be_sent_by(side);
    link.href().on(if is_sent { Route::Share } else { Route::Game }).in_format(format)
}

pub async fn online_form(shared: Data<Shared>, request: HttpRequest) -> Reply {
    show_online(shared.site, &OnlineForm::check(Fields::new(request.query_string())))
}

/// Starts a game with someone far away, in the way that was chosen.
pub async fn online(shared: Data<Shared>, request: HttpRequest, body: FormBody) -> Result<Reply> {
    let mut fields = body.fields(&request)?;
    let format = check_format(&mut fields);
    let form = OnlineForm::check(fields);
    let location = match form.way.filter(|_| !form.fields.has_come_back()) {
        None => return Ok(show_online(shared.site, &form)),
        Some(Way::Friend) => Seat::host(&form.alone()).href(),
        Some(Way::Stranger) => Seat::stranger(&form.alone()).href(),
        Some(Way::Message) => href_for(form.side, &form.wanted(), format),
    };
    Ok(Reply::redirect(Keep::Never, &location))
}

fn show_online(site: &'static Site, form: &OnlineForm) -> Reply {
    Reply::new(Media::Html, Keep::Checked, pages::online_page(site, form)).bad_if(&form.fields)
}

/// A form that has errors: the form again for a person, and the first error for a script.
pub fn send_back(site: &'static Site, form: &Form) -> Reply {
    match form.fields.errors.first() {
        Some(error) if form.format != Format::Html => {
            let bad_link = BadLink { error: error.clone(), is_cut: false, nearest: None };
            let error = Error::BadLink(Box::new(bad_link));
            error_page::reply(
                site,
                &error,
                form.format,
                form.current.display.language,
                &pages::Place::default(),
                None,
            )
        }
        _ => Reply::new(Media::Html, Keep::Never, pages::setup_page(site, form))
            .status(StatusCode::BAD_REQUEST),
    }
}

/// The game that the import page was opened from. Errors in its query don't stop an import.
fn opened_from(request: &HttpRequest) -> (Link, Format) {
    let mut fields = Fields::new(request.query_string());
    (check_link(&mut fields, Dialect::Current), check_format(&mut fields))
}

pub async fn import_form(shared: Data<Shared>, request: HttpRequest) -> Reply {
    let page = pages::import_page(
        shared.site,
        &opened_from(&request).0,
        &ImportForm::check(""),
        None,
        None,
    );
    Reply::new(Media::Html, Keep::Minutes, page)
}

pub async fn import(
    shared: Data<Shared>,
    request: HttpRequest,
    Upload(body): Upload,
) -> Result<Reply> {
    let (mut from, format) = opened_from(&request);
    let read = move || {
        let form = ImportForm::check(&body);
        (record::read(form.record(), form.list_rules), form)
    };
    let (result, form) = shared.huge_texts.run(shared.visitor(&request), read).await?;
    from.display.language = form.fields.translation().or(from.display.language);
    let href_of = |record| href_of(record, &form, from.display.language);
    // Not `no-store`, because Back can return to a posted form only if the browser has kept it.
    let again = |cause, so_far| {
        Reply::new(
            Media::Html,
            Keep::Checked,
            pages::import_page(shared.site, &from, &form, cause, so_far),
        )
    };
    Ok(match result {
        _ if form.fields.has_come_back() => again(None, None).bad_if(&form.fields),
        Ok(record) => Reply::redirect(Keep::Never, &href_of(record).in_format(format)),
        Err(RecordError { cause, so_far }) => {
            again(Some(&cause), so_far.map(href_of)).status(match cause {
                Cause::TooLong => StatusCode::PAYLOAD_TOO_LARGE,
                _ => StatusCode::BAD_REQUEST,
            })
        }
    })
}

fn href_of(record: Record, form: &ImportForm, language: Option<Language>) -> Href {
    let Record { game, players, counts_from_bottom: flip, joined } = record;
    let (moves, display) = (game.moves().len(), Display { flip, language, ..Display::default() });
    let mut link = Link::playing(Series { players, ..game.into() }, display);
    if form.wants_review {
        link.activity = Activity::Reviewing(link.activity.review_at(moves));
    }
    link.href().on(Route::Game).and_number(Key::Joined, joined)
}
