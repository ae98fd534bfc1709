//! What there is to say about each cell. HTML, text, SVG and PNG all draw from this.

use super::advice::{Advice, Label};
use super::assets::Figure;
use super::small_boards::SmallBoardView;
use crate::engine::Verdict;
use crate::game::{self, Cell, Kind, Line, Mark};
use crate::link::Link;
use crate::play::Activity;

#[derive(Clone, Copy, Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent")]
pub struct CellView {
    pub cell: Cell,
    pub figure: Option<Figure>,
    /// The number of the move that was made here, if that is to be shown.
    pub number: Option<usize>,
    pub is_latest: bool,
    /// Under exact rules, its mark is in a run that is too long.
    pub is_overlong: bool,
    /// In vanishing, its mark will go when that side next moves.
    pub is_oldest: bool,
    /// In ultimate, it is empty and yet can't be played now.
    pub is_barred: bool,
    /// In ultimate, the side that has won its small board.
    pub owner: Option<Mark>,
    /// With hints: what is proven about playing here, and how much of that is shown.
    pub verdict: Option<Verdict>,
    pub label: Option<Label>,
    pub is_best: bool,
}

/// The cells in reading order. Each starts out empty, and then the few special ones are marked.
pub fn describe(
    link: &Link,
    lines: &[Line],
    small_boards: &[SmallBoardView],
    advice: Option<&Advice>,
) -> Vec<CellView> {
    let (game, rules) = (link.activity.shown(), link.activity.shown().rules());
    let at =
        |cell: Cell| usize::from(cell.row) * usize::from(rules.width()) + usize::from(cell.column);
    let mut cells = Vec::with_capacity(rules.area());
    rules.cells().for_each(|cell| cells.push(CellView { cell, ..CellView::default() }));
    for mark in Mark::BOTH {
        for cell in game.board().cells_of(mark) {
            let is_winning = lines.iter().any(|line| line.cells.contains(&cell));
            let view = &mut cells[at(cell)];
            view.figure =
                Some(Figure { mark, avatar: link.series().players[mark].avatar, is_winning });
            view.is_latest = game.history().last() == Some(&cell);
        }
    }
    for (number, &cell) in (1..).zip(numbered_moves(link)) {
        cells[at(cell)].number = game.board().get(cell).map(|_| number);
    }
    for cell in game::overlong_cells(game.board()) {
        cells[at(cell)].is_overlong = true;
    }
    for &cell in game.oldest() {
        cells[at(cell)].is_oldest = true;
    }
    for board in small_boards {
        for cell in (0..9).map(|place| board.small.cell(place)) {
            let view = &mut cells[at(cell)];
            (view.owner, view.is_barred) =
                (board.winner(), !board.is_open && view.figure.is_none());
        }
    }
    if let Some(advice) = advice {
        for cell in game.legal_moves() {
            let view = &mut cells[at(cell)];
            (view.verdict, view.label) = (advice.verdict(cell), advice.label(cell));
            view.is_best = advice.is_best(cell);
        }
    }
    cells
}

/// Whether marks must show their order: in a vanishing puzzle, the solver never saw them played.
pub fn shows_order(activity: &Activity) -> bool {
    activity.shown().kind() == Kind::Vanishing && activity.goal().is_some()
}

/// The moves whose marks get numbers. Unless numbers are wanted, these are only the tried moves.
fn numbered_moves(Link { activity, display }: &Link) -> &[Cell] {
    let game = activity.shown();
    if game.kind() == Kind::Vanishing && display.numbers || shows_order(activity) {
        game.history()
    } else if display.numbers {
        game.moves()
    } else {
        activity.line()
    }
}
