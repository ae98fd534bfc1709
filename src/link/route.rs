//! The app's routes, each named once for both the router and the links.

/// Every route lies beside the front page, so a relative link to it is just its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Game,
    Classic,
    SetUp,
    Online,
    Share,
    Png,
    Svg,
    Import,
    Host,
    Match,
    Join,
    Live,
    Wait,
    Bell,
    Manifest,
    Robots,
    Health,
}

impl Route {
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "",
            Self::Classic => "play.asp",
            Self::SetUp => "new",
            Self::Online => "online",
            Self::Share => "share",
            Self::Png => "board.png",
            Self::Svg => "board.svg",
            Self::Import => "import",
            Self::Host => "host",
            Self::Match => "match",
            Self::Join => "join",
            Self::Live => "live",
            Self::Wait => "wait",
            Self::Bell => "bell",
            Self::Manifest => "manifest.json",
            Self::Robots => "robots.txt",
            Self::Health => "healthz",
        }
    }
}
