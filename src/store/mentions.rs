//! Mentions, which keep an animal or a question known to a tree that has no node for it.

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args},
    editions::Edition,
    error::Result,
};
use crate::animals::ids::{ChangeId, MentionId, TermId};

pub(super) const COLUMNS: &str = "id, term, lesson, removed";

/// One naming of a term by an imported sheet, a smart game's lesson or a moderator.
#[derive(Clone, Default, FromRow)]
pub struct Mention {
    pub id: MentionId,
    pub term: TermId,
    /// The change that made it, or `None` if it was imported.
    pub lesson: Option<ChangeId>,
    pub removed: bool,
}

impl Reader {
    /// Reads mentions by id, including removed ones.
    pub async fn mentions(&mut self, edition: &Edition, ids: &[MentionId]) -> Result<Vec<Mention>> {
        let sql = "SELECT * FROM mentions WHERE edition = $1 AND id IN ({ids})";
        self.with_ids(sql, args![edition.rows()], ids).await
    }

    pub async fn standing_mentions(&mut self, edition: &Edition) -> Result<Vec<Mention>> {
        let sql = "SELECT * FROM mentions WHERE edition = $1 AND NOT removed";
        self.all(sql, args![edition.rows()]).await
    }

    /// Lists the terms that a lesson's standing mentions name.
    pub async fn terms_mentioned_by(
        &mut self,
        edition: &Edition,
        lesson: ChangeId,
    ) -> Result<Vec<TermId>> {
        let sql =
            "SELECT term FROM mentions WHERE edition + 0 = $1 AND lesson = $2 AND removed = FALSE";
        self.column(sql, args![edition.rows(), lesson]).await
    }

    /// Lists the standing mentions of these terms.
    pub(super) async fn mentions_of_terms(
        &mut self,
        edition: &Edition,
        terms: &[TermId],
    ) -> Result<Vec<MentionId>> {
        let sql =
            "SELECT id FROM mentions WHERE edition + 0 = $1 AND term IN ({ids}) AND NOT removed";
        let rows = self.with_ids(sql, args![edition.rows()], terms).await?;
        Ok(rows.into_iter().map(|(id,)| id).collect())
    }

    /// Lists a lesson's mentions, including removed ones.
    pub(super) async fn mentions_of_lesson(
        &mut self,
        edition: &Edition,
        lesson: ChangeId,
    ) -> Result<Vec<MentionId>> {
        let sql = "SELECT id FROM mentions WHERE edition + 0 = $1 AND lesson = $2";
        self.column(sql, args![edition.rows(), lesson]).await
    }
}

impl Db {
    /// Adds the mentions, or overwrites those that exist.
    pub(super) async fn save_mentions(
        &mut self,
        edition: &Edition,
        mentions: &[Mention],
    ) -> Result<()> {
        let rows = mentions.iter().map(|mention| {
            args![
                edition.rows(),
                mention.id,
                mention.term,
                mention.lesson,
                mention.removed
            ]
        });
        let sql = format!(
            "INSERT INTO mentions (edition, {COLUMNS}) VALUES {{rows}}
             ON CONFLICT (edition, id) DO UPDATE SET
                 term = excluded.term, removed = excluded.removed"
        );
        self.insert_rows(&sql, rows.collect()).await
    }

    pub(super) async fn delete_mentions(
        &mut self,
        edition: &Edition,
        ids: &[MentionId],
    ) -> Result<()> {
        let sql = "DELETE FROM mentions WHERE edition = $1 AND id IN ({ids})";
        self.run_with_ids(sql, args![edition.rows()], ids).await
    }
}
