//! The files in `deploy/`, with real proxies in front of two replicas.

use std::fs;
use std::process::Command;

use tempfile::TempDir;
use url::Url;

use crate::live_browser::Table;
use crate::support::page::Page;
use crate::support::seat::{exchange_moves, host, seated};
use crate::support::server::{Process, free_port};
use crate::support::{Server, eventually, http};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Proxy {
    Nginx,
    Caddy,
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
    fn start(proxy: Proxy, strips_prefix: bool) -> Self {
        let (address, folder) =
            (format!("127.0.0.1:{}", free_port()), tempfile::tempdir().unwrap());
        let front: Url = format!("http://{address}/games/ttt/").parse().unwrap();
        let replicas = [(); 2].map(|()| Server::with(&["--public-url", front.as_str()]));
        let [one, two] = replicas.each_ref().map(|replica| format!(":{}", replica.port()));
        let (here, config) = (folder.path().to_str().unwrap(), folder.path().join("config"));
        let mut command = Command::new(if proxy == Proxy::Nginx { "nginx" } else { "caddy" });
        let text = if proxy == Proxy::Nginx {
            command.args(["-p", here, "-e", "start.log", "-c"]);
            let pass = if strips_prefix { "http://tictactoe/;" } else { "http://tictactoe;" };
            let listen = format!("listen {address};");
            let changes =
                [("listen 80;", &*listen), ("/var/log/nginx", here), ("http://tictactoe;", pass)];
            let site = edited(include_str!("../../deploy/nginx.conf"), &changes);
            let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
                .map(|kind| format!("{kind}_temp_path {here};"))
                .concat();
            format!(
                "daemon off; master_process off; pid pid; events {{}} http {{ {temporary} {site} }}"
            )
        } else {
            command.args(["run", "--adapter", "caddyfile", "--config"]);
            command.envs([("XDG_DATA_HOME", here), ("XDG_CONFIG_HOME", here)]);
            let handle = if strips_prefix { "handle_path /games" } else { "handle /games" };
            let site = format!("http://{address} {{\n\tbind 127.0.0.1");
            let changes = [
                ("\n{\n", "\n{\n\tadmin off\n"),
                ("example.org {", &site),
                ("/var/log/caddy", here),
                ("handle /games", handle),
            ];
            edited(include_str!("../../deploy/Caddyfile"), &changes)
        };
        fs::write(&config, edited(&text, &[(":8081", &one), (":8082", &two)])).unwrap();
        let errors = fs::File::create(folder.path().join("stderr.log")).unwrap();
        let proxy = Process::spawn(command.arg(&config).stderr(errors));
        eventually("the proxy", || http::try_send("GET", &front, &[], "").ok());
        Self { front, replicas, proxy, folder }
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
            if !url.path().ends_with("/wait") {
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

#[test]
#[ignore = "needs nginx and Caddy"]
fn everything_works_under_a_prefix_whether_it_is_kept_or_stripped() {
    for (proxy, strips) in
        [Proxy::Nginx, Proxy::Caddy].into_iter().flat_map(|p| [(p, false), (p, true)])
    {
        let site = Site::start(proxy, strips);
        let bare = format!("{}?xname=Ann", site.front.as_str().trim_end_matches('/'));
        let front = Page::open(&bare.parse().unwrap());
        assert_eq!(front.text("#status"), "Ann to move");
        let form = front.play("b2").click_text("Players");
        let won = form.submit("#players", &[("oicon", "cat")]).play("a1 b1 a2 b3");
        let computer = form.submit("#game", &[("computer", "x"), ("width", "4")]);
        assert_eq!((won.state(), computer.free_cells().len()), ("x-won", 11));
        let missing = Page::open(&site.front.join("a/b").unwrap());
        let stranger = front.submit("[action^=match]", &[]);
        let inviter = host(&site.front, "");
        assert_eq!(inviter.text("#invite"), inviter.href("#invite").as_str());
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
    for (proxy, replica) in [Proxy::Nginx, Proxy::Caddy].into_iter().flat_map(|p| [(p, 0), (p, 1)])
    {
        let mut site = Site::start(proxy, false);
        let local = Page::open(&site.front).click_text("you are X").play("b2");
        let games =
            [(); 6].map(|()| seated(&site.front)).map(|(x, o)| exchange_moves(&x, &o, "a1 a2"));
        site.replicas[replica].process.stop("KILL");
        assert_eq!(local.play(local.free_cells()[0]).free_cells().len(), 5);
        for (ann, bob) in &games {
            assert_eq!(exchange_moves(ann, bob, "b1 b2 c1").1.text("#status"), "You lost");
        }

        site.replicas[1 - replica].process.stop("KILL");
        let answer = games[0].0.hold().answer();
        assert_eq!((answer.status, answer.header("refresh")), (503, "2"), "{proxy:?}");
        let logs = site.logs();
        assert!(logs.contains("/games/ttt/wait") && !logs.contains("secret"), "{proxy:?}: {logs}");
    }
}

#[test]
#[ignore = "needs nginx, Chromium and chromedriver"]
fn behind_nginx_two_browsers_play_on_by_themselves_while_replicas_stop_and_crash() {
    let mut site = Site::start(Proxy::Nginx, false);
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
    assert_eq!(Page::open(&bob.wait_for_title("You lost")).rows(), "xxx/oo./...");
}
