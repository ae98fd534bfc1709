//! What a review teaches, and that it is true.

use serde_json::{Value, json};

use crate::support::Server;
use crate::support::http::words;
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
    let lesson = server.page("?size=15&moves=h8h7i8i6j8a1k8g8l8&at=5");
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
    assert_eq!(answered.click("#previous").rows(), practice.rows());
    assert_eq!(answered.click("#previous").click("#next").answer.text(), answered.answer.text());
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
    assert!(page.text("a.lesson").contains("Move 7 (X at a1) was probably a mistake"));
    assert!(page.text("#graph").contains("estimate") && page.all("#graph a").len() == 8);
    let json = server.json(page.url().query().unwrap());
    assert!(json["mistakes"] == json!([]) && json["doubtful"][0]["cell"] == "a1", "{json}");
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

/// The hints after some moves of a game that never went further. They know nothing of its review.
fn hints_after(server: &Server, game: &str, moves: &[&str]) -> Value {
    let rules: Vec<_> = game.split('&').filter(|pair| !pair.starts_with("moves=")).collect();
    server.json(&format!("{}&moves={}&hints=on", rules.join("&"), moves.concat()))
}

fn best_verdict(hints: &Value) -> &Value {
    &hints["hints"][hints["best"].as_str().unwrap_or("")]
}

/// Checks each of a game's lessons against the hints before and after it, and counts them.
fn assert_lessons_hold(server: &Server, game: &str) -> usize {
    let (review, json) =
        (server.page(&format!("?{game}")).click("#open-review"), server.json(game));
    let (moves, lessons) = (words(&json["moves"]), review.all("a.lesson"));
    let mut practised = Vec::new();
    for link in &lessons {
        let page = server.page(link.attr("href").unwrap());
        let (place, words) = (page.url(), page.text("#lesson p"));
        let shown = place.query_pairs().find(|pair| pair.0 == "at").unwrap().1.parse().unwrap();
        let (played, better, side) = (moves[shown], page.cells(".better")[0], &page.state()[..1]);
        let before = hints_after(server, game, &moves[..shown]);
        let after = hints_after(server, game, &[&moves[..shown], &[better]].concat());
        let rank =
            |cell| ["loss", "draw", "win"].iter().position(|it| before["hints"][cell] == *it);
        assert!(rank(better) != Some(0) && rank(played) != Some(2) && better != played, "{place}");
        assert!(rank(better).zip(rank(played)).is_none_or(|(a, b)| a > b), "{place}");
        assert_ne!(best_verdict(&after), "win", "{place}");
        let with_hints = page.click("#hints");
        assert!(!with_hints.has(".played.best") && !with_hints.has(".better[data-hint=loss]"));
        if page.has("#try-again") {
            assert!(best_verdict(&before) != "loss" && !words.contains("lasts longer"), "{place}");
            practised.push(side.to_owned());
        }
        if words.contains("probably a mistake") {
            continue;
        }
        if !words.contains("unfinished") {
            assert_ne!(
                best_verdict(&hints_after(server, game, &moves[..=shown])),
                "loss",
                "{place}"
            );
        }
        let second = page.click("#why");
        if second.has("#hints") && page.text("#why") == "Why it loses" {
            assert!(second.click("#hints").has(".best[data-hint=win]"), "{place}");
        }
        let end = page.click(".series li:last-child a");
        let is_movers = end.state().strip_suffix("-won").unwrap() == side;
        assert_eq!(is_movers, page.text("#why") != "Why it loses", "{place}");
    }
    assert!(practised.len() < 2 || practised == ["x", "o"] || practised == ["o", "x"], "{game}");
    lessons.len()
}

#[test]
fn no_lesson_is_refuted_by_the_hints_and_practice_never_starts_in_a_lost_position() {
    let server = Server::start();
    let kinds = RULES.into_iter().chain(["variant=vanishing", "variant=ultimate"]);
    for (seed, rules) in (0..).zip(kinds) {
        let pairings = [["easy", "medium"], ["medium", "easy"], ["easy", "easy"], ["6", "8"]];
        let games = pairings.map(|levels| played_out(&server, rules, levels, seed));
        let lessons: usize = games.iter().map(|game| assert_lessons_hold(&server, game)).sum();
        assert!(lessons > 0, "{games:?}");
    }
}

#[test]
fn a_weaker_players_loss_at_ultimate_has_a_last_chance_to_practise() {
    let server = Server::start();
    let games = (0..10).map(|seed| played_out(&server, "variant=ultimate", ["4", "8"], seed));
    let ends = games.map(|game| server.page(&format!("?{game}")));
    let losses: Vec<_> = ends.filter(|end| end.state() == "o-won").collect();
    for review in losses.iter().map(|end| end.click("#open-review")) {
        let lesson = review.click("a.lesson");
        assert!(review.text("a.lesson").starts_with("Turning point Move"), "{}", review.url());
        assert!(lesson.state() == "x-to-move" && lesson.has("#try-again"), "{}", lesson.url());
    }
    assert!(losses.len() >= 8);
}

#[test]
fn a_better_try_lasts_longer_than_the_move_played() {
    let game = "variant=ultimate&moves=\
        a8a5c6h9e8e6e7e3e9e5e4f2g4a2a6c8h5f5i6g8b6d5a1b1e2b2b3c2i1g3a7g9a9g7";
    let server = Server::start();
    let review = server.json(&format!("{game}&at=30&hints=on"));
    assert_eq!(review["mistakes"], json!([{"number": 31, "cell": "a7", "better": "c7"}]));
    assert!(review["best"] == "c7" && review["doubtful"][0]["number"] == 27);
    // Move 31 could only have put the loss off, so the game was lost by an earlier move.
    let page = server.page(&format!("?{game}&at=30"));
    assert!(!page.has("#try-again") && page.text("a.lesson").starts_with("Turning point Move 27"));
}

#[test]
fn a_game_that_was_lost_from_the_opening_says_so_and_blames_no_defence() {
    let server = Server::start();
    let game = played_out(&server, "variant=vanishing", ["hard", "hard"], 0);
    let review = server.page(&format!("?{game}")).click("#open-review");
    assert!(review.text("#remark").starts_with("The game was lost from the opening"));
    assert!(!review.has("a.lesson, .mistake"));
    let drawn = server.page("?moves=b2a1c3a3a2c2b1b3c1&at=0");
    assert_eq!(drawn.text("#remark"), "No clear mistake was found.");
}

#[test]
fn a_win_in_one_is_the_win_that_is_named() {
    let review = Server::start().json("size=15&exact=on&moves=c8a1d8c1e8e1g8g1h8i1f8&at=0");
    assert_eq!(review["mistakes"][0], json!({"number": 9, "cell": "h8", "better": "f8"}));
}

#[test]
fn the_persons_own_lessons_come_first_and_all_but_three_are_folded() {
    let server = Server::start();
    let game = "?size=15&moves=j10i9j9j11i8h7j8g8j5f9i10j6h10f10k8l7g12k10h11&at=19&level=easy";
    for computer in ["x", "o"] {
        let review = server.page(&format!("{game}&computer={computer}"));
        assert!(review.all("#tools > a.lesson").len() == 3 && review.has("#lessons a.lesson"));
        assert!(review.text("a.lesson").contains("(you at"), "{computer}");
        let practice = review.click("a.lesson").click("#try-again");
        assert!(
            review.text("#rules").ends_with("easy") && practice.text("#rules").ends_with("hard")
        );
    }
}

#[test]
fn where_every_move_loses_none_is_called_a_better_try() {
    let server = Server::start();
    let game = "size=15&moves=h7g6h8i7h9h10g8f9j9g13j8i8j11i10j10j12j7";
    assert!(assert_lessons_hold(&server, game) > 0);
    let mistakes = server.json(&format!("{game}&at=10"))["mistakes"].clone();
    let numbers = mistakes.as_array().unwrap().iter().map(|it| it["number"].as_u64().unwrap());
    assert!(numbers.max() < Some(10), "{mistakes}");
}

#[test]
fn a_lesson_promises_no_better_chance_than_the_hints_of_its_position() {
    let (server, rules) = (Server::start(), "size=5&win=4&hints=on");
    let hints = server.json(&format!("{rules}&moves=a2c3"))["estimates"][0].clone();
    let lesson = server.json(&format!("{rules}&moves=a2c3a3a4e2c4d4c2d5c1&at=2"));
    assert_eq!((&lesson["estimates"][0], &lesson["mistakes"][0]["number"]), (&hints, &3.into()));
}
