//! The board as a table of links: what `parts/board.html` and `parts/cell.html` lay out.

use super::aim::Aim;
use crate::engine::Lesson;
use crate::game::{Cell, Mark, Rules};
use crate::link::{Href, Link, MoveHrefs, Spliced, Word};
use crate::play::Draft;
use crate::text::Message;
use crate::view::advice::{Advice, LONGEST_WITH_WORDS, Label};
use crate::view::cells::CellView;
use crate::view::scene::Scene;
use crate::view::small_boards::{FULL_SIGN, SmallBoardView, sends_to};

/// Estimates the size of a game's page. Each cell, and in review each move, repeats the query.
pub fn page_bytes(link: &Link) -> usize {
    let (game, players) = (&link.series().game, &link.series().players);
    let name = |mark| players[mark].name.as_ref().map_or(0, |name| 3 * name.as_str().len());
    let names: usize = Mark::BOTH.map(name).iter().sum();
    let links =
        game.rules().area() + link.activity.variation().map_or(0, |_| 2 * game.moves().len());
    let tried = link.activity.line().len();
    links * (200 + 2 * game.moves_made() + 3 * (game.history().len() + tried) + names)
}

pub struct Grid<'a> {
    scene: &'a Scene<'a>,
    /// The page's address. An unplayable cell links to it with `play=` added, to get a notice. If
    /// this is `None`, the board has no links at all.
    pub here: Option<&'a Href>,
    /// Absent when no move can be made.
    pub moves: Option<MoveHrefs>,
    /// In the editor, the position that a tap on any cell changes.
    draft: Option<&'a Draft>,
    /// The viewer's own last move, when the opponent has answered it.
    previous: Option<Cell>,
    /// The cell that the keyboard starts at.
    focus: Option<Cell>,
    aim: Option<Aim>,
    /// The first tap only previews the mark, because the board is large and a live move is final.
    pub takes_two_taps: bool,
    /// The computer answers so quickly that its mark is held back a moment, to look like a reply.
    pub has_quick_replies: bool,
    /// In review: the move that the game went on with, and a better one.
    played: Option<Cell>,
    better: Option<Cell>,
    /// In a puzzle, the solver's move that didn't win in time.
    pub wrong: Option<Cell>,
}

impl<'a> Grid<'a> {
    pub fn new(scene: &'a Scene, here: Option<&'a Href>, moves: Option<MoveHrefs>) -> Self {
        let game = scene.game();
        let mut latest = game.history().iter().rev().copied();
        let (last, previous) = (latest.next(), latest.next());
        let is_viewers_turn = scene.cast.you == Some(game.turn())
            || here.is_some() && scene.cast.series.is_by_message();
        let previous = previous.filter(|_| is_viewers_turn);
        // A large board takes no focus during play, or the buttons would be dozens of Tabs away.
        let focus = match last {
            _ if game.is_over() => last.or_else(|| game.board().cells_of(Mark::X).next()),
            _ => last.filter(|_| !scene.is_large()),
        };
        let hint = scene.advice.as_ref().and_then(Advice::suggestion);
        let aim = scene.is_zoomed().then(|| Aim::new(scene, hint));
        Self {
            scene,
            here,
            moves,
            draft: None,
            previous,
            focus,
            aim,
            takes_two_taps: false,
            has_quick_replies: false,
            played: None,
            better: None,
            wrong: None,
        }
    }

    pub fn editing(scene: &'a Scene, here: &'a Href, draft: &'a Draft) -> Self {
        let marks = scene.cells.iter().filter(|view| view.figure.is_some()).map(|view| view.cell);
        let shown: Vec<_> = draft.latest.map_or_else(|| marks.collect(), |cell| vec![cell]);
        let aim = scene.is_zoomed().then(|| Aim::around(&shown, draft.board.rules()));
        Self { draft: Some(draft), focus: draft.latest, aim, ..Self::new(scene, Some(here), None) }
    }

    /// In the editor, the address of the position after a tap on a cell.
    pub fn edit_href(&self, view: &CellView) -> Option<Href> {
        Some(self.draft?.after_tap(view.cell).href(self.scene.display))
    }

    pub fn show_lesson(&mut self, lesson: &Lesson) {
        (self.played, self.better) = (Some(lesson.cell), Some(lesson.better));
        self.aim = self.aim.map(|_| Aim::at_lesson(lesson));
    }

    pub fn board_classes(&self) -> String {
        let (scene, game, rules) = (self.scene, self.scene.game(), self.scene.game().rules());
        let (turn, variant) = (scene.figure(game.turn()), game.kind().variant());
        // On 3×3, only hints, reviews, puzzles and vanishing call cells by their names.
        let has_coordinates = rules.area() > Rules::CLASSIC.area()
            || !game.oldest().is_empty()
            || scene.advice.is_some()
            || scene.activity.variation().is_some()
            || scene.activity.goal().is_some();
        classes([
            (turn.mark.word(), true),
            (turn.avatar_name(), turn.avatar.is_some()),
            ("open", self.moves.is_some() || self.draft.is_some_and(|draft| draft.put.is_some())),
            ("editing", self.draft.is_some()),
            ("won", !scene.lines.is_empty()),
            ("replied", self.has_quick_replies && self.previous.is_some()),
            (variant.unwrap_or_default(), variant.is_some()),
            ("stones", rules.is_large() && scene.small_boards.is_empty()),
            ("bare", !has_coordinates),
            ("signs", rules.longer_side() > LONGEST_WITH_WORDS),
        ])
    }

    /// Whether the free cells need nothing but their links, as on most pages.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.scene.advice.is_none()
            && self.aim.is_none()
            && self.played.is_none()
            && !self.takes_two_taps
            && self.scene.small_boards.is_empty()
    }

    #[inline]
    pub fn move_href(&self, view: &CellView) -> Option<Spliced<'_>> {
        self.moves.as_ref()?.get(view.cell)
    }

    /// In ultimate, the small board to outline while the pointer or the focus is on a cell.
    pub fn sends_to(&self, view: &CellView) -> Option<&'static str> {
        let applies = !self.scene.small_boards.is_empty() && self.move_href(view).is_some();
        applies.then(|| sends_to(self.scene.game(), view.cell, self.scene.display.flip))?
    }

    /// The shape on the cover of a small board, if that board is won or full.
    pub fn cover(&self, board: &SmallBoardView) -> Option<&'static str> {
        board.outcome?;
        Some(board.winner().map_or(FULL_SIGN, |mark| self.scene.figure(mark).outline()))
    }

    pub fn has_focus(&self, view: &CellView) -> bool {
        self.here.is_some() && self.focus == Some(view.cell)
    }

    pub fn classes(&self, view: &CellView) -> String {
        let cell = Some(view.cell);
        classes([
            ("win", view.figure.is_some_and(|figure| figure.is_winning)),
            ("last", view.is_latest),
            ("previous", self.previous == cell),
            ("best", view.is_best),
            ("played", self.played == cell),
            ("better", self.better == cell),
            ("wrong", self.wrong == cell),
            ("oldest", view.is_oldest),
            ("fading", self.scene.game().oldest().first() == Some(&view.cell)),
            ("barred", view.is_barred),
            ("overlong", view.is_overlong),
        ])
    }

    /// A cell's `aria-label`, or `None` if the link's own text is enough for a screen reader.
    pub fn label(&self, view: &CellView) -> Option<String> {
        let t = (self.here.is_some() && (view.figure.is_some() || view.is_barred))
            .then_some(self.scene.t)?;
        let mut label = String::with_capacity(48) + view.cell.name();
        let mut add = |fact: Option<&str>| {
            if let Some(fact) = fact {
                label.extend([", ", fact]);
            }
        };
        add(view.figure.map(|figure| figure.mark.letter()));
        add(view.number.map(|number| number.to_string()).as_deref());
        add(view.figure.filter(|figure| figure.is_winning).map(|_| t.cell_winning()).as_deref());
        add(view.is_overlong.then(|| t.cell_overlong()).as_deref());
        add(view.is_oldest.then(|| t.cell_fading()).as_deref());
        add(view.owner.map(|owner| t.cell_in_won_board(owner.letter())).as_deref());
        add((view.is_barred && view.owner.is_none()).then(|| t.cell_barred()).as_deref());
        add(view.is_latest.then(|| t.cell_latest()).as_deref());
        Some(label)
    }

    /// What a text browser shows in a cell. The style sheet hides it, or an image takes its place.
    pub fn text(view: &CellView) -> &'static str {
        match view.figure.map(|figure| figure.mark) {
            Some(Mark::X) if view.is_oldest => "(X)",
            Some(Mark::O) if view.is_oldest => "(O)",
            Some(mark) => mark.letter(),
            None if view.is_barred => view.owner.map_or("·", Word::word),
            None => view.cell.name(),
        }
    }

    /// The words on a free cell, each with the hint that it stands for.
    pub fn notes(&self, view: &CellView) -> Vec<(Message, Option<Label>)> {
        let t = self.scene.t;
        if self.played == Some(view.cell) {
            return vec![(t.cell_played(), None)];
        } else if self.better == Some(view.cell) {
            return vec![(t.cell_better(), None)];
        }
        let label = view.label.map(|label| (label.word(t), Some(label)));
        view.is_best.then(|| (t.hint_best(), None)).into_iter().chain(label).collect()
    }

    /// The classes of the invisible boxes in a cell that a zoomed board scrolls to.
    pub fn aims(&self, view: &CellView) -> Vec<String> {
        let Some(Aim { corner, columns, rows, otherwise }) = self.aim else { return Vec::new() };
        let aims = [(corner, "aim"), (otherwise, "aim otherwise")];
        let own = aims.into_iter().filter(|aim| aim.0 == view.cell);
        own.map(|(_, class)| format!("{class} w{columns} h{rows}")).collect()
    }
}

/// The names that apply, as the value of a `class`.
fn classes<const N: usize>(names: [(&str, bool); N]) -> String {
    let mut classes = String::new();
    for (name, _) in names.into_iter().filter(|name| name.1) {
        classes.extend([if classes.is_empty() { "" } else { " " }, name]);
    }
    classes
}
