//! The tree that a message is about.

use crate::{
    app::{
        Caller, Chat, Code, Result,
        paging::SearchQuery,
        trees::{NewTree, name_in},
    },
    chat::KnownAnimals,
    store::Tree,
    words::Language,
};

/// How many names a sample is drawn from.
const NAMES_READ: u32 = 1_000;

impl Chat {
    /// With a moderator's key, a tree that does not exist yet starts as a copy of `from`, or of the
    /// starter. A shipped tree is taken in the dialogue's language.
    pub(super) async fn tree_for_chat(
        &self,
        caller: &Caller,
        name: &str,
        from: Option<&str>,
        language: Language,
    ) -> Result<Tree> {
        let found = self.trees.tree(caller, name).await;
        let moderator = match (found, caller.moderator()) {
            (Err(error), Ok(moderator)) if error.code == Code::NotFound => moderator,
            (found, _) => return found,
        };
        let request = NewTree {
            name: name.to_owned(),
            from: from.map(|from| name_in(from, language)),
            language: from.is_none().then(|| language.to_string()),
            ..NewTree::default()
        };
        match self.trees.create_tree(&moderator, request).await {
            Err(error) if error.code != Code::NameTaken => Err(error),
            _ => self.trees.tree(caller, name).await,
        }
    }

    pub(super) async fn known_animals(&self, caller: &Caller, tree: &Tree) -> Result<KnownAnimals> {
        let query = SearchQuery {
            limit: Some(NAMES_READ),
            ..SearchQuery::default()
        };
        let animals = self
            .trees
            .list_animals(caller, &tree.name, query)
            .await?
            .items;
        Ok(KnownAnimals {
            names: animals.into_iter().map(|animal| animal.name).collect(),
            count: usize::try_from(tree.edition.animal_count).unwrap_or_default(),
        })
    }
}
