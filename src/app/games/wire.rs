//! The requests and replies that every kind of game shares.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use crate::{
    app::{clock, paging::list},
    go_fish::Rank,
    store::SeatSummary,
};

pub const ACTIVE: &str = GameStatus::Active.name();
pub const FINISHED: &str = GameStatus::Finished.name();

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameStatus {
    Waiting,
    Active,
    Finished,
}

impl GameStatus {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Active => "active",
            Self::Finished => crate::store::FINISHED,
        }
    }
}

/// A move that is open to the player now: post `body` to the game's URL plus `/` and `move`.
#[derive(Serialize, ToSchema)]
pub struct Action {
    pub label: String,
    /// `asks` or `answers`.
    #[serde(rename = "move")]
    pub route: &'static str,
    pub body: ActionBody,
}

#[derive(Default, Serialize, ToSchema)]
pub struct ActionBody {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, nullable = false)]
    pub rank: Option<Rank>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub target: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub answer: Option<&'static str>,
    pub expected_version: u32,
}

/// A move that takes only the two fields that make a retry safe.
#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({})))]
pub struct PlainMove {
    /// Refuses the move with `stale_version` unless the game is at this version.
    pub expected_version: Option<u32>,
    /// A repeat with the same key changes nothing and gets the first reply.
    #[schema(min_length = 1, max_length = 255)]
    pub idempotency_key: Option<String>,
}

#[derive(Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GameQuery {
    /// The latest version that you have seen. In Go Fish, `events` holds all that came later.
    pub after_version: Option<u32>,
    /// Seconds to wait for a later version before answering with the game as it is.
    #[param(maximum = 30)]
    pub wait: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct GameListQuery {
    /// Your app's id for the person.
    #[param(example = "player-1", min_length = 1)]
    pub player: String,
    #[param(inline)]
    pub status: Option<GameStatus>,
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}

/// One of a person's seats.
#[derive(Serialize, ToSchema)]
pub struct GameSummary {
    pub id: Uuid,
    pub version: i64,
    /// `waiting`, `active` or `finished`.
    pub status: String,
    pub seat: i64,
    #[schema(format = DateTime)]
    pub created_at: String,
}

list! {
    /// A person's games, newest first.
    GameList of GameSummary
}

impl From<SeatSummary> for GameSummary {
    fn from(seat: SeatSummary) -> Self {
        Self {
            id: seat.secret,
            version: seat.version,
            status: seat.status,
            seat: seat.dealt_as.unwrap_or(seat.seat),
            created_at: clock::format(seat.created_at),
        }
    }
}
