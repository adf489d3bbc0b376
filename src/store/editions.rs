//! Editions. An edition is a tree's content from one import to the next. Its counters are stored
//! here, and its rows in the tables that [`ROW_TABLES`] lists.

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    error::Result,
    mentions, nodes, opinions, settlements, terms,
};
use crate::animals::ids::{EditionId, NodeId, TreeId};

/// The tables that store an edition's rows, each with its columns other than `edition`.
pub(super) const ROW_TABLES: [(&str, &str); 5] = [
    ("nodes", nodes::COLUMNS),
    ("terms", terms::COLUMNS),
    ("mentions", mentions::COLUMNS),
    ("opinions", opinions::COLUMNS),
    ("settlements", settlements::COLUMNS),
];

/// The value that a set of rows has in its `edition` column. It equals the edition's id until a
/// large edit replaces the rows, so a statement must never use the id in its place.
#[derive(Clone, Copy, PartialEq)]
pub struct RowSet(pub(super) i64);

/// An edition's identity and counters.
#[derive(Clone, Default, PartialEq, FromRow)]
pub struct Edition {
    pub id: EditionId,
    /// The first part of the public ids of its nodes and terms.
    pub tag: String,
    /// Whether it was imported from a sheet, and not from a file of questions and guesses.
    pub from_table: bool,
    pub root: NodeId,
    /// The next free id. All the edition's rows draw their ids from this one counter.
    pub next_id: i64,
    /// Rises with every change that does more than add rows, which tells caches to read the edition
    /// again.
    pub revision: i64,
    /// An id that no settlement is above. Changing facts raises this and not the revision.
    pub last_settlement: i64,
    pub record_count: i64,
    pub text_bytes: i64,
    pub animal_count: i64,
    pub term_count: i64,
    /// The set of rows that a large edit has put in place of the edition's first ones.
    pub moved_to: Option<RowSet>,
    /// The time until which a large edit has a lease on the tree, which makes other changes wait.
    #[sqlx(rename = "held_until")]
    pub leased_until: i64,
}

impl Edition {
    /// Tells whether a moderator has ever changed the edition's facts.
    pub fn has_settlements(&self) -> bool {
        self.last_settlement > 0
    }

    /// Takes the next free id for a new row.
    pub fn take_id(&mut self) -> i64 {
        self.next_id += 1;
        self.next_id - 1
    }

    /// Returns the value that the edition's rows have in their `edition` column.
    pub(super) fn rows(&self) -> RowSet {
        self.moved_to.unwrap_or(RowSet(self.id.0))
    }
}

impl Reader {
    /// Whether an edition that was read earlier still has its rows where it had them then. They are
    /// swept away once its tree is deleted, or once a large edit has written a new copy of them.
    pub async fn has_its_rows(&mut self, edition: &Edition) -> Result<bool> {
        let sql = "SELECT * FROM editions WHERE id = $1 AND tree IS NOT NULL";
        let now = self.optional::<Edition>(sql, args![edition.id]).await?;
        Ok(now.is_some_and(|now| now.rows() == edition.rows()))
    }

    pub async fn edition(&mut self, id: EditionId) -> Result<Edition> {
        self.one("SELECT * FROM editions WHERE id = $1", args![id])
            .await
    }

    pub async fn edition_by_tag(&mut self, tree: TreeId, tag: &str) -> Result<Option<Edition>> {
        let sql = "SELECT * FROM editions WHERE tree = $1 AND tag = $2";
        self.optional(sql, args![tree, tag]).await
    }

    /// Lists all of a tree's editions, oldest first.
    pub async fn editions(&mut self, tree: TreeId) -> Result<Vec<Edition>> {
        let sql = "SELECT * FROM editions WHERE tree = $1 ORDER BY id";
        self.all(sql, args![tree]).await
    }
}

impl Db {
    /// Adds an edition with the counters of `like`. It has no rows, and belongs to no tree yet.
    pub(super) async fn insert_edition(
        &mut self,
        like: &Edition,
        discard_at: i64,
    ) -> Result<Edition> {
        let sql = "INSERT INTO editions (discard_at, tag, from_table, root, next_id, revision,
                       record_count, text_bytes, animal_count, term_count, last_settlement)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11) RETURNING *";
        let args = args![
            discard_at,
            &like.tag,
            like.from_table,
            like.root,
            like.next_id,
            like.revision,
            like.record_count,
            like.text_bytes,
            like.animal_count,
            like.term_count,
            like.last_settlement,
        ];
        self.one(sql, args).await
    }

    /// Stores an edition's counters. Games may have added opinions since the counters were read, so
    /// `next_id` is never lowered.
    pub(super) async fn save_counters(&mut self, edition: &Edition) -> Result<()> {
        let sql = "UPDATE editions SET root = $2, revision = $4, record_count = $5,
                       next_id = CASE WHEN next_id > $3 THEN next_id ELSE $3 END,
                       text_bytes = $6, animal_count = $7, term_count = $8, last_settlement = $9
                   WHERE id = $1";
        let args = args![
            edition.id,
            edition.root,
            edition.next_id,
            edition.revision,
            edition.record_count,
            edition.text_bytes,
            edition.animal_count,
            edition.term_count,
            edition.last_settlement,
        ];
        self.run(sql, args).await
    }

    /// Takes the next `count` ids from the stored counter, and returns the edition as that leaves it.
    pub(super) async fn take_ids(&mut self, edition: EditionId, count: usize) -> Result<Edition> {
        let sql = "UPDATE editions SET next_id = next_id + $2 WHERE id = $1 RETURNING *";
        self.one(sql, args![edition, count]).await
    }

    /// Makes an edition use another set of rows.
    pub(super) async fn move_rows(&mut self, edition: EditionId, to: RowSet) -> Result<()> {
        let sql = "UPDATE editions SET moved_to = $2 WHERE id = $1";
        self.run(sql, args![edition, to]).await
    }

    /// Leases an edition to a large edit until the given time. A time in the past ends the lease.
    pub async fn lease_edition(&mut self, edition: EditionId, until: i64) -> Result<()> {
        let sql = "UPDATE editions SET held_until = $2 WHERE id = $1";
        self.run(sql, args![edition, until]).await
    }

    /// Puts off the sweeping of an edition that belongs to no tree. Returns false if the sweeper
    /// has already begun on it.
    pub(super) async fn keep_edition(&mut self, edition: EditionId, until: i64) -> Result<bool> {
        let sql = "UPDATE editions SET discard_at = $2 WHERE id = $1 AND discard_at > 0";
        Ok(self.count_changed(sql, args![edition, until]).await? > 0)
    }

    /// Deletes up to `limit` rows of an edition that belongs to no tree and is due to be discarded.
    /// Returns false if there is no such edition.
    pub async fn sweep_edition(&mut self, now: i64, limit: usize) -> Result<bool> {
        let sql = "UPDATE editions SET discard_at = 0 WHERE id = (
                       SELECT MIN(id) FROM editions WHERE tree IS NULL AND discard_at <= $1)
                   RETURNING *";
        let Some(edition) = self.optional::<Edition>(sql, args![now]).await? else {
            return Ok(false);
        };
        for (table, _) in ROW_TABLES {
            let sql = format!(
                "DELETE FROM {table} WHERE edition = $1 AND id IN (
                     SELECT id FROM {table} WHERE edition = $1 ORDER BY id LIMIT $2)"
            );
            if self
                .count_changed(sql, args![edition.rows(), limit])
                .await?
                > 0
            {
                return Ok(true);
            }
        }
        self.run("DELETE FROM editions WHERE id = $1", args![edition.id])
            .await?;
        Ok(true)
    }
}
