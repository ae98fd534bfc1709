//! Pages in the player's own language.

use crate::support::page::Page;
use crate::support::seat::{exchange_moves, host, join, together};
use crate::support::{Server, http};

const OTHERS: [&str; 10] = ["es", "pt", "fr", "de", "ru", "ar", "zh", "ja", "ko", "vi"];

/// Every kind of page, in a language.
fn pages(server: &Server, lang: &str) -> Vec<Page> {
    let targets = [
        "?",
        "?AI&level=hard&moves=a1a2b1b2c1&play=c3",
        "?size=15&moves=h8a1i8a15j8&hints=on&exact=on",
        "?moves=b2b1a1c3a3a2c1&at=2&hints=on",
        "?turn=x&board=exoo-xoee-oexx-xoee&win=4",
        "share?moves=b2&by=message",
        "share?moves=a1a2b1b2c1&by=message",
        "?AI&size=15&ties=3",
        "?by=message&was=1-0-0",
        "puzzles?n=0",
        "puzzles?grade=1",
        "puzzles?grade=8&answers=on",
        "puzzles?n=30&hints=on",
        "?board=eox-xxo-eee&moves=c1&goal=2&embed=on",
        "?board=eoe-xxo-eee&goal=2&at=0",
        "?moves=b2b1a2c2&goal=2",
        "share?board=eoe-xxo-eee&goal=2",
        "?variant=vanishing",
        "?variant=vanishing&moves=a1b1c1a2b2c2&hints=on",
        "?variant=ultimate",
        "?variant=ultimate&moves=e5&play=a1",
        "?variant=ultimate&size=3",
        "puzzles?n=330",
        "puzzles?solved=p-7",
        "puzzles?grade=1&solved=p-7",
        "puzzles?n=2026-01-01",
        "puzzles?n=2999-01-01",
        "share?board=eoe-xxo-eee&goal=2&result=helped",
        "edit?size=4",
        "edit?board=xxe-eee-eee",
        "help?variant=ultimate&moves=e5",
        "?variant=ultimate&moves=i3h7e2d4c2h4f2g4b2e4d2b4&AI",
        "online?ties=1",
        "new?moves=b2&ties=1",
        "new?form=setup&width=&xname=%09",
        "import?",
        "?moves=a1a1",
        "gone?",
        "host?",
        "board.svg?moves=b2&hints=on",
    ];
    let mut pages = Vec::from(targets.map(|target| server.page(&format!("{target}&lang={lang}"))));
    pages.push(server.page(&format!("import?lang={lang}")).submit("form", &[("record", "h8 h8")]));
    let inviter = host(&server.url, &format!("lang={lang}"));
    let invitation = inviter.click("#invite").submit("#join", &[("translate", lang)]);
    let guest = invitation.submit("#join", &[]);
    let (x, o) = together(&inviter, &guest);
    let (won, lost) = exchange_moves(&x, &o, "a1 a2 b1 b2 c1");
    let away = server.page(&format!("{}&away=on&paused=on", o.url()));
    let stranger = http::post(&server.at("match"), &format!("lang={lang}")).followed();
    let alone = server.page(&format!("{}&away=on", stranger.url));
    let lobby = away.submit("#invite-back", &[]);
    let back = lobby.click("#invite").submit("#join", &[("translate", lang)]);
    let left = server.page(&format!("{}&left=on&replaced=on", x.url()));
    pages.extend([lobby, back, left, x.click("#resign")]);
    pages.extend([inviter, invitation, guest, x, won.click("#again"), lost, away, alone]);
    pages
}

/// All that is read or spoken, apart from addresses, flags and the list of languages.
fn phrases(page: &Page) -> Vec<String> {
    let mut phrases = Vec::new();
    for element in page.all(":not(textarea, code, #invite, .languages p *)") {
        let texts = element.children().filter_map(|child| Some(&**child.value().as_text()?));
        let is_preview = matches!(element.attr("property"), Some("og:title" | "og:description"));
        let content = element.attr("content").filter(|_| is_preview);
        let spoken = ["alt", "aria-label", "placeholder"].map(|name| element.attr(name));
        let all = texts.chain(spoken.into_iter().flatten()).chain(content);
        phrases.extend(all.map(|text| text.trim().to_owned()));
    }
    phrases
}

#[test]
fn no_english_is_left_on_any_kind_of_page() {
    let server = Server::start();
    let is_wordy =
        |text: &String| text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    let english: Vec<_> = pages(&server, "en").iter().flat_map(phrases).filter(is_wordy).collect();
    // These languages have the same word.
    let shared = ["Gomoku", "Auto", "Robot", "Computer", "Name"];
    let is_shared = |text: &str| shared.contains(&text.trim_matches(|c: char| !c.is_alphabetic()));
    for lang in OTHERS {
        for page in pages(&server, lang) {
            let mut left = phrases(&page);
            left.retain(|text| english.contains(text) && !is_shared(text));
            assert!(left.is_empty(), "{left:?} at {}", page.url());
        }
    }
    for lang in OTHERS.into_iter().chain(["en"]) {
        let text = server.get(&format!("?moves=b2&hints=on&format=text&lang={lang}"));
        for word in ["to move", "Game", "Proven", "Suggested", "draw"] {
            assert_eq!(text.text().contains(word), lang == "en", "{word} in {}", text.text());
        }
    }
}

#[test]
fn the_language_follows_every_link_and_form() {
    let server = Server::start();
    for page in pages(&server, "de").iter().filter(|page| page.has("header")) {
        assert_eq!(page.attr("html", "lang"), "de", "{}", page.url());
        let links = "a[href]:not(.languages a, [href^='#'], #email, #sms, #invite), form[method]";
        for element in page.all(links) {
            let address = element.attr("href").or(element.attr("action")).unwrap();
            assert!(address.contains("lang=de"), "{address} at {}", page.url());
        }
    }
    assert_eq!(server.page("new?lang=de").submit("#game", &[]).attr("html", "lang"), "de");
    assert!(server.get("static/style.css").text().contains(":lang(de){--empty:\", leer"));
}

#[test]
fn choosing_a_language_keeps_the_game_and_changes_no_hook() {
    let server = Server::start();
    let english = server.page("?moves=a1a2b1b2c1&xname=Ann&ties=4");
    assert_eq!(english.all(".languages a").len(), 11);
    let page = OTHERS.iter().fold(server.page(english.url().as_str()), |page, lang| {
        let page = page.click(&format!(".languages [lang={lang}]"));
        assert_eq!((page.rows(), page.state(), page.score()), (english.rows(), "x-won", [1, 0, 4]));
        assert_eq!(page.attr("html", "dir") == "rtl", *lang == "ar");
        page
    });
    assert!(page.url().as_str().ends_with("&xname=Ann&lang=vi&xwins=0&owins=0&ties=4"));
    for (tag, lang) in [("pt-BR", "pt"), ("zh-CN", "zh"), ("ZH_hans", "zh"), ("nl", "en")] {
        assert_eq!(server.page(&format!("?lang={tag}")).attr("html", "lang"), lang);
    }
}

#[test]
fn choosing_a_language_on_a_form_keeps_what_was_typed() {
    let (server, german) = (Server::start(), ("translate", "de"));
    let typed = [german, ("width", "9"), ("win", "3"), ("xname", "Zoë"), ("oicon", "owl")];
    let form = server.page("new?moves=b2&lang=fr&ties=2").submit("#game", &typed);
    assert_eq!(["#width", "#win", "#xname"].map(|id| form.attr(id, "value")), ["9", "3", "Zoë"]);
    let game = form.submit("#game", &[]);
    assert!(
        game.url().as_str().ends_with("xname=Zo%C3%AB&oicon=owl&lang=de&xwins=0&owins=0&ties=2")
    );

    let import = server.page("import").submit("#import", &[german, ("record", "h8 i9 h")]);
    assert_eq!(import.text("#record"), "h8 i9 h");
    let online = server.page("online").submit("#online", &[german, ("name", "Zoë")]);
    let join = host(&server.url, "").click("#invite").submit("#join", &[german, ("oname", "Bo")]);
    assert_eq!([online.attr("#name", "value"), join.attr("#oname", "value")], ["Zoë", "Bo"]);
    for page in [form, import, online, join] {
        assert_eq!((page.attr("html", "lang"), page.answer.status), ("de", 200));
        assert_eq!(page.all("form .languages button[name=translate]").len(), 10);
        assert_eq!(page.all("form button")[0].attr("lang"), None, "Enter would translate");
    }
}

#[test]
fn the_example_in_arabic_text_can_be_copied() {
    let answer = Server::start().get("?lang=ar&format=text");
    assert!(answer.text().ends_with(" &play=a1&format=text\n"));
    assert!(answer.text().contains("\u{2068}3×3\u{2069}"), "a size would turn round");
}

#[test]
fn only_the_bare_front_page_an_invitation_and_errors_follow_the_browser() {
    let server = Server::start();
    let ask = |target: &str, accepted| {
        http::send("GET", &server.at(target), &[("accept-language", accepted)])
    };
    for (accepted, location) in [
        ("pt-BR,pt;q=0.9,en;q=0.8", "?lang=pt"),
        ("nl, en;q=0.5, de;q=0.7", "?lang=de"),
        ("en-GB, de;q=0.9", ""),
        ("zh-CN,zh;q=0.9,en;q=0.8", "?lang=zh"),
        ("zh-TW,zh;q=0.9,en-US;q=0.8,en;q=0.7", ""),
        ("zh-Hant, ja;q=0.5", "?lang=ja"),
        ("zh-HK, zh-Hans-HK;q=0.9, en;q=0.8", "?lang=zh"),
        ("zh-TW", "?lang=zh"),
        ("de;q=0, *", ""),
        ("!", ""),
    ] {
        let answer = ask("/", accepted);
        assert_eq!(
            [answer.header("location"), answer.header("vary")],
            [location, "Accept-Language"]
        );
        assert!(answer.header("cache-control").starts_with("private"));
    }
    for target in ["?moves=b2", "?lang=en", "new", "import", "play.asp"] {
        assert_eq!(ask(target, "de").text(), server.get(target).text(), "{target}");
    }
    let english = server.page("?lang=de").click(".languages [lang=en]").click_text("Gomoku");
    assert_eq!(english.href(".home"), server.at("?lang=en"));

    let inviter = host(&server.url, "lang=fr");
    let invitation = Page::from(ask(inviter.href("#invite").as_str(), "ko"));
    assert_eq!(invitation.submit("#join", &[]).attr("html", "lang"), "ko");
    assert_eq!(join(&inviter, "").attr("html", "lang"), "en");
}

#[test]
fn the_front_pages_point_to_each_other_and_may_be_crawled() {
    let server = Server::start();
    for lang in OTHERS {
        let page = Page::open(&server.page("/").href(&format!("link[hreflang={lang}]")));
        assert!(!page.has("meta[name=robots]") && page.all("link[hreflang]").len() == 12);
        assert_eq!(&page.href("link[rel=canonical]"), page.url());
    }
    assert!(server.get("robots.txt").text().contains("Allow: /?lang="));
}
