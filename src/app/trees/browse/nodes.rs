//! Reading and searching a tree's nodes.

use crate::{
    animals::ids::{NodeId, TermId},
    app::{
        Caller, Result, Trees, input,
        paging::{Paging, SearchQuery, list},
        trees::{lookup::standing_node, texts::key_of, views::NodeView},
    },
    store::{NodePage, TermKind},
};

/// The mark in a cursor whose page ended among the nodes that are listed first.
const EXACT: &str = "exact";

list! {
    /// Questions and guesses.
    NodeList of NodeView
}

impl Trees {
    /// Shows one question or guess.
    pub async fn get_node(&self, caller: &Caller, tree: &str, node: &str) -> Result<NodeView> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        Ok(NodeView::new(
            &tree.subject,
            &tree.edition,
            standing_node(&mut db, &tree, node).await?,
        ))
    }

    /// Lists the nodes from the root down to this one.
    pub async fn get_path(&self, caller: &Caller, tree: &str, node: &str) -> Result<NodeList> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let node = standing_node(&mut db, &tree, node).await?;
        let path = db.path_to(&tree.edition, node.id).await?;
        Ok(NodeList {
            items: NodeView::all(&tree, path),
            next: None,
        })
    }

    /// Lists a page of a tree's nodes, or of those that a search finds. The nodes whose animal or
    /// question the search names come first, and then those that only contain its text.
    pub async fn list_nodes(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<NodeList> {
        let tree = self.tree(caller, tree).await?;
        let (edition, kinds) = (&tree.edition, [TermKind::Animal, TermKind::Question]);
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let part = input::search(query.search.as_deref())?;
        let named = self.animals_named_by(caller, &tree, &part, &kinds).await?;
        let mut db = self.store.read().await?;
        let mut exact = Vec::new();
        for kind in kinds {
            let term = db.term_by_key(edition, kind, &key_of(kind, &part)).await?;
            exact.extend(term.map(|term| term.id));
        }
        // A named animal that contains the text is listed later, with the others that do.
        let named = named.into_iter().map(|found| found.animal);
        let named = named.filter(|animal| !animal.folded.contains(&part));
        let named = named
            .map(|animal| animal.id)
            .filter(|id| !exact.contains(id));
        let first: Vec<TermId> = named.chain(exact.iter().copied()).collect();

        let (after, section) = paging.after_number(0)?;
        let (after, limit) = (NodeId(after), paging.rows_to_fetch());
        let (mut nodes, mut page) = (Vec::new(), NodePage { after, limit });
        if paging.after.is_empty() || section == EXACT {
            nodes = db.nodes_of_terms(edition, &first, page).await?;
            page = NodePage {
                after: NodeId(0),
                limit: limit - nodes.len(),
            };
        }
        nodes.extend(db.search_nodes(edition, &part, &exact, page).await?);
        let next = paging.cut(&mut nodes, |node| {
            if first.contains(&node.term) {
                format!("{} {EXACT}", node.id)
            } else {
                node.id.to_string()
            }
        });
        Ok(NodeList {
            items: NodeView::all(&tree, nodes),
            next,
        })
    }
}
