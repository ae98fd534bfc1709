//! Many live games at once, played as browsers would play them.

#![allow(
    clippy::unwrap_used,
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a benchmark that can't go on should stop, and its counts are small"
)]

mod common;

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::{Duration, Instant};

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::task::{LocalSet, spawn_local};
use tokio::time::{sleep, timeout};

use common::{Server, quantile, roll};

#[derive(clap::Parser)]
struct Flags {
    #[arg(long, default_value_t = 5_000)]
    games: usize,
    /// How long to measure, once every game has begun
    #[arg(long, default_value_t = 60)]
    seconds: u64,
    #[arg(long, default_value = "15")]
    size: String,
}

/// A connection. A browser that leaves a held request closes it and opens another.
struct Connection(BufReader<TcpStream>);

impl Connection {
    async fn open(port: u16) -> Self {
        Self(BufReader::with_capacity(2048, TcpStream::connect(("127.0.0.1", port)).await.unwrap()))
    }

    /// The `Location` of a redirect, or else the body.
    async fn ask(&mut self, method: &str, target: &str) -> String {
        let request = format!(
            "{method} /{target} HTTP/1.1\r\nHost: localhost\r\nUser-Agent: Mozilla/5.0\r\nContent-Length: 0\r\n\r\n"
        );
        self.0.write_all(request.as_bytes()).await.unwrap();
        let mut head = String::new();
        while self.0.read_line(&mut head).await.unwrap() > 2 {}
        assert!(matches!(head.get(9..12), Some("200" | "303")), "{head}");
        let mut body = vec![0; between(&head, "content-length: ", '\r').unwrap().parse().unwrap()];
        self.0.read_exact(&mut body).await.unwrap();
        between(&head, "location: ", '\r').unwrap_or_else(|| String::from_utf8(body).unwrap())
    }

    /// Holds a frame's request through all its hops, and returns the address that is then collected.
    async fn wait(&mut self, mut target: String, collect: &str, held: &Cell<usize>) -> String {
        struct Counted<'a>(&'a Cell<usize>);
        impl Drop for Counted<'_> {
            fn drop(&mut self) {
                self.0.set(self.0.get() - 1);
            }
        }
        held.set(held.get() + 1);
        let _counted = Counted(held);
        while target.starts_with("bell") {
            target = self.ask("GET", &target).await;
        }
        self.ask("GET", collect).await
    }
}

fn between(text: &str, start: &str, end: char) -> Option<String> {
    Some(text.split_once(start)?.1.split_once(end)?.0.to_owned())
}

#[derive(Default)]
struct Totals {
    held: Cell<usize>,
    /// Milliseconds from each click until the opponent has collected the new address.
    delays: RefCell<Vec<f64>>,
}

/// One player, who thinks for 1 to 30 seconds over each move while holding a request.
async fn play(
    port: u16,
    mut address: String,
    clicked: Rc<Cell<Option<Instant>>>,
    totals: Rc<Totals>,
) {
    let mut connection = Connection::open(port).await;
    loop {
        let page = connection.ask("GET", &address).await;
        let collect = between(&page, "url=", '"').unwrap();
        let held = between(&page, "id=\"bell\" src=\"", '"').unwrap();
        let choice = page.contains("<title>Your turn").then(|| {
            let free: Vec<_> = page
                .match_indices("\"><a href=\"live")
                .map(|found| &page[found.0 + 11..])
                .collect();
            let free: Vec<_> = free
                .iter()
                .map(|rest| rest.split('"').next().unwrap())
                .filter(|link| !link.contains("play="))
                .collect();
            free[roll(&address, free.len())].to_owned()
        });
        drop(page);
        let thought =
            if choice.is_some() { 1_000 + roll(&held, 29_000) as u64 } else { u32::MAX.into() };
        if let Ok(news) =
            timeout(Duration::from_millis(thought), connection.wait(held, &collect, &totals.held))
                .await
        {
            if between(&news, "&moves=", '&') != between(&address, "&moves=", '&') {
                let delay = clicked.take().map(|click| click.elapsed().as_secs_f64() * 1000.0);
                totals.delays.borrow_mut().extend(delay);
            }
            address = news;
        } else {
            clicked.set(Some(Instant::now()));
            (connection, address) = (Connection::open(port).await, choice.unwrap());
        }
    }
}

async fn run(flags: &Flags, server: &Server) {
    let (port, totals) = (server.port(), Rc::new(Totals::default()));
    let mut lobby = Connection::open(port).await;
    let mut players = Vec::new();
    for _ in 0..flags.games {
        let host = lobby.ask("POST", &format!("host?size={}", flags.size)).await;
        let invitation =
            between(&lobby.ask("GET", &host).await, "class=\"address\" href=\"", '"').unwrap();
        let (guest, clicked) = (lobby.ask("POST", &invitation).await, Rc::default());
        players.extend(
            [host, guest]
                .map(|seat| spawn_local(play(port, seat, Rc::clone(&clicked), totals.clone()))),
        );
    }
    sleep(Duration::from_secs(2)).await;
    totals.delays.take();
    let mut held = Vec::new();
    for _ in 0..flags.seconds {
        sleep(Duration::from_secs(1)).await;
        held.push(totals.held.get() as f64);
    }
    assert!(players.iter().all(|player| !player.is_finished()), "a player failed");

    let delays = totals.delays.take();
    let [median, p99, most] = [0.5, 0.99, 1.0].map(|fraction| quantile(&delays, fraction));
    println!("{} games; {} requests held at the median", flags.games, quantile(&held, 0.5));
    println!("{} moves: median {median:.2} ms, p99 {p99:.2} ms, most {most:.1} ms", delays.len());
    println!("the server's peak memory: {:.0} MB", server.megabytes("VmHWM"));
}

fn main() {
    let flags: Flags = common::flags();
    rlimit::increase_nofile_limit(65_536).unwrap();
    let server = Server::on_one_core();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    LocalSet::new().block_on(&runtime, run(&flags, &server));
}
