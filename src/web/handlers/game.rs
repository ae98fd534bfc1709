//! The handlers for an ordinary game: its page, its pictures and the page that shares it.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::web::Data;

use crate::link::{Dialect, Format, Href, Links, MAX_QUERY_BYTES, Opponent, Route, Visit};
use crate::record;
use crate::text::Words;
use crate::view::pages::{self, Prefetch};
use crate::view::parts::page_bytes;
use crate::view::{formats, pictures};
use crate::visit::{self, Destination, Effort};
use crate::web::error::Error;
use crate::web::request::{client, extract, site};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

const SPECULATION_RULES: HeaderName = HeaderName::from_static("speculation-rules");

/// Shows a game. If a move is due first, by `play=` or by the computer, it redirects to the result.
pub async fn show(
    shared: Data<Shared>,
    request: HttpRequest,
    visit: Visit,
) -> Result<Reply, Error> {
    let (format, was_asked_to_play) = (visit.format, visit.play.is_some());
    let end = shared.run_engine(visit::effort(&visit), || visit::resolve(visit)).await?;
    let location = end.has_moved.then(|| location(&end, format, was_asked_to_play));
    // A redirect's body is for scripts, so one without it mustn't be kept for them.
    if let Some(location) = location.as_ref().filter(|_| client::is_speculative(&request)) {
        return Ok(Reply::redirect(Keep::Never, location));
    }
    let analysis = shared.analysis(&end.link).await?;
    // A person who clicks a taken cell has done nothing wrong, but a script should notice.
    let is_conflict = end.unplayed.is_some() && format != Format::Html;
    let prefetches = format == Format::Html && Prefetch::of(&end.link) != Prefetch::Never;

    let (site, bytes) = (shared.clone(), page_bytes(&end.link));
    let render = move || match format {
        Format::Html => pages::game_page(&end, &analysis, site.public_url()),
        Format::Text => formats::game_text(&end, &analysis),
        Format::Json => formats::game_json(&end, &analysis),
    };
    let reply = Reply::new(format.into(), Keep::Minutes, shared.run_sized(bytes, render).await?);
    Ok(match location {
        Some(location) => reply.see_other(&location),
        None if is_conflict => reply.status(StatusCode::CONFLICT),
        None if prefetches => {
            let rules = const { HeaderValue::from_static(r#""static/speculation.json""#) };
            reply.header((SPECULATION_RULES, rules))
        }
        None => reply,
    })
}

/// Where a visit that made a move is sent.
fn location(end: &Destination, format: Format, was_asked_to_play: bool) -> Href {
    let links = Links::new(&end.link);
    // Nobody has seen the warning yet, so the computer's reply to a cut link is cut too.
    let href =
        if end.is_cut && !was_asked_to_play { links.cut_short() } else { links.here().clone() };
    let is_to_be_sent =
        end.link.series.opponent == Opponent::ByMessage && end.link.view.review.is_none();
    if is_to_be_sent && format == Format::Html {
        return href.on(Route::Share);
    }
    // A script that follows the redirect is told of the keys that were ignored, too.
    let href = href.in_format(format);
    let ignored: Vec<_> = end.ignored.iter().map(|key| (key, "ignored")).collect();
    Some(href.clone().and(&ignored))
        .filter(|it| it.query().len() <= MAX_QUERY_BYTES)
        .unwrap_or(href)
}

/// The front page with no query: the one game address whose answer depends on a header.
pub async fn front_page(shared: Data<Shared>, request: HttpRequest) -> Result<Reply, Error> {
    let reply = match client::preferred_language(&request) {
        None => show(shared, request, Visit::default()).await?,
        language => Reply::redirect(Keep::Minutes, &Href::default().in_language(language)),
    };
    // Some shared caches ignore `Vary`, and would give one visitor's language to all.
    Ok(reply.keep(Keep::Private).header((header::VARY, "Accept-Language")))
}

pub async fn classic(shared: Data<Shared>, request: HttpRequest) -> Result<Reply, Error> {
    let visit = extract::visit(&request, Dialect::Classic)?;
    show(shared, request, visit).await
}

pub async fn share(shared: Data<Shared>, request: HttpRequest, visit: Visit) -> Reply {
    let (site, t) = (site::site(&shared, &request), Words::of(visit.link.view.language));
    let address = site::address(&shared, t, &site, &pages::shared_href(&visit.link)).await;
    let is_repeatable = shared.public_url().is_some() && address.code.is_some();
    let keep = if is_repeatable { Keep::Minutes } else { Keep::Never };
    let is_ordinary =
        matches!(visit.link.series.opponent, Opponent::Person | Opponent::Computer(_));
    let win_length = if is_ordinary { shared.win_length(&visit.link).await } else { None };
    Reply::new(Media::Html, keep, pages::share_page(&visit, &address, &site.url, win_length))
}

pub async fn picture(shared: Data<Shared>, visit: Visit) -> Result<Reply, Error> {
    let png = shared.pictures.run(move || pictures::png(&visit.link)).await?;
    Ok(Reply::new(Media::Png, Keep::Day, png))
}

pub async fn sgf(visit: Visit) -> Reply {
    Reply::new(Media::Sgf, Keep::Day, record::write_sgf(&visit.link.series))
        .header(header::ContentDisposition::attachment(Route::Sgf.name()))
}

pub async fn diagram(shared: Data<Shared>, visit: Visit) -> Result<Reply, Error> {
    let hints = shared.hints(&visit.link).await?;
    let draw = move || pictures::svg(&visit.link, hints.as_deref());
    Ok(Reply::new(Media::Svg, Keep::Day, shared.run_engine(Effort::Cheap, draw).await?))
}
