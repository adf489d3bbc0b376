//! Reads a sheet of an `.xlsx` workbook.

use std::io::{BufReader, Cursor, Read};

use calamine::{Data, DataRef, ExcelDateTime, Reader as _, Xlsx};
use jiff::{Span, civil};
use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, damaged, is_index};
use super::cells::{Area, GridFiller, Markup, clock, percentage, text_of};
use super::{WorkbookSheets, choose_sheet};
use crate::animals::files::error::FileError;
use crate::animals::files::grid::UNCOMPUTED;

/// The part that lists the sheets, by which an archive is known to be an `.xlsx` workbook.
pub const MAIN_PART: &str = "xl/workbook.xml";

/// The most bytes in an attribute of a style or a link. Excel's longest is well within it.
const MAX_ATTRIBUTE_BYTES: usize = 512;

const SECONDS_IN_A_DAY: f64 = 86_400.0;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Reads the wanted sheet, or the first.
pub fn read(
    bytes: &[u8],
    archive: &mut Archive,
    wanted: Option<&str>,
) -> Result<(GridFiller, WorkbookSheets), FileError> {
    let mut workbook = open(bytes, archive)?;
    let (index, sheets) = choose_sheet(workbook.sheets_metadata(), wanted)?;
    let mut scan = SheetScan::of(archive, index)?;
    if scan.has_merged_cells {
        let merged = workbook.merge_cells_by_sheet_name(&sheets.read);
        let areas = merged.map_err(damaged)?.into_iter().map(|corners| Area {
            rows: corners.start.0 as usize..corners.end.0 as usize + 1,
            columns: corners.start.1 as usize..corners.end.1 as usize + 1,
        });
        scan.markup.merged = areas.collect();
    }
    let uncomputed = if scan.has_formulas {
        uncomputed_formulas(&mut workbook, &sheets.read, scan.asks_for_recalculation)?
    } else {
        Vec::new()
    };

    let has_1904_epoch = workbook.has_1904_epoch();
    let mut filler = GridFiller::new(scan.markup);
    // The cells are streamed, since a range would take room for all that lies between its corners.
    let mut cells = workbook
        .worksheet_cells_reader(&sheets.read)
        .map_err(damaged)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let style = cells.styles().get(style);
        let format = style.and_then(|style| style.number_format.as_ref());
        let format = format.map_or("", |format| &format.format_code);
        let (row, column) = cell.get_position();
        let text = match Data::from(cell.get_value().clone()) {
            _ if uncomputed.binary_search(&(row, column)).is_ok() => UNCOMPUTED.to_owned(),
            Data::DateTime(serial) => date_or_time(&serial, format, has_1904_epoch),
            Data::Float(share) if has_symbol(format, &['%']) => percentage(share),
            other => text_of(&other),
        };
        filler.put((row as usize, column as usize), &text)?;
    }
    Ok((filler, sheets))
}

/// Lists the names of the sheets.
pub fn sheets(bytes: &[u8], archive: &mut Archive) -> Result<WorkbookSheets, FileError> {
    Ok(choose_sheet(open(bytes, archive)?.sheets_metadata(), None)?.1)
}

/// Opens the workbook, after bounding the texts that calamine copies for each style and sheet.
fn open<'a>(bytes: &'a [u8], archive: &mut Archive) -> Result<Workbook<'a>, FileError> {
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).and_then(Result::ok);
        if is_index(&name.unwrap_or_default().to_lowercase().replace('\\', "/")) {
            for_each_tag(archive.by_index(index).map_err(damaged)?, check_tag)?;
        }
    }
    Xlsx::new(Cursor::new(bytes)).map_err(damaged)
}

/// Refuses a tag with an overlong attribute, or one that points to another main part.
fn check_tag(tag: &BytesStart) -> Result<(), FileError> {
    let (mut links_to_workbook, mut names_workbook) = (false, false);
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(damaged)?;
        if attribute.value.len() > MAX_ATTRIBUTE_BYTES {
            return Err(damaged("a style or a link is too long"));
        }
        links_to_workbook |= attribute.value.ends_with("/officeDocument");
        names_workbook |= attribute.value.ends_with("workbook.xml");
    }
    // A main part under another name would have escaped these checks.
    if links_to_workbook && !names_workbook {
        return Err(damaged("its main part has an unusual name"));
    }
    Ok(())
}

/// What a scan of the XML shows about one sheet. Calamine does not report hidden columns, and
/// needs a further pass for merged cells and for formulas, which most sheets can be spared.
#[derive(Default)]
struct SheetScan {
    markup: Markup,
    has_merged_cells: bool,
    has_formulas: bool,
    /// Whether the workbook's writer asks for every formula to be computed on opening.
    asks_for_recalculation: bool,
}

impl SheetScan {
    /// Scans the sheet at `index` in the workbook's list.
    fn of(archive: &mut Archive, index: usize) -> Result<Self, FileError> {
        let (mut scan, mut links) = (Self::default(), Vec::new());
        for_each_tag_in(archive, MAIN_PART, |tag| match tag.local_name().as_ref() {
            "sheet" => links.push(attribute(tag, "id")),
            "calcPr" => scan.asks_for_recalculation = is_set(tag, "fullCalcOnLoad"),
            _ => {}
        })?;
        let mut target = String::new();
        for_each_tag_in(archive, "xl/_rels/workbook.xml.rels", |tag| {
            if links.get(index) == Some(&attribute(tag, "Id")) {
                target = attribute(tag, "Target");
            }
        })?;
        let part = match target.strip_prefix('/') {
            Some(absolute) => absolute.to_owned(),
            None => format!("xl/{}", target.trim_start_matches("xl/")),
        };
        for_each_tag_in(archive, &part, |tag| match tag.local_name().as_ref() {
            "f" => scan.has_formulas = true,
            "mergeCell" => scan.has_merged_cells = true,
            "col" if is_set(tag, "hidden") => {
                let number = |name| attribute(tag, name).parse::<usize>().unwrap_or(0);
                let columns = number("min").saturating_sub(1)..number("max");
                scan.markup.hidden_columns.push(columns);
            }
            _ => {}
        })?;
        Ok(scan)
    }
}

/// Lists the positions of a sheet's formulas that have no stored value, in reading order.
///
/// Some programs cannot compute, so they store 0 for every formula and ask for a recalculation.
fn uncomputed_formulas(
    workbook: &mut Workbook,
    sheet: &str,
    asks_for_recalculation: bool,
) -> Result<Vec<(u32, u32)>, FileError> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    let (mut empty, mut zero, mut has_other_values) = (Vec::new(), Vec::new(), false);
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        match cell.value {
            _ if cell.formula.is_none() => {}
            DataRef::Empty => empty.push(cell.pos),
            DataRef::Float(0.0) => zero.push(cell.pos),
            DataRef::DateTime(serial) if serial.as_f64() == 0.0 => zero.push(cell.pos),
            _ => has_other_values = true,
        }
    }
    if asks_for_recalculation && !has_other_values {
        empty.extend(zero);
        empty.sort_unstable();
    }
    Ok(empty)
}

/// Writes a count of days as the date, time or duration that its number format makes of it.
fn date_or_time(serial: &ExcelDateTime, format: &str, has_1904_epoch: bool) -> String {
    let days = serial.as_f64();
    let is_time = has_symbol(format, &[':']) && !has_symbol(format, &['y', 'Y', 'd', 'D']);
    if serial.is_duration() || is_time || (0.0..1.0).contains(&days) {
        return clock(days * SECONDS_IN_A_DAY);
    }
    if days >= 0.0 {
        let (year, month, day, ..) = serial.to_ymd_hms_milli();
        return format!("{year:04}-{month:02}-{day:02}");
    }
    // Calamine gives the epoch itself for any earlier date.
    let epoch = if has_1904_epoch {
        civil::date(1904, 1, 1)
    } else {
        civil::date(1899, 12, 30)
    };
    let span = Span::new().try_days(days.floor() as i64);
    let date = span.and_then(|span| epoch.checked_add(span));
    date.map_or_else(|_| "#NUM!".to_owned(), |date| date.to_string())
}

/// Whether a number format has one of these symbols outside its quoted and escaped texts.
fn has_symbol(format: &str, symbols: &[char]) -> bool {
    format.split('"').step_by(2).any(|code| {
        let mut found = code.match_indices(symbols);
        found.any(|(position, _)| !code[..position].ends_with('\\'))
    })
}

/// Visits every opening tag of an XML part.
fn for_each_tag(
    part: impl Read,
    mut visit: impl FnMut(&BytesStart) -> Result<(), FileError>,
) -> Result<(), FileError> {
    let (mut reader, mut buffer) = (Reader::from_reader(BufReader::new(part)), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) => visit(&tag)?,
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

/// Visits every opening tag of the part with this name, if there is one. As in calamine, the
/// name's case and the direction of its slashes do not matter.
fn for_each_tag_in(
    archive: &mut Archive,
    part: &str,
    mut visit: impl FnMut(&BytesStart),
) -> Result<(), FileError> {
    let is_the_part = |&index: &usize| {
        let name = archive.name_for_index(index).and_then(Result::ok);
        name.is_some_and(|name| name.replace('\\', "/").eq_ignore_ascii_case(part))
    };
    let Some(index) = (0..archive.len()).find(is_the_part) else {
        return Ok(());
    };
    for_each_tag(archive.by_index(index).map_err(damaged)?, |tag| {
        visit(tag);
        Ok(())
    })
}

/// Returns the value of an attribute under any prefix, which is empty if the tag lacks it.
fn attribute(tag: &BytesStart, name: &str) -> String {
    let mut attributes = tag.attributes();
    let mut readable = attributes.with_checks(false).map_while(Result::ok);
    let found = readable.find(|attribute| attribute.key.local_name().as_ref() == name);
    found.map(|it| it.value.into_owned()).unwrap_or_default()
}

/// Whether a boolean attribute is true.
fn is_set(tag: &BytesStart, name: &str) -> bool {
    matches!(attribute(tag, name).as_str(), "1" | "true")
}
