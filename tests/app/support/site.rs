//! A real proxy with its file from `deploy/`, in front of two replicas.

use std::fs;
use std::io::{ErrorKind, Read, Write};
use std::net::TcpStream;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use tokio::net::TcpSocket;
use url::{Position, Url};

use super::page::Page;
use super::seat::host;
use super::server::{Process, free_port};
use super::{Server, eventually, http};

#[derive(Clone, Copy, Debug)]
pub enum Proxy {
    Nginx,
    Caddy,
}

pub const PROXIES: [Proxy; 2] = [Proxy::Nginx, Proxy::Caddy];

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
                let site = edited(include_str!("../../../deploy/nginx.conf"), &changes);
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
                edited(include_str!("../../../deploy/Caddyfile"), &changes)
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

    pub fn change_to_strip_the_prefix(self) -> (&'static str, &'static str) {
        match self {
            Self::Nginx => ("http://tictactoe;", "http://tictactoe/;"),
            Self::Caddy => ("handle /games", "handle_path /games"),
        }
    }
}

pub struct Site {
    pub front: Url,
    pub replicas: [Server; 2],
    pub proxy: Process,
    pub folder: TempDir,
}

/// A replica's flags. Its queues have the same length on any machine.
fn flags(front: &Url) -> [&str; 5] {
    ["--public-url", front.as_str(), "--behind-proxy", "--workers", "2"]
}

/// A shipped file with some text changed, all of which must be there.
fn edited(file: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(file.to_owned(), |file, (from, to)| {
        assert!(file.contains(from), "no {from} in the file");
        file.replace(from, to)
    })
}

impl Site {
    pub fn start(proxy: Proxy) -> Self {
        Self::with(proxy, &[])
    }

    pub fn with(proxy: Proxy, changes: &[(&str, &str)]) -> Self {
        let (address, folder) =
            (format!("127.0.0.1:{}", free_port()), tempfile::tempdir().unwrap());
        let front: Url = format!("http://{address}/games/ttt/").parse().unwrap();
        let replicas = [(); 2].map(|()| Server::with(&flags(&front)));
        let [one, two] = replicas.each_ref().map(|replica| format!(":{}", replica.port()));
        let (here, config) = (folder.path().to_str().unwrap(), folder.path().join("config"));
        let text = edited(&proxy.config(&address, here), changes);
        fs::write(&config, edited(&text, &[(":8081", &one), (":8082", &two)])).unwrap();
        let errors = fs::File::create(folder.path().join("stderr.log")).unwrap();
        let proxy = Process::spawn(proxy.command(here).arg(&config).stderr(errors));
        eventually("the proxy", || http::try_send("GET", &front, &[], "").ok());
        Self { front, replicas, proxy, folder }
    }

    pub fn at(&self, target: &str) -> Url {
        self.front.join(target).unwrap()
    }

    /// Sends any text from the address 127.0.0.`visitor`, which the standard library can't choose.
    pub fn send(&self, visitor: u8, request: &str) -> Connection {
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

    pub fn get(&self, visitor: u8, target: &str) -> Connection {
        self.send(visitor, &format!("GET /games/ttt/{target} HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n"))
    }

    /// What each of so many hosts would ask for in order to wait. It costs no visitor a request.
    pub fn waits(&self, players: usize) -> Vec<String> {
        let wait = |_| host(&self.replicas[0].url, "").refresh_url();
        (0..players).map(wait).map(|url| url[Position::BeforePath..][1..].to_owned()).collect()
    }

    /// Lets so many players wait, a hundred at each address from 127.0.0.2 up.
    pub fn crowd(&self, players: usize) -> Vec<Connection> {
        let visitors = (2..).flat_map(|visitor| [visitor; 100]);
        self.waits(players).iter().zip(visitors).map(|(wait, from)| self.get(from, wait)).collect()
    }

    pub fn restart(&mut self, replica: usize) {
        self.replicas[replica] = Server::on(self.replicas[replica].port(), &flags(&self.front));
    }

    pub fn assert_all_addresses_work(&self, page: &Page) {
        let previews = page.all("[property='og:image']");
        let previews = previews.iter().map(|tag| tag.attr("content").unwrap());
        for address in page.addresses().into_iter().chain(previews) {
            let url = page.url().join(address).unwrap();
            if ["mailto", "sms"].contains(&url.scheme()) {
                let (_, message) = url.query_pairs().find(|(key, _)| key == "body").unwrap();
                assert!(message.contains(self.front.as_str()), "{url}");
            } else if !["/wait", "/bell"].iter().any(|held| url.path().ends_with(held)) {
                let answer = http::get(&url).followed();
                // An error page's language menu leads to the same error, translated.
                let is_same_page = url.path() == page.url().path();
                let status = if is_same_page { page.answer.status } else { 200 };
                assert_eq!(answer.status, status, "{url}");
                assert!(answer.url.as_str().starts_with(self.front.as_str()), "{url}");
            }
        }
    }

    pub fn logs(mut self) -> String {
        self.proxy.stop("TERM");
        let files = self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        let logs = files.filter(|path| path.extension().is_some_and(|ending| ending == "log"));
        logs.map(|path| fs::read_to_string(path).unwrap()).collect()
    }
}

/// A request that may not have been answered yet.
pub struct Connection(TcpStream);

impl Connection {
    pub fn is_answered(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        let is_answered = matches!(self.0.peek(&mut [0]), Ok(1));
        self.0.set_nonblocking(false).unwrap();
        is_answered
    }

    /// The answer's first bytes, which hold its head. It is empty if the proxy only hung up.
    pub fn answer(&self) -> String {
        let mut bytes = Vec::new();
        let _ = (&self.0).take(1000).read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// Whether the proxy hangs up before the patience of a test runs out.
    pub fn is_let_go(&self) -> bool {
        let error = (&self.0).read_to_end(&mut Vec::new()).err();
        error.is_none_or(|error| error.kind() == ErrorKind::ConnectionReset)
    }

    pub fn assert_is_served(&self) {
        let answer = self.answer();
        assert!(answer.contains(" 200 OK\r\n"), "{answer}");
    }

    pub fn assert_is_asked_to_come_back(&self) {
        let answer = self.answer();
        assert!(answer.contains(" 503 ") && answer.contains("\r\nRefresh: 2\r\n"), "{answer}");
    }

    pub fn assert_is_asked_to_send_again(&self) {
        let answer = self.answer();
        assert!(answer.contains(" 503 ") && answer.contains("send the form again"), "{answer}");
    }
}
