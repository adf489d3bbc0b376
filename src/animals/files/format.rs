//! Tells the formats apart, and recognises text that is in none of them.

use std::collections::{HashMap, HashSet};

use super::decode::lines;
use super::error::{FileError, FileFault};
use super::sheet::{self, SEPARATORS};
use super::{preorder, records};
use crate::animals::text::trim;

/// How many lines are searched for a sign of the format.
const TELLING_LINES: usize = 5;
/// How many lines are searched for the signs of an outline.
const OUTLINE_LINES: usize = 50;
/// The marks that start an item of a list or a branch of a drawn tree.
const BULLETS: [&str; 8] = ["- ", "* ", "+ ", "• ", "├", "└", "│", "|-"];

/// A format that a tree's file can have.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// A count, then `Q|text|yes|no` and `G|animal` lines.
    Records,
    /// `Q:` and `A:` lines, each followed by its text.
    Preorder,
    /// A sheet as CSV or a workbook, with a row for each animal and a column for each question.
    Table,
}

impl Format {
    /// Returns the name by which the API knows the format.
    pub fn name(self) -> &'static str {
        match self {
            Self::Records => "records",
            Self::Preorder => "preorder",
            Self::Table => "table",
        }
    }
}

/// Detects the format of a text. It looks past the first line, so that a tree with a damaged start
/// is refused as a tree and not as a sheet.
pub fn detect(text: &str) -> Format {
    let start: Vec<&str> = lines(text)
        .map(|(_, line)| line)
        .take(TELLING_LINES)
        .collect();
    let telling = start.iter().enumerate().find_map(|(position, line)| {
        if sheet::starts_like_an_export(line) {
            Some(Format::Table)
        } else if records::is_record(line) {
            Some(Format::Records)
        } else {
            preorder::split_tag(line)
                .filter(|(_, text)| position == 0 || text.is_empty())
                .map(|_| Format::Preorder)
        }
    });
    telling.unwrap_or(match start[..] {
        [count, ..] if records::number(count).is_some() && start.len() < 3 => Format::Records,
        _ => Format::Table,
    })
}

/// Refuses JSON, XML, YAML and outlines by name. Their commas would let them pass for a sheet.
pub fn refuse_foreign(text: &str) -> Result<(), FileError> {
    let lines = text.split('\n').filter(|line| !trim(line).is_empty());
    let lines: Vec<&str> = lines.take(OUTLINE_LINES).collect();
    let Some(kind) = lines
        .first()
        .and_then(|first| kind_of(text, trim(first), &lines))
    else {
        return Ok(());
    };
    Err(FileError::invalid(1, FileFault::ForeignText { kind }))
}

/// Returns the kind of a foreign text, as the catalogue calls it.
fn kind_of(text: &str, first: &str, lines: &[&str]) -> Option<&'static str> {
    let opening: String = text
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(2)
        .collect();
    let is_json = matches!(
        opening.as_str(),
        "{\"" | "{'" | "{}" | "[{" | "[\"" | "['" | "[[" | "[]"
    );
    if is_json || matches!(first, "{" | "[") || first.ends_with("= {") || first.ends_with("= [") {
        Some("json")
    } else if first.starts_with('<') && first.ends_with('>') {
        Some("xml")
    } else if is_tabular(lines) || !is_outline(lines) {
        None
    } else if is_most(lines, |line| line.contains(": ") || line.ends_with(':')) {
        Some("yaml")
    } else {
        Some("outline")
    }
}

/// Whether more than half of the lines pass a test.
fn is_most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

/// Whether nearly every line has as many of some separator as the others.
fn is_tabular(lines: &[&str]) -> bool {
    SEPARATORS.iter().any(|&separator| {
        let mut lines_by_count = HashMap::new();
        for line in lines.iter().filter(|line| !trim(line).starts_with("|-")) {
            let count = trim(line).matches(separator).count();
            *lines_by_count.entry(count).or_insert(0) += usize::from(count > 0);
        }
        lines_by_count
            .values()
            .any(|&alike| 10 * alike >= 7 * lines.len())
    })
}

/// Whether the lines are mostly indented or bulleted items.
fn is_outline(lines: &[&str]) -> bool {
    let indent = |line: &str| line.len() - line.trim_start().len();
    let has_bullet = |line: &str| BULLETS.iter().any(|it| line.trim_start().starts_with(it));
    // A tab before tab-separated cells is an empty column, and not an indent.
    let is_item = |line: &str| has_bullet(line) || indent(line) > 0 && !trim(line).contains('\t');
    let levels: HashSet<usize> = lines.iter().map(|line| indent(line)).collect();
    let is_list_of_names = trim(lines[0]) == "animal" && levels.len() <= 2;
    let items = lines.iter().filter(|line| is_item(line)).count();
    !is_list_of_names
        && 2 * items >= lines.len()
        && (levels.len() > 1 || is_most(lines, has_bullet))
}
