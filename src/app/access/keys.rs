//! API keys: making, listing and revoking them.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Access, Caller, Role, key_cache::hash};
use crate::app::{Error, Result, clock, input, random_hex};

pub struct KeyView {
    pub id: i64,
    pub app: String,
    pub role: String,
    pub created_at: String,
    pub revoked_at: Option<String>,
}

/// What a key may do.
#[derive(Serialize, ToSchema)]
pub struct OwnKey {
    /// The app whose games and trees it reaches.
    pub app: String,
    /// `player` or `moderator`.
    pub role: &'static str,
}

impl OwnKey {
    pub fn of(caller: &Caller) -> Result<Self> {
        caller.require_key()?;
        Ok(Self {
            app: caller.app.to_string(),
            role: caller.role.name(),
        })
    }
}

impl Access {
    /// Returns the key, which cannot be shown again.
    pub async fn create_key(&self, app: &str, role: Role) -> Result<String> {
        let app = input::slug("app", app)?;
        let key = format!("parlor_{}", random_hex::<32>());
        let mut tx = self.store.begin().await?;
        tx.insert_key(&hash(&key), app, role.name(), clock::now())
            .await?;
        tx.commit().await?;
        Ok(key)
    }

    pub async fn list_keys(&self) -> Result<Vec<KeyView>> {
        let keys = self.store.read().await?.keys().await?;
        let views = keys.into_iter().map(|key| KeyView {
            id: key.id,
            app: key.app,
            role: key.role,
            created_at: clock::format(key.created_at),
            revoked_at: key.revoked_at.map(clock::format),
        });
        Ok(views.collect())
    }

    pub async fn revoke_key(&self, id_or_key: &str) -> Result<()> {
        let mut tx = self.store.begin().await?;
        if !tx
            .revoke_key(id_or_key.parse().ok(), &hash(id_or_key), clock::now())
            .await?
        {
            return Err(Error::not_found("key"));
        }
        Ok(tx.commit().await?)
    }
}
