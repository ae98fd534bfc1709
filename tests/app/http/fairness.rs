//! Visitors take turns at the computer, and share its searches.

use crate::support::seat::Held;
use crate::support::{Server, eventually};

/// A review that takes a while. Each score makes it another search.
const REVIEW: &str = "?size=15&moves=h8h7j6g9i7k5i9i8j7&at=9";
const HARD_MOVE: &str = "?size=15&moves=h8h7j6&computer=o&level=hard";

fn ask(server: &Server, forwarded: &str, target: &str) -> Held {
    Held::with_headers(server.at(target), &format!("X-Forwarded-For: {forwarded}\r\n"))
}

/// Fills the queue of searches. The address before the last is one that a visitor could forge.
fn flood(server: &Server) -> Vec<Held> {
    let ask = |n| ask(server, &format!("10.1.1.{n}, 2001:db8::{n}"), &format!("{REVIEW}&ties={n}"));
    let flood: Vec<_> = (1..=60).map(ask).collect();
    eventually("refusals", || (answered(&flood) >= 19).then_some(()));
    flood
}

fn answered(requests: &[Held]) -> usize {
    requests.iter().filter(|request| request.is_answered()).count()
}

#[test]
fn during_a_flood_another_visitor_is_not_refused_and_does_not_wait_for_its_queue() {
    let server = Server::with(&["--workers", "1", "--behind-proxy"]);
    let flood = flood(&server);
    for (target, status) in [(HARD_MOVE, 303), (REVIEW, 200), ("?size=15&moves=h8&goal=3", 303)] {
        let before = answered(&flood);
        assert_eq!(ask(&server, "10.0.0.2", target).answer().status, status, "{target}");
        // For each of at most two searches: the one that was running, and one refusal to make room.
        assert!(answered(&flood) <= before + 4, "{target}");
    }
}

#[test]
fn without_the_flag_a_forwarded_address_is_not_believed_and_a_page_that_lacks_a_part_is_not_cached()
{
    let server = Server::with(&["--workers", "1", "--public-url", "https://example.org/"]);
    let (mut flood, mut round) = (flood(&server), 100);
    let share = eventually("a page with no puzzle", || {
        round += 1;
        flood.push(ask(&server, "10.0.0.1", &format!("{REVIEW}&ties={round}")));
        let target = format!(
            "share?size=15&moves=h8a1i8a3j8{}{}",
            ["a", "b", "c"][round % 3],
            5 + round % 10
        );
        let request = ask(&server, "10.0.0.2", &target);
        std::thread::sleep(std::time::Duration::from_millis(100));
        request
            .is_answered()
            .then(|| request.answer())
            .filter(|it| !it.text().contains("make-puzzle"))
    });
    assert_eq!((share.status, share.header("cache-control")), (200, "no-store"));
}

#[test]
fn a_class_behind_one_address_is_served_whether_they_ask_the_same_or_not() {
    let server = Server::with(&["--workers", "1"]);
    let same = (0..100).map(|n| format!("{}&xname={n}", [REVIEW, HARD_MOVE][n % 2]));
    let different = (1..=30).map(|n| format!("{HARD_MOVE}&ties={n}"));
    let class: Vec<_> =
        same.chain(different).map(|target| Held::open(server.at(&target))).collect();
    assert!(class.into_iter().all(|request| matches!(request.answer().status, 200 | 303)));
}
