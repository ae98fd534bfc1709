//! The app's routes, each named once for both the router and the links.

use strum::IntoStaticStr;

/// Every route lies beside the front page, so a relative link to it is just its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[rustfmt::skip]
pub enum Route {
    #[strum(serialize = "")] Game,
    #[strum(serialize = "play.asp")] Classic,
    #[strum(serialize = "new")] SetUp,
    #[strum(serialize = "board.png")] Png,
    #[strum(serialize = "board.svg")] Svg,
    #[strum(serialize = "game.sgf")] Sgf,
    #[strum(serialize = "manifest.json")] Manifest,
    #[strum(serialize = "robots.txt")] Robots,
    #[strum(serialize = "healthz")] Health,
    Online, Share, Help, Puzzles, Edit, Import, Host, Match, Join, Live, Wait, Bell,
}

impl Route {
    pub fn name(self) -> &'static str {
        self.into()
    }
}
