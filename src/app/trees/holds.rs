//! Getting to write to a tree, which a large edit may be holding.
//!
//! A hold only keeps lessons from spoiling such an edit again and again. No commit relies on it.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::refusals::LessonRefusal;
use crate::{
    animals::ids::EditionId,
    app::{Caller, Error, Result, Trees, clock},
    store::{Transaction, Tree},
};

/// A hold is renewed while its edit runs, so that it ends soon after a server has died.
const HOLD_MILLIS: i64 = 5_000;
const RENEW_EVERY: Duration = Duration::from_secs(1);
const LOOK_EVERY: Duration = Duration::from_millis(100);
const PATIENCE: Duration = Duration::from_secs(45);

pub fn is_held(tree: &Tree) -> bool {
    tree.edition.held_until > clock::now()
}

pub fn being_edited() -> Error {
    LessonRefusal::BeingEdited.into()
}

impl Trees {
    /// The writer and the app's own tree, for a change that is known to be small.
    pub(in crate::app) async fn write_tree(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<(Transaction, Tree)> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let (tx, mut tree) = self.begin_on_tree(caller, name).await?;
            if !is_held(&tree) {
                return Ok((tx, tree));
            }
            drop(tx);
            while is_held(&tree) {
                if Instant::now() > deadline {
                    return Err(being_edited());
                }
                sleep(LOOK_EVERY).await;
                tree = self.tree(caller, name).await?;
            }
        }
    }

    /// Makes other changes to the tree wait until `work` is done.
    pub(super) async fn holding<T>(
        &self,
        caller: &Caller,
        name: &str,
        work: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let (mut tx, tree) = self.write_tree(caller, name).await?;
        let edition = tree.edition.id;
        tx.hold_edition(edition, clock::now() + HOLD_MILLIS).await?;
        tx.commit().await?;
        let renewing = async {
            loop {
                sleep(RENEW_EVERY).await;
                self.hold_until(edition, clock::now() + HOLD_MILLIS).await;
            }
        };
        let done = tokio::select! {
            done = work => done,
            never = renewing => never,
        };
        self.hold_until(edition, 0).await;
        done
    }

    /// A failure only ends the hold early or late, and must not hide how the edit ended.
    async fn hold_until(&self, edition: EditionId, until: i64) {
        let holding = async {
            let mut tx = self.store.begin().await?;
            tx.hold_edition(edition, until).await?;
            tx.commit().await
        };
        if let Err(error) = holding.await {
            tracing::warn!(cause = error.to_string(), "cannot change a tree's hold");
        }
    }
}
