//! Reads a form that may hold a file.

use std::convert::Infallible;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Bytes;
use actix_web::{FromRequest, HttpRequest};
use form_urlencoded::byte_serialize;
use futures_util::future::LocalBoxFuture;
use futures_util::stream;
use multer::Multipart;

use super::body::FormBody;
use crate::web::error::{Error, Result};

/// A form's body, URL-encoded, even if it was sent as `multipart/form-data`.
pub struct Upload(pub String);

impl FromRequest for Upload {
    type Error = Error;
    type Future = LocalBoxFuture<'static, Result<Self>>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let kind = request.headers().get(header::CONTENT_TYPE).and_then(|it| it.to_str().ok());
        let Some(boundary) = kind.and_then(|kind| multer::parse_boundary(kind).ok()) else {
            let form = FormBody::from_request(request, payload);
            return Box::pin(async { Ok(Self(form.await?.0)) });
        };
        let body = Bytes::from_request(request, payload);
        Box::pin(async {
            let body = body.await.or(Err(Error::NotAForm))?;
            url_encoded(body, boundary).await.map(Self).or(Err(Error::NotAForm))
        })
    }
}

async fn url_encoded(body: Bytes, boundary: String) -> multer::Result<String> {
    let mut parts = Multipart::new(stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut pairs = Vec::new();
    while let Some(part) = parts.next_field().await? {
        let key: String = byte_serialize(part.name().unwrap_or_default().as_bytes()).collect();
        let value: String = byte_serialize(&part.bytes().await?).collect();
        pairs.push(format!("{key}={value}"));
    }
    Ok(pairs.join("&"))
}
