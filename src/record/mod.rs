//! A pasted record turned into a game, and a game into a record.
//!
//! Reading takes three steps. The text is tidied, the reader for its format writes down what it
//! says as a [`Transcript`](transcript::Transcript), and the transcript is replayed by the rules.

#![allow(clippy::doc_markdown, reason = "PlayOK is the name of a site, not of a type")]

mod address;
mod error;
mod list;
mod playok;
mod psq;
mod rule;
mod sgf;
#[cfg(test)]
mod tests;
mod tidy;
mod token;
mod transcript;

pub use error::Cause;
pub use rule::ForeignRule;
pub use sgf::{decode, write as write_sgf};

use crate::game::{ByMark, Game, Rules};
use crate::play::{Player, Series};

pub const MAX_BYTES: usize = 64 * 1024;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// The players' names, if the record leaves no doubt who had which side.
    pub players: ByMark<Player>,
    /// The record's source draws row 1 at the bottom, so its players know the game that way up.
    pub counts_from_bottom: bool,
    /// A list had a blank line after so many moves, and so may have been two games.
    pub joined: Option<usize>,
}

/// Why a record can't be read to its end, and how much of it could.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    pub cause: Cause,
    /// The game up to the bad move, unless its board is still empty.
    pub so_far: Option<Record>,
}

/// The game in a link, a PlayOK record, a `.psq` file, an SGF file or a list of moves. A list has
/// no size of its own, and so gets `list_rules`.
///
/// # Errors
///
/// The first thing in the text that can't be read or can't be played.
#[expect(clippy::result_large_err, reason = "a record is read once, and is as large as the error")]
pub fn read(pasted: &str, list_rules: Rules) -> Result<Record, RecordError> {
    match read_until_fault(pasted, list_rules) {
        Ok((record, None)) => Ok(record),
        Ok((record, Some(cause))) if record.game.moves_made() > 0 => {
            Err(RecordError { cause, so_far: Some(record) })
        }
        Ok((_, Some(cause))) | Err(cause) => Err(RecordError { cause, so_far: None }),
    }
}

fn read_until_fault(pasted: &str, list_rules: Rules) -> Result<(Record, Option<Cause>), Cause> {
    if pasted.len() > MAX_BYTES {
        return Err(Cause::TooLong);
    }
    let tidied = tidy::tidy(pasted);
    let text = tidied.trim();
    // A list of moves has no header to recognise, so it is the last resort.
    let transcript = if text.is_empty() {
        Err(Cause::Empty)
    } else if playok::has_tags(text) {
        playok::transcribe(text)
    } else if psq::has_header(text) {
        psq::transcribe(text)
    } else if let Some(tree) = sgf::find_tree(text) {
        sgf::transcribe(tree, pasted)
    } else if let Some((link, fault)) = address::own_link(text) {
        let Series { game, players, .. } = link.series().clone();
        let counts_from_bottom = link.display.flip;
        return Ok((Record { game, players, counts_from_bottom, joined: None }, fault));
    } else {
        list::transcribe(list_rules, address::gomocalc_moves(text).unwrap_or(text))
    }?;
    let (game, fault) = transcript.replay()?;
    let players =
        ByMark::from_fn(|mark| Player { name: transcript.names[mark].clone(), avatar: None });
    let joined = transcript.joined.filter(|&moves| moves < game.moves().len());
    Ok((Record { game, players, counts_from_bottom: transcript.counts_from_bottom, joined }, fault))
}
