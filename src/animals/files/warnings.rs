//! The warnings of an import, which say what was assumed or left out.

use super::error::{ColumnFault, TextFault, quote};
use crate::animals::details::{DetailError, MAX_ALIASES};
use crate::words::{Language, Message, messages};

/// The most warnings that are given in full. The rest are counted.
pub const MAX_WARNINGS: usize = 50;
/// The most items that one warning names.
const MAX_EXAMPLES: usize = 5;

messages! {
    /// One warning. A `column` is a quoted heading or a number, a `start` is a row's first text,
    /// and `items` is a list from [`Warnings::add_list`].
    pub enum Warning {
        Windows1252 { line: usize } = "warning-windows-1252",
        RepeatedAnimals { items: String } = "warning-repeated-animals",
        RepeatedQuestions { items: String } = "warning-repeated-questions",
        GuessesAsNames { items: String } = "warning-guesses-as-names",

        SeveralSheets { sheet: String } = "warning-several-sheets",
        HiddenColumns { items: String } = "warning-hidden-columns",

        Turned { column: String } = "warning-turned",
        TurnedWithMargin { column: String } = "warning-turned-with-margin",
        NamesJoined { first: String, last: String } = "warning-names-joined",
        RivalNames { column: String, rival: String } = "warning-rival-names",
        UnlikelyNames { column: String } = "warning-unlikely-names",

        AboveHeader { line: usize, start: String } = "warning-above-header",
        UnsureHeader { line: usize, start: String } = "warning-unsure-header",
        Note { line: usize, start: String } = "warning-note",
        Totals { line: usize, start: String } = "warning-totals",
        EmptyRow { line: usize, start: String } = "warning-empty-row",
        NamelessRows { items: String } = "warning-nameless-rows",
        NameOnly { line: usize, start: String } = "warning-name-only",
        ShortRow { line: usize, start: String } = "warning-short-row",
        SpareSeparator { line: usize, start: String } = "warning-spare-separator",
        BadDetail { line: usize, heading: &'static str, fault: DetailFault } = "warning-bad-detail",

        ColumnLeftOut { column: String, fault: ColumnFault } = "warning-column-left-out",
        ColumnRepeated { column: String } = "warning-column-repeated",
        Uncomputed { column: String, line: usize } = "warning-uncomputed",
        RareValues { column: String, count: usize } = "warning-rare-values",
        SpellingsJoined { items: String } = "warning-spellings-joined",
        AmbiguousNumber { column: String, text: String, number: String } = "warning-ambiguous-number",
        FractionsAsShares { items: String } = "warning-fractions-as-shares",
        /// `expected` is `answer`, `category` or `number`, and `more` counts the further cells.
        StrayCells { column: String, text: String, line: usize, expected: &'static str, more: usize }
            = "warning-stray-cells",
        HeadingsWorded { items: String } = "warning-headings-worded",
        ColumnsSplit { items: String } = "warning-columns-split",

        BlankIsNo = "warning-blank-is-no",
        MinusOneIsNo = "warning-minus-one-is-no",
        CrossAndRing = "warning-cross-and-ring",
        CrossAndYes = "warning-cross-and-yes",
    }

    /// A [`DetailError`] as part of a warning.
    pub enum DetailFault {
        TooManyAliases { most: usize } = "detail-too-many-aliases",
        Alias { fault: TextFault } = "detail-bad-alias",
        Semicolon = "detail-semicolon",
        Emoji = "detail-not-an-emoji",
        Popularity = "detail-not-a-number",
    }

    enum WarningPart {
        ReadAs { text: String, reading: String } = "warning-read-as",
        AndMore { items: String, count: usize } = "warning-and-more",
        NotShown { count: usize } = "warning-not-shown",
    }
}

impl From<DetailError> for DetailFault {
    fn from(error: DetailError) -> Self {
        match error {
            DetailError::TooManyAliases => Self::TooManyAliases { most: MAX_ALIASES },
            DetailError::Alias(fault) => Self::Alias {
                fault: fault.into(),
            },
            DetailError::Semicolon => Self::Semicolon,
            DetailError::Emoji => Self::Emoji,
            DetailError::Popularity => Self::Popularity,
        }
    }
}

/// The warnings so far, as sentences in one language. The list stays short however bad the file is.
pub struct Warnings {
    language: Language,
    sentences: Vec<String>,
    /// How many warnings came after the list was full.
    not_shown: usize,
}

impl Warnings {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            sentences: Vec::new(),
            not_shown: 0,
        }
    }

    pub fn add(&mut self, warning: Warning) {
        if self.sentences.len() < MAX_WARNINGS {
            self.sentences.push(warning.say(self.language));
        } else {
            self.not_shown += 1;
        }
    }

    /// Adds one warning that names the first few items, unless there are none.
    pub fn add_list(&mut self, items: &[String], warning: fn(String) -> Warning) {
        let (examples, others) = items.split_at(items.len().min(MAX_EXAMPLES));
        let (items, count) = (examples.join(", "), others.len());
        if count > 0 {
            self.add(warning(
                WarningPart::AndMore { items, count }.say(self.language),
            ));
        } else if !examples.is_empty() {
            self.add(warning(items));
        }
    }

    /// Words an item for a list of changed texts: `"can_fly" as "Can it fly?"`.
    pub fn read_as(&self, text: &str, reading: &str) -> String {
        let (text, reading) = (quote(text), quote(reading));
        WarningPart::ReadAs { text, reading }.say(self.language)
    }

    /// Adds the warnings of another list after these.
    pub fn append(&mut self, other: Self) {
        self.sentences.extend(other.sentences);
        self.not_shown += other.not_shown + self.sentences.len().saturating_sub(MAX_WARNINGS);
        self.sentences.truncate(MAX_WARNINGS);
    }

    /// Returns the sentences. If some were not kept, a last one says how many.
    pub fn into_sentences(mut self) -> Vec<String> {
        if let count @ 1.. = self.not_shown {
            let summary = WarningPart::NotShown { count }.say(self.language);
            self.sentences.push(summary);
        }
        self.sentences
    }
}
