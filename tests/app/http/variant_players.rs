//! The computer in vanishing and ultimate: its levels, and that all it claims is true.

use serde_json::{Value, json};

use crate::support::Server;
use crate::support::http::words;
use crate::support::plain::Plain;
use crate::support::samples::{endless, played_out};

fn hints(server: &Server, query: &str) -> Value {
    server.json(&format!("{query}&hints=on"))
}

#[test]
fn in_vanishing_the_opener_wins_in_thirteen_plies_from_the_middle_of_a_side() {
    let server = Server::start();
    let opening = hints(&server, "variant=vanishing");
    for (cell, verdict) in opening["hints"].as_object().unwrap() {
        let is_side = ["b1", "a2", "c2", "b3"].contains(&cell.as_str());
        assert_eq!(verdict, if is_side { "win" } else { "draw" }, "{cell}");
    }
    assert_eq!((opening["hints"].as_object().unwrap().len(), &opening["win_in"]), (9, &json!(7)));
    for round in 0..4 {
        let end = server.json(&played_out(&server, "variant=vanishing", ["hard"; 2], round));
        assert_eq!((end["state"].as_str(), words(&end["moves"]).len()), (Some("x-won"), 13));
    }
}

#[test]
fn the_hints_of_vanishing_are_exact_up_to_the_hundredth_move() {
    let (server, mut seen) = (Server::start(), Vec::new());
    for moves in 90..100 {
        let game = hints(&server, &endless(moves));
        let plain = words(&game["moves"]).iter().fold(Plain::new("vanishing"), |it, c| it.after(c));
        for cell in plain.moves() {
            let verdict =
                ["win", "draw", "loss"][usize::try_from(1 + plain.after(&cell).solved()).unwrap()];
            assert_eq!(game["hints"][&cell], verdict, "{cell} after {moves}");
            seen.push(verdict);
        }
    }
    assert!(["win", "draw", "loss"].iter().all(|verdict| seen.contains(verdict)));
}

#[test]
fn near_the_end_of_ultimate_hints_and_lessons_agree_with_trying_everything() {
    let (server, mut lessons, mut seen) = (Server::start(), 0, Vec::new());
    for seed in 0..12 {
        let positions = Plain::random_game("ultimate", seed);
        let review = server.json(&format!("{}&at=0", positions.last().unwrap().query()));
        for (count, plain) in positions.iter().enumerate().filter(|it| it.1.room() <= 10) {
            let game = hints(&server, &plain.query());
            let worth = |cell: &str| -plain.after(cell).solved();
            for cell in plain.moves() {
                let verdict = ["loss", "draw", "win"][usize::try_from(1 + worth(&cell)).unwrap()];
                assert_eq!(game["hints"][&cell], verdict, "{cell} in {}", plain.query());
                seen.push(verdict);
            }
            let Some(next) = positions.get(count + 1) else { continue };
            let mistakes = review["mistakes"].as_array().unwrap();
            let better =
                mistakes.iter().find(|it| it["number"] == count + 1).map(|it| &it["better"]);
            let reached = better.map_or(-next.solved(), |cell| worth(cell.as_str().unwrap()));
            assert_eq!(reached, plain.solved(), "{}", next.query());
            assert_eq!(better.is_some(), -next.solved() < plain.solved(), "{}", next.query());
            lessons += usize::from(better.is_some());
        }
    }
    assert!(
        lessons >= 5 && ["win", "draw", "loss"].iter().all(|it| seen.contains(it)),
        "{lessons}"
    );
}

#[test]
fn early_in_ultimate_nothing_is_claimed() {
    let server = Server::start();
    let query = Plain::random_game("ultimate", 1)[12].query();
    let game = hints(&server, &query);
    assert!(
        game["hints"] == json!({}) && game["links"][game["best"].as_str().unwrap()].is_string()
    );
    let review = server.page(&format!("?{query}&at=12"));
    assert!(review.has("#graph") && !review.has(".lesson, #lesson"));
}

#[test]
fn a_loss_that_is_proven_only_through_the_game_blames_an_earlier_move() {
    let moves = "d1a2b4f3i9i7g3c7i3g7b3e7e2e5f5i5g5c5h5f4g2c4i1i2g6c8i6h7e3f7g1c2h6d8b5d6b8b2";
    let (server, query) = (Server::start(), format!("variant=ultimate&moves={moves}&at=38"));
    let lesson = server.page(&format!("?{query}")).click("a.lesson");
    assert!(lesson.state() == "x-to-move" && lesson.has(".better") && lesson.has("#try-again"));
}

#[test]
fn each_level_beats_the_one_below_it() {
    let server = Server::start();
    for (variant, levels, rounds, least) in [
        ("vanishing", ["easy", "medium"], 20, 14),
        ("vanishing", ["medium", "hard"], 20, 18),
        ("ultimate", ["easy", "medium"], 10, 9),
        ("ultimate", ["medium", "hard"], 1, 1),
    ] {
        let rules = format!("variant={variant}");
        let is_won = |&round: &u32| {
            server.json(&played_out(&server, &rules, levels, round))["state"] == "o-won"
        };
        let wins = (0..rounds).filter(is_won).count();
        assert!(wins >= least, "{variant}, {levels:?}: {wins}");
    }
}
