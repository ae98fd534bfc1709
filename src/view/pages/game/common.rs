//! What a game's page has in every activity: the board, and the addresses of the buttons.

use askama::Template;

use super::prefetch::Prefetch;
use crate::game::{ByMark, Rules};
use crate::link::{Display, Href, Link, MoveHrefs, Route};
use crate::play::puzzles::{Progress, Standing};
use crate::play::visit::Effort;
use crate::play::{Activity, Draft, Findings, Playing, Series};
use crate::text::{self, Fixed, Message, Words};
use crate::view::Site;
use crate::view::markup::render_board;
use crate::view::parts::{Grid, Layout, NameForm, page_bytes};
use crate::view::scene::{GameReport, Scene};

/// After this many draws, the page suggests a game in which draws are rare.
const MANY_DRAWS: u32 = 3;
/// Careful players often draw on a board with this many cells or fewer.
const MOST_DRAWISH_CELLS: usize = 35;

pub struct GameView<'a> {
    pub t: Words,
    pub report: &'a GameReport,
    pub link: &'a Link,
    pub series: &'a Series,
    pub scene: Scene<'a>,
    pub here: Href,
    /// This is the empty 3×3 board, the only game that search engines may index.
    pub is_front: bool,
}

impl<'a> GameView<'a> {
    pub fn new(report: &'a GameReport) -> Self {
        let (link, scene) = (&report.visit.link, report.scene());
        let plain = Display { language: link.display.language, ..Display::default() };
        let is_front = link.display == plain
            && link.series().is_before_game()
            && link.activity == Activity::default();
        let (t, series, here) = (scene.t, link.series(), link.href());
        Self { t, report, link, series, scene, here, is_front }
    }

    pub fn render(&self, page: &impl Template) -> String {
        render_board(page, page_bytes(self.link))
    }

    pub fn is_review(&self) -> bool {
        self.link.activity.variation().is_some()
    }

    pub fn layout(&self, site: &'static Site) -> Layout {
        // The language links of a cut link stay cut, so that its warning is shown translated too.
        let is_cut = self.report.visit.is_cut;
        let here = if is_cut || self.series.is_by_message() {
            &self.link.for_language_menu().href().cut_short_if(is_cut)
        } else if self.is_front {
            &Href::default()
        } else {
            &self.here
        };
        let has_more_style = !matches!(self.link.activity, Activity::Playing(_))
            || self.link.activity.hints()
            || self.link.display.embed
            || self.series.is_by_message()
            || self.scene.is_large()
            || self.scene.game().rules().is_fixed()
            || self.scene.overlong_note().is_some();
        let links_home = !self.is_front && self.has_nothing_to_lose();
        Layout { links_home, has_more_style, ..Layout::new(site, self.link.display.language, here) }
    }

    /// Whether leaving would lose no move, score, name, level or progress.
    pub fn has_nothing_to_lose(&self) -> bool {
        if let Activity::Solving(solving) = &self.link.activity {
            // A built-in puzzle can be found again.
            return solving.built_in.is_some() && solving.progress() == Progress::NONE;
        }
        self.series.is_before_game()
            && !self.has_score()
            && self.series.computer().is_none()
            && self.series.players == ByMark::default()
    }

    pub fn has_score(&self) -> bool {
        self.link.activity.score().rounds() > 0
    }

    pub fn grid(&self) -> Grid<'_> {
        let here = self.report.analysis.takes_moves().then_some(&self.here);
        let moves = here.and_then(|_| match &self.link.activity {
            Activity::Reviewing(reviewing) => MoveHrefs::tries(reviewing, self.link.display),
            _ if self.series.is_by_message() => MoveHrefs::new(self.link, Href::to(Route::Share)),
            _ => MoveHrefs::new(self.link, Href::default()),
        });
        let mut grid = Grid::new(&self.scene, here, moves);
        grid.has_quick_replies = self.series.computer().is_some()
            && !self.is_review()
            && !self.series.game.is_over()
            && self.report.unplayed.is_none()
            && Effort::of_next_page(&self.link.activity) != Effort::Costly;
        match &self.report.analysis.findings {
            Findings::Review(reviewing, review, _) if !reviewing.is_trying() => {
                review.lesson_at(reviewing.shown.at()).inspect(|lesson| grid.show_lesson(lesson));
            }
            Findings::Attempt(solving, attempt) if solving.answer.is_none() => {
                let (game, has_failed) =
                    (&self.series.game, matches!(attempt.standing, Standing::Failed(_)));
                let latest = game.latest_by(solving.goal.solver).filter(|_| has_failed);
                grid.wrong = latest.map(|index| game.moves()[index]);
            }
            _ => {}
        }
        grid
    }

    /// A page is *still* if people come to it by tapping its board, which then stays where it was.
    /// Such a board takes taps at once: see `static/css/taps.css`.
    pub fn still_class(&self) -> &'static str {
        let has_moved = match &self.link.activity {
            Activity::Reviewing(reviewing) => !reviewing.shown.line().is_empty(),
            Activity::Playing(_) | Activity::Solving(_) => {
                let is_before_game = self.series.is_before_game();
                !self.series.game.moves().is_empty()
                    && !is_before_game
                    && !self.series.is_by_message()
            }
        };
        if has_moved && !self.scene.is_zoomed() { " still" } else { "" }
    }

    pub fn prefetch_class(&self) -> &'static str {
        match Prefetch::of(&self.link.activity) {
            Prefetch::Never => "",
            Prefetch::OnTouch => " on-touch",
            Prefetch::AtOnce => " at-once",
        }
    }

    /// The address that a link's preview shows. For a puzzle, that is its start, with no progress.
    pub fn previewed(&self) -> Href {
        Link { activity: self.link.activity.for_others(), ..*self.link }.href()
    }

    /// The description in a link's preview. A cut link warns instead, as its position may be wrong.
    pub fn description(&self) -> Message {
        if self.report.visit.is_cut { self.t.cut() } else { self.scene.rules.clone() }
    }

    pub fn notice(&self) -> Option<Message> {
        let joined = || self.report.visit.joined.map(|moves| self.t.record_joined(moves));
        self.report
            .unplayed
            .map(|why| self.scene.refusal(why))
            .or_else(joined)
            .or_else(|| self.deed())
    }

    /// In a game by message, what the other player did that the board doesn't show.
    fn deed(&self) -> Option<Message> {
        let deed = self.link.activity.deed().filter(|it| it.by != self.series.game.responder())?;
        Some(text::deed(self.scene.cast, deed))
    }

    /// In a game by message, the form that asks for a name on a player's first turn.
    pub fn name_form(&self) -> Option<NameForm> {
        let game = &self.series.game;
        NameForm::new(self.link, game.turn(), Route::Game).filter(|_| game.steps() < 2)
    }

    /// In a game by message, the line that says who is to move and whom to send the move to.
    pub fn how(&self) -> Option<Message> {
        let turn = self.scene.game().turn();
        let name = |side| self.scene.name(side);
        self.series.is_by_message().then(|| self.t.by_message_cue(name(turn), name(turn.other())))
    }

    /// The address of another activity. By message, a link that passes the turn leads to `/share`.
    pub fn href_for(&self, activity: Activity) -> Href {
        let is_sent = activity.series().is_to_be_sent_by(self.series.game.responder());
        let activity = activity.reached_from(self.series);
        let href = Link { activity, display: self.link.display }.href();
        if is_sent { href.on(Route::Share) } else { href }
    }

    /// The address that carries on from another state of the series.
    pub fn href_of(&self, series: Series) -> Href {
        self.href_for(self.link.activity.resumed(series))
    }

    /// This page's address, with a change to how it is drawn.
    pub fn redrawn(&self, change: fn(&mut Display)) -> Href {
        let mut link = self.link.clone();
        change(&mut link.display);
        link.href()
    }

    /// The address of `route` for this game. From the front page, it carries only the language.
    pub fn side_page(&self, route: Route) -> Href {
        if self.is_front {
            Href::to(route).in_language(self.link.display.language)
        } else {
            self.here.clone().on(route)
        }
    }

    /// The link to the rules. A cut link stays cut, so that its warning is there on the way back.
    pub fn help(&self) -> Href {
        self.side_page(Route::Help).cut_short_if(self.report.visit.is_cut)
    }

    /// The position on the board, in the editor.
    pub fn edit(&self) -> Option<Href> {
        let game = Some(self.scene.game()).filter(|game| !game.rules().is_fixed())?;
        Some(Draft::new(game.board().clone(), game.turn()).href(self.link.display))
    }

    /// The Share link. By message it is absent, because `/share` is then the other player's page.
    pub fn share(&self) -> Option<Href> {
        (!self.series.is_by_message()).then(|| self.here.clone().on(Route::Share))
    }

    pub fn undo(&self) -> Option<Href> {
        self.link.activity.shown_series().undo().map(|before| self.href_of(before))
    }

    /// By message, the warning before Undo, which takes back the other player's move.
    pub fn cost_of_undo(&self) -> Option<Message> {
        let other = self.series.game.responder().other();
        self.series.is_by_message().then(|| self.t.undo_help(self.scene.name(other)))
    }

    /// The link that gives up. Only a game by message has it; on one device, Restart is enough.
    pub fn resign(&self) -> Option<Href> {
        Some(self.href_of(self.series.is_by_message().then(|| self.series.given_up())??))
    }

    pub fn review_at(&self, moves: usize) -> Href {
        self.href_for(Activity::Reviewing(self.link.activity.review_at(moves)))
    }

    /// A review opens on the latest position, beside the lessons.
    pub fn review(&self) -> Option<Href> {
        let moves = self.series.game.moves().len();
        (moves > 0).then(|| self.review_at(moves))
    }

    /// The link that empties the board and clears the score. Its page can restore the score.
    pub fn reset(&self) -> Href {
        let (series, hints) = (self.series.reset(), self.link.activity.hints());
        let cleared = Some(self.series.full_score());
        self.href_for(Activity::Playing(Playing { series, hints, cleared, deed: None }))
    }

    pub fn hints(&self) -> Href {
        self.href_for(self.link.activity.clone().with_hints(!self.link.activity.hints()))
    }

    pub fn hints_label(&self) -> Fixed {
        if self.link.activity.hints() { self.t.hide_hints() } else { self.t.hints() }
    }

    pub fn zoom(&self) -> Option<Href> {
        self.scene.offers_zoom().then(|| self.redrawn(|display| display.zoom = !display.zoom))
    }

    pub fn flip(&self) -> Href {
        self.redrawn(|display| display.flip = !display.flip)
    }

    pub fn numbers(&self) -> Href {
        self.redrawn(|display| display.numbers = !display.numbers)
    }

    pub fn numbers_label(&self) -> Message {
        if self.link.display.numbers { self.t.hide_numbers() } else { self.t.show_numbers() }
    }

    /// The moves of the hints' forced win, and a diagram in which only those are numbered.
    pub fn forced_win(&self) -> Option<(String, Href)> {
        let moves = &self.report.analysis.hints.as_ref()?.forced_win.as_ref()?.line;
        let mut end = self.scene.game().as_start();
        moves.iter().try_for_each(|&cell| end.play(cell)).ok()?;
        let display = Display { numbers: true, ..self.link.display };
        let link = Link::playing(self.series.with_game(end), display);
        let names: Vec<_> = moves.iter().map(|cell| cell.name()).collect();
        Some((names.join(" "), link.href().on(Route::Svg)))
    }

    /// After many draws on a small board, a link to the next round as a variant with fewer draws.
    pub fn livelier_game(&self, next: &Series) -> Option<(Message, Href)> {
        let rules = next.game.rules();
        let is_drawish = !rules.is_fixed() && rules.area() <= MOST_DRAWISH_CELLS;
        (is_drawish && next.score.ties >= MANY_DRAWS).then(|| {
            let is_3x3 = rules.area() == Rules::VANISHING.area();
            let rules = if is_3x3 { Rules::VANISHING } else { Rules::ULTIMATE };
            let series = next.with_rules(rules);
            (self.t.try_livelier(&*text::kind_name(self.t, rules.kind())), self.href_of(series))
        })
    }
}
