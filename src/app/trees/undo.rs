//! How each kind of change is undone.

use std::collections::{BTreeSet, HashMap, hash_map::Entry};

use super::{
    NodeView,
    changes::{Deed, Edit},
    edits, mentions, room, surgery,
};
use crate::{
    app::Result,
    store::{Change, Db, Edition, Node, Tree},
};

/// Done, or why nothing was.
type Undone = std::result::Result<(), &'static str>;

/// One revert of one tree.
pub struct Undoing<'a> {
    db: &'a mut Db,
    tree: Tree,
    /// The revert's own id among the changes.
    revert: i64,
    /// Those that the changes were made in, each with the size that it had.
    editions: HashMap<i64, (Edition, i64)>,
    /// The edition and the question node of each lesson looked at.
    questions: BTreeSet<(i64, i64)>,
}

impl<'a> Undoing<'a> {
    pub fn new(db: &'a mut Db, tree: Tree, revert: i64) -> Self {
        Self {
            db,
            tree,
            revert,
            editions: HashMap::new(),
            questions: BTreeSet::new(),
        }
    }

    pub async fn undo(&mut self, change: &Change) -> Result<Undone> {
        if change.reverted_by.is_some() {
            return Ok(Err("It has already been reverted."));
        }
        let db = &mut *self.db;
        let (edition, _) = match self.editions.entry(change.edition) {
            Entry::Occupied(loaded) => loaded.into_mut(),
            Entry::Vacant(missing) => {
                let edition = db.edition(change.edition).await?;
                let bytes = edition.text_bytes;
                missing.insert((edition, bytes))
            }
        };
        let undone = match Deed::of(change)? {
            Deed::Lesson { .. } => {
                let nodes = db.nodes_of_lesson(edition.id, change.id).await?;
                let (guesses, questions): (Vec<_>, _) = nodes.into_iter().partition(Node::is_guess);
                self.questions
                    .extend(questions.iter().map(|question| (edition.id, question.id)));
                let undone = if mentions::withdraw(db, edition, change.id).await? {
                    db.set_opinions_removed(edition.id, &[change.id], Some(self.revert))
                        .await?;
                    Ok(())
                } else {
                    remove_guess(db, edition, &guesses, self.revert).await?
                };
                if let (Ok(()), Some(player)) = (undone, &change.player) {
                    db.take_back_lesson(&self.tree.app, player).await?;
                }
                undone
            }
            Deed::Edit(edit) => reword_back(db, edition, edit).await?,
            Deed::Deletion {
                branch, mentions, ..
            } => {
                if let Some(branch) = branch
                    && !surgery::restore(db, edition, branch).await?
                {
                    return Ok(Err(
                        "It lies in a branch that has since been deleted; revert that too.",
                    ));
                }
                let removed = db.mentions(edition.id, &mentions).await?;
                Ok(mentions::set_removed(db, edition, removed, false).await?)
            }
            Deed::Import { replaced: None, .. } => {
                Err("It made the tree; delete the tree instead.")
            }
            Deed::Import { .. } if change.edition != self.tree.edition.id => {
                Err("A later import has replaced it.")
            }
            Deed::Import {
                replaced: Some(replaced),
                ..
            } => {
                db.switch_edition(self.tree.id, replaced).await?;
                self.tree.edition = db.edition(replaced).await?;
                Ok(())
            }
            Deed::Revert { .. } => Err("A revert cannot be reverted."),
        };
        if undone.is_ok() {
            db.mark_reverted(change.id, self.revert).await?;
        }
        Ok(undone)
    }

    /// Saves the editions, and returns the lessons' questions that still stand.
    pub async fn finish(self) -> Result<Vec<NodeView>> {
        for (mut edition, bytes_before) in self.editions.into_values() {
            if edition.text_bytes > bytes_before {
                room::check_size(&edition)?;
            }
            self.db.save_revised_edition(&mut edition).await?;
        }
        let current = &self.tree.edition;
        let questions = self
            .questions
            .iter()
            .filter(|(edition, _)| *edition == current.id);
        let questions: Vec<i64> = questions.map(|&(_, id)| id).collect();
        let mut surviving = self.db.nodes(current.id, &questions).await?;
        surviving.retain(Node::stands);
        surviving.sort_by_key(|node| node.id);
        Ok(NodeView::all(current, surviving))
    }
}

/// `guesses` are a lesson's animal and its copies, of which at most one stands.
async fn remove_guess(
    db: &mut Db,
    edition: &mut Edition,
    guesses: &[Node],
    revert: i64,
) -> Result<Undone> {
    Ok(match guesses.iter().find(|guess| guess.stands()) {
        None => Err("Its animal has already been deleted."),
        Some(guess) if guess.parent.is_none() => Err("Its animal is the tree's only guess."),
        Some(guess) => Ok(surgery::cut(db, edition, guess, revert).await.map(drop)?),
    })
}

/// Deleted nodes and mentions are reworded too, in case their deletion is reverted later.
async fn reword_back(db: &mut Db, edition: &mut Edition, edit: Edit) -> Result<Undone> {
    let variants: HashMap<i64, String> = edit.variants.into_iter().collect();
    let mut nodes = Vec::new();
    for node in db.nodes(edition.id, &edit.nodes).await? {
        let spelling = variants.get(&node.id).unwrap_or(&edit.from);
        let node = surgery::latest_copy(db, edition.id, node).await?;
        if node.wording == edit.to {
            nodes.push((node, spelling.as_str()));
        }
    }
    let term = db.term(edition.id, edit.term).await?;
    let mut mentions = db.mentions(edition.id, &edit.mentions).await?;
    mentions.retain(|mention| mention.term == term.id);
    if nodes.is_empty() && (mentions.is_empty() || !edit.nodes.is_empty()) {
        return Ok(Err(
            "What it reworded has since been reworded again or deleted.",
        ));
    }
    edits::reword(db, edition, (term, nodes, mentions), &edit.from).await?;
    Ok(Ok(()))
}
