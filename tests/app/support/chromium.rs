//! Headless Chromium with a profile of its own, driven through `chromedriver`.

use std::os::unix::fs::MetadataExt;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use url::Url;

use super::server::{Process, free_port};
use super::{eventually, http};

pub const TAB: &str = "\u{e004}";
pub const ENTER: &str = "\u{e007}";

pub struct Chromium {
    session: String,
    _driver: Process,
}

impl Chromium {
    /// With JavaScript off.
    pub fn start() -> Self {
        Self::launch(false, "normal")
    }

    /// For live pages, which never finish loading.
    pub fn without_waiting() -> Self {
        Self::launch(false, "none")
    }

    /// For checkers that are scripts themselves.
    pub fn with_scripts() -> Self {
        Self::launch(true, "normal")
    }

    fn launch(scripts: bool, page_load: &str) -> Self {
        let port = free_port();
        let mut command = Command::new("chromedriver");
        let driver = Process::spawn(command.arg(format!("--port={port}")).stdout(Stdio::null()));
        let mut args = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-sync",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
        ];
        // Chromium won't start as root with its sandbox on.
        if tempfile::tempfile().unwrap().metadata().unwrap().uid() == 0 {
            args.push("--no-sandbox");
        }
        let setting = if scripts { 1 } else { 2 };
        let prefs = json!({"profile.managed_default_content_settings.javascript": setting});
        let request = json!({"capabilities": {"alwaysMatch": {
            "pageLoadStrategy": page_load,
            "goog:chromeOptions": {"args": args, "prefs": prefs},
        }}});
        let url = format!("http://127.0.0.1:{port}/session").parse().unwrap();
        let answer = eventually("chromedriver", || {
            http::try_send("POST", &url, &[], &request.to_string()).ok()
        });
        let id = &answer.json()["value"]["sessionId"];
        let session =
            format!("{url}/{}", id.as_str().unwrap_or_else(|| panic!("{}", answer.text())));
        let browser = Self { session, _driver: driver };
        browser.resize(1280, 800);
        browser
    }

    fn call(&self, method: &str, path: &str, body: &Value) -> Value {
        let url = format!("{}/{path}", self.session).parse().unwrap();
        let answer = http::try_send(method, &url, &[], &body.to_string()).unwrap();
        assert_eq!(answer.status, 200, "{path}: {}", answer.text());
        answer.json()["value"].take()
    }

    /// A `WebDriver` command that takes no arguments, such as `back` or `refresh`.
    pub fn press_button(&self, command: &str) {
        self.call("POST", command, &json!({}));
    }

    pub fn devtools(&self, command: &str, params: &Value) -> Value {
        self.call("POST", "goog/cdp/execute", &json!({"cmd": command, "params": params}))
    }

    pub fn resize(&self, width: u32, height: u32) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.devtools("Emulation.setDeviceMetricsOverride", &metrics);
    }

    pub fn open(&self, url: &Url) {
        self.call("POST", "url", &json!({"url": url.as_str()}));
    }

    /// Runs a function body. The driver can do that even when the page's own scripts are off.
    pub fn evaluate(&self, script: &str) -> Value {
        self.call("POST", "execute/sync", &json!({"script": script, "args": []}))
    }

    fn element(&self, selector: &str) -> String {
        let found =
            self.call("POST", "element", &json!({"using": "css selector", "value": selector}));
        format!("element/{}", found.as_object().unwrap().values().next().unwrap().as_str().unwrap())
    }

    /// Something about an element, such as its `text` or its `computedlabel`.
    pub fn read(&self, selector: &str, what: &str) -> String {
        let value = self.call("GET", &format!("{}/{what}", self.element(selector)), &Value::Null);
        value.as_str().unwrap_or_default().to_owned()
    }

    pub fn click(&self, selector: &str) {
        self.press_button(&format!("{}/click", self.element(selector)));
    }

    pub fn fill(&self, selector: &str, text: &str) {
        let element = self.element(selector);
        self.press_button(&format!("{element}/clear"));
        self.call("POST", &format!("{element}/value"), &json!({"text": text}));
    }

    pub fn press(&self, key: &str) {
        let strokes = ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key}));
        self.call(
            "POST",
            "actions",
            &json!({"actions": [{"type": "key", "id": "k", "actions": strokes}]}),
        );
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

    // While a page holds a request, Chromium answers no question about its content. What follows
    // asks only the browser, and so works on live pages.

    /// The tab's address and title.
    pub fn tab(&self) -> Option<(Url, String)> {
        let url = format!("{}/goog/cdp/execute", self.session).parse().unwrap();
        let request = json!({"cmd": "Page.getNavigationHistory", "params": {}}).to_string();
        let history = http::try_send("POST", &url, &[], &request).ok()?.json()["value"].take();
        let entry =
            history["entries"].get(usize::try_from(history["currentIndex"].as_u64()?).ok()?)?;
        Some((entry["url"].as_str()?.parse().ok()?, entry["title"].as_str()?.to_owned()))
    }

    /// Waits for the tab's title to start with some words, and returns its address.
    pub fn wait_for_title(&self, words: &str) -> Url {
        eventually(words, || self.tab().filter(|tab| tab.1.starts_with(words))).0
    }

    pub fn click_at(&self, [left, top, right, bottom]: [f64; 4]) {
        let (x, y) = (left.midpoint(right), top.midpoint(bottom));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.devtools("Input.dispatchMouseEvent", &event);
        }
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let _ = http::try_send("DELETE", &self.session.parse().unwrap(), &[], "");
    }
}
