//! Recognises keys and tokens without a query for each request.
//!
//! The database counts revocations: a revoked key, an ended link, an erased player who had tokens.
//! Each server reads that count about once a second, and trusts a cached credential for as long as
//! the count stays the same. So ten thousand players' tokens cost no more queries than one key.

use std::{
    collections::HashSet,
    mem,
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicI64, Ordering},
    },
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::{
    sync::{Notify, Semaphore, watch},
    time::sleep,
};

use super::{Identity, Limits, Role};
use crate::{
    app::{Code, Error, Result, clock, random_hex},
    store::{Grant, Store},
};

/// How long a server goes by one reading of the count of revocations. A key or a token works for
/// at most this long after it has been ended.
pub const TRUSTED_FOR: Duration = Duration::from_secs(1);
/// How often the count is read while an event stream waits for its credential to end.
const POLL_EVERY: Duration = Duration::from_millis(500);
/// How long a new key may be refused at an address that is guessing keys and is past its limit.
const KEYS_LISTED_FOR: Duration = Duration::from_millis(500);
const CACHED_CREDENTIALS: usize = 32_768;
const CACHED_SUSPECTS: usize = 1_024;
/// How many event streams may look their credential up at once, so that moves still get
/// connections.
const RECHECKS_AT_ONCE: usize = 2;
const KEY_PREFIX: &str = "parlor_";
const TOKEN_PREFIX: &str = "parlor_token_";

/// Hashes a key, a token or a link's code. Each is random, so it needs no salt and no slow hash.
pub fn hash(secret: &str) -> [u8; 32] {
    Sha256::digest(secret).into()
}

pub fn new_key() -> String {
    format!("{KEY_PREFIX}{}", random_hex::<32>())
}

pub fn new_token() -> String {
    format!("{TOKEN_PREFIX}{}", random_hex::<32>())
}

/// Whether a secret has the form of a token, and so cannot be a key.
pub fn is_token(secret: &str) -> bool {
    secret.starts_with(TOKEN_PREFIX)
}

/// A key or a token that was in force when it was looked up.
pub struct Credential {
    hash: [u8; 32],
    pub app: Arc<str>,
    pub identity: Identity,
    pub role: Role,
    /// The id of the key, or of the key that made the token.
    pub key_id: i64,
    /// The key's label. A token has none.
    pub label: Option<String>,
    /// What the token stands for. A key has none.
    pub grant: Option<Grant>,
    /// The last day on which the key is known to have been used.
    key_used_on: AtomicI64,
}

/// The cache of credentials.
pub struct Credentials {
    store: Arc<Store>,
    /// Each credential by its hash, with the count of revocations from before it was looked up.
    cache: Cache<[u8; 32], (Arc<Credential>, i64)>,
    revocations: watch::Sender<Option<Reading<i64>>>,
    rechecks: Semaphore,
    /// The addresses that have sent a bad key or token.
    suspects: Cache<Identity, ()>,
    /// The hashes of all keys in force, with which one query answers any number of guesses.
    key_hashes: tokio::sync::Mutex<Option<Reading<HashSet<Vec<u8>>>>>,
    /// The ids of the keys whose use today is still to be stored.
    used_keys: Mutex<HashSet<i64>>,
    key_was_used: Notify,
}

/// A value from the database, with the time at which its query began.
#[derive(Clone, Copy)]
struct Reading<T> {
    value: T,
    at: Instant,
}

impl Credential {
    /// How long the token has left. A key never expires.
    fn time_left(&self) -> Option<Duration> {
        let millis = self.grant.as_ref()?.expires_at - clock::now();
        Some(Duration::from_millis(millis.try_into().unwrap_or(0)))
    }
}

impl Credentials {
    pub fn new(store: &Arc<Store>) -> Self {
        Self {
            store: Arc::clone(store),
            cache: Cache::new(CACHED_CREDENTIALS),
            revocations: watch::Sender::new(None),
            rechecks: Semaphore::new(RECHECKS_AT_ONCE),
            suspects: Cache::new(CACHED_SUSPECTS),
            key_hashes: tokio::sync::Mutex::default(),
            used_keys: Mutex::default(),
            key_was_used: Notify::new(),
        }
    }

    /// Recognises a key or a token, and counts the request against it. A bad one counts against the
    /// address. An address that has sent one before is counted first, so that its guesses cause no
    /// more queries than its rate limit allows.
    pub async fn admit(
        &self,
        limits: &Limits,
        secret: &str,
        address: Identity,
    ) -> Result<Arc<Credential>> {
        let (hash, is_token) = (hash(secret), is_token(secret));
        let looks_bad = self.suspects.get(&address).is_some()
            && !self.cache.contains_key(&hash)
            && (is_token || !self.is_listed_key(&hash).await?);
        if looks_bad {
            limits.count_request(address)?;
        }
        let Some(credential) = self.find(hash, is_token).await? else {
            self.suspects.insert(address, ());
            if !looks_bad {
                limits.count_request(address)?;
            }
            let detail = match is_token {
                true => "This token is unknown, has expired or has been ended.",
                false => "This API key is unknown or has been revoked.",
            };
            return Err(Error::new(Code::BadKey, detail));
        };
        limits.count_request(credential.identity)?;
        self.note_use(&credential);
        Ok(credential)
    }

    /// Resolves once the credential has expired or been ended. Until the count of revocations
    /// changes, the wait costs nothing.
    pub async fn ended(&self, credential: &Credential) {
        let mut revocations = self.revocations.subscribe();
        loop {
            let permit = self.rechecks.acquire().await;
            // The query's future is large, and thousands of these waits may be idle at once.
            let found = Box::pin(self.find(credential.hash, credential.grant.is_some())).await;
            drop(permit);
            let check_again_in = match found {
                Ok(None) => return,
                Ok(Some(_)) => credential.time_left().unwrap_or(Duration::MAX),
                Err(_) => TRUSTED_FOR,
            };
            let _ = tokio::time::timeout(check_again_in, revocations.changed()).await;
        }
    }

    /// Reads the count of revocations whenever someone waits in [`Self::ended`].
    pub async fn poll_revocations_forever(&self) {
        loop {
            sleep(POLL_EVERY).await;
            if self.revocations.receiver_count() > 0 {
                // The error has been logged, and the next round tries again.
                let _ = self.read_revocations().await;
            }
        }
    }

    /// Stores the day on which keys were used, so that no request has to wait for that write.
    pub async fn store_uses_forever(&self) {
        loop {
            self.key_was_used.notified().await;
            let keys: Vec<_> = mem::take(&mut *self.used_keys()).into_iter().collect();
            let stored = async {
                let mut tx = self.store.begin().await?;
                tx.set_keys_used_on(&keys, clock::today()).await?;
                tx.commit().await
            };
            if let Err(error) = stored.await {
                tracing::warn!(cause = error.to_string(), "cannot note the use of a key");
                self.used_keys().extend(keys);
                sleep(TRUSTED_FOR).await;
                self.key_was_used.notify_one();
            }
        }
    }

    fn note_use(&self, credential: &Credential) {
        let today = clock::today();
        if credential.key_used_on.fetch_max(today, Ordering::Relaxed) < today {
            self.used_keys().insert(credential.key_id);
            self.key_was_used.notify_one();
        }
    }

    fn used_keys(&self) -> MutexGuard<'_, HashSet<i64>> {
        let used_keys = self.used_keys.lock();
        used_keys.unwrap_or_else(PoisonError::into_inner)
    }

    /// Finds the credential with this hash, if it is in force.
    async fn find(&self, hash: [u8; 32], is_token: bool) -> Result<Option<Arc<Credential>>> {
        let revocations = self.count_revocations().await?;
        let found = match self.cache.get(&hash) {
            Some((credential, count)) if count == revocations => Some(credential),
            _ => self.load(hash, is_token).await?.map(|loaded| {
                let credential = Arc::new(loaded);
                let entry = (Arc::clone(&credential), revocations);
                self.cache.insert(hash, entry);
                credential
            }),
        };
        let found = found.filter(|found| found.time_left() != Some(Duration::ZERO));
        if found.is_none() {
            self.cache.remove(&hash);
        }
        Ok(found)
    }

    async fn load(&self, hash: [u8; 32], is_token: bool) -> Result<Option<Credential>> {
        let mut db = self.store.read().await?;
        if is_token {
            return Ok(db.token(&hash).await?.map(|token| Credential {
                hash,
                app: token.grant.app.as_str().into(),
                identity: Identity::Token(token.id),
                role: Role::Player,
                key_id: token.grant.api_key,
                label: None,
                grant: Some(token.grant),
                key_used_on: token.key_used_on.unwrap_or(0).into(),
            }));
        }
        Ok(db.valid_key(&hash).await?.map(|key| Credential {
            hash,
            app: key.app.into(),
            identity: Identity::Key(key.id),
            role: Role::from_name(&key.role),
            key_id: key.id,
            label: key.label,
            grant: None,
            key_used_on: key.used_on.unwrap_or(0).into(),
        }))
    }

    /// Returns the count of revocations as it was no longer ago than [`TRUSTED_FOR`].
    async fn count_revocations(&self) -> Result<i64> {
        let latest = *self.revocations.borrow();
        match latest {
            Some(count) if count.at.elapsed() < TRUSTED_FOR => Ok(count.value),
            _ => self.read_revocations().await,
        }
    }

    /// Reads the count of revocations, and wakes those in [`Self::ended`] if it has changed.
    async fn read_revocations(&self) -> Result<i64> {
        let at = Instant::now();
        let value = self.store.read().await?.revocations().await?;
        self.revocations.send_if_modified(|latest| {
            let is_newest = latest.is_none_or(|latest| latest.at < at);
            is_newest && latest.replace(Reading { value, at }).map(|old| old.value) != Some(value)
        });
        Ok(value)
    }

    async fn is_listed_key(&self, hash: &[u8]) -> Result<bool> {
        let mut listed = self.key_hashes.lock().await;
        listed.take_if(|listed| listed.at.elapsed() > KEYS_LISTED_FOR);
        if listed.is_none() {
            let at = Instant::now();
            let hashes = self.store.read().await?.valid_key_hashes().await?;
            let value = hashes.into_iter().collect();
            *listed = Some(Reading { value, at });
        }
        Ok(listed.iter().any(|listed| listed.value.contains(hash)))
    }
}
