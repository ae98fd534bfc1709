//! The `ETag`, and compression.

use std::io::Write;

use actix_web::body::MessageBody;
use actix_web::http::StatusCode;
use actix_web::http::header::{
    self, AcceptEncoding, Encoding, EntityTag, HeaderValue, IfNoneMatch,
};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use flate2::Compression;
use flate2::write::GzEncoder;
use twox_hash::XxHash3_64;

use super::reply::{Keep, Media};
use crate::web::error::Result;
use crate::web::request::client;
use crate::web::shared::{HUGE, Shared};

/// The size from which a body is compressed. A smaller one fits TCP's first round trip anyway.
/// Prefetched pages are always compressed, because many are sent together.
const LARGE: usize = 12 * 1024;

/// The answer as this client is to get it: a `304`, compressed, or as it is.
pub async fn encode(
    shared: &Shared,
    request: &HttpRequest,
    response: HttpResponse,
) -> Result<HttpResponse> {
    let (mut head, body) = response.into_parts();
    let mut body = body.try_into_bytes().unwrap_or_default();
    let has = |name, value: &str| head.headers().get(name).is_some_and(|found| found == value);
    let is_worth_it = (body.len() >= LARGE || client::is_speculative(request))
        && !has(header::CONTENT_TYPE, Media::Png.into());
    let is_kept = !has(header::CACHE_CONTROL, Keep::Never.into());
    let gzips = is_worth_it && accepts_gzip(request);
    if is_worth_it {
        head.headers_mut().append(header::VARY, HeaderValue::from_static("Accept-Encoding"));
    }

    if is_kept && head.status() == StatusCode::OK {
        let hash = XxHash3_64::oneshot_with_seed(gzips.into(), &body);
        let tag = EntityTag::new_strong(hash.to_string());
        let is_fresh = match request.get_header() {
            Some(IfNoneMatch::Items(known)) => known.iter().any(|known| known.weak_eq(&tag)),
            Some(IfNoneMatch::Any) => true,
            None => false,
        };
        head.headers_mut().insert(
            header::ETAG,
            ["\"", tag.tag(), "\""].concat().try_into().expect("it is digits"),
        );
        if is_fresh {
            *head.status_mut() = StatusCode::NOT_MODIFIED;
            return Ok(head.map_into_boxed_body());
        }
    }
    // Compress in one piece, because actix's `Compress` sends chunks that w3m can't read.
    if gzips {
        head.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
        body = shared.run_sized(request, body.len(), move || gzip(&body)).await?;
    }
    let allowance = if body.len() < HUGE { &shared.other_bodies } else { &shared.huge_bodies };
    Ok(head.set_body(allowance.count(body)?).map_into_boxed_body())
}

fn accepts_gzip(request: &HttpRequest) -> bool {
    let accepted = request.get_header::<AcceptEncoding>();
    let offered = [Encoding::gzip()];
    accepted.is_some_and(|accepted| accepted.negotiate(offered.iter()) == Some(Encoding::gzip()))
}

fn gzip(body: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::with_capacity(body.len() / 12), Compression::new(2));
    encoder.write_all(body).and_then(|()| encoder.finish()).expect("memory can be written").into()
}
