//! Slow work, kept off the request threads: a few jobs at once, behind a short queue.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::problem::Problem;

/// Jobs that may wait, for each one that may run.
const QUEUE: usize = 16;

pub struct Pool {
    admitted: Semaphore,
    running: Arc<Semaphore>,
}

impl Pool {
    pub fn new(threads: usize) -> Self {
        let admitted = Semaphore::new(threads * (1 + QUEUE));
        Self { admitted, running: Arc::new(Semaphore::new(threads)) }
    }

    /// Runs a job when its turn comes. A request that is dropped before then leaves the queue.
    ///
    /// # Errors
    ///
    /// At once, if the queue is full.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Problem> {
        let _place = self.admitted.try_acquire().map_err(|_| Problem::Busy)?;
        let turn = Arc::clone(&self.running).acquire_owned().await.map_err(|_| Problem::Busy)?;
        // The job keeps the turn, as it runs to its end even if the request goes away.
        let task = tokio::task::spawn_blocking(move || (job(), turn).0);
        task.await.map_err(|_| Problem::Busy)
    }
}
