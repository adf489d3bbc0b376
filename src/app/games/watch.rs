//! Wakes the requests that wait for a game to move on, and the streams that follow one.
//!
//! A move made in this process wakes them at once. The moves that other replicas make are found by
//! polling, with one query for many games.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{Semaphore, SemaphorePermit, watch};

use crate::{
    app::{
        Caller, Code, Error, Result,
        access::{Identity, Left, Waiter, WaitingRoom},
    },
    store::Store,
};

const POLL_EVERY: Duration = Duration::from_millis(200);
/// Polling slows down once more games than this are watched, so that it never takes much from play.
const GAMES_PER_POLL: u32 = 2_000;
/// The version of a game that has been deleted, and of every game once the server is stopping. It
/// is later than any other, so it wakes every watcher.
const GONE: i64 = i64::MAX;
const READING_AT_ONCE: usize = 3;
/// How long a watcher waits for a permit to read before it goes ahead anyway. While the database is
/// away each read is slow to fail, and the line would never clear.
const LONGEST_IN_LINE: Duration = Duration::from_secs(15);

/// All who are watching a game, by a request with `wait` or by a stream of events.
pub struct Watchers {
    watched: Mutex<Watched>,
    room: WaitingRoom<Identity>,
    reading: Semaphore,
}

#[derive(Default)]
struct Watched {
    latest: HashMap<i64, watch::Sender<Progress>>,
    is_closed: bool,
}

/// How far a game is known to have come.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Progress {
    pub version: i64,
    /// A number that changes whenever the game's rematch does, once a poll has found one.
    pub rematch: Option<i64>,
}

/// What a request with `wait` is waiting for.
pub struct Wait {
    pub game: i64,
    pub seen_version: u32,
    pub patience: Duration,
}

/// A lasting watch on one game. It counts as one of its caller's waiting requests.
pub struct Subscription {
    latest: watch::Receiver<Progress>,
    _waiter: Waiter<Identity>,
}

impl Subscription {
    /// Waits until the game is past `seen`, and returns how far it has come. Returns `None` if the
    /// game has been deleted or the server is stopping.
    pub async fn past(&mut self, seen: Progress) -> Option<Progress> {
        let is_news =
            |latest: &Progress| latest.version > seen.version || latest.rematch != seen.rematch;
        let latest = *self.latest.wait_for(is_news).await.ok()?;
        (latest.version != GONE).then_some(latest)
    }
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

impl Watchers {
    /// Wakes those who watch a game, if this version is new to them.
    pub fn announce(&self, game: i64, version: i64) {
        let rematch = None;
        self.advance(game, Progress { version, rematch });
    }

    /// Waits until the game has moved on or gone, the time is up, or the caller has hung up. The
    /// caller may have `most` requests waiting.
    pub async fn wait_for_move(&self, caller: &Caller, wait: Wait, most: usize) -> Result<()> {
        let mut latest = self.watch(wait.game);
        let moved = async {
            let moved = latest.wait_for(|latest| latest.version > wait.seen_version.into());
            let _ = tokio::time::timeout(wait.patience, moved).await;
        };
        match self.room.wait(caller, &caller.identity, most, moved).await {
            Ok(()) | Err(Left::HungUp) => Ok(()),
            Err(Left::Full) => Err(too_many_waiting(most)),
        }
    }

    /// Starts to follow a game, which counts as one of the caller's `most` waiting requests.
    pub fn subscribe(&self, caller: &Caller, game: i64, most: usize) -> Result<Subscription> {
        let waiter = self.room.enter(&caller.identity, most);
        Ok(Subscription {
            _waiter: waiter.ok_or_else(|| too_many_waiting(most))?,
            latest: self.watch(game),
        })
    }

    /// Waits until this watcher may read its game. One move can wake a crowd, and only a few of them
    /// read at once, so that other moves still get a connection.
    pub async fn permit_to_read(&self) -> Option<SemaphorePermit<'_>> {
        let permit = tokio::time::timeout(LONGEST_IN_LINE, self.reading.acquire());
        permit.await.ok()?.ok()
    }

    /// Counts the requests and streams that are watching.
    pub fn count(&self) -> usize {
        self.room.count()
    }

    /// Wakes every watcher, and makes those who come later return at once.
    pub fn close(&self) {
        let mut watched = self.lock();
        watched.is_closed = true;
        for latest in watched.latest.values() {
            latest.send_modify(|latest| latest.version = GONE);
        }
    }

    /// Reads the progress of all the watched games, again and again.
    pub async fn poll_forever(&self, store: &Store) {
        loop {
            let games = self.games();
            if !games.is_empty() {
                // While the database is away, the watchers simply hear nothing.
                let _ = self.poll(store, &games).await;
            }
            let count = u32::try_from(games.len()).unwrap_or(u32::MAX);
            tokio::time::sleep(POLL_EVERY * count.max(GAMES_PER_POLL) / GAMES_PER_POLL).await;
        }
    }

    async fn poll(&self, store: &Store, games: &[i64]) -> crate::store::Result<()> {
        let rows = store.read().await?.progress_of(games).await?;
        let rows: HashMap<_, _> = rows.into_iter().map(|row| (row.game, row)).collect();
        for &game in games {
            let row = rows.get(&game);
            let progress = Progress {
                version: row.map_or(GONE, |row| row.version),
                rematch: row.and_then(|row| row.rematch),
            };
            self.advance(game, progress);
        }
        Ok(())
    }

    /// Adds to what is known of a game. A poll may be older than a move that was announced.
    fn advance(&self, game: i64, news: Progress) {
        if let Some(latest) = self.lock().latest.get(&game) {
            latest.send_if_modified(|known| {
                let before = *known;
                known.version = news.version.max(known.version);
                known.rematch = news.rematch.or(known.rematch);
                *known != before
            });
        }
    }

    fn watch(&self, game: i64) -> watch::Receiver<Progress> {
        let mut watched = self.lock();
        let known = Progress {
            version: if watched.is_closed { GONE } else { 0 },
            rematch: None,
        };
        let latest = watched.latest.entry(game);
        latest
            .or_insert_with(|| watch::Sender::new(known))
            .subscribe()
    }

    /// Returns the games that somebody still watches, and forgets the rest.
    fn games(&self) -> Vec<i64> {
        let mut watched = self.lock();
        watched.latest.retain(|_, latest| !latest.is_closed());
        watched.latest.keys().copied().collect()
    }

    fn lock(&self) -> MutexGuard<'_, Watched> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn too_many_waiting(most: usize) -> Error {
    let detail = format!("You already have {most} requests waiting.");
    Error::new(Code::RateLimited, detail).retry_after(1)
}
