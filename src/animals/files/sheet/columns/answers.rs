//! A column of yes and no, however they are marked.

use super::{ColumnValue, ColumnValues, Thresholds};
use crate::animals::files::sheet::cell::{CellMark, CellMeaning};
use crate::animals::files::sheet::notes;
use crate::animals::files::warnings::{Warning, Warnings};

/// A column that makes one question, and whose cells are the answers to it.
pub struct AnswerColumn<'a>(pub(super) ColumnValues<'a>);

/// How a whole sheet marks its answers, which decides what a blank or a sign in it means. The
/// numbers count cells, except for `words`.
#[derive(Default)]
pub struct AnswerHabits {
    /// The cells that lean to no whatever surrounds them.
    noes: usize,
    /// The distinct answers that are not numbers.
    words: usize,
    blanks: usize,
    zeros: usize,
    minus_ones: usize,
    ticks: usize,
    crosses: usize,
    rings: usize,
    dashes: usize,
    /// The cells that lean to yes whatever surrounds them.
    yeses: usize,
    /// Whether the sheet is a `knowledge` export, in which a blank among numbers is unknown.
    is_export: bool,
}

impl AnswerHabits {
    /// Counts the marks in all of a sheet's columns of answers.
    pub fn of<'a>(columns: impl Iterator<Item = &'a AnswerColumn<'a>>, is_export: bool) -> Self {
        let mut habits = Self {
            is_export,
            ..Self::default()
        };
        for value in columns.flat_map(|column| &column.0.distinct) {
            let is_number = value.text.parse::<f64>().is_ok() || notes::read(value.text).is_some();
            let is_word = value.meaning.is_answer() && !is_number;
            habits.words += usize::from(is_word);
            habits.zeros += if value.text == "0" { value.count } else { 0 };
            *match value.meaning {
                CellMeaning::Blank => &mut habits.blanks,
                CellMeaning::Answer(..50) => &mut habits.noes,
                CellMeaning::Answer(_) => &mut habits.yeses,
                CellMeaning::Mark(CellMark::Tick) => &mut habits.ticks,
                CellMeaning::Mark(CellMark::Cross) => &mut habits.crosses,
                CellMeaning::Mark(CellMark::Ring) => &mut habits.rings,
                CellMeaning::Mark(CellMark::Dash) => &mut habits.dashes,
                CellMeaning::Mark(CellMark::MinusOne) => &mut habits.minus_ones,
                CellMeaning::Unknown | CellMeaning::Other => continue,
            } += value.count;
        }
        habits
    }

    /// Warns of each meaning that had to be assumed.
    pub fn warn(&self, warnings: &mut Warnings) {
        let cross_is_yes = self.crosses > 0 && !self.cross_is_no();
        for (applies, warning) in [
            (self.blanks > 0 && self.blank_is_no(), Warning::BlankIsNo),
            (
                self.zeros > 0 && self.minus_one_is_no(),
                Warning::MinusOneIsNo,
            ),
            (cross_is_yes && self.rings > 0, Warning::CrossAndRing),
            (cross_is_yes && self.yeses > 0, Warning::CrossAndYes),
        ] {
            if applies {
                warnings.add(warning);
            }
        }
    }

    fn cross_is_no(&self) -> bool {
        self.ticks > 0
    }

    fn minus_one_is_no(&self) -> bool {
        self.minus_ones > 0 && self.minus_ones >= self.zeros
    }

    /// Whether the sheet marks only its yeses.
    fn blank_is_no(&self) -> bool {
        let has_no = self.noes + self.minus_ones + self.dashes > 0
            || self.crosses > 0 && (self.cross_is_no() || self.rings > 0);
        let has_yes = self.yeses + self.ticks + self.crosses + self.rings > 0;
        has_yes && !has_no && !(self.is_export && self.words == 0)
    }

    fn is_stray(&self, value: &ColumnValue) -> bool {
        value.meaning == CellMeaning::Other
            || value.meaning == CellMeaning::Mark(CellMark::MinusOne) && !self.minus_one_is_no()
    }
}

impl AnswerColumn<'_> {
    /// Returns each row's percentage of yes.
    pub fn cells(&self, habits: &AnswerHabits) -> Vec<Option<u8>> {
        let has_own_no = self
            .0
            .count(|value| value.meaning == CellMeaning::Answer(0))
            > 0;
        let sure = |is_yes: bool| Some(if is_yes { 100 } else { 0 });
        let meanings = self.0.distinct.iter().map(|value| match value.meaning {
            CellMeaning::Blank => habits.blank_is_no().then_some(0),
            CellMeaning::Answer(_) if value.text == "0" && habits.minus_one_is_no() => None,
            CellMeaning::Answer(percent) => Some(percent),
            CellMeaning::Mark(CellMark::Tick) => sure(true),
            CellMeaning::Mark(CellMark::Cross) => sure(!habits.cross_is_no()),
            // Alone or beside N, an O is the French "oui".
            CellMeaning::Mark(CellMark::Ring) => sure(habits.crosses == 0 && habits.ticks == 0),
            // Among yeses and noes, a dash stands for a gap.
            CellMeaning::Mark(CellMark::Dash) => (!has_own_no).then_some(0),
            CellMeaning::Mark(CellMark::MinusOne) => habits.minus_one_is_no().then_some(0),
            CellMeaning::Unknown | CellMeaning::Other => None,
        });
        self.0.by_row(&meanings.collect::<Vec<_>>())
    }

    /// Whether numbers between 0 and 1, which could also be measures, outnumber the other yeses.
    pub fn are_mostly_fractions(&self) -> bool {
        let is_yes =
            |value: &ColumnValue| value.meaning != CellMeaning::Answer(0) && !value.is_dash();
        self.0.count(ColumnValue::is_fraction) > self.0.count(|it| is_yes(it) && !it.is_fraction())
    }

    /// Reads the cells as measures, if that gives any threshold.
    pub fn as_numbers(&self) -> Option<Thresholds> {
        Thresholds::of(&self.0).filter(|numbers| !numbers.limits.is_empty())
    }

    /// Lists the rows whose cell is no answer.
    pub fn strays(&self, habits: &AnswerHabits) -> Vec<usize> {
        self.0.rows_where(|value| habits.is_stray(value))
    }
}
