//! The geometry and the colours of a board, for both the PNG and the SVG.
//!
//! Lengths are in cells, from the board's top left corner.

use crate::game::ultimate::SmallBoard;
use crate::game::{Cell, Outcome};
use crate::view::assets::{COLOURS, Colour};
use crate::view::cells::CellView;
use crate::view::scene::Scene;
use crate::view::small_boards::FULL_SIGN;

pub type Point = (f32, f32);

pub const PAGE: Colour = Colour([0xf6, 0xf2, 0xea]);
pub const INK: Colour = Colour([0x24, 0x26, 0x2d]);
const GREY: Colour = Colour([0x85, 0x7e, 0x70]);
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
/// The opacity of that cover, and of each side's oldest mark in vanishing.
pub const COVER_OPACITY: f32 = 0.8;
pub const FAINT: f32 = 0.3;
/// The side of the square that a figure's outline is drawn in.
pub const OUTLINE_SIZE: f32 = 64.0;

pub struct Tile {
    pub view: CellView,
    pub centre: Point,
    pub fill: Colour,
    pub edge: Colour,
    /// The colour of its figure. A winning one is white on its side's colour.
    pub ink: Colour,
    /// The tile is drawn above the cover of its small board, as the latest move must stay visible.
    pub is_raised: bool,
    pub opacity: f32,
}

fn is_covered(scene: &Scene, cell: Cell) -> bool {
    scene.small_boards.iter().any(|it| it.outcome.is_some() && it.small == SmallBoard::of(cell))
}

pub fn tiles<'a>(scene: &'a Scene) -> impl Iterator<Item = Tile> + 'a {
    scene.cells.iter().map(|&view| {
        let (figure, latest) = (view.figure, view.figure.filter(|_| view.is_latest));
        let is_raised = view.is_latest && is_covered(scene, view.cell);
        let winner = figure.filter(|it| it.is_winning && !is_raised).map(|it| COLOURS[it.mark]);
        Tile {
            view,
            centre: scene.centre_of(view.cell),
            fill: winner.unwrap_or(if view.is_barred { PAGE } else { TILE }),
            edge: winner.unwrap_or(latest.map_or(EDGE, |figure| COLOURS[figure.mark])),
            ink: figure.filter(|_| winner.is_none()).map_or(TILE, |figure| COLOURS[figure.mark]),
            is_raised,
            opacity: if view.is_oldest { FAINT } else { 1.0 },
        }
    })
}

/// What lies over a small board that is won or full.
pub struct Cover {
    pub centre: Point,
    /// The shape on it, as the data of an SVG path.
    pub outline: &'static str,
    pub fill: Colour,
    pub ink: Colour,
}

pub fn covers<'a>(scene: &'a Scene) -> impl Iterator<Item = Cover> + 'a {
    scene.small_boards.iter().filter_map(|board| {
        let (outline, fill, ink) = match board.outcome? {
            Outcome::Drawn => (FULL_SIGN, EDGE, GREY),
            Outcome::Won(mark) if board.is_winning => {
                (scene.figure(mark).outline(), COLOURS[mark], TILE)
            }
            Outcome::Won(mark) => (scene.figure(mark).outline(), TILE, COLOURS[mark]),
        };
        Some(Cover { centre: scene.centre_of(board.small.centre()), outline, fill, ink })
    })
}

/// The lines that are drawn over the tiles of ultimate: their ends, their width and their colour.
pub fn strokes(scene: &Scene) -> Vec<([Point; 2], f32, Colour)> {
    if scene.small_boards.is_empty() {
        return Vec::new();
    }
    let (down, across) = (|x| [(x, 0.1), (x, 8.9)], |y| [(0.1, y), (8.9, y)]);
    let dividers = [down(3.0), down(6.0), across(3.0), across(6.0)];
    let mut strokes = Vec::from(dividers.map(|ends| (ends, DIVIDER_WIDTH, INK)));
    for board in scene.small_boards.iter().filter(|board| board.is_target) {
        let (x, y) = scene.centre_of(board.small.centre());
        let corners = [(-1.5, -1.5), (1.5, -1.5), (1.5, 1.5), (-1.5, 1.5), (-1.5, -1.5)];
        let corners = corners.map(|(right, down)| (x + right, y + down));
        let side =
            |ends: &[Point]| ([ends[0], ends[1]], TARGET_WIDTH, COLOURS[scene.game().turn()]);
        strokes.extend(corners.windows(2).map(side));
    }
    strokes.extend(scene.strikes().map(|ends| (ends, 2.0 * STRIKE_WIDTH, INK)));
    strokes
}
