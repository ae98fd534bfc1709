//! Reads the editor's query: any game's keys, but with any arrangement of marks.

use super::cut::Dialect;
use super::fields::Fields;
use super::link::{check_link, check_progress};
use crate::game::{Cell, Mark};
use crate::link::content::Display;
use crate::link::error::Cause;
use crate::link::key::Key;
use crate::link::notation::{parse_board, plain};
use crate::link::word::Word;
use crate::play::Draft;

pub fn check_draft(fields: &mut Fields) -> (Draft, Display) {
    let link = check_link(fields, Dialect::Current);
    let game = link.activity.shown();
    if game.rules().is_fixed() {
        fields.reject(Key::Variant, Cause::NotEditable);
    }
    let mut draft = Draft::new(game.board().clone(), game.turn());
    // A board with no moves is taken as it is, even if no game can reach it.
    let board = fields.given(Key::Board).and_then(|text| parse_board(&plain(text)).ok());
    if let Some(board) = board.and_then(|board| board.with_rules(game.rules()))
        && fields.given(Key::Moves).is_none()
    {
        fields.errors.retain(|error| !matches!(error.cause, Cause::Unreachable(_)));
        draft = Draft::new(board, fields.get(Key::Turn, Mark::parse).unwrap_or(Mark::X));
    }
    let parse_put = |text: &str| if text == "e" { Ok(None) } else { Mark::parse(text).map(Some) };
    let draft = Draft {
        put: fields.get(Key::Put, parse_put).unwrap_or(draft.put),
        latest: fields.find(Key::Cell, Cell::from_name).filter(|&cell| game.rules().contains(cell)),
        solved: check_progress(fields),
        ..draft
    };
    (draft, Display { numbers: false, ..link.display })
}
