//! Live players who leave, lose their page, go Back or never come, and how long pages wait for them.

use url::Url;

use crate::support::page::Page;
use crate::support::seat::{
    Held, as_browser, bell, collect, exchange_moves, hold_briefly, host, join, seated, together,
};
use crate::support::{Server, eventually, http};

fn in_browser(url: &Url) -> Page {
    as_browser(url).into()
}

/// Ann and Bob at 1–1, in a third game in which Bob is to move.
fn level_in_mid_game(server: &Server) -> (Page, Page) {
    let (ann, bob) = seated(&server.url);
    let (ann, bob) = exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1");
    let (ann, bob) = together(&ann.click("#again"), &bob.click("#again"));
    let (bob, ann) = exchange_moves(&bob, &ann, "a1 a2 b1 b2 c1");
    let (ann, bob) = together(&ann.click("#again"), &bob.click("#again"));
    exchange_moves(&ann, &bob, "a1 b2 b1")
}

#[test]
fn a_guest_who_lost_their_page_is_let_back_in_at_one_all_in_mid_game() {
    let server = Server::start();
    let (ann, _lost) = level_in_mid_game(&server);
    assert!(!ann.has("#invite-back"));
    let lobby = ann.with("away=on").submit("#invite-back", &[]);
    let invitation = lobby.click("#invite");
    assert_eq!((invitation.rows().as_str(), invitation.score()), ("xx./.o./...", [1, 1, 0]));
    assert!(invitation.attr("#oname", "value") == "Bob" && !invitation.has("td a[href]"));

    let (ann, bob) = together(&lobby, &invitation.submit("#join", &[("oname", "Bobby")]));
    assert_eq!((ann.you(), bob.you(), ann.names()), ("x", "o", ["Ann".into(), "Bobby".into()]));
    let (bob, ann) = exchange_moves(&bob, &ann, "c3 c1");
    assert!(ann.score() == [2, 1, 0] && bob.text("#status") == "You lose");
}

#[test]
fn a_host_is_let_back_in_too_and_so_is_the_guest_after_that() {
    let server = Server::start();
    let let_back_in = |stayer: &Page| {
        let lobby = stayer.with("away=on").submit("#invite-back", &[]);
        together(&lobby, &lobby.click("#invite").submit("#join", &[]))
    };
    let (bob, ann) = let_back_in(&level_in_mid_game(&server).1);
    assert_eq!((ann.you(), ann.names()), ("x", ["Ann".into(), "Bob".into()]));
    let (_, ann) = exchange_moves(&bob, &ann, "c3");
    let (ann, bob) = let_back_in(&ann);
    assert_eq!(exchange_moves(&ann, &bob, "c1").1.score(), [2, 1, 0]);
}

#[test]
fn nobody_is_seated_at_another_game_score_or_side_than_the_host_offers() {
    let server = Server::start();
    let lobby = level_in_mid_game(&server).0.with("away=on").submit("#invite-back", &[]);
    let (link, _open) = (lobby.href("#invite").to_string(), lobby.hold());
    for (from, to) in [
        ("owins=1", "owins=2"),
        ("you=o", "you=x"),
        ("&resume=on", ""),
        ("&xwins", "&resigned=x&xwins"),
    ] {
        let guest = Page::open(&link.replace(from, to).parse().unwrap()).submit("#join", &[]);
        assert_eq!(guest.hold().answer().status, 409, "{to}");
    }
    let cut = Page::open(&link[..link.find("&owins").unwrap()].parse().unwrap());
    assert!(cut.answer.status == 400 && !cut.has("#join"));
}

#[test]
fn the_full_page_says_to_ask_for_a_new_invitation() {
    let server = Server::start();
    let lobby = host(&server.url, "xname=Ann");
    let (ann, _) = together(&lobby, &join(&lobby, "Bob"));
    let _open = ann.hold();
    let full = Page::from(join(&lobby, "Bob").hold().answer());
    let button = ann.with("away=on").text("#invite-back button");
    assert!(full.text("#notice").contains(&format!("“{button}”")));
}

#[test]
fn someone_who_leaves_keeps_their_name_and_rules_and_is_shown_as_gone_until_they_return() {
    let server = Server::start();
    let lobby = host(&server.url, "xname=Ann&size=15&exact=on");
    let (ann, bob) = together(&lobby, &join(&lobby, "Bob"));
    for (page, name) in [(&lobby, "Ann"), (&bob, "Bob")] {
        let front = page.click("a#leave");
        assert!(front.url().path() == "/" && !front.url().as_str().contains("secret"));
        assert_eq!(front.names(), [name, "Player O"]);
        assert_eq!(front.text("#rules"), "15×15 board, exactly 5 in a row wins");
    }
    let ann = ann.hold().page();
    assert!(ann.text("#left") == "Bob has left." && ann.has("#invite-back") && !ann.has("#away"));
    let _back = bob.hold();
    assert!(!ann.hold().page().has("#left, #invite-back"));
    assert_eq!(host(&server.url, "").href("#leave"), server.url);
}

#[test]
fn a_result_reaches_the_winner_although_the_loser_leaves_at_once() {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    ann.click("#resign").click("#leave");
    let bob = bob.hold().page().hold().page();
    assert!(bob.score() == [0, 1, 0] && bob.has("#left") && !bob.has("#again"));
    assert_eq!(bob.text("#tools > :first-child"), "Play again");
}

#[test]
fn after_a_game_a_stranger_is_offered_the_next_and_the_last_one_is_told() {
    let server = Server::start();
    let stranger = |name| {
        Page::from(http::post(&server.at("match"), &format!("size=4&xname={name}")).followed())
    };
    let (first, second) = together(&stranger("Ann"), &stranger("Bob"));
    let (x, o) = if first.you() == "x" { (first, second) } else { (second, first) };
    assert!(!x.has("#another"));
    let x = x.click("#resign");
    let (o, name) = (o.meet(&x), x.names()[1].clone());
    let waiting = o.submit("#another", &[]);
    assert!(x.hold().page().has("#left"));
    assert!(together(&waiting, &stranger("Cy")).0.names().contains(&name));
}

#[test]
fn a_stranger_who_won_before_any_move_is_not_sent_back_to_wait() {
    let server = Server::start();
    let stranger = || Page::from(http::post(&server.at("match"), "").followed());
    let lobbies = [stranger(), stranger()];
    let (first, second) = together(&lobbies[0], &lobbies[1]);
    let (lobby, x, o) = match first.you() {
        "x" => (&lobbies[0], first, second),
        _ => (&lobbies[1], second, first),
    };
    let won = o.meet(&x.click("#resign"));
    let _elsewhere = together(lobby, &stranger()).0.hold();
    assert_eq!(won.hold().answer().status, 409);
}

#[test]
fn a_guest_is_told_of_a_host_who_never_comes_but_not_at_once_and_can_still_be_seated() {
    let server = Server::start();
    let lobby = host(&server.url, "xname=Ann");
    let guest = join(&lobby, "Bob");
    assert!(!Page::from(hold_briefly(&guest.href("#check")).followed()).has("#no-host"));
    assert_eq!(seconds_of_patience(&guest), 50);
    let guest = collect(&guest);
    assert!(guest.text("#no-host").contains("may be dead"));
    assert_eq!(together(&lobby, &guest).1.text("#status"), "Ann’s turn");
}

#[test]
fn an_old_board_says_that_it_is_unconfirmed_and_then_that_it_was_replaced() {
    let server = Server::start();
    let (start, bob) = seated(&server.url);
    let (_, bob) = exchange_moves(&start, &bob, "b2");
    let old = Page::open(start.url());
    assert!(old.text("#status") == "Your turn" && old.has("#unconfirmed"));
    assert!(old.with("away=on").has("#unconfirmed + #away"));

    let ann = old.play("a1").meet(&bob);
    assert!(ann.rows() == ".../.x./..." && ann.has("#replaced"));
    let (bob, ann) = exchange_moves(&bob, &ann, "c3");
    assert!(!ann.has("#replaced") && !bob.has("#replaced"));
    let _open = bob.hold();
    eventually("Bob", || (!Page::open(ann.url()).has("#unconfirmed")).then_some(()));
}

#[test]
fn a_round_that_was_just_agreed_is_not_doubted_or_reloaded_but_the_same_address_later_is() {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    let (ann, bob) = exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1");
    let _offer = ann.click("#again").hold();
    let bob = collect(&bob.click("#again"));
    assert!(bob.text("title").starts_with("Your turn · Tic") && seconds_of_patience(&bob) == 150);
    eventually("the doubt", || Page::open(bob.url()).has("#unconfirmed").then_some(()));
}

#[test]
fn a_large_board_waits_as_any_other_does_and_the_address_of_its_old_frame_opens_the_whole_page() {
    let server = Server::start();
    let lobby = host(&server.url, "size=15&xname=Ann");
    let (ann, _) = together(&lobby, &join(&lobby, "Bob"));
    for page in [in_browser(ann.url()), in_browser(ann.with("news=on").url())] {
        assert!(page.has("[http-equiv=refresh]") && page.has("#bell") && page.has("#stalled"));
        assert!(
            page.has("#play") && page.has("#two-taps") && page.with("away=on").has("#invite-back")
        );
    }
}

#[test]
fn a_player_whose_friend_has_invited_again_is_told_to_ask_for_the_new_link() {
    let server = Server::start();
    let (ann, bob) = level_in_mid_game(&server);
    let lobby = ann.with("away=on").submit("#invite-back", &[]);
    let _open = lobby.hold();
    assert!(collect(&in_browser(bob.url())).text("#parted").contains("ask them for its link"));
    let invitation = lobby.click("#invite");
    assert!(
        invitation.has("#join > button ~ .pan") && !invitation.text("main").contains("Your turn")
    );
}

fn seconds_of_patience(page: &Page) -> u32 {
    let hop = bell(page).query_pairs().find(|pair| pair.0 == "hop").map(|pair| pair.1.parse());
    25 * (16 - hop.unwrap_or(Ok(0)).unwrap())
}

#[test]
fn a_page_is_reloaded_just_before_it_would_say_that_it_has_stalled() {
    let server = Server::start();
    let sheet = server.get("static/more.css");
    let (lobby, small) = (host(&server.url, "size=15"), seated(&server.url));
    let large = together(&lobby, &join(&lobby, "Bob"));
    for (page, seconds, rule) in [
        (small.1, 50, "animation:stall 1ms 56s"),
        (lobby, 150, ".unhurried{animation-delay:156s}"),
        (large.1, 50, "animation:stall 1ms 56s"),
        (large.0.with("away=on"), 150, ".unhurried{animation-delay:156s}"),
    ] {
        assert_eq!(seconds_of_patience(&page), seconds);
        let class = page.all("#stalled")[0].attr("class").unwrap_or("stall");
        assert!(rule.contains(class) && sheet.text().contains(rule), "{class}");
    }
}

#[test]
fn in_a_browser_a_finished_game_stops_waiting_unless_it_has_offered_a_rematch() {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    let (ann, bob) = exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1");
    let _open = ann.hold();
    let idle = collect(&in_browser(bob.url()));
    assert!(idle.has("#idle") && !idle.has("iframe, [http-equiv=refresh]"));
    for page in [idle.href("#idle a"), idle.href("#again")].map(|url| in_browser(&url)) {
        assert!(page.has("iframe") && page.has("[http-equiv=refresh]"));
    }
    for page in [in_browser(&idle.href("#again")), bob] {
        assert!(!page.refresh_url().as_str().contains("idle"));
    }
}

#[test]
fn the_tabs_icon_is_the_mark_of_whoever_is_to_move() {
    let server = Server::start();
    let icon = |page: &Page| page.attr("[rel=icon]", "href").replace("static/im/", "");
    let (ann, bob) = seated(&server.url);
    assert_eq!([icon(&ann), icon(&bob)], ["x.svg", "x.svg"]);
    assert_eq!([icon(&ann.play("b2")), icon(&ann.click("#resign"))], ["o.svg", "icon.svg"]);
}

#[test]
#[ignore = "waits for 25 seconds"]
fn a_script_is_redirected_no_more_than_nine_times() {
    let server = Server::start();
    let wait = host(&server.url, "").refresh_url();
    let held = [7, 8].map(|hop| Held::open(format!("{wait}&hop={hop}").parse().unwrap()));
    assert_eq!(held.map(|held| held.answer().location().path().to_owned()), ["/wait", "/live"]);
}
