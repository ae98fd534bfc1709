//! A board that keeps every free cell's shapes up to date as moves are made and taken back.

use super::dice::scramble;
use super::prospect::{Prospects, Shapes, Threat};
use super::shape::ShapeReader;
use super::spot::{Spot, Spots};
use crate::game::{ByMark, DIRECTIONS, Game, MAX_CELLS, MAX_SIDE, Mark};

const SIDE: usize = MAX_SIDE as usize;
/// Bits before a line's first cell, so that the longest stretch round any cell fits.
const MARGIN: usize = SIDE - 1;

/// What [`Position::undo`] needs to know about a move.
struct Played {
    spot: Spot,
    changes_before: usize,
    worth_before: ByMark<i32>,
    threats_before: ByMark<[Spots; Threat::COUNT]>,
}

/// The search's view of a game.
pub struct Position {
    win: u8,
    turn: Mark,
    key: u64,
    reader: ShapeReader,
    prospects: Prospects,
    /// Each side's marks on every line in every direction. Off the board, both sides' bits are set.
    lines: [[ByMark<u64>; 2 * SIDE]; 4],
    /// What each side would make on each cell. A taken cell is dead for both.
    shapes: [ByMark<Shapes>; MAX_CELLS],
    /// The cells, sorted by the threat that each side would make there.
    threats: ByMark<[Spots; Threat::COUNT]>,
    /// The evaluation for each side, were it that side's turn.
    worth: ByMark<i32>,
    /// The old shapes of the cells that the moves in `played` changed.
    changes: Vec<(Spot, ByMark<Shapes>)>,
    played: Vec<Played>,
}

/// The line through a spot in one of the [`DIRECTIONS`], and the spot's bit in that line.
fn locate(spot: Spot, direction: usize) -> (usize, u32) {
    let (row, column) = (spot.index() / SIDE, spot.index() % SIDE);
    let line = [row, column, column + SIDE - row, column + row][direction];
    (line, (MARGIN + if direction == 1 { row } else { column }) as u32)
}

impl Position {
    pub fn new(game: &Game) -> Self {
        let win = game.rules().win();
        let mut position = Self {
            win,
            turn: game.turn(),
            key: 0,
            reader: ShapeReader::new(win),
            prospects: Prospects::shared(),
            lines: [[ByMark::new(u64::MAX, u64::MAX); _]; _],
            shapes: [ByMark::default(); _],
            threats: ByMark::default(),
            worth: ByMark::default(),
            changes: Vec::new(),
            played: Vec::new(),
        };
        for cell in game.rules().cells() {
            for mark in Mark::BOTH {
                if game.board().get(cell) != Some(mark) {
                    position.toggle(cell.into(), mark);
                }
            }
        }
        for spot in game.board().cells_with(None).map(Spot::from) {
            let mut shapes = ByMark::default();
            for direction in 0..DIRECTIONS.len() {
                let (line, bit) = locate(spot, direction);
                shapes = position.reread(shapes, direction, position.lines[direction][line], bit);
            }
            position.change(spot, shapes);
        }
        position
    }

    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// A hash of the marks on the board.
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The number of moves made since [`Position::new`].
    pub fn ply(&self) -> i32 {
        self.played.len() as i32
    }

    /// How good things look for the side to move, without looking ahead.
    pub fn worth(&self) -> i32 {
        self.worth[self.turn]
    }

    pub fn shapes(&self, spot: Spot) -> ByMark<Shapes> {
        self.shapes[spot.index()]
    }

    pub fn threat(&self, spot: Spot, mark: Mark) -> Threat {
        self.prospects.get(self.shapes(spot)[mark]).threat
    }

    /// How likely a move is to be the best one, on a logarithmic scale.
    pub fn promise(&self, spot: Spot) -> i32 {
        let prospect = |mark| self.prospects.get(self.shapes(spot)[mark]);
        i32::from(prospect(self.turn).attack) + i32::from(prospect(self.turn.other()).defence)
    }

    /// The free cells where `mark` would make this threat or a greater one.
    #[inline]
    pub fn spots(&self, mark: Mark, least: Threat) -> Spots {
        self.threats[mark][least as usize..].iter().fold(Spots::default(), |all, &some| all | some)
    }

    /// Makes a move on a free cell.
    pub fn play(&mut self, spot: Spot) {
        self.played.push(Played {
            spot,
            changes_before: self.changes.len(),
            worth_before: self.worth,
            threats_before: self.threats,
        });
        self.toggle(spot, self.turn);
        self.change(spot, ByMark::default());
        self.update_line::<0>(spot);
        self.update_line::<1>(spot);
        self.update_line::<2>(spot);
        self.update_line::<3>(spot);
        self.turn = self.turn.other();
    }

    /// Takes back the latest move.
    pub fn undo(&mut self) {
        let Some(played) = self.played.last() else { return };
        for (spot, shapes) in self.changes.drain(played.changes_before..) {
            self.shapes[spot.index()] = shapes;
        }
        self.worth = played.worth_before;
        self.threats = played.threats_before;
        self.turn = self.turn.other();
        self.toggle(played.spot, self.turn);
        self.played.pop();
    }

    /// Rereads the free cells within reach of a new mark. A constant direction makes it faster.
    fn update_line<const DIRECTION: usize>(&mut self, spot: Spot) {
        let (line, bit) = locate(spot, DIRECTION);
        let line = self.lines[DIRECTION][line];
        let (right, down) = DIRECTIONS[DIRECTION];
        let stride = i32::from(down) * i32::from(MAX_SIDE) + i32::from(right);
        let in_reach = ((1 << (2 * self.win - 1)) - 1) << (bit + 1 - u32::from(self.win));
        let mut free = in_reach & !(line[Mark::X] | line[Mark::O]);
        while free != 0 {
            let at = free.trailing_zeros();
            free &= free - 1;
            let near = Spot((i32::from(spot.0) + (at as i32 - bit as i32) * stride) as u16);
            self.change(near, self.reread(self.shapes(near), DIRECTION, line, at));
        }
    }

    fn toggle(&mut self, spot: Spot, mark: Mark) {
        self.key ^= scramble(u64::from(spot.0) * 2 + mark as u64);
        for direction in 0..DIRECTIONS.len() {
            let (line, bit) = locate(spot, direction);
            self.lines[direction][line][mark] ^= 1 << bit;
        }
    }

    /// A cell's shapes, with those in one direction read afresh from bit `at` of their line.
    #[inline]
    fn reread(
        &self,
        shapes: ByMark<Shapes>,
        direction: usize,
        line: ByMark<u64>,
        at: u32,
    ) -> ByMark<Shapes> {
        let along = self.reader.read(line, at);
        ByMark::from_fn(|mark| shapes[mark].with(direction, along[mark]))
    }

    /// Gives a cell new shapes, in a way that can be undone.
    #[expect(clippy::inline_always, reason = "measured: most of a search is spent here")]
    #[inline(always)]
    fn change(&mut self, spot: Spot, shapes: ByMark<Shapes>) {
        let before = self.shapes(spot);
        self.changes.push((spot, before));
        for mark in Mark::BOTH {
            let (old, new) = (self.prospects.get(before[mark]), self.prospects.get(shapes[mark]));
            self.worth[mark] += i32::from(new.as_mover) - i32::from(old.as_mover);
            self.worth[mark.other()] -= i32::from(new.as_waiter) - i32::from(old.as_waiter);
            if old.threat != new.threat {
                self.threats[mark][old.threat as usize].toggle(spot);
                self.threats[mark][new.threat as usize].toggle(spot);
            }
        }
        self.shapes[spot.index()] = shapes;
    }
}
