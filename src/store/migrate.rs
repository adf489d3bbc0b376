//! Brings a database's schema up to this release, or refuses it untouched.

use std::time::Duration;

use sqlx::{
    AssertSqlSafe, ConnectOptions, Connection, PgConnection, SqlSafeStr, SqliteConnection,
    migrate::{MigrateError, Migrator},
    postgres::{PgConnectOptions, PgTransaction},
    sqlite::SqliteConnectOptions,
};

use super::{
    Location, Result, StoreError, postgres,
    sqlite::{BUSY, result_code, with_suffix},
};

/// The first migration, which serves both engines. Each later one is written for each.
static FIRST: Migrator = sqlx::migrate!("./migrations");
static LATER_ON_SQLITE: Migrator = sqlx::migrate!("./migrations/sqlite");
static LATER_ON_POSTGRES: Migrator = sqlx::migrate!("./migrations/postgres");

/// How the first migration's types read on PostgreSQL. `"C"` sorts by bytes, as SQLite does.
const RESPELLINGS: [(&str, &str); 5] = [
    (" AUTOINCREMENT", " GENERATED ALWAYS AS IDENTITY"),
    (" INTEGER", " BIGINT"),
    (" BLOB", " BYTEA"),
    (" TEXT", " TEXT COLLATE \"C\""),
    (" WITHOUT ROWID", ""),
];

/// The key of the advisory lock for migrating PostgreSQL, which is "migrate" in ASCII.
const MIGRATION_LOCK: i64 = 0x6d_6967_7261_7465;
const WAL_TIMEOUT: Duration = Duration::from_secs(10);
const NOT_PARLORS: &str = "it holds another program's tables";

/// Applies the migrations that the database lacks, creating an SQLite file if there is none.
/// Returns whether the database is new.
pub async fn run(location: &Location) -> Result<bool> {
    match location {
        Location::Sqlite(options) => migrate_sqlite(options).await,
        Location::Postgres(options) => migrate_postgres(options).await,
    }
}

async fn migrate_postgres(options: &PgConnectOptions) -> Result<bool> {
    let mut connection = postgres::connect(options).await?;
    let mut transaction = begin_on_postgres(&mut connection).await?;
    let is_new = "SELECT COUNT(*) = 0 FROM pg_tables
                  WHERE schemaname = current_schema() AND tablename = '_sqlx_migrations'";
    let is_new = sqlx::query_scalar(is_new)
        .fetch_one(&mut *transaction)
        .await?;
    for_postgres(|_| true).run(&mut *transaction).await?;
    transaction.commit().await?;
    connection.close().await?;
    Ok(is_new)
}

/// Begins a transaction in which no other process migrates. sqlx's own lock belongs to a session,
/// which a pooler in transaction mode shares between its clients.
pub async fn begin_on_postgres(connection: &mut PgConnection) -> Result<PgTransaction<'_>> {
    let begin = "BEGIN ISOLATION LEVEL READ COMMITTED";
    let mut transaction = connection.begin_with(begin).await?;
    let lock = sqlx::query("SELECT pg_advisory_xact_lock($1)").bind(MIGRATION_LOCK);
    lock.execute(&mut *transaction).await?;
    Ok(transaction)
}

fn for_sqlite() -> Migrator {
    Migrator::with_migrations(
        FIRST
            .iter()
            .chain(LATER_ON_SQLITE.iter())
            .cloned()
            .collect(),
    )
}

/// Returns PostgreSQL's migrations, keeping those whose version is `wanted`. Run them inside
/// [`begin_on_postgres`].
pub fn for_postgres(wanted: impl Fn(i64) -> bool) -> Migrator {
    let respelled = FIRST.iter().cloned().map(|mut migration| {
        let sql = RESPELLINGS
            .iter()
            .fold(migration.sql.as_str().to_owned(), |sql, (from, to)| {
                sql.replace(from, to)
            });
        migration.sql = AssertSqlSafe(sql).into_sql_str();
        migration
    });
    let all = respelled.chain(LATER_ON_POSTGRES.iter().cloned());
    let mut migrator = Migrator::with_migrations(all.filter(|one| wanted(one.version)).collect());
    migrator.set_locking(false);
    migrator
}

async fn migrate_sqlite(options: &SqliteConnectOptions) -> Result<bool> {
    // Closing a connection that may write would fold a crashed server's log into the file.
    if with_suffix(options.get_filename(), "-wal").exists()
        && let Ok(mut reader) = options.clone().read_only(true).connect().await
    {
        let versions = applied_versions(&mut reader).await;
        reader.close().await?;
        check_known(&versions.unwrap_or_default())?;
    }
    let mut connection = options.clone().create_if_missing(true).connect().await?;
    let outcome = apply_migrations(&mut connection).await;
    connection.close().await?;
    outcome
}

async fn apply_migrations(connection: &mut SqliteConnection) -> Result<bool> {
    // sqlx takes no lock on SQLite, so two processes starting together would both migrate.
    let mut transaction = connection.begin_with("BEGIN IMMEDIATE").await?;
    let tables: Vec<String> = sqlx::query_scalar("SELECT tbl_name FROM sqlite_schema")
        .fetch_all(&mut *transaction)
        .await?;
    let has = |name: &str| tables.iter().any(|table| table == name);
    if !(tables.is_empty() || has("_sqlx_migrations") && has("settings")) {
        return Err(StoreError::Refused(NOT_PARLORS.into()));
    }
    for_sqlite().run(&mut *transaction).await?;
    // A write finds out now, not at the first move, that the file is read-only.
    sqlx::query("UPDATE _sqlx_migrations SET success = success")
        .execute(&mut *transaction)
        .await?;
    transaction.commit().await?;
    turn_on_wal(connection).await?;
    Ok(tables.is_empty())
}

/// Lists the migrations that have been applied. Fails if the database is not Parlor's.
pub async fn applied_versions(connection: &mut SqliteConnection) -> Result<Vec<i64>> {
    let versions = sqlx::query_scalar("SELECT version FROM _sqlx_migrations, settings");
    Ok(versions.fetch_all(connection).await?)
}

/// Switches the database to write-ahead logging. The switch ignores the busy timeout, so it is
/// tried again while another process is starting.
async fn turn_on_wal(connection: &mut SqliteConnection) -> Result<()> {
    let deadline = tokio::time::Instant::now() + WAL_TIMEOUT;
    loop {
        match sqlx::query("PRAGMA journal_mode = WAL")
            .execute(&mut *connection)
            .await
        {
            Err(error)
                if result_code(&error) == Some(BUSY) && tokio::time::Instant::now() < deadline =>
            {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            result => return Ok(result.map(drop)?),
        }
    }
}

/// Refuses a database that has had a migration which this release does not know.
pub fn check_known(versions: &[i64]) -> Result<()> {
    let known = for_sqlite();
    match versions
        .iter()
        .find(|&&version| !known.version_exists(version))
    {
        Some(&version) => Err(MigrateError::VersionMissing(version).into()),
        None => Ok(()),
    }
}

impl From<MigrateError> for StoreError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(version) => Self::Refused(format!(
                "it was written by a newer release of Parlor (schema {version}); upgrade to open it"
            )),
            MigrateError::VersionMismatch(_) => Self::Refused(NOT_PARLORS.into()),
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => error.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}
