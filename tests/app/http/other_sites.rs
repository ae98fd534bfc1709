//! The game inside other people's sites, and on a home screen.

use crate::support::page::Page;
use crate::support::samples::KINDS;
use crate::support::seat::host;
use crate::support::{Server, http};

const PUBLIC: &str = "https://example.org/games/ttt/";

#[test]
fn every_page_that_search_engines_skip_still_describes_itself_to_embedding_services() {
    let server = Server::start();
    for page in KINDS.map(|target| server.page(target)) {
        let is_described = page.has("meta[name=description], meta[property='og:description']");
        assert!(is_described || page.answer.status != 200, "{}", page.url());
    }
}

#[test]
fn a_frame_and_a_worksheet_have_a_preview_with_a_picture_and_no_progress() {
    let server = Server::with(&["--public-url", PUBLIC]);
    for (target, title) in [
        ("?size=15&moves=h8&embed=on", "X played h8. O to move"),
        ("puzzles?n=25&embed=on&solved=p-7", "three in a row with 2 moves"),
        ("puzzles?grade=2&solved=p-7", "Forks"),
    ] {
        let page = server.page(target);
        let tag = |name| page.attr(&format!("[property='og:{name}']"), "content");
        assert!(tag("title").contains(title), "{}", tag("title"));
        assert!(!tag("url").contains("solved") && !tag("image").contains("solved"), "{target}");
        let [shown, picture] = [tag("url"), tag("image")].map(|it| it.replace(PUBLIC, "/"));
        assert_eq!(server.page(&shown).text("title"), page.text("title"));
        assert_eq!(server.get(&picture).header("content-type"), "image/png");
    }
}

#[test]
fn the_policy_names_the_public_origin_and_no_other() {
    let policy = |server: Server| server.get("/").header("content-security-policy").to_owned();
    let named = policy(Server::with(&["--public-url", "https://example.org:8443/games/"]));
    for kind in ["img-src", "style-src", "form-action"] {
        assert!(named.contains(&format!("{kind} 'self' https://example.org:8443;")), "{named}");
    }
    assert!(!policy(Server::start()).contains("http"));
}

#[test]
fn each_free_cell_of_the_table_for_a_readme_plays_that_cell() {
    let server = Server::start();
    for (query, marks, computer_moves) in [
        ("", "⬜⬜⬜⬜⬜⬜⬜⬜⬜", 0),
        ("AI&moves=b2a1&xname=A+%26+%22B%22", "⭕⬜⬜⬜❌⬜⬜⬜⬜", 1),
        ("moves=a1&by=message&flip=on", "⬜⬜⬜⬜⬜⬜❌⬜⬜", 0),
        ("board=eoe-xxo-eee&goal=2", "⬜⭕⬜❌❌⭕⬜⬜⬜", 1),
        ("variant=vanishing&moves=c1", "⬜⬜❌⬜⬜⬜⬜⬜⬜", 0),
    ] {
        let page = server.page(&format!("share?{query}"));
        let table = scraper::Html::parse_fragment(&page.text("#table"));
        assert_eq!(table.root_element().text().map(str::trim).collect::<String>(), marks);
        let links =
            table.root_element().descendent_elements().filter(|it| it.value().name() == "a");
        let cells = links.map(|link| {
            let (cell, href) = (link.attr("title").unwrap(), link.attr("href").unwrap());
            let next = Page::open(&href.parse().unwrap());
            assert_eq!(next.url().path(), "/", "{href}");
            assert_eq!(next.free_cells().len() + 1 + computer_moves, page.free_cells().len());
            assert!(!next.free_cells().contains(&cell) && !next.has("#cut"), "{href}");
            cell
        });
        assert_eq!(cells.collect::<Vec<_>>(), page.free_cells());
    }
    for query in ["size=4", "moves=a1a2b1b2c1", "AI&moves=b2", "variant=vanishing&moves=a1b1c1a2b2"]
    {
        assert!(!server.page(&format!("share?{query}")).has("#table"), "{query}");
    }
}

#[test]
fn the_hosts_name_is_text_in_every_header_title_and_manifest() {
    let name = r#"Zoë's <b>"X" & O</b>"#;
    let server = Server::with(&["--site-name", &format!("  {name}\r\n")]);
    let seat = host(&server.url, "");
    let pages = KINDS.map(|target| server.page(target));
    for page in pages.iter().chain([&seat.click("#invite"), &seat, &server.page("?lang=ar")]) {
        assert!(page.text("title").ends_with(name), "{}", page.url());
        assert!(page.has(".embedded") || page.text(".home") == name, "{}", page.url());
    }
    assert_eq!(server.get("manifest.json?lang=de").json()["name"], name);
    let share = server.page("share");
    assert_eq!(share.attr("[property='og:site_name']", "content"), name);
    let frame = scraper::Html::parse_fragment(&share.text("#embed"));
    assert_eq!(frame.root_element().child_elements().next().unwrap().attr("title"), Some(name));
    assert_eq!(share.href("#email").query_pairs().next().unwrap().1, name);
}

#[test]
fn every_page_but_a_frame_links_to_the_hosts_site_and_never_in_place_of_a_game() {
    let server = Server::with(&["--home-url", "https://club.example/"]);
    for page in KINDS.map(|target| server.page(target)) {
        assert_eq!(page.has("a#home[target=_blank]"), !page.has(".embedded"), "{}", page.url());
    }
    assert!(!Server::start().page("/").has("#home"));
}

#[test]
fn an_address_in_a_flag_may_be_typed_as_a_browser_shows_it() {
    for (typed, href, label) in [
        ("https://club.example/?a=1&b#c", "https://club.example/?a=1&b#c", "club.example"),
        (" HTTPS://Club.Example\r\n", "https://club.example/", "club.example"),
        (
            "https://köln.example/über uns/",
            "https://xn--kln-sna.example/%C3%BCber%20uns/",
            "köln.example/über uns",
        ),
    ] {
        let page = Server::with(&["--home-url", typed]).page("/");
        assert_eq!(
            [page.attr("#home", "href"), &page.text("#home")],
            [href, &format!("Go to {label}")]
        );
    }
    let server = Server::with(&["--public-url", "https://köln.example/mühle"]);
    let shared = server.page("mühle/share");
    assert!(shared.attr("#link", "value").starts_with("https://xn--kln-sna.example/m%C3%BChle/?"));
    assert_eq!(server.page("mühle/a/b").href("#onward"), server.at("mühle/"));
}

#[test]
fn the_puzzles_open_apart_from_a_level_that_was_chosen() {
    let server = Server::start();
    let opens_apart = |target| server.page(target).has("#puzzles[target=_blank]");
    assert_eq!(["/", "?computer=o&level=5"].map(opens_apart), [false, true]);
}

#[test]
fn every_language_installs_as_one_app_even_under_a_sub_path() {
    for (flags, id) in [(&[][..], "/"), (&["--public-url", PUBLIC], "/games/ttt/")] {
        let server = Server::with(flags);
        for target in ["manifest.json", "manifest.json?lang=de", &format!("{id}manifest.json")] {
            assert_eq!(server.get(target).json()["id"], id);
        }
    }
}

/// A home screen's app may have no Back button.
#[test]
fn every_link_opens_apart_or_leads_to_a_page_with_a_way_to_a_game() {
    let server = Server::start();
    let mut seen = std::collections::HashSet::new();
    for page in KINDS.map(|target| server.page(target)) {
        for link in page.all("a[href]:not([target=_blank])") {
            let url = page.url().join(link.attr("href").unwrap()).unwrap();
            if url.path() == page.url().path()
                || !seen.insert([page.url().path(), url.path()].join(" "))
            {
                continue;
            }
            let answer = http::get(&url).followed();
            assert!(answer.header("content-type").starts_with("text/html"), "{url} is a dead end");
            let next = Page::from(answer);
            let way_on = "td a[href], nav a[href], #back, #mine, #onward, .home[href], #new";
            assert!(next.has(way_on), "{url} is a dead end");
        }
    }
    assert!(seen.contains("/ /share") && seen.contains("/share /"));
}
