//! Who may do how much: callers, their keys and tokens, rate limits, and the queues for heavy work.

mod caller;
mod credentials;
mod limits;
mod queues;
mod waiting_room;

use std::{net::IpAddr, sync::Arc};

pub(super) use caller::{Author, Identity, Person, Pseudonyms, names_an_address, names_one_person};
pub use caller::{Caller, Connection, Moderator, PUBLIC, Party, Role};
pub use credentials::is_token;
pub(super) use credentials::{TRUSTED_FOR, hash, new_token};
pub(super) use limits::Limits;
pub use queues::Permit;
pub(super) use queues::Queues;
use serde::Serialize;
use utoipa::ToSchema;
pub(super) use waiting_room::{Left, Waiter, WaitingRoom};

use self::credentials::{Credential, Credentials, new_key};
use super::{Error, Result, clock, input};
use crate::store::Store;

/// A key, as `parlor keys list` shows it.
pub struct KeyView {
    pub id: i64,
    pub app: String,
    pub role: String,
    pub created_at: String,
    pub revoked_at: Option<String>,
    /// The last day (UTC) on which the key, or a token that it made, was used.
    pub used_on: Option<String>,
    pub label: Option<String>,
}

/// What a key or a token may do.
#[derive(Serialize, ToSchema)]
pub struct OwnKey {
    /// The app whose games and trees it reaches.
    pub app: String,
    /// `player` or `moderator`. A token's role is always `player`.
    pub role: &'static str,
    /// Present only for a token.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub token: Option<OwnToken>,
}

/// Whom a token stands for.
#[derive(Serialize, ToSchema)]
pub struct OwnToken {
    pub player: String,
    #[schema(required)]
    pub display_name: Option<String>,
    /// The only tree that the holder may use, or null for all of the app's.
    #[schema(required)]
    pub tree: Option<String>,
    #[schema(format = DateTime)]
    pub expires_at: String,
    /// Whether a guest link made the token.
    pub guest: bool,
}

impl OwnKey {
    /// Describes the caller's key or token.
    pub fn of(caller: &Caller) -> Result<Self> {
        caller.require_key()?;
        Ok(Self {
            app: caller.app.to_string(),
            role: caller.role.name(),
            token: caller.grant().map(|grant| OwnToken {
                player: grant.player.clone(),
                display_name: grant.display_name.clone(),
                tree: grant.tree.clone(),
                expires_at: clock::format(grant.expires_at),
                guest: grant.guest_link.is_some(),
            }),
        })
    }
}

/// The service that lets requests in, and that manages API keys.
pub struct Access {
    store: Arc<Store>,
    limits: Arc<Limits>,
    credentials: Credentials,
    require_key: bool,
}

impl Access {
    pub(super) fn new(store: &Arc<Store>, limits: &Arc<Limits>, require_key: bool) -> Self {
        Self {
            store: Arc::clone(store),
            limits: Arc::clone(limits),
            credentials: Credentials::new(store),
            require_key,
        }
    }

    /// Finds out who is calling from their key or token, or else from their address, and counts the
    /// request against their rate limit.
    pub async fn admit(&self, secret: Option<&str>, address: IpAddr) -> Result<Caller> {
        let stranger = Identity::of_address(address);
        let Some(secret) = secret else {
            self.limits.count_request(stranger)?;
            return Ok(Caller::keyless(address));
        };
        let credential = self.credentials.admit(&self.limits, secret, stranger);
        Ok(Caller::holding(credential.await?))
    }

    /// Refuses a keyless caller if the server runs with `--require-key`.
    pub fn apply_require_key(&self, caller: &Caller) -> Result<()> {
        match self.require_key {
            true => caller.require_key(),
            false => Ok(()),
        }
    }

    /// Counts a request that may store something against the caller's allowance for a day.
    pub fn admit_write(&self, caller: &Caller) -> Result<()> {
        self.limits.count_write(caller.identity)?;
        match caller.guest_link() {
            Some(link) => self.limits.count_guest_write(link),
            None => Ok(()),
        }
    }

    /// Resolves once the caller's key or token has expired or been ended. It never does for a
    /// caller who has neither. The wait costs nothing until some key or token is ended.
    pub async fn ended(&self, caller: &Caller) {
        match &caller.credential {
            Some(credential) => self.credentials.ended(credential).await,
            None => std::future::pending().await,
        }
    }

    /// Listens for ended keys and tokens, and stores the day on which each key was last used.
    pub(super) async fn keep_house_forever(self: Arc<Self>) {
        tokio::join!(
            self.credentials.poll_revocations_forever(),
            self.credentials.store_uses_forever(),
        );
    }

    /// Makes a key and returns it. Only its hash is stored, so it cannot be shown again.
    pub async fn create_key(&self, app: &str, role: Role, label: Option<&str>) -> Result<String> {
        let (app, label) = (
            input::slug("app", app)?,
            input::optional_name("label", label)?,
        );
        let key = new_key();
        let mut tx = self.store.begin().await?;
        tx.insert_key(
            &hash(&key),
            app,
            role.name(),
            label.as_deref(),
            clock::now(),
        )
        .await?;
        tx.commit().await?;
        Ok(key)
    }

    /// Lists the keys of all apps, revoked ones included, oldest first.
    pub async fn list_keys(&self) -> Result<Vec<KeyView>> {
        let keys = self.store.read().await?.keys().await?;
        let views = keys.into_iter().map(|key| KeyView {
            id: key.id,
            app: key.app,
            role: key.role,
            created_at: clock::format(key.created_at),
            revoked_at: key.revoked_at.map(clock::format),
            used_on: key.used_on.map(clock::format_day),
            label: key.label,
        });
        Ok(views.collect())
    }

    /// Revokes a key, given its id or the key itself. The tokens and links that it made end with
    /// it.
    pub async fn revoke_key(&self, id_or_key: &str) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let revoked = tx
            .revoke_key(id_or_key.parse().ok(), &hash(id_or_key), clock::now())
            .await?;
        if !revoked {
            return Err(Error::not_found("key"));
        }
        Ok(tx.commit().await?)
    }
}
