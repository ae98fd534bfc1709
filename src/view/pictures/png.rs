//! A game as a PNG, in the shape that link previews want.

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use super::diagram::{
    COVER_FIGURE_SIZE, COVER_SIZE, FAINT, FIGURE_SIZE, OUTLINE_SIZE, PAGE, Point, STRIKE_WIDTH,
    TILE_SIZE, covers, strokes, tiles,
};
use crate::game::{ByMark, Cell, Mark};
use crate::link::Link;
use crate::view::assets::{COLOURS, Colour, Figure};
use crate::view::cells::shows_order;
use crate::view::scene::Scene;

const WIDTH: u16 = 1200;
const HEIGHT: u16 = 630;
/// The room for the board. What is left on each side shows a player.
const BOARD_WIDTH: f32 = 760.0;
const BOARD_HEIGHT: f32 = 570.0;
/// The distance between the dots that show a puzzle's goal.
const PIP: f32 = 38.0;
/// The sides of the icons that phones ask for.
pub const ICON_SIZES: [u16; 2] = [192, 512];

/// Draws a link's position between the players' figures. The mover's or winner's figure is solid.
pub fn png(link: &Link) -> Vec<u8> {
    draw(&Scene::new(link, None)).expect("the size is fixed, and a test draws every figure")
}

fn draw(scene: &Scene) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new(WIDTH, HEIGHT)?;
    let rules = scene.game().rules();
    let [x, o] = scene.figures().map(Figure::outline);
    let outlines = ByMark::new(outline(x)?, outline(o)?);

    let (columns, rows) = (f32::from(rules.width()), f32::from(rules.height()));
    let side = (BOARD_WIDTH / columns).min(BOARD_HEIGHT / rows).floor();
    let (left, top) = (f32::from(WIDTH) - columns * side, f32::from(HEIGHT) - rows * side);
    let (left, top) = (left / 2.0, top / 2.0);
    let place = |(x, y): Point| (left + x * side, top + y * side);

    for strike in scene.strikes() {
        let colour = COLOURS[scene.game().turn().other()];
        canvas.strike(strike.map(place), side * STRIKE_WIDTH, colour)?;
    }
    let draw_tiles = |canvas: &mut Canvas, are_raised| {
        for tile in tiles(scene).filter(|tile| tile.is_raised == are_raised) {
            let (centre, edge_width) =
                (place(tile.centre), if tile.view.is_latest { 6.0 } else { 2.5 });
            canvas.tile(centre, side * TILE_SIZE, tile.edge)?;
            canvas.tile(centre, side * TILE_SIZE - edge_width, tile.fill)?;
            if let Some(Figure { mark, .. }) = tile.view.figure {
                let ink = thinned(tile.ink, by_age(scene, tile.view.cell).unwrap_or(tile.opacity));
                canvas.figure(&outlines[mark], centre, side * FIGURE_SIZE, &ink);
            }
        }
        Some(())
    };
    draw_tiles(&mut canvas, false)?;
    for cover in covers(scene) {
        let centre = place(cover.centre);
        canvas.tile(centre, side * COVER_SIZE, cover.fill)?;
        canvas.figure(
            &outline(cover.outline)?,
            centre,
            side * COVER_FIGURE_SIZE,
            &paint(cover.ink),
        );
    }
    for (ends, width, colour) in strokes(scene) {
        canvas.strike(ends.map(place), side * width, colour)?;
    }
    draw_tiles(&mut canvas, true)?;
    for (mark, x) in [(Mark::X, left / 2.0), (Mark::O, f32::from(WIDTH) - left / 2.0)] {
        let paint = thinned(COLOURS[mark], if scene.is_active(mark) { 1.0 } else { 70.0 / 255.0 });
        canvas.figure(&outlines[mark], (x, f32::from(HEIGHT) / 2.0), 150.0, &paint);
        let goal = scene.activity.goal().filter(|goal| goal.solver == mark);
        for centre in goal.into_iter().flat_map(|goal| pips(x, goal.moves)) {
            canvas.tile(centre, PIP * 0.7, COLOURS[mark])?;
        }
    }
    canvas.0.encode_png().ok()
}

/// Where the dots of a puzzle's goal go, one for each move. The PNG has no font to write it in.
fn pips(middle: f32, moves: u8) -> impl Iterator<Item = Point> {
    const ROW: u8 = 5;
    let left = middle - f32::from(moves.min(ROW) - 1) * PIP / 2.0;
    (0..moves).map(move |n| (left + f32::from(n % ROW) * PIP, 430.0 + f32::from(n / ROW) * PIP))
}

/// A mark's opacity in a vanishing puzzle. With no font for numbers, older marks are fainter.
fn by_age(scene: &Scene, cell: Cell) -> Option<f32> {
    let opacities =
        (shows_order(scene.activity) && !scene.game().is_over()).then_some([1.0, 0.6, FAINT])?;
    let age = scene.game().history().iter().rev().position(|&played| played == cell)?;
    opacities.get(age / 2).copied()
}

/// The site's icon for a home screen. Its marks avoid the edges, which a phone may round off.
pub fn icon(pixels: u16) -> Option<Vec<u8>> {
    let (mut canvas, side) = (Canvas::new(pixels, pixels)?, f32::from(pixels));
    let (near, far) = (0.35 * side, 0.65 * side);
    for (mark, centres) in
        [(Mark::X, [(near, near), (far, far)]), (Mark::O, [(far, near), (near, far)])]
    {
        let outline = outline(Figure::new(mark, None).outline())?;
        for centre in centres {
            canvas.figure(&outline, centre, 0.31 * side, &paint(COLOURS[mark]));
        }
    }
    canvas.0.encode_png().ok()
}

fn paint(colour: Colour) -> Paint<'static> {
    thinned(colour, 1.0)
}

fn thinned(Colour([red, green, blue]): Colour, opacity: f32) -> Paint<'static> {
    let (mut paint, mut colour) = (Paint::default(), Color::from_rgba8(red, green, blue, u8::MAX));
    colour.set_alpha(opacity);
    paint.set_color(colour);
    paint
}

/// The shape of a built-in figure. Each is a single SVG path, so no SVG renderer is needed.
#[expect(clippy::cast_possible_truncation, reason = "the coordinates are small")]
fn outline(data: &str) -> Option<Path> {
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

struct Canvas(Pixmap);

impl Canvas {
    fn new(width: u16, height: u16) -> Option<Self> {
        let mut pixmap = Pixmap::new(width.into(), height.into())?;
        pixmap.fill(Color::from_rgba8(PAGE.0[0], PAGE.0[1], PAGE.0[2], u8::MAX));
        Some(Self(pixmap))
    }

    /// A square with round corners: a smaller square, and a thick line round it.
    fn tile(&mut self, (x, y): Point, size: f32, colour: Colour) -> Option<()> {
        let core = size * 0.7;
        let path =
            PathBuilder::from_rect(Rect::from_xywh(x - core / 2.0, y - core / 2.0, core, core)?);
        let stroke = Stroke { width: size - core, line_join: LineJoin::Round, ..Stroke::default() };
        self.0.fill_path(&path, &paint(colour), FillRule::Winding, Transform::identity(), None);
        self.0.stroke_path(&path, &paint(colour), &stroke, Transform::identity(), None);
        Some(())
    }

    fn figure(&mut self, outline: &Path, (x, y): Point, size: f32, paint: &Paint) {
        let scale = size / OUTLINE_SIZE;
        let place =
            Transform::from_scale(scale, scale).post_translate(x - size / 2.0, y - size / 2.0);
        self.0.fill_path(outline, paint, FillRule::EvenOdd, place, None);
    }

    fn strike(&mut self, [from, to]: [Point; 2], width: f32, colour: Colour) -> Option<()> {
        let mut path = PathBuilder::new();
        path.move_to(from.0, from.1);
        path.line_to(to.0, to.1);
        let stroke = Stroke { width, line_cap: LineCap::Round, ..Stroke::default() };
        self.0.stroke_path(&path.finish()?, &paint(colour), &stroke, Transform::identity(), None);
        Some(())
    }
}
