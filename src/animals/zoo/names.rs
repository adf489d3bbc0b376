//! The zoo as a dictionary of animals' names, for trees that know fewer animals.

use std::{collections::HashMap, sync::OnceLock};

use super::{FACTS, WORDS_FILE, subject};
use crate::words::Language;

/// Maps the key of each of the zoo's names to that name. The key of an alias maps to `None`.
type Dictionary = HashMap<String, Option<String>>;

/// Whether this is a name or an alias in a language's zoo, however it is typed.
pub fn has_name(language: Language, text: &str) -> bool {
    let forms = subject(language).grammar().forms(text);
    forms.iter().any(|it| dictionary(language).contains_key(it))
}

/// Returns the zoo's name for an animal that was typed in the plural.
pub fn singular(language: Language, text: &str) -> Option<String> {
    let (grammar, names) = (subject(language).grammar(), dictionary(language));
    if names.contains_key(&grammar.key(text)) {
        return None;
    }
    let forms = grammar.forms(text);
    forms.iter().find_map(|form| names.get(form)?.clone())
}

/// Returns the article that the zoo gives a name: "eine" for the German "Kuh".
pub fn article(language: Language, name: &str) -> Option<&'static str> {
    let grammar = subject(language).grammar();
    grammar.article_of(dictionary(language).get(&grammar.key(name))?.as_ref()?)
}

fn dictionary(language: Language) -> &'static Dictionary {
    static ALL: [OnceLock<Dictionary>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    ALL[language.index()].get_or_init(|| read(language))
}

/// Reads the names and aliases of a language's zoo. It does not parse the facts, which is slow.
fn read(language: Language) -> Dictionary {
    let (file, column) = match language.file(WORDS_FILE) {
        Some(words) => (words, 1),
        None => (FACTS, 0),
    };
    let (grammar, mut names) = (subject(language).grammar(), Dictionary::new());
    for row in csv::Reader::from_reader(file.as_bytes())
        .records()
        .flatten()
    {
        let [name, aliases] = [column, column + 1].map(|at| row.get(at).unwrap_or_default());
        names.insert(grammar.key(name), Some(name.to_owned()));
        for alias in aliases.split_terminator(';') {
            names.entry(grammar.key(alias)).or_default();
        }
    }
    names
}
