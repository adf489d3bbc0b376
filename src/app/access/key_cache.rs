//! Recognises API keys without a query for each request.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::sync::Mutex;

use super::{Caller, Identity, Limits, Role};
use crate::{
    app::{Code, Error, Result},
    store::Store,
};

/// How long a revoked key may go on working.
const TRUSTED_FOR: Duration = Duration::from_secs(2);
/// How long a new key may be refused, at an address that is guessing keys and past its limit.
const LISTED_FOR: Duration = Duration::from_millis(500);
const CACHED_KEYS: usize = 1024;

pub struct KeyCache {
    callers: Cache<[u8; 32], (Caller, Instant)>,
    /// Addresses that have sent a bad key.
    suspects: Cache<Identity, ()>,
    valid: Mutex<Option<ValidKeys>>,
}

/// Lets one query answer for any number of bad keys.
struct ValidKeys {
    hashes: HashSet<Vec<u8>>,
    read_at: Instant,
}

impl Default for KeyCache {
    fn default() -> Self {
        Self {
            callers: Cache::new(CACHED_KEYS),
            suspects: Cache::new(CACHED_KEYS),
            valid: Mutex::default(),
        }
    }
}

/// A key is 256 random bits, so it needs no salt and no slow hash.
pub fn hash(key: &str) -> [u8; 32] {
    Sha256::digest(key).into()
}

impl KeyCache {
    /// Counts the request against the key, or against the address if the key is bad.
    pub async fn admit(
        &self,
        store: &Store,
        limits: &Limits,
        key: &str,
        address: Identity,
    ) -> Result<Caller> {
        let hash = hash(key);
        let cached = self.callers.get(&hash);
        let looks_bad = cached.is_none()
            && self.suspects.get(&address).is_some()
            && !self.is_listed(store, &hash).await?;
        if looks_bad {
            limits.count_request(address)?;
        }
        let caller = match cached {
            Some((caller, checked)) if checked.elapsed() < TRUSTED_FOR => Some(caller),
            _ => self.look_up(store, hash).await?,
        };
        let Some(caller) = caller else {
            self.callers.remove(&hash);
            self.suspects.insert(address, ());
            if !looks_bad {
                limits.count_request(address)?;
            }
            let detail = "This API key is unknown or has been revoked.";
            return Err(Error::new(Code::BadKey, detail));
        };
        limits.count_request(caller.identity)?;
        Ok(caller)
    }

    async fn is_listed(&self, store: &Store, hash: &[u8]) -> Result<bool> {
        let mut valid = self.valid.lock().await;
        if valid
            .as_ref()
            .is_none_or(|valid| valid.read_at.elapsed() > LISTED_FOR)
        {
            let hashes = store.read().await?.valid_key_hashes().await?;
            *valid = Some(ValidKeys {
                hashes: hashes.into_iter().collect(),
                read_at: Instant::now(),
            });
        }
        Ok(valid
            .as_ref()
            .is_some_and(|valid| valid.hashes.contains(hash)))
    }

    async fn look_up(&self, store: &Store, hash: [u8; 32]) -> Result<Option<Caller>> {
        let checked = Instant::now();
        let Some(key) = store.read().await?.valid_key(&hash).await? else {
            return Ok(None);
        };
        let role = if key.role == Role::Moderator.name() {
            Role::Moderator
        } else {
            Role::Player
        };
        let caller = Caller::new(key.app.into(), Identity::Key(key.id), role);
        self.callers.insert(hash, (caller.clone(), checked));
        Ok(Some(caller))
    }
}
