//! What a record says, in the same form for every format, and the game that follows from it.

use super::error::{Cause, excerpt};
use super::rule::{ForeignRule, Rule};
use crate::game::{Board, ByMark, Cell, Game, Mark, Rules, Setup};
use crate::play::Name;

/// A record as it is written, not yet checked against the rules.
pub struct Transcript {
    pub counts_from_bottom: bool,
    /// The board before the first move, with the rules as far as the record states them.
    pub start: Board,
    /// The record gives no size, so `start` has an assumed one.
    pub is_size_assumed: bool,
    /// Who moves first, if the stones on `start` don't decide that.
    pub opener: Option<Mark>,
    pub moves: Vec<Move>,
    /// How many of them come before a blank line that may be the end of a game.
    pub joined: Option<usize>,
    pub resigned: Option<Mark>,
    pub names: ByMark<Option<Name>>,
    /// After a choice of colours, the side of the player who began.
    pub first_players_side: Option<Mark>,
    pub foreign_rule: Option<ForeignRule>,
    /// Why the reader stopped early, if it did.
    pub fault: Option<Cause>,
}

pub struct Move {
    pub cell: Cell,
    /// Who plays it, if the format says so.
    pub mark: Option<Mark>,
}

impl Transcript {
    /// An empty board of some size, under the rule that the record names, as far as that fits.
    pub fn new(size: Rules, rule: Option<Rule>) -> Self {
        let rules = match rule {
            Some(Rule::InARow { win, is_exact }) => {
                size.with_win(win).unwrap_or(size).with_exact(is_exact)
            }
            // A variant has its own size.
            Some(Rule::Variant(rules)) => rules,
            Some(Rule::Foreign(_)) | None => size,
        };
        Self {
            counts_from_bottom: false,
            start: Board::empty(rules),
            is_size_assumed: false,
            opener: None,
            moves: Vec::new(),
            joined: None,
            resigned: None,
            names: ByMark::default(),
            first_players_side: None,
            foreign_rule: if let Some(Rule::Foreign(rule)) = rule { Some(rule) } else { None },
            fault: None,
        }
    }

    /// Keeps the picture, but counts its rows from the bottom.
    pub fn flip(&mut self) {
        let rules = self.start.rules();
        let contents: Vec<_> =
            rules.cells().map(|cell| self.start.get(flipped(cell, rules))).collect();
        (self.start, self.counts_from_bottom) = (Board::from_cells(rules, &contents), true);
        for Move { cell, .. } in self.moves.iter_mut().filter(|it| rules.contains(it.cell)) {
            *cell = flipped(*cell, rules);
        }
    }

    pub fn next_number(&self) -> usize {
        self.moves.len() + 1
    }

    /// The game as far as it can be played, and the fault that stopped it early, if any.
    ///
    /// # Errors
    ///
    /// If there is no game to start from.
    pub fn replay(&self) -> Result<(Game, Option<Cause>), Cause> {
        let stated = self.replay_under(self.start.rules());
        let may_be_exact = self.foreign_rule != Some(ForeignRule::Renju);
        let Some(fault) = fault_of(&stated).filter(|_| may_be_exact) else { return stated };

        // Few records name their rule. If exact rules remove the fault, the players carried on
        // after a run of six, so they were playing for exactly five. Caro is often played so too.
        let exact = self.replay_under(self.start.rules().with_exact(true));
        if fault_of(&exact) == Some(fault) { stated } else { exact }
    }

    fn replay_under(&self, rules: Rules) -> Result<(Game, Option<Cause>), Cause> {
        let mut game = self.opening(rules).ok_or(Cause::SetUpStones)?;
        for (number, &Move { cell, mark }) in (1..).zip(&self.moves) {
            if mark.is_some_and(|mark| mark != game.turn()) {
                return Ok((game, Some(Cause::OutOfTurn { number })));
            }
            if self.is_size_assumed && !rules.contains(cell) && !rules.is_fixed() {
                let assumed = rules.with_exact(false);
                return Ok((game, Some(Cause::OffAssumedBoard { number, cell, assumed })));
            }
            if let Err(why) = game.play(cell) {
                return Ok((game, Some(Cause::Illegal { number, cell, why })));
            }
            if let Some(rule) = self.foreign_rule.filter(|rule| rule.denies_win(&game)) {
                return Ok((game.rewound(number - 1), Some(Cause::OtherRule { number, rule })));
            }
        }
        if game.moves_made() == 0 && self.fault.is_none() && self.opener.is_none() {
            return Err(Cause::NotARecord);
        }
        let resigned = self.resigned.filter(|_| self.fault.is_none());
        Ok((resigned.and_then(|side| game.given_up_by(side)).unwrap_or(game), self.fault.clone()))
    }

    /// The game before the first move, if play can reach it.
    fn opening(&self, rules: Rules) -> Option<Game> {
        let board = self.start.clone().with_rules(rules)?;
        let check = |turn| Setup { board: &board, turn, moves: &[] }.check().ok();
        check(self.opener.or(Some(Mark::X))).or_else(|| check(None))
    }
}

/// The cell that is as far from the bottom of the board as this one is from the top.
pub fn flipped(cell: Cell, rules: Rules) -> Cell {
    Cell { row: rules.height() - 1 - cell.row, ..cell }
}

fn fault_of(replay: &Result<(Game, Option<Cause>), Cause>) -> Option<&Cause> {
    match replay {
        Ok((_, fault)) => fault.as_ref(),
        Err(cause) => Some(cause),
    }
}

/// A player's name, unless the text is empty, garbled or not a valid `Name`.
pub fn name(text: &str) -> Option<Name> {
    let is_known = |text: &&str| !text.is_empty() && !text.contains(char::REPLACEMENT_CHARACTER);
    Name::new(Some(text.trim()).filter(is_known)?).ok()
}

/// The rules for a size such as `15`, `15x15` or `15:15`.
pub fn rules_for(size: &str) -> Result<Rules, Cause> {
    let (width, height) = size.split_once(['x', 'X', '×', ':']).unwrap_or((size, size));
    let rules = || Rules::sized(width.trim().parse().ok()?, height.trim().parse().ok()?);
    rules().ok_or_else(|| Cause::Size(excerpt(size)))
}

/// The cell at a column and a row counted from 1. It may be off the board, but not past column `z`.
pub fn cell_at(column: u8, row: u8) -> Option<Cell> {
    let has_name = (1..=26).contains(&column) && row >= 1;
    has_name.then(|| Cell { row: row - 1, column: column - 1 })
}

/// The place of a letter in the alphabet, from 1, in either case.
pub fn letter_number(letter: u8) -> Option<u8> {
    letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a' + 1)
}
