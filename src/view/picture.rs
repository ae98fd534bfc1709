//! A game as a PNG, in the shape that link previews want.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::assets::{COLOURS, drawing};
use super::grid::strike;
use super::scene::Scene;
use crate::game::{ByMark, Cell, Mark};
use crate::link::Link;

const WIDTH: u16 = 1200;
const HEIGHT: u16 = 630;
/// The room for the board. What is left on each side shows a player.
const BOARD_WIDTH: f32 = 760.0;
const BOARD_HEIGHT: f32 = 570.0;
/// The side of the square that the figures are drawn in.
const DRAWING_SIZE: f32 = 64.0;

const PAGE: [u8; 3] = [0xf6, 0xf2, 0xea];
const TILE: [u8; 3] = [0xff, 0xff, 0xff];
const EDGE: [u8; 3] = [0xdd, 0xd5, 0xc6];
const GOLD: [u8; 3] = [0xff, 0xe9, 0xa8];
const INK: [u8; 3] = [0x24, 0x26, 0x2d];

/// The position that a link shows, between its two players. The one to move, or who won, is solid.
pub fn png(link: &Link) -> Vec<u8> {
    draw(&Scene::new(link)).expect("the size is fixed, and a test draws every figure")
}

fn draw(scene: &Scene) -> Option<Vec<u8>> {
    let mut canvas = Canvas(Pixmap::new(WIDTH.into(), HEIGHT.into())?);
    canvas.0.fill(Color::from_rgba8(PAGE[0], PAGE[1], PAGE[2], u8::MAX));
    let (game, rules, lines) = (&scene.game, scene.game.rules(), scene.game.winning_lines());
    let outlines = ByMark::from_fn(|mark| outline(scene.figure(mark).name()));

    let (columns, rows) = (f32::from(rules.width()), f32::from(rules.height()));
    let side = (BOARD_WIDTH / columns).min(BOARD_HEIGHT / rows).floor();
    let (left, top) = (f32::from(WIDTH) - columns * side, f32::from(HEIGHT) - rows * side);
    let (left, top) = (left / 2.0, top / 2.0);
    let place = |(column, row): Point| (left + (column + 0.5) * side, top + (row + 0.5) * side);
    let centre = |cell: Cell| place((cell.column.into(), cell.row.into()));

    for cell in rules.cells() {
        let mark = game.board().get(cell);
        let wins = lines.iter().any(|line| line.cells().contains(&cell));
        let latest = mark.filter(|_| game.moves().last() == Some(&cell));
        let (edge, edge_width) = latest.map_or((EDGE, 2.5), |mark| (COLOURS[mark], 6.0));
        canvas.tile(centre(cell), side * 0.93, edge)?;
        canvas.tile(centre(cell), side * 0.93 - edge_width, if wins { GOLD } else { TILE })?;
        if let Some(mark) = mark {
            canvas.figure(
                outlines[mark].as_ref()?,
                centre(cell),
                side * 0.68,
                &paint(COLOURS[mark]),
            );
        }
    }
    for line in &lines {
        canvas.strike(strike(line).map(place), (side * 0.05).max(3.5))?;
    }
    for (mark, x) in [(Mark::X, left / 2.0), (Mark::O, f32::from(WIDTH) - left / 2.0)] {
        let (mut paint, [red, green, blue]) = (Paint::default(), COLOURS[mark]);
        paint.set_color_rgba8(red, green, blue, if scene.is_active(mark) { u8::MAX } else { 70 });
        canvas.figure(outlines[mark].as_ref()?, (x, f32::from(HEIGHT) / 2.0), 150.0, &paint);
    }
    canvas.0.encode_png().ok()
}

fn paint([red, green, blue]: [u8; 3]) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// The shape of a built-in figure. Each is a single SVG path, so no SVG renderer is needed.
#[expect(clippy::cast_possible_truncation, reason = "the coordinates are small")]
fn outline(name: &str) -> Option<Path> {
    let data = drawing(name)?.split(" d=\"").nth(1)?.split('"').next()?;
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32);
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}

type Point = (f32, f32);

struct Canvas(Pixmap);

impl Canvas {
    /// A square with round corners: a smaller square, and a thick line round it.
    fn tile(&mut self, (x, y): Point, size: f32, colour: [u8; 3]) -> Option<()> {
        let core = size * 0.7;
        let path =
            PathBuilder::from_rect(Rect::from_xywh(x - core / 2.0, y - core / 2.0, core, core)?);
        let stroke = Stroke { width: size - core, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        Some(())
    }

    fn figure(&mut self, outline: &Path, (x, y): Point, size: f32, paint: &Paint) {
        let scale = size / DRAWING_SIZE;
        let place =
            Transform::from_scale(scale, scale).post_translate(x - size / 2.0, y - size / 2.0);
        self.0.fill_path(outline, paint, FillRule::EvenOdd, place, None);
    }

    fn strike(&mut self, [from, to]: [Point; 2], width: f32) -> Option<()> {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        self.0.stroke_path(&path.finish()?, &paint(INK), &stroke, Transform::identity(), None);
        Some(())
    }
}
