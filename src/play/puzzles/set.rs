//! The built-in puzzles, which `benches/puzzles.rs` mined from the engine's own games.
//!
//! Each line of `set.txt` is a puzzle, as `grade rules | moves | answer`. The rules are a variant's
//! name, or the board's side and the winning length. A puzzle's number is its line number, so only
//! append lines. A changed engine would mine other puzzles, so don't regenerate the file.

use std::sync::LazyLock;

use crate::game::{Cell, Game, Mark, Rules};

#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub number: u16,
    pub grade: u8,
    /// The position, with no moves to take back.
    pub game: Game,
    pub goal: u8,
    /// Both sides' moves. No other first move wins in time.
    pub answer: Vec<Cell>,
}

impl Puzzle {
    /// In order of number. Within a kind of game, that is from the easiest to the hardest.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |(number, line)| Puzzle::read(number, line).expect("a test reads them all");
            (1..).zip(include_str!("set.txt").lines()).map(read).collect()
        });
        &ALL
    }

    pub fn numbered(number: u16) -> Option<&'static Self> {
        Self::all().get(usize::from(number).checked_sub(1)?)
    }

    pub fn grades() -> impl Iterator<Item = &'static [Self]> + Clone {
        static GRADES: LazyLock<Vec<&[Puzzle]>> =
            LazyLock::new(|| Puzzle::all().chunk_by(|a, b| a.grade == b.grade).collect());
        GRADES.iter().copied()
    }

    /// Whether it is in the first two grades, which are on 3×3.
    pub fn is_for_children(&self) -> bool {
        self.grade <= 2
    }

    /// The puzzles of this one's grade.
    pub fn whole_grade(&self) -> &'static [Self] {
        Self::grades().nth(usize::from(self.grade) - 1).expect("grades are numbered from one")
    }

    fn read(number: u16, line: &str) -> Option<Self> {
        let cells = |text: &str| text.split(' ').map(Cell::from_name).collect::<Option<Vec<_>>>();
        let [figures, moves, answer] = line.split(" | ").collect::<Vec<_>>().try_into().ok()?;
        let (grade, rules) = figures.split_once(' ')?;
        let rules = match rules.split_once(' ') {
            Some((side, win)) => {
                Rules::sized(side.parse().ok()?, side.parse().ok()?)?.with_win(win.parse().ok()?)?
            }
            None => Rules::of_variant(rules)?,
        };
        let (grade, mut game) = (grade.parse().ok()?, Game::new(rules, Mark::X));
        cells(moves)?.into_iter().try_for_each(|cell| game.play(cell)).ok()?;
        let answer = cells(answer)?;
        let goal = answer.len().div_ceil(2).try_into().ok()?;
        Some(Self { number, grade, game: game.as_start(), goal, answer })
    }
}
