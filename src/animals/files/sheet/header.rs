//! Finds the header among the first rows of a grid.

use super::cell::is_answer;
use super::headings::{HeadingKind, is_question};
use crate::animals::files::grid::GridRow;

/// How many of the first rows are searched for the header.
pub const SAMPLE_LINES: usize = 50;
/// How many cells of each row are counted.
const SAMPLE_COLUMNS: usize = 2_000;
/// How many cells of a row are searched for the heading of the names.
const NAMING_COLUMNS: usize = 100;

/// The number of cells of each kind in a row, leaving out its first.
#[derive(Clone, Copy, Default)]
pub struct CellCounts {
    pub answers: usize,
    /// The cells that are not answers, which include the numbers and the questions.
    pub others: usize,
    pub numbers: usize,
    pub questions: usize,
}

impl CellCounts {
    pub fn of(row: GridRow) -> Self {
        let mut counts = Self::default();
        counts.add(row.texts());
        counts
    }

    /// Counts the cells of one more row.
    pub fn add<'a>(&mut self, texts: impl Iterator<Item = &'a str>) {
        let filled = texts.skip(1).filter(|text| !text.is_empty());
        for text in filled.take(SAMPLE_COLUMNS) {
            if is_answer(text) {
                self.answers += 1;
            } else {
                self.others += 1;
                self.numbers += usize::from(!text.contains(char::is_alphabetic));
                self.questions += usize::from(is_question(text));
            }
        }
    }

    /// Counts the cells that are not blank.
    pub fn filled(self) -> usize {
        self.answers + self.others
    }

    /// Counts the answers and the numbers, which a header seldom has.
    pub fn values(self) -> usize {
        self.answers + self.numbers
    }
}

/// Finds the header. A title or a note is narrower than the header below it, a row of questions is
/// a better header than one of keywords, and the header comes before the answers.
pub fn header_position(rows: &[GridRow]) -> Option<usize> {
    let mut header: Option<(usize, CellCounts)> = None;
    for (position, &row) in rows.iter().enumerate().take(SAMPLE_LINES) {
        let counts = CellCounts::of(row);
        let is_better = match header {
            None => counts.filled() > 0,
            Some((at, above)) => {
                // Under "name,diet", the row "dog,fish?" is only unsure of its value.
                let is_unsure = || {
                    counts.questions == 1
                        && !row.text(0).is_empty()
                        && has_naming_heading(rows[at])
                        && !has_naming_heading(row)
                };
                let asks =
                    counts.answers == 0 && 2 * counts.questions > counts.filled() && !is_unsure();
                let is_wider = counts.others > above.filled();
                asks && counts.questions > above.questions && counts.filled() >= above.filled()
                    || is_wider && is_only_a_title(rows, at, position)
            }
        };
        if is_better {
            header = Some((position, counts));
        } else if counts.answers > 1 {
            break;
        }
    }
    header.map(|(position, _)| position)
}

/// Whether a row has a heading such as "name" or "country".
pub fn has_naming_heading(row: GridRow) -> bool {
    let mut texts = row.filled().take(NAMING_COLUMNS);
    texts.any(|text| HeadingKind::of(text).is_naming())
}

/// Whether the row at `upper` is only a title above the wider row at `lower`. The other
/// possibility is that it is the header, and that the wider row is an animal's with a cell too
/// many.
fn is_only_a_title(rows: &[GridRow], upper: usize, lower: usize) -> bool {
    let (title, wider) = (rows[upper], rows[lower]);
    let counts = CellCounts::of(title);
    // A heading that is merged down stands in both rows of a header.
    let mut pairs = title.texts().zip(wider.texts()).take(NAMING_COLUMNS);
    if lower == upper + 1 && pairs.any(|(above, below)| above == below && !above.is_empty()) {
        return true;
    }
    let mut headings = title.filled().take(SAMPLE_COLUMNS);
    let has_names =
        counts.filled() > 1 && headings.any(|it| HeadingKind::of(it) == HeadingKind::Names);
    if counts.questions > 1 || has_names {
        return false;
    }
    if has_naming_heading(wider) || CellCounts::of(wider).questions > counts.questions {
        return true;
    }
    let is_naming = has_naming_heading(title);
    if is_naming && title.length() >= wider.length() && !wider.text(0).is_empty() {
        return false;
    }
    // The other rows decide, by whether they fit under the upper one. Those between the two count
    // only if the upper one looks like a header, since they may be further lines of notes.
    let first_voter = if is_naming || counts.filled() > 1 {
        upper
    } else {
        lower
    } + 1;
    let voters = (first_voter..rows.len()).filter(|&it| it != lower && rows[it].length() > 1);
    let (mut fitting, mut overflowing) = (0, 0);
    for row in voters.map(|position| rows[position]) {
        let is_unheaded = |column| title.text(column).is_empty() && !row.text(column).is_empty();
        if row.length() > title.length() || (1..row.length().min(SAMPLE_COLUMNS)).any(is_unheaded) {
            overflowing += 1;
        } else {
            fitting += 1;
        }
    }
    overflowing > fitting
}
