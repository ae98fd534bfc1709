//! A second tap does no harm, and quick play on a board that stays still isn't slowed.

use std::collections::HashMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::json;
use url::Url;

use super::accessibility::every_kind_of_page;
use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::screens::SMALL_PHONE;

/// A step through a list of moves changes nothing, and nor does a move that is tried.
const STEPS: [&str; 4] = ["first", "previous", "next", "last"];

/// A control, and where its middle is on the screen once the page is scrolled just enough to see it.
#[derive(Debug, Deserialize)]
struct Control {
    name: String,
    href: String,
    x: f64,
    y: f64,
}

/// A browser in which time stops as each page appears.
fn frozen_browser() -> Browser {
    let browser = Browser::start();
    browser.devtools("Animation.setPlaybackRate", &json!({"playbackRate": 0}));
    browser
}

/// The links and the set-up form's buttons. A board stands for itself by one cell, and the languages
/// by the last of them. What leaves the site's pages or waits for an opponent is left out.
fn controls(browser: &Browser) -> Vec<Control> {
    let script = r##"
        document.querySelectorAll("details:not(.languages)").forEach(details => details.open = true);
        const skipped = `td a, [target], .skip, .languages a, #graph a, [href^="#"], [href^=board],
            [href^=game], [href^=wait], #pause, .moves li:not(:last-child) a, .sheet a + a`;
        const last = selector => [...document.querySelectorAll(selector)].slice(-1);
        const controls = [
            ...document.querySelectorAll(`a[href]:not(${skipped}), .finish button`),
            ...last("td a[href]:not([tabindex])"), ...last(".languages a[href]"),
        ];
        return controls.flatMap(control => {
            control.closest(".languages")?.setAttribute("open", "");
            if (!control.checkVisibility()) return [];
            scrollTo(0, 0);
            control.scrollIntoView({block: "nearest"});
            const box = control.getBoundingClientRect(), form = control.form;
            const url = new URL(form ? form.action : control.href);
            if (form) url.search = new URLSearchParams(new FormData(form, control));
            const name = control.parentElement.dataset.cell || control.id || control.textContent;
            return {name, href: url.href, x: box.x + box.width / 2, y: box.y + box.height / 2};
        })"##;
    serde_json::from_value(browser.evaluate(script)).unwrap()
}

/// The name and the edges of everything on the page that takes a tap now.
fn takers(browser: &Browser) -> Vec<(String, [f64; 4])> {
    let script = "return [...document.querySelectorAll('a[href], button, input, select, summary')]
        .filter(it => it.checkVisibility() && getComputedStyle(it).pointerEvents != 'none')
        .map(it => [it, it.getBoundingClientRect()])
        .map(([it, box]) =>
            [it.parentElement.dataset.cell || it.id, [box.left, box.top, box.right, box.bottom]])";
    serde_json::from_value(browser.evaluate(script)).unwrap()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_second_tap_on_any_control_of_any_page_presses_nothing_else() {
    let (server, browser) = (Server::start(), frozen_browser());
    let (pages, mut faults, mut count) = (every_kind_of_page(&server), Vec::new(), 0);
    for screen in [SMALL_PHONE[0], (1280, 800)] {
        browser.resize_as_phone(screen);
        let mut opened = HashMap::new();
        for page in &pages {
            browser.open(page);
            for Control { name, href, x, y } in controls(&browser) {
                let is_tried = href.contains("&line=");
                let takers = opened.entry(href).or_insert_with_key(|href| {
                    browser.open(&Url::parse(href).unwrap());
                    takers(&browser)
                });
                let is_hit = |[left, top, right, bottom]: [f64; 4]| {
                    (left..right).contains(&x) && (top..bottom).contains(&y)
                };
                // A second tap on the cell that was just played only gets a notice.
                let is_harmless = |hit: &str| {
                    is_tried
                        || STEPS.contains(&hit)
                        || hit == name && name.ends_with(char::is_numeric)
                };
                let hit = takers.iter().find(|taker| is_hit(taker.1)).map(|taker| &taker.0);
                if let Some(hit) = hit.filter(|hit| !is_harmless(hit)) {
                    faults.push(format!("{name} became {hit} on {screen:?} from {page}"));
                }
                count += 1;
            }
        }
    }
    assert!(faults.is_empty() && count > 1000, "{count} controls: {faults:#?}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn only_a_board_that_stayed_still_takes_a_tap_at_once() {
    let (server, browser) = (Server::start(), frozen_browser());
    browser.resize_as_phone(SMALL_PHONE[0]);
    for (target, is_still) in [
        ("?moves=b2", true),
        ("?size=15&computer=o&moves=h8i9", true),
        ("?variant=ultimate&moves=e5&embed=on", true),
        ("?size=15&moves=h8i9&at=1&line=g7", true),
        ("?size=15&zoom=on&computer=o&moves=h8i9", false),
        ("?moves=b2&by=message", false),
        ("?moves=b2a1#top", false),
        ("?xwins=1", false),
    ] {
        browser.open(&server.at(target));
        let takes_taps = || takers(&browser).iter().any(|taker| taker.0 == "a1");
        assert_eq!(takes_taps(), is_still, "{target}");
        browser.evaluate("document.body.getAnimations().forEach(animation => animation.finish())");
        assert!(takes_taps(), "{target}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_real_second_tap_on_giving_up_does_not_take_the_friends_seat() {
    let (server, browser) = (Server::start(), frozen_browser());
    browser.open(&server.page("?moves=b2a1&by=message&xname=Ann&oname=Bo").href("#resign"));
    let mine = browser.edges("#mine");
    browser.click_at(mine);
    assert!(browser.has("#mine"));
    browser.evaluate("document.body.getAnimations().forEach(animation => animation.finish())");
    browser.leave_by(|| browser.click_at(mine));
    assert!(!browser.has("#mine"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_real_second_tap_on_a_cell_of_a_scrolled_page_plays_nothing_more() {
    let (server, browser) = (Server::start(), frozen_browser());
    browser.resize_as_phone((360, 560));
    // With no scrolling, the second tap is on another cell, as in quick play.
    for (scroll, second, marks) in [(60, "e10", 3), (0, "e7", 4)] {
        browser.open(&server.at("?size=15&moves=h8h9"));
        browser.evaluate(&format!("scrollTo(0, {scroll})"));
        let taps = ["e10", second].map(|cell| browser.edges(&format!("[data-cell={cell}]")));
        for tap in taps {
            std::thread::sleep(Duration::from_millis(500));
            browser.click_at(tap);
            std::thread::sleep(Duration::from_secs(1));
        }
        let count = "return document.querySelectorAll('[data-mark]').length";
        assert_eq!(browser.evaluate(count), marks, "scrolled by {scroll}");
    }
}
