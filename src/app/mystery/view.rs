//! What a Mystery player is sent.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Session;
use crate::{
    app::{
        clock,
        games::{ACTIVE, FINISHED},
        trees::public_id,
    },
    mystery::{Answer, Clue, Entry, Narrator, Reason, Streak, Verdict, query::Suggestion},
    words::Language,
};

/// A game of Mystery. Text that a moderator has taken away reads `[removed]`.
#[derive(Serialize, ToSchema)]
#[schema(as = MysteryGame)]
pub struct MysteryView {
    /// A secret: whoever has it plays this game.
    pub id: Uuid,
    /// 1 in a new game; each move adds one.
    pub version: u32,
    /// `active` or `finished`.
    pub status: &'static str,
    pub tree: String,
    /// The language of `message`. Questions and names are in the tree's own.
    pub language: &'static str,
    /// The date of a daily game.
    #[schema(format = Date, required)]
    pub daily: Option<String>,
    /// When the next daily game comes. It is null if the player named their own `date`, since
    /// theirs comes at their own midnight.
    #[schema(format = DateTime, required)]
    pub next_daily_at: Option<String>,
    /// In the daily game of a named player or a group: the dates in a row that they have solved.
    #[schema(required)]
    pub streak: Option<u32>,
    /// The longest that `streak` has been.
    #[schema(required)]
    pub best_streak: Option<u32>,
    /// Whether the secret was named at the start, so that the game counts for no statistics.
    pub practice: bool,
    pub max_turns: u32,
    pub turns_left: u32,
    /// How many of the tree's animals fit all that the player has been told.
    pub remaining: usize,
    /// The questions and guesses so far, oldest first.
    pub history: Vec<MysteryEntry>,
    #[schema(required)]
    pub result: Option<MysteryResult>,
    /// When a game started without a key is deleted, unless a move is made.
    #[schema(format = DateTime, required)]
    pub expires_at: Option<String>,
    /// A few sentences about the latest move, in plain text.
    pub message: String,
    /// A few questions to ask and, near the end, guesses. A player who thinks of their own
    /// questions does better.
    pub actions: Vec<MysteryAction>,
}

/// A question or a guess, with Parlor's answer.
#[derive(Serialize, ToSchema)]
pub struct MysteryEntry {
    /// `question` or `guess`.
    pub kind: &'static str,
    /// What Parlor understood, as a question.
    pub text: String,
    /// `yes`, `no`, `sometimes`, or `unknown`, which costs no turn.
    pub answer: &'static str,
    /// For a guess: the name that was guessed.
    #[schema(required)]
    pub animal: Option<String>,
    /// The emoji of `animal`, if it has one.
    #[schema(required)]
    pub emoji: Option<String>,
    /// Whether the guess is true but too broad, as "dog" is for a poodle. Its `answer` is `yes`,
    /// and the game goes on.
    pub too_broad: bool,
    /// For a guess that did not win: how like the secret it is, from 1 (cold) to 5 (hot).
    #[schema(required, minimum = 1, maximum = 5)]
    pub warmth: Option<u8>,
    /// For a guess that did not win: a fact on which the secret differs from it, if one is left.
    #[schema(required)]
    pub clue: Option<MysteryClue>,
}

/// A true fact about the secret.
#[derive(Serialize, ToSchema)]
pub struct MysteryClue {
    /// The id of one of the tree's questions.
    pub question: String,
    /// That question's wording.
    pub text: String,
    /// `yes` or `no`.
    pub answer: &'static str,
}

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct MysteryResult {
    /// `solved`, `out_of_turns`, `resigned`, or `secret_removed` if a moderator has deleted the
    /// secret or its tree. More may come.
    pub reason: &'static str,
    pub secret: String,
    #[schema(required)]
    pub emoji: Option<String>,
    /// The turns that were used.
    pub turns: u32,
    /// A few lines to paste, which give nothing away.
    pub share: String,
}

/// A move that is open to the player now: post `body` to the game's URL plus `/` and `move`.
#[derive(Serialize, ToSchema)]
pub struct MysteryAction {
    pub label: String,
    /// `questions` or `guesses`.
    #[serde(rename = "move")]
    pub route: &'static str,
    pub body: MysteryActionBody,
}

#[derive(Serialize, ToSchema)]
pub struct MysteryActionBody {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub question: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub animal: Option<String>,
    pub expected_version: u32,
}

impl Session {
    /// Shows the game in a language that may not be the one it began in.
    pub(super) fn view_in(&self, language: Language, expires_at: Option<String>) -> MysteryView {
        let (game, narrator) = (&self.game, self.narrator(language));
        let (setup, outlook) = (&game.setup, self.outlook());
        let next_day = setup.daily.filter(|_| !setup.is_own_date);
        let is_over = game.ending().is_some();
        let history = game.history().iter();
        MysteryView {
            id: self.seated.id(),
            version: self.seated.version(),
            status: if is_over { FINISHED } else { ACTIVE },
            tree: setup.tree.clone(),
            language: language.tag(),
            daily: setup.daily.map(|day| day.to_string()),
            next_daily_at: next_day.map(|day| clock::format(day.end())),
            streak: self.streak.map(|streak| streak.length),
            best_streak: self.streak.map(|Streak { best, .. }| best),
            practice: self.seated.stored.header.practice,
            max_turns: setup.max_turns,
            turns_left: game.turns_left(),
            remaining: outlook.remaining,
            history: history.map(|entry| self.entry(&narrator, entry)).collect(),
            result: game.ending().map(|reason| self.result(&narrator, reason)),
            expires_at,
            message: narrator.message(outlook.remaining),
            actions: self.actions(&outlook.suggestions, language),
        }
    }

    /// Returns the buttons that make these moves.
    pub(super) fn actions(&self, moves: &[Suggestion], language: Language) -> Vec<MysteryAction> {
        let narrator = self.narrator(language);
        let action = |&suggestion: &Suggestion| {
            let (route, question, animal) = match suggestion {
                Suggestion::Question(id) => ("questions", Some(public_id(&self.edition, id)), None),
                Suggestion::Guess(id) => ("guesses", None, Some(self.catalog.text(id).to_owned())),
            };
            MysteryAction {
                label: narrator.suggestion(suggestion),
                route,
                body: MysteryActionBody {
                    question,
                    animal,
                    expected_version: self.seated.version(),
                },
            }
        };
        moves.iter().map(action).collect()
    }

    fn entry(&self, narrator: &Narrator, entry: &Entry) -> MysteryEntry {
        let shown = MysteryEntry {
            kind: "question",
            text: narrator.text(entry),
            answer: entry.answer().name(),
            animal: None,
            emoji: None,
            too_broad: false,
            warmth: None,
            clue: None,
        };
        let Entry::Guess(guess) = entry else {
            return shown;
        };
        MysteryEntry {
            kind: "guess",
            animal: Some(self.catalog.text(guess.animal).to_owned()),
            emoji: self.catalog.emoji(guess.animal).map(str::to_owned),
            too_broad: guess.verdict == Verdict::TooBroad,
            warmth: guess.warmth,
            clue: guess.clue.map(|clue| self.clue(clue)),
            ..shown
        }
    }

    fn clue(&self, Clue { question, is_yes }: Clue) -> MysteryClue {
        MysteryClue {
            question: public_id(&self.edition, self.catalog.current(question)),
            text: self.catalog.text(question).to_owned(),
            answer: Answer::from(is_yes).name(),
        }
    }

    fn result(&self, narrator: &Narrator, reason: Reason) -> MysteryResult {
        let secret = self.game.revealed_secret().unwrap_or_default();
        MysteryResult {
            reason: reason.name(),
            secret: self.catalog.text(secret).to_owned(),
            emoji: self.catalog.emoji(secret).map(str::to_owned),
            turns: self.game.turns_used(),
            share: narrator.share(),
        }
    }
}
