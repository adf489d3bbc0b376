//! Giving a tree new content, all or nothing.

use crate::{
    animals::{ids::EditionId, subject::Subject},
    app::{
        Caller, Code, Error, Result, Trees,
        access::Author,
        clock,
        trees::{history::ChangeDetail, revert::leftovers::InheritedLeftover},
    },
    store::{Content, Edition, Reader, Transaction, Tree},
};

const MAX_TREES: i64 = 10_000;
/// How long the sweeper spares a new edition that no tree has switched to.
const STAGING_MILLIS: i64 = 60 * 60 * 1000;

/// Where a tree's new content came from, and the edition that it replaced.
pub struct Provenance {
    pub source: String,
    /// The tree's edition and subject until now, which a revert brings back.
    pub replaced: Option<(EditionId, Subject)>,
    /// The questions of a copied tree that still need rewording.
    pub leftovers: Vec<InheritedLeftover>,
}

/// Refuses a new tree whose name is taken, or whose app has too many trees.
pub async fn check_may_add_tree(db: &mut Reader, caller: &Caller, name: &str) -> Result<()> {
    if db.tree(&caller.app, name).await?.is_some() {
        let detail = format!("There is already a tree named \"{name}\".");
        return Err(Error::new(Code::NameTaken, detail).in_field("name"));
    }
    if db.count_trees(&caller.app).await? >= MAX_TREES {
        let detail = format!("An app may have at most {MAX_TREES} trees.");
        return Err(Error::new(Code::TooManyTrees, detail));
    }
    Ok(())
}

impl Trees {
    /// Writes a new edition that no tree uses yet.
    pub(super) async fn stage(&self, content: &Content) -> Result<Edition> {
        let discard_at = clock::now() + STAGING_MILLIS;
        Ok(self.store.stage(content, discard_at).await?)
    }
}

/// Records the import in the tree's history, and commits the transaction that switched the tree
/// to it.
pub async fn commit_import(
    mut tx: Transaction,
    author: &Author,
    tree: &Tree,
    provenance: Provenance,
) -> Result<()> {
    let (replaced, earlier_subject) = provenance.replaced.unzip();
    let detail = ChangeDetail::Import {
        source: provenance.source,
        records: tree.edition.record_count,
        replaced,
        earlier_subject,
        leftovers: provenance.leftovers,
    };
    tx.insert_change(&detail.by(author, tree)).await?;
    Ok(tx.commit().await?)
}
