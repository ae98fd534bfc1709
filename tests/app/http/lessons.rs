//! What a review teaches, and that it is true.

use serde_json::{Value, json};

use crate::support::Server;
use crate::support::samples::{RULES, played_out};

#[test]
fn a_lesson_opens_before_its_mistake_with_both_moves_marked_and_named() {
    let server = Server::start();
    let end = server.page("?moves=b2b1a1c3a3c1a2").click("#open-review");
    assert_eq!(end.text("#game-moves li:has(.mistake)"), "b1 mistake");
    let lesson = end.click("a.lesson");
    let better = lesson.cells(".better")[0];
    assert_eq!((lesson.rows().as_str(), lesson.cells(".played")), (".../.x./...", vec!["b1"]));
    let words = format!("Move 2 (O at b1) threw the game away: {better} would have drawn.");
    assert_eq!([lesson.text("#lesson p"), lesson.text(".state .unseen")], [words.as_str(); 2]);
    assert_eq!([lesson.text(".played b"), lesson.text(".better b")], ["played", "better"]);
    assert_eq!(lesson.play(better).cells("[data-mark=o]"), [better]);
    let mistakes = &server.json("moves=b2b1a1c3a3c1a2&at=0")["mistakes"];
    assert_eq!(mistakes[0], json!({"number": 2, "cell": "b1", "better": better}));

    assert!(!server.page("?moves=b2a1c3a3a2c2b1b3c1&at=0").has(".mistake"));
    let plain = server.json("moves=b2");
    assert!(plain.get("mistakes").is_none() && plain.get("missed_wins").is_none());
}

#[test]
fn why_it_loses_is_stepped_through_on_the_board() {
    let server = Server::start();
    let lesson = server.page("?size=15&moves=h8h7i8i6j8a1k8g8l8&at=9").click("a.lesson");
    let mut page = lesson.click("#why");
    assert_eq!(page.cells(".last"), lesson.cells(".played"));
    while page.has("#next") {
        page = page.click("#next");
    }
    assert_eq!((page.state(), page.text("#why").as_str()), ("x-won", "Why it loses"));
    assert!(page.has(".series li:last-child [aria-current]"));
}

#[test]
fn trying_again_is_practice_against_the_computer_that_changes_no_score() {
    let server = Server::start();
    let lesson = server.page("?moves=b2b1a1c3a3c1a2&at=1&xname=Ann&oname=Bo&xwins=2&owins=1");
    let practice = lesson.click("#try-again");
    assert_eq!((practice.text("#status").as_str(), practice.rows()), ("Your turn", lesson.rows()));
    let answered = practice.play("b3");
    assert_eq!((answered.free_cells().len(), answered.state()), (6, "o-to-move"));
    assert_eq!(answered.click("#previous").answer.text(), practice.answer.text());
    let mut page = answered;
    while page.state() == "o-to-move" {
        page = page.play(page.free_cells()[0]);
    }
    assert_eq!((page.text("#status").as_str(), page.score()), ("You lose", [3, 1, 0]));
    assert_eq!(page.click("#previous").state(), "o-to-move");
    assert_eq!(page.click("#try-again").answer.text(), practice.answer.text());
    assert_eq!(page.click("#stop-trying").answer.text(), lesson.answer.text());
}

#[test]
fn a_line_left_unfinished_is_a_missed_win() {
    let server = Server::start();
    let game = "size=15&moves=h8g8i8h9j8i10k8j12h7l8&at=8";
    assert_eq!(
        server.json(game)["missed_wins"],
        json!([{"number": 9, "cell": "h7", "better": "l8"}])
    );
    let page = server.page(&format!("?{game}"));
    assert!(page.text("#lesson p").contains("left a line unfinished"));
    assert_eq!(page.click(".series a").state(), "x-won");
}

#[test]
fn a_game_that_was_given_up_has_a_probable_lesson_and_a_graph_that_says_it_is_an_estimate() {
    let server = Server::start();
    let page = server.page("?size=15&moves=h8h9i9g7i7i8a1&at=7");
    assert!(page.text("a.lesson").starts_with("Move 7 (X at a1) was probably a mistake"));
    assert!(page.text("#graph").contains("estimate") && page.all("#graph a").len() == 8);
    assert_eq!(server.json(page.url().query().unwrap())["mistakes"], json!([]));
}

#[test]
fn under_exact_rules_a_run_that_is_too_long_is_marked_and_explained() {
    let server = Server::start();
    let six = "?size=15&moves=a8a1b8c1c8e1e8g1f8i1d8";
    let page = server.page(&format!("{six}&exact=on"));
    assert_eq!(page.cells(".overlong"), ["a8", "b8", "c8", "d8", "e8", "f8"]);
    assert!(
        page.text("#overlong").contains("exactly 5") && page.click("#open-review").has("#overlong")
    );
    assert!(!page.click("#undo").has("#overlong") && !server.page(six).has(".overlong"));
}

/// Checks each of a game's lessons against the hints before and after it, and counts them.
fn assert_lessons_hold(server: &Server, game: &str) -> usize {
    let review = server.page(&format!("?{game}")).click("#open-review");
    let moves = server.json(game)["moves"].clone();
    let moves: Vec<_> =
        moves.as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect();
    // These are the hints of a game that never went further, which know nothing of the review.
    let hints = |moves_then: &[&str]| {
        let query = game.replace(&moves.concat(), &moves_then.concat());
        let json = server.json(&format!("{query}&hints=on"));
        assert_eq!(json["moves"], json!(moves_then), "{query}");
        json
    };
    let best_verdict = |json: &Value| json["hints"][json["best"].as_str().unwrap_or("")].clone();
    let lessons = review.all("a.lesson");
    for link in &lessons {
        let page = server.page(link.attr("href").unwrap());
        let (shown, words) = (page.all("[data-mark]").len(), page.text("#lesson p"));
        let (before, played, place) = (hints(&moves[..shown]), moves[shown], page.url());
        let side = &page.state()[..1];
        if let [better] = page.cells(".better")[..] {
            let after = hints(&[&moves[..shown], &[better]].concat());
            assert!(before["hints"][better] != "loss" && best_verdict(&after) != "win", "{place}");
            let with_hints = page.click("#hints");
            assert!(!with_hints.has(".played.best") && !with_hints.has(".better[data-hint=loss]"));
        }
        if !words.contains("probably") && !words.contains("unfinished") {
            let after = hints(&moves[..=shown]);
            assert!(before["hints"][played] != "win" && best_verdict(&after) != "loss", "{place}");
        }
        if !words.contains("probably") {
            let second = page.click("#why");
            if second.has("#hints") && page.text("#why") == "Why it loses" {
                assert!(second.click("#hints").has(".best[data-hint=win]"), "{place}");
            }
            let end = page.click(".series li:last-child a");
            let is_movers = end.state().strip_suffix("-won").unwrap() == side;
            assert_eq!(is_movers, page.text("#why") != "Why it loses", "{place}");
        }
    }
    lessons.len()
}

#[test]
fn no_lesson_is_refuted_by_the_hints_and_every_result_that_is_claimed_is_shown() {
    let server = Server::start();
    for (seed, rules) in (0..).zip(RULES) {
        let pairings = [["easy", "medium"], ["medium", "easy"], ["easy", "easy"]];
        let games = pairings.map(|levels| played_out(&server, rules, levels, seed));
        let lessons: usize = games.iter().map(|game| assert_lessons_hold(&server, game)).sum();
        assert!(lessons > 0, "{games:?}");
    }
}

#[test]
fn where_every_move_loses_none_is_called_a_better_try() {
    let server = Server::start();
    let game = "size=15&moves=h7g6h8i7h9h10g8f9j9g13j8i8j11i10j10j12j7";
    assert!(assert_lessons_hold(&server, game) > 0);
    let mistakes = server.json(&format!("{game}&at=10"))["mistakes"].clone();
    let numbers = mistakes.as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap());
    assert!(matches!(numbers.max(), Some(..10)), "{mistakes}");
}
