//! Noticing a smart lesson that its author has given before, so that it is stored only once.

use super::lesson::Lesson;
use crate::{
    animals::ids::ChangeId,
    app::{
        Result,
        access::Author,
        trees::{history::ChangeDetail, texts::key_of},
    },
    store::{Change, ChangeFilter, Reader, Tree},
};

const CHANGES_COMPARED: usize = 20;

/// One of this person's latest lessons, if it says the same and is still wholly in force.
pub async fn earlier_lesson(
    db: &mut Reader,
    tree: &Tree,
    author: &Author,
    lesson: &Lesson,
) -> Result<Option<ChangeId>> {
    if !author.is_one_person {
        return Ok(None);
    }
    let own = ChangeFilter {
        player: Some(author.player.clone()),
        since: None,
    };
    let latest = db
        .changes(tree.id, &own, ChangeId(i64::MAX), CHANGES_COMPARED)
        .await?;
    let is_same = |change: &&Change| match ChangeDetail::of(change) {
        Ok(ChangeDetail::Lesson {
            animal,
            question,
            answer,
            ..
        }) => animal == lesson.animal && question.zip(answer) == lesson.contrast,
        _ => false,
    };
    let Some(earlier) = latest.iter().find(is_same) else {
        return Ok(None);
    };
    let mentioned = db.terms_mentioned_by(&tree.edition, earlier.id).await?;
    for (kind, text) in lesson.texts() {
        let term = db
            .term_by_key(&tree.edition, kind, &key_of(kind, text))
            .await?;
        if !term.is_some_and(|term| mentioned.contains(&term.id)) {
            return Ok(None);
        }
    }
    Ok(Some(earlier.id))
}
