//! Hints say what is proven, and call the rest an estimate.

use crate::support::Server;
use crate::support::solver::{Solver, free_cells};

#[test]
fn in_a_lost_position_hard_and_the_hints_choose_a_real_defence() {
    let server = Server::start();
    // The search runs out of nodes while it is still refuting the far cells.
    let game = "size=15&exact=on&moves=h8i9l10n12h4j6h7k7h6h5f8";
    let hinted = server.json(&format!("{game}&hints=on"))["best"].clone();
    let played = server.json(&format!("{game}&computer=o&level=hard"))["moves"][11].clone();
    for cell in [hinted, played] {
        let (column, row) = cell.as_str().unwrap().split_at(1);
        assert!(
            ("e"..="l").contains(&column) && (4..=11).contains(&row.parse().unwrap()),
            "{cell}"
        );
    }
}

#[test]
fn on_small_boards_every_cell_has_the_verdict_of_a_plain_solver() {
    let server = Server::start();
    for (width, height, win, fewest) in
        [(3, 3, 3, 0), (4, 3, 3, 0), (4, 3, 4, 0), (4, 4, 3, 5), (4, 4, 4, 5)]
    {
        let mut solver = Solver::new(width, height, win);
        for seed in 100..150 {
            let (board, turn) = solver.random_position(fewest + seed % 7, seed);
            let game = server.json(&format!("{}&hints=on", solver.query(&board, turn)));
            let mut values = Vec::new();
            for cell in free_cells(&board) {
                let value = solver.value_of(&board, turn, cell);
                let verdict = ["loss", "draw", "win"][usize::try_from(value.signum() + 1).unwrap()];
                assert_eq!(game["hints"][solver.name(cell)], verdict, "{}", game["url"]);
                values.push((value, game["best"] == solver.name(cell)));
            }
            assert!(values.iter().max().unwrap().1, "{}", game["url"]);
        }
    }
}

#[test]
fn the_hardest_small_boards_are_solved_from_their_first_moves() {
    let server = Server::start();
    for (query, cells) in [
        ("size=4", 16),
        ("size=4&moves=a1", 15),
        ("size=4&moves=b1", 15),
        ("size=4&moves=b2", 15),
        ("size=5x3&win=4", 15),
        ("size=5x3&win=5", 15),
    ] {
        let page = server.page(&format!("?{query}&hints=on"));
        assert_eq!(page.cells("[data-hint=draw]").len(), cells, "{query}");
    }
}

#[test]
fn on_a_large_board_only_proven_cells_have_a_verdict() {
    let server = Server::start();
    let quiet = server.json("size=15&moves=h8h7&hints=on");
    assert!(quiet["hints"].as_object().unwrap().is_empty() && quiet["best"].is_string());

    let attack = server.json("size=15&moves=h8a1i8a15j8o1&hints=on");
    assert_eq!([&attack["hints"]["g8"], &attack["hints"]["k8"]], ["win", "win"]);
    assert!(attack["best"] == "g8" || attack["best"] == "k8");

    let defence = server.json("size=15&moves=h8g8i8a15j8o1k8&hints=on");
    assert_eq!([&defence["best"], &defence["hints"]["a1"]], ["l8", "loss"]);
    assert!(defence["hints"]["l8"] != "draw" && defence["hints"]["l8"] != "win");
}

#[test]
fn hints_are_a_link_away_and_are_given_in_words() {
    let server = Server::start();
    let plain = server.page("?moves=b2");
    assert!(!plain.has("[data-hint]") && server.json("moves=b2").get("hints").is_none());
    let page = plain.click("#hints");
    assert_eq!(page.cells("[data-hint=loss]"), ["b1", "a2", "c2", "b3"]);
    assert_eq!(page.text("[data-cell=b1]"), "b1 loses in 3");
    assert!(page.text(".best").ends_with("best draw") && page.play("b1").has("[data-hint=win]"));
    assert_eq!(page.click("#hints").answer.text(), plain.answer.text());
}

#[test]
fn equal_moves_are_all_marked_best_and_a_losing_one_never_is() {
    let server = Server::start();
    let best = |query: &str| server.page(&format!("?{query}&hints=on")).cells(".best").join(" ");
    assert_eq!(best("moves=b2"), "a1 c1 a3 c3");
    assert_eq!([best("size=3"), best("moves=b2b1a1")], ["", ""]);
    assert!(server.json("moves=b2b1a1&hints=on")["best"].is_string());
}

#[test]
fn a_proven_win_says_whose_it_is_and_shows_its_series() {
    let server = Server::start();
    let query = "size=15&moves=h8a1i8a15j8o1&hints=on";
    assert_eq!(server.json(query)["win_in"], 2);
    let page = server.page(&format!("?{query}"));
    assert!(page.text("#advice").contains("X wins within 2 moves"));
    assert_eq!(page.play(&page.text("#series p")).state(), "x-won");
    assert_eq!(server.get(page.attr("#series img", "src")).status, 200);

    let losing = "moves=b2b1a1&hints=on";
    assert!(server.page(&format!("?{losing}")).text("#advice").contains("X wins within"));
    assert!(server.json(losing).get("win_in").is_none());
}

#[test]
fn when_nearly_every_cell_loses_only_the_others_are_labelled() {
    let page = Server::start().page("?size=15&moves=h8g8i8h9j8i7k8&hints=on");
    assert!(page.cells("[data-hint=loss]").len() > 200);
    assert_eq!(page.cells("td:has(b)"), ["l8"]);
}

#[test]
fn a_proven_cell_says_how_many_moves_the_winner_needs() {
    let server = Server::start();
    let page = server.page("?moves=a1a2b1b2&hints=on");
    let words =
        ["c1", "c2", "c3"].map(|cell| page.text(&format!("[data-cell={cell}] [data-sign]")));
    assert_eq!(words, ["wins in 1", "draw", "loses in 1"]);
    let large = server.page("?size=15&moves=h8a1i8a15j8o1&hints=on");
    assert_eq!(large.attr(".best [data-sign]", "data-sign"), "+2");
    assert!(large.text("#advice").contains("+2 wins in 2") && !large.has("#estimates, .estimate"));
    assert!(server.json("moves=b2&hints=on").get("estimates").is_none());
}

#[test]
fn where_nothing_is_proven_three_moves_have_estimates_and_a_line_is_expected() {
    let server = Server::start();
    for game in ["size=15&moves=h8h9i9g7", "size=5&win=4", "variant=ultimate&moves=e5d4"] {
        let (json, page) =
            (server.json(&format!("{game}&hints=on")), server.page(&format!("?{game}&hints=on")));
        let estimates = json["estimates"].as_array().unwrap();
        let chances: Vec<_> = estimates.iter().map(|it| it["chance"].as_f64().unwrap()).collect();
        assert!(chances.len() == 3 && chances.is_sorted_by(|a, b| a >= b), "{json}");
        assert!(chances[0] < 1.0 && chances[2] > 0.0 && estimates[0]["cell"] == json["best"]);
        assert_eq!(page.all("td:not([data-hint]) .estimate").len(), 3, "{game}");
        assert!(page.text("#estimates").starts_with("Estimated chances, not proofs"));
        let line = page.text("#estimates span");
        assert!(line.starts_with(json["best"].as_str().unwrap()), "{line}");
        let end = server.page(&format!("?{game}")).play(&line);
        assert!(end.all("[data-mark]").len() >= page.all("[data-mark]").len() + 3, "{line}");
    }
}
