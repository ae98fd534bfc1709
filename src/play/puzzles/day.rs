//! The puzzle of the day.

use std::ops::RangeInclusive;

use derive_more::Display;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use jiff::tz::Offset;

use super::set::Puzzle;

/// The numbers of the daily puzzles: grades 3 to 6, which are neither very easy nor very hard. A day
/// must keep its puzzle for ever, so new puzzles never join these.
const DAILY: RangeInclusive<u16> = 49..=240;
/// The step between daily puzzles. It is coprime with their count, so every puzzle gets a day.
const STRIDE: i64 = 77;

/// A day in UTC. It is displayed as `2026-12-28`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display)]
pub struct Day(pub Date);

impl Day {
    pub fn at(time: Timestamp) -> Self {
        Self(Offset::UTC.to_datetime(time).date())
    }

    pub fn puzzle(self) -> &'static Puzzle {
        let days = self.0.duration_since(date(1970, 1, 1)).as_hours() / 24;
        let (first, count) =
            (i64::from(*DAILY.start()), i64::from(DAILY.end() - DAILY.start() + 1));
        let number = u16::try_from(first + (days * STRIDE).rem_euclid(count));
        number.ok().and_then(Puzzle::numbered).expect("it is one of the daily numbers")
    }
}
