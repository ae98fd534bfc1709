//! The page that says how to play.

use crate::support::seat::{exchange_moves, seated};
use crate::support::{Server, http};

#[test]
fn help_is_one_tap_from_any_game_and_leads_back_to_it_untouched() {
    let server = Server::start();
    for target in [
        "?AI&level=7&xwins=2&lang=de",
        "?moves=b2a1&xname=A+%26+%3Cb%3E&oicon=cat&hints=on",
        "?moves=a1a2b1b2c1&by=message",
        "?size=15&moves=h8h9i8&at=1&line=g7&zoom=on&flip=on",
        "?was=2-1-0",
        "?turn=o&board=eee-exe-eee&moves=b2",
        "puzzles?n=330",
        "?board=eoe-xxo-eee&goal=2&at=0",
    ] {
        let game = server.page(target);
        let back = game.click("a#help").click("a#back");
        assert_eq!(back.answer.text(), game.answer.text(), "{target}");
    }
    let frame = server.page("?moves=b2&embed=on");
    assert_eq!(frame.click("a#help").href("a#back").query(), frame.href("#whole-page").query());
}

#[test]
fn help_leads_back_to_a_live_seat_and_neither_shows_nor_caches_its_secret() {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    let (_, bob) = exchange_moves(&ann, &bob, "b2");
    let help = bob.click("a#help").click(".languages [lang=fr]");
    assert_eq!(help.answer.header("cache-control"), "no-store");
    assert!(!help.text("main").contains("secret") && help.text("#parts").contains("moves=b2"));
    assert!(bob.click("a#help").text("main").contains("don’t share it"));
    let back = help.click("a#back");
    assert_eq!((back.you(), back.rows()), ("o", bob.rows()));
}

#[test]
fn help_starts_with_the_visitors_game_and_every_diagram_opens() {
    let server = Server::start();
    for (game, first) in [("", "Marks in a row"), ("variant=ultimate", "Ultimate")] {
        assert_eq!(server.page(&format!("help?{game}")).text("h2"), first);
    }
    let help = server.page("help");
    let diagrams = help.all("figure img");
    let drawn = diagrams.iter().map(|it| http::get(&server.at(it.attr("src").unwrap())));
    let titles: Vec<_> =
        drawn.map(|svg| svg.text().split("title>").nth(1).unwrap().to_owned()).collect();
    let states = ["X wins", "X to move", "O to move", "O to move", "X wins"];
    assert!(titles.len() == 5 && titles.iter().zip(states).all(|(it, state)| it.contains(state)));
}

#[test]
fn help_shows_the_visitors_own_link_part_by_part() {
    let server = Server::start();
    let game = server.page("?size=4&moves=b2a1&AI&xname=%3Cb%3E&xicon=cat&lang=en&ties=3");
    let help = game.click("a#help");
    let texts =
        |selector| help.all(selector).iter().map(|it| it.text().collect()).collect::<Vec<String>>();
    assert_eq!(Some(&*texts("#parts dt").join("&")), help.href("a#back").query());
    let starts = [
        "Who moves",
        "The rows",
        "The rules",
        "The moves",
        "Whom",
        "The players",
        "How",
        "The score",
    ];
    let meanings = texts("#parts dd");
    assert_eq!(meanings.len(), starts.len());
    assert!(meanings.iter().zip(starts).all(|(it, start)| it.starts_with(start)), "{meanings:?}");
}
