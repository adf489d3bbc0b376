//! A cache of games or conversations between their moves, which spares a move its reads.

use std::{hash::Hash, sync::Arc};

use quick_cache::{Weighter, sync::Cache};

const MAX_BYTES: u64 = 3 << 20;
const USUAL_ENTRIES: usize = 4_096;

/// An entry may be out of date, since another replica may have moved. A move that is decided on such
/// an entry fails to commit.
pub struct MoveCache<K, V>(Cache<K, Entry<V>, ByBytes>);

type Entry<V> = (Arc<V>, usize);

#[derive(Clone)]
struct ByBytes;

impl<K, V> Weighter<K, Entry<V>> for ByBytes {
    fn weight(&self, _: &K, (_, bytes): &Entry<V>) -> u64 {
        *bytes as u64
    }
}

impl<K: Eq + Hash, V> Default for MoveCache<K, V> {
    fn default() -> Self {
        Self(Cache::with_weighter(USUAL_ENTRIES, MAX_BYTES, ByBytes))
    }
}

impl<K: Eq + Hash, V> MoveCache<K, V> {
    /// Takes an entry out, so that an attempt which fails leaves nothing half changed in the cache.
    pub fn take(&self, key: &K) -> Option<V> {
        let (_, (value, _)) = self.0.remove(key)?;
        Arc::into_inner(value)
    }

    /// Puts an entry in. `bytes` is a rough estimate of its size.
    pub fn put(&self, key: K, value: V, bytes: usize) {
        self.0.insert(key, (value.into(), bytes));
    }
}
