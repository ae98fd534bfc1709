//! Routes, headers, status codes and the server. The only module that names actix.

mod config;
mod files;
mod game;
mod live;
mod pool;
mod problem;
mod reply;
mod routes;

pub use config::Config;

use std::io::{self, Write};
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use actix_web::dev::fn_service;
use actix_web::{App, HttpServer, rt};
use tokio::sync::watch;

use crate::live::Exchange;
use crate::view::Base;
use config::PublicUrl;
use pool::Pool;

/// The most live requests that are held at once, at about 24 KB each.
const MAX_HELD: u64 = 16_000;

/// Why the server couldn't start, or couldn't go on.
#[derive(Debug, thiserror::Error)]
#[error("can't {action}: {source}")]
pub struct ServeError {
    action: String,
    source: io::Error,
}

/// What all requests share. None of it is a game.
struct Shared {
    config: Config,
    searches: Pool,
    pictures: Pool,
    exchange: Exchange,
    is_stopping: watch::Sender<bool>,
}

impl Shared {
    fn base(&self) -> Option<Base<'_>> {
        self.config.public_url.as_ref().map(|url| Base(url.as_str()))
    }

    fn prefix(&self) -> &str {
        self.config.public_url.as_ref().map_or("", PublicUrl::prefix)
    }
}

/// Serves the game until SIGTERM or Ctrl-C. Once bound, it prints its address to standard output.
///
/// # Errors
///
/// If the address can't be listened on.
pub fn serve(config: Config) -> Result<(), ServeError> {
    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    let workers = config.workers.map_or(cores, usize::from);
    // Every held request is an open file. A fifth of those allowed are left for ordinary pages.
    let files = rlimit::increase_nofile_limit(4 * MAX_HELD).unwrap_or(1024);
    let held = usize::try_from(MAX_HELD.min(files / 5 * 4)).unwrap_or(usize::MAX);
    let shared = Arc::new(Shared {
        config,
        searches: Pool::new(workers),
        pictures: Pool::new(workers.div_ceil(2)),
        exchange: Exchange::new(held),
        is_stopping: watch::Sender::new(false),
    });
    rt::System::new().block_on(run(shared, workers))
}

async fn run(shared: Arc<Shared>, workers: usize) -> Result<(), ServeError> {
    let failed = |action: &str| {
        let action = action.to_owned();
        |source| ServeError { action, source }
    };
    let Config { host, port, .. } = shared.config.clone();
    let signal = stop_signal().map_err(failed("listen for signals"))?;
    let answer = {
        let shared = Arc::clone(&shared);
        move |request| {
            let shared = Arc::clone(&shared);
            async move { Ok(routes::answer(shared, request).await) }
        }
    };
    let app = move || App::new().default_service(fn_service(answer.clone()));
    let server = HttpServer::new(app)
        .workers(workers)
        .backlog(4096)
        .tcp_nodelay(true)
        // Longer than proxies keep a connection idle, so that they never reuse one as it closes.
        .keep_alive(Duration::from_secs(125))
        // Without this, a closed tab would keep its held request until the time ran out.
        .h1_allow_half_closed(false)
        // Anything larger is sent from where it is, so no held request keeps a page-sized buffer.
        .h1_write_buffer_size(reply::LARGE)
        .shutdown_signal(async move {
            signal.await;
            shared.is_stopping.send_replace(true);
        })
        .shutdown_timeout(2)
        .bind((host.trim_matches(['[', ']']), port))
        .map_err(failed(&format!("listen on {host}:{port}")))?;
    for address in server.addrs().iter().take(1) {
        // Nobody may be reading, and that is no reason not to serve.
        let _ = writeln!(io::stdout(), "Listening on http://{address}");
    }
    server.run().await.map_err(failed("keep serving"))
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
