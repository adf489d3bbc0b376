//! Deciding a move: answering a question, and judging a guess. Only this module uses the secret.

use super::{
    Answer, Catalog, Clue, Entry, MysteryGame, Verdict,
    game::{Guess, Move},
    outlook::fitting,
    query::{Query, Suggestion},
};
use crate::{animals::ids::TermId, words::messages};

/// The share of the remaining animals that the ideal clue leaves. A stronger clue would end the
/// game before it had begun, and a weaker one would not be worth a turn.
const CLUE_LEAVES: f32 = 0.45;
/// How far from that share a clue may be, and still be chosen, for saying what the secret is and
/// not what it is not.
const WORTH_OF_A_YES: f32 = 0.15;
/// The same for a fact that hardly anyone would dispute.
const WORTH_OF_CERTAINTY: f32 = 0.15;
/// The likeness at which each warmth from 2 to 5 begins.
const WARMTH_FROM: [f32; 4] = [0.2, 0.33, 0.46, 0.6];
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
            Entry::Question(earlier, _) => catalog.are_alike(positive(earlier), positive(query)),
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
            let left = 1.0 - (if is_yes { split.no } else { split.yes }) as f32 / count;
            let worth = WORTH_OF_A_YES * f32::from(is_yes)
                + WORTH_OF_CERTAINTY * f32::from(column.is_beyond_doubt(secret));
            Some((
                (left - CLUE_LEAVES).abs() - worth,
                Clue { question, is_yes },
            ))
        });
        let best = clues.min_by(|(a, _), (b, _)| a.total_cmp(b));
        best.map(|(_, clue)| clue)
    }

    fn fixed_answer(&self, catalog: &Catalog, simple: &Query) -> Option<Answer> {
        let mut fixed = self.fixed.iter();
        let found = fixed.find(|(earlier, _)| catalog.are_alike(earlier, simple));
        found.map(|&(_, answer)| answer)
    }
}

/// Strips a query's negation, since asking the opposite of a question is asking it again.
pub(super) fn positive(query: &Query) -> &Query {
    match query {
        Query::Not(inner) => positive(inner),
        _ => query,
    }
}

/// Rates how alike two animals are, by the share of what is true of either that is true of both.
fn warmth(catalog: &Catalog, one: usize, other: usize) -> u8 {
    let (mut of_both, mut of_either) = (0_u32, 0_u32);
    for (_, column) in catalog.columns() {
        if let Some((a, b)) = column.answer(one).firm().zip(column.answer(other).firm()) {
            of_both += u32::from(a && b);
            of_either += u32::from(a || b);
        }
    }
    let likeness = of_both as f32 / of_either.max(1) as f32;
    1 + WARMTH_FROM.partition_point(|&from| from <= likeness) as u8
}
