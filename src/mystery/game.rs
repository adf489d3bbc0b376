//! A game of Mystery as it is stored, and the state that its moves lead to.
//!
//! The setup and the moves are stored as JSON, so a field or a variant may be added but never
//! renamed. They hold the ids of the tree's texts, so a text that a moderator removes also leaves
//! the games that have shown it.

use serde::{Deserialize, Serialize};

use super::{Answer, Day, query::Query};
use crate::{animals::ids::TermId, words::Language};

/// The turns of a game that names no other number.
pub const USUAL_TURNS: u32 = 20;
pub const MAX_TURNS: u32 = 100;
/// A game ends after this many moves, free ones included.
pub const MAX_MOVES: usize = 200;

/// All that the players may know of how a game began.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Setup {
    pub tree: String,
    /// The tag of the edition that the game is played on.
    pub tag: String,
    pub max_turns: u32,
    pub language: Language,
    /// The date, if this is a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Day>,
    /// Whether the player named that date, so that their day may not be UTC's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_own_date: bool,
    /// The name of the chat, if a group plays the game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
}

/// A setup with its secret, which is the form in which a new game is stored.
#[derive(Serialize, Deserialize)]
pub struct Opening {
    #[serde(flatten)]
    pub setup: Setup,
    pub secret: TermId,
}

/// A stored move. It has Parlor's answer too, so that no later change to the tree alters it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Asked {
        query: Query,
        answer: Answer,
        /// The answer to each simple part of the query, which the players may not have learned.
        parts: Vec<(Query, Answer)>,
    },
    Guessed(Guess),
    /// A question or a guess that was made before, with its answer.
    Repeated(Entry),
    Resigned,
    SecretRemoved,
}

/// A question or a guess, with all that the players were told about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Question(Query, Answer),
    Guess(Guess),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub animal: TermId,
    pub verdict: Verdict,
    /// How like the secret the animal is, from 1 to 5, unless it is the secret.
    pub warmth: Option<u8>,
    pub clue: Option<Clue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Right,
    /// The secret is a kind of the animal that was guessed.
    TooBroad,
    Wrong,
}

/// A fact of the secret.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clue {
    pub question: TermId,
    pub is_yes: bool,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Solved,
    /// The turns, or else the moves, have run out.
    OutOfTurns,
    Resigned,
    /// A moderator has deleted the secret or its tree.
    SecretRemoved,
}

/// A game in play or finished. Only the rules can see its secret before the end.
#[derive(Clone)]
pub struct MysteryGame {
    pub setup: Setup,
    pub(super) secret: TermId,
    /// The secret's answer to each simple question that the game has touched. The rules go by
    /// these, and not by the tree, which may have changed since.
    pub(super) fixed: Vec<(Query, Answer)>,
    history: Vec<Entry>,
    last_move: Option<Move>,
    moves: usize,
}

impl MysteryGame {
    pub fn new(Opening { setup, secret }: Opening) -> Self {
        Self {
            setup,
            secret,
            fixed: Vec::new(),
            history: Vec::new(),
            last_move: None,
            moves: 0,
        }
    }

    /// Makes a move that the rules have decided.
    pub fn apply(&mut self, made: Move) {
        match &made {
            Move::Asked {
                query,
                answer,
                parts,
            } => {
                self.fixed.extend_from_slice(parts);
                self.history.push(Entry::Question(query.clone(), *answer));
            }
            Move::Guessed(guess) => {
                self.fixed.extend(guess.clue.map(Clue::as_answer));
                self.history.push(Entry::Guess(*guess));
            }
            Move::Repeated(_) | Move::Resigned | Move::SecretRemoved => {}
        }
        self.moves += 1;
        self.last_move = Some(made);
    }

    pub fn history(&self) -> &[Entry] {
        &self.history
    }

    pub(super) fn last_move(&self) -> Option<&Move> {
        self.last_move.as_ref()
    }

    pub fn turns_used(&self) -> u32 {
        let paid = self.history.iter().filter(|entry| entry.costs_a_turn());
        paid.count() as u32
    }

    pub fn turns_left(&self) -> u32 {
        self.setup.max_turns.saturating_sub(self.turns_used())
    }

    /// Says why the game has ended, if it has.
    pub fn ending(&self) -> Option<Reason> {
        match self.last_move.as_ref()? {
            Move::Guessed(guess) if guess.verdict == Verdict::Right => Some(Reason::Solved),
            Move::Resigned => Some(Reason::Resigned),
            Move::SecretRemoved => Some(Reason::SecretRemoved),
            _ => (self.turns_left() == 0 || self.moves >= MAX_MOVES).then_some(Reason::OutOfTurns),
        }
    }

    /// Returns the secret, once the game has ended.
    pub fn revealed_secret(&self) -> Option<TermId> {
        self.ending().map(|_| self.secret)
    }
}

impl Entry {
    /// Returns the answer to what the player asked. "Is it a dog?" is true of a poodle.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Question(_, answer) => *answer,
            Self::Guess(guess) => (guess.verdict != Verdict::Wrong).into(),
        }
    }

    pub fn costs_a_turn(&self) -> bool {
        self.answer() != Answer::Unknown
    }
}

impl Clue {
    /// Returns the question and the answer that would tell the same.
    pub fn as_answer(self) -> (Query, Answer) {
        (Query::Fact(self.question), self.is_yes.into())
    }
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::OutOfTurns => "out_of_turns",
            Self::Resigned => "resigned",
            Self::SecretRemoved => "secret_removed",
        }
    }
}
