//! A real browser window with JavaScript off, used through the screen, the mouse and the keyboard.
//!
//! A driver hides faults: it switches the back/forward cache off, and it clicks where an element is
//! rather than where it is painted. So there is none here. Instead a relay adds rules to the style
//! sheet that give each thing to be clicked a colour of its own, and we look for that on the screen.

use std::fmt::Write;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread::sleep;
use std::time::Duration;

use tiny_skia::{IntSize, Pixmap};
use url::Url;

use super::desktop::{Desktop, SCREEN};
use super::engine::{Engine, chromium_flags, firefox_flags, webkit_flags};
use super::relay::Relay;
use super::{Server, eventually};

/// What can be seen and clicked, besides `[data-cell=b2] a` for any cell. Add to it as tests need.
const TARGETS: [&str; 14] = [
    "#again",
    "#undo",
    "#leave",
    "#stalled",
    "#stalled a",
    "#join button",
    "[href^=online]",
    "#friend",
    ".give-up summary",
    "#resign",
    "#play",
    "#accept",
    "#withdraw",
    ".propose[href*=gomoku]",
];

pub struct Window {
    engine: Engine,
    id: String,
    desktop: Desktop,
    server: Url,
    /// This window's own way to the server.
    pub relay: Relay,
}

impl Window {
    /// A blank window of 1000×700, toolbars included.
    pub fn start(engine: Engine, server: &Server) -> Self {
        // Several browsers that start together can take longer than a test waits.
        static STARTING: Mutex<()> = Mutex::new(());
        let _turn = STARTING.lock().unwrap_or_else(PoisonError::into_inner);
        let mut desktop = Desktop::with_screen();
        let mut args = match engine {
            Engine::Chromium => chromium_flags(&desktop, false),
            Engine::Firefox => firefox_flags(&desktop, &[]),
            Engine::WebKit => {
                [webkit_flags(&desktop), vec!["--enable-javascript=false".into()]].concat()
            }
        };
        let relay = Relay::start(server);
        let style = server.get("static/style.css");
        relay.put("static/style.css", &format!("{}\n{}", style.text(), colour_rules()));
        args.push(relay.put("ready.html", "<title>Ready</title>").into());
        desktop.run(&engine.program(), &args);
        let id = desktop.window("^Ready");
        let window = Self { engine, id, desktop, server: server.url.clone(), relay };
        // Placing a window and giving it the focus is otherwise a window manager's job.
        window.xdotool(&["windowmove", &window.id, "0", "0", "windowfocus", "--sync", &window.id]);
        window.resize(1000, 700);
        window
    }

    fn xdotool(&self, args: &[&str]) {
        self.desktop.xdotool(args).unwrap_or_else(|| panic!("xdotool {args:?} failed"));
    }

    /// Sets the size of the window, toolbars included.
    pub fn resize(&self, width: u32, height: u32) {
        self.xdotool(&["windowsize", &self.id, &width.to_string(), &height.to_string()]);
    }

    /// Goes somewhere by the address bar. An address on the server is reached through the relay.
    pub fn open(&self, url: &Url) {
        // A busy browser drops keys. So we type a short address that redirects, which is a new one
        // each time, until the relay has been asked for it.
        let url = url.as_str().replacen(self.server.as_str(), self.relay.url.as_str(), 1);
        let short = self.relay.redirect(&format!("{}.go", self.relay.requests().len()), &url);
        let was_asked_for = || {
            sleep(Duration::from_millis(100));
            self.relay.requests().iter().any(|request| request.target == short.path())
        };
        eventually(&format!("{:?} to open {url}", self.engine), || {
            self.xdotool(&["key", "ctrl+l", "sleep", "0.5"]);
            self.write(short.as_str());
            self.press("Return");
            (0..80).any(|_| was_asked_for()).then_some(())
        });
    }

    /// Presses a key by its X name, such as `Return` or `ctrl+l`.
    pub fn press(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    pub fn write(&self, text: &str) {
        self.xdotool(&["type", "--", text]);
    }

    pub fn back(&self) {
        if self.engine == Engine::WebKit {
            // MiniBrowser has no key for this, only the first button of its toolbar.
            self.xdotool(&["mousemove", "10", "14", "click", "1"]);
        } else {
            self.press("alt+Left");
        }
    }

    pub fn escape(&self) {
        self.press("Escape");
    }

    pub fn reload(&self) {
        self.press("F5");
    }

    /// Turns the wheel by some notches: down, or up if they are negative. A browser may miss a
    /// turn on a page that has just arrived, so this repeats until `selector` is seen to move.
    pub fn scroll(&self, selector: &str, notches: i32) {
        let (button, times) = (if notches < 0 { "4" } else { "5" }, notches.abs().to_string());
        let before = self.wait_to_see(selector);
        eventually("the scroll", || {
            self.xdotool(&["mousemove", "250", "300", "click", "--repeat", &times, button]);
            sleep(Duration::from_secs(1));
            self.find(selector).filter(|&place| place != before)
        });
    }

    /// The page's title, after which a browser may put its own name.
    pub fn title(&self) -> String {
        self.desktop.xdotool(&["getwindowname", &self.id]).unwrap_or_default()
    }

    pub fn wait_for_title(&self, words: &str) {
        let what = format!("the title “{words}” in {:?}", self.engine);
        eventually(&what, || self.title().starts_with(words).then_some(()));
    }

    /// The page that the window last asked the server for. That is the one on show, unless it is yet
    /// to arrive, or the browser has since taken another from its cache, as Back may do.
    pub fn address(&self) -> Url {
        let mut requests = self.relay.requests().into_iter();
        let page = requests.rfind(|request| request.destination == "document");
        self.server.join(&page.expect("a page was asked for").target).unwrap()
    }

    /// The live page that the window last asked for, leaving aside the requests that it waits with.
    pub fn seat(&self) -> Url {
        let mut requests = self.relay.requests().into_iter();
        let page = requests.rfind(|request| request.target.starts_with("/live?"));
        self.server.join(&page.expect("a seat was asked for").target).unwrap()
    }

    /// Where one of the [`TARGETS`] or a cell is painted on the screen, if it is in view.
    pub fn find(&self, selector: &str) -> Option<[usize; 2]> {
        let pixels = self.desktop.pixels();
        colours(selector).into_iter().find_map(|colour| patch(colour, &pixels)).map(middle)
    }

    pub fn wait_to_see(&self, selector: &str) -> [usize; 2] {
        eventually(&format!("a sight of {selector} in {:?}", self.engine), || self.find(selector))
    }

    /// Points at something where it is painted, and clicks once it has lit up. Until then the page
    /// may be scrolling, or the picture may be of the page before. A frozen page never lights up.
    pub fn click(&self, selector: &str) {
        let [plain, lit] = colours(selector);
        eventually(&format!("{selector} to light up in {:?}", self.engine), || {
            // Firefox can miss that the pointer has left the page, so it goes by the page's margin.
            for [x, y] in [["3", "300"], ["0", "0"]] {
                self.xdotool(&["mousemove", x, y]);
                sleep(Duration::from_millis(100));
            }
            let before = patch(plain, &self.desktop.pixels())?;
            let [x, y] = middle(before).map(|at| at.to_string());
            self.xdotool(&["mousemove", &x, &y]);
            sleep(Duration::from_millis(300));
            // Only the top edge is compared, as a link's address may now cover the window's foot.
            patch(lit, &self.desktop.pixels()).filter(|now| now[1].abs_diff(before[1]) < 4)
        });
        self.xdotool(&["click", "1"]);
    }

    /// Saves the whole screen as a PNG file.
    pub fn screenshot(&self, file: impl AsRef<Path>) {
        let bytes = self.desktop.pixels().into_iter().flat_map(|[r, g, b]| [r, g, b, 255]);
        let [width, height] = SCREEN.map(|side| side.try_into().unwrap());
        let picture = Pixmap::from_vec(bytes.collect(), IntSize::from_wh(width, height).unwrap());
        picture.unwrap().save_png(file).unwrap();
    }
}

impl Drop for Window {
    /// A failing test leaves a picture of what it was looking at.
    fn drop(&mut self) {
        if std::thread::panicking() {
            let port = self.relay.url.port().unwrap();
            let file = format!("{}/{:?}-{port}.png", env!("CARGO_TARGET_TMPDIR"), self.engine);
            self.screenshot(&file);
            eprintln!("The window “{}” is saved as {file}", self.title());
        }
    }
}

fn selectors() -> impl Iterator<Item = String> {
    let column = |letter| (1..=20).map(move |row| format!("[data-cell={letter}{row}] a"));
    TARGETS.map(String::from).into_iter().chain(('a'..='t').flat_map(column))
}

/// Two shades that neither the site nor a toolbar uses: at rest, and under the pointer.
fn colours(selector: &str) -> [[u8; 3]; 2] {
    let number = selectors().position(|known| known == selector);
    let number = number.unwrap_or_else(|| panic!("add {selector} to TARGETS"));
    let [green, blue] =
        [number / 32, number % 32].map(|part| u8::try_from(101 + part * 4).unwrap());
    [[253, green, blue], [3, green, blue]]
}

fn colour_rules() -> String {
    let mut rules = String::new();
    for selector in selectors() {
        // A cell's link is covered by its tile.
        let part = if selector.starts_with("[data-cell") { "::after" } else { "" };
        for (state, [r, g, b]) in ["", ":hover"].into_iter().zip(colours(&selector)) {
            let paint = format!("background: rgb({r}, {g}, {b}) !important");
            writeln!(rules, "{selector}{state}{part} {{ {paint} }}").unwrap();
        }
    }
    rules
}

/// The left, top, right and bottom edges of what has some colour on the screen.
fn patch(colour: [u8; 3], pixels: &[[u8; 3]]) -> Option<[usize; 4]> {
    // The edge of a letter may have any colour, but not for several pixels in a row.
    let runs = pixels.windows(5).enumerate().filter(|(_, run)| *run == [colour; 5]);
    let mut places = runs.map(|(start, _)| start + 2);
    let (first, last) = (places.next()?, places.next_back()?);
    Some([first % SCREEN[0], first / SCREEN[0], last % SCREEN[0], last / SCREEN[0]])
}

fn middle([left, top, right, bottom]: [usize; 4]) -> [usize; 2] {
    [left.midpoint(right), top.midpoint(bottom)]
}
