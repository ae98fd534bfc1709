//! Pages a second against nginx and against actix's own ceiling; memory; and overload.
//!
//! Needs Linux, two cores, `wrk`, `nginx` and `valgrind`.

#![allow(
    clippy::unwrap_used,
    clippy::cast_precision_loss,
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "a benchmark that can't go on should stop, and its counts are small"
)]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use actix_web::{App, HttpResponse, HttpServer, web};
use socket2::{Domain, Socket, Type};
use url::{Position, Url};

use common::server::{BINARY, Process, free_port};
use common::{Server, http, pinned, quantile, roll};

/// Set for a copy of this program that is to serve one file as constant bytes.
const CONSTANT: &str = "CONSTANT_PAGE";

#[derive(clap::Parser)]
struct Flags {
    /// Run only this part
    #[arg(value_parser = ["rate", "instructions", "sizes", "memory", "overload", "unfinished"])]
    part: Option<String>,
    /// How many runs a median is taken of
    #[arg(long, default_value_t = 31)]
    runs: usize,
}

fn main() {
    if let Ok(file) = std::env::var(CONSTANT) {
        return serve_constant(fs::read(file).unwrap().into());
    }
    let flags: Flags = common::flags();
    rlimit::increase_nofile_limit(8_192).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let parts = [
        ("rate", rate as fn(_, _)),
        ("instructions", instructions),
        ("sizes", sizes),
        ("memory", memory),
        ("overload", overload),
        ("unfinished", unfinished),
    ];
    for (name, part) in parts {
        if flags.part.as_deref().is_none_or(|only| only == name) {
            part(flags.runs, folder.path());
        }
    }
}

fn serve_constant(page: web::Bytes) {
    let app = move || {
        let page = page.clone();
        let answer = move || {
            std::future::ready(HttpResponse::Ok().content_type("text/html").body(page.clone()))
        };
        App::new().default_service(web::to(answer))
    };
    actix_web::rt::System::new().block_on(async {
        let server = HttpServer::new(app)
            .workers(1)
            .tcp_nodelay(true)
            .h1_write_buffer_size(7 * 1024)
            .bind("127.0.0.1:0")
            .unwrap();
        println!("Listening on http://{}", server.addrs()[0]);
        server.run().await.unwrap();
    });
}

/// What `wrk` printed.
struct Report(String);

impl Report {
    fn of(url: &Url, seconds: u32, connections: u32, script: Option<&Path>) -> Self {
        let mut wrk = pinned(1, "wrk");
        wrk.args([
            "-t1",
            &format!("-c{connections}"),
            &format!("-d{seconds}s"),
            "--latency",
            "--timeout",
            "10s",
        ]);
        wrk.args(script.map(|script| format!("--script={}", script.display())));
        Self(String::from_utf8(wrk.arg(url.as_str()).output().unwrap().stdout).unwrap())
    }

    fn after(&self, label: &str) -> &str {
        self.0.split_once(label).and_then(|(_, rest)| rest.split_whitespace().next()).unwrap_or("0")
    }

    fn requests(&self) -> u64 {
        self.0
            .split_once(" requests in")
            .unwrap()
            .0
            .split_whitespace()
            .last()
            .unwrap()
            .parse()
            .unwrap()
    }

    fn refused(&self) -> u64 {
        self.after("3xx responses:").parse().unwrap()
    }

    fn rate(&self) -> f64 {
        assert!(self.refused() == 0 && !self.0.contains("Socket errors"), "{}", self.0);
        self.after("Requests/sec:").parse().unwrap()
    }
}

/// The address of a game after some moves, scattered at random over the middle of the board.
fn game(server: &Server, side: usize, moves: usize, spread: usize) -> Url {
    let cell = |seed| {
        let [column, row] = [0, 1].map(|axis| (side - spread) / 2 + roll((seed, axis), spread));
        format!("{}{}", char::from(b'a' + column as u8), row + 1)
    };
    let mut game = server.json(&format!("size={side}"));
    for cell in (0..).map(cell) {
        if game["moves"].as_array().unwrap().len() == moves {
            break;
        }
        let next = game["links"][cell].as_str().map(|link| server.json(link));
        game = next.filter(|next| next["again"].is_null()).unwrap_or(game);
    }
    server.at(game["url"].as_str().unwrap())
}

/// Each address's rates, from short runs that take turns so that all meet the same noise.
fn rates<const N: usize>(urls: &[Url; N], runs: usize, script: Option<&Path>) -> Vec<[f64; N]> {
    (0..runs).map(|_| urls.each_ref().map(|url| Report::of(url, 1, 64, script).rate())).collect()
}

fn median<T>(runs: &[T], figure: impl Fn(&T) -> f64) -> f64 {
    quantile(&runs.iter().map(figure).collect::<Vec<_>>(), 0.5)
}

fn rate(runs: usize, folder: &Path) {
    let (server, port, root) = (Server::on_one_core(), free_port(), folder.display());
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| [kind, "_temp_path .;"].concat());
    let config = format!(
        "daemon off; master_process off; pid pid; events {{}} http {{ {} access_log off; sendfile on;
         tcp_nopush on; gzip on; default_type text/html; keepalive_requests 1000000; server {{ listen 127.0.0.1:{port}; root {root}; }} }}",
        temporary.concat()
    );
    fs::write(folder.join("nginx.conf"), config).unwrap();
    let _nginx = Process::spawn(
        pinned(0, "nginx").args(["-e", "error.log", "-c", "nginx.conf", "-p"]).arg(folder),
    );

    for (name, url) in [
        ("3×3 after 3 moves", game(&server, 3, 3, 3)),
        ("15×15 after 40", game(&server, 15, 40, 9)),
    ] {
        let (page, file) = (http::get(&url).body, folder.join("page.html"));
        fs::write(&file, &page).unwrap();
        let this = std::env::current_exe().unwrap();
        let constant = Server::run(
            pinned(0, this.to_str().unwrap()).env(CONSTANT, &file).stdin(Stdio::null()),
        );
        std::thread::sleep(Duration::from_millis(200));
        let urls = [
            url,
            format!("http://127.0.0.1:{port}/page.html").parse().unwrap(),
            constant.url.clone(),
        ];
        assert!(urls.iter().all(|url| http::get(url).body == page));

        let runs = rates(&urls, runs, None);
        let [ours, nginx, ceiling] = [0, 1, 2].map(|which| median(&runs, |run| run[which]));
        println!(
            "{name}, {} bytes: {ours:.0}/s, nginx {nginx:.0}/s, constant {ceiling:.0}/s",
            page.len()
        );
        let [ours, ceiling] = [0, 2].map(|which| median(&runs, |run| run[which] / run[1]));
        println!("  {ours:.2}× nginx, and the ceiling is {ceiling:.2}×");
    }

    // The file is still the 15×15 page. Both servers compress it for each request.
    let script = folder.join("gzip.lua");
    fs::write(&script, "wrk.headers['Accept-Encoding'] = 'gzip'").unwrap();
    let urls =
        [game(&server, 15, 40, 9), format!("http://127.0.0.1:{port}/page.html").parse().unwrap()];
    let [ours, nginx] = urls.each_ref().map(|url| {
        let answer = http::send("GET", url, &[("accept-encoding", "gzip")]);
        assert_eq!(answer.header("content-encoding"), "gzip");
        answer.body.len()
    });
    println!("15×15 after 40, compressed: {ours} bytes, and {nginx} from nginx");
    let runs = rates(&urls, runs, Some(&script));
    let [ours, nginx] = [0, 1].map(|which| median(&runs, |run| run[which]));
    println!(
        "  {ours:.0}/s, nginx {nginx:.0}/s: {:.2}× nginx",
        median(&runs, |run| run[0] / run[1])
    );
}

/// The instructions that one more request takes, which callgrind counts whatever else is running.
fn instructions(_: usize, folder: &Path) {
    const REQUESTS: u64 = 1000;
    let total = |page: fn(&Server) -> Url, requests| {
        let file = folder.join("callgrind.out");
        let mut valgrind = Command::new("valgrind");
        valgrind.args(["--tool=callgrind", &format!("--callgrind-out-file={}", file.display())]);
        let mut server = Server::run(valgrind.args([BINARY, "--port", "0", "--workers", "1"]));
        let url = page(&server);
        // This is all that `wrk` sends too.
        let request = format!("GET {} HTTP/1.1\r\nHost: a\r\n\r\n", &url[Position::BeforePath..]);
        let mut socket = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
        let mut answers = BufReader::new(socket.try_clone().unwrap()).lines();
        for _ in 0..requests {
            socket.write_all(request.as_bytes()).unwrap();
            answers.find(|line| line.as_ref().unwrap() == "</body>").unwrap().unwrap();
        }
        server.process.stop("TERM");
        let counts = fs::read_to_string(file).unwrap();
        counts.lines().find_map(|line| line.strip_prefix("totals: ")?.parse::<u64>().ok()).unwrap()
    };
    for (name, page) in [
        ("3×3 after 3 moves", (|server| game(server, 3, 3, 3)) as fn(&Server) -> Url),
        ("15×15 after 40 moves", |server| game(server, 15, 40, 9)),
        ("The list of puzzles", |server| server.at("puzzles")),
    ] {
        let each = (total(page, 2 * REQUESTS) - total(page, REQUESTS)) / REQUESTS;
        println!("{name}: {each} instructions");
    }
}

fn sizes(runs: usize, _: &Path) {
    let server = Server::on_one_core();
    let sides = [10, 15, 20];
    let urls = sides.map(|side| game(&server, side, 40, 9));
    let runs = rates(&urls, runs, None);
    for (which, side) in sides.into_iter().enumerate() {
        let bytes = http::get(&urls[which]).body.len();
        let nanos = 1e9 / median(&runs, |run| run[which]) / bytes as f64;
        println!("{side}×{side} after 40 moves, {bytes} bytes: {nanos:.2} ns a byte");
    }
}

/// A script that makes every request different, by the figures in its query.
fn distinct(folder: &Path, name: &str, path: &str, batch: u64) -> std::path::PathBuf {
    let script = format!(
        "n = 0
         request = function()
           n = n + 1
           return wrk.format(nil, '{path}&xwins={batch}&owins=' .. math.floor(n / 1000) .. '&ties=' .. n % 1000)
         end"
    );
    let file = folder.join(name);
    fs::write(&file, script).unwrap();
    file
}

fn memory(_: usize, folder: &Path) {
    let server = Server::on_one_core();
    println!("idle: {:.1} MB", server.megabytes("VmRSS"));
    let mut requests = 0;
    for batch in 0..60 {
        let script = distinct(folder, "pages.lua", "/?size=4&moves=b2a1c3", batch);
        requests += Report::of(&server.url, 4, 64, Some(&script)).requests();
        println!("after {requests} distinct URLs: {:.1} MB", server.megabytes("VmRSS"));
        if requests >= 1_000_000 {
            break;
        }
    }
}

fn overload(_: usize, folder: &Path) {
    const SECONDS: u32 = 20;
    let server = Server::on_one_core();
    let loads = [
        ("hard moves", 64, "/?size=15&moves=h8h7j6i7h5&AI&level=hard"),
        ("pictures", 64, "/board.png?size=15&moves=h8h7j6i7h5"),
        ("pages with a QR code", 16, "/share?size=15&moves=h8h7j6i7h5"),
        ("easy moves", 4, "/?moves=b2&AI&level=easy"),
        ("ordinary pages", 4, "/?moves=b2a1"),
    ];
    let url = &server.url;
    let reports = std::thread::scope(|scope| {
        scope.spawn(|| stall(url, SECONDS));
        scope.spawn(|| second_visitor(url, SECONDS));
        let run = |(name, connections, path)| {
            let script = distinct(folder, name, path, 0);
            scope.spawn(move || (name, Report::of(url, SECONDS, connections, Some(&script))))
        };
        loads.map(run).map(|load| load.join().unwrap())
    });
    for (name, report) in reports {
        let (answered, refused) = (report.requests() - report.refused(), report.refused());
        println!("{name}: {answered} served, {refused} refused, p99 {}", report.after("99%"));
    }
    println!("peak memory: {:.0} MB", server.megabytes("VmHWM"));
}

/// For some seconds, asks for one `hard` move after another from an address of its own.
fn second_visitor(url: &Url, seconds: u32) {
    let (end, mut times, mut refused) =
        (Instant::now() + Duration::from_secs(seconds.into()), Vec::new(), 0);
    while Instant::now() < end {
        let socket = Socket::new(Domain::IPV4, Type::STREAM, None).unwrap();
        socket.bind(&SocketAddr::from(([127, 0, 0, 2], 0)).into()).unwrap();
        socket.connect(&SocketAddr::from(([127, 0, 0, 1], url.port().unwrap())).into()).unwrap();
        let (start, mut answer) = (Instant::now(), String::new());
        let target = format!("/?size=15&moves=h8h7j6&AI&level=hard&ties={}", times.len());
        write!(&socket, "GET {target} HTTP/1.0\r\n\r\n").unwrap();
        (&socket).read_to_string(&mut answer).unwrap();
        refused += usize::from(!answer.starts_with("HTTP/1.0 303"));
        times.push(start.elapsed().as_secs_f64());
    }
    let (served, p99) = (times.len() - refused, quantile(&times, 0.99));
    println!("hard moves of a second visitor: {served} served, {refused} refused, p99 {p99:.2}s");
}

/// For some seconds, opens 30 connections a second that ask for a page of over a megabyte and never
/// read it, and 30 that send half a form.
fn stall(url: &Url, seconds: u32) {
    let rows = (1..=20).flat_map(|row| (0..20).map(move |column| (row, column)));
    // Swapping neighbours in every other pair of rows leaves nobody a line.
    let name =
        |(row, column): (u8, u8)| format!("{}{row}", char::from(b'a' + (column ^ (row / 2 % 2))));
    let (moves, crabs): (String, _) = (rows.map(name).collect(), "%F0%9F%A6%80".repeat(32));
    let requests = [
        format!(
            "GET /?size=20&win=20&moves={moves}&xname={crabs}&oname={crabs} HTTP/1.1\r\nHost: a\r\n\r\n"
        ),
        "POST /import HTTP/1.1\r\nHost: a\r\nContent-Length: 9000\r\n\r\nrecord=".to_owned(),
    ];
    let mut open = Vec::new();
    for request in requests.iter().cycle().take(60 * seconds as usize) {
        let mut socket = TcpStream::connect(("127.0.0.1", url.port().unwrap())).unwrap();
        socket.write_all(request.as_bytes()).unwrap();
        open.push(socket);
        std::thread::sleep(Duration::from_secs(1) / 60);
    }
}

/// The memory that requests which never end can take, with no proxy in front.
fn unfinished(_: usize, _: &Path) {
    let start = "POST /import HTTP/1.1\r\nHost: a\r\n";
    let half = format!("{start}Content-Length: 200000\r\n\r\n{}", "a".repeat(100_000));
    let header = format!("{start}A: {}", "a".repeat(120_000));
    for (name, count, request) in [("imports", 2_000, half), ("headers", 5_000, header)] {
        let server = Server::on_one_core();
        // Its worker opens files of its own as it starts.
        std::thread::sleep(Duration::from_secs(1));
        let before = server.open_files();
        let send = |_| {
            let mut socket = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
            let _ = socket.write_all(request.as_bytes());
            socket
        };
        let _open: Vec<_> = (0..count).map(send).collect();
        std::thread::sleep(Duration::from_secs(12));
        let (peak, left) = (server.megabytes("VmHWM"), server.open_files().saturating_sub(before));
        println!("{count} unfinished {name}: {peak:.0} MB at the peak, {left} open after 12 s");
    }
}
