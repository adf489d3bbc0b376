//! Tells whether a column holds answers, categories, numbers or nothing that makes a question.

mod answers;
mod categories;
mod numbers;
mod thresholds;

use std::collections::HashMap;

pub use answers::{AnswerColumn, AnswerHabits};
pub use categories::Categories;
pub use numbers::{CURRENCIES, DecimalMark, Notation, WrittenNumber, is_scale_word};
pub use thresholds::{LAST_YEAR, Thresholds};

use super::cell::{CellMark, CellMeaning, is_digits};
use super::english::takes_yes_or_no;
use super::headings::{HeadingKind, is_question};
use super::layout::SheetLayout;
use super::wording::{names_a_measure, reads_as_yes_or_no};
use crate::animals::answer::Answer;
use crate::animals::files::error::{ColumnFault, quote};

/// The most distinct texts in a column that is searched for phrases such as "yep". The search is
/// slow, and a column with more texts is not made of answers.
const MAX_PHRASES: usize = 20;
/// The most distinct numbers in a column whose numbers may be the labels of classes.
const MAX_LABELS: usize = 20;

/// What a column holds, read and ready to make its questions.
pub enum ColumnKind<'a> {
    Answers(AnswerColumn<'a>),
    Categories(Categories),
    Numbers(Thresholds),
}

impl<'a> ColumnKind<'a> {
    /// Reads a column, or says why it makes no question. In a `knowledge` export, a column of
    /// fractions or blanks is one of answers whatever its heading says.
    pub fn of(
        layout: &SheetLayout<'a>,
        column: usize,
        has_decimal_comma: bool,
    ) -> Result<Self, ColumnFault> {
        let heading = layout.heading(column);
        let values = ColumnValues::of(layout.cells(column), has_decimal_comma);
        if !layout.is_knowledge {
            if values.places.len() > 1
                && values.known().next().is_none()
                && !reads_as_yes_or_no(heading)
            {
                return Err(ColumnFault::Blank);
            }
            if values.known().any(ColumnValue::is_fraction)
                && names_a_measure(heading)
                && let Some(numbers) = Thresholds::of(&values)
            {
                return Self::of_numbers(numbers, &values);
            }
        }
        let Some(other) = values.known().find(|value| value.is_other()) else {
            return Ok(Self::of_answer_like(heading, values));
        };
        let example = quote(other.text);
        if has_only_strays(heading, &values) {
            return Ok(Self::Answers(AnswerColumn(values)));
        }
        if takes_yes_or_no(heading) {
            return Err(ColumnFault::NotYesOrNo { example });
        }
        let kind = HeadingKind::of(heading);
        if matches!(kind, HeadingKind::Notes | HeadingKind::Index) || has_identifiers(&values) {
            return Err(ColumnFault::Remarks { example });
        }
        // Under "type" a few whole numbers are labels, and "more than 3" would mean nothing.
        let is_labels = kind == HeadingKind::Category
            && values.distinct.len() <= MAX_LABELS
            && values
                .known()
                .all(|value| value.text.len() <= 2 && is_digits(value.text));
        if !is_labels && let Some(numbers) = Thresholds::of(&values) {
            return Self::of_numbers(numbers, &values);
        }
        match Categories::of(&values) {
            Some(it) if it.asked.len() + it.left_out < 2 => Err(ColumnFault::AllAlike { example }),
            Some(categories) => Ok(Self::Categories(categories)),
            None => Err(ColumnFault::Remarks { example }),
        }
    }

    /// Counts the questions that the column makes.
    pub fn question_count(&self) -> usize {
        match self {
            Self::Answers(_) => 1,
            Self::Categories(categories) => categories.asked.len(),
            Self::Numbers(numbers) => numbers.limits.len(),
        }
    }

    /// Accepts a column of numbers, unless no threshold separates them, as with dates of one year.
    fn of_numbers(numbers: Thresholds, values: &ColumnValues) -> Result<Self, ColumnFault> {
        let mut known = values.known();
        let example = quote(known.next().map_or("", |value| value.text));
        match known.next() {
            _ if !numbers.limits.is_empty() => Ok(Self::Numbers(numbers)),
            Some(_) => Err(ColumnFault::Remarks { example }),
            None => Err(ColumnFault::AllAlike { example }),
        }
    }

    /// Reads a column in which every cell could be an answer. N and S under "hemisphere" are not.
    fn of_answer_like(heading: &str, values: ColumnValues<'a>) -> Self {
        let is_letter = |value: &ColumnValue| value.text.len() == 1 && !is_digits(value.text);
        let has_yes = values.known().any(|value| "yYxX".contains(value.text));
        let is_lettered = values.known().count() > 1 && values.known().all(is_letter) && !has_yes;
        if is_lettered
            && HeadingKind::of(heading) == HeadingKind::Category
            && let Some(categories) = Categories::of(&values)
        {
            return Self::Categories(categories);
        }
        Self::Answers(AnswerColumn(values))
    }
}

/// Whether a column's digits are identifiers and not amounts: a postcode may start with 0, and
/// numbers such as an ISBN are long and all of one length.
fn has_identifiers(values: &ColumnValues) -> bool {
    let length = values.known().next().map_or(0, |value| value.text.len());
    let is_padded = |value: &ColumnValue| value.text.len() > 3 && value.text.starts_with('0');
    let is_long =
        |it: &ColumnValue| length > 9 && it.text.len() == length && !it.text.ends_with("000");
    values.known().all(|value| is_digits(value.text))
        && (values.known().any(is_padded)
            || values.known().count() > 2 && values.known().all(is_long))
}

/// Whether the cells that are no answers are slips, and not a sign of another kind of column.
fn has_only_strays(heading: &str, values: &ColumnValues) -> bool {
    let others = || values.known().filter(|value| value.is_other());
    let answers = values.count(|value| value.meaning.is_answer());
    let strays = values.count(ColumnValue::is_other);
    if takes_yes_or_no(heading) {
        return answers >= strays;
    }
    let is_no = |it: &ColumnValue| matches!(it.meaning, CellMeaning::Answer(..50)) || it.is_dash();
    let has_both = (1..answers).contains(&values.count(is_no));
    let has_figures = |value: &ColumnValue| value.text.contains(|c: char| c.is_ascii_digit());
    if values
        .known()
        .all(|value| has_figures(value) || value.is_dash())
    {
        let is_whole = |it: &ColumnValue| it.is_other() || it.is_dash() || is_digits(it.text);
        let rarity = if is_question(heading) { 2 } else { 10 };
        return has_both && answers >= rarity * strays && values.known().all(is_whole);
    }
    // F among M, or "right" among "left", only looks like an answer.
    let is_lone = |value: &ColumnValue| value.count == 1 && value.text.chars().count() > 1;
    answers >= 2 * strays
        && (has_both || others().all(is_lone) && HeadingKind::of(heading) != HeadingKind::Category)
}

/// One of the distinct texts of a column.
struct ColumnValue<'a> {
    text: &'a str,
    meaning: CellMeaning,
    /// How many rows have the text.
    count: usize,
}

impl ColumnValue<'_> {
    fn is_other(&self) -> bool {
        self.meaning == CellMeaning::Other
    }

    fn is_dash(&self) -> bool {
        self.meaning == CellMeaning::Mark(CellMark::Dash)
    }

    /// Whether the text says nothing of a category or a number, as a blank, `n/a` and `-` do.
    fn is_gap(&self) -> bool {
        matches!(self.meaning, CellMeaning::Blank | CellMeaning::Unknown) || self.is_dash()
    }

    /// Whether the text is a number between 0 and 1 that could be a measure. The 0.5 of an export
    /// does not count.
    fn is_fraction(&self) -> bool {
        let number = self.text.trim_end_matches(['%', ' ']).replace(',', ".");
        matches!(self.meaning, CellMeaning::Answer(_))
            && number
                .parse::<f64>()
                .is_ok_and(|it| ![0.0, 0.5, 1.0, 100.0].contains(&it))
    }
}

/// A column as its distinct texts, so that each is read once however many rows repeat it.
struct ColumnValues<'a> {
    /// The texts in order of first appearance.
    distinct: Vec<ColumnValue<'a>>,
    /// Each row's index in `distinct`.
    places: Vec<u32>,
    /// Whether the rest of the sheet writes its decimals with a comma.
    has_decimal_comma: bool,
}

impl<'a> ColumnValues<'a> {
    fn of(texts: impl Iterator<Item = &'a str>, has_decimal_comma: bool) -> Self {
        let mut distinct: Vec<ColumnValue> = Vec::new();
        let mut index = HashMap::new();
        let places = texts.map(|text| {
            // Most columns have only a few texts, which are quicker to compare than to hash.
            let early = distinct.iter().take(4).position(|value| value.text == text);
            let place = early.unwrap_or_else(|| *index.entry(text).or_insert(distinct.len()));
            if place == distinct.len() {
                let meaning = CellMeaning::parse(text);
                distinct.push(ColumnValue {
                    text,
                    meaning,
                    count: 0,
                });
            }
            distinct[place].count += 1;
            place as u32
        });
        let places = places.collect();
        let mut values = Self {
            distinct,
            places,
            has_decimal_comma,
        };
        values.read_in_context();
        values
    }

    /// Reads the texts whose meaning depends on the rest of the column.
    fn read_in_context(&mut self) {
        // Among short codes, "NA" is North America or sodium.
        let has_codes = self
            .known()
            .any(|it| it.is_other() && it.text.len() == 2 && !is_digits(it.text))
            && self.known().all(|value| value.text.len() <= 2);
        let has_few_texts = self.distinct.len() <= MAX_PHRASES;
        for value in &mut self.distinct {
            if has_codes && value.text.eq_ignore_ascii_case("na") {
                value.meaning = CellMeaning::Other;
            } else if has_few_texts && value.is_other() {
                value.meaning = match Answer::parse(value.text) {
                    Some(Answer::Yes) => CellMeaning::Answer(100),
                    Some(Answer::Probably) => CellMeaning::Answer(75),
                    Some(Answer::ProbablyNot) => CellMeaning::Answer(25),
                    Some(Answer::No) => CellMeaning::Answer(0),
                    Some(_) => CellMeaning::Unknown,
                    None => CellMeaning::Other,
                };
            }
        }
    }

    /// Lists the values that are neither blank nor unknown.
    fn known(&self) -> impl Iterator<Item = &ColumnValue<'a>> {
        let values = self.distinct.iter();
        values.filter(|value| !matches!(value.meaning, CellMeaning::Blank | CellMeaning::Unknown))
    }

    /// Counts the rows whose value is known and passes a test.
    fn count(&self, test: impl Fn(&ColumnValue<'a>) -> bool) -> usize {
        let passing = self.known().filter(|value| test(value));
        passing.map(|value| value.count).sum()
    }

    /// Gives each row the item that goes with its value. `items` is in the order of `distinct`.
    fn by_row<T: Copy>(&self, items: &[T]) -> Vec<T> {
        self.places
            .iter()
            .map(|&place| items[place as usize])
            .collect()
    }

    /// Lists the rows whose value passes a test.
    fn rows_where(&self, test: impl Fn(&ColumnValue<'a>) -> bool) -> Vec<usize> {
        let passes = self.by_row(&self.distinct.iter().map(test).collect::<Vec<_>>());
        (0..passes.len()).filter(|&row| passes[row]).collect()
    }
}
