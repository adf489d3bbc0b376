//! A sheet of facts about animals, and the shallow tree that it makes.

use crate::animals::smart::Support;
use crate::animals::subject::Subject;
use crate::animals::text::animal_key;
use crate::animals::tree::{MAX_DEPTH, MAX_RECORDS, Record, RecordTree};
use crate::words::{Message, messages};

messages! {
    enum ByName<'a> {
        Alphabet { name: &'a str } = "sheet-alphabet",
    }
}

/// The most cells in a sheet, counted as its rows times its questions.
pub const MAX_CELLS: usize = 5_000_000;
/// The most animals that a tree asks for one by one. A larger group is first halved alphabetically.
const MAX_ROLL_CALL: usize = 32;
/// The depth past which a tree asks only about names. It leaves room for any number of rows.
const MAX_COLUMN_DEPTH: usize = MAX_DEPTH - MAX_ROLL_CALL - usize::BITS as usize;
/// Sending a player down the wrong branch is as bad as this many extra questions.
const COST_OF_A_MISS: i64 = 10;

/// A spreadsheet of facts, with a row for each animal and a column for each question.
#[derive(Debug, Clone, PartialEq)]
pub struct Sheet {
    pub questions: Vec<String>,
    pub rows: Vec<SheetRow>,
}

/// One row of a sheet, which is one opinion of one animal.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SheetRow {
    pub animal: String,
    /// The percentage of yes (0 to 100) for each question, or `None` where it is unknown.
    pub cells: Vec<Option<u8>>,
    /// The animal's other names.
    pub aliases: Vec<String>,
    pub emoji: Option<String>,
    /// How often people think of the animal, on any scale from 0 up.
    pub popularity: Option<f64>,
    /// The notes on the cells that are more than this row's opinion, by the question's index, in
    /// order. Only a full `knowledge` export has any.
    pub notes: Vec<(usize, CellNote)>,
}

/// What stands behind a cell of a full `knowledge` export.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CellNote {
    /// Whether a moderator has settled the cell's percentage of yes.
    pub is_settled: bool,
    /// The answers' percentage of yes, and how many they are. A settled cell may have none.
    pub answers: Option<(u8, Support)>,
}

/// Why a sheet makes no tree.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum UnfitSheet {
    #[error("the table has no rows")]
    Empty,
    #[error("the table makes a tree of more than {MAX_RECORDS} records")]
    TooLarge,
}

impl Sheet {
    /// Builds the tree for the default subject, which is animals in English.
    pub fn to_tree(&self) -> Result<RecordTree, UnfitSheet> {
        self.to_tree_about(&Subject::default())
    }

    /// Builds a shallow tree in which answering as any row does leads to that row's animal.
    ///
    /// A row with no answer to a question goes the way that most rows go. Rows that no question
    /// tells apart are asked for by name.
    pub fn to_tree_about(&self, subject: &Subject) -> Result<RecordTree, UnfitSheet> {
        let mut builder = TreeBuilder::new(self, subject);
        let rows: Vec<usize> = (0..self.rows.len()).collect();
        let mut pending = Vec::new();
        if !rows.is_empty() {
            pending.push(Branch {
                slot: builder.reserve()?,
                depth: 0,
                splits: self.splits(&rows),
                rows,
            });
        }
        while let Some(branch) = pending.pop() {
            match builder.best_column(&branch) {
                Some(column) => pending.extend(builder.ask_column(branch, column)?),
                None => builder.ask_names(branch)?,
            }
        }
        RecordTree::new(builder.records).map_err(|_| UnfitSheet::Empty)
    }

    /// Counts how the given rows answer each question.
    fn splits(&self, rows: &[usize]) -> Vec<Split> {
        let mut splits = vec![Split::default(); self.questions.len()];
        for &row in rows {
            for (split, &cell) in splits.iter_mut().zip(&self.rows[row].cells) {
                split.add(cell);
            }
        }
        splits
    }
}

/// Returns the answer that a cell leans to. A blank or an even share leans to neither.
fn leaning(cell: Option<u8>) -> Option<bool> {
    cell.filter(|&percent| percent != 50)
        .map(|percent| percent > 50)
}

/// How a group of rows answers one question.
#[derive(Clone, Copy, Default)]
struct Split {
    yes: u32,
    no: u32,
    /// The sum of each row's chance, in percent, that a player answers the other way.
    doubt: u32,
}

impl Split {
    fn add(&mut self, cell: Option<u8>) {
        let percent = u32::from(cell.unwrap_or(50).min(100));
        self.yes += u32::from(percent > 50);
        self.no += u32::from(percent < 50);
        self.doubt += percent.min(100 - percent);
    }

    fn subtract(&mut self, part: Self) {
        self.yes -= part.yes;
        self.no -= part.no;
        self.doubt -= part.doubt;
    }

    /// Scores the question in hundredths of a turn saved over all the rows. An even split saves
    /// each row a whole turn, and doubtful cells count against it.
    fn worth(self) -> i64 {
        let (yes, no) = (i64::from(self.yes), i64::from(self.no));
        400 * yes * no / (yes + no) - COST_OF_A_MISS * i64::from(self.doubt)
    }
}

/// The rows that reach one record of the tree, which is still to be decided.
struct Branch {
    /// The index of the record.
    slot: usize,
    depth: usize,
    rows: Vec<usize>,
    splits: Vec<Split>,
}

/// Builds a sheet's tree from the root down.
struct TreeBuilder<'a> {
    sheet: &'a Sheet,
    subject: &'a Subject,
    /// The key by which each row's animal compares.
    keys: Vec<String>,
    records: Vec<Record>,
}

impl<'a> TreeBuilder<'a> {
    fn new(sheet: &'a Sheet, subject: &'a Subject) -> Self {
        let keys = sheet.rows.iter().map(|row| animal_key(&row.animal));
        Self {
            sheet,
            subject,
            keys: keys.collect(),
            records: Vec::new(),
        }
    }

    /// Makes room for a record that is filled in later.
    fn reserve(&mut self) -> Result<usize, UnfitSheet> {
        if self.records.len() == MAX_RECORDS {
            return Err(UnfitSheet::TooLarge);
        }
        self.records.push(Record::Guess {
            animal: String::new(),
        });
        Ok(self.records.len() - 1)
    }

    /// Puts a question in `slot`, and returns the slots of its yes and no branches.
    fn ask(&mut self, slot: usize, text: String) -> Result<(usize, usize), UnfitSheet> {
        let (yes, no) = (self.reserve()?, self.reserve()?);
        self.records[slot] = Record::Question { text, yes, no };
        Ok((yes, no))
    }

    /// Picks the column that best splits a branch of several animals. A tie goes to the leftmost.
    fn best_column(&self, branch: &Branch) -> Option<usize> {
        let first = &self.keys[branch.rows[0]];
        let is_one_animal = branch.rows.iter().all(|&row| self.keys[row] == *first);
        if is_one_animal || branch.depth >= MAX_COLUMN_DEPTH {
            return None;
        }
        let columns = branch.splits.iter().enumerate();
        columns
            .filter(|(_, split)| split.yes > 0 && split.no > 0)
            .min_by_key(|(_, split)| -split.worth())
            .map(|(column, _)| column)
    }

    /// Asks a column's question and returns the two new branches. The smaller comes last and so is
    /// built first, which keeps few branches in memory.
    fn ask_column(&mut self, branch: Branch, column: usize) -> Result<[Branch; 2], UnfitSheet> {
        let sheet = self.sheet;
        let (yes, no) = self.ask(branch.slot, sheet.questions[column].clone())?;
        let majority = branch.splits[column].yes > branch.splits[column].no;
        let (larger, smaller): (Vec<usize>, Vec<usize>) = branch.rows.iter().partition(|&&row| {
            let cell = sheet.rows[row].cells.get(column).copied().flatten();
            leaning(cell).is_none_or(|answer| answer == majority)
        });
        // Counting only the smaller part keeps a lopsided sheet as quick as an even one.
        let smaller_splits = sheet.splits(&smaller);
        let mut larger_splits = branch.splits;
        for (split, &part) in larger_splits.iter_mut().zip(&smaller_splits) {
            split.subtract(part);
        }
        let depth = branch.depth + 1;
        let child = |answer, rows, splits| Branch {
            slot: if answer { yes } else { no },
            depth,
            rows,
            splits,
        };
        Ok([
            child(majority, larger, larger_splits),
            child(!majority, smaller, smaller_splits),
        ])
    }

    /// Finishes a branch with questions about names alone.
    fn ask_names(&mut self, branch: Branch) -> Result<(), UnfitSheet> {
        let sheet = self.sheet;
        let language = self.subject.language;
        let mut rows = branch.rows;
        rows.sort_by_key(|&row| &self.keys[row]);
        rows.dedup_by_key(|row| &self.keys[*row]);
        let mut pending = vec![(branch.slot, &rows[..])];
        while let Some((slot, rows)) = pending.pop() {
            let name = |position: usize| &sheet.rows[rows[position]].animal;
            let (text, yes_count) = match rows.len() {
                1 => {
                    let animal = name(0).clone();
                    self.records[slot] = Record::Guess { animal };
                    continue;
                }
                ..=MAX_ROLL_CALL => (self.subject.guess(name(0), language), 1),
                count => (
                    ByName::Alphabet {
                        name: name(count / 2),
                    }
                    .say(language),
                    count / 2,
                ),
            };
            let (yes, no) = self.ask(slot, text)?;
            pending.extend([(no, &rows[yes_count..]), (yes, &rows[..yes_count])]);
        }
        Ok(())
    }
}
