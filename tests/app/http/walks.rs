//! What holds along seeded random walks through the site's own links and forms.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::Server;
use crate::support::page::Page;

const WALKS: u8 = 16;
const STEPS: usize = 150;
/// The cells that play a move. In review, they only try one.
const MOVES: &str = "td a[href]:not([tabindex], [href*='&line='])";

/// Each player's wins, by what the score calls them.
type Wins = BTreeMap<String, u32>;

struct Walker {
    dice: TestRng,
    /// The names that the latest step changed, from the old to the new.
    renamed: BTreeMap<String, String>,
}

impl Walker {
    fn new(seed: u8) -> Self {
        Self {
            dice: TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]),
            renamed: BTreeMap::new(),
        }
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.dice.next_u32() as usize % sides
    }

    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices[self.roll(choices.len())]
    }

    /// Makes a move or presses something else. It gives the next page with a board, and what led there.
    fn step(&mut self, page: &Page, others: &str, opponents: &[&str]) -> (Page, String) {
        self.renamed.clear();
        let links = page.all(if page.has(MOVES) && self.roll(5) < 3 { MOVES } else { others });
        let link = links[self.roll(links.len())];
        let next = Page::open(&page.url().join(link.attr("href").unwrap()).unwrap());
        let next = if next.has("form#game") {
            self.set_up(page, &next, opponents)
        } else if next.has("form#online") {
            next.submit("#online", &[("way", "message")])
        } else {
            next
        };
        (next, link.attr("id").unwrap_or("a cell or a choice").to_owned())
    }

    /// Changes some of the form's fields, and presses one of its buttons.
    fn set_up(&mut self, game: &Page, form: &Page, opponents: &[&str]) -> Page {
        let mut names = ["#xname", "#oname"].map(|id| form.attr(id, "value").to_owned());
        let side = self.roll(2);
        if self.roll(3) == 0 && names.iter().any(|name| !name.is_empty()) {
            names.reverse();
            let [x, o] = ["Player X", "Player O"].map(String::from);
            self.renamed.extend([(x.clone(), o.clone()), (o, x)]);
        } else if self.roll(2) == 0 && game.names()[side] != "Computer" {
            names[side] = format!("Name {}", self.dice.next_u32());
            self.renamed.insert(game.names()[side].clone(), names[side].clone());
        }
        let mut changes = vec![("xname", names[0].as_str()), ("oname", names[1].as_str())];
        for (key, values) in [
            ("computer", opponents),
            ("turn", &["x", "o"]),
            ("width", &["3", "4"]),
            ("level", &["easy"]),
        ] {
            if self.roll(4) == 0 {
                changes.push((key, self.pick(values)));
            }
        }
        let buttons = form.all(".finish button");
        changes.extend(buttons[self.roll(buttons.len())].attr("name").map(|name| (name, "on")));
        let next = form.submit("#game", &changes);
        if next.has("form#game") { next.submit("#game", &[("restart", "on")]) } else { next }
    }
}

/// The wins before a page's game, and with it, even if a review is showing an earlier position.
fn wins(server: &Server, page: &Page) -> [Wins; 2] {
    let keys = page.url().query().unwrap().split('&').filter(|pair| !pair.starts_with("at="));
    let after = &server.json(&keys.collect::<Vec<_>>().join("&"))["score"];
    let before: BTreeMap<_, _> = page.url().query_pairs().collect();
    let figures = [
        ["xwins", "owins"].map(|key| before[key].parse().unwrap()),
        ["x", "o"].map(|side| after[side].as_u64().unwrap().try_into().unwrap()),
    ];
    figures.map(|figures| page.names().into_iter().zip(figures).collect())
}

fn has_computer(page: &Page) -> bool {
    page.url().query().unwrap().contains("computer=")
}

#[test]
fn a_win_is_only_ever_credited_to_whoever_won_it() {
    // Larger boards would only make the walk slower, and these others lead away from the match.
    let others = ":is(main, nav) a[href]:not(td a, [hidden], [href*='win=5'], [href*='board=6'], \
        [href*='hard'], [href^=import], [href^=board], [href^=game], [href^=mailto], [href^=sms], \
        [href*=ultimate], #puzzles, #make-puzzle, #help, #edit, #today)";
    let (server, mut seen) = (Server::start(), BTreeSet::new());
    for seed in 0..WALKS {
        let mut walker = Walker::new(seed);
        let start =
            ["xname=Ann&oname=Bo", "xname=Ann&computer=o&level=easy"][usize::from(seed % 2)];
        let mut page = server.page(&format!("?{start}&xwins=5&owins=2&ties=0"));
        let mut cleared = Wins::new();
        for _ in 0..STEPS {
            let (next, step) = walker.step(&page, others, &["", "x", "o"]);
            let trail = format!("{step} from {} to {}", page.url(), next.url());
            let rename = |name: String| walker.renamed.get(&name).cloned().unwrap_or(name);
            let [before, with_game] = wins(&server, &page).map(|wins| {
                wins.into_iter().map(|(name, wins)| (rename(name), wins)).collect::<Wins>()
            });
            let [now, now_with_game] = wins(&server, &next);
            cleared = cleared.into_iter().map(|(name, wins)| (rename(name), wins)).collect();

            let computer = next.url().query_pairs().find(|pair| pair.0 == "computer");
            let computers_name = computer.map(|pair| next.text(&format!(".score .{} bdi", pair.1)));
            assert!(computers_name.is_none_or(|name| name == "Computer"), "{trail}");
            if has_computer(&page) != has_computer(&next) || step == "reset" {
                assert!(now_with_game.values().all(|&wins| wins == 0), "{trail}");
                seen.insert("a new match");
            } else if step == "take-back" {
                assert_eq!(now, cleared, "{trail}");
                seen.insert("a score taken back");
            } else if next.all("[data-mark]").len() > usize::from(has_computer(&next)) {
                assert_eq!((&now, next.names()), (&before, page.names().map(rename)), "{trail}");
                seen.extend((now != now_with_game).then_some("a win"));
            } else {
                assert!(now == with_game || now == before && step != "again", "{trail}");
                seen.extend(
                    (next.names() != page.names().map(rename)).then_some("a change of sides"),
                );
            }
            if step == "reset" {
                cleared = with_game;
            }
            page = next;
        }
    }
    assert_eq!(seen.len(), 4, "the walks met only {seen:?}");
}

#[test]
fn by_message_no_link_but_mine_leads_to_a_playable_board_on_the_others_turn() {
    // The links that are left out end play by message, or lead to a picture or a slower board.
    let others = ":is(main, nav, .languages) a[href*='by=message']:not(td a, [hidden], [href^=board], [href^=game], [href*='win=5'], [href*='board=6'], #help)";
    let (server, mut seen) = (Server::start(), BTreeSet::new());
    for seed in 0..WALKS {
        let (mut walker, mut person) = (Walker::new(seed), "Ann".to_owned());
        let mut page = server.page("?xname=Ann&oname=Bo").go_online("message", &[]);
        for _ in 0..STEPS {
            let (next, step) = if page.has("#link") && walker.roll(2) == 0 {
                (Page::open(&page.attr("#link", "value").parse().unwrap()), "mine".to_owned())
            } else {
                walker.step(&page, others, &[""])
            };
            if step == "mine" {
                person = page.names().into_iter().find(|name| *name != person).unwrap();
                walker.renamed.clear();
            }
            person = walker.renamed.get(&person).cloned().unwrap_or(person);
            if next.has(MOVES) || next.has("#play") {
                let mover = next.text(".score .active bdi");
                assert_eq!(mover, person, "{step} from {} to {}", page.url(), next.url());
                seen.insert("a playable board".to_owned());
            }
            seen.insert(step);
            page = next;
        }
    }
    for step in
        ["undo", "restart", "again", "opener", "set-up", "open-review", "resume", "mine", "resign"]
    {
        assert!(seen.contains(step), "no walk tried {step}");
    }
    assert!(seen.contains("a playable board"));
}
