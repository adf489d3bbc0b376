//! Makes a sheet's questions from its columns, with each row's answers to them.

use std::collections::HashMap;

use super::cell::{needs_guard, unguarded};
use super::columns::{AnswerColumn, AnswerHabits, Categories, ColumnKind, Thresholds};
use super::headings::is_question;
use super::layout::SheetLayout;
use super::wording::{Topic, question_for};
use crate::animals::files::error::{FileError, question_at, quote};
use crate::animals::files::warnings::{Warning, Warnings};
use crate::animals::text::{MAX_QUESTION, question_key};
use crate::words::Language;

/// A question that one or more columns make.
pub struct MadeQuestion {
    pub text: String,
    /// The first column that makes the question.
    pub column: usize,
    /// The cells of each column that makes the question.
    cells: Vec<Vec<Option<u8>>>,
}

impl MadeQuestion {
    /// Returns a row's answer, which is the mean of its known cells.
    pub fn answer(&self, row: usize) -> Option<u8> {
        let known = self.cells.iter().filter_map(|cells| cells[row]);
        let (sum, count) = known.fold((0, 0), |(sum, count), percent| {
            (sum + usize::from(percent), count + 1)
        });
        (sum + count / 2).checked_div(count).map(|mean| mean as u8)
    }
}

/// Collects the questions, and joins those that several columns make.
struct QuestionGatherer<'a> {
    layout: &'a SheetLayout<'a>,
    language: Language,
    warnings: &'a mut Warnings,
    questions: Vec<MadeQuestion>,
    /// Each question's index, by its own key and by its heading's.
    places: HashMap<String, usize>,
    /// The bare headings with their questions, for a warning.
    reworded: Vec<String>,
    /// The spellings of a category that were read as another, for a warning.
    respelled: Vec<String>,
}

/// Makes the questions of the given columns, worded in `language`.
pub fn gather(
    layout: &SheetLayout,
    columns: &[(usize, ColumnKind)],
    language: Language,
    warnings: &mut Warnings,
) -> Result<Vec<MadeQuestion>, FileError> {
    let answers = columns.iter().filter_map(|(_, kind)| match kind {
        ColumnKind::Answers(answers) => Some(answers),
        _ => None,
    });
    let habits = AnswerHabits::of(answers, layout.is_knowledge);
    habits.warn(warnings);
    let mut gatherer = QuestionGatherer {
        layout,
        language,
        warnings,
        questions: Vec::new(),
        places: HashMap::new(),
        reworded: Vec::new(),
        respelled: Vec::new(),
    };
    let mut split = Vec::new();
    for &(column, ref kind) in columns {
        match kind {
            ColumnKind::Answers(answers) => {
                gatherer.add_answers(column, answers, &habits)?;
                continue;
            }
            ColumnKind::Categories(categories) => gatherer.add_categories(column, categories)?,
            ColumnKind::Numbers(numbers) => gatherer.add_numbers(column, numbers)?,
        }
        split.push(layout.label(column));
    }
    let QuestionGatherer {
        questions,
        reworded,
        respelled,
        ..
    } = gatherer;
    warnings.add_list(&reworded, |items| Warning::HeadingsWorded { items });
    warnings.add_list(&split, |items| Warning::ColumnsSplit { items });
    warnings.add_list(&respelled, |items| Warning::SpellingsJoined { items });
    Ok(questions)
}

impl QuestionGatherer<'_> {
    /// Returns a column's heading as clean text.
    fn heading(&self, column: usize) -> Result<String, FileError> {
        let line = self.layout.header.line_at(column);
        question_at(line, &unguarded(self.layout.heading(column)))
    }

    /// Adds the question of a column of answers, and words it if its heading is bare.
    fn add_answers(
        &mut self,
        column: usize,
        answers: &AnswerColumn,
        habits: &AnswerHabits,
    ) -> Result<(), FileError> {
        self.warn_of_strays(column, &answers.strays(habits), "answer");
        let (raw, cells) = (self.layout.heading(column), answers.cells(habits));
        // As in a spreadsheet, an apostrophe says that what follows is to be taken as it is.
        let literal = raw.strip_prefix('\'');
        if let Some(text) = literal.filter(|text| !is_question(text) && !text.is_empty()) {
            let text = unguarded(if needs_guard(raw) { raw } else { text });
            return self.add(column, &text, cells);
        }
        let heading = self.heading(column)?;
        let key = question_key(&heading);
        if is_question(&heading) || self.places.contains_key(&key) {
            return self.add(column, &heading, cells);
        }
        let text = question_for(&heading, self.language);
        if text.chars().count() > MAX_QUESTION {
            return self.add(column, &heading, cells);
        }
        self.reworded.push(self.warnings.read_as(&heading, &text));
        let place = self.places.get(&question_key(&text));
        self.places
            .insert(key, *place.unwrap_or(&self.questions.len()));
        self.add(column, &text, cells)
    }

    /// Adds a question for each value of a column of categories.
    fn add_categories(&mut self, column: usize, categories: &Categories) -> Result<(), FileError> {
        self.warn_of_strays(column, &categories.strays, "category");
        if categories.left_out > 0 {
            self.warnings.add(Warning::RareValues {
                column: self.layout.label(column),
                count: categories.left_out,
            });
        }
        for (spelling, value) in &categories.respelled {
            self.respelled.push(self.warnings.read_as(spelling, value));
        }
        let topic = Topic::new(&self.heading(column)?, self.language);
        for (place, value) in categories.asked.iter().enumerate() {
            self.add(column, &topic.ask_value(value), categories.cells(place))?;
        }
        Ok(())
    }

    /// Adds a question for each limit of a column of numbers.
    fn add_numbers(&mut self, column: usize, numbers: &Thresholds) -> Result<(), FileError> {
        self.warn_of_strays(column, &numbers.strays, "number");
        if let Some((text, number)) = &numbers.ambiguous {
            self.warnings.add(Warning::AmbiguousNumber {
                column: self.layout.label(column),
                text: quote(text),
                number: number.to_string(),
            });
        }
        let topic = Topic::measured(&self.heading(column)?, self.language);
        for &limit in &numbers.limits {
            self.add(
                column,
                &topic.ask_limit(limit, numbers),
                numbers.cells(limit),
            )?;
        }
        Ok(())
    }

    /// Adds a question, or adds its cells to the same question from an earlier column.
    fn add(&mut self, column: usize, text: &str, cells: Vec<Option<u8>>) -> Result<(), FileError> {
        let text = question_at(self.layout.header.line_at(column), text)?;
        let place = *self
            .places
            .entry(question_key(&text))
            .or_insert(self.questions.len());
        if let Some(question) = self.questions.get_mut(place) {
            let column = self.layout.label(column);
            self.warnings.add(Warning::ColumnRepeated { column });
            question.cells.push(cells);
        } else {
            self.questions.push(MadeQuestion {
                text,
                column,
                cells: vec![cells],
            });
        }
        Ok(())
    }

    /// Warns that some rows' cells are not of the `expected` kind, and shows the first.
    fn warn_of_strays(&mut self, column: usize, rows: &[usize], expected: &'static str) {
        if let Some((&first, more)) = rows.split_first() {
            let row = self.layout.body[first];
            self.warnings.add(Warning::StrayCells {
                column: self.layout.label(column),
                text: quote(row.text(column)),
                line: row.line_at(column),
                expected,
                more: more.len(),
            });
        }
    }
}
