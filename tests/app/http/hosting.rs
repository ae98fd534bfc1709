//! Flags, headers, caching and crawlers.

use std::io::Read;
use std::process::Command;

use crate::support::server::BINARY;
use crate::support::{FORTY_MOVES, Server, http};

#[test]
fn a_bad_flag_or_a_port_in_use_gets_one_line() {
    let taken = Server::start();
    for (flags, named) in [
        (["--port", "eighty"], "--port"),
        (["--workers", "0"], "--workers"),
        (["--public-url", "example.org"], "https://"),
        (["--public-url", "https://example.org/?a"], "query"),
        (["--home-url", "example.org"], "https://"),
        (["--home-url", "javascript:alert(1)"], "https://"),
        (["--site-name", " "], "1 to 30"),
        (["--site-name", &"n".repeat(31)], "1 to 30"),
        (["--colour", "red"], "--colour"),
        (["--port", &taken.port().to_string()], "in use"),
    ] {
        let output = Command::new(BINARY).args(flags).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(message.lines().count() == 1 && message.contains(named), "{message}");
    }
}

#[test]
fn help_and_version_are_printed() {
    for (flag, expected) in
        [("--help", "TICTACTOE_PUBLIC_URL"), ("--version", env!("CARGO_PKG_VERSION"))]
    {
        let output = Command::new(BINARY).arg(flag).output().unwrap();
        assert!(
            output.status.success() && String::from_utf8(output.stdout).unwrap().contains(expected)
        );
    }
}

#[test]
fn flags_can_be_variables_and_the_access_log_is_off_unless_asked_for() {
    let variables =
        [("TICTACTOE_PORT", "0"), ("TICTACTOE_ACCESS_LOG", "1"), ("TICTACTOE_WORKERS", "1")];
    let (logging, quiet) = (Server::run(Command::new(BINARY).envs(variables)), Server::start());
    assert_eq!([&logging, &quiet].map(|server| server.get("new?xname=Ann").status), [200, 200]);
    let log = logging.log();
    assert!(log.contains("127.0.0.1 GET /new 200") && !log.contains("Ann"), "{log}");
    assert_eq!(quiet.log(), "");
}

#[test]
fn sigterm_and_ctrl_c_end_it_cleanly() {
    for signal in ["TERM", "INT"] {
        let mut server = Server::start();
        assert_eq!(server.get("healthz").text(), "ok");
        assert!(server.process.stop(signal).success());
    }
}

#[test]
fn every_answer_forbids_scripts_and_sets_no_cookie_and_head_matches_get() {
    let server = Server::start();
    for target in
        ["/", "new", "?play=b2", "?size=2", "gone", "board.png", "static/im/x.svg", "robots.txt"]
    {
        let (get, head) = (server.get(target), http::send("HEAD", &server.at(target), &[]));
        let policy = get.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("script"));
        assert_eq!(
            [get.header("x-content-type-options"), get.header("set-cookie")],
            ["nosniff", ""]
        );
        assert_eq!((head.status, head.body.len()), (get.status, 0));
        assert_eq!(head.header("content-length"), get.body.len().to_string());
    }
}

#[test]
fn games_pictures_and_files_can_be_cached_and_revalidated() {
    let server = Server::start();
    for target in ["?moves=b2", "board.png?moves=b2", "static/im/x.svg"] {
        let answer = server.get(target);
        assert!(answer.header("cache-control").starts_with("public, max-age="));
        let held = format!("\"other\", W/{}", answer.header("etag"));
        let again = http::send("GET", &answer.url, &[("if-none-match", &held)]);
        assert_eq!((again.status, again.header("etag")), (304, answer.header("etag")));
        assert_eq!(http::send("GET", &server.url, &[("if-none-match", &held)]).status, 200);
    }
}

#[test]
fn only_this_versions_address_for_the_style_sheet_is_kept_for_good() {
    let server = Server::start();
    let sheet = http::get(&server.page("/").href("link[rel=stylesheet]"));
    assert!(sheet.header("cache-control").contains("immutable"));
    assert_eq!(server.get("static/style.css?v=1").header("cache-control"), "no-cache");
}

#[test]
fn only_large_pages_are_gzipped_and_only_for_those_who_ask() {
    let server = Server::start();
    let ask = |target: &str, coding| {
        http::send("GET", &server.at(target), &[("accept-encoding", coding)])
    };
    let large = format!("?{FORTY_MOVES}");
    let (plain, packed) = (server.get(&large), ask(&large, "br, gzip;q=0.8"));
    assert_eq!(
        [plain.header("vary"), packed.header("content-encoding")],
        ["Accept-Encoding", "gzip"]
    );
    assert_eq!(packed.header("content-length"), packed.body.len().to_string());
    assert_ne!(packed.header("etag"), plain.header("etag"));
    let mut unpacked = String::new();
    flate2::read::GzDecoder::new(&packed.body[..]).read_to_string(&mut unpacked).unwrap();
    assert_eq!(unpacked, plain.text());
    for refusal in ["gzip;q=0", "gzip;Q=0", "br, gzip; q=0.000"] {
        assert_eq!(ask(&large, refusal).header("content-encoding"), "", "{refusal}");
    }
    assert_eq!(ask("/", "gzip").header("content-encoding"), "");
}

#[test]
fn only_the_front_page_and_the_form_are_indexable() {
    let server = Server::start();
    let indexable = |target| !server.page(target).has("meta[name=robots][content^=noindex]");
    assert_eq!(["/", "new"].map(indexable), [true; 2]);
    assert_eq!(
        ["?moves=b2", "?size=4", "?xwins=1", "new?size=4", "gone"].map(indexable),
        [false; 5]
    );
    let robots = server.get("robots.txt");
    let (everyone, previews) = robots.text().split_once("User-agent: Twitterbot").unwrap();
    assert!(everyone.contains("Disallow: /*?") && everyone.contains("Allow: /board.png"));
    assert!(!previews.contains("/*?"));
}

#[test]
fn a_public_urls_path_is_answered_as_well_as_the_root() {
    let server = Server::with(&["--public-url", "https://example.org/games/ttt/"]);
    assert_eq!(server.get("games/ttt/?moves=b2").text(), server.get("?moves=b2").text());
    assert_eq!(server.get("games/ttt?moves=b2").location(), server.at("games/ttt/?moves=b2"));
    assert_eq!(server.page("games/ttt/a/b").href("#onward"), server.at("games/ttt/"));
    assert_eq!(server.get("games/tttnew").status, 404);

    let named_like_a_route = Server::with(&["--public-url", "https://example.org/new/"]);
    assert!(named_like_a_route.page("new").has("form#game"));
}
