//! Tests the reader on texts as people type them, and checks its word lists.

mod english;
mod languages;
mod lists;
mod sheets;

use std::sync::OnceLock;

use super::TextReader;
use crate::{
    animals::{ids::TermId, names::Named, sheet::Sheet, subject::Subject, zoo},
    mystery::query::{Meaning, Suggestion},
    words::Language,
};

/// A tree's reader, with the texts that its ids stand for: first the questions, then the names.
struct Tree {
    reader: TextReader,
    subject: Subject,
    sheet: Sheet,
}

impl Tree {
    fn new(sheet: Sheet, subject: Subject) -> Self {
        let questions = (0..).zip(&sheet.questions);
        let questions = questions.map(|(id, text)| (TermId(id), text.as_str()));
        let rows = (sheet.questions.len() as u32..).zip(&sheet.rows);
        let animals = rows.map(|(id, row)| Named {
            id,
            name: &row.animal,
            aliases: &row.aliases,
            emoji: row.emoji.as_deref(),
            popularity: row.popularity.unwrap_or(1.0) as f32,
        });
        let reader = TextReader::new(&subject, questions, animals);
        Self {
            reader,
            subject,
            sheet,
        }
    }

    fn zoo(language: Language) -> &'static Self {
        static ALL: [OnceLock<Tree>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        let read = || Self::new(zoo::whole(language).unwrap().0, zoo::subject(language));
        ALL[language.index()].get_or_init(read)
    }

    fn text(&self, id: TermId) -> String {
        let (at, questions) = (id.0 as usize, &self.sheet.questions);
        let name = || self.sheet.rows[at - questions.len()].animal.clone();
        questions.get(at).cloned().unwrap_or_else(name)
    }

    /// Describes a meaning in one line. A question is described by its wording.
    fn describe(&self, meaning: &Meaning) -> String {
        let text_of = |id| self.text(id);
        let list = |suggestions: &[Suggestion]| {
            let words = suggestions
                .iter()
                .map(|it| it.word(&self.subject, &text_of));
            words.collect::<Vec<_>>().join(" ")
        };
        match meaning {
            Meaning::Question(query) => query.word(&self.subject, &text_of),
            Meaning::Guess(animal) => format!("guess: {}", self.text(*animal)),
            Meaning::Unsure(suggestions) => format!("unsure: {}", list(suggestions)),
            Meaning::Open(suggestions) => format!("open: {}", list(suggestions)),
            Meaning::Empty => "empty".to_owned(),
        }
    }

    /// Checks lines of the form `typed => meaning`. A meaning that ends in `*` gives only its start.
    #[track_caller]
    fn assert_reads(&self, cases: &str) {
        let mut faults = Vec::new();
        for case in cases.lines().filter(|line| !line.trim().is_empty()) {
            let (typed, expected) = case.trim().split_once(" => ").unwrap();
            let meaning = self.describe(&self.reader.read(typed).meaning);
            let meaning = meaning.replace(char::is_whitespace, " ");
            let start = expected.strip_suffix('*');
            if !start.map_or(meaning.trim() == expected, |it| meaning.starts_with(it)) {
                faults.push(format!("{typed} => {meaning}"));
            }
        }
        assert!(faults.is_empty(), "misread:\n{}", faults.join("\n"));
    }
}
