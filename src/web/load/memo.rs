//! A cache of a pure function's latest results. Losing an entry only costs another search.

use std::hash::Hash;
use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;
use tokio::sync::OnceCell;

use crate::web::error::Result;

/// Enough for a few classrooms. A result and its game are at most a few kilobytes.
const CAPACITY: NonZero<usize> = NonZero::new(256).expect("it isn't zero");

pub struct Memo<K, V>(Mutex<Entries<K, V>>);

/// The two are apart so that a flood of requests that are refused evicts no result.
struct Entries<K, V> {
    known: LruCache<K, V>,
    pending: LruCache<K, Arc<OnceCell<V>>>,
}

impl<K: Hash + Eq + Clone, V: Clone> Memo<K, V> {
    pub fn new() -> Self {
        Self(Mutex::new(Entries {
            known: LruCache::new(CAPACITY),
            pending: LruCache::new(CAPACITY),
        }))
    }

    fn entries(&self) -> MutexGuard<'_, Entries<K, V>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The cached result for `key`, or else that of `work`. Callers with the same key share the
    /// first one's work. If that fails or is dropped, the next caller does its own.
    pub async fn get(&self, key: K, work: impl Future<Output = Result<V>>) -> Result<V> {
        let pending = {
            let mut entries = self.entries();
            if let Some(known) = entries.known.get(&key) {
                return Ok(known.clone());
            }
            Arc::clone(entries.pending.get_or_insert(key.clone(), Arc::default))
        };
        let result = pending.get_or_try_init(|| work).await.cloned();
        let mut entries = self.entries();
        entries.pending.pop(&key);
        result.inspect(|value| drop(entries.known.put(key, value.clone())))
    }
}

#[cfg(test)]
mod tests {
    use actix_web::rt;

    use super::*;
    use crate::web::error::Error;

    #[test]
    fn a_result_is_worked_out_once_and_the_oldest_are_forgotten() {
        rt::System::new().block_on(async {
            let memo = Memo::new();
            let slow = |value| async move {
                tokio::task::yield_now().await;
                Ok(value)
            };
            let (a, b) = tokio::join!(memo.get(0, slow("first")), memo.get(0, slow("second")));
            assert_eq!([a.unwrap(), b.unwrap()], ["first"; 2]);
            for key in 1..=CAPACITY.get() {
                assert!(memo.get(key, async { Err(Error::Busy) }).await.is_err());
            }
            assert_eq!(memo.get(0, slow("third")).await.unwrap(), "first");
            for key in 1..=CAPACITY.get() {
                memo.get(key, slow("other")).await.unwrap();
            }
            assert_eq!(memo.get(0, slow("fourth")).await.unwrap(), "fourth");
        });
    }
}
