//! The few nodes and terms of a tree that one game needs: what it has shown, and what comes next.
//!
//! A game stores ids and no text. It gets its texts from an excerpt, and so shows a moderator's
//! rewording or removal at once.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    game::{Position, Shown},
    ids::{NodeId, TermId},
};

/// The text that is shown in place of one that a moderator has removed.
pub const REMOVED: &str = "[removed]";

/// A question or a guess in one place of the tree.
pub struct ExcerptNode {
    pub term: TermId,
    pub wording: String,
    /// The nodes that a yes and a no lead to. A guess has none.
    pub branches: Option<(NodeId, NodeId)>,
    /// The node to go on from, if a lesson or a moderator has retired this one.
    pub successor: Option<NodeId>,
    pub is_removed: bool,
    /// Whether the node was built from an imported sheet.
    pub is_from_table: bool,
}

/// A distinct animal or question of the tree.
pub struct ExcerptTerm {
    pub wording: String,
    pub emoji: Option<String>,
    /// Whether the tree still has the term anywhere.
    pub is_known: bool,
    /// The term that this one became, if a moderator has reworded it.
    pub merged_into: Option<TermId>,
}

/// The rows of a tree that have been read for one game. An entry is `None` if the row was looked
/// for and the tree does not have it.
#[derive(Clone, Default)]
pub struct Excerpt {
    pub nodes: BTreeMap<NodeId, Option<Arc<ExcerptNode>>>,
    pub terms: BTreeMap<TermId, Option<Arc<ExcerptTerm>>>,
}

/// The parts of a tree that an excerpt must cover.
pub struct Wanted {
    /// The questions and guesses whose texts are needed.
    pub shown: Vec<Shown>,
    /// The node that waits for an answer. Both of its children are needed too.
    pub ahead: Option<NodeId>,
}

/// The rows that an excerpt still lacks. Reading them may show that it lacks more.
#[derive(Default)]
pub struct Missing {
    pub nodes: Vec<NodeId>,
    pub terms: Vec<TermId>,
}

impl Missing {
    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty() && self.terms.is_empty()
    }
}

impl ExcerptNode {
    /// Returns the node that an answer to this question leads to.
    pub fn child(&self, answer: bool) -> Option<NodeId> {
        self.branches.map(|(yes, no)| if answer { yes } else { no })
    }
}

impl Excerpt {
    /// Returns the rows to read next, or `None` once the excerpt covers all that is wanted.
    pub fn missing(&self, wanted: &Wanted) -> Option<Missing> {
        let mut missing = Missing::default();
        for shown in &wanted.shown {
            missing
                .nodes
                .extend(shown.node.filter(|id| !self.nodes.contains_key(id)));
            if self
                .standing(shown)
                .is_none_or(|node| node.branches.is_none())
            {
                missing
                    .terms
                    .extend(self.last_term(self.term_id(shown)).err());
            }
        }
        let node = wanted.ahead.and_then(|id| self.node(id));
        let children = [true, false].map(|answer| node?.child(answer));
        for id in children.into_iter().chain([wanted.ahead]).flatten() {
            missing.nodes.extend(self.last_node(id).err());
        }
        (!missing.is_empty()).then_some(missing)
    }

    /// Returns today's text of a question or guess, or `None` if the tree no longer has it.
    pub fn wording(&self, shown: &Shown) -> Option<&str> {
        match self.standing(shown) {
            Some(node) => Some(&node.wording),
            None => Some(&self.term(shown)?.wording),
        }
    }

    /// Returns today's text of a question or guess, or [`REMOVED`] if the tree no longer has it.
    pub fn text(&self, shown: &Shown) -> String {
        self.wording(shown).unwrap_or(REMOVED).to_owned()
    }

    pub fn emoji(&self, shown: &Shown) -> Option<String> {
        self.term(shown)?.emoji.clone()
    }

    pub fn node(&self, id: NodeId) -> Option<&ExcerptNode> {
        self.nodes.get(&id)?.as_deref()
    }

    /// Returns the position of a game that reaches this node. For a retired node, that is the
    /// position at its successor.
    pub fn position_at(&self, id: NodeId) -> Option<Position> {
        let id = self.last_node(id).ok()?;
        let node = self.node(id)?;
        Some(Position::at(
            Shown::node(id, node.term),
            node.branches.is_none(),
        ))
    }

    /// Returns the term that a shown node has today. A rewording gives a node another term.
    pub fn term_id(&self, shown: &Shown) -> TermId {
        let node = shown.node.and_then(|id| self.node(id));
        node.map_or(shown.term, |node| node.term)
    }

    /// Returns the node that was shown, unless it has been retired since.
    fn standing(&self, shown: &Shown) -> Option<&ExcerptNode> {
        self.node(shown.node?)
            .filter(|node| node.successor.is_none())
    }

    /// Returns the term that was shown or the one that it was reworded as, if the tree has it.
    fn term(&self, shown: &Shown) -> Option<&ExcerptTerm> {
        let id = self.last_term(self.term_id(shown)).ok()?;
        self.terms[&id].as_deref().filter(|term| term.is_known)
    }

    /// Follows a node's successors to the last one. The error is the first that is still unread.
    fn last_node(&self, id: NodeId) -> Result<NodeId, NodeId> {
        follow(&self.nodes, id, |node| node.successor)
    }

    /// Follows a term's rewordings to the last one. The error is the first that is still unread.
    fn last_term(&self, id: TermId) -> Result<TermId, TermId> {
        follow(&self.terms, id, |term| {
            term.merged_into.filter(|_| !term.is_known)
        })
    }
}

/// Follows a chain of rows to its end. The error is the id of a row that is still unread.
fn follow<Id: Copy + Ord, Row>(
    rows: &BTreeMap<Id, Option<Arc<Row>>>,
    mut id: Id,
    next: impl Fn(&Row) -> Option<Id>,
) -> Result<Id, Id> {
    // The loop is bounded, because rows read before and after an edit may form a cycle.
    for _ in 0..=rows.len() {
        match rows.get(&id).ok_or(id)?.as_deref().and_then(&next) {
            Some(next) => id = next,
            None => break,
        }
    }
    Ok(id)
}
