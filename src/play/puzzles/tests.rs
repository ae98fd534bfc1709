//! Checks every puzzle with `quality`. `tests/app/http/puzzle_set.rs` checks them independently.

use std::collections::HashSet;

use jiff::ToSpan;
use jiff::civil::date;

use super::day::Day;
use super::progress::Progress;
use super::quality::{difficulty, full_answer, pattern, stands_alone};
use super::set::Puzzle;
use crate::game::{Cell, Game, Kind, Mark, Rules};

#[test]
fn each_has_one_first_move_no_shorter_win_and_the_answer_that_its_page_shows() {
    for Puzzle { number, game, goal, answer, .. } in Puzzle::all() {
        assert!(stands_alone(game, *goal), "{number}");
        assert_eq!(full_answer(game, *goal).as_ref(), Some(answer), "{number}");
    }
}

#[test]
fn no_two_are_alike() {
    let mut seen = HashSet::new();
    for Puzzle { number, game, .. } in Puzzle::all() {
        assert!(seen.insert((game.rules(), pattern(game))), "{number}");
    }
}

#[test]
fn a_position_is_like_its_turned_shifted_and_recoloured_self_and_no_other() {
    let pattern = |opener, moves: &str| {
        let mut game = Game::new(Rules::GOMOKU, opener);
        moves.split(' ').for_each(|name| game.play(Cell::from_name(name).unwrap()).unwrap());
        pattern(&game)
    };
    assert_eq!(pattern(Mark::X, "a1 b1 c2"), pattern(Mark::O, "h8 h7 i6"));
    assert_ne!(pattern(Mark::X, "a1 b1 c2"), pattern(Mark::X, "b1 a1 c2"));
}

#[test]
fn the_ladder_climbs_from_a_win_in_one_to_gomoku_wins_in_seven() {
    let all = Puzzle::all();
    assert!(all.len() >= 300);
    assert!(all.is_sorted_by_key(|it| (it.grade, difficulty(&it.game, &it.answer))));
    let last = all.iter().rfind(|it| it.game.kind() == Kind::InARow).unwrap();
    let [first, last] = [&all[0], last].map(|it| (it.game.rules(), it.goal.min(7)));
    assert_eq!([first, last], [(Rules::CLASSIC, 1), (Rules::GOMOKU, 7)]);
    for (grade, puzzles) in (1..).zip(Puzzle::grades()) {
        assert!(
            puzzles
                .iter()
                .all(|it| (it.grade, it.game.rules()) == (grade, puzzles[0].game.rules()))
        );
    }
}

/// New puzzles go after these, and leave this test as it is.
#[test]
fn a_released_number_still_means_its_puzzle() {
    let released: String = include_str!("set.txt").lines().take(336).collect();
    assert_eq!(twox_hash::XxHash3_64::oneshot(released.as_bytes()), 15_137_837_169_474_323_945);
}

#[test]
fn every_puzzle_of_the_middle_grades_has_its_day_before_any_has_a_second() {
    let daily = Puzzle::all().iter().filter(|puzzle| (3..=6).contains(&puzzle.grade));
    let days = date(1969, 12, 1).series(1.day()).take(daily.clone().count());
    let seen: HashSet<_> = days.map(|day| Day(day).puzzle().number).collect();
    assert_eq!(seen, daily.map(|puzzle| puzzle.number).collect());
}

#[test]
fn progress_has_room_for_every_puzzle_and_tells_them_apart() {
    let mut progress = Progress::NONE;
    for (before, puzzle) in Puzzle::all().iter().enumerate() {
        assert!(!progress.has(puzzle) && progress.count(Puzzle::all()) == before);
        progress = progress.with(puzzle);
    }
    assert_eq!(progress.carry_on(), None);
}
