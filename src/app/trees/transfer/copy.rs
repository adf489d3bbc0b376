//! Making a tree as a copy of another, or of the starter.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    built_in::starter,
    content::new_tag,
    install::{Provenance, check_may_add_tree},
};
use crate::animals::subject::Subject;
use crate::app::{
    Moderator, Result, Trees, input,
    trees::{review::ReviewSetting, subject::with_subject, views::TreeView},
};

with_subject! {
    #[derive(Default, Deserialize, ToSchema)]
    #[serde(deny_unknown_fields)]
    #[schema(as = TreeToCreate, examples(json!({"name": "my-community", "from": "zoo"})))]
    pub struct NewTree {
        #[schema(pattern = "^[A-Za-z0-9_:-][A-Za-z0-9_.:-]{0,63}$")]
        pub name: String,
        /// A tree to copy, with its evidence and its subject. By default, the two-animal starter
        /// in `language`.
        pub from: Option<String>,
        pub review: Option<ReviewSetting>,
    }
}

impl Trees {
    pub async fn create_tree(&self, moderator: &Moderator, request: NewTree) -> Result<TreeView> {
        let name = input::slug("name", &request.name)?;
        let change = request.subject_change()?;
        // The name may be that of a built-in tree which has not been seeded yet.
        self.tree_if_any(moderator, name).await?;
        check_may_add_tree(&mut self.store.read().await?, moderator, name).await?;
        let _permit = self.queues.permit_for_job(moderator).await?;
        let (mut content, subject) = match &request.from {
            Some(source) => {
                let (mut db, source) = self.snapshot_tree(moderator, source).await?;
                (db.content(&source.edition).await?, source.subject)
            }
            None => (
                starter(change.language.unwrap_or_default())?,
                Subject::default(),
            ),
        };
        content.edition.tag = new_tag();
        let edition = self.stage(&content).await?;

        let mut tx = self.store.begin().await?;
        check_may_add_tree(&mut tx, moderator, name).await?;
        let mut tree = tx.insert_tree(&moderator.app, name, edition).await?;
        tree.review = request.review.map_or(tree.review, Into::into);
        tx.set_review(tree.id, tree.review).await?;
        tree.subject = change.applied_to(subject);
        tx.set_subject(tree.id, &tree.subject).await?;
        let source = request
            .from
            .map_or("the starter".into(), |from| format!("the tree {from}"));
        self.commit_import(
            tx,
            moderator,
            &tree,
            Provenance {
                source,
                replaced: None,
            },
        )
        .await?;
        Ok(tree.into())
    }
}
