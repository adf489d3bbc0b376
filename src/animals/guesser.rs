//! The smart guesser of one tree, in the terms of stored games and of the tree's texts.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::LazyLock,
};

use super::{
    game::{Answered, Ending, Position, Shown},
    ids::TermId,
    merges::Merges,
    smart::{CompactId, Evidence, GuesserMove, Turn, map_bytes},
    subject::Subject,
    text::question_key,
    word_list,
};
use crate::words::Language;

/// Thinking over more evidence than this takes long enough to delay other requests.
const QUICK_EVIDENCE_BYTES: usize = 3 << 20;

/// What stands before and after the name in a guess, in every language, as in a question's key.
static GUESS_FRAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    const NAME: &str = "qqq";
    let frame = |(language, proper_names)| {
        let subject = Subject {
            proper_names,
            language,
            ..Subject::default()
        };
        let guess = question_key(&subject.guess(NAME, language));
        let (before, after) = guess.split_once(NAME)?;
        Some((before.to_owned(), after.to_owned()))
    };
    let subjects = Language::all().flat_map(|language| [(language, true), (language, false)]);
    subjects.filter_map(frame).collect()
});

/// The articles of every language.
static ARTICLES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let articles = |language| word_list::entries(language, "names.txt", "articles");
    Language::all().flat_map(articles).collect()
});

/// A tree's evidence, with what is needed to apply it to stored games.
#[derive(Default)]
pub struct Guesser {
    pub evidence: Evidence,
    pub merges: Merges,
    /// The id of the latest settled fact that the evidence has.
    pub last_settlement: i64,
    /// Each animal, by the hash of its name.
    animals_by_name: HashMap<u64, CompactId>,
    /// The questions that are worded like a guess, by the hash of what may be an animal's name.
    questions_by_name: HashMap<u64, Vec<CompactId>>,
}

impl Guesser {
    /// Adds an animal that can be guessed. `key` is its name, folded.
    pub fn add_animal(&mut self, id: TermId, key: &str) {
        let (animal, name) = (id.into(), hash_of_name(key));
        self.evidence.add_animal(animal);
        self.animals_by_name.insert(name, animal);
        for &question in self.questions_by_name.get(&name).into_iter().flatten() {
            self.evidence.set_named_animal(question, animal);
        }
    }

    /// Adds a question that can be asked. `key` is its text, folded. If it asks for an animal by
    /// name, the evidence is told so, now or when that animal is added.
    pub fn add_question(&mut self, id: TermId, key: &str) {
        let question = id.into();
        self.evidence.add_question(question);
        let mut frames = GUESS_FRAMES.iter();
        let name = frames.find_map(|(before, after)| key.strip_prefix(before)?.strip_suffix(after));
        if let Some(name) = name.map(hash_of_name) {
            self.questions_by_name
                .entry(name)
                .or_default()
                .push(question);
            if let Some(&animal) = self.animals_by_name.get(&name) {
                self.evidence.set_named_animal(question, animal);
            }
        }
    }

    /// Estimates the memory that the guesser takes.
    pub fn bytes(&self) -> usize {
        self.evidence.bytes()
            + map_bytes(&self.animals_by_name)
            + map_bytes(&self.questions_by_name)
    }

    /// Whether the evidence is small enough for a move to be chosen on the thread that serves it.
    pub fn is_quick(&self) -> bool {
        self.evidence.bytes() <= QUICK_EVIDENCE_BYTES
    }

    /// Chooses the position that a smart game goes to after this history.
    pub fn next(&self, history: &[Answered], max_turns: usize) -> Position {
        let next = self.evidence.next(&self.turns(history), max_turns);
        let shown = |term: CompactId| Shown {
            confidence: Some((next.confidence * 1000.0).round() / 1000.0),
            ..Shown::term(term.into())
        };
        match next.step {
            GuesserMove::Ask(question) => Position::Question(shown(question)),
            GuesserMove::Guess(animal) => Position::Guess(shown(animal)),
            GuesserMove::GiveUp => {
                let last_guess = history.iter().rfind(|step| step.was_guess);
                Position::Teach(last_guess.map(|step| Shown::term(step.shown.term)))
            }
        }
    }

    /// Notes in a game's ending where the player's answers differ from what is known of `animal`.
    pub fn compare(&self, animal: TermId, history: &[Answered], ending: &mut Ending) {
        for found in self
            .evidence
            .compare(self.current(animal), &self.turns(history))
        {
            ending
                .differences
                .push((found.question.into(), found.percent_yes));
            ending.witnesses.push(found.people);
        }
    }

    /// Finds the id that a term's evidence is under, which a rewording may have changed.
    pub fn current(&self, term: TermId) -> CompactId {
        self.merges.current(term).into()
    }

    fn turns(&self, history: &[Answered]) -> Vec<Turn> {
        let turn = |step: &Answered| {
            let term = self.current(step.shown.term);
            match step {
                Answered { is_close: true, .. } => Turn::CloseGuess(term),
                Answered {
                    was_guess: true, ..
                } => Turn::WrongGuess(term),
                _ => Turn::Asked(term, step.answer),
            }
        };
        history.iter().map(turn).collect()
    }
}

/// Hashes a folded name, less any article: "eine kuh" has the same hash as "kuh".
fn hash_of_name(key: &str) -> u64 {
    let split = key.split_once([' ', '\'']);
    let split = split.filter(|(first, _)| ARTICLES.contains(first));
    BuildHasherDefault::<DefaultHasher>::default().hash_one(split.map_or(key, |(_, name)| name))
}
