//! Today's wording of what a game once showed.

use std::collections::HashMap;

use crate::{
    animals::game::Shown,
    store::{Db, Node, Result, Term},
};

/// Stands in for text that a moderator has taken away.
pub const REMOVED: &str = "[removed]";

#[derive(Default)]
pub struct Wordings {
    nodes: HashMap<i64, Node>,
    terms: HashMap<i64, Term>,
}

impl Wordings {
    pub async fn load(db: &mut Db, edition: i64, shown: &[Shown]) -> Result<Self> {
        let mut wordings = Self::default();
        let ids: Vec<i64> = shown.iter().filter_map(|shown| shown.node).collect();
        let standing = db
            .nodes(edition, &ids)
            .await?
            .into_iter()
            .filter(Node::stands);
        wordings.nodes.extend(standing.map(|node| (node.id, node)));

        let without_node = shown.iter().filter(|shown| wordings.node(shown).is_none());
        let ids: Vec<i64> = without_node.map(|shown| shown.term).collect();
        let mut terms = db.terms(edition, &ids).await?;
        let heirs: Vec<i64> = terms.iter().filter_map(|term| term.merged_into).collect();
        terms.extend(db.terms(edition, &heirs).await?);
        wordings
            .terms
            .extend(terms.into_iter().map(|term| (term.id, term)));
        Ok(wordings)
    }

    /// `None` if it has been removed from every place.
    pub fn of(&self, shown: &Shown) -> Option<&str> {
        if let Some(node) = self.node(shown) {
            return Some(&node.wording);
        }
        let term = self.terms.get(&shown.term)?;
        let term = self.terms.get(&term.merged_into.unwrap_or(term.id))?;
        term.is_known().then_some(&term.wording)
    }

    fn node(&self, shown: &Shown) -> Option<&Node> {
        self.nodes.get(&shown.node?)
    }
}
