//! The absolute addresses that are shown for copying.

use std::net::IpAddr;

use actix_web::HttpRequest;
use actix_web::http::header;
use actix_web::http::uri::Authority;

use crate::link::Href;
use crate::view::parts::{Address, Qr, Reach};
use crate::web::shared::Shared;

/// A DNS name of 253 characters, a colon and a port.
const MAX_HOST_BYTES: usize = 259;
const PROXY_HEADERS: [&str; 6] =
    ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/// The address of `href` under `--public-url`, or else under a guess. It has no QR code yet.
pub fn of(shared: &Shared, request: &HttpRequest, href: &Href) -> Address {
    let known = shared.site.public_url.clone().map(|url| (url, Reach::Good));
    let (site_url, reach) = known.unwrap_or_else(|| guess(request));
    Address { url: href.under(&site_url), site_url, words: None, reach, code: None }
}

/// The front page's address according to `Host`. Forwarded headers are never believed, as anyone
/// can send them, but they do show that the guess may be wrong.
fn guess(request: &HttpRequest) -> (String, Reach) {
    let host = request.headers().get(header::HOST).filter(|host| host.len() <= MAX_HOST_BYTES);
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host.unwrap_or_else(|| Authority::from_static("localhost"));
    let reach = if is_loopback(host.host()) {
        Reach::Loopback
    } else if is_proxied(request, &host) {
        Reach::Proxied
    } else {
        Reach::Good
    };
    (format!("http://{host}/"), reach)
}

/// Detects a proxy by its headers, or by a local connection whose `Host` names another port.
fn is_proxied(request: &HttpRequest, host: &Authority) -> bool {
    let is_from_here =
        request.peer_addr().is_some_and(|peer| peer.ip().to_canonical().is_loopback());
    let is_own_port = host.port_u16().unwrap_or(80) == request.app_config().local_addr().port();
    is_from_here && !is_own_port
        || PROXY_HEADERS.iter().any(|&name| request.headers().contains_key(name))
}

fn is_loopback(host: &str) -> bool {
    let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
    host.rsplit('.').next().is_some_and(|last| last.eq_ignore_ascii_case("localhost"))
        || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// Making a QR code takes milliseconds, so it runs in a pool. If that is full, the page has none.
pub async fn add_code(shared: &Shared, request: &HttpRequest, address: &mut Address) {
    let url = address.url.clone();
    address.code =
        shared.pictures.run(shared.visitor(request), move || Qr::new(&url)).await.ok().flatten();
}
