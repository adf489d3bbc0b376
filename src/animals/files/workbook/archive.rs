//! Opens a workbook's zip archive, and refuses one that would unpack to too much.

use std::fmt::Display;
use std::io::{self, Cursor, Read, Write};

use zip::ZipArchive;

use crate::animals::files::error::{FileError, FileFault, FileLimit, MAX_FILE_BYTES, quote};

/// The most bytes in all parts together. XML is several times as long as the same cells in CSV.
const MAX_UNPACKED_BYTES: u64 = 4 * MAX_FILE_BYTES as u64;
/// The most bytes in a part that calamine reads whole, which is any part but a sheet.
const MAX_PART_BYTES: u64 = MAX_FILE_BYTES as u64;
/// The most bytes in a list of styles or sheets, which takes far more memory than its text.
const MAX_INDEX_BYTES: u64 = MAX_PART_BYTES / 8;
/// The most bytes between two tags. It is several times the longest text that a cell can hold.
const MAX_RUN_BYTES: usize = 1 << 20;
/// The most files in the archive.
const MAX_PARTS: usize = 10_000;

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Opens an archive, after unpacking every part into nothing to measure its true size.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, FileError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MAX_PARTS {
        return Err(FileError::TooLarge(FileLimit::Parts { most: MAX_PARTS }));
    }
    let mut room = MAX_UNPACKED_BYTES;
    for index in 0..archive.len() {
        let name = archive
            .name_for_index(index)
            .and_then(Result::ok)
            .unwrap_or_default()
            .to_lowercase();
        let limit = room.min(limit_of(&name));
        let part = archive.by_index(index).map_err(damaged)?;
        let mut runs = TextRuns::default();
        let size = match part.size() {
            claimed if claimed > limit => claimed,
            _ => io::copy(&mut part.take(limit + 1), &mut runs).map_err(damaged)?,
        };
        if size > limit || name.ends_with(".xml") && runs.longest > MAX_RUN_BYTES {
            return Err(FileError::TooLarge(FileLimit::Unpacked {
                part: quote(&name),
            }));
        }
        room -= size;
    }
    Ok(archive)
}

/// Returns the most bytes that a part of this name may have.
fn limit_of(part: &str) -> u64 {
    let sheet = part.strip_prefix("xl/worksheets/sheet");
    let number = sheet.and_then(|rest| rest.strip_suffix(".xml"));
    if part == "content.xml" || number.is_some_and(|number| number.parse::<u32>().is_ok()) {
        MAX_UNPACKED_BYTES
    } else if is_index(part) {
        MAX_INDEX_BYTES
    } else {
        MAX_PART_BYTES
    }
}

/// Whether a part lists an `.xlsx` workbook's sheets or styles.
pub fn is_index(part: &str) -> bool {
    let ends = [
        "styles.xml",
        "workbook.xml",
        "workbook.xml.rels",
        "_rels/.rels",
    ];
    ends.iter().any(|end| part.ends_with(end))
}

/// Measures the longest text between two tags, since calamine keeps several copies of each.
#[derive(Default)]
struct TextRuns {
    current: usize,
    longest: usize,
}

impl Write for TextRuns {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for &byte in bytes {
            self.current = if byte == b'<' { 0 } else { self.current + 1 };
            self.longest = self.longest.max(self.current);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Makes the error for a workbook that cannot be read. The cause is technical, and stays in
/// English.
pub fn damaged(cause: impl Display) -> FileError {
    let cause = quote(&cause.to_string());
    FileError::invalid(1, FileFault::DamagedWorkbook { cause })
}
