//! What an Animals player is sent.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::{
    animals::{
        answer::Answer,
        game::{AnimalsGame, Answered, Draft, Ending, Move, Position, Reason},
        narration::Narrator,
    },
    app::games::{ACTIVE, Action, ActionBody, FINISHED},
};

/// A game of Animals. Text that a moderator has taken away reads `[removed]`.
#[derive(Serialize, ToSchema)]
#[schema(as = AnimalsGame)]
pub struct AnimalsView {
    /// A secret: whoever has it plays this game.
    pub id: Uuid,
    /// 1 in a new game; each move adds one.
    pub version: u32,
    /// `active` or `finished`.
    pub status: &'static str,
    pub tree: String,
    /// `classic` or `smart`.
    pub mode: &'static str,
    /// `question` and `guess` take an answer, `teach` takes a lesson; then `finished`.
    pub phase: &'static str,
    /// What to ask the player now.
    #[schema(required)]
    pub prompt: Option<String>,
    /// In `guess` the animal guessed; in `teach` the last wrong guess.
    #[schema(required)]
    pub guess: Option<String>,
    /// The emoji of `guess`, if it has one.
    #[schema(required)]
    pub emoji: Option<String>,
    /// In classic mode: the id of the current node, or at the end that of the animal.
    #[schema(required)]
    pub node: Option<String>,
    /// In smart mode: the chance, from 0 to 1, that the likeliest animal is the right one.
    #[schema(required)]
    pub confidence: Option<f64>,
    /// In smart mode: the questions and guesses allowed.
    #[schema(required)]
    pub max_turns: Option<usize>,
    /// Whether the guesser has run out of turns, and `continue` would give it ten more.
    pub can_continue: bool,
    /// In `teach`: whether a moderator has barred this player, so that a lesson would be refused.
    pub barred: bool,
    /// The questions and guesses answered so far.
    pub history: Vec<AnsweredPrompt>,
    /// The animals that the player has said no to, oldest first. A lesson cannot be about one.
    #[schema(required = false)]
    pub wrong_guesses: Vec<String>,
    /// After a lesson: `applied`; `held` for a moderator; or `displaced` if the tree had changed
    /// there and the game goes on.
    #[schema(required)]
    pub lesson: Option<&'static str>,
    /// A displaced lesson, kept to be sent again.
    #[schema(required)]
    pub draft: Option<DraftLesson>,
    #[schema(required)]
    pub result: Option<AnimalsResult>,
    /// When a game started without a key is deleted, unless a move is made.
    #[schema(format = DateTime, required)]
    pub expires_at: Option<String>,
    /// A few sentences for the player, in plain text.
    pub message: String,
    /// The answers open to you now.
    pub actions: Vec<Action>,
}

/// A question or a guess, with the player's answer.
#[derive(Serialize, ToSchema)]
#[schema(as = Exchange)]
pub struct AnsweredPrompt {
    pub prompt: String,
    pub answer: &'static str,
}

/// A lesson that could not be stored because the tree had changed.
#[derive(Serialize, ToSchema)]
pub struct DraftLesson {
    pub animal: String,
    #[schema(required)]
    pub question: Option<String>,
    #[schema(required)]
    pub answer: Option<&'static str>,
}

/// How a game ended.
#[derive(Serialize, ToSchema)]
pub struct AnimalsResult {
    /// `guessed`, `learned`, `proposed`, `resigned`, `stumped` (a miss on a locked tree),
    /// `tree_deleted` or `move_limit`. More may come.
    pub reason: &'static str,
    /// The animal guessed or learned.
    #[schema(required)]
    pub animal: Option<String>,
    /// If the tree already knew the animal, this is the question that the player answered unlike
    /// whoever first taught it.
    #[schema(required)]
    pub parted_at: Option<String>,
    /// In smart mode: the answers on which this player differed from the others.
    pub differences: Vec<Difference>,
}

/// A question that this player answered differently from the others.
#[derive(Serialize, ToSchema)]
pub struct Difference {
    pub prompt: String,
    /// This player's answer.
    pub answer: &'static str,
    /// The share of the others, from 0 to 1, who say yes for this animal.
    pub others_yes: f64,
    /// How many other players have answered. If it is 0, the share comes from an imported file.
    pub people: u32,
}

impl AnimalsView {
    /// Shows a game. `node` is the API's id of its current node.
    pub(super) fn new(
        id: Uuid,
        narrator: &Narrator,
        node: Option<String>,
        expires_at: Option<String>,
    ) -> Self {
        let Narrator { game, excerpt, .. } = narrator;
        let shown = game.position.shown();
        let guess =
            shown.filter(|_| matches!(game.position, Position::Guess(_) | Position::Teach(_)));
        let answered = |step: &Answered| AnsweredPrompt {
            prompt: narrator.prompt_of(step),
            answer: if step.is_close {
                "close"
            } else {
                step.answer.name()
            },
        };
        let is_over = game.ending().is_some();
        Self {
            id,
            version: game.version,
            status: if is_over { FINISHED } else { ACTIVE },
            tree: game.tree.clone(),
            mode: if game.is_smart() { "smart" } else { "classic" },
            phase: game.position.phase(),
            prompt: narrator.prompt(),
            guess: guess.map(|guess| excerpt.text(&guess)),
            emoji: guess.and_then(|guess| excerpt.emoji(&guess)),
            node,
            confidence: shown.and_then(|shown| shown.confidence),
            max_turns: game.max_turns,
            can_continue: game.can_continue(),
            barred: narrator.is_barred,
            history: game.history.iter().map(answered).collect(),
            wrong_guesses: narrator
                .wrong_guesses()
                .into_iter()
                .map(Into::into)
                .collect(),
            lesson: match (game.ending().map(|ending| ending.reason), &game.last_move) {
                (Some(Reason::Learned), _) => Some("applied"),
                (Some(Reason::Proposed), _) => Some("held"),
                (_, Some(Move::Diverted { draft: Some(_), .. })) => Some("displaced"),
                _ => None,
            },
            draft: game
                .draft
                .clone()
                .filter(|_| !is_over)
                .map(DraftLesson::from),
            result: game.ending().map(|ending| result(narrator, ending)),
            expires_at,
            message: narrator.message(),
            actions: game
                .open_answers()
                .iter()
                .map(|&answer| action(game, answer))
                .collect(),
        }
    }
}

/// Shows how a game ended.
fn result(narrator: &Narrator, ending: &Ending) -> AnimalsResult {
    let differences = narrator
        .differences(ending)
        .into_iter()
        .map(|found| Difference {
            prompt: found.question.to_owned(),
            answer: found.answer.name(),
            others_yes: f64::from(found.percent_yes) / 100.0,
            people: found.people,
        });
    AnimalsResult {
        reason: ending.reason.name(),
        animal: ending.animal.map(|animal| narrator.excerpt.text(&animal)),
        parted_at: ending
            .parted_at
            .map(|question| narrator.excerpt.text(&question)),
        differences: differences.collect(),
    }
}

/// Returns the button that sends an answer.
fn action(game: &AnimalsGame, answer: Answer) -> Action {
    let body = ActionBody {
        answer: Some(answer.name()),
        expected_version: game.version,
        ..ActionBody::default()
    };
    Action {
        label: answer.label(game.language),
        route: "answers",
        body,
    }
}

impl From<Draft> for DraftLesson {
    fn from(
        Draft {
            animal,
            question,
            answer,
        }: Draft,
    ) -> Self {
        Self {
            animal,
            question,
            answer: answer.map(|answer| Answer::from(answer).name()),
        }
    }
}
