//! The command's flags, and the variables that stand in for them.

use std::ffi::OsStr;
use std::net::TcpListener;
use std::{env, io};

use clap::builder::{BoolishValueParser, TypedValueParser};
use clap::error::{ContextKind, ContextValue};
use clap::parser::ValueSource;
use clap::{Arg, Command, value_parser};
use percent_encoding::percent_decode_str;
use url::Url;

use crate::view::Home;

/// Roughly this many characters fit the header on a phone.
const MAX_NAME_CHARS: usize = 30;

/// Serves tic-tac-toe and gomoku as plain links.
#[derive(Clone, Debug, clap::Parser)]
#[command(version, mut_args = without_empty_variable)]
pub struct Config {
    /// The address to listen on; 0.0.0.0 lets other devices in
    #[arg(long, env = "TICTACTOE_HOST", default_value = "127.0.0.1")]
    #[arg(value_parser = NamingVariable(local_host))]
    pub(super) host: String,

    /// The port to listen on; 0 picks a free one. TICTACTOE_PORT goes before PORT
    #[expect(clippy::doc_markdown, reason = "this is printed by --help")]
    #[arg(long, env = port_variable(), default_value_t = 8080)]
    #[arg(value_parser = NamingVariable(value_parser!(u16)))]
    pub(super) port: u16,

    /// Threads that answer requests, and searches that run at once (default: one for each core)
    #[arg(long, env = "TICTACTOE_WORKERS")]
    #[arg(value_parser = NamingVariable(value_parser!(u16).range(1..=512)))]
    pub(super) workers: Option<u16>,

    /// Log each request to standard error, without its query
    #[arg(long, env = "TICTACTOE_ACCESS_LOG")]
    #[arg(value_parser = NamingVariable(BoolishValueParser::new()))]
    pub(super) access_log: bool,

    /// Take each visitor's address from X-Forwarded-For, to share out the queues fairly
    #[arg(long, env = "TICTACTOE_BEHIND_PROXY")]
    #[arg(value_parser = NamingVariable(BoolishValueParser::new()))]
    pub(super) behind_proxy: bool,

    /// The front page's address from outside, for link previews and invitations
    #[arg(long, env = "TICTACTOE_PUBLIC_URL", value_name = "URL")]
    #[arg(value_parser = NamingVariable(public_url))]
    pub(super) public_url: Option<PublicUrl>,

    /// The name in the header, in titles and on a home screen, in every language
    #[arg(long, env = "TICTACTOE_SITE_NAME", value_name = "NAME")]
    #[arg(value_parser = NamingVariable(site_name))]
    pub(super) site_name: Option<String>,

    /// The address of your own site, which each page then links back to
    #[arg(long, env = "TICTACTOE_HOME_URL", value_name = "URL")]
    #[arg(value_parser = NamingVariable(home))]
    pub(super) home_url: Option<Home>,
}

/// The variable to read the port from: `TICTACTOE_PORT`, or else the `PORT` that platforms set.
fn port_variable() -> &'static str {
    let own = env::var_os("TICTACTOE_PORT").unwrap_or_default();
    // Kubernetes sets `TICTACTOE_PORT` to `tcp://…` if a Service is named `tictactoe`.
    let is_service = own.to_string_lossy().starts_with("tcp://");
    if own.is_empty() || is_service { "PORT" } else { "TICTACTOE_PORT" }
}

/// Treats an empty variable as unset, as deployment templates pass a missing setting that way.
fn without_empty_variable(flag: Arg) -> Arg {
    let is_empty = flag.get_env().and_then(env::var_os).is_some_and(|value| value.is_empty());
    if is_empty { flag.env(None) } else { flag }
}

/// Tries to bind the host during parsing, so that an error can name the flag or the variable.
fn local_host(host: &str) -> io::Result<String> {
    TcpListener::bind((host.trim_matches(['[', ']']), 0))?;
    Ok(host.to_owned())
}

/// A parser whose errors name the variable that held a bad value, where clap would name the flag.
#[derive(Clone)]
struct NamingVariable<P>(P);

impl<P: TypedValueParser> TypedValueParser for NamingVariable<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
    ) -> Result<P::Value, clap::Error> {
        self.0.parse_ref(command, flag, value)
    }

    fn parse_ref_(
        &self,
        command: &Command,
        flag: Option<&Arg>,
        value: &OsStr,
        source: ValueSource,
    ) -> Result<P::Value, clap::Error> {
        let (Some(name), ValueSource::EnvVariable) = (flag.and_then(Arg::get_env), source) else {
            return self.parse_ref(command, flag, value);
        };
        // clap's error for invalid UTF-8 can't name the variable, so convert the value first.
        let text = value.to_string_lossy();
        self.parse_ref(command, flag, OsStr::new(&*text)).map_err(|mut error| {
            // The value is escaped, as a stray line break is a likely reason for it to be bad.
            let (name, text) = (name.display().to_string(), text.escape_debug().to_string());
            error.insert(ContextKind::InvalidArg, ContextValue::String(name));
            error.insert(ContextKind::InvalidValue, ContextValue::String(text));
            error
        })
    }
}

/// The front page's address from outside.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    /// Such as `https://example.org`.
    pub origin: String,
    /// The path without its last slash: empty, or such as `/games/ttt`.
    pub prefix: String,
}

fn public_url(text: &str) -> Result<PublicUrl, &'static str> {
    let url = web_address(text).filter(|_| !text.contains(['?', '#'])).ok_or(
        "expected an address such as https://example.org/games/ttt/, with no user, query or #",
    )?;
    let prefix = url.path().trim_end_matches('/').to_owned();
    Ok(PublicUrl { origin: url.origin().ascii_serialization(), prefix })
}

fn home(text: &str) -> Result<Home, &'static str> {
    let url = web_address(text)
        .ok_or("expected a whole address such as https://example.org/, with no user")?;
    let (host, _) = idna::domain_to_unicode(url.host_str().unwrap_or_default());
    let path = percent_decode_str(url.path().trim_end_matches('/')).decode_utf8_lossy();
    Ok(Home { label: host + &path, url: url.into() })
}

/// Reads an absolute `http` or `https` address with no user in it, as a browser would.
fn web_address(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok()?;
    (matches!(url.scheme(), "http" | "https") && !url.authority().contains('@')).then_some(url)
}

fn site_name(text: &str) -> Result<String, String> {
    let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_text = !name.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER);
    if is_text && (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        Ok(name)
    } else {
        Err(format!("expected a name of 1 to {MAX_NAME_CHARS} printable characters"))
    }
}
