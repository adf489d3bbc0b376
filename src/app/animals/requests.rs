//! What an Animals player can send.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::app::{Error, Result, Spoken, input, trees::Lesson};

const DEFAULT_TURNS: u32 = 20;
const MAX_TURNS: u32 = 100;

/// `classic` walks the tree. `smart` weighs how people have answered, and survives wrong answers.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    Smart,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"tree": "default", "mode": "classic"})))]
pub struct NewAnimals {
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// What moderators and the leaderboard show. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// `default` if left out. Try `zoo`.
    pub tree: Option<String>,
    pub mode: Option<Mode>,
    /// In smart mode: the questions and guesses allowed, 20 by default.
    #[schema(minimum = 1, maximum = 100)]
    pub max_turns: Option<u32>,
    /// A repeat with the same key gets the same game. Ignored without an API key.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"answer": "yes"})))]
pub struct PlayerAnswer {
    /// `yes` or `no`, as people write them. A smart question also takes `probably`,
    /// `probably_not` and `unknown`.
    pub answer: Spoken,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"animal": "cod", "question": "Does it attack people?", "answer": "no"})))]
pub struct GameLesson {
    /// The animal that the player thought of. At most 100 characters.
    #[schema(min_length = 1)]
    pub animal: String,
    /// Tells it from the wrong guess. At most 300 characters. Optional in smart mode.
    #[schema(min_length = 1)]
    pub question: Option<String>,
    /// `yes` or `no`: the answer to `question` for the new animal.
    pub answer: Option<Spoken>,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

impl NewAnimals {
    /// `None` in classic mode.
    pub(super) fn max_turns(&self) -> Result<Option<usize>> {
        match (self.mode.unwrap_or_default(), self.max_turns) {
            (Mode::Classic, None) => Ok(None),
            (Mode::Classic, Some(_)) => Err(Error::invalid("max_turns", "is for smart mode only")),
            (Mode::Smart, turns) => {
                let turns =
                    input::within("max_turns", turns.unwrap_or(DEFAULT_TURNS), 1..=MAX_TURNS)?;
                Ok(Some(turns as usize))
            }
        }
    }
}

impl GameLesson {
    pub(super) fn parse(&self) -> Result<Lesson> {
        Lesson::parse(&self.animal, self.question.as_deref(), self.answer.as_ref())
    }
}
