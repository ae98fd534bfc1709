//! What a request's headers tell about who sent it.

use actix_web::dev::ServiceRequest;
use actix_web::http::header::{
    self, AcceptLanguage, CacheControl, CacheDirective, HeaderName, Preference,
};
use actix_web::{HttpMessage, HttpRequest};

use crate::language::Language;
use crate::live::Client;

/// The headers that say a page is being loaded ahead of time, in case it is wanted.
const PURPOSES: [&str; 4] = ["sec-purpose", "purpose", "x-purpose", "x-moz"];
static SEC_PURPOSE: HeaderName = HeaderName::from_static(PURPOSES[0]);
const FETCHED_BY_USER: &str = "sec-fetch-user";

/// Guesses how the client can wait. All clients ask for the same addresses, so only `User-Agent`
/// tells them apart. A wrong guess costs extra requests, but never loses a move.
pub fn kind(request: &HttpRequest) -> Client {
    let agent = request.headers().get(header::USER_AGENT).map_or(&[][..], |v| v.as_bytes());
    let is = |name: &str| agent.starts_with(name.as_bytes());
    if is("Mozilla/") {
        Client::Browser
    } else if is("Lynx/") {
        Client::TextBrowser { renewals: Client::RENEWALS }
    } else if ["w3m/", "Links ", "ELinks"].into_iter().any(is) {
        // w3m treats even one redirect to the same path as a loop.
        Client::TextBrowser { renewals: 0 }
    } else {
        Client::Program
    }
}

/// The first of the browser's languages that is built in, unless that is English.
pub fn preferred_language(request: &HttpRequest) -> Option<Language> {
    let mut accepted = request.get_header::<AcceptLanguage>()?;
    accepted.retain(|language| language.quality > header::Quality::ZERO);
    let ranked = accepted.ranked();
    let tags =
        ranked.iter().filter_map(Preference::item).filter_map(|tag| tag.as_str().parse().ok());
    Language::best_for(tags).filter(|&language| language != Language::ENGLISH)
}

pub fn is_prefetch(request: &HttpRequest) -> bool {
    let mut values = PURPOSES.iter().flat_map(|&name| request.headers().get_all(name));
    values.any(|value| value.as_bytes().starts_with(b"prefetch") || value == "preview")
}

/// Whether it is a prefetch that a page's speculation rules asked for.
pub fn is_speculative(request: &HttpRequest) -> bool {
    request.headers().contains_key(&SEC_PURPOSE)
}

/// Whether a person reloaded or clicked to make this request. After a crash they are looking at an
/// error page, so they need their board back at once, even if there is no news.
pub fn is_by_hand(request: &HttpRequest) -> bool {
    let is_reload =
        |directive: &_| matches!(directive, CacheDirective::MaxAge(0) | CacheDirective::NoCache);
    request.headers().contains_key(FETCHED_BY_USER)
        || request.get_header::<CacheControl>().is_some_and(|header| header.iter().any(is_reload))
}

/// Keeps only the headers that a held request needs, in a smaller table: actix's takes 4 KB.
pub fn shed_headers(mut request: ServiceRequest) -> ServiceRequest {
    let needed = [
        "host",
        "accept-encoding",
        "user-agent",
        "cache-control",
        "x-forwarded-for",
        FETCHED_BY_USER,
    ];
    let headers = request.headers_mut();
    *headers = headers
        .iter()
        .filter(|(name, _)| needed.contains(&name.as_str()) || PURPOSES.contains(&name.as_str()))
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect();
    request
}
