//! Before a game: whom to play, and which game.

use askama::Template;

use super::common::GameView;
use crate::engine::{self, Level, Step};
use crate::game::{Game, Mark};
use crate::link::{Href, Key, Route};
use crate::play::{Computer, Opponent, Player, Series};
use crate::text::{self, Message};
use crate::view::markup::is_long;
use crate::view::parts::{Choice, Grid, Layout};

#[derive(Template)]
#[template(path = "game/choosing.html")]
pub struct ChoosingPage<'a> {
    pub layout: &'a Layout,
    pub page: &'a GameView<'a>,
    /// The game with no mark on its board, not even the computer's.
    pub next: Series,
}

impl ChoosingPage<'_> {
    fn choice(&self, label: Message, series: Series) -> Choice {
        self.page.choice(&self.next, label, series)
    }

    /// Whether another opponent or level would lose something: a score, the step that was reached
    /// with it, or the other player's name. The choice then takes one more tap, and has a warning.
    fn has_match_to_lose(&self) -> bool {
        self.next.has_score() || self.page.link.activity.cleared().is_some() || self.drops_player()
    }

    /// Whether changing between a person and the computer would drop a name or an avatar.
    fn drops_player(&self) -> bool {
        let other = match self.next.computer() {
            Some(_) => Opponent::Person,
            None => Opponent::Computer(Computer::default()),
        };
        let known = |series: &Series| {
            Mark::BOTH.iter().filter(|&&side| series.players[side] != Player::default()).count()
        };
        known(&self.next.against(other)) < known(&self.next)
    }

    /// Whether to say how a game starts. The state has room for that only if it has nothing else.
    fn needs_cue(&self) -> bool {
        let Series { game, opponent, .. } = self.page.series;
        let is_quiet = self.page.notice().is_none() && !self.page.report.visit.is_cut;
        is_quiet
            && game.moves_made() == 0
            && !game.rules().is_fixed()
            && *opponent != Opponent::ByMessage
    }

    fn opponents(&self) -> [Choice; 3] {
        let (t, next) = (self.page.t, &self.next);
        let computer = Opponent::Computer(next.computer().unwrap_or_default());
        let online = Choice {
            label: t.online(),
            size: None,
            href: Some(self.page.side_page(Route::Online)),
            is_current: next.is_by_message(),
        };
        [
            self.choice(t.two_players(), next.against(Opponent::Person)),
            self.choice(t.computer(), next.against(computer)),
            online,
        ]
    }

    fn levels(&self) -> Option<Vec<Choice>> {
        let (t, next) = (self.page.t, &self.next);
        let level = next.computer()?.level;
        // During a match, Auto carries on from the level being played. A newcomer starts low.
        let auto = if level.step().is_some() || next.has_score() {
            Level::Step(engine::nearest_step(next.game.rules(), level))
        } else {
            Level::AUTO
        };
        let fixed = Level::FIXED.map(|level| (text::level(t, level), level));
        let levels = [(t.automatic(), auto)].into_iter().chain(fixed);
        Some(levels.map(|(name, level)| self.choice(name, next.at_level(level))).collect())
    }

    fn todays_puzzle(&self) -> Href {
        Href::to(Route::Puzzles).and(Key::N, "today").in_language(self.layout.language)
    }

    fn other_opener(&self) -> (Message, Href) {
        let opener = self.next.game.opener().other();
        let label = match self.next.computer() {
            Some(computer) if computer.side == opener => self.page.t.computer_starts(),
            Some(_) => self.page.t.i_start(),
            None => self.page.t.let_start(self.page.scene.name(opener)),
        };
        (label, self.page.href_of(self.next.with_game(Game::new(self.next.game.rules(), opener))))
    }

    fn other_side(&self) -> Option<(Message, Href)> {
        let Computer { side, level, .. } = self.next.computer()?;
        let series = self.next.against(Opponent::Computer(Computer::new(side.other(), level)));
        Some((self.page.t.play_as(Mark::letter(side)), self.page.href_of(series)))
    }

    fn take_back(&self) -> Option<Href> {
        let score = self.page.link.activity.cleared()?;
        Some(self.page.href_of(Series { score, ..self.next.clone() }))
    }
}
