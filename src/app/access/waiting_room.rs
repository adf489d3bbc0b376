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
const PLACES_AFTER_HANGING_UP: usize = 8;

/// Counts the requests that each caller has waiting.
pub struct WaitingRoom<Who> {
    connected: Places<Who>,
    hung_up: Places<Who>,
}

/// Why a request did not wait to the end.
pub enum Left {
    NoPlace,
    HungUp,
}

/// How many places each caller has taken.
#[derive(Clone)]
struct Places<Who>(Arc<Mutex<HashMap<Who, usize>>>);

/// One request's place, which is free again once this is dropped.
pub struct Place<Who: Hash + Eq> {
    among: Places<Who>,
    who: Who,
}

impl<Who> Default for WaitingRoom<Who> {
    fn default() -> Self {
        Self {
            connected: Places(Arc::default()),
            hung_up: Places(Arc::default()),
        }
    }
}

impl<Who: Hash + Eq + Clone> WaitingRoom<Who> {
    /// Takes one of the `places` that `who` has, if one is free.
    pub fn enter(&self, who: &Who, places: usize) -> Option<Place<Who>> {
        self.connected.take(who, places)
    }

    /// Counts the requests that are waiting, of all callers.
    pub fn count(&self) -> usize {
        let taken = |places: &Places<Who>| places.lock().values().sum::<usize>();
        taken(&self.connected) + taken(&self.hung_up)
    }

    /// Waits for `event` in one of the `places` that `who` may take.
    pub async fn wait<T>(
        &self,
        caller: &Caller,
        who: &Who,
        places: usize,
        event: impl Future<Output = T>,
    ) -> Result<T, Left> {
        let place = self.enter(who, places).ok_or(Left::NoPlace)?;
        let mut event = pin!(event);
        tokio::select! {
            biased;
            outcome = &mut event => return Ok(outcome),
            () = caller.hung_up() => drop(place),
        }
        let place = self.hung_up.take(who, PLACES_AFTER_HANGING_UP);
        let _place = place.ok_or(Left::HungUp)?;
        Ok(event.await)
    }
}

impl<Who> Places<Who> {
    fn lock(&self) -> MutexGuard<'_, HashMap<Who, usize>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<Who: Hash + Eq + Clone> Places<Who> {
    fn take(&self, who: &Who, places: usize) -> Option<Place<Who>> {
        let mut all = self.lock();
        let taken = all.entry(who.clone()).or_default();
        (*taken < places).then(|| {
            *taken += 1;
            Place {
                among: self.clone(),
                who: who.clone(),
            }
        })
    }
}

impl<Who: Hash + Eq> Drop for Place<Who> {
    fn drop(&mut self) {
        let mut all = self.among.lock();
        match all.get_mut(&self.who) {
            Some(taken) if *taken > 1 => *taken -= 1,
            _ => drop(all.remove(&self.who)),
        }
    }
}
