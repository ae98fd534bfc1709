//! The files that are built into the binary.

use std::fmt::Write;
use std::sync::LazyLock;

use derive_more::Display;
use twox_hash::XxHash3_64;

use crate::game::{ByMark, Mark};
use crate::language::Language;
use crate::link::Word;
use crate::play::Avatar;
use crate::text::Words;

pub const ROBOTS: &str = include_str!("../../static/robots.txt");
pub const SPECULATION_RULES: &str = include_str!("../../static/speculation.json");

/// The style sheet that every page loads. It is all that a plain game on a small board needs.
pub static STYLE: LazyLock<String> = LazyLock::new(|| {
    let mut sheet = minified(&[
        include_str!("../../static/css/page.css"),
        include_str!("../../static/css/board.css"),
        include_str!("../../static/css/taps.css"),
        include_str!("../../static/css/screens.css"),
    ]);
    // The word for "empty" is invisible, but a screen reader reads it as part of a cell's name.
    for language in Language::all() {
        let (code, empty) = (language.code(), Words::of(Some(language)).cell_empty());
        let _ = write!(sheet, r#":lang({code}){{--empty:", {empty}"}}"#);
    }
    sheet
});

/// The second style sheet. It is separate so that the front page doesn't wait for it.
pub static MORE_STYLE: LazyLock<String> = LazyLock::new(|| {
    minified(&[
        include_str!("../../static/css/stones.css"),
        include_str!("../../static/css/hints.css"),
        include_str!("../../static/css/zoom.css"),
        include_str!("../../static/css/forms.css"),
        include_str!("../../static/css/live.css"),
        include_str!("../../static/css/review.css"),
        include_str!("../../static/css/puzzles.css"),
        include_str!("../../static/css/variants.css"),
        include_str!("../../static/css/help.css"),
        include_str!("../../static/css/embed.css"),
    ])
});

/// Joins CSS files into one sheet, without comments and spare spaces.
fn minified(files: &[&str]) -> String {
    let files = files.concat();
    let code = files.split("*/").map(|text| text.split("/*").next().unwrap_or_default());
    let mut sheet = code.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ");
    for mark in ["{", "}", ":", ";", ","] {
        sheet = sheet.replace(&format!("{mark} "), mark);
    }
    sheet.replace(" {", "{").replace(";}", "}")
}

macro_rules! images {
    ($($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../static/im/", $name, ".svg")))),*]
    };
}

/// An avatar must be one even-odd path in `currentColor` on a 64×64 square, as `png.rs` reads
/// nothing else. It also needs a `--ghost` rule in `board.css`.
const IMAGES: &[(&str, &str)] = images!(
    "icon" "blank" "globe" "help" "open" "zoom-in" "zoom-out" "x" "o" "x-win" "o-win"
    "cat" "fox" "owl" "frog" "fish" "ghost" "robot" "rocket" "star" "heart"
);

/// Red, green and blue. It is displayed as CSS writes it.
#[derive(Clone, Copy, Display)]
#[display("#{:02x}{:02x}{:02x}", _0[0], _0[1], _0[2])]
pub struct Colour(pub [u8; 3]);

/// Each side's colour. It stands out on both a light and a dark page.
pub const COLOURS: ByMark<Colour> =
    ByMark::new(Colour([0xe0, 0x4a, 0x2f]), Colour([0x15, 0x80, 0xc4]));

/// A hash of the style sheets. It goes in their addresses, so no cache can serve a stale one.
pub fn style_version() -> &'static str {
    static VERSION: LazyLock<String> = LazyLock::new(|| {
        let hash = XxHash3_64::oneshot([STYLE.as_str(), &MORE_STYLE].concat().as_bytes());
        format!("{:010}", hash % 10_000_000_000)
    });
    &VERSION
}

fn drawing(name: &str) -> Option<&'static str> {
    IMAGES.iter().find(|image| image.0 == name).map(|image| image.1)
}

/// The SVG with this file name. `cat-x.svg` is made from `cat.svg`, by filling in X's colour.
pub fn image(file: &str) -> Option<String> {
    let name = file.strip_suffix(".svg")?;
    drawing(name).map(str::to_owned).or_else(|| {
        let (avatar, side) = name.split_once('-')?;
        let colour = COLOURS[Mark::parse(side).ok()?];
        let svg = drawing(Avatar::parse(avatar).ok()?.word())?;
        Some(svg.replace("currentColor", &colour.to_string()))
    })
}

/// How a side's mark is drawn. It is displayed as the name of its file.
#[derive(Clone, Copy, Display)]
#[display("{}", self.file_name().concat())]
pub struct Figure {
    pub mark: Mark,
    pub avatar: Option<Avatar>,
    pub is_winning: bool,
}

impl Figure {
    pub fn new(mark: Mark, avatar: Option<Avatar>) -> Self {
        Self { mark, avatar, is_winning: false }
    }

    pub fn name(self) -> &'static str {
        self.avatar.map_or(self.mark.word(), Word::word)
    }

    /// The file name as a stem and an ending, which a template can write without allocating.
    pub fn file_name(self) -> [&'static str; 2] {
        let ending = match (self.avatar, self.mark) {
            (Some(_), Mark::X) => "-x.svg",
            (Some(_), Mark::O) => "-o.svg",
            (None, _) if self.is_winning => "-win.svg",
            (None, _) => ".svg",
        };
        [self.name(), ending]
    }

    /// Empty for the plain mark.
    pub fn avatar_name(self) -> &'static str {
        self.avatar.map_or("", Word::word)
    }

    /// Its shape, as the data of an SVG path.
    pub fn outline(self) -> &'static str {
        let svg = drawing(self.name()).unwrap_or_default();
        svg.split(" d=\"").nth(1).and_then(|rest| rest.split('"').next()).unwrap_or_default()
    }
}
