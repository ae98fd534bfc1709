//! Slow work, kept off the request threads: a few jobs at once, behind a short queue.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::queue::{Queue, Serial};
use super::visitor::Visitor;
use crate::web::error::{Error, Result};

#[derive(Clone)]
pub struct Pool(Arc<Mutex<Queue>>);

/// A job's place in a pool. Dropping it frees the place.
struct Place(Pool, Serial);

impl Drop for Place {
    fn drop(&mut self) {
        self.0.queue().remove(self.1);
    }
}

impl Pool {
    /// A pool that runs `threads` jobs at once, and lets `queue` more wait for each thread.
    pub fn new(threads: usize, queue: usize) -> Self {
        Self(Arc::new(Mutex::new(Queue::new(threads, threads * queue))))
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a job when its turn comes. A request that is dropped before then leaves the queue.
    ///
    /// # Errors
    ///
    /// If the queue is full and this visitor has most in it, or if the job panics.
    pub async fn run<T: Send + 'static>(
        &self,
        visitor: Visitor,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let (serial, started) = self.queue().add(visitor);
        let place = Place(self.clone(), serial);
        started.await.or(Err(Error::Busy))?;
        let task = tokio::task::spawn_blocking(move || {
            // The job owns the place, because it runs to its end even if the request is dropped.
            let _place = place;
            job()
        });
        task.await.map_err(|panic| {
            log::error!("a request failed: {panic}");
            Error::Broken
        })
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use actix_web::{ResponseError, rt};

    use super::*;

    #[test]
    fn a_panic_is_a_server_error_and_leaves_the_pool_working() {
        rt::System::new().block_on(async {
            let (pool, visitor) = (Pool::new(1, 0), Visitor::from(IpAddr::from([10, 0, 0, 1])));
            let error = pool.run(visitor, || panic!("on purpose")).await.unwrap_err();
            assert_eq!(error.status_code(), 500);
            assert_eq!(pool.run(visitor, || 7).await.unwrap(), 7);
        });
    }
}
