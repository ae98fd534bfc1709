//! Links that were cut short, mistyped or added to on their way.

use serde_json::{Value, json};

use crate::support::page::Page;
use crate::support::plain::{Plain, VARIANTS};
use crate::support::seat::host;
use crate::support::solver::Solver;
use crate::support::{Server, http};

/// The queries of some random games of every kind, with their whole history, as links have them.
fn games(server: &Server) -> Vec<String> {
    let variants = VARIANTS.into_iter().flat_map(|variant| {
        let positions =
            (0..100).map(|seed| Plain::random_game(variant, seed)).find(|it| it.len() > 14);
        let queries = [2, 8, 14].map(|moves| positions.as_ref().unwrap()[moves].query());
        queries.map(|query| server.json(&format!("{query}&xname=Zo%C3%AB&xwins=12&ties=3")))
    });
    let urls = variants.map(|game| game["url"].as_str().unwrap().to_owned());
    urls.chain(games_in_a_row(server)).collect()
}

fn games_in_a_row(server: &Server) -> Vec<String> {
    let sets = [(3, 3, 3), (7, 6, 4), (5, 9, 5), (15, 15, 5), (20, 3, 4), (11, 12, 6)];
    let extras = ["xname=Zo%C3%AB&oicon=cat", "exact=on&AI&level=easy", "by=message&lang=en"];
    let game = |(seed, (width, height, win)): (usize, _)| {
        let solver = Solver::new(width, height, win);
        let (mut moves, mut before) = (String::new(), vec![b'.'; width * height]);
        for count in 1..=2 + seed % 3 * 2 {
            let (board, _) = solver.random_position(count, 2 * seed);
            moves.extend(
                (0..board.len()).find(|&at| board[at] != before[at]).map(|at| solver.name(at)),
            );
            before = board;
        }
        let extra = extras[seed % 3];
        let query =
            format!("size={width}x{height}&win={win}&moves={moves}&{extra}&xwins=12&ties=3");
        server.json(&query)["url"].as_str().unwrap().to_owned()
    };
    sets.into_iter().cycle().take(14).enumerate().map(game).collect()
}

#[test]
fn every_cut_of_a_link_says_that_it_is_cut() {
    let server = Server::start();
    for link in games(&server) {
        for end in "?tu".len()..link.len() {
            let page = server.page(&link[..end]);
            assert!(
                matches!(page.answer.status, 200 | 400) && page.has("#cut"),
                "{}",
                &link[..end]
            );
        }
        assert!(!server.page(&link).has("#cut"));
    }
}

#[test]
fn every_cut_of_a_classic_link_says_so_but_a_typed_one_does_not() {
    let server = Server::start();
    let link = "play.asp?turn=o&xwins=2&owins=0&tie=0&s1=x&s2=&s3=o&s4=&s5=x&s6=&s7=&s8=o&s9=";
    for end in "play.asp?tu".len()..link.find("9=").unwrap() {
        assert!(server.page(&link[..end]).text("#cut").contains("Ask for it"), "{}", &link[..end]);
    }
    for whole in [link, "play.asp", "play.asp?turn=x&s5=x", "?turn=o&size=4", "?turn=o&xwins=2"] {
        assert!(!server.page(whole).has("#cut"), "{whole}");
    }
}

#[test]
fn a_link_that_is_cut_in_its_moves_keeps_its_board_and_its_turn() {
    let server = Server::start();
    for link in games_in_a_row(&server) {
        let (whole, start) = (server.json(&link), link.find("moves=").unwrap());
        for end in start..start + link[start..].find('&').unwrap() {
            let answer = server.json(&link[..end]);
            let nearest = answer["nearest"].as_str().map(|href| server.json(&href[2..]));
            let game = nearest.unwrap_or(answer);
            let position = |game: &Value| (game["rows"].clone(), game["state"].clone());
            assert_eq!(position(&game), position(&whole), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_variant_that_is_cut_in_its_moves_is_refused_and_leads_to_those_that_are_left() {
    let server = Server::start();
    for link in games(&server).iter().filter(|link| link.contains("variant=")) {
        let (whole, start) = (server.json(link), link.find("moves=").unwrap() + 6);
        for end in start..start + link[start..].find('&').unwrap() {
            let answer = server.json(&link[..end]);
            let game = server.json(&answer["nearest"].as_str().unwrap()[2..]);
            let kept = &whole["moves"].as_array().unwrap()[..(end - start) / 2];
            assert_eq!(game["moves"].as_array().unwrap(), kept, "{}", &link[..end]);
            assert!(answer["warning"].is_string() && game["variant"] == whole["variant"]);
            let opener = |game: &Value| {
                server.json(&format!("{}&at=0", game["url"].as_str().unwrap()))["state"].clone()
            };
            assert_eq!(opener(&game), opener(&whole), "{}", &link[..end]);
        }
    }
}

#[test]
fn a_wrong_turn_is_named_and_exchanges_no_marks() {
    let server = Server::start();
    for link in games(&server) {
        let answer = server.json(&link.replace("turn=x", "turn=o"));
        assert!(answer["error"].as_str().unwrap().contains("turn=o"), "{answer}");
        assert_eq!(answer["nearest"], format!("./{link}"));
    }
    for (query, rows) in [
        ("turn=o&board=oee-exe-eee&moves=b2a1", "o../.x./..."),
        ("turn=x&board=eee-exe-eee&moves=b2&ties=0", ".../.x./..."),
    ] {
        assert_eq!(server.page(&format!("?{query}")).click("#onward").rows(), rows);
    }
}

#[test]
fn a_board_whose_key_is_damaged_never_becomes_a_win_on_three_by_three() {
    let server = Server::start();
    let link = "?turn=x&board=xxxeeee-oooeeee-7-7-7-7&win=4&moves=a1a2b1b2c1c2&ties=0";
    for key in ["bord=", "boardd=", "oard="] {
        assert_eq!(server.json(&link.replace("board=", key)), server.json(link), "{key}");
    }
    let page = server.page(&link.replace("board=", "board")).click("#onward");
    assert_eq!((page.state(), page.cells("[data-mark]").len()), ("x-to-move", 6));
}

#[test]
fn a_damaged_rule_gives_no_win_that_never_happened() {
    let server = Server::start();
    let url = |query| server.json(query)["url"].as_str().unwrap().to_owned();
    let six = url("size=9&win=6&moves=a1a2b1b2c1c2d1d2e1");
    let exact = url("size=9&exact=on&moves=a1a2b1b2c1c2e1e2f1f2d1");
    for (link, key, slip) in [
        (&six, "win=", "wn="),
        (&six, "win=", "winn="),
        (&six, "win=", "win=z"),
        (&exact, "exact=", "exat="),
    ] {
        let answer = server.json(&link.replace(key, slip));
        let meant =
            answer["url"].as_str().or_else(|| answer["nearest"].as_str().map(|it| &it[2..]));
        assert_eq!(meant, Some(link.as_str()), "{slip}");
    }
}

#[test]
fn a_lost_ampersand_loses_nothing_unless_it_ends_a_name() {
    let server = Server::start();
    for link in games(&server) {
        for (at, _) in link.match_indices('&').filter(|(at, _)| !link[..*at].ends_with("%AB")) {
            let damaged = [&link[..at], &link[at + 1..]].concat();
            assert_eq!(server.json(&damaged)["url"], link, "{damaged}");
        }
    }
}

#[test]
fn the_marks_that_can_be_read_decide_the_sides_and_the_size() {
    let server = Server::start();
    for (query, rows) in [
        ("turn=x&board=xxx-ooe-ee&moves=a1a2b1b2c1", "xxx/oo./..."),
        ("turn=x&board=oeee-exe-eex&moves=b2a1c3", "o../.x./..x"),
        ("turn=o&board=xxxee-ooeee-5--5-5&win=4&moves=a1a2b1b2c1", "xxx../oo.../...../...../....."),
    ] {
        assert_eq!(server.page(&format!("?{query}&ties=0")).click("#onward").rows(), rows);
    }
}

#[test]
fn a_cut_is_seen_in_the_preview_in_another_language_and_inside_an_escape() {
    let server = Server::start();
    let page = server.page("?turn=o&board=xxx12-oo13-15&lang=de");
    assert_eq!(page.attr("[property='og:description']", "content"), page.text("#cut"));
    let spanish = page.click(".languages [lang=es]");
    assert!(spanish.has("#cut") && spanish.attr("html", "lang") == "es");
    for end in ["", "%", "%2"] {
        let page = server.page(&format!("?turn%3Do%26board%3Doee-exe-eex{end}"));
        assert!(page.has("#cut") && page.rows() == "o../.x./..x", "{end}");
    }
}

#[test]
fn a_game_under_a_path_that_is_no_page_leads_to_its_own() {
    let server = Server::with(&["--public-url", "https://example.org/ttt/"]);
    let query = "?turn=o&board=eee-exe-eee&moves=b2&xname=A+%26+B&lang=de&xwins=1&owins=0&ties=2";
    for (path, meant) in [
        ("index.html", ""),
        ("share/", "share"),
        ("ttt/Share/", "ttt/share"),
        ("ttt/old/game.php", "ttt/"),
    ] {
        let page = server.page(&format!("{path}{query}"));
        assert_eq!(page.href("#onward"), server.at(&format!("{meant}{query}")), "{path}");
    }
}

#[test]
fn json_lists_the_keys_that_did_nothing_even_after_a_redirect() {
    let server = Server::start();
    let query = "computer=x&levle=hard&exact=1&zoom=on&name=Ann&fbclid=1&flip=&format=json";
    let answer = server.get(&format!("?{query}"));
    let ignored = json!(["exact", "fbclid", "levle", "name"]);
    assert_eq!((answer.status, &answer.json()["ignored"]), (303, &ignored));
    let game = answer.followed().json();
    assert_eq!(game["ignored"], ignored);
    assert!(server.json(game["url"].as_str().unwrap()).get("ignored").is_none());
}

#[test]
fn a_cut_link_still_opens_and_warns_in_every_format() {
    let server = Server::start();
    let cut = "turn=x&board=ooooeee-xxxeeee-7-7-7-7";
    let page = server.page(&format!("?{cut}"));
    assert!(
        page.state() == "x-to-move" && page.text("#cut").contains("score") && !page.has("#notice")
    );
    assert!(server.page(&format!("share?{cut}")).has("#cut"));
    let json = |query: &str| server.get(&format!("?{query}&format=json")).json();
    assert!(json(cut)["warning"].is_string() && json("turn=x&board=oo")["warning"].is_string());
    assert!(server.get(&format!("?{cut}&format=text")).text().contains("cut short"));
    assert!(json("board=x8&turn=o").get("warning").is_none());
}

#[test]
fn the_computers_reply_to_a_cut_link_does_not_hide_the_cut() {
    let page = Server::start().page("?turn=o&board=eee-exe-eee&moves=b2&computer=o&level=easy");
    assert!(page.free_cells().len() == 7 && page.has("#cut"));
}

#[test]
fn one_wrong_character_in_the_board_loses_nothing() {
    let server = Server::start();
    for link in games(&server) {
        let start = link.find("board=").unwrap() + 6;
        let moves = server.json(&link)["moves"].clone();
        for at in start..start + link[start..].find('&').unwrap() {
            for wrong in ["", "w", "0", "x", "o", "e", "-", "7", "+", "%0A"] {
                let damaged = format!("{}{wrong}{}", &link[..at], &link[at + 1..]);
                let answer = server.json(&damaged);
                // One mark more can make another position that play can reach.
                match answer["nearest"].as_str() {
                    Some(nearest) => assert_eq!(nearest, format!("./{link}"), "{damaged}"),
                    None => assert_eq!(answer["moves"], moves, "{damaged}"),
                }
            }
        }
    }
}

#[test]
fn a_damaged_board_leads_to_the_game_that_its_moves_make() {
    let server = Server::start();
    let link = |board| {
        format!("?turn=x&board={board}&win=4&moves=a1a2b1b2c1c2&oname=Bo&xwins=2&owins=1&ties=0")
    };
    for board in [
        "xxxeeew-oooeeee-7-7-7-7",
        "xxxeeee-000eeee-7-7-7-7",
        "xxxee+ee-oooeeee-7-7-7-7",
        "xxxeeee-ooo%0D%0Aeeee-7-7-7-7",
        "xxexeee-oooeeee-7-7-7-7",
        "xxeeeee-oooeeee-x6-7-7-7",
    ] {
        let page = server.page(&link(board));
        assert_eq!(page.answer.status, 400, "{board}");
        assert_eq!(page.href("#onward"), server.at(&link("xxxeeee-oooeeee-7-7-7-7")), "{board}");
    }
}

#[test]
fn gomoku_moves_with_no_size_are_offered_on_a_gomoku_board() {
    let server = Server::start();
    let page = server.page("?moves=h8h9i8");
    assert!(page.answer.status == 400 && page.text("#onward").contains("15×15"));
    assert_eq!(page.click("#onward").answer.text(), server.get("?size=15&moves=h8h9i8").text());
    assert_eq!(server.page("?size=3&moves=h8").click("#onward").free_cells().len(), 9);
}

#[test]
fn a_tracker_after_a_second_question_mark_changes_nothing() {
    let server = Server::start();
    let link = "?turn=o&board=eee-exe-eee&moves=b2&xname=Who%3Fa%3Db&xwins=1&owins=0&ties=2";
    for tracker in
        ["?utm_source=x", "%3Futm_source=x&b=c", "%3futm_source%3Dx", "?ref", ".?fbclid=1"]
    {
        assert_eq!(server.get(&format!("{link}{tracker}")).text(), server.get(link).text());
    }
    assert_eq!(server.page(link).text(".score bdi"), "Who?a=b");
    assert_eq!(server.page("Play.ASP?turn=x&s5=x").rows(), ".../.x./...");
}

#[test]
fn a_link_that_lost_its_question_mark_leads_to_its_game() {
    let server = Server::with(&["--public-url", "https://example.org/ttt/"]);
    let query = "turn=o&board=eee-exe-eee&moves=b2&xname=A+%26+B&xwins=1&owins=0&ties=2";
    let encoded: String = form_urlencoded::byte_serialize(query.as_bytes()).collect();
    for path in [
        format!("/{query}"),
        format!("/%3F{query}"),
        format!("/&{query}"),
        format!("/ttt/%3F{encoded}"),
        format!("/play.asp%3F{query}"),
    ] {
        let page = server.page(&path);
        assert_eq!(page.answer.status, 404);
        assert_eq!(page.click("#onward").url().query(), Some(query), "{path}");
    }
    let invitation = host(&server.url, "").href("#invite");
    let page = Page::from(http::get(&invitation.as_str().replace('?', "%3F").parse().unwrap()));
    assert_eq!(page.href("#onward"), invitation);
}

#[test]
fn values_that_other_sites_give_to_the_newer_keys_are_ignored() {
    let server = Server::start();
    let extra = "lang=en-US&zoom=2&by=name&variant=b&past=2&exact=1&flip=h&numbers=1,2&lang=tlh";
    assert_eq!(server.get(&format!("?moves=b2&{extra}")).text(), server.get("?moves=b2").text());
}

#[test]
fn an_error_follows_the_browsers_language_and_keeps_its_message_in_any_other() {
    let server = Server::start();
    let in_german =
        |target| Page::from(http::send("GET", &server.at(target), &[("accept-language", "de")]));
    for target in
        ["?turn=x&board=eee-ex", "share?size=2", "a/b?moves=b2", "turn=o&board=eee-exe-eee&ties=0"]
    {
        let german = in_german(target);
        assert_eq!(
            [german.attr("html", "lang"), german.click("#onward").attr("html", "lang")],
            ["de"; 2]
        );
        let (english, plain) = (german.click(".languages [lang=en]"), server.page(target));
        assert_eq!(english.answer.status, plain.answer.status, "{target}");
        assert_eq!(
            (english.text("#notice"), english.has("#cut")),
            (plain.text("#notice"), plain.has("#cut"))
        );
    }
    assert_eq!(in_german("?size=2&lang=fr").attr("html", "lang"), "fr");
    assert!(!server.page("?xname=%FF").has(".languages"), "no link could repeat this error");
}

#[test]
fn a_cut_link_keeps_its_warning_in_another_language_on_every_page_that_has_one() {
    let server = Server::start();
    for target in ["", "share"].map(|route| format!("{route}?turn=o&board=eee-exe-eee&moves=b2")) {
        for page in [server.page(&target), server.page(&format!("{target}&by=message"))] {
            assert!(page.click(".languages [lang=de]").click(".languages [lang=ja]").has("#cut"));
        }
    }
    let invitation = host(&server.url, "").href("#invite");
    let cut = server.page(invitation.as_str().split_once("&owins").unwrap().0);
    assert!(cut.submit("#join", &[("translate", "de")]).has("#cut"));
}
