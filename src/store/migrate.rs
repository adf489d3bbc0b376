//! Brings a database's schema up to this release, or refuses it untouched.

use std::time::Duration;

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, SqlSafeStr, SqliteConnection,
    migrate::{MigrateError, Migrator},
    sqlite::SqliteConnectOptions,
};

use super::{Location, Result, StoreError};

static MIGRATIONS: Migrator = sqlx::migrate!();

/// SQLite's spelling, then PostgreSQL's, applied in order. `"C"` sorts by bytes, as SQLite does.
const RESPELLINGS: [(&str, &str); 5] = [
    (" AUTOINCREMENT", " GENERATED ALWAYS AS IDENTITY"),
    (" INTEGER", " BIGINT"),
    (" BLOB", " BYTEA"),
    (" TEXT", " TEXT COLLATE \"C\""),
    (" WITHOUT ROWID", ""),
];

const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
const SQLITE_BUSY: &str = "5";

pub async fn run(location: &Location) -> Result<()> {
    match location {
        Location::Sqlite(options) => migrate_sqlite(options).await,
        Location::Postgres(options) => {
            let connecting = tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await;
            let mut connection =
                connecting.map_err(|_| StoreError::Failed("it did not answer".into()))??;
            for_postgres().run(&mut connection).await?;
            Ok(connection.close().await?)
        }
    }
}

fn for_postgres() -> Migrator {
    let respelled = MIGRATIONS.iter().cloned().map(|mut migration| {
        let sql = RESPELLINGS
            .iter()
            .fold(migration.sql.as_str().to_owned(), |sql, (from, to)| {
                sql.replace(from, to)
            });
        migration.sql = AssertSqlSafe(sql).into_sql_str();
        migration
    });
    Migrator::with_migrations(respelled.collect())
}

async fn migrate_sqlite(options: &SqliteConnectOptions) -> Result<()> {
    let mut connection = options.clone().create_if_missing(true).connect().await?;
    // sqlx takes no lock on SQLite, so two processes starting together would both migrate.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    MIGRATIONS.run(&mut *transaction).await?;
    // A write finds out now, not at the first move, that the file is read-only.
    sqlx::query("UPDATE _sqlx_migrations SET success = success")
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    turn_on_wal(&mut connection).await?;
    Ok(connection.close().await?)
}

/// The switch ignores the busy timeout, so it must be tried again while another process starts.
async fn turn_on_wal(connection: &mut SqliteConnection) -> Result<()> {
    let deadline = tokio::time::Instant::now() + CONNECT_TIMEOUT;
    loop {
        match sqlx::query("PRAGMA journal_mode = WAL")
            .execute(&mut *connection)
            .await
        {
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(SQLITE_BUSY)
                    && tokio::time::Instant::now() < deadline =>
            {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            result => return Ok(result.map(drop)?),
        }
    }
}

/// Refuses the applied migrations of a database that this release could not open.
pub fn check_known(versions: &[i64]) -> Result<()> {
    match versions
        .iter()
        .find(|&&version| !MIGRATIONS.version_exists(version))
    {
        Some(&version) => Err(MigrateError::VersionMissing(version).into()),
        None => Ok(()),
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Failed(format!(
                "it was written by a newer release of Parlor (schema {version}); upgrade to open it"
            )),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Failed(other.to_string()),
        }
    }
}
