//! Limits how many of one caller's requests may wait for something at once.

use std::{
    collections::HashMap,
    hash::Hash,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::Caller;

/// How many of a caller's requests go on waiting after their client has hung up. A client that has
/// gone looks just like one that has closed only its sending half and still listens.
const MOST_AFTER_HANGING_UP: usize = 8;

/// Counts the requests that each caller has waiting.
pub struct WaitingRoom<Who> {
    connected: Counts<Who>,
    hung_up: Counts<Who>,
}

/// Why a request did not wait to the end.
pub enum Left {
    Full,
    HungUp,
}

/// How many waiters each caller has.
#[derive(Clone)]
struct Counts<Who>(Arc<Mutex<HashMap<Who, usize>>>);

/// One waiting request, which is counted until this is dropped.
pub struct Waiter<Who: Hash + Eq> {
    among: Counts<Who>,
    who: Who,
}

impl<Who> Default for WaitingRoom<Who> {
    fn default() -> Self {
        Self {
            connected: Counts(Arc::default()),
            hung_up: Counts(Arc::default()),
        }
    }
}

impl<Who: Hash + Eq + Clone> WaitingRoom<Who> {
    /// Admits a waiter, unless `who` has `most` of them already.
    pub fn enter(&self, who: &Who, most: usize) -> Option<Waiter<Who>> {
        self.connected.admit(who, most)
    }

    /// Counts the requests that are waiting, of all callers.
    pub fn count(&self) -> usize {
        let sum = |counts: &Counts<Who>| counts.lock().values().sum::<usize>();
        sum(&self.connected) + sum(&self.hung_up)
    }

    /// Waits for `event`, as one of the `most` waiters that `who` may have.
    pub async fn wait<T>(
        &self,
        caller: &Caller,
        who: &Who,
        most: usize,
        event: impl Future<Output = T>,
    ) -> Result<T, Left> {
        let waiter = self.enter(who, most).ok_or(Left::Full)?;
        let mut event = pin!(event);
        tokio::select! {
            biased;
            outcome = &mut event => return Ok(outcome),
            () = caller.hung_up() => drop(waiter),
        }
        let waiter = self.hung_up.admit(who, MOST_AFTER_HANGING_UP);
        let _waiter = waiter.ok_or(Left::HungUp)?;
        Ok(event.await)
    }
}

impl<Who> Counts<Who> {
    fn lock(&self) -> MutexGuard<'_, HashMap<Who, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Who: Hash + Eq + Clone> Counts<Who> {
    fn admit(&self, who: &Who, most: usize) -> Option<Waiter<Who>> {
        let mut all = self.lock();
        let count = all.entry(who.clone()).or_default();
        (*count < most).then(|| {
            *count += 1;
            Waiter {
                among: self.clone(),
                who: who.clone(),
            }
        })
    }
}

impl<Who: Hash + Eq> Drop for Waiter<Who> {
    fn drop(&mut self) {
        let mut all = self.among.lock();
        match all.get_mut(&self.who) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(all.remove(&self.who)),
        }
    }
}
