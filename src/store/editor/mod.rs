//! The [`Editor`], through which every lesson and every moderator's edit changes a tree's rows.
//!
//! An editor reads through a connection and keeps what it changes in memory, so deciding an edit
//! does not need the writer. It keeps the counts in step with the rows, and yields a [`Patch`] that
//! is written whole. Only two things bypass it, and neither changes a count: appending an opinion,
//! and erasing an author's name.

mod evidence;
mod facts;
mod staging;

use std::{collections::BTreeMap, mem};

pub use staging::{PatchBasis, PatchError, StagedPatch};

use super::{
    content::ROWS_PER_CHUNK,
    db::Reader,
    editions::Edition,
    error::Result,
    nodes::Node,
    patch::{EditionPatch, Patch},
    terms::{Term, TermKind},
    trees::Tree,
};
use crate::animals::{
    ids::{ChangeId, EditionId, NodeId, TermId},
    subject::Subject,
    tree::MAX_RECORDS,
};

/// Reads a tree through a connection, and gathers changes to it in memory.
pub struct Editor<'a> {
    db: &'a mut Reader,
    /// The edition being worked on. Any other editions that have been opened wait in `patch`.
    open: EditionPatch,
    patch: Patch,
}

impl<'a> Editor<'a> {
    /// Starts editing a tree. The connection must be a snapshot or a transaction in which the tree
    /// stays as it is given.
    pub fn new(db: &'a mut Reader, tree: &Tree) -> Self {
        Self {
            db,
            open: EditionPatch::new(tree.edition.clone()),
            patch: Patch {
                tree: tree.clone(),
                editions: Vec::new(),
                current: tree.edition.id,
                subject: None,
                reverted: Vec::new(),
                reinstated: Vec::new(),
                lessons_taken_back: BTreeMap::new(),
            },
        }
    }

    /// Returns the connection, which sees the database without this editor's changes.
    pub fn stored(&mut self) -> &mut Reader {
        self.db
    }

    /// Returns the edition being worked on, with its counters as this editor has left them.
    pub fn edition(&self) -> &Edition {
        &self.open.after
    }

    /// Returns what the tree was about when this editor began.
    pub fn subject(&self) -> &Subject {
        &self.patch.tree.subject
    }

    /// Lists the editions whose texts this editor has made longer.
    pub fn grown_editions(&self) -> impl Iterator<Item = &Edition> {
        let all = self.patch.editions.iter().chain([&self.open]);
        all.filter(|part| part.after.text_bytes > part.before.text_bytes)
            .map(|part| &part.after)
    }

    /// Turns to another of the tree's editions, which the following calls then work on.
    pub async fn open(&mut self, edition: EditionId) -> Result<()> {
        if edition != self.open.after.id {
            let waiting = &mut self.patch.editions;
            let next = match waiting.iter().position(|part| part.after.id == edition) {
                Some(index) => waiting.swap_remove(index),
                None => EditionPatch::new(self.db.edition(edition).await?),
            };
            waiting.push(mem::replace(&mut self.open, next));
        }
        Ok(())
    }

    /// Returns the edition that games will be played on.
    pub fn current(&self) -> EditionId {
        self.patch.current
    }

    /// Switches the tree to another of its editions, and opens that one.
    pub async fn make_current(&mut self, edition: EditionId) -> Result<()> {
        self.patch.current = edition;
        self.open(edition).await
    }

    /// Gives the tree back the subject that a change recorded. With `None` the subject stays.
    pub fn restore_subject(&mut self, subject: Option<Subject>) {
        self.patch.subject = subject.or(self.patch.subject.take());
    }

    /// Records that this patch undoes a change.
    pub fn mark_reverted(&mut self, change: ChangeId) {
        self.patch.reverted.push(change);
    }

    /// Puts a reverted change back in force.
    pub fn reinstate(&mut self, change: ChangeId) {
        self.patch.reinstated.push(change);
    }

    /// Takes one lesson off a player's statistics.
    pub fn take_back_lesson(&mut self, player: &str) {
        let lessons = &mut self.patch.lessons_taken_back;
        *lessons.entry(player.to_owned()).or_default() += 1;
    }

    pub fn into_patch(mut self) -> Patch {
        self.patch.editions.push(self.open);
        self.patch
    }
}

/// Splits `ids` into the rows that have been changed, and the ids of the other rows.
fn split_changed<Id: Copy + Ord, Row: Clone>(
    changed: &BTreeMap<Id, Box<Row>>,
    ids: &[Id],
) -> (Vec<Row>, Vec<Id>) {
    let (mut rows, mut others) = (Vec::new(), Vec::new());
    for id in ids {
        match changed.get(id) {
            Some(row) => rows.push(Row::clone(row)),
            None => others.push(*id),
        }
    }
    (rows, others)
}

/// Takes the one row that was read. Another row names it, so its absence is an error.
fn only<Row>(mut rows: Vec<Row>) -> Result<Row> {
    rows.pop().ok_or_else(|| sqlx::Error::RowNotFound.into())
}

// Editing nodes. The edition's size and each term's count of places follow.
impl Editor<'_> {
    /// Reads a node that another row names, as this editor has left it.
    pub async fn node(&mut self, id: NodeId) -> Result<Node> {
        only(self.nodes(&[id]).await?)
    }

    /// Reads nodes as this editor has left them, in no particular order.
    pub async fn nodes(&mut self, ids: &[NodeId]) -> Result<Vec<Node>> {
        let (mut nodes, others) = split_changed(&self.open.nodes, ids);
        nodes.extend(self.db.nodes(&self.open.before, &others).await?);
        Ok(nodes)
    }

    /// Reads the nodes of a stored lesson: its question, its animal's guess, and their copies.
    pub async fn nodes_of_lesson(&mut self, lesson: ChangeId) -> Result<Vec<Node>> {
        let stored = self.db.nodes_of_lesson(&self.open.before, lesson).await?;
        let latest = |node: Node| {
            self.open
                .nodes
                .get(&node.id)
                .map(|changed| (**changed).clone())
                .unwrap_or(node)
        };
        Ok(stored.into_iter().map(latest).collect())
    }

    /// Reads the standing nodes that name a term, as this editor has left them, oldest first.
    pub async fn places_of(&mut self, term: TermId) -> Result<Vec<Node>> {
        let stored = self.db.places_of(&self.open.before, term, MAX_RECORDS);
        let mut ids = stored.await?;
        let changed = self.open.nodes.values().filter(|node| node.term == term);
        ids.extend(changed.map(|node| node.id));
        ids.sort_unstable();
        ids.dedup();
        let mut places = self.nodes(&ids).await?;
        places.retain(|node| node.stands() && node.term == term);
        places.sort_unstable_by_key(|node| node.id);
        Ok(places)
    }

    /// Returns the id that the next new node will get. Nodes that are added together get
    /// consecutive ids.
    pub fn next_node_id(&self) -> NodeId {
        NodeId(self.open.after.next_id)
    }

    pub async fn add_nodes(&mut self, nodes: impl IntoIterator<Item = Node>) -> Result<()> {
        let mut gains = Gains::default();
        for mut node in nodes {
            node.id = NodeId(self.open.after.take_id());
            self.keep_node(node, &mut gains);
        }
        self.add_gains(gains, |term| &mut term.places).await
    }

    pub async fn change_node(&mut self, id: NodeId, change: impl FnMut(&mut Node)) -> Result<()> {
        self.change_nodes(&[id], change).await
    }

    /// Applies `change` to each of these nodes, and updates the counts that depend on them.
    pub async fn change_nodes(
        &mut self,
        ids: &[NodeId],
        mut change: impl FnMut(&mut Node),
    ) -> Result<()> {
        for chunk in ids.chunks(ROWS_PER_CHUNK) {
            let mut gains = Gains::default();
            for old in self.nodes(chunk).await? {
                let mut new = old.clone();
                change(&mut new);
                // Changing only a node's links, as a lesson does, leaves the caches valid.
                if (new.term, new.removed_by) != (old.term, old.removed_by)
                    || new.wording != old.wording
                {
                    self.open.revise();
                }
                self.count_node(&old, -1, &mut gains);
                self.keep_node(new, &mut gains);
            }
            self.add_gains(gains, |term| &mut term.places).await?;
        }
        Ok(())
    }

    fn keep_node(&mut self, node: Node, gains: &mut Gains) {
        if node.stands() && node.parent.is_none() {
            self.open.after.root = node.id;
        }
        self.count_node(&node, 1, gains);
        self.open.nodes.insert(node.id, Box::new(node));
    }

    /// Adds a standing node to the counts (`sign` 1), or takes it out of them (-1).
    fn count_node(&mut self, node: &Node, sign: i64, gains: &mut Gains) {
        if node.stands() {
            self.open.after.record_count += sign;
            self.open.after.text_bytes += sign * node.wording.len() as i64;
            gains.add(node.term, sign);
        }
    }
}

/// How many places or mentions each of some terms has gained.
#[derive(Default)]
struct Gains(BTreeMap<TermId, i64>);

impl Gains {
    fn add(&mut self, term: TermId, gain: i64) {
        *self.0.entry(term).or_default() += gain;
    }
}

// Editing terms.
impl Editor<'_> {
    /// Reads a term that another row names, as this editor has left it.
    pub async fn term(&mut self, id: TermId) -> Result<Term> {
        only(self.terms(&[id]).await?)
    }

    /// Lists the terms whose counts or wording this editor has changed.
    pub fn changed_terms(&self) -> impl Iterator<Item = &Term> {
        self.open.terms.values().map(Box::as_ref)
    }

    /// Finds a term by its key, even if it has been removed.
    pub async fn find_term(&mut self, kind: TermKind, folded: &str) -> Result<Option<Term>> {
        let stored = self.db.term_by_key(&self.open.before, kind, folded).await?;
        let mut added = self.open.terms.range(TermId(self.open.before.next_id)..);
        Ok(match stored {
            Some(stored) => Some(
                self.open
                    .terms
                    .get(&stored.id)
                    .map(|changed| (**changed).clone())
                    .unwrap_or(stored),
            ),
            None => added
                .find(|(_, term)| term.kind == kind && term.folded == folded)
                .map(|(_, term)| Term::clone(term)),
        })
    }

    /// Returns the term with this key, adding it or reviving it if need be. The tree knows the term
    /// once a node or a mention names it.
    pub async fn term_for(
        &mut self,
        kind: TermKind,
        folded: String,
        wording: &str,
    ) -> Result<TermId> {
        let term = match self.find_term(kind, &folded).await? {
            Some(term) if term.is_known() => return Ok(term.id),
            Some(removed) => {
                // The term's old evidence counts again, and a cached guesser cannot catch up with
                // that.
                self.open.revise();
                Term {
                    wording: wording.to_owned(),
                    ..removed
                }
            }
            None => Term::new(TermId(self.open.after.take_id()), kind, folded, wording),
        };
        let id = term.id;
        self.open.terms.insert(id, Box::new(term));
        Ok(id)
    }

    /// Changes a term's wording, details or `merged_into`. Changes to its counts are ignored, since
    /// those follow from its nodes and mentions.
    pub async fn change_term(&mut self, id: TermId, change: impl FnOnce(&mut Term)) -> Result<()> {
        let mut term = self.term(id).await?;
        let counts = (term.places, term.mentions);
        change(&mut term);
        (term.places, term.mentions) = counts;
        self.open.terms.insert(id, Box::new(term));
        self.open.revise();
        Ok(())
    }

    /// Adds the gains to one count of each term, and updates the edition's counts of known terms.
    async fn add_gains(
        &mut self,
        Gains(mut gains): Gains,
        count: fn(&mut Term) -> &mut i64,
    ) -> Result<()> {
        gains.retain(|_, gain| *gain != 0);
        let ids: Vec<TermId> = gains.keys().copied().collect();
        for mut term in self.terms(&ids).await? {
            let was_known = term.is_known();
            *count(&mut term) += gains[&term.id];
            let gained = i64::from(term.is_known()) - i64::from(was_known);
            self.open.after.term_count += gained;
            if term.kind == TermKind::Animal {
                self.open.after.animal_count += gained;
            }
            self.open.terms.insert(term.id, Box::new(term));
        }
        Ok(())
    }

    /// Reads those of these terms that exist, as this editor has left them.
    pub async fn terms(&mut self, ids: &[TermId]) -> Result<Vec<Term>> {
        let (mut terms, others) = split_changed(&self.open.terms, ids);
        terms.extend(self.db.terms(&self.open.before, &others).await?);
        Ok(terms)
    }
}
