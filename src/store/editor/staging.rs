//! Committing a patch of any size.
//!
//! A patch that would keep the writer busy for too long is staged: it is written, a chunk at a
//! time, to a copy of the edition's rows that nobody reads. One short transaction then puts the
//! copy in their place. The sweeper deletes whatever a failed attempt leaves.

use crate::{
    animals::ids::{ChangeId, EditionId, TreeId},
    store::{
        Store,
        changes::NewChange,
        content::{Pace, ROWS_PER_CHUNK},
        db::{Db, Reader, args},
        editions::{Edition, RowSet},
        error::Result,
        patch::{EditionPatch, Patch},
        writer::Transaction,
    },
};

/// The most rows that one edit writes while other writes wait.
const ROWS_AT_ONCE: usize = 2 * ROWS_PER_CHUNK;
/// How long the sweeper spares rows that belong to no tree: an unfinished copy, or the rows that a
/// copy has replaced and that a reader may still be going through.
const KEPT_MILLIS: i64 = 10 * 60 * 1000;

/// A copy of an edition's rows.
struct Staged {
    of: EditionId,
    copy: Edition,
    /// It holds every row with a lower id.
    next_id: i64,
}

/// How a tree stood when a patch was decided.
struct Version {
    tree: TreeId,
    latest_change: Option<ChangeId>,
    revisions: Vec<(EditionId, i64)>,
}

struct Staging<'a> {
    store: &'a Store,
    version: Version,
    now: fn() -> i64,
    pace: Pace,
    copies: Vec<Staged>,
}

/// What the snapshot that a patch was decided on has to say about committing it.
#[derive(Clone, Copy)]
pub struct Basis {
    latest_change: Option<ChangeId>,
    pub rows_at_once: usize,
}

impl Reader {
    pub async fn basis(&mut self, tree: TreeId) -> Result<Basis> {
        // A row of `settings` can lower the limit, so that small trees are edited as large ones are.
        let sql = "SELECT value FROM settings WHERE name = 'rows_at_once'";
        let set: Option<(String,)> = self.optional(sql, args![]).await?;
        let set = set.and_then(|(rows,)| rows.parse().ok());
        Ok(Basis {
            latest_change: self.latest_change(tree).await?,
            rows_at_once: set.unwrap_or(ROWS_AT_ONCE),
        })
    }

    async fn is_at(&mut self, version: &Version) -> Result<bool> {
        for &(edition, revision) in &version.revisions {
            let sql = "SELECT id FROM editions WHERE id = $1 AND revision = $2 AND tree = $3";
            let same: Option<(EditionId,)> = self
                .optional(sql, args![edition, revision, version.tree])
                .await?;
            if same.is_none() {
                return Ok(false);
            }
        }
        Ok(self.latest_change(version.tree).await? == version.latest_change)
    }
}

impl Store {
    /// Writes a patch of any size with its change, whole or not at all. `None` if the tree has
    /// changed since it was read, other than by gaining opinions.
    pub async fn commit_patch(
        &self,
        patch: Patch,
        basis: Basis,
        change: &NewChange,
        now: fn() -> i64,
    ) -> Result<Option<ChangeId>> {
        let read = patch.editions.iter().map(|part| &part.before);
        let version = Version {
            tree: patch.tree.id,
            latest_change: basis.latest_change,
            revisions: read.map(|read| (read.id, read.revision)).collect(),
        };
        let mut staging = Staging {
            store: self,
            version,
            now,
            pace: Pace::default(),
            copies: Vec::new(),
        };
        staging.commit(patch, change, basis.rows_at_once).await
    }
}

impl Staging<'_> {
    async fn commit(
        &mut self,
        mut patch: Patch,
        change: &NewChange,
        rows_at_once: usize,
    ) -> Result<Option<ChangeId>> {
        let Some(mut tx) = self.begin().await? else {
            return Ok(None);
        };
        let id = tx.insert_change(change).await?;
        if patch.rows() > rows_at_once {
            tx.set_pending(id, true).await?;
            tx.commit().await?;
            let staged = self.stage(&mut patch, id, rows_at_once).await?;
            let Some(last) = self.begin().await?.filter(|_| staged) else {
                return Ok(None);
            };
            tx = last;
            for staged in &self.copies {
                staged.take_over(&mut tx).await?;
            }
            tx.set_pending(id, false).await?;
        }
        tx.apply(patch, id).await?;
        tx.commit().await?;
        Ok(Some(id))
    }

    /// Takes parts out of the patch, the largest first, until what is left is small. False if the
    /// tree has changed.
    async fn stage(
        &mut self,
        patch: &mut Patch,
        change: ChangeId,
        rows_left: usize,
    ) -> Result<bool> {
        while !patch.reverted.is_empty() {
            let Some(mut tx) = self.begin().await? else {
                return Ok(false);
            };
            let rest = patch.reverted.len().saturating_sub(ROWS_PER_CHUNK);
            tx.mark_reverted(&patch.reverted.split_off(rest), Some(change))
                .await?;
            tx.commit().await?;
        }
        while patch.rows() > rows_left {
            let Some(largest) = patch.editions.iter_mut().max_by_key(|part| part.rows()) else {
                break;
            };
            if !self.stage_edition(largest, change).await? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn stage_edition(&mut self, part: &mut EditionPatch, change: ChangeId) -> Result<bool> {
        let Some(mut tx) = self.begin().await? else {
            return Ok(false);
        };
        let mut copy = tx.insert_edition(&part.before, self.discard_at()).await?;
        // The rows do not go under the copy's own id, which a restore may give out again.
        let rows = RowSet(-rand::random_range(1..1 << 47));
        tx.move_rows(copy.id, rows).await?;
        copy.moved_to = Some(rows);
        tx.commit().await?;

        let (of, next_id) = (part.before.id, 0);
        self.copies.push(Staged { of, copy, next_id });
        loop {
            let (Some(mut tx), Some(staged)) = (self.begin().await?, self.copies.last_mut()) else {
                return Ok(false);
            };
            let source = tx.edition(of).await?;
            let has_all_read = staged.next_id >= part.before.next_id;
            let write = has_all_read.then(|| part.next_write(change)).flatten();
            let end = source.next_id.min(staged.next_id + ROWS_PER_CHUNK as i64);
            let is_done = has_all_read && write.is_none() && end == source.next_id;
            match write {
                Some(write) => tx.write_part(&staged.copy, write).await?,
                None => {
                    tx.copy_rows(&source, &staged.copy, staged.next_id..end)
                        .await?;
                    staged.next_id = end;
                }
            }
            tx.commit().await?;
            if is_done {
                self.store.read().await?.forget_plans().await?;
                return Ok(true);
            }
        }
    }

    /// The writer, unless the tree has changed or the sweeper has begun on a copy.
    async fn begin(&mut self) -> Result<Option<Transaction>> {
        self.pace.rest().await;
        let mut tx = self.store.begin().await?;
        for staged in &self.copies {
            if !tx.keep_edition(staged.copy.id, self.discard_at()).await? {
                return Ok(None);
            }
        }
        Ok(tx.is_at(&self.version).await?.then_some(tx))
    }

    fn discard_at(&self) -> i64 {
        (self.now)() + KEPT_MILLIS
    }
}

impl Staged {
    /// Adds the latest opinions, and changes rows with the edition. The sweeper gets the old ones.
    async fn take_over(&self, db: &mut Db) -> Result<()> {
        let edition = db.edition(self.of).await?;
        db.copy_rows(&edition, &self.copy, self.next_id..edition.next_id)
            .await?;
        db.move_rows(edition.id, self.copy.rows()).await?;
        db.move_rows(self.copy.id, edition.rows()).await
    }
}
