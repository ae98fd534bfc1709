//! A match by message: each player's name and language, and word of what the other did.

use crate::support::Server;
use crate::support::page::Page;

/// The page that the other player opens from a sending page.
fn received(sending: &Page) -> Page {
    Page::open(&sending.attr("input#link", "value").parse().unwrap())
}

#[test]
fn in_a_match_between_two_languages_each_player_keeps_their_own() {
    let server = Server::start();
    for (start, anns) in [("/", "en"), ("?lang=de", "de")] {
        let ann = server.page(start).go_online("message", &[("name", "Ann")]);
        let bo = received(&ann.play("a1"));
        assert_eq!(bo.attr("html", "lang"), anns);
        let mut page = bo.click(".languages [lang=ja]").submit("#naming", &[("oname", "Bo")]);
        for (cell, language) in
            "a2 b1 b2 c1 again b2".split(' ').zip(["ja", anns, "ja", anns, "ja", "ja"])
        {
            assert_eq!(page.attr("html", "lang"), language, "{cell}");
            page = if cell == "again" { page.click("#again") } else { received(&page.play(cell)) };
        }
        assert_eq!((page.attr("html", "lang"), page.score()), (anns, [1, 0, 0]));
        assert_eq!(page.names(), ["Ann", "Bo"]);
        let sending = page.play("a1").click(".languages [lang=fr]");
        assert_eq!(
            [sending.attr("html", "lang"), received(&sending).attr("html", "lang")],
            ["fr", "ja"]
        );
    }
    assert!(!received(&server.page("?by=message").play("b2")).url().as_str().contains("lang"));
}

#[test]
fn a_player_with_no_name_is_asked_on_their_first_turn_and_can_still_just_move() {
    let server = Server::start();
    let bo = received(&server.page("?by=message&xname=Ann&size=4").play("a1"));
    let sending = bo.play("b2");
    assert!(bo.has("#naming #oname") && bo.has("#resign") && sending.has("#naming #oname"));
    let ann = received(&sending.submit("#naming", &[("oname", " Bo ")]));
    assert!(ann.names() == ["Ann", "Bo"] && !ann.has("#naming, #cut"));
    assert!(!received(&received(&sending).play("c3")).has("#naming"));
    assert!(server.page("?by=message&turn=o&xname=Ann").has("#naming #oname"));
    assert!(!server.page("?moves=b2").has("#naming"));
}

#[test]
fn undo_on_a_link_that_has_arrived_asks_first_and_is_not_the_first_button() {
    let server = Server::start();
    for moves in ["a1a2b1", "a1a2b1b2c1"] {
        let page = server.page(&format!("?by=message&xname=Ann&oname=Bo&moves={moves}"));
        assert!(page.text(".more details:has(#undo)").contains("the move that Ann made"));
    }
}

#[test]
fn the_other_player_is_told_what_happened_until_they_move() {
    let server = Server::start();
    let game =
        |moves| server.page(&format!("?by=message&xname=Ann&oname=Bo&xwins=2&moves={moves}"));
    let (under_way, dead) = (game("a1a2b1"), game("b2a1c3a3a2c2b1b3"));
    let restarted = "Bo started again, with no result.";
    for (sending, words) in [
        (under_way.click("#undo"), "Bo took back your last move."),
        (under_way.click("#restart"), restarted),
        (under_way.click_text("Gomoku"), restarted),
        (under_way.click("#set-up").submit("#game", &[("restart", "on")]), restarted),
        (under_way.click("#reset"), "Bo cleared the board and the score."),
        (dead.click("#tie"), "Ann called the last game a draw."),
        (game("a1a2").click("#restart").play("b2"), "Ann started again, with no result."),
        (
            game("a1a2").click("#restart").play("b2").click("#undo").play("c3"),
            "Ann started again, with no result.",
        ),
    ] {
        let page = received(&sending);
        assert_eq!(page.text("#notice"), words);
        assert!(!received(&page.play("c1")).has("#notice"), "{words}");
    }
    assert!(!received(&under_way.click("#reset").click("#take-back")).has("#notice"));
    assert!(!received(&under_way.play("c3").click("#undo").play("c1")).has("#notice"));
}
