//! One careless or greedy client takes nothing away from the others.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use crate::support::http::Answer;
use crate::support::page::Page;
use crate::support::seat::{Held, host};
use crate::support::solver::Solver;
use crate::support::{Server, eventually, http};

fn connect(server: &Server, request: &str) -> TcpStream {
    let mut socket = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(45))).unwrap();
    socket.write_all(request.as_bytes()).unwrap();
    socket
}

#[test]
fn a_client_that_stops_in_the_middle_of_a_request_is_let_go() {
    let server = Server::start();
    let form = "Host: a\r\nContent-Type: application/x-www-form-urlencoded\r\n";
    let sockets = [
        (format!("POST /host HTTP/1.1\r\n{form}Content-Length: 50\r\n\r\nsize="), "408"),
        (
            format!("POST /import HTTP/1.1\r\n{form}Transfer-Encoding: chunked\r\n\r\n9\r\nrec"),
            "408",
        ),
        (format!("POST / HTTP/1.1\r\n{form}Content-Length: 50\r\n\r\nsize="), "408"),
        (format!("GET / HTTP/1.1\r\n{form}Transfer-Encoding: chunked\r\n\r\n9\r\n"), "408"),
        ("GET / HTTP/1.1\r\nHos".to_owned(), "408"),
    ]
    .map(|(request, status)| (connect(&server, &request), request, status));
    for (mut socket, request, status) in sockets {
        let mut answer = String::new();
        socket.read_to_string(&mut answer).unwrap_or_else(|error| panic!("{request}: {error}"));
        assert_eq!(&answer[9..12], status, "{request}");
    }
}

/// A full 20×20 game in review, with the longest names: a page of over a megabyte.
fn huge_page() -> String {
    let rules = Solver::new(20, 20, 20);
    let cells = (0..400).map(|cell| if cell / 40 % 2 == 0 { cell } else { cell ^ 1 });
    let moves: String = cells.map(|cell| rules.name(cell)).collect();
    let name = "%F0%9F%A6%80".repeat(32);
    format!("/?size=20&win=20&moves={moves}&xname={name}&oname={name}")
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "waits for over a minute"]
fn clients_that_stop_reading_hold_little_memory_and_have_a_minute_to_go_on() {
    let (server, target) = (Server::start(), huge_page());
    let (page, before) = (server.get(&target), server.open_files());
    assert!(page.body.len() > 900_000);

    let request = format!("GET {target} HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n");
    let mut stalled: Vec<_> = (0..300)
        .map(|_| {
            std::thread::sleep(Duration::from_millis(10));
            connect(&server, &request)
        })
        .collect();
    assert_eq!(server.get("?size=15").status, 200);
    std::thread::sleep(Duration::from_secs(40));
    let mut late = String::new();
    stalled[0].read_to_string(&mut late).unwrap();
    assert!(late.ends_with(page.text()));

    eventually("the rest to be let go", || (server.open_files() <= before + 2).then_some(()));
    assert_eq!(server.get(&target).status, 200);
    assert!(server.megabytes("VmHWM") < 150.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_crowd_that_asks_for_the_largest_review_at_once_fits_in_64_megabytes() {
    let server = Server::with(&["--workers", "2"]);
    let page = huge_page();
    let (_, moves) = page.split('&').find_map(|pair| pair.split_once("moves=")).unwrap();
    let target = format!("{page}&at=0&line={}", &moves[..moves.len() - 3]);
    assert!(server.get(&target).body.len() > 3_000_000);
    let request = format!("GET {target} HTTP/1.1\r\nHost: a\r\n\r\n");
    let crowd: Vec<_> = (0..54).map(|_| connect(&server, &request)).collect();
    assert!(crowd.iter().all(|socket| socket.peek(&mut [0]).is_ok()));
    assert!(server.megabytes("VmHWM") < 64.0, "{} MB", server.megabytes("VmHWM"));
}

#[cfg(target_os = "linux")]
#[test]
fn half_sent_imports_hold_little_memory_and_all_are_let_go() {
    assert!(rlimit::increase_nofile_limit(4_096).unwrap() >= 4_096);
    let server = Server::start();
    // Its workers have opened their own files by the time that it answers.
    assert_eq!(server.get("").status, 200);
    let before = server.open_files();
    let half = "a".repeat(100_000);
    let requests = [
        format!("POST /import HTTP/1.1\r\nHost: a\r\nContent-Length: 200000\r\n\r\n{half}"),
        format!(
            "POST /import HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n30000\r\n{half}"
        ),
    ];
    let send = |request: &String| {
        let mut socket = connect(&server, "");
        // One that is turned away is hung up on at once.
        let _ = socket.write_all(request.as_bytes());
        socket
    };
    let mut stalled = Vec::new();
    for _ in 0..40 {
        stalled.extend(requests.iter().cycle().take(50).map(send));
        // Those that the server has yet to get to sit in actix's buffers, so a sender that ran
        // ahead would measure the speed of the machine.
        assert_eq!(server.get("").status, 200);
    }
    assert_eq!(http::post(&server.at("import"), "record=h8").status, 303);
    eventually("all to be let go", || (server.open_files() <= before + 2).then_some(()));
    assert!(server.megabytes("VmHWM") < 100.0, "{} MB", server.megabytes("VmHWM"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_held_request_does_not_keep_a_body_that_came_with_it() {
    let (server, body) = (Server::start(), "a".repeat(190_000));
    let hold = |_| {
        let wait = host(&server.url, "").refresh_url();
        let head = format!("Host: a\r\nContent-Length: {}", body.len());
        connect(
            &server,
            &format!("GET /wait?{} HTTP/1.1\r\n{head}\r\n\r\n{body}", wait.query().unwrap()),
        )
    };
    let before = server.megabytes("VmRSS");
    let _held: Vec<_> = (0..400).map(hold).collect();
    // actix's own buffer for each connection can be as large again as the 76 MB that were sent.
    let grown = server.megabytes("VmRSS") - before;
    assert!(grown < 100.0, "{grown} MB");
}

#[test]
fn a_busy_server_says_how_to_go_on_and_keeps_the_game() {
    let server = Server::with(&["--workers", "1"]);
    let game = "?turn=x&board=20-20-20&win=5&lang=en&xwins=2&owins=0&ties=0";
    let costly = |ties| {
        server.at(&format!(
            "?size=20&moves=n1o16&computer=x&level=hard&xname=A+%26+B&lang=en&ties={ties}"
        ))
    };
    let flood: Vec<_> = (0..80).map(|ties| Held::open(costly(ties))).collect();
    let refusal = |answer: Answer| (answer.status == 503).then(|| Page::from(answer));
    let page = flood.into_iter().rev().find_map(|request| refusal(request.answer())).unwrap();
    let costly = page.url().clone();
    assert!(page.text("#notice").contains("by itself") && page.refresh_url() == costly);
    assert_eq!(page.attr("#onward", "href"), format!("?{}", costly.query().unwrap()));
    assert!(!page.has("#new, a.home[href]"));
    assert_eq!(page.href(".languages [lang=de]").as_str(), costly.as_str().replace("=en", "=de"));

    // A refresh would come back without what was typed, so a form's page waits for a reload.
    let head = "POST /import HTTP/1.1\r\nHost: a\r\nContent-Length: 196608\r\n\r\n";
    let _stalled: Vec<_> = (0..140).map(|_| connect(&server, head)).collect();
    let form = format!("record={}", "a".repeat(17_000));
    let page = eventually("a refusal", || {
        let url = server.at(&format!("import{game}"));
        refusal(http::try_send("POST", &url, &[], &form).ok()?)
    });
    assert!(page.text("#notice").contains("reload") && !page.has("[http-equiv=refresh]"));
    assert_eq!(page.href("#onward"), server.at(game));
}

#[test]
fn cheap_moves_are_answered_while_the_queue_of_searches_is_full() {
    let server = Server::with(&["--workers", "1"]);
    let costly =
        |ties| server.at(&format!("?size=20&moves=n1o16&computer=x&level=hard&ties={ties}"));
    let flood: Vec<_> = (0..80).map(|ties| Held::open(costly(ties))).collect();
    eventually("a refusal", || flood.iter().any(Held::is_answered).then_some(()));
    for query in ["AI&level=easy", "AI&level=hard&hints=on", "size=20&AI&level=medium"] {
        assert_eq!(server.get(&format!("?moves=b2&{query}")).status, 303, "{query}");
    }
    assert!(flood.iter().any(|request| !request.is_answered()), "the moves waited for them all");
}

#[test]
fn a_host_header_that_no_name_could_fill_is_not_put_in_a_qr_code() {
    let server = Server::start();
    let host = "a".repeat(2_000);
    let answer = http::send("GET", &server.at("share"), &[("host", &host)]);
    assert!(answer.status == 200 && !answer.text().contains(&host));
}
