//! Tokens and guest links, whose secrets are stored only as hashes.

use sqlx::FromRow;

use super::{Db, Reader, Result, db::args};

/// What a token stands for: one player of one app, until a time.
#[derive(Clone, FromRow)]
pub struct Grant {
    /// The id of the key that made the token or its link.
    pub api_key: i64,
    /// The id of the link that admitted the player, if they are a guest.
    pub guest_link: Option<i64>,
    pub app: String,
    pub player: String,
    pub display_name: Option<String>,
    /// The only tree that the player may use. `None` allows all of the app's trees.
    pub tree: Option<String>,
    pub expires_at: i64,
}

#[derive(FromRow)]
pub struct StoredToken {
    pub id: i64,
    #[sqlx(flatten)]
    pub grant: Grant,
    /// The last day on which the key that made the token was used.
    pub key_used_on: Option<i64>,
}

#[derive(FromRow)]
pub struct GuestLink {
    pub id: i64,
    /// The id of the key that made the link.
    pub api_key: i64,
    pub app: String,
    pub tree: Option<String>,
    pub label: Option<String>,
    pub max_guests: i64,
    pub is_open: bool,
    pub created_at: i64,
    pub expires_at: i64,
    /// Whether a moderator has ended the link, or its key has been revoked.
    pub has_ended: bool,
    /// How many guests it has admitted, apart from those who have been erased.
    pub guests: i64,
}

/// The start of a statement that reads [`GuestLink`]s.
const LINKS: &str = "
    SELECT links.*, (ended_at IS NOT NULL OR revoked_at IS NOT NULL) AS has_ended,
        (SELECT COUNT(*) FROM tokens WHERE guest_link = links.id) AS guests
    FROM guest_links AS links JOIN api_keys ON api_keys.id = api_key";
/// The condition that a link is the app `$1`'s, and is in force at the time `$2`.
const IN_FORCE: &str =
    "links.app = $1 AND expires_at > $2 AND ended_at IS NULL AND revoked_at IS NULL";

impl Reader {
    /// Finds the token with this hash, unless it has been ended. It may have expired.
    pub async fn token(&mut self, hash: &[u8]) -> Result<Option<StoredToken>> {
        let sql = "SELECT tokens.*, used_on AS key_used_on
                   FROM tokens JOIN api_keys ON api_keys.id = api_key
                   WHERE tokens.hash = $1 AND revoked_at IS NULL";
        self.optional(sql, args![hash]).await
    }

    /// Finds the link whose code has this hash, even if it has ended or expired.
    pub async fn guest_link_by_hash(&mut self, hash: &[u8]) -> Result<Option<GuestLink>> {
        let sql = format!("{LINKS} WHERE links.hash = $1");
        self.optional(sql, args![hash]).await
    }

    /// Finds one of an app's links, if it is in force.
    pub async fn guest_link(&mut self, app: &str, now: i64, id: i64) -> Result<Option<GuestLink>> {
        let sql = format!("{LINKS} WHERE {IN_FORCE} AND links.id = $3");
        self.optional(sql, args![app, now, id]).await
    }

    /// Lists an app's links that are in force, newest first, from below the id `before`.
    pub async fn guest_links(
        &mut self,
        app: &str,
        now: i64,
        before: i64,
        limit: usize,
    ) -> Result<Vec<GuestLink>> {
        let sql =
            format!("{LINKS} WHERE {IN_FORCE} AND links.id < $3 ORDER BY links.id DESC LIMIT $4");
        self.all(sql, args![app, now, before, limit]).await
    }
}

impl Db {
    pub async fn insert_token(&mut self, hash: &[u8], grant: &Grant) -> Result<()> {
        let sql = "INSERT INTO tokens
                       (hash, api_key, guest_link, app, player, display_name, tree, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
        let row = args![
            hash,
            grant.api_key,
            grant.guest_link,
            &grant.app,
            &grant.player,
            &grant.display_name,
            &grant.tree,
            grant.expires_at,
        ];
        self.run(sql, row).await
    }

    /// Ends all of a player's tokens, and returns whether there were any.
    pub async fn end_tokens_of(&mut self, app: &str, player: &str) -> Result<bool> {
        let sql = "DELETE FROM tokens WHERE app = $1 AND player = $2";
        let had_any = self.count_changed(sql, args![app, player]).await? > 0;
        if had_any {
            self.count_revocation().await?;
        }
        Ok(had_any)
    }

    /// Stores a new link, and returns its id.
    pub async fn insert_guest_link(&mut self, hash: &[u8], link: &GuestLink) -> Result<i64> {
        let sql = "INSERT INTO guest_links
                       (hash, api_key, app, tree, label, max_guests, is_open, created_at, expires_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) RETURNING id";
        let row = args![
            hash,
            link.api_key,
            &link.app,
            &link.tree,
            &link.label,
            link.max_guests,
            link.is_open,
            link.created_at,
            link.expires_at,
        ];
        let (id,) = self.one(sql, row).await?;
        Ok(id)
    }

    pub async fn set_guest_link_open(&mut self, id: i64, is_open: bool) -> Result<()> {
        let sql = "UPDATE guest_links SET is_open = $2 WHERE id = $1";
        self.run(sql, args![id, is_open]).await
    }

    /// Ends a link and its guests' tokens. The link's row stays, so that its holders can be told.
    pub async fn end_guest_link(&mut self, id: i64, at: i64) -> Result<()> {
        let sql = "UPDATE guest_links SET ended_at = $2 WHERE id = $1";
        self.run(sql, args![id, at]).await?;
        let sql = "DELETE FROM tokens WHERE guest_link = $1";
        self.run(sql, args![id]).await?;
        self.count_revocation().await
    }

    /// Deletes up to `most` tokens that expired before a time, and returns whether more may be
    /// left.
    pub async fn sweep_tokens(&mut self, before: i64, most: usize) -> Result<bool> {
        self.sweep_expired("tokens", before, most).await
    }

    /// Deletes up to `most` links that expired before a time, and returns whether more may be left.
    pub async fn sweep_guest_links(&mut self, before: i64, most: usize) -> Result<bool> {
        self.sweep_expired("guest_links", before, most).await
    }

    async fn sweep_expired(&mut self, table: &str, before: i64, most: usize) -> Result<bool> {
        let sql = format!(
            "DELETE FROM {table} WHERE id IN (SELECT id FROM {table} WHERE expires_at < $1 LIMIT $2)"
        );
        Ok(self.count_changed(sql, args![before, most]).await? == most as u64)
    }
}
