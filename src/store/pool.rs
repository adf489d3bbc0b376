//! A pool of connections to either engine.
//!
//! sqlx's own pool is not used, for two reasons. It pings every returned connection with no time
//! limit, so a PostgreSQL server that has fallen silent would occupy the writer's only slot for
//! good. It also lends its connections in rotation, which keeps the caches of all of them in memory.
//! This pool lends the connection that was returned last.

use std::{
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use futures_util::future::join_all;
use sqlx::{ConnectOptions, Connection as _, PgConnection, SqliteConnection};
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

use super::{Location, Reader, Result, StoreError};

/// The size of the pool for reading. Heavy work uses at most six of these, which leaves three for
/// play.
const READERS: u32 = 9;
/// How long the pool waits for a connection to come free, to open or to close.
const PATIENCE: Duration = Duration::from_secs(3);
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(100);
const WAL_PAGES_BETWEEN_CHECKPOINTS: &str = "4000";
const WAL_BYTES_KEPT: &str = "33554432";

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    location: Location,
    size: u32,
    /// The runtime that opens and closes connections. An HTTP worker's own runtime may stop before
    /// the others do.
    runtime: Handle,
    permits: Arc<Semaphore>,
    /// These stay open, which is also how `restore` can tell that a server is running.
    idle: Mutex<Vec<Connection>>,
}

/// A borrowed connection, which goes back to the pool when it is dropped.
pub struct Lent {
    loan: Option<(Connection, OwnedSemaphorePermit)>,
    pool: Pool,
    /// If false, dropping the connection closes it.
    pub is_reusable: bool,
}

impl Pool {
    pub fn for_reading(location: &Location) -> Self {
        Self::new(location, READERS, &[("query_only", "ON")])
    }

    pub fn for_writing(location: &Location) -> Self {
        let pragmas = [
            ("wal_autocheckpoint", WAL_PAGES_BETWEEN_CHECKPOINTS),
            ("journal_size_limit", WAL_BYTES_KEPT),
            ("temp_store", "MEMORY"),
        ];
        Self::new(location, 1, &pragmas)
    }

    fn new(location: &Location, size: u32, pragmas: &[(&'static str, &'static str)]) -> Self {
        let mut location = location.clone();
        if let Location::Sqlite(file) = &mut location {
            for &(name, value) in pragmas {
                **file = (**file).clone().pragma(name, value);
            }
        }
        Self(Arc::new(Shared {
            location,
            size,
            runtime: Handle::current(),
            permits: Arc::new(Semaphore::new(size as usize)),
            idle: Mutex::default(),
        }))
    }

    /// Borrows a connection, waiting a few seconds at most.
    pub async fn acquire(&self) -> Result<Reader> {
        let lend = async {
            let permit = Arc::clone(&self.0.permits).acquire_owned().await;
            let permit = permit.map_err(StoreError::unavailable)?;
            Ok(Reader::new(Lent {
                loan: Some((self.live_connection().await?, permit)),
                pool: self.clone(),
                is_reusable: true,
            }))
        };
        timeout(PATIENCE, lend).await.unwrap_or_else(|_| {
            // If one connection has fallen silent, the idle ones have too.
            self.idle().clear();
            Err(StoreError::unavailable(
                "no connection to the database came free or answered",
            ))
        })
    }

    /// Waits for the borrowed connections to come back, and closes them all.
    pub async fn close(&self) {
        let Shared { permits, size, .. } = &*self.0;
        let _all = timeout(PATIENCE, permits.acquire_many(*size)).await;
        permits.close();
        let idle = mem::take(&mut *self.idle());
        join_all(idle.into_iter().map(Connection::close)).await;
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Connection>> {
        self.0.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns an idle connection that still answers, or else a new one.
    async fn live_connection(&self) -> Result<Connection> {
        loop {
            let idle = self.idle().pop();
            if let Some(mut idle) = idle {
                if idle.is_alive().await {
                    return Ok(idle);
                }
                continue;
            }
            let location = self.0.location.clone();
            let connect = async move { timeout(PATIENCE, Connection::open(&location)).await };
            let connected = self.0.runtime.spawn(connect).await;
            match connected.map_err(StoreError::unavailable)? {
                Ok(Err(sqlx::Error::Io(_))) | Err(_) => sleep(BETWEEN_ATTEMPTS).await,
                Ok(connection) => return Ok(connection?),
            }
        }
    }
}

impl Connection {
    async fn open(location: &Location) -> sqlx::Result<Self> {
        Ok(match location {
            Location::Sqlite(file) => Self::Sqlite(file.connect().await?),
            Location::Postgres(server) => Self::Postgres(server.connect().await?),
        })
    }

    /// Pings a server. A connection to a file has no link that could have broken.
    async fn is_alive(&mut self) -> bool {
        match self {
            Self::Sqlite(_) => true,
            Self::Postgres(postgres) => postgres.ping().await.is_ok(),
        }
    }

    async fn close(self) {
        // Nothing can be done about a connection that fails to close.
        match self {
            Self::Sqlite(sqlite) => drop(sqlite.close().await),
            Self::Postgres(postgres) => drop(timeout(PATIENCE, postgres.close()).await),
        }
    }
}

impl Lent {
    pub fn is_postgres(&self) -> bool {
        matches!(self.pool.0.location, Location::Postgres(_))
    }

    pub fn connection(&mut self) -> &mut Connection {
        &mut self.loan.as_mut().expect("present until dropped").0
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        let Some((connection, permit)) = self.loan.take() else {
            return;
        };
        if self.is_reusable {
            self.pool.idle().push(connection);
            return;
        }
        // An SQLite connection keeps its slot until it has closed, since it may be holding a lock.
        let permit = Some(permit).filter(|_| !self.is_postgres());
        self.pool.0.runtime.spawn(async move {
            connection.close().await;
            drop(permit);
        });
    }
}
