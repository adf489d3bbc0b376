//! A report on what may need mending in a tree.

use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    animals::health::{Health, Repeat},
    app::{
        Moderator, Result, Trees, off_thread,
        trees::{
            revert::leftovers,
            review::flagged::{Flagged, FlaggedText},
            transfer::content::to_tree,
            views::{NodeView, public_id},
        },
    },
};

/// The most entries in the report's lists of repeats and of leftovers.
const MAX_LISTED: usize = 1_000;
const MAX_NODES_PER_REPEAT: usize = 100;

/// A tree's size and depth, and what may need mending in it.
#[derive(Serialize, ToSchema)]
#[schema(as = TreeHealth)]
pub struct HealthView {
    pub record_count: usize,
    pub guess_count: usize,
    /// The number of distinct names among the guesses.
    pub animal_count: usize,
    /// The most questions on the way to a guess.
    pub max_depth: usize,
    pub mean_depth: f64,
    /// Animals that stand in several places: the 1,000 worst.
    pub repeated_animals: Vec<RepeatedText>,
    /// Questions asked again on a path that has already asked them: the 1,000 worst.
    pub repeated_questions: Vec<RepeatedText>,
    /// Questions that still stand as they were taught, though their lesson's animal has been
    /// reverted or deleted: the 1,000 oldest. Left out if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub needs_rewording: Vec<NodeView>,
    /// Animals and questions that the filter flags: the 1,000 newest. Left out if there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    pub flagged: Vec<FlaggedText>,
    /// How many of the oldest texts the filter left unread. It reads 20,000. Left out if none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub unchecked_texts: Option<usize>,
}

/// An animal or a question that the tree repeats.
#[derive(Serialize, ToSchema)]
pub struct RepeatedText {
    pub text: String,
    pub count: usize,
    /// The ids of the first 100 nodes that repeat it.
    pub nodes: Vec<String>,
}

impl Trees {
    /// Reads a whole tree, and reports on its health.
    pub async fn tree_health(&self, moderator: &Moderator, tree: &str) -> Result<HealthView> {
        let _permit = self.queues.permit_for_job(moderator).await?;
        let (mut db, tree) = self.read_tree(moderator, tree).await?;
        let terms = db
            .terms_between(&tree.edition, 0..tree.edition.next_id)
            .await?;
        let (edition, language) = (tree.edition.clone(), tree.subject.language);
        let flagged = off_thread(move || Flagged::among(&terms, &edition, language)).await?;
        let nodes = db.standing_nodes(&tree.edition).await?;
        let leftovers = leftovers::of_tree(&mut db, &tree, &nodes).await?;
        let oldest = leftovers.into_iter().take(MAX_LISTED);
        let needs_rewording = oldest
            .map(|left| left.view(&tree.subject, &tree.edition))
            .collect();
        drop(db);
        off_thread(move || {
            let health = Health::of(&to_tree(&nodes)?);
            let describe = |Repeat { text, records }| {
                let first = records.iter().take(MAX_NODES_PER_REPEAT);
                let nodes = first
                    .map(|&at| public_id(&tree.edition, nodes[at].id))
                    .collect();
                RepeatedText {
                    text,
                    count: records.len(),
                    nodes,
                }
            };
            let worst = |all: Vec<Repeat>| all.into_iter().take(MAX_LISTED).map(describe).collect();
            Ok(HealthView {
                record_count: health.records,
                guess_count: health.guesses,
                animal_count: health.animals,
                max_depth: health.max_depth,
                mean_depth: health.mean_depth,
                repeated_animals: worst(health.repeated_animals),
                repeated_questions: worst(health.repeated_questions),
                needs_rewording,
                flagged: flagged.texts,
                unchecked_texts: Some(flagged.unchecked).filter(|&count| count > 0),
            })
        })
        .await?
    }
}
