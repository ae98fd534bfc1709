//! What a board draws: whole letters, marks that are faint only when they go, and the next board.

use serde_json::json;

use crate::support::Server;
use crate::support::browser::Browser;
use crate::support::engine::Engine;
use crate::support::screens::SMALL_PHONE;

/// The coordinates whose ink sticks out of their own box, or lies under ultimate's outline.
const CLIPPED: &str = "
    const ruler = document.createElement('canvas').getContext('2d'), range = document.createRange();
    const outline = document.querySelector('.target'), area = outline?.getBBox();
    const board = document.querySelector('.squares')?.getBoundingClientRect();
    const reach = outline && (parseFloat(getComputedStyle(outline).strokeWidth) / 2 - area.x - 1.5) * board.width / 9;
    return [...document.querySelectorAll('th')].filter(th => {
        const style = getComputedStyle(th), box = th.getBoundingClientRect();
        ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
        range.selectNodeContents(th);
        const ink = ruler.measureText(th.textContent), line = range.getBoundingClientRect();
        const baseline = line.top + ink.fontBoundingBoxAscent;
        const [top, bottom] = [baseline - ink.actualBoundingBoxAscent, baseline + ink.actualBoundingBoxDescent];
        const isCovered = outline && (th.scope == 'col' ? bottom > board.top - reach + 1 : line.right > board.left - reach + 1);
        return isCovered || top < box.top - 1 || bottom > box.bottom + 1 || line.width > box.width + 1;
    }).map(th => th.textContent).join(' ')";

#[test]
#[ignore = "needs Chromium, chromedriver, Firefox, WebKitWebDriver, Xvfb and the Noto fonts"]
fn no_coordinate_is_clipped_on_any_board_in_any_script() {
    let (server, mut faults) = (Server::start(), Vec::new());
    for engine in Engine::ALL {
        let browser = Browser::of(engine);
        for screen in [SMALL_PHONE[0], (1280, 800)] {
            browser.resize_as_phone(screen);
            for game in ["variant=ultimate&moves=a1", "size=20&moves=a1", "size=4&moves=a1"] {
                for language in ["en", "ar", "ja"] {
                    browser.open(&server.at(&format!("?{game}&lang={language}")));
                    let clipped = browser.evaluate(CLIPPED);
                    if clipped != "" {
                        faults.push(format!(
                            "{clipped} in {game}, {language}, {screen:?}, {engine:?}"
                        ));
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn in_vanishing_only_the_oldest_marks_are_faint_and_the_focus_shows_no_mark() {
    let (server, browser) = (Server::start(), Browser::start());
    let faint = |cells: &str| {
        browser.settle();
        browser.evaluate(&format!(
            "return [...document.querySelectorAll('{cells} img')]
                .filter(mark => getComputedStyle(mark).opacity < 1).map(mark => mark.closest('td').dataset.cell)"
        ))
    };
    for keys in ["numbers=off", "numbers=on", "at=6&numbers=on", "past=6&goal=2"] {
        browser.open(&server.at(&format!("?variant=vanishing&moves=b2a2b1b3c2a3&{keys}")));
        assert_eq!(faint("td"), json!(["a2", "b2"]), "{keys}");
    }
    browser.open(&server.at("?variant=vanishing&moves=b2a2b1b3c2a3"));
    browser.evaluate("document.querySelector('[data-cell=c3] a').focus({focusVisible: true})");
    let preview =
        "return getComputedStyle(document.querySelector('td a:focus'), '::before').content";
    assert_eq!(browser.evaluate(preview), "none");
    for keys in ["numbers=on", "at=7&numbers=on", "past=6&goal=1"] {
        browser.open(&server.at(&format!("?variant=vanishing&moves=a1b1c1a2b2c2a3&{keys}")));
        assert!(browser.has(".win") && faint(".win") == json!([]), "{keys}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_focus_on_a_cell_of_ultimate_outlines_the_board_that_it_sends_to() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.at("?variant=ultimate&moves=e5"));
    for (cell, corner) in [("d4", "a1"), ("f4", "g1"), ("e6", "d7"), ("f5", "g4")] {
        let place = browser.evaluate(&format!(
            "const cell = document.querySelector('[data-cell={cell}]'), board = cell.closest('.board');
             cell.firstChild.focus({{focusVisible: true}});
             const outline = getComputedStyle(cell, '::after'), {{x, y}} = board.getBoundingClientRect();
             return outline.content != 'none' && [x + parseFloat(outline.left), y + parseFloat(outline.top)]"
        ));
        let [x, y]: [f64; 2] = serde_json::from_value(place).unwrap();
        let [left, top, ..] = browser.edges(&format!("[data-cell={corner}]"));
        assert!((x - left).abs() < 2.0 && (y - top).abs() < 2.0, "{cell}");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn with_no_latest_move_larger_cells_open_on_the_stones() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.resize_as_phone((360, 640));
    let fits = "const stones = [...document.querySelectorAll('[data-mark]')];
        const span = place => Math.max(...stones.map(place)) - Math.min(...stones.map(place)) + 1;
        return span(stone => stone.cellIndex) <= 7 && span(stone => stone.parentElement.rowIndex) <= 8";
    let mut whole = 0;
    for puzzle in 193..=240 {
        browser.open(&server.at(&format!("puzzles?n={puzzle}&zoom=on")));
        browser.settle();
        if browser.evaluate(fits) == true {
            browser.assert_in_view("[data-mark] a");
            whole += 1;
        }
    }
    assert!(whole >= 24, "only {whole} puzzles were checked");
}
