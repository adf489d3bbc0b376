//! Requests that wait for a game's next version.
//!
//! A move made here wakes them at once. One query, a few times a second, finds the moves that other
//! processes have made in all the watched games.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{Semaphore, SemaphorePermit, watch};

use crate::{
    app::{
        Caller, Code, Error, Result,
        access::{Identity, Left, WaitingRoom},
    },
    store::Store,
};

const POLL_EVERY: Duration = Duration::from_millis(200);
/// Later than any version: wakes every watcher of a game.
const GONE: i64 = i64::MAX;
const READING_AT_ONCE: usize = 3;
/// While the database is away each read is slow to fail, and the line would never clear.
const LONGEST_IN_LINE: Duration = Duration::from_secs(15);

pub struct Watchers {
    watched: Mutex<Watched>,
    room: WaitingRoom<Identity>,
    reading: Semaphore,
}

impl Default for Watchers {
    fn default() -> Self {
        Self {
            watched: Mutex::default(),
            room: WaitingRoom::default(),
            reading: Semaphore::new(READING_AT_ONCE),
        }
    }
}

pub struct Wait {
    pub game: i64,
    pub seen_version: u32,
    pub patience: Duration,
}

#[derive(Default)]
struct Watched {
    latest: HashMap<i64, watch::Sender<i64>>,
    closed: bool,
}

impl Watchers {
    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn announce(&self, game: i64, version: i64) {
        if let Some(latest) = self.lock().latest.get(&game) {
            latest.send_if_modified(|known| {
                let is_news = version > *known;
                *known = version.max(*known);
                is_news
            });
        }
    }

    fn watch(&self, game: i64) -> watch::Receiver<i64> {
        let mut watched = self.lock();
        let known = if watched.closed { GONE } else { 0 };
        let latest = watched.latest.entry(game);
        latest
            .or_insert_with(|| watch::Sender::new(known))
            .subscribe()
    }

    fn games(&self) -> Vec<i64> {
        let mut watched = self.lock();
        watched.latest.retain(|_, latest| !latest.is_closed());
        watched.latest.keys().copied().collect()
    }

    /// Returns once the game has moved on or gone, or patience has run out, or if nobody listens.
    /// The caller may have `most` requests waiting.
    pub async fn wait_for_move(&self, caller: &Caller, wait: Wait, most: usize) -> Result<()> {
        let Wait {
            game,
            seen_version,
            patience,
        } = wait;
        let mut latest = self.watch(game);
        let moved = async {
            let moved = latest.wait_for(|&latest| latest > i64::from(seen_version));
            let _ = tokio::time::timeout(patience, moved).await;
        };
        match self.room.wait(caller, &caller.identity, most, moved).await {
            Ok(()) | Err(Left::HungUp) => Ok(()),
            Err(Left::NoPlace) => {
                let detail = format!("You already have {most} requests waiting.");
                Err(Error::new(Code::RateLimited, detail).retry_after(1))
            }
        }
    }

    /// One move can wake a crowd. It lines up here, so that no move waits behind it for a connection.
    pub async fn permit_to_read(&self) -> Option<SemaphorePermit<'_>> {
        let permit = tokio::time::timeout(LONGEST_IN_LINE, self.reading.acquire());
        permit.await.ok()?.ok()
    }

    /// Wakes everyone who waits, and whoever comes later at once.
    pub fn close(&self) {
        let mut watched = self.lock();
        watched.closed = true;
        for latest in watched.latest.values() {
            latest.send_replace(GONE);
        }
    }

    pub async fn poll_forever(&self, store: &Store) {
        loop {
            tokio::time::sleep(POLL_EVERY).await;
            let games = self.games();
            if games.is_empty() {
                continue;
            }
            // While the database is away, the watchers simply run out their time.
            let versions = async { store.read().await?.latest_versions(&games).await };
            if let Ok(versions) = versions.await {
                let versions: HashMap<_, _> = versions.into_iter().collect();
                for game in games {
                    self.announce(game, versions.get(&game).copied().unwrap_or(GONE));
                }
            }
        }
    }
}
