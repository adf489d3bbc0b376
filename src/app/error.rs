//! Every way in which a request can fail.

use std::fmt;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    animals::AnimalsView,
    go_fish::GoFishView,
    mystery::{MysteryAction, MysteryView},
    trees::NodeView,
};
use crate::{
    store::StoreError,
    words::{Language, Message, messages},
};

pub type Result<T, E = Error> = std::result::Result<T, E>;

macro_rules! codes {
    ($($variant:ident = $name:literal, $status:literal, $title:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Code { $($variant),* }

        impl Code {
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),* }
            }

            pub fn status(self) -> u16 {
                match self { $(Self::$variant => $status),* }
            }

            pub fn title(self) -> &'static str {
                match self { $(Self::$variant => $title),* }
            }
        }
    };
}

codes! {
    MalformedRequest = "malformed_request", 400, "Malformed request";
    KeyRequired = "key_required", 401, "API key required";
    BadKey = "bad_key", 401, "Bad API key";
    Forbidden = "forbidden", 403, "Forbidden";
    TreeLocked = "tree_locked", 403, "Tree locked";
    PlayerBarred = "player_barred", 403, "Player barred";
    NotFound = "not_found", 404, "Not found";
    MethodNotAllowed = "method_not_allowed", 405, "Method not allowed";
    StaleVersion = "stale_version", 409, "Stale version";
    GameOver = "game_over", 409, "Game over";
    NotYourTurn = "not_your_turn", 409, "Not your turn";
    WrongPhase = "wrong_phase", 409, "Wrong phase";
    TreeChanged = "tree_changed", 409, "Tree changed";
    TreeFull = "tree_full", 409, "Tree full";
    TooManyTrees = "too_many_trees", 409, "Too many trees";
    StillInTree = "still_in_tree", 409, "Still in the tree";
    InvitationUsed = "invitation_used", 409, "Invitation used";
    NameTaken = "name_taken", 409, "Name taken";
    DailyPlayed = "daily_played", 409, "Daily game played";
    TooFewFacts = "too_few_facts", 409, "Too few facts";
    LinkFull = "link_full", 409, "Guest link full";
    LinkClosed = "link_closed", 409, "Guest link closed";
    LinkExpired = "link_expired", 410, "Guest link expired";
    LinkEnded = "link_ended", 410, "Guest link ended";
    TooLarge = "too_large", 413, "Too large";
    InvalidField = "invalid_field", 422, "Invalid field";
    UnknownRank = "unknown_rank", 422, "Unknown rank";
    RankNotHeld = "rank_not_held", 422, "Rank not held";
    UnknownAnswer = "unknown_answer", 422, "Unknown answer";
    NotUnderstood = "not_understood", 422, "Not understood";
    SameAnimal = "same_animal", 422, "Same animal";
    QuestionAlreadyAsked = "question_already_asked", 422, "Question already asked";
    IdempotencyMismatch = "idempotency_mismatch", 422, "Idempotency key reused";
    InvalidFile = "invalid_file", 422, "Invalid file";
    RateLimited = "rate_limited", 429, "Too many requests";
    Internal = "internal", 500, "Internal error";
    Unavailable = "unavailable", 503, "Unavailable";
}

messages! {
    enum Failure {
        Unavailable = "error-unavailable",
        Overloaded = "error-overloaded",
        Internal = "error-internal",
    }
}

/// The current view of a game of any kind.
#[derive(Serialize, ToSchema)]
#[serde(untagged)]
pub enum GameView {
    GoFish(Box<GoFishView>),
    Animals(Box<AnimalsView>),
    Mystery(Box<MysteryView>),
}

impl From<GoFishView> for GameView {
    fn from(view: GoFishView) -> Self {
        Self::GoFish(Box::new(view))
    }
}

impl From<AnimalsView> for GameView {
    fn from(view: AnimalsView) -> Self {
        Self::Animals(Box::new(view))
    }
}

impl From<MysteryView> for GameView {
    fn from(view: MysteryView) -> Self {
        Self::Mystery(Box::new(view))
    }
}

/// Why a request was refused or failed. A refused request has changed nothing.
pub struct Error {
    pub code: Code,
    /// A sentence that names the cause, and is fit to show a player.
    pub detail: String,
    pub context: Box<Context>,
    /// The catalogue's message behind `detail`, if it can be worded in another language.
    message: Option<Box<dyn Message>>,
}

/// What an error carries to help the caller on.
#[derive(Default, Serialize, ToSchema)]
pub struct Context {
    /// The field at fault, when there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub field: Option<String>,
    /// With `invalid_file`: the line at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub line: Option<usize>,
    /// With a refused workbook: the names of its sheets, one of which `sheet` may choose.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub sheets: Option<Vec<String>>,
    /// With `rate_limited` and `unavailable`: seconds to wait, as in the `Retry-After` header.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub retry_after: Option<u64>,
    /// With a refused move: the game as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub game: Option<GameView>,
    /// With `not_understood`: up to three moves that the player may have meant.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub suggestions: Option<Vec<MysteryAction>>,
    /// With `tree_changed`: the node to go on from.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub node: Option<NodeView>,
    /// With a proposal that is `not_found` because a moderator has approved it: the id of the
    /// change that it became.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub change: Option<i64>,
}

impl Error {
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        Self {
            code,
            detail: detail.into(),
            context: Box::default(),
            message: None,
        }
    }

    /// Makes an error for a player to read. It is in English until [`Self::in_language`].
    pub fn said(code: Code, message: impl Message + 'static) -> Self {
        let mut error = Self::new(code, message.say(Language::ENGLISH));
        error.message = Some(Box::new(message));
        error
    }

    /// Words the error in a language. One that is meant for a developer stays in English.
    pub fn in_language(mut self, language: Language) -> Self {
        if let Some(message) = &self.message {
            self.detail = message.say(language);
        }
        self
    }

    /// Makes the error for a bad field. `fault` completes a sentence that starts with the field's
    /// name, as "must be from 1 to 30" does.
    pub fn invalid(field: &str, fault: impl fmt::Display) -> Self {
        Self::new(Code::InvalidField, format!("The field `{field}` {fault}.")).in_field(field)
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(Code::NotFound, format!("There is no such {what}."))
    }

    /// Makes the error for a database that is away. The cause is logged, and kept from the player.
    fn unavailable(cause: impl fmt::Display) -> Self {
        tracing::error!(cause = cause.to_string(), "cannot serve the request");
        Self::said(Code::Unavailable, Failure::Unavailable).retry_after(2)
    }

    /// Makes the error for a bug or a damaged row, which trying again will not cure, and logs it.
    pub fn internal(cause: impl fmt::Display) -> Self {
        tracing::error!(cause = cause.to_string(), "internal error");
        Self::said(Code::Internal, Failure::Internal)
    }

    /// Whether the server failed, as opposed to refusing the request.
    pub fn is_failure(&self) -> bool {
        self.code.status() >= 500
    }

    /// Whether the caller is only told to wait, so that the same request may succeed later.
    pub fn is_temporary(&self) -> bool {
        matches!(self.code, Code::RateLimited | Code::Unavailable)
    }

    /// Makes the error for a server that is too busy just now.
    pub fn overloaded() -> Self {
        Self::said(Code::Unavailable, Failure::Overloaded).retry_after(1)
    }

    pub fn in_field(mut self, field: &str) -> Self {
        self.context.field = Some(field.to_owned());
        self
    }

    pub fn retry_after(mut self, seconds: u64) -> Self {
        self.context.retry_after = Some(seconds);
        self
    }

    pub(super) fn with_game(mut self, game: GameView) -> Self {
        self.context.game = Some(game);
        self
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Overloaded => Self::overloaded(),
            StoreError::Unavailable(_) => Self::unavailable(error),
            StoreError::Clash(_) | StoreError::Broken(_) | StoreError::Refused(_) => {
                Self::internal(error)
            }
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.detail)
    }
}

/// Leaves out the game, whose id is a secret.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.code.name(), self.detail)
    }
}

impl std::error::Error for Error {}
