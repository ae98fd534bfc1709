//! An absolute address to copy, and the ways to send it.

use form_urlencoded::byte_serialize;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::qr::Qr;
use crate::text::Message;

/// Whether an address can be expected to work for other people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Good,
    /// The address works only on this computer.
    Loopback,
    /// The address was guessed from `Host` behind a proxy, so it may be wrong.
    Proxied,
}

pub struct Address {
    pub url: String,
    /// The front page's address, which ends in a slash.
    pub site_url: String,
    /// What a message says before the address.
    pub words: Option<Message>,
    pub reach: Reach,
    pub code: Option<Qr>,
}

impl Address {
    fn message(&self, url: &str) -> String {
        self.words.as_ref().map_or(url.to_owned(), |words| format!("{words} {url}"))
    }

    pub fn email(&self, subject: &str) -> String {
        let [subject, body] = [subject, &self.message(&self.url)]
            .map(|text| utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
        format!("mailto:?subject={subject}&body={body}")
    }

    /// An `sms:` link. iOS wants `&` before the body and Android wants `?`. Both accept `?&`.
    pub fn sms(&self) -> String {
        // Android decodes the link twice and would cut it at the first `&`, so the query is encoded
        // twice. Other phones decode it once, and the server repairs the result.
        let (page, query) = self.url.split_once('?').unwrap_or((&self.url, ""));
        let query: String = byte_serialize(query.as_bytes()).collect();
        let body = self.message(&format!("{page}?{query}"));
        format!("sms:?&body={}", utf8_percent_encode(&body, NON_ALPHANUMERIC))
    }
}
