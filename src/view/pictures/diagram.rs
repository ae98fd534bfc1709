//! The geometry and the colours of a board, for both the PNG and the SVG.
//!
//! Lengths are in cells, from the board's top left corner.

use crate::game::{Cell, Mark};
use crate::view::assets::{COLOURS, Colour, Figure};
use crate::view::scene::Scene;
use crate::view::small_boards::{DIVIDERS, Square};

pub type Point = (f32, f32);

pub const PAGE: Colour = Colour([0xf6, 0xf2, 0xea]);
pub const INK: Colour = Colour([0x24, 0x26, 0x2d]);
const TILE: Colour = Colour([0xff, 0xff, 0xff]);
const EDGE: Colour = Colour([0xdd, 0xd5, 0xc6]);

pub const TILE_SIZE: f32 = 0.93;
pub const FIGURE_SIZE: f32 = 0.68;
/// The width of the winning line, which runs behind the tiles.
pub const STRIKE_WIDTH: f32 = 0.12;
/// The width of the lines between the small boards of ultimate, and of the one round the target.
const DIVIDER_WIDTH: f32 = 0.05;
const TARGET_WIDTH: f32 = 0.12;
/// The size of the cover over a small board that is won, and of the figure on that.
pub const COVER_SIZE: f32 = 2.86;
pub const COVER_FIGURE_SIZE: f32 = 2.2;
/// How solid that cover is, and a mark that will go next.
pub const COVER_OPACITY: f32 = 0.8;
pub const FAINT: f32 = 0.3;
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
    /// It is the latest move, and lies over the cover of the small board that it won.
    pub is_raised: bool,
    pub figure: Option<Figure>,
    /// How solid its figure is, up to 1.
    pub opacity: f32,
}

pub fn tiles<'a>(scene: &'a Scene) -> impl Iterator<Item = Tile> + 'a {
    scene.game().rules().cells().map(|cell| {
        let figure = scene.figure_on(cell);
        let latest = figure.filter(|_| scene.game().history().last() == Some(&cell));
        let is_raised =
            latest.is_some() && scene.square_of(cell).is_some_and(|it| it.winner.is_some());
        let winner = figure.filter(|it| it.is_winning && !is_raised).map(|it| COLOURS[it.mark]);
        Tile {
            cell,
            centre: scene.centre_of(cell),
            fill: winner.unwrap_or(if scene.is_barred(cell) { PAGE } else { TILE }),
            edge: winner.unwrap_or(latest.map_or(EDGE, |figure| COLOURS[figure.mark])),
            ink: figure.filter(|_| winner.is_none()).map_or(TILE, |figure| COLOURS[figure.mark]),
            is_latest: latest.is_some(),
            is_raised,
            figure,
            opacity: if scene.fading == Some(cell) { FAINT } else { 1.0 },
        }
    })
}

/// What lies over a small board that is won.
pub struct Cover {
    pub centre: Point,
    pub mark: Mark,
    pub fill: Colour,
    pub ink: Colour,
}

pub fn covers<'a>(scene: &'a Scene) -> impl Iterator<Item = Cover> + 'a {
    scene.squares.iter().filter_map(|square| {
        let mark = square.winner?;
        let (fill, ink) =
            if square.is_winning { (COLOURS[mark], TILE) } else { (TILE, COLOURS[mark]) };
        Some(Cover { centre: square.centre, mark, fill, ink })
    })
}

/// The lines that are drawn over the tiles of ultimate: their ends, their width and their colour.
pub fn strokes(scene: &Scene) -> Vec<([Point; 2], f32, Colour)> {
    if scene.squares.is_empty() {
        return Vec::new();
    }
    let mut strokes = Vec::from(DIVIDERS.map(|ends| (ends, DIVIDER_WIDTH, INK)));
    for Square { centre: (x, y), .. } in scene.squares.iter().filter(|square| square.is_target) {
        let corners = [(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5), (-1.5, -1.5)];
        let corners = corners.map(|(right, down)| (x + right, y + down));
        let side =
            |ends: &[Point]| ([ends[0], ends[1]], TARGET_WIDTH, COLOURS[scene.game().turn()]);
        strokes.extend(corners.windows(2).map(side));
    }
    strokes.extend(scene.strikes().map(|ends| (ends, 2.0 * STRIKE_WIDTH, INK)));
    strokes
}
