//! Handing a game on: its address, play by message, previews and embedding.

use percent_encoding::percent_decode_str;
use url::Url;

use crate::support::page::Page;
use crate::support::seat::host;
use crate::support::{Server, http};

/// What the other player sees when they open the address that a page offers for copying.
fn received(page: &Page) -> Page {
    Page::open(&page.attr("input#link[readonly]", "value").parse().unwrap())
}

#[test]
fn the_share_page_has_the_address_and_every_way_to_send_it() {
    let server = Server::start();
    let game = server.page("?size=4&moves=b2a1&xname=A+%26+B&ties=1").click("#hints");
    let page = game.click("#share");
    assert_eq!((received(&page).url(), page.href("#back")), (game.url(), game.url().clone()));
    assert!(page.rows() == game.rows() && page.text("#moves").ends_with(";B[bb];W[aa])"));
    let (_, email) = page.href("#email").query_pairs().into_owned().last().unwrap();
    assert_eq!(email, game.url().as_str());
    let snippet = scraper::Html::parse_fragment(&page.text("#embed"));
    let frame = snippet.root_element().child_elements().next().unwrap();
    assert_eq!(frame.attr("src"), Some(&*game.url().as_str().replace("&xwins", "&embed=on&xwins")));
    assert!(page.text("#markdown").contains(page.href("#diagram").as_str()) && page.has("svg.qr"));
}

#[test]
fn a_game_and_an_invitation_sent_by_sms_arrive_whole_from_any_phone() {
    let server = Server::start();
    let body = |query: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|pair| pair.0 == "body").unwrap().1.into_owned()
    };
    let names = "xname=A+%26+B%3D100%25%2B%3F&oname=Zo%C3%AB";
    for page in [server.page(&format!("share?moves=b2&{names}&ties=1")), host(&server.url, names)] {
        let query = page.href("#sms").query().unwrap().to_owned();
        // Android decodes the whole link before it reads its query, and so decodes it twice.
        let android = body(&percent_decode_str(&query).decode_utf8().unwrap());
        assert_eq!(android, page.attr("#link", "value"));
        let others = http::get(&body(&query).parse().unwrap());
        assert_eq!((others.status, others.text()), (200, received(&page).answer.text()));
    }
}

#[test]
fn an_address_that_is_a_guess_is_not_cached_and_says_when_it_may_fail() {
    let server = Server::start();
    let share =
        |server: &Server, headers| Page::from(http::send("GET", &server.at("share"), headers));
    let own = format!("pc.lan:{}", server.port());
    let (lan, proxied) = ([("host", &*own)], [("host", &*own), ("x-forwarded-for", "1")]);
    assert!(share(&server, &[]).text("#notice").contains("--public-url"));
    assert_eq!(server.page("share?lang=ar").text("#notice code[dir=ltr]"), "--public-url");
    assert!(share(&server, &proxied).text("#proxied").contains("--public-url"));
    assert!(share(&server, &[("host", "example.org")]).has("#proxied"), "one that adds no header");
    let page = share(&server, &lan);
    assert!(
        page.attr("#link", "value").starts_with(&format!("http://{own}/?")) && !page.has(".alert")
    );
    assert_eq!(page.answer.header("cache-control"), "no-store");

    let page = share(&Server::with(&["--public-url", "https://example.org/"]), &proxied);
    assert!(page.answer.header("cache-control").starts_with("public") && !page.has(".alert"));
}

#[test]
fn two_friends_play_a_game_and_two_rematches_by_passing_the_address() {
    let server = Server::start();
    let play = |start: Page, cells: &str, names: [&str; 2]| {
        cells.split(' ').zip(names.iter().cycle()).fold(start, |page, (cell, next)| {
            let sent = page.play(cell);
            assert!(sent.text("h1").starts_with("Send") && sent.text("h1").ends_with(next));
            assert!(!sent.has("td a[href]"), "a second tap could play");
            let page = received(&sent);
            assert_eq!(page.cells(".last"), [cell]);
            page
        })
    };
    let start = server.page("?xname=Ann&oname=Bo").go_online("message", &[]);
    let result = play(start, "a1 a2 b1 b2 c1", ["Bo", "Ann"]);
    assert_eq!((result.text("#status").as_str(), result.score()), ("Ann wins", [1, 0, 0]));

    // Bo has the result and opens the next round, and Ann wins it. The third is hers to open.
    let result = play(result.click("#again"), "a1 a2 b1 b2 c3 c2", ["Ann", "Bo"]);
    let sent = result.click("#again");
    assert_eq!(
        (sent.text("h1").as_str(), received(&sent).score()),
        ("Send this to Ann", [2, 0, 0])
    );
}

#[test]
fn a_typed_move_by_message_is_ready_to_send_too() {
    let server = Server::start();
    let sent = server.page("?size=15&by=message").submit(".typed", &[("play", " Ｈ 8")]);
    assert_eq!((sent.url().path(), sent.cells(".last")), ("/share", vec!["h8"]));
    assert_eq!(sent.click("#undo").free_cells().len(), 225);
}

#[test]
fn a_preview_says_what_happened() {
    let server = Server::start();
    for (query, story) in [
        ("size=15&moves=h8&xname=Ann&oname=Bo", "Ann played h8. Bo to move"),
        ("moves=b2a1&AI", "The computer played a1. Your turn"),
        ("moves=a1a2b1b2c1", "X played c1. X wins"),
    ] {
        assert_eq!(
            server.page(&format!("?{query}")).attr("[property='og:title']", "content"),
            story
        );
    }
}

#[test]
fn other_sites_may_frame_a_game_and_read_its_json_but_not_frame_a_seat() {
    let server = Server::start();
    let refuses = |url: &Url| {
        http::get(url).header("content-security-policy").contains("frame-ancestors 'self'")
    };
    let seat = host(&server.url, "");
    assert!(refuses(seat.url()) && refuses(&seat.href("#invite")) && refuses(&server.at("live")));
    assert!(!refuses(&server.url) && !refuses(&server.at("share")));
    for query in ["?format=json", "?format=json&play=b2", "?format=json&size=2"] {
        assert_eq!(server.get(query).header("access-control-allow-origin"), "*", "{query}");
    }
}

#[test]
fn the_diagram_follows_the_view_and_keeps_a_name_as_text() {
    let server = Server::start();
    let diagram = |query: &str| Page::from(server.get(&format!("board.svg?{query}")));
    let hints = diagram("moves=b2b1a1&at=1&hints=on");
    assert_eq!(hints.answer.header("content-type"), "image/svg+xml");
    assert_eq!(hints.cells("g:has(use)"), ["b2"]);
    assert_eq!(
        ["a1", "b1"].map(|cell| hints.text(&format!("[data-cell={cell}]"))),
        ["draw", "loses in 3"]
    );

    let flipped = diagram("moves=b2a1&numbers=on&flip=on&xname=%3Cscript%3E%EF%BF%BF");
    assert_eq!(flipped.attr("[data-cell=a1]", "transform"), "translate(50 250)");
    assert_eq!(flipped.text("[data-cell=a1]"), "2");
    assert!(flipped.text("title").contains("<script>\u{fffd} to move") && !flipped.has("script"));
}
