//! Pages and games that tests of several features use.

use super::Server;

/// Pages, and how many controls each may show.
pub const MOST_CONTROLS: [(&str, usize); 17] = [
    ("/", 13),
    ("?AI", 16),
    ("?AI&size=15", 16),
    ("?AI&size=10", 16),
    ("?AI&size=15&ties=3", 16),
    ("?variant=vanishing&moves=a1b1c1a2b2c2", 8),
    ("?variant=ultimate&moves=e5d4", 10),
    ("?moves=b2", 8),
    ("?moves=b2a1", 8),
    ("?AI&moves=b2b1&hints=on", 8),
    ("?moves=b2a1c3a3a2c2b1b3", 8),
    ("?moves=b2&by=message", 8),
    ("?moves=a1a2b1b2c1", 9),
    ("?moves=a1a2b1b2c1&by=message", 9),
    ("?AI&moves=a1a2b1b2c1&hints=on", 9),
    ("?AI&moves=a1a2b1b2c1&xwins=2", 9),
    ("?moves=b2a1c3a3a2c2b1b3c1&ties=2", 9),
];

/// Each size under both rules.
pub const RULES: [&str; 6] = [
    "size=3",
    "size=3&exact=on",
    "size=7&win=4",
    "size=7&win=4&exact=on",
    "size=15",
    "size=15&exact=on",
];

/// Each side goes round four cells that make no line.
const ROUND: &str = "a1b1c1a2b2c2b3a3";

/// A game of vanishing that nobody has won after so many moves.
pub fn endless(moves: usize) -> String {
    format!("variant=vanishing&moves={}", &ROUND.repeat(13)[..2 * moves])
}

/// A game to its end between two of the computer's levels, as a query. The round is its seed.
pub fn played_out(server: &Server, rules: &str, levels: [&str; 2], round: u32) -> String {
    let mut moves = String::new();
    for (side, level) in ["x", "o"].into_iter().zip(levels).cycle() {
        let game = server
            .json(&format!("{rules}&moves={moves}&ties={round}&computer={side}&level={level}"));
        moves += game["moves"].as_array().unwrap().last().unwrap().as_str().unwrap();
        if game["links"].as_object().unwrap().is_empty() {
            break;
        }
    }
    format!("{rules}&moves={moves}&ties={round}")
}

/// One of each kind of page that has an address of its own, but for the live ones.
pub const KINDS: [&str; 74] = [
    "/",
    "?AI&turn=o",
    "?moves=b2a1&play=b2&xname=علي&oname=Bob&oicon=cat",
    "?moves=b1b2c1c2a2b3a3c3a1",
    "?AI&moves=a1a2b1b2c1",
    "?moves=b2b1a1c3a3&at=2&hints=on&numbers=on",
    "?AI&moves=a1a2b1b2c1&at=5",
    "?AI&level=hard&size=15&exact=on&moves=h8h9i8i9j8j9a1a3a5a7a9a11&at=11",
    "?moves=b2b1a1c3a3c1a2&at=1",
    "?moves=b2b1a1c3a3c1a2&at=1&line=b1",
    "?moves=b2b1a1c3a3c1a2&at=1&reply=x&line=a1c3",
    "?size=15&moves=h8g8i8h9j8i10k8j12h7l8&at=8",
    "?size=7&win=4&exact=on&moves=a4a1b4c1d4e1e4g1c4",
    "?size=4&win=3&moves=b2&hints=on",
    "?size=5&win=4&moves=b3a1c3&hints=on",
    "?AI&moves=a1a2b1b2c1&play=a1",
    "?AI&size=4&moves=b1c1d3b4c3a3a2b2a4d1",
    "?turn=x&board=ooooeee-xxxeeee-7-7-7-7",
    "?size=15&moves=h8a1i8a15j8o1&hints=on",
    "?AI&size=15&exact=on&moves=h8h7&play=h8",
    "?size=15&moves=h8h9i8i9&zoom=on&numbers=on&flip=on&hints=on",
    "share?size=15&moves=h8&zoom=on",
    "share?by=message&moves=b2&xname=Ann&oname=Bo",
    "share?by=message&moves=a1a2b1b2c1",
    "?by=message&size=15&moves=h8&xname=Ann&oname=Bo",
    "?AI&size=15&xwins=2&ties=3",
    "?was=2-1-0",
    "?moves=b2a1c3a3a2c2b1b3c1&ties=2",
    "?size=15&AI&moves=h8g8i8h9j8i7a1k7&hints=on",
    "?variant=vanishing&AI",
    "?variant=vanishing&moves=a1b1c1a2b2c2&hints=on",
    "?variant=ultimate&xwins=1",
    "?variant=ultimate&AI&moves=e5d4&play=i9",
    "?variant=ultimate&AI&moves=i3h7e2d4c2h4f2g4b2e4d2b4",
    "?variant=ultimate&moves=e5&embed=on",
    "?size=15&moves=h8&embed=on",
    "?size=15&zoom=on&computer=o&moves=h8i9",
    "?computer=o&level=2",
    "?moves=b2",
    "help?variant=vanishing&moves=b2&xname=Ann",
    "puzzles?n=330",
    "puzzles?grade=9",
    "puzzles",
    "puzzles?solved=p-vvvvv7",
    "puzzles?grade=1&solved=p-7",
    "puzzles?n=2026-01-01",
    "puzzles?n=48",
    "share?board=eoe-xxo-eee&goal=2&result=helped",
    "edit?size=3",
    "edit?board=xxe-eee-eee&cell=b1",
    "edit?size=15&moves=h8a1i8a3j8a5",
    "puzzles?grade=2",
    "puzzles?grade=2&answers=on",
    "?board=eoe-xxo-eee&goal=2&hints=on",
    "?board=eox-xxo-oee&moves=c1a3&goal=2",
    "?board=eoe-xxo-eee&goal=2&at=0",
    "?size=15&moves=h8a1i8a3j8a5k8a7l8&goal=5",
    "share?board=eoe-xxo-eee&goal=2",
    "share?moves=b2b1a2c2",
    "online?xwins=1&xname=Ann&oname=Bo",
    "?by=message&moves=b2&xname=Ann&did=x-draw",
    "?by=message&turn=o&xname=Ann",
    "?size=15&moves=h8h9i9g7i7&hints=on",
    "?variant=ultimate&moves=e5d4&hints=on",
    "?size=15&moves=j10i9j9j11i8h7j8g8j5f9i10j6h10f10k8l7g12k10h11&at=19",
    "?size=15&moves=h8i9j10a1&joined=3",
    "import",
    "new",
    "new?AI&moves=b2a1&xwins=1",
    "new?form=game&width=%00&xname=%22",
    "?size=2",
    "?turn=x&board=eee-ex",
    "turn=o&board=eee-exe-eee&ties=0",
    "a/b",
];
