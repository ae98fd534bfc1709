//! PlayOK's text: tags such as `[GameType "61,15"]`, and then a list of moves.

use super::error::Cause;
use super::list;
use super::transcript::{Transcript, name, rules_for};
use crate::game::{ByMark, Mark, Rules};

/// In the swap2 opening, colours are chosen by the fifth stone at the latest.
const SWAP2_STONES: usize = 5;

pub fn has_tags(text: &str) -> bool {
    first_tag(text).is_some()
}

pub fn transcribe(text: &str) -> Result<Transcript, Cause> {
    let mut size = None;
    let (mut rest, mut names) = (text, ByMark::default());
    while let Some((tag, value, after)) = first_tag(rest) {
        let player = || name(value).filter(|_| value != "?");
        match (tag.to_ascii_lowercase().as_str(), value.split(',').nth(1)) {
            ("gametype", Some(cells)) => size = Some(rules_for(cells)?),
            ("black", _) => names[Mark::X] = player(),
            ("white", _) => names[Mark::O] = player(),
            _ => {}
        }
        rest = after;
    }
    let rules = size.unwrap_or(Rules::GOMOKU).with_exact(true);
    let mut transcript = list::transcribe(rules, first_game(rest))?;
    transcript.is_size_assumed = size.is_none();
    // The tag `Black` names whoever began, whichever colour they ended up with.
    transcript.names = match transcript.first_players_side {
        Some(Mark::O) => names.swapped(),
        // The game ended before colours were chosen, so neither name has a side.
        None if transcript.moves.len() <= SWAP2_STONES => ByMark::default(),
        Some(Mark::X) | None => names,
    };
    Ok(transcript)
}

/// The name and the value of the tag at the start of a text, and the text after it.
fn first_tag(text: &str) -> Option<(&str, &str, &str)> {
    let inside = text.trim_start().strip_prefix('[')?;
    let (name, rest) =
        inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && !"_-".contains(c))?);
    let (value, rest) = rest.trim_start().strip_prefix('"')?.split_once('"')?;
    let rest = rest.trim_start().strip_prefix(']')?;
    (!name.is_empty()).then_some((name, value, rest))
}

/// A file may hold many games, and each one after the first begins with a tag named `Event`.
fn first_game(moves: &str) -> &str {
    &moves[..moves.to_ascii_lowercase().find("[event").unwrap_or(moves.len())]
}
