//! What a Mystery player can send.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use crate::{
    animals::text::{self, MAX_NAME, MAX_QUESTION},
    app::{Code, Error, Result, clock, games::Guard, input},
    mystery::{Day, MAX_TURNS, Play, USUAL_TURNS},
    words::Language,
};

/// The settings of a new game. Each may be left out.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"tree": "zoo"})))]
pub struct NewMystery {
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// The name that the leaderboard shows. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// The tree that the secret comes from. By default it is the zoo in the game's language.
    pub tree: Option<String>,
    /// The questions and guesses allowed, 20 by default. A longer game counts for no statistics.
    #[schema(minimum = 1, maximum = 100)]
    pub max_turns: Option<u32>,
    /// Plays the day's game, whose secret is the same for everyone. It takes neither `max_turns`
    /// nor `secret`.
    pub daily: Option<bool>,
    /// With `daily`: the player's own date, such as `2026-01-31`. It must be today somewhere on
    /// Earth. By default it is the date in UTC.
    pub date: Option<String>,
    /// The name of any animal of the tree, for a practice game with that secret.
    #[schema(min_length = 1)]
    pub secret: Option<String>,
    /// The language that the game speaks, as a tag such as `en`. By default, that of its tree.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
    /// A repeat with the same key gets the same game. Ignored without an API key.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// A yes/no question. Send either `text` or `question`.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"text": "does it have fur?"})))]
pub struct MysteryQuestion {
    /// The question as a person typed it, in the tree's language. A text such as "is it a lion?"
    /// is a guess. At most 300 characters.
    #[schema(min_length = 1)]
    pub text: Option<String>,
    /// The id of one of the tree's questions.
    #[schema(min_length = 1)]
    pub question: Option<String>,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// A guess at the secret.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"animal": "lion"})))]
pub struct MysteryGuess {
    /// A name as a person typed it. At most 100 characters.
    #[schema(min_length = 1)]
    pub animal: String,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

/// A move as a player asks for it.
pub enum MysteryRequest {
    /// A question or a guess, as it was typed.
    Text(String),
    /// A guess, as it was typed.
    Name(String),
    /// The API's id of one of the tree's questions.
    Question(String),
    /// A move that has already been understood.
    Play(Play),
}

/// How a new game gets its secret.
#[derive(Serialize)]
pub(super) enum Choice {
    Random,
    Named(String),
    /// The day's secret. The date is the player's own, or else UTC's.
    Daily(Option<Day>),
}

impl NewMystery {
    /// Checks the fields that say how the secret is chosen.
    pub(super) fn choice(&self) -> Result<Choice> {
        let refuse = |field, fault| Err(Error::invalid(field, fault));
        match (self.daily.unwrap_or(false), &self.secret, &self.date) {
            (false, _, Some(_)) => refuse("date", "is for the daily game only"),
            (false, None, None) => Ok(Choice::Random),
            (false, Some(name), None) => input::name("secret", name).map(Choice::Named),
            (true, Some(_), _) => refuse("secret", "cannot be sent with `daily`"),
            (true, ..) if self.max_turns.is_some() => {
                refuse("max_turns", "cannot be sent with `daily`")
            }
            (true, None, date) => Ok(Choice::Daily(date.as_deref().map(today).transpose()?)),
        }
    }

    pub(super) fn max_turns(&self) -> Result<u32> {
        let turns = self.max_turns.unwrap_or(USUAL_TURNS);
        input::within("max_turns", turns, 1..=MAX_TURNS)
    }
}

/// Reads a date that must be today somewhere on Earth.
fn today(date: &str) -> Result<Day> {
    let todays = Day::todays(clock::now());
    let day = Day::parse(date).filter(|day| todays.contains(day));
    day.ok_or_else(|| {
        let (first, last) = todays.into_inner();
        let fault = format!("must be today's date somewhere on Earth, from {first} to {last}");
        Error::invalid("date", fault)
    })
}

impl MysteryQuestion {
    pub(super) fn parse(self) -> Result<(Guard, MysteryRequest)> {
        let guard = Guard::new(self.expected_version, self.idempotency_key, || {
            json!(["ask", self.text.as_deref().map(spell), self.question]).to_string()
        })?;
        match (self.text, self.question) {
            (Some(text), None) => Ok((guard, MysteryRequest::Text(text))),
            (None, Some(id)) => Ok((guard, MysteryRequest::Question(id))),
            (None, None) => Err(Error::invalid("text", "is needed, or else `question`")),
            (Some(_), Some(_)) => Err(Error::invalid("question", "cannot be sent with `text`")),
        }
    }
}

impl MysteryGuess {
    pub(super) fn parse(self) -> Result<(Guard, MysteryRequest)> {
        let guard = Guard::new(self.expected_version, self.idempotency_key, || {
            json!(["guess", spell(&self.animal)]).to_string()
        })?;
        Ok((guard, MysteryRequest::Name(self.animal)))
    }
}

/// Spells a text so that its case does not matter, for checking an idempotency key.
fn spell(text: &str) -> String {
    text.trim().to_lowercase()
}

/// Tidies a typed question. A refusal can be told in the player's language.
pub(super) fn clean_text(raw: &str) -> Result<String> {
    text::clean(raw, MAX_QUESTION)
        .map_err(|fault| Error::said(Code::InvalidField, fault.in_lesson(false)).in_field("text"))
}

/// Tidies a typed name. A refusal can be told in the player's language.
pub(super) fn clean_name(raw: &str) -> Result<String> {
    text::clean(raw, MAX_NAME)
        .map_err(|fault| Error::said(Code::InvalidField, fault.in_lesson(true)).in_field("animal"))
}
