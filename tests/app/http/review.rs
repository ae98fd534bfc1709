//! Going back through a game and trying other moves, none of which changes it.

use std::collections::BTreeSet;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::Server;
use crate::support::page::Page;
use crate::support::samples::{RULES, played_out};

#[test]
fn a_review_opens_on_the_end_and_steps_through_every_move_with_the_point_counted() {
    let server = Server::start();
    let end = server.page("?moves=a1a2b1b2c1&xwins=1");
    let last = end.click("#open-review");
    assert_eq!((last.rows(), last.state(), last.score()), (end.rows(), "x-won", [2, 0, 0]));
    assert!(last.has("a.lesson") && !last.has("#next"));

    let first = last.click("#first");
    assert_eq!((first.rows().as_str(), first.score()), (".../.../...", [2, 0, 0]));
    assert!(first.url().as_str().contains("turn=o&board=xxx-ooe-eee&moves=a1a2b1b2c1&at=0"));
    assert!(!first.has("#previous") && first.all("#game-moves li").len() == 5);

    let second = first.click("#next").click("#next").click("#next").click("#previous");
    assert_eq!((second.rows().as_str(), second.cells(".last")), ("x../o../...", vec!["a2"]));
    assert_eq!(second.text("#review"), "Review: move 2 of 5");
    for same in ["#game-moves li:nth-child(2) a", "#graph a:nth-of-type(3)"] {
        assert_eq!(first.click(same).answer.text(), second.answer.text());
    }
    assert_eq!(second.click("#last").answer.text(), last.answer.text());
    assert_eq!(second.click("#back").answer.text(), end.answer.text());
}

#[test]
fn a_tap_tries_a_move_for_either_side_and_can_be_stepped_back() {
    let server = Server::start();
    for opponent in ["", "&AI", "&by=message"] {
        let start = server.page(&format!("?moves=a1a2b1b2c1&at=1&owins=1{opponent}"));
        let tried = start.play("b2 b1 c1 c2 a3");
        assert_eq!((tried.rows().as_str(), tried.state()), ("xxo/.ox/o..", "o-won"));
        assert!(tried.url().as_str().ends_with("&line=b2b1c1c2a3&xwins=0&owins=1&ties=0"));
        assert_eq!((tried.score(), tried.text(".last i").as_str()), ([1, 1, 0], "5"));
        assert_eq!(tried.click("#again").score(), [1, 1, 0], "a tried win is nobody's");
        assert_eq!(tried.click("#previous").rows(), "xxo/.ox/...");
        assert_eq!(tried.click("#flip").rows(), "o../.ox/xxo");
        let first = tried.click("#first");
        assert_eq!(first.click("#stop-trying").answer.text(), start.answer.text());
        assert_eq!(
            [first.rows(), first.click("#next").rows()],
            [start.rows(), start.play("b2").rows()]
        );
        for back in [first.click("#last"), tried.click("#previous").click("#next")] {
            assert_eq!(back.answer.text(), tried.answer.text());
        }
        assert!(!first.play("c3").has("#next"), "another move replaces the ones ahead");
        assert_eq!(tried.href("#back"), start.href("#back"));
    }
}

#[test]
fn the_note_that_cells_can_be_tried_is_there_exactly_when_they_can() {
    let server = Server::start();
    for (review, can_try) in [
        ("moves=b2&at=0", true),
        ("moves=b2&at=1", true),
        ("moves=a1a2b1b2c1&at=4", true),
        ("moves=a1a2b1b2c1&at=5", false),
        ("moves=a1a2b1b2c1&at=4&line=c3", true),
        ("moves=a1a2b1b2c1&at=4&line=c3c2", false),
        ("moves=a1a2b1b2c1&at=2&reply=o", true),
        ("moves=b2a1c3a3a2c2b1b3c1&at=9", false),
        ("variant=vanishing&moves=a1a2b1b2c1&at=5", false),
        ("moves=b2&resigned=o&at=0", true),
        ("moves=b2&resigned=o&at=1&line=a1", true),
        ("moves=a1a2b1b2&resigned=x&at=4&line=c1", false),
        ("moves=b2&resigned=o&at=1", true),
        ("moves=b2&resigned=o&at=1&by=message", true),
        ("variant=vanishing&moves=b2&resigned=x&at=1", true),
        ("variant=ultimate&moves=e5&resigned=o&at=1", true),
    ] {
        let page = server.page(&format!("?{review}"));
        let offers_cells = page.has("td a[href*='line=']:not([href*='play='])");
        let has_note = page.text("main").contains("Pick a cell to try a move");
        assert_eq!(
            [page.has("#review"), offers_cells, has_note],
            [true, can_try, can_try],
            "{review}"
        );
    }
}

#[test]
fn a_line_that_cannot_be_played_is_ignored() {
    let server = Server::start();
    for (clean, extra) in [
        ("moves=b2a1&at=1", "line=b2"),
        ("moves=b2a1&at=1", "line=c3z9"),
        ("moves=b2a1&at=1", "line=12&reply=yes"),
        ("moves=b2a1", "line=c3&reply=o"),
    ] {
        let mut answer = server.json(&format!("{clean}&{extra}"));
        let ignored = answer.as_object_mut().unwrap().remove("ignored").unwrap();
        assert!(ignored.as_array().unwrap().contains(&"line".into()), "{extra}: {ignored}");
        assert_eq!(answer, server.json(clean), "{extra}");
    }
    assert_eq!(server.json("moves=b2&at=1&line=A1,+c3"), server.json("moves=b2&at=1&line=a1c3"));
}

#[test]
fn scripts_still_play_on_from_any_point() {
    let server = Server::start();
    let review = "moves=a1a2b1b2c1&at=2";
    let branch = "?turn=o&board=xee-oee-eex&moves=a1a2c3&xwins=0&owins=0&ties=0";
    let json = server.json(review);
    assert_eq!((json["links"]["c3"].as_str(), &json["score"]["x"]), (Some(branch), &0.into()));
    assert_eq!(server.page(&format!("?{review}&play=c3")).url(), &server.at(branch));
    assert_eq!(server.page(&format!("?{review}")).click("#undo").rows(), "x../.../...");
    let tried = server.json(&format!("{review}&line=b1b2c1"));
    assert!(tried["state"] == "x-won" && tried["score"]["x"] == 0 && tried.get("again").is_none());
}

#[test]
fn only_an_unfinished_game_can_be_played_on_from_an_earlier_position() {
    let server = Server::start();
    assert_eq!(server.page("?moves=a1a2b1b2&AI&at=1").click("#resume").free_cells().len(), 7);
    assert!(!server.page("?moves=a1a2b1b2c1&at=4").has("#resume"), "it could be won twice");
}

#[test]
fn a_game_with_a_partial_history_goes_back_as_far_as_is_known() {
    let server = Server::start();
    let review = server.page("play.asp?turn=x&s5=x").play("a1 c3").click("#open-review");
    let page = review.click("#first");
    assert_eq!((page.rows().as_str(), page.state()), (".../.x./...", "o-to-move"));
}

#[test]
fn marks_can_show_their_move_numbers() {
    let server = Server::start();
    let page = server.page("?moves=b2a1c3&at=2").click("#numbers");
    assert_eq!(["b2", "a1"].map(|cell| page.text(&format!("[data-cell={cell}] i"))), ["1", "2"]);
    assert_eq!(page.play("c1").text(".last i"), "3");
}

#[test]
fn no_link_in_the_review_of_a_finished_game_loses_it_or_its_point() {
    let (server, mut seen) = (Server::start(), BTreeSet::new());
    for (seed, rules) in
        (0..).zip(RULES.into_iter().chain(["variant=vanishing", "variant=ultimate"]))
    {
        let players = ["xname=Ann&oname=Bo", "computer=o", "by=message"][usize::from(seed % 3)];
        let game = played_out(&server, rules, ["easy", "medium"], seed.into());
        let end = server.page(&format!("?{game}&{players}&xwins=3"));
        let whole = server.json(end.url().query().unwrap());
        let moves = game.split('&').find(|pair| pair.starts_with("moves=")).unwrap();
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut page = end.click("#open-review");
        for _ in 0..60 {
            for link in page.all("body a[href]:not(.skip, [hidden], [target=_blank])") {
                let href = link.attr("href").unwrap();
                assert!(href.contains(&format!("{moves}&")), "{href} on {}", page.url());
            }
            for link in page.all("#again, #restart") {
                let next = server.at(link.attr("href").unwrap());
                let figure = |key| next.query_pairs().find(|pair| pair.0 == key).unwrap().1.parse();
                assert_eq!(["xwins", "owins", "ties"].map(figure), end.score().map(Ok), "{next}");
            }
            assert_eq!((page.score(), page.names()), (end.score(), end.names()), "{}", page.url());
            let back = server.json(page.href("#back").query().unwrap());
            assert!(["rows", "moves", "score"].iter().all(|key| back[key] == whole[key]));

            let kinds = ["td a", ".steps a", "a.lesson", ".series a", "#try-again", "#graph a"];
            let kinds: Vec<_> = kinds.into_iter().filter(|kind| page.has(kind)).collect();
            let kind = kinds[dice.next_u32() as usize % kinds.len()];
            let links = page.all(kind);
            let link = links[dice.next_u32() as usize % links.len()];
            seen.insert(kind);
            page = Page::open(&page.url().join(link.attr("href").unwrap()).unwrap());
        }
    }
    assert_eq!(seen.len(), 6, "the walks met only {seen:?}");
}
