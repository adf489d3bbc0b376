//! Reads a sheet of an `.ods` workbook.
//!
//! The file writes a run of equal rows, cells or spaces once, with a count, and calamine writes
//! every run out. So the XML is scanned first, to measure the result and to find the markup that
//! calamine does not report.

use std::collections::{BTreeSet, HashSet};
use std::io::{BufReader, Cursor, Read};

use calamine::{Data, Ods, Reader as _};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::damaged;
use super::cells::{Area, GridFiller, Markup, percentage, text_of};
use super::{WorkbookSheets, choose_sheet};
use crate::animals::files::error::{FileError, FileLimit, MAX_FILE_BYTES};
use crate::animals::files::grid::UNCOMPUTED;

/// The most cells in all sheets together. Calamine keeps them all, at up to 120 bytes a cell.
const MAX_ODS_CELLS: u64 = 2_000_000;

/// The cap on a count of repeats, which keeps their sums and products from overflowing.
const MAX_COUNT: u64 = 1 << 21;

/// Reads the wanted sheet, or the first. `content` is the archive's `content.xml`.
pub fn read(
    bytes: &[u8],
    content: impl Read,
    wanted: Option<&str>,
) -> Result<(GridFiller, WorkbookSheets), FileError> {
    let scanned = scan(content)?;
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let (index, sheets) = choose_sheet(workbook.sheets_metadata(), wanted)?;
    let sheet = scanned.into_iter().nth(index).unwrap_or_default();
    let percentages: HashSet<_> = sheet.percentages.iter().flat_map(Area::cells).collect();
    let uncomputed: BTreeSet<_> = sheet.uncomputed.iter().flat_map(Area::cells).collect();
    let mut uncomputed = uncomputed.into_iter().peekable();

    let range = workbook.worksheet_range(&sheets.read).map_err(damaged)?;
    let (top, left) = range.start().unwrap_or_default();
    let mut filler = GridFiller::new(sheet.markup);
    for (row, column, value) in range.used_cells() {
        let position = (top as usize + row, left as usize + column);
        while let Some(earlier) = uncomputed.next_if(|&formula| formula < position) {
            filler.put(earlier, UNCOMPUTED)?;
        }
        let text = match value {
            Data::Float(share) if percentages.contains(&position) => percentage(*share),
            other => text_of(other),
        };
        filler.put(position, &text)?;
    }
    uncomputed.try_for_each(|position| filler.put(position, UNCOMPUTED))?;
    Ok((filler, sheets))
}

/// Lists the names of the sheets.
pub fn sheets(bytes: &[u8], content: impl Read) -> Result<WorkbookSheets, FileError> {
    scan(content)?;
    let workbook = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    Ok(choose_sheet(workbook.sheets_metadata(), None)?.1)
}

/// What the scan finds in one sheet.
#[derive(Default)]
struct ScannedSheet {
    markup: Markup,
    /// The cells whose number is shown as a percentage.
    percentages: Vec<Area>,
    /// The formulas that have no stored value.
    uncomputed: Vec<Area>,
}

/// The state of the scan.
#[derive(Default)]
struct Scan {
    /// The sheets so far. The last is the current one.
    sheets: Vec<ScannedSheet>,
    /// The cells that calamine will keep besides the current sheet's area.
    cells: u64,
    /// The bytes of text that calamine will keep.
    bytes: u64,
    /// The number of rows and of columns that the current sheet's values reach.
    height: u64,
    width: u64,
    /// The number of columns that the current sheet has described.
    described_columns: u64,
    /// Where the current row and the current cell end, and how often each repeats.
    row: u64,
    row_repeats: u64,
    column: u64,
    cell_repeats: u64,
}

/// Scans `content.xml`, and refuses it if its repeats would be too much when written out.
fn scan(content: impl Read) -> Result<Vec<ScannedSheet>, FileError> {
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut scan, mut buffer) = (Scan::default(), Vec::new());
    let mut depth = Depth::Outside;
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => depth = scan.open(&tag, depth)?,
            Event::End(tag) if Depth::of(tag.name().as_ref()) == Some(depth) => {
                depth = depth.outer();
            }
            Event::Text(text) if depth == Depth::Cell => scan.add_text(text.len() as u64),
            Event::GeneralRef(_) if depth == Depth::Cell => scan.add_text(4),
            Event::Eof => return Ok(scan.sheets),
            _ => {}
        }
        if scan.cells.saturating_add(scan.area()) > MAX_ODS_CELLS {
            let most = MAX_ODS_CELLS;
            return Err(FileError::TooLarge(FileLimit::OdsCells { most }));
        }
        if scan.bytes > MAX_FILE_BYTES as u64 {
            return Err(FileError::too_many_bytes());
        }
        buffer.clear();
    }
}

/// The innermost element that is open. Calamine understands these elements only when nested in this
/// order.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    Outside,
    Sheet,
    Row,
    Cell,
}

impl Depth {
    /// Returns the depth inside an element of this name.
    fn of(tag: &str) -> Option<Self> {
        match tag {
            "table:table" => Some(Self::Sheet),
            "table:table-row" => Some(Self::Row),
            "table:table-cell" | "table:covered-table-cell" => Some(Self::Cell),
            _ => None,
        }
    }

    /// Returns the depth of the enclosing element.
    fn outer(self) -> Self {
        match self {
            Self::Cell => Self::Row,
            Self::Row => Self::Sheet,
            Self::Sheet | Self::Outside => Self::Outside,
        }
    }
}

impl Scan {
    /// Counts the cells in the rectangle that the current sheet's values span.
    fn area(&self) -> u64 {
        self.height.saturating_mul(self.width)
    }

    /// Takes in an opening tag, and returns the depth inside it.
    fn open(&mut self, tag: &BytesStart, depth: Depth) -> Result<Depth, FileError> {
        let name = tag.name();
        let Some(inner) = Depth::of(name.as_ref()) else {
            if depth == Depth::Cell && name.as_ref().starts_with("text:") {
                self.add_text(count(tag, "text:c")?);
            } else if name.as_ref() == "table:table-column" {
                self.describe_columns(tag)?;
            }
            return Ok(depth);
        };
        match inner {
            _ if inner.outer() != depth => return Err(damaged("a table is inside a table")),
            Depth::Row => {
                self.row_repeats = count(tag, "table:number-rows-repeated")?;
                (self.row, self.column) = (self.row + self.row_repeats, 0);
            }
            Depth::Cell => self.open_cell(tag)?,
            _ => {
                *self = Self {
                    cells: self.cells + self.area().max(1),
                    bytes: self.bytes,
                    sheets: std::mem::take(&mut self.sheets),
                    ..Self::default()
                };
                self.sheets.push(ScannedSheet::default());
            }
        }
        Ok(inner)
    }

    /// Notes whether a run of columns is hidden.
    fn describe_columns(&mut self, tag: &BytesStart) -> Result<(), FileError> {
        let start = self.described_columns as usize;
        self.described_columns += count(tag, "table:number-columns-repeated")?;
        let visibility = tag.try_get_attribute("table:visibility").map_err(damaged)?;
        if visibility.is_some_and(|visibility| visibility.value != "visible")
            && let Some(sheet) = self.sheets.last_mut()
        {
            let columns = start..self.described_columns as usize;
            sheet.markup.hidden_columns.push(columns);
        }
        Ok(())
    }

    /// Measures a run of cells, and notes whether it is merged, a percentage or a bare formula.
    fn open_cell(&mut self, tag: &BytesStart) -> Result<(), FileError> {
        // Calamine writes out the blanks before any cell, even before another blank.
        if self.column > self.width {
            self.cells += self.cell_repeats;
        }
        self.cell_repeats = count(tag, "table:number-columns-repeated")?;
        let (top, left) = (self.row - self.row_repeats, self.column);
        self.column += self.cell_repeats;
        let (mut is_merged, mut is_percentage) = (false, false);
        let (mut has_formula, mut has_value) = (false, false);
        for attribute in tag.attributes() {
            let attribute = attribute.map_err(damaged)?;
            let (key, value): (&str, &str) = (attribute.key.as_ref(), &attribute.value);
            if key.ends_with("value-type") {
                self.add_text(0);
                is_percentage |= value == "percentage";
                // The value of a string is the text inside the element.
                has_value |= value == "string";
            } else if key.starts_with("office:") || key == "table:formula" {
                self.add_text(value.len() as u64);
                has_formula |= key == "table:formula";
                has_value |= key.ends_with("value");
            }
            is_merged |= key.ends_with("-spanned");
        }
        let area = |rows: u64, columns: u64| Area {
            rows: top as usize..(top + rows) as usize,
            columns: left as usize..(left + columns) as usize,
        };
        let Some(sheet) = self.sheets.last_mut() else {
            return Ok(());
        };
        if is_merged {
            let rows = count(tag, "table:number-rows-spanned")?;
            let columns = count(tag, "table:number-columns-spanned")?;
            sheet.markup.merged.push(area(rows, columns));
        }
        let run = area(self.row_repeats, self.cell_repeats);
        if has_formula && !has_value {
            sheet.uncomputed.push(run);
        } else if is_percentage {
            sheet.percentages.push(run);
        }
        Ok(())
    }

    /// Notes that the current cell holds something, with `length` bytes of text.
    fn add_text(&mut self, length: u64) {
        (self.height, self.width) = (self.row, self.width.max(self.column));
        let copies = self.row_repeats * self.cell_repeats;
        self.bytes = self.bytes.saturating_add(length.saturating_mul(copies));
    }
}

/// Reads an attribute that counts repeats. It is 1 if it is left out.
fn count(tag: &BytesStart, name: &str) -> Result<u64, FileError> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(damaged)? else {
        return Ok(1);
    };
    Ok(attribute
        .value
        .parse::<u64>()
        .map_err(damaged)?
        .clamp(1, MAX_COUNT))
}
