//! A key that a query has twice.

use crate::support::Server;
use crate::support::page::Page;
use crate::support::seat::seated;

/// An address in which a key counts, the key, and two values that it understands there.
type Case<'a> = (&'a str, &'a str, [&'a str; 2]);

const SWITCH: [&str; 2] = ["on", "off"];
const SIDES: [&str; 2] = ["x", "o"];

/// The keys of a game that other sites may use too, but for `lang`, and `by` with its one value.
const LENIENT: [Case; 17] = [
    ("?moves=b2", "variant", ["vanishing", "ultimate"]),
    ("?variant=vanishing&moves=b2a1c3&goal=3", "past", ["2", "1"]),
    ("?size=5", "exact", SWITCH),
    ("?moves=b2", "resigned", SIDES),
    ("?board=eoe-xxo-eee", "goal", ["1", "2"]),
    ("?board=eoe-xxo-eee&goal=2", "puzzle", ["25", "26"]),
    ("?size=15", "zoom", SWITCH),
    ("?moves=b2", "numbers", SWITCH),
    ("?moves=b2", "flip", SWITCH),
    ("?moves=b2", "embed", SWITCH),
    ("?size=3", "was", ["2-1-0", "0-0-3"]),
    ("?moves=b2a1&at=1", "reply", SIDES),
    ("?moves=b2a1&at=1", "line", ["c3", "c1"]),
    ("?moves=b2a1&at=1", "ahead", ["c3", "c1"]),
    ("?moves=b2a1c3", "joined", ["1", "2"]),
    ("?by=message", "did", ["o-draw", "o-undo"]),
    ("?by=message", "otherlang", ["de", "ja"]),
];

const STRICT: [Case; 23] = [
    ("?size=3", "turn", SIDES),
    ("?size=3", "board", ["xee-eee-eee", "eee-exe-eee"]),
    ("?size=5", "win", ["3", "4"]),
    ("?size=3", "moves", ["a1", "b2"]),
    ("?moves=b2a1", "at", ["0", "1"]),
    ("?moves=b2", "computer", SIDES),
    ("?AI", "level", ["easy", "hard"]),
    ("?moves=b2", "hints", SWITCH),
    ("?moves=b2", "xname", ["Ann", "Bo"]),
    ("?moves=b2", "oname", ["Ann", "Bo"]),
    ("?moves=b2", "xicon", ["cat", "owl"]),
    ("?moves=b2", "oicon", ["cat", "owl"]),
    ("?moves=b2", "xwins", ["1", "2"]),
    ("?moves=b2", "owins", ["1", "2"]),
    ("?moves=b2", "ties", ["1", "2"]),
    ("?moves=b2", "size", ["4", "5"]),
    ("?moves=b2", "width", ["4", "5"]),
    ("?moves=b2", "height", ["4", "5"]),
    ("?moves=b2", "play", ["a1", "c3"]),
    ("?moves=b2", "format", ["text", "json"]),
    ("?moves=b2", "AI", SWITCH),
    ("?moves=b2", "2P", SWITCH),
    ("play.asp?s1=", "s5", SIDES),
];

const OF_FORMS: [Case; 7] = [
    ("new?current=moves%3Db2", "form", ["game", "players"]),
    ("new?form=setup", "restart", SWITCH),
    ("new?form=setup", "reset", SWITCH),
    ("new?form=setup", "keep", SWITCH),
    ("puzzles?lang=en", "n", ["1", "2"]),
    ("puzzles?lang=en", "grade", ["1", "2"]),
    ("puzzles?grade=1", "answers", SWITCH),
];

/// Every case whose two values, in either order, aren't refused in words that name the key.
fn not_refused(server: &Server, cases: &[Case]) -> Vec<String> {
    let mut faults = Vec::new();
    for &(start, key, [a, b]) in cases {
        for target in
            [format!("{start}&{key}={a}&{key}={b}"), format!("{start}&{key}={b}&{key}={a}")]
        {
            let page = Page::from(server.get(&target));
            let words = page.text("body");
            // A form says it beside the field, if it has one for the key.
            let is_named = words.contains(&format!("{key}="))
                || start.starts_with("new") && page.has(&format!("[name={key}]"));
            if !(page.answer.status == 400 && is_named && words.contains("given twice")) {
                faults.push(format!("{} from {target}", page.answer.status));
            }
        }
    }
    faults
}

#[test]
fn two_values_of_a_games_key_are_an_error_that_names_it() {
    let faults = not_refused(&Server::start(), &[&LENIENT[..], &STRICT].concat());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn two_values_of_a_forms_key_are_an_error_that_names_it() {
    let faults = not_refused(&Server::start(), &OF_FORMS);
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn two_values_of_a_seats_key_are_an_error_that_names_it() {
    let server = Server::start();
    let (ann, _) = seated(&server.url);
    let keys = [
        "rematch", "asked", "away", "left", "replaced", "paused", "resume", "seen", "idle", "zoom",
    ];
    let faults = not_refused(&server, &keys.map(|key| (ann.url().as_str(), key, SWITCH)));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn the_error_for_a_lenient_key_leads_to_the_game_of_its_first_value() {
    let server = Server::start();
    for (game, key, [first, second]) in LENIENT {
        let once = format!("{game}&xwins=3&{key}={first}");
        let error = server.get(&format!("{once}&{key}={second}&format=json"));
        let error: serde_json::Value = serde_json::from_str(error.text()).unwrap();
        let nearest = error["nearest"].as_str().unwrap().trim_start_matches("./");
        assert_eq!(server.json(nearest)["url"], server.json(&once)["url"], "{key}");
    }
}

#[test]
fn the_same_value_twice_is_as_good_as_once() {
    let server = Server::start();
    let others = [("?moves=b2", "by", ["message"; 2]), ("?moves=b2", "lang", ["de", "fr"])];
    for (start, key, values) in [&LENIENT[..], &STRICT, &OF_FORMS, &others].concat() {
        for value in values {
            let once = server.get(&format!("{start}&{key}={value}"));
            let twice = server.get(&format!("{start}&{key}={value}&{key}={value}"));
            assert!(matches!(once.status, 200 | 303), "{}", once.url);
            assert_eq!(twice.status, once.status, "{}", twice.url);
            assert!(twice.followed().body == once.followed().body, "{key}={value}");
        }
    }
}

#[test]
fn a_lenient_keys_value_that_is_not_understood_is_ignored_beside_one_that_is() {
    let (server, mut faults) = (Server::start(), Vec::new());
    let others = [("?moves=b2", "by", ["message"; 2]), ("?moves=b2", "lang", ["de"; 2])];
    for (start, key, [value, _]) in [&LENIENT[..], &others].concat() {
        let alone = server.page(&format!("{start}&{key}={value}")).answer;
        for keys in [format!("{key}=foo&{key}={value}"), format!("{key}={value}&{key}=foo")] {
            let answer = server.page(&format!("{start}&{keys}")).answer;
            if answer.status != 200 || answer.body != alone.body {
                faults.push(format!("{start}&{keys}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn of_two_languages_the_first_that_is_understood_wins() {
    let server = Server::start();
    for (keys, language) in
        [("lang=de&lang=fr", "de"), ("lang=fr&lang=de", "fr"), ("lang=tlh&lang=fr&lang=de", "fr")]
    {
        let page = server.page(&format!("?moves=b2&{keys}"));
        assert_eq!((page.answer.status, page.attr("html", "lang")), (200, language), "{keys}");
    }
}
