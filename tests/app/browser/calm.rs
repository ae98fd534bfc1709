//! Calm pages as a browser draws them: few controls, and the important ones in view.

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::samples::MOST_CONTROLS;
use crate::support::screens::SMALL_PHONE;

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_page_draws_few_controls() {
    let (server, browser) = (Server::start(), Browser::start());
    let count = "return [...document.querySelectorAll(
        ':is(a[href], button, input, select, textarea, summary):not(td *, .skip)'
    )].filter(control => control.checkVisibility()).length";
    for (target, most) in MOST_CONTROLS {
        browser.open(&server.at(target));
        let shown = usize::try_from(browser.evaluate(count).as_u64().unwrap()).unwrap();
        assert!((5..=most).contains(&shown), "{shown} on {target}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_state_never_covers_the_score_and_hints_are_explained_on_the_first_screen() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.resize_as_phone(SMALL_PHONE[0]);
    for game in [
        "?moves=b2",
        "?moves=b2a1",
        "?size=15&moves=h8g8i8h9j8i7k8",
        "?size=6&win=4&moves=c3c4d3b3d4",
    ] {
        browser.open(&server.at(&format!("{game}&hints=on")));
        browser.assert_in_view("#advice");
    }
    let crowded = format!("?turn=o&board=eee-exe-eee&play=b2&oname={}", "W".repeat(32));
    browser.open(&server.at(&crowded));
    for size in ["16px", "24px"] {
        browser.evaluate(&format!("document.documentElement.style.fontSize = '{size}'"));
        browser.assert_in_view(".score dd, #status, #notice, #cut");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn with_the_computer_chosen_every_row_of_choices_is_on_a_small_phones_screen() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.resize_as_phone((360, 640));
    for game in ["", "size=15", "variant=vanishing", "variant=ultimate&lang=de"] {
        browser.open(&server.at(&format!("?computer=o&level=2&{game}")));
        browser.assert_in_view(".pick a");
    }
    for (game, fold) in
        [("variant=ultimate&moves=e5d6b8e6e8", "#games"), ("moves=b2a1&by=message", ".give-up")]
    {
        browser.open(&server.at(&format!("?{game}")));
        browser.click(&format!("{fold} summary"));
        browser.assert_in_view(&format!("{fold} :is(a, .note, span)"));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn on_a_touch_screen_the_field_for_a_cell_is_under_more() {
    let (server, browser) = (Server::start(), Browser::start());
    let is_shown = || browser.evaluate("return document.querySelector('#play').checkVisibility()");
    let game = server.at("?size=15&moves=h8h9");
    browser.open(&game);
    assert_eq!(is_shown(), true);
    browser.devtools("Emulation.setTouchEmulationEnabled", &serde_json::json!({"enabled": true}));
    browser.open(&game);
    assert_eq!(is_shown(), false);
    browser.assert_in_view("#zoom");
    browser.click(".more summary");
    browser.fill("#play", "a1");
    browser.follow(".typed button");
    assert!(browser.has("[data-cell=a1][data-mark]") && is_shown() == true);
}
