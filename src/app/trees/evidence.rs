//! Adding what a player said to a tree's evidence.

use crate::{
    animals::smart::{Opinion, TermId},
    app::{Result, caller::Author, clock},
    store::{Db, Edition, Heirs, StoredOpinion},
};

pub fn term_id(id: i64) -> TermId {
    TermId::try_from(id).unwrap_or(TermId::MAX)
}

/// The opinion in today's terms.
pub fn inherited(mut opinion: Opinion, heirs: &Heirs) -> Opinion {
    let questions = opinion.answers.iter_mut().map(|(question, _)| question);
    for term in questions.chain([&mut opinion.animal]) {
        *term = term_id(heirs.of((*term).into()));
    }
    opinion
}

/// One person counts once for an animal and a question. The caller saves the edition.
pub async fn record_opinion(
    db: &mut Db,
    edition: &mut Edition,
    author: &Author,
    mut opinion: Opinion,
    lesson: Option<i64>,
) -> Result<()> {
    let mut earlier = Vec::new();
    if author.is_one_person {
        // What they said before a rewording still counts as said.
        let heirs = db.heirs(edition.id).await?;
        let animals = heirs.alike(opinion.animal.into());
        let stored = db
            .opinions_of_player(edition.id, &author.player, &animals)
            .await?;
        earlier.extend(
            stored
                .iter()
                .map(|stored| inherited(stored.opinion(), &heirs)),
        );
        opinion = inherited(opinion, &heirs);
    }
    if let Some(opinion) = opinion.less_already_said(&earlier) {
        let mut stored = StoredOpinion::new(edition.take_id(), &opinion);
        (stored.player, stored.at) = (Some(author.player.clone()), Some(clock::now()));
        stored.lesson = lesson;
        db.insert_opinions(edition.id, &[stored]).await?;
    }
    Ok(())
}
