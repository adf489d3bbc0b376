//! A column of a few texts, such as colours, which makes a question of each.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{ColumnValue, ColumnValues};
use crate::animals::accents::without_accents;
use crate::animals::files::sheet::cell::{is_link, narrow, unguarded};
use crate::animals::text::{clean, fold};

/// With more values than this, only those that rows share are worth a question.
const MAX_UNSHARED: usize = 30;
/// The most questions that one column makes.
const MAX_VALUES: usize = 100;
/// The most characters in a value.
const MAX_VALUE_CHARS: usize = 60;
/// The most words in a value. A longer text is a remark.
const MAX_VALUE_WORDS: usize = 6;
/// The most bytes in a cell, with all its values.
const MAX_CELL_BYTES: usize = 300;
/// The characters that separate several values in one cell.
const VALUE_SEPARATORS: [char; 4] = [',', ';', '/', '|'];
/// The words that may join two values in one cell.
const CONJUNCTIONS: [&str; 9] = [
    " and ", " & ", " or ", " y ", " o ", " et ", " ou ", " und ", " oder ",
];

/// The values of a column of categories, and which rows have each.
pub struct Categories {
    /// The values to ask about, as they were first spelled.
    pub asked: Vec<String>,
    /// How many rarer values are not asked about.
    pub left_out: usize,
    /// The other spellings that were read as a value, each with that value.
    pub respelled: Vec<(String, String)>,
    /// The rows whose cell is a remark or a link.
    pub strays: Vec<usize>,
    /// Whether some value is on more than one row.
    pub has_repeats: bool,
    /// For each distinct cell, the indexes in `asked` of its values, or `None` if it is unknown.
    cells: Vec<Option<Vec<usize>>>,
    /// Each row's index in `cells`.
    rows: Vec<usize>,
}

impl Categories {
    /// Reads a column as categories. Returns `None` if its texts are remarks, links or figures, or
    /// are too many to ask about.
    pub(super) fn of(values: &ColumnValues) -> Option<Self> {
        let rows = values.count(|_| true);
        // Dates, ranges and the like that were not read as numbers would make a question each.
        let is_figure = |it: &ColumnValue| it.count == 1 && numbers_in(it.text) > 0;
        if 2 * values.count(is_figure) > rows
            && 4 * values.count(|it| numbers_in(it.text) > 1) > rows
        {
            return None;
        }
        let has_lists = has_lists(values);
        // This spares a long column of unique texts the work below.
        if rows > 2 * MAX_VALUES && !has_lists && 10 * values.count(|it| it.count > 1) < rows {
            return None;
        }
        let is_stray = |it: &ColumnValue| it.is_other() && values_in(it.text, has_lists).is_none();
        let strays = values.rows_where(is_stray);
        if 4 * strays.len() > rows {
            return None;
        }
        let texts_of =
            |cell: &ColumnValue| values_in(cell.text, has_lists).filter(|_| !cell.is_gap());
        let texts: Vec<_> = values.distinct.iter().map(texts_of).collect();
        let keys = texts.iter().flatten().flatten();
        let alone = keys.map(|text| loose_key(&spelling_key(text))).collect();
        let mut found = FoundValues::default();
        let cells = texts
            .into_iter()
            .zip(&values.distinct)
            .map(|(texts, cell)| {
                let parts = texts?.into_iter().flat_map(|text| split_pair(text, &alone));
                Some(
                    parts
                        .map(|it| found.add(it, cell.count))
                        .collect::<Vec<_>>(),
                )
            });
        let mut cells: Vec<_> = cells.collect();
        let chosen = found.choose(rows)?;
        for places in cells.iter_mut().flatten() {
            let asked = places.iter().filter_map(|it| chosen.binary_search(it).ok());
            *places = asked.collect();
        }
        Some(Self {
            asked: chosen
                .iter()
                .map(|&place| found.values[place].0.clone())
                .collect(),
            left_out: found.values.len() - chosen.len(),
            has_repeats: found.values.iter().any(|&(_, rows)| rows > 1),
            respelled: found.respelled,
            strays,
            rows: values.by_row(&(0..cells.len()).collect::<Vec<_>>()),
            cells,
        })
    }

    /// Returns each row's answer to the question about the value at `asked`.
    pub fn cells(&self, asked: usize) -> Vec<Option<u8>> {
        let answer = |places: &Vec<usize>| if places.contains(&asked) { 100 } else { 0 };
        self.rows
            .iter()
            .map(|&cell| self.cells[cell].as_ref().map(answer))
            .collect()
    }
}

/// The distinct values in a column's cells.
#[derive(Default)]
struct FoundValues {
    /// Each value's first spelling, and its number of rows.
    values: Vec<(String, usize)>,
    /// The index of each value, by its loose key.
    places: HashMap<String, usize>,
    /// Every spelling so far, without regard to case.
    spellings: HashSet<String>,
    respelled: Vec<(String, String)>,
}

impl FoundValues {
    /// Counts more rows for a value, and returns its index.
    fn add(&mut self, text: String, rows: usize) -> usize {
        let spelling = spelling_key(&text);
        let place = *self
            .places
            .entry(loose_key(&spelling))
            .or_insert(self.values.len());
        let is_new_spelling = self.spellings.insert(spelling);
        match self.values.get_mut(place) {
            None => self.values.push((text, rows)),
            Some((first, count)) => {
                *count += rows;
                if is_new_spelling {
                    self.respelled.push((text, first.clone()));
                }
            }
        }
        place
    }

    /// Picks the indexes of the values to ask about, in order. Of many values it keeps those that
    /// rows share, and returns `None` if these cover too few of the `rows`.
    fn choose(&self, rows: usize) -> Option<Vec<usize>> {
        let (count, rows_of) = (self.values.len(), |place: usize| self.values[place].1);
        let mut chosen: Vec<usize> = (0..count).collect();
        if count > MAX_UNSHARED && (2 * count > rows || count > MAX_VALUES) {
            chosen.retain(|&place| rows_of(place) > 1);
            chosen.sort_by_key(|&place| Reverse(rows_of(place)));
            chosen.truncate(MAX_VALUES);
            chosen.sort_unstable();
            let covered: usize = chosen.iter().map(|&place| rows_of(place)).sum();
            return (4 * covered >= rows).then_some(chosen);
        }
        Some(chosen)
    }
}

/// Returns the values in a cell, or `None` if it is a remark or a link.
fn values_in(cell: &str, has_lists: bool) -> Option<Vec<String>> {
    if cell.len() > MAX_CELL_BYTES || cell.split(' ').any(is_link) {
        return None;
    }
    let cell = unguarded(cell);
    let parts = if has_lists {
        split_list(&cell)
    } else {
        vec![&*cell]
    };
    parts.into_iter().map(as_value).collect()
}

/// Cleans one value, unless it is a remark.
fn as_value(text: &str) -> Option<String> {
    let is_remark = text.split_whitespace().count() > MAX_VALUE_WORDS;
    let text = text.trim_end_matches('?');
    // A lone full stop ends a sentence, but several belong to an abbreviation.
    let text = text
        .strip_suffix('.')
        .filter(|rest| !rest.contains('.'))
        .unwrap_or(text);
    clean(text, MAX_VALUE_CHARS).ok().filter(|_| !is_remark)
}

/// Splits `red, brown` or `['red', 'brown']` into its parts. `1,5` and `1/2` stay whole.
fn split_list(cell: &str) -> Vec<&str> {
    let bracketed = inside_brackets(cell);
    let text = bracketed.unwrap_or(cell);
    let is_digit = |c: char| c.is_ascii_digit();
    let mut ends: Vec<usize> = text
        .match_indices(VALUE_SEPARATORS)
        .map(|it| it.0)
        .collect();
    ends.retain(|&end| {
        let is_numeric = bracketed.is_none() && text[end..].starts_with([',', '/']);
        !(is_numeric && text[..end].ends_with(is_digit) && text[end + 1..].starts_with(is_digit))
    });
    let starts = std::iter::once(0).chain(ends.iter().map(|end| end + 1));
    let parts = starts.zip(ends.iter().copied().chain([text.len()]));
    let is_padding = |c: char| c.is_whitespace() || bracketed.is_some() && "'\"‘’“”".contains(c);
    let parts = parts.map(|(start, end)| text[start..end].trim_matches(is_padding));
    parts.filter(|part| !part.is_empty()).collect()
}

/// Returns the inside of a list as a program prints it: `['red']`, `{red}` or `('red',)`.
fn inside_brackets(cell: &str) -> Option<&str> {
    let mut pairs = [("[", ']'), ("{", '}'), ("('", ')'), ("c(", ')')].into_iter();
    pairs.find_map(|(open, close)| cell.strip_prefix(open)?.strip_suffix(close))
}

/// Whether a column's cells are lists. "red, green" is two values if either turns up in another
/// cell, but "Washington, D.C." is one.
fn has_lists(values: &ColumnValues) -> bool {
    let texts = || {
        values
            .known()
            .map(|it| it.text)
            .filter(|it| it.len() <= MAX_CELL_BYTES)
    };
    if texts().any(|text| inside_brackets(text).is_some()) {
        return true;
    }
    if !texts().any(|text| text.contains(VALUE_SEPARATORS)) {
        return false;
    }
    let mut seen = HashSet::new();
    let cells: HashSet<String> = texts().map(|text| loose_key(&spelling_key(text))).collect();
    cells.iter().any(|cell| {
        let parts: HashSet<String> = split_list(cell).into_iter().map(loose_key).collect();
        parts.into_iter().any(|part| !seen.insert(part))
    })
}

/// Counts the runs of digits in a text.
fn numbers_in(text: &str) -> usize {
    let runs = text.split(|c: char| !c.is_ascii_digit());
    runs.filter(|run| !run.is_empty()).count()
}

/// Splits "black and white" in two if either is a value of its own, whose key is in `alone`.
/// "Trinidad and Tobago" stays whole.
fn split_pair(value: String, alone: &HashSet<String>) -> Vec<String> {
    let is_alone = |part: &str| alone.contains(&loose_key(&spelling_key(part)));
    match CONJUNCTIONS.iter().find_map(|word| value.split_once(word)) {
        Some((one, other)) if is_alone(one) || is_alone(other) => {
            vec![one.trim().to_owned(), other.trim().to_owned()]
        }
        _ => vec![value],
    }
}

/// Returns a text without regard to case, width or a final full stop.
fn spelling_key(text: &str) -> String {
    fold(narrow(text).trim_end_matches('.'))
}

/// Returns a spelling without its accents, the gaps between its words and a plural's "s". A player
/// answers "América" and "America" alike, so they must be one question.
fn loose_key(spelling: &str) -> String {
    let bare = without_accents(spelling);
    // The sign in "A-" or "-5" is no gap.
    let is_gap = |(position, c): (usize, char)| {
        let is_between_letters = || {
            bare[..position].ends_with(char::is_alphabetic)
                && bare[position + 1..].starts_with(char::is_alphabetic)
        };
        matches!(c, ' ' | '-' | '_' | '.') && is_between_letters()
    };
    let mut key: String = bare
        .char_indices()
        .filter(|&it| !is_gap(it))
        .map(|it| it.1)
        .collect();
    if key.len() > 3 && key.ends_with('s') && !key.ends_with("ss") {
        key.pop();
    }
    key
}
