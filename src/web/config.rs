//! The command's flags.

use std::str::FromStr;

use actix_web::http::Uri;
use clap::builder::BoolishValueParser;

/// Serves tic-tac-toe and gomoku as plain links.
#[derive(Clone, Debug, clap::Parser)]
#[command(version)]
pub struct Config {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, env = "TICTACTOE_HOST", default_value = "127.0.0.1")]
    pub(super) host: String,

    /// The port to listen on; 0 picks a free one
    #[arg(long, env = "TICTACTOE_PORT", default_value_t = 8080)]
    pub(super) port: u16,

    /// Threads that answer requests, and searches that run at once (default: one for each core)
    #[arg(long, env = "TICTACTOE_WORKERS", value_parser = clap::value_parser!(u16).range(1..=512))]
    pub(super) workers: Option<u16>,

    /// Log each request to standard error, without its query
    #[arg(long, env = "TICTACTOE_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    pub(super) access_log: bool,

    /// The front page's address from outside, for link previews and invitations
    #[arg(long, env = "TICTACTOE_PUBLIC_URL", value_name = "URL")]
    pub(super) public_url: Option<PublicUrl>,
}

/// An absolute `http` or `https` address that ends in a slash.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    url: String,
    /// Its path without the last slash: empty, or such as `/games/ttt`.
    prefix: String,
}

#[derive(Debug, thiserror::Error)]
#[error("expected an address such as https://example.org/games/ttt/, with no user, query or #")]
pub struct BadPublicUrl;

impl FromStr for PublicUrl {
    type Err = BadPublicUrl;

    fn from_str(text: &str) -> Result<Self, BadPublicUrl> {
        let uri: Uri = text.parse().map_err(|_| BadPublicUrl)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (uri.scheme_str(), uri.authority())
        else {
            return Err(BadPublicUrl);
        };
        if text.contains(['?', '#']) || authority.as_str().contains('@') {
            return Err(BadPublicUrl);
        }
        let prefix = uri.path().trim_end_matches('/').to_owned();
        Ok(Self { url: format!("{scheme}://{authority}{prefix}/"), prefix })
    }
}

impl PublicUrl {
    pub fn as_str(&self) -> &str {
        &self.url
    }

    pub fn prefix(&self) -> &str {
        &self.prefix
    }
}
