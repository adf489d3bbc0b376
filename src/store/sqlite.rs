//! SQLite's own settings, files and result codes.

use std::{
    ffi::{c_char, c_int},
    path::{Path, PathBuf},
    ptr,
    sync::Once,
};

use libsqlite3_sys as ffi;

pub const BUSY: u32 = 5;
pub const CORRUPT: u32 = 11;
pub const NOT_A_DATABASE: u32 = 26;

/// Stops SQLite from taking a lock for every allocation, and from planning some statements anew for
/// every value that is bound. Call it before the first connection is opened.
///
/// sqlx offers neither setting. SQLite's build flags do, but `cargo install` would not pass them on.
#[expect(unsafe_code)]
pub fn configure() {
    unsafe extern "C" fn keep_plans(
        connection: *mut ffi::sqlite3,
        _error: *mut *mut c_char,
        _api: *const ffi::sqlite3_api_routines,
    ) -> c_int {
        let (option, no_report) = (ffi::SQLITE_DBCONFIG_ENABLE_QPSG, ptr::null_mut::<c_int>());
        // SAFETY: SQLite passes an open connection, and this option takes an int and a pointer to
        // an int, which may be null.
        unsafe { ffi::sqlite3_db_config(connection, option, 1, no_report) }
    }

    static CONFIGURED: Once = Once::new();
    // SAFETY: This option takes one int. No other thread is in SQLite yet, because every use of it
    // starts from `Location::parse`, which waits here.
    CONFIGURED.call_once(|| unsafe {
        ffi::sqlite3_config(ffi::SQLITE_CONFIG_MEMSTATUS, 0);
        ffi::sqlite3_auto_extension(Some(keep_plans));
    });
}

/// Returns an SQLite error's primary code, without the detail that SQLite keeps in the higher bits.
pub fn result_code(error: &sqlx::Error) -> Option<u32> {
    let extended: u32 = error.as_database_error()?.code()?.parse().ok()?;
    Some(extended & 0xff)
}

/// Tells whether a result code is about the disk, the memory or a lock, and not about the statement
/// or the data.
pub fn is_passing(code: u32) -> bool {
    matches!(code, 3..=10 | 13..=15)
}

/// Lists the files that SQLite may keep beside a database.
pub fn side_files(database: &Path) -> [PathBuf; 3] {
    ["-wal", "-shm", "-journal"].map(|suffix| with_suffix(database, suffix))
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

#[cfg(test)]
mod tests {
    use sqlx::{ConnectOptions, Row};

    use super::*;
    use crate::store::Location;

    #[tokio::test]
    async fn a_plan_does_not_depend_on_bound_values_and_allocations_are_not_counted() {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite://{}/plans.db?mode=rwc", folder.path().display());
        let Ok(Location::Sqlite(options)) = Location::parse(&url) else {
            panic!("{url}");
        };
        let mut connection = options.connect().await.unwrap();
        let schema = "CREATE TABLE pairs (a, b); CREATE INDEX fives ON pairs (a) WHERE b = 5";
        sqlx::raw_sql(schema)
            .execute(&mut connection)
            .await
            .unwrap();

        // Only a plan that was made for the value 5 could use the index.
        let explain = sqlx::query("EXPLAIN QUERY PLAN SELECT * FROM pairs WHERE a = 1 AND b = $1");
        let plan = explain.bind(5).fetch_one(&mut connection).await.unwrap();
        assert_eq!(plan.get::<&str, _>("detail"), "SCAN pairs");

        // SAFETY: The function takes no arguments, and may be called from any thread.
        #[expect(unsafe_code)]
        let counted = unsafe { ffi::sqlite3_memory_used() };
        assert_eq!(counted, 0);
    }
}
