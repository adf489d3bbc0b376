//! All that is known of a language before any tree is: its lexicon, and the ways in which people
//! ask the zoo's questions, from its `phrasings.txt`.

use std::{collections::HashMap, sync::OnceLock};

use super::{
    definitions::Definitions,
    lexicon::Lexicon,
    lists::{alternatives, sections},
    pieces::pieces,
    token::{Token, Verbs, Word, gist, keys},
};
use crate::{animals::zoo, words::Language};

pub const LEXICON_FILE: &str = "asking.txt";
pub const PHRASINGS_FILE: &str = "phrasings.txt";

/// One way to ask a question.
pub struct Phrasing {
    pub gist: Box<[Word]>,
    pub relation: Relation,
    /// The light verbs of the phrasing, and of the question's own text.
    pub verbs: Verbs,
}

/// How a phrasing relates to its question.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Same,
    Opposite,
    /// The phrasing asks something else, for which the question is worth suggesting.
    Near,
}

pub struct Phrasebook {
    pub lexicon: Lexicon,
    pub definitions: Definitions,
    /// The phrasings of each question, by the strict key of its own text.
    questions: HashMap<Word, Vec<Phrasing>>,
}

impl Phrasebook {
    /// Returns a language's phrasebook, which is read on its first use.
    pub fn of(language: Language) -> &'static Self {
        static ALL: [OnceLock<Phrasebook>; Language::COUNT] =
            [const { OnceLock::new() }; Language::COUNT];
        ALL[language.index()].get_or_init(|| Self::read(language))
    }

    fn read(language: Language) -> Self {
        let file = |name| language.file(name).unwrap_or_default();
        let mut lexicon = Lexicon::read(file(LEXICON_FILE));
        let translations = zoo::translations(language).unwrap_or_default();
        let mut questions: HashMap<Word, Vec<Phrasing>> = HashMap::new();
        for (english, lines) in sections(file(PHRASINGS_FILE)) {
            let text = translations.get(english).map_or(english, String::as_str);
            let own = lexicon.tokens(&pieces(text));
            let phrasings = questions.entry(strict_key(&own)).or_default();
            for phrase in lines.into_iter().flat_map(alternatives) {
                let pieces = pieces(&phrase);
                lexicon.learn_spellings(&pieces);
                let tokens = lexicon.tokens(&pieces);
                let relation = match phrase.chars().next() {
                    Some('^') => Relation::Opposite,
                    Some('~') => Relation::Near,
                    _ => Relation::Same,
                };
                let verbs = Verbs::of(&own).and(Verbs::of(&tokens));
                let gist: Box<[Word]> = gist(&tokens).into();
                match phrasings.iter_mut().find(|other| other.gist == gist) {
                    Some(other) => other.verbs = other.verbs.and(verbs),
                    None => phrasings.push(Phrasing {
                        gist,
                        relation,
                        verbs,
                    }),
                }
            }
        }
        let lines = definition_lines(file(LEXICON_FILE));
        let definitions = Definitions::read(lines, &mut lexicon);
        Self {
            lexicon,
            definitions,
            questions,
        }
    }

    /// Returns the phrasings of the zoo's question that these tokens ask.
    pub fn phrasings(&self, tokens: &[Token]) -> Option<&[Phrasing]> {
        self.questions.get(&strict_key(tokens)).map(Vec::as_slice)
    }
}

/// Lists the lines of an `asking.txt` that define a wording.
pub fn definition_lines(file: &str) -> impl Iterator<Item = &str> {
    let sections = sections(file).into_iter();
    sections
        .filter(|it| it.0 == "definitions")
        .flat_map(|it| it.1)
}

fn strict_key(tokens: &[Token]) -> Word {
    keys(&gist(tokens), Verbs::of(tokens))[0]
}
