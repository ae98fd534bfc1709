//! Puzzles in a real browser: in another site's frame, on a phone and on paper.

use std::process::Command;

use scraper::ElementRef;
use serde_json::json;

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::engine::Engine;
use crate::support::relay::Relay;

#[track_caller]
fn assert_fits_its_frame(browser: &Browser) {
    browser.settle();
    browser.assert_in_view("td a, h1, #goal, #remark, #guide, #whole-page, #help, #tools > *");
    let overflow = "const {scrollWidth, scrollHeight} = document.documentElement;
        return [scrollWidth - innerWidth, scrollHeight - innerHeight]";
    assert_eq!(
        browser.evaluate(overflow),
        json!([0, 0]),
        "{}",
        browser.evaluate("return location.href")
    );
}

#[test]
#[ignore = "needs Chromium, WebKit and their drivers"]
fn a_puzzle_is_failed_shown_and_solved_in_another_sites_frame() {
    let server = Server::start();
    let site = Relay::start(&server);
    for engine in [Engine::Chromium, Engine::WebKit] {
        let browser = Browser::of(engine);
        for (number, width) in [(25, "280"), (60, "320"), (193, "280"), (25, "600")] {
            let puzzle = server.page(&format!("puzzles?n={number}"));
            let snippet = puzzle.click("#share").text("#embed").replace("\"320\"", width);
            browser.open(&site.put(&format!("{number}-{width}.html"), &snippet));
            browser.enter_frame();
            let answer = puzzle.click("#answer");
            let answer: Vec<_> =
                answer.all("#solution a").iter().map(ElementRef::inner_html).collect();
            let cell = |name: &str| format!("[data-cell={name}] a");
            let wrong = puzzle.free_cells().into_iter().find(|&cell| cell != answer[0]).unwrap();
            let first = [cell(wrong), "#answer".into(), "#next".into(), "#retry".into()];
            for link in first.into_iter().chain(answer.iter().step_by(2).map(|name| cell(name))) {
                assert_fits_its_frame(&browser);
                browser.follow(&link);
            }
            assert_fits_its_frame(&browser);
            assert!(browser.has("#goal[data-state=solved]"));
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn in_every_language_the_narrowest_frame_holds_a_games_or_a_puzzles_words() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.resize_as_phone((280, 440));
    for link in server.page("/").all("[hreflang]:not([hreflang=x-default])") {
        let language = link.attr("hreflang").unwrap();
        for game in [
            "board=eoe-xxo-eee&goal=2",
            "board=eox-xxo-eee&moves=c1&goal=2",
            "board=xoe-xxo-oee&moves=a1a3&goal=2&at=0",
            "AI&level=hard&size=20&exact=on&moves=h8h9",
            "AI&size=3x9&moves=a1b2&play=a1",
            "AI&moves=a1a2b1b2c1",
            "board=eex-eoe-oex&goal=1&puzzle=1",
            "board=xex-eoe-oex&moves=a1&goal=1&puzzle=1",
            "variant=ultimate&AI&moves=e5d4",
            "variant=vanishing&moves=c2a2b1c3a3b3&past=6&goal=2&puzzle=313",
        ] {
            browser.open(&server.at(&format!("?{game}&embed=on&lang={language}")));
            assert_fits_its_frame(&browser);
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_second_tap_on_next_puzzle_does_not_show_its_answer() {
    let (server, browser) = (Server::start(), Browser::start());
    // This stops time just after the page has appeared.
    browser.devtools("Animation.setPlaybackRate", &json!({"playbackRate": 0}));
    for target in ["puzzles?n=1", "puzzles?n=1&embed=on"] {
        browser.open(&server.page(target).play("c2").href("#next-puzzle"));
        let style = "return getComputedStyle(document.querySelector('#answer')).pointerEvents";
        assert_eq!(browser.evaluate(style), "none");
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and pdftotext"]
fn a_grade_prints_with_every_puzzle_and_its_answers_fit_one_page() {
    let (server, browser) = (Server::start(), Browser::start());
    let file = tempfile::NamedTempFile::new().unwrap();
    let printed = |target: &str| {
        browser.open(&server.at(target));
        browser.print((8.27, 11.69), file.path());
        let output = Command::new("pdftotext").arg(file.path()).arg("-").output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    for (grade, puzzles, most_pages) in [(1, 24, 2), (3, 48, 3), (7, 48, 8)] {
        let sheet = printed(&format!("puzzles?grade={grade}"));
        assert_eq!(
            sheet.matches(if grade == 1 { "Get three" } else { "to move" }).count(),
            puzzles
        );
        assert!(sheet.contains("Name:") && sheet.contains("draw your first move"));
        assert!(sheet.matches('\x0c').count() <= most_pages && !sheet.contains("Answers"));
        assert_eq!(
            printed(&format!("puzzles?grade={grade}&answers=on")).matches('\x0c').count(),
            1
        );
    }
}
