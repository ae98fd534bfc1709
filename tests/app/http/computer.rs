//! The computer opponent.

use std::collections::HashSet;

use crate::support::Server;
use crate::support::solver::{Solver, free_cells, other};

/// The computer's move in a position where it is to move.
fn reply(server: &Server, query: &str, side: char, level: &str) -> String {
    let game = server.json(&format!("{query}&computer={side}&level={level}"));
    game["moves"].as_array().unwrap().last().unwrap().as_str().unwrap().to_owned()
}

fn assert_hard_plays_a_best_move(server: &Server, solver: &mut Solver, board: &[u8], turn: u8) {
    let query = solver.query(board, turn);
    let played = reply(server, &query, turn.into(), "hard");
    let mut value = |cell| (solver.name(cell), solver.value_of(board, turn, cell));
    let values: Vec<_> = free_cells(board).into_iter().map(&mut value).collect();
    let best = values.iter().map(|value| value.1).max().unwrap();
    assert!(values.contains(&(played.clone(), best)), "{query}: {played} among {values:?}");
}

#[test]
fn on_3x3_hard_wins_soonest_and_loses_latest_in_every_position() {
    let (server, mut solver) = (Server::start(), Solver::new(3, 3, 3));
    let mut open = vec![(vec![b'.'; 9], b'x'), (vec![b'.'; 9], b'o')];
    let mut seen = HashSet::new();
    while let Some((board, turn)) = open.pop() {
        let is_over = solver.has_won(&board, other(turn)) || !board.contains(&b'.');
        if !is_over && seen.insert((board.clone(), turn)) {
            assert_hard_plays_a_best_move(&server, &mut solver, &board, turn);
            for cell in free_cells(&board) {
                let mut next = board.clone();
                next[cell] = turn;
                open.push((next, other(turn)));
            }
        }
    }
    assert_eq!(seen.len(), 2 * (5_478 - 958));
}

#[test]
fn on_4x3_and_4x4_hard_agrees_with_a_plain_solver() {
    let server = Server::start();
    for (height, win, fewest_moves) in [(3, 3, 0), (3, 4, 0), (4, 3, 5), (4, 4, 5)] {
        let mut solver = Solver::new(4, height, win);
        for seed in 0..60 {
            let (board, turn) = solver.random_position(fewest_moves + seed % 7, seed);
            assert_hard_plays_a_best_move(&server, &mut solver, &board, turn);
        }
    }
}

#[test]
fn under_the_exact_rule_hard_agrees_with_a_plain_solver() {
    let server = Server::start();
    for (width, height, win, fewest_moves) in
        [(4, 3, 3, 1), (4, 4, 3, 6), (5, 3, 3, 5), (5, 3, 4, 5)]
    {
        let mut solver = Solver::new(width, height, win).exact();
        for seed in 0..60 {
            let (board, turn) = solver.random_position(fewest_moves + seed % 5, seed);
            assert_hard_plays_a_best_move(&server, &mut solver, &board, turn);
        }
    }
}

#[test]
fn under_the_exact_rule_no_level_takes_six_for_a_win_or_a_threat() {
    let server = Server::start();
    for level in ["easy", "medium", "hard"] {
        // X would make six at d8, and five at o5.
        let moves = "size=15&exact=on&moves=a8a1b8c1c8e1e8g1f8i1o1k1o2a15o3c15o4";
        assert_eq!(reply(&server, &format!("{moves}e15"), 'x', level), "o5", "{level}");
        if level != "easy" {
            assert_eq!(reply(&server, moves, 'o', level), "o5", "{level}");
        }
    }
}

/// How a game ends in which the computer plays on from some moves, at a level for each side.
fn ending(server: &Server, rules: &str, moves: &str, [x, o]: [&str; 2]) -> String {
    let mut query = format!("{rules}&moves={moves}");
    loop {
        query += &match server.json(&query)["state"].as_str().unwrap() {
            "x-to-move" => reply(server, &query, 'x', x),
            "o-to-move" => reply(server, &query, 'o', o),
            state => return state.to_owned(),
        };
    }
}

#[test]
fn each_level_beats_the_one_below_with_either_mark() {
    let server = Server::start();
    for rules in ["size=15", "size=15&exact=on"] {
        for (level, below) in [("hard", "medium"), ("medium", "easy")] {
            assert_eq!(ending(&server, rules, "", [level, below]), "x-won", "{level} on {rules}");
            assert_eq!(ending(&server, rules, "", [below, level]), "o-won", "{level} on {rules}");
        }
    }
}

#[test]
fn hard_plays_a_move_that_wins_when_its_hints_prove_one() {
    let server = Server::start();
    let moves = "m10n11n10j10j9k10l9l10o9h9j8k9m8h8j7i8n7j6k6k4k8i6";
    let hints = server.json(&format!("size=15&moves={moves}&hints=on"));
    let played = reply(&server, &format!("size=15&moves={moves}"), 'x', "hard");
    assert_eq!([&hints["hints"]["n8"], &hints["hints"][&played]], ["win", "win"]);
    assert_eq!(ending(&server, "size=15", moves, ["hard"; 2]), "x-won");
}

#[test]
fn hard_finds_a_long_win_by_fours() {
    let server = Server::start();
    let moves = "g12i11h12h10g11j10f10e9i10j9g9k9i9f8l9g8h8m8j8g7k8i7f7i6";
    assert_eq!(ending(&server, "size=15", moves, ["hard"; 2]), "x-won");
}

/// How every game ends that a person can play against the computer from a position.
fn endings(server: &Server, query: &str) -> HashSet<String> {
    let game = server.json(query);
    let links = game["links"].as_object().unwrap();
    if links.is_empty() {
        return HashSet::from([game["state"].as_str().unwrap().to_owned()]);
    }
    links.values().flat_map(|link| endings(server, link.as_str().unwrap())).collect()
}

#[test]
fn on_3x3_hard_never_loses_and_the_other_levels_can_be_beaten_in_every_round() {
    let server = Server::start();
    for round in 0..8 {
        let can_lose =
            |level| endings(&server, &format!("AI&level={level}&ties={round}")).contains("x-won");
        assert_eq!(["easy", "medium", "hard"].map(can_lose), [true, true, false], "round {round}");
    }
}

#[test]
fn medium_and_hard_take_a_win_before_a_block_and_a_block_before_anything_else() {
    let server = Server::start();
    for level in ["medium", "hard"] {
        assert_eq!(reply(&server, "size=4&moves=a4a1b4b1c3c1d3", 'o', level), "d1");
        let gomoku = format!("size=15&moves=a1h8a2i8a3j8o15k8a4&AI&level={level}");
        assert_eq!(server.json(&gomoku)["state"], "o-won");
        assert_eq!(reply(&server, "size=15&moves=a1h8a2i8a3j8a4", 'o', level), "a5");
        assert_eq!(reply(&server, "size=9&win=7&moves=a1a9b1b9c1c9d1d9e1e9g1", 'o', level), "f1");
    }
}

#[test]
fn every_level_beats_an_opponent_who_does_not_defend_whatever_the_rules() {
    let server = Server::start();
    for rules in ["size=20x3&win=3", "size=9&win=6", "size=12&win=8", "size=20&win=12"] {
        for level in ["easy", "medium", "hard"] {
            let mut game = server.json(&format!("{rules}&computer=x&level={level}"));
            for turn in 0..30 {
                // Steps of seven scatter the marks, so that they make no line of their own.
                let links = game["links"].as_object().unwrap();
                let Some(link) = links.values().nth(turn * 7 % links.len().max(1)) else { break };
                game = server.json(link.as_str().unwrap());
            }
            assert_eq!(game["state"], "x-won", "{level} on {rules}");
        }
    }
}

#[test]
fn every_level_varies_its_play_between_rounds() {
    let server = Server::start();
    for (level, size) in ["easy", "medium", "hard"].into_iter().flat_map(|l| [(l, 3), (l, 15)]) {
        let opening = |round| reply(&server, &format!("size={size}&ties={round}"), 'x', level);
        assert!((0..8).map(opening).collect::<HashSet<_>>().len() > 1, "{level} on {size}");
    }
}

#[test]
fn the_move_is_one_redirect_and_depends_on_neither_history_nor_names() {
    let server = Server::start();
    let answer = server.get("?size=9&moves=e5d4f5d6&play=c3&AI&level=hard&xwins=1");
    assert_eq!(answer.status, 303);
    assert_eq!(server.get(answer.header("location")).text(), answer.text());
    let same = server.page("?size=9&moves=c3d6f5d4e5&AI&level=hard&xname=Ann&ties=1");
    assert_eq!(same.rows(), server.page(answer.header("location")).rows());
}

#[test]
fn under_load_the_move_is_the_same_as_in_another_process_or_the_request_is_turned_away() {
    let target = |ties| format!("?size=15&moves=h8h7j6i7h5&AI&level=hard&ties={ties}");
    let (calm, server) = (Server::start(), Server::with(&["--workers", "1"]));
    let requests: Vec<_> =
        (0..70).map(|ties| crate::support::seat::Held::open(server.at(&target(ties)))).collect();
    let (answered, refused): (Vec<_>, Vec<_>) =
        requests.into_iter().map(crate::support::seat::Held::answer).partition(|a| a.status == 303);
    assert!(answered.len() > 1 && !refused.is_empty());
    for answer in answered.iter().step_by(8) {
        let expected = calm.get(&format!("?{}", answer.url.query().unwrap()));
        assert_eq!(answer.header("location"), expected.header("location"));
    }
    for answer in refused {
        assert_eq!((answer.status, answer.header("retry-after")), (503, "2"));
        assert!(answer.text().contains("http-equiv=\"refresh\""));
    }
}

#[test]
fn undo_returns_to_the_persons_last_choice() {
    let server = Server::start();
    let start = server.page("?computer=x");
    assert!(!start.has("#undo"));
    assert_eq!(start.play(start.free_cells()[0]).click("#undo").url(), start.url());
    let won = server.page("?moves=a1a2b1b2c1&AI");
    assert_eq!(
        (won.text("#status").as_str(), won.click("#undo").rows().as_str()),
        ("You win", "xx./oo./...")
    );
    let lost = server.page("?moves=a1a2b1b2c3&AI");
    assert_eq!(
        (lost.text("#status").as_str(), lost.click("#undo").rows().as_str()),
        ("You lose", "xx./oo./...")
    );
}

#[test]
fn nobody_can_play_for_the_computer() {
    let server = Server::start();
    let page = server.page("?moves=b2&AI&play=a1");
    assert_eq!((page.answer.status, page.rows().as_str()), (200, ".../.x./..."));
    assert!(page.text("#notice").contains("computer’s turn"));
    assert_eq!(page.click_text("Let the computer move").free_cells().len(), 7);
    assert_eq!(server.get("?moves=b2&AI&play=a1&format=json").status, 409);
}
