//! Live players who offer each other the next round, as the same game or as another.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::page::Page;
use crate::support::seat::{exchange_moves, hold_briefly, host, join, seated, together};
use crate::support::{Server, eventually, http};

const ULTIMATE: &str = "Ultimate: win 3 small boards in a row";

/// Ann has beaten Bob.
fn after_a_game(server: &Server) -> (Page, Page) {
    let (ann, bob) = seated(&server.url);
    exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1")
}

fn propose(page: &Page, game: &str) -> Page {
    page.click(&format!("a.propose[href*='&offer={game}']"))
}

/// The page after whatever news there is while `other` is open.
fn glance(page: &Page, other: &Page) -> Page {
    let _open = other.hold();
    hold_briefly(&page.href("#check")).followed().into()
}

#[test]
fn a_proposal_is_accepted_with_one_tap_and_the_names_and_the_score_carry_on() {
    let server = Server::start();
    let (ann, bob) = after_a_game(&server);
    assert!(ann.all("a.propose").len() == 4 && !ann.has("#accept, #withdraw"));
    let ann = propose(&ann, "ultimate");
    let bob = bob.meet(&ann);
    assert_eq!(ann.text("#notice"), "You have proposed Ultimate (9×9).");
    assert_eq!(bob.text("#notice"), "Ann proposes Ultimate (9×9).");
    assert!(!bob.url().as_str().contains("asked"), "a script would take it for a rematch");

    let (ann, bob) = together(&ann, &bob.click("#accept"));
    for page in [&ann, &bob] {
        assert_eq!((page.text("#rules").as_str(), page.score()), (ULTIMATE, [1, 0, 0]));
        assert!(page.names() == ["Ann", "Bob"] && !page.has("#replaced, #notice, a.propose"));
    }
    exchange_moves(&bob, &ann, "e5 d4");
}

#[test]
fn crossing_offers_start_nothing_until_one_player_takes_the_others() {
    let server = Server::start();
    for answer in ["a.propose[href*='offer=gomoku']", "#again"] {
        let (ann, bob) = after_a_game(&server);
        let (ann, bob) = (propose(&ann, "ultimate"), bob.click(answer));
        let (ann, bob) = (ann.meet(&bob), bob.meet(&ann));
        assert_eq!([glance(&ann, &bob).state(), glance(&bob, &ann).state()], ["x-won"; 2]);
        let (ann, bob) = together(&ann.click("#accept"), &bob);
        assert!(ann.text("#rules") == bob.text("#rules") && ann.text("#rules") != ULTIMATE);
        assert_eq!(ann.state(), "o-to-move");
    }
}

#[test]
fn a_withdrawn_offer_cannot_be_accepted_even_while_its_dead_connection_is_held() {
    let server = Server::start();
    let (ann, bob) = after_a_game(&server);
    let offering = propose(&ann, "four");
    let _dead = offering.hold();
    let asked = bob.hold().page();
    let ann = offering.click("#withdraw");
    let _open = ann.hold();
    assert!(!asked.hold().page().has("#accept, #notice"));

    let too_late = asked.click("#accept").hold().page();
    assert!(
        too_late.state() == "x-won" && too_late.text("#notice").starts_with("You have proposed")
    );
}

#[test]
fn a_forged_proposal_or_acceptance_moves_nobody() {
    let server = Server::start();
    let (ann, bob) = after_a_game(&server);
    let forged = bob.with("offer=gomoku&offered=gomoku");
    assert_eq!(glance(&ann, &forged).state(), "x-won");
    assert_eq!(glance(&forged, &ann).state(), "x-won");

    let (_, next) = together(&ann.click("#again"), &bob.click("#again"));
    assert_eq!(next.with("variant=vanishing").answer.status, 400);
    assert_eq!(next.with("uncounted=1").answer.status, 400);
    assert!(!next.with("offer=gomoku&offered=four").has("#notice, #accept, #withdraw"));
    assert!(!bob.with("offer=chess").has("#notice"));
}

#[test]
fn through_dropped_replies_and_back_both_players_end_in_one_game_that_both_offered() {
    let server = Server::start();
    let play = |seed| {
        let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
        let mut roll = |sides: usize| dice.next_u32() as usize % sides;
        let mut histories = <[Page; 2]>::from(after_a_game(&server)).map(|page| vec![page]);
        let mut offered = [Vec::new(), Vec::new()];
        for _ in 0..14 {
            let (who, game) = (roll(2), ["ultimate", "gomoku"][roll(2)]);
            let [own, other] = [who, 1 - who].map(|side| histories[side].last().unwrap());
            let link = format!("a.propose[href*='offer={game}']");
            let next = match roll(6) {
                0 | 1 if own.has(&link) => {
                    offered[who].push(game);
                    own.click(&link)
                }
                2 if own.has("#withdraw") => own.click("#withdraw"),
                3 => Page::open(histories[who][roll(histories[who].len())].url()),
                // The other player's reply is dropped.
                _ => glance(own, other),
            };
            histories[who].push(next);
        }
        let [mut ann, mut bob] = histories.map(|mut pages| pages.pop().unwrap());
        for _ in 0..2 {
            ann = glance(&ann, &bob);
            bob = glance(&bob, &ann);
        }
        let rules = ann.text("#rules");
        assert_eq!((&rules, ann.state()), (&bob.text("#rules"), bob.state()), "{seed}");
        let game = if rules == ULTIMATE { "ultimate" } else { "gomoku" };
        let has_begun = ann.state() != "x-won";
        assert!(!has_begun || offered.iter().all(|games| games.contains(&game)), "{seed}");
        has_begun
    };
    let begun = std::thread::scope(|scope| {
        let runs: Vec<_> = (0..16).map(|seed| scope.spawn(move || play(seed))).collect();
        runs.into_iter().map(|run| usize::from(run.join().unwrap())).sum::<usize>()
    });
    assert!(begun >= 3, "{begun}");
}

#[test]
fn two_games_that_were_agreed_for_one_round_become_one() {
    let server = Server::start();
    let (ann, bob) = after_a_game(&server);
    let (anns, _) = together(&propose(&ann, "ultimate"), &propose(&bob, "ultimate"));
    let (_, bobs) = together(&propose(&ann, "gomoku"), &propose(&bob, "gomoku"));
    let anns = anns.meet(&bobs);
    assert!(anns.text("#rules") == bobs.text("#rules") && anns.has("#replaced"));
    exchange_moves(&bobs, &anns, "h8");
}

#[test]
fn strangers_who_change_game_are_still_strangers() {
    let server = Server::start();
    let stranger = || Page::from(http::post(&server.at("match"), "size=5").followed());
    let (a, b) = together(&stranger(), &stranger());
    let (x, o) = if a.you() == "x" { (a, b) } else { (b, a) };
    let x = x.click("#resign");
    let (x, o) = together(&propose(&x, "vanishing"), &propose(&o.meet(&x), "vanishing"));
    let alone = exchange_moves(&o, &x, "b2").1.with("away=on");
    assert!(alone.has("#another") && !alone.has("#invite-back"));
    assert!(alone.submit("#another", &[]).text("#rules").starts_with("Vanishing"));
}

#[test]
fn rematches_go_on_after_a_score_has_reached_its_limit() {
    let server = Server::start();
    let lobby = host(&server.url, "resume=on&xwins=999999&owins=999999");
    let (mut first, mut second) = together(&lobby, &join(&lobby, "Bob"));
    for _ in 0..3 {
        let (won, lost) = exchange_moves(&first, &second, "a1 a2 b1 b2 c1");
        (second, first) = together(&won.click("#again"), &lost.click("#again"));
        assert_eq!((first.free_cells().len(), first.score()), (9, [999_999, 999_999, 0]));
        assert_eq!(won.meet(&first).url(), second.url());
    }
}

#[test]
fn a_winner_whose_move_has_arrived_is_not_told_later_that_it_may_not_have() {
    let server = Server::start();
    let (ann, bob) = seated(&server.url);
    let (ann, bob) = exchange_moves(&ann, &bob, "a1 a2 b1 b2");
    assert!(ann.play("c1").has("#unsent"));
    let open = bob.hold();
    let won = eventually("Bob", || Some(ann.play("c1")).filter(|it| !it.has("#unsent")));
    drop((won.hold(), open));
    let idle = won.click("#pause").click("#pause").with("idle=on");
    for page in [idle.click("#again"), idle.click("#idle a"), idle] {
        assert!(!page.has("#unsent, .unsent"), "{}", page.url());
    }
}
