//! What holds for every game and every query. The seed is fixed, so a failure repeats.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::support::plain::{Plain, VARIANTS};
use crate::support::seat::{host, join, together};
use crate::support::solver::{Solver, free_cells, other};
use crate::support::{Server, http};

fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[derive(Debug)]
struct Played {
    query: String,
    winning: Vec<String>,
    state: String,
}

/// A random game, judged by a plain scan of every line.
fn games(longest_side: usize) -> impl Strategy<Value = Played> {
    let sides = 3..=longest_side;
    (sides.clone(), sides, any::<Index>(), select(&b"xo"[..]), vec(any::<Index>(), 0..400))
        .prop_map(|(width, height, win, mut turn, picks)| {
            // Short lines are favoured, as random play seldom makes long ones.
            let longest = width.max(height).min(if picks.len() % 4 == 0 { 20 } else { 5 });
            let win = 3 + win.index(longest - 2);
            let rules = Solver::new(width, height, win);
            let (mut board, mut moves) = (vec![b'.'; width * height], String::new());
            // Most games stop well short of a full board, and so are still in play.
            let share = [8, 4, 2, 1][picks.len() / 4 % 4];
            for pick in picks.iter().take(width * height / share) {
                if rules.has_won(&board, other(turn)) {
                    break;
                }
                let cell = *pick.get(&free_cells(&board));
                (board[cell], turn) = (turn, other(turn));
                moves += &rules.name(cell);
            }
            let lines = rules.lines.iter();
            let full = lines.filter(|line| line.iter().all(|&cell| board[cell] == other(turn)));
            let winning: std::collections::BTreeSet<_> = full.flatten().collect();
            let state = match (winning.is_empty(), board.contains(&b'.')) {
                (false, _) => format!("{}-won", char::from(other(turn))),
                (true, true) => format!("{}-to-move", char::from(turn)),
                (true, false) => "drawn".to_owned(),
            };
            let history = if picks.len() % 3 == 0 { "" } else { &moves };
            Played {
                query: format!("{}&moves={history}", rules.query(&board, turn)),
                winning: winning.into_iter().map(|&cell| rules.name(cell)).collect(),
                state,
            }
        })
}

/// One time in three, a random game of a variant in place of one of marks in a row.
fn games_of_any_kind(longest_side: usize) -> impl Strategy<Value = String> {
    let variants = (select(&VARIANTS[..]), any::<u8>(), any::<Index>())
        .prop_map(|(variant, seed, moves)| moves.get(&Plain::random_game(variant, seed)).query());
    prop_oneof![2 => games(longest_side).prop_map(|game| game.query), 1 => variants]
}

/// A name of any printable characters, which doesn't start or end with a space.
fn names() -> impl Strategy<Value = String> {
    r#"[^\pC\pZ]([^\pC\pZ]|[ &=+%<>"'#]){0,30}[^\pC\pZ]"#
}

fn encoded(text: &str) -> String {
    form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

#[test]
fn the_generator_makes_both_games_in_play_and_finished_ones() {
    for longest_side in [6, 20] {
        let (games, mut runner) = (games(longest_side), TestRunner::new(cases(1)));
        let states = (0..200).map(|_| games.new_tree(&mut runner).unwrap().current().state);
        let in_play = states.filter(|state| state.ends_with("to-move")).count();
        assert!((80..=170).contains(&in_play), "{in_play} of 200");
    }
}

#[test]
fn wins_are_those_that_a_plain_scan_finds() {
    let server = Server::start();
    proptest!(cases(400), |(game in games(20))| {
        let page = server.page(&format!("?{}", game.query));
        prop_assert_eq!(page.state(), game.state);
        prop_assert_eq!(page.cells(".win"), game.winning);
    });
}

#[test]
fn a_written_link_reads_back_as_the_same_game() {
    let server = Server::start();
    proptest!(cases(200), |(game in games_of_any_kind(20), name in names(), wins in 0..999_999_u32, cell: Index)| {
        let query = format!("{game}&oname={}&xicon=owl&xwins={wins}&flip=on", encoded(&name));
        let json = server.json(&query);
        let url = json["url"].as_str().unwrap();
        prop_assert_eq!(&server.json(url), &json);
        prop_assert_eq!(server.page(url).text(".score .o bdi"), name);

        // A cell's link is spliced together, and `play=` is written whole. They must be the same.
        let links: Vec<_> = json["links"].as_object().unwrap().iter().collect();
        if !links.is_empty() {
            let (cell, link) = cell.get(&links);
            prop_assert_eq!(*link, &server.json(&format!("{url}&play={cell}"))["url"]);
        }
    });
}

#[test]
fn every_game_comes_back_from_its_sgf_file_and_from_all_that_share_offers_to_copy() {
    let server = Server::start();
    proptest!(cases(120), |(game in games_of_any_kind(20), exact: bool, x in names(), o in names())| {
        // A name with this character in it is taken for one that was misread.
        prop_assume!(!format!("{x}{o}").contains(char::REPLACEMENT_CHARACTER));
        // A variant has rules of its own.
        let exact = if exact && !game.contains("variant=") { "&exact=on" } else { "" };
        let (x, o) = (encoded(&x), encoded(&o));
        let json = server.json(&format!("{game}&xname={x}&oname={o}{exact}"));
        prop_assert_eq!(json.get("error"), None);
        let url = json["url"].as_str().unwrap();
        let share = server.page(&format!("share{url}"));
        let file = http::get(&share.href("#sgf"));
        prop_assert!(file.header("content-disposition").starts_with("attachment"));
        let mut copies = vec![file.text().to_owned(), share.attr("#link", "value").to_owned()];
        copies.extend(share.all("textarea").iter().map(|field| field.text().collect()));
        prop_assert!(copies.len() > 2);
        for copy in copies {
            let answer = http::post(&server.at("import"), &format!("record={}", encoded(&copy)));
            prop_assert_eq!(answer.header("location"), format!("./{url}"), "{}", copy);
        }
    });
}

#[test]
fn every_link_on_a_page_is_accepted_and_survives_a_chat_app() {
    let server = Server::start();
    let extras = ["", "at=0", "hints=on", "computer=x&level=easy", "AI&at=0", "play=a1", "size=2"];
    let (routes, extras) = (select(&["", "", "", "new"][..]), select(extras.to_vec()));
    proptest!(cases(60), |(route in routes, game in games_of_any_kind(6), extra in extras, name in names())| {
        let page = server.page(&format!("{route}?{game}&{extra}&xname={}", encoded(&name)));
        for address in page.addresses().into_iter().filter(|address| !address.starts_with('#')) {
            prop_assert!(!address.starts_with('/') && !address.contains("://"));
            // An error's language menu leads to the same error.
            if page.answer.status == 400 && address.starts_with('?') {
                continue;
            }
            let url = page.url().join(address).unwrap();
            let query = url.query().unwrap_or("0");
            prop_assert!(query.ends_with(|c: char| c.is_ascii_digit()), "{}", address);
            for pair in query.split('&').filter(|pair| !pair.starts_with("xname=")) {
                prop_assert!(["--", "...", "_", "*"].iter().all(|risk| !pair.contains(risk)));
            }
            prop_assert!(matches!(server.get(url.as_str()).status, 200 | 303), "{}", url);
        }
    });
}

#[test]
fn the_longest_game_with_the_longest_names_is_within_the_limit() {
    let (server, rules) = (Server::start(), Solver::new(20, 20, 20));
    // Shifting every other pair of rows by one leaves no row, column or diagonal to one side.
    let cells = (0..400).map(|cell| if cell / 40 % 2 == 0 { cell } else { cell ^ 1 });
    let moves: String = cells.take(399).map(|cell| rules.name(cell)).collect();
    let name = encoded(&"🦀".repeat(32));
    let query =
        format!("size=20&win=20&moves={moves}&xname={name}&oname={name}&xicon=rocket&ties=999999");
    let page = server.page(&format!("?{query}"));
    assert_eq!(page.play(page.free_cells()[0]).state(), "drawn");
    let saved = page.click("#set-up").submit("#game", &[("oicon", "robot")]);
    assert_eq!(saved.rows(), page.rows());
}

/// The routes that read a game, with its own page the most often.
const ROUTES: [&str; 15] = [
    "?",
    "?",
    "?",
    "?format=json&",
    "?format=json&",
    "?format=text&",
    "play.asp?",
    "new?",
    "online?",
    "import?",
    "share?",
    "puzzles?",
    "board.png?",
    "board.svg?",
    "game.sgf?",
];

/// Links as the server writes them, of every kind of game in every activity.
fn valid_links(server: &Server) -> Vec<String> {
    let mut links = Vec::new();
    for (rules, moves) in [
        ("size=3", "b2a1c3a3"),
        ("size=4x3&exact=on", "b2a1c3a3"),
        ("variant=vanishing", "a1b1c1a2b2c2b3a3"),
        ("variant=ultimate", "e5d4a1b2"),
    ] {
        let line = &moves[2..6];
        for activity in [
            "xname=Ann&oicon=cat&numbers=on&lang=ar",
            "computer=o&level=easy&embed=on",
            "by=message&was=2-1-0",
            "resigned=x&xwins=3",
            "hints=on&flip=on",
            "at=2&resigned=o",
            &format!("at=1&reply=x&line={line}"),
            "past=2&goal=2",
            "past=2&goal=2&at=0",
        ] {
            let game = server.json(&format!("{rules}&moves={moves}&{activity}"));
            links.push(game["url"].as_str().expect(activity).to_owned());
        }
        let inviter = host(&server.url, &format!("{rules}&moves={moves}&resume=on"));
        let seat = together(&inviter, &join(&inviter, "Bob")).0;
        let invitation = inviter.href("#invite");
        links.extend([inviter.url(), &invitation, seat.url()].map(ToString::to_string));
    }
    for number in [25, 313, 325] {
        links.push(server.json(server.get(&format!("puzzles?n={number}")).location().query().unwrap())["url"].as_str().unwrap().to_owned());
    }
    links.extend(
        [
            "?size=15&moves=h8h9i8&zoom=on&play=j8",
            "play.asp?turn=x&xwins=0&owins=0&tie=0&s1=&s2=&s3=&s4=&s5=x&s6=&s7=&s8=&s9=",
            "new?form=setup&current=moves%3Db2%26xwins%3D1&width=4&height=5&win=3&xname=Ann",
            "puzzles?grade=2&answers=on",
            "manifest.json?lang=de",
        ]
        .map(String::from),
    );
    links
}

/// A query with one thing wrong with it, or just different.
fn mutated(query: String) -> impl Strategy<Value = String> {
    let key = "turn|variant|board|past|win|exact|moves|resigned|at|computer|level|by|goal|hints|\
        [xo](name|icon|wins|stamp)|zoom|numbers|flip|puzzle|embed|was|reply|line|lang|ties?|size|\
        width|height|play|format|AI|2P|s[1-9]|form|current|keep|translate|n|grade|room|secret|you|\
        rival|resume|rematch|away|left|news|amp;|%[0-9A-F]{2}";
    let value = "[xo]|[0-9]|on|([a-e][1-5]){1,3}|([a-i][0-9]){0,9}|[xoe./,0-9-]{0,30}|[0-9]{1,25}|\
        [0-9a-f]{32}|(json|game|setup|message|vanishing|ultimate|ar|de|pt-BR)|\
        (%[0-9A-F]{2}|[ -~]|\\PC){0,12}";
    (0..8, any::<Index>(), key, value, "[a-ixo0-9&=%-]?").prop_map(
        move |(way, place, key, value, letter)| {
            let mut pairs: Vec<_> = query.split('&').map(String::from).collect();
            let at = place.index(pairs.len());
            let own_key = pairs[at].split('=').next().unwrap().to_owned();
            let mut letters: Vec<_> = query.chars().map(String::from).collect();
            let letter_at = place.index(letters.len().max(1));
            match way {
                0 => return letters[..letter_at].concat(),
                1 if !letters.is_empty() => {
                    letters[letter_at] = letter;
                    return letters.concat();
                }
                2 => pairs[at].clear(),
                3 => pairs[at] = format!("{own_key}={value}"),
                4 => pairs.push(format!("{own_key}={value}")),
                _ => pairs.insert(at, format!("{key}={value}")),
            }
            pairs.join("&")
        },
    )
}

#[test]
fn no_query_gets_a_server_error() {
    let (server, mut runner) = (Server::start(), TestRunner::new(cases(1)));
    for link in valid_links(&server) {
        assert_eq!(server.get(&link).followed().status, 200, "{link}");
        let (path, query) = link.split_once('?').unwrap();
        let own_route = format!("{path}?");
        let routes = if path.is_empty() { &ROUTES[..] } else { &[own_route.as_str()] };
        let mut accepted = 0;
        for (round, route) in routes.iter().cycle().take(45).enumerate() {
            let mutate = |query, _| mutated(query).new_tree(&mut runner).unwrap().current();
            let target = format!("{route}{}", (0..=round % 2).fold(query.to_owned(), mutate));
            let status = server.get(&target).status;
            assert!(matches!(status, 200 | 303 | 400 | 409), "{status} from {target}");
            accepted += usize::from(status != 400);
        }
        assert!(accepted >= 5, "only {accepted} got past the checks, of those made from {link}");
    }
}
