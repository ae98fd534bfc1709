//! Progress through the puzzles, the puzzle of the day, and the result that a solver sends.

use std::collections::BTreeSet;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::puzzles::verdict;
use crate::support::Server;
use crate::support::page::Page;

/// The solver's moves in a puzzle's answer, with spaces between them.
fn answer(page: &Page) -> String {
    let shown = page.click("#answer");
    let moves: Vec<_> =
        shown.all("#solution a").iter().map(scraper::ElementRef::inner_html).collect();
    moves.into_iter().step_by(2).collect::<Vec<_>>().join(" ")
}

fn solve(page: &Page) -> Page {
    let solved = page.play(&answer(page));
    assert_eq!(verdict(&solved), "solved");
    solved
}

/// Solves so many puzzles in a row, and returns the page of the last.
fn solve_from(server: &Server, target: &str, count: usize) -> Page {
    (1..count).fold(solve(&server.page(target)), |page, _| solve(&page.click("#next-puzzle")))
}

fn number(page: &Page) -> u16 {
    page.text("#puzzle").split(' ').nth(1).unwrap().parse().unwrap()
}

/// The puzzles that are ticked in the first grades, on the way from a page to their own pages.
fn ticked(page: &Page, grades: usize) -> BTreeSet<u16> {
    let list = match ["#puzzles", "#worksheet"].into_iter().find(|link| page.has(link)) {
        Some(link) => return ticked(&page.click(link), grades),
        None => page,
    };
    let sheets = (1..=grades).map(|n| list.click(&format!(".grades li:nth-child({n}) .worksheet")));
    let numbers = |sheet: Page| -> Vec<u16> {
        sheet
            .all("[data-solved]")
            .iter()
            .map(|it| it.attr("data-solved").unwrap().parse().unwrap())
            .collect()
    };
    sheets.flat_map(numbers).collect()
}

#[test]
fn the_list_counts_what_is_solved_and_carries_on_after_it() {
    let server = Server::start();
    let eighth = solve_from(&server, "puzzles?n=49", 8);
    assert_eq!(eighth.text("#puzzle"), "Puzzle 56 · Four in a row · 8 of 48");
    let list = eighth.click("#puzzles");
    let counts = [2, 3].map(|n| list.text(&format!(".grades li:nth-child({n}) .progress")));
    assert_eq!(counts, ["0 of 24", "8 of 48"]);
    for link in ["a#carry-on", ".grades li:nth-child(3) .start"] {
        assert_eq!(number(&list.click(link)), 57);
    }
    assert_eq!(ticked(&list, 4), (49..=56).collect());
    assert!(!server.page("puzzles").has("#carry-on") && !list.has(".home[href]"));

    let before = list.click(".grades li:nth-child(2) .worksheet").click(".sheet a:last-child");
    assert_eq!(number(&solve(&before).click("#next-puzzle")), 57, "Next skips what is solved");
}

#[test]
fn the_last_puzzle_of_a_grade_has_its_own_moment_just_once() {
    let server = Server::start();
    let almost = solve_from(&server, "puzzles?n=2", 23);
    assert_eq!(almost.text("#status"), "Solved!");
    let last = solve(&almost.click("#puzzles").click("#carry-on"));
    assert_eq!(
        [last.text("#status"), last.text("#remark")],
        ["All 24 solved!", "You’ve finished “First steps”."]
    );
    assert_eq!(number(&last.click("#next-puzzle")), 25);
    assert_eq!(solve(&last.click("#retry")).text("#status"), "Solved!");
    assert_eq!(last.click("#puzzles").all(".finished").len(), 1);
}

#[test]
fn progress_survives_every_link_of_a_random_walk_and_never_reaches_a_shared_address() {
    let server = Server::with(&["--public-url", "https://example.org/"]);
    // The later grades would only make the walk slower.
    let links =
        "a[href]:not(td a, .skip, [target], .home, #today, #edit, .grades li:nth-child(n+3) a)";
    let (mut seen, mut most) = (BTreeSet::new(), 0);
    for seed in 0..4 {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let (mut page, mut solved) = (server.page("puzzles"), BTreeSet::new());
        for _ in 0..150 {
            let kinds =
                ["td a[href]:not([tabindex])", "main a[id]:not([target], #today, #edit)", links];
            let kind = kinds.into_iter().find(|kind| page.has(kind) && dice.next_u32() % 5 < 3);
            let choices = page.all(kind.unwrap_or(links));
            let link = choices[dice.next_u32() as usize % choices.len()];
            seen.extend(link.attr("id").map(str::to_owned));
            let mut url = page.url().join(link.attr("href").unwrap()).unwrap();
            // A puzzle's number is read from its English name.
            url.set_query(url.query().map(|query| query.replace("lang=", "was-lang=")).as_deref());
            page = Page::open(&url);
            if page.has("#parts") {
                page = page.click("#back");
            }
            if page.has("#goal[data-state=solved]") {
                solved.insert(number(&page));
            }
            assert_eq!(ticked(&page, 3), solved, "{}", page.url());
            if page.has("#share") {
                let previews = page.all("meta[content]");
                assert!(previews.iter().all(|meta| !meta.html().contains("solved=")));
                let share = page.click("#share");
                let shared = [share.url().as_str(), share.answer.text()].concat();
                assert!(
                    !shared.contains("solved=") && !shared.contains("helped="),
                    "{}",
                    share.url()
                );
            }
        }
        most = most.max(solved.len());
    }
    for id in ["next-puzzle", "answer", "retry", "undo", "hints", "puzzles", "help", "next"] {
        assert!(seen.contains(id), "no walk tried {id}");
    }
    assert!(most >= 3, "{most}");
}

#[test]
fn a_frame_and_the_share_page_hand_on_no_progress_even_if_their_address_has_some() {
    let server = Server::start();
    let next = solve_from(&server, "puzzles?n=1", 2).click("#next-puzzle");
    let query = next.url().query().unwrap();
    assert!(query.contains("solved=p-3&"));
    let frame = server.page(&format!("?{query}&embed=on")).play(&answer(&next));
    assert_eq!(verdict(&frame), "solved");
    for page in [&frame, &server.page(&format!("?{query}&embed=on"))] {
        assert!(!page.answer.text().contains("solved="));
    }
    assert!(frame.text("#puzzle").starts_with("Puzzle 3") && frame.has("[hidden] #next-puzzle"));
    let share = server.page(&format!("share?{query}"));
    let handed_on =
        [share.attr("#link", "value"), &share.text("#embed"), &share.text("#markdown")].concat();
    assert!(!handed_on.contains("solved="));
}

#[test]
fn progress_is_short_and_another_sites_value_is_ignored() {
    let server = Server::start();
    let all = format!("p-{}1", "v".repeat(67));
    let list = server.page(&format!("puzzles?solved={}).", all.to_uppercase()));
    assert!(list.all(".finished").len() == 10 && !list.has("#carry-on"));
    // A later release may have more puzzles, and what it has ticked is kept.
    let most = format!("p-{}", "v".repeat(98));
    assert!(server.page(&format!("puzzles?n=1&solved={most}")).url().as_str().contains(&most));
    for junk in ["yes", "1", "true", "p-xyz", &format!("{most}v")] {
        assert_eq!(
            server.get(&format!("puzzles?solved={junk}")).text(),
            server.get("puzzles").text()
        );
    }
}

#[test]
fn seeing_the_answer_solves_nothing() {
    let server = Server::start();
    let end = server.page("puzzles?n=30").click("#answer").click("#solution li:last-child a");
    assert!(end.has(".win") && ticked(&end, 2).is_empty());
    assert!(ticked(&end.click("#next-puzzle"), 2).is_empty());
}

#[test]
fn the_first_grades_speak_to_children_and_undo_keeps_the_right_moves() {
    let server = Server::start();
    assert!(server.page("puzzles?n=1").text("#goal").ends_with("Get three in a row with one move"));
    assert!(server.page("puzzles?n=25").text("#goal").ends_with("with 2 moves"));
    let start = server.page("puzzles?n=120");
    let right = start.play(answer(&start).split(' ').next().unwrap());
    let wrong = right.play(right.free_cells()[0]);
    assert_eq!((verdict(&right), verdict(&wrong)), ("open", "failed"));
    assert_eq!(wrong.click("#tools .primary").rows(), right.rows());
    assert!(!start.has("#undo") && right.has("#undo") && solve(&start).has("#undo"));
}

#[test]
fn a_day_keeps_its_puzzle_however_it_is_typed_and_the_page_says_which_day() {
    let server = Server::start();
    // These are the puzzles that the released builds gave on those days.
    for (day, puzzle) in [("2026-01-01", 223), ("2024-02-29", 127)] {
        let page = server.page(&format!("puzzles?n={day}"));
        assert_eq!(number(&page), puzzle);
        assert_eq!(page.text("#daily"), format!("Puzzle of {day} · new daily at 00:00 UTC"));
        assert!(solve(&page).has("#daily") && !solve(&page).click("#next-puzzle").has("#daily"));
    }
    let clean = server.page("puzzles?n=2026-01-05");
    for typed in
        ["2026-1-5", "2026/01/05", "2026.01.05.", "+2026%E2%80%9301%E2%80%9305", "２０２６-01-05"]
    {
        assert_eq!(server.page(&format!("puzzles?n={typed}")).url(), clean.url(), "{typed}");
    }
    assert!(server.page("/").click("a#today").has("#daily"));
    let other = server.page("puzzles?n=1");
    assert!(!server.page(&format!("{}&day=2026-01-05", other.url())).has("#daily"));
}

#[test]
fn a_future_or_an_unclear_day_is_refused_and_the_refusal_is_not_cached() {
    let server = Server::start();
    for (typed, cause) in
        [("2999-01-01", "00:00 UTC"), ("05-01-26", "year, month"), ("2026-02-30", "year, month")]
    {
        let page = server.page(&format!("puzzles?n={typed}"));
        assert_eq!((page.answer.status, page.answer.header("cache-control")), (400, "no-store"));
        assert!(page.text("#notice").contains(cause), "{typed}");
    }
}

#[test]
fn a_result_says_which_puzzle_and_whether_help_was_used_and_gives_nothing_away() {
    let server = Server::start();
    let start = server.page("puzzles?n=30");
    let link = start.click("#share").attr("#link", "value").to_owned();
    for (page, how) in [
        (start.play(start.free_cells()[0]).click("#retry"), "without help"),
        (start.click("#hints"), "with some help"),
        (start.click("#hints").click("#hints"), "with some help"),
        (start.click("#answer").click("#retry"), "with some help"),
    ] {
        let share = solve(&page).click("#share");
        let words = format!("Puzzle 30 · Forks: I solved it {how}. Can you? {link}");
        assert_eq!(share.text("#result"), words);
        assert!(!share.url().as_str().contains("moves=") && share.rows() == start.rows());
        let email = share.href("#email");
        assert_eq!(email.query_pairs().find(|pair| pair.0 == "body").unwrap().1, words);
        assert!(share.click(".languages [lang=de]").has("#result"));
    }
    let daily = solve(&server.page("puzzles?n=2026-01-01")).click("#share").text("#result");
    assert!(
        daily.starts_with("Puzzle of the day, 2026-01-01: I solved it")
            && daily.contains("day=2026")
    );
    let helped = solve(&start.click("#hints")).click("#next-puzzle");
    assert!(solve(&helped).click("#share").text("#result").contains("without help"));
}

#[test]
fn a_pupil_can_send_the_solution_itself() {
    let server = Server::start();
    let solved = solve_from(&server, "puzzles?n=29", 2);
    let share = solved.click("#share-solution");
    assert!(share.text("#result").starts_with("Puzzle 30 · Forks: my solution is "));
    let opened = server.page(share.attr("#link", "value"));
    assert_eq!((verdict(&opened), opened.rows()), ("solved", solved.rows()));
    assert!(ticked(&opened, 2).is_empty(), "nothing is solved for whoever opens it");
    let unsolved = server.page("share?board=eoe-xxo-eee&goal=2&result=solution");
    assert!(!unsolved.has("#result"));
}
