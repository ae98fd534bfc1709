//! Solving puzzles: the verdicts, the answer, hints, and making one from a game.

use serde_json::json;

use crate::support::Server;
use crate::support::page::Page;

/// X wins in 2 by a1, which makes two threats, or by a3.
const FORK: &str = "?board=eoe-xxo-eee&goal=2";

pub fn verdict(page: &Page) -> &str {
    page.attr("#goal", "data-state")
}

/// For each kind of board, a puzzle with two right first moves: its query, those, and a wrong one.
const TWO_WAYS: [(&str, [&str; 2], &str); 5] = [
    ("board=eoe-xxo-eee&goal=2", ["a1 a3 c3", "a3 a1 c1"], "c1"),
    ("board=oeeeeo-6-eexxee-6-6-6&win=4&goal=2", ["b3 a3 e3", "e3 b3 f3"], "a6"),
    ("board=oeeeeeo-7-eexxeee&win=4&goal=2", ["b3 a3 e3", "e3 b3 f3"], "g2"),
    ("board=o7o-9-9-9-eeexxxeee-9-9-9-o8&goal=2", ["c5 b5 g5", "g5 c5 h5"], "b5"),
    (
        "board=o13o-15-15-15-15-15-15-6xxx6-15-15-15-15-15-15-o14&exact=on&goal=2",
        ["f8 e8 j8", "j8 f8 k8"],
        "e8",
    ),
];

#[test]
fn on_every_kind_of_board_each_right_move_is_taken_and_a_wrong_one_is_answered_at_once() {
    let server = Server::start();
    for (query, ways, wrong) in TWO_WAYS {
        let start = server.page(&format!("?{query}"));
        assert_eq!((&*start.text("#goal"), verdict(&start)), ("X to move and win in 2", "open"));
        for way in ways {
            let (first, ends) = way.split_once(' ').unwrap();
            let page = start.play(first);
            assert_eq!(verdict(&page), "open", "{query} {first}");
            let end = page.play(ends.split(' ').find(|c| page.free_cells().contains(c)).unwrap());
            assert_eq!((verdict(&end), end.state()), ("solved", "x-won"), "{query} {first}");
        }
        let failed = start.play(wrong);
        assert_eq!((verdict(&failed), failed.cells(".wrong")), ("failed", vec![wrong]));
        let reply = failed.cells(".last")[0];
        assert_eq!(failed.text("#remark"), format!("After O at {reply}, no win comes in time."));
        assert!(!failed.has("td [href]") && failed.click("#retry").rows() == start.rows());
        assert_eq!(failed.click("#undo").rows(), start.rows());
    }
}

#[test]
fn each_way_to_fail_says_why() {
    let server = Server::start();
    for (query, cells, status, reason) in [
        ("board=xxe-oee-oee&goal=1", "c3", "Not this time", "The moves ran out."),
        ("board=xxe-ooe-eee&goal=2", "a3", "Not this time", "O made a line first."),
        ("board=eoe-xxo-eee&goal=1", "", "It can’t be done", "X can’t force a win that soon."),
        ("size=3&goal=5", "", "It can’t be done", "X can’t force a win that soon."),
    ] {
        let start = server.page(&format!("?{query}"));
        let page = if cells.is_empty() { start } else { start.play(cells) };
        assert_eq!(
            [verdict(&page), &page.text("#status"), &page.text("#remark")],
            ["failed", status, reason]
        );
    }
}

#[test]
fn a_move_that_is_not_proven_wrong_is_played_on_until_the_moves_run_out() {
    let server = Server::start();
    let page = server.page("?size=15&goal=20").play("h8");
    assert_eq!(verdict(&page), "open");
    assert!(page.text("#status").ends_with("Moves left: 19"));
    assert_eq!(page.click("#answer").text("#status"), "No win in time was found");
}

#[test]
fn a_win_that_took_too_long_is_no_solution_and_nothing_is_played_after_the_last_move() {
    let server = Server::start();
    assert_eq!(server.json("moves=a1a2b1b2c1&goal=3")["goal_state"], "solved");
    assert_eq!(server.json("moves=a1a2b1b2c1&goal=2")["goal_state"], "failed");
    assert_eq!(server.get("?moves=a1a2b1b2&goal=2&play=c1&format=json").status, 409);
}

#[test]
fn a_goal_added_to_a_games_address_offers_to_start_from_its_latest_position() {
    let puzzle = Server::start().page("?moves=b2b1a2c2&goal=2").click("#from-here").answer;
    assert_eq!(puzzle.url.query(), Some(&*format!("turn=x&{}&xwins=0&owins=0&ties=0", &FORK[1..])));
}

#[test]
fn show_me_plays_the_answer_a_step_at_a_time_and_never_counts_as_solved() {
    let server = Server::start();
    let start = server.page("puzzles?n=120");
    let mut page = start.click("#answer");
    let mut marks = start.cells("[data-mark]").len();
    while page.has("#next") {
        assert_eq!((page.cells("[data-mark]").len(), verdict(&page)), (marks, "open"));
        (page, marks) = (page.click("#next"), marks + 1);
    }
    assert_eq!((page.all("#solution a").len(), page.cells(".win").len()), (5, 4));
    assert_eq!((verdict(&page), page.click("#retry").rows()), ("open", start.rows()));
}

#[test]
fn show_me_marks_the_first_move_and_keeps_an_attempt_that_is_under_way() {
    let server = Server::start();
    let start = server.page("puzzles?n=120");
    let first = start.click("#answer").text("#solution li:first-child");
    let attempt = start.play(&first);
    let answer = attempt.click("#answer");
    assert_eq!((answer.rows(), answer.cells("[data-hint]")), (start.rows(), vec![&*first]));
    assert!(!answer.click("#next").has("[data-hint]"));
    assert_eq!(answer.click("#next").click("#back").rows(), attempt.rows());
    let failed = start.play("a1");
    assert_eq!((verdict(&failed), failed.href("#answer")), ("failed", start.href("#answer")));
}

#[test]
fn a_hint_is_given_only_when_asked_for_and_wins_in_time() {
    let server = Server::start();
    for number in [1, 40, 140, 200, 280, 300] {
        let mut page = server.page(&format!("puzzles?n={number}"));
        assert!(!page.has("[data-hint], #advice"));
        page = page.click("#hints");
        while verdict(&page) == "open" {
            page = page.click("[data-hint=win] a");
        }
        assert_eq!(verdict(&page), "solved", "{number}");
        assert!(!page.click("#next-puzzle").has("[data-hint]"));
    }
}

#[test]
fn what_is_shared_and_previewed_is_the_task_and_none_of_the_attempt() {
    let server = Server::with(&["--public-url", "https://example.org/"]);
    let start = server.page(FORK);
    let handed_on = |page: &Page| {
        let metas = ["title", "url", "image"].map(|it| format!("[property='og:{it}']"));
        let share = page.click("#share");
        let texts = [share.attr("#link", "value").into(), share.text("#embed"), share.rows()];
        (metas.map(|meta| page.attr(&meta, "content").to_owned()), texts)
    };
    assert_eq!(handed_on(&start).0[0], "X to move and win in 2");
    for page in [start.click("#hints").play("a1"), start.play("c1"), start.click("#answer")] {
        assert_eq!(handed_on(&page), handed_on(&start));
    }
    assert!(server.get(&format!("board.svg{FORK}")).text().contains(">X to move and win in 2<"));
    let picture = |query: &str| server.get(&format!("board.png{query}")).body;
    assert!(picture(FORK) != picture(&FORK.replace("goal=2", "goal=3")));
}

#[test]
fn a_puzzle_is_played_in_json_and_in_text() {
    let server = Server::start();
    let follow = |href: &serde_json::Value| server.json(&href.as_str().unwrap()[1..]);
    let start = server.json(&FORK[1..]);
    assert_eq!([&start["goal"], &start["moves_left"]], [2, 2]);
    assert!(start["goal_state"] == "open" && start["solution"].is_null());
    assert_eq!(follow(&start["answer"])["solution"].as_array().unwrap().len(), 3);
    let failed = follow(&start["links"]["c1"]);
    assert_eq!([&failed["goal_state"], &failed["links"]], [&json!("failed"), &json!({})]);
    assert_eq!(follow(&failed["retry"]), start);
    let answer = server.get(&format!("{FORK}&play=c1&format=text")).followed();
    let text = answer.text();
    assert!(text.contains("X to move and win in 2") && text.contains("Try again: ?turn=x"));
    assert!(text.contains(failed["reason"].as_str().unwrap()));
    assert!(!server.get("?size=3&goal=1&format=text").text().contains("Show me"));
}

#[test]
fn a_goal_or_a_number_that_may_be_another_sites_is_ignored() {
    let server = Server::start();
    for junk in ["goal=signup", "goal=0", "goal=201", "puzzle=17", "embed=1"] {
        let game = server.json(&format!("moves=b2&{junk}"));
        assert_eq!(game["url"], server.json("moves=b2")["url"]);
        assert_eq!(game["ignored"], json!([junk.split_once('=').unwrap().0]));
    }
    assert_eq!(server.json(&format!("{}&puzzle=1", &FORK[1..]))["ignored"], json!(["puzzle"]));
    let typed = server.page("?turn=x&board=eoe-xxo-eee&GOAL=+%EF%BC%92).");
    assert_eq!(typed.text("#goal"), "X to move and win in 2");
}

#[test]
fn a_puzzle_gives_nobody_a_point_and_no_form_or_seat_becomes_one() {
    let server = Server::start();
    let solved = server.json("moves=a1a2b1b2c1&goal=3&xwins=4");
    assert!(solved["again"].is_null() && solved["score"] == json!({"x": 0, "o": 0, "ties": 0}));
    assert_eq!(server.json(&format!("{}&resigned=o", &FORK[1..]))["goal_state"], "open");
    let form = |name| server.page(&format!("{name}{FORK}&embed=on"));
    assert!(!form("new").submit("#game", &[]).has("#goal, .embedded"));
    assert!(!form("import").click("nav a").has("#goal, .embedded"));
    assert!(!form("online").submit("#online", &[("way", "friend")]).has("#goal, .embedded"));
}

#[test]
fn share_and_review_make_a_puzzle_of_a_proven_win_and_of_nothing_else() {
    let server = Server::start();
    for (target, task) in [
        ("share?moves=b2b1a2c2&xwins=3&hints=on", Some("X to move and win in 2")),
        ("?moves=b2b1a2c2c1a3&at=4", Some("X to move and win in 2")),
        ("share?size=15&AI&moves=h8a1i8a15j8o1", Some("X to move and win in 2")),
        ("?size=15&moves=a1h8a15i8o1j8o15a3a4&at=7", Some("O to move and win in 2")),
        ("share?moves=b2a1", None),
        ("?moves=b2b1a2c2c1a3&at=3", None),
        ("share?moves=a1a2b1b2c1", None),
        // By message it would tell one of the players that there is a win.
        ("share?moves=b2b1a2c2&by=message", None),
    ] {
        let page = server.page(target);
        let puzzle = page.has("#make-puzzle").then(|| page.click("#make-puzzle"));
        assert_eq!(puzzle.as_ref().map(|it| it.text("#goal")).as_deref(), task, "{target}");
        assert!(puzzle.is_none_or(|it| it.rows() == page.rows() && !it.has("[data-hint], .last")));
    }
}

#[test]
fn a_frame_stays_a_frame_through_every_link_but_the_way_out() {
    let server = Server::start();
    for target in ["?AI", "?moves=a1a2b1b2c1", "?moves=a1a2b1&at=1", FORK, "puzzles?n=1"] {
        let page = server.page(&format!("{target}&embed=on"));
        assert!(page.has("a#whole-page") && page.all("a[href]").len() > 1, "{target}");
        for link in page.all("a[href]") {
            let next = Page::open(&page.url().join(link.attr("href").unwrap()).unwrap());
            assert_eq!(next.has("header"), link.attr("target").is_some(), "{target}");
        }
    }
}
