//! Undoing changes, while keeping what others have built on them.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    changes::{self, ChangeView},
    undo::Undoing,
};
use crate::{
    animals::ids::ChangeId,
    app::{
        Code, Error, Moderator, Result, Trees,
        trees::{
            editing::{Decided, Edit, Edited},
            facts::LoadedEvidence,
            history::ChangeDetail,
            views::NodeView,
        },
    },
    store::{Change, ChangeFilter, Editor, Reader, Transaction, Tree},
    words::{Language, Message, messages},
};

messages! {
    enum Notice {
        SetsAside { lessons: usize, others: usize, is_import_back: bool } = "revert-sets-aside",
    }
}

/// Selects the changes that match all the fields given; at least one is needed.
#[derive(Default, Deserialize, ToSchema)]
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
    /// The language of the report's sentences, as a tag such as `es`. English by default.
    #[schema(value_type = Option<String>)]
    pub language: Option<Language>,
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
    /// How many proposals of that player or period were rejected.
    pub proposals_removed: u64,
    /// If the revert undoes an import or brings one back, these are the other changes that it sets
    /// aside, newest first.
    pub set_aside: Vec<ChangeView>,
    /// How many of those are lessons.
    pub lessons_set_aside: usize,
    /// If the revert undoes an import or brings one back, this explains what is set aside and how
    /// to get it back.
    #[schema(required)]
    pub notice: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct SkippedChange {
    pub id: i64,
    pub reason: String,
}

/// The changes that a revert asks for: those with these ids, if any are given, that match the
/// filter.
struct Selection {
    ids: Option<Vec<ChangeId>>,
    filter: ChangeFilter,
    language: Language,
    dry_run: bool,
}

/// The revert of one tree.
struct Reversal<'a> {
    selection: &'a Selection,
    /// The tree's evidence, if a moderator has changed its facts. Animals may then need placing
    /// again.
    evidence: Option<LoadedEvidence>,
}

impl Trees {
    /// Reverts the changes that the request selects.
    pub async fn revert(
        &self,
        moderator: &Moderator,
        tree: &str,
        request: Revert,
    ) -> Result<RevertView> {
        let trees = [tree.to_owned()];
        let (mut reports, tx) = self.revert_trees(moderator, &trees, request).await?;
        if let Some(tx) = tx {
            tx.commit().await?;
        }
        Ok(reports.remove(0))
    }

    /// Makes the same revert of several trees in one transaction, which the caller may add to and
    /// must commit. Returns a report for each tree.
    pub(in crate::app) async fn revert_uncommitted(
        &self,
        moderator: &Moderator,
        trees: &[String],
        request: Revert,
    ) -> Result<(Vec<RevertView>, Transaction)> {
        Ok(match self.revert_trees(moderator, trees, request).await? {
            (reports, Some(tx)) => (reports, tx),
            (reports, None) => (reports, self.store.begin().await?),
        })
    }

    /// Makes a revert of each tree. Returns the reports, and the open transaction if anything is to
    /// be stored.
    async fn revert_trees(
        &self,
        moderator: &Moderator,
        trees: &[String],
        request: Revert,
    ) -> Result<(Vec<RevertView>, Option<Transaction>)> {
        let filter = changes::filter(request.player.as_deref(), request.since.as_deref())?;
        if request.changes.is_none() && filter.player.is_none() && filter.since.is_none() {
            let detail = "Say what to revert: give `changes`, `player` or `since`.";
            return Err(Error::new(Code::InvalidField, detail));
        }
        let selection = Selection {
            ids: request
                .changes
                .map(|ids| ids.into_iter().map(ChangeId).collect()),
            filter,
            language: request.language.unwrap_or_default(),
            dry_run: request.dry_run.unwrap_or(false),
        };
        let mut reversals = Vec::new();
        for name in trees {
            let (edition, mut evidence) = (self.tree(moderator, name).await?.edition, None);
            if edition.has_settlements() {
                evidence = Some(self.load_evidence(moderator, edition).await?);
            }
            reversals.push(Reversal {
                selection: &selection,
                evidence,
            });
        }
        let edits: Vec<_> = trees.iter().map(String::as_str).zip(&reversals).collect();
        let (mut tx, edited) = self.edit_uncommitted(moderator, &edits).await?;
        let mut reports = Vec::new();
        for Edited {
            tree,
            mut report,
            change,
        } in edited
        {
            if selection.ids.is_none() && !selection.dry_run {
                let tx = match &mut tx {
                    Some(tx) => tx,
                    unbegun => unbegun.insert(self.store.begin().await?),
                };
                let rejected = tx.delete_proposals(tree, &selection.filter).await?;
                report.proposals_removed = rejected as u64;
            }
            if let Some(revert) = change {
                for change in &mut report.reverted {
                    change.reverted_by = Some(revert.0);
                }
                for change in report.reverted.iter_mut().chain(&mut report.set_aside) {
                    change.in_force = false;
                }
            }
            reports.push(report);
        }
        Ok((reports, tx))
    }
}

impl Edit for Reversal<'_> {
    type Report = RevertView;

    fn is_dry_run(&self) -> bool {
        self.selection.dry_run
    }

    async fn decide(&self, editor: &mut Editor<'_>, tree: &Tree) -> Result<Decided<RevertView>> {
        let selection = self.selection;
        let mut pending = selection.changes(editor.stored(), tree).await?;
        let (mut opinions, mut proposals) = (0, 0);
        if selection.ids.is_none() {
            proposals = editor
                .stored()
                .count_proposals(tree.id, &selection.filter)
                .await?;
            for edition in editor.stored().editions(tree.id).await? {
                editor.open(edition.id).await?;
                opinions += editor.delete_opinions(&selection.filter).await?;
            }
        }
        let (mut undoing, mut reverted, mut skipped) = (
            Undoing::new(tree, selection.ids.is_some()),
            Vec::new(),
            Vec::new(),
        );
        // Undoing one change can clear the way for a later one that had to be skipped.
        loop {
            let tried = pending.len();
            skipped.clear();
            for change in std::mem::take(&mut pending) {
                if let Err(reason) = undoing.undo(editor, &change).await? {
                    let (id, reason) = (change.id.0, reason.say(selection.language));
                    skipped.push(SkippedChange { id, reason });
                    pending.push(change);
                } else {
                    reverted.push(ChangeView::new(change, tree, selection.language)?);
                }
            }
            if pending.len() == tried {
                break;
            }
        }
        reverted.sort_by_key(|change| -change.id);
        let needs_rewording = undoing.finish(editor, self.evidence.as_ref()).await?;
        let is_switched = editor.current() != tree.edition.id;
        let set_aside = if is_switched {
            still_in_force(editor.stored(), tree, &reverted, selection.language).await?
        } else {
            Vec::new()
        };
        let lessons_set_aside = set_aside
            .iter()
            .filter(|change| change.kind == "lesson")
            .count();
        let (changes, reinstated) = (reverted.len(), undoing.reinstated.len());
        let detail = ChangeDetail::Revert {
            changes,
            opinions,
            lessons_set_aside,
            reinstated,
            earlier_subject: is_switched.then(|| tree.subject.clone()),
        };
        let notice = is_switched.then_some(Notice::SetsAside {
            lessons: lessons_set_aside,
            others: set_aside.len() - lessons_set_aside,
            is_import_back: reinstated > 0,
        });
        let notice = notice.map(|notice| notice.say(selection.language));
        Ok(Decided {
            change: (changes + opinions + reinstated > 0).then_some(detail),
            report: RevertView {
                dry_run: selection.dry_run,
                reverted,
                skipped,
                needs_rewording,
                opinions_removed: opinions as u64,
                proposals_removed: proposals as u64,
                set_aside,
                lessons_set_aside,
                notice,
            },
        })
    }
}

/// Lists the lessons, edits and deletions of the tree's content that this revert does not undo.
async fn still_in_force(
    db: &mut Reader,
    tree: &Tree,
    reverted: &[ChangeView],
    language: Language,
) -> Result<Vec<ChangeView>> {
    let mut left = Vec::new();
    for change in db.changes_to(tree.id, tree.edition.id).await? {
        let view = ChangeView::new(change, tree, language)?;
        let is_reverted = reverted
            .binary_search_by(|other| view.id.cmp(&other.id))
            .is_ok();
        if view.in_force && !is_reverted && !matches!(view.kind, "import" | "revert") {
            left.push(view);
        }
    }
    Ok(left)
}

impl Selection {
    /// Reads the selected changes, newest first, so that each is undone on nearly the tree that it
    /// produced.
    async fn changes(&self, db: &mut Reader, tree: &Tree) -> Result<Vec<Change>> {
        let filter = &self.filter;
        let Some(ids) = &self.ids else {
            let mut changes = db
                .changes(tree.id, filter, ChangeId(i64::MAX), u32::MAX as usize)
                .await?;
            changes.retain(|change| change.reverted_by.is_none());
            return Ok(changes);
        };
        let mut changes = db.changes_by_id(tree.id, ids).await?;
        changes.sort_by_key(|change| -change.id.0);
        changes.dedup_by_key(|change| change.id);
        let is_missing = |id: &&ChangeId| {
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
}
