//! The stored sums of what games have taught the smart guesser.
//!
//! An edition's sums cover its older opinions. A write that makes them untrue deletes them in the
//! same transaction, and they are made again from the opinions.

use sqlx::FromRow;

use super::{
    db::{Db, Id, Reader, args},
    editions::Edition,
    error::Result,
    opinions::OpinionMove,
    patch::Write,
};
use crate::animals::{ids::EditionId, smart::Sums};

/// The sums of an edition's opinions that have an id below `next_id`.
pub struct StoredSums {
    pub next_id: i64,
    pub sums: Sums,
}

#[derive(FromRow)]
struct SumsRow {
    next_id: i64,
    outline: String,
    cells: Vec<u8>,
}

impl Reader {
    /// Reads an edition's sums, unless it has none or they cover more than the caller has seen.
    pub async fn sums(&mut self, edition: &Edition) -> Result<Option<StoredSums>> {
        let sql = "SELECT next_id, outline, cells FROM sums
                   WHERE edition = $1 AND row_set = $2 AND next_id <= $3";
        let args = args![edition.id, edition.rows(), edition.next_id];
        let row: Option<SumsRow> = self.optional(sql, args).await?;
        Ok(row.map(|row| StoredSums {
            next_id: row.next_id,
            sums: Sums {
                outline: row.outline,
                cells: row.cells,
            },
        }))
    }
}

impl Db {
    /// Stores an edition's sums, unless it has been edited since they were read from it.
    pub async fn save_sums(&mut self, edition: &Edition, stored: &StoredSums) -> Result<()> {
        let sql = "INSERT INTO sums (edition, row_set, next_id, outline, cells)
                   SELECT id, $2, $4, $5, $6 FROM editions
                   WHERE id = $1 AND COALESCE(moved_to, id) = $2 AND revision = $3
                   ON CONFLICT (edition) DO UPDATE SET
                       row_set = excluded.row_set, next_id = excluded.next_id,
                       outline = excluded.outline, cells = excluded.cells";
        let args = args![
            edition.id,
            edition.rows(),
            edition.revision,
            stored.next_id,
            &stored.sums.outline,
            stored.sums.cells.as_slice(),
        ];
        self.run(sql, args).await
    }

    /// Picks an edition in play that has gained `opinions` since it was last summed, and starts its
    /// count again, so that no other replica picks it. A large tree takes long to read whatever it
    /// has been taught, so it must have gained more.
    pub async fn claim_unsummed_edition(&mut self, opinions: usize) -> Result<Option<Edition>> {
        let sql = "UPDATE editions SET unsummed = 0 WHERE id = (
                       SELECT MIN(editions.id) FROM editions JOIN trees ON trees.id = tree
                       WHERE unsummed >= $1 + record_count / 4 AND trees.edition = editions.id)
                   RETURNING *";
        self.optional(sql, args![opinions]).await
    }

    /// Deletes an edition's sums if a write that is about to be made would make them untrue.
    pub(super) async fn drop_sums_before(
        &mut self,
        edition: &Edition,
        write: &Write,
    ) -> Result<()> {
        const OF_LESSONS: &str = "SELECT 1 FROM opinions WHERE opinions.edition + 0 = $2
                                  AND lesson IN ({ids}) AND id < sums.next_id";
        match write {
            Write::DeleteOpinions(ids) => {
                let summed = "SELECT 1 FROM opinions WHERE opinions.edition = $2
                              AND id IN ({ids}) AND id < sums.next_id";
                self.drop_sums_if(edition, summed, ids).await
            }
            Write::SetOpinionsRemoved(lessons, _) => {
                self.drop_sums_if(edition, OF_LESSONS, lessons).await
            }
            Write::MoveOpinions(OpinionMove { lessons, from, to }) => {
                // The sums are read through merges, so they already follow a whole rewording.
                match self.merges(edition).await?.current(*from) == *to {
                    true => Ok(()),
                    false => self.drop_sums_if(edition, OF_LESSONS, lessons).await,
                }
            }
            Write::Terms(terms) => {
                // The sums lack a removed term, or have merged it into another, and it may be back.
                let known = terms.iter().filter(|term| term.is_known());
                let ids: Vec<_> = known.map(|term| term.id).collect();
                let was_removed = "SELECT 1 FROM terms WHERE terms.edition = $2
                                   AND id IN ({ids}) AND places + mentions = 0";
                self.drop_sums_if(edition, was_removed, &ids).await
            }
            _ => Ok(()),
        }
    }

    /// Deletes an edition's sums, and marks the edition as due to be summed again if it had any.
    pub(super) async fn drop_sums(&mut self, edition: EditionId) -> Result<()> {
        let sql = "DELETE FROM sums WHERE edition = $1";
        if self.count_changed(sql, args![edition]).await? > 0 {
            let sql = "UPDATE editions SET unsummed = next_id + unsummed WHERE id = $1";
            self.run(sql, args![edition]).await?;
        }
        Ok(())
    }

    /// Deletes an edition's sums if `query` finds a row. In it, `$2` is the edition's set of rows.
    async fn drop_sums_if(
        &mut self,
        edition: &Edition,
        query: &str,
        ids: &[impl Id],
    ) -> Result<()> {
        let sql = format!(
            "SELECT next_id FROM sums WHERE sums.edition = $1 AND row_set = $2 AND EXISTS ({query})"
        );
        let args = args![edition.id, edition.rows()];
        if !self.with_ids::<(i64,)>(&sql, args, ids).await?.is_empty() {
            self.drop_sums(edition.id).await?;
        }
        Ok(())
    }
}
