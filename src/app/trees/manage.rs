//! Listing trees, and changing a tree's settings.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{review::ReviewSetting, subject::with_subject, views::TreeView};
use crate::app::{
    Caller, Moderator, Result, Trees,
    paging::{PageQuery, Paging, list},
};

list! {
    /// An app's trees, by name.
    TreeList of TreeView
}

with_subject! {
    #[derive(Default, Deserialize, ToSchema)]
    #[serde(deny_unknown_fields)]
    #[schema(examples(json!({"locked": false})))]
    pub struct TreeUpdate {
        pub locked: Option<bool>,
        pub review: Option<ReviewSetting>,
    }
}

impl Trees {
    /// Lists a page of the caller's trees, the built-in ones included.
    pub async fn list_trees(&self, caller: &Caller, query: PageQuery) -> Result<TreeList> {
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        if let Some(name) = caller.only_tree() {
            let tree = self.tree_if_any(caller, name).await?;
            let items = tree.into_iter().map(TreeView::from).collect();
            return Ok(TreeList { items, next: None });
        }
        self.built_in.seed_all(&self.store).await?;
        let mut db = self.store.read().await?;
        let mut trees = db
            .trees(&caller.app, &paging.after, paging.rows_to_fetch())
            .await?;
        let next = paging.cut(&mut trees, |tree| tree.name.clone());
        Ok(TreeList {
            items: trees.into_iter().map(TreeView::from).collect(),
            next,
        })
    }

    pub async fn get_tree(&self, caller: &Caller, name: &str) -> Result<TreeView> {
        Ok(self.tree(caller, name).await?.into())
    }

    /// Changes a tree's settings. That is no entry in its history, and cannot be reverted.
    pub async fn update_tree(
        &self,
        moderator: &Moderator,
        name: &str,
        update: TreeUpdate,
    ) -> Result<TreeView> {
        let change = update.subject_change()?;
        let (mut tx, mut tree) = self.write_tree(moderator, name).await?;
        tree.locked = update.locked.unwrap_or(tree.locked);
        tx.set_locked(tree.id, tree.locked).await?;
        tree.review = update.review.map_or(tree.review, Into::into);
        tx.set_review(tree.id, tree.review).await?;
        tree.subject = change.applied_to(tree.subject);
        tx.set_subject(tree.id, &tree.subject).await?;
        tx.commit().await?;
        Ok(tree.into())
    }
}
