//! The handlers for an ordinary game: its page, its pictures and the page that shares it.

use actix_web::HttpRequest;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, HeaderName, HeaderValue};
use actix_web::web::Data;

use crate::form::PuzzleResult;
use crate::link::{Dialect, Fields, Format, Href, Key, MAX_QUERY_BYTES, Route, Visit, Word};
use crate::play::Activity;
use crate::play::visit::{Destination, Effort};
use crate::record;
use crate::view::pages::{self, Parcel, Prefetch};
use crate::view::parts::page_bytes;
use crate::view::{GameReport, formats, pictures};
use crate::web::error::Result;
use crate::web::request::{address, client, extract};
use crate::web::response::reply::{Keep, Media, Reply};
use crate::web::shared::Shared;

const SPECULATION_RULES: (HeaderName, HeaderValue) = (
    HeaderName::from_static("speculation-rules"),
    HeaderValue::from_static(r#""static/speculation.json""#),
);

/// Shows a game. If a move is due first, by `play=` or by the computer, it redirects to the result.
pub async fn show(shared: Data<Shared>, request: HttpRequest, mut visit: Visit) -> Result<Reply> {
    // Decode: actix has parsed the query into `visit`. Decide: make the moves that are due.
    let visitor = shared.visitor(&request);
    let Destination { activity, has_moved, unplayed } =
        shared.analyst.resolve(visitor, visit.link.activity, visit.play).await?;
    visit.link.activity = activity;
    let location = has_moved.then(|| location(&visit));
    // Only scripts read a redirect's body. A prefetch skips it, so its answer mustn't be cached.
    if let Some(location) = location.as_ref().filter(|_| client::is_speculative(&request)) {
        return Ok(Reply::redirect(Keep::Never, location));
    }
    let analysis = shared.analyst.analyse(visitor, &visit.link.activity).await?;
    render(shared, &request, GameReport { visit, unplayed, analysis }, location).await
}

async fn render(
    shared: Data<Shared>,
    request: &HttpRequest,
    report: GameReport,
    location: Option<Href>,
) -> Result<Reply> {
    let Visit { ref link, format, .. } = report.visit;
    // A person who clicks a taken cell has done nothing wrong, but a script should notice.
    let is_conflict = report.unplayed.is_some() && format != Format::Html;
    let prefetches = format == Format::Html && Prefetch::of(&link.activity) != Prefetch::Never;
    let (site, bytes) = (shared.site, page_bytes(link));
    let body = move || match format {
        Format::Html => pages::game_page(site, &report),
        Format::Text => formats::game_text(&report),
        Format::Json => formats::game_json(&report),
    };
    let reply = Reply::rendered(
        format.into(),
        Keep::Minutes,
        shared.run_sized(request, bytes, body).await?,
    );
    Ok(match location {
        Some(location) => reply.see_other(&location),
        None if is_conflict => reply.status(StatusCode::CONFLICT),
        None if prefetches => reply.header(SPECULATION_RULES),
        None => reply,
    })
}

/// Where a visit that made a move is sent.
fn location(Visit { link, play, format, is_cut, ignored, .. }: &Visit) -> Href {
    // Keep a cut link cut after the computer's reply, because its warning hasn't been shown yet.
    let href = link.href().cut_short_if(*is_cut && play.is_none());
    let is_to_be_sent =
        matches!(&link.activity, Activity::Playing(it) if it.series.is_by_message());
    if is_to_be_sent && *format == Format::Html {
        return href.on(Route::Share);
    }
    // A script that follows the redirect is told of the keys that were ignored, too.
    let href = href.in_format(*format);
    let longer = ignored.iter().fold(href.clone(), |href, key| href.and_ignored(key));
    if longer.query().len() <= MAX_QUERY_BYTES { longer } else { href }
}

/// The front page with no query: the one game address whose answer depends on a header.
pub async fn front_page(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let reply = match client::preferred_language(&request) {
        None => show(shared, request, Visit::default()).await?,
        language => Reply::redirect(Keep::Minutes, &Href::default().in_language(language)),
    };
    // Some shared caches ignore `Vary`, and would give one visitor's language to all.
    Ok(reply.keep(Keep::Private).header((header::VARY, "Accept-Language")))
}

pub async fn classic(shared: Data<Shared>, request: HttpRequest) -> Result<Reply> {
    let visit = extract::visit(&request, Dialect::Classic)?;
    show(shared, request, visit).await
}

pub async fn share(shared: Data<Shared>, request: HttpRequest, visit: Visit) -> Reply {
    let result = Fields::new(request.query_string()).get(Key::Result, PuzzleResult::parse);
    let parcel = Parcel::new(&visit.link, result);
    let mut address = address::of(&shared, &request, &parcel.href());
    address.words.clone_from(&parcel.words);
    address::add_code(&shared, &request, &mut address).await;
    let activity = &visit.link.activity;
    // By message, offering the position as a puzzle would reveal that it has a forced win.
    let is_ordinary = activity.goal().is_none() && !activity.series().is_by_message();
    let win_length = if is_ordinary {
        shared.analyst.win_length(shared.visitor(&request), activity.shown()).await
    } else {
        Ok(None)
    };
    // Don't cache a page whose address came from `Host`, or that left something out when busy.
    let is_whole = address.code.is_some() && win_length.is_ok();
    let keep =
        if is_whole && shared.site.public_url.is_some() { Keep::Minutes } else { Keep::Never };
    let page =
        pages::share_page(shared.site, &visit, &parcel, &address, win_length.unwrap_or(None));
    Reply::new(Media::Html, keep, page)
}

pub async fn picture(shared: Data<Shared>, request: HttpRequest, visit: Visit) -> Result<Reply> {
    let png =
        shared.pictures.run(shared.visitor(&request), move || pictures::png(&visit.link)).await?;
    Ok(Reply::new(Media::Png, Keep::Day, png))
}

pub async fn sgf(visit: Visit) -> Reply {
    Reply::new(Media::Sgf, Keep::Day, record::write_sgf(&visit.link))
        .header(header::ContentDisposition::attachment(Route::Sgf.name()))
}

pub async fn diagram(shared: Data<Shared>, request: HttpRequest, visit: Visit) -> Result<Reply> {
    let visitor = shared.visitor(&request);
    let hints = shared.analyst.hints(visitor, &visit.link.activity).await?;
    let draw = move || pictures::svg(&visit.link, hints.as_deref());
    Ok(Reply::new(Media::Svg, Keep::Day, shared.analyst.run(visitor, Effort::Cheap, draw).await?))
}
