//! The requests that a Go Fish player can send.

use serde::{Deserialize, Serialize};
use serde_json::{Number, json};
use utoipa::{IntoParams, ToSchema};

use crate::{
    app::{Code, Error, Result, Spoken, input},
    go_fish::{self, Deck, Kind, Level, Setup},
    words::Language,
};

const MAX_TURN_SECONDS: u32 = 7 * 24 * 60 * 60;

/// `pairs` lays two of a rank and ends when a hand is empty; `books` collects all four.
#[derive(Clone, Copy, Default, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Rules {
    #[default]
    Pairs,
    Books,
}

/// A level of the computer, or a person who joins by invitation.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Opponent {
    Easy,
    Normal,
    Expert,
    Human,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"seed": 7})))]
pub struct NewGoFish {
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// What the other players see. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// What this seat reads: `en` (the default), `es`, `fr` or `de`. A tag such as `es-MX` will do.
    #[schema(value_type = Option<String>, examples("en"))]
    pub language: Option<Language>,
    pub rules: Option<Rules>,
    /// Who takes seats 1 and up. One `normal` computer by default.
    #[schema(min_items = 1, max_items = 5)]
    pub opponents: Option<Vec<Opponent>>,
    /// Cards dealt to each player: by default seven, or five at a table of four or more.
    #[schema(minimum = 1, maximum = 26)]
    pub hand_size: Option<u64>,
    /// How long a person may take over a turn before the others can skip it.
    #[schema(minimum = 1, maximum = 604800)]
    pub turn_seconds: Option<u32>,
    /// Makes a practice game, which always plays out alike. Up to 64 bits, signed or not.
    #[schema(value_type = Option<i64>)]
    pub seed: Option<Number>,
    /// All 52 cards, such as `10H`, in the order of dealing. Makes a practice game.
    #[schema(min_items = 52, max_items = 52)]
    pub deck: Option<Vec<String>>,
    /// A repeat with the same key gets the same game. Ignored without an API key.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"rank": "queens"})))]
pub struct Ask {
    /// A rank that you hold, as people write it: `Q`, `queens`, `ten`, `7s`, `7`, or its name in
    /// your seat's language.
    pub rank: Spoken,
    /// The seat to ask. Needed only when there is a choice.
    #[schema(maximum = 5)]
    pub target: Option<u8>,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"invitation": "from the creator's `invitations`"})))]
pub struct Join {
    /// The `table_invitation`, or one of the `invitations` in the creator's view.
    pub invitation: String,
    /// Your app's id for the person. Ignored without an API key.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// What the other players see. At most 100 characters, as is `player`.
    #[schema(min_length = 1)]
    pub display_name: Option<String>,
    /// What this seat reads: `en` (the default), `es`, `fr` or `de`. A tag such as `es-MX` will do.
    #[schema(value_type = Option<String>, examples("en"))]
    pub language: Option<Language>,
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key gets the seat again, so make it unguessable. With a
    /// `table_invitation` it needs 16 characters or more.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"language": "fr"})))]
pub struct SeatUpdate {
    /// The language that this seat reads from here on: `en`, `es`, `fr` or `de`.
    #[schema(value_type = String, examples("fr"))]
    pub language: Language,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct InvitationQuery {
    /// The language of names such as "Computer" and "Player 1". English by default.
    #[param(value_type = Option<String>, example = "en")]
    pub language: Option<Language>,
}

impl NewGoFish {
    pub(super) fn is_practice(&self) -> bool {
        self.seed.is_some() || self.deck.is_some()
    }

    fn opponents(&self) -> &[Opponent] {
        self.opponents.as_deref().unwrap_or(&[Opponent::Normal])
    }

    /// Writes the request in a fixed form, by which a repeat of it is recognised.
    pub(super) fn canonical(&self) -> String {
        let Self {
            player,
            hand_size,
            turn_seconds,
            seed,
            deck,
            ..
        } = self;
        let (rules, opponents) = (self.rules.unwrap_or_default(), self.opponents());
        let asked = json!([
            "go_fish",
            player,
            rules,
            opponents,
            hand_size,
            turn_seconds,
            seed,
            deck
        ]);
        format!("{asked}{}", self.language.map_or("", Language::tag))
    }

    pub(super) fn turn_seconds(&self) -> Result<Option<i64>> {
        let checked = |seconds| input::within("turn_seconds", seconds, 1..=MAX_TURN_SECONDS);
        Ok(self.turn_seconds.map(checked).transpose()?.map(i64::from))
    }

    /// Checks the request, and shuffles the deck unless the request gives one.
    pub(super) fn setup(&self) -> Result<Setup> {
        if self.is_practice() && self.opponents().contains(&Opponent::Human) {
            let fault = "cannot hold `human` in a game with a `seed` or a `deck`, \
                         whose creator knows every card";
            return Err(Error::invalid("opponents", fault));
        }
        let seed = self.seed.as_ref().map(whole_number).transpose()?;
        let deck = match (&self.deck, seed) {
            (Some(cards), _) => Deck::parse(cards).map_err(|error| {
                Error::new(Code::InvalidField, error.to_string()).in_field("deck")
            })?,
            (None, Some(seed)) => Deck::from_seed(seed),
            (None, None) => Deck::shuffled(rand::random()),
        };
        Ok(Setup {
            creator: 0,
            rules: match self.rules.unwrap_or_default() {
                Rules::Pairs => go_fish::Rules::Pairs,
                Rules::Books => go_fish::Rules::Books,
            },
            opponents: self
                .opponents()
                .iter()
                .map(|&opponent| opponent.into())
                .collect(),
            hand_size: self.hand_size,
            deck,
            seed: seed.unwrap_or_else(|| {
                if self.is_practice() {
                    0
                } else {
                    rand::random()
                }
            }),
        })
    }
}

fn whole_number(seed: &Number) -> Result<u64> {
    seed.as_u64()
        .or_else(|| seed.as_i64().map(i64::cast_unsigned))
        .ok_or_else(|| Error::invalid("seed", "must be a whole number that fits in 64 bits"))
}

impl From<Opponent> for Kind {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Easy => Self::Computer(Level::Easy),
            Opponent::Normal => Self::Computer(Level::Normal),
            Opponent::Expert => Self::Computer(Level::Expert),
            Opponent::Human => Self::Human,
        }
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Expert => Self::Expert,
        }
    }
}

impl From<go_fish::Rules> for Rules {
    fn from(rules: go_fish::Rules) -> Self {
        match rules {
            go_fish::Rules::Pairs => Self::Pairs,
            go_fish::Rules::Books => Self::Books,
        }
    }
}
