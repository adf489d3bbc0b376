//! A cache of what is worked out from a whole edition, such as its evidence or its index of names.
//!
//! Learning only adds rows, with rising ids. So an entry catches up by reading the rows past the
//! last id that it has seen, whichever replica wrote them. Any other change raises the edition's
//! revision, and the entry is then read again from the start.

use std::{
    collections::HashMap,
    ops::Range,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use rand::seq::IteratorRandom;
use tokio::sync::{OwnedRwLockReadGuard, RwLock};

use crate::{
    animals::ids::EditionId,
    app::{Caller, Error, Result, access::Queues},
    store::{Edition, Store},
};

/// Every entry counts as at least this large, which bounds how many there are.
const MIN_BYTES: usize = 16 << 10;
/// An entry that has not been used for this long is the first to be evicted.
const IDLE: Duration = Duration::from_secs(60);

/// Something that is worked out from an edition's rows, and is too slow to work out for each
/// request.
pub trait Derived: Sized + Send + Sync + 'static {
    /// What the value depends on besides the rows. It is loaded again when this changes.
    type Variant: Clone + PartialEq + Send + Sync;
    /// What the value is worked out from besides the rows, such as another cache's value.
    type Basis: Sync;

    /// The setting that gives the cache its budget, which the log names if that is too small.
    const SETTING: Option<&str> = None;

    /// Works the value out from all of the edition's rows.
    fn load(
        store: &Store,
        edition: &Edition,
        variant: &Self::Variant,
        basis: &Self::Basis,
    ) -> impl Future<Output = Result<Self>> + Send;

    /// Adds the rows that have these ids, which may be none, and whatever else it is behind in.
    fn catch_up(
        self,
        store: &Store,
        edition: &Edition,
        ids: Range<i64>,
        basis: &Self::Basis,
    ) -> impl Future<Output = Result<Self>> + Send;

    /// Whether the edition has gained something that raised neither its revision nor its next id.
    fn is_behind(&self, _edition: &Edition) -> bool {
        false
    }

    /// Estimates how much memory the value takes.
    fn bytes(&self) -> usize;
}

/// A cached value on loan. The entry cannot catch up until every loan is dropped.
pub type Shared<T> = OwnedRwLockReadGuard<Option<Loaded<T>>, T>;

/// A claim on a cached value, which keeps it in memory without keeping it from catching up.
pub struct Pinned<T: Derived>(Slot<T>);

impl<T: Derived> Pinned<T> {
    pub fn new(loan: &Shared<T>) -> Self {
        Self(Arc::clone(OwnedRwLockReadGuard::rwlock(loan)))
    }

    /// Borrows the value as it is, and loads nothing. Fails in the rare case that another request
    /// was dropped while it was updating the value.
    pub async fn borrow(&self) -> Result<Shared<T>> {
        let slot = Arc::clone(&self.0).read_owned().await;
        OwnedRwLockReadGuard::try_map(slot, |loaded| Some(&loaded.as_ref()?.value))
            .map_err(|_| Error::overloaded())
    }
}

/// A value, and how much of its edition it reflects.
pub struct Loaded<T: Derived> {
    value: T,
    variant: T::Variant,
    revision: i64,
    /// The value reflects every row with a lower id.
    next_id: i64,
}

/// An entry's value is `None` until it is loaded, and after a request was dropped while updating
/// it.
type Slot<T> = Arc<RwLock<Option<Loaded<T>>>>;

struct Entry<T: Derived> {
    slot: Slot<T>,
    bytes: usize,
    used: Instant,
}

pub struct EditionCache<T: Derived> {
    store: Arc<Store>,
    queues: Arc<Queues>,
    entries: Mutex<HashMap<EditionId, Entry<T>>>,
    /// The most bytes to keep, not counting one entry in use that alone is larger.
    budget: usize,
    /// When the log last said that the budget is too small.
    warned: Mutex<Option<Instant>>,
}

impl<T: Derived> Loaded<T> {
    fn can_catch_up(&self, edition: &Edition, variant: &T::Variant) -> bool {
        self.revision >= edition.revision && self.variant == *variant
    }

    fn is_current(&self, edition: &Edition, variant: &T::Variant) -> bool {
        self.can_catch_up(edition, variant)
            && self.next_id >= edition.next_id
            && !self.value.is_behind(edition)
    }
}

impl<T: Derived> EditionCache<T> {
    pub fn new(store: &Arc<Store>, queues: &Arc<Queues>, budget: usize) -> Self {
        Self {
            store: Arc::clone(store),
            queues: Arc::clone(queues),
            entries: Mutex::default(),
            budget,
            warned: Mutex::default(),
        }
    }

    /// Returns the value for this edition, loading it or bringing it up to date if need be.
    pub async fn get(
        &self,
        caller: &Caller,
        edition: &Edition,
        variant: &T::Variant,
        basis: &T::Basis,
    ) -> Result<Shared<T>> {
        let slot = self.slot(edition.id);
        let reading = Arc::clone(&slot).read_owned().await;
        let can_catch_up = match current(reading, edition, variant) {
            Ok(value) => return Ok(value),
            Err(old) => old
                .as_ref()
                .is_some_and(|old| old.can_catch_up(edition, variant)),
        };
        // A caller with a backlog waits here, where that keeps nobody else from the entry.
        let _permit = match can_catch_up {
            true => None,
            false => Some(self.queues.permit_to_load(caller).await?),
        };
        let mut writing = slot.write_owned().await;
        let loaded = self.update(writing.take(), edition, variant, basis).await?;
        self.make_room(edition.id, loaded.value.bytes());
        *writing = Some(loaded);
        current(writing.downgrade(), edition, variant)
            .map_err(|_| Error::internal("an entry is behind"))
    }

    /// Returns the value for this edition, if it can be had without loading or waiting.
    pub fn peek(&self, edition: &Edition, variant: &T::Variant) -> Option<Shared<T>> {
        let reading = self.slot(edition.id).try_read_owned().ok()?;
        current(reading, edition, variant).ok()
    }

    async fn update(
        &self,
        old: Option<Loaded<T>>,
        edition: &Edition,
        variant: &T::Variant,
        basis: &T::Basis,
    ) -> Result<Loaded<T>> {
        let (store, mut next_id) = (&*self.store, edition.next_id);
        let (revision, updated) = match old.filter(|old| old.can_catch_up(edition, variant)) {
            Some(old) if old.is_current(edition, variant) => return Ok(old),
            Some(old) => {
                next_id = next_id.max(old.next_id);
                let catching_up = old
                    .value
                    .catch_up(store, edition, old.next_id..next_id, basis);
                (old.revision, catching_up.await)
            }
            None => (edition.revision, self.load(edition, variant, basis).await),
        };
        Ok(Loaded {
            value: updated?,
            variant: variant.clone(),
            revision,
            next_id,
        })
    }

    /// Loads a value, unless the edition's rows are being swept: its tree may have been deleted, or
    /// a large edit may have moved its rows, since the caller read it.
    async fn load(&self, edition: &Edition, variant: &T::Variant, basis: &T::Basis) -> Result<T> {
        if !self.store.read().await?.has_its_rows(edition).await? {
            return Err(Error::not_found("tree"));
        }
        T::load(&self.store, edition, variant, basis).await
    }

    fn entries(&self) -> MutexGuard<'_, HashMap<EditionId, Entry<T>>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn slot(&self, key: EditionId) -> Slot<T> {
        let (mut entries, used) = (self.entries(), Instant::now());
        let entry = entries.entry(key).or_insert_with(|| Entry {
            slot: Arc::default(),
            bytes: 0,
            used,
        });
        entry.used = used;
        Arc::clone(&entry.slot)
    }

    /// Notes an entry's size, and evicts others until all fit the budget.
    ///
    /// Among entries in use it evicts one at random. Evicting the least recently used would make
    /// every move a reload as soon as trees that are played in rotation outgrow the budget.
    fn make_room(&self, key: EditionId, bytes: usize) {
        let mut entries = self.entries();
        entries
            .entry(key)
            .and_modify(|entry| entry.bytes = bytes.max(MIN_BYTES));
        // An entry that can never fit would evict every other, and be evicted by each in return.
        let oversized = (entries.iter())
            .filter(|(_, entry)| entry.bytes > self.budget && entry.used.elapsed() <= IDLE)
            .max_by_key(|(_, entry)| entry.bytes)
            .map(|(&id, _)| id);
        let mut is_short = oversized.is_some();
        let needed = entries.values().map(|entry| entry.bytes).sum();
        loop {
            let counted = entries.iter().filter(|(id, _)| Some(**id) != oversized);
            if counted.clone().map(|(_, entry)| entry.bytes).sum::<usize>() <= self.budget {
                break;
            }
            let others = counted.filter(|(id, entry)| **id != key && entry.bytes > 0);
            let idle = (others.clone()).find(|(_, entry)| entry.used.elapsed() > IDLE);
            is_short |= idle.is_none();
            match idle.or_else(|| others.choose(&mut rand::rng())) {
                Some((&evicted, _)) => entries.remove(&evicted),
                None => break,
            };
        }
        if is_short {
            self.warn_of_budget(needed);
        }
    }

    /// Logs that the trees in play need more memory, at most once a minute.
    fn warn_of_budget(&self, needed_bytes: usize) {
        let mut warned = self.warned.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(setting) = T::SETTING
            && warned.is_none_or(|at| at.elapsed() > IDLE)
        {
            *warned = Some(Instant::now());
            tracing::warn!(
                megabytes = self.budget >> 20,
                needed_at_least = needed_bytes.div_ceil(1 << 20),
                "the trees in play do not fit in memory, which can make moves slow; raise {setting}"
            );
        }
    }
}

/// Lends out the slot's value if it reflects the whole edition, and otherwise gives the slot back.
fn current<T: Derived>(
    slot: OwnedRwLockReadGuard<Option<Loaded<T>>>,
    edition: &Edition,
    variant: &T::Variant,
) -> Result<Shared<T>, OwnedRwLockReadGuard<Option<Loaded<T>>>> {
    OwnedRwLockReadGuard::try_map(slot, |loaded| {
        let loaded = loaded
            .as_ref()
            .filter(|loaded| loaded.is_current(edition, variant));
        loaded.map(|loaded| &loaded.value)
    })
}
