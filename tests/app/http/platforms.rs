//! What a hosting platform expects: settings from variables, and a log with no false alarms.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::support::server::{BINARY, Process, free_port};
use crate::support::{Server, eventually};

/// What Kubernetes puts in `TICTACTOE_PORT` when a Service is named `tictactoe`.
const SERVICE_ADDRESS: &str = "tcp://127.0.0.1:80";

/// The binary, with these variables and no others.
fn command(variables: &[(&str, &str)]) -> Command {
    let mut command = Command::new(BINARY);
    command.env_clear().envs(variables.iter().copied());
    command
}

/// The one line with which a command refuses to start.
fn refusal(command: &mut Command) -> String {
    let mut process = Process::spawn(command.stdout(Stdio::null()).stderr(Stdio::piped()));
    let status = eventually("a refusal", || process.0.try_wait().unwrap());
    let message = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    assert!(!status.success() && message.lines().count() == 1, "{message}");
    message
}

#[test]
fn port_is_read_when_tictactoe_port_is_unset_or_empty_or_set_by_kubernetes() {
    for own in [None, Some(""), Some(SERVICE_ADDRESS)] {
        let port = free_port();
        let mut command = command(&[("PORT", &port.to_string())]);
        command.envs(own.map(|value| ("TICTACTOE_PORT", value)));
        assert_eq!(Server::run(&mut command).port(), port, "{own:?}");
    }
}

#[test]
fn the_flag_goes_before_tictactoe_port_which_goes_before_port() {
    Server::run(&mut command(&[("TICTACTOE_PORT", "0"), ("PORT", "bad")]));
    Server::run(command(&[("TICTACTOE_PORT", "bad"), ("PORT", "bad")]).args(["--port", "0"]));
}

#[test]
fn an_empty_variable_counts_as_unset() {
    let names = ["HOST", "PORT", "WORKERS", "ACCESS_LOG", "PUBLIC_URL", "SITE_NAME", "HOME_URL"];
    let mut command = command(&[("PORT", "0")]);
    let server = Server::run(command.envs(names.map(|name| (format!("TICTACTOE_{name}"), ""))));
    assert_eq!((server.url.host_str(), server.get("/").status), (Some("127.0.0.1"), 200));
    assert_eq!(server.log(), "");
}

#[test]
fn an_empty_log_filter_leaves_the_access_log_on() {
    let server = Server::run(command(&[("RUST_LOG", "")]).args(["--port", "0", "--access-log"]));
    server.get("healthz");
    assert!(server.log().contains("GET /healthz 200"));
}

#[test]
fn with_no_usable_port_the_default_stands() {
    // Another program may have port 8080, so a later flag stops the start, once the port is read.
    for own in ["", SERVICE_ADDRESS] {
        let variables = [("TICTACTOE_PORT", own), ("PORT", ""), ("TICTACTOE_PUBLIC_URL", "bad")];
        let message = refusal(&mut command(&variables));
        assert!(message.contains("TICTACTOE_PUBLIC_URL"), "{message}");
    }
}

#[test]
fn a_bad_value_names_its_variable() {
    for (name, value) in [
        ("TICTACTOE_HOST", "not a host"),
        ("TICTACTOE_PORT", "eighty"),
        ("TICTACTOE_PORT", "80\n"),
        ("PORT", "65536"),
        ("PORT", SERVICE_ADDRESS),
        ("TICTACTOE_WORKERS", "0"),
        ("TICTACTOE_ACCESS_LOG", "perhaps"),
        ("TICTACTOE_PUBLIC_URL", "example.org"),
        ("TICTACTOE_SITE_NAME", "\x1b[1mGames"),
        ("TICTACTOE_HOME_URL", "/"),
    ] {
        let message = refusal(command(&[("PORT", "0")]).env(name, value));
        assert!(message.contains(&format!("'{name}'")), "{message}");
    }
}

#[test]
#[cfg(unix)]
fn a_value_that_is_not_text_names_its_variable() {
    use std::os::unix::ffi::OsStrExt;

    for name in ["TICTACTOE_HOST", "TICTACTOE_PORT", "TICTACTOE_ACCESS_LOG", "TICTACTOE_SITE_NAME"]
    {
        let message = refusal(command(&[("PORT", "0")]).env(name, OsStr::from_bytes(b"\xff")));
        assert!(message.contains(name), "{message}");
    }
}

#[test]
fn a_bad_flag_is_not_blamed_on_its_variable() {
    let message = refusal(command(&[("TICTACTOE_PORT", "0")]).args(["--port", "eighty"]));
    assert!(message.contains("--port") && !message.contains("TICTACTOE_PORT"), "{message}");
}

#[test]
fn a_malformed_request_is_not_logged() {
    let server = Server::run(command(&[]).args(["--port", "0"]));
    for request in [
        "nonsense\r\n\r\n".to_owned(),
        "\x16\x03\x01\x02\x00\x01".to_owned(), // The start of a TLS handshake.
        "GET / HTTP/1.1\r\nNo colon\r\n\r\n".to_owned(),
        "POST /host HTTP/1.1\r\nHost: a\r\nContent-Length: -1\r\n\r\n".to_owned(),
        "POST /host HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n".to_owned(),
        format!("GET /?{} HTTP/1.1\r\n\r\n", "a".repeat(200_000)),
    ] {
        let mut socket = TcpStream::connect(("127.0.0.1", server.port())).unwrap();
        socket.set_read_timeout(Some(Duration::from_secs(45))).unwrap();
        // The server may hang up at any point.
        let _ = socket.write_all(request.as_bytes());
        let _ = socket.read_to_end(&mut Vec::new());
    }
    assert_eq!(server.log(), "");
}
