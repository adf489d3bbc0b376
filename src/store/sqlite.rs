//! SQLite's own files and result codes.

use std::path::{Path, PathBuf};

pub const BUSY: u32 = 5;
pub const CORRUPT: u32 = 11;
pub const NOT_A_DATABASE: u32 = 26;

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
