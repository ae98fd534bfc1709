//! Live pages, and the requests that they hold.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use url::{Position, Url};

use super::http::{self, Answer};
use super::page::Page;

/// A held request. Dropping it is closing the tab.
pub struct Held {
    url: Url,
    socket: TcpStream,
}

impl Held {
    pub fn open(url: Url) -> Self {
        Self::with_headers(url, "")
    }

    /// Each of the headers ends in a line break.
    pub fn with_headers(url: Url, headers: &str) -> Self {
        let host = &url[Position::BeforeHost..Position::AfterPort];
        let mut socket = TcpStream::connect(host).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(45))).unwrap();
        let request = format!(
            "GET {} HTTP/1.0\r\nHost: {host}\r\n{headers}\r\n",
            &url[Position::BeforePath..]
        );
        socket.write_all(request.as_bytes()).unwrap();
        Self { url, socket }
    }

    pub fn is_answered(&self) -> bool {
        self.socket.set_nonblocking(true).unwrap();
        let is_answered = self.socket.peek(&mut [0]).is_ok();
        self.socket.set_nonblocking(false).unwrap();
        is_answered
    }

    pub fn answer(mut self) -> Answer {
        let mut text = String::new();
        self.socket.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        let fields = head.lines().filter_map(|line| line.split_once(": "));
        let headers = fields.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let status = head[9..12].parse().unwrap();
        Answer { url: self.url, status, headers: headers.collect(), body: body.into() }
    }

    /// The page that the news leads to.
    pub fn page(self) -> Page {
        let answer = self.answer();
        assert!(!answer.header("location").starts_with("wait"), "no news came");
        answer.followed().into()
    }
}

impl Page {
    pub fn refresh_url(&self) -> Url {
        let refresh = self.attr("meta[http-equiv=refresh]", "content");
        self.url().join(refresh.split_once("url=").unwrap().1).unwrap()
    }

    /// Does what a browser does once a live page has loaded.
    pub fn hold(&self) -> Held {
        Held::open(self.refresh_url())
    }

    /// The page that this one is sent to while `other` is open.
    pub fn meet(&self, other: &Self) -> Self {
        let _open = other.hold();
        self.hold().page()
    }

    /// The page at this one's address with more keys.
    pub fn with(&self, keys: &str) -> Self {
        Self::open(&format!("{}&{keys}", self.url()).parse().unwrap())
    }

    pub fn you(&self) -> &str {
        self.attr("#status", "data-you")
    }
}

/// Holds a request for a second, as a reload does: long enough to meet whoever else is there.
pub fn hold_briefly(url: &Url) -> Answer {
    http::send("GET", url, &[("cache-control", "max-age=0")])
}

pub fn host(front: &Url, form: &str) -> Page {
    http::post(&front.join("host").unwrap(), form).followed().into()
}

pub fn join(host: &Page, name: &str) -> Page {
    host.click("#invite").submit("#join", &[("oname", name)])
}

/// The pages that two are sent to when both are open.
pub fn together(a: &Page, b: &Page) -> (Page, Page) {
    let (a, b) = (a.hold(), b.hold());
    (a.page(), b.page())
}

/// Ann as X and Bob as O, at an empty board.
pub fn seated(front: &Url) -> (Page, Page) {
    let host = host(front, "xname=Ann");
    together(&host, &join(&host, "Bob"))
}

/// Plays cells in turn, and sees each arrive. The pages come back in the order that they were given.
pub fn exchange_moves(mover: &Page, waiter: &Page, cells: &str) -> (Page, Page) {
    let (cell, rest) = cells.split_once(' ').unwrap_or((cells, ""));
    let mover = mover.play(cell);
    let waiter = waiter.meet(&mover);
    assert_eq!(waiter.rows(), mover.rows());
    if rest.is_empty() {
        return (mover, waiter);
    }
    let (waiter, mover) = exchange_moves(&waiter, &mover, rest);
    (mover, waiter)
}

/// The request of a page's frame.
pub fn bell(page: &Page) -> Url {
    page.url().join(page.attr("iframe", "src")).unwrap()
}

pub fn as_browser(url: &Url) -> Answer {
    http::send("GET", url, &[("user-agent", "Mozilla/5.0")])
}

/// What a browser does once its frame has loaded.
pub fn collect(page: &Page) -> Page {
    as_browser(&page.refresh_url()).followed().into()
}
