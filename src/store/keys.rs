//! API keys, stored only as hashes, and the installation's own secrets.

use sqlx::FromRow;

use super::{Db, Reader, Result, db::args};

#[derive(Clone, FromRow)]
pub struct ApiKey {
    pub id: i64,
    pub app: String,
    pub role: String,
    pub created_at: i64,
    pub revoked_at: Option<i64>,
    pub label: Option<String>,
    /// The start of the last day on which the key, or a token that it made, was used.
    pub used_on: Option<i64>,
}

impl Reader {
    pub async fn valid_key(&mut self, hash: &[u8]) -> Result<Option<ApiKey>> {
        let sql = "SELECT * FROM api_keys WHERE hash = $1 AND revoked_at IS NULL";
        self.optional(sql, args![hash]).await
    }

    pub async fn valid_key_hashes(&mut self) -> Result<Vec<Vec<u8>>> {
        let sql = "SELECT hash FROM api_keys WHERE revoked_at IS NULL";
        let rows: Vec<(Vec<u8>,)> = self.all(sql, args![]).await?;
        Ok(rows.into_iter().map(|(hash,)| hash).collect())
    }

    pub async fn keys(&mut self) -> Result<Vec<ApiKey>> {
        self.all("SELECT * FROM api_keys ORDER BY id", args![])
            .await
    }

    /// Reads how many times keys or tokens have been ended before their time.
    pub async fn revocations(&mut self) -> Result<i64> {
        let sql = "SELECT CAST(value AS BIGINT) FROM settings WHERE name = 'revocations'";
        let (count,) = self.one(sql, args![]).await?;
        Ok(count)
    }
}

impl Db {
    pub async fn insert_key(
        &mut self,
        hash: &[u8],
        app: &str,
        role: &str,
        label: Option<&str>,
        at: i64,
    ) -> Result<()> {
        let sql = "INSERT INTO api_keys (hash, app, role, label, created_at)
                   VALUES ($1, $2, $3, $4, $5)";
        self.run(sql, args![hash, app, role, label, at]).await
    }

    pub async fn set_keys_used_on(&mut self, ids: &[i64], day: i64) -> Result<()> {
        let sql = "UPDATE api_keys SET used_on = $1 WHERE id IN ({ids})";
        self.run_with_ids(sql, args![day], ids).await
    }

    /// Revokes the key with this id or this hash, and returns whether there is such a key.
    pub async fn revoke_key(&mut self, id: Option<i64>, hash: &[u8], at: i64) -> Result<bool> {
        let sql = "UPDATE api_keys SET revoked_at = COALESCE(revoked_at, $3)
                   WHERE id = $1 OR hash = $2";
        self.count_revocation().await?;
        Ok(self.count_changed(sql, args![id, hash, at]).await? > 0)
    }

    /// Raises the count of revocations, so that every server looks its cached credentials up again.
    pub(super) async fn count_revocation(&mut self) -> Result<()> {
        let sql = "UPDATE settings SET value = CAST(CAST(value AS BIGINT) + 1 AS TEXT)
                   WHERE name = 'revocations'";
        self.run(sql, args![]).await
    }

    /// Returns a setting's value, after storing `initial` if it had none.
    pub async fn setting_or(&mut self, name: &str, initial: &str) -> Result<String> {
        let sql = "INSERT INTO settings (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.run(sql, args![name, initial]).await?;
        let (value,) = self
            .one("SELECT value FROM settings WHERE name = $1", args![name])
            .await?;
        Ok(value)
    }
}
