//! The keys that a query can have. `docs/urls.md` and `docs/live.md` say what each means.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The longest query, and the longest form body with nothing typed into it.
pub const MAX_QUERY_BYTES: usize = 4096;

/// A key, which is spelled as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
#[rustfmt::skip]
pub enum Key {
    // What links hold, in their order.
    Turn, Variant, Board, Past, Win, Exact, Moves, Resigned, At, Computer, Level, By, Goal, Hints,
    XName, OName, XIcon, OIcon, Zoom, Numbers, Flip, Puzzle, Embed, Was, Reply, Line, Lang, XWins,
    OWins, Ties,
    // What people and scripts type.
    Size, Width, Height, Play, Format,
    #[serde(rename(serialize = "AI"))] Ai,
    #[serde(rename(serialize = "2P", deserialize = "2p"))] TwoPeople,
    // The cells of a classic link, and all of them together.
    S1, S2, S3, S4, S5, S6, S7, S8, S9,
    #[serde(rename = "s1…s9", skip_deserializing)] ClassicCells,
    // What forms send.
    Form, Current, Restart, Reset, Keep, Translate, Name, Way, Review,
    // The list of puzzles.
    N, Grade, Answers,
    // A live game's seat.
    Room, Secret, You, Rival, XStamp, OStamp, Rematch, Asked, Away, Left, Replaced, Paused, Resume,
    Hop, Idle, Leave, Met, News,
    /// Someone else's key, such as a tracker's.
    #[serde(skip_deserializing)] Other,
}

impl Key {
    /// Whether a game's page reads it. The others are for forms, for seats, or not ours.
    pub fn is_of_game(self) -> bool {
        self < Self::Form
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(f)
    }
}
