//! Decides what one typed text is: a guess, a question, or a text that gets suggestions.

use super::{
    TextReader,
    pieces::{Piece, pieces},
    sentence::{Sentence, may_name},
    spelling::Correction,
    token::{Role, Token, gist, has_role},
};
use crate::{
    animals::ids::TermId,
    mystery::query::{Meaning, Query, Reading, Suggestion},
};

const MOST_SUGGESTIONS: usize = 3;
/// The most characters that are compared with the names as a misspelling, which is slow.
const LONGEST_MISSPELLING: usize = 32;
/// The most unknown words in a text whose spelling is corrected, which bounds the work.
const MOST_CORRECTIONS: usize = 4;

pub struct Typed<'a> {
    reader: &'a TextReader,
    text: &'a str,
    pieces: Vec<Piece>,
    tokens: Vec<Token>,
}

impl<'a> Typed<'a> {
    pub fn new(reader: &'a TextReader, text: &'a str) -> Self {
        Self::of_pieces(reader, text, pieces(text))
    }

    fn of_pieces(reader: &'a TextReader, text: &'a str, pieces: Vec<Piece>) -> Self {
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

    pub fn read(self) -> Reading {
        let meaning = self.sure_meaning().unwrap_or_else(|| {
            let corrections = self.corrections();
            let sure = self.respelled(corrections.iter().filter(|it| !it.1.is_doubtful));
            let meaning = sure.as_ref().and_then(Self::sure_meaning);
            meaning.unwrap_or_else(|| {
                // A doubtful correction counts only if it makes a whole question.
                let whole = self.respelled(corrections.iter());
                let whole = whole.and_then(|it| it.sentence().fact(&it.tokens));
                let is_misspelled = self.pieces.iter().any(|it| !self.is_known(it));
                sure.as_ref().unwrap_or(&self).doubt(whole, is_misspelled)
            })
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
            None => Meaning::Unsure(best(
                self.similar_names().into_iter().chain(self.last_name()),
            )),
        }
    }

    fn sure_meaning(&self) -> Option<Meaning> {
        let own = self.reader.questions.with_text(&self.pieces);
        let own = own.map(Query::Fact);
        let Some(animal) = self.guess() else {
            let query = || {
                let whole = self.sentence().query(&self.tokens);
                whole
                    .or_else(|| self.sentence().without_aside(&self.tokens))
                    .filter(|_| !self.is_open())
            };
            return own.or_else(query).map(Meaning::Question);
        };
        let is_group = self.sentence().is_group(&self.tokens);
        let is_noun = has_role(&self.tokens, Role::Article);
        if let Some(own) = own.filter(|_| !is_noun && !self.reader.subject.proper_names) {
            return Some(Meaning::Question(own));
        }
        // A tree may have a question such as "Is it a robin?", but only the guess can win.
        let is_guess = is_noun || self.sentence().fact_of_being(&self.tokens).is_some();
        Some(match self.sentence().fact(&self.tokens) {
            Some(query) if is_group => Meaning::Question(query),
            // "Fly?" may ask about flying, or guess the insect.
            Some(Query::Fact(question)) if !is_guess => Meaning::Unsure(vec![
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
        let first = self.tokens.iter().find(|token| token.role != Role::Filler);
        let ends = [self.words().next(), self.words().next_back()];
        first.is_some_and(|token| token.role == Role::That)
            || ends.iter().flatten().any(|token| token.role == Role::Open)
    }

    /// Lists the tokens that carry meaning.
    fn words(&self) -> impl DoubleEndedIterator<Item = &Token> {
        self.tokens.iter().filter(|token| !token.role.is_glue())
    }

    fn is_known(&self, piece: &Piece) -> bool {
        let stem = self.reader.lexicon().stem(piece);
        self.reader.lexicon().dictionary.has(stem) || self.reader.dictionary.has(stem)
    }

    /// Lists the positions of the unknown words that resemble a known one, each with that word.
    fn corrections(&self) -> Vec<(usize, Correction<'a>)> {
        let dictionaries = [&self.reader.dictionary, &self.reader.lexicon().dictionary];
        let correct = |(at, piece): (usize, &Piece)| {
            let corrections = dictionaries
                .iter()
                .filter_map(|it| it.correct(&piece.plain));
            Some((at, corrections.min()?))
        };
        let unknown = self
            .pieces
            .iter()
            .enumerate()
            .filter(|it| !self.is_known(it.1));
        unknown.take(MOST_CORRECTIONS).filter_map(correct).collect()
    }

    /// Returns the text with these corrections made, or `None` if there are no corrections.
    fn respelled<'c>(
        &self,
        corrections: impl Iterator<Item = &'c (usize, Correction<'c>)>,
    ) -> Option<Self> {
        let mut corrections = corrections.peekable();
        corrections.peek()?;
        let mut pieces = self.pieces.clone();
        for (at, correction) in corrections {
            correction.word.clone_into(&mut pieces[*at].plain);
        }
        Some(Self::of_pieces(self.reader, self.text, pieces))
    }

    /// Says what a text that was not understood may have meant. `likeliest` comes first.
    fn doubt(&self, likeliest: Option<Query>, is_misspelled: bool) -> Meaning {
        if self.tokens.is_empty() {
            return Meaning::Empty;
        }
        let limits = self.reader.sheet_questions.near(&self.tokens).into_iter();
        let questions = limits.chain(self.reader.questions.near(&self.tokens));
        let questions = questions.map(Suggestion::Question);
        if self.is_open() {
            return Meaning::Open(best(questions));
        }
        let likeliest = likeliest
            .iter()
            .flat_map(Query::terms)
            .map(Suggestion::Question);
        let (mut names, mut last) = (Vec::new(), None);
        if may_name(&self.tokens) {
            names.extend(
                is_misspelled
                    .then(|| self.similar_names())
                    .into_iter()
                    .flatten(),
            );
            last = self.last_name();
        }
        let mut names = names.into_iter();
        let first = likeliest.chain(names.next());
        Meaning::Unsure(best(first.chain(questions).chain(last).chain(names)))
    }

    /// Lists the animals whose name the text may misspell.
    fn similar_names(&self) -> Vec<Suggestion> {
        let ends = self.words().next().zip(self.words().next_back());
        let name = ends.map(|(first, last)| &self.text[first.range.start..last.range.end]);
        let Some(name) = name.filter(|it| it.chars().count() <= LONGEST_MISSPELLING) else {
            return Vec::new();
        };
        let like = self
            .reader
            .names
            .roughly_like(name, MOST_SUGGESTIONS)
            .into_iter();
        like.map(|it| Suggestion::Guess(it.animal.into())).collect()
    }

    /// Finds the animal that the last word names, as in "a small dog".
    fn last_name(&self) -> Option<Suggestion> {
        let last = self.words().next_back()?;
        let is_group = self.reader.lexicon().groups.contains(&last.word);
        let animal = self.reader.animal(&self.text[last.range.clone()]);
        animal.filter(|_| !is_group).map(Suggestion::Guess)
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

/// Drops a text's idle ending, the pauses at its ends, and an "and" or "or" at its start.
fn trimmed(mut tokens: Vec<Token>) -> Vec<Token> {
    let is_idle = |token: &Token| matches!(token.role, Role::Pause | Role::Ending);
    while tokens.last().is_some_and(is_idle) {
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
