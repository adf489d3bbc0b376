//! Reading the parts of a tree that games need, and keeping those that are needed most.

use std::{collections::HashMap, hash::Hash, sync::Arc};

use quick_cache::sync::Cache;

use crate::{
    animals::{
        excerpt::{Excerpt, ExcerptNode, ExcerptTerm, Missing, Wanted},
        ids::{EditionId, NodeId, TermId},
    },
    app::Trees,
    store::{Edition, Reader, Result},
};

/// Several trees of the zoo's size, or the busy top of many large ones.
const ROWS_KEPT: usize = 8_192;

/// Every edit raises an edition's revision, and every lesson that moves a node adds records, so a
/// row that is kept under both never goes stale.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Moment {
    edition: EditionId,
    revision: i64,
    record_count: i64,
}

pub struct Excerpts {
    nodes: Cache<(Moment, NodeId), Arc<ExcerptNode>>,
    terms: Cache<(Moment, TermId), Arc<ExcerptTerm>>,
}

impl Default for Excerpts {
    fn default() -> Self {
        Self {
            nodes: Cache::new(ROWS_KEPT),
            terms: Cache::new(ROWS_KEPT),
        }
    }
}

impl Trees {
    /// Adds to `excerpt` what it lacks of `wanted`.
    pub(in crate::app) async fn fill_excerpt(
        &self,
        edition: &Edition,
        excerpt: &mut Excerpt,
        wanted: &Wanted,
    ) -> Result<()> {
        let Edition {
            id,
            revision,
            record_count,
            ..
        } = *edition;
        let moment = Moment {
            edition: id,
            revision,
            record_count,
        };
        let Excerpts { nodes, terms } = &self.excerpts;
        while let Some(mut missing) = excerpt.missing(wanted) {
            recall(nodes, moment, &mut missing.nodes, &mut excerpt.nodes);
            recall(terms, moment, &mut missing.terms, &mut excerpt.terms);
            if !missing.is_empty() {
                read(&mut self.store.read().await?, edition, excerpt, &missing).await?;
                keep(nodes, moment, &missing.nodes, &excerpt.nodes);
                keep(terms, moment, &missing.terms, &excerpt.terms);
            }
        }
        Ok(())
    }
}

/// Keeps nothing, and so may read what a transaction has yet to commit.
pub async fn read_excerpt(db: &mut Reader, edition: &Edition, wanted: &Wanted) -> Result<Excerpt> {
    let mut excerpt = Excerpt::default();
    while let Some(missing) = excerpt.missing(wanted) {
        read(db, edition, &mut excerpt, &missing).await?;
    }
    Ok(excerpt)
}

async fn read(
    db: &mut Reader,
    edition: &Edition,
    excerpt: &mut Excerpt,
    missing: &Missing,
) -> Result<()> {
    excerpt
        .nodes
        .extend(missing.nodes.iter().map(|&id| (id, None)));
    excerpt
        .terms
        .extend(missing.terms.iter().map(|&id| (id, None)));
    for row in db.nodes(edition, &missing.nodes).await? {
        let node = ExcerptNode {
            term: row.term,
            branches: row.if_yes.zip(row.if_no),
            successor: row.successor,
            is_removed: row.removed_by.is_some(),
            is_from_table: edition.from_table && row.lesson.is_none(),
            wording: row.wording,
        };
        excerpt.nodes.insert(row.id, Some(node.into()));
    }
    for row in db.terms(edition, &missing.terms).await? {
        let term = ExcerptTerm {
            is_known: row.is_known(),
            merged_into: row.merged_into,
            emoji: row.details().emoji.clone(),
            wording: row.wording,
        };
        excerpt.terms.insert(row.id, Some(term.into()));
    }
    Ok(())
}

/// Moves the ids that the cache has from `ids` to `rows`.
fn recall<Id: Copy + Eq + Hash, Row>(
    cache: &Cache<(Moment, Id), Arc<Row>>,
    moment: Moment,
    ids: &mut Vec<Id>,
    rows: &mut HashMap<Id, Option<Arc<Row>>>,
) {
    ids.retain(|&id| {
        let kept = cache.get(&(moment, id));
        kept.map(|row| rows.insert(id, Some(row))).is_none()
    });
}

fn keep<Id: Copy + Eq + Hash, Row>(
    cache: &Cache<(Moment, Id), Arc<Row>>,
    moment: Moment,
    ids: &[Id],
    rows: &HashMap<Id, Option<Arc<Row>>>,
) {
    for (&id, row) in ids
        .iter()
        .filter_map(|id| Some((id, rows.get(id)?.clone()?)))
    {
        cache.insert((moment, id), row);
    }
}
