//! Walking a tree node by node.

use crate::{
    animals::ids::NodeId,
    app::{
        Caller, Result, Trees, input,
        paging::{Paging, SearchQuery, list},
        trees::{lookup::standing_node, texts::key_of, views::NodeView},
    },
    store::{NodePage, TermKind},
};

/// In a cursor: the page ended among the exact matches.
const EXACT: &str = "exact";

list! {
    NodeList of NodeView
}

impl Trees {
    pub async fn get_node(&self, caller: &Caller, tree: &str, node: &str) -> Result<NodeView> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        Ok(NodeView::new(
            &tree.subject,
            &tree.edition,
            standing_node(&mut db, &tree, node).await?,
        ))
    }

    pub async fn get_path(&self, caller: &Caller, tree: &str, node: &str) -> Result<NodeList> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let node = standing_node(&mut db, &tree, node).await?;
        let path = db.path_to(&tree.edition, node.id).await?;
        Ok(NodeList {
            items: NodeView::all(&tree, path),
            next: None,
        })
    }

    /// Those that are exactly what was searched for come first.
    pub async fn list_nodes(
        &self,
        caller: &Caller,
        tree: &str,
        query: SearchQuery,
    ) -> Result<NodeList> {
        let (mut db, tree) = self.read_tree(caller, tree).await?;
        let edition = &tree.edition;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let part = input::search(query.search.as_deref())?;
        let mut exact = Vec::new();
        for kind in [TermKind::Animal, TermKind::Question] {
            let term = db.term_by_key(edition, kind, &key_of(kind, &part)).await?;
            exact.extend(term.map(|term| term.id));
        }

        let (after, section) = paging.after_number(0)?;
        let (after, limit) = (NodeId(after), paging.rows_to_fetch());
        let (mut nodes, mut page) = (Vec::new(), NodePage { after, limit });
        if paging.after.is_empty() || section == EXACT {
            nodes = db.nodes_of_terms(edition, &exact, page).await?;
            page = NodePage {
                after: NodeId(0),
                limit: limit - nodes.len(),
            };
        }
        nodes.extend(db.search_nodes(edition, &part, &exact, page).await?);
        let next = paging.cut(&mut nodes, |node| {
            if exact.contains(&node.term) {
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
