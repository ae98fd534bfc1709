//! The one-click choices that are offered before a game has begun.

use crate::engine::Level;
use crate::game::{Game, Mark, Rules};
use crate::link::{Computer, Href, Link};

pub struct Menu {
    pub title: &'static str,
    pub choices: Vec<Choice>,
}

pub struct Choice {
    pub label: &'static str,
    pub detail: &'static str,
    pub href: Href,
    pub is_current: bool,
}

/// The menus, until a person has made a move.
pub fn menus(link: &Link) -> Vec<Menu> {
    let computer_opened = link.computer.is_some_and(|computer| computer.side == link.game.opener());
    if link.game.marks() > usize::from(computer_opened) || link.review.is_some() {
        return Vec::new();
    }
    let start = link.restart();
    let (rules, opener) = (start.game.rules(), start.game.opener());
    let choice = |label, detail, link: Link| Choice {
        label,
        detail,
        href: link.href(),
        is_current: link == start,
    };
    let board = |label, detail, side, win| {
        let rules = Rules::sized(side, side)?.with_win(win)?;
        Some(choice(label, detail, start.with_game(Game::new(rules, opener))))
    };
    let opening = |mark| choice(Mark::letter(mark), "", start.with_game(Game::new(rules, mark)));
    let against = |label, detail, computer: Computer| {
        let link = start.with_person_on(computer.side.other());
        choice(label, detail, Link { computer: Some(computer), ..link })
    };
    let level = link.computer.map_or(Level::Medium, |computer| computer.level);

    let boards = [
        board("3×3", "3 in a row", 3, 3),
        board("4×4", "4 in a row", 4, 4),
        board("5×5", "4 in a row", 5, 4),
        board("Gomoku", "15×15", 15, 5),
    ];
    let opponents = vec![
        choice("Two players", "one screen", Link { computer: None, ..start.clone() }),
        against("Computer", "you are X", Computer { side: Mark::O, level }),
        against("Computer", "you are O", Computer { side: Mark::X, level }),
    ];
    let mut menus = vec![
        Menu { title: "Board", choices: boards.into_iter().flatten().collect() },
        Menu { title: "Opponent", choices: opponents },
    ];
    if let Some(Computer { side, .. }) = link.computer {
        let levels = [("Easy", Level::Easy), ("Medium", Level::Medium), ("Hard", Level::Hard)];
        let choices = levels.map(|(label, level)| against(label, "", Computer { side, level }));
        menus.push(Menu { title: "Level", choices: choices.into() });
    }
    menus.push(Menu { title: "First move", choices: Mark::BOTH.map(opening).into() });
    menus
}
