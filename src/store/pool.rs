//! Pools of connections to either engine.

use std::{
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection as _, PgConnection, SqlitePool, postgres::PgConnectOptions,
    sqlite::SqlitePoolOptions,
};
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{sleep, timeout},
};

use super::{Location, Reader, Result, StoreError, db::Connection};

/// The size of the pool for reading. Heavy work uses at most six of these, which leaves three for
/// play.
const READERS: u32 = 9;
const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const WAL_PAGES_BETWEEN_CHECKPOINTS: &str = "4000";
const WAL_BYTES_KEPT: &str = "33554432";

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    Postgres(Arc<PostgresPool>),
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
        match location {
            Location::Sqlite(file) => {
                let file = pragmas
                    .iter()
                    .fold((**file).clone(), |file, &(name, value)| {
                        file.pragma(name, value)
                    });
                // An open connection is also how `restore` can tell that a server is running.
                let pool = SqlitePoolOptions::new()
                    .max_connections(size)
                    .acquire_timeout(ACQUIRE_TIMEOUT)
                    .test_before_acquire(false)
                    .idle_timeout(None)
                    .max_lifetime(None);
                Self::Sqlite(pool.connect_lazy_with(file))
            }
            Location::Postgres(server) => {
                let pool = PostgresPool::new((**server).clone(), size, ACQUIRE_TIMEOUT);
                Self::Postgres(Arc::new(pool))
            }
        }
    }

    pub async fn acquire(&self) -> Result<Reader> {
        let connection = match self {
            Self::Sqlite(pool) => Connection::Sqlite(pool.acquire().await?),
            Self::Postgres(pool) => Connection::Postgres(pool.acquire().await?),
        };
        Ok(Reader::new(connection))
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool) => pool.close().await,
        }
    }
}

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(100);

/// A pool of connections to PostgreSQL.
///
/// sqlx's own pool pings a returned connection with no time limit. If the server had fallen silent,
/// that connection would occupy its slot for good, and the writer has only one slot.
pub struct PostgresPool {
    options: PgConnectOptions,
    /// The runtime that opens the sockets. An HTTP worker's own runtime may stop before the others
    /// do.
    runtime: Handle,
    permits: Arc<Semaphore>,
    idle: Mutex<Vec<PgConnection>>,
    patience: Duration,
}

/// A borrowed connection, which goes back to the pool when it is dropped.
pub struct Lent {
    connection: Option<PgConnection>,
    pool: Arc<PostgresPool>,
    reusable: bool,
    _permit: OwnedSemaphorePermit,
}

impl PostgresPool {
    pub fn new(options: PgConnectOptions, size: u32, patience: Duration) -> Self {
        Self {
            options,
            runtime: Handle::current(),
            permits: Arc::new(Semaphore::new(size as usize)),
            idle: Mutex::default(),
            patience,
        }
    }

    fn idle(&self) -> MutexGuard<'_, Vec<PgConnection>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub async fn acquire(self: &Arc<Self>) -> Result<Lent> {
        let lend = async {
            let permit = Arc::clone(&self.permits).acquire_owned().await;
            let permit = permit.map_err(StoreError::unavailable)?;
            Ok(Lent {
                connection: Some(self.live_connection().await?),
                pool: Arc::clone(self),
                reusable: true,
                _permit: permit,
            })
        };
        timeout(self.patience, lend).await.unwrap_or_else(|_| {
            // If one connection has fallen silent, the idle ones have too.
            self.idle().clear();
            Err(StoreError::unavailable(
                "no connection to the database came free or answered",
            ))
        })
    }

    async fn live_connection(&self) -> Result<PgConnection> {
        loop {
            let idle = self.idle().pop();
            if let Some(mut idle) = idle {
                // The ping also reads the rest of any statement that the last user abandoned.
                if idle.ping().await.is_ok() {
                    return Ok(idle);
                }
                continue;
            }
            let (options, patience) = (self.options.clone(), self.patience);
            let connect = async move { timeout(patience, options.connect()).await };
            let connected = self.runtime.spawn(connect).await;
            match connected.map_err(StoreError::unavailable)? {
                Ok(Err(sqlx::Error::Io(_))) | Err(_) => sleep(BETWEEN_ATTEMPTS).await,
                Ok(connection) => return Ok(connection?),
            }
        }
    }

    pub async fn close(&self) {
        self.permits.close();
        let idle = std::mem::take(&mut *self.idle());
        let goodbyes = futures_util::future::join_all(idle.into_iter().map(PgConnection::close));
        let _ = timeout(self.patience, goodbyes).await;
    }
}

impl Lent {
    pub fn close_on_drop(&mut self) {
        self.reusable = false;
    }
}

impl Drop for Lent {
    fn drop(&mut self) {
        match self.connection.take() {
            Some(connection) if self.reusable => self.pool.idle().push(connection),
            Some(connection) => {
                let patience = self.pool.patience;
                let close = async move { timeout(patience, connection.close()).await };
                self.pool.runtime.spawn(close);
            }
            None => {}
        }
    }
}

impl Deref for Lent {
    type Target = PgConnection;

    fn deref(&self) -> &PgConnection {
        self.connection.as_ref().expect("present until dropped")
    }
}

impl DerefMut for Lent {
    fn deref_mut(&mut self) -> &mut PgConnection {
        self.connection.as_mut().expect("present until dropped")
    }
}
