//! Reads what a player typed as a question or a guess. It never sees the secret, so what it makes
//! of a text gives nothing away.
//!
//! A text is cut into `pieces`, which the language's `lexicon` turns into tokens. The tokens that
//! carry meaning are the text's *gist*. A text asks one of the tree's `questions` if it has the
//! same gist as that question, or as one of the question's phrasings in the `phrasebook`. A
//! `sentence` builds denials and lists from those, and from `definitions`, `sizes` and `traits`.
//! It may leave out `asides`.
//!
//! A wrong answer ruins a game, while a refusal costs nothing. So one word that is not accounted
//! for stops the reading, and the player gets suggestions instead.

mod asides;
mod definitions;
mod lexicon;
mod lists;
mod phrasebook;
mod pieces;
mod questions;
mod sentence;
mod sheet_questions;
mod sizes;
mod spelling;
#[cfg(test)]
mod tests;
mod token;
mod traits;
mod typed;

use self::{
    lexicon::Lexicon,
    phrasebook::Phrasebook,
    pieces::{Piece, pieces},
    questions::Questions,
    sheet_questions::{SheetQuestions, Source},
    spelling::Dictionary,
    token::{Role, Token, Word, gist},
    typed::Typed,
};
use super::query::{Meaning, Reading};
use crate::animals::{
    ids::TermId,
    names::{Named, Names},
    subject::Subject,
};

/// An index of one tree's questions and names, which reads texts in the tree's language.
pub struct TextReader {
    subject: Subject,
    phrasebook: &'static Phrasebook,
    /// The noun for what the tree is about, which stands for the secret as "it" does.
    nouns: Vec<Word>,
    questions: Questions,
    sheet_questions: SheetQuestions,
    /// The words of the tree's questions.
    dictionary: Dictionary,
    names: Names,
}

impl TextReader {
    pub fn new<'a>(
        subject: &Subject,
        questions: impl IntoIterator<Item = (TermId, &'a str)>,
        animals: impl IntoIterator<Item = Named<'a>>,
    ) -> Self {
        let phrasebook = Phrasebook::of(subject.language);
        let lexicon = &phrasebook.lexicon;
        let nouns = [
            subject.one(subject.language),
            subject.many(subject.language),
        ];
        let nouns = nouns.map(|noun| gist(&lexicon.tokens(&pieces(&noun))));
        let mut reader = Self {
            subject: subject.clone(),
            phrasebook,
            nouns: nouns
                .into_iter()
                .filter(|it| it.len() == 1)
                .flatten()
                .collect(),
            questions: Questions::default(),
            sheet_questions: SheetQuestions::default(),
            dictionary: Dictionary::default(),
            names: Names::new(subject.grammar()),
        };
        let mut unphrased = Vec::new();
        for (id, text) in questions {
            let pieces = pieces(text);
            for piece in &pieces {
                reader.dictionary.add(&piece.plain, lexicon.stem(piece));
            }
            let phrasings = phrasebook.phrasings(&lexicon.tokens(&pieces));
            let phrasings = phrasings.filter(|_| subject.is_animals());
            let tokens = reader.tokens(&pieces);
            reader.questions.add(id, &pieces, &tokens, phrasings);
            if phrasings.is_none() {
                unphrased.push(Source { id, text, tokens });
            }
        }
        reader.sheet_questions = SheetQuestions::new(&unphrased, lexicon);
        for animal in animals {
            reader.names.add(&animal);
        }
        reader
    }

    /// Returns about how much memory the reader uses.
    pub fn bytes(&self) -> usize {
        self.questions.bytes()
            + self.sheet_questions.bytes()
            + self.dictionary.bytes()
            + self.names.bytes()
    }

    /// Reads a question or a guess. The caller limits the text's length.
    pub fn read(&self, text: &str) -> Reading {
        Typed::new(self, text).read()
    }

    /// Reads a text that is meant as a guess, so that it is never taken for a question.
    pub fn read_guess(&self, text: &str) -> Meaning {
        Typed::new(self, text).read_guess()
    }

    fn lexicon(&self) -> &'static Lexicon {
        &self.phrasebook.lexicon
    }

    fn tokens(&self, pieces: &[Piece]) -> Vec<Token> {
        let mut tokens = self.lexicon().tokens(pieces);
        for token in &mut tokens {
            if self.nouns.contains(&token.word) {
                token.role = Role::Subject;
            }
        }
        tokens
    }

    /// Finds the animal that has this name, alias or emoji.
    fn animal(&self, name: &str) -> Option<TermId> {
        self.names.same(name).map(|found| found.animal.into())
    }
}
