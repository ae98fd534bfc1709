//! A browser with a profile of its own, which a driver operates and can ask about the page.

use std::path::Path;

use serde_json::{Value, json};
use tiny_skia::Pixmap;
use url::Url;

use super::desktop::Desktop;
use super::driver::Driver;
use super::engine::{Engine, chromium_flags, firefox_flags, webkit_flags};
use super::eventually;
use super::server::free_port;

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";
const SHIFT: &str = "\u{e008}";

/// Unless its constructor says otherwise, it has JavaScript off and shows 1280×800 of a page.
pub struct Browser {
    engine: Engine,
    driver: Driver,
    _desktop: Desktop,
}

impl Browser {
    /// Chromium.
    pub fn start() -> Self {
        Self::of(Engine::Chromium)
    }

    pub fn of(engine: Engine) -> Self {
        match engine {
            Engine::Chromium => Self::chromium(false, "normal", &[]),
            Engine::Firefox => Self::firefox(&[]),
            Engine::WebKit => Self::webkit(&[]),
        }
    }

    /// Chromium for live pages, which never finish loading.
    pub fn without_waiting() -> Self {
        Self::chromium(false, "none", &[])
    }

    /// Chromium for checkers that are scripts themselves.
    pub fn with_scripts() -> Self {
        Self::chromium(true, "normal", &[])
    }

    /// Firefox, as in Tor Browser's safest mode.
    pub fn without_svg() -> Self {
        Self::firefox(&[("svg.disabled", json!(true))])
    }

    pub fn without_images(engine: Engine) -> Self {
        match engine {
            Engine::Chromium => {
                Self::chromium(false, "normal", &["--blink-settings=imagesEnabled=false"])
            }
            Engine::Firefox => Self::firefox(&[("permissions.default.image", json!(2))]),
            Engine::WebKit => Self::webkit(&["--auto-load-images=false"]),
        }
    }

    fn chromium(scripts: bool, page_load: &str, flags: &[&str]) -> Self {
        let (mut desktop, port) = (Desktop::headless(), free_port());
        let mut args = chromium_flags(&desktop, scripts);
        args.push("--headless".into());
        args.extend(flags.iter().map(ToString::to_string));
        desktop.run("chromedriver", &[format!("--port={port}")]);
        let wishes = json!({"pageLoadStrategy": page_load, "goog:chromeOptions": {"args": args}});
        Self::new(Engine::Chromium, Driver::webdriver(port, &wishes), desktop)
    }

    fn firefox(preferences: &[(&str, Value)]) -> Self {
        let (mut desktop, port) = (Desktop::headless(), free_port());
        let preferences = [preferences, &[("marionette.port", json!(port))]].concat();
        let mut args = firefox_flags(&desktop, &preferences);
        args.extend(["--headless".into(), "--marionette".into()]);
        desktop.run(&Engine::Firefox.program(), &args);
        Self::new(Engine::Firefox, Driver::marionette(port), desktop)
    }

    fn webkit(flags: &[&str]) -> Self {
        let (mut desktop, port) = (Desktop::with_screen(), free_port());
        let mut args = webkit_flags(&desktop);
        // The driver is itself made of scripts, so only those in the page can be switched off.
        args.extend(["--automation".into(), "--enable-javascript-markup=false".into()]);
        args.extend(flags.iter().map(ToString::to_string));
        desktop.run("WebKitWebDriver", &[format!("--port={port}")]);
        let options = json!({"binary": Engine::WebKit.program(), "args": args});
        let driver = Driver::webdriver(port, &json!({"webkitgtk:browserOptions": options}));
        // No window manager is there to give it the focus, without which `:focus` never matches.
        desktop.xdotool(&["windowfocus", "--sync", &desktop.window(".")]).unwrap();
        Self::new(Engine::WebKit, driver, desktop)
    }

    fn new(engine: Engine, driver: Driver, desktop: Desktop) -> Self {
        let browser = Self { engine, driver, _desktop: desktop };
        browser.resize(1280, 800);
        browser
    }

    fn call(&self, command: &str, params: &Value) -> Value {
        let answer = self.driver.send(command, params);
        answer.unwrap_or_else(|error| panic!("{command} in {:?}: {error}", self.engine))
    }

    /// Only in Chromium.
    pub fn devtools(&self, command: &str, params: &Value) -> Value {
        self.driver.devtools(command, params).unwrap_or_else(|error| panic!("{command}: {error}"))
    }

    /// Presses `back`, `forward` or `refresh`.
    pub fn press_button(&self, button: &str) {
        let command = match button {
            "back" => "Back",
            "forward" => "Forward",
            "refresh" => "Refresh",
            _ => panic!("there is no {button} button"),
        };
        self.call(command, &json!({}));
    }

    /// Sets the size of the viewport.
    pub fn resize(&self, width: u32, height: u32) {
        if self.engine == Engine::Chromium {
            let metrics =
                json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
            self.devtools("Emulation.setDeviceMetricsOverride", &metrics);
            return;
        }
        // The others can only size their window, of which the toolbars take a part.
        let with_toolbars = format!(
            "return {{width: {width} + outerWidth - innerWidth,
                      height: {height} + outerHeight - innerHeight}}"
        );
        eventually(&format!("a viewport of {width}×{height} in {:?}", self.engine), || {
            self.call("SetWindowRect", &self.evaluate(&with_toolbars));
            let viewport = self.evaluate("return [innerWidth, innerHeight]");
            (viewport == json!([width, height])).then_some(())
        });
    }

    /// Sets the size of the viewport, of which in Chromium no scroll bar takes a part.
    pub fn resize_as_phone(&self, (width, height): (u32, u32)) {
        if self.engine == Engine::Chromium {
            self.devtools("Emulation.setScrollbarsHidden", &json!({"hidden": true}));
        }
        self.resize(width, height);
    }

    /// Does something that leads to another page, and waits until that has loaded.
    pub fn leave_by(&self, action: impl FnOnce()) {
        self.evaluate("document.body.dataset.left = true");
        action();
        let script = "return document.readyState == 'complete' && document.URL != 'about:blank'
            && !document.body.dataset.left";
        let has_arrived = || {
            std::thread::sleep(std::time::Duration::from_millis(100));
            let answer = self.driver.send("ExecuteScript", &json!({"script": script, "args": []}));
            answer == Ok(json!(true))
        };
        // On its way through a redirect, Firefox can show a document that is gone a moment later.
        let what = format!("the next page in {:?}", self.engine);
        eventually(&what, || (0..2).all(|_| has_arrived()).then_some(()));
    }

    /// Clicks a link or a button, and waits for the next page.
    pub fn follow(&self, selector: &str) {
        self.leave_by(|| self.click(selector));
    }

    /// Until the next page is opened, commands go to this one's first frame.
    pub fn enter_frame(&self) {
        self.call("SwitchToFrame", &json!({"id": 0}));
    }

    /// Waits until the board has stopped moving.
    pub fn settle(&self) {
        let script = "return document.querySelector('.pan').getAnimations({subtree: true}).length";
        eventually("the animations", || (self.evaluate(script) == 0).then_some(()));
    }

    pub fn has(&self, selector: &str) -> bool {
        self.evaluate(&format!("return !!document.querySelector({})", json!(selector))) == true
    }

    /// Asserts that something matches, and that all that does is wholly on the screen and uncovered.
    #[track_caller]
    pub fn assert_in_view(&self, selector: &str) {
        self.wait_until_uncovered();
        let script = format!(
            "document.body.getAnimations().forEach(guard => guard.finish());
             const all = [...document.querySelectorAll({})];
             const isInView = element => {{
                 const {{left, top, right, bottom, width, height}} = element.getBoundingClientRect();
                 const [x, y] = [left + width / 2, top + height / 2];
                 const edges = [[left + 2, y], [right - 2, y], [x, top + 2], [x, bottom - 2]];
                 return edges.every(([x, y]) => {{
                     const hit = document.elementFromPoint(x, y), box = hit?.getBoundingClientRect();
                     // WebKit's scroll bars float unseen over a panning board, yet they are hit.
                     return element.contains(hit) || hit?.matches('.zoom') && hit.contains(element)
                         && x < box.left + hit.clientWidth && y < box.top + hit.clientHeight;
                 }});
             }};
             const fault = all.length ? all.find(element => !isInView(element))?.outerHTML : 'nothing';
             return fault ? `${{fault}} at ${{innerWidth}}×${{innerHeight}} on ${{location}}` : null",
            json!(selector)
        );
        let fault = self.evaluate(&script);
        assert!(fault.is_null(), "{selector} is not in view in {:?}: {fault}", self.engine);
    }

    pub fn open(&self, url: &Url) {
        self.call("Navigate", &json!({"url": url.as_str()}));
    }

    /// Runs a function body. The driver can do that even when the page's own scripts are off.
    pub fn evaluate(&self, script: &str) -> Value {
        self.call("ExecuteScript", &json!({"script": script, "args": []}))
    }

    fn element(&self, selector: &str) -> Value {
        let found = self.call("FindElement", &json!({"using": "css selector", "value": selector}));
        found.as_object().unwrap().values().next().unwrap().clone()
    }

    /// An element's `text`, `computedlabel` or `computedrole`.
    pub fn read(&self, selector: &str, what: &str) -> String {
        let command = match what {
            "text" => "GetElementText",
            "computedlabel" => "GetComputedLabel",
            "computedrole" => "GetComputedRole",
            _ => panic!("can't read an element's {what}"),
        };
        let value = self.call(command, &json!({"id": self.element(selector)}));
        value.as_str().unwrap_or_default().to_owned()
    }

    /// A page takes no click in its first moments.
    pub fn wait_for_taps(&self) {
        let script = "return document.readyState == 'loading' || !document.styleSheets.length
            || document.body.getAnimations().length > 0";
        eventually("the page to take taps", || (self.evaluate(script) == false).then_some(()));
        self.wait_until_uncovered();
    }

    /// Waits for the picture that a scrolled page leaves over the next one to go.
    fn wait_until_uncovered(&self) {
        let script = "return CSS.supports('selector(:active-view-transition)')
            && document.documentElement.matches(':active-view-transition')";
        eventually("the last page to go", || (self.evaluate(script) == false).then_some(()));
    }

    pub fn click(&self, selector: &str) {
        self.wait_for_taps();
        self.call("ElementClick", &json!({"id": self.element(selector)}));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        self.wait_for_taps();
        let id = self.element(selector);
        self.call("ElementClear", &json!({"id": id}));
        self.call("ElementSendKeys", &json!({"id": id, "text": text}));
    }

    pub fn press(&self, key: &str) {
        self.strike(&[("keyDown", key), ("keyUp", key)]);
    }

    pub fn press_with_shift(&self, key: &str) {
        self.strike(&[("keyDown", SHIFT), ("keyDown", key), ("keyUp", key), ("keyUp", SHIFT)]);
    }

    fn strike(&self, keys: &[(&str, &str)]) {
        let strokes: Vec<_> =
            keys.iter().map(|(kind, key)| json!({"type": kind, "value": key})).collect();
        let keyboard = json!({"type": "key", "id": "keyboard", "actions": strokes});
        self.call("PerformActions", &json!({"actions": [keyboard]}));
    }

    /// An element's left, top, right and bottom edges in the window.
    pub fn edges(&self, selector: &str) -> [f64; 4] {
        let script = format!(
            "const r = document.querySelector({}).getBoundingClientRect();
             return [r.left, r.top, r.right, r.bottom]",
            json!(selector)
        );
        serde_json::from_value(self.evaluate(&script)).unwrap()
    }

    /// Saves the viewport as a PNG file.
    pub fn screenshot(&self, file: impl AsRef<Path>) {
        self.picture().save_png(file).unwrap();
    }

    /// What the viewport shows.
    pub fn picture(&self) -> Pixmap {
        let png = self.call("TakeScreenshot", &json!({"full": false}));
        Pixmap::decode_png(&decode_base64(png.as_str().unwrap())).unwrap()
    }

    /// Prints the page on paper whose size is in inches, to a PDF file. Only in Chromium.
    pub fn print(&self, (width, height): (f64, f64), file: impl AsRef<Path>) {
        let pdf =
            self.devtools("Page.printToPDF", &json!({"paperWidth": width, "paperHeight": height}));
        std::fs::write(file, decode_base64(pdf["data"].as_str().unwrap())).unwrap();
    }

    // While a page holds a request, Chromium answers no question about its content. What follows
    // asks only the browser, and so works on its live pages.

    /// The tab's address and title.
    pub fn tab(&self) -> Option<(Url, String)> {
        let entry = if self.engine == Engine::Chromium {
            let history = self.driver.devtools("Page.getNavigationHistory", &json!({})).ok()?;
            history["entries"][usize::try_from(history["currentIndex"].as_u64()?).ok()?].clone()
        } else {
            let script = "if (document.readyState != 'loading')
                return {url: location.href, title: document.title}";
            self.driver.send("ExecuteScript", &json!({"script": script, "args": []})).ok()?
        };
        Some((entry["url"].as_str()?.parse().ok()?, entry["title"].as_str()?.to_owned()))
    }

    /// Waits for the tab's title to start with some words, and returns its address.
    pub fn wait_for_title(&self, words: &str) -> Url {
        let what = format!("the title “{words}” in {:?}", self.engine);
        eventually(&what, || self.tab().filter(|tab| tab.1.starts_with(words))).0
    }

    /// Clicks between some [`edges`](Self::edges). Only in Chromium.
    pub fn click_at(&self, [left, top, right, bottom]: [f64; 4]) {
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.devtools("Input.dispatchMouseEvent", &event);
        }
    }
}

fn decode_base64(text: &str) -> Vec<u8> {
    const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let digits: Vec<usize> = text.chars().filter_map(|digit| DIGITS.find(digit)).collect();
    let mut bytes = Vec::new();
    // Four digits of six bits make three bytes. The last group may be shorter.
    for group in digits.chunks(4) {
        let bits: usize = group.iter().zip([18, 12, 6, 0]).map(|(digit, by)| digit << by).sum();
        bytes.extend(&u32::try_from(bits).unwrap().to_be_bytes()[1..group.len()]);
    }
    bytes
}
