//! Writing to a tree without delaying anyone's game.
//!
//! A moderator's edit is decided on a snapshot, in memory, and committed if the tree is still as it
//! was. Most edits are small, and are done at once. An edit that is large, or that loses a race,
//! waits for a permit, takes a lease on the tree, and is decided again while the tree's other
//! changes wait.
//!
//! The lease only keeps lessons from spoiling such an edit again and again. No commit relies on it.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::{history::ChangeDetail, limits, refusals::LessonRefusal};
use crate::{
    animals::ids::{ChangeId, EditionId, TreeId},
    app::{
        Caller, Moderator, Result, Trees,
        access::{Author, Person},
        clock,
    },
    store::{
        Editor, NewChange, Patch, PatchBasis, PatchError, Reader, StagedPatch, Transaction, Tree,
    },
};

/// An edit that takes longer than this to decide is not small.
const QUICK: Duration = Duration::from_millis(100);
/// How often a large edit is tried. An import or an erasure ignores the lease, and can spoil it.
const ATTEMPTS_WHILE_LEASED: usize = 3;
/// How long a lease lasts. It is renewed while its edit runs, so it ends soon after a server dies.
const LEASE_MILLIS: i64 = 5_000;
const RENEW_EVERY: Duration = Duration::from_secs(1);
/// How often, and for how long, another change looks whether a leased tree is free.
const LOOK_EVERY: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(45);

/// A moderator's change to a tree, of any size.
pub trait Edit: Sync {
    /// What the moderator is told about the edit.
    type Report: Send;

    fn is_dry_run(&self) -> bool {
        false
    }

    /// Makes the edit in the editor's memory. It may be called more than once for one request.
    fn decide(
        &self,
        editor: &mut Editor<'_>,
        tree: &Tree,
    ) -> impl Future<Output = Result<Decided<Self::Report>>> + Send;
}

/// What deciding an edit yields, besides the rows in the editor.
pub struct Decided<Report> {
    pub report: Report,
    /// The entry for the tree's history, or `None` if there is nothing to store.
    pub change: Option<ChangeDetail>,
}

/// What an edit has done to one tree.
pub struct Edited<Report> {
    pub tree: TreeId,
    pub report: Report,
    /// The change's id, if one was stored.
    pub change: Option<ChangeId>,
}

/// An edit of one tree that has been decided, with what is to be stored, if anything.
struct Plan<Report> {
    edited: Edited<Report>,
    write: Option<(Patch, PatchBasis, NewChange)>,
    /// Whether the patch is large, or its tree is leased or is not yet the app's own.
    needs_lease: bool,
}

/// An open transaction, unless there is nothing to store, and what it will have done to each tree
/// once it is committed.
type Uncommitted<Report> = (Option<Transaction>, Vec<Edited<Report>>);

fn is_being_edited(tree: &Tree) -> bool {
    tree.edition.leased_until > clock::now()
}

impl Trees {
    /// Begins a transaction on the app's own tree, for a change that is known to be small. If a large
    /// edit has leased the tree, it waits for that edit first.
    pub(in crate::app) async fn write_tree(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<(Transaction, Tree)> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let (tx, mut tree) = self.begin_on_tree(caller, name).await?;
            if !is_being_edited(&tree) {
                return Ok((tx, tree));
            }
            drop(tx);
            while is_being_edited(&tree) {
                if Instant::now() > deadline {
                    return Err(LessonRefusal::BeingEdited.into());
                }
                sleep(LOOK_EVERY).await;
                tree = self.tree(caller, name).await?;
            }
        }
    }

    /// Makes an edit, and returns its report and the id of its change, if it changed anything.
    pub(super) async fn edit<E: Edit>(
        &self,
        moderator: &Moderator,
        name: &str,
        edit: &E,
    ) -> Result<(E::Report, Option<ChangeId>)> {
        let (tx, mut edited) = self.edit_uncommitted(moderator, &[(name, edit)]).await?;
        if let Some(tx) = tx {
            tx.commit().await?;
        }
        let Edited { report, change, .. } = edited.remove(0);
        Ok((report, change))
    }

    /// Makes an edit of each named tree in one transaction, which the caller may add to and must
    /// commit. Dropping the transaction leaves every tree as it was.
    pub(super) async fn edit_uncommitted<E: Edit>(
        &self,
        moderator: &Moderator,
        edits: &[(&str, &E)],
    ) -> Result<Uncommitted<E::Report>> {
        let author = self.pseudonyms.author(moderator, &Person::default());
        let permit = self.queues.permit_for_small_edit(moderator).await?;
        let mut quick = Vec::new();
        for &(name, edit) in edits {
            let snapshot = self.snapshot_tree(moderator, name).await?;
            match timeout(QUICK, plan(snapshot, &author, edit)).await {
                Ok(Err(refusal)) => return Err(refusal),
                Ok(Ok(plan)) if !plan.needs_lease => quick.push(plan),
                _ => break,
            }
        }
        if quick.len() == edits.len() {
            match self.carry_out(quick).await {
                Ok(uncommitted) => return Ok(uncommitted),
                Err(PatchError::Failed(error)) => return Err(error.into()),
                Err(PatchError::Outdated) => {}
            }
        }
        drop(permit);

        let _permit = self.queues.permit_for_job(moderator).await?;
        let mut leased = Vec::new();
        for (name, _) in edits.iter().filter(|(_, edit)| !edit.is_dry_run()) {
            let (mut tx, tree) = self.write_tree(moderator, name).await?;
            tx.lease_edition(tree.edition.id, clock::now() + LEASE_MILLIS)
                .await?;
            tx.commit().await?;
            leased.push(tree.edition.id);
        }
        let done = tokio::select! {
            done = self.edit_slowly(moderator, edits, &leased) => done,
            never = self.keep_leased(&leased) => never,
        };
        if !leased.is_empty() && !matches!(done, Ok((Some(_), _))) {
            self.lease_until(&leased, 0).await;
        }
        done
    }

    /// Makes edits whose trees have been leased. Their transaction ends the leases.
    async fn edit_slowly<E: Edit>(
        &self,
        moderator: &Moderator,
        edits: &[(&str, &E)],
        leased: &[EditionId],
    ) -> Result<Uncommitted<E::Report>> {
        let author = self.pseudonyms.author(moderator, &Person::default());
        for _ in 0..ATTEMPTS_WHILE_LEASED {
            let mut plans = Vec::new();
            for &(name, edit) in edits {
                let snapshot = self.snapshot_tree(moderator, name).await?;
                plans.push(plan(snapshot, &author, edit).await?);
            }
            match self.carry_out(plans).await {
                Ok((mut tx, edited)) => {
                    if let Some(tx) = &mut tx {
                        for &edition in leased {
                            tx.lease_edition(edition, 0).await?;
                        }
                    }
                    return Ok((tx, edited));
                }
                Err(PatchError::Failed(error)) => return Err(error.into()),
                Err(PatchError::Outdated) => {}
            }
        }
        Err(LessonRefusal::BeingEdited.into())
    }

    /// Stages each plan, and then puts them all in force in one transaction, which it leaves open.
    async fn carry_out<Report>(
        &self,
        plans: Vec<Plan<Report>>,
    ) -> Result<Uncommitted<Report>, PatchError> {
        let mut all_edited = Vec::new();
        let mut all_staged: Vec<(usize, StagedPatch)> = Vec::new();
        for (index, plan) in plans.into_iter().enumerate() {
            all_edited.push(plan.edited);
            if let Some((patch, basis, change)) = plan.write {
                let staged = self.store.stage_patch(patch, basis, change, clock::now);
                all_staged.push((index, staged.await?));
            }
        }
        if all_staged.is_empty() {
            return Ok((None, all_edited));
        }
        let mut tx = self.store.begin().await?;
        for (index, staged) in all_staged {
            all_edited[index].change = Some(tx.commit_patch(staged).await?);
        }
        Ok((Some(tx), all_edited))
    }

    /// Renews the leases for as long as it is polled, and never returns.
    async fn keep_leased<Never>(&self, editions: &[EditionId]) -> Never {
        loop {
            sleep(RENEW_EVERY).await;
            self.lease_until(editions, clock::now() + LEASE_MILLIS)
                .await;
        }
    }

    /// Sets the time at which the leases end. A failure is only logged: it makes them end early or
    /// late, and must not hide how the edit ended.
    async fn lease_until(&self, editions: &[EditionId], until: i64) {
        let leasing = async {
            let mut tx = self.store.begin().await?;
            for &edition in editions {
                tx.lease_edition(edition, until).await?;
            }
            tx.commit().await
        };
        if let Err(error) = leasing.await {
            tracing::warn!(cause = error.to_string(), "cannot change a tree's lease");
        }
    }
}

/// Decides an edit on a snapshot, and writes nothing.
async fn plan<E: Edit>(
    (mut snapshot, tree): (Reader, Tree),
    author: &Author,
    edit: &E,
) -> Result<Plan<E::Report>> {
    let basis = snapshot.basis(tree.id).await?;
    let mut editor = Editor::new(&mut snapshot, &tree);
    let Decided { report, change } = edit.decide(&mut editor, &tree).await?;
    editor.grown_editions().try_for_each(limits::check_size)?;
    let patch = editor.into_patch();
    let change = change.filter(|_| !edit.is_dry_run());
    let is_large = patch.rows() > basis.rows_at_once;
    Ok(Plan {
        needs_lease: change.is_some() && (is_large || tree.is_built_in() || is_being_edited(&tree)),
        write: change.map(|detail| (patch, basis, detail.by(author, &tree))),
        edited: Edited {
            tree: tree.id,
            report,
            change: None,
        },
    })
}
