//! What all requests share. It stores no game, so a restart loses none.

use std::net::Ipv4Addr;

use actix_web::HttpRequest;
use actix_web::http::header;

use super::analyst::Analyst;
use super::config::Config;
use super::error::Result;
use super::load::{Allowance, Pool, Visitor};
use super::policy::Policies;
use crate::live::Exchange;
use crate::view::Site;

/// A page of more bytes than this takes about a millisecond to render and compress.
pub const HUGE: usize = 200_000;

pub struct Shared {
    pub config: Config,
    pub site: &'static Site,
    pub policies: Policies,
    pub exchange: Exchange,
    pub analyst: Analyst,
    // Each kind of slow work has its own queue, so that a flood of one kind holds up no other.
    pub pictures: Pool,
    pub huge_texts: Pool,
    // Huge answers have their own allowance, so that slow readers of them can't block small ones.
    pub huge_bodies: Allowance,
    pub other_bodies: Allowance,
}

impl Shared {
    pub fn new(config: Config, workers: usize, held_requests: usize) -> Self {
        let public = config.public_url.as_ref();
        let site = Site {
            name: config.site_name.clone(),
            public_url: public.map(|it| format!("{}{}/", it.origin, it.prefix)),
            home: config.home_url.clone(),
        };
        Self {
            // This is never freed, so that a page can borrow it on any thread.
            site: Box::leak(Box::new(site)),
            policies: Policies::new(public.map(|it| it.origin.as_str())),
            config,
            exchange: Exchange::new(held_requests),
            analyst: Analyst::new(workers),
            pictures: Pool::new(workers.div_ceil(2), 16),
            huge_texts: Pool::new(workers.div_ceil(2), 16),
            huge_bodies: Allowance::of_megabytes(24),
            other_bodies: Allowance::of_megabytes(24),
        }
    }

    /// Who sent a request. Behind a proxy, that is the last address in `X-Forwarded-For`: the proxy
    /// wrote that one, and the visitor may have written the others.
    pub fn visitor(&self, request: &HttpRequest) -> Visitor {
        let forwarded = || {
            let header = request.headers().get_all(header::X_FORWARDED_FOR).last()?;
            header.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address = self.config.behind_proxy.then(forwarded).flatten();
        let peer = || request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        Visitor::from(address.unwrap_or_else(peer))
    }

    /// The path that a proxy may leave in front of ours: empty, or such as `/games/ttt`.
    pub fn prefix(&self) -> &str {
        self.config.public_url.as_ref().map_or("", |public| &public.prefix)
    }

    /// A request's path without that prefix.
    pub fn within_app<'a>(&self, path: &'a str) -> &'a str {
        path.strip_prefix(self.prefix()).filter(|rest| rest.starts_with('/')).unwrap_or(path)
    }

    /// Runs a job that handles about `bytes` bytes. A huge job goes to a pool; others run inline.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        request: &HttpRequest,
        bytes: usize,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if bytes < HUGE {
            return Ok(job());
        }
        self.huge_texts.run(self.visitor(request), job).await
    }
}
