//! Running a moderator's edit without holding up anyone's game.
//!
//! An edit is decided on a snapshot, in memory, and committed if the tree is still as it was. Most
//! are small and done at once. One that is not, or that loses a race, waits for a turn at heavy work
//! and is decided again while the tree's other changes wait.

use std::time::Duration;

use super::{
    history::ChangeDetail,
    holds::{being_edited, is_held},
    limits,
};
use crate::{
    animals::ids::ChangeId,
    app::{Moderator, Result, Trees, access::Person, clock},
    store::{Basis, Editor, NewChange, Patch, Reader, SHIPPED, Tree},
};

/// An edit that takes longer to decide is not small.
const QUICK: Duration = Duration::from_millis(100);
/// A hold does not stop an import or an erasure.
const ATTEMPTS_WHILE_HOLDING: usize = 3;

/// A moderator's change to a tree, of any size. It may be decided more than once.
pub trait Edit: Sync {
    type Report: Send;

    fn is_dry_run(&self) -> bool {
        false
    }

    fn decide(
        &self,
        editor: &mut Editor<'_>,
        tree: &Tree,
    ) -> impl Future<Output = Result<Decided<Self::Report>>> + Send;
}

pub struct Decided<Report> {
    pub report: Report,
    /// `None` if there is nothing to store.
    pub change: Option<ChangeDetail>,
}

/// An edit that has been decided, with what is to be stored, if anything.
struct Plan<Report> {
    report: Report,
    write: Option<PlannedWrite>,
}

struct PlannedWrite {
    patch: Patch,
    basis: Basis,
    change: NewChange,
    /// Small, and for a tree that is the app's own and not held.
    is_quick: bool,
}

/// The report, and the change's id if one was stored.
type Edited<Report> = (Report, Option<ChangeId>);

impl Trees {
    pub(super) async fn edit<E: Edit>(
        &self,
        moderator: &Moderator,
        name: &str,
        edit: &E,
    ) -> Result<Edited<E::Report>> {
        if let Some(edited) = self.edit_quickly(moderator, name, edit).await? {
            return Ok(edited);
        }
        let _permit = self.queues.permit_for_job(moderator).await?;
        let attempts = async {
            for _ in 0..ATTEMPTS_WHILE_HOLDING {
                let plan = self.plan(self.snapshot_tree(moderator, name).await?, moderator, edit);
                if let Some(edited) = self.carry_out(plan.await?).await? {
                    return Ok(edited);
                }
            }
            Err(being_edited())
        };
        if edit.is_dry_run() {
            attempts.await
        } else {
            self.holding(moderator, name, attempts).await
        }
    }

    async fn edit_quickly<E: Edit>(
        &self,
        moderator: &Moderator,
        name: &str,
        edit: &E,
    ) -> Result<Option<Edited<E::Report>>> {
        let _permit = self.queues.permit_for_small_edit(moderator).await?;
        let plan = self.plan(self.snapshot_tree(moderator, name).await?, moderator, edit);
        let Ok(plan) = tokio::time::timeout(QUICK, plan).await else {
            return Ok(None);
        };
        let plan = plan?;
        if plan.write.as_ref().is_some_and(|write| !write.is_quick) {
            return Ok(None);
        }
        self.carry_out(plan).await
    }

    async fn plan<E: Edit>(
        &self,
        (mut snapshot, tree): (Reader, Tree),
        moderator: &Moderator,
        edit: &E,
    ) -> Result<Plan<E::Report>> {
        let basis = snapshot.basis(tree.id).await?;
        let mut editor = Editor::new(&mut snapshot, &tree);
        let Decided { report, change } = edit.decide(&mut editor, &tree).await?;
        editor.grown_editions().try_for_each(limits::check_size)?;
        let patch = editor.into_patch();
        let author = self.pseudonyms.author(moderator, &Person::default());
        let write = change
            .filter(|_| !edit.is_dry_run())
            .map(|detail| PlannedWrite {
                is_quick: patch.rows() <= basis.rows_at_once
                    && tree.app != SHIPPED
                    && !is_held(&tree),
                change: detail.by(&author, &tree),
                patch,
                basis,
            });
        Ok(Plan { report, write })
    }

    /// `None` if the tree has changed since the plan was made.
    async fn carry_out<Report>(&self, plan: Plan<Report>) -> Result<Option<Edited<Report>>> {
        let Some(write) = plan.write else {
            return Ok(Some((plan.report, None)));
        };
        let committing =
            self.store
                .commit_patch(write.patch, write.basis, &write.change, clock::now);
        Ok(committing.await?.map(|change| (plan.report, Some(change))))
    }
}
