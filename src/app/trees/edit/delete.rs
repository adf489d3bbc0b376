//! Deleting a tree, one branch, or an animal or a question everywhere.

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    animals::{ids::TermId, tree::MAX_RECORDS},
    app::{
        Code, Error, Moderator, Result, Trees,
        trees::{
            bars::Safeguards,
            editing::{Decided, Edit},
            history::{ChangeDetail, Deleted},
            lookup::{find_term, find_tree, standing_node},
            shape,
            transfer::content::new_tag,
        },
    },
    store::{Editor, THIS_CHANGE, TermKind, TermSearch, Tree},
};

/// The most names that a deletion's report lists.
const NAMES_SHOWN: usize = 100;

#[derive(Clone, Copy, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DeletionQuery {
    /// Reports what would go, and changes nothing.
    pub dry_run: Option<bool>,
}

/// What a deletion takes, or would take in a dry run.
#[derive(Serialize, ToSchema)]
#[schema(as = DeletionReport)]
pub struct DeletionView {
    pub dry_run: bool,
    /// How many animals the tree would no longer know. One that also stands elsewhere stays.
    pub animals_removed: i64,
    /// Questions and guesses.
    pub records_removed: i64,
    /// Up to 100 of those animals' names.
    pub animals: Vec<String>,
}

/// What to delete, by its public id.
#[derive(Clone, Copy)]
pub enum Part<'a> {
    Node(&'a str),
    Animal(&'a str),
    Question(&'a str),
}

struct Deletion<'a> {
    part: Part<'a>,
    dry_run: bool,
}

impl Trees {
    /// Deletes a tree for good. Every app has the built-in trees, so deleting one of those starts
    /// it afresh.
    pub async fn delete_tree(
        &self,
        moderator: &Moderator,
        name: &str,
        query: DeletionQuery,
    ) -> Result<DeletionView> {
        let dry_run = query.dry_run.unwrap_or(false);
        let _permit = self.queues.permit_for_small_edit(moderator).await?;
        let (mut db, Tree { edition, .. }) = self.read_tree(moderator, name).await?;
        let first = TermSearch {
            kind: TermKind::Animal,
            folded_part: "",
            after: "",
            limit: NAMES_SHOWN,
        };
        let animals = db.search_terms(&edition, first).await?;
        drop(db);
        if !dry_run {
            let mut tx = self.store.begin().await?;
            let tree = find_tree(&mut tx, moderator, name).await?;
            let safeguards = Safeguards::of(&mut tx, &tree).await?;
            if !tree.is_built_in() {
                tx.delete_tree(tree.id).await?;
            }
            // An app's tree that is older than the built-in tree of its name is no copy of that
            // one.
            let built_in = tx.built_in_tree(name).await?;
            if let Some(built_in) = built_in.filter(|built_in| built_in.id <= tree.id) {
                let edition = tx.copy_edition(&built_in.edition, new_tag()).await?;
                let mut fresh = tx.insert_tree(&moderator.app, name, edition).await?;
                safeguards.give_to(&mut tx, &mut fresh).await?;
            }
            tx.commit().await?;
        }
        Ok(DeletionView {
            dry_run,
            animals_removed: edition.animal_count,
            records_removed: edition.record_count,
            animals: animals.into_iter().map(|animal| animal.wording).collect(),
        })
    }

    /// Deletes a branch, an animal or a question as one change.
    pub async fn delete_part(
        &self,
        moderator: &Moderator,
        tree: &str,
        part: Part<'_>,
        query: DeletionQuery,
    ) -> Result<DeletionView> {
        let dry_run = query.dry_run.unwrap_or(false);
        Ok(self
            .edit(moderator, tree, &Deletion { part, dry_run })
            .await?
            .0)
    }
}

impl Edit for Deletion<'_> {
    type Report = DeletionView;

    fn is_dry_run(&self) -> bool {
        self.dry_run
    }

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<DeletionView>> {
        let (text, named, branches) = match self.part {
            Part::Node(id) => {
                let node = standing_node(editor.stored(), tree, id).await?;
                shape::cut(editor, &node, THIS_CHANGE).await?;
                (node.wording, node.term, vec![node.id])
            }
            Part::Question(id) => {
                let term =
                    find_term(editor.stored(), &tree.edition, TermKind::Question, id).await?;
                if term.places > 0 {
                    let detail =
                        "The tree asks this question. Reword it, or delete the nodes that ask it.";
                    return Err(Error::new(Code::StillInTree, detail));
                }
                (term.wording, term.id, Vec::new())
            }
            Part::Animal(id) => {
                let term = find_term(editor.stored(), &tree.edition, TermKind::Animal, id).await?;
                let stored = editor.stored();
                let places = stored
                    .places_of(&tree.edition, term.id, MAX_RECORDS)
                    .await?;
                for &place in &places {
                    let guess = editor.node(place).await?;
                    if guess.parent.is_none() {
                        let detail = "That would leave the tree without a single guess.";
                        return Err(Error::new(Code::StillInTree, detail));
                    }
                    shape::cut(editor, &guess, THIS_CHANGE).await?;
                }
                (term.wording, term.id, places)
            }
        };
        let gone = gone_from_evidence(editor, named).await?;
        let mentions = editor.stored_mentions_of(&gone).await?;
        editor
            .change_mentions(&mentions, |mention| mention.removed = true)
            .await?;
        let mut branches = branches.into_iter();
        let deleted = Deleted {
            text,
            branch: branches.next(),
            more_branches: branches.collect(),
            mentions,
        };
        let animals = editor.changed_terms();
        let animals = animals.filter(|term| term.kind == TermKind::Animal && !term.is_known());
        Ok(Decided {
            report: DeletionView {
                dry_run: self.dry_run,
                animals_removed: tree.edition.animal_count - editor.edition().animal_count,
                records_removed: tree.edition.record_count - editor.edition().record_count,
                animals: animals
                    .take(NAMES_SHOWN)
                    .map(|term| term.wording.clone())
                    .collect(),
            },
            change: Some(ChangeDetail::Deletion(deleted)),
        })
    }
}

/// Lists the terms that a deletion also takes out of the evidence: the one that was named, and any
/// animal, if they have no place left. A sheet's question that merely went with a branch stays.
async fn gone_from_evidence(editor: &mut Editor<'_>, named: TermId) -> Result<Vec<TermId>> {
    let named = editor.term(named).await?;
    let animals = editor
        .changed_terms()
        .filter(|term| term.kind == TermKind::Animal && term.id != named.id);
    let gone = animals
        .chain([&named])
        .filter(|term| term.places == 0 && term.mentions > 0);
    Ok(gone.map(|term| term.id).collect())
}
