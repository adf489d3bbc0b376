//! The reasons for refusing a file, which the catalogue words in the caller's language.

use std::fmt;

use crate::animals::sheet::{MAX_CELLS, UnfitSheet};
use crate::animals::text::{self, MAX_NAME, MAX_QUESTION, TextError};
use crate::animals::tree::{Flaw, MAX_RECORDS};
use crate::words::{Language, Message, messages};

/// The size of the largest file that is read or written.
pub const MAX_FILE_BYTES: usize = 32 * 1024 * 1024;

/// The most columns in a sheet. Columns have a limit of their own, because working out what one
/// holds costs far more than reading a cell.
pub const MAX_COLUMNS: usize = 100_000;

/// The most characters of a file that a message quotes.
const MAX_QUOTED: usize = 40;

/// Why a file cannot be read or written.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum FileError {
    /// The file is damaged. Lines count from 1, blank ones included.
    Invalid { line: usize, cause: FileFault },
    /// The file is past a limit.
    TooLarge(FileLimit),
    /// The option `sheet`, `names` or `skip` does not fit the file.
    BadOption {
        option: &'static str,
        cause: OptionFault,
    },
}

messages! {
    /// What is wrong on a line of a file. Every text from the file has been through [`quote`].
    #[derive(Clone, PartialEq, Eq)]
    pub enum FileFault {
        Empty = "file-empty",
        ForeignFile { kind: &'static str } = "file-foreign",
        ForeignText { kind: &'static str } = "file-foreign-text",
        BadEncoding { encoding: &'static str } = "file-bad-encoding",
        BadName { text: String, fault: TextFault } = "file-bad-name",
        BadQuestion { text: String, fault: TextFault } = "file-bad-question",

        NoCount { found: String } = "file-no-count",
        WrongCount { count: String, found: usize } = "file-wrong-count",
        NotARecord { found: String } = "file-not-a-record",
        NoBranches { found: String } = "file-no-branches",
        BadBranch { is_yes: bool, found: String } = "file-bad-branch",
        NoRecords = "file-no-records",
        PointsNowhere { from: usize, to: usize } = "file-points-nowhere",
        Cycle { from: usize, to: usize } = "file-cycle",
        ReachedTwice { from: usize, to: usize } = "file-reached-twice",
        NeverReached { record: usize } = "file-never-reached",

        NoTag { found: String } = "file-no-tag",
        NoTextAfterTag { tag: String } = "file-no-text-after-tag",
        PastTheEnd { found: String } = "file-past-the-end",
        MissingBranches { count: usize, question: String, line: usize } = "file-missing-branches",

        WorkbookAsTree = "file-workbook-as-tree",
        NotAWorkbook = "file-not-a-workbook",
        DamagedWorkbook { cause: String } = "file-damaged-workbook",
        EmptyFirstSheet = "file-empty-first-sheet",
        EmptySheet { sheet: String } = "file-empty-sheet",

        OpenQuote = "file-open-quote",
        NoHeader { found: String } = "file-no-header",
        HeaderIsARow { name: String } = "file-header-is-a-row",
        NoRows = "file-no-rows",
        Quiz { column: String } = "file-quiz",
        LongRow { text: String } = "file-long-row",
        NoColumnOfNames = "file-no-column-of-names",
        NoName { column: String } = "file-no-name",
        BlankNames { column: String } = "file-blank-names",
        BlankAnswers = "file-blank-answers",
        NoColumnOfAnswers { column: String, fault: ColumnFault } = "file-no-column-of-answers",
    }

    /// Why a column makes no question.
    #[derive(Clone, PartialEq, Eq)]
    pub enum ColumnFault {
        NotYesOrNo { example: String } = "column-not-yes-or-no",
        Remarks { example: String } = "column-remarks",
        AllAlike { example: String } = "column-all-alike",
        NoHeading { line: usize, text: String } = "column-no-heading",
        Blank = "column-blank",
        Uncomputed = "column-uncomputed",
    }

    /// A [`TextError`] as the end of a sentence about a file's text.
    #[derive(Clone, PartialEq, Eq)]
    pub enum TextFault {
        Empty = "file-text-empty",
        TooLong { most: usize } = "file-text-too-long",
        Control = "file-text-control",
    }

    /// The limit that a file is past.
    #[derive(Clone, PartialEq, Eq)]
    pub enum FileLimit {
        Bytes { mebibytes: usize } = "file-limit-bytes",
        Records { most: usize } = "file-limit-records",
        Depth { depth: usize, most: usize } = "file-limit-depth",
        Cells { most: usize } = "file-limit-cells",
        MadeCells { most: usize } = "file-limit-made-cells",
        MadeRecords { most: usize } = "file-limit-made-records",
        Columns { most: usize } = "file-limit-columns",
        Parts { most: usize } = "file-limit-parts",
        Unpacked { part: String } = "file-limit-unpacked",
        OdsCells { most: u64 } = "file-limit-ods-cells",
        ExportedBytes { mebibytes: usize } = "file-limit-exported-bytes",
        ExportedCells { most: usize } = "file-limit-exported-cells",
    }

    /// Why an option does not fit a file.
    #[derive(Clone, PartialEq, Eq)]
    pub enum OptionFault {
        NotAWorkbook = "option-not-a-workbook",
        NotASheet = "option-not-a-sheet",
        UnknownSheet { sheet: String, sheets: String } = "option-unknown-sheet",
        UnknownHeading { heading: String, headings: String } = "option-unknown-heading",
        SkipsNames { column: String } = "option-skips-names",
    }

    enum Located<'a> {
        OnLine { line: usize, cause: &'a FileFault } = "file-on-line",
    }
}

impl FileError {
    /// Words the error in a language.
    pub fn say(&self, language: Language) -> String {
        match self {
            Self::Invalid { line, cause } => Located::OnLine { line: *line, cause }.say(language),
            Self::TooLarge(limit) => limit.say(language),
            Self::BadOption { cause, .. } => cause.say(language),
        }
    }

    pub(super) fn invalid(line: usize, cause: FileFault) -> Self {
        Self::Invalid { line, cause }
    }

    pub(super) fn bad_option(option: &'static str, cause: OptionFault) -> Self {
        Self::BadOption { option, cause }
    }

    pub(super) fn too_many_bytes() -> Self {
        let mebibytes = MAX_FILE_BYTES >> 20;
        Self::TooLarge(FileLimit::Bytes { mebibytes })
    }

    pub(super) fn too_many_cells() -> Self {
        Self::TooLarge(FileLimit::Cells { most: MAX_CELLS })
    }

    pub(super) fn too_many_columns() -> Self {
        Self::TooLarge(FileLimit::Columns { most: MAX_COLUMNS })
    }

    pub(super) fn too_many_records() -> Self {
        Self::TooLarge(FileLimit::Records { most: MAX_RECORDS })
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::ENGLISH))
    }
}

impl std::error::Error for FileError {}

impl From<UnfitSheet> for FileError {
    fn from(unfit: UnfitSheet) -> Self {
        match unfit {
            UnfitSheet::Empty => Self::invalid(1, FileFault::NoRows),
            UnfitSheet::TooLarge => Self::TooLarge(FileLimit::MadeRecords { most: MAX_RECORDS }),
        }
    }
}

/// A flaw counts records from 0, and a file counts them from 1.
impl From<Flaw> for FileFault {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Empty => Self::NoRecords,
            Flaw::PointsNowhere { from, to } => Self::PointsNowhere {
                from: from + 1,
                to: to.saturating_add(1),
            },
            Flaw::Cycle { from, to } => Self::Cycle {
                from: from + 1,
                to: to + 1,
            },
            Flaw::ReachedTwice { from, to } => Self::ReachedTwice {
                from: from + 1,
                to: to + 1,
            },
            Flaw::NeverReached(index) => Self::NeverReached { record: index + 1 },
        }
    }
}

impl From<TextError> for TextFault {
    fn from(error: TextError) -> Self {
        match error {
            TextError::Empty => Self::Empty,
            TextError::TooLong(most) => Self::TooLong { most },
            TextError::Control => Self::Control,
        }
    }
}

/// Cleans the name of an animal that stands on `line`.
pub(super) fn animal_at(line: usize, raw: &str) -> Result<String, FileError> {
    text::clean(raw, MAX_NAME).map_err(|error| {
        let (text, fault) = (quote(raw), error.into());
        FileError::invalid(line, FileFault::BadName { text, fault })
    })
}

/// Cleans a question that stands on `line`.
pub(super) fn question_at(line: usize, raw: &str) -> Result<String, FileError> {
    text::clean(raw, MAX_QUESTION).map_err(|error| {
        let (text, fault) = (quote(raw), error.into());
        FileError::invalid(line, FileFault::BadQuestion { text, fault })
    })
}

/// Quotes a piece of a file for a message, shortened and with its control characters escaped.
pub(super) fn quote(raw: &str) -> String {
    let mut quoted = String::from('"');
    for (position, c) in text::trim(raw).chars().enumerate() {
        if position == MAX_QUOTED {
            quoted.push('…');
            break;
        }
        if text::is_control(c) {
            quoted.extend(c.escape_default());
        } else {
            quoted.push(c);
        }
    }
    quoted + "\""
}

/// Quotes the first of the texts that an option could have named, as a list.
pub(super) fn quote_choices<'a>(mut texts: impl Iterator<Item = &'a str>) -> String {
    const MAX_CHOICES: usize = 20;
    let mut quoted: Vec<String> = texts.by_ref().take(MAX_CHOICES).map(quote).collect();
    quoted.extend(texts.next().map(|_| "…".to_owned()));
    quoted.join(", ")
}
