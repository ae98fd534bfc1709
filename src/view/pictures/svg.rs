//! A game as an SVG diagram, cropped to the board and its coordinates.

use askama::Template;

use super::diagram::{
    COVER_FIGURE_SIZE, COVER_OPACITY, COVER_SIZE, FIGURE_SIZE, INK, OUTLINE_SIZE, PAGE,
    STRIKE_WIDTH, TILE_SIZE, Tile, covers, strokes, tiles,
};
use crate::engine::{Hints, Verdict};
use crate::game::{Kind, Mark, Rules};
use crate::link::Link;
use crate::text::{self, Message};
use crate::view::advice::LONGEST_WITH_WORDS;
use crate::view::assets::{COLOURS, Colour};
use crate::view::markup::render;
use crate::view::scene::Scene;

const GOOD: Colour = Colour([0x17, 0x70, 0x3c]);
const BAD: Colour = Colour([0xb3, 0x26, 0x1e]);
/// A cell's side in the SVG's own units. Some renderers draw text badly if it is under a unit high.
const UNIT: f32 = 100.0;

#[derive(Template)]
#[template(path = "board.svg")]
struct Diagram<'a> {
    scene: &'a Scene<'a>,
    rules: Rules,
    /// How many pixels wide a cell is, unless the diagram is scaled.
    pixels: f32,
    /// The room for the coordinates.
    margin: f32,
}

/// What is written on a tile.
struct Caption {
    text: String,
    colour: Colour,
    size: f32,
}

pub fn svg(link: &Link, hints: Option<&Hints>) -> String {
    let scene = Scene::new(link, hints);
    let rules = scene.game().rules();
    let pixels = (320.0 / f32::from(rules.longer_side())).max(32.0).round();
    let diagram = Diagram { scene: &scene, rules, pixels, margin: (22.0 * UNIT / pixels).round() };
    // A player's name may contain these two characters, which XML forbids.
    render(&diagram).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

impl Diagram<'_> {
    /// The diagram's width and height. The left and top have a margin for coordinates, and the
    /// other two edges a third of one. A puzzle's task adds another margin below.
    fn extent(&self) -> [f32; 2] {
        let sides = [self.rules.width(), self.rules.height()];
        let [width, height] = sides.map(|cells| f32::from(cells) * UNIT + self.margin * 4.0 / 3.0);
        let caption = if self.scene.task().is_some() { self.margin } else { 0.0 };
        [width.round(), (height + caption).round()]
    }

    /// A puzzle's task in its shortest words, because an SVG can't wrap them.
    fn task(&self) -> Option<Message> {
        Some(text::task(self.scene.t, self.scene.activity.goal()?, None))
    }

    /// A number usually covers a dimmed mark. In vanishing, a dimmed mark would seem to be fading.
    fn has_numbers_in_corners(&self) -> bool {
        self.rules.kind() == Kind::Vanishing
    }

    fn edge(&self, tile: &Tile) -> (Colour, f32) {
        let thinness = if tile.view.is_best || tile.view.is_latest { 9.0 } else { 20.0 };
        let best = if tile.view.verdict.is_some() { GOOD } else { INK };
        (if tile.view.is_best { best } else { tile.edge }, self.margin / thinness)
    }

    /// The opacity of a tile's figure, or `None` if it is opaque.
    fn opacity(&self, tile: &Tile) -> Option<f32> {
        let is_dimmed = tile.view.number.is_some() && !self.has_numbers_in_corners();
        (tile.opacity < 1.0).then_some(tile.opacity).or(is_dimmed.then_some(0.4))
    }

    fn hint(&self, tile: &Tile) -> Option<Caption> {
        let label = tile.view.label?;
        let colour = match tile.view.verdict {
            Some(Verdict::Win) => GOOD,
            Some(Verdict::Loss) => BAD,
            _ => INK,
        };
        Some(if self.rules.longer_side() <= LONGEST_WITH_WORDS {
            Caption { text: label.word(self.scene.t).to_string(), colour, size: 0.14 * UNIT }
        } else {
            Caption { text: label.sign(), colour, size: 0.38 * UNIT }
        })
    }
}
