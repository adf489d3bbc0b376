//! Nodes: the questions and guesses that classic mode walks through.

use std::collections::HashMap;

use sqlx::FromRow;

use super::{
    db::{Db, Reader, args, containing},
    editions::Edition,
    error::Result,
};
use crate::animals::ids::{ChangeId, NodeId, TermId};

pub(super) const COLUMNS: &str = "id, place, parent, stem, if_yes, if_no, wording, term, lesson, \
                                  successor, removed_by, placed_by";

/// When a search matches this many terms, going through the nodes in order soon fills a page. A
/// search that matches fewer looks up each term's nodes instead.
const MANY_TERMS: usize = 1_024;

/// A question or a guess in one place of a tree. A node that leaves the tree is retired and not
/// deleted, so that games and reverts can still find it.
#[derive(Clone, Default, FromRow)]
pub struct Node {
    pub id: NodeId,
    /// The node's position among the records of an exported file.
    pub place: i64,
    pub parent: Option<NodeId>,
    /// The parent that the node would have if nothing had ever been removed.
    #[sqlx(rename = "stem")]
    pub original_parent: Option<NodeId>,
    pub if_yes: Option<NodeId>,
    pub if_no: Option<NodeId>,
    pub wording: String,
    pub term: TermId,
    /// The lesson that taught the node, or `None` if it was imported.
    pub lesson: Option<ChangeId>,
    /// The node to go on from, once a lesson or a removal has retired this one.
    pub successor: Option<NodeId>,
    /// The change that removed the node. A node that was replaced by a copy has none.
    pub removed_by: Option<ChangeId>,
    /// The change that added the node so that classic mode follows an animal's facts.
    pub placed_by: Option<ChangeId>,
}

/// A page of nodes in the order of their ids.
#[derive(Clone, Copy)]
pub struct NodePage {
    pub after: NodeId,
    pub limit: usize,
}

impl Node {
    pub fn is_guess(&self) -> bool {
        self.if_yes.is_none()
    }

    /// Tells whether the node came with the edition's import.
    pub fn is_imported(&self) -> bool {
        self.lesson.is_none() && self.placed_by.is_none()
    }

    /// Tells whether Parlor chose the node, from a sheet or from an animal's facts.
    pub fn is_generated(&self, edition: &Edition) -> bool {
        self.placed_by.is_some() || edition.from_table && self.lesson.is_none()
    }

    /// Tells whether the node is part of the tree, and so has not been retired.
    pub fn stands(&self) -> bool {
        self.successor.is_none()
    }

    pub fn children(&self) -> impl Iterator<Item = NodeId> + use<> {
        self.if_yes.into_iter().chain(self.if_no)
    }

    /// Returns the sibling of `child`, or `None` if `child` is not one of this node's two.
    pub fn other_child(&self, child: NodeId) -> Option<NodeId> {
        match self.if_yes.zip(self.if_no)? {
            (yes, no) if yes == child => Some(no),
            (yes, no) if no == child => Some(yes),
            _ => None,
        }
    }
}

impl Reader {
    pub async fn find_node(&mut self, edition: &Edition, id: NodeId) -> Result<Option<Node>> {
        Ok(self.nodes(edition, &[id]).await?.pop())
    }

    /// Reads a node that another row names, and that must therefore exist.
    pub async fn node(&mut self, edition: &Edition, id: NodeId) -> Result<Node> {
        let node = self.find_node(edition, id).await?;
        node.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    pub async fn nodes(&mut self, edition: &Edition, ids: &[NodeId]) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND id IN ({ids})";
        self.with_ids(sql, args![edition.rows()], ids).await
    }

    /// Reads this node if it stands, and otherwise the node that stands in its stead.
    pub async fn standing_node(&mut self, edition: &Edition, id: NodeId) -> Result<Node> {
        let mut node = self.node(edition, id).await?;
        while let Some(successor) = node.successor {
            node = self.node(edition, successor).await?;
        }
        Ok(node)
    }

    /// Reads all the standing nodes, in the order of the tree's file.
    pub async fn standing_nodes(&mut self, edition: &Edition) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND successor IS NULL";
        let mut nodes: Vec<Node> = self.all(sql, args![edition.rows()]).await?;
        nodes.sort_unstable_by_key(|node| node.place);
        Ok(nodes)
    }

    /// Reads the nodes from the root down to this one, both included.
    pub async fn path_to(&mut self, edition: &Edition, id: NodeId) -> Result<Vec<Node>> {
        // Each step is a subquery, which is always a lookup, where a join might read the whole tree.
        let sql = "WITH RECURSIVE way (node, height) AS (
                       SELECT CAST($2 AS BIGINT), 0
                       UNION ALL
                       SELECT (SELECT parent FROM nodes WHERE edition = $1 AND id = node), height + 1
                       FROM way WHERE node IS NOT NULL)
                   SELECT node FROM way WHERE node IS NOT NULL ORDER BY height DESC";
        let ids = self.column(sql, args![edition.rows(), id]).await?;
        let nodes = self.nodes(edition, &ids).await?;
        let mut by_id: HashMap<_, _> = nodes.into_iter().map(|node| (node.id, node)).collect();
        Ok(ids.iter().filter_map(|id| by_id.remove(id)).collect())
    }

    /// Lists the standing nodes that name a term, oldest first.
    pub async fn places_of(
        &mut self,
        edition: &Edition,
        term: TermId,
        limit: usize,
    ) -> Result<Vec<NodeId>> {
        let sql = "SELECT id FROM nodes WHERE edition + 0 = $1 AND term = $2 AND successor IS NULL
                   ORDER BY id LIMIT $3";
        self.column(sql, args![edition.rows(), term, limit]).await
    }

    /// Reads a lesson's question, its animal's guess and their copies, whether or not they stand.
    pub(super) async fn nodes_of_lesson(
        &mut self,
        edition: &Edition,
        lesson: ChangeId,
    ) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition + 0 = $1 AND lesson = $2";
        self.all(sql, args![edition.rows(), lesson]).await
    }

    /// Reads the standing nodes of these lessons.
    pub async fn nodes_of_lessons(
        &mut self,
        edition: &Edition,
        lessons: &[ChangeId],
    ) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes
                   WHERE edition + 0 = $1 AND lesson IN ({ids}) AND successor IS NULL";
        self.with_ids(sql, args![edition.rows()], lessons).await
    }

    /// Reads a page of the standing nodes that name these terms, oldest first.
    pub async fn nodes_of_terms(
        &mut self,
        edition: &Edition,
        terms: &[TermId],
        page: NodePage,
    ) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes
                   WHERE edition + 0 = $1 AND id > $2 AND successor IS NULL AND term IN ({ids})
                   ORDER BY id LIMIT $3";
        let args = args![edition.rows(), page.after, page.limit];
        let mut nodes: Vec<Node> = self.with_ids(sql, args, terms).await?;
        nodes.sort_unstable_by_key(|node| node.id);
        nodes.truncate(page.limit);
        Ok(nodes)
    }

    /// Reads a page of the standing nodes whose term contains a text. `except` names up to two
    /// terms to leave out.
    pub async fn search_nodes(
        &mut self,
        edition: &Edition,
        folded_part: &str,
        except: &[TermId],
        page: NodePage,
    ) -> Result<Vec<Node>> {
        let (rows, pattern) = (edition.rows(), containing(folded_part));
        let sql = r"SELECT id FROM terms WHERE edition = $1 AND folded LIKE $2 ESCAPE '\' LIMIT $3";
        let mut terms: Vec<TermId> = self.column(sql, args![rows, &pattern, MANY_TERMS]).await?;
        if terms.len() < MANY_TERMS {
            terms.retain(|term| !except.contains(term));
            return self.nodes_of_terms(edition, &terms, page).await;
        }
        let sql = r"SELECT * FROM nodes
                    WHERE edition = $1 AND id > $2 AND successor IS NULL AND term NOT IN ($5, $6)
                        AND (SELECT folded FROM terms WHERE edition = $1 AND id = nodes.term)
                            LIKE $3 ESCAPE '\'
                    ORDER BY id LIMIT $4";
        let except = |at: usize| except.get(at).copied().unwrap_or_default();
        let args = args![rows, page.after, &pattern, page.limit, except(0), except(1)];
        self.all(sql, args).await
    }
}

impl Db {
    /// Adds the nodes, or overwrites those that exist.
    pub(super) async fn save_nodes(&mut self, edition: &Edition, nodes: &[Node]) -> Result<()> {
        let rows = nodes.iter().map(|node| {
            args![
                edition.rows(),
                node.id,
                node.place,
                node.parent,
                node.original_parent,
                node.if_yes,
                node.if_no,
                &node.wording,
                node.term,
                node.lesson,
                node.successor,
                node.removed_by,
                node.placed_by,
            ]
        });
        let sql = format!(
            "INSERT INTO nodes (edition, {COLUMNS}) VALUES {{rows}}
             ON CONFLICT (edition, id) DO UPDATE SET
                 place = excluded.place, parent = excluded.parent, if_yes = excluded.if_yes,
                 if_no = excluded.if_no, wording = excluded.wording, term = excluded.term,
                 successor = excluded.successor, removed_by = excluded.removed_by"
        );
        self.insert_rows(&sql, rows.collect()).await
    }
}
