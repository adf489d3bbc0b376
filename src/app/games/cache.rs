//! A cache of games or conversations between their moves, which spares a move its reads.

use std::{hash::Hash, sync::Arc};

use quick_cache::{OptionsBuilder, Weighter, sync::Cache};

const MAX_BYTES: u64 = 3 << 20;
const USUAL_ENTRIES: usize = 4_096;
/// An entry must fit in the hot share of one shard, so the shards do not grow with the cores.
const SHARDS: usize = 4;
/// The share of the cache that the library reserves for the entries that came first. Those turn
/// into abandoned games, so its default of 97% would leave hardly any room for the games in play.
const HOT_SHARE: f64 = 0.2;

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
        let options = OptionsBuilder::new()
            .estimated_items_capacity(USUAL_ENTRIES)
            .weight_capacity(MAX_BYTES)
            .hot_allocation(HOT_SHARE)
            .shards(SHARDS)
            .build()
            .expect("the capacity is given");
        let (hasher, lifecycle) = Default::default();
        Self(Cache::with_options(options, ByBytes, hasher, lifecycle))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn abandoned_entries_do_not_crowd_out_those_in_use() {
        let (cache, bytes, in_use) = (MoveCache::default(), 10_000, 5_000..5_100);
        (0..in_use.end).for_each(|key| cache.put(key, key, bytes));
        for key in in_use.clone().chain(in_use) {
            assert_eq!(cache.take(&key), Some(key));
            cache.put(key, key, bytes);
        }
    }
}
