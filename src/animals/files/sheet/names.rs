//! Finds the column that names the animals.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::HashSet;

use super::cell::{CellMeaning, is_answer, is_link, is_text, unguarded};
use super::columns::WrittenNumber;
use super::details::DetailColumn;
use super::header::CellCounts;
use super::headings::{HeadingKind, is_among, is_question, spaced};
use super::layout::SheetLayout;
use crate::animals::files::error::{FileError, FileFault, quote};
use crate::animals::files::grid::{GridRow, UNCOMPUTED};
use crate::animals::files::warnings::{Warning, Warnings};
use crate::animals::text::{MAX_NAME, fold};

/// How many rows are looked at to judge a column.
const SAMPLE_ROWS: usize = 1_000;
const FIRST_NAME_WORDS: &str = "first name,firstname,given name,forename,prénom,prenom,vorname";
const LAST_NAME_WORDS: &str =
    "last name,lastname,family name,surname,apellido,apellidos,nom de famille,nachname";

/// The column of names, or the columns of first names and of surnames.
#[derive(Clone, Copy)]
pub struct NameColumns {
    pub first: usize,
    surnames: Option<usize>,
}

impl NameColumns {
    /// Takes whole names from one column.
    pub fn single(first: usize) -> Self {
        Self {
            first,
            surnames: None,
        }
    }

    /// Finds the names in the column that the owner has `chosen`, or else in the likeliest.
    pub fn find(
        layout: &SheetLayout,
        chosen: Option<usize>,
        warnings: &mut Warnings,
    ) -> Result<Self, FileError> {
        if let Some((first, last)) = first_and_last_names(layout)
            && chosen.is_none_or(|chosen| chosen == first)
        {
            warnings.add(Warning::NamesJoined {
                first: layout.label(first),
                last: layout.label(last),
            });
            return Ok(Self {
                first,
                surnames: Some(last),
            });
        }
        chosen
            .map_or_else(|| likeliest_column(layout, warnings), Ok)
            .map(Self::single)
    }

    pub fn contains(self, column: usize) -> bool {
        column == self.first || Some(column) == self.surnames
    }

    /// Returns a row's name, joined to its surname unless either cell has the whole name already.
    pub fn name_in(self, row: GridRow<'_>) -> Cow<'_, str> {
        let part = |column| match row.text(column) {
            UNCOMPUTED => Cow::Borrowed(""),
            text => unguarded(text),
        };
        let name = part(self.first);
        let surname = self.surnames.map(part).filter(|text| !is_placeholder(text));
        let Some(surname) = surname else {
            return name;
        };
        if name.is_empty() || surname.starts_with(&format!("{name} ")) {
            surname
        } else if name != surname && format!(" {name} ").contains(&format!(" {surname} ")) {
            name
        } else {
            format!("{name} {surname}").into()
        }
    }
}

/// Whether a cell such as `-` or `n/a` stands where there is no surname. "Nan" and "Null" are
/// names.
fn is_placeholder(text: &str) -> bool {
    !text.contains(char::is_alphanumeric) || matches!(text, "n/a" | "N/A" | "NA")
}

/// A column that could hold the names, because it holds texts or its heading says so.
struct NameCandidate {
    column: usize,
    kind: HeadingKind,
    /// Whether nine in ten rows have a text of their own.
    is_distinct: bool,
    /// Whether the column's heading or cells show that it describes the animals and does not name
    /// them.
    is_unlikely: bool,
}

impl NameCandidate {
    /// Judges a column by its heading and its first `rows` cells.
    fn of(layout: &SheetLayout, column: usize, rows: usize) -> Option<Self> {
        let sample = || {
            layout
                .cells(column)
                .take(rows)
                .filter(|text| !text.is_empty())
        };
        let filled = sample().count();
        let is_usual = |test: fn(&str) -> bool| 2 * sample().filter(|it| test(it)).count() > filled;
        let (heading, kind) = (layout.heading(column), layout.kind_of(column));
        // In a game about things, a column "animal" holds answers.
        let is_headed = kind == HeadingKind::Names && !is_usual(is_answer);
        if !is_headed && !is_usual(is_text) || DetailColumn::of(heading, sample()).is_some() {
            return None;
        }
        let is_describing = matches!(kind, HeadingKind::Category | HeadingKind::Notes)
            || kind == HeadingKind::Other && is_question(heading);
        Some(Self {
            column,
            kind,
            is_distinct: 10 * sample().collect::<HashSet<_>>().len() >= 9 * rows,
            is_unlikely: is_describing || !kind.is_naming() && is_usual(is_code),
        })
    }

    fn is_plausible(&self) -> bool {
        self.kind == HeadingKind::Names || self.is_distinct && !self.is_unlikely
    }
}

/// Picks the column whose heading says that it holds names, or else the first of distinct texts,
/// or else the first of all. It warns if the choice was close.
fn likeliest_column(layout: &SheetLayout, warnings: &mut Warnings) -> Result<usize, FileError> {
    if layout.has_animal_heading() && !layout.is_skipped(0) {
        return Ok(0);
    }
    let rows = layout.worded_rows().min(SAMPLE_ROWS);
    let candidate = |column| NameCandidate::of(layout, column, rows);
    let candidates: Vec<_> = layout.columns().filter_map(candidate).collect();
    let first = layout.columns().find(|&column| !layout.is_margin(column));
    let is_possible =
        |it: &&NameCandidate| it.is_distinct || it.kind.is_naming() || Some(it.column) == first;
    let best = candidates.iter().filter(is_possible).max_by_key(|it| {
        let is_subject = it.kind == HeadingKind::Subject;
        let is_first = Some(it.column) == first && (it.is_plausible() || is_subject);
        (
            it.kind == HeadingKind::Names,
            is_first,
            it.is_plausible(),
            is_subject,
            !it.is_unlikely,
            it.is_distinct,
            Reverse(it.column),
        )
    });
    let Some(best) = best else {
        return column_of_numbered_names(layout, warnings);
    };
    check_header(layout, best.column)?;
    let is_rival = |other: &&NameCandidate| {
        let is_as_well_headed = !best.kind.is_naming() || other.kind == best.kind;
        // A form asks for the names with a question.
        let is_asked = other.is_distinct && is_question(layout.heading(other.column));
        other.column != best.column && (other.is_plausible() || is_asked) && is_as_well_headed
    };
    let column = layout.label(best.column);
    if let Some(rival) = candidates.iter().find(is_rival) {
        let rival = layout.label(rival.column);
        warnings.add(Warning::RivalNames { column, rival });
    } else if !best.kind.is_naming()
        && !best.is_plausible()
        && (candidates.len() > 1 || best.kind == HeadingKind::Category)
    {
        warnings.add(Warning::UnlikelyNames { column });
    }
    Ok(best.column)
}

/// Finds the columns of first names and of surnames, unless a third column has the whole name.
/// Beside only one of them, a plain "name" is the other.
fn first_and_last_names(layout: &SheetLayout) -> Option<(usize, usize)> {
    if layout.has_animal_heading() {
        return None;
    }
    let headed = |list: &'static str| {
        let is_listed = |&column: &usize| is_among(list, &fold(&spaced(layout.heading(column))));
        layout.columns().find(is_listed)
    };
    let has_whole_names = || {
        layout
            .columns()
            .any(|it| layout.kind_of(it) == HeadingKind::Names)
    };
    match (headed(FIRST_NAME_WORDS), headed(LAST_NAME_WORDS)) {
        (Some(first), Some(last)) => (!has_whole_names()).then_some((first, last)),
        (Some(first), None) => Some((first, headed("name,nom")?)),
        (None, Some(last)) => Some((headed("name,nombre")?, last)),
        (None, None) => None,
    }
}

/// Takes the first column of a sheet with no column of texts. Names may be numbers, as in a game
/// about years, but they may not be answers. A column of details is taken with a warning.
fn column_of_numbered_names(
    layout: &SheetLayout,
    warnings: &mut Warnings,
) -> Result<usize, FileError> {
    let no_names = || FileError::invalid(layout.body[0].line(), FileFault::NoColumnOfNames);
    let first = layout.columns().next().ok_or_else(no_names)?;
    check_header(layout, first)?;
    if layout.cells(first).any(is_answer)
        && !layout.cells(first).any(is_text)
        && layout.kind_of(first) != HeadingKind::Names
    {
        return Err(no_names());
    }
    if DetailColumn::of(layout.heading(first), layout.cells(first)).is_some() {
        let column = layout.label(first);
        warnings.add(Warning::UnlikelyNames { column });
    }
    Ok(first)
}

/// Refuses a header that looks like an animal's row, unless the heading of its names vouches for
/// it.
fn check_header(layout: &SheetLayout, names: usize) -> Result<(), FileError> {
    if layout.kind_of(names).is_naming() {
        return Ok(());
    }
    let counts = CellCounts::of(layout.header);
    let is_row = counts.questions == 0 && layout.columns().any(|it| is_like_its_cells(layout, it));
    if counts.answers > counts.others || is_row {
        let name = quote(layout.header.text(names));
        return Err(FileError::invalid(
            layout.header.line(),
            FileFault::HeaderIsARow { name },
        ));
    }
    Ok(())
}

/// Whether a heading is a value of its own column: the same text as a cell, or a link over links,
/// a yes or no over answers, or a number over numbers of the same unit.
fn is_like_its_cells(layout: &SheetLayout, column: usize) -> bool {
    let heading = layout.header.text(column);
    let mut sample = layout.cells(column).take(SAMPLE_ROWS);
    if heading.is_empty() {
        false
    } else if layout.cells(column).any(|text| text == heading) {
        true
    } else if is_link(heading) {
        sample.any(is_link)
    } else if let Some(number) = WrittenNumber::parse(heading) {
        // Headings such as "1" and "2" may number the columns of a sheet of ones and zeros.
        let is_alike = |it: WrittenNumber| it.unit == number.unit;
        sample.any(|text| {
            !matches!(text, "0" | "1") && WrittenNumber::parse(text).is_some_and(is_alike)
        })
    } else {
        let is_word = heading.len() > 1
            && matches!(CellMeaning::parse(heading), CellMeaning::Answer(0 | 100));
        is_word && sample.filter(|text| !text.is_empty()).all(is_answer)
    }
}

/// Whether a text is an abbreviation, a measure, a link or a paragraph, and so unlikely as a name.
fn is_code(text: &str) -> bool {
    let is_abbreviation = text.len() <= 3 && text.bytes().all(|byte| byte.is_ascii_uppercase());
    let is_numbered = !text.contains(' ') && text.contains(|c: char| c.is_ascii_digit());
    let is_measure = text.starts_with(|c: char| c.is_ascii_digit());
    is_abbreviation || is_numbered || is_measure || is_link(text) || text.chars().count() > MAX_NAME
}
