//! A tree's history: who changed it, and how.

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    error::Result,
};
use crate::animals::ids::{ChangeId, EditionId, TreeId};

/// One entry in a tree's history, such as a lesson or an import.
#[derive(Clone, FromRow)]
pub struct Change {
    pub id: ChangeId,
    pub edition: EditionId,
    /// The author, or `None` once that person has been erased.
    pub player: Option<String>,
    pub display_name: Option<String>,
    pub at: i64,
    /// What was done, as JSON, with all that a revert needs.
    #[sqlx(rename = "deed")]
    pub detail: String,
    pub reverted_by: Option<ChangeId>,
}

/// A change that is about to be stored, and so has no id yet.
pub struct NewChange {
    pub tree: TreeId,
    pub edition: EditionId,
    pub player: String,
    pub display_name: Option<String>,
    pub at: i64,
    pub detail: String,
}

/// Selects changes, opinions or proposals by their author and time. A field left out matches all.
#[derive(Default)]
pub struct ChangeFilter {
    pub player: Option<String>,
    pub since: Option<i64>,
}

/// Selects a tree's committed changes. A large revert marks the changes that it undoes while it is
/// still pending, so a mark counts only once that revert is committed.
const CHANGES: &str = "SELECT id, edition, player, display_name, at, deed,
                           (SELECT id FROM changes AS revert
                            WHERE revert.id = changes.reverted_by AND NOT revert.pending) AS reverted_by
                       FROM changes WHERE tree = $1 AND NOT pending";

impl Reader {
    pub(super) async fn latest_change(&mut self, tree: TreeId) -> Result<Option<ChangeId>> {
        let sql = "SELECT id FROM changes WHERE tree = $1 AND NOT pending ORDER BY id DESC LIMIT 1";
        Ok(self.column(sql, args![tree]).await?.pop())
    }

    /// Tells whether a change is still stored as pending.
    pub(super) async fn is_pending(&mut self, change: ChangeId) -> Result<bool> {
        let sql = "SELECT id FROM changes WHERE id = $1 AND pending";
        let found: Option<(ChangeId,)> = self.optional(sql, args![change]).await?;
        Ok(found.is_some())
    }

    pub async fn changes_by_id(&mut self, tree: TreeId, ids: &[ChangeId]) -> Result<Vec<Change>> {
        let sql = format!("{CHANGES} AND id IN ({{ids}})");
        self.with_ids(&sql, args![tree], ids).await
    }

    /// Lists the changes that were made to one edition, newest first.
    pub async fn changes_to(&mut self, tree: TreeId, edition: EditionId) -> Result<Vec<Change>> {
        let sql = format!("{CHANGES} AND edition = $2 ORDER BY id DESC");
        self.all(sql, args![tree, edition]).await
    }

    /// Lists a tree's imports, oldest first.
    pub async fn imports(&mut self, tree: TreeId) -> Result<Vec<Change>> {
        let sql = format!(r#"{CHANGES} AND deed LIKE '{{"import"%' ORDER BY id"#);
        self.all(sql, args![tree]).await
    }

    /// Lists a page of the changes that match the filter, newest first.
    pub async fn changes(
        &mut self,
        tree: TreeId,
        filter: &ChangeFilter,
        before: ChangeId,
        limit: usize,
    ) -> Result<Vec<Change>> {
        // The condition is written in two ways, so that each case can use its own index.
        let by_player = match filter.player {
            Some(_) => "player = $4",
            None => "$4 IS NULL",
        };
        let sql = format!(
            "{CHANGES} AND id < $2 AND at >= COALESCE($3, at) AND {by_player}
             ORDER BY id DESC LIMIT $5"
        );
        let args = args![tree, before, filter.since, &filter.player, limit];
        self.all(sql, args).await
    }
}

impl Db {
    pub async fn insert_change(&mut self, change: &NewChange) -> Result<ChangeId> {
        let sql = "INSERT INTO changes (tree, edition, player, display_name, at, deed)
                   VALUES ($1, $2, $3, $4, $5, $6) RETURNING id";
        let args = args![
            change.tree,
            change.edition,
            &change.player,
            &change.display_name,
            change.at,
            &change.detail,
        ];
        let (id,) = self.one(sql, args).await?;
        Ok(id)
    }

    pub(super) async fn set_pending(&mut self, change: ChangeId, pending: bool) -> Result<()> {
        let sql = "UPDATE changes SET pending = $2 WHERE id = $1";
        self.run(sql, args![change, pending]).await
    }

    /// Deletes a pending change whose edit has been killed or has given up, which shows in its tree
    /// having no lease, and takes its marks off other changes. Returns false if there is none.
    pub async fn sweep_pending_change(&mut self, now: i64) -> Result<bool> {
        let sql = "DELETE FROM changes WHERE id = (
                       SELECT id FROM changes AS staged WHERE pending AND (
                           SELECT held_until FROM trees JOIN editions ON editions.id = trees.edition
                           WHERE trees.id = staged.tree) <= $1
                       LIMIT 1)
                   RETURNING tree, id";
        let Some((tree, change)) = self.optional::<(TreeId, ChangeId)>(sql, args![now]).await?
        else {
            return Ok(false);
        };
        let sql = "UPDATE changes SET reverted_by = NULL WHERE tree = $1 AND reverted_by = $2";
        self.run(sql, args![tree, change]).await?;
        Ok(true)
    }

    /// Records which revert undid these changes or, with `None`, puts them back in force.
    pub(super) async fn mark_reverted(
        &mut self,
        changes: &[ChangeId],
        by: Option<ChangeId>,
    ) -> Result<()> {
        let sql = "UPDATE changes SET reverted_by = $1 WHERE id IN ({ids})";
        self.run_with_ids(sql, args![by], changes).await
    }
}
