//! Reads the keys other than the position's, which give the activity and the display.

use super::cut::Dialect;
use super::fields::Fields;
use super::position::check_game;
use crate::engine::Level;
use crate::game::{ByMark, Cell, Game, Mark, Score};
use crate::language::Language;
use crate::link::content::{Display, Link};
use crate::link::error::Cause;
use crate::link::key::Key;
use crate::link::notation::{
    parse_day, parse_deed, parse_level, parse_moves, parse_name, parse_number, parse_progress,
    parse_score,
};
use crate::link::word::{Word, parse_switch};
use crate::play::puzzles::{Goal, Progress, Puzzle, Solving};
use crate::play::{
    Activity, Avatar, Computer, LONG_RUN, Opponent, Player, Playing, Reviewing, Series, Variation,
};

/// Reads a game in play or in review. It ignores `goal`, as forms and live seats have no puzzles.
pub fn check_link(fields: &mut Fields, dialect: Dialect) -> Link {
    let game = check_game(fields, dialect);
    let resigned = fields.get(Key::Resigned, Mark::parse);
    let game = resigned.and_then(|side| game.given_up_by(side)).unwrap_or(game);
    let (score, shown) = (check_score(fields), check_variation(fields, &game));
    let (opponent, hints) = (check_opponent(fields), fields.is_on(Key::Hints));
    let series = Series { game, score, players: check_players(fields), opponent };
    let is_by_message = series.is_by_message();
    let deed = fields.find(Key::Did, parse_deed).filter(|_| is_by_message && shown.is_none());
    let play = Playing { series, hints, cleared: fields.find(Key::Was, parse_score), deed };
    let activity = match shown {
        None => Activity::Playing(play),
        Some(shown) => Activity::Reviewing(Reviewing {
            ahead: check_ahead(fields, &play.series.game, &shown),
            play,
            shown,
            reply: fields.get(Key::Reply, Mark::parse),
        }),
    };
    let [zoom, numbers, flip] = [Key::Zoom, Key::Numbers, Key::Flip].map(|key| fields.is_on(key));
    let other_language = fields.find(Key::OtherLang, Language::find).filter(|_| is_by_message);
    let language = check_language(fields);
    let display = Display { zoom, numbers, flip, embed: false, language, other_language };
    Link { activity, display }
}

/// The puzzle, if the query has a `goal`. With `at=0`, the puzzle shows its answer.
pub fn check_puzzle(fields: &mut Fields, activity: &Activity) -> Option<Solving> {
    let moves = fields.get(Key::Goal, |text| parse_number(text, 1..=Goal::MOST_MOVES))?;
    let Series { game, players, .. } = activity.series();
    let mut solving = Solving::new(game, moves, players.clone());
    if activity.variation().is_some_and(|shown| shown.at() == 0) {
        solving = solving.showing_answer(activity.line());
    }
    let numbered = fields.find(Key::Puzzle, |text| Puzzle::numbered(text.parse().ok()?));
    solving.built_in = numbered.filter(|it| it.game == game.rewound(0) && it.goal == moves);
    solving.day =
        fields.get(Key::Day, parse_day).filter(|day| solving.built_in == Some(day.puzzle()));
    // A frame is seen by other people, so it takes nobody's progress.
    solving.solved = if fields.is_on(Key::Embed) { Progress::NONE } else { check_progress(fields) };
    (solving.hints, solving.was_helped) = (activity.hints(), fields.is_on(Key::Helped));
    Some(solving)
}

pub fn check_progress(fields: &mut Fields) -> Progress {
    fields.find(Key::Solved, parse_progress).unwrap_or(Progress::NONE)
}

fn check_variation(fields: &mut Fields, game: &Game) -> Option<Variation> {
    let moves = game.moves().len();
    let at = fields.get(Key::At, |text| {
        text.parse().ok().filter(|&at| at <= moves).ok_or(Cause::NotAMoveCount { moves })
    })?;
    let tried = fields.find(Key::Line, |text| {
        let line = parse_moves(text).collect::<Result<Vec<_>, _>>().ok()?;
        Variation::with_line(game, at, &line).filter(|_| !line.is_empty())
    });
    Some(tried.unwrap_or_else(|| Variation::new(game, at)))
}

fn check_ahead(fields: &mut Fields, game: &Game, shown: &Variation) -> Vec<Cell> {
    let ahead = fields.find(Key::Ahead, |text| {
        let ahead = parse_moves(text).collect::<Result<Vec<_>, _>>().ok()?;
        Variation::with_line(game, shown.at(), &[shown.line(), &ahead].concat()).map(|_| ahead)
    });
    ahead.unwrap_or_default()
}

/// The first `lang` that is understood. Many sites append their own, so a second is no error.
pub fn check_language(fields: &Fields) -> Option<Language> {
    // Ignore a tag such as `en-US`: another site added it, and English is the default anyway.
    let chosen =
        |tag: &str| Language::find(tag).filter(|&it| it != Language::ENGLISH || tag.len() == 2);
    fields.values(Key::Lang).map(str::trim).find_map(chosen)
}

fn check_score(fields: &mut Fields) -> Score {
    let [x, o, ties] = [Key::XWins, Key::OWins, Key::Ties]
        .map(|key| fields.get(key, |text| parse_number(text, 0..=Score::MAX)).unwrap_or(0));
    Score { wins: ByMark::new(x, o), ties }
}

fn check_players(fields: &mut Fields) -> ByMark<Player> {
    let [x, o] = [(Key::XName, Key::XIcon), (Key::OName, Key::OIcon)].map(|(name, icon)| Player {
        name: fields.get_verbatim(name, parse_name),
        avatar: fields.get(icon, Avatar::parse),
    });
    ByMark::new(x, o)
}

fn check_opponent(fields: &mut Fields) -> Opponent {
    let side = fields.get(Key::Computer, Mark::parse);
    let level = fields.get(Key::Level, parse_level).unwrap_or(Level::Medium);
    let run = fields.find(Key::Run, |text| {
        text.parse().ok().filter(|run| (-LONG_RUN..=LONG_RUN).contains(run))
    });
    let run = run.filter(|_| level.step().is_none()).unwrap_or(0);
    // `AI` and `2P` are also on when they have no value.
    let [ai, two_people] = [Key::Ai, Key::TwoPeople]
        .map(|key| fields.get(key, parse_switch).unwrap_or_else(|| fields.is_blank(key)));
    match (side, ai, two_people) {
        (Some(side), false, false) => return Opponent::Computer(Computer { side, level, run }),
        (None | Some(Mark::O), true, false) => {
            return Opponent::Computer(Computer { side: Mark::O, level, run });
        }
        (Some(_), _, true) => fields.reject(Key::Computer, Cause::Contradicts(Key::TwoPeople)),
        (Some(_), true, _) => fields.reject(Key::Computer, Cause::Contradicts(Key::Ai)),
        (None, true, true) => fields.reject(Key::Ai, Cause::Contradicts(Key::TwoPeople)),
        (None, false, _) => {}
    }
    if fields.is_by_message() { Opponent::ByMessage } else { Opponent::Person }
}
