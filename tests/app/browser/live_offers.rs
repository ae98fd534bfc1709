//! Two live players who offer each other the next game, in real windows.

use std::thread::sleep;
use std::time::Duration;

use crate::support::Server;
use crate::support::engine::Engine;
use crate::support::page::Page;
use crate::support::seat::{exchange_moves, seated};
use crate::support::window::Window;

const GOMOKU: &str = ".propose[href*=gomoku]";

/// The rules and the state of the page that a window shows.
fn game(window: &Window) -> (String, String) {
    let page = Page::open(&window.seat());
    (page.text("#rules"), page.state().to_owned())
}

#[test]
#[ignore = "needs Chromium, WebKit’s MiniBrowser, Xvfb and xdotool"]
fn crossing_withdrawn_and_forged_offers_start_nothing_and_a_dropped_reply_parts_nobody() {
    let server = Server::start();
    let (x, o) = seated(&server.url);
    let (x, o) = exchange_moves(&x, &o, "a1 a2 b1 b2 c1");
    let [ann, bob] = [Engine::WebKit, Engine::Chromium].map(|it| Window::start(it, &server));
    for (window, page, title) in [(&ann, x, "You win"), (&bob, o, "You lose")] {
        window.resize(1000, 800);
        window.open(page.url());
        window.wait_for_title(title);
    }
    let finished = game(&ann);
    let assert_nothing_starts = || {
        sleep(Duration::from_secs(2));
        assert_eq!([&game(&ann), &game(&bob)], [&finished; 2]);
    };

    // Bob proposes gomoku while Ann offers a rematch. Then he withdraws.
    bob.click(GOMOKU);
    ann.wait_for_title("You win · Bob proposes Gomoku");
    ann.click("#again");
    bob.wait_for_title("You lose · Ann wants a rematch");
    assert_nothing_starts();
    bob.click("#withdraw");
    ann.wait_for_title("You win · You have offered a rematch");
    assert_nothing_starts();

    // Bob edits his address to say that Ann has agreed to gomoku.
    let forged = Page::open(&bob.seat()).with("offer=gomoku&offered=gomoku");
    bob.open(forged.url());
    ann.wait_for_title("You win · Bob proposes Gomoku");
    assert_nothing_starts();

    // Ann does agree, but the reply that tells Bob is lost.
    let silence = Duration::from_secs(8);
    bob.relay.swallow(silence);
    ann.click("#accept");
    ann.wait_for_title("Bob’s turn");
    assert_eq!(game(&bob), finished);
    sleep(silence);
    bob.reload();
    bob.wait_for_title("Your turn");
    assert!(game(&ann) == game(&bob) && game(&bob).0.starts_with("15×15"));
}
