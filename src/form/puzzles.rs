//! What a request to the list of puzzles asks for.

use crate::link::{Cause, Dialect, Display, Fields, Format, Key, Visit, check_progress, parse_day};
use crate::play::puzzles::{Day, Progress, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    All,
    Numbered(&'static Puzzle),
    Today(Day),
    /// The puzzle of a day that was asked for by its date.
    Dated(Day),
    Worksheet(&'static [Puzzle]),
    Answers(&'static [Puzzle]),
    /// The query is a puzzle's own, as when a program follows a relative `url` from the JSON list.
    Game,
}

impl Wanted {
    /// The puzzles to list.
    pub fn puzzles(self) -> &'static [Puzzle] {
        if let Self::Worksheet(grade) | Self::Answers(grade) = self { grade } else { Puzzle::all() }
    }

    pub fn has_answers(self) -> bool {
        matches!(self, Self::Answers(_))
    }
}

pub struct PuzzlesForm {
    pub wanted: Wanted,
    pub progress: Progress,
    pub display: Display,
    pub format: Format,
    pub fields: Fields,
}

impl PuzzlesForm {
    pub fn check(mut fields: Fields, today: Day) -> Self {
        let Visit { link, format, .. } = Visit::check(&mut fields, Dialect::Current);
        let one = fields.get(Key::N, |text| match text.trim_start_matches('#') {
            "today" => Ok(Wanted::Today(today)),
            date if date
                .split(|c: char| !c.is_ascii_digit())
                .filter(|it| !it.is_empty())
                .count()
                > 1 =>
            {
                let day = parse_day(date)?;
                if day <= today { Ok(Wanted::Dated(day)) } else { Err(Cause::FutureDay) }
            }
            number => nth(Puzzle::all().iter(), number).map(Wanted::Numbered),
        });
        let grade = fields.get(Key::Grade, |text| nth(Puzzle::grades(), text));
        let has_answers = fields.is_on(Key::Answers);
        // Only the list has a place to show errors.
        let wanted = match (one, grade.filter(|_| fields.errors.is_empty())) {
            _ if fields.given(Key::Board).is_some() => Wanted::Game,
            (Some(one), _) => one,
            (None, Some(grade)) if has_answers => Wanted::Answers(grade),
            (None, Some(grade)) => Wanted::Worksheet(grade),
            (None, None) => Wanted::All,
        };
        let progress = check_progress(&mut fields);
        Self { wanted, progress, display: link.display, format, fields }
    }
}

/// The item that a text names by its number, from one.
fn nth<T>(items: impl Iterator<Item = T> + Clone, text: &str) -> Result<T, Cause> {
    let found = text.parse().ok().and_then(|n: usize| items.clone().nth(n.checked_sub(1)?));
    found.ok_or_else(|| Cause::NotInRange { least: 1, most: items.map(|_| 1).sum() })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wanted(query: &str, time: &str) -> Result<(String, u16), Cause> {
        let form = PuzzlesForm::check(Fields::new(query), Day::at(time.parse().unwrap()));
        match form.wanted {
            Wanted::Today(day) | Wanted::Dated(day) => Ok((day.to_string(), day.puzzle().number)),
            _ => Err(form.fields.errors[0].cause.clone()),
        }
    }

    #[test]
    fn the_day_changes_at_midnight_utc_and_is_refused_until_then() {
        let (before, after) = ("2026-12-28T23:59:59Z", "2026-12-29T01:00:00+01:00");
        let [first, second] = [before, after].map(|time| wanted("n=today", time).unwrap());
        assert_eq!([&first.0, &second.0], ["2026-12-28", "2026-12-29"]);
        assert_ne!(first.1, second.1);
        assert_eq!(wanted("n=2026-12-29", before), Err(Cause::FutureDay));
        assert_eq!(wanted("n=2026-12-29", after), Ok(second));
        assert_eq!(wanted("n=2026-12-28", after), Ok(first));
    }
}
