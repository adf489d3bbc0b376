//! Finding the tree, the node or the term that a request names.

use super::{
    refusals::LessonRefusal,
    views::{NodeView, split_public_id},
};
use crate::{
    animals::ids::{NodeId, TermId},
    app::{Caller, Code, Error, Result, Trees, input},
    store::{Edition, Node, Reader, Store, Term, TermKind, Transaction, Tree},
};

/// The id that stands for whichever node is the root.
const ROOT: &str = "root";

impl Trees {
    /// Returns the caller's tree of this name.
    pub(in crate::app) async fn tree(&self, caller: &Caller, name: &str) -> Result<Tree> {
        Ok(self.read_tree(caller, name).await?.1)
    }

    /// Returns the caller's tree of this name, if there is one.
    pub(in crate::app) async fn tree_if_any(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<Option<Tree>> {
        let mut db = self.seeded(name).await?.read().await?;
        visible_tree(&mut db, caller, name).await
    }

    /// Returns a tree, and a connection on which to read its rows.
    pub(super) async fn read_tree(&self, caller: &Caller, name: &str) -> Result<(Reader, Tree)> {
        let mut db = self.seeded(name).await?.read().await?;
        let tree = find_tree(&mut db, caller, name).await?;
        Ok((db, tree))
    }

    /// Returns a tree, and a connection that sees its rows as they were at that moment.
    pub(super) async fn snapshot_tree(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<(Reader, Tree)> {
        let mut db = self.seeded(name).await?.snapshot().await?;
        let tree = find_tree(&mut db, caller, name).await?;
        Ok((db, tree))
    }

    /// Returns one transaction and the app's own copy of each of these trees, for a change to their
    /// settings or bars. Such a change need not wait for a large edit.
    pub(in crate::app) async fn write_trees(
        &self,
        caller: &Caller,
        names: &[String],
    ) -> Result<(Transaction, Vec<Tree>)> {
        for name in names {
            self.seeded(name).await?;
        }
        let (mut tx, mut trees) = (self.store.begin().await?, Vec::new());
        for name in names {
            trees.push(own_tree(&mut tx, caller, name).await?);
        }
        Ok((tx, trees))
    }

    /// Returns a transaction and the app's own tree, copying a built-in tree if need be.
    pub(super) async fn begin_on_tree(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<(Transaction, Tree)> {
        let mut tx = self.seeded(name).await?.begin().await?;
        let tree = own_tree(&mut tx, caller, name).await?;
        Ok((tx, tree))
    }

    /// Returns the store, once it has this release's built-in tree of this name, if there is one.
    async fn seeded(&self, name: &str) -> Result<&Store> {
        self.built_in.seed(&self.store, name).await?;
        Ok(&self.store)
    }
}

/// Gives the app its own copy of a built-in tree. The copy keeps the tag, and so every id.
pub async fn own_tree(tx: &mut Transaction, caller: &Caller, name: &str) -> Result<Tree> {
    let tree = find_tree(tx, caller, name).await?;
    if !tree.is_built_in() {
        return Ok(tree);
    }
    let tag = tree.edition.tag.clone();
    let edition = tx.copy_edition(&tree.edition, tag).await?;
    Ok(tx.insert_tree(&caller.app, name, edition).await?)
}

/// Finds the caller's tree of this name, or refuses with a 404.
pub async fn find_tree(db: &mut Reader, caller: &Caller, name: &str) -> Result<Tree> {
    let name = input::slug("tree", name).map_err(|_| Error::not_found("tree"))?;
    let tree = visible_tree(db, caller, name).await?;
    tree.ok_or_else(|| {
        Error::new(
            Code::NotFound,
            format!("There is no tree named \"{name}\"."),
        )
    })
}

/// Reads the app's tree of this name, unless the caller's token is only for another.
async fn visible_tree(db: &mut Reader, caller: &Caller, name: &str) -> Result<Option<Tree>> {
    if !caller.may_use_tree(name) {
        return Ok(None);
    }
    Ok(db.tree(&caller.app, name).await?)
}

/// Finds a node by its public id, whether it stands or is retired, with the edition that it belongs
/// to.
pub async fn find_node(db: &mut Reader, tree: &Tree, id: &str) -> Result<(Edition, Node)> {
    let (tag, number) = match id {
        ROOT => (tree.edition.tag.as_str(), tree.edition.root.0),
        id => split_public_id(id).ok_or_else(|| Error::not_found("node"))?,
    };
    let edition = if tag == tree.edition.tag {
        tree.edition.clone()
    } else {
        db.edition_by_tag(tree.id, tag)
            .await?
            .ok_or_else(|| Error::not_found("node"))?
    };
    let node = db
        .find_node(&edition, NodeId(number))
        .await?
        .ok_or_else(|| Error::not_found("node"))?;
    Ok((edition, node))
}

/// Finds a standing node by its public id. A retired id is refused with the node to go on from.
pub async fn standing_node(db: &mut Reader, tree: &Tree, id: &str) -> Result<Node> {
    let (edition, node) = find_node(db, tree, id).await?;
    let (go_on_from, cause) = match node.successor {
        _ if edition.id != tree.edition.id => (tree.edition.root, LessonRefusal::TreeReplaced),
        Some(next) if node.removed_by.is_some() => (next, LessonRefusal::NodeRemoved),
        Some(next) => (next, LessonRefusal::TaughtFirst),
        None => return Ok(node),
    };
    let node = db.standing_node(&tree.edition, go_on_from).await?;
    let mut error = Error::from(cause);
    error.context.node = Some(NodeView::new(&tree.subject, &tree.edition, node));
    Err(error)
}

/// Finds a known animal or question by its public id, or refuses with a 404.
pub async fn find_term(
    db: &mut Reader,
    edition: &Edition,
    kind: TermKind,
    id: &str,
) -> Result<Term> {
    let number = split_public_id(id)
        .filter(|(tag, _)| *tag == edition.tag)
        .map(|(_, id)| TermId(id));
    let term = db.terms(edition, number.as_slice()).await?.pop();
    term.filter(|term| term.kind == kind && term.is_known())
        .ok_or_else(|| Error::not_found(kind.name()))
}
