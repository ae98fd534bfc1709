//! The Online page, and play by message, where nobody is handed the other's move.

use crate::support::Server;
use crate::support::page::Page;

#[test]
fn all_three_ways_take_the_one_name() {
    let server = Server::start();
    for game in ["/", "?computer=x&oname=Zed&oicon=cat", "?xname=Zed&oname=Ann"] {
        for way in ["friend", "stranger", "message"] {
            let page = server.page(game).go_online(way, &[("name", " Ann ")]);
            let address = page.url().as_str();
            assert_eq!(address.matches("name=Ann").count(), 1, "{way} from {game}: {address}");
            assert_eq!(address.contains("icon=cat"), game.contains("icon=cat"), "{address}");
        }
    }
    assert_eq!(server.page("online?AI&xname=Ann").attr("#name", "value"), "Ann");
}

#[test]
fn a_name_that_is_too_long_comes_back_with_its_message() {
    let (server, essay) = (Server::start(), "é".repeat(3_000));
    let page = server.page("?size=15").go_online("friend", &[("name", &essay)]);
    assert_eq!((page.answer.status, page.attr("#name", "value")), (400, essay.as_str()));
    assert!(page.text("#name-error").contains("at most 32"));
    let mended = page.submit("#online", &[("name", "Ann"), ("way", "friend")]);
    assert!(mended.text("#rules").starts_with("15×15") && mended.has("#invite"));
}

#[test]
fn every_link_that_passes_the_turn_leads_to_the_sending_page() {
    let server = Server::start();
    let anns = server.page("?xname=Ann&oname=Bo").go_online("message", &[]);
    let sent = anns.play("b2");
    assert!(!sent.has("#back") && sent.text("#mine") == "I’m Bo");
    let bos = sent.click("#mine");
    assert_eq!(bos.text("#how"), "Bo: move, then send the link to Ann.");
    for link in ["#undo", "#restart", "#reset"] {
        assert_eq!(bos.click(link).text("h1"), "Send this to Ann", "{link}");
    }
    let opened_by_bo = server.page("?xname=Ann&oname=Bo&turn=o").go_online("message", &[]);
    let by_form = anns.click("#set-up").submit("#game", &[("turn", "o")]);
    for page in [anns.click("#opener"), opened_by_bo, by_form] {
        assert_eq!(page.text("h1"), "Send this to Bo");
    }
}

#[test]
fn the_winner_is_asked_to_send_the_result_before_a_rematch() {
    let won = Server::start().page("?by=message&oname=Bo&moves=a1a2b1b2").play("c1");
    assert_eq!(won.text("h1"), "Send the result to Bo");
    assert!(won.has("details #again") && won.text("#tools").contains("before a rematch"));
}

#[test]
fn hints_stay_with_the_player_who_asked_for_them() {
    let server = Server::start();
    let sent = server.page("?by=message&moves=b2a1").click("#hints").play("c3");
    assert!(sent.click("#undo").has("[data-hint]"));
    for theirs in [sent.click("#mine"), Page::open(&sent.attr("#link", "value").parse().unwrap())] {
        assert!(theirs.has(".board.open") && !theirs.has("[data-hint]"));
    }
}

#[test]
fn the_online_page_offers_the_games_and_says_whose_name_its_box_holds() {
    let server = Server::start();
    let game = server.page("?xname=Ann&oname=Bo&xwins=2&owins=1");
    for way in ["friend", "stranger", "message"] {
        let page = game.go_online(way, &[("game", "ultimate")]);
        assert!(page.text("#rules").starts_with("Ultimate"), "{way}");
    }
    let online = game.click("[href^=online]");
    assert!(
        online.text("#whose").contains("place of Ann") && online.text("#whose").contains("are Bo")
    );
    assert!(!server.page("online?xname=Ann").has("#whose"));
    let bos = game.go_online("message", &[("name", "bo")]);
    assert_eq!((bos.names(), bos.score()), (["Ann", "bo"].map(String::from), [2, 1, 0]));

    // Enter presses the first button, which chooses no way to play.
    assert_eq!(online.all("#online button")[0].attr("name"), None);
    let again = online.submit("#online", &[("name", "Bo"), ("game", "gomoku")]);
    assert_eq!(
        [again.attr("#name", "value"), again.attr("#game [selected]", "value")],
        ["Bo", "gomoku"]
    );
    assert!(again.text("#whose").contains("place of Bo"));
}

#[test]
fn a_name_in_the_box_of_the_side_that_the_computer_takes_is_not_given_to_the_person() {
    let server = Server::start();
    let start = |page: &str, names: &[_]| {
        server.page(page).submit("#game", &[names, &[("computer", "o")]].concat()).names()
    };
    assert_eq!(start("new", &[("oname", "Hal")]), ["You", "Computer"]);
    assert_eq!(start("new?oname=Ann", &[]), ["Ann", "Computer"]);
}
