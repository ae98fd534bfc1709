//! The built-in puzzles: their list, their worksheets, and every one solved.

use serde_json::Value;

use super::puzzles::verdict;
use crate::support::Server;
use crate::support::plain::Plain;
use crate::support::solver::{Solver, free_cells, other};

fn list(server: &Server) -> Vec<Value> {
    serde_json::from_value(server.get("puzzles?format=json").json()).unwrap()
}

/// The solver's moves in each answer, from the pages that are for printing.
fn printed_answers(server: &Server) -> Vec<Vec<String>> {
    let grades = server.page("puzzles").all(".worksheet").len();
    let pages = (1..=grades).map(|n| server.page(&format!("puzzles?grade={n}")).click("#answers"));
    let answers = pages.flat_map(|page| {
        let own =
            |answer: scraper::ElementRef| answer.child_elements().map(|b| b.inner_html()).collect();
        page.all(".answers li").into_iter().map(own).collect::<Vec<_>>()
    });
    answers.collect()
}

#[test]
fn from_the_front_page_links_lead_through_every_puzzle_by_its_printed_answer() {
    let server = Server::start();
    let answers = printed_answers(&server);
    let mut page = server.page("/").click("#puzzles").click(".grades li:first-child .start");
    for (number, answer) in (1..).zip(&answers) {
        assert!(page.text("#puzzle").starts_with(&format!("Puzzle {number} ")));
        let moves = page.text("#goal").replace("one move", "1").replace(" moves", "");
        assert!(moves.ends_with(&format!(" {}", answer.len())), "{moves}");
        for cell in answer {
            assert_eq!(verdict(&page), "open", "{number}, before {cell}");
            page = page.play(cell);
        }
        assert_eq!(verdict(&page), "solved", "{number}");
        page = page.click(if number < answers.len() { "#next-puzzle" } else { "#more-puzzles" });
    }
    assert!(page.all(".finished").len() == 10 && answers.len() == list(&server).len());
}

#[test]
fn a_plain_solver_finds_the_same_one_move_and_no_shorter_win_in_those_that_it_can_solve() {
    let server = Server::start();
    let mut checked = 0;
    for (puzzle, answer) in list(&server).iter().zip(printed_answers(&server)) {
        let game = server.json(&puzzle["url"].as_str().unwrap()[1..]);
        let [side, win] =
            ["width", "win"].map(|it| serde_json::from_value(game[it].clone()).unwrap());
        if let Some(variant) = game["variant"].as_str() {
            let moves = game["moves"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            let plain = moves.fold(Plain::new(variant), |plain, cell| plain.after(cell));
            let wins = |cell: &String| plain.after(cell).loses_within(2 * answer.len() - 2);
            assert_eq!(plain.moves().into_iter().filter(wins).collect::<Vec<_>>(), answer[..1]);
            assert!(!plain.wins_within(2 * answer.len() - 2), "{puzzle}");
            checked += 1;
            continue;
        } else if answer.len() > if side <= 9 { 3 } else { 2 } {
            continue;
        }
        let rows: Vec<String> = serde_json::from_value(game["rows"].clone()).unwrap();
        let (board, turn) =
            (rows.concat().into_bytes(), game["state"].as_str().unwrap().as_bytes()[0]);
        let solver = Solver::new(side, side, win);
        let wins = |&cell: &usize| {
            let mut next = board.clone();
            next[cell] = turn;
            solver.wins_within(&next, other(turn), turn, answer.len() - 1)
        };
        let firsts: Vec<_> =
            free_cells(&board).into_iter().filter(wins).map(|c| solver.name(c)).collect();
        assert_eq!(firsts, answer[..1], "{puzzle}");
        assert!(!solver.wins_within(&board, turn, turn, answer.len() - 1), "{puzzle}");
        checked += 1;
    }
    assert_eq!(checked, 168 + 24);
}

#[test]
fn a_number_leads_to_its_puzzle_and_only_todays_is_never_kept() {
    let server = Server::start();
    let entry = &list(&server)[16];
    let url = entry["url"].as_str().unwrap();
    assert_eq!([&entry["number"], &entry["grade"], &entry["goal"]], [17, 1, 1]);
    for typed in ["n=17", "N=+17", "n=%2317", "n=%D9%A1%D9%A7", "n=17).", &url[1..]] {
        assert_eq!(server.page(&format!("puzzles?{typed}")).url(), &server.at(url), "{typed}");
    }
    let kept = |n| server.get(&format!("puzzles?n={n}")).header("cache-control").to_owned();
    assert!(kept("17").contains("max-age") && kept("today") == "no-store");
    let today = server.page("puzzles?lang=de").click("#today");
    assert_eq!((verdict(&today), today.attr("html", "lang")), ("open", "de"));
}

#[test]
fn a_number_or_a_grade_that_there_is_none_of_is_refused_with_the_range() {
    let server = Server::start();
    let count = list(&server).len();
    for (query, most) in [("n=0", count), ("n=9999", count), ("n=x", count), ("grade=11", 10)] {
        let page = server.page(&format!("puzzles?{query}"));
        assert!(page.answer.status == 400 && page.has("#today"), "{query}");
        assert!(page.text("#notice").contains(&format!("1 to {most}")), "{query}");
        assert_eq!(server.get(&format!("puzzles?{query}&format=json")).status, 400);
    }
}

#[test]
fn a_worksheet_has_a_diagram_and_a_link_for_each_puzzle_and_no_answers() {
    let server = Server::start();
    let sheet = server.page("puzzles").click(".grades li:nth-child(2) .worksheet");
    assert_eq!((sheet.all(".sheet a svg").len(), sheet.has(".answers")), (24, false));
    let first = sheet.click(".sheet a:first-child");
    assert_eq!(sheet.text(".sheet a:first-child b"), "25.");
    assert_eq!(first.text("#puzzle"), "Puzzle 25 · Forks · 1 of 24");
    let crosses = sheet.attr(".sheet a:first-child .x", "d").matches('M').count();
    assert_eq!(crosses, first.cells("[data-mark=x]").len());
}

#[test]
fn programs_and_terminals_get_a_grades_answers_only_when_they_ask() {
    let server = Server::start();
    let answer = server.page("puzzles?grade=2&answers=on").text(".answers li:first-child");
    let json = format!(r#""solution":["{}"]"#, answer.replace(' ', r#"",""#));
    for (format, answer) in [("text", answer), ("json", json)] {
        let has_answer = |switch| {
            let target = format!("puzzles?grade=2&answers={switch}&format={format}");
            server.get(&target).text().contains(&answer)
        };
        assert!(has_answer("on") && !has_answer("off"), "{format}");
    }
}

#[test]
fn the_way_to_the_puzzles_leaves_a_score_in_its_tab() {
    let server = Server::start();
    assert!(server.page("?xwins=1").has("#puzzles[target=_blank]"));
    assert!(server.page("/").has("#puzzles:not([target])"));
}
