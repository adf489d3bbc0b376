//! Copies of an SQLite database.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{Location, Result, StoreError, migrate};

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

fn refuse<T>(cause: String) -> Result<T> {
    Err(StoreError::Failed(cause))
}

fn sqlite<'a>(location: &'a Location, tool: &str) -> Result<&'a SqliteConnectOptions> {
    match location {
        Location::Sqlite(options) => Ok(options),
        Location::Postgres(_) => refuse(format!("for PostgreSQL, use {tool}")),
    }
}

/// Writes the database as it is at one moment, even while a server writes to it.
pub async fn back_up(database: &Location, file: &Path, overwrite: bool) -> Result<()> {
    let options = sqlite(database, "pg_dump")?;
    let mut source = open_existing(options).await?;
    if file.exists() {
        if fs::canonicalize(file)? == fs::canonicalize(options.get_filename())? {
            return refuse("that file is the database itself".into());
        }
        if !overwrite {
            return refuse(format!(
                "{} exists; pass --force to replace it",
                file.display()
            ));
        }
    }
    let copy = copy_beside(&mut source, file).await?;
    source.close().await?;
    put_in_place(&copy, file)
}

/// Makes the database a copy of the backup, which is checked first.
pub async fn restore(database: &Location, file: &Path, overwrite: bool) -> Result<()> {
    let options = sqlite(database, "pg_restore")?;
    let target = options.get_filename();
    if !overwrite && fs::metadata(target).is_ok_and(|found| found.len() > 0) {
        return refuse(format!(
            "{} holds data; pass --force to replace it",
            target.display()
        ));
    }
    let backup = Location::of_file(file);
    let mut source = open_existing(&sqlite(&backup, "")?.clone().read_only(true)).await?;
    check(&mut source).await?;
    let copy = copy_beside(&mut source, target).await?;
    source.close().await?;
    if let Err(error) = retire(options).await {
        fs::remove_file(&copy)?;
        return Err(error);
    }
    put_in_place(&copy, target)
}

async fn open_existing(options: &SqliteConnectOptions) -> Result<SqliteConnection> {
    if !options.get_filename().is_file() {
        return refuse(format!(
            "there is no file {}",
            options.get_filename().display()
        ));
    }
    Ok(options.connect().await?)
}

async fn check(backup: &mut SqliteConnection) -> Result<()> {
    let versions = sqlx::query_scalar("SELECT version FROM _sqlx_migrations, settings")
        .fetch_all(&mut *backup)
        .await
        .or_else(|error| {
            refuse(format!(
                "it is not a Parlor backup: {}",
                StoreError::from(error)
            ))
        })?;
    migrate::check_known(&versions)?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(backup)
        .await?;
    if verdict != "ok" {
        return refuse(format!(
            "the backup is damaged: {}",
            verdict.replace('\n', " ")
        ));
    }
    Ok(())
}

/// Makes sure that no server has the old database open, and removes its log.
async fn retire(options: &SqliteConnectOptions) -> Result<()> {
    const SQLITE_BUSY: &str = "5";
    let target = options.get_filename();
    // Only a database's sole user may take it out of WAL mode. A damaged one fails in other ways.
    if let Ok(mut old) = options.connect().await {
        let switched = sqlx::query("PRAGMA journal_mode = DELETE")
            .execute(&mut old)
            .await;
        old.close().await?;
        if let Err(sqlx::Error::Database(error)) = switched
            && error.code().as_deref() == Some(SQLITE_BUSY)
        {
            return refuse(format!(
                "{} is in use; stop the server first",
                target.display()
            ));
        }
    }
    for suffix in ["-wal", "-shm", "-journal"] {
        remove_if_present(&with_suffix(target, suffix))?;
    }
    Ok(())
}

async fn copy_beside(source: &mut SqliteConnection, target: &Path) -> Result<PathBuf> {
    // An absolute path cannot be mistaken for a `file:` URI.
    let copy = std::path::absolute(with_suffix(target, ".partial"))?;
    remove_if_present(&copy)?;
    let copied = sqlx::query("VACUUM INTO $1")
        .bind(copy.to_string_lossy())
        .execute(source)
        .await;
    if let Err(error) = copied {
        remove_if_present(&copy)?;
        return Err(error.into());
    }
    File::options().write(true).open(&copy)?.sync_all()?;
    Ok(copy)
}

fn put_in_place(copy: &Path, target: &Path) -> Result<()> {
    fs::rename(copy, target)?;
    if let (true, Some(folder)) = (cfg!(unix), copy.parent()) {
        File::open(folder)?.sync_all()?;
    }
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        result => result,
    }
}
