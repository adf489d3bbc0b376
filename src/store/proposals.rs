//! Proposals: lessons that are held for a moderator's review.

use sqlx::FromRow;

use super::{
    changes::ChangeFilter,
    db::{Db, Reader, args},
    error::Result,
    usage::UsageEvent,
};
use crate::animals::ids::TreeId;

/// Matches the waiting proposals of the tree `$1`, by the author `$2` and since the time `$3` if
/// those are given.
const MATCHING: &str =
    "tree = $1 AND body <> '' AND player = COALESCE($2, player) AND at >= COALESCE($3, at)";

#[derive(FromRow)]
pub struct Proposal {
    pub id: i64,
    pub player: String,
    pub display_name: Option<String>,
    pub at: i64,
    /// The lesson and where it was given, as JSON. It is empty once the proposal is rejected.
    pub body: String,
    pub idempotency_key: Option<String>,
    pub fingerprint: Option<i64>,
}

impl Proposal {
    pub fn is_rejected(&self) -> bool {
        self.body.is_empty()
    }
}

impl Reader {
    pub async fn proposal(&mut self, tree: TreeId, id: i64) -> Result<Option<Proposal>> {
        let sql = "SELECT * FROM proposals WHERE tree = $1 AND id = $2 AND body <> ''";
        self.optional(sql, args![tree, id]).await
    }

    /// Lists a page of the waiting proposals, oldest first.
    pub async fn proposals(
        &mut self,
        tree: TreeId,
        after: i64,
        limit: usize,
    ) -> Result<Vec<Proposal>> {
        let sql = "SELECT * FROM proposals WHERE tree = $1 AND id > $2 AND body <> ''
                   ORDER BY id LIMIT $3";
        self.all(sql, args![tree, after, limit]).await
    }

    /// Finds the same author's proposals that have the same body or the same idempotency key as
    /// `new`, including rejected ones.
    pub async fn proposals_like(&mut self, tree: TreeId, new: &Proposal) -> Result<Vec<Proposal>> {
        let sql = "SELECT * FROM proposals
                   WHERE player = $2 AND tree = $1 AND (body = $3 OR idempotency_key = $4)";
        self.all(
            sql,
            args![tree, &new.player, &new.body, &new.idempotency_key],
        )
        .await
    }

    pub async fn count_proposals(&mut self, tree: TreeId, filter: &ChangeFilter) -> Result<usize> {
        let sql = format!("SELECT COUNT(*) FROM proposals WHERE {MATCHING}");
        let (count,): (i64,) = self
            .one(sql, args![tree, &filter.player, filter.since])
            .await?;
        Ok(count as usize)
    }
}

impl Db {
    /// Stores a proposal, and returns it with its new id.
    pub async fn insert_proposal(&mut self, tree: TreeId, new: &Proposal) -> Result<Proposal> {
        let sql = "INSERT INTO proposals
                       (tree, player, display_name, at, body, idempotency_key, fingerprint)
                   VALUES ($1, $2, $3, $4, $5, $6, $7) RETURNING *";
        let args = args![
            tree,
            &new.player,
            &new.display_name,
            new.at,
            &new.body,
            &new.idempotency_key,
            new.fingerprint,
        ];
        self.note(UsageEvent::LessonHeld);
        self.one(sql, args).await
    }

    /// Deletes a proposal. Returns false if the tree has no such proposal.
    pub async fn delete_proposal(&mut self, tree: TreeId, id: i64) -> Result<bool> {
        let sql = "DELETE FROM proposals WHERE tree = $1 AND id = $2";
        Ok(self.count_changed(sql, args![tree, id]).await? > 0)
    }

    /// Rejects a proposal. One that came with an idempotency key leaves an empty row behind, so
    /// that a repeat of its request is not taken for a new lesson.
    pub async fn reject_proposal(&mut self, tree: TreeId, proposal: &Proposal) -> Result<()> {
        if proposal.idempotency_key.is_none() {
            return self.delete_proposal(tree, proposal.id).await.map(drop);
        }
        let sql = "UPDATE proposals SET body = '' WHERE tree = $1 AND id = $2";
        self.run(sql, args![tree, proposal.id]).await
    }

    /// Deletes the waiting proposals that match the filter, and counts them.
    pub async fn delete_proposals(&mut self, tree: TreeId, filter: &ChangeFilter) -> Result<usize> {
        let sql = format!("DELETE FROM proposals WHERE {MATCHING}");
        let deleted = self.count_changed(sql, args![tree, &filter.player, filter.since]);
        Ok(deleted.await? as usize)
    }

    pub async fn erase_proposals(&mut self, app: &str, player: &str) -> Result<()> {
        let sql = "DELETE FROM proposals
                   WHERE player = $2 AND tree IN (SELECT id FROM trees WHERE app = $1)";
        self.run(sql, args![app, player]).await
    }
}
