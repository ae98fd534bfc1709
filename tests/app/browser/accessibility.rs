//! Valid markup, WCAG 2.2 AA, and what a screen reader is told.

use std::process::Command;

use serde_json::json;
use url::Url;

use crate::support::browser::Browser;
use crate::support::page::Page;
use crate::support::samples::KINDS;
use crate::support::seat::{exchange_moves, host, join, seated, together};
use crate::support::{Server, http};

/// Where `.ci/run` puts the checkers.
const TOOLS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/tools/node_modules");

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
    // for an equivalent control, of which axe knows nothing. A framed go board has the same
    // exception, as its cells can be typed and it links to the whole page.
    // The list of languages would lie over a board's cells, so it is opened only on other pages.
    let check = "document.querySelectorAll('.more, .lobby details, body:not(.play) .languages')
            .forEach(details => details.open = true);
        const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
        const isWaived = (rule, node) => rule.id == 'target-size'
            && document.querySelector('#zoom, .embedded .stones')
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
