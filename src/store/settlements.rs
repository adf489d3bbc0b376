//! Settlements: what moderators have decided about an animal and a question.
//!
//! Rows are only ever added, or deleted by a revert, and the latest row of a pair is in force. So
//! changes can be reverted in any order, and a cache catches up by reading the newer rows.

use std::collections::HashMap;

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    editions::Edition,
    error::Result,
};
use crate::animals::{ids::TermId, merges::Merges};

pub(super) const COLUMNS: &str = "id, animal, question, percent";

/// One decision about one fact. Its terms may have been reworded as others since.
#[derive(Clone, Copy)]
pub struct Settlement {
    pub id: i64,
    pub animal: TermId,
    pub question: TermId,
    /// The percent yes, or `None` if the fact is handed back to the evidence.
    pub percent: Option<u8>,
}

impl<'r, R: sqlx::Row> FromRow<'r, R> for Settlement
where
    (i64, TermId, TermId, Option<i64>): FromRow<'r, R>,
{
    fn from_row(row: &'r R) -> sqlx::Result<Self> {
        let (id, animal, question, percent) = <(i64, TermId, TermId, Option<i64>)>::from_row(row)?;
        Ok(Self {
            id,
            animal,
            question,
            percent: percent.and_then(|percent| percent.try_into().ok()),
        })
    }
}

/// The settled facts of some animals: for each animal and question, the percent yes.
pub type SettledFacts = HashMap<TermId, HashMap<TermId, u8>>;

/// Works out which of these settlements are in force, under the terms' present wordings.
pub(super) fn in_force(mut settlements: Vec<Settlement>, merges: &Merges) -> SettledFacts {
    settlements.sort_unstable_by_key(|settlement| settlement.id);
    let mut settled = SettledFacts::new();
    for settlement in settlements {
        let facts = settled
            .entry(merges.current(settlement.animal))
            .or_default();
        let question = merges.current(settlement.question);
        match settlement.percent {
            Some(percent) => facts.insert(question, percent),
            None => facts.remove(&question),
        };
    }
    settled
}

impl Reader {
    /// Reads the settlements whose ids are above `after`, oldest first.
    pub async fn settlements_after(
        &mut self,
        edition: &Edition,
        after: i64,
    ) -> Result<Vec<Settlement>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM settlements WHERE edition = $1 AND id > $2 AND id <= $3
             ORDER BY id"
        );
        self.all(sql, args![edition.rows(), after, edition.last_settlement])
            .await
    }

    /// Reads the settlements of these animals, including those made under an earlier name.
    pub(super) async fn settlements_of(
        &mut self,
        edition: &Edition,
        merges: &Merges,
        animals: &[TermId],
    ) -> Result<Vec<Settlement>> {
        let mut names: Vec<_> = (animals.iter())
            .flat_map(|&animal| merges.alike(animal))
            .collect();
        names.sort_unstable();
        names.dedup();
        let sql = format!(
            "SELECT {COLUMNS} FROM settlements WHERE edition + 0 = $1 AND animal IN ({{ids}})"
        );
        self.with_ids(&sql, args![edition.rows()], &names).await
    }

    /// Reads the facts that are settled for these animals.
    pub async fn settled_facts(
        &mut self,
        edition: &Edition,
        merges: &Merges,
        animals: &[TermId],
    ) -> Result<SettledFacts> {
        let settlements = self.settlements_of(edition, merges, animals).await?;
        Ok(in_force(settlements, merges))
    }
}

impl Db {
    pub(super) async fn insert_settlements(
        &mut self,
        edition: &Edition,
        settlements: &[Settlement],
    ) -> Result<()> {
        let rows = settlements.iter().map(|settlement| {
            args![
                edition.rows(),
                settlement.id,
                settlement.animal,
                settlement.question,
                settlement.percent.map(i64::from),
            ]
        });
        let sql = format!("INSERT INTO settlements (edition, {COLUMNS}) VALUES {{rows}}");
        self.insert_rows(&sql, rows.collect()).await
    }

    pub(super) async fn delete_settlements(
        &mut self,
        edition: &Edition,
        ids: &[i64],
    ) -> Result<()> {
        let sql = "DELETE FROM settlements WHERE edition = $1 AND id IN ({ids})";
        self.run_with_ids(sql, args![edition.rows()], ids).await
    }
}
