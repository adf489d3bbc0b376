//! Backing up an SQLite database to a file, and restoring from such a file.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process,
};

use sqlx::{ConnectOptions, Connection, SqliteConnection, sqlite::SqliteConnectOptions};

use super::{
    Location, Result, StoreError, migrate,
    sqlite::{BUSY, CORRUPT, NOT_A_DATABASE, result_code, side_files, with_suffix},
    to_postgres,
};

fn refuse<T>(file: &Path, fault: &str) -> Result<T> {
    Err(StoreError::Refused(format!("{} {fault}", file.display())))
}

/// Writes a copy of the database as it is at one moment. A server may be writing to it meanwhile.
pub async fn back_up(database: &Location, file: &Path, overwrite: bool) -> Result<()> {
    let Location::Sqlite(options) = database else {
        return Err(StoreError::Refused("for PostgreSQL, use pg_dump".into()));
    };
    let (original, target) = (resolve(options.get_filename())?, resolve(file)?);
    if target == original || side_files(&original).contains(&target) {
        return refuse(file, "is part of the database itself");
    }
    if !overwrite && target.exists() {
        return refuse(file, "exists; pass --force to replace it");
    }
    let mut source = open_existing(options).await?;
    let copy = Partial::write(&mut source, target, &original).await;
    source.close().await?;
    copy?.put_in_place()
}

/// Makes the database a copy of the backup, which is checked first.
pub async fn restore(database: &Location, file: &Path, overwrite: bool) -> Result<()> {
    match database {
        Location::Sqlite(options) => replace(options, file, overwrite).await,
        Location::Postgres(options) => {
            to_postgres::load(&mut open_backup(file).await?, options).await
        }
    }
}

/// Opens a backup for reading, and checks that it is whole and that this release can read it.
async fn open_backup(file: &Path) -> Result<SqliteConnection> {
    let options = SqliteConnectOptions::new().filename(file).read_only(true);
    let mut backup = open_existing(&options.disable_statement_logging()).await?;
    check(&mut backup, file).await?;
    Ok(backup)
}

/// Replaces an SQLite database with a copy of the backup.
async fn replace(options: &SqliteConnectOptions, file: &Path, overwrite: bool) -> Result<()> {
    let target = resolve(options.get_filename())?;
    if !overwrite && fs::metadata(&target).is_ok_and(|found| found.len() > 0) {
        return refuse(&target, "holds data; pass --force to replace it");
    }
    let mut source = open_backup(file).await?;
    let copy = Partial::write(&mut source, target.clone(), &target).await?;
    source.close().await?;
    retire(options, &target).await?;
    copy.put_in_place()
}

/// Returns the file that a path leads to, through any links, whether or not the file exists yet.
fn resolve(path: &Path) -> Result<PathBuf> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.is_dir() => match fs::canonicalize(folder) {
            Ok(folder) => Ok(folder.join(name)),
            Err(error) => refuse(folder, &format!("cannot be opened: {error}")),
        },
        _ => refuse(&path, "is a folder; name a file"),
    }
}

async fn open_existing(options: &SqliteConnectOptions) -> Result<SqliteConnection> {
    if !options.get_filename().is_file() {
        return refuse(options.get_filename(), "does not exist");
    }
    Ok(options.connect().await?)
}

async fn check(backup: &mut SqliteConnection, file: &Path) -> Result<()> {
    let versions = migrate::applied_versions(backup)
        .await
        .or_else(|error| refuse(file, &format!("is damaged, or no Parlor backup: {error}")))?;
    migrate::check_known(&versions)?;
    let verdict: String = sqlx::query_scalar("PRAGMA integrity_check(1)")
        .fetch_one(backup)
        .await
        .unwrap_or_else(|error| StoreError::from(error).to_string());
    if verdict != "ok" {
        return refuse(file, &format!("is damaged: {}", verdict.replace('\n', " ")));
    }
    Ok(())
}

/// Makes sure that no server has the old database open, and removes its log.
async fn retire(options: &SqliteConnectOptions, target: &Path) -> Result<()> {
    // Only a database's sole user may take it out of WAL mode.
    let leave_wal = async {
        let mut old = options.connect().await?;
        let switch = sqlx::query("PRAGMA journal_mode = DELETE");
        let switched = switch.execute(&mut old).await;
        old.close().await.and(switched)
    };
    if target.exists()
        && let Err(error) = leave_wal.await
    {
        match result_code(&error) {
            Some(CORRUPT | NOT_A_DATABASE) => {}
            Some(BUSY) => return refuse(target, "is in use; stop the server first"),
            _ => {
                let cause = StoreError::from(error);
                return refuse(target, &format!("cannot be replaced: {cause}"));
            }
        }
    }
    for file in side_files(target).iter().filter(|file| file.exists()) {
        fs::remove_file(file)?;
    }
    Ok(())
}

/// An unfinished copy beside its target file. Dropping it removes it, unless it has taken the
/// target's place.
struct Partial {
    path: PathBuf,
    target: PathBuf,
}

impl Partial {
    /// Copies `source` to a temporary file. The copy has every game's secret id, so it gets the
    /// same permissions as the file `like`.
    async fn write(source: &mut SqliteConnection, target: PathBuf, like: &Path) -> Result<Self> {
        let path = with_suffix(&target, &format!(".{}.partial", process::id()));
        let file = File::create(&path)
            .or_else(|error| refuse(&target, &format!("cannot be written: {error}")))?;
        let copy = Self { path, target };
        if let Ok(like) = fs::metadata(like) {
            file.set_permissions(like.permissions())?;
        }
        sqlx::query("VACUUM INTO $1")
            .bind(copy.path.to_string_lossy())
            .execute(source)
            .await?;
        file.sync_all()?;
        Ok(copy)
    }

    fn put_in_place(self) -> Result<()> {
        fs::rename(&self.path, &self.target)?;
        if let (true, Some(folder)) = (cfg!(unix), self.target.parent()) {
            File::open(folder)?.sync_all()?;
        }
        Ok(())
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
