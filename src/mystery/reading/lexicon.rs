//! A language's grammar words and synonyms, from its `asking.txt`. They turn pieces into tokens.

use std::collections::{HashMap, HashSet};

use rust_stemmers::Stemmer;
use serde::de::DeserializeOwned;

use super::{
    lists::{self, alternatives},
    pieces::{Piece, pieces},
    spelling::Dictionary,
    token::{Bound, Role, Token, Word},
};
use crate::{animals::zoo::Measure, mystery::query::Unit};

/// The most pieces in one of the file's phrases.
const LONGEST_PHRASE: usize = 6;

/// The file's headings over words that have a role. Those words match only as they are written.
const ROLES: [(&str, Role); 33] = [
    ("fillers", Role::Filler),
    ("articles", Role::Article),
    ("it", Role::Subject),
    ("is", Role::Is),
    ("does", Role::Does),
    ("has", Role::Has),
    ("lives", Role::Lives),
    ("endings", Role::Ending),
    ("and", Role::And),
    ("or", Role::Or),
    ("that", Role::That),
    ("with", Role::With),
    ("without", Role::Without),
    ("not", Role::Not),
    ("kind of", Role::Kind),
    ("starts with", Role::Starts),
    ("name", Role::Name),
    ("open", Role::Open),
    ("such as", Role::Example),
    ("the size of", Role::AsBig),
    ("bigger than", Role::Bigger(Measure::Overall)),
    ("heavier than", Role::Bigger(Measure::Weight)),
    ("longer than", Role::Bigger(Measure::Length)),
    ("taller than", Role::Bigger(Measure::Height)),
    ("smaller than", Role::Smaller(Measure::Overall)),
    ("lighter than", Role::Smaller(Measure::Weight)),
    ("less long than", Role::Smaller(Measure::Length)),
    ("less tall than", Role::Smaller(Measure::Height)),
    ("more than", Role::Bound(Bound::Over)),
    ("less than", Role::Bound(Bound::Under)),
    ("at least", Role::Bound(Bound::AtLeast)),
    ("at most", Role::Bound(Bound::AtMost)),
    ("or more", Role::OrMore),
];

#[derive(Default)]
pub struct Lexicon {
    stemmer: Option<Stemmer>,
    /// What each phrase stands for, by its pieces as they are written.
    written: HashMap<Word, (Role, Word)>,
    /// What each synonym stands for, by the stems of its pieces.
    stemmed: HashMap<Word, (Role, Word)>,
    /// The verbs that take an object, which may be left unsaid in a second clause.
    pub verbs: HashSet<Word>,
    /// The adjectives that mean the same before a kind of animal as they do alone.
    pub traits: HashSet<Word>,
    /// The adjectives that mean something else before most kinds of animal, as "big" does.
    pub relative_traits: HashSet<Word>,
    /// The kinds that are so varied that those adjectives keep their meaning before them.
    pub classes: HashSet<Word>,
    /// The parts of the body, whose likeness to another animal's is a question of its own.
    pub parts: HashSet<Word>,
    /// The words that bring in a likeness, as in "does it hop like a kangaroo?".
    pub like: HashSet<Word>,
    pub units: HashMap<Word, Unit>,
    /// The words that say what an amount measures, as in "two metres long".
    pub measures: HashMap<Word, Measure>,
    /// The names that are asked as questions, where the tree has such a question.
    pub groups: HashSet<Word>,
    /// The words that imply a word of a sheet's heading, as "people" implies "population".
    pub topics: HashMap<Word, Vec<Word>>,
    /// The colours, of which two together ask for some of each.
    pub colors: HashSet<Word>,
    /// The words for a vowel, as in "does it start with a vowel?".
    pub vowel: HashSet<Word>,
    pub dictionary: Dictionary,
}

impl Lexicon {
    pub fn read(file: &str) -> Self {
        let sections: HashMap<&str, Vec<&str>> = lists::sections(file).into_iter().collect();
        let lines = |heading: &str| sections.get(heading).into_iter().flatten().copied();
        let entries = |heading| lines(heading).flat_map(alternatives);
        let mut lexicon = Self {
            stemmer: lines("stemmer")
                .next()
                .and_then(variant)
                .map(Stemmer::create),
            ..Self::default()
        };
        lexicon.add(",", Role::Pause, Role::Pause.word());
        lexicon.add("/", Role::Or, Role::Or.word());
        for (heading, role) in ROLES {
            for entry in entries(heading) {
                let word = match role {
                    // Away from a number, "under" and "before" are different words.
                    Role::Bound(_) | Role::Open => Word::of(("role", &entry)),
                    _ => role.word(),
                };
                lexicon.add(&entry, role, word);
            }
        }
        for (value, names) in lines("numbers").filter_map(|line| line.split_once('=')) {
            let number = Token::number(Bound::Exactly, value.trim().parse().unwrap_or(0.0), 0..0);
            alternatives(names).for_each(|name| lexicon.add(&name, number.role, number.word));
        }
        for line in lines("synonyms") {
            alternatives(line).for_each(|entry| lexicon.add_synonym(&entry, Word::of(line)));
        }
        lexicon.verbs = lexicon.words(entries("verbs"));
        lexicon.traits = lexicon.words(entries("traits"));
        lexicon.relative_traits = lexicon.words(entries("relative traits"));
        lexicon.classes = lexicon.words(entries("classes"));
        lexicon.parts = lexicon.words(entries("parts"));
        lexicon.like = lexicon.words(entries("like"));
        lexicon.units = lexicon.meanings(lines("units"));
        lexicon.measures = lexicon.meanings(lines("measures"));
        lexicon.groups = lexicon.words(entries("groups"));
        lexicon.colors = lexicon.words(entries("colors"));
        lexicon.vowel = lexicon.words(entries("vowel"));
        for (topics, others) in lines("topics").filter_map(|line| line.split_once('=')) {
            let others: Vec<Word> = lexicon.words(alternatives(others));
            for topic in lexicon.words::<Vec<Word>>(alternatives(topics)) {
                lexicon.topics.entry(topic).or_default().extend(&others);
            }
        }
        lexicon
    }

    fn add(&mut self, phrase: &str, role: Role, word: Word) {
        let pieces = pieces(phrase);
        let written: Vec<Word> = pieces.iter().map(|it| Word::of(&it.plain)).collect();
        self.written.insert(Word::of(&written[..]), (role, word));
        self.learn_spellings(&pieces);
    }

    /// Adds a synonym. One in quotation marks matches only as it is written.
    fn add_synonym(&mut self, phrase: &str, word: Word) {
        self.add(phrase, Role::Plain, word);
        if !phrase.contains('"') {
            let stems: Vec<Word> = pieces(phrase).iter().map(|it| self.stem(it)).collect();
            let entry = self.stemmed.entry(Word::of(&stems[..]));
            entry.or_insert((Role::Plain, word));
        }
    }

    /// Notes some words as rightly spelled, and as what a misspelled word may stand for.
    pub fn learn_spellings(&mut self, pieces: &[Piece]) {
        for piece in pieces {
            let stem = self.stem(piece);
            self.dictionary.add(&piece.plain, stem);
        }
    }

    fn words<C: FromIterator<Word>>(&self, entries: impl Iterator<Item = String>) -> C {
        let tokens = entries.flat_map(|entry| self.tokens(&pieces(&entry)));
        tokens.map(|token| token.word).collect()
    }

    /// Reads lines such as `kilogram = kilo, kg`, which give the words for an enum's variant.
    fn meanings<'a, T: DeserializeOwned + Copy>(
        &mut self,
        lines: impl Iterator<Item = &'a str>,
    ) -> HashMap<Word, T> {
        let mut meanings = HashMap::new();
        for (name, entries) in lines.filter_map(|line| line.split_once('=')) {
            self.learn_spellings(&pieces(entries));
            let words: Vec<Word> = self.words(alternatives(entries));
            let value: Option<T> = variant(name.trim());
            meanings.extend(words.into_iter().filter_map(|word| Some((word, value?))));
        }
        meanings
    }

    pub fn stem(&self, piece: &Piece) -> Word {
        match &self.stemmer {
            Some(stemmer) => Word::of(stemmer.stem(&piece.plain)),
            None => Word::of(&piece.plain),
        }
    }

    /// Reads pieces from left to right, each time as the longest phrase that is known.
    pub fn tokens(&self, pieces: &[Piece]) -> Vec<Token> {
        let written: Vec<Word> = pieces.iter().map(|it| Word::of(&it.plain)).collect();
        let stems: Vec<Word> = pieces.iter().map(|it| self.stem(it)).collect();
        let (mut tokens, mut at) = (Vec::with_capacity(pieces.len()), 0);
        while at < pieces.len() {
            let mut ends = (at + 1..=pieces.len().min(at + LONGEST_PHRASE)).rev();
            let known = ends.find_map(|end| {
                let found = self.written.get(&Word::of(&written[at..end]));
                let found = found.or_else(|| self.stemmed.get(&Word::of(&stems[at..end])));
                Some((end, *found?))
            });
            let (end, (role, word)) = known.unwrap_or((at + 1, (Role::Plain, stems[at])));
            let range = pieces[at].range.start..pieces[end - 1].range.end;
            let is_figures = pieces[at].plain.ends_with(|c: char| c.is_ascii_digit());
            let token = match pieces[at].plain.parse() {
                Ok(value) if is_figures => Token::number(Bound::Exactly, value, range),
                _ => Token { role, word, range },
            };
            push_joining_numbers(&mut tokens, token);
            at = end;
        }
        tokens
    }
}

/// Appends a token. The parts of an amount, such as "more than 50 million", become one token.
fn push_joining_numbers(tokens: &mut Vec<Token>, token: Token) {
    let last = tokens.iter().rposition(|it| it.role != Role::Article);
    let Some(last) = last else {
        return tokens.push(token);
    };
    let (bound, value, is_joined) = match (tokens[last].role, token.role) {
        (Role::Number(bound, value), Role::Number(_, scale)) if scale >= 100.0 => {
            (bound, value * scale, true)
        }
        (Role::Number(_, value), Role::OrMore) => (Bound::AtLeast, value, true),
        (Role::Bound(bound), Role::Number(_, value)) => (bound, value, true),
        // "Heavier than 5" keeps its first token, which says what is measured.
        (Role::Bigger(_), Role::Number(_, value)) => (Bound::Over, value, false),
        (Role::Smaller(_), Role::Number(_, value)) => (Bound::Under, value, false),
        _ => return tokens.push(token),
    };
    let mut range = token.range;
    if is_joined {
        range.start = tokens[last].range.start;
        tokens.truncate(last);
    }
    tokens.push(Token::number(bound, value, range));
}

/// Returns the variant of an enum that has this name.
fn variant<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
