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
