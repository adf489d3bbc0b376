//! Keeping a tree within the limits of a file, so that whatever is exported can be imported again.

use super::refusals::LessonRefusal;
use crate::{
    animals::{
        files::MAX_FILE_BYTES,
        tree::{MAX_DEPTH, MAX_RECORDS},
    },
    app::{Error, Result},
    store::Edition,
};

/// The most that a line of a `records` file adds to its text: `Q|…|500000|500000\n`.
const BYTES_PER_RECORD: i64 = 17;

/// Refuses a guess that has too many questions on the way to it.
pub fn check_depth(depth: usize) -> Result<()> {
    if depth > MAX_DEPTH {
        return Err(full("depth", MAX_DEPTH));
    }
    Ok(())
}

/// Refuses an edition that has grown past the most records or bytes of a file.
pub fn check_size(edition: &Edition) -> Result<()> {
    let bytes = edition.text_bytes + BYTES_PER_RECORD * (edition.record_count + 1);
    if edition.record_count > MAX_RECORDS as i64 {
        Err(full("records", MAX_RECORDS))
    } else if bytes > MAX_FILE_BYTES as i64 {
        Err(full("file", MAX_FILE_BYTES >> 20))
    } else {
        Ok(())
    }
}

/// Refuses an edition that has come to know too many animals and questions.
pub fn check_terms(edition: &Edition) -> Result<()> {
    if edition.term_count > MAX_RECORDS as i64 {
        return Err(full("terms", MAX_RECORDS));
    }
    Ok(())
}

fn full(limit: &'static str, most: usize) -> Error {
    LessonRefusal::TreeFull { limit, most }.into()
}
