//! Runs the engine for requests: in the right queue, and only once for the same question.

use std::hash::Hash;
use std::sync::Arc;

use super::error::Result;
use super::load::{Memo, Pool, Visitor};
use crate::engine::{self, Hints, Review, goal};
use crate::game::{Cell, Game};
use crate::play::puzzles::{Attempt, Question, Solving};
use crate::play::visit::{Destination, Effort, Reply};
use crate::play::{Activity, Analysis, Findings};

pub struct Analyst {
    // Cheap jobs have a queue of their own, so that a flood of searches doesn't hold them up.
    searches: Pool,
    small_jobs: Pool,
    replies: Memo<Reply, Option<Cell>>,
    // A redirect and its target page need the same analysis, as do all the steps of a review.
    hints: Memo<(Game, u32), Option<Arc<Hints>>>,
    reviews: Memo<(Game, u32), Arc<Review>>,
    wins: Memo<Game, Option<u8>>,
    attempts: Memo<Question, Attempt>,
}

impl Analyst {
    pub fn new(workers: usize) -> Self {
        Self {
            // There is room for a whole class to move at once.
            searches: Pool::new(workers, 40),
            small_jobs: Pool::new(workers, 64),
            replies: Memo::new(),
            hints: Memo::new(),
            reviews: Memo::new(),
            wins: Memo::new(),
            attempts: Memo::new(),
        }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        visitor: Visitor,
        effort: Effort,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        match effort {
            Effort::Trivial => Ok(job()),
            Effort::Cheap => self.small_jobs.run(visitor, job).await,
            Effort::Costly => self.searches.run(visitor, job).await,
        }
    }

    /// Plays the cell that a visit asks for, if any, and then the computer's move if that is due.
    pub async fn resolve(
        &self,
        visitor: Visitor,
        activity: Activity,
        play: Option<Cell>,
    ) -> Result<Destination> {
        let destination = Destination::new(activity, play);
        let Some(reply) = destination.reply_due() else { return Ok(destination) };
        let cell = match reply.effort() {
            Effort::Trivial => reply.work_out(),
            effort => self.recall(visitor, effort, &self.replies, reply, Reply::work_out).await?,
        };
        Ok(cell.into_iter().fold(destination, Destination::with_reply))
    }

    /// All that the engine adds to an activity's page.
    pub async fn analyse(&self, visitor: Visitor, activity: &Activity) -> Result<Analysis> {
        match activity {
            Activity::Playing(_) => Ok(Analysis {
                hints: self.hints(visitor, activity).await?,
                findings: Findings::None,
            }),
            Activity::Reviewing(reviewing) => {
                let (series, shown) = (activity.series(), &reviewing.shown);
                let hints = self.hints(visitor, activity).await?;
                let key = (series.game.clone(), series.score.rounds());
                let search = |(game, round): &(Game, u32)| Arc::new(engine::review(game, *round));
                let review = self
                    .recall(
                        visitor,
                        Effort::of_analysis(series.game.rules()),
                        &self.reviews,
                        key,
                        search,
                    )
                    .await?;
                let is_won = shown.line().is_empty()
                    && review.chance(shown.game().turn(), shown.at()) == 100;
                let win_length =
                    if is_won { self.win_length(visitor, shown.game()).await? } else { None };
                Ok(Analysis::of_review(reviewing.clone(), review, hints, win_length))
            }
            Activity::Solving(solving) => self.judge(visitor, solving).await,
        }
    }

    async fn judge(&self, visitor: Visitor, solving: &Solving) -> Result<Analysis> {
        let (rules, question) = (solving.attempt().game.rules(), Question::of(solving));
        let attempt = self
            .recall(visitor, Effort::of_analysis(rules), &self.attempts, question, Question::judge)
            .await?;
        Ok(Analysis::of_puzzle(solving.clone(), attempt))
    }

    /// The hints for the position on show, if they are asked for.
    pub async fn hints(&self, visitor: Visitor, activity: &Activity) -> Result<Option<Arc<Hints>>> {
        if !activity.hints() {
            return Ok(None);
        } else if let Activity::Solving(solving) = activity {
            return Ok(self.judge(visitor, solving).await?.hints);
        }
        let key = (activity.shown().clone(), activity.series().score.rounds());
        let search = |(game, round): &(Game, u32)| engine::hints(game, *round).map(Arc::new);
        self.recall(
            visitor,
            Effort::of_analysis(activity.shown().rules()),
            &self.hints,
            key,
            search,
        )
        .await
    }

    /// In how many moves the side to move is proven to win.
    pub async fn win_length(&self, visitor: Visitor, game: &Game) -> Result<Option<u8>> {
        self.recall(
            visitor,
            Effort::of_analysis(game.rules()),
            &self.wins,
            game.as_start(),
            goal::win_length,
        )
        .await
    }

    /// A cached result, or else a queued search, which all who ask the same question share.
    async fn recall<K: Hash + Eq + Clone + Send + 'static, V: Clone + Send + 'static>(
        &self,
        visitor: Visitor,
        effort: Effort,
        memo: &Memo<K, V>,
        key: K,
        search: fn(&K) -> V,
    ) -> Result<V> {
        // Boxing keeps this future out of the many requests that need no search.
        Box::pin(memo.get(key.clone(), self.run(visitor, effort, move || search(&key)))).await
    }
}
