//! The keys that a link is written as.
//!
//! A live game's stamps are made from this text, so the order and the spelling can never change.

use crate::game::{Cell, Mark, Rules};
use crate::language::Language;
use crate::link::content::{Display, Link};
use crate::link::href::Href;
use crate::link::key::Key;
use crate::link::notation::{write_deed, write_score};
use crate::link::route::Route;
use crate::link::word::Word;
use crate::play::puzzles::Solving;
use crate::play::{Activity, Draft, Name, Variation};

impl Link {
    /// This link's address, from a game's page.
    pub fn href(&self) -> Href {
        self.href_after(Href::default())
    }

    /// The address with the route and the keys of `start`, and then this link's keys.
    pub fn href_after(&self, start: Href) -> Href {
        let Self { activity, display } = self;
        let Display { zoom, numbers, flip, embed, language, other_language } = display;
        let (series, game) = (activity.series(), &activity.series().game);
        let (rules, [x, o]) = (game.rules(), Mark::BOTH.map(|side| &series.players[side]));
        let has_choice_of_win = rules.area() > Rules::CLASSIC.area() && !rules.is_fixed();
        let (computer, reviewing, solving) = match activity {
            Activity::Playing(_) => (series.computer(), None, None),
            Activity::Reviewing(reviewing) => (series.computer(), Some(reviewing), None),
            Activity::Solving(solving) => (None, None, Some(solving)),
        };
        let href = start
            .and(Key::Turn, game.turn().word())
            // `variant` precedes `board`, so a cut link never has a board without its variant.
            .and(Key::Variant, game.kind().variant())
            .and_board(game.board())
            .and_number(Key::Past, Some(game.past()).filter(|&past| past > 0))
            .and_number(Key::Win, has_choice_of_win.then(|| rules.win()))
            .and_switch(Key::Exact, rules.is_exact())
            .and_moves(Key::Moves, game.history())
            .and(Key::Resigned, game.resigned().map(Word::word))
            .and_number(Key::At, activity.variation().map(Variation::at))
            .and(Key::Computer, computer.map(|computer| computer.side.word()))
            .and_text(Key::Level, computer.map(|computer| computer.level.to_string()))
            .and_number(Key::Run, computer.map(|computer| computer.run).filter(|&run| run != 0))
            .and(Key::By, series.is_by_message().then_some("message"))
            .and_number(Key::Goal, activity.goal().map(|goal| goal.moves))
            .and_switch(Key::Hints, activity.hints())
            .and_text(Key::XName, x.name.as_ref().map(Name::as_str))
            .and_text(Key::OName, o.name.as_ref().map(Name::as_str))
            .and(Key::XIcon, x.avatar.map(Word::word))
            .and(Key::OIcon, o.avatar.map(Word::word))
            .and_switch(Key::Zoom, *zoom)
            .and_switch(Key::Numbers, *numbers)
            .and_switch(Key::Flip, *flip);
        let href = match solving {
            Some(solving) => and_puzzle(href, solving, *embed),
            None => href,
        };
        href.and_switch(Key::Embed, *embed)
            .and_text(Key::Was, activity.cleared().map(write_score))
            .and_text(Key::Did, activity.deed().map(write_deed))
            .and(Key::Reply, reviewing.and_then(|it| it.reply).map(Word::word))
            .and_moves(Key::Line, activity.line())
            .and_moves(Key::Ahead, reviewing.map_or(&[], |it| &it.ahead))
            .and(
                Key::OtherLang,
                other_language.filter(|_| series.is_by_message()).map(Language::code),
            )
            .in_language(*language)
            // The score comes last. A link then ends in a digit, which no chat app takes for
            // punctuation, and a link that lacks its score is known to be cut short.
            .and_number(Key::XWins, Some(series.score.wins[Mark::X]))
            .and_number(Key::OWins, Some(series.score.wins[Mark::O]))
            .and_number(Key::Ties, Some(series.score.ties))
    }
}

fn and_puzzle(href: Href, solving: &Solving, is_framed: bool) -> Href {
    let href = href
        .and_number(Key::Puzzle, solving.built_in.map(|puzzle| puzzle.number))
        .and_text(Key::Day, solving.day.map(|day| day.to_string()))
        .and_switch(Key::Helped, solving.was_helped && !solving.shows_help());
    // A frame's address may be copied into another page, so it holds nobody's progress.
    if is_framed { href } else { href.and_progress(&solving.solved) }
}

impl Draft {
    /// The address of this position in the editor.
    pub fn href(&self, display: Display) -> Href {
        let rules = self.board.rules();
        Href::to(Route::Edit)
            .and(Key::Put, self.put.map_or("e", Word::word))
            .and(Key::Turn, self.turn.word())
            .and_board(&self.board)
            .and_text(Key::Cell, self.latest.map(Cell::name))
            .and_switch(Key::Exact, rules.is_exact())
            .and_switch(Key::Zoom, display.zoom)
            .and_switch(Key::Flip, display.flip)
            .and_progress(&self.solved)
            .in_language(display.language)
            .and_number(Key::Win, Some(rules.win()))
    }
}
