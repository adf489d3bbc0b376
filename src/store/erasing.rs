//! Erasing a person: deleting what is theirs alone, and taking their name off what stays.

use crate::{
    animals::ids::EditionId,
    store::{
        Store,
        content::{Pace, ROWS_PER_CHUNK},
        db::{Db, args},
        error::Result,
    },
};

impl Store {
    /// Takes a person's name off all that they have done to an app's trees, a chunk at a time. It
    /// lifts their bars too, since a bar stores their id.
    pub async fn forget_author(&self, app: &str, player: &str) -> Result<()> {
        let sql = "SELECT editions.id FROM trees JOIN editions ON tree = trees.id
                   WHERE app = $1 AND (
                       EXISTS (SELECT 1 FROM opinions WHERE player = $2
                               AND opinions.edition + 0 = COALESCE(moved_to, editions.id))
                       OR editions.id = trees.edition AND (
                           EXISTS (SELECT 1 FROM changes WHERE tree = trees.id AND player = $2)
                           OR EXISTS (SELECT 1 FROM bars WHERE tree = trees.id AND player = $2)))";
        let editions = self.read().await?.column(sql, args![app, player]).await?;
        let mut pace = Pace::default();
        for edition in editions {
            let mut more = true;
            while more {
                pace.rest().await;
                let mut tx = self.begin().await?;
                more = tx.forget_some(edition, player).await?;
                tx.commit().await?;
            }
        }
        Ok(())
    }
}

impl Db {
    /// Takes a person's name off one chunk of changes and opinions, and returns true if there may
    /// be more. Raising the revision also stops any large edit that has already copied the name.
    async fn forget_some(&mut self, edition: EditionId, player: &str) -> Result<bool> {
        let sql = "UPDATE editions SET revision = revision + 1 WHERE id = $1 AND tree IS NOT NULL
                   RETURNING tree, COALESCE(moved_to, id)";
        let Some((tree, rows)) = self.optional::<(i64, i64)>(sql, args![edition]).await? else {
            return Ok(false);
        };
        let sql = "DELETE FROM bars WHERE tree = $1 AND player = $2";
        self.run(sql, args![tree, player]).await?;
        let sql = "UPDATE changes SET player = NULL, display_name = NULL WHERE id IN (
                       SELECT id FROM changes WHERE tree = $1 AND player = $2 LIMIT $3)";
        let changes = self
            .count_changed(sql, args![tree, player, ROWS_PER_CHUNK])
            .await?;
        let sql = "UPDATE opinions SET player = NULL WHERE edition = $1 AND id IN (
                       SELECT id FROM opinions WHERE edition + 0 = $1 AND player = $2 LIMIT $3)";
        let opinions = self
            .count_changed(sql, args![rows, player, ROWS_PER_CHUNK])
            .await?;
        if opinions > 0 {
            // The sums know an author by a hash of their id.
            self.drop_sums(edition).await?;
        }
        Ok(changes.max(opinions) == ROWS_PER_CHUNK as u64)
    }
}
