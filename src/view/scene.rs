//! The facts about a game that every format shows.

use std::borrow::Cow;

use super::advice::Advice;
use super::assets::Figure;
use super::cells::{self, CellView};
use super::small_boards::{self, SmallBoardView};
use crate::engine::{Hints, Level};
use crate::game::{Cell, Game, Kind, Line, Mark, Outcome};
use crate::link::{Display, Link, Visit};
use crate::play::visit::Unplayed;
use crate::play::{Activity, Analysis, Draft, Reviewing, Series};
use crate::text::{self, Cast, Message, Words, isolated};

/// A variant's main rule is stated until this many moves have been made.
const FIRST_MOVES: usize = 4;

/// What the answer to a visit is made from, in any format.
pub struct GameReport {
    /// The visit, with any moves that it made already applied to its link.
    pub visit: Visit,
    pub unplayed: Option<Unplayed>,
    pub analysis: Analysis,
}

impl GameReport {
    pub(super) fn scene(&self) -> Scene<'_> {
        Scene::new(&self.visit.link, self.analysis.hints.as_deref())
    }

    /// Why this may not be the game that was meant.
    pub(super) fn warning(&self, t: Words) -> Option<Message> {
        let joined = || self.visit.joined.map(|moves| t.record_joined(moves));
        self.visit.is_cut.then(|| t.cut()).or_else(joined)
    }
}

/// A game as it is shown to someone.
pub struct Scene<'a> {
    pub t: Words,
    pub activity: &'a Activity,
    pub display: Display,
    /// The players of the game, as the person who is looking knows them.
    pub cast: Cast<'a>,
    pub lines: Vec<Line>,
    pub cells: Vec<CellView>,
    pub small_boards: Vec<SmallBoardView>,
    pub advice: Option<Advice<'a>>,
    /// The state in words, such as "Your turn".
    pub status: Message,
    pub rules: Message,
}

impl<'a> Scene<'a> {
    pub fn new(link: &'a Link, hints: Option<&'a Hints>) -> Self {
        Self::seen_by(link.series().computer().map(|computer| computer.side.other()), link, hints)
    }

    pub fn seen_by(viewer: Option<Mark>, link: &'a Link, hints: Option<&'a Hints>) -> Self {
        let (t, activity, game) =
            (Words::of(link.display.language), &link.activity, link.activity.shown());
        let lines = game.winning_lines();
        let small_boards = small_boards::describe(activity, &lines);
        let computer = link.series().computer().map(|computer| computer.side);
        let cast = Cast { t, series: link.series(), you: viewer, computer };
        let advice = hints.map(|hints| Advice::new(on_board(cast, activity), game, hints));
        let cells = cells::describe(link, &lines, &small_boards, advice.as_ref());
        // A review says "Your turn" only to someone who is practising against the computer.
        let you = if activity.variation().is_some() { practiser(activity) } else { viewer };
        let (status, rules) = (
            status(Cast { series: &activity.shown_series(), you, ..cast }),
            text::rules(t, game.rules()),
        );
        Self {
            t,
            activity,
            display: link.display,
            cast,
            lines,
            cells,
            small_boards,
            advice,
            status,
            rules,
        }
    }

    /// Puts a draft's marks on the cells of an empty board.
    pub fn show_draft(&mut self, draft: &Draft) {
        for view in &mut self.cells {
            view.figure = draft.board.get(view.cell).map(|mark| Figure::new(mark, None));
        }
    }

    pub fn game(&self) -> &'a Game {
        self.activity.shown()
    }

    fn series(&self) -> &'a Series {
        self.activity.series()
    }

    /// The state as programs read it.
    pub fn state(&self) -> &'static str {
        match (self.game().outcome(), self.game().turn()) {
            (None, Mark::X) => "x-to-move",
            (None, Mark::O) => "o-to-move",
            (Some(Outcome::Won(Mark::X)), _) => "x-won",
            (Some(Outcome::Won(Mark::O)), _) => "o-won",
            (Some(Outcome::Drawn), _) => "drawn",
        }
    }

    /// The CSS class that colours the status box for a win, a loss or a draw.
    pub fn result_class(&self) -> &'static str {
        let viewer = practiser(self.activity).or(self.cast.you);
        match self.game().outcome() {
            None => "",
            Some(Outcome::Drawn) => " draw",
            Some(Outcome::Won(winner)) if viewer == Some(winner.other()) => " defeat",
            Some(Outcome::Won(_)) => " victory",
        }
    }

    pub fn is_large(&self) -> bool {
        self.game().rules().is_large()
    }

    pub fn is_zoomed(&self) -> bool {
        self.display.zoom && self.is_large()
    }

    /// Whether to offer a change of cell size. In ultimate, larger cells would hide the position.
    pub fn offers_zoom(&self) -> bool {
        self.is_zoomed() || self.is_large() && self.game().kind() != Kind::Ultimate
    }

    pub fn zoom_label(&self) -> Message {
        if self.display.zoom { self.t.zoom_out() } else { self.t.zoom_in() }
    }

    pub fn resignation(&self) -> Option<Message> {
        Some(self.t.resigned(self.name(self.game().resigned()?)))
    }

    /// The latest step in words, as in "Ann played h8" or "Bo gave up".
    pub fn latest_step(&self) -> Option<Message> {
        self.resignation().or_else(|| self.latest_move())
    }

    /// The latest step in words, if it is hard to see: a resignation, or a move on a large board.
    pub fn hidden_step(&self) -> Option<Message> {
        (self.is_large() || self.game().resigned().is_some()).then(|| self.latest_step())?
    }

    fn latest_move(&self) -> Option<Message> {
        let (cell, mover) = (self.game().moves().last()?.name(), self.game().turn().other());
        let computer = if self.activity.line().is_empty() {
            self.series().computer().map(|computer| computer.side)
        } else {
            practiser(self.activity).map(Mark::other)
        };
        Some(match computer {
            Some(side) if side == mover => self.t.computer_played(cell),
            _ => self.t.played(self.name(mover), cell),
        })
    }

    /// The latest step and the state ("Ann played h8. Bo to move"), or a new puzzle's task.
    pub fn story(&self) -> Message {
        let story = self.latest_step().map(|latest| self.t.story(&*latest, &*self.status));
        story.or_else(|| self.task()).unwrap_or_else(|| self.status.clone())
    }

    pub fn task(&self) -> Option<Message> {
        let Activity::Solving(solving) = self.activity else { return None };
        Some(text::task(self.t, solving.goal, solving.built_in))
    }

    /// The warning that is shown before the side to move gives up.
    pub fn cost_of_giving_up(&self) -> Message {
        self.t.give_up_help(self.name(self.game().turn().other()))
    }

    /// Why a run didn't win, if one is too long.
    pub fn overlong_note(&self) -> Option<Message> {
        let rules = self.game().rules();
        let has_any = rules.is_exact() && self.cells.iter().any(|cell| cell.is_overlong);
        has_any.then(|| self.t.overlong(rules.win()))
    }

    /// Why a cell wasn't played.
    pub fn refusal(&self, why: Unplayed) -> Message {
        text::unplayed(self.t, why, self.display.flip)
    }

    /// In a variant, what its rule means for the next move. The rule itself follows in the first
    /// moves, and always in a puzzle, as the solver may never have played the variant.
    pub fn guide(&self) -> Vec<Message> {
        let (t, game) = (self.t, self.game());
        let mut guide = text::guide(on_board(self.cast, self.activity), game, self.display.flip);
        let is_new = game.moves_made() <= FIRST_MOVES || self.activity.goal().is_some();
        guide.extend(text::main_rule(t, game.kind()).filter(|_| is_new && !game.is_over()));
        let has_order = cells::shows_order(self.activity) && !game.oldest().is_empty();
        guide.extend(has_order.then(|| t.lowest_first()));
        guide
    }

    /// In ultimate, which small boards are closed and where to play, for those who can't see it.
    pub fn small_boards_in_words(&self) -> Vec<Message> {
        let sentence = |outcome: Outcome| {
            let boards = self.small_boards.iter().filter(|board| board.outcome == Some(outcome));
            let places = boards.map(|board| board.small.drawn_place(self.display.flip));
            let places: Vec<_> = places.map(|place| self.t.place(place).to_string()).collect();
            (!places.is_empty()).then(|| match outcome {
                Outcome::Won(mark) => {
                    self.t.boards_won(isolated(&self.player(mark)), places.join(", "))
                }
                Outcome::Drawn => self.t.boards_full(places.join(", ")),
            })
        };
        let outcomes = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Drawn];
        let target = self.small_boards.iter().find(|board| board.is_target).map(|board| {
            self.t.target_cells(format!("{}–{}", board.small.cell(0), board.small.cell(8)))
        });
        outcomes.into_iter().filter_map(sentence).chain(target).collect()
    }

    /// The label of the field that a cell is typed in, with a legal move as its example. A puzzle
    /// has no example, because that could be its answer.
    pub fn cell_prompt(&self) -> Message {
        let (game, centre) = (self.game(), self.game().rules().centre());
        let example = [centre].into_iter().chain(game.legal_moves());
        let mut legal = example.filter(|&cell| game.objection(cell).is_none());
        match legal.next().filter(|_| self.activity.goal().is_none()) {
            Some(cell) => self.t.type_cell(cell.name()),
            None => self.t.type_any_cell(),
        }
    }

    /// The `pattern` of the field that a cell is typed in, so that the browser catches a typo. It
    /// allows any non-ASCII text, because the server understands forms such as full-width digits.
    pub fn cell_pattern(&self) -> String {
        let rules = self.game().rules();
        let letters = rules.row(0).map(Cell::column_letter);
        let letters: String = letters.flat_map(|it| [it, it.to_ascii_uppercase()]).collect();
        let rows: Vec<_> = (1..=rules.height()).map(|row| row.to_string()).collect();
        format!(" *[{letters}]({}) *|.*[^ -~].*", rows.join("|"))
    }

    pub fn level(&self) -> Option<Message> {
        let practice = practiser(self.activity).map(|_| Reviewing::LEVEL);
        let computer = self.series().computer().filter(|_| self.activity.goal().is_none());
        Some(match practice.or(computer.map(|computer| computer.level))? {
            Level::Easy => self.t.against_easy(),
            Level::Medium => self.t.against_medium(),
            Level::Hard => self.t.against_hard(),
            level @ Level::Step(_) => text::level(self.t, level),
        })
    }

    pub fn is_active(&self, mark: Mark) -> bool {
        self.game().outcome().map_or(self.game().turn() == mark, |end| end == Outcome::Won(mark))
    }

    /// What a sentence calls a side.
    pub fn name(&self, mark: Mark) -> Cow<'a, str> {
        self.cast.name(mark)
    }

    /// What the score calls a side, if it isn't just its mark.
    pub fn label(&self, mark: Mark) -> Option<Message> {
        match &self.series().players[mark].name {
            Some(name) => Some(name.as_str().to_owned().into()),
            None if self.cast.you == Some(mark) => Some(self.t.you()),
            None if self.cast.computer.is_some() => Some(self.t.computer()),
            None => self.cast.avatar_name(mark).map(Message::from),
        }
    }

    pub fn player(&self, mark: Mark) -> Message {
        let plain = || if mark == Mark::X { self.t.player_x() } else { self.t.player_o() };
        self.label(mark).unwrap_or_else(|| plain().into())
    }

    pub fn figures(&self) -> [Figure; 2] {
        Mark::BOTH.map(|mark| self.figure(mark))
    }

    pub fn figure(&self, mark: Mark) -> Figure {
        Figure::new(mark, self.series().players[mark].avatar)
    }

    /// A row's position from the top of the drawing. The function is its own inverse.
    pub fn drawn_row(&self, row: u8) -> u8 {
        if self.display.flip { self.game().rules().height() - 1 - row } else { row }
    }

    /// The cells row by row, from the top of the drawing.
    pub fn rows(&self) -> impl Iterator<Item = &[CellView]> {
        let (rules, width) = (self.game().rules(), usize::from(self.game().rules().width()));
        (0..rules.height())
            .map(move |row| &self.cells[usize::from(self.drawn_row(row)) * width..][..width])
    }

    /// The ends of the stroke through each winning line. They are measured in cells, from the top
    /// left corner of the drawing.
    pub fn strikes(&self) -> impl Iterator<Item = [(f32, f32); 2]> {
        self.lines.iter().map(|line| line.ends.map(|end| self.centre_of(end)))
    }

    pub fn centre_of(&self, cell: Cell) -> (f32, f32) {
        (f32::from(cell.column) + 0.5, f32::from(self.drawn_row(cell.row)) + 0.5)
    }
}

/// In a review, the side that someone is practising against the computer.
fn practiser(activity: &Activity) -> Option<Mark> {
    let Activity::Reviewing(reviewing) = activity else { return None };
    reviewing.reply.map(Mark::other)
}

/// Who plays the position on the board. In practice, the sides may differ from the game's.
fn on_board<'a>(cast: Cast<'a>, activity: &Activity) -> Cast<'a> {
    practiser(activity).map_or(cast, |you| Cast {
        you: Some(you),
        computer: Some(you.other()),
        ..cast
    })
}

fn status(cast: Cast) -> Message {
    let (Cast { t, series, you, .. }, turn) = (cast, cast.series.game.turn());
    match (series.game.outcome(), you) {
        (Some(Outcome::Drawn), _) => t.drawn(),
        (Some(Outcome::Won(winner)), None) => t.wins(cast.name(winner)),
        (Some(Outcome::Won(winner)), Some(you)) if winner == you => t.you_win(),
        (Some(Outcome::Won(_)), Some(_)) => t.you_lose(),
        (None, None) => t.to_move(cast.name(turn)),
        (None, Some(you)) if turn == you => t.your_turn(),
        (None, Some(_)) if series.is_computers_turn() => t.computers_turn(),
        (None, Some(_)) => t.their_turn(cast.name(turn)),
    }
}
