//! Runs the engine for requests: in the right queue, and only once for the same question.

use std::hash::Hash;
use std::sync::Arc;

use super::error::Result;
use super::load::{Memo, Pool};
use crate::engine::{self, Hints, Review, goal};
use crate::game::{Cell, Game, Rules};
use crate::play::puzzles::{Attempt, Question, Solving};
use crate::play::visit::{self, Destination, Effort};
use crate::play::{Activity, Analysis, Findings};

pub struct Analyst {
    // Cheap jobs have a queue of their own, so that a flood of searches doesn't hold them up.
    searches: Pool,
    small_jobs: Pool,
    // A redirect and its target page need the same analysis, as do all the steps of a review.
    hints: Memo<(Game, u32), Option<Arc<Hints>>>,
    reviews: Memo<(Game, u32), Arc<Review>>,
    wins: Memo<Game, Option<u8>>,
    attempts: Memo<Question, Attempt>,
}

impl Analyst {
    pub fn new(workers: usize) -> Self {
        Self {
            searches: Pool::new(workers, 16),
            small_jobs: Pool::new(workers, 64),
            hints: Memo::new(),
            reviews: Memo::new(),
            wins: Memo::new(),
            attempts: Memo::new(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match effort {
            Effort::Trivial => Ok(job()),
            Effort::Cheap => self.small_jobs.run(job).await,
            Effort::Costly => self.searches.run(job).await,
        }
    }

    pub async fn resolve(&self, activity: Activity, play: Option<Cell>) -> Result<Destination> {
        self.run(Effort::of_visit(&activity, play), move || visit::resolve(activity, play)).await
    }

    /// All that the engine adds to an activity's page.
    pub async fn analyse(&self, activity: &Activity) -> Result<Analysis> {
        match activity {
            Activity::Playing(_) => {
                Ok(Analysis { hints: self.hints(activity).await?, findings: Findings::None })
            }
            Activity::Reviewing(reviewing) => {
                let (series, shown) = (activity.series(), &reviewing.shown);
                let hints = self.hints(activity).await?;
                let key = (series.game.clone(), series.score.rounds());
                let search = |(game, round): &(Game, u32)| Arc::new(engine::review(game, *round));
                let review = self.recall(series.game.rules(), &self.reviews, key, search).await?;
                let is_won = shown.line().is_empty()
                    && review.chance(shown.game().turn(), shown.at()) == 100;
                let win_length = if is_won { self.win_length(shown.game()).await? } else { None };
                Ok(Analysis::of_review(reviewing.clone(), review, hints, win_length))
            }
            Activity::Solving(solving) => self.judge(solving).await,
        }
    }

    async fn judge(&self, solving: &Solving) -> Result<Analysis> {
        let (rules, question) = (solving.attempt().game.rules(), Question::of(solving));
        let attempt = self.recall(rules, &self.attempts, question, Question::judge).await?;
        Ok(Analysis::of_puzzle(solving.clone(), attempt))
    }

    /// The hints for the position on show, if they are asked for.
    pub async fn hints(&self, activity: &Activity) -> Result<Option<Arc<Hints>>> {
        if !activity.hints() {
            return Ok(None);
        } else if let Activity::Solving(solving) = activity {
            return Ok(self.judge(solving).await?.hints);
        }
        let key = (activity.shown().clone(), activity.series().score.rounds());
        let search = |(game, round): &(Game, u32)| engine::hints(game, *round).map(Arc::new);
        self.recall(activity.shown().rules(), &self.hints, key, search).await
    }

    /// In how many moves the side to move is proven to win.
    pub async fn win_length(&self, game: &Game) -> Result<Option<u8>> {
        self.recall(game.rules(), &self.wins, game.as_start(), goal::win_length).await
    }

    /// A cached result, or else a queued search. The job checks the cache again when it starts,
    /// because a whole classroom may have queued the same search at once.
    async fn recall<K: Hash + Eq + Send + 'static, V: Clone + Send + 'static>(
        &self,
        rules: Rules,
        memo: &Memo<K, V>,
        key: K,
        search: fn(&K) -> V,
    ) -> Result<V> {
        if let Some(known) = memo.get(&key) {
            return Ok(known);
        }
        let memo = memo.clone();
        self.run(Effort::of_analysis(rules), move || memo.get_or_work_out(key, search)).await
    }
}
