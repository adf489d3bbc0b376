//! The two guards that make a move safe to send twice: `expected_version` and `idempotency_key`.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{seated::SeatedGame, wire::PlainMove};
use crate::{
    app::{Caller, Code, Error, Result, clock},
    store::StoredMove,
    words::messages,
};

messages! {
    enum Conflict {
        StaleVersion { version: u32, expected: u32 } = "error-stale-version",
    }
}

const MAX_KEY: usize = 255;

/// An idempotency key, and a digest of the request that came with it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Idempotency {
    pub key: String,
    pub fingerprint: i64,
}

impl Idempotency {
    /// Checks a key, if one was given. `request` writes out what was asked, in a form that is equal
    /// for requests that mean the same.
    pub fn new(key: Option<String>, request: impl FnOnce() -> String) -> Result<Option<Self>> {
        key.map(|key| Self::of(key, &request())).transpose()
    }

    pub fn of(key: String, request: &str) -> Result<Self> {
        if key.is_empty() || key.chars().count() > MAX_KEY || key.contains(char::is_control) {
            let fault = format!("must be 1 to {MAX_KEY} characters, with no control character");
            return Err(Error::invalid("idempotency_key", fault));
        }
        let mut start = [0; 8];
        start.copy_from_slice(&Sha256::digest(request)[..8]);
        Ok(Self {
            key,
            fingerprint: i64::from_le_bytes(start),
        })
    }

    /// Makes a token's key its player's own, where keys are otherwise shared by a whole app. No key
    /// that a caller sends contains a tab, so the result collides with nobody else's.
    pub fn owned_by(mut self, caller: &Caller) -> Self {
        if let Some(player) = caller.token_player() {
            self.key = format!("{player}\t{}", self.key);
        }
        self
    }

    /// Refuses the key if it was first used for a request with another fingerprint.
    pub fn check_same(&self, first: Option<i64>) -> Result<()> {
        if first == Some(self.fingerprint) {
            return Ok(());
        }
        let detail = "This idempotency key has already been used for a different request.";
        Err(Error::new(Code::IdempotencyMismatch, detail).in_field("idempotency_key"))
    }
}

/// The guards that came with one move.
#[derive(Clone, Default)]
pub struct Guard {
    pub expected_version: Option<u32>,
    pub idempotency: Option<Idempotency>,
}

impl Guard {
    pub fn new(
        expected_version: Option<u32>,
        key: Option<String>,
        request: impl FnOnce() -> String,
    ) -> Result<Self> {
        Ok(Self {
            expected_version,
            idempotency: Idempotency::new(key, request)?,
        })
    }

    /// Takes the guards of a move that has no other fields, such as `resign`.
    pub fn of(request: PlainMove, name: &str) -> Result<Self> {
        Self::new(request.expected_version, request.idempotency_key, || {
            name.to_owned()
        })
    }

    /// Checks both guards. If the request is a repeat, returns the version that it made before.
    pub fn check(&self, game: &SeatedGame) -> Result<Option<u32>> {
        if let Some(idempotency) = &self.idempotency {
            let first = game.stored.moves.iter().find(|made| {
                made.seat == game.seat().seat
                    && made.idempotency_key.as_ref() == Some(&idempotency.key)
            });
            if let Some(first) = first {
                idempotency.check_same(first.fingerprint)?;
                return Ok(Some(first.version));
            }
        }
        self.check_version(game).map(|()| None)
    }

    /// Refuses the move unless the game is at the expected version, if one was given.
    pub fn check_version(&self, game: &SeatedGame) -> Result<()> {
        let version = game.version();
        match self.expected_version {
            Some(expected) if expected != version => {
                let conflict = Conflict::StaleVersion { version, expected };
                Err(Error::said(Code::StaleVersion, conflict))
            }
            _ => Ok(()),
        }
    }

    /// Adds the game's next move, in memory, and returns it to be stored.
    pub fn record(&self, game: &mut SeatedGame, body: String) -> StoredMove {
        let made = StoredMove {
            version: game.version() + 1,
            seat: game.seat().seat,
            at: clock::now(),
            body,
            idempotency_key: self.idempotency.as_ref().map(|given| given.key.clone()),
            fingerprint: self.idempotency.as_ref().map(|given| given.fingerprint),
        };
        game.stored.moves.push(made.clone());
        made
    }
}
