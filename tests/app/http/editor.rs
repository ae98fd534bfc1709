//! The position editor.

use super::puzzles::verdict;
use crate::support::Server;
use crate::support::page::Page;

/// Chooses X, O or the eraser, and taps some cells.
fn put(page: &Page, tool: &str, cells: &str) -> Page {
    let link = format!(".pick a[href^='edit?put={tool}']");
    let is_chosen = page.url().query().is_some_and(|query| query.contains(&format!("put={tool}")));
    if is_chosen { page.play(cells) } else { page.click(&link).play(cells) }
}

#[test]
fn a_position_is_set_up_made_a_puzzle_and_solved_by_links_alone() {
    let server = Server::start();
    let empty = server.page("/").click("#puzzles").click("a#edit").click_text("6×6");
    let position = put(&put(&empty, "x", "c3 d3 f6"), "o", "a1 f1");
    assert!(position.text(".cue") == "O to move" && !position.has("#make-puzzle"));
    assert!(position.text("#no-puzzle").contains("no forced win was found for O"));
    let puzzle = put(&position, "e", "f6").click("a#make-puzzle");
    assert_eq!(puzzle.text("#goal"), "X to move and win in 2");
    let next = puzzle.play("b3");
    let end =
        next.play(["a3", "e3"].into_iter().find(|cell| next.free_cells().contains(cell)).unwrap());
    assert_eq!(verdict(&end), "solved");
}

#[test]
fn any_arrangement_is_held_and_the_page_says_what_keeps_it_from_being_played() {
    let server = Server::start();
    let empty = server.page("edit?size=4&win=3&put=x");
    for (x, o, why) in [
        ("a1 c1 a3 c3", "d4", "X has 4 marks and O has 1"),
        ("a1 b1 c1", "a3 b3 c3", "both X and O have a winning line"),
        ("a1 b1 c1", "a3 b3 d4 a4", "X has won, yet O has moved since"),
        ("a1 b1 c1", "a3 b3", "already over"),
    ] {
        let page = put(&put(&empty, "x", x), "o", o);
        assert_eq!(
            (page.answer.status, page.cells("[data-mark=x]").len()),
            (200, x.split(' ').count())
        );
        assert!(page.text("#notice").contains(why), "{}", page.text("#notice"));
        assert!(!page.has("#play-from-here, #make-puzzle") && page.all("td a[href]").len() == 16);
    }
    let replaced = put(&put(&empty, "x", "a1 a1 b1"), "o", "b1");
    assert_eq!(replaced.rows(), "xo../..../..../....");
}

#[test]
fn one_chooses_who_moves_only_where_the_counts_allow_either() {
    let server = Server::start();
    let even = put(&server.page("edit?put=x").play("a1"), "o", "b2");
    assert_eq!(even.click("a#play-from-here").state(), "x-to-move");
    let other = even.click_text("O to move");
    assert_eq!(other.click("a#play-from-here").state(), "o-to-move");
    assert!(
        other.click("#hints").has("#advice") && other.click("#computer").has("#undo, span.button")
    );
    let uneven = other.play("c3");
    assert!(!uneven.has("[aria-label='Who moves']"));
    assert_eq!(uneven.click("a#play-from-here").state(), "x-to-move");
}

#[test]
fn a_games_more_opens_its_position_apart_from_the_game() {
    let server = Server::start();
    for game in [
        "?size=7x5&win=4&exact=on&moves=c3d4e1&flip=on&xwins=2&lang=fr",
        "?moves=b2a1c3a3&at=1&line=c1",
        "?size=20&moves=t20a1&zoom=on",
    ] {
        let page = server.page(game);
        let editor = page.click(".more a#edit[target=_blank]");
        assert_eq!((editor.rows(), editor.text("#rules")), (page.rows(), page.text("#rules")));
        let played = editor.click("a#play-from-here");
        assert_eq!((played.rows(), played.state()), (page.rows(), page.state()));
        assert_eq!(server.page(&format!("edit{game}")).answer.text(), editor.answer.text());
    }
    assert!(!server.page("?variant=vanishing&moves=b2").has("#edit"));
}

#[test]
fn larger_cells_stay_at_the_latest_cell_when_another_tool_is_chosen() {
    let server = Server::start();
    let page = server.page("edit?size=15&moves=h8h9&zoom=on").play("n14").click_text("Eraser");
    assert!(page.has("[data-cell=n14] .aim"));
}

#[test]
fn a_bad_link_to_the_editor_names_its_cause() {
    let server = Server::start();
    for (query, cause) in [
        ("variant=ultimate", "only for marks in a row"),
        ("board=xxe-eq-eee", "“q” is not"),
        ("board=xxe-eee-eee&win=4", "win=4"),
        ("size=21", "3 to 20"),
    ] {
        let page = server.page(&format!("edit?{query}"));
        assert!(page.answer.status == 400 && page.text("#notice").contains(cause), "{query}");
    }
    assert_eq!(server.page("edit?board=xxe-eee-eee&win=4").click("#onward").rows(), "xx./.../...");
    assert_eq!(
        server.page("edit?board=XX./.../...&PUT=+O&cell=z9").play("c3").rows(),
        "xx./.../..o"
    );
}

#[test]
fn progress_through_the_puzzles_is_kept_on_the_way_through_the_editor() {
    let server = Server::start();
    let editor =
        put(&server.page("puzzles?solved=p-7").click("a#edit").play("a1 b1"), "o", "a2 b2");
    for page in [editor.click("#make-puzzle").play("c1"), editor] {
        assert_eq!(page.click("#puzzles").text(".progress"), "3 of 24");
    }
}
