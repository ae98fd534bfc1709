//! What all requests share. No game is lost with it.

use std::hash::Hash;
use std::sync::Arc;

use tokio::sync::watch;

use super::config::{Config, PublicUrl};
use super::error::Error;
use super::load::budget::Budget;
use super::load::memo::Memo;
use super::load::pool::Pool;
use crate::attempt::{Attempt, Question};
use crate::engine::{self, Hints, Review, goal};
use crate::game::Game;
use crate::link::Link;
use crate::live::Exchange;
use crate::visit::{self, Analysis, Effort};

/// A page of more bytes than this takes about a millisecond to render and compress.
pub const HUGE: usize = 200_000;

pub struct Shared {
    pub config: Config,
    pub exchange: Exchange,
    pub is_stopping: watch::Sender<bool>,
    // Each kind of slow work has its own queue, so that a flood of one kind holds up no other.
    searches: Pool,
    small_jobs: Pool,
    pub pictures: Pool,
    pub huge_texts: Pool,
    // Likewise, clients that leave huge answers unread can't use up the room for ordinary ones.
    pub huge_bodies: Budget,
    pub other_bodies: Budget,
    // A redirect and the page that it leads to have the same analysis, as do all steps of a review.
    known_hints: Memo<(Game, u32), Option<Arc<Hints>>>,
    known_reviews: Memo<(Game, u32), Arc<Review>>,
    known_wins: Memo<Game, Option<u8>>,
    known_attempts: Memo<Question, Attempt>,
}

impl Shared {
    pub fn new(config: Config, workers: usize, held_requests: usize) -> Self {
        Self {
            config,
            exchange: Exchange::new(held_requests),
            is_stopping: watch::Sender::new(false),
            searches: Pool::new(workers, 16),
            small_jobs: Pool::new(workers, 64),
            pictures: Pool::new(workers.div_ceil(2), 16),
            huge_texts: Pool::new(workers.div_ceil(2), 16),
            huge_bodies: Budget::of_megabytes(24),
            other_bodies: Budget::of_megabytes(24),
            known_hints: Memo::new(),
            known_reviews: Memo::new(),
            known_wins: Memo::new(),
            known_attempts: Memo::new(),
        }
    }

    pub fn public_url(&self) -> Option<&str> {
        self.config.public_url.as_ref().map(PublicUrl::as_str)
    }

    /// The path that a proxy may leave in front of ours: empty, or such as `/games/ttt`.
    pub fn prefix(&self) -> &str {
        self.config.public_url.as_ref().map_or("", PublicUrl::prefix)
    }

    /// A request's path without that prefix.
    pub fn within_app<'a>(&self, path: &'a str) -> &'a str {
        path.strip_prefix(self.prefix()).filter(|rest| rest.starts_with('/')).unwrap_or(path)
    }

    /// Does a job that needs the engine, in the queue for its effort.
    pub async fn run_engine<T: Send + 'static>(
        &self,
        effort: Effort,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        match effort {
            Effort::Trivial => Ok(job()),
            Effort::Cheap => self.small_jobs.run(job).await,
            Effort::Costly => self.searches.run(job).await,
        }
    }

    /// All that the engine adds to a link's page.
    pub async fn analysis(&self, link: &Link) -> Result<Analysis, Error> {
        if let Some(analysis) = self.puzzle(link).await? {
            return Ok(analysis);
        }
        let analysis = Analysis::new(link, self.hints(link).await?, self.review(link).await?);
        let is_won = analysis.review.as_ref().zip(link.view.review).is_some_and(|(review, at)| {
            link.view.line.is_empty() && review.is_won_by(link.shown().game.turn(), at)
        });
        Ok(Analysis {
            win_length: if is_won { self.win_length(link).await } else { None },
            ..analysis
        })
    }

    async fn puzzle(&self, link: &Link) -> Result<Option<Analysis>, Error> {
        let Some(question) = Question::of(link) else { return Ok(None) };
        let attempt = self.analyse(link, &self.known_attempts, question, Question::judge).await?;
        Ok(Some(Analysis::of_puzzle(link, attempt)))
    }

    /// In how many moves the side to move is proven to win. A page can do without it if need be.
    pub async fn win_length(&self, link: &Link) -> Option<u8> {
        let position = link.shown().game.as_start();
        self.analyse(link, &self.known_wins, position, goal::win_length).await.ok()?
    }

    /// The hints for the position on show, if the link asks for them.
    pub async fn hints(&self, link: &Link) -> Result<Option<Arc<Hints>>, Error> {
        if !link.view.hints {
            return Ok(None);
        } else if let Some(analysis) = self.puzzle(link).await? {
            return Ok(analysis.hints);
        }
        let key = (link.shown().game.clone(), link.series.score.rounds());
        let search = |(game, round): &(Game, u32)| engine::hints(game, *round).map(Arc::new);
        self.analyse(link, &self.known_hints, key, search).await
    }

    /// The game's review, if the link is one.
    async fn review(&self, link: &Link) -> Result<Option<Arc<Review>>, Error> {
        if link.view.review.is_none() {
            return Ok(None);
        }
        let key = (link.series.game.clone(), link.series.score.rounds());
        let search = |(game, round): &(Game, u32)| Arc::new(engine::review(game, *round));
        self.analyse(link, &self.known_reviews, key, search).await.map(Some)
    }

    /// A result that is known waits in no queue. One that isn't is looked for again when its turn
    /// comes, as a whole class may have asked for it at once.
    async fn analyse<K: Hash + Eq + Send + 'static, V: Clone + Send + 'static>(
        &self,
        link: &Link,
        memo: &Memo<K, V>,
        key: K,
        search: fn(&K) -> V,
    ) -> Result<V, Error> {
        if let Some(known) = memo.get(&key) {
            return Ok(known);
        }
        let (memo, effort) = (memo.clone(), visit::effort_of_analysis(&link.series));
        self.run_engine(effort, move || memo.get_or_work_out(key, search)).await
    }

    /// Does a job that goes through so many bytes: here, unless that would hold other requests up.
    pub async fn run_sized<T: Send + 'static>(
        &self,
        bytes: usize,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
        if bytes < HUGE { Ok(job()) } else { self.huge_texts.run(job).await }
    }
}
