//! Each page does one thing: few controls, none of them idle, and words that mean one thing.

use scraper::ElementRef;

use crate::support::Server;
use crate::support::page::Page;
use crate::support::samples::MOST_CONTROLS;

fn controls(page: &Page) -> Vec<ElementRef<'_>> {
    page.all(
        ":is(a[href], button, input, select, textarea):not(td *, .skip, [type=hidden], details *), \
        summary:not(details details *)",
    )
}

#[test]
fn a_page_shows_few_controls() {
    let server = Server::start();
    for (target, most) in MOST_CONTROLS {
        let page = server.page(target);
        assert!((5..=most).contains(&controls(&page).len()), "{target}");
        assert!(!page.has("details[open]") && page.all("main details.more").len() == 1, "{target}");
    }
    let share = server.page("share?moves=b2");
    assert!(share.has("details textarea") && !share.has("textarea:not(details *)"));
}

#[test]
fn no_control_leads_to_the_page_that_it_is_on() {
    let server = Server::start();
    for (target, _) in MOST_CONTROLS {
        let page = server.page(target);
        for link in page.all("a[href]:not(td *, .skip, [hidden])") {
            let next = Page::open(&page.url().join(link.attr("href").unwrap()).unwrap());
            assert_ne!(next.answer.text(), page.answer.text(), "{} on {target}", link.html());
        }
    }
    let (front, won) = (server.page("/"), server.page("?moves=a1a2b1b2c1"));
    assert!(front.has("#restart[hidden]") && front.has("#reset[hidden]") && !won.has("#hints"));
}

#[test]
fn after_three_draws_a_livelier_game_is_suggested() {
    let server = Server::start();
    let draw = |ties: u32| server.page(&format!("?moves=b2a1c3a3a2c2b1b3c1&xwins=1&ties={ties}"));
    assert!(!draw(1).has("#suggestion"));
    let next = draw(2).click("#suggestion");
    assert!(next.text("#rules").starts_with("Vanishing") && next.score() == [1, 0, 3]);
    assert!(!next.has("#suggestion"), "the draws weren't of this game");
    let called = server.page("?moves=b2a1c3a3a2c2b1b3&ties=2").click("#tie");
    assert!(called.has("#suggestion"));
    let larger = server.page("?size=4&ties=3").click("#suggestion");
    assert!(larger.text("#rules").starts_with("Ultimate") && !larger.has("#suggestion"));
}

#[test]
fn clearing_the_score_can_be_taken_back() {
    let server = Server::start();
    for (game, score) in [
        ("?moves=b2&xwins=2&owins=1&ties=4", [2, 1, 4]),
        ("?moves=a1a2b1b2c1&xwins=2", [3, 0, 0]),
        ("?computer=x&moves=b2&owins=2", [0, 2, 0]),
        ("?by=message&moves=b2&owins=2", [0, 2, 0]),
    ] {
        let cleared = server.page(game).click("#reset");
        assert_eq!(
            (cleared.score(), cleared.click("#take-back").score()),
            ([0; 3], score),
            "{game}"
        );
        assert!(cleared.url().as_str().ends_with("ties=0"));
    }
    let cleared = server.page("?xwins=2").click("#reset");
    assert_eq!(cleared.click_text("Gomoku").click("#take-back").score(), [2, 0, 0]);
    assert!(!cleared.click_text("Computer").has("#take-back"), "those wins are a person's");
    assert_eq!(cleared.play("b2").url(), server.page("/").play("b2").url());
    assert_eq!(server.get("?was=there").text(), server.get("?size=3").text());
}

#[test]
fn a_win_a_loss_and_a_draw_each_have_their_own_banner_and_a_draw_has_one_name() {
    let server = Server::start();
    assert!(server.page("?AI&moves=a1a2b1b2c1").has(".state.victory"));
    assert!(server.page("?computer=x&moves=a1a2b1b2c1").has(".state.defeat"));
    assert!(server.page("?moves=b2a1c3a3a2c2b1b3c1").has(".state.draw"));
    for game in ["?moves=b2a1c3a3a2c2b1b3&hints=on", "?moves=b2a1c3a3a2c2b1b3c1&ties=5"] {
        assert!(!server.page(game).text("main").to_lowercase().contains("tie"), "{game}");
    }
}

#[test]
fn a_large_board_names_the_latest_move_and_3x3_has_no_coordinates_in_play() {
    let server = Server::start();
    let page = server.page("?size=15&AI&moves=h8k10");
    assert_eq!(
        [page.text("#status"), page.text(".state #latest")],
        ["Your turn", "The computer played k10"]
    );
    assert!(server.page("?moves=b2").has(".bare") && !server.page("?moves=b2&at=1").has(".bare"));
}

#[test]
fn the_key_to_the_hints_has_just_the_signs_that_are_on_the_board() {
    let server = Server::start();
    for (moves, expected) in [("h8h7", ""), ("h8h9i9g7i7", "holds"), ("h8a1i8a15j8o1", "wins")] {
        let page = server.page(&format!("?size=15&moves={moves}&hints=on"));
        let kinds = |signs: &str| {
            let kinds = page.all(signs).into_iter().map(|sign| sign.attr("class").unwrap());
            kinds.collect::<std::collections::BTreeSet<_>>().into_iter().collect::<String>()
        };
        assert_eq!(kinds("td [data-sign]:not(.estimate)"), kinds(".key b"), "{moves}");
        assert_eq!(page.has("td .estimate"), page.has("#estimates"), "{moves}");
        assert_eq!(kinds(".key b"), expected, "{moves}");
    }
}
