//! Making a tree as a copy of another, or of the starter.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    built_in::starter,
    content::new_tag,
    install::{Provenance, check_may_add_tree, commit_import},
};
use crate::{
    animals::subject::Subject,
    app::{
        Moderator, Result, Trees,
        access::Person,
        input,
        trees::{
            bars::Safeguards,
            revert::{
                changes::{FROM_STARTER, FROM_TREE},
                leftovers::{self, InheritedLeftover},
            },
            review::ReviewSetting,
            subject::with_subject,
            views::TreeView,
        },
    },
    store::Content,
};

with_subject! {
    #[derive(Default, Deserialize, ToSchema)]
    #[serde(deny_unknown_fields)]
    #[schema(as = TreeToCreate, examples(json!({"name": "my-community", "from": "zoo"})))]
    pub struct NewTree {
        #[schema(pattern = "^[A-Za-z0-9_:-][A-Za-z0-9_.:-]{0,63}$")]
        pub name: String,
        /// A tree to copy, with its evidence, its subject, its `review` and its bars. By default,
        /// the two-animal starter in `language`.
        pub from: Option<String>,
        pub review: Option<ReviewSetting>,
    }
}

/// All that a new tree takes from the tree that it is copied from.
struct Original {
    content: Content,
    subject: Subject,
    safeguards: Safeguards,
    leftovers: Vec<InheritedLeftover>,
    /// The original's name, as the new tree's history records it.
    source: String,
}

impl Trees {
    /// Makes a tree as a copy of another, or of the starter.
    pub async fn create_tree(&self, moderator: &Moderator, request: NewTree) -> Result<TreeView> {
        let name = input::slug("name", &request.name)?;
        let change = request.subject_change()?;
        // The name may be that of a built-in tree which has not been seeded yet.
        self.tree_if_any(moderator, name).await?;
        check_may_add_tree(&mut self.store.read().await?, moderator, name).await?;
        let _permit = self.queues.permit_for_job(moderator).await?;
        let mut original = match &request.from {
            Some(from) => self.read_original(moderator, from).await?,
            None => Original {
                content: starter(change.language.unwrap_or_default())?,
                subject: Subject::default(),
                safeguards: Safeguards::default(),
                leftovers: Vec::new(),
                source: FROM_STARTER.to_owned(),
            },
        };
        original.content.edition.tag = new_tag();
        if let Some(review) = request.review {
            original.safeguards.review = review.into();
        }
        let edition = self.stage(&original.content).await?;

        let mut tx = self.store.begin().await?;
        check_may_add_tree(&mut tx, moderator, name).await?;
        let mut tree = tx.insert_tree(&moderator.app, name, edition).await?;
        original.safeguards.give_to(&mut tx, &mut tree).await?;
        tree.subject = change.applied_to(original.subject);
        tx.set_subject(tree.id, &tree.subject).await?;
        let provenance = Provenance {
            source: original.source,
            replaced: None,
            leftovers: original.leftovers,
        };
        let author = self.pseudonyms.author(moderator, &Person::default());
        commit_import(tx, &author, &tree, provenance).await?;
        Ok(tree.into())
    }

    /// Reads a tree that is to be copied, as it stands at one moment.
    async fn read_original(&self, moderator: &Moderator, name: &str) -> Result<Original> {
        let (mut db, tree) = self.snapshot_tree(moderator, name).await?;
        let content = db.content(&tree.edition).await?;
        let leftovers = leftovers::of_tree(&mut db, &tree, &content.nodes).await?;
        Ok(Original {
            content,
            safeguards: Safeguards::of(&mut db, &tree).await?,
            subject: tree.subject,
            leftovers: leftovers.into_iter().map(Into::into).collect(),
            source: format!("{FROM_TREE}{name}"),
        })
    }
}
