//! The addresses of all the moves in one position: the one fast path in writing links.
//!
//! A 15×15 page has some two hundred of them, which differ only in one run of empty cells and in
//! the last move. So the query is written once, and each address is that text with those two places
//! filled in. A property test holds the result to the plain writer's.

use std::fmt;

use super::href::Href;
use super::notation::{gap_text, write_board, write_moves};
use super::parts::{BoardPart, Links, MovesPart};
use super::series::Series;
use super::view::View;
use super::word::Word;
use crate::game::{Cell, Mark};

/// A run of empty cells within one row.
#[derive(Clone, Copy)]
struct Gap {
    first_column: u8,
    cells: u8,
    /// Where its text starts in the address.
    offset: usize,
}

pub struct MoveHrefs {
    /// The address of the position with the turn passed on, but no mark added.
    template: String,
    /// Where the next move is to be written.
    moves_end: usize,
    mark: Mark,
    width: usize,
    /// For each cell in reading order, the run that it lies in, if it is free.
    gaps: Vec<Option<Gap>>,
}

/// The address of one move, in the pieces that make it up.
pub struct MoveHref<'a>(pub [&'a str; 7]);

impl MoveHrefs {
    /// The moves of a series' latest position. Their keys go after those of `start`.
    pub fn new(links: &Links, start: Href, series: &Series, view: View) -> Self {
        let (game, rules) = (&series.game, series.game.rules());
        let length = |href: &Href| href.pieces().iter().map(|piece| piece.len()).sum::<usize>();
        let board = write_board(game.board());
        let href = start
            .with_room(links.here().query().len() + 16)
            .and(&BoardPart { turn: game.turn().other(), board: &board });
        let mut offset = length(&href) - board.len();
        let href = href.and(&MovesPart::new(rules, Some(write_moves(game.moves()))));
        let moves_end = length(&href);
        let template = links.after_position(href, series, view.latest()).pieces().concat();

        let mut gaps = Vec::with_capacity(rules.area());
        for row in 0..rules.height() {
            let mut first_column = 0;
            let taken = game.board().taken_in(row).map(|(column, _)| column);
            for end in taken.chain([rules.width()]) {
                let gap = Gap { first_column, cells: end - first_column, offset };
                gaps.extend(std::iter::repeat_n(Some(gap), gap.cells.into()));
                gaps.extend((end < rules.width()).then_some(None));
                // One character follows each run: a mark, or the dash that ends the row.
                offset += gap_text(gap.cells).len() + 1;
                first_column = end + 1;
            }
        }
        Self { template, moves_end, mark: game.turn(), width: rules.width().into(), gaps }
    }

    /// The address of the game after a move, if the cell is free.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<MoveHref<'_>> {
        let gap = self.gaps[usize::from(cell.row) * self.width + usize::from(cell.column)]?;
        let (text, before) = (self.template.as_str(), cell.column - gap.first_column);
        Some(MoveHref([
            &text[..gap.offset],
            gap_text(before),
            self.mark.word(),
            gap_text(gap.cells - before - 1),
            &text[gap.offset + gap_text(gap.cells).len()..self.moves_end],
            cell.name(),
            &text[self.moves_end..],
        ]))
    }
}

impl fmt::Display for MoveHref<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|piece| f.write_str(piece))
    }
}
