//! Reading the few rows of a tree that a game needs, with a cache of those that are needed most.

use std::{collections::BTreeMap, hash::Hash, sync::Arc};

use quick_cache::sync::Cache;

use crate::{
    animals::{
        excerpt::{Excerpt, ExcerptNode, ExcerptTerm, Missing, Wanted},
        ids::{EditionId, NodeId, TermId},
        merges::Merges,
    },
    app::Trees,
    store::{Edition, Reader, Result},
};

/// How many nodes, and how many terms, are cached: enough for several trees of the zoo's size, or
/// for the busy tops of many large ones.
const ROWS_KEPT: usize = 8_192;
/// How many editions have their merges cached.
const MERGES_KEPT: usize = 64;

/// The counters under which a row is cached. Whatever changes a row changes one of them, so a
/// cached row never goes stale: an edit raises the revision or `last_settlement`, and a lesson
/// adds records.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct EditionState {
    edition: EditionId,
    revision: i64,
    last_settlement: i64,
    record_count: i64,
}

impl From<&Edition> for EditionState {
    fn from(edition: &Edition) -> Self {
        Self {
            edition: edition.id,
            revision: edition.revision,
            last_settlement: edition.last_settlement,
            record_count: edition.record_count,
        }
    }
}

/// The cache of nodes, terms and merges.
pub struct Excerpts {
    nodes: Cache<(EditionState, NodeId), Arc<ExcerptNode>>,
    terms: Cache<(EditionState, TermId), Arc<ExcerptTerm>>,
    merges: Cache<EditionState, Arc<Merges>>,
}

impl Default for Excerpts {
    fn default() -> Self {
        Self {
            nodes: Cache::new(ROWS_KEPT),
            terms: Cache::new(ROWS_KEPT),
            merges: Cache::new(MERGES_KEPT),
        }
    }
}

impl Trees {
    /// Adds the wanted rows that `excerpt` lacks, from the cache or else from the database.
    pub(in crate::app) async fn fill_excerpt(
        &self,
        edition: &Edition,
        excerpt: &mut Excerpt,
        wanted: &Wanted,
    ) -> Result<()> {
        let state = EditionState::from(edition);
        let Excerpts { nodes, terms, .. } = &self.excerpts;
        while let Some(mut missing) = excerpt.missing(wanted) {
            recall(nodes, state, &mut missing.nodes, &mut excerpt.nodes);
            recall(terms, state, &mut missing.terms, &mut excerpt.terms);
            if !missing.is_empty() {
                read(&mut self.store.read().await?, edition, excerpt, &missing).await?;
                keep(nodes, state, &missing.nodes, &excerpt.nodes);
                keep(terms, state, &missing.terms, &excerpt.terms);
            }
        }
        Ok(())
    }

    /// Returns what has become of an edition's reworded terms, which every won game needs to know.
    pub(in crate::app) async fn merges(&self, edition: &Edition) -> Result<Arc<Merges>> {
        let read = async { Ok(self.store.read().await?.merges(edition).await?.into()) };
        let state = EditionState::from(edition);
        self.excerpts.merges.get_or_insert_async(&state, read).await
    }
}

/// Reads the wanted rows without the cache. It may therefore read what a transaction has yet to
/// commit.
pub async fn read_excerpt(db: &mut Reader, edition: &Edition, wanted: &Wanted) -> Result<Excerpt> {
    let mut excerpt = Excerpt::default();
    while let Some(missing) = excerpt.missing(wanted) {
        read(db, edition, &mut excerpt, &missing).await?;
    }
    Ok(excerpt)
}

/// Reads the missing rows from the database into the excerpt.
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
            is_from_table: row.is_generated(edition),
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

/// Moves each id that the cache has out of `ids`, and puts its row in `rows`.
fn recall<Id: Copy + Ord + Hash, Row>(
    cache: &Cache<(EditionState, Id), Arc<Row>>,
    state: EditionState,
    ids: &mut Vec<Id>,
    rows: &mut BTreeMap<Id, Option<Arc<Row>>>,
) {
    ids.retain(|&id| {
        let kept = cache.get(&(state, id));
        kept.map(|row| rows.insert(id, Some(row))).is_none()
    });
}

/// Caches the rows that have these ids.
fn keep<Id: Copy + Ord + Hash, Row>(
    cache: &Cache<(EditionState, Id), Arc<Row>>,
    state: EditionState,
    ids: &[Id],
    rows: &BTreeMap<Id, Option<Arc<Row>>>,
) {
    for (&id, row) in ids
        .iter()
        .filter_map(|id| Some((id, rows.get(id)?.clone()?)))
    {
        cache.insert((state, id), row);
    }
}
