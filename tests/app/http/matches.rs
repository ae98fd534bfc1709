//! A match belongs to its two players.

use crate::support::Server;

#[test]
fn opponents_and_levels_are_folded_away_while_another_would_lose_a_score_or_a_name() {
    let server = Server::start();
    for (game, is_folded, drops_player) in [
        ("", false, false),
        ("oname=Ann", false, false),
        ("AI&level=7&xname=Ann", false, false),
        ("AI&level=7&xwins=5", true, false),
        ("AI&level=7&was=5-0-0", true, false),
        ("AI&oname=Hal", true, true),
        ("ties=1", true, false),
        ("xname=Ann&oicon=owl", true, true),
    ] {
        let page = server.page(&format!("?{game}"));
        let choices = if game.contains("AI") { 2 } else { 1 };
        let folded = page.all("details:not([open]) #new-match ~ .pick").len();
        assert_eq!(page.all("[aria-label=Opponent], [aria-label=Level]").len(), choices);
        assert_eq!(folded, if is_folded { choices } else { 0 }, "{game}");
        let warns = is_folded && page.text("#new-match").contains("name and avatar are cleared");
        assert_eq!(warns, drops_player, "{game}");
    }
}

#[test]
fn changing_between_a_person_and_the_computer_starts_a_new_match_and_says_so_first() {
    let server = Server::start();
    let two = server.page("?xname=Ann&oname=Bo&oicon=owl&xwins=2&owins=1");
    assert!(two.has("#new-match") && two.click("#set-up").has("#new-match"));
    let by_form = two.click("#set-up").submit("#game", &[("computer", "o")]);
    for page in [two.click_text("Computer"), by_form] {
        assert_eq!((page.names(), page.score()), (["Ann", "Computer"].map(String::from), [0; 3]));
        assert!(!page.has("[src*=owl]") && !page.has("#new-match"));
    }
    let computer = server.page("?AI&xname=Ann&oname=Hal&xwins=2&owins=1");
    for page in [computer.click_text("Two players"), computer.go_online("message", &[])] {
        assert_eq!((page.names(), page.score()), (["Ann", "Player O"].map(String::from), [0; 3]));
    }
    let named = computer.click("#set-up").submit("#game", &[("computer", ""), ("oname", "Bo")]);
    assert_eq!((named.names(), named.score()), (["Ann", "Bo"].map(String::from), [0; 3]));
}

#[test]
fn changing_sides_level_size_or_a_name_keeps_everyones_own_wins() {
    let server = Server::start();
    let start = server.page("?AI&xwins=2&owins=1");
    let as_o = start.click("#side");
    assert_eq!((as_o.names(), as_o.score()), (["Computer", "You"].map(String::from), [1, 2, 0]));
    assert_eq!(as_o.click("#side").score(), [2, 1, 0]);
    assert_eq!(as_o.click_text("Hard").click_text("Gomoku").score(), [1, 2, 0]);

    let form = server.page("new?moves=a1a2b1b2c1&xname=Ann&oname=Bo&xwins=3&owins=1");
    for (x, o, score) in
        [("Cy", "Bo", [4, 1, 0]), ("Bo", "Ann", [1, 4, 0]), ("Bo", "Cy", [1, 4, 0])]
    {
        let page = form.submit("#game", &[("xname", x), ("oname", o)]);
        assert_eq!((page.score(), page.free_cells().len()), (score, 9), "{x} and {o}");
    }
}

#[test]
fn an_avatar_goes_with_its_name() {
    let server = Server::start();
    let form = server.page("new?xname=Ann&oname=Bo&xicon=cat");
    let page = form.submit("#game", &[("xname", "Bo"), ("oname", "Ann")]);
    assert!(page.url().as_str().contains("xname=Bo&oname=Ann&oicon=cat&xwins"));
}

#[test]
fn the_import_page_leads_back_to_the_match() {
    let server = Server::start();
    let game = server.page("?size=15&xname=Ann&xwins=2");
    assert!(game.click("#import").has("#new-match") && !server.page("import").has("#new-match"));
    let refused = game.click("#import").submit("#import", &[("record", "h8 h8")]);
    assert_eq!(refused.click("#back").answer.text(), game.answer.text());
}

#[test]
fn the_sites_name_leads_home_only_where_nothing_is_lost_by_that() {
    let server = Server::start();
    for target in ["?size=15", "puzzles?n=1", "nowhere"] {
        assert_eq!(server.page(target).href(".home"), server.url, "{target}");
    }
    for target in [
        "?moves=b2",
        "?AI&level=7",
        "?xwins=1",
        "?xname=Ann",
        "share?moves=b2",
        "new",
        "online",
        "import",
    ] {
        assert!(!server.page(target).has(".home[href]"), "{target}");
    }
    assert!(!server.page("new").has("form a[href]"), "a link would drop what was typed");
}

#[test]
fn a_person_stays_themselves_however_they_fill_in_the_form() {
    let server = Server::start();
    let as_o = ("computer", "x");
    for (query, changes, wins) in [
        ("xname=Ann&xicon=cat&xwins=3", &[as_o][..], 0),
        ("owins=3", &[as_o, ("oname", "Ann"), ("oicon", "cat")], 0),
        ("xname=Bo&oname=Ann&oicon=cat&xwins=3", &[as_o], 0),
        ("AI&xname=Ann&xwins=3", &[as_o, ("xicon", "cat")], 3),
        ("AI&xname=Ann&xwins=3", &[as_o, ("xname", ""), ("oname", "Ann"), ("oicon", "cat")], 3),
        ("AI&xname=Ann&xicon=cat&xwins=3", &[as_o, ("oname", "Ann")], 3),
    ] {
        let page = server.page(&format!("new?{query}")).submit("#game", changes);
        let expected = (["Computer", "Ann"].map(String::from), [0, wins, 0]);
        assert_eq!((page.names(), page.score()), expected, "{query} {changes:?}");
        assert!(page.has(".score [src$='cat-o.svg']"), "{query}");
    }
}
