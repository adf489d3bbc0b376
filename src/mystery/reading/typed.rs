//! Decides what one typed text is: a guess, a question, or something to ask again about.

use super::{
    Reader,
    pieces::{Piece, pieces},
    sentence::{Sentence, may_name},
    token::{Role, Token, gist, has_role},
};
use crate::{
    animals::ids::TermId,
    mystery::query::{Meaning, Query, Reading, Suggestion},
};

const MOST_SUGGESTIONS: usize = 3;
/// The most words in a text that is compared with the names as a misspelling.
const LONGEST_NAME: usize = 4;
/// The most unknown words in a text whose spelling is corrected, which bounds the work.
const MOST_CORRECTIONS: usize = 4;

pub struct Typed<'a> {
    reader: &'a Reader,
    text: &'a str,
    pieces: Vec<Piece>,
    tokens: Vec<Token>,
}

impl<'a> Typed<'a> {
    pub fn new(reader: &'a Reader, text: &'a str) -> Self {
        let pieces = pieces(text);
        Self {
            tokens: trimmed(reader.tokens(&pieces)),
            reader,
            text,
            pieces,
        }
    }

    fn sentence(&self) -> Sentence<'a> {
        Sentence {
            reader: self.reader,
            text: self.text,
        }
    }

    pub fn read(mut self) -> Reading {
        let meaning = self.sure_meaning().unwrap_or_else(|| {
            let is_sure = self.correct_spelling();
            let corrected = is_sure.then(|| self.sure_meaning()).flatten();
            corrected.unwrap_or_else(|| self.doubt())
        });
        Reading {
            is_move: self.is_move(&meaning),
            meaning,
        }
    }

    pub fn read_guess(self) -> Meaning {
        match self.reader.animal(self.text).or_else(|| self.guess()) {
            Some(animal) => Meaning::Guess(animal),
            None if self.tokens.is_empty() => Meaning::Empty,
            None => Meaning::Unsure(best(self.similar_names())),
        }
    }

    fn sure_meaning(&self) -> Option<Meaning> {
        let own = self.reader.questions.with_text(&self.pieces);
        let own = own.map(Query::Fact);
        let Some(animal) = self.guess() else {
            let query = || {
                self.sentence()
                    .query(&self.tokens)
                    .filter(|_| !self.is_open())
            };
            return own.or_else(query).map(Meaning::Question);
        };
        let fact = own.or_else(|| self.sentence().fact(&self.tokens));
        let groups = &self.reader.lexicon().groups;
        let is_group = gist(&self.tokens).iter().all(|word| groups.contains(word));
        let has_article = has_role(&self.tokens, Role::Article);
        Some(match fact {
            Some(query) if is_group => Meaning::Question(query),
            // "Fly?" may ask about flying, or guess the insect.
            Some(Query::Fact(question)) if !has_article => Meaning::Unsure(vec![
                Suggestion::Question(question),
                Suggestion::Guess(animal),
            ]),
            _ => Meaning::Guess(animal),
        })
    }

    /// Finds the animal that the text guesses, by its name or its emoji.
    fn guess(&self) -> Option<TermId> {
        if !gist(&self.tokens).is_empty() {
            // A name such as "Will Smith" starts like a question.
            let whole = || {
                self.reader
                    .subject
                    .proper_names
                    .then(|| self.reader.animal(self.text))
            };
            return whole()
                .flatten()
                .or_else(|| self.sentence().named(&self.tokens));
        }
        let end = self.tokens.last().map_or(0, |token| token.range.end);
        let emoji = self.reader.animal(&self.text[end..]);
        emoji
            .filter(|_| may_name(&self.tokens))
            .or_else(|| self.reader.animal(self.text))
    }

    /// Whether the text asks what, which or how.
    fn is_open(&self) -> bool {
        let is_meaningful = |token: &&Token| !token.role.is_glue();
        let first = self.tokens.iter().find(|token| token.role != Role::Filler);
        first.is_some_and(|token| token.role == Role::That)
            || self
                .tokens
                .iter()
                .filter(is_meaningful)
                .take(2)
                .any(|it| it.role == Role::Open)
    }

    fn is_known(&self, piece: &Piece) -> bool {
        let stem = self.reader.lexicon().stem(piece);
        self.reader.lexicon().dictionary.has(stem) || self.reader.dictionary.has(stem)
    }

    /// Replaces each unknown word with the known one that it resembles. Returns whether any was
    /// replaced, and all of those were surely slips.
    fn correct_spelling(&mut self) -> bool {
        let unknown = (0..self.pieces.len()).filter(|&at| !self.is_known(&self.pieces[at]));
        let unknown: Vec<usize> = unknown.take(MOST_CORRECTIONS).collect();
        let dictionaries = [&self.reader.dictionary, &self.reader.lexicon().dictionary];
        let mut doubts = Vec::new();
        for at in unknown {
            let word = &mut self.pieces[at].plain;
            if let Some(best) = dictionaries.iter().filter_map(|it| it.correct(word)).min() {
                doubts.push(best.is_doubtful);
                best.word.clone_into(word);
            }
        }
        if !doubts.is_empty() {
            self.tokens = trimmed(self.reader.tokens(&self.pieces));
        }
        !doubts.is_empty() && !doubts.contains(&true)
    }

    /// Says what a text that was not understood may have meant.
    fn doubt(&self) -> Meaning {
        if self.tokens.is_empty() {
            return Meaning::Empty;
        }
        let limits = self.reader.columns.near(&self.tokens).into_iter();
        let questions = limits.chain(self.reader.questions.near(&self.tokens));
        let questions: Vec<_> = questions.map(Suggestion::Question).collect();
        if self.is_open() {
            return Meaning::Open(best(questions));
        }
        let names = match may_name(&self.tokens) {
            true => self.similar_names(),
            false => Vec::new(),
        };
        // A question that a doubtful correction has made whole comes first, and then a name.
        let corrected = match self.sentence().fact(&self.tokens) {
            Some(Query::Fact(question)) => Some(Suggestion::Question(question)),
            _ => None,
        };
        let (first, others) = names.split_at(names.len().min(1));
        let all = corrected
            .iter()
            .chain(first)
            .chain(&questions)
            .chain(others);
        Meaning::Unsure(best(all.copied()))
    }

    /// Lists the animals whose name the text misspells, or else ends with.
    fn similar_names(&self) -> Vec<Suggestion> {
        let is_meaningful = |token: &&Token| !token.role.is_glue();
        let words: Vec<&Token> = self.tokens.iter().filter(is_meaningful).collect();
        let (Some(first), Some(last)) = (words.first(), words.last()) else {
            return Vec::new();
        };
        let mut animals = Vec::new();
        if words.len() <= LONGEST_NAME {
            let name = &self.text[first.range.start..last.range.end];
            let like = self.reader.names.like(name, MOST_SUGGESTIONS);
            animals.extend(like.iter().map(|found| TermId::from(found.animal)));
        }
        if animals.is_empty() && last.role == Role::Plain {
            animals.extend(self.reader.animal(&self.text[last.range.clone()]));
        }
        animals.into_iter().map(Suggestion::Guess).collect()
    }

    /// Whether a text in a group is meant for the game. The less of it is understood, the more it
    /// must look like a question about the secret.
    fn is_move(&self, meaning: &Meaning) -> bool {
        let roles = self.tokens.iter().map(|token| token.role);
        let roles: Vec<Role> = roles.filter(|&role| role != Role::Filler).collect();
        let has_mark = self.text.contains(['?', '¿']);
        let starts_with_verb = roles.first().is_some_and(|role| role.is_light_verb());
        // "Does it…" and "frisst es…" ask, while "it does…" tells.
        let is_inverted = roles.get(1) == Some(&Role::Subject) && roles[0] != Role::Subject;
        let is_about_it = roles.iter().take(4).any(|&role| role == Role::Subject);
        match meaning {
            Meaning::Empty => false,
            Meaning::Question(_) => has_mark || starts_with_verb || is_inverted,
            // An alias alone, such as "man" or "baby", is as likely to be an exclamation.
            Meaning::Guess(_) => {
                let alone = || self.reader.names.same(self.text);
                has_mark
                    || roles
                        .iter()
                        .any(|role| matches!(role, Role::Is | Role::Article))
                    || alone().is_some_and(|found| found.alias.is_none())
            }
            Meaning::Open(suggestions) => is_about_it && !suggestions.is_empty(),
            Meaning::Unsure(suggestions) if suggestions.is_empty() => {
                has_mark && starts_with_verb && is_inverted
            }
            Meaning::Unsure(_) => {
                starts_with_verb && (is_inverted || has_mark)
                    || has_mark && gist(&self.tokens).len() == 1
            }
        }
    }
}

/// Drops the pauses and the "and" or "or" at a text's ends.
fn trimmed(mut tokens: Vec<Token>) -> Vec<Token> {
    while tokens.last().is_some_and(|it| it.role == Role::Pause) {
        tokens.pop();
    }
    let is_loose = |token: &&Token| matches!(token.role, Role::Pause | Role::And | Role::Or);
    let loose = tokens.iter().take_while(is_loose).count();
    tokens.split_off(loose)
}

/// Keeps the first few distinct suggestions.
fn best(suggestions: impl IntoIterator<Item = Suggestion>) -> Vec<Suggestion> {
    let mut best = Vec::new();
    for suggestion in suggestions {
        if best.len() < MOST_SUGGESTIONS && !best.contains(&suggestion) {
            best.push(suggestion);
        }
    }
    best
}
