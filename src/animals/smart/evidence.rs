//! The tallies of how people answer each question for each animal.
//!
//! Sums are whole numbers and maps are ordered by id, so the same opinions give the same moves
//! in whatever order they arrive.

use std::collections::{BTreeMap, HashSet};

use super::{Opinion, Source, TermId, Turn, percent_yes};

/// Heap bytes for each entry, allowing for half-empty nodes; a question's include its first node.
const ANIMAL_BYTES: usize = 40;
const QUESTION_BYTES: usize = 320;
const TALLY_BYTES: usize = 36;

/// A player clearly differs from the others when they are more than this many points apart.
const CLEAR_DIFFERENCE: u8 = 60;

/// Everything that the guesser knows about one tree's animals.
#[derive(Clone, Debug, Default)]
pub struct Evidence {
    pub(super) animals: BTreeMap<TermId, Animal>,
    pub(super) questions: BTreeMap<TermId, Question>,
    tally_count: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Animal {
    /// The animal's place in a dense list of all the animals.
    pub slot: u32,
    pub popularity: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Question {
    /// Only the animals that someone has answered for.
    pub tallies: BTreeMap<TermId, Tally>,
    pub totals: Totals,
}

/// The answers to one question for one animal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tally {
    pub slot: u32,
    count: u32,
    percent_sum: u32,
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

const MILLION: f64 = 1e6;

impl Evidence {
    /// Makes an animal one that can be guessed. Adding it again changes nothing.
    pub fn add_animal(&mut self, id: TermId) {
        let slot = self.animals.len() as u32;
        self.animals.entry(id).or_insert(Animal {
            slot,
            popularity: 0,
        });
    }

    /// Makes a question one that can be asked. Adding it again changes nothing.
    pub fn add_question(&mut self, id: TermId) {
        self.questions.entry(id).or_default();
    }

    /// Counts an opinion, less whatever it says of animals and questions that were never added.
    pub fn add(&mut self, opinion: &Opinion) {
        let Some(animal) = self.animals.get_mut(&opinion.animal) else {
            return;
        };
        if opinion.source != Source::Aside {
            animal.popularity = animal.popularity.saturating_add(1);
        }
        let mut counted = HashSet::with_capacity(opinion.answers.len());
        for &(id, percent) in &opinion.answers {
            if let Some(question) = self.questions.get_mut(&id)
                && counted.insert(id)
            {
                let before = question.tallies.len();
                question.count(opinion.animal, animal.slot, percent.min(100));
                self.tally_count += question.tallies.len() - before;
            }
        }
    }

    /// Roughly how much of the heap this takes.
    pub fn bytes(&self) -> usize {
        self.animals.len() * ANIMAL_BYTES
            + self.questions.len() * QUESTION_BYTES
            + self.tally_count * TALLY_BYTES
    }

    /// The questions on which a player clearly differed from the others about `animal`, with the
    /// others' percent yes. Call it before adding the player's own game.
    pub fn differences(&self, animal: TermId, turns: &[Turn]) -> Vec<(TermId, u8)> {
        let difference = |turn: &Turn| {
            let &Turn::Asked(question, answer) = turn else {
                return None;
            };
            let tally = self.questions.get(&question)?.tallies.get(&animal)?;
            let others = (tally.share() * 100.0).round() as u8;
            (percent_yes(answer)?.abs_diff(others) > CLEAR_DIFFERENCE).then_some((question, others))
        };
        turns.iter().filter_map(difference).collect()
    }
}

impl Question {
    fn count(&mut self, animal: TermId, slot: u32, percent: u8) {
        let tally = self.tallies.entry(animal).or_insert(Tally {
            slot,
            count: 0,
            percent_sum: 0,
        });
        // Tens of millions of answers fill a tally, and more would tell nothing.
        if tally.count == u32::MAX / 100 {
            return;
        }
        self.totals.shift(tally, -1);
        tally.count += 1;
        tally.percent_sum += u32::from(percent);
        self.totals.shift(tally, 1);
    }
}

impl Tally {
    pub fn count(&self) -> f64 {
        f64::from(self.count)
    }

    /// How many of the answers were yes; a hedged one counts in part.
    pub fn yeses(&self) -> f64 {
        f64::from(self.percent_sum) * 0.01
    }

    pub fn share(&self) -> f64 {
        self.yeses() / self.count()
    }
}

impl Totals {
    /// Puts a tally in (`sign` 1) or takes it out (-1).
    fn shift(&mut self, tally: &Tally, sign: i64) {
        if tally.count == 0 {
            return;
        }
        let (share, count) = (tally.share(), tally.count());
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
