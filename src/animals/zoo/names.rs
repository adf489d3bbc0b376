//! The zoo as a dictionary of animals' names, for trees that know fewer animals.

use std::{collections::HashMap, sync::OnceLock};

use super::{FACTS, WORDS_FILE, subject};
use crate::{animals::names::Grammar, words::Language};

/// Whether this is a name or an alias in a language's zoo, however it is typed.
pub fn has_name(language: Language, text: &str) -> bool {
    animals(language).find(text).is_some()
}

/// Returns the zoo's name for an animal that was typed in the plural.
pub fn singular(language: Language, text: &str) -> Option<String> {
    let animals = animals(language);
    if animals.by_key.contains_key(&animals.grammar.key(text)) {
        return None;
    }
    let forms = animals.grammar.forms(text);
    let name = forms.iter().find_map(|form| animals.name_with_key(form));
    name.map(str::to_owned)
}

/// Returns the article that the zoo gives a name: "eine" for the German "Kuh".
pub fn article(language: Language, name: &str) -> Option<&'static str> {
    let animals = animals(language);
    let name = animals.name_with_key(&animals.grammar.key(name))?;
    animals.grammar.article_of(name)
}

/// Returns the names of a language's zoo. It does not parse the facts, which is slow.
pub(super) fn animals(language: Language) -> &'static Dictionary {
    static ALL: [OnceLock<Dictionary>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    ALL[language.index()].get_or_init(|| match language.file(WORDS_FILE) {
        Some(words) => Dictionary::read(language, words, 1),
        None => Dictionary::read(language, FACTS, 0),
    })
}

/// What a name or an alias stands for.
pub(super) struct Referent {
    /// The English name, by which the files in `data` know the animal or thing.
    pub english: String,
    pub is_alias: bool,
}

/// One language's names and aliases for a list of animals or things.
pub(super) struct Dictionary {
    grammar: Grammar,
    by_key: HashMap<String, Referent>,
    names_by_english: HashMap<String, String>,
}

impl Dictionary {
    /// Reads a CSV file whose first column is the English name. The language's own name is in
    /// `name_column`, and its aliases are in the next column.
    pub fn read(language: Language, file: &str, name_column: usize) -> Self {
        let grammar = subject(language).grammar();
        let (mut by_key, mut names_by_english) = (HashMap::new(), HashMap::new());
        let mut reader = csv::Reader::from_reader(file.as_bytes());
        for row in reader.records().flatten() {
            let [english, name, aliases] =
                [0, name_column, name_column + 1].map(|at| row.get(at).unwrap_or_default());
            // A question is no name, though "¿Pica?" has the key of "una pica".
            if english.ends_with('?') {
                continue;
            }
            let referent = |is_alias| Referent {
                english: english.to_owned(),
                is_alias,
            };
            by_key.insert(grammar.key(name), referent(false));
            for alias in aliases.split_terminator(';') {
                let entry = by_key.entry(grammar.key(alias));
                entry.or_insert_with(|| referent(true));
            }
            names_by_english.insert(english.to_owned(), name.to_owned());
        }
        Self {
            grammar,
            by_key,
            names_by_english,
        }
    }

    /// Looks up a name or an alias, whatever its case, article or plural.
    pub fn find(&self, text: &str) -> Option<&Referent> {
        self.by_key.get(&self.grammar.key(text)).or_else(|| {
            let forms = self.grammar.forms(text);
            forms.iter().find_map(|form| self.by_key.get(form))
        })
    }

    /// Translates an English name.
    pub fn name(&self, english: &str) -> Option<&str> {
        self.names_by_english.get(english).map(String::as_str)
    }

    /// Returns the name that has this key. The key of an alias gives `None`.
    fn name_with_key(&self, key: &str) -> Option<&str> {
        let referent = self.by_key.get(key).filter(|referent| !referent.is_alias)?;
        self.name(&referent.english)
    }
}
