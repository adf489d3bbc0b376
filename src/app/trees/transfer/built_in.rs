//! The trees that every app has from the start: a starter and a zoo in each language.
//!
//! Each is stored when it is first named or listed, so that languages cost nothing at start-up.

use sha2::{Digest, Sha256};
use tokio::sync::OnceCell;

use super::content::to_content;
use crate::{
    animals::{
        tree::RecordTree,
        zoo::{self, ZooError},
    },
    app::{Error, Result, off_thread},
    store::{Content, Store, StoreError},
    words::Language,
};

pub const DEFAULT_TREE: &str = "default";
const ZOO_TREE: &str = "zoo";
const STARTER_TAG: &str = "starter";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Starter,
    Zoo,
}

#[derive(Clone, Copy, PartialEq)]
struct BuiltInTree {
    kind: Kind,
    language: Language,
}

/// Which built-in trees this process has found stored as this release has them.
#[derive(Default)]
pub struct BuiltInTrees([[OnceCell<()>; 2]; Language::COUNT]);

impl BuiltInTree {
    fn all() -> impl Iterator<Item = Self> {
        let languages = Language::offered().filter(|&language| zoo::exists_in(language));
        languages
            .flat_map(|language| [Kind::Starter, Kind::Zoo].map(|kind| Self { kind, language }))
    }

    fn named(name: &str) -> Option<Self> {
        let (stem, tag) = match name.split_once('-') {
            Some((_, tag)) if tag == Language::ENGLISH.tag() => return None,
            Some(parts) => parts,
            None => (name, Language::ENGLISH.tag()),
        };
        Self::all().find(|tree| tree.stem() == stem && tree.language.tag() == tag)
    }

    /// Picks the built-in tree for a language. A language without the zoo's words gets the English
    /// tree.
    fn nearest(kind: Kind, language: Language) -> Self {
        let worded = Some(language).filter(|&language| zoo::exists_in(language));
        let language = worded.unwrap_or_default();
        Self { kind, language }
    }

    fn stem(self) -> &'static str {
        match self.kind {
            Kind::Starter => DEFAULT_TREE,
            Kind::Zoo => ZOO_TREE,
        }
    }

    fn name(self) -> String {
        match self.language {
            Language::ENGLISH => self.stem().to_owned(),
            language => format!("{}-{language}", self.stem()),
        }
    }

    /// Returns the edition's tag. It changes with the content, so that no id outlives what it stood
    /// for.
    fn tag(self) -> Result<String, ZooError> {
        let mut digest = Sha256::new();
        match (self.kind, self.language) {
            (Kind::Starter, Language::ENGLISH) => return Ok(STARTER_TAG.to_owned()),
            (Kind::Starter, language) => (zoo::starter(language)?.records().iter())
                .for_each(|record| digest.update(record.text())),
            (Kind::Zoo, language) => {
                (zoo::sources(language).iter()).for_each(|source| digest.update(source))
            }
        }
        Ok(hex::encode(&digest.finalize()[..6]))
    }

    fn content(self, tag: String) -> Result<Content, ZooError> {
        Ok(match self.kind {
            Kind::Starter => to_content(zoo::starter(self.language)?, None, tag),
            Kind::Zoo => {
                let (sheet, tree) = zoo::whole(self.language)?;
                to_content(tree, Some(&sheet), tag)
            }
        })
    }

    async fn is_stored(self, store: &Store, tag: &str) -> Result<bool, StoreError> {
        let stored = store.read().await?.built_in_tree(&self.name()).await?;
        Ok(stored.is_some_and(|tree| tree.edition.tag == tag))
    }

    /// Stores this release's content as the tree's current edition. Earlier editions stay, for the
    /// games that were begun on them.
    async fn store(self, store: &Store, content: &Content) -> Result<(), StoreError> {
        let (name, tag) = (self.name(), &content.edition.tag);
        let mut tx = store.begin().await?;
        if let Some(tree) = tx.built_in_tree(&name).await? {
            let edition = match tx.edition_by_tag(tree.id, tag).await? {
                Some(edition) => edition,
                None => tx.insert_content(content).await?,
            };
            tx.switch_edition(tree.id, edition.id).await?;
        } else {
            let edition = tx.insert_content(content).await?;
            let tree = tx.insert_built_in_tree(&name, edition).await?;
            tx.set_subject(tree.id, &zoo::subject(self.language))
                .await?;
        }
        tx.commit().await
    }
}

/// Names the tree for a classic game that names none: `default`, `default-es` and so on.
pub fn starter_name(language: Language) -> String {
    BuiltInTree::nearest(Kind::Starter, language).name()
}

/// Names the zoo in a language: `zoo`, `zoo-es` and so on.
pub fn zoo_name(language: Language) -> String {
    BuiltInTree::nearest(Kind::Zoo, language).name()
}

/// Turns `zoo` or `default` into that tree's name in a language. Any other name stays as it is.
pub fn name_in(name: &str, language: Language) -> String {
    match name {
        DEFAULT_TREE => starter_name(language),
        ZOO_TREE => zoo_name(language),
        _ => name.to_owned(),
    }
}

/// Makes the rows of the starter in a language, for a new tree that copies no other.
pub fn starter(language: Language) -> Result<Content> {
    let tree = BuiltInTree::nearest(Kind::Starter, language);
    tree.content(STARTER_TAG.to_owned())
        .map_err(Error::internal)
}

impl BuiltInTrees {
    /// Seeds the English starter, which is the one tree that a new database has at once.
    pub async fn open(store: &Store) -> Result<Self, StoreError> {
        let tree = BuiltInTree::nearest(Kind::Starter, Language::ENGLISH);
        if !tree.is_stored(store, STARTER_TAG).await? {
            let content = to_content(RecordTree::starter(), None, STARTER_TAG.to_owned());
            tree.store(store, &content).await?;
        }
        Ok(Self::default())
    }

    /// Stores the built-in tree of that name, if there is one and this release's is not there yet.
    pub async fn seed(&self, store: &Store, name: &str) -> Result<()> {
        match BuiltInTree::named(name) {
            Some(tree) => self.seed_once(store, tree).await,
            None => Ok(()),
        }
    }

    pub async fn seed_all(&self, store: &Store) -> Result<()> {
        for tree in BuiltInTree::all() {
            self.seed_once(store, tree).await?;
        }
        Ok(())
    }

    async fn seed_once(&self, store: &Store, tree: BuiltInTree) -> Result<()> {
        let seeding = || async {
            let tag = tree.tag().map_err(Error::internal)?;
            if !tree.is_stored(store, &tag).await? {
                let content = off_thread(move || tree.content(tag).map_err(Error::internal));
                tree.store(store, &content.await??).await?;
            }
            Ok(())
        };
        let seeded = &self.0[tree.language.index()][tree.kind as usize];
        seeded.get_or_try_init(seeding).await.copied()
    }
}
