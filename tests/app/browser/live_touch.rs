//! On a live game's large board, a finger needs two taps and everything else one.

use std::time::Duration;

use serde_json::json;
use url::Url;

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::engine::Engine;
use crate::support::screens::SMALL_PHONE;
use crate::support::seat::{host, join, together};

/// A seat that is to move. It is paused, so that its page finishes loading.
fn seat(server: &Server, form: &str) -> Url {
    let lobby = host(&server.url, form);
    format!("{}&paused=on", together(&lobby, &join(&lobby, "Bob")).0.url()).parse().unwrap()
}

fn phone() -> Browser {
    let browser = Browser::start();
    browser.devtools("Emulation.setTouchEmulationEnabled", &json!({"enabled": true}));
    browser.resize_as_phone(SMALL_PHONE[0]);
    browser
}

/// Touches a cell with a fingertip that covers its neighbours too.
fn tap(browser: &Browser, cell: &str) {
    browser.wait_for_taps();
    let [left, top, right, bottom] = browser.edges(&format!("[data-cell={cell}]"));
    let (x, y) = (left.midpoint(right), top.midpoint(bottom));
    let finger = json!([{"x": x, "y": y, "radiusX": 16, "radiusY": 16}]);
    for (kind, points) in [("touchStart", finger), ("touchEnd", json!([]))] {
        browser.devtools("Input.dispatchTouchEvent", &json!({"type": kind, "touchPoints": points}));
    }
    std::thread::sleep(Duration::from_millis(400));
}

fn shows_two_taps(browser: &Browser) -> bool {
    browser.evaluate("return !!document.querySelector('#two-taps')?.offsetHeight") == true
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_slip_of_the_finger_is_put_right_before_it_is_played() {
    let (server, browser) = (Server::start(), phone());
    browser.open(&seat(&server, "size=15"));
    assert!(shows_two_taps(&browser));
    browser.assert_in_view("#two-taps");
    browser.open(&seat(&server, "size=15&zoom=on"));
    assert!(shows_two_taps(&browser));
    browser.settle();
    let untouched = browser.picture();
    for cell in ["h7", "h8"] {
        tap(&browser, cell);
        assert!(browser.has(&format!("[data-cell={cell}]:focus")) && !browser.has("[data-mark]"));
    }
    assert!(browser.picture() != untouched);
    browser.leave_by(|| tap(&browser, "h8"));
    assert!(browser.has("[data-cell=h8][data-mark]") && !browser.has("[data-cell=h7][data-mark]"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_small_board_a_move_that_can_be_undone_a_key_and_a_screen_reader_need_one() {
    let (server, browser) = (Server::start(), phone());
    for (page, cell) in
        [(seat(&server, "size=7"), "d4"), (server.at("?size=15&moves=a1&by=message"), "h8")]
    {
        browser.open(&page);
        browser.settle();
        assert!(!shows_two_taps(&browser));
        browser.leave_by(|| tap(&browser, cell));
    }
    let link = "document.querySelector('[data-cell=h8] a')";
    browser.open(&seat(&server, "size=15"));
    browser.evaluate(&format!("{link}.focus()"));
    browser.leave_by(|| browser.press("\u{e007}"));
    assert!(browser.has("[data-cell=h8][data-mark]"));
    // A screen reader activates the link itself, and points at nothing.
    browser.open(&seat(&server, "size=15"));
    browser.leave_by(|| drop(browser.evaluate(&format!("{link}.click()"))));
    assert!(browser.has("[data-cell=h8][data-mark]"));
}

#[test]
#[ignore = "needs Chromium, chromedriver, Firefox, WebKitWebDriver and Xvfb"]
fn a_mouse_needs_one_click_and_only_chromium_can_ask_for_two_taps() {
    let server = Server::start();
    for engine in Engine::ALL {
        let browser = Browser::of(engine);
        browser.open(&seat(&server, "size=15"));
        let passes_gate = browser.evaluate("return CSS.supports('-webkit-app-region', 'none')");
        assert_eq!(passes_gate, engine == Engine::Chromium, "{engine:?}");
        assert!(!shows_two_taps(&browser), "{engine:?}");
        browser.follow("[data-cell=h8] a");
        assert!(browser.has("[data-cell=h8][data-mark]"), "{engine:?}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_question_before_giving_up_opens_on_a_phones_screen() {
    let (server, browser) = (Server::start(), phone());
    for rules in ["size=3", "size=7", "size=15"] {
        browser.open(&seat(&server, rules));
        browser.click(".give-up summary");
        browser.assert_in_view(".give-up span, #resign");
    }
}
