//! Writes a game as an SGF file, which this module's reader can read back.

use std::fmt::Write;

use crate::game::{Cell, Mark, Outcome};
use crate::link::Link;
use crate::play::Series;
use crate::record::rule::Rule;
use crate::record::transcript::flipped;

/// Marks a resigned game as ours. Only files with this mark are read back as resigned, so that
/// other programs' games can be played on.
pub const APPLICATION: &str = "tictactoe:1";

/// Marks a game that was drawn with row 1 at the bottom. SGF counts rows from the top, so the file
/// holds the picture, and this property lets our own reader give the cells their names back.
pub const FLIPPED: &str = "FLIP";

/// The game as it is drawn, with its size, its rules and its players' names.
pub fn write(link: &Link) -> String {
    let (Series { game, players, .. }, flip) = (link.series(), link.display.flip);
    let (rules, start) = (game.rules(), game.clone().with_past(0).rewound(0));
    let size = match (rules.width(), rules.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let point = |cell| point(if flip { flipped(cell, rules) } else { cell });
    let mut file = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{}]", Rule::name_of(rules));
    let mut add = |name: &str, values: &[String]| {
        if !values.is_empty() {
            let _ = write!(file, "{name}[{}]", values.join("]["));
        }
    };
    for mark in Mark::BOTH {
        let name = players[mark].name.as_ref().map(|name| escaped(name.as_str()));
        add(&format!("P{}", colour(mark)), name.as_slice());
    }
    let result = game.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) if game.resigned().is_some() => format!("{}+R", colour(winner)),
        Outcome::Won(winner) => format!("{}+", colour(winner)),
        Outcome::Drawn => "0".to_owned(),
    });
    add(FLIPPED, flip.then(|| "1".to_owned()).as_slice());
    add("RE", result.as_slice());
    add("AP", game.resigned().map(|_| APPLICATION.to_owned()).as_slice());
    for mark in Mark::BOTH {
        let stones: Vec<_> = start.board().cells_of(mark).map(point).collect();
        add(&format!("A{}", colour(mark)), &stones);
    }
    add("PL", &[colour(start.turn()).to_owned()]);
    for (index, &cell) in game.history().iter().enumerate() {
        add(&format!(";{}", colour(start.turn().after(index))), &[point(cell)]);
    }
    file + ")\n"
}

fn colour(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "B",
        Mark::O => "W",
    }
}

fn point(cell: Cell) -> String {
    [cell.column_letter(), char::from(b'a' + cell.row)].iter().collect()
}

fn escaped(text: &str) -> String {
    text.replace('\\', r"\\").replace(']', r"\]")
}
