//! Vanishing and ultimate: their rules, their links, and what their pages make plain.

use serde_json::json;

use crate::support::Server;
use crate::support::http::words;
use crate::support::plain::{Plain, VARIANTS};
use crate::support::samples::endless;

/// X has won the top left board and the one beside it, and is sent to the top right.
const ULTIMATE_TO_WIN: &str = "variant=ultimate&moves=i3h7e2d4c2h4f2g4b2e4d2b4g3a7a2c4";

#[test]
fn random_games_go_as_the_plain_rules_say_and_every_link_leads_to_its_move() {
    let (server, mut ends) = (Server::start(), Vec::new());
    for (variant, seed) in VARIANTS.into_iter().cycle().zip(0..24) {
        let mut url = format!("?variant={variant}");
        let positions = Plain::random_game(variant, seed);
        for (count, plain) in positions.iter().enumerate() {
            let game = server.json(&url);
            assert_eq!(game, server.json(&plain.query()), "{url}");
            assert_eq!(
                (words(&game["rows"]).join("/"), &game["variant"]),
                (plain.rows(), &json!(variant))
            );
            assert_eq!(game["state"], plain.state(), "{url}");
            let (links, mut moves) = (game["links"].as_object().unwrap(), plain.moves());
            moves.sort();
            assert_eq!(links.keys().cloned().collect::<Vec<_>>(), moves, "{url}");
            if variant == "ultimate" {
                assert_eq!(words(&game["boards"]).concat(), String::from_iter(plain.boards()));
            }
            if let Some(before) = count.checked_sub(1) {
                assert_eq!(game["undo"], server.json(&positions[before].query())["url"]);
            }
            match positions.get(count + 1) {
                Some(next) => url = links[&next.played()[count]].as_str().unwrap().to_owned(),
                None => ends.push(plain.state()),
            }
        }
    }
    assert!(["x-won", "o-won", "drawn"].iter().all(|end| ends.contains(&(*end).to_owned())));
}

#[test]
fn each_is_one_click_from_the_front_page_and_keeps_the_match() {
    let server = Server::start();
    for (name, cells, rule) in [("Vanishing", 9, "oldest"), ("Ultimate", 81, "top-left")] {
        assert!(server.page("/").click_text(name).text("#guide").contains(rule));
        let page = server.page("?AI&level=hard&xname=Ann&xwins=2").click_text(name);
        assert_eq!((page.free_cells().len(), page.score()), (cells, [2, 0, 0]));
        assert!(page.text("#rules").starts_with(name) && page.text("#rules").ends_with("hard"));
        assert_eq!(page.click_text("Classic").text(".score .x bdi"), "Ann");
    }
}

#[test]
fn the_mark_that_goes_next_is_shown_and_said_and_its_cell_is_still_taken() {
    let server = Server::start();
    assert!(!server.page(&format!("?{}", endless(4))).has(".fading"));
    let page = server.page(&format!("?{}", endless(6)));
    assert_eq!(page.cells(".fading"), ["a1"]);
    assert_eq!(page.attr(".fading a", "aria-label"), "a1, X, goes at its player’s next move");
    assert_eq!(
        page.text("#guide"),
        "The faint X at a1 goes when X next moves. The faint O at b1 goes when O next moves. \
         A faint mark can’t be part of a line."
    );
    assert!(page.play("a1").text("#notice").contains("only after the move"));
    assert_eq!(
        (page.play("b3").rows().as_str(), page.play("b3").cells(".fading")),
        (".ox/oxo/.x.", vec!["b1"])
    );
    let text = server.get(&format!("?{}&format=text", endless(6)));
    assert!(text.text().contains(" 1 (X)(O) X") && text.text().contains("faint X at a1"));
    assert_eq!(server.json(&endless(6))["fading"], "a1");
    assert!(server.get(&format!("board.svg?{}", endless(6))).text().contains(r#"opacity="0.3""#));

    // a1 goes before c3 could make a line with it.
    assert_eq!(page.play("c3").state(), "o-to-move");
}

#[test]
fn vanishing_counts_down_to_a_draw_after_a_hundred_moves() {
    let server = Server::start();
    let page = server.page(&format!("?{}", endless(99)));
    assert!(page.text("#guide").ends_with("Moves until a draw: 1."));
    let end = page.play("a2");
    assert_eq!((end.state(), end.score()), ("drawn", [0, 0, 1]));
    assert!(end.text("#guide").contains("100 moves"));
    assert_eq!(server.get(&format!("?{}", endless(101))).status, 400);
}

#[test]
fn ultimate_shows_where_to_play_and_explains_a_tap_elsewhere() {
    let server = Server::start();
    let page = server.page("?variant=ultimate").play("f4");
    let open = ["g1", "h1", "i1", "g2", "h2", "i2", "g3", "h3", "i3"];
    assert_eq!(page.cells("td:not([data-mark], .barred)"), open);
    assert_eq!(page.all("td a:not([tabindex])").len(), 9, "the keyboard stops only there");
    assert!(page.text("#guide").starts_with("X played top right, so O must play in the top-right"));
    assert_eq!(["g1", "a1"].map(|cell| page.text(&format!("[data-cell={cell}]"))), ["g1", "·"]);
    let text = server.get("?variant=ultimate&moves=f4&format=text");
    let rows = [
        " 3          |         | .  .  .",
        "   ---------+---------+---------",
        " 4          |       X |\n",
    ];
    assert!(text.text().contains(&rows.join("\n")), "{}", text.text());
    let refused = page.play("a1");
    assert!(
        refused.text("#notice").starts_with("Not a1")
            && refused.text("#notice").contains("top-right board")
    );
    assert_eq!(refused.rows(), page.rows());

    let free = server.page("?variant=ultimate&moves=i3h7e2d4c2h4f2g4b2e4d2b4");
    assert!(free.play("d1").text("#notice").contains("closed") && free.play("i9").has(".target"));
    assert!(free.text("#guide").contains("any open board") && !free.has(".target"));
}

#[test]
fn three_small_boards_in_a_line_win_and_are_named() {
    let server = Server::start();
    let end = server.page(&format!("?{ULTIMATE_TO_WIN}")).play("h3");
    assert_eq!((end.state(), end.score()), ("x-won", [1, 0, 0]));
    assert_eq!((end.all(".cover.winning").len(), end.cells(".win").len()), (3, 9));
    assert_eq!(end.attr(".squares .line", "d"), "M1.5 1.5L7.5 1.5");
    assert!(
        end.text("#boards")
            .starts_with("Small boards won (Player X): top left, top middle, top right.")
    );
    let next = end.click("#again");
    assert_eq!((next.state(), next.free_cells().len()), ("o-to-move", 81));
    assert!(next.text("#rules").starts_with("Ultimate"));
}

#[test]
fn a_link_that_does_not_fit_its_variant_says_why_and_leads_to_its_moves() {
    let server = Server::start();
    for (variant, extra, cause) in [
        ("vanishing", "size=4", "always played on 3×3"),
        ("vanishing", "exact=on", "own rules"),
        ("vanishing", "board=xee-eee-eee", "make another board"),
        ("vanishing", "board=16", "always played on 3×3"),
        ("vanishing", "s1=x", "variant"),
        ("ultimate", "size=3", "always played on 9×9"),
        ("ultimate", "width=15", "always played on 9×9"),
        ("ultimate", "win=5", "own rules"),
        ("ultimate", "board=81", "make another board"),
    ] {
        let clean = format!("variant={variant}&moves=b2");
        let answer = server.json(&format!("{clean}&{extra}"));
        let error = answer["error"].as_str().unwrap();
        assert!(error.contains(extra) && error.contains(cause), "{error}");
        assert_eq!(
            answer["nearest"].as_str().unwrap()[2..],
            *server.json(&clean)["url"].as_str().unwrap()
        );
    }
    assert!(
        server.json("variant=ultimate&moves=e5a1")["error"]
            .as_str()
            .unwrap()
            .contains("in the centre board")
    );
    assert_eq!(server.get("?variant=vanishing&board=xee-eee-eee").status, 400);
}

#[test]
fn a_variant_can_be_typed_in_many_ways_and_other_sites_values_are_ignored() {
    let server = Server::start();
    let clean = server.json("variant=vanishing&turn=x&moves=b2");
    for typed in [
        "Variant=+Vanishing+&turn=x&moves=B2",
        "turn=x&moves=b2&size=3&win=3&variant=vanishing.",
        "board=...-.o.-...&moves=b2&variant=vanishing",
        "variant=b&variant=vanishing&turn=x&moves=b2",
        "turn=x&variant=vanishng&board=eee-eoe-eee&moves=b2&ties=0",
        "turn=x&varient=vanishing&board=eee-eoe-eee&moves=b2&ties=0",
    ] {
        assert_eq!(server.json(typed), clean, "{typed}");
    }
    let other = server.json("moves=b2&variant=control&past=1");
    assert_eq!(other["ignored"], json!(["past", "variant"]));
    assert_eq!(other["url"], server.json("moves=b2")["url"]);
}

#[test]
fn the_set_up_form_keeps_a_variant_under_way_and_can_change_the_kind_of_game() {
    let server = Server::start();
    for variant in VARIANTS {
        let page = server.page(&format!("?{}", Plain::random_game(variant, 3)[4].query()));
        let form = page.click("#set-up");
        let named = form.submit("#game", &[("xname", "Ann"), ("keep", "on")]);
        assert_eq!((named.rows(), named.text("#rules")), (page.rows(), page.text("#rules")));
        assert_eq!(form.submit("#game", &[("variant", ""), ("keep", "on")]).answer.status, 400);
        let plain = form.submit("#game", &[("variant", ""), ("restart", "on")]);
        assert_eq!(plain.text("#rules"), "3×3 board, 3 in a row wins");

        let changes = [("variant", variant), ("width", "")];
        let chosen = server.page("new?size=15&exact=on").submit("#game", &changes);
        assert_eq!(chosen.text("#rules"), page.text("#rules"));
    }
}

#[test]
fn a_link_that_is_cut_anywhere_never_shows_its_marks_under_other_rules() {
    let server = Server::start();
    let whole = server.json(ULTIMATE_TO_WIN);
    let link = whole["url"].as_str().unwrap();
    for cut in (1..link.len()).map(|end| &link[..end]) {
        // A link that is refused shows its marks in the game that the error leads to.
        let answer = server.json(cut);
        let nearest = answer["nearest"].as_str().map(|href| server.json(&href[2..]));
        let game = nearest.unwrap_or(answer);
        if cut.contains("variant=ultimate") {
            assert_eq!(game["variant"], "ultimate", "{cut}");
        }
        let moves = cut.split_once("moves=").map_or("", |it| it.1.split('&').next().unwrap());
        assert_eq!(words(&game["moves"]), words(&whole["moves"])[..moves.len() / 2], "{cut}");
        let marks = words(&game["rows"]).concat().replace('.', "");
        assert_eq!(marks.len(), moves.len() / 2, "{cut}");
    }
}

#[test]
fn a_list_of_moves_can_be_imported_as_either() {
    let server = Server::start();
    for variant in VARIANTS {
        let plain = Plain::random_game(variant, 2).pop().unwrap();
        let changes = [("size", variant), ("record", &plain.played().join(" "))];
        let page = server.page("import").submit("form", &changes);
        assert_eq!((page.rows(), page.state()), (plain.rows(), plain.state().as_str()));
    }
}

#[test]
fn a_wrong_tap_in_review_is_told_the_rule_at_the_computers_move_too() {
    let server = Server::start();
    for (game, cell, rule) in [
        ("moves=b2a1c3c1&at=1".to_owned(), "b2", "already taken"),
        (format!("{}&at=7", endless(8)), "b1", "only after the move"),
        ("variant=ultimate&moves=e5d6c7h1&at=1".to_owned(), "a1", "must be in the centre board"),
    ] {
        let notice = server.page(&format!("?{game}&computer=o")).play(cell).text("#notice");
        assert!(notice.contains(rule), "{game}: {notice}");
    }
}

#[test]
fn undo_against_the_computer_takes_back_both_moves_and_brings_marks_back() {
    let server = Server::start();
    for game in [endless(8), "variant=ultimate&moves=e5d4".to_owned()] {
        let page = server.page(&format!("?{game}&AI&level=easy"));
        let cell = page.cells("td:not([data-mark], .barred)")[0];
        assert_eq!(page.play(cell).click("#undo").answer.text(), page.answer.text());
    }
}

#[test]
fn a_won_position_becomes_a_puzzle_that_keeps_the_moves_before_it() {
    let server = Server::start();
    let puzzle = server.page(&format!("share?{ULTIMATE_TO_WIN}")).click("#make-puzzle");
    assert_eq!(puzzle.text("#goal"), "X to move and win in 1");
    assert!(puzzle.has(".target") && puzzle.has(".last") && !puzzle.has("a#retry"));
    assert_eq!(puzzle.play("h3").attr("#goal", "data-state"), "solved");
    assert_eq!(puzzle.play("h3").click("#retry").url(), puzzle.url());
}

#[test]
fn a_puzzle_of_vanishing_shows_the_order_of_its_marks_everywhere() {
    let server = Server::start();
    let sheet = server.page("puzzles?grade=9");
    let puzzle = sheet.click(".sheet a:first-child");
    assert_eq!(puzzle.all("td i").len(), 6);
    for words in [sheet.text("#rules"), puzzle.text("#guide")] {
        assert!(words.contains("The lowest number vanishes first."), "{words}");
    }
    // These differ only in which of O's first two marks is the older.
    for route in ["board.png", "board.svg"] {
        let [one, other] = ["c2a2b1c3a3b3", "c2c3b1a2a3b3"].map(|moves| {
            server.get(&format!("{route}?variant=vanishing&moves={moves}&past=6&goal=2"))
        });
        assert!(one.status == 200 && other.status == 200 && one.body != other.body, "{route}");
    }
}
