use sqlx::{AssertSqlSafe, Connection, PgConnection, SqliteConnection};
use tokio::runtime::{Builder, Runtime};

use crate::harness::Database;

/// Keeps every server from writing, until it is dropped.
pub struct WriteLock(Runtime, Option<Holder>);

enum Holder {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl WriteLock {
    pub fn take(database: &Database) -> Self {
        let parlors_lock = "BEGIN; SELECT pg_advisory_xact_lock(x'7061726c6f72'::bigint)";
        match database.file() {
            Some(_) => Self::by(database, "BEGIN IMMEDIATE"),
            None => Self::by(database, parlors_lock),
        }
    }

    /// Holds whatever locks `sql` takes.
    pub fn by(database: &Database, sql: &str) -> Self {
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let lock = sqlx::raw_sql(AssertSqlSafe(sql));
        let holder = runtime.block_on(async {
            if database.file().is_some() {
                let mut connection = SqliteConnection::connect(database.url()).await.unwrap();
                lock.execute(&mut connection).await.unwrap();
                Holder::Sqlite(connection)
            } else {
                let mut connection = PgConnection::connect(database.url()).await.unwrap();
                lock.execute(&mut connection).await.unwrap();
                Holder::Postgres(connection)
            }
        });
        Self(runtime, Some(holder))
    }
}

impl Drop for WriteLock {
    fn drop(&mut self) {
        let _ = match self.1.take() {
            Some(Holder::Sqlite(connection)) => self.0.block_on(connection.close()),
            Some(Holder::Postgres(connection)) => self.0.block_on(connection.close()),
            None => Ok(()),
        };
    }
}
