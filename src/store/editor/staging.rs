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
        error::{Result, StoreError},
        patch::{EditionPatch, Patch},
        writer::Transaction,
    },
};

/// The most rows that one edit writes while other writes wait.
const ROWS_AT_ONCE: usize = 2 * ROWS_PER_CHUNK;
/// How long the sweeper spares rows that belong to no tree: an unfinished copy, or the rows that a
/// copy has replaced and that a reader may still be going through.
const KEPT_MILLIS: i64 = 10 * 60 * 1000;

/// Why a patch was not committed.
pub enum PatchError {
    /// The tree has changed since the patch was decided, other than by gaining opinions.
    Outdated,
    Failed(StoreError),
}

type PatchResult<T> = std::result::Result<T, PatchError>;

impl From<StoreError> for PatchError {
    fn from(error: StoreError) -> Self {
        Self::Failed(error)
    }
}

/// What committing a patch needs to know of the snapshot that the patch was decided on.
#[derive(Clone, Copy)]
pub struct PatchBasis {
    latest_change: Option<ChangeId>,
    /// A patch with more rows than this is staged.
    pub rows_at_once: usize,
}

/// A patch of which so little is left to write that one short transaction can commit it.
pub struct StagedPatch {
    rest: Patch,
    change: NewChange,
    staging: Staging,
}

/// How a tree stood when a patch was decided, and what has been staged for that patch so far.
struct Staging {
    tree: TreeId,
    latest_change: Option<ChangeId>,
    revisions: Vec<(EditionId, i64)>,
    /// The change's row. A large patch needs its id early, so the row is stored as pending.
    pending: Option<ChangeId>,
    copies: Vec<RowsCopy>,
    now: fn() -> i64,
    pace: Pace,
}

/// A copy of an edition's rows.
struct RowsCopy {
    of: EditionId,
    copy: Edition,
    /// Every row with a lower id has been copied.
    next_id: i64,
}

impl Reader {
    /// Reads the basis for a patch that is decided on this snapshot.
    pub async fn basis(&mut self, tree: TreeId) -> Result<PatchBasis> {
        // A row of `settings` can lower the limit, so that small trees are edited as large ones
        // are.
        let sql = "SELECT value FROM settings WHERE name = 'rows_at_once'";
        let set: Option<(String,)> = self.optional(sql, args![]).await?;
        let set = set.and_then(|(rows,)| rows.parse().ok());
        Ok(PatchBasis {
            latest_change: self.latest_change(tree).await?,
            rows_at_once: set.unwrap_or(ROWS_AT_ONCE),
        })
    }
}

impl Store {
    /// Writes the bulk of a large patch where nobody sees it. A small patch writes nothing here.
    ///
    /// The tree of a large patch must be leased, or the sweeper may take its pending change.
    pub async fn stage_patch(
        &self,
        mut patch: Patch,
        basis: PatchBasis,
        change: NewChange,
        now: fn() -> i64,
    ) -> PatchResult<StagedPatch> {
        let read = patch.editions.iter().map(|part| &part.before);
        let mut staging = Staging {
            tree: patch.tree.id,
            latest_change: basis.latest_change,
            revisions: read.map(|read| (read.id, read.revision)).collect(),
            pending: None,
            copies: Vec::new(),
            now,
            pace: Pace::default(),
        };
        if patch.rows() > basis.rows_at_once {
            staging
                .stage(self, &mut patch, &change, basis.rows_at_once)
                .await?;
        }
        Ok(StagedPatch {
            rest: patch,
            change,
            staging,
        })
    }
}

impl Db {
    /// Puts a staged patch in force within this transaction, and returns its change's id.
    pub async fn commit_patch(&mut self, staged: StagedPatch) -> PatchResult<ChangeId> {
        staged.staging.check(self).await?;
        for copy in &staged.staging.copies {
            copy.take_over(self).await?;
        }
        let id = match staged.staging.pending {
            Some(id) => self.set_pending(id, false).await.map(|()| id)?,
            None => self.insert_change(&staged.change).await?,
        };
        self.apply(staged.rest, id).await?;
        Ok(id)
    }
}

impl Staging {
    /// Takes parts out of the patch and stages them, the largest first, until at most `rows_left`
    /// are left.
    async fn stage(
        &mut self,
        store: &Store,
        patch: &mut Patch,
        change: &NewChange,
        rows_left: usize,
    ) -> PatchResult<()> {
        let mut tx = self.begin(store).await?;
        let change = tx.insert_change(change).await?;
        tx.set_pending(change, true).await?;
        tx.commit().await?;
        self.pending = Some(change);

        while !patch.reverted.is_empty() {
            let mut tx = self.begin(store).await?;
            let rest = patch.reverted.len().saturating_sub(ROWS_PER_CHUNK);
            tx.mark_reverted(&patch.reverted.split_off(rest), Some(change))
                .await?;
            tx.commit().await?;
        }
        while patch.rows() > rows_left
            && let Some(largest) = patch.editions.iter_mut().max_by_key(|part| part.rows())
        {
            self.stage_edition(store, largest, change).await?;
        }
        Ok(())
    }

    /// Copies an edition's rows, writes its part of the patch to the copy, and then copies the
    /// opinions that games have added meanwhile.
    async fn stage_edition(
        &mut self,
        store: &Store,
        part: &mut EditionPatch,
        change: ChangeId,
    ) -> PatchResult<()> {
        let mut tx = self.begin(store).await?;
        let mut copy = tx.insert_edition(&part.before, self.discard_at()).await?;
        // The rows do not go under the copy's own id, which a restore may give out again.
        let rows = RowSet(-rand::random_range(1..1 << 47));
        tx.move_rows(copy.id, rows).await?;
        copy.moved_to = Some(rows);
        tx.commit().await?;

        let (of, next_id, index) = (part.before.id, 0, self.copies.len());
        self.copies.push(RowsCopy { of, copy, next_id });
        loop {
            let mut tx = self.begin(store).await?;
            let (staged, source) = (&mut self.copies[index], tx.edition(of).await?);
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
                store.read().await?.forget_plans().await;
                return Ok(());
            }
        }
    }

    /// Begins the transaction for one chunk.
    async fn begin(&mut self, store: &Store) -> PatchResult<Transaction> {
        self.pace.rest().await;
        let mut tx = store.begin().await?;
        self.check(&mut tx).await?;
        Ok(tx)
    }

    /// Checks that the tree is as it was and that the sweeper has taken nothing that was staged,
    /// and puts off the sweeping of the copies.
    async fn check(&self, db: &mut Db) -> PatchResult<()> {
        let mut is_valid = db.latest_change(self.tree).await? == self.latest_change;
        for &(edition, revision) in &self.revisions {
            let sql = "SELECT id FROM editions WHERE id = $1 AND revision = $2 AND tree = $3";
            let same: Option<(EditionId,)> = db
                .optional(sql, args![edition, revision, self.tree])
                .await?;
            is_valid &= same.is_some();
        }
        for staged in &self.copies {
            is_valid &= db.keep_edition(staged.copy.id, self.discard_at()).await?;
        }
        if let Some(change) = self.pending {
            is_valid &= db.is_pending(change).await?;
        }
        is_valid.then_some(()).ok_or(PatchError::Outdated)
    }

    fn discard_at(&self) -> i64 {
        (self.now)() + KEPT_MILLIS
    }
}

impl RowsCopy {
    /// Copies the latest opinions, and swaps rows with the edition. The sweeper gets the old rows.
    async fn take_over(&self, db: &mut Db) -> Result<()> {
        let edition = db.edition(self.of).await?;
        db.copy_rows(&edition, &self.copy, self.next_id..edition.next_id)
            .await?;
        db.move_rows(edition.id, self.copy.rows()).await?;
        db.move_rows(self.copy.id, edition.rows()).await
    }
}
