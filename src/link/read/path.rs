//! Finds the game in an address whose path leads nowhere.

use super::fields::Fields;
use crate::link::href::Href;
use crate::link::key::Key;
use crate::link::route::Route;

/// The address that was meant by a path such as `/index.html` or `/share/`, and its query.
pub fn with_right_path(path: &str, query: &str) -> Option<Href> {
    game_in(query).map(|href| href.on(split_route(path).0))
}

/// The address of a link whose `?` was lost or encoded, so that all of it became a path.
pub fn with_question_mark(path: &str) -> Option<Href> {
    let (route, rest) = split_route(path);
    let marks = ["%253F", "%3F", "%3f", "%EF%BC%9F", "%20", "/"];
    let query = marks.iter().find_map(|mark| rest.strip_prefix(mark)).unwrap_or(rest);
    game_in(query).map(|href| href.on(route))
}

/// Splits a path into its route and the rest. The route defaults to the game's.
fn split_route(path: &str) -> (Route, &str) {
    let path = path.trim_start_matches('/');
    let pages = [
        Route::Classic,
        Route::SetUp,
        Route::Online,
        Route::Share,
        Route::Help,
        Route::Puzzles,
        Route::Edit,
        Route::Join,
        Route::Live,
    ];
    let split = |route: Route| {
        let (start, rest) = path.split_at_checked(route.name().len())?;
        start.eq_ignore_ascii_case(route.name()).then_some((route, rest))
    };
    pages.into_iter().find_map(split).unwrap_or((Route::Game, path))
}

fn game_in(query: &str) -> Option<Href> {
    let fields = Fields::new(query);
    let keys = [Key::Board, Key::Moves, Key::Size, Key::Variant, Key::Room];
    let has_game = keys.iter().any(|&key| fields.given(key).is_some());
    (has_game || fields.text(Key::S1).is_some()).then(|| fields.href())
}
