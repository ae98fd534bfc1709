//! The handlers for the forms that start a game: Set up, Online and Import.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::web::Data;
use serde::Deserialize;

use crate::form::{Form, OnlineForm, Way};
use crate::game::Mark;
use crate::language::Language;
use crate::link::{Dialect, Fields, Format, Href, Link, Route, View, Visit};
use crate::live::Seat;
use crate::record::{self, Cause, Record, RecordError};
use crate::view::pages;
use crate::web::error::{BadLink, Error};
use crate::web::request::body::{FormBody, typed_fields};
use crate::web::response::error_page;
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

/// Shows the set-up form or, when it has been sent with no mistake in it, starts that game.
pub async fn set_up(request: HttpRequest) -> Result<Reply, Error> {
    let (query, bytes) = (request.query_string(), request.query_string().len());
    let form = Form::check(typed_fields(query, bytes).ok_or(Error::QueryTooLong { bytes })?);
    Ok(if !form.fields.errors.is_empty() {
        send_back(&form)
    } else if form.kind.is_some() && !form.fields.has_come_back() {
        Reply::redirect(Keep::Minutes, &href_for(form.own_side(), &form.wanted()))
    } else {
        Reply::new(Media::Html, Keep::Minutes, pages::setup_page(&form))
    })
}

/// Where the person on `side` goes to play a game, or by message to send it if they can't move.
fn href_for(side: Mark, link: &Link) -> Href {
    link.href().on(if link.series.is_to_be_sent_by(side) { Route::Share } else { Route::Game })
}

pub async fn online_form(request: HttpRequest) -> Reply {
    show_online(&OnlineForm::check(Fields::new(request.query_string())))
}

/// Starts a game with someone far away, in the way that was chosen.
pub async fn online(request: HttpRequest, body: FormBody) -> Result<Reply, Error> {
    let form = OnlineForm::check(body.fields(&request)?);
    let location = match form.way.filter(|_| !form.fields.has_come_back()) {
        None => return Ok(show_online(&form)),
        Some(Way::Friend) => Seat::host(&form.alone()).href(),
        Some(Way::Stranger) => Seat::stranger(&form.alone()).href(),
        Some(Way::Message) => href_for(form.side, &form.wanted()),
    };
    Ok(Reply::redirect(Keep::Never, &location))
}

fn show_online(form: &OnlineForm) -> Reply {
    Reply::new(Media::Html, Keep::Never, pages::online_page(form)).bad_if(&form.fields)
}

/// A form that has errors: the form again for a person, and the first error for a script.
pub fn send_back(form: &Form) -> Reply {
    match form.fields.errors.first() {
        Some(error) if form.format != Format::Html => {
            let bad_link = BadLink { error: error.clone(), is_cut: false, nearest: None };
            let error = Error::BadLink(Box::new(bad_link));
            error_page::reply(&error, form.format, form.current.view.language, 0)
        }
        _ => Reply::new(Media::Html, Keep::Never, pages::setup_page(form))
            .status(StatusCode::BAD_REQUEST),
    }
}

/// What the import page sends.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ImportForm {
    record: String,
    /// The language that the form is to come back in, if that is why it was sent.
    translate: String,
}

/// The game to go back to from the import page. A fault in it mustn't stop an import.
fn opened_from(request: &HttpRequest) -> Link {
    Visit::check(&mut Fields::new(request.query_string()), Dialect::Current).link
}

pub async fn import_form(request: HttpRequest) -> Reply {
    Reply::new(
        Media::Html,
        Keep::Minutes,
        pages::import_page(&opened_from(&request), "", None, None),
    )
}

pub async fn import(
    shared: Data<Shared>,
    request: HttpRequest,
    FormBody(body): FormBody,
) -> Result<Reply, Error> {
    let mut from = opened_from(&request);
    let language = from.view.language;
    let read = move || {
        let form: ImportForm = serde_urlencoded::from_str(&body).unwrap_or_default();
        (record::read(&form.record), form)
    };
    let (result, ImportForm { record: pasted, translate }) = shared.huge_texts.run(read).await?;
    if let Some(language) = Language::find(&translate) {
        from.view.language = Some(language);
        let page = pages::import_page(&from, &pasted, None, None);
        return Ok(Reply::new(Media::Html, Keep::Never, page));
    }
    Ok(match result {
        Ok(record) => Reply::redirect(Keep::Never, &href_of(record, language)),
        Err(RecordError { cause, so_far }) => {
            let so_far = so_far.map(|record| href_of(record, language));
            let page = pages::import_page(&from, &pasted, Some(&cause), so_far);
            Reply::new(Media::Html, Keep::Never, page).status(match cause {
                Cause::TooLong => StatusCode::PAYLOAD_TOO_LARGE,
                _ => StatusCode::BAD_REQUEST,
            })
        }
    })
}

fn href_of(record: Record, language: Option<Language>) -> Href {
    let view = View { flip: record.counts_from_bottom, language, ..View::default() };
    Link { series: record.game.into(), view }.href().on(Route::Game)
}
