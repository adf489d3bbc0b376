//! Sums opinions into what the guesser knows about one tree's animals.

use std::{collections::HashMap, sync::OnceLock};

use super::animal::{Animal, Origin, Priors};
use super::authors::{AuthorId, Authors, Backing};
use super::belief::best_fit;
use super::column::{Cell, PERSON, Played};
use super::question::Question;
use super::sieve::Sieve;
use super::{CompactId, Opinion, Source, Support, map_bytes, push_tightly};

/// The most animals among which every lesson looks for the one that its new animal resembles. A
/// larger tree would be slow to load, so there a lesson with a question uses its wrong guess.
const MOST_TO_SEARCH: usize = 2_000;

/// Everything that the guesser knows about one tree's animals.
///
/// Callers name an animal or a question by its id. Inside, each is named by its index in a list.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub(super) animals: Vec<Animal>,
    pub(super) questions: Vec<Question>,
    animal_indexes: HashMap<CompactId, u32>,
    question_indexes: HashMap<CompactId, u32>,
    pub(super) authors: Authors,
    /// The first move after an animal or an author changes works the priors out again.
    pub(super) priors: OnceLock<Priors>,
    /// The first move after a term is added makes the sieve again. A changed cell is copied in.
    sieve: OnceLock<Sieve>,
    /// The last opinion, if it may be the first half of a lesson.
    pub(super) last_aside: Option<Aside>,
    /// The memory that the questions' columns take. It is a running sum, since every move reads it.
    column_bytes: usize,
}

/// What a lesson says of its wrong guess: one answer to one question.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aside {
    pub animal: u32,
    pub question: u32,
    pub percent: u8,
}

impl Evidence {
    /// Adds an animal that can be guessed. Adding it again changes nothing.
    pub fn add_animal(&mut self, id: CompactId) {
        self.priors.take();
        self.sieve.take();
        self.animal_indexes
            .entry(id)
            .or_insert_with(|| push_tightly(&mut self.animals, Animal::new(id)));
    }

    /// Adds a question that can be asked. Adding it again changes nothing.
    pub fn add_question(&mut self, id: CompactId) {
        self.sieve.take();
        self.question_indexes
            .entry(id)
            .or_insert_with(|| push_tightly(&mut self.questions, Question::new(id)));
    }

    /// Notes that a question asks for an animal by name, as "Is it a crow?" does.
    pub fn set_named_animal(&mut self, question: CompactId, animal: CompactId) {
        if let Some(index) = self.question_index(question) {
            self.questions[index as usize].named_animal = self.animal_index(animal);
        }
    }

    /// Sets how often people think of an animal, as a sheet states it, on any scale.
    pub fn set_popularity(&mut self, animal: CompactId, popularity: f64) {
        if let Some(index) = self.animal_index(animal) {
            self.priors.take();
            self.animals[index as usize].state_popularity(popularity);
        }
    }

    /// Settles a fact at a percentage of yes, whatever anyone has answered or answers later. `None`
    /// hands the fact back to the answers, which are still counted meanwhile. A moderator who
    /// settles a fact vouches for its animal and its question, whoever taught them.
    pub fn settle(&mut self, animal: CompactId, question: CompactId, percent: Option<u8>) {
        if let Some((animal, index)) = self.animal_index(animal).zip(self.question_index(question))
        {
            self.priors.take();
            self.animals[animal as usize].is_vouched_for = true;
            self.questions[index as usize].backing = Backing::Common;
            self.change_cell(animal, index, |cell| cell.settle(percent));
        }
    }

    /// Counts an opinion that has no author. The order of such opinions changes no chance.
    pub fn add(&mut self, opinion: &Opinion) {
        self.add_by(opinion, None);
    }

    /// Counts an opinion. It leaves out the animals and questions that were never added, and what
    /// the author has said before. An author's earlier opinions decide the weight of their later
    /// ones, so every replica must add them in the same order.
    pub fn add_by(&mut self, opinion: &Opinion, author: Option<AuthorId>) {
        let Some(animal) = self.animal_index(opinion.animal) else {
            return;
        };
        self.priors.take();
        let mut answers = self.indexed_answers(opinion);
        self.note_origin(animal, &answers, opinion.source);
        answers.sort_by_key(|&(question, _)| question);
        answers.dedup_by_key(|&mut (question, _)| question);
        match (opinion.source, author) {
            (Source::Sheet, _) => {
                self.animals[animal as usize].rows += 1;
                self.add_imported(animal, &answers, Support::ONE_ROW);
            }
            (Source::Path, _) => {
                self.animals[animal as usize].paths += 1;
                self.add_imported(animal, &answers, Support::ONE_PERSON);
            }
            (Source::Summary(support), _) => self.add_imported(animal, &answers, support),
            (source, None) => self.add_trusted(animal, &answers, source),
            (source, Some(author)) => self.add_authored(author, animal, answers, source),
        }
    }

    /// Counts an opinion that came with a lesson. If it brings a new animal, that animal is presumed
    /// to resemble the known one that fits the teacher's answers best. That is usually a closer
    /// match than the last wrong guess, which in a smart game is the least likely of its guesses.
    pub fn add_lesson(&mut self, opinion: &Opinion, author: Option<AuthorId>) {
        let is_new = |&index: &u32| self.animals[index as usize].backing == Backing::Nobody;
        let new = self.animal_index(opinion.animal).filter(is_new);
        self.add_by(opinion, author);
        let Some(index) = new.filter(|_| opinion.source == Source::Game) else {
            return;
        };
        let origin = self.animals[index as usize].origin;
        if (origin.is_none() || self.has_best_fits())
            && let Some(taken_for) = best_fit(self, &self.indexed_answers(opinion), index)
        {
            self.priors.take();
            self.animals[index as usize].origin = Some(Origin {
                taken_for,
                question: origin.and_then(|origin| origin.question),
            });
        }
    }

    /// Estimates the memory that the evidence takes on the heap.
    pub fn bytes(&self) -> usize {
        self.animals.capacity() * (size_of::<Animal>() + size_of::<f32>())
            + self.questions.capacity() * size_of::<Question>()
            + map_bytes(&self.animal_indexes)
            + map_bytes(&self.question_indexes)
            + self.authors.bytes()
            + self.column_bytes
    }

    pub(super) fn animal_index(&self, id: CompactId) -> Option<u32> {
        self.animal_indexes.get(&id).copied()
    }

    pub(super) fn question_index(&self, id: CompactId) -> Option<u32> {
        self.question_indexes.get(&id).copied()
    }

    pub(super) fn question(&self, id: CompactId) -> Option<&Question> {
        Some(&self.questions[self.question_index(id)? as usize])
    }

    pub(super) fn priors(&self) -> &Priors {
        self.priors
            .get_or_init(|| Priors::new(&self.animals, &self.authors))
    }

    /// Whether the tree is small enough for every lesson to look for its animal's [`best_fit`].
    pub(super) fn has_best_fits(&self) -> bool {
        self.animals.len() <= MOST_TO_SEARCH
    }

    pub(super) fn sieve(&self) -> &Sieve {
        self.sieve
            .get_or_init(|| Sieve::new(&self.questions, self.animals.len()))
    }

    /// Changes one cell, and keeps all that is worked out from the cells in step.
    pub(super) fn change_cell(&mut self, animal: u32, index: u32, change: impl FnOnce(&mut Cell)) {
        let (index, animals) = (index as usize, self.animals.len());
        let question = &mut self.questions[index];
        self.column_bytes -= question.bytes();
        question.change(animal, change);
        self.column_bytes += question.bytes();
        if let Some(sieve) = self.sieve.get_mut()
            && !sieve.update(animal, index, &question.column, animals)
        {
            self.sieve.take();
        }
    }

    /// An opinion's answers to the known questions, each with its question's index.
    fn indexed_answers(&self, opinion: &Opinion) -> Vec<(u32, u8)> {
        let indexed = |&(id, percent): &(_, u8)| Some((self.question_index(id)?, percent.min(100)));
        opinion.answers.iter().filter_map(indexed).collect()
    }

    /// Remembers the question that a new animal was taught with. Such a lesson is two opinions: an
    /// aside on the wrong guess, and then a game that ends with the opposite answer.
    fn note_origin(&mut self, animal: u32, answers: &[(u32, u8)], source: Source) {
        match (source, self.last_aside.take(), answers) {
            (Source::Aside, _, &[(question, percent)]) => {
                self.last_aside = Some(Aside {
                    animal,
                    question,
                    percent,
                });
            }
            (Source::Game, Some(aside), &[.., last])
                if last == (aside.question, 100 - aside.percent) =>
            {
                let animal = &mut self.animals[animal as usize];
                if animal.backing == Backing::Nobody {
                    animal.origin = Some(Origin {
                        taken_for: aside.animal,
                        question: Some(aside.question),
                    });
                }
            }
            _ => {}
        }
    }

    fn add_imported(&mut self, animal: u32, answers: &[(u32, u8)], support: Support) {
        self.animals[animal as usize].backing = Backing::Common;
        for &(question, percent) in answers {
            self.questions[question as usize].credit(Backing::Common, 1);
            self.change_cell(animal, question, |cell| cell.add_imported(percent, support));
        }
    }

    /// Counts a game that has no author in full, such as one by a key that names no player.
    fn add_trusted(&mut self, index: u32, answers: &[(u32, u8)], source: Source) {
        if source == Source::Game {
            let animal = &mut self.animals[index as usize];
            animal.votes = animal.votes.saturating_add(PERSON.into());
            animal.backing = Backing::Common;
        }
        for &(question, percent) in answers {
            let played = Played::answer(percent, PERSON);
            self.add_played(index, question, played, Backing::Common);
        }
    }

    /// Counts one person's game, within the bounds on one person's say.
    fn add_authored(
        &mut self,
        author: AuthorId,
        animal: u32,
        mut answers: Vec<(u32, u8)>,
        source: Source,
    ) {
        self.authors.forget_old();
        if source == Source::Game {
            self.vote(author, animal);
        }
        self.authors.keep_new(author, animal, &mut answers);
        let is_own_animal = (self.authors).is_own(author, self.animals[animal as usize].backing);
        let record = self.authors.record(author);
        let weigh = |&(question, percent): &(u32, u8)| {
            let others = self.questions[question as usize].column.cell(animal);
            record.weigh(percent, others)
        };
        let weights: Vec<_> = answers.iter().map(weigh).collect();
        let is_believed = is_own_animal || record.is_believed();

        let mut tells_of_own_question = false;
        for (&(question, percent), weight) in answers.iter().zip(weights) {
            if is_believed && weight > 0 {
                let present = self.questions[question as usize].backing;
                let from = match present {
                    Backing::Common => present,
                    _ => self.authors.backing(author, present),
                };
                tells_of_own_question |= self.authors.is_own(author, present.with(from));
                self.add_played(animal, question, Played::answer(percent, weight), from);
            }
        }
        // A lesson is a game and an aside, and counts once.
        if (is_own_animal || tells_of_own_question) && source == Source::Game {
            self.authors.count_lesson(author);
        }
    }

    fn add_played(&mut self, animal: u32, question: u32, played: Played, from: Backing) {
        self.questions[question as usize].credit(from, 1);
        self.change_cell(animal, question, |cell| cell.played.add(played));
    }

    /// Makes an animal more popular for an author's having thought of it.
    fn vote(&mut self, author: AuthorId, index: u32) {
        let Some(vote) = self.authors.vote(author, index) else {
            return;
        };
        for &earlier in vote.earlier {
            let votes = &mut self.animals[earlier as usize].votes;
            *votes = votes.saturating_sub(vote.loss.into());
        }
        let animal = &mut self.animals[index as usize];
        animal.votes = animal.votes.saturating_add(vote.weight.into());
        animal.backing = (animal.backing).with(self.authors.backing(author, animal.backing));
    }
}
