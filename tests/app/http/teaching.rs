//! Boards that don't mislead, and notes that teach a variant's rule by the players' own names.

use serde_json::json;

use crate::support::Server;
use crate::support::plain::Plain;

/// X has just filled the top-left board, which nobody won.
const FULL_BOARD: &str = "variant=ultimate&moves=a1b3e7f1g1a2b6e9d9a7a3b9d7b2e6e8d6a9b8d5a4c1h2f5\
    h5f6h7e3d8b5e4d1c2g6c9i8g4c3h9g2c6i9g9c8i6g7b1";
/// The moves that follow those, up to a draw in which X has four boards and O has three.
const TO_A_DRAW: &str = "d3a8b4f3h8d4a6b7d2a5c4h3i1h1c7e5";

#[test]
fn each_sides_oldest_mark_is_faint_in_every_format() {
    let (server, game) = (Server::start(), "variant=vanishing&computer=o&moves=b2a2b1b3c2a3");
    let page = server.page(&format!("?{game}"));
    assert_eq!([page.cells(".oldest"), page.cells(".fading")], [vec!["a2", "b2"], vec!["b2"]]);
    let guide = server.page(&format!("?{game}&xicon=cat&oicon=rocket")).text("#guide");
    let expected = "The faint Cat at b2 goes when you next move. The faint Rocket at a2 goes when \
        the computer next moves.";
    assert!(guide.starts_with(expected), "{guide}");
    let json = server.json(game);
    assert_eq!([&json["oldest"], &json["fading"]], [&json!(["b2", "a2"]), &json!("b2")]);
    assert!(server.get(&format!("?{game}&format=text")).text().contains(" 2 (O)(X) X"));
    let diagram = server.get(&format!("board.svg?{game}"));
    assert_eq!(diagram.text().matches(r#"opacity="0.3""#).count(), 2);

    // The solid marks are in the same cells in both games. Only O's mark at a2 differs in age.
    let [one, other] = ["b2a2b1b3c2a3", "b2b3b1a2c2a3"]
        .map(|moves| server.get(&format!("board.png?variant=vanishing&moves={moves}")).body);
    assert!(one != other);
}

#[test]
fn a_faint_mark_is_just_one_that_its_sides_next_move_removes() {
    let server = Server::start();
    for seed in 0..10 {
        let positions = Plain::random_game("vanishing", seed);
        let pages: Vec<_> =
            positions.iter().map(|it| server.page(&format!("?{}", it.query()))).collect();
        for [now, next, after] in pages.array_windows() {
            let is_removed =
                |cell: &&str| [next, after].iter().any(|page| page.free_cells().contains(cell));
            let removed: Vec<_> = now.cells("[data-mark]").into_iter().filter(is_removed).collect();
            assert_eq!(now.cells(".oldest"), removed, "{}", now.url());
        }
        assert!(!pages.last().unwrap().has(".oldest"));
    }
}

#[test]
fn ultimate_says_what_the_move_just_made_means() {
    let server = Server::start();
    for (game, guide) in [
        ("moves=d6", "X played bottom left, so O must play in the bottom-left board."),
        ("moves=d6&flip=on", "X played top left, so O must play in the top-left board."),
        (
            "moves=e5d6&AI",
            "The computer played bottom left, so you must play in the bottom-left board.",
        ),
        (
            "moves=d6&AI&at=1",
            "You played bottom left, so the computer must play in the bottom-left board.",
        ),
        (
            "moves=e5&xname=Ann&oicon=cat",
            "Ann played centre, so Cat must play in the centre board.",
        ),
        (
            "moves=i3h7e2d4c2h4f2g4b2e4d2b4&AI",
            "You got three in a row in the top-middle board, and won it. The computer played top \
             middle, but that board is won, so you may play in any open board.",
        ),
    ] {
        let shown = server.page(&format!("?variant=ultimate&{game}")).text("#guide");
        let (notes, rule) = shown.split_once(" Your cell picks").unwrap_or((&shown, ""));
        assert_eq!((notes, rule.is_empty()), (guide, game.contains("i3h7")), "{game}");
    }
    let guide = server.page(&format!("?{FULL_BOARD}d3a8b4f3h8d4")).text("#guide");
    assert!(guide.contains("top left, but that board is full"), "{guide}");
    let opened = server.page("?variant=ultimate&computer=x&moves=e4").text("#guide");
    assert!(opened.starts_with("The computer played top middle, so you must"), "{opened}");
    let flipped = server.page("?variant=ultimate&moves=d6&flip=on&play=e5");
    assert_eq!(flipped.text("#notice"), "Not e5: this move must be in the top-left board.");
}

#[test]
fn each_cell_of_ultimate_names_the_board_that_it_then_sends_to() {
    let server = Server::start();
    let (rows, columns) = (["top", "middle", "bottom"], ["left", "centre", "right"]);
    for (game, flip) in [(FULL_BOARD, "off"), (FULL_BOARD, "on"), ("variant=ultimate", "off")] {
        let page = server.page(&format!("?{game}&flip={flip}"));
        let playable = page.cells("td:not([data-mark], .barred)");
        assert_eq!(page.cells("[data-sends]"), playable);
        for cell in playable {
            let next = page.play(cell);
            let drawn = next.cells("td");
            let first = next.cells("td:not([data-mark], .barred)")[0];
            let at = drawn.iter().position(|&cell| cell == first).unwrap();
            let place = format!("{} {}", rows[at / 27], columns[at % 9 / 3]);
            let expected = if next.has(".target") { place.as_str() } else { "any" };
            assert_eq!(page.attr(&format!("[data-cell={cell}]"), "data-sends"), expected, "{cell}");
        }
    }
}

#[test]
fn a_full_board_is_covered_and_a_draw_says_why() {
    let server = Server::start();
    let page = server.page(&format!("?{FULL_BOARD}"));
    assert_eq!(page.all(".cover.full").len(), 1);
    assert!(page.text("#boards").contains("count for nobody: top left."));
    let sign = page.attr(".cover.full path", "d");
    assert!(server.get(&format!("board.svg?{FULL_BOARD}")).text().contains(sign));
    let end = server.page(&format!("?{FULL_BOARD}{TO_A_DRAW}"));
    assert!(end.state() == "drawn" && end.text("#guide").ends_with("more boards doesn’t win."));
}

#[test]
fn ultimate_offers_no_larger_cells_but_a_link_that_has_them_can_leave_them() {
    let server = Server::start();
    let zoomed = server.page("?variant=ultimate&moves=e5&zoom=on");
    assert!(zoomed.has(".zoom") && !zoomed.click("#zoom").has("#zoom, .zoom"));
}

#[test]
fn puzzles_and_frames_state_their_variants_rule() {
    let server = Server::start();
    for (variant, puzzle, rule) in
        [("vanishing", 313, "your oldest"), ("ultimate", 330, "play top left")]
    {
        for target in [
            format!("puzzles?n={puzzle}"),
            format!("puzzles?n={puzzle}&embed=on"),
            format!("?variant={variant}&moves=b2&embed=on"),
        ] {
            assert!(server.page(&target).text("#guide").contains(rule), "{target}");
        }
    }
}

#[test]
fn lessons_and_hints_use_names_or_you_and_the_computer() {
    let server = Server::start();
    for (players, loser, winner) in [
        ("", "O at b1", "X wins"),
        ("xname=Ann&oname=Bo", "Bo at b1", "Ann wins"),
        ("xicon=cat&oicon=rocket", "Rocket at b1", "Cat wins"),
        ("xicon=cat&oicon=cat", "O at b1", "X wins"),
        ("computer=o", "the computer at b1", "You win"),
        ("computer=x&oname=Bo", "you at b1", "The computer wins"),
    ] {
        let page = server.page(&format!("?moves=b2b1a1c3a3&at=2&hints=on&{players}"));
        assert!(page.text("a.lesson").contains(loser), "{}", page.text("a.lesson"));
        assert!(page.text("#advice").contains(winner), "{}", page.text("#advice"));
    }
    assert_eq!(server.page("?xicon=cat&oicon=rocket").names(), ["Cat", "Rocket"]);
}

#[test]
fn the_example_of_a_cell_is_a_legal_move_and_a_puzzle_has_none() {
    let server = Server::start();
    for game in ["size=15", "size=15&moves=h8", "size=8&moves=e5a1", "variant=ultimate&moves=a9"] {
        let prompt = server.page(&format!("?{game}")).text("[for=play]");
        let example = prompt.rsplit(' ').next().unwrap();
        assert!(server.json(game)["links"][example].is_string(), "{prompt} in {game}");
    }
    for puzzle in [150, 200, 330] {
        let prompt = server.page(&format!("puzzles?n={puzzle}")).text("[for=play]");
        assert!(!prompt.contains(char::is_numeric), "{prompt}");
    }
}

#[test]
fn another_game_is_offered_during_and_after_a_game_and_keeps_the_match() {
    let server = Server::start();
    let four = server.page("/").click_text("6×6");
    assert_eq!(four.text("#rules"), "6×6 board, 4 in a row wins");
    for (game, score, state) in [
        ("moves=b2a1", [2, 0, 0], "x-to-move"),
        ("moves=a1a2b1b2c1", [3, 0, 0], "o-to-move"),
        ("moves=b2a1c3a3a2c2b1b3", [2, 0, 1], "o-to-move"),
    ] {
        let page = server.page(&format!("?{game}&oname=Bo&xwins=2"));
        assert_eq!(page.has("#games .note"), score == [2, 0, 0], "only that game is given up");
        let next = page.click("#games a[href*=ultimate]");
        assert_eq!((next.score(), next.state(), &*next.names()[1]), (score, state, "Bo"));
    }
}

#[test]
fn set_up_after_a_finished_game_alternates_the_opener() {
    let server = Server::start();
    for game in ["?moves=a1a2b1b2c1", "?turn=x&moves=a1a2b1b2c1&xwins=1"] {
        let end = server.page(game);
        assert_eq!(
            end.click("#set-up").submit("#game", &[]).url().query(),
            end.href("#again").query()
        );
    }
}
