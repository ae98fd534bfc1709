//! Which handler answers which request.
//!
//! One `match` does the routing, so that a path prefix, `HEAD`, `405` and the limits on input are
//! each dealt with once.

use std::sync::Arc;
use std::time::Instant;

use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::{Method, StatusCode, header};
use actix_web::{HttpMessage, web};

use super::problem::Problem;
use super::reply::{Keep, Media, Reply};
use super::{Shared, files, game, live};
use crate::link::{Dialect, Fields, Format, MAX_QUERY_BYTES};
use crate::live::Seat;
use crate::view::assets::ROBOTS;

/// Answers any request.
pub async fn answer(shared: Arc<Shared>, mut request: ServiceRequest) -> ServiceResponse {
    let started = shared.config.access_log.then(Instant::now);
    let uri = request.uri().clone();
    // A proxy may pass its prefix on or strip it.
    let within = uri.path().strip_prefix(shared.prefix());
    let path = within.filter(|rest| rest.starts_with('/')).unwrap_or(uri.path());

    let reply = route(&shared, &mut request, path).await.unwrap_or_else(|problem| {
        let format = Format::read(&mut Fields::new(request.query_string()));
        problem.reply(format, path.matches('/').count().saturating_sub(1))
    });
    let response = reply.into_response(request.headers());
    if let Some(started) = started {
        log(&request, response.status(), started);
    }
    request.into_response(response)
}

async fn route(
    shared: &Shared,
    request: &mut ServiceRequest,
    path: &str,
) -> Result<Reply, Problem> {
    let query = request.query_string();
    if query.len() > MAX_QUERY_BYTES {
        return Err(Problem::QueryTooLong(query.len()));
    }
    let method = request.method();
    let is_get = matches!(*method, Method::GET | Method::HEAD);
    let is_post = method == Method::POST;
    match path {
        "/" if is_get => game::show(shared, query, Dialect::Current).await,
        "/play.asp" if is_get => game::show(shared, query, Dialect::Classic).await,
        "/board.png" if is_get => game::picture(shared, query).await,
        "/new" if is_get => Ok(game::set_up(query)),
        "/host" if is_post => Ok(live::start(&form(request).await?, Seat::host)),
        "/match" if is_post => Ok(live::start(&form(request).await?, Seat::stranger)),
        "/join" if is_get => live::invitation(shared, query),
        "/join" if is_post => live::join(shared, &form(request).await?),
        "/live" if is_get => live::show(shared, request),
        "/wait" if is_get => live::wait(shared, request).await,
        "/robots.txt" if is_get => Ok(Reply::new(Media::Text, Keep::Day, ROBOTS)),
        "/healthz" if is_get => Ok(Reply::new(Media::Text, Keep::Never, "ok")),
        "/host" | "/match" => Err(Problem::Method { allowed: "POST" }),
        "/join" => Err(Problem::Method { allowed: "GET, HEAD, POST" }),
        "/" | "/play.asp" | "/board.png" | "/new" | "/live" | "/wait" | "/robots.txt"
        | "/healthz" => Err(Problem::Method { allowed: "GET, HEAD" }),
        _ if request.path() == shared.prefix() => Ok(add_slash(request)),
        _ => match files::find(path, query) {
            Some(file) if is_get => Ok(file),
            Some(_) => Err(Problem::Method { allowed: "GET, HEAD" }),
            None => Err(Problem::NotFound),
        },
    }
}

/// A request's query and its form body, as one query.
async fn form(request: &mut ServiceRequest) -> Result<String, Problem> {
    let body = request.extract::<web::Payload>().await.map_err(|_| Problem::NotAForm)?;
    let body = body.to_bytes_limited(MAX_QUERY_BYTES).await.map_err(|_| Problem::BodyTooLong)?;
    let body = body.map_err(|_| Problem::NotAForm)?;
    let is_form = request.content_type().eq_ignore_ascii_case("application/x-www-form-urlencoded");
    let body = str::from_utf8(&body).ok().filter(|body| is_form || body.is_empty());
    Ok([request.query_string(), "&", body.ok_or(Problem::NotAForm)?].concat())
}

/// From `/games/ttt` to `/games/ttt/`, without which no relative link would work.
fn add_slash(request: &ServiceRequest) -> Reply {
    let folder = request.path().rsplit('/').next().unwrap_or_default();
    let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
    Reply::new(Media::Text, Keep::Minutes, "")
        .status(StatusCode::PERMANENT_REDIRECT)
        .header(header::LOCATION, &format!("./{folder}/{query}"))
}

/// The query is left out, as it holds players' names and seats' secrets.
fn log(request: &ServiceRequest, status: StatusCode, started: Instant) {
    // A link that has lost its `?` has its query in its path.
    let path = request.path().split(['=', '&', '%']).next().unwrap_or_default();
    log::info!(
        target: "access",
        "{} {} {} {} {:.1}ms",
        request.peer_addr().map(|peer| peer.ip().to_string()).unwrap_or_default(),
        request.method(),
        path.escape_default(),
        status.as_u16(),
        started.elapsed().as_secs_f64() * 1000.0,
    );
}
