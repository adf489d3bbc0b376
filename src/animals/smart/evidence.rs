//! The tallies of how people answer each question for each animal.
//!
//! Sums are whole numbers, so opinions give the same tallies in whatever order they arrive.

use std::collections::{HashMap, HashSet};

use super::{Opinion, Source, TermId, Turn, percent_yes};

/// Heap bytes for each entry, with its index and spare capacity.
const ANIMAL_BYTES: usize = 28;
const QUESTION_BYTES: usize = 160;
const TALLY_BYTES: usize = 44;

/// A player clearly differs from the others when they are more than this many points apart.
const CLEAR_DIFFERENCE: u8 = 60;

const MILLION: f64 = 1e6;

/// Everything that the guesser knows about one tree's animals.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub(super) animals: Vec<Animal>,
    pub(super) questions: Vec<Question>,
    animal_places: HashMap<TermId, usize>,
    question_places: HashMap<TermId, usize>,
    /// By question and animal, the place of their tally among the question's.
    tally_places: HashMap<(TermId, TermId), u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Animal {
    pub id: TermId,
    pub popularity: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Question {
    pub id: TermId,
    /// Only for the animals that someone has answered for.
    pub tallies: Vec<Tally>,
    pub totals: Totals,
}

/// The answers to one question for one animal.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    /// The animal's place in the list of animals.
    pub animal: u32,
    pub count: u32,
    percent_sum: u32,
    /// The share of yes, from 0 to 1, kept because every move reads every tally.
    pub share: f32,
}

/// Sums over a question's tallies. Each animal counts once, however often it is played.
#[derive(Clone, Debug, Default)]
pub(super) struct Totals {
    /// Of the share of yes, in millionths.
    share: i64,
    /// How many animals have been answered for more than once.
    repeated: i64,
    /// Of the chance that two answers for one such animal disagree, in millionths.
    disagreement: i64,
}

impl Evidence {
    /// Makes an animal one that can be guessed. Adding it again changes nothing.
    pub fn add_animal(&mut self, id: TermId) {
        self.animal_places.entry(id).or_insert_with(|| {
            self.animals.push(Animal { id, popularity: 0 });
            self.animals.len() - 1
        });
    }

    /// Makes a question one that can be asked. Adding it again changes nothing.
    pub fn add_question(&mut self, id: TermId) {
        self.question_places.entry(id).or_insert_with(|| {
            self.questions.push(Question {
                id,
                tallies: Vec::new(),
                totals: Totals::default(),
            });
            self.questions.len() - 1
        });
    }

    /// Counts an opinion, less whatever it says of animals and questions that were never added.
    pub fn add(&mut self, opinion: &Opinion) {
        let Some(animal) = self.animal_place(opinion.animal) else {
            return;
        };
        if opinion.source != Source::Aside {
            let popularity = &mut self.animals[animal].popularity;
            *popularity = popularity.saturating_add(1);
        }
        let mut counted = HashSet::with_capacity(opinion.answers.len());
        for &(id, percent) in opinion.answers.iter().filter(|(id, _)| counted.insert(*id)) {
            let Some(&place) = self.question_places.get(&id) else {
                continue;
            };
            let Question {
                tallies, totals, ..
            } = &mut self.questions[place];
            let place = self
                .tally_places
                .entry((id, opinion.animal))
                .or_insert_with(|| {
                    tallies.push(Tally {
                        animal: animal as u32,
                        ..Tally::default()
                    });
                    tallies.len() as u32 - 1
                });
            let tally = &mut tallies[*place as usize];
            totals.shift(tally, -1);
            tally.add(percent.min(100));
            totals.shift(tally, 1);
        }
    }

    /// Roughly how much of the heap this takes.
    pub fn bytes(&self) -> usize {
        self.animals.len() * ANIMAL_BYTES
            + self.questions.len() * QUESTION_BYTES
            + self.tally_places.len() * TALLY_BYTES
    }

    /// The questions on which a player clearly differed from the others about `animal`, with the
    /// others' percent yes. Call it before adding the player's own game.
    pub fn differences(&self, animal: TermId, turns: &[Turn]) -> Vec<(TermId, u8)> {
        let difference = |turn: &Turn| {
            let &Turn::Asked(question, answer) = turn else {
                return None;
            };
            let place = *self.tally_places.get(&(question, animal))?;
            let tally = self.question(question)?.tallies[place as usize];
            let others = (tally.share * 100.0).round() as u8;
            (percent_yes(answer)?.abs_diff(others) > CLEAR_DIFFERENCE).then_some((question, others))
        };
        turns.iter().filter_map(difference).collect()
    }

    /// The share of all pairs of an animal and a question that someone has answered.
    pub(super) fn density(&self) -> f64 {
        let pairs = self.animals.len() as f64 * self.questions.len() as f64;
        self.tally_places.len() as f64 / pairs.max(1.0)
    }

    pub(super) fn animal_place(&self, id: TermId) -> Option<usize> {
        self.animal_places.get(&id).copied()
    }

    pub(super) fn question(&self, id: TermId) -> Option<&Question> {
        Some(&self.questions[*self.question_places.get(&id)?])
    }
}

impl Tally {
    fn add(&mut self, percent: u8) {
        // Tens of millions of answers fill a tally, and more would tell nothing.
        if self.count < u32::MAX / 100 {
            self.count += 1;
            self.percent_sum += u32::from(percent);
            self.share = self.percent_sum as f32 / (self.count * 100) as f32;
        }
    }
}

impl Totals {
    /// Puts a tally in (`sign` 1) or takes it out (-1).
    fn shift(&mut self, tally: &Tally, sign: i64) {
        let (share, count) = (f64::from(tally.share), f64::from(tally.count));
        self.share += sign * (share * MILLION) as i64;
        if tally.count > 1 {
            let disagreement = 2.0 * share * (1.0 - share) * count / (count - 1.0);
            self.repeated += sign;
            self.disagreement += sign * (disagreement * MILLION) as i64;
        }
    }

    pub fn share(&self) -> f64 {
        self.share as f64 / MILLION
    }

    pub fn repeated(&self) -> f64 {
        self.repeated as f64
    }

    pub fn disagreement(&self) -> f64 {
        self.disagreement as f64 / MILLION
    }
}
