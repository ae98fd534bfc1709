//! The one-click choices that are offered before a game has begun, and after it has ended.

use crate::engine::Level;
use crate::game::{Game, Mark, Rules};
use crate::link::{Computer, Href, Link, Opponent, Series, Word};
use crate::text::{self, Message, Words};

pub struct Menu {
    pub title: Message,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub label: String,
    pub detail: String,
    pub href: Href,
    pub is_current: bool,
}

/// Whether no person has made a move yet.
pub fn is_before_game(link: &Link) -> bool {
    let game = &link.series.game;
    let computer_opened = link.series.computer().is_some_and(|c| c.side == game.opener());
    game.marks() <= usize::from(computer_opened) && link.view.review.is_none()
}

pub fn menus(t: Words, link: &Link) -> Vec<Menu> {
    if is_before_game(link) {
        let next = Chooser { t, link, next: link.series.restart() };
        let menus =
            [Some(next.opponents()), next.levels(), Some(next.boards()), Some(next.openers())];
        menus.into_iter().flatten().collect()
    } else if let (Some(next), None) = (link.series.again(), link.view.review) {
        Chooser { t, link, next }.levels().into_iter().collect()
    } else {
        Vec::new()
    }
}

/// Makes the choices that each change one thing about the next game.
struct Chooser<'a> {
    t: Words,
    link: &'a Link,
    next: Series,
}

impl Chooser<'_> {
    fn choice(&self, label: &str, detail: &str, series: &Series) -> Choice {
        let (href, is_current) = (self.link.href_of(series), *series == self.next);
        Choice { label: label.to_owned(), detail: detail.to_owned(), href, is_current }
    }

    fn opponents(&self) -> Menu {
        let t = self.t;
        let level = self.next.computer().map_or(Level::Medium, |computer| computer.level);
        let computer = |side| self.next.against(Opponent::Computer(Computer { side, level }));
        let person = self.next.against(Opponent::Person);
        let choices = vec![
            self.choice(&t.two_players(), &t.one_screen(), &person),
            self.choice(&t.computer(), &t.you_are_x(), &computer(Mark::O)),
            self.choice(&t.computer(), &t.you_are_o(), &computer(Mark::X)),
        ];
        Menu { title: t.opponent(), choices }
    }

    fn levels(&self) -> Option<Menu> {
        let side = self.next.computer()?.side;
        let choices = Level::ALL.iter().map(|&level| {
            let series = self.next.against(Opponent::Computer(Computer { side, level }));
            self.choice(&text::level(self.t, level), "", &series)
        });
        Some(Menu { title: self.t.level(), choices: choices.collect() })
    }

    fn boards(&self) -> Menu {
        let on = |rules| self.next.with_game(Game::new(rules, self.next.game.opener()));
        let mut choices = Vec::new();
        for (side, win) in [(3, 3), (4, 4), (5, 4)] {
            if let Some(rules) = Rules::sized(side, side).and_then(|rules| rules.with_win(win)) {
                let detail = self.t.in_a_row(win);
                choices.push(self.choice(&text::size(rules), &detail, &on(rules)));
            }
        }
        let gomoku = Rules::GOMOKU;
        choices.push(self.choice(&self.t.gomoku(), &text::size(gomoku), &on(gomoku)));
        Menu { title: self.t.board(), choices }
    }

    fn openers(&self) -> Menu {
        let choices = Mark::BOTH.map(|mark| {
            let label = match self.next.computer() {
                Some(computer) if computer.side == mark => self.t.computer(),
                Some(_) => self.t.you(),
                None => mark.letter().to_owned().into(),
            };
            self.choice(&label, "", &self.next.with_game(Game::new(self.next.game.rules(), mark)))
        });
        Menu { title: self.t.first_move(), choices: choices.into() }
    }
}
