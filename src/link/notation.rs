//! How numbers, sizes, moves and boards are spelled. The parsers expect [`plain`] text.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::Date;

use super::error::Cause;
use super::word::Word;
use crate::engine::{Level, Step};
use crate::game::{Board, ByMark, Cell, MAX_CELLS, MAX_SIDE, MIN_SIDE, Mark, Rules, Score};
use crate::play::puzzles::{Day, Progress};
use crate::play::{Deed, DeedKind, Name};

/// The separators of rows. People type the first three, and word processors turn `-` into the rest.
pub const ROW_ENDS: [char; 10] = ['-', '/', ',', '‐', '‑', '‒', '–', '—', '―', '−'];

/// Trims text and puts it in lower case. Full-width, Arabic and Persian digits, and full-width
/// letters, become ASCII.
pub fn plain(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii() && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    let ascii = |c: char| {
        let (first, first_in_ascii) = match c {
            '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => ('０', '0'),
            '\u{660}'..='\u{669}' => ('\u{660}', '0'),
            '\u{6f0}'..='\u{6f9}' => ('\u{6f0}', '0'),
            _ => return c,
        };
        char::from_u32(c as u32 - first as u32 + first_in_ascii as u32).unwrap_or(c)
    };
    text.chars().map(|c| ascii(c).to_ascii_lowercase()).collect()
}

pub fn parse_number<T>(text: &str, range: RangeInclusive<T>) -> Result<T, Cause>
where
    T: FromStr + PartialOrd + Copy + Into<u32>,
{
    let (least, most) = ((*range.start()).into(), (*range.end()).into());
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(Cause::NotInRange { least, most })
}

pub fn parse_level(text: &str) -> Result<Level, Cause> {
    Ok(match text {
        "easy" => Level::Easy,
        "medium" => Level::Medium,
        "hard" => Level::Hard,
        "auto" => Level::AUTO,
        _ => Level::Step(
            Step::all()
                .find(|step| text.parse() == Ok(step.number()))
                .ok_or_else(|| Cause::NotOneOf(vec!["auto", "easy", "medium", "hard", "1–10"]))?,
        ),
    })
}

pub fn parse_side(text: &str) -> Result<u8, Cause> {
    parse_number(text, MIN_SIDE..=MAX_SIDE)
}

/// A width and a height, from `15` or `7x6`.
pub fn parse_size(text: &str) -> Result<(u8, u8), Cause> {
    let (width, height) = text.split_once(['x', '×']).unwrap_or((text, text));
    let side = |text: &str| parse_side(text.trim()).map_err(|_| Cause::NotASize);
    Ok((side(width)?, side(height)?))
}

pub fn parse_cell(text: &str) -> Result<Cell, Cause> {
    Cell::from_name(text).ok_or_else(|| Cause::NotACell(text.to_owned()))
}

pub fn parse_name(text: &str) -> Result<Name, Cause> {
    Name::new(text).map_err(Cause::Name)
}

pub fn parse_moves(mut text: &str) -> impl Iterator<Item = Result<Cell, Cause>> {
    std::iter::from_fn(move || {
        text = text.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        let letter = text.chars().next()?;
        let rest = text[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
        let cell = parse_cell(&text[..text.len() - rest.len()]);
        text = rest;
        Some(cell)
    })
}

/// A deed from text such as `x-restart`.
pub fn parse_deed(text: &str) -> Option<Deed> {
    let (by, kind) = text.split_once('-')?;
    Some(Deed { by: Mark::parse(by).ok()?, kind: DeedKind::parse(kind).ok()? })
}

pub fn write_deed(deed: Deed) -> String {
    format!("{}-{}", deed.by.word(), deed.kind.word())
}

/// A score from `2-1-0`: X's wins, O's wins and the draws.
pub fn parse_score(text: &str) -> Option<Score> {
    let figures = text.split('-').map(|figure| parse_number(figure, 0..=Score::MAX).ok());
    let [x, o, ties] = figures.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(Score { wins: ByMark::new(x, o), ties })
}

pub fn write_score(Score { wins, ties }: Score) -> String {
    format!("{}-{}-{ties}", wins[Mark::X], wins[Mark::O])
}

/// A day from `2026-12-28`. Slashes, dots and other dashes will do too.
pub fn parse_day(text: &str) -> Result<Day, Cause> {
    let parts: Vec<_> = text.split(|c| c == '.' || ROW_ENDS.contains(&c)).map(str::trim).collect();
    // With a shorter year, the day could have been written first.
    let date = Date::strptime("%Y-%m-%d", parts.join("-")).ok().filter(|_| parts[0].len() == 4);
    date.map(Day).ok_or(Cause::NotADay)
}

/// Starts a set of solved puzzles, so that another site's `solved=yes` isn't read as one.
const PROGRESS_START: &str = "p-";

pub fn parse_progress(text: &str) -> Option<Progress> {
    let digits =
        text.strip_prefix(PROGRESS_START)?.chars().map(|c| c.to_digit(32)?.try_into().ok());
    Progress::from_digits(&digits.collect::<Option<Vec<u8>>>()?)
}

/// How a set of solved puzzles is written, unless it is empty.
pub fn write_progress(progress: &Progress) -> Option<String> {
    let digits = progress.digits().iter().filter_map(|&digit| char::from_digit(digit.into(), 32));
    (*progress != Progress::NONE).then(|| PROGRESS_START.chars().chain(digits).collect())
}

/// Parses a board such as `xoe-eee-eee`. Its rules get the usual winning length for its size.
pub fn parse_board(text: &str) -> Result<Board, Cause> {
    let mut marks = Vec::with_capacity(MAX_CELLS);
    let (mut width, mut height) = (0, 0);
    for row in text.split(ROW_ENDS) {
        parse_row(row.trim(), &mut marks)?;
        let found = marks.len() - width * height;
        height += 1;
        if height == 1 {
            width = found;
        } else if found != width {
            return Err(Cause::Ragged { row: height, found, expected: width });
        }
    }
    if height == 1 {
        (width, height) = (marks.len().isqrt(), marks.len().isqrt());
        if width * height != marks.len() {
            return Err(Cause::NotSquare { cells: marks.len() });
        }
    }
    let side = |cells| u8::try_from(cells).map_err(|_| Cause::BoardSize);
    let rules = Rules::sized(side(width)?, side(height)?).ok_or(Cause::BoardSize)?;
    Ok(Board::from_cells(rules, &marks))
}

fn parse_row(text: &str, marks: &mut Vec<Option<Mark>>) -> Result<(), Cause> {
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let (mark, count) = match c {
            'x' => (Some(Mark::X), 1),
            'o' => (Some(Mark::O), 1),
            'e' | '.' | '_' => (None, 1),
            // Phones turn three dots into one character.
            '…' => (None, 3),
            // A zero could be a mistyped O or part of a count, so it isn't guessed at.
            '0' => return Err(Cause::ZeroForO),
            '1'..='9' => {
                let more = std::iter::from_fn(|| chars.next_if(char::is_ascii_digit));
                let digits = std::iter::once(c).chain(more).map(|digit| digit as usize - 48);
                (None, digits.fold(0, |count, digit| (count * 10 + digit).min(MAX_CELLS + 1)))
            }
            _ => return Err(Cause::NotAMark(c)),
        };
        if marks.len() + count > MAX_CELLS {
            return Err(Cause::BoardSize);
        }
        marks.extend(std::iter::repeat_n(mark, count));
    }
    Ok(())
}

/// How a run of empty cells is written: five or more as their count.
pub fn gap_text(cells: u8) -> &'static str {
    const GAPS: [&str; MAX_SIDE as usize + 1] = [
        "", "e", "ee", "eee", "eeee", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15",
        "16", "17", "18", "19", "20",
    ];
    GAPS[usize::from(cells)]
}

pub fn board_text(board: &Board) -> String {
    let mut text = String::with_capacity(board.rules().area());
    write_board(board, &mut text);
    text
}

pub fn write_board(board: &Board, text: &mut String) {
    let rules = board.rules();
    for row in 0..rules.height() {
        let mut gap_start = 0;
        for (column, mark) in board.taken_in(row) {
            text.push_str(gap_text(column - gap_start));
            text.push_str(mark.word());
            gap_start = column + 1;
        }
        text.push_str(gap_text(rules.width() - gap_start));
        text.push('-');
    }
    text.pop();
}
