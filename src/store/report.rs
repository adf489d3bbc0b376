//! The counts behind a tree's report, which are kept up as games finish.
//!
//! Each count is a running total, stored with every value that it has had. A count since any time
//! is then one lookup, however many games have been played.

use std::collections::BTreeMap;

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    editions::Edition,
    error::Result,
    opinions::StoredOpinion,
    trees::Tree,
};
use crate::animals::ids::{TermId, TreeId};

/// Selects the totals of the tree `$1` and the kind `$2` that have been touched since the time
/// `$3`, each less the value that it had before then.
const COUNTS_SINCE: &str = "
    SELECT name, display_name, total - CASE WHEN $3 IS NULL THEN 0 ELSE COALESCE((
        SELECT total FROM report_history AS past
        WHERE past.tree = $1 AND past.kind = $2 AND past.name = totals.name AND past.at < $3
        ORDER BY past.at DESC LIMIT 1), 0) END AS count
    FROM report_totals AS totals WHERE tree = $1 AND kind = $2 AND at >= COALESCE($3, at)";

/// A kind of total.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counter {
    /// The tree's finished games.
    Games,
    /// The tree's games that ended in a right guess.
    Found,
    /// One player's finished games.
    Player,
    /// The lessons that taught one animal.
    Missed,
}

impl Counter {
    fn name(self) -> &'static str {
        match self {
            Self::Games => "games",
            Self::Found => "found",
            Self::Player => "player",
            Self::Missed => "missed",
        }
    }
}

/// What to add to one total of a tree's report.
#[derive(Clone)]
pub struct ReportCount {
    pub tree: TreeId,
    pub counter: Counter,
    /// A player's id or an animal's folded name. It is empty for a total of the whole tree.
    pub name: String,
    pub display_name: Option<String>,
    pub add: i64,
    pub at: i64,
}

/// One total, as far as it falls in the report's period.
#[derive(FromRow)]
pub struct Counted {
    pub name: String,
    pub display_name: Option<String>,
    pub count: i64,
}

impl Reader {
    /// Reads the highest totals of one kind, counting only what happened at `since` or later.
    pub async fn top_counts(
        &mut self,
        tree: TreeId,
        counter: Counter,
        since: Option<i64>,
        limit: usize,
    ) -> Result<Vec<Counted>> {
        let sql = format!("{COUNTS_SINCE} ORDER BY count DESC, name LIMIT $4");
        self.all(sql, args![tree, counter.name(), since, limit])
            .await
    }

    /// Reads the animals that were missed most, each with its count. An animal that the tree has
    /// lost is left out, unless it was reworded as another.
    pub async fn most_missed(
        &mut self,
        tree: &Tree,
        since: Option<i64>,
        limit: usize,
    ) -> Result<Vec<(TermId, i64)>> {
        let sql = format!(
            "SELECT animal, count FROM (
                 SELECT name, count, (
                     SELECT id FROM terms WHERE edition + 0 = $5 AND kind = 'animal'
                         AND folded = missed.name
                         AND (places + mentions > 0 OR merged_into IS NOT NULL)) AS animal
                 FROM ({COUNTS_SINCE}) AS missed) AS named
             WHERE animal IS NOT NULL ORDER BY count DESC, name LIMIT $4"
        );
        let (kind, rows) = (Counter::Missed.name(), tree.edition.rows());
        self.all(sql, args![tree.id, kind, since, limit, rows])
            .await
    }

    /// Counts the lessons that a player has taught since that time, less those that were reverted.
    pub async fn count_lessons(
        &mut self,
        tree: TreeId,
        player: &str,
        since: Option<i64>,
    ) -> Result<i64> {
        let sql = r#"SELECT COUNT(*) FROM changes
                     WHERE tree = $1 AND player = $2 AND at >= COALESCE($3, at)
                         AND reverted_by IS NULL AND deed LIKE '{"lesson"%'"#;
        let (count,) = self.one(sql, args![tree, player, since]).await?;
        Ok(count)
    }

    /// Reads what players have said since that time, among the edition's newest `limit` opinions.
    pub async fn newest_opinions(
        &mut self,
        edition: &Edition,
        since: Option<i64>,
        limit: usize,
    ) -> Result<Vec<StoredOpinion>> {
        let sql = "SELECT * FROM (
                       SELECT * FROM opinions WHERE edition = $1 ORDER BY id DESC LIMIT $3) AS newest
                   WHERE at >= COALESCE($2, at) AND removed_by IS NULL";
        self.all(sql, args![edition.rows(), since, limit]).await
    }
}

impl Db {
    /// Adds to the report's totals, and records their new values. A count for a tree that has been
    /// deleted is dropped.
    pub async fn add_report_counts(&mut self, counts: Vec<&ReportCount>) -> Result<()> {
        // PostgreSQL refuses to update one row twice in a statement.
        let mut sums = BTreeMap::new();
        for count in counts {
            let key = (count.tree, count.counter, &count.name);
            let (latest, add) = sums.entry(key).or_insert((count, 0));
            (*latest, *add) = (count, *add + count.add);
        }
        let rows = sums.into_values().map(|(count, add)| {
            let (kind, shown) = (count.counter.name(), &count.display_name);
            args![count.tree, kind, &count.name, shown, add, count.at]
        });
        // A total's time never goes back, even if two replicas' clocks differ.
        let sql = "INSERT INTO report_totals AS totals (tree, kind, name, display_name, total, at)
                   SELECT * FROM (VALUES {rows}) AS added
                   WHERE (SELECT 1 FROM trees WHERE id = added.column1) = 1
                   ON CONFLICT (tree, kind, name) DO UPDATE SET
                       display_name = COALESCE(excluded.display_name, totals.display_name),
                       total = totals.total + excluded.total,
                       at = CASE WHEN totals.at > excluded.at THEN totals.at ELSE excluded.at END
                   RETURNING tree, kind, name, at, total";
        let totals: Vec<(TreeId, String, String, i64, i64)> =
            self.with_rows(sql, rows.collect()).await?;
        let rows = (totals.iter())
            .map(|(tree, kind, name, at, total)| args![*tree, kind, name, *at, *total]);
        let sql = "INSERT INTO report_history (tree, kind, name, at, total) VALUES {rows}
                   ON CONFLICT (tree, kind, name, at) DO UPDATE SET total = excluded.total";
        self.insert_rows(sql, rows.collect()).await
    }

    /// Takes a person off the reports of all an app's trees. Their games still count for the trees.
    pub(super) async fn delete_player_counts(&mut self, app: &str, player: &str) -> Result<()> {
        for table in ["report_totals", "report_history"] {
            let sql = format!(
                "DELETE FROM {table}
                 WHERE tree IN (SELECT id FROM trees WHERE app = $1) AND kind = $2 AND name = $3"
            );
            self.run(sql, args![app, Counter::Player.name(), player])
                .await?;
        }
        Ok(())
    }

    /// Deletes up to `limit` rows of a tree's report from each table. Returns true if there may be
    /// more.
    pub(super) async fn delete_report(&mut self, tree: TreeId, limit: usize) -> Result<bool> {
        let mut more = false;
        for (table, key) in [
            ("report_totals", "tree, kind, name"),
            ("report_history", "tree, kind, name, at"),
        ] {
            let sql = format!(
                "DELETE FROM {table} WHERE ({key}) IN (
                     SELECT {key} FROM {table} WHERE tree = $1 LIMIT $2)"
            );
            more |= self.count_changed(sql, args![tree, limit]).await? == limit as u64;
        }
        Ok(more)
    }
}
