//! The keys that a query can have. `docs/scripting/urls.md` says what each means.

use serde::Deserialize;
use strum::{Display, IntoStaticStr};

/// The longest query, and the longest form body with nothing typed into it.
pub const MAX_QUERY_BYTES: usize = 4096;

/// A key, which is spelled as its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Display, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Key {
    Turn, Variant, Board, Past, Win, Exact, Moves, Resigned, At, Computer, Level, Run, By, Goal,
    Hints, XName, OName, XIcon, OIcon, Zoom, Numbers, Flip, Puzzle, Day, Helped, Solved, Embed, Was,
    Did, Reply, Line, Ahead, OtherLang, Lang, XWins, OWins, Ties,
    Size, Width, Height, Play, Format, Joined,
    S1, S2, S3, S4, S5, S6, S7, S8, S9,
    Form, Current, Restart, Reset, Keep, Translate, Name, Way, Review, N, Grade, Answers, Result, Put,
    Cell, Game,
    Room, Secret, You, Rival, XStamp, OStamp, Rematch, Asked, Away, Left, Replaced, Paused, Resume,
    Hop, Idle, Leave, Met, Offer, Offered, Seen, Stranger, Uncounted,
    #[strum(serialize = "AI")] Ai,
    #[strum(serialize = "2P")] #[serde(rename = "2p")] TwoPeople,
    /// Stands for `s1` to `s9` together, in an error about a classic link's board.
    #[strum(serialize = "s1…s9")] #[serde(skip_deserializing)] ClassicCells,
    /// Someone else's key, such as a tracker's.
    #[serde(skip_deserializing)] Other,
}

/// Which part of the app reads a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Game,
    Form,
    Seat,
    Nobody,
}

/// What becomes of a value that isn't understood.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reading {
    /// The value is an error.
    Strict,
    /// The value is ignored, because another site may have added a key of the same name.
    Lenient,
}

impl Key {
    pub const CLASSIC_CELLS: [Self; 9] =
        [Self::S1, Self::S2, Self::S3, Self::S4, Self::S5, Self::S6, Self::S7, Self::S8, Self::S9];

    #[allow(clippy::enum_glob_use, reason = "it is a table of every key")]
    #[rustfmt::skip]
    pub fn role(self) -> (Owner, Reading) {
        use Key::*;
        match self {
            Turn | Board | Win | Moves | At | Computer | Level | Hints | XName | OName | XIcon
            | OIcon | XWins | OWins | Ties | Size | Width | Height | Play | Format | Ai | TwoPeople
            | S1 | S2 | S3 | S4 | S5 | S6 | S7 | S8 | S9 | ClassicCells
                => (Owner::Game, Reading::Strict),
            Variant | Past | Exact | Resigned | By | Goal | Zoom | Numbers | Flip | Puzzle | Embed
            | Was | Reply | Line | Lang | Run | Day | Helped | Solved | Ahead | Joined | Did
            | OtherLang
                => (Owner::Game, Reading::Lenient),
            Form | Current | Name | Way | N | Grade => (Owner::Form, Reading::Strict),
            Restart | Reset | Keep | Translate | Review | Answers | Result | Put | Cell | Game
                => (Owner::Form, Reading::Lenient),
            Room | Secret | You | Rival | XStamp | OStamp | Rematch | Asked | Away | Paused | Hop
                => (Owner::Seat, Reading::Strict),
            Left | Replaced | Resume | Idle | Leave | Met | Offer | Offered | Seen | Stranger
            | Uncounted
                => (Owner::Seat, Reading::Lenient),
            Other => (Owner::Nobody, Reading::Lenient),
        }
    }
}
