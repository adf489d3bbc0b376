//! A stored game of any kind, as it is seen from one of its seats.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{GameStatus, Source};
use crate::{
    app::{Caller, Code, Error, Result, access::Person, clock},
    store::{CachedTree, GameHeader, Reader, StoredGame, StoredSeat, Tree},
    words::{Language, messages},
};

messages! {
    enum GameRefusal {
        Game = "error-no-such-game",
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    GoFish,
    Animals,
    Mystery,
}

impl GameKind {
    pub const ALL: &[Self] = &[Self::GoFish, Self::Animals, Self::Mystery];

    pub fn name(self) -> &'static str {
        match self {
            Self::GoFish => "go_fish",
            Self::Animals => "animals",
            Self::Mystery => "mystery",
        }
    }
}

/// A stored game, and the seat from which it is being looked at.
#[derive(Clone)]
pub struct SeatedGame {
    pub stored: StoredGame,
    pub source: Source,
    /// Which of `stored.seats` is the viewer's. That is not its number, since computers have no
    /// row.
    viewer: usize,
}

impl SeatedGame {
    /// Looks at a game from the first seat that `is_mine` accepts.
    pub fn find(stored: StoredGame, is_mine: impl Fn(&StoredSeat) -> bool) -> Option<Self> {
        let viewer = stored.seats.iter().position(is_mine)?;
        Some(Self {
            stored,
            source: Source::Database,
            viewer,
        })
    }

    /// Makes a game with one person in it, without storing it.
    pub fn new(caller: &Caller, kind: GameKind, person: Person, setup: String) -> Self {
        let now = clock::now();
        let header = GameHeader {
            id: 0,
            app: caller.app.to_string(),
            kind: kind.name().to_owned(),
            setup,
            practice: false,
            turn_seconds: None,
            status: GameStatus::Active.name().to_owned(),
            created_at: now,
            known_active_at: caller.is_visitor().then_some(now),
            idempotency_key: None,
            fingerprint: None,
            table_invitation: None,
            rematch_invitation: None,
        };
        let creator = StoredSeat {
            secret: Some(Uuid::new_v4()),
            player: person.player,
            display_name: person.display_name,
            ..StoredSeat::default()
        };
        Self {
            stored: StoredGame {
                header,
                seats: vec![creator],
                moves: Vec::new(),
            },
            source: Source::Database,
            viewer: 0,
        }
    }

    /// Reads the game that has a seat with this id, if it is of this kind and open to the caller.
    pub async fn load(db: &mut Reader, caller: &Caller, kind: GameKind, id: &str) -> Result<Self> {
        let secret = parse_id(id)?;
        db.game_by_secret(&caller.app, secret)
            .await?
            .filter(|stored| stored.header.kind == kind.name())
            .and_then(|stored| Self::find(stored, |seat| seat.secret == Some(secret)))
            .filter(|game| game.is_open_to(caller))
            .ok_or_else(no_such_game)
    }

    /// Whether the caller may use this seat. It must be in their app. For a token it must also be
    /// the token's own player's, in a game on a tree that the token may use.
    pub fn is_open_to(&self, caller: &Caller) -> bool {
        let header = &self.stored.header;
        header.app == *caller.app
            && caller.may_be(self.seat().player.as_deref())
            && is_on_allowed_tree(caller, &header.setup)
    }

    pub fn seat(&self) -> &StoredSeat {
        &self.stored.seats[self.viewer]
    }

    pub fn seat_mut(&mut self) -> &mut StoredSeat {
        &mut self.stored.seats[self.viewer]
    }

    /// Switches to another seat's point of view. Returns false if no person has that seat.
    pub fn look_from(&mut self, seat: u8) -> bool {
        let viewer = self.stored.seats.iter().position(|row| row.seat == seat);
        self.viewer = viewer.unwrap_or(self.viewer);
        viewer.is_some()
    }

    pub fn language(&self) -> Language {
        self.seat().language.unwrap_or_default()
    }

    /// Returns the game's id in the API, which is the secret of the viewer's seat.
    pub fn id(&self) -> Uuid {
        self.seat().secret.unwrap_or_default()
    }

    pub fn version(&self) -> u32 {
        self.stored.moves.last().map_or(1, |made| made.version)
    }

    /// Estimates how much memory the game takes, with all that is derived from its moves.
    pub fn bytes_when_replayed(&self) -> usize {
        1_500 + 400 * self.stored.moves.len()
    }

    /// Returns the game's tree for its commit to check, if the game came from the cache. A tree that
    /// has just been read needs no check.
    pub fn cached_tree(&self, tree: Option<&Tree>) -> Option<CachedTree> {
        let tree = tree.filter(|_| self.source == Source::Cache)?;
        Some(CachedTree {
            app: self.stored.header.app.clone(),
            tree: tree.clone(),
        })
    }

    /// Forgets the moves after this version.
    pub fn rewind(&mut self, version: u32) {
        self.stored.moves.retain(|made| made.version <= version);
    }

    /// Returns when a version was made.
    pub fn time_of(&self, version: u32) -> i64 {
        let made = self
            .stored
            .moves
            .iter()
            .rfind(|made| made.version == version);
        made.map_or(self.stored.header.created_at, |made| made.at)
    }
}

/// Whether the caller may use the tree that a game's setup names. A Go Fish setup names none.
pub fn is_on_allowed_tree(caller: &Caller, setup: &str) -> bool {
    #[derive(Deserialize)]
    struct OnTree {
        tree: String,
    }
    caller.only_tree().is_none()
        || serde_json::from_str(setup).map_or(true, |OnTree { tree }| caller.may_use_tree(&tree))
}

/// Writes a game's setup or move in the form in which it is stored.
pub fn to_json(stored: &impl Serialize) -> String {
    serde_json::to_string(stored).unwrap_or_default()
}

pub fn parse_id(id: &str) -> Result<Uuid> {
    Uuid::try_parse(id).map_err(|_| no_such_game())
}

pub fn no_such_game() -> Error {
    Error::said(Code::NotFound, GameRefusal::Game)
}
