//! A page, read through its hooks and used as a browser would use it.

use scraper::{ElementRef, Html, Selector};
use url::Url;

use super::Server;
use super::http::{self, Answer};

pub struct Page {
    pub answer: Answer,
    html: Html,
}

impl Server {
    pub fn page(&self, target: &str) -> Page {
        Page::open(&self.at(target))
    }
}

impl From<Answer> for Page {
    fn from(answer: Answer) -> Self {
        Self { html: Html::parse_document(answer.text()), answer }
    }
}

/// `#top` only tells a browser to ignore a second tap, so addresses are compared without it.
fn without_top(mut url: Url) -> Url {
    if url.fragment() == Some("top") {
        url.set_fragment(None);
    }
    url
}

impl Page {
    pub fn open(url: &Url) -> Self {
        http::get(&without_top(url.clone())).followed().into()
    }

    pub fn url(&self) -> &Url {
        &self.answer.url
    }

    pub fn all(&self, selector: &str) -> Vec<ElementRef<'_>> {
        self.html.select(&Selector::parse(selector).unwrap()).collect()
    }

    pub fn has(&self, selector: &str) -> bool {
        !self.all(selector).is_empty()
    }

    fn one(&self, selector: &str) -> ElementRef<'_> {
        let found = self.all(selector).first().copied();
        found.unwrap_or_else(|| panic!("no {selector} at {}:\n{}", self.url(), self.answer.text()))
    }

    pub fn text(&self, selector: &str) -> String {
        self.one(selector).text().collect::<String>().trim().to_owned()
    }

    pub fn attr(&self, selector: &str, name: &str) -> &str {
        self.one(selector).attr(name).unwrap()
    }

    pub fn href(&self, selector: &str) -> Url {
        without_top(self.url().join(self.attr(selector, "href")).unwrap())
    }

    /// Where every link, image and style sheet points.
    pub fn addresses(&self) -> Vec<&str> {
        let elements = self.all("[href], [src]");
        elements
            .iter()
            .map(|element| element.attr("href").or(element.attr("src")).unwrap())
            .collect()
    }

    pub fn click(&self, selector: &str) -> Self {
        Self::open(&self.href(selector))
    }

    pub fn click_text(&self, text: &str) -> Self {
        let links = self.all("main a[href], nav a");
        let link = links.iter().find(|link| link.text().collect::<String>().contains(text));
        Self::open(&self.url().join(link.expect(text).attr("href").unwrap()).unwrap())
    }

    /// Goes on by the Online page, in the way of a `friend`, a `stranger` or a `message`.
    pub fn go_online(&self, way: &str, changes: &[(&str, &str)]) -> Self {
        self.click("[href^=online]").submit("#online", &[changes, &[("way", way)]].concat())
    }

    /// What the score calls X and O.
    pub fn names(&self) -> [String; 2] {
        ["x", "o"].map(|side| self.text(&format!(".score .{side} bdi")))
    }

    /// Clicks cells, given with spaces between them.
    pub fn play(&self, cells: &str) -> Self {
        let (cell, rest) = cells.split_once(' ').unwrap_or((cells, ""));
        let page = self.click(&format!("[data-cell={cell}] a"));
        if rest.is_empty() { page } else { page.play(rest) }
    }

    /// What a form holds, but for some changes, encoded.
    pub fn values(&self, form: &str, changes: &[(&str, &str)]) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        let inputs = format!(
            "{form} input:not([type=radio], [type=checkbox], [type=file]), {form} [checked], {form} [selected]"
        );
        for input in self.all(&inputs) {
            // An option has the name of its select.
            let mut outwards = std::iter::once(*input).chain(input.ancestors());
            let name = outwards.find_map(|node| node.value().as_element()?.attr("name"));
            if changes.iter().all(|change| Some(change.0) != name) {
                query.append_pair(name.unwrap(), input.attr("value").unwrap());
            }
        }
        query.extend_pairs(changes).finish()
    }

    /// Sends a form with those values.
    pub fn submit(&self, form: &str, changes: &[(&str, &str)]) -> Self {
        let query = self.values(form, changes);
        let mut action = self.url().join(self.attr(form, "action")).unwrap();
        if self.one(form).attr("method") == Some("post") {
            return http::post(&action, &query).followed().into();
        }
        action.set_query(Some(&query));
        Self::open(&action)
    }

    pub fn state(&self) -> &str {
        self.attr("#status", "data-state")
    }

    pub fn score(&self) -> [u32; 3] {
        ["#xwins", "#owins", "#ties"].map(|figure| self.text(figure).parse().unwrap())
    }

    /// The board, such as `o../.x./...`.
    pub fn rows(&self) -> String {
        let row = |row: &ElementRef| -> String {
            let cells = row.child_elements().filter(|cell| cell.attr("data-cell").is_some());
            cells.map(|cell| cell.attr("data-mark").unwrap_or(".")).collect()
        };
        self.all("tbody tr").iter().map(row).collect::<Vec<_>>().join("/")
    }

    /// The names of the cells that match a selector, in reading order.
    pub fn cells(&self, selector: &str) -> Vec<&str> {
        self.all(selector).iter().filter_map(|cell| cell.attr("data-cell")).collect()
    }

    pub fn free_cells(&self) -> Vec<&str> {
        self.cells("td:not([data-mark])")
    }
}
