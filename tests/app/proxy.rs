//! The files in `deploy/`, with real proxies in front of two replicas.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use tokio::net::TcpSocket;
use url::{Position, Url};

use crate::live_browser::Table;
use crate::support::http::Answer;
use crate::support::page::Page;
use crate::support::seat::{exchange_moves, host, seated};
use crate::support::server::{Process, free_port};
use crate::support::{Server, eventually, http};

/// The limits in `deploy/nginx.conf`.
const HELD_FOR_ONE_ADDRESS: usize = 120;
const HELD_IN_ALL: usize = 300;
const OPEN_FOR_ONE_ADDRESS: usize = 250;

#[derive(Clone, Copy, Debug)]
enum Proxy {
    Nginx,
    Caddy,
}

const PROXIES: [Proxy; 2] = [Proxy::Nginx, Proxy::Caddy];

impl Proxy {
    /// The shipped file, moved to a test's own address and folder.
    fn config(self, address: &str, folder: &str) -> String {
        match self {
            Self::Nginx => {
                let changes = [
                    ("listen 80;", &*format!("listen {address};")),
                    ("server_name example.org;", "server_name 127.0.0.1;"),
                    ("/var/log/nginx", folder),
                ];
                let site = edited(include_str!("../../deploy/nginx.conf"), &changes);
                let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
                    .map(|kind| format!("{kind}_temp_path {folder};"))
                    .concat();
                // What Debian has around it: 768 connections, logs, and a default site.
                format!(
                    "daemon off; master_process off; pid pid; error_log error.log;
                    events {{ worker_connections 768; }}
                    http {{
                        {temporary} access_log access.log; {site}
                        server {{ listen {address} default_server; return 404; }}
                    }}"
                )
            }
            Self::Caddy => {
                let changes = [
                    ("\n{\n", "\n{\n\tadmin off\n"),
                    ("example.org {", &format!("http://{address} {{\n\tbind 127.0.0.1")),
                    ("/var/log/caddy", folder),
                ];
                edited(include_str!("../../deploy/Caddyfile"), &changes)
            }
        }
    }

    /// The command, up to the name of its file.
    fn command(self, folder: &str) -> Command {
        let (program, flags) = match self {
            Self::Nginx => ("nginx", vec!["-p", folder, "-e", "start.log", "-c"]),
            Self::Caddy => ("caddy", vec!["run", "--adapter", "caddyfile", "--config"]),
        };
        let mut command = Command::new(program);
        command.args(flags).envs([("XDG_DATA_HOME", folder), ("XDG_CONFIG_HOME", folder)]);
        command
    }

    fn change_to_strip_the_prefix(self) -> (&'static str, &'static str) {
        match self {
            Self::Nginx => ("http://tictactoe;", "http://tictactoe/;"),
            Self::Caddy => ("handle /games", "handle_path /games"),
        }
    }
}

struct Site {
    front: Url,
    replicas: [Server; 2],
    proxy: Process,
    folder: TempDir,
}

/// A shipped file with some text changed, all of which must be there.
fn edited(file: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(file.to_owned(), |file, (from, to)| {
        assert!(file.contains(from), "no {from} in the file");
        file.replace(from, to)
    })
}

impl Site {
    fn start(proxy: Proxy) -> Self {
        Self::with(proxy, &[])
    }

    fn with(proxy: Proxy, changes: &[(&str, &str)]) -> Self {
        let (address, folder) =
            (format!("127.0.0.1:{}", free_port()), tempfile::tempdir().unwrap());
        let front: Url = format!("http://{address}/games/ttt/").parse().unwrap();
        let replicas = [(); 2].map(|()| Server::with(&["--public-url", front.as_str()]));
        let [one, two] = replicas.each_ref().map(|replica| format!(":{}", replica.port()));
        let (here, config) = (folder.path().to_str().unwrap(), folder.path().join("config"));
        let text = edited(&proxy.config(&address, here), changes);
        fs::write(&config, edited(&text, &[(":8081", &one), (":8082", &two)])).unwrap();
        let errors = fs::File::create(folder.path().join("stderr.log")).unwrap();
        let proxy = Process::spawn(proxy.command(here).arg(&config).stderr(errors));
        eventually("the proxy", || http::try_send("GET", &front, &[], "").ok());
        Self { front, replicas, proxy, folder }
    }

    fn at(&self, target: &str) -> Url {
        self.front.join(target).unwrap()
    }

    /// Sends any text from the address 127.0.0.`visitor`, which the standard library can't choose.
    fn send(&self, visitor: u8, request: &str) -> Connection {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build().unwrap();
        let socket = TcpSocket::new_v4().unwrap();
        socket.bind(([127, 0, 0, visitor], 0).into()).unwrap();
        let connecting = socket.connect(([127, 0, 0, 1], self.front.port().unwrap()).into());
        let mut socket = runtime.block_on(connecting).unwrap().into_std().unwrap();
        socket.set_nonblocking(false).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(45))).unwrap();
        // A proxy with no connection to spare may have hung up already.
        let _ = socket.write_all(request.as_bytes());
        Connection(socket)
    }

    fn get(&self, visitor: u8, target: &str) -> Connection {
        self.send(visitor, &format!("GET /games/ttt/{target} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n"))
    }

    /// What each of so many hosts would ask for in order to wait. It costs no visitor a request.
    fn waits(&self, players: usize) -> Vec<String> {
        let wait = |_| host(&self.replicas[0].url, "").refresh_url();
        (0..players).map(wait).map(|url| url[Position::BeforePath..][1..].to_owned()).collect()
    }

    /// Lets so many players wait, a hundred at each address from 127.0.0.2 up.
    fn crowd(&self, players: usize) -> Vec<Connection> {
        let visitors = (2..).flat_map(|visitor| [visitor; 100]);
        self.waits(players).iter().zip(visitors).map(|(wait, from)| self.get(from, wait)).collect()
    }

    fn restart(&mut self, replica: usize) {
        let flags = ["--public-url", self.front.as_str()];
        self.replicas[replica] = Server::on(self.replicas[replica].port(), &flags);
    }

    fn assert_all_addresses_work(&self, page: &Page) {
        let previews = page.all("[property='og:image']");
        let previews = previews.iter().map(|tag| tag.attr("content").unwrap());
        for address in page.addresses().into_iter().chain(previews) {
            let url = page.url().join(address).unwrap();
            if ["mailto", "sms"].contains(&url.scheme()) {
                let (_, message) = url.query_pairs().find(|(key, _)| key == "body").unwrap();
                assert!(message.contains(self.front.as_str()), "{url}");
            } else if !["/wait", "/bell"].iter().any(|held| url.path().ends_with(held)) {
                let answer = http::get(&url).followed();
                assert_eq!(answer.status, 200, "{url}");
                assert!(answer.url.as_str().starts_with(self.front.as_str()), "{url}");
            }
        }
    }

    fn logs(mut self) -> String {
        self.proxy.stop("TERM");
        let files = self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let logs = files.filter(|path| path.extension().is_some_and(|ending| ending == "log"));
        logs.map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

/// A request that may not have been answered yet.
struct Connection(TcpStream);

impl Connection {
    fn is_answered(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        let is_answered = matches!(self.0.peek(&mut [0]), Ok(1));
        self.0.set_nonblocking(false).unwrap();
        is_answered
    }

    /// The answer's first bytes, which hold its head. It is empty if the proxy only hung up.
    fn answer(&self) -> String {
        let mut bytes = Vec::new();
        let _ = (&self.0).take(1000).read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    fn assert_is_served(&self) {
        let answer = self.answer();
        assert!(answer.contains(" 200 OK\r\n"), "{answer}");
    }

    fn assert_is_asked_to_come_back(&self) {
        let answer = self.answer();
        assert!(answer.contains(" 503 ") && answer.contains("\r\nRefresh: 2\r\n"), "{answer}");
    }
}

/// Sends a form, and sends it again for each `307`, up to a browser's limit of twenty.
fn post_as_a_browser(url: &Url, form: &str) -> Answer {
    let again = |last: &Answer| (last.status == 307).then(|| http::post(&last.location(), form));
    std::iter::successors(Some(http::post(url, form)), again).take(20).last().unwrap()
}

/// Waits until at least so many requests are answered, and returns those that are.
fn answered(requests: &[Connection], at_least: usize) -> Vec<&Connection> {
    eventually("refusals", || {
        let answered: Vec<_> = requests.iter().filter(|request| request.is_answered()).collect();
        (answered.len() >= at_least).then_some(answered)
    })
}

/// Checks that all but `limit` of the requests are refused, in a way that browsers recover from.
fn assert_only_some_are_let_in(requests: &[Connection], limit: usize) {
    let refused = answered(requests, requests.len() - limit);
    assert_eq!(requests.len() - refused.len(), limit);
    refused.into_iter().for_each(Connection::assert_is_asked_to_come_back);
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn everything_works_under_a_prefix_whether_it_is_kept_or_stripped() {
    for (proxy, strips) in PROXIES.into_iter().flat_map(|p| [(p, false), (p, true)]) {
        let site = Site::with(proxy, strips.then(|| proxy.change_to_strip_the_prefix()).as_slice());
        let bare = format!("{}?xname=Ann", site.front.as_str().trim_end_matches('/'));
        let front = Page::open(&bare.parse().unwrap());
        assert_eq!(front.text("#status"), "Ann to move");
        let form = front.play("b2").click("#set-up");
        let won = form.submit("#game", &[("oicon", "cat")]).play("a1 b1 a2 b3");
        let computer = form.submit("#game", &[("computer", "x"), ("width", "4")]);
        assert_eq!((won.state(), computer.free_cells().len()), ("x-won", 11));
        let missing = Page::open(&site.front.join("a/b").unwrap());
        let stranger = front.go_online("stranger", &[]);
        let inviter = host(&site.front, "");
        assert_eq!(inviter.text("#invite"), inviter.href("#invite").as_str());
        assert_eq!(inviter.text("#invite"), inviter.attr("#link", "value"));
        let invitation = inviter.click("#invite");
        for page in [&front, &form, &won, &computer, &missing, &stranger, &inviter, &invitation] {
            site.assert_all_addresses_work(page);
        }
        // Several games, so that chance alone can't put each pair on one replica.
        for _ in 0..4 {
            let (ann, bob) = seated(&site.front);
            site.assert_all_addresses_work(&exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1").1);
        }
    }
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn either_replica_can_stop_in_mid_game_and_no_log_holds_a_secret() {
    for (proxy, replica) in PROXIES.into_iter().flat_map(|p| [(p, 0), (p, 1)]) {
        let mut site = Site::start(proxy);
        let local = Page::open(&site.front).click_text("Computer").play("b2");
        let games =
            [(); 6].map(|()| seated(&site.front)).map(|(x, o)| exchange_moves(&x, &o, "a1 a2"));
        site.replicas[replica].process.stop("KILL");
        assert_eq!(local.play(local.free_cells()[0]).free_cells().len(), 5);
        for (ann, bob) in &games {
            assert_eq!(exchange_moves(ann, bob, "b1 b2 c1").1.text("#status"), "You lose");
        }

        site.replicas[1 - replica].process.stop("KILL");
        let answer = games[0].0.hold().answer();
        assert_eq!((answer.status, answer.header("refresh")), (503, "2"), "{proxy:?}");
        assert_eq!(answer.header("referrer-policy"), "no-referrer", "{proxy:?}");
        let logs = site.logs();
        assert!(logs.contains("/games/ttt/wait") && !logs.contains("secret"), "{proxy:?}: {logs}");
    }
}

#[test]
#[ignore = "needs nginx, Chromium and chromedriver"]
fn behind_nginx_two_browsers_play_on_by_themselves_while_replicas_stop_and_crash() {
    let mut site = Site::start(Proxy::Nginx);
    let table = Table::seated(&site.front);
    let Table { ann, bob, .. } = &table;
    table.play(ann, "a1");
    bob.wait_for_title("Your turn");
    site.replicas[0].process.stop("TERM");
    table.play_in_turn(bob, ann, "a2 b1");
    bob.wait_for_title("Your turn");
    std::thread::sleep(std::time::Duration::from_secs(1));

    site.replicas[1].process.stop("KILL");
    eventually("nginx's own page", || bob.tab().filter(|tab| !tab.1.contains("Tic-tac-toe")));
    site.restart(0);
    table.play_in_turn(bob, ann, "b2 c1");
    assert_eq!(Page::open(&bob.wait_for_title("You lose")).rows(), "xxx/oo./...");
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn one_visitors_broken_requests_take_no_replica_from_the_others() {
    for proxy in PROXIES {
        let site = Site::start(proxy);
        let head = "HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: close\r\n";
        for broken in [
            format!("POST /games/ttt/host {head}Transfer-Encoding: chunked\r\n\r\nzz\r\n"),
            format!("GET /games/ttt/ {head}{}\r\n", "A: b\r\n".repeat(200)),
        ] {
            // They go on for longer than a proxy waits for a replica to come back.
            let pairs = [(); 60].map(|()| {
                std::thread::sleep(Duration::from_millis(100));
                (site.send(2, &broken), site.get(3, ""))
            });
            for (_, ordinary) in &pairs {
                ordinary.assert_is_served();
            }
        }
    }
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn restarting_the_replicas_in_turn_fails_no_request() {
    for proxy in PROXIES {
        let mut site = Site::start(proxy);
        for (signal, replica) in [("TERM", 0), ("TERM", 1), ("KILL", 0), ("KILL", 1)] {
            site.replicas[replica].process.stop(signal);
            for room in 0..10 {
                let started = post_as_a_browser(&site.at("host"), "xname=Ann");
                assert!(
                    started.header("location").contains("Ann"),
                    "{proxy:?}: {}",
                    started.status
                );
                assert_eq!(http::get(&site.at(&format!("?room={room}"))).status, 200, "{proxy:?}");
            }
            site.restart(replica);
        }
    }
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn a_damaged_link_or_a_referer_puts_no_secret_in_a_log() {
    for proxy in PROXIES {
        let site = Site::start(proxy);
        let seat = host(&site.front, "").url().clone();
        let (_, secret) = seat.query_pairs().find(|(key, _)| key == "secret").unwrap();
        let link = seat.as_str();
        for damaged in [
            link.replace('?', "%3F"),
            link.replace('?', "%253F"),
            link.replace('?', "&"),
            link.replace('?', "/"),
            link.replace('?', ""),
            link.replace('?', "%3f").replace('=', "%3d").replace('&', "%26"),
            link.replace("/live?", "%3F"),
            link.replace("/live?", "?"),
            link.replace("/games/ttt", ""),
        ] {
            http::get(&damaged.parse().unwrap());
        }
        http::send("GET", &site.at("/favicon.ico"), &[("referer", link)]);
        let logs = site.logs();
        assert!(logs.contains("/games/ttt/live") && !logs.contains(&*secret), "{proxy:?}: {logs}");
    }
}

#[test]
#[ignore = "needs nginx and Caddy"]
fn long_addresses_and_large_forms_reach_the_server_and_pages_can_be_framed() {
    for proxy in PROXIES {
        let site = Site::start(proxy);
        let [proxied, direct] = [&site.front, &site.replicas[0].url].map(|front| {
            let long = front.join(&format!("new?xname={}", "a".repeat(65_000))).unwrap();
            let large = format!("record={}", "a".repeat(250_000));
            [http::get(front), http::get(&long), http::post(&front.join("import").unwrap(), &large)]
        });
        for (proxied, direct) in proxied.iter().zip(&direct) {
            assert_eq!(proxied.status, direct.status, "{proxy:?}");
            for name in ["content-security-policy", "x-frame-options"] {
                assert_eq!(
                    proxied.headers.get_all(name),
                    direct.headers.get_all(name),
                    "{proxy:?}"
                );
            }
        }
    }
}

#[test]
#[ignore = "needs nginx"]
fn nginx_turns_waiting_players_away_before_it_runs_out_of_connections() {
    let site = Site::start(Proxy::Nginx);
    let crowd = site.crowd(400);
    assert_only_some_are_let_in(&crowd, HELD_IN_ALL);
    site.get(1, "bell?room=a").assert_is_asked_to_come_back();
    site.get(1, "").assert_is_served();
    assert!(!site.logs().contains("secret"));
}

#[test]
#[ignore = "needs nginx"]
fn nginx_out_of_connections_asks_players_to_come_back_and_logs_no_secret() {
    let site = Site::with(Proxy::Nginx, &[("worker_connections 768", "worker_connections 64")]);
    // One at a time, so that the last connection goes to a player, and none is left for a replica.
    let mut crowd = Vec::new();
    let refused = site.waits(64).iter().find_map(|wait| {
        crowd.push(site.get(2, wait));
        std::thread::sleep(Duration::from_millis(20));
        crowd.iter().position(Connection::is_answered)
    });
    crowd[refused.unwrap()].assert_is_asked_to_come_back();
    assert!(!site.logs().contains("secret"));
}

#[test]
#[ignore = "needs nginx, and 10,000 open files"]
fn nginx_holds_thousands_of_players_with_the_documented_settings() {
    let [files, connections, held] = [
        "worker_rlimit_nofile 16384;",
        "worker_connections 16384;",
        "limit_conn tictactoe_held_in_all 7000;",
    ];
    let manual = include_str!("../../docs/hosting.md");
    assert!([files, connections, held].iter().all(|setting| manual.contains(setting)));
    assert!(rlimit::increase_nofile_limit(10_000).unwrap() >= 10_000);
    let changes = [
        ("pid pid;", &*format!("pid pid; {files}")),
        ("worker_connections 768;", connections),
        (&format!("limit_conn tictactoe_held_in_all {HELD_IN_ALL};"), held),
    ];
    let site = Site::with(Proxy::Nginx, &changes);
    let crowd = site.crowd(3000);
    site.get(1, "").assert_is_served();
    drop(crowd);
    // Every request is logged as it ends, with the reason if it was refused.
    let log = site.folder.path().join("tictactoe.log");
    let log = eventually("the log", || {
        fs::read_to_string(&log).ok().filter(|log| log.matches("/wait").count() == 3000)
    });
    assert!(!log.contains("\" 503 "));
}

#[test]
#[ignore = "needs nginx"]
fn nginx_limits_the_requests_that_one_address_has_held() {
    let site = Site::start(Proxy::Nginx);
    let waits = site.waits(HELD_FOR_ONE_ADDRESS + 10);
    let greedy: Vec<_> = waits.iter().map(|wait| site.get(2, wait)).collect();
    assert_only_some_are_let_in(&greedy, HELD_FOR_ONE_ADDRESS);
    for held in ["bell?room=a", "%62ell?room=a", "%77ait?room=a"] {
        site.get(2, held).assert_is_asked_to_come_back();
    }
    site.get(2, "").assert_is_served();
    let (ann, bob) = seated(&site.front);
    exchange_moves(&ann, &bob, "a1 a2");
}

#[test]
#[ignore = "needs nginx"]
fn nginx_limits_the_forms_that_one_address_leaves_half_sent() {
    let site = Site::start(Proxy::Nginx);
    let half = "POST /games/ttt/host HTTP/1.0\r\nHost: 127.0.0.1\r\nContent-Length: 9\r\n\r\nxname";
    let stalled: Vec<_> = (0..OPEN_FOR_ONE_ADDRESS + 10).map(|_| site.send(2, half)).collect();
    assert_only_some_are_let_in(&stalled, OPEN_FOR_ONE_ADDRESS);
    site.get(3, "").assert_is_served();
}

#[test]
#[ignore = "needs nginx"]
fn nginx_limits_the_rate_of_one_address() {
    let site = Site::start(Proxy::Nginx);
    let mut answers = (0..20_000).map(|_| http::get(&site.at("healthz")));
    let refusal = answers.find(|answer| answer.status != 200).expect("a refusal");
    assert_eq!((refusal.status, refusal.header("refresh")), (503, "2"));
    site.get(2, "").assert_is_served();
}

#[test]
#[ignore = "needs nginx"]
fn a_classroom_behind_one_address_reaches_no_limit() {
    let site = Site::start(Proxy::Nginx);
    // Forty pupils each wait in two tabs, and load twenty pages and images at once.
    let waiting: Vec<_> = site.waits(80).iter().map(|wait| site.get(2, wait)).collect();
    for _ in 0..20 {
        [(); 40].map(|()| site.get(2, "")).iter().for_each(Connection::assert_is_served);
    }
    // Each then starts two games against the computer, and prefetches nine moves and their replies.
    let prefetch =
        "GET /games/ttt/?AI HTTP/1.0\r\nHost: 127.0.0.1\r\nSec-Purpose: prefetch\r\n\r\n";
    for _ in 0..2 * 2 * 9 {
        [(); 40].map(|()| site.send(2, prefetch)).iter().for_each(Connection::assert_is_served);
    }
    drop(waiting);
    assert!(!site.logs().contains("\" 503 "));
}
