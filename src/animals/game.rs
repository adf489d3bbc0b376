//! One game of Animals, derived from its setup and its moves.
//!
//! A move records what came next, so replay needs neither the tree nor the guesser. It records ids
//! and not text, so that what a moderator removes disappears from games too. These types are stored
//! as JSON: a field or variant may be added, but never renamed.

use serde::{Deserialize, Serialize};

use super::smart::percent_yes;
use super::{
    answer::Answer,
    ids::{NodeId, TermId},
};
use crate::words::Language;

/// The most moves in one game. It is enough to walk the deepest tree twice.
pub const MAX_MOVES: u32 = 2_500;
/// The most questions and guesses in a smart game.
pub const MAX_TURNS: usize = 100;
/// The turns that chat and MCP give a smart game. Real people's answers often need more than 20.
pub const TURNS_FOR_PEOPLE: usize = 30;

/// How a game began.
#[derive(Clone, Serialize, Deserialize)]
pub struct Setup {
    /// The name of the tree.
    pub tree: String,
    /// The tag of the edition that the game began on. An import gives the tree another tag.
    pub tag: String,
    /// The questions and guesses allowed in a smart game. A classic game has no limit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_turns: Option<usize>,
    /// The language that the game speaks, if that is not English.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
    pub first: Position,
}

/// A question or a guess that was put to the player.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Shown {
    pub term: TermId,
    /// The node that was shown. A smart game shows terms and has no nodes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub node: Option<NodeId>,
    /// In a smart game, the chance that the guesser's likeliest animal was the right one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub confidence: Option<f64>,
}

/// Where a game stands, and so what it waits for.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Position {
    Question(Shown),
    Guess(Shown),
    /// The guesser has given up and asks for a lesson. The value is its last wrong guess.
    Teach(Option<Shown>),
    Finished(Ending),
}

/// Why a game ended.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Guessed,
    Learned,
    /// The lesson waits for a moderator.
    Proposed,
    Resigned,
    /// The guesser gave up on a locked tree, which takes no lesson.
    Stumped,
    TreeDeleted,
    MoveLimit,
}

/// How a game ended.
#[derive(Clone, Serialize, Deserialize)]
pub struct Ending {
    pub reason: Reason,
    /// The animal that was guessed or learned.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub animal: Option<Shown>,
    /// The question at which this player and an earlier teacher of the same animal parted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parted_at: Option<Shown>,
    /// The questions that others answer differently, each with the percentage who say yes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub differences: Vec<(TermId, u8)>,
    /// For each of the `differences`, how many players stand behind that percentage.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub witnesses: Vec<u32>,
}

/// A lesson that could not be stored because the tree had changed. The player may send it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub animal: String,
    pub question: Option<String>,
    pub answer: Option<bool>,
}

/// Why a game could not go on from where it stood.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detour {
    /// Another player taught a lesson at the same guess first.
    TaughtFirst,
    /// A moderator removed the question or guess.
    Removed,
    /// An import replaced the tree's content with the edition of this tag.
    Replaced { tag: String },
}

/// One stored step of a game. `then` is the position that the move led to.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Answered {
        answer: Answer,
        /// Whether the player refused a guess but said that it is like their animal.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        is_close: bool,
        then: Position,
    },
    /// A smart game that had run out of turns was given more.
    Continued {
        max_turns: usize,
        then: Position,
    },
    Undone,
    /// A change to the tree moved the game to another position.
    Diverted {
        cause: Detour,
        draft: Option<Draft>,
        then: Position,
    },
    Ended(Ending),
}

/// A question or a guess, with the player's answer to it.
#[derive(Clone, Copy)]
pub struct Answered {
    pub shown: Shown,
    pub was_guess: bool,
    pub answer: Answer,
    pub is_close: bool,
}

/// A game of Animals as it stands after its moves.
#[derive(Clone)]
pub struct AnimalsGame {
    pub tree: String,
    pub tag: String,
    pub max_turns: Option<usize>,
    pub language: Language,
    /// The number of moves made, plus one.
    pub version: u32,
    pub position: Position,
    /// The answers that count. An undo takes the last one away.
    pub history: Vec<Answered>,
    pub draft: Option<Draft>,
    pub last_move: Option<Move>,
}

impl Shown {
    pub fn node(node: NodeId, term: TermId) -> Self {
        Self {
            node: Some(node),
            ..Self::term(term)
        }
    }

    pub fn term(term: TermId) -> Self {
        Self {
            term,
            node: None,
            confidence: None,
        }
    }
}

impl Ending {
    pub fn of(reason: Reason) -> Self {
        Self {
            reason,
            animal: None,
            parted_at: None,
            differences: Vec::new(),
            witnesses: Vec::new(),
        }
    }
}

impl Reason {
    pub fn name(self) -> &'static str {
        match self {
            Self::Guessed => "guessed",
            Self::Learned => "learned",
            Self::Proposed => "proposed",
            Self::Resigned => "resigned",
            Self::Stumped => "stumped",
            Self::TreeDeleted => "tree_deleted",
            Self::MoveLimit => "move_limit",
        }
    }
}

impl Move {
    /// Makes an ending or a detour also move the game to the edition with this tag.
    pub fn on_edition(self, tag: String) -> Self {
        let cause = Detour::Replaced { tag };
        match self {
            Self::Ended(ending) => Self::Diverted {
                cause,
                draft: None,
                then: Position::Finished(ending),
            },
            Self::Diverted { draft, then, .. } => Self::Diverted { cause, draft, then },
            other => other,
        }
    }
}

impl Position {
    pub fn at(shown: Shown, is_guess: bool) -> Self {
        if is_guess {
            Self::Guess(shown)
        } else {
            Self::Question(shown)
        }
    }

    pub fn is_guess(&self) -> bool {
        matches!(self, Self::Guess(_))
    }

    /// Returns the position's name in the API.
    pub fn phase(&self) -> &'static str {
        match self {
            Self::Question(_) => "question",
            Self::Guess(_) => "guess",
            Self::Teach(_) => "teach",
            Self::Finished(_) => "finished",
        }
    }

    /// Returns the question or guess that this position is about.
    pub fn shown(&self) -> Option<Shown> {
        match self {
            Self::Question(shown) | Self::Guess(shown) => Some(*shown),
            Self::Teach(guess) => *guess,
            Self::Finished(ending) => ending.animal,
        }
    }
}

impl AnimalsGame {
    pub fn new(setup: Setup) -> Self {
        Self {
            tree: setup.tree,
            tag: setup.tag,
            max_turns: setup.max_turns,
            language: setup.language.unwrap_or_default(),
            version: 1,
            position: setup.first,
            history: Vec::new(),
            draft: None,
            last_move: None,
        }
    }

    /// Plays a move that has been decided or stored.
    pub fn apply(&mut self, made: Move) {
        match made.clone() {
            Move::Answered {
                answer,
                is_close,
                then,
            } => {
                self.history.extend(self.answered(answer, is_close));
                self.position = then;
            }
            Move::Continued { max_turns, then } => {
                (self.max_turns, self.position) = (Some(max_turns), then);
            }
            Move::Undone => {
                if let Some(last) = self.history.pop() {
                    self.position = Position::at(last.shown, last.was_guess);
                }
            }
            Move::Diverted { cause, draft, then } => {
                if let Detour::Replaced { tag } = cause {
                    self.tag = tag;
                    self.history.clear();
                }
                self.draft = draft.or(self.draft.take());
                self.position = then;
            }
            Move::Ended(ending) => self.position = Position::Finished(ending),
        }
        self.version += 1;
        self.last_move = Some(made);
    }

    /// Returns the history as it would be after this answer.
    pub fn history_with(&self, answer: Answer, is_close: bool) -> Vec<Answered> {
        self.history
            .iter()
            .copied()
            .chain(self.answered(answer, is_close))
            .collect()
    }

    fn answered(&self, answer: Answer, is_close: bool) -> Option<Answered> {
        let was_guess = self.position.is_guess();
        self.position.shown().map(|shown| Answered {
            shown,
            was_guess,
            answer,
            is_close,
        })
    }

    /// Returns the answers that the current prompt takes.
    pub fn open_answers(&self) -> &'static [Answer] {
        match self.position {
            Position::Question(_) if self.is_smart() => &Answer::ALL,
            Position::Question(_) | Position::Guess(_) => &[Answer::Yes, Answer::No],
            Position::Teach(_) | Position::Finished(_) => &[],
        }
    }

    /// Whether the game ended in a lesson, which may have been held for review.
    pub fn was_taught(&self) -> bool {
        let reason = self.ending().map(|ending| ending.reason);
        matches!(reason, Some(Reason::Learned | Reason::Proposed))
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self.position, Position::Teach(_))
    }

    /// Whether the guesser gave up because it ran out of turns, and may be given more.
    pub fn can_continue(&self) -> bool {
        let is_spent = |turns| turns < MAX_TURNS && self.history.len() >= turns;
        self.has_given_up() && self.max_turns.is_some_and(is_spent)
    }

    /// Returns every question and guess whose text the game's view needs.
    pub fn shown(&self) -> Vec<Shown> {
        let parted_at = self.ending().and_then(|ending| ending.parted_at);
        let answered = self.history.iter().map(|step| step.shown);
        answered
            .chain(self.position.shown())
            .chain(parted_at)
            .collect()
    }

    /// Returns the questions answered so far, without the guesses.
    pub fn questions(&self) -> impl Iterator<Item = &Answered> {
        self.history.iter().filter(|step| !step.was_guess)
    }

    /// Returns each answered question with its answer as a percentage of yes. "Don't know" is left
    /// out.
    /// It takes only the turns that `is_wanted` picks by their place in the history.
    pub fn firm_answers(
        &self,
        is_wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (Shown, u8)> {
        let turns = self.history.iter().enumerate();
        let questions = turns.filter(move |(turn, step)| !step.was_guess && is_wanted(*turn));
        questions.filter_map(|(_, step)| Some((step.shown, percent_yes(step.answer)?)))
    }

    /// Returns every guess that the player has refused, oldest first.
    pub fn wrong_guesses(&self) -> impl Iterator<Item = Shown> {
        let is_refusal = |step: &&Answered| step.was_guess && step.answer == Answer::No;
        self.history
            .iter()
            .filter(is_refusal)
            .map(|step| step.shown)
    }

    pub fn is_smart(&self) -> bool {
        self.max_turns.is_some()
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.position {
            Position::Finished(ending) => Some(ending),
            _ => None,
        }
    }
}
