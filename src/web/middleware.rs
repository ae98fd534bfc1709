//! What happens to every request: its error page, the common headers, its encoding and the log.

use std::time::Instant;

use actix_web::body::BoxBody;
use actix_web::dev::{ServiceRequest, ServiceResponse};
use actix_web::http::header::{self, HeaderValue};
use actix_web::http::{ConnectionType, Method, StatusCode};
use actix_web::middleware::Next;
use actix_web::web::Data;
use actix_web::{HttpRequest, HttpResponse};

use super::error::Error;
use super::policy::Policy;
use super::request::{body, client};
use super::response::encode::encode;
use super::response::error_page::{self, Retry};
use super::shared::Shared;
use crate::form::Form;
use crate::link::{Fields, Href, MAX_QUERY_BYTES, Route, Visit};
use crate::view::pages::Place;

pub async fn around_every_request(
    mut request: ServiceRequest,
    next: Next<BoxBody>,
) -> actix_web::Result<ServiceResponse> {
    let shared = Data::clone(request.app_data::<Data<Shared>>().expect("the app has it"));
    let started = shared.config.access_log.then(Instant::now);
    let answer = if body::is_announced(&request)
        && let Err(error) = Box::pin(body::receive(&mut request)).await
    {
        request.error_response(error)
    } else {
        next.call(request).await?
    };

    let (request, response) = answer.into_parts();
    let response = match response.error().and_then(|error| error.as_error()) {
        Some(error) => error_page(&shared, &request, error),
        None => response,
    };
    // Boxing keeps the encoder's future out of the memory of every held request.
    let encoded = Box::pin(encode(&shared, &request, response)).await;
    let mut response = encoded.unwrap_or_else(|error| error_page(&shared, &request, &error));
    add_common_headers(&shared, &request, &mut response);
    // Close the connection, because in a flood the refused clients may never close theirs.
    if response.status() == StatusCode::SERVICE_UNAVAILABLE {
        response.head_mut().set_connection_type(ConnectionType::Close);
    }
    if let Some(started) = started {
        log(&request, response.status(), started);
    }
    Ok(ServiceResponse::new(request, response))
}

fn error_page(shared: &Shared, request: &HttpRequest, error: &Error) -> HttpResponse {
    let (format, chosen) = Visit::preferences(request.query_string());
    // A damaged link may have lost its language. No error is cached, so it can use the browser's.
    let language = chosen.or_else(|| client::preferred_language(request));
    let folders = shared.within_app(request.path()).matches('/').count().saturating_sub(1);
    let retry = matches!(error, Error::Busy).then(|| retry(request));
    error_page::reply(
        shared.site,
        error,
        format,
        language,
        &Place { folders, again: again(request) },
        retry,
    )
    .into()
}

/// The address that asks the same again, unless the request can't be repeated by a link.
fn again(request: &HttpRequest) -> Option<Href> {
    let query = Some(request.query_string()).filter(|query| query.len() <= MAX_QUERY_BYTES)?;
    let fields = Fields::new(query);
    (request.method().is_safe() && !fields.is_garbled()).then(|| fields.href())
}

fn retry(request: &HttpRequest) -> Retry {
    let fields = Fields::new(request.query_string());
    if request.method() == Method::POST {
        Retry::Form(Form::check(fields).current.href().on(Route::Game))
    } else {
        Retry::Page(fields.href())
    }
}

fn add_common_headers(shared: &Shared, request: &HttpRequest, response: &mut HttpResponse) {
    let policy = request.app_data::<Policy>().copied().unwrap_or_default();
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, shared.policies.header_value(policy));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, const { HeaderValue::from_static("nosniff") });
    // A live page's address is its player's secret.
    headers.insert(header::REFERRER_POLICY, const { HeaderValue::from_static("no-referrer") });
}

/// The query is left out, as it holds players' names and seats' secrets.
fn log(request: &HttpRequest, status: StatusCode, started: Instant) {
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
