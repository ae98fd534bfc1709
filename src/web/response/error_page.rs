//! An error as an answer: in words, in the language and the format that were asked for.

use actix_web::ResponseError;
use actix_web::http::{Method, header};

use super::reply::{Keep, RETRY_SECONDS, Reply};
use crate::game::Rules;
use crate::language::Language;
use crate::link::{Format, Href, MAX_QUERY_BYTES};
use crate::live::Refusal;
use crate::record;
use crate::text::{self, Message, Words};
use crate::view::Site;
use crate::view::pages::{ErrorReport, NewGame, Place};
use crate::web::error::Error;

/// How a person can repeat a request that the server was too busy for.
pub enum Retry {
    /// The error page reloads itself, and links to this address.
    Page(Href),
    /// The person must reload, as a refresh would drop the form. Holds the game to go back to.
    Form(Href),
}

/// The answer for an error.
pub fn reply(
    site: &'static Site,
    error: &Error,
    format: Format,
    language: Option<Language>,
    place: &Place,
    retry: Option<Retry>,
) -> Reply {
    let t = Words::of(language);
    let mut report = in_words(t, error);
    if let Some(retry) = retry.filter(|_| format == Format::Html) {
        (report.cause, report.onward, report.retry) = match retry {
            Retry::Page(href) => (t.busy_page(), Some((t.try_now(), href)), Some(RETRY_SECONDS)),
            Retry::Form(game) => (t.busy_form(), Some((t.back_to_game(), game)), None),
        };
        report.new_game = NewGame::Unwanted;
    }
    let body = match format {
        Format::Html => report.page(site, language, place),
        Format::Text => report.plain_text(t),
        Format::Json => report.json(t),
    };
    let reply = Reply::new(format.into(), Keep::Never, body).status(error.status_code());
    match error {
        Error::MethodNotAllowed(methods) => reply.header(header::Allow(methods.to_vec())),
        Error::Busy => reply.try_later(),
        _ => reply,
    }
}

fn in_words(t: Words, error: &Error) -> ErrorReport {
    let (title, cause) = match error {
        Error::BadLink(bad) => (t.bad_link_title(), text::field_error(t, &bad.error)),
        Error::NotFound(_) => (t.not_found_title(), t.not_found()),
        Error::LostQuestionMark(_) => (t.bad_link_title(), t.lost_mark()),
        Error::MethodNotAllowed(methods) => {
            let methods = methods.iter().map(Method::as_str).collect::<Vec<_>>().join(", ");
            (t.method_title(), t.method(methods))
        }
        Error::QueryTooLong { bytes } => {
            (t.query_too_long_title(), t.query_too_long(bytes, MAX_QUERY_BYTES))
        }
        Error::FormTooLong => (t.bad_form_title(), t.form_too_long(MAX_QUERY_BYTES)),
        Error::BodyTooLong(_) => {
            (t.bad_form_title(), t.body_too_long(record::MAX_BYTES / 1024, MAX_QUERY_BYTES))
        }
        Error::NotAForm => (t.bad_form_title(), t.not_a_form()),
        Error::FormTooSlow => (t.bad_form_title(), t.form_too_slow()),
        Error::Refused { why: Refusal::Full, .. } => (t.refused_title(), t.full()),
        Error::Refused { why: Refusal::OtherRules, .. } => (t.refused_title(), t.other_rules()),
        Error::Prefetch => (t.prefetch_title(), t.prefetch()),
        Error::Busy => (t.busy_title(), t.busy()),
        Error::Broken => (t.broken_title(), t.broken()),
    };
    ErrorReport {
        title,
        cause,
        is_cut: matches!(error, Error::BadLink(bad) if bad.is_cut),
        onward: onward(t, error).map(|(label, href)| (label, href.clone())),
        new_game: match error {
            Error::Refused { .. } => NewGame::Likeliest,
            _ => NewGame::Offered,
        },
        retry: None,
    }
}

fn onward(t: Words, error: &Error) -> Option<(Message, &Href)> {
    match error {
        Error::BadLink(bad) => Some(match bad.nearest.as_ref()? {
            (href, Rules::CLASSIC) => (t.nearest_game(), href),
            (href, rules) => (t.nearest_game_sized(text::size(*rules)), href),
        }),
        Error::NotFound(Some(href)) | Error::LostQuestionMark(href) => Some((t.open_game(), href)),
        Error::BodyTooLong(Some(form)) => Some((t.import(), form)),
        Error::Refused { seat, .. } => Some((t.try_seat_again(), seat)),
        _ => None,
    }
}
