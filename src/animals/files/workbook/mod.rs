//! Reads one sheet of an `.xlsx` or `.ods` workbook into a grid, as it would be saved as CSV.
//!
//! Calamine parses the cells. It believes the sizes that a file claims, so `archive`, `xlsx` and
//! `ods` measure each file before calamine sees it.

mod archive;
mod cells;
mod ods;
mod xlsx;

use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{SheetType, SheetVisible};

use super::error::{FileError, FileFault, OptionFault, quote, quote_choices};
use super::grid::Grid;
use super::warnings::{Warning, Warnings};
use crate::animals::text::fold;
use archive::damaged;

/// The part that holds all the sheets of an `.ods` workbook.
const ODS_CONTENT: &str = "content.xml";

/// The most sheets that are listed.
const MAX_LISTED_SHEETS: usize = 1_000;

/// The names of a workbook's sheets.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WorkbookSheets {
    /// The sheets that are not hidden, in order.
    pub visible: Vec<String>,
    /// The sheet that was read.
    pub read: String,
}

/// Whether a file is a zip archive, as every workbook is.
pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Reads the wanted sheet, or else the first that is not hidden. Its row numbers serve as lines.
pub fn read(
    bytes: &[u8],
    wanted: Option<&str>,
    warnings: &mut Warnings,
) -> Result<(Grid, WorkbookSheets), FileError> {
    let mut archive = archive::open(bytes)?;
    let (filler, sheets) = without_panics(|| {
        if archive.index_for_name(xlsx::MAIN_PART).is_some() {
            xlsx::read(bytes, &mut archive, wanted)
        } else if let Ok(content) = archive.by_name(ODS_CONTENT) {
            ods::read(bytes, content, wanted)
        } else {
            Err(FileError::invalid(1, FileFault::NotAWorkbook))
        }
    })?;
    if wanted.is_none() && sheets.visible.len() > 1 {
        let sheet = quote(&sheets.read);
        warnings.add(Warning::SeveralSheets { sheet });
    }
    let grid = filler.finish(warnings)?;
    if grid.rows().next().is_none() {
        let sheet = wanted.map(quote);
        let cause = sheet.map_or(FileFault::EmptyFirstSheet, |sheet| FileFault::EmptySheet {
            sheet,
        });
        return Err(FileError::invalid(1, cause));
    }
    Ok((grid, sheets))
}

/// Lists the sheets of a workbook that are not hidden, so that a refusal can offer the others.
/// Returns `None` for any other file, and for a workbook that cannot be opened.
pub fn sheet_names(bytes: &[u8]) -> Option<Vec<String>> {
    if !is_zip(bytes) {
        return None;
    }
    let mut archive = archive::open(bytes).ok()?;
    let sheets = without_panics(|| {
        if archive.index_for_name(xlsx::MAIN_PART).is_some() {
            xlsx::sheets(bytes, &mut archive)
        } else {
            ods::sheets(bytes, archive.by_name(ODS_CONTENT).map_err(damaged)?)
        }
    });
    sheets.ok().map(|sheets| sheets.visible)
}

/// Turns a panic into a refusal. Calamine indexes and adds with numbers from the file.
fn without_panics<T>(read: impl FnOnce() -> Result<T, FileError>) -> Result<T, FileError> {
    catch_unwind(AssertUnwindSafe(read))
        .unwrap_or_else(|_| Err(damaged("its cells are out of range")))
}

/// Picks the sheet with the wanted name, in any case, or else the first that is not hidden.
/// Returns its index among `all` too.
fn choose_sheet(
    all: &[calamine::Sheet],
    wanted: Option<&str>,
) -> Result<(usize, WorkbookSheets), FileError> {
    let is_visible = |sheet: &calamine::Sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    };
    let names = all.iter().filter(|sheet| is_visible(sheet));
    let names = names.map(|sheet| sheet.name.as_str());
    let index = match wanted {
        None => all
            .iter()
            .position(is_visible)
            .ok_or_else(|| damaged("it has no sheet"))?,
        Some(wanted) => {
            let key = fold(wanted);
            let found = all.iter().position(|sheet| fold(&sheet.name) == key);
            found.ok_or_else(|| {
                let (sheet, sheets) = (quote(wanted), quote_choices(names.clone()));
                FileError::bad_option("sheet", OptionFault::UnknownSheet { sheet, sheets })
            })?
        }
    };
    let sheets = WorkbookSheets {
        visible: names.take(MAX_LISTED_SHEETS).map(str::to_owned).collect(),
        read: all[index].name.clone(),
    };
    Ok((index, sheets))
}
