//! The built-in trees, the zoo and the starter, in each language. The zoo's facts are in
//! `data/zoo.csv`, and a language's own `zoo.csv` translates its names and questions.
//! Sizes and kinds are no part of a tree. They are looked up by name, so they serve any copy of it.

mod kinds;
mod names;
mod sizes;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

#[cfg(test)]
pub use kinds::is_kind_of;
pub use kinds::{is_broad, kinds};
pub use names::{article, has_name, singular};
use serde::Deserialize;
pub use sizes::{Measure, Size, size, thing};

use super::{
    files::{self, FileError, Format},
    sheet::{Sheet, UnfitSheet},
    subject::Subject,
    tree::{Flaw, Record, RecordTree},
};
use crate::words::Language;

const FACTS: &str = include_str!("../../../data/zoo.csv");
const WORDS_FILE: &str = "zoo.csv";

/// A fault in the built-in files. The tests make sure that there is none.
#[derive(Debug, thiserror::Error)]
pub enum ZooError {
    #[error("the zoo's facts cannot be read: {0}")]
    Facts(#[from] FileError),
    #[error("the zoo's words cannot be read: {0}")]
    Words(#[from] csv::Error),
    #[error("the zoo's words lack \"{0}\"")]
    Untranslated(String),
    #[error(transparent)]
    Sheet(#[from] UnfitSheet),
    #[error("the starter is not sound: {0}")]
    Starter(#[from] Flaw),
}

/// A row of a language's `zoo.csv`, which translates one animal or question.
#[derive(Deserialize)]
struct Entry {
    english: String,
    translation: String,
    aliases: String,
}

/// A language's translations, by their English text.
struct Glossary(HashMap<String, Entry>);

impl Glossary {
    /// Reads a language's translations. English needs none, and gives `None`.
    fn of(language: Language) -> Result<Option<Self>, ZooError> {
        let Some(file) = language.file(WORDS_FILE) else {
            return Ok(None);
        };
        let entries = entries(file)?.into_iter();
        let by_english = entries.map(|entry| (entry.english.clone(), entry));
        Ok(Some(Self(by_english.collect())))
    }

    /// Replaces an English text with its translation, and returns the translation's aliases.
    fn translate(&self, text: &mut String) -> Result<Vec<String>, ZooError> {
        let entry = self.0.get(text);
        let entry = entry.ok_or_else(|| ZooError::Untranslated(text.clone()))?;
        text.clone_from(&entry.translation);
        let aliases = entry.aliases.split_terminator(';');
        Ok(aliases.map(str::to_owned).collect())
    }
}

fn entries(file: &str) -> Result<Vec<Entry>, csv::Error> {
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    reader.deserialize().collect()
}

/// Returns the zoo's names and questions in a language, by their English text. For English the map
/// is empty.
pub fn translations(language: Language) -> Result<HashMap<String, String>, ZooError> {
    let entries = entries(language.file(WORDS_FILE).unwrap_or_default())?.into_iter();
    Ok(entries
        .map(|entry| (entry.english, entry.translation))
        .collect())
}

/// Whether there is a zoo in this language.
pub fn exists_in(language: Language) -> bool {
    language == Language::ENGLISH || language.file(WORDS_FILE).is_some()
}

/// Returns the contents of the files that a language's zoo is made from.
pub fn sources(language: Language) -> [&'static str; 2] {
    [FACTS, language.file(WORDS_FILE).unwrap_or_default()]
}

/// Returns the subject of a built-in tree: animals, in this language.
pub fn subject(language: Language) -> Subject {
    Subject {
        language,
        ..Subject::default()
    }
}

/// Returns the two-animal starter tree in this language.
pub fn starter(language: Language) -> Result<RecordTree, ZooError> {
    let Some(glossary) = Glossary::of(language)? else {
        return Ok(RecordTree::starter());
    };
    let mut records = RecordTree::starter().into_records();
    for Record::Question { text, .. } | Record::Guess { animal: text } in &mut records {
        glossary.translate(text)?;
    }
    Ok(RecordTree::new(records)?)
}

/// Returns the zoo's facts in this language, and the classic tree that is built from them.
pub fn whole(language: Language) -> Result<(Sheet, RecordTree), ZooError> {
    let parsed = files::read(FACTS.as_bytes(), Some(Format::Table))?;
    let mut sheet = parsed.sheet.ok_or(UnfitSheet::Empty)?;
    let Some(glossary) = Glossary::of(language)? else {
        return Ok((sheet, parsed.tree));
    };
    for question in &mut sheet.questions {
        glossary.translate(question)?;
    }
    for row in &mut sheet.rows {
        row.aliases = glossary.translate(&mut row.animal)?;
    }
    let tree = sheet.to_tree_about(&subject(language))?;
    Ok((sheet, tree))
}
