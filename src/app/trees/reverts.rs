//! Undoing changes, while keeping what others have built on them.

use std::collections::{HashMap, hash_map::Entry};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    NodeView,
    changes::{self, ChangeView, Deed, Edit},
    edits, surgery,
};
use crate::{
    app::{App, Code, Error, Moderator, Result, caller::Person},
    store::{Change, ChangeFilter, Db, Edition, Node, Tree},
};

/// Selects the changes that match all the fields given; at least one is needed.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"player": "vandal", "dry_run": true})))]
pub struct Revert {
    /// The changes' ids.
    pub changes: Option<Vec<i64>>,
    /// Their author.
    #[schema(min_length = 1)]
    pub player: Option<String>,
    /// Made at this time or later.
    #[schema(format = DateTime)]
    pub since: Option<String>,
    /// Reports what would happen, and changes nothing.
    pub dry_run: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = RevertReport)]
pub struct RevertView {
    pub dry_run: bool,
    /// Newest first.
    pub reverted: Vec<ChangeView>,
    pub skipped: Vec<SkippedChange>,
    /// Questions of reverted lessons that stay, because later lessons hang from them. Reword them.
    pub needs_rewording: Vec<NodeView>,
    /// How many opinions of that player or period were taken out of the smart guesser's evidence.
    pub opinions_removed: u64,
}

#[derive(Serialize, ToSchema)]
pub struct SkippedChange {
    pub id: i64,
    pub reason: &'static str,
}

/// Done, or why not.
type Undone = std::result::Result<(), &'static str>;

impl App {
    pub async fn revert(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: Revert,
    ) -> Result<RevertView> {
        let filter = changes::filter(request.player.as_deref(), request.since.as_deref())?;
        if request.changes.is_none() && filter.player.is_none() && filter.since.is_none() {
            let detail = "Say what to revert: give `changes`, `player` or `since`.";
            return Err(Error::new(Code::InvalidField, detail));
        }
        let (mut tx, mut tree) = self.write_tree(moderator, tree).await?;
        let selected = select(&mut tx, &tree, request.changes.as_deref(), &filter).await?;
        let author = self.author(moderator, &Person::default());
        let deed = |changes, opinions| Deed::Revert { changes, opinions };
        let revert = changes::record(&mut tx, &tree, &author, &deed(0, 0)).await?;

        let mut report = RevertView {
            dry_run: request.dry_run.unwrap_or(false),
            reverted: Vec::new(),
            skipped: Vec::new(),
            needs_rewording: Vec::new(),
            opinions_removed: 0,
        };
        if request.changes.is_none() {
            let (player, since) = (filter.player.as_deref(), filter.since);
            report.opinions_removed = tx.delete_opinions(tree.id, player, since).await?;
        }
        let mut editions = HashMap::new();
        let mut questions = Vec::new();
        for mut change in selected {
            let edition = match editions.entry(change.edition) {
                Entry::Occupied(loaded) => loaded.into_mut(),
                Entry::Vacant(missing) => missing.insert(tx.edition(change.edition).await?),
            };
            let mut undoing = Undoing {
                db: &mut tx,
                edition,
                revert,
                questions: &mut questions,
            };
            match undoing.undo(&mut tree, &change).await? {
                Err(reason) => report.skipped.push(SkippedChange {
                    id: change.id,
                    reason,
                }),
                Ok(()) => {
                    tx.mark_reverted(change.id, revert).await?;
                    change.reverted_by = Some(revert).filter(|_| !report.dry_run);
                    report.reverted.push(ChangeView::new(change)?);
                }
            }
        }
        for edition in editions.values_mut() {
            tx.save_revised_edition(edition).await?;
        }
        questions.retain(|&(edition, _)| edition == tree.edition.id);
        let questions: Vec<i64> = questions.into_iter().map(|(_, id)| id).collect();
        let mut surviving = tx.nodes(tree.edition.id, &questions).await?;
        surviving.retain(Node::stands);
        report.needs_rewording = NodeView::all(&tree.edition, surviving);

        if !report.dry_run && (!report.reverted.is_empty() || report.opinions_removed > 0) {
            let deed = deed(report.reverted.len(), report.opinions_removed);
            tx.set_deed(revert, &deed.to_json()).await?;
            tx.commit().await?;
        }
        Ok(report)
    }
}

/// Newest first, so that each is undone on the tree much as it left it.
async fn select(
    db: &mut Db,
    tree: &Tree,
    ids: Option<&[i64]>,
    filter: &ChangeFilter,
) -> Result<Vec<Change>> {
    let Some(ids) = ids else {
        let mut changes = db
            .changes(tree.id, filter, i64::MAX, u32::MAX as usize)
            .await?;
        changes.retain(|change| change.reverted_by.is_none());
        return Ok(changes);
    };
    let mut changes = db.changes_by_id(tree.id, ids).await?;
    changes.sort_by_key(|change| -change.id);
    changes.dedup_by_key(|change| change.id);
    let is_missing = |id: &&i64| {
        changes
            .binary_search_by(|change| (*id).cmp(&change.id))
            .is_err()
    };
    if let Some(id) = ids.iter().find(is_missing) {
        return Err(Error::invalid(
            "changes",
            format!("holds {id}, which is no change of this tree"),
        ));
    }
    changes.retain(|change| {
        filter.since.is_none_or(|since| change.at >= since)
            && (filter.player.is_none() || change.player == filter.player)
    });
    Ok(changes)
}

struct Undoing<'a> {
    db: &'a mut Db,
    /// The one that the change was made in.
    edition: &'a mut Edition,
    revert: i64,
    /// The edition and the question node of each lesson looked at.
    questions: &'a mut Vec<(i64, i64)>,
}

impl Undoing<'_> {
    async fn undo(&mut self, tree: &mut Tree, change: &Change) -> Result<Undone> {
        if change.reverted_by.is_some() {
            return Ok(Err("It has already been reverted."));
        }
        Ok(match Deed::of(change)? {
            Deed::Lesson { mentioned, .. } => {
                let undone = self.lesson(change.id, &mentioned).await?;
                if let (Ok(()), Some(player)) = (undone, &change.player) {
                    self.db.take_back_lesson(&tree.app, player).await?;
                }
                undone
            }
            Deed::Edit(edit) => self.edit(edit).await?,
            Deed::Deletion { cut, mentions, .. } => {
                if let Some(cut) = cut {
                    surgery::graft(self.db, self.edition, cut, change.id).await?;
                }
                Ok(self.add_mentions(mentions).await?)
            }
            Deed::Import { replaced: None, .. } => {
                Err("It made the tree; delete the tree instead.")
            }
            Deed::Import { .. } if change.edition != tree.edition.id => {
                Err("A later import has replaced it.")
            }
            Deed::Import {
                replaced: Some(replaced),
                ..
            } => {
                self.db.switch_edition(tree.id, replaced).await?;
                tree.edition = self.db.edition(replaced).await?;
                Ok(())
            }
            Deed::Revert { .. } => Err("A revert cannot be reverted."),
        })
    }

    async fn lesson(&mut self, lesson: i64, mentioned: &[i64]) -> Result<Undone> {
        let edition = self.edition.id;
        if !mentioned.is_empty() {
            self.db
                .set_opinions_removed(edition, &[lesson], Some(self.revert))
                .await?;
            return Ok(Ok(self
                .add_mentions(mentioned.iter().map(|&id| (id, -1)).collect())
                .await?));
        }
        let nodes = self.db.nodes_of_lesson(edition, lesson).await?;
        let (guesses, questions): (Vec<_>, Vec<_>) = nodes.into_iter().partition(Node::is_guess);
        self.questions
            .extend(questions.iter().map(|question| (edition, question.id)));
        Ok(match guesses.iter().find(|guess| guess.stands()) {
            None => Err("Its animal has already been deleted."),
            Some(guess) if guess.parent.is_none() => Err("Its animal is the tree's only guess."),
            Some(guess) => Ok(surgery::cut(self.db, self.edition, guess, self.revert)
                .await
                .map(drop)?),
        })
    }

    async fn edit(&mut self, edit: Edit) -> Result<Undone> {
        let mut nodes = Vec::new();
        for node in self.db.nodes(self.edition.id, &edit.nodes).await? {
            nodes.push(surgery::latest_copy(self.db, self.edition.id, node).await?);
        }
        nodes.retain(|node| node.stands() && node.wording == edit.to);
        let term = self.db.term(self.edition.id, edit.term).await?;
        let mentions = edit.mentions.min(term.mentions);
        if nodes.is_empty() && (mentions == 0 || !edit.nodes.is_empty()) {
            return Ok(Err(
                "What it reworded has since been reworded again or deleted.",
            ));
        }
        edits::reword(self.db, self.edition, (term, nodes, mentions), &edit.from).await?;
        Ok(Ok(()))
    }

    async fn add_mentions(&mut self, mentions: Vec<(i64, i64)>) -> Result<()> {
        for (id, count) in mentions {
            let mut term = self.db.term(self.edition.id, id).await?;
            if let Some(heir) = term.merged_into {
                term = self.db.term(self.edition.id, heir).await?;
            }
            term.mentions = (term.mentions + count).max(0);
            self.db.save_terms(self.edition.id, &[term]).await?;
        }
        Ok(())
    }
}
