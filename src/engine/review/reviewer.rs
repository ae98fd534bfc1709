//! Finds the best move in each position of a game, and the lessons that follow from that.

use super::examiner::Examiner;
use super::lesson::{Fall, Fault, Lesson};
use crate::engine::common::{Budget, DECISIVE, Dice, Judged, Worth};
use crate::game::{Cell, Game};

/// The worth of a position in which every defence that was tried loses.
pub const HOPELESS: Worth = Worth::Estimated(-DECISIVE);

pub struct Reviewer<'a> {
    pub game: &'a Game,
    pub round: u32,
    pub examiner: &'a mut dyn Examiner,
    /// The nodes for a quick search, which every position gets.
    glance: Budget,
    /// The nodes left for deeper searches, and for checking lessons against the hints.
    pub reserve: Budget,
    /// The best move in each position of the game. In a lost position, it is the move played.
    pub best: Vec<Judged>,
    pub lessons: Vec<Lesson>,
}

impl<'a> Reviewer<'a> {
    /// Judges the game's last position, which is where a review starts.
    pub fn new(game: &'a Game, round: u32, examiner: &'a mut dyn Examiner, whole: Budget) -> Self {
        let (moves, glances) = (game.moves().len(), whole.share(6));
        let mut reviewer = Self {
            game,
            round,
            examiner,
            glance: glances.share(moves.max(20) as u32),
            reserve: Budget(whole.0 - glances.0),
            best: vec![Judged::default(); moves + 1],
            lessons: Vec::new(),
        };
        reviewer.best[moves] = match Worth::of_end(game) {
            Some(worth) => Judged { worth, ..Judged::default() },
            // People resign when they see a long win coming, so this position gets extra nodes.
            None => reviewer.search(game, &[], reviewer.reserve.share(6)),
        };
        reviewer
    }

    /// The game's move at `index`. The position after that move must have been judged already.
    pub fn played(&self, index: usize) -> Judged {
        Judged { cell: self.game.moves()[index], worth: -self.best[index + 1].worth }
    }

    /// Finds the best move at `index` by a short search, and says what is wrong with the one played.
    pub fn first_opinion(&mut self, index: usize) -> Option<Fault> {
        let (position, played) = (self.game.rewound(index), self.played(index));
        let best = if played.worth.wins() {
            played
        } else if let Some(win) = win_in_one(&position) {
            win
        } else if played.worth.loses() {
            self.instead_of(&position, &[played])
        } else {
            with_hindsight(self.search(&position, &[], Budget(0)), played)
        };
        self.set_best(index, best);
        self.fault(index, Fall::Sharp)
    }

    pub fn fault(&self, index: usize, fall: Fall) -> Option<Fault> {
        Fault::of(&self.game.rewound(index), self.played(index), self.best[index], fall)
    }

    /// How many percentage points of winning chance the move at `index` gave away.
    pub fn loss(&self, index: usize) -> u8 {
        self.best[index].worth.chance().saturating_sub(self.played(index).worth.chance())
    }

    pub fn set_best(&mut self, index: usize, best: Judged) {
        let played = self.played(index);
        let is_lost = best.worth.value() <= HOPELESS.value();
        self.best[index] = if is_lost { Judged { worth: best.worth, ..played } } else { best };
        if best.cell == played.cell && best.worth.wins() && !played.worth.wins() {
            // The next position was lost after all, so its move is no mistake.
            let next = &mut self.best[index + 1];
            *next = Judged { worth: -best.worth, ..*next };
            self.lessons.retain(|lesson| lesson.number != index + 2);
        }
    }

    /// The best move other than some that lose. It gets extra nodes, as it may be a lesson.
    pub fn instead_of(&mut self, position: &Game, refuted: &[Judged]) -> Judged {
        self.search(position, refuted, self.reserve.share(20))
    }

    /// The best move that a quick search finds, with `extra` nodes from the reserve.
    fn search(&mut self, position: &Game, refuted: &[Judged], extra: Budget) -> Judged {
        let dice = Dice::new(position, self.round);
        best_of(&self.spend(extra, |it, budget| it.moves(position, dice, refuted, budget)))
    }

    fn spend<T>(
        &mut self,
        extra: Budget,
        search: impl FnOnce(&mut dyn Examiner, &mut Budget) -> T,
    ) -> T {
        let mut budget = Budget(self.glance.0 + extra.0);
        let found = search(self.examiner, &mut budget);
        self.reserve.0 -= extra.0.saturating_sub(budget.0);
        found
    }

    /// Adds the lesson for a fault, unless no line can be found to show the win or the loss.
    pub fn teach(&mut self, index: usize, fault: Fault) {
        let (played, best) = (self.played(index), self.best[index]);
        let line = match fault {
            Fault::Doubtful => Some(Vec::new()),
            _ => self.line(index, if fault.loses() { played } else { best }),
        };
        self.lessons.extend(line.map(|line| Lesson {
            number: index + 1,
            mark: self.game.rewound(index).turn(),
            cell: played.cell,
            fault,
            better: best.cell,
            chance: best.worth.chance(),
            line,
        }));
    }

    /// The line that proves a win or a loss for the move `first`, made at `index`. If none is found
    /// and `first` was the move played, the line follows the game until one is.
    fn line(&mut self, index: usize, first: Judged) -> Option<Vec<Cell>> {
        let Worth::Proven(value) = first.worth else { return None };
        let (position, extra) = (self.game.rewound(index), self.reserve.share(24));
        if let Some(win) =
            self.spend(extra, |it, budget| it.line(&position, first.cell, value, budget))
        {
            return Some(win.line);
        }
        self.game.moves().get(index).filter(|&&played| played == first.cell)?;
        Some([vec![first.cell], self.line(index + 1, self.best[index + 1])?].concat())
    }
}

/// The better of the move that a quick search found and the move played, whose worth draws on how
/// the game went on.
fn with_hindsight(found: Judged, played: Judged) -> Judged {
    let (quick, later) = (found.worth.value(), played.worth.value());
    if found.worth.is_proven() || found.cell != played.cell && quick > later {
        found
    } else if found.cell == played.cell {
        // Hindsight fades, or the end of a well-played game would colour its opening.
        Judged { worth: Worth::Estimated((quick + 3 * later) / 4), ..played }
    } else {
        played
    }
}

/// The first of an examiner's moves, with the worth of the position as a whole.
pub fn best_of(moves: &[Judged]) -> Judged {
    let first = moves[0];
    if !first.worth.loses() {
        first
    } else if moves.iter().all(|it| it.worth.loses()) {
        moves.iter().copied().max_by_key(|it| it.worth.value()).unwrap_or(first)
    } else {
        Judged { worth: HOPELESS, ..first }
    }
}

fn win_in_one(position: &Game) -> Option<Judged> {
    position.legal_moves().find_map(|cell| {
        let mut next = position.clone();
        next.play(cell).ok()?;
        Some(Judged { cell, worth: -Worth::of_end(&next)? }).filter(|it| it.worth.wins())
    })
}
