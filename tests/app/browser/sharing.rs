//! Playing by message and in another site's frame, in Chromium with JavaScript off.

use crate::support::Server;
use crate::support::browser::{Browser, ENTER, TAB};
use crate::support::engine::Engine;
use crate::support::relay::Relay;
use crate::support::seat::seated;
use crate::support::server::free_port;

/// Opens in one browser the address that the other shows. Nothing else passes between them.
fn send(from: &Browser, to: &Browser) {
    from.assert_in_view(".copy p");
    let address = from.evaluate("return document.querySelector('input#link').value");
    to.open(&address.as_str().unwrap().parse().unwrap());
}

/// Plays cells in turn, and sends each move.
fn play_by_message(mut players: [&Browser; 2], cells: [&str; 5]) {
    for cell in cells {
        let [mover, waiter] = players;
        mover.follow(&format!("[data-cell={cell}] a"));
        assert!(!mover.has("td [href]"), "a second tap could play for the other side");
        send(mover, waiter);
        assert!(waiter.has(&format!(".last[data-cell={cell}]")));
        players.reverse();
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn two_profiles_play_a_game_and_a_rematch_by_passing_the_address() {
    let (server, ann, bo) = (Server::start(), Browser::start(), Browser::start());
    ann.resize_as_phone((360, 560));
    ann.open(&server.at("new"));
    ann.fill("#xname", "Ann");
    ann.fill("#oname", "Bo");
    ann.follow("#game .primary");
    ann.click("#opponents summary");
    ann.follow("[href^=online]");
    ann.follow("#message");
    let shown = |browser: &Browser| ["h1", "#xwins", "#owins"].map(|id| browser.read(id, "text"));
    // A name in a sentence has unseen marks round it, which keep its direction to itself.
    let shown = |browser| shown(browser).join(" ").replace(['\u{2068}', '\u{2069}'], "");

    play_by_message([&ann, &bo], ["a1", "a2", "b1", "b2", "c1"]);
    assert_eq!([shown(&ann), shown(&bo)], ["Send the result to Bo 1 0", "Ann wins 1 0"]);
    bo.follow("#again");
    play_by_message([&bo, &ann], ["a1", "b1", "b2", "c1", "c3"]);
    assert_eq!([shown(&ann), shown(&bo)], ["Bo wins 1 1", "Send the result to Ann 1 1"]);
}

#[test]
#[ignore = "needs Chromium, chromedriver, WebKitWebDriver and Xvfb"]
fn two_friends_keep_their_own_languages_through_a_match_by_message() {
    let (server, ann, bo) = (Server::start(), Browser::start(), Browser::of(Engine::WebKit));
    let languages = || [&ann, &bo].map(|it| it.evaluate("return document.documentElement.lang"));
    ann.open(&server.at("?by=message&xname=Ann&lang=de"));
    ann.follow("[data-cell=a1] a");
    send(&ann, &bo);
    bo.click(".languages summary");
    bo.follow(".languages [lang=ja]");
    play_by_message([&bo, &ann], ["a2", "b1", "b2", "c3", "c2"]);
    assert_eq!(languages(), ["de", "ja"]);
    ann.follow("#again");
    send(&ann, &bo);
    play_by_message([&bo, &ann], ["a1", "b1", "b2", "c1", "c3"]);
    assert_eq!(languages(), ["de", "ja"]);
    assert_eq!(ann.read("#owins", "text"), "2");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn another_site_can_frame_a_game_and_play_it_but_cannot_frame_a_seat() {
    let (server, browser) = (Server::start(), Browser::start());
    // The relay's port makes it another origin.
    let site = Relay::start(&server);
    let snippet = server.page("share").text("#embed");
    browser.open(&site.put("game.html", &snippet));
    browser.enter_frame();
    assert_eq!(browser.evaluate("return innerWidth"), 320);
    for cell in ["a1", "a2", "b1", "b2", "c1"] {
        browser.follow(&format!("[data-cell={cell}] a"));
        browser.assert_in_view("td a, #status, #again, #whole-page");
        let page =
            "const page = document.documentElement; return page.scrollWidth - page.clientWidth";
        assert_eq!(browser.evaluate(page), 0);
    }
    assert_eq!(browser.read("#status", "text"), "X wins");

    let seat = seated(&server.url).0.href("#pause");
    browser.open(&seat);
    assert!(browser.has("#status"));
    browser.open(&site.put("seat.html", &format!(r#"<iframe src="{seat}"></iframe>"#)));
    browser.enter_frame();
    assert_eq!(browser.evaluate("return location.protocol"), "chrome-error:");
}

#[test]
#[ignore = "needs Chromium, chromedriver, Firefox, WebKitWebDriver and Xvfb"]
fn one_click_selects_the_whole_address_and_enter_in_a_name_chooses_no_way_to_play() {
    let server = Server::start();
    for engine in Engine::ALL {
        let browser = Browser::of(engine);
        browser.open(&server.at("share?size=15&moves=h8h9"));
        browser.click(".copy p");
        let selected = browser.evaluate("return getSelection().toString().trim()");
        assert_eq!(selected, browser.evaluate("return document.querySelector('#link').value"));

        browser.open(&server.at("online"));
        browser.fill("#name", "Ann");
        browser.leave_by(|| browser.press(ENTER));
        assert!(browser.has("#online #name[value=Ann]"), "{engine:?}");
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver, Firefox, WebKitWebDriver and Xvfb"]
fn a_sandboxed_frame_has_its_styles_and_a_keyboard_moves_there_in_a_few_presses() {
    let port = free_port();
    let server = Server::on(port, &["--public-url", &format!("http://127.0.0.1:{port}/")]);
    let (site, game) = (Relay::start(&server), server.at("?size=15&moves=h8h9&embed=on"));
    let frame = format!(
        r#"<iframe src="{game}" sandbox="allow-scripts allow-forms" width="320" height="440"></iframe>"#
    );
    for engine in Engine::ALL {
        let browser = Browser::of(engine);
        browser.open(&site.put("game.html", &frame));
        browser.enter_frame();
        assert_eq!(
            browser.evaluate("return document.images[0].naturalWidth > 0"),
            true,
            "{engine:?}"
        );
        browser.assert_in_view("td a");
        for cell in ["o15", "n15", "m14"] {
            browser.press(TAB);
            browser.assert_in_view("#play:focus");
            cell.split_inclusive(|_| true).for_each(|key| browser.press(key));
            browser.leave_by(|| browser.press(ENTER));
            assert!(browser.has(&format!(".last[data-cell={cell}]")), "{cell} in {engine:?}");
        }
    }
}
