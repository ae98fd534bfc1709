//! From a game to its query.

use std::fmt;

use serde::Serialize;

use super::notation::{Gap, board_text, gap_text};
use super::{Format, Link, Name, Word};
use crate::game::{Cell, Mark, Rules};

/// The keys of a link, in their order. The score is last so that a link ends in a digit, which no
/// chat app takes for the end of a sentence.
#[derive(Serialize)]
struct Query<'a> {
    turn: &'a str,
    board: &'a str,
    win: Option<u8>,
    moves: Option<&'a str>,
    at: Option<usize>,
    computer: Option<&'a str>,
    level: Option<&'a str>,
    hints: Option<&'a str>,
    xname: Option<&'a str>,
    oname: Option<&'a str>,
    xicon: Option<&'a str>,
    oicon: Option<&'a str>,
    xwins: u32,
    owins: u32,
    ties: u32,
}

/// A relative address that the app built.
///
/// Its values are percent-encoded, so it holds no quote, space, `<` or `;`. That makes it fit for
/// an HTML attribute as it is: an `&` before a key and its `=` starts no character reference. A
/// large page is mostly addresses, and they can be copied from its source straight into curl.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Href(String);

impl Href {
    /// A route, ready for its query. The empty route is a game's, as seen from a game's page.
    pub fn route(route: &'static str) -> Self {
        let mut text = String::with_capacity(256);
        text.push_str(route);
        text.push('?');
        Self(text)
    }

    /// This address with more keys at its end, from a struct or a list of pairs.
    pub fn and(self, more: &impl Serialize) -> Self {
        let start = self.0.find('?').map_or(self.0.len(), |mark| mark + 1);
        let mut text = form_urlencoded::Serializer::for_suffix(self.0, start);
        more.serialize(serde_urlencoded::Serializer::new(&mut text))
            .expect("a query is a flat list of strings and numbers");
        Self(text.finish())
    }

    /// This address, asking for a cell to be played.
    pub fn playing(&self, cell: Cell) -> CellHref<'_> {
        CellHref([&self.0, "&play=", cell.name(), "", "", "", ""])
    }

    /// This address, asking for an answer in some format.
    pub fn in_format(self, format: Format) -> Self {
        if format == Format::Html { self } else { self.and(&[("format", format.word())]) }
    }

    /// The same query on another route.
    pub fn on(&self, route: &'static str) -> Self {
        Self([route, "?", self.query()].concat())
    }

    pub fn query(&self) -> &str {
        self.0.split_once('?').map_or("", |(_, query)| query)
    }

    /// The keys and values, for the hidden fields of a form.
    pub fn pairs(&self) -> form_urlencoded::Parse<'_> {
        form_urlencoded::parse(self.query().as_bytes())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Href {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Link {
    /// This game's address, from a game's page.
    pub fn href(&self) -> Href {
        self.append_to(Href::route(""))
    }

    /// An address with this game's keys after those that it has.
    pub fn append_to(&self, start: Href) -> Href {
        let board = board_text(self.game.board(), |_| ());
        let moves = self.moves_text();
        start.and(&self.query(&board, (!moves.is_empty()).then_some(&moves)))
    }

    fn moves_text(&self) -> String {
        let mut text = String::with_capacity(3 * self.game.moves().len());
        text.extend(self.game.moves().iter().map(|cell| cell.name()));
        text
    }

    fn query<'a>(&'a self, board: &'a str, moves: Option<&'a str>) -> Query<'a> {
        let rules = self.game.rules();
        let name = |mark| self.players[mark].name.as_ref().map(Name::as_str);
        let avatar = |mark| self.players[mark].avatar.map(Word::word);
        Query {
            turn: self.game.turn().word(),
            board,
            win: (rules != Rules::CLASSIC).then_some(rules.win()),
            moves,
            at: self.review,
            computer: self.computer.map(|computer| computer.side.word()),
            level: self.computer.map(|computer| computer.level.word()),
            hints: self.hints.then_some(true.word()),
            xname: name(Mark::X),
            oname: name(Mark::O),
            xicon: avatar(Mark::X),
            oicon: avatar(Mark::O),
            xwins: self.score.wins[Mark::X],
            owins: self.score.wins[Mark::O],
            ties: self.score.ties,
        }
    }
}

/// The addresses of all the moves in one position.
///
/// They differ only in one run of empty cells and in the last move. So the query is serialised
/// once, and each address is that text with those two places filled in.
pub struct MoveHrefs {
    shared: Href,
    mark: Mark,
    board_start: usize,
    moves_end: usize,
    width: usize,
    /// For each cell in reading order, the run of empty cells that it lies in.
    gaps: Vec<Gap>,
}

/// The address of one cell's link, in the pieces that make it up.
pub struct CellHref<'a>([&'a str; 7]);

impl MoveHrefs {
    /// The moves of the position that `link` shows. Their keys go after those of `start`.
    pub fn new(link: &Link, start: Href) -> Self {
        let link = link.with_game(link.shown());
        let (mark, rules) = (link.game.turn(), link.game.rules());
        let width = usize::from(rules.width());
        let mut gaps = vec![Gap::default(); rules.area()];
        let board = board_text(link.game.board(), |gap| {
            let first = usize::from(gap.first.row) * width + usize::from(gap.first.column);
            gaps[first..first + usize::from(gap.cells)].fill(gap);
        });
        let moves = link.moves_text();
        let query = Query { turn: mark.other().word(), ..link.query(&board, Some(&moves)) };
        let shared = start.and(&query);
        // No value can hold an `&`, so these can only be the keys.
        let value_of = |key: &str| shared.0.find(key).expect("the key was written") + key.len();
        let (board_start, moves_end) = (value_of("&board="), value_of("&moves=") + moves.len());
        Self { shared, mark, board_start, moves_end, width, gaps }
    }

    /// The address of the game after a move on a free cell.
    pub fn get(&self, cell: Cell) -> CellHref<'_> {
        let gap = self.gaps[usize::from(cell.row) * self.width + usize::from(cell.column)];
        let before = cell.column - gap.first.column;
        let start = self.board_start + gap.offset;
        let end = start + gap_text(gap.cells).len();
        let shared = self.shared.as_str();
        CellHref([
            &shared[..start],
            gap_text(before),
            self.mark.word(),
            gap_text(gap.cells - before - 1),
            &shared[end..self.moves_end],
            cell.name(),
            &shared[self.moves_end..],
        ])
    }
}

impl CellHref<'_> {
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        self.0.into_iter().filter(|piece| !piece.is_empty())
    }
}

impl fmt::Display for CellHref<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pieces().try_for_each(|piece| f.write_str(piece))
    }
}
