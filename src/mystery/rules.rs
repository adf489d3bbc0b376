//! Deciding a move: answering a question, and judging a guess. Only this module uses the secret.

use std::cmp::Ordering;

use super::{
    Answer, Catalog, Clue, Entry, MysteryGame, Verdict,
    column::Column,
    game::{Guess, Move},
    outlook::fitting,
    query::{Query, Suggestion},
};
use crate::{animals::ids::TermId, words::messages};

/// The share of the remaining animals that the ideal clue leaves. A good question leaves half, so a
/// stronger clue would make asking pointless.
const CLUE_LEAVES: f32 = 0.58;
/// How much further from that share a clue may be, and still be chosen, if its answer is yes.
const WORTH_OF_A_YES: f32 = 0.15;
/// How much further from that share a clue may be if hardly anyone would dispute it.
const WORTH_OF_CERTAINTY: f32 = 0.15;
/// Clues that are within this much of the ideal are equally good, and the plainest is given.
const TOLERANCE: f32 = 0.1;
/// For each warmth from 2 to 5, the greatest share of animals that may be nearer to the secret.
const MOST_NEARER: [f32; 4] = [0.6, 0.3, 0.12, 0.03];
/// The most animals that a guess is compared with to find its warmth.
const WARMTH_SAMPLE: usize = 100;
const HOTTEST: u8 = 5;

/// A move that a player wants to make.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Play {
    Ask(Query),
    Guess(TermId),
    Resign,
}

impl From<Suggestion> for Play {
    fn from(suggestion: Suggestion) -> Self {
        match suggestion {
            Suggestion::Question(question) => Self::Ask(Query::Fact(question)),
            Suggestion::Guess(animal) => Self::Guess(animal),
        }
    }
}

messages! {
    /// Why a move is refused.
    #[derive(PartialEq, Eq)]
    pub enum Refusal {
        GameOver = "mystery-game-over",
        /// The move names something that a moderator has since removed.
        Removed = "mystery-move-removed",
    }
}

impl MysteryGame {
    /// Whether the tree has lost the secret, so that the next move ends the game.
    pub fn is_void(&self, catalog: &Catalog) -> bool {
        !catalog.has_animal(self.secret)
    }

    /// Decides what a play leads to. It changes nothing.
    pub fn decide(&self, catalog: &Catalog, play: &Play) -> Result<Move, Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::GameOver);
        }
        match (catalog.index_of(self.secret), play) {
            (None, _) => Ok(Move::SecretRemoved),
            (_, Play::Resign) => Ok(Move::Resigned),
            (Some(secret), Play::Ask(query)) => self.ask(catalog, secret, query),
            (Some(secret), &Play::Guess(animal)) => self.guess(catalog, secret, animal),
        }
    }

    fn ask(&self, catalog: &Catalog, secret: usize, query: &Query) -> Result<Move, Refusal> {
        let is_known = |&term: &TermId| catalog.has_question(term) || catalog.has_animal(term);
        if !query.terms().iter().all(is_known) {
            return Err(Refusal::Removed);
        }
        let mut parts = Vec::new();
        let answer = Answer::to(query, &mut |simple| {
            self.fixed_answer(catalog, simple).unwrap_or_else(|| {
                let answer = catalog.answer(secret, simple);
                parts.push((simple.clone(), answer));
                answer
            })
        });
        let was_asked = self.history().iter().any(|entry| match entry {
            Entry::Question(earlier, _) => catalog.are_alike(earlier.positive(), query.positive()),
            Entry::Guess(_) => false,
        });
        let query = query.clone();
        Ok(match was_asked {
            true => Move::Repeated(Entry::Question(query, answer)),
            false => Move::Asked {
                query,
                answer,
                parts,
            },
        })
    }

    fn guess(&self, catalog: &Catalog, secret: usize, animal: TermId) -> Result<Move, Refusal> {
        let guessed = catalog.index_of(animal).ok_or(Refusal::Removed)?;
        let animal = catalog.current(animal);
        let mut guess = Guess {
            animal,
            verdict: catalog.animals()[secret].verdict_on(animal),
            warmth: None,
            clue: None,
        };
        if guess.verdict == Verdict::Right {
            return Ok(Move::Guessed(guess));
        }
        let earlier = self.history().iter().find(
            |entry| matches!(entry, Entry::Guess(it) if catalog.current(it.animal) == animal),
        );
        if let Some(earlier) = earlier {
            return Ok(Move::Repeated(earlier.clone()));
        }
        guess.warmth = Some(match guess.verdict {
            Verdict::TooBroad => HOTTEST,
            _ => warmth(catalog, secret, guessed),
        });
        guess.clue = self.clue(catalog, secret, guess);
        Ok(Move::Guessed(guess))
    }

    /// Chooses among the untold facts on which the secret and a guess differ.
    fn clue(&self, catalog: &Catalog, secret: usize, guess: Guess) -> Option<Clue> {
        let guessed = catalog.index_of(guess.animal)?;
        let remaining = fitting(catalog, self.history().iter().chain([&Entry::Guess(guess)]));
        let count = remaining.count().max(1) as f32;
        let clues = catalog.columns().filter_map(|(question, column)| {
            let is_yes = column.answer(secret).firm()?;
            if column.answer(guessed).firm()? == is_yes
                || self.fixed_answer(catalog, &Query::Fact(question)).is_some()
            {
                return None;
            }
            let split = column.split(&remaining);
            let ruled_out = split.sometimes + if is_yes { split.no } else { split.yes };
            let left = 1.0 - ruled_out as f32 / count;
            let misfit = (left - CLUE_LEAVES).abs()
                + WORTH_OF_A_YES * f32::from(!is_yes)
                + WORTH_OF_CERTAINTY * f32::from(!column.is_beyond_doubt(secret));
            Some(((misfit / TOLERANCE) as u32, Clue { question, is_yes }))
        });
        let best = clues.min_by_key(|&(misfit, _)| misfit);
        best.map(|(_, clue)| clue)
    }

    /// Returns the answer that the game has already settled on for a question with no parts.
    fn fixed_answer(&self, catalog: &Catalog, simple: &Query) -> Option<Answer> {
        let mut fixed = self.fixed.iter();
        let found = fixed.find(|(earlier, _)| catalog.are_alike(earlier, simple));
        found.map(|&(_, answer)| answer)
    }
}

/// Rates a guess by how few of the tree's other animals are more like the secret. So the scale
/// suits any tree, however alike its animals are.
fn warmth(catalog: &Catalog, secret: usize, guessed: usize) -> u8 {
    let with_answer = |(_, column)| Some((column, Column::answer(column, secret).firm()?));
    let facts: Vec<(&Column, bool)> = catalog.columns().filter_map(with_answer).collect();
    let own = likeness(&facts, guessed);
    let count = catalog.animals().len();
    let sample = (0..count).step_by(count.div_ceil(WARMTH_SAMPLE));
    let others = sample.filter(|other| ![secret, guessed].contains(other));
    let (mut nearer, mut compared) = (0.0, 0.0_f32);
    for other in others {
        compared += 1.0;
        nearer += match likeness(&facts, other).total_cmp(&own) {
            Ordering::Greater => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Less => 0.0,
        };
    }
    let share = nearer / compared.max(1.0);
    1 + MOST_NEARER.iter().filter(|&&most| share <= most).count() as u8
}

/// Measures how like the secret an animal is: the share of what is true of either that is true of
/// both. `facts` has the secret's answers.
fn likeness(facts: &[(&Column, bool)], animal: usize) -> f32 {
    let (mut of_both, mut of_either) = (0_u32, 0_u32);
    for &(column, of_secret) in facts {
        if let Some(of_animal) = column.answer(animal).firm() {
            of_both += u32::from(of_secret && of_animal);
            of_either += u32::from(of_secret || of_animal);
        }
    }
    of_both as f32 / of_either.max(1) as f32
}
