//! Live games in real windows of all three engines, and in text browsers, with JavaScript off.

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use url::Url;

use crate::support::engine::Engine;
use crate::support::page::Page;
use crate::support::relay::Request;
use crate::support::seat::{Held, host, join, seated};
use crate::support::window::Window;
use crate::support::{Server, eventually};

/// A player who follows the page's refresh and nothing else, as released scripts do.
struct Script {
    page: Page,
    held: Option<Held>,
}

impl Script {
    fn at(page: Page) -> Self {
        Self { held: Some(page.hold()), page }
    }

    fn play(&mut self, cell: &str) {
        self.wait_for("a turn", |page| page.text("#status") == "Your turn");
        *self = Self::at(self.page.play(cell));
    }

    /// Closes the page until the next wait.
    fn go_away(&mut self) {
        self.held = None;
    }

    /// Keeps the page open until something is so. It has more patience than [`eventually`], as
    /// `#stalled` takes a minute to show.
    fn wait_for(&mut self, what: &str, is_so: impl Fn(&Page) -> bool) {
        let start = Instant::now();
        while !is_so(&self.page) {
            assert!(start.elapsed() < Duration::from_mins(3), "gave up waiting for {what}");
            match self.held.take() {
                None => self.held = Some(self.page.hold()),
                Some(held) if held.is_answered() => self.follow(held.answer().location()),
                waiting => self.held = waiting,
            }
            thread::sleep(Duration::from_millis(250));
        }
    }

    fn follow(&mut self, url: Url) {
        if url.path() == "/wait" {
            self.held = Some(Held::open(url));
        } else {
            *self = Self::at(Page::open(&url));
        }
    }
}

/// Ann in a window, and Bob as a script, on a board with room for a long game.
struct Table {
    ann: Window,
    bob: Script,
    server: Server,
}

impl Table {
    /// Ann is waiting for a friend, and Bob has accepted but has no page open yet.
    fn invited(engine: Engine) -> Self {
        Self::on_board(engine, 5)
    }

    fn on_board(engine: Engine, size: u8) -> Self {
        let server = Server::start();
        let seat = host(&server.url, &format!("xname=Ann&size={size}"));
        let ann = Window::start(engine, &server);
        ann.open(seat.url());
        ann.wait_for_title("Waiting for your friend");
        Self { ann, bob: Script { page: join(&seat, "Bob"), held: None }, server }
    }

    /// Ann has played a1, and it is Bob's turn.
    fn begun(engine: Engine) -> Self {
        let mut table = Self::invited(engine);
        table.ann_plays("a1");
        table
    }

    fn ann_sees(&mut self, title: &str) {
        self.bob.wait_for(title, |_| self.ann.title().starts_with(title));
    }

    fn ann_plays(&mut self, cell: &str) {
        self.ann_sees("Your turn");
        play(&self.ann, cell);
        self.bob.wait_for(cell, |page| page.cells("[data-mark=x]").contains(&cell));
        self.ann_sees("Bob’s turn");
    }

    /// Ann's page must come to her turn, by itself or else by one click on `#stalled`.
    fn ann_catches_up_or_resumes(&mut self) {
        let has_caught_up = |ann: &Window| ann.title().starts_with("Your turn");
        self.bob.wait_for("a sign", |_| has_caught_up(&self.ann) || shows_stalled(&self.ann));
        if !has_caught_up(&self.ann) {
            self.ann.click("#stalled a");
        }
        self.ann_sees("Your turn");
    }
}

fn play(window: &Window, cell: &str) {
    window.click(&format!("[data-cell={cell}] a"));
}

fn shows_stalled(window: &Window) -> bool {
    // Searching the screen is costly, and there is no hurry.
    thread::sleep(Duration::from_secs(1));
    window.find("#stalled a").is_some()
}

/// How many requests the window's frames have made.
fn frames(window: &Window) -> usize {
    window.relay.requests().iter().filter(|request| request.destination == "iframe").count()
}

/// Waits until the latest page that the window asked for has asked for its frame.
fn wait_for_frame(window: &Window) {
    eventually("the frame's request", || {
        let mut requests = window.relay.requests().into_iter();
        let last =
            requests.rfind(|request| ["document", "iframe"].contains(&&*request.destination));
        last.filter(|request| request.destination == "iframe")
    });
}

/// Runs a scenario for each of several browsers at once, as most of its time is spent waiting.
fn in_parallel<T: std::fmt::Debug + Send>(browsers: impl IntoIterator<Item = T>, scenario: fn(T)) {
    thread::scope(|scope| {
        for browser in browsers {
            let named = thread::Builder::new().name(format!("{browser:?}"));
            named.spawn_scoped(scope, move || scenario(browser)).unwrap();
        }
    });
}

/// Scrolls a waiting page, and then clicks a cell where it is now painted.
fn scroll_and_play(window: &Window, cell: &str, notches: i32) {
    window.wait_for_title("Your turn");
    wait_for_frame(window);
    let link = format!("[data-cell={cell}] a");
    window.scroll(&link, notches);
    window.click(&link);
}

fn play_a_game_and_a_rematch(engine: Engine) {
    let server = Server::start();
    let [ann, bob] = [engine, Engine::Chromium].map(|engine| Window::start(engine, &server));
    ann.open(&server.at("?size=15&win=3&xname=Ann"));
    ann.wait_for_title("Ann to move");
    ann.resize(1000, 1000);
    ann.click("[href^=online]");
    ann.wait_for_title("Play someone far away");
    ann.click("#friend");
    ann.wait_for_title("Waiting for your friend");
    bob.open(&Page::open(&ann.seat()).attr("#link", "value").parse().unwrap());
    bob.click("#join button");

    // The windows are narrow and low, so that the pages have somewhere to scroll to.
    for window in [&ann, &bob] {
        window.resize(600, 640);
    }
    for (round, [first, second]) in [[&ann, &bob], [&bob, &ann]].into_iter().enumerate() {
        if round > 0 {
            second.click("#again");
            first.wait_for_title("You lose · Ann wants a rematch");
            first.click("#again");
        }
        scroll_and_play(first, "f8", 1);
        scroll_and_play(second, "f6", 1);
        for (window, cell) in [(first, "g8"), (second, "g6"), (first, "h8")] {
            // A window's title can lag behind the click that it has just had.
            eventually("a turn", || Page::open(&window.seat()).has(".board.open").then_some(()));
            window.wait_for_title("Your turn");
            play(window, cell);
        }
        first.wait_for_title("You win");
        second.wait_for_title("You lose");
        let end = Page::open(&second.seat());
        assert_eq!(end.cells("[data-mark]"), ["f6", "g6", "f8", "g8", "h8"]);
    }
    assert_eq!(Page::open(&ann.seat()).score(), [1, 1, 0]);
}

#[test]
#[ignore = "needs WebKit’s MiniBrowser, Chromium, Xvfb and xdotool"]
fn webkit_and_chromium_play_a_game_and_a_rematch_with_a_scroll_before_a_click() {
    play_a_game_and_a_rematch(Engine::WebKit);
}

#[test]
#[ignore = "needs Firefox, Chromium, Xvfb and xdotool"]
fn firefox_and_chromium_play_a_game_and_a_rematch_with_a_scroll_before_a_click() {
    play_a_game_and_a_rematch(Engine::Firefox);
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit’s MiniBrowser, Xvfb and xdotool"]
fn a_player_gives_up_in_one_window_and_both_play_again_and_then_another_game() {
    for engine in [Engine::WebKit, Engine::Firefox] {
        let server = Server::start();
        let (x, o) = seated(&server.url);
        let [ann, bob] = [engine, Engine::Chromium].map(|engine| Window::start(engine, &server));
        for (window, page, title) in [(&ann, x, "Your turn"), (&bob, o, "Ann’s turn")] {
            window.open(page.url());
            window.wait_for_title(title);
            window.resize(1000, 800);
        }
        for (loser, winner) in [(&ann, &bob), (&bob, &ann)] {
            loser.wait_for_title("Your turn · Tic-tac-toe");
            loser.click(".give-up summary");
            loser.click("#resign");
            winner.wait_for_title("You win");
            loser.wait_for_title("You lose");
            loser.click("#again");
            eventually("the offer", || winner.title().contains("wants a rematch").then_some(()));
            winner.click("#again");
        }
        ann.wait_for_title("Your turn");
        assert_eq!(Page::open(&ann.seat()).score(), [1, 1, 0], "{engine:?}");

        ann.click(".give-up summary");
        ann.click("#resign");
        bob.wait_for_title("You win");
        bob.click(".propose[href*=gomoku]");
        ann.wait_for_title("You lose · Bob proposes Gomoku");
        ann.click("#accept");
        bob.wait_for_title("Your turn");
        assert!(Page::open(&bob.seat()).text("#rules").starts_with("15×15"));
    }
}

/// Ann's page must come to her turn. On a browser's own error page she reloads, and on a page that
/// says that it has stopped she resumes. A page that does neither is a dead one.
fn ann_comes_back(table: &mut Table, marks: &[&str]) {
    let Table { ann, bob, .. } = table;
    bob.wait_for("a page that is up to date", |_| {
        if !ann.title().contains("Tic-tac-toe") {
            ann.reload();
            thread::sleep(Duration::from_secs(3));
        } else if shows_stalled(ann) {
            ann.click("#stalled a");
        }
        ann.title().starts_with("Your turn")
            && Page::open(&ann.seat()).cells("[data-mark]") == marks
    });
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit’s MiniBrowser, Xvfb and xdotool"]
fn the_mover_on_a_large_board_comes_through_a_long_stop_a_crash_and_back() {
    in_parallel(Engine::ALL, |engine| {
        let mut table = Table::on_board(engine, 15);
        let port = table.server.port();
        let mut marks = Vec::new();
        for (signal, own, reply) in [("TERM", "a1", "b1"), ("KILL", "a2", "b2")] {
            table.ann_sees("Your turn");
            wait_for_frame(&table.ann);
            table.bob.go_away();
            table.server.process.stop(signal);
            thread::sleep(Duration::from_secs(10));
            table.server = Server::on(port, &[]);
            ann_comes_back(&mut table, &marks);
            table.ann_plays(own);
            table.bob.play(reply);
            marks.extend([own, reply]);
        }
        table.ann_sees("Your turn");
        wait_for_frame(&table.ann);
        let before = frames(&table.ann);
        table.ann.back();
        table.ann.back();
        // The old page either waits again and catches up, or says that it has stopped.
        table.bob.wait_for("a sign", |_| frames(&table.ann) > before || shows_stalled(&table.ann));
        ann_comes_back(&mut table, &marks);
        table.ann_plays("a3");
        assert_eq!(table.bob.page.cells("[data-mark]"), ["a1", "b1", "a2", "b2", "a3"]);
    });
}

fn visit_another_site(window: &Window) {
    wait_for_frame(window);
    let mut elsewhere = window.relay.put("elsewhere.html", "<title>Elsewhere</title>");
    elsewhere.set_host(Some("localhost")).unwrap();
    window.open(&elsewhere);
    window.wait_for_title("Elsewhere");
}

fn go_back_a_move(table: &mut Table, engine: Engine) {
    // With Bob away, the old board stays for long enough to be seen.
    wait_for_frame(&table.ann);
    table.bob.go_away();
    let before = frames(&table.ann);
    table.ann.back();
    if engine == Engine::WebKit {
        // Either the page's refresh overtakes Back, or an old page is restored that no longer
        // waits. Any click on that one must lead back to the game, and must not fork it.
        let is_old = || table.ann.title().starts_with("Your turn");
        eventually("Back", || (is_old() || frames(&table.ann) > before).then_some(()));
        if is_old() {
            play(&table.ann, "c3");
        }
    } else {
        table.ann.wait_for_title("Your turn");
    }
    table.ann_sees("Bob’s turn");
    let Table { ann, bob, .. } = table;
    bob.wait_for("the move that stands", |_| {
        Page::open(&ann.seat()).cells("[data-mark]") == ["a1"]
    });
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit’s MiniBrowser, Xvfb and xdotool"]
fn a_game_goes_on_after_another_site_and_after_back() {
    in_parallel(Engine::ALL, |engine| {
        let mut table = Table::invited(engine);
        // The host backs out, and thinks better of it.
        wait_for_frame(&table.ann);
        table.ann.back();
        table.ann.wait_for_title("Ready");
        table.ann.open(&table.ann.seat());
        table.ann.wait_for_title("Waiting for your friend");

        // She goes off to send the invitation.
        visit_another_site(&table.ann);
        table.ann.back();
        table.ann_catches_up_or_resumes();
        table.ann_plays("a1");

        go_back_a_move(&mut table, engine);

        visit_another_site(&table.ann);
        table.bob.play("a2");
        table.ann.back();
        table.ann_catches_up_or_resumes();
        table.ann_plays("b1");
        assert_eq!(table.bob.page.cells("[data-mark]"), ["a1", "b1", "a2"]);
    });
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit’s MiniBrowser, Xvfb and xdotool"]
fn a_game_outlives_sigterm_by_itself_and_sigkill_with_a_reload_and_leave_ends_it() {
    in_parallel(Engine::ALL, |engine| {
        let mut table = Table::begun(engine);
        let port = table.server.port();
        table.bob.go_away();
        eventually("the notice", || {
            wait_for_frame(&table.ann);
            let before = frames(&table.ann);
            assert!(table.server.process.stop("TERM").success());
            table.server = Server::on(port, &[]);
            // A busy browser can be too slow for the notice, and go straight to the new server.
            let has_notice = || table.ann.title().contains("The server is restarting");
            eventually("a page", || (has_notice() || frames(&table.ann) > before).then_some(()));
            has_notice().then_some(())
        });
        table.bob.wait_for("the notice to go", |_| !table.ann.title().contains("restarting"));
        table.bob.play("a2");
        table.ann_plays("b1");

        wait_for_frame(&table.ann);
        table.bob.go_away();
        table.server.process.stop("KILL");
        eventually("an error page", || (!table.ann.title().contains("Tic-tac-toe")).then_some(()));
        table.server = Server::on(port, &[]);
        table.ann.reload();
        // The board comes back although there is no news.
        table.ann.wait_for_title("Bob’s turn");
        table.bob.play("b2");
        table.ann_plays("c1");

        table.ann.click("#leave");
        table.bob.wait_for("word that Ann has left", |page| page.has("#left"));
        table.ann.wait_for_title("Ann to move");
    });
}

fn resume_after_esc_and_after_a_silent_drop(engine: Engine) {
    let mut table = Table::begun(engine);
    // The timer of `#stalled` allows for two holds, so the page must be reloaded after no more.
    wait_for_frame(&table.ann);
    let is_page = |request: &Request| request.destination == "document";
    let loaded = table.ann.relay.requests().iter().rposition(is_page).unwrap();
    let since = || table.ann.relay.requests().split_off(loaded + 1);
    table.bob.wait_for("a reload", |_| since().iter().any(is_page));
    let waits = since().into_iter().take_while(|request| !is_page(request));
    assert!(waits.filter(|request| request.destination == "iframe").count() <= 2);
    table.bob.wait_for("a page that isn't stalled", |_| !shows_stalled(&table.ann));

    wait_for_frame(&table.ann);
    table.ann.escape();
    // In WebKit, Esc only ends the frame's request, so the refresh fires and the wait goes on.
    if engine != Engine::WebKit {
        table.bob.wait_for("Ann to seem away", |page| page.has("#away"));
    }
    table.bob.play("a2");
    table.ann_catches_up_or_resumes();
    table.ann_plays("b1");

    wait_for_frame(&table.ann);
    let (silence, start) = (Duration::from_secs(40), Instant::now());
    table.ann.relay.swallow(silence);
    table.bob.play("b2");
    table.bob.wait_for("the network", |_| start.elapsed() > silence);
    table.ann_catches_up_or_resumes();
    table.ann_plays("c1");
}

/// What a text browser shows at the end of a link.
fn dump(program: &str, url: &Url) -> String {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    let output = command.args(["-dump", url.as_str()]).output().expect(program);
    assert!(output.status.success(), "{program}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// Neither text browser follows a refresh by itself, so its player follows the same link by hand.
fn outlast_a_long_wait(program: &'static str) {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    let (mut ann, check) = (Script::at(ann), bob.href("#check"));
    let mut check_for = |words: &str, cell: Option<&str>| {
        thread::scope(|scope| {
            let page = scope.spawn(|| dump(program, &check));
            if let Some(cell) = cell {
                ann.play(cell);
            }
            // The whole wait is longer than a script's patience, so it is taken in parts.
            while !page.is_finished() {
                let start = Instant::now();
                ann.wait_for("a page", |_| page.is_finished() || start.elapsed().as_secs() > 60);
            }
            let page = page.join().unwrap();
            assert!(page.contains(words), "{program}:\n{page}");
        });
    };
    check_for("Check now", None);
    check_for("Your turn", Some("b2"));
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit’s MiniBrowser, Xvfb, xdotool, lynx and w3m, and 4 minutes"]
fn a_long_wait_goes_on_quietly_and_a_stopped_one_says_so_and_resumes() {
    thread::scope(|scope| {
        scope.spawn(|| in_parallel(["lynx", "w3m"], outlast_a_long_wait));
        in_parallel(Engine::ALL, resume_after_esc_and_after_a_silent_drop);
    });
}
