//! Reads a form's body, within limits on its size, its time and the memory of all bodies together.

use std::pin::Pin;
use std::time::Duration;

use actix_web::body::{BodyStream, to_bytes_limited};
use actix_web::dev::{Payload, ServiceRequest};
use actix_web::http::Method;
use actix_web::http::header::{self, ContentLength};
use actix_web::rt::time::timeout;
use actix_web::web::{Bytes, Data};
use actix_web::{FromRequest, HttpMessage, HttpRequest, rt};

use crate::link::{Fields, Key, MAX_QUERY_BYTES, Route};
use crate::record;
use crate::web::error::{Error, Result};
use crate::web::shared::Shared;

/// The longest body that is read at all: a whole record, with every byte percent-encoded.
const MAX_BODY_BYTES: usize = 3 * record::MAX_BYTES + MAX_QUERY_BYTES;

/// How long a client may take to send a body.
const PATIENCE: Duration = Duration::from_secs(10);
/// How long the rest of a body that is too long is read and dropped.
const DRAIN: Duration = Duration::from_secs(1);

pub fn is_announced(request: &ServiceRequest) -> bool {
    request.headers().contains_key(header::CONTENT_LENGTH)
        || request.headers().contains_key(header::TRANSFER_ENCODING)
}

/// Reads a body before any handler runs. If the server answered and closed the connection while the
/// client was still sending, the client might never see the answer.
pub async fn receive(request: &mut ServiceRequest) -> Result<()> {
    let mut payload = request.take_payload();
    let body = read(request.request(), &mut payload).await;
    // Drop the payload later. Dropping an unfinished chunked body now would make actix hang.
    rt::spawn(async move { drop(payload) });
    // Keep only a `POST`'s body. A held `GET` would keep its body in memory while it waits.
    if let (body, &Method::POST) = (body?, request.method()) {
        request.set_payload(body.into());
    }
    Ok(())
}

async fn read(request: &HttpRequest, payload: &mut Payload) -> Result<Bytes> {
    let length = request.get_header::<ContentLength>().map_or(MAX_BODY_BYTES, |length| length.0);
    let shared = request.app_data::<Data<Shared>>().expect("the app has it");
    let _reservation = shared.huge_bodies.reserve(length.min(MAX_BODY_BYTES))?;
    let mut read_on =
        async || to_bytes_limited(BodyStream::new(&mut *payload), MAX_BODY_BYTES).await;
    match timeout(PATIENCE, read_on()).await {
        Ok(Ok(Ok(body))) => Ok(body),
        Ok(Ok(Err(_))) => Err(Error::NotAForm),
        Ok(Err(_)) => {
            let _ = timeout(DRAIN, async { while read_on().await.is_err() {} }).await;
            let is_import = request.path().ends_with(Route::Import.name());
            let form = || Fields::new(request.query_string()).href().on(Route::Import);
            Err(Error::BodyTooLong(is_import.then(form)))
        }
        Err(_) => Err(Error::FormTooSlow),
    }
}

/// The body of a form, still encoded. It may be empty.
pub struct FormBody(pub String);

impl FromRequest for FormBody {
    type Error = Error;
    type Future = Pin<Box<dyn Future<Output = Result<Self>>>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, body) = (request.clone(), Bytes::from_request(request, payload));
        Box::pin(async move {
            let body = body.await.or(Err(Error::NotAForm))?;
            let form_type = mime::APPLICATION_WWW_FORM_URLENCODED;
            let is_form = request.content_type().eq_ignore_ascii_case(form_type.as_ref());
            let text = String::from_utf8(body.into()).ok();
            text.filter(|text| is_form || text.is_empty()).map(Self).ok_or(Error::NotAForm)
        })
    }
}

impl FormBody {
    /// The fields of the request's query and of this body together.
    pub fn fields(&self, request: &HttpRequest) -> Result<Fields> {
        typed_fields(&[request.query_string(), "&", &self.0].concat(), self.0.len())
            .ok_or(Error::FormTooLong)
    }
}

/// Parses a form, or returns `None` if `bytes` is over the limit. A form with a name field may
/// exceed the limit, so that someone who pasted too much there gets their form back.
pub fn typed_fields(query: &str, bytes: usize) -> Option<Fields> {
    // No real form has this many keys, and parsing more would be slow.
    const MAX_KEYS: usize = 64;

    if bytes <= MAX_QUERY_BYTES {
        return Some(Fields::new(query));
    }
    let fields = query.split('&').nth(MAX_KEYS).is_none().then(|| Fields::new(query))?;
    let has_name =
        [Key::XName, Key::OName, Key::Name].iter().any(|&key| fields.text(key).is_some());
    has_name.then_some(fields)
}
