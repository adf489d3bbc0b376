//! The wordings that no one question answers, but several do together. A big cat is in the cat
//! family and is bigger than a sheep.

use std::collections::HashMap;

use super::{
    lexicon::Lexicon,
    lists::alternatives,
    pieces::pieces,
    token::{Role, Token, Verbs, Word, gist},
};

/// What a wording stands for.
pub struct Definition {
    /// The light verbs that the wording may be typed with.
    verbs: Verbs,
    /// `And` or `Or`.
    pub joint: Role,
    pub parts: Vec<Part>,
}

/// A question, a comparison or the name of a kind, which may be denied.
pub struct Part {
    pub text: String,
    pub tokens: Vec<Token>,
    pub is_denied: bool,
}

/// The definitions of each gist.
#[derive(Default)]
pub struct Definitions(HashMap<Vec<Word>, Vec<Definition>>);

impl Definitions {
    /// Reads lines such as `big cat = feline & bigger than sheep`, or `live eurasia = europe | asia`.
    pub fn read<'a>(lines: impl Iterator<Item = &'a str>, lexicon: &mut Lexicon) -> Self {
        let mut definitions = Self::default();
        for (wordings, meaning) in lines.filter_map(|line| line.split_once('=')) {
            for wording in alternatives(wordings) {
                let wording = pieces(&wording);
                lexicon.learn_spellings(&wording);
                let tokens = lexicon.tokens(&wording);
                let parts = meaning.split(['&', '|']).map(|part| Part {
                    text: part.to_owned(),
                    tokens: lexicon.tokens(&pieces(part)),
                    is_denied: part.contains('^'),
                });
                let definition = Definition {
                    verbs: Verbs::of(&tokens),
                    joint: if meaning.contains('|') {
                        Role::Or
                    } else {
                        Role::And
                    },
                    parts: parts.collect(),
                };
                definitions
                    .0
                    .entry(gist(&tokens))
                    .or_default()
                    .push(definition);
            }
        }
        definitions
    }

    pub fn find(&self, tokens: &[Token]) -> Option<&Definition> {
        let mut alike = self.0.get(&gist(tokens))?.iter();
        alike.find(|it| it.verbs.admit(Verbs::of(tokens)))
    }
}
