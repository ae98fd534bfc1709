//! The geometry and the colours of a board, for both the PNG and the SVG.
//!
//! Lengths are in cells, from the board's top left corner.

use crate::game::Cell;
use crate::view::assets::{COLOURS, Colour, Figure};
use crate::view::scene::Scene;

pub type Point = (f32, f32);

pub const PAGE: Colour = Colour([0xf6, 0xf2, 0xea]);
pub const INK: Colour = Colour([0x24, 0x26, 0x2d]);
const TILE: Colour = Colour([0xff, 0xff, 0xff]);
const EDGE: Colour = Colour([0xdd, 0xd5, 0xc6]);

pub const TILE_SIZE: f32 = 0.93;
pub const FIGURE_SIZE: f32 = 0.68;
/// The width of the winning line, which runs behind the tiles.
pub const STRIKE_WIDTH: f32 = 0.12;
/// The side of the square that a figure's outline is drawn in.
pub const OUTLINE_SIZE: f32 = 64.0;

pub struct Tile {
    pub cell: Cell,
    pub centre: Point,
    pub fill: Colour,
    pub edge: Colour,
    /// The colour of its figure. A winning one is white on its side's colour.
    pub ink: Colour,
    /// The latest move has a heavy edge.
    pub is_latest: bool,
    pub figure: Option<Figure>,
}

pub fn tiles<'a>(scene: &'a Scene) -> impl Iterator<Item = Tile> + 'a {
    scene.game().rules().cells().map(|cell| {
        let figure = scene.figure_on(cell);
        let latest = figure.filter(|_| scene.game().moves().last() == Some(&cell));
        let winner = figure.filter(|figure| figure.is_winning).map(|figure| COLOURS[figure.mark]);
        Tile {
            cell,
            centre: scene.centre_of(cell),
            fill: winner.unwrap_or(TILE),
            edge: winner.unwrap_or(latest.map_or(EDGE, |figure| COLOURS[figure.mark])),
            ink: figure.filter(|_| winner.is_none()).map_or(TILE, |figure| COLOURS[figure.mark]),
            is_latest: latest.is_some(),
            figure,
        }
    })
}
