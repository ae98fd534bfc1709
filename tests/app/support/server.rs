//! The real binary, on a port of its own.

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};

use url::Url;

use super::http::{self, Answer};

pub const BINARY: &str = env!("CARGO_BIN_EXE_tictactoe");

/// A child process that is killed when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("can't run {command:?}: {error}")))
    }

    /// Sends a signal, and waits for the process to end.
    pub fn stop(&mut self, signal: &str) -> ExitStatus {
        let kill = format!("kill -{signal} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// A port that was free a moment ago, for a program that can't pick its own.
pub fn free_port() -> u16 {
    std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

pub struct Server {
    pub process: Process,
    pub url: Url,
}

impl Server {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(0, flags)
    }

    pub fn on(port: u16, flags: &[&str]) -> Self {
        Self::run(Command::new(BINARY).args(["--port", &port.to_string()]).args(flags))
    }

    pub fn run(command: &mut Command) -> Self {
        let mut process = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
        let mut line = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let url = line.strip_prefix("Listening on ").expect("the server says where it listens");
        Self { process, url: url.trim().parse().unwrap() }
    }

    pub fn port(&self) -> u16 {
        self.url.port().unwrap()
    }

    pub fn at(&self, target: &str) -> Url {
        self.url.join(target).unwrap()
    }

    /// One request, with no redirect followed.
    pub fn get(&self, target: &str) -> Answer {
        http::get(&self.at(target))
    }

    /// The game in a query as JSON: after the computer's move, if one is due.
    pub fn json(&self, query: &str) -> serde_json::Value {
        self.get(&format!("?format=json&{}", query.trim_start_matches('?'))).json()
    }

    /// A line of `/proc/PID/status` in MB: `VmRSS` for the memory in use, `VmHWM` for its peak.
    pub fn megabytes(&self, field: &str) -> f64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    pub fn open_files(&self) -> usize {
        std::fs::read_dir(format!("/proc/{}/fd", self.process.0.id())).unwrap().count()
    }

    /// Stops the server, and returns what it wrote to standard error.
    pub fn log(mut self) -> String {
        self.process.stop("TERM");
        let mut log = String::new();
        self.process.0.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        log
    }
}
