//! Adding what a player said to a tree's evidence.

use crate::{
    animals::{merges::Merges, smart::Opinion},
    app::{Result, access::Author, clock},
    store::{Edition, Reader, StoredOpinion},
};

/// Returns the part of an opinion that its author has not given before, ready to store, or `None`
/// if nothing in it is new. One person counts only once for each animal and question.
pub async fn new_in_opinion(
    db: &mut Reader,
    edition: &Edition,
    merges: &Merges,
    author: &Author,
    mut opinion: Opinion,
) -> Result<Option<StoredOpinion>> {
    let mut earlier = Vec::new();
    if author.is_one_person {
        // What they said before a rewording still counts as said.
        let animals = merges.alike(opinion.animal.into());
        let stored = db
            .opinions_of_player(edition, &author.player, &animals)
            .await?;
        earlier.extend(
            stored
                .iter()
                .map(|stored| merges.in_current_terms(stored.opinion())),
        );
        opinion = merges.in_current_terms(opinion);
    }
    Ok(opinion.less_already_said(&earlier).map(|opinion| {
        let mut stored = StoredOpinion::new(0, &opinion);
        (stored.player, stored.at) = (Some(author.player.clone()), Some(clock::now()));
        stored
    }))
}
