//! The questions and guesses of a tree.

use sqlx::FromRow;

use super::{
    Db, Result,
    db::{args, containing},
};

#[derive(Clone, Default, FromRow)]
pub struct Node {
    pub id: i64,
    pub place: i64,
    pub parent: Option<i64>,
    pub if_yes: Option<i64>,
    pub if_no: Option<i64>,
    pub wording: String,
    pub term: i64,
    pub lesson: Option<i64>,
    pub successor: Option<i64>,
    pub removed_by: Option<i64>,
}

impl Node {
    pub fn is_guess(&self) -> bool {
        self.if_yes.is_none()
    }

    pub fn stands(&self) -> bool {
        self.successor.is_none()
    }

    pub fn child(&self, answer: bool) -> Option<i64> {
        if answer { self.if_yes } else { self.if_no }
    }
}

impl Db {
    /// Adds the nodes, or overwrites those that exist.
    pub async fn save_nodes(&mut self, edition: i64, nodes: &[Node]) -> Result<()> {
        let rows = nodes.iter().map(|node| {
            args![
                edition,
                node.id,
                node.place,
                node.parent,
                node.if_yes,
                node.if_no,
                &node.wording,
                node.term,
                node.lesson,
                node.successor,
                node.removed_by,
            ]
        });
        let sql = "INSERT INTO nodes VALUES {rows} ON CONFLICT (edition, id) DO UPDATE SET
                       place = excluded.place, parent = excluded.parent, if_yes = excluded.if_yes,
                       if_no = excluded.if_no, wording = excluded.wording, term = excluded.term,
                       successor = excluded.successor, removed_by = excluded.removed_by";
        self.insert_rows(sql, rows.collect()).await
    }

    pub async fn find_node(&mut self, edition: i64, id: i64) -> Result<Option<Node>> {
        Ok(self.nodes(edition, &[id]).await?.pop())
    }

    /// A node that another row names, and that therefore exists.
    pub async fn node(&mut self, edition: i64, id: i64) -> Result<Node> {
        let node = self.find_node(edition, id).await?;
        node.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    pub async fn nodes(&mut self, edition: i64, ids: &[i64]) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND id IN ({ids})";
        self.with_ids(sql, args![edition], ids).await
    }

    /// This node if it stands, or else the one that now stands in its stead.
    pub async fn standing_node(&mut self, edition: i64, id: i64) -> Result<Node> {
        let mut node = self.node(edition, id).await?;
        while let Some(successor) = node.successor {
            node = self.node(edition, successor).await?;
        }
        Ok(node)
    }

    /// All that stand, in the order of the tree's file.
    pub async fn standing_nodes(&mut self, edition: i64) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND successor IS NULL";
        let mut nodes: Vec<Node> = self.all(sql, args![edition]).await?;
        nodes.sort_unstable_by_key(|node| node.place);
        Ok(nodes)
    }

    /// The way from the root to this node, both included.
    pub async fn path_to(&mut self, edition: i64, id: i64) -> Result<Vec<Node>> {
        let sql = "WITH RECURSIVE way AS (
                       SELECT nodes.*, 0 AS height FROM nodes WHERE edition = $1 AND id = $2
                       UNION ALL
                       SELECT nodes.*, height + 1 FROM way CROSS JOIN nodes
                       WHERE nodes.edition = $1 AND nodes.id = way.parent)
                   SELECT * FROM way ORDER BY height DESC";
        self.all(sql, args![edition, id]).await
    }

    /// This node and all below it.
    pub async fn branch(&mut self, edition: i64, id: i64) -> Result<Vec<Node>> {
        let sql = "WITH RECURSIVE branch AS (
                       SELECT * FROM nodes WHERE edition = $1 AND id = $2
                       UNION ALL
                       SELECT nodes.* FROM branch CROSS JOIN nodes
                       WHERE nodes.edition = $1 AND nodes.id IN (branch.if_yes, branch.if_no))
                   SELECT * FROM branch";
        self.all(sql, args![edition, id]).await
    }

    /// The standing nodes that hold a term, oldest first.
    pub async fn places_of(&mut self, edition: i64, term: i64, limit: usize) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND id IN (
                       SELECT id FROM nodes WHERE edition = $1 AND term = $2 AND successor IS NULL
                       ORDER BY term, id LIMIT $3)
                   ORDER BY id";
        self.all(sql, args![edition, term, limit]).await
    }

    /// A lesson's question and its animal's guess, and the guesses since retired by other lessons.
    pub async fn nodes_of_lesson(&mut self, edition: i64, lesson: i64) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND lesson = $2";
        self.all(sql, args![edition, lesson]).await
    }

    pub async fn nodes_removed_by(&mut self, edition: i64, change: i64) -> Result<Vec<Node>> {
        let sql = "SELECT * FROM nodes WHERE edition = $1 AND removed_by = $2";
        self.all(sql, args![edition, change]).await
    }

    pub async fn search_nodes(
        &mut self,
        edition: i64,
        folded_part: &str,
        after: i64,
        limit: usize,
    ) -> Result<Vec<Node>> {
        let sql = r"SELECT nodes.* FROM nodes CROSS JOIN terms
                    WHERE nodes.edition = $1 AND nodes.id > $2 AND successor IS NULL
                        AND terms.edition = $1 AND terms.id = term AND folded LIKE $3 ESCAPE '\'
                    ORDER BY nodes.id LIMIT $4";
        self.all(sql, args![edition, after, &containing(folded_part), limit])
            .await
    }
}
