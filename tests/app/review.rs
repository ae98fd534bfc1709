//! Going back through a game.

use crate::support::Server;

#[test]
fn stepping_through_a_game_loses_no_move() {
    let server = Server::start();
    let end = server.page("?moves=a1a2b1b2c1&xwins=1");
    let first = end.click("#first");
    assert_eq!(
        (first.free_cells().len(), first.state(), first.score()),
        (9, "x-to-move", [1, 0, 0])
    );
    assert!(first.url().as_str().contains("turn=o&board=xxx-ooe-eee&moves=a1a2b1b2c1&at=0"));
    assert!(!first.has("#previous") && first.all(".moves li").len() == 5);

    let second = first.click("#next").click("#next").click("#next").click("#previous");
    assert_eq!((second.rows().as_str(), second.cells(".last")), ("x../o../...", vec!["a2"]));
    assert_eq!(first.click(".moves li:nth-child(2) a").answer.text(), second.answer.text());

    let last = second.click("#last");
    assert_eq!((last.rows(), last.state(), last.score()), (end.rows(), "x-won", [2, 0, 0]));
}

#[test]
fn play_goes_on_from_any_point() {
    let server = Server::start();
    let page = server.page("?moves=a1a2b1b2c1&at=2");
    let branch = "turn=o&board=xee-oee-eex&moves=a1a2c3&xwins=0&owins=0&ties=0";
    assert_eq!(page.play("c3").url().query(), Some(branch));
    assert_eq!(server.page("?moves=a1a2b1b2c1&at=2&play=c3").url().query(), Some(branch));
    assert_eq!(page.click("#resume").play("c3").url().query(), Some(branch));
}

#[test]
fn a_game_with_a_partial_history_goes_back_as_far_as_is_known() {
    let server = Server::start();
    let page = server.page("play.asp?turn=x&s5=x").play("a1 c3").click("#first");
    assert_eq!((page.rows().as_str(), page.state()), (".../.x./...", "o-to-move"));
}

#[test]
fn the_computer_waits_during_a_review() {
    let server = Server::start();
    let page = server.page("?moves=b2a1&AI&at=1");
    assert_eq!((page.rows().as_str(), page.state()), (".../.x./...", "o-to-move"));
    assert_eq!(page.click("#resume").free_cells().len(), 7);
}

#[test]
fn on_a_solved_board_the_move_that_threw_the_game_away_is_marked() {
    let server = Server::start();
    let page = server.page("?moves=b2b1a1c3a3a2c1&at=0");
    assert_eq!(page.all(".mistake").len(), 1);
    assert_eq!(page.text(".moves li:has(.mistake)"), "b1 mistake");
    let better = server.json("moves=b2b1a1c3a3a2c1&at=0")["mistakes"][0]["better"].clone();
    assert_eq!(page.click(".lesson").cells(".better"), [better.as_str().unwrap()]);
    assert!(page.text("main").contains("Move 2, O at b1, threw the game away"));
    assert!(!server.page("?moves=b2a1c3a3a2c2b1b3c1&at=0").has(".mistake"));
    assert!(server.page("?size=4&moves=a4a1b4b1c4c1d3d1&at=0").text("main").contains("threw"));
}

#[test]
fn a_review_says_what_it_is_and_loses_neither_the_game_nor_its_point() {
    let server = Server::start();
    let end = server.page("?moves=a1a2b1b2c1&xwins=1");
    let review = end.click("#first").click("#next");
    assert_eq!(review.text("#review"), "Review: move 1 of 5");
    assert_eq!(review.click("#back").answer.text(), end.answer.text());
    assert_eq!(review.click("#restart").score(), [2, 0, 0]);
}

#[test]
fn marks_can_show_their_move_numbers() {
    let server = Server::start();
    let page = server.page("?moves=b2a1c3&at=2").click("#numbers");
    assert_eq!(["b2", "a1"].map(|cell| page.text(&format!("[data-cell={cell}] i"))), ["1", "2"]);
    assert_eq!(page.play("c1").text(".last i"), "3");
}

#[test]
fn on_a_large_board_a_move_that_loses_by_force_is_marked_with_a_better_one() {
    let server = Server::start();
    // O lets an open three stand.
    let query = "size=15&moves=h8h7i8i6j8a1k8g8l8&at=0";
    let game = server.json(query);
    let mistakes = game["mistakes"].as_array().unwrap();
    let last = mistakes.last().unwrap();
    assert!(
        last["number"].as_u64().unwrap() <= 6 && last["better"].as_str().unwrap() != last["cell"],
        "{last}"
    );
    assert_eq!(server.page(&format!("?{query}")).all(".mistake").len(), mistakes.len());
    assert!(server.json("moves=b2").get("mistakes").is_none());
}
