//! Adding what a player said to a tree's evidence.

use crate::{
    animals::smart::{Opinion, TermId},
    app::{Result, caller::Author, clock},
    store::{Db, Edition, StoredOpinion},
};

pub fn term_id(id: i64) -> TermId {
    TermId::try_from(id).unwrap_or(TermId::MAX)
}

/// One person counts once for an animal and a question. The caller saves the edition.
pub async fn record_opinion(
    db: &mut Db,
    edition: &mut Edition,
    author: &Author,
    opinion: Opinion,
    lesson: Option<i64>,
) -> Result<()> {
    let mut earlier = Vec::new();
    if author.is_one_person {
        let stored = db
            .opinions_of_player(edition.id, &author.player, opinion.animal)
            .await?;
        earlier.extend(stored.iter().map(StoredOpinion::opinion));
    }
    if let Some(opinion) = opinion.less_already_said(&earlier) {
        let mut stored = StoredOpinion::new(edition.take_id(), &opinion);
        (stored.player, stored.at) = (Some(author.player.clone()), Some(clock::now()));
        stored.lesson = lesson;
        db.insert_opinions(edition.id, &[stored]).await?;
    }
    Ok(())
}
