//! Why the store failed, and whether trying again can help.

use std::{error::Error, fmt, sync::Arc};

use super::sqlite;

/// The classes of PostgreSQL error that come from the server's state, such as a lost connection,
/// and not from a fault in the statement.
const POSTGRES_PASSING_CLASSES: [&str; 9] = ["08", "25", "28", "3D", "40", "53", "55", "57", "58"];

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("more writes are waiting than the queue holds")]
    Overloaded,
    /// The database is away, busy or full.
    #[error(transparent)]
    Unavailable(Cause),
    /// A row's key is taken, or the row that it refers to is gone.
    #[error(transparent)]
    Clash(Cause),
    /// The code has a bug, or a row is damaged.
    #[error(transparent)]
    Broken(Cause),
    /// What an operator asked for cannot be done.
    #[error("{0}")]
    Refused(String),
}

/// The original error. Every write of a failed batch gets the same one.
#[derive(Clone, Debug)]
pub struct Cause(Arc<dyn Error + Send + Sync>);

impl StoreError {
    pub fn unavailable(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Unavailable(Cause(cause.into().into()))
    }

    pub fn broken(cause: impl Into<Box<dyn Error + Send + Sync>>) -> Self {
        Self::Broken(Cause(cause.into().into()))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for Cause {}

impl From<std::io::Error> for StoreError {
    fn from(error: std::io::Error) -> Self {
        Self::unavailable(error)
    }
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        use sqlx::Error::*;
        let sqlite_code = sqlite::result_code(&error);
        match error {
            Database(refusal) => {
                let is_passing = match refusal.try_downcast_ref::<sqlx::postgres::PgDatabaseError>()
                {
                    Some(postgres) => (POSTGRES_PASSING_CLASSES.iter())
                        .any(|class| postgres.code().starts_with(class)),
                    None => sqlite_code.is_some_and(sqlite::is_passing),
                };
                let is_clash = refusal.is_unique_violation() || refusal.is_foreign_key_violation();
                let cause = Cause(refusal.into_error().into());
                match (is_clash, is_passing) {
                    (true, _) => Self::Clash(cause),
                    (_, true) => Self::Unavailable(cause),
                    _ => Self::Broken(cause),
                }
            }
            Io(_) | Tls(_) | Protocol(_) | PoolTimedOut | PoolClosed | WorkerCrashed => {
                Self::unavailable(error)
            }
            _ => Self::broken(error),
        }
    }
}
