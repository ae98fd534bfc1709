//! The game with JavaScript off: by mouse, by keyboard, on paper and in text browsers.

use std::process::Command;

use serde_json::json;

use crate::support::browser::{Browser, ENTER, TAB};
use crate::support::engine::Engine;
use crate::support::{Server, eventually};

/// Waits until a move is on the board, and has the focus.
fn wait_for_move(browser: &Browser, cell: &str) {
    let script = "return document.querySelector('.last a:focus')?.parentNode.dataset.cell";
    eventually(cell, || (browser.evaluate(script) == cell).then_some(()));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_by_mouse_with_back_and_reload() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.url);
    for cell in ["a1", "a2", "b1", "b2", "c1"] {
        browser.click(&format!("[data-cell={cell}] a"));
        wait_for_move(&browser, cell);
    }
    let shown = || [browser.read("#status", "text"), browser.read("#xwins", "text")];
    assert_eq!(shown(), ["X wins", "1"]);
    browser.press_button("refresh");
    assert_eq!(shown(), ["X wins", "1"]);
    browser.press_button("back");
    assert_eq!(shown(), ["X to move", "0"]);
    browser.press_button("forward");
    browser.click("#again");
    browser.wait_for_title("O to move");
    assert_eq!(shown(), ["O to move", "1"]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_game_by_keyboard_alone() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.url);
    for cell in ["a1", "b1", "b2", "c2", "c3"] {
        tab_to(&browser, &format!("[data-cell={cell}] a"), 8);
        browser.press(ENTER);
        wait_for_move(&browser, cell);
    }
    assert_eq!(browser.read("#status", "text"), "X wins");
    tab_to(&browser, "#again", 1);
    for view in ["", "&zoom=on", "#play"] {
        browser.open(&server.url);
        browser.open(&server.at(&format!("?size=15&moves=h8a1i8a2j8a3k8a4l8{view}")));
        wait_for_move(&browser, "l8");
        tab_to(&browser, "#again", 1);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_forms_set_up_players_and_a_game() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.at("new?moves=b2"));
    browser.fill("#oname", "Zoë & co");
    browser.click("[name=oicon][value=fox]");
    browser.click("#game .primary");
    browser.wait_for_title("Zoë & co to move");

    browser.click("header nav a");
    browser.wait_for_title("Set up");
    browser.fill("#width", &format!("70{ENTER}"));
    browser.wait_for_title("Error");
    assert!(browser.read("#width-error", "text").contains("3 to 20"));
    browser.fill("#width", "7");
    browser.click("[name=restart]");
    let url = browser.wait_for_title("X to move");
    assert!(url.as_str().contains("board=7-7-7&win=3&oname=Zo%C3%AB+%26+co&oicon=fox"), "{url}");
}

fn has_focus(browser: &Browser, selector: &str) -> bool {
    browser.evaluate(&format!("return document.activeElement.matches('{selector}')")) == true
}

fn tab_to(browser: &Browser, selector: &str, most_presses: usize) {
    let reached = (0..most_presses).any(|_| {
        browser.press(TAB);
        has_focus(browser, selector)
    });
    assert!(reached, "{most_presses} presses of Tab don't reach {selector}");
}

#[test]
#[ignore = "needs Chromium, chromedriver, Firefox, WebKitWebDriver and Xvfb"]
fn the_keyboard_skips_a_large_board_and_plays_by_typing_cells() {
    let server = Server::start();
    for engine in Engine::ALL {
        let browser = Browser::of(engine);
        browser.resize_as_phone((360, 640));
        for view in ["&zoom=on", ""] {
            browser.open(&server.at(&format!("?size=15&moves=h8h9{view}")));
            tab_to(&browser, ".skip", 1);
            browser.assert_in_view(".skip");
            browser.press(ENTER);
            tab_to(&browser, "#undo", 1);
            tab_to(&browser, "#play", 5);
        }
        // The last is a slip, as that cell is taken.
        for (typed, last) in [("a1", "a1"), ("o15", "o15"), ("h8", "o15")] {
            typed.chars().for_each(|key| browser.press(&key.to_string()));
            browser.leave_by(|| browser.press(ENTER));
            assert!(browser.has(&format!(".last[data-cell={last}]")), "{typed} in {engine:?}");
            assert_eq!(browser.has("#notice"), typed != last);
            eventually("the focus in the field", || has_focus(&browser, "#play").then_some(()));
            browser.assert_in_view("#status, #notice, td a");
            if engine == Engine::WebKit {
                // It focuses a fragment's field without a caret, until one leaves and comes back.
                browser.press(TAB);
                browser.press_with_shift(TAB);
            }
        }
        for (typed, is_refused) in
            [("p1", true), ("a16", true), ("8h", true), ("H8 ", false), ("h８", false)]
        {
            browser.fill("#play", typed);
            assert_eq!(browser.has("#play:invalid"), is_refused, "{typed} in {engine:?}");
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_focus_ring_is_unlike_the_ring_round_the_latest_move() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.at("?moves=a1"));
    wait_for_move(&browser, "a1");
    browser.press(TAB);
    let rings = "return [getComputedStyle(document.activeElement).outlineStyle,
        getComputedStyle(document.querySelector('.last a'), '::after').borderStyle]";
    assert_eq!(browser.evaluate(rings), json!(["dashed", "solid"]));
}

#[test]
#[ignore = "needs Chromium, chromedriver and pdftotext"]
fn a_long_game_prints_on_one_page_with_its_whole_board_players_and_moves() {
    let (server, browser) = (Server::start(), Browser::start());
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pdf");
    let columns: Vec<_> = ('a'..='t').map(String::from).collect();
    let moves: Vec<_> = (1..20)
        .flat_map(|row| columns.iter().map(move |column| format!("{column}{row}")))
        .collect();
    let game = format!("?size=20&win=20&xname=Ann&oname=Bo&moves={}", moves.concat());
    let labels: Vec<_> = columns.into_iter().chain((1..=20).map(|row| row.to_string())).collect();
    let (a4, letter_sideways) = ((8.27, 11.69), (11.0, 8.5));
    for (view, paper) in [("&zoom=on", a4), ("", letter_sideways)] {
        browser.open(&server.at(&format!("{game}{view}")));
        browser.print(paper, &file);
        let output = Command::new("pdftotext").arg("-layout").arg(&file).arg("-").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert_eq!(text.matches('\u{c}').count(), 1, "pages of {view}:\n{text}");
        let words: Vec<_> = text.split_whitespace().collect();
        for run in [&labels, &moves, &vec!["Ann".into()], &vec!["Bo".into()]] {
            assert!(words.windows(run.len()).any(|found| found == run), "{run:?}:\n{text}");
        }
    }
}

fn dump(program: &str, flags: &[&str], url: &url::Url) -> String {
    let output = Command::new(program).arg("-dump").args(flags).arg(url.as_str()).output();
    String::from_utf8_lossy(&output.expect(program).stdout).into()
}

#[test]
#[ignore = "needs lynx and w3m"]
fn text_browsers_show_rows_and_columns_and_offer_every_free_cell() {
    let server = Server::start();
    let page = server.page("?moves=b2a1&xname=A+B&oicon=cat");
    for (program, plain, numbered) in
        [("lynx", &["-nolist"][..], &[][..]), ("w3m", &[], &["-o", "display_link_number=1"])]
    {
        let text = dump(program, plain, page.url());
        let rows: Vec<_> = text
            .lines()
            .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
            .collect();
        let board = ["a b c", "1 O b1 c1", "2 a2 X c2", "3 a3 b3 c3"];
        assert!(rows.windows(4).any(|lines| lines == board), "{program}:\n{text}");

        let links = dump(program, numbered, page.url());
        for cell in page.free_cells() {
            let link = page.href(&format!("[data-cell={cell}] a"));
            assert!(links.contains(link.as_str()), "{program} lacks {link}:\n{links}");
        }
        assert!(dump(program, plain, &server.at("?size=15")).contains("o15"), "{program}");
        let ultimate = dump(program, plain, &server.at("?variant=ultimate&moves=e5"));
        assert!(ultimate.contains("f5") && !ultimate.contains("g5"), "{program}:\n{ultimate}");
        let vanishing = server.at("?variant=vanishing&moves=a1b1c1a2b2c2");
        assert!(dump(program, plain, &vanishing).contains("(X)"), "{program}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_quick_reply_lands_after_the_players_mark_unless_motion_is_reduced() {
    let (server, browser) = (Server::start(), Browser::start());
    // This stops time just after the page has appeared.
    browser.devtools("Animation.setPlaybackRate", &json!({"playbackRate": 0}));
    let shown = "return ['.previous img, .strike', '.last img'].map(marks =>
        [...document.querySelectorAll(marks)].every(mark => getComputedStyle(mark).opacity > 0))";
    for (game, motion, is_held_back) in [
        ("?AI&moves=b2a1", "no-preference", true),
        ("?AI&size=15&moves=h8h7&level=4", "no-preference", true),
        ("?AI&variant=ultimate&moves=e5d4", "no-preference", true),
        ("?AI&size=15&moves=h8h7&level=hard", "no-preference", false),
        ("?AI&moves=b2a1", "reduce", false),
    ] {
        let features = json!([{"name": "prefers-reduced-motion", "value": motion}]);
        browser.devtools("Emulation.setEmulatedMedia", &json!({"features": features}));
        browser.open(&server.at(game));
        assert_eq!(browser.evaluate(shown), json!([true, !is_held_back]), "{game}, {motion}");
        browser.evaluate(
            "document.body.getAnimations({subtree: true}).forEach(animation => animation.finish())",
        );
        assert_eq!(browser.evaluate(shown), json!([true, true]));
    }
}
