//! What an Animals player can send.

use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    animals::{
        game::{AnimalsGame, MAX_TURNS, TURNS_FOR_PEOPLE},
        rules::Play,
    },
    app::{Error, Result, Spoken, input, trees::Lesson},
    chat::read_answer,
    words::Language,
};

/// The questions and guesses of a smart game whose request names no `max_turns`.
const DEFAULT_TURNS: usize = 20;

/// `classic` walks the tree. `smart` weighs how people have answered, and survives wrong answers.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    #[default]
    Classic,
    Smart,
}

/// The settings of a new game. Each may be left out.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"tree": "default", "mode": "classic"})))]
pub struct NewAnimals {
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// The name that moderators and the leaderboard show. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// The tree to play, such as `zoo`. By default it is `default`, or `default-es` if `language` is
    /// `es`, and so on.
    pub tree: Option<String>,
    pub mode: Option<Mode>,
    /// In smart mode: the questions and guesses allowed, 20 by default (30 through MCP).
    #[schema(minimum = 1, maximum = 100)]
    pub max_turns: Option<u32>,
    /// The language that the game speaks, as a tag such as `en`. By default, that of its tree.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
    /// A repeat with the same key gets the same game. Ignored without an API key.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// An answer to the game's question or guess.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"answer": "yes"})))]
pub struct PlayerAnswer {
    /// `yes` or `no`, as people write them in English or the game's language. A smart question
    /// also takes `probably`, `probably_not` and `unknown`, and a smart guess `close`: wrong, but
    /// like it.
    pub answer: Spoken,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// The lesson that a player teaches once the guesser has given up.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"animal": "cod", "question": "Does it attack people?", "answer": "no"})))]
pub struct GameLesson {
    /// The animal that the player thought of. At most 100 characters.
    #[schema(min_length = 1)]
    pub animal: String,
    /// A question that tells the animal from the wrong guess. At most 300 characters. Optional in
    /// smart mode.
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
    /// Gives a smart game that names no `max_turns` as many as a real person's answers need.
    pub fn with_turns_for_people(mut self) -> Self {
        if matches!(self.mode, Some(Mode::Smart)) {
            self.max_turns.get_or_insert(TURNS_FOR_PEOPLE as u32);
        }
        self
    }

    /// Returns the turns that a smart game may take, or `None` for a classic game.
    pub(super) fn max_turns(&self) -> Result<Option<usize>> {
        match (self.mode.unwrap_or_default(), self.max_turns) {
            (Mode::Classic, None) => Ok(None),
            (Mode::Classic, Some(_)) => Err(Error::invalid("max_turns", "is for smart mode only")),
            (Mode::Smart, turns) => {
                let turns = input::within(
                    "max_turns",
                    turns.unwrap_or(DEFAULT_TURNS as u32),
                    1..=MAX_TURNS as u32,
                )?;
                Ok(Some(turns as usize))
            }
        }
    }
}

impl PlayerAnswer {
    /// Reads the answer in the game's language.
    pub(super) fn play(&self, game: &AnimalsGame) -> Play {
        read_answer(&self.answer.0, game.position.is_guess(), game.language)
    }

    /// Spells the answer so that "y" and "yes" are equal, for checking an idempotency key. The game
    /// has not been read yet, so only English spellings are evened out.
    pub(super) fn spell(&self) -> String {
        match read_answer(&self.answer.0, true, Language::ENGLISH) {
            Play::Answer(answer) => format!("answer {}", answer.name()),
            Play::Close => "answer close".to_owned(),
            _ => format!("answer {}", self.answer.spell()),
        }
    }
}

impl GameLesson {
    /// Cleans and checks the lesson, reading its answer in the game's language.
    pub(super) fn parse(&self, language: Language) -> Result<Lesson> {
        Lesson::parse(
            &self.animal,
            self.question.as_deref(),
            self.answer.as_ref(),
            language,
        )
    }

    /// Spells the lesson so that two that mean the same are equal, for checking an idempotency key.
    pub(super) fn spell(&self) -> String {
        let as_typed = |_| {
            json!([
                self.animal,
                self.question,
                self.answer.as_ref().map(Spoken::spell)
            ])
            .to_string()
        };
        self.parse(Language::ENGLISH)
            .map_or_else(as_typed, |lesson| lesson.canonical())
    }
}
