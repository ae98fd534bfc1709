//! The limits in `deploy/nginx.conf`, with a real nginx.

use std::fs;
use std::time::Duration;

use crate::support::seat::{exchange_moves, seated};
use crate::support::site::{Connection, PROXIES, Proxy, Site};
use crate::support::{eventually, http};

const HELD_FOR_ONE_ADDRESS: usize = 120;
const HELD_IN_ALL: usize = 300;
const OPEN_FOR_ONE_ADDRESS: usize = 250;

/// Waits until at least so many requests are answered, and returns those that are.
fn answered(requests: &[Connection], at_least: usize) -> Vec<&Connection> {
    eventually("refusals", || {
        let answered: Vec<_> = requests.iter().filter(|request| request.is_answered()).collect();
        (answered.len() >= at_least).then_some(answered)
    })
}

/// Checks that all but `limit` of the requests are refused, in a way that browsers recover from.
fn assert_only_some_are_let_in(requests: &[Connection], limit: usize, check: fn(&Connection)) {
    let refused = answered(requests, requests.len() - limit);
    assert_eq!(requests.len() - refused.len(), limit);
    refused.into_iter().for_each(check);
}

#[test]
#[ignore = "needs nginx"]
fn nginx_turns_waiting_players_away_before_it_runs_out_of_connections() {
    let site = Site::start(Proxy::Nginx);
    let crowd = site.crowd(400);
    assert_only_some_are_let_in(&crowd, HELD_IN_ALL, Connection::assert_is_asked_to_come_back);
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
    let manual = include_str!("../../../docs/hosting.md");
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
    assert_only_some_are_let_in(
        &greedy,
        HELD_FOR_ONE_ADDRESS,
        Connection::assert_is_asked_to_come_back,
    );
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
    assert_only_some_are_let_in(
        &stalled,
        OPEN_FOR_ONE_ADDRESS,
        Connection::assert_is_asked_to_send_again,
    );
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

#[test]
#[ignore = "needs nginx and Caddy"]
fn behind_either_proxy_one_address_that_fills_the_queues_gets_no_other_refused() {
    for proxy in PROXIES {
        let site = Site::start(proxy);
        let review = |ties| format!("?size=15&moves=h8h7j6g9i7k5i9i8j7&at=9&room=a&ties={ties}");
        let flood: Vec<_> = (1..=110).map(|ties| site.get(2, &review(ties))).collect();
        answered(&flood, 20);
        site.get(3, &review(0)).assert_is_served();
        assert!(flood.iter().any(|request| !request.is_answered()), "{proxy:?}");
    }
}
