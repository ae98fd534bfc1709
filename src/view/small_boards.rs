//! How the small boards of ultimate are shown, on a page and in a picture.

use crate::game::ultimate::{self, SmallBoard};
use crate::game::{Cell, Game, Kind, Line, Mark, Outcome};
use crate::play::Activity;

pub struct SmallBoardView {
    pub small: SmallBoard,
    /// Its result, if it is won or full.
    pub outcome: Option<Outcome>,
    /// It is in a line that wins the game.
    pub is_winning: bool,
    /// The next move may be in it.
    pub is_open: bool,
    /// The next move must be in it.
    pub is_target: bool,
}

impl SmallBoardView {
    pub fn winner(&self) -> Option<Mark> {
        if let Some(Outcome::Won(winner)) = self.outcome { Some(winner) } else { None }
    }
}

/// The shape on the cover of a full board: an equals sign, in the square that a figure is drawn in.
pub const FULL_SIGN: &str = "M12 20h40v8H12zM12 36h40v8H12z";

/// The place, as it is drawn, of the small board that a legal move would send the opponent to. It
/// is `any` if they could choose, and `None` if the move would end the game.
pub fn sends_to(game: &Game, cell: Cell, is_flipped: bool) -> Option<&'static str> {
    #[rustfmt::skip]
    const PLACES: [&str; 9] = [
        "top left", "top centre", "top right",
        "middle left", "middle centre", "middle right",
        "bottom left", "bottom centre", "bottom right",
    ];
    let mut next = game.clone();
    next.play(cell).ok().filter(|()| !next.is_over())?;
    let target = ultimate::target(next.board(), next.history());
    Some(target.map_or("any", |small| PLACES[usize::from(small.drawn_place(is_flipped))]))
}

/// The nine of them, or none in any other kind of game.
pub fn describe(activity: &Activity, lines: &[Line]) -> Vec<SmallBoardView> {
    let (game, goes_on) = (activity.shown(), activity.goes_on());
    if game.kind() != Kind::Ultimate {
        return Vec::new();
    }
    let target = ultimate::target(game.board(), game.history());
    let view = |small: SmallBoard| {
        let outcome = small.outcome(game.board());
        SmallBoardView {
            small,
            outcome,
            is_winning: lines
                .iter()
                .flat_map(|it| &it.cells)
                .any(|&it| SmallBoard::of(it) == small),
            is_open: goes_on && outcome.is_none() && target.is_none_or(|target| target == small),
            is_target: goes_on && target == Some(small),
        }
    };
    SmallBoard::all().map(view).collect()
}
