//! Valid markup, WCAG 2.2 AA, and what a screen reader is told.

use std::process::Command;

use serde_json::json;
use url::Url;

use crate::support::browser::Browser;
use crate::support::page::Page;
use crate::support::seat::{exchange_moves, host, join, seated, together};
use crate::support::{Server, http};

/// Where `.ci/run` puts the checkers.
const TOOLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tools/node_modules");

/// One of each kind of page that has an address of its own, but for the live ones.
const KINDS: [&str; 72] = [
    "/",
    "?AI&turn=o",
    "?moves=b2a1&play=b2&xname=علي&oname=Bob&oicon=cat",
    "?moves=b1b2c1c2a2b3a3c3a1",
    "?AI&moves=a1a2b1b2c1",
    "?moves=b2b1a1c3a3&at=2&hints=on&numbers=on",
    "?AI&moves=a1a2b1b2c1&at=5",
    "?AI&level=hard&size=15&exact=on&moves=h8h9i8i9j8j9a1a3a5a7a9a11&at=11",
    "?moves=b2b1a1c3a3c1a2&at=1",
    "?moves=b2b1a1c3a3c1a2&at=1&line=b1",
    "?moves=b2b1a1c3a3c1a2&at=1&reply=x&line=a1c3",
    "?size=15&moves=h8g8i8h9j8i10k8j12h7l8&at=8",
    "?size=7&win=4&exact=on&moves=a4a1b4c1d4e1e4g1c4",
    "?size=5&win=4&moves=b3a1c3&hints=on",
    "?AI&moves=a1a2b1b2c1&play=a1",
    "?AI&size=4&moves=b1c1d3b4c3a3a2b2a4d1",
    "?turn=x&board=ooooeee-xxxeeee-7-7-7-7",
    "?size=15&moves=h8a1i8a15j8o1&hints=on",
    "?AI&size=15&exact=on&moves=h8h7&play=h8",
    "?size=15&moves=h8h9i8i9&zoom=on&numbers=on&flip=on&hints=on",
    "share?size=15&moves=h8&zoom=on",
    "share?by=message&moves=b2&xname=Ann&oname=Bo",
    "share?by=message&moves=a1a2b1b2c1",
    "?by=message&size=15&moves=h8&xname=Ann&oname=Bo",
    "?AI&size=15&xwins=2&ties=3",
    "?was=2-1-0",
    "?moves=b2a1c3a3a2c2b1b3c1&ties=2",
    "?size=15&AI&moves=h8g8i8h9j8i7a1k7&hints=on",
    "?variant=vanishing&AI",
    "?variant=vanishing&moves=a1b1c1a2b2c2&hints=on",
    "?variant=ultimate&xwins=1",
    "?variant=ultimate&AI&moves=e5d4&play=i9",
    "?variant=ultimate&AI&moves=i3h7e2d4c2h4f2g4b2e4d2b4",
    "?variant=ultimate&moves=e5&embed=on",
    "?size=15&zoom=on&computer=o&moves=h8i9",
    "?computer=o&level=2",
    "?moves=b2",
    "help?variant=vanishing&moves=b2&xname=Ann",
    "puzzles?n=330",
    "puzzles?grade=9",
    "puzzles",
    "puzzles?solved=p-vvvvv7",
    "puzzles?grade=1&solved=p-7",
    "puzzles?n=2026-01-01",
    "puzzles?n=48",
    "share?board=eoe-xxo-eee&goal=2&result=helped",
    "edit?size=3",
    "edit?board=xxe-eee-eee&cell=b1",
    "edit?size=15&moves=h8a1i8a3j8a5",
    "puzzles?grade=2",
    "puzzles?grade=2&answers=on",
    "?board=eoe-xxo-eee&goal=2&hints=on",
    "?board=eox-xxo-oee&moves=c1a3&goal=2",
    "?board=eoe-xxo-eee&goal=2&at=0",
    "?size=15&moves=h8a1i8a3j8a5k8a7l8&goal=5",
    "share?board=eoe-xxo-eee&goal=2",
    "share?moves=b2b1a2c2",
    "online?xwins=1&xname=Ann&oname=Bo",
    "?by=message&moves=b2&xname=Ann&did=x-draw",
    "?by=message&turn=o&xname=Ann",
    "?size=15&moves=h8h9i9g7i7&hints=on",
    "?variant=ultimate&moves=e5d4&hints=on",
    "?size=15&moves=j10i9j9j11i8h7j8g8j5f9i10j6h10f10k8l7g12k10h11&at=19",
    "?size=15&moves=h8i9j10a1&joined=3",
    "import",
    "new",
    "new?AI&moves=b2a1&xwins=1",
    "new?form=game&width=%00&xname=%22",
    "?size=2",
    "?turn=x&board=eee-ex",
    "turn=o&board=eee-exe-eee&ties=0",
    "a/b",
];

fn ordinary_pages(server: &Server) -> Vec<Url> {
    let invitation = host(&server.url, "xname=Ann").href("#invite");
    let arabic = ["?AI", "?size=15&moves=h8h9&at=1", "share?moves=b2", "new?moves=b2"];
    let arabic = arabic.map(|target| server.at(&format!("{target}&lang=ar")));
    let back = seated(&server.url).0.play("b2").with("away=on").submit("#invite-back", &[]);
    KINDS
        .iter()
        .map(|target| server.at(target))
        .chain([invitation, back.href("#invite")])
        .chain(arabic)
        .collect()
}

/// Live pages are paused, as no script can be run in one that is holding a request.
pub fn every_kind_of_page(server: &Server) -> Vec<Url> {
    let paused = live_pages(server).into_iter().map(|page| page.href("#pause"));
    ordinary_pages(server).into_iter().chain(paused).collect()
}

fn live_pages(server: &Server) -> Vec<Page> {
    let (ann, bob) = seated(&server.url);
    let (won, lost) = exchange_moves(&ann, &bob, "a1 a2 b1 b2 c1");
    let (waiting, away) = (host(&server.url, ""), server.page(&format!("{}&away=on", bob.url())));
    let large = host(&server.url, "size=15&xname=Ann");
    let large = together(&large, &join(&large, "Bob")).0.with("left=on&replaced=on");
    let partings = [ann.click("#resign"), away.submit("#invite-back", &[]), large];
    let (guest, again) = (join(&waiting, "").with("away=on"), won.click("#again"));
    let proposed = lost.with("offer=four&offered=ultimate");
    [guest, waiting, ann, away, again, lost, proposed].into_iter().chain(partings).collect()
}

#[test]
#[ignore = "needs Java and the Nu HTML checker, which .ci/run installs"]
fn every_kind_of_page_is_valid_html() {
    let server = Server::with(&["--public-url", "https://example.org/"]);
    let folder = tempfile::tempdir().unwrap();
    let ordinary = ordinary_pages(&server).into_iter().map(|url| Page::open(&url));
    let refused = http::post(&server.at("import"), "record=h8+h9+h8").into();
    for (number, page) in ordinary.chain(live_pages(&server)).chain([refused]).enumerate() {
        std::fs::write(folder.path().join(format!("{number}.html")), page.answer.body).unwrap();
    }
    let checker = format!("{TOOLS}/vnu-jar/build/dist/vnu.jar");
    let mut command = Command::new("java");
    let output =
        command.args(["-jar", &checker, "--errors-only"]).arg(folder.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
#[ignore = "needs Chromium, chromedriver and axe-core, which .ci/run installs"]
fn axe_finds_no_violation_in_light_or_dark() {
    let (server, browser) = (Server::start(), Browser::with_scripts());
    let axe = std::fs::read_to_string(format!("{TOOLS}/axe-core/axe.min.js")).unwrap();
    // A cell may be small where the page has a link to larger ones: that is WCAG 2.5.8's exception
    // for an equivalent control, of which axe knows nothing.
    // The list of languages would lie over a board's cells, so it is opened only on other pages.
    let check = "document.querySelectorAll('.more, .lobby details, body:not(.play) .languages')
            .forEach(details => details.open = true);
        const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
        const isWaived = (rule, node) => rule.id == 'target-size' && document.querySelector('#zoom')
            && node.element.matches('.pan:not(.zoom) td a');
        const faults = rule => rule.nodes.filter(node => !isWaived(rule, node))
            .slice(0, 1).map(node => [rule.id, node.html, node.failureSummary]);
        return axe.run({runOnly, elementRef: true, resultTypes: ['violations'], selectors: false})
            .then(result => [result.passes.length > 5, result.violations.flatMap(faults)])";
    let mut faults = Vec::new();
    for url in every_kind_of_page(&server) {
        browser.open(&url);
        browser.evaluate(&axe);
        for (scheme, width) in [("light", 1280), ("dark", 360), ("light", 360), ("dark", 1280)] {
            let features = json!({"features": [{"name": "prefers-color-scheme", "value": scheme}]});
            browser.devtools("Emulation.setEmulatedMedia", &features);
            browser.resize(width, 800);
            let found = browser.evaluate(check);
            if found != json!([true, []]) {
                faults.push(format!("{scheme} at {width}: {url}\n{found}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_screen_reader_is_told_each_cells_name_and_content_and_the_state() {
    let (server, browser) = (Server::start(), Browser::start());
    browser.open(&server.at("?moves=a1a2b1b2c1"));
    let name =
        |cell| browser.read(&format!("[data-cell={cell}] a"), "computedlabel").replace(" ,", ",");
    assert_eq!(["a2", "c1", "c3"].map(name), ["a2, O", "c1, X, winning, latest move", "c3, empty"]);
    assert_eq!(browser.read("table", "computedrole"), "table");

    let tree = browser.devtools("Accessibility.getFullAXTree", &json!({}));
    let mut nodes = tree["nodes"].as_array().unwrap().iter();
    let focused =
        nodes.find(|node| node["role"]["value"] == "link" && node["name"]["value"] == name("c1"));
    assert_eq!(focused.unwrap()["description"]["value"], "X wins");
}

#[test]
#[ignore = "needs Chromium, chromedriver and zbarimg"]
fn the_qr_code_scans_as_the_invitation() {
    let (server, browser) = (Server::start(), Browser::start());
    let page = host(&server.url, "size=15&xname=Zo%C3%AB");
    browser.open(&page.href("#pause"));
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.png");
    browser.screenshot(&file);
    let mut zbarimg = Command::new("zbarimg");
    let output = zbarimg.args(["--quiet", "--raw", "--nodbus"]).arg(file).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap().trim(), page.href("#invite").as_str());
}
