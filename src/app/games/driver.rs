//! The move driver, which is the one place where a move is tried again.
//!
//! A move is decided in memory, on rows that nothing locks, and is then committed only if those
//! rows are still current. If they are not, the attempt is [`Stop::Stale`] and stores no move.
//! The driver then makes another attempt, which reads the rows afresh.

use std::{
    collections::HashMap,
    hash::{BuildHasher, Hash, RandomState},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use crate::app::{Error, Result};

/// How often a move is attempted before its sender is told that the server is busy. An attempt is
/// stale only if a rival's was stored, and within one process rivals mostly wait in line.
const MAX_ATTEMPTS: usize = 32;
/// How long a request waits in line before it goes ahead anyway. The line only saves work, and the
/// request at its front may be waiting for a database that is away.
const LONGEST_IN_LINE: Duration = Duration::from_secs(10);

/// The outcome of one attempt at a move, or of one step of that attempt.
pub type Attempt<T> = Result<T, Stop>;

/// Why an attempt stopped. Either way, the requested move was not stored.
pub enum Stop {
    /// The attempt rested on rows that have changed or may have, so it must be made again.
    Stale,
    /// The request is answered with this error.
    Error(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Error(error.into())
    }
}

impl Stop {
    /// Changes the error, if that is why the attempt stopped.
    pub fn map_error(self, change: impl FnOnce(Error) -> Error) -> Self {
        match self {
            Self::Stale => Self::Stale,
            Self::Error(error) => Self::Error(change(error)),
        }
    }
}

/// Where an attempt got its game from.
///
/// Only a commit can show that a cached game is current. So whatever is decided on one without a
/// commit, such as a refusal or the reply to a repeat, must be decided again on fresh rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Database,
    Cache,
}

impl Source {
    /// Stops the attempt as stale unless its game has just been read from the database.
    pub fn require_fresh(self) -> Attempt<()> {
        match self {
            Self::Database => Ok(()),
            Self::Cache => Err(Stop::Stale),
        }
    }

    /// Makes an error count as stale if the game came from the cache, and so may be out of date.
    pub fn stale_if_cached(self, stop: Stop) -> Stop {
        match stop {
            Stop::Error(error) if self == Self::Database || error.is_temporary() => error.into(),
            _ => Stop::Stale,
        }
    }
}

/// Makes attempts at moves, and keeps the requests for one game or one conversation in line.
#[derive(Default)]
pub struct Driver {
    /// The lock of each line that has a request in it, under the hash of what the line is for.
    lines: Mutex<HashMap<u64, Line>>,
    hasher: RandomState,
}

#[derive(Default)]
struct Line {
    /// Tokio's lock is granted in order of arrival.
    front: Arc<tokio::sync::Mutex<()>>,
    length: usize,
}

/// A request's place in a line, which it leaves however it ends.
struct Ticket<'a> {
    driver: &'a Driver,
    line: u64,
    front: Arc<tokio::sync::Mutex<()>>,
}

impl Driver {
    /// Calls `attempt` until its outcome is not stale, and returns that outcome.
    ///
    /// Requests with an equal `target`, such as a game's id, go one at a time in order of arrival,
    /// so that they do not make each other's attempts stale.
    pub async fn drive<T, Attempting: Future<Output = Attempt<T>>>(
        &self,
        target: impl Hash,
        mut attempt: impl FnMut() -> Attempting,
    ) -> Result<T> {
        let ticket = self.join_line(self.hasher.hash_one(target));
        let _front = tokio::time::timeout(LONGEST_IN_LINE, ticket.front.lock()).await;
        for _ in 0..MAX_ATTEMPTS {
            match attempt().await {
                Ok(reply) => return Ok(reply),
                Err(Stop::Error(error)) => return Err(error),
                Err(Stop::Stale) => {}
            }
        }
        Err(Error::overloaded())
    }

    fn join_line(&self, key: u64) -> Ticket<'_> {
        let mut lines = self.lines();
        let line = lines.entry(key).or_default();
        line.length += 1;
        Ticket {
            driver: self,
            line: key,
            front: Arc::clone(&line.front),
        }
    }

    fn lines(&self) -> MutexGuard<'_, HashMap<u64, Line>> {
        self.lines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut lines = self.driver.lines();
        match lines.get_mut(&self.line) {
            Some(line) if line.length > 1 => line.length -= 1,
            _ => drop(lines.remove(&self.line)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        cell::{Cell, RefCell},
        future::ready,
    };

    use futures_util::future::join_all;

    use super::*;
    use crate::app::Code;

    #[tokio::test]
    async fn a_move_that_is_always_stale_ends_as_unavailable() {
        let attempts = Cell::new(0);
        let attempt = || {
            attempts.set(attempts.get() + 1);
            ready(Err::<(), _>(Stop::Stale))
        };
        let error = Driver::default().drive("game", attempt).await.unwrap_err();
        assert_eq!(error.code, Code::Unavailable);
        assert_eq!(attempts.get(), MAX_ATTEMPTS);
    }

    #[tokio::test]
    async fn moves_for_one_target_go_singly_in_order_of_arrival_and_leave_no_line() {
        let (driver, log) = (Driver::default(), &RefCell::new(Vec::new()));
        let request = |number| {
            driver.drive("game", move || async move {
                log.borrow_mut().push(number);
                tokio::task::yield_now().await;
                log.borrow_mut().push(number);
                Ok(())
            })
        };
        join_all((0..3).map(request)).await;
        assert_eq!(*log.borrow(), [0, 0, 1, 1, 2, 2]);
        assert!(driver.lines().is_empty());
    }

    #[test]
    fn on_a_cached_game_only_an_error_that_says_to_wait_is_believed() {
        let is_believed = |source: Source, code| {
            let stop = source.stale_if_cached(Error::new(code, "").into());
            matches!(stop, Stop::Error(_))
        };
        for code in [Code::GameOver, Code::NotFound, Code::Internal] {
            assert!(is_believed(Source::Database, code));
            assert!(!is_believed(Source::Cache, code));
        }
        assert!(is_believed(Source::Cache, Code::RateLimited));
        assert!(is_believed(Source::Cache, Code::Unavailable));
    }
}
