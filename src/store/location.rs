//! Which database a URL names.

use std::{fmt, path::Path, str::FromStr, time::Duration};

use sqlx::{
    ConnectOptions,
    postgres::PgConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteSynchronous},
};

use super::{Result, StoreError};

/// Room for every batch size of the writer's multi-row statements.
const CACHED_STATEMENTS: usize = 200;

#[derive(Clone)]
pub enum Location {
    Sqlite(Box<SqliteConnectOptions>),
    Postgres(Box<PgConnectOptions>),
}

impl Location {
    pub fn parse(url: &str) -> Result<Self> {
        let refuse = |cause: &str| Err(StoreError::Failed(cause.to_owned()));
        match url.split_once(':') {
            Some(("sqlite", rest)) if rest.contains(":memory:") || rest.contains("mode=memory") => {
                refuse("a database in memory would lose every game; name a file")
            }
            Some(("sqlite", rest)) if rest.trim_matches('/').is_empty() => {
                refuse("the database URL names no file")
            }
            Some(("sqlite", _)) => Ok(Self::sqlite(SqliteConnectOptions::from_str(url)?)),
            Some(("postgres" | "postgresql", _)) => Ok(Self::Postgres(Box::new(
                PgConnectOptions::from_str(url)?
                    .statement_cache_capacity(CACHED_STATEMENTS)
                    .disable_statement_logging(),
            ))),
            _ => refuse("the database URL must start with sqlite:// or postgres://"),
        }
    }

    fn sqlite(options: SqliteConnectOptions) -> Self {
        Self::Sqlite(Box::new(
            options
                .synchronous(SqliteSynchronous::Full)
                .busy_timeout(Duration::from_secs(10))
                .statement_cache_capacity(CACHED_STATEMENTS)
                .disable_statement_logging(),
        ))
    }

    pub(super) fn of_file(path: &Path) -> Self {
        Self::sqlite(SqliteConnectOptions::new().filename(path))
    }
}

/// Never shows a password.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(options) => write!(f, "{}", options.get_filename().display()),
            Self::Postgres(options) => write!(
                f,
                "postgres://{}:{}/{}",
                options.get_host(),
                options.get_port(),
                options.get_database().unwrap_or_default()
            ),
        }
    }
}
