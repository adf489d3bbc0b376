//! All that Mystery knows of one tree: its animals, its questions and their answers.

use std::{cmp::Ordering, collections::HashMap, sync::Arc};

use super::{
    Answer, Verdict,
    column::{AnimalSet, Column},
    query::{Meaning, Query, Reading, Yardstick, initial},
    reading::TextReader,
};
use crate::animals::{
    details::Details,
    excerpt::REMOVED,
    ids::TermId,
    merges::Merges,
    names::Named,
    subject::Subject,
    zoo::{self, Measure, Size},
};

/// The widest gap between two sizes that people call the same. It is about twice the weight.
const SAME_SIZE: f32 = 1.3;
/// The widest gap between two sizes that some people call the same.
const NEARLY_SAME_SIZE: f32 = 1.6;

/// Roughly what an animal or a question takes in memory besides its text.
const BYTES_PER_TERM: usize = 160;

/// An animal, as it is given to a new catalog.
pub struct AnimalInput {
    pub id: TermId,
    pub name: String,
    pub details: Details,
    /// How many guesses of the classic tree name it. A well-known animal is taught again and again.
    pub places: i64,
}

/// One of the tree's questions.
pub struct Question {
    pub id: TermId,
    pub text: String,
    /// Whether it asks for one animal by name. Such a question is no clue and no suggestion.
    pub is_a_guess: bool,
}

pub(super) struct Animal {
    pub id: TermId,
    name: String,
    emoji: Option<String>,
    initial: Option<char>,
    size: Option<Size>,
    /// The tree's animals that this one is a kind of.
    kinds: Vec<TermId>,
    /// Whether it is a broad group, such as "bird".
    pub is_broad: bool,
    /// Its popularity and its number of places, by which the better known animal is found.
    pub fame: (f64, i64),
}

/// The part of a catalog that its copies share, which is everything but the facts.
struct Texts {
    subject: Subject,
    /// The animals, best known first.
    animals: Vec<Animal>,
    /// The questions, shortest first.
    questions: Vec<Question>,
    animal_indexes: HashMap<TermId, usize>,
    question_indexes: HashMap<TermId, usize>,
    merges: Merges,
    reader: TextReader,
    bytes: usize,
}

/// One edition of a tree, arranged for Mystery. An id that it is given may be of a term that has
/// since been reworded or removed.
#[derive(Clone)]
pub struct Catalog {
    texts: Arc<Texts>,
    /// Each question's answers, by the question's index.
    columns: Vec<Column>,
    /// How many questions have a yes or a no for each animal, by the animal's index.
    fact_counts: Vec<usize>,
}

impl Default for Catalog {
    fn default() -> Self {
        let subject = Subject::default();
        Self::new(subject, Vec::new(), Vec::new(), Merges::default())
    }
}

impl Catalog {
    /// Makes a catalog that has no facts yet.
    pub fn new(
        subject: Subject,
        animals: Vec<AnimalInput>,
        mut questions: Vec<Question>,
        merges: Merges,
    ) -> Self {
        let asked = questions.iter().filter(|question| !question.is_a_guess);
        let reader = TextReader::new(
            &subject,
            asked.map(|question| (question.id, question.text.as_str())),
            animals.iter().map(AnimalInput::named),
        );
        let animals = describe(&subject, animals);
        questions.sort_by_key(|question| question.text.len());
        let names = animals.iter().map(|animal| &animal.name);
        let texts = names.chain(questions.iter().map(|question| &question.text));
        let bytes: usize = texts.map(|text| text.len() + BYTES_PER_TERM).sum();
        Self {
            columns: vec![Column::default(); questions.len()],
            fact_counts: vec![0; animals.len()],
            texts: Arc::new(Texts {
                animal_indexes: animals.iter().map(|it| it.id).zip(0..).collect(),
                question_indexes: questions.iter().map(|it| it.id).zip(0..).collect(),
                bytes: bytes + reader.bytes(),
                subject,
                animals,
                questions,
                merges,
                reader,
            }),
        }
    }

    /// Sets a question's facts. Each is an animal, and the percentage of people who say yes for it.
    pub fn set_facts(
        &mut self,
        question: TermId,
        facts: impl IntoIterator<Item = (TermId, Option<u8>)>,
    ) {
        let Some(&index) = self.texts.question_indexes.get(&question) else {
            return;
        };
        let column = &mut self.columns[index];
        for (animal, percent) in facts {
            if let Some(&animal) = self.texts.animal_indexes.get(&animal) {
                self.fact_counts[animal] -= usize::from(column.answer(animal).firm().is_some());
                column.set(animal, percent);
                self.fact_counts[animal] += usize::from(column.answer(animal).firm().is_some());
            }
        }
    }

    /// Estimates the memory that the catalog takes.
    pub fn bytes(&self) -> usize {
        self.texts.bytes + self.columns.iter().map(Column::bytes).sum::<usize>()
    }

    pub fn subject(&self) -> &Subject {
        &self.texts.subject
    }

    /// Works out what a typed question or guess means.
    pub fn read(&self, text: &str) -> Reading {
        self.texts.reader.read(text)
    }

    /// Works out which animal a typed name means.
    pub fn read_guess(&self, name: &str) -> Meaning {
        match self.animal_named(name) {
            Some(animal) => Meaning::Guess(animal),
            None => self.texts.reader.read_guess(name),
        }
    }

    /// Finds the animal that a typed name surely means, which may be an alias or a plural.
    pub fn animal_meant(&self, name: &str) -> Option<TermId> {
        match self.read_guess(name) {
            Meaning::Guess(animal) => Some(animal),
            _ => None,
        }
    }

    /// Finds the animal that has exactly this name.
    pub(super) fn animal_named(&self, name: &str) -> Option<TermId> {
        let found = self.animals().iter().find(|animal| animal.name == name);
        found.map(|animal| animal.id)
    }

    /// Returns the term that stands for this one today, which a rewording may have changed.
    pub fn current(&self, term: TermId) -> TermId {
        self.texts.merges.current(term)
    }

    pub fn has_animal(&self, animal: TermId) -> bool {
        self.index_of(animal).is_some()
    }

    pub fn has_question(&self, question: TermId) -> bool {
        self.question_index(question).is_some()
    }

    /// Returns today's wording of an animal or a question.
    pub fn text(&self, term: TermId) -> &str {
        let question = || Some(&self.texts.questions[self.question_index(term)?].text);
        let name = self.animal(term).map(|animal| &animal.name);
        name.or_else(question).map_or(REMOVED, String::as_str)
    }

    pub fn emoji(&self, animal: TermId) -> Option<&str> {
        self.animal(animal)?.emoji.as_deref()
    }

    /// Lists the animals, best known first.
    pub(super) fn animals(&self) -> &[Animal] {
        &self.texts.animals
    }

    /// Lists the questions that may be clues or suggestions, each with its answers. The shortest,
    /// which are usually the plainest, come first.
    pub(super) fn columns(&self) -> impl Iterator<Item = (TermId, &Column)> {
        let all = self.texts.questions.iter().zip(&self.columns);
        all.filter(|(question, _)| !question.is_a_guess)
            .map(|(question, column)| (question.id, column))
    }

    pub(super) fn fact_counts(&self) -> &[usize] {
        &self.fact_counts
    }

    pub(super) fn index_of(&self, animal: TermId) -> Option<usize> {
        let indexes = &self.texts.animal_indexes;
        indexes.get(&self.current(animal)).copied()
    }

    /// Answers a question that has no parts, for the animal with this index.
    pub(super) fn answer(&self, index: usize, simple: &Query) -> Answer {
        let animal = &self.animals()[index];
        match simple {
            &Query::Fact(question) => (self.question_index(question))
                .map_or(Answer::Unknown, |at| self.columns[at].answer(index)),
            &Query::KindOf(kind) => self.answer_kind(animal, self.current(kind)),
            &Query::Initial(letter) => (animal.initial == Some(letter)).into(),
            Query::Bigger(other, by) => Answer::of_ordering(self.compare(animal, other, *by)),
            Query::Smaller(other, by) => !Answer::of_ordering(self.compare(animal, other, *by)),
            Query::AsBig(other) => match self.sizes(animal, other).map(|it| it.0.gap(it.1)) {
                None => Answer::Unknown,
                Some(gap) if gap <= SAME_SIZE => Answer::Yes,
                Some(gap) if gap <= NEARLY_SAME_SIZE => Answer::Sometimes,
                Some(_) => Answer::No,
            },
            Query::Not(_) | Query::All(_) | Query::Any(_) => Answer::Unknown,
        }
    }

    /// Keeps only the animals that fit the answer which the player was told to a query.
    pub(super) fn narrow(&self, animals: &mut AnimalSet, query: &Query, told: Answer) {
        match query {
            Query::Not(inner) => self.narrow(animals, inner, !told),
            &Query::Fact(question) => {
                if let Some(at) = self.question_index(question) {
                    self.columns[at].narrow(animals, told);
                }
            }
            _ => animals.retain(|animal| {
                Answer::to(query, &mut |simple| self.answer(animal, simple)).fits(told)
            }),
        }
    }

    /// Whether two queries ask the same, even if a term in them has been reworded in between.
    pub(super) fn are_alike(&self, one: &Query, other: &Query) -> bool {
        match (one, other) {
            (&Query::Fact(a), &Query::Fact(b)) | (&Query::KindOf(a), &Query::KindOf(b)) => {
                self.are_same_term(a, b)
            }
            (Query::Not(a), Query::Not(b)) => self.are_alike(a, b),
            (Query::All(a), Query::All(b)) | (Query::Any(a), Query::Any(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| self.are_alike(a, b))
            }
            (Query::Bigger(a, by_a), Query::Bigger(b, by_b))
            | (Query::Smaller(a, by_a), Query::Smaller(b, by_b)) => {
                by_a == by_b && self.are_same_yardstick(a, b)
            }
            (Query::AsBig(a), Query::AsBig(b)) => self.are_same_yardstick(a, b),
            _ => one == other,
        }
    }

    fn are_same_yardstick(&self, one: &Yardstick, other: &Yardstick) -> bool {
        match (one, other) {
            (&Yardstick::Animal(a), &Yardstick::Animal(b)) => self.are_same_term(a, b),
            _ => one == other,
        }
    }

    fn are_same_term(&self, one: TermId, other: TermId) -> bool {
        one == other || self.current(one) == self.current(other)
    }

    /// Only the zoo says what is a kind of what. So an animal that the zoo lacks may be a kind of
    /// any group, for all that the catalog knows.
    fn answer_kind(&self, animal: &Animal, kind: TermId) -> Answer {
        let is_in_zoo = |animal: &Animal| animal.size.is_some();
        if animal.verdict_on(kind) != Verdict::Wrong {
            Answer::Yes
        } else if !is_in_zoo(animal) && self.animal(kind).is_some_and(is_in_zoo) {
            Answer::Unknown
        } else {
            Answer::No
        }
    }

    fn compare(&self, animal: &Animal, other: &Yardstick, by: Measure) -> Option<Ordering> {
        let (own, other) = self.sizes(animal, other)?;
        Some(own.compare(other, by))
    }

    fn sizes(&self, animal: &Animal, other: &Yardstick) -> Option<(Size, Size)> {
        let other = match other {
            &Yardstick::Animal(other) => self.animal(other)?.size?,
            Yardstick::Thing(key) => zoo::thing(self.subject().language, key)?.size,
            &Yardstick::Amount(thousandths, unit) => unit.size(thousandths),
        };
        Some((animal.size?, other))
    }

    fn animal(&self, id: TermId) -> Option<&Animal> {
        Some(&self.animals()[self.index_of(id)?])
    }

    fn question_index(&self, question: TermId) -> Option<usize> {
        let indexes = &self.texts.question_indexes;
        indexes.get(&self.current(question)).copied()
    }
}

impl Animal {
    /// Judges a guess as if this animal were the secret.
    pub fn verdict_on(&self, guessed: TermId) -> Verdict {
        if self.id == guessed {
            Verdict::Right
        } else if self.kinds.contains(&guessed) {
            Verdict::TooBroad
        } else {
            Verdict::Wrong
        }
    }
}

impl AnimalInput {
    fn named(&self) -> Named<'_> {
        Named {
            id: self.id.into(),
            name: &self.name,
            aliases: &self.details.aliases,
            emoji: self.details.emoji.as_deref(),
            popularity: self.details.popularity.unwrap_or_default() as f32,
        }
    }
}

/// Adds what the zoo knows of each animal, if the tree is about animals, and puts the best known
/// first.
fn describe(subject: &Subject, animals: Vec<AnimalInput>) -> Vec<Animal> {
    let (language, grammar) = (subject.language, subject.grammar());
    let mut animals = Vec::from_iter(animals.into_iter().map(|input| {
        let size = subject
            .is_animals()
            .then(|| zoo::size(language, &input.name));
        Animal {
            id: input.id,
            emoji: input.details.emoji,
            initial: initial(&input.name, subject),
            size: size.flatten(),
            kinds: Vec::new(),
            is_broad: false,
            fame: (input.details.popularity.unwrap_or_default(), input.places),
            name: input.name,
        }
    }));
    let in_zoo = animals.iter().filter(|animal| animal.size.is_some());
    let ids: HashMap<_, _> = in_zoo.map(|it| (grammar.key(&it.name), it.id)).collect();
    for animal in animals.iter_mut().filter(|animal| animal.size.is_some()) {
        let kinds = zoo::kinds(language, &animal.name).into_iter();
        (animal.kinds).extend(kinds.filter_map(|kind| ids.get(&grammar.key(kind))));
        animal.is_broad = zoo::is_broad(language, &animal.name);
    }
    animals.sort_by(|a, b| b.fame.partial_cmp(&a.fame).unwrap_or(Ordering::Equal));
    animals
}
