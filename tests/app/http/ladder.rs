//! The ladder of levels: how a match moves on it, and how its steps play.

use crate::support::Server;
use crate::support::http::words;
use crate::support::page::Page;
use crate::support::plain::Plain;
use crate::support::samples::played_out;
use crate::support::solver::{Solver, free_cells, other};

const WON: &str = "moves=a1a2b1b2c1&computer=o";
const LOST: &str = "moves=a1a2b1b2c3c2&computer=o";
const DRAWN: &str = "moves=b2a1c3a3a2c2b1b3c1&computer=o";

fn level(page: &Page) -> String {
    page.text("#rules span")
}

#[test]
fn play_again_goes_up_after_a_win_and_down_after_a_loss_and_stays_at_both_ends() {
    let server = Server::start();
    for (game, step, next, words, score) in [
        (WON, 4, 5, "You’ve reached level 5!", [3, 1, 0]),
        (WON, 9, 10, "You’ve reached level 10!", [3, 1, 0]),
        (WON, 10, 10, "You’ve beaten the top level!", [3, 1, 0]),
        (LOST, 10, 9, "Next game: level 9", [2, 2, 0]),
        (LOST, 2, 1, "Next game: level 1", [2, 2, 0]),
        (LOST, 1, 1, "Next game: level 1", [2, 2, 0]),
        (DRAWN, 4, 4, "Next game: level 4", [2, 1, 1]),
        ("moves=a1a2b1b2c1&computer=x", 4, 3, "Next game: level 3", [3, 1, 0]),
        ("moves=a1a2b1b2c3c2&computer=x", 4, 5, "You’ve reached level 5!", [2, 2, 0]),
        ("moves=b2a1&computer=o&resigned=x", 4, 3, "Next game: level 3", [2, 2, 0]),
    ] {
        let query = format!("{game}&level={step}&xwins=2&owins=1&ties=0");
        let end = server.page(&format!("?{query}"));
        assert_eq!([level(&end), end.text("#ladder")], [&format!("Level {step} of 10"), words]);
        assert_eq!((end.all("#ladder .reached").len(), end.has(".climbed")), (next, next > step));
        let again = end.click("#again");
        assert_eq!(
            (level(&again), again.score()),
            (format!("Level {next} of 10"), score),
            "{query}"
        );
        assert_eq!(server.at(server.json(&query)["again"].as_str().unwrap()), end.href("#again"));
    }
}

#[test]
fn a_player_who_follows_the_hints_climbs_and_one_who_takes_the_first_free_cell_falls() {
    let server = Server::start();
    for (start, follows_hints, end) in [(1, true, 5..=10), (10, false, 1..=4)] {
        let mut game = server.json(&format!("AI&level={start}&hints=on"));
        for _ in 0..20 {
            while let Some(links) = game["links"].as_object().filter(|links| !links.is_empty()) {
                let best = &links[game["best"].as_str().unwrap()];
                let link = if follows_hints { best } else { links.values().next().unwrap() };
                game = server.json(link.as_str().unwrap());
            }
            game = server.json(game["again"].as_str().unwrap());
        }
        let page = server.page(game["url"].as_str().unwrap());
        assert!(end.contains(&page.all("#ladder .reached").len()), "{}", page.url());
        assert_eq!(page.score().iter().sum::<u32>(), 20);
    }
}

#[test]
fn only_a_finished_game_moves_the_step_and_a_named_level_never_moves() {
    let server = Server::start();
    let playing = server.page("?moves=b2a1&AI&level=7&xwins=2");
    let restarted = playing.click("#restart");
    let called = server.page("?moves=b2a1c3a3a2c2b1b3&AI&level=7").click("#tie");
    let (gomoku, swapped) = (restarted.click_text("Gomoku"), restarted.click("#side"));
    for page in
        [playing.click("#undo"), playing.click("#reset"), restarted, called, gomoku, swapped]
    {
        assert_eq!(level(&page), "Level 7 of 10", "{}", page.url());
    }
    for (game, name) in [(WON, "easy"), (LOST, "medium"), (LOST, "hard")] {
        let end = server.page(&format!("?{game}&level={name}"));
        assert_eq!(level(&end.click("#again")), format!("Level: {name}"));
        assert!(!end.has("#ladder"));
    }
}

#[test]
fn the_computer_button_starts_on_auto_and_a_link_with_no_level_stays_medium() {
    let server = Server::start();
    let auto = server.page("/").click_text("Computer");
    let choices = auto.all("[aria-label=Level] a");
    let names: Vec<String> = choices.iter().map(|choice| choice.text().collect()).collect();
    assert_eq!(names, ["Auto", "Easy", "Medium", "Hard"]);
    assert_eq!(auto.text("[aria-label=Level] [aria-current]"), "Auto");
    assert_eq!(level(&auto), "Level 2 of 10");
    assert!(auto.text("#ladder").starts_with("Win to go up") && !auto.play("b2").has("#ladder"));
    assert_eq!(auto.click_text("Hard").click_text("Auto").url(), auto.url());
    for link in ["?AI", "?computer=o"] {
        assert_eq!(level(&server.page(link)), "Level: medium");
    }
}

#[test]
fn a_level_is_read_as_people_type_it_or_is_refused_with_the_choices() {
    let server = Server::start();
    for (typed, step) in [("04", 4), ("+4+", 4), ("４", 4), ("10", 10), ("Auto", 2)] {
        assert_eq!(
            level(&server.page(&format!("?AI&level={typed}"))),
            format!("Level {step} of 10")
        );
    }
    for typed in ["0", "11", "-1", "4.5", "256", "expert"] {
        let page = server.page(&format!("?AI&level={typed}"));
        assert_eq!(page.answer.status, 400, "{typed}");
        assert!(page.text("#notice").contains("auto, easy, medium, hard or 1–10"), "{typed}");
    }
}

#[test]
fn whatever_counts_a_finished_game_moves_the_step_once() {
    let server = Server::start();
    for (game, step, score) in [(WON, 5, [3, 0, 0]), (LOST, 3, [2, 1, 0]), (DRAWN, 4, [2, 0, 1])] {
        let end = server.page(&format!("?{game}&level=4&xwins=2"));
        let form = end.click("#set-up");
        for next in [
            form.submit("#game", &[]),
            form.submit("#game", &[("xname", "Ann"), ("variant", "ultimate")]),
            end.click("#reset").click("#take-back"),
            end.click("#open-review").click("#again"),
        ] {
            let expected = (format!("Level {step} of 10"), score);
            assert_eq!((level(&next), next.score()), expected, "{}", next.url());
        }
        assert_eq!(level(&form.submit("#game", &[("level", "8")])), "Level 8 of 10");
    }
}

#[test]
fn set_up_keeps_the_step_and_offers_every_other() {
    let server = Server::start();
    let form = server.page("?moves=b2a1&AI&level=7").click("#set-up");
    assert_eq!(form.text("#level [selected]"), "Auto 7");
    assert_eq!(form.all("#level option").len(), 13);
}

#[test]
fn during_a_match_auto_carries_on_from_the_named_level() {
    let server = Server::start();
    for (name, step) in [("easy", 3), ("medium", 6), ("hard", 10)] {
        let auto = server.page(&format!("?AI&level={name}&xwins=5")).click_text("Auto");
        assert_eq!((level(&auto), auto.score()), (format!("Level {step} of 10"), [5, 0, 0]));
    }
}

#[test]
fn the_reply_is_not_held_back_when_it_ends_the_game_or_a_move_was_refused() {
    let server = Server::start();
    assert!(server.page("?AI&moves=b2a1").has(".replied"));
    for game in [LOST, "AI&moves=b2a1&play=a1"] {
        assert!(!server.page(&format!("?{game}")).has(".replied"), "{game}");
    }
}

#[test]
fn play_again_is_not_prefetched_when_the_next_step_searches() {
    let server = Server::start();
    let is_prefetched =
        |step| server.page(&format!("?size=4&win=3&{WON}&level={step}")).has(".at-once, .on-touch");
    assert_eq!([5, 6].map(is_prefetched), [true, false]);
}

#[test]
fn three_wins_or_losses_running_at_a_named_level_suggest_auto_one_step_beyond_that_level() {
    let server = Server::start();
    for (query, step, score) in [
        (format!("{WON}&level=easy&xwins=2"), 4, [3, 0, 0]),
        (format!("{WON}&xwins=9"), 7, [10, 0, 0]),
        (format!("{LOST}&run=-2&xwins=1&owins=3"), 5, [1, 4, 0]),
        (format!("{LOST}&level=hard&owins=2"), 9, [0, 3, 0]),
    ] {
        let next = server.page(&format!("?{query}")).click("#suggestion");
        assert_eq!((level(&next), next.score()), (format!("Level {step} of 10"), score), "{query}");
    }
    for query in [
        format!("{WON}&xwins=1"),
        format!("{WON}&xwins=4&owins=3"),
        format!("{LOST}&xwins=9"),
        format!("{WON}&level=4&xwins=9"),
        "moves=a1a2b1b2c1&xwins=9".to_owned(),
    ] {
        assert!(!server.page(&format!("?{query}")).has("#suggestion"), "{query}");
    }
}

#[test]
fn a_run_is_counted_whatever_the_score_and_a_draw_or_another_level_ends_it() {
    let server = Server::start();
    // Plays some games after a page's match, and says which of them suggested Auto.
    let play = |start: Page, games: &[&str]| {
        let (mut next, mut suggested) = (start, String::new());
        for game in games {
            let query = next.url().query().unwrap();
            let end = server.page(&format!("?{game}&{}", &query[query.find("level=").unwrap()..]));
            suggested.push(if end.has("#suggestion") { 'y' } else { 'n' });
            next = end.click("#again");
        }
        (next, suggested)
    };
    let start = |score: &str| server.page(&format!("?AI&level=hard&{score}"));
    assert_eq!(play(start("xwins=10"), &[LOST; 5]).1, "nnyyy");
    assert_eq!(play(start("owins=3"), &[WON, WON, LOST, WON, WON, WON]).1, "nnnnny");
    assert_eq!(play(start("ties=0"), &[WON, WON, DRAWN, WON, WON, WON]).1, "nnnnny");
    let (two, _) = play(start("xwins=10"), &[LOST; 2]);
    assert_eq!(play(two.click_text("Medium"), &[LOST]).1, "n");
    assert!(!two.click("#reset").url().as_str().contains("run="));
    assert_eq!(server.json("AI&run=fast")["ignored"], serde_json::json!(["run"]));
}

#[test]
fn a_lone_visitor_can_let_the_computer_answer_the_first_move() {
    let server = Server::start();
    for (start, cell) in
        [("/", "a1"), ("?turn=o", "b2"), ("?variant=ultimate", "e5"), ("?size=15", "h8")]
    {
        let answered = server.page(start).play(cell).click("a#let-computer");
        let game = server.json(answered.url().query().unwrap());
        assert!(matches!(words(&game["moves"])[..], [first, _] if first == cell), "{game}");
        assert_eq!([answered.text("#status"), level(&answered)], ["Your turn", "Level 2 of 10"]);
    }
    for game in [
        "",
        "moves=b2a1",
        "moves=b2&ties=1",
        "moves=b2&oname=Bo",
        "moves=b2&by=message",
        "moves=b2&at=1",
        "computer=x",
    ] {
        assert!(!server.page(&format!("?{game}")).has("#let-computer"), "{game}");
    }
}

/// The computer's move at a step, in a position where `side` is to move.
fn reply(server: &Server, query: &str, side: char, step: u8) -> String {
    let game = server.json(&format!("{query}&computer={side}&level={step}"));
    words(&game["moves"]).pop().unwrap().to_owned()
}

#[test]
fn every_step_takes_a_win_in_one_and_from_the_sixth_blocks_even_when_it_is_lost() {
    let (server, solver) = (Server::start(), Solver::new(3, 3, 3));
    let (mut wins, mut blocks) = (0, 0);
    for seed in 0..120 {
        let (board, turn) = solver.random_position(3 + seed % 5, seed);
        let winning = |side| {
            let wins = |&cell: &usize| {
                let mut next = board.clone();
                next[cell] = side;
                solver.has_won(&next, side)
            };
            let cells = free_cells(&board).into_iter().filter(wins);
            cells.map(|cell| solver.name(cell)).collect::<Vec<_>>()
        };
        let (query, ours, theirs) =
            (solver.query(&board, turn), winning(turn), winning(other(turn)));
        for step in 1..=10 {
            let played = reply(&server, &query, turn.into(), step);
            if !ours.is_empty() {
                assert!(ours.contains(&played), "{played} at {step} in {query}");
                wins += 1;
            } else if !theirs.is_empty() && step >= 6 {
                assert!(theirs.contains(&played), "{played} at {step} in {query}");
                blocks += usize::from(theirs.len() > 1);
            }
        }
    }
    assert!(wins > 100 && blocks > 10, "{wins} wins, and {blocks} blocks of two threats");
}

#[test]
fn each_low_step_blocks_some_fours_and_the_sixth_blocks_them_all() {
    let server = Server::start();
    let blocks = [1, 3, 5, 6].map(|step| {
        let four = |round| format!("size=15&moves=h8g8i8h9j8i7k8&ties={round}");
        (0..60).filter(|&round| reply(&server, &four(round), 'o', step) == "l8").count()
    });
    assert!(blocks[0] >= 6 && blocks.is_sorted_by(|a, b| a < b) && blocks[3] == 60, "{blocks:?}");
}

#[test]
fn every_step_takes_a_win_in_one_at_gomoku_and_in_the_variants() {
    let server = Server::start();
    let mut games = vec![("size=15&moves=a1h8a2i8a3j8o15k8a4".to_owned(), 'o')];
    for (variant, seed) in (0..6).flat_map(|seed| [("vanishing", seed), ("ultimate", seed)]) {
        let positions = Plain::random_game(variant, seed);
        let [.., before, end] = &positions[..] else { panic!("a game has moves") };
        let state = server.json(&end.query())["state"].as_str().unwrap().to_owned();
        games
            .extend(state.strip_suffix("-won").map(|side| (before.query(), side.parse().unwrap())));
    }
    assert!(games.len() > 8);
    for ((query, side), step) in
        games.iter().flat_map(|game| (1..=10).map(move |step| (game, step)))
    {
        let game = server.json(&format!("{query}&computer={side}&level={step}"));
        assert_eq!(game["state"], format!("{side}-won"), "{step} in {query}");
    }
}

#[test]
fn at_gomoku_no_step_strays_from_the_marks() {
    let server = Server::start();
    let place = |cell: &str| (i32::from(cell.as_bytes()[0]), cell[1..].parse::<i32>().unwrap());
    for levels in [["1", "2"], ["3", "1"], ["4", "7"], ["8", "5"], ["6", "3"]] {
        for round in 0..3 {
            let game = server.json(&played_out(&server, "size=15", levels, round));
            let cells: Vec<_> = words(&game["moves"]).into_iter().map(place).collect();
            for (index, (column, row)) in cells.iter().enumerate().skip(1) {
                let distance = |(c, r): &(i32, i32)| (c - column).abs().max((r - row).abs());
                assert!(cells[..index].iter().any(|cell| distance(cell) <= 4), "{}", game["url"]);
            }
        }
    }
}

#[test]
fn the_top_step_is_hard() {
    let server = Server::start();
    for game in [
        "moves=a1",
        "variant=vanishing&moves=b2",
        "variant=ultimate&moves=e5",
        "size=15&moves=h8h7j6",
    ] {
        let moves = |level| server.json(&format!("{game}&AI&level={level}"))["moves"].clone();
        assert_eq!(moves("10"), moves("hard"), "{game}");
    }
}

#[test]
fn three_steps_up_win_most_games() {
    let server = Server::start();
    for rules in ["size=6&win=4", "size=15", "variant=vanishing", "variant=ultimate"] {
        for levels in [["1", "4"], ["4", "7"]] {
            let end =
                |round| server.json(&played_out(&server, rules, levels, round))["state"].clone();
            let ends: Vec<_> = (0..30).map(end).collect();
            let count = |state| ends.iter().filter(|end| *end == state).count();
            assert!(count("o-won") > count("x-won"), "{levels:?} on {rules}: {ends:?}");
        }
    }
}
