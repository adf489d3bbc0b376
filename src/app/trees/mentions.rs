//! Removing and restoring mentions, with their terms' counts. The caller saves the edition.

use super::terms::shift_terms;
use crate::{
    app::Result,
    store::{Db, Edition, Mention},
};

/// Removes mentions that stand, or brings back removed ones.
pub async fn set_removed(
    db: &mut Db,
    edition: &mut Edition,
    mut mentions: Vec<Mention>,
    removed: bool,
) -> Result<()> {
    for mention in &mut mentions {
        mention.removed = removed;
    }
    db.save_mentions(edition.id, &mentions).await?;
    count(db, edition, &mentions, if removed { -1 } else { 1 }).await
}

/// Takes a lesson's mentions away for good, so that reverting a deletion cannot bring them back.
/// False if it has none, and so is no smart lesson.
pub async fn withdraw(db: &mut Db, edition: &mut Edition, lesson: i64) -> Result<bool> {
    let mut mentions = db.delete_mentions_of_lesson(edition.id, lesson).await?;
    let had_any = !mentions.is_empty();
    mentions.retain(|mention| !mention.removed);
    count(db, edition, &mentions, -1).await?;
    Ok(had_any)
}

async fn count(db: &mut Db, edition: &mut Edition, mentions: &[Mention], sign: i64) -> Result<()> {
    let terms: Vec<i64> = mentions.iter().map(|mention| mention.term).collect();
    shift_terms(db, edition, &terms, (0, sign)).await.map(drop)
}
