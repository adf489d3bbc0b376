//! Finding the animal that a typed name means.

use std::ops::Range;

use super::cache::{Derived, Shared};
use crate::{
    animals::{
        ids::TermId,
        names::{Grammar, Named, Names},
        text::animal_key,
    },
    app::{Caller, Result, Trees, off_thread},
    store::{Edition, Store, Term, TermKind, Tree},
};

const ANIMALS_PER_READ: usize = 5_000;

/// A known animal that a text may mean.
pub struct Match {
    pub animal: Term,
    pub likeness: Likeness,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    Name,
    Alias,
    /// A likely misspelling, or an alias of several animals.
    Similar,
}

impl Match {
    /// An alias of the guess just refused, "puppy" after "dog", means a new animal.
    pub fn is_meant_after(&self, refused: Option<TermId>) -> bool {
        match self.likeness {
            Likeness::Name => true,
            Likeness::Alias => Some(self.animal.id) != refused,
            Likeness::Similar => false,
        }
    }
}

impl Trees {
    /// The known animals that a person may mean, best first. Only the first can be more than
    /// similar.
    pub(in crate::app) async fn animals_like(
        &self,
        caller: &Caller,
        tree: &Tree,
        text: &str,
        limit: usize,
    ) -> Result<Vec<Match>> {
        let same = self.same_animal(caller, tree, text).await?;
        let (index, text) = (self.name_index(caller, tree).await?, text.to_owned());
        let like = off_thread(move || index.like(&text, limit)).await?;
        let mut ids: Vec<TermId> = like.into_iter().map(TermId::from).collect();
        ids.retain(|&id| same.as_ref().is_none_or(|same| same.animal.id != id));

        let mut similar = self.store.read().await?.terms(&tree.edition, &ids).await?;
        similar.retain(Term::is_known);
        similar.sort_by_key(|animal| ids.iter().position(|&id| id == animal.id));
        let likeness = Likeness::Similar;
        let similar = similar.into_iter().map(|animal| Match { animal, likeness });
        Ok(same.into_iter().chain(similar).take(limit).collect())
    }

    /// The one animal that a text names, if any.
    pub(in crate::app) async fn same_animal(
        &self,
        caller: &Caller,
        tree: &Tree,
        text: &str,
    ) -> Result<Option<Match>> {
        let (edition, key) = (&tree.edition, animal_key(text));
        let mut db = self.store.read().await?;
        let exact = db.term_by_key(edition, TermKind::Animal, &key).await?;
        drop(db);
        if let Some(animal) = exact.filter(Term::is_known) {
            let likeness = Likeness::Name;
            return Ok(Some(Match { animal, likeness }));
        }

        let (index, text) = (self.name_index(caller, tree).await?, text.to_owned());
        let Some(same) = off_thread(move || index.same(&text)).await? else {
            return Ok(None);
        };
        let likeness = if same.by_alias {
            Likeness::Alias
        } else {
            Likeness::Name
        };
        let mut db = self.store.read().await?;
        let animal = db.terms(edition, &[same.animal.into()]).await?.pop();
        Ok(animal
            .filter(Term::is_known)
            .map(|animal| Match { animal, likeness }))
    }

    async fn name_index(&self, caller: &Caller, tree: &Tree) -> Result<Shared<Names>> {
        self.name_indexes
            .get(caller, &tree.edition, tree.subject.grammar())
            .await
    }
}

impl Derived for Names {
    type Variant = Grammar;

    async fn load(store: &Store, edition: &Edition, grammar: Grammar) -> Result<Self> {
        let empty = Self::new(grammar);
        empty.catch_up(store, edition, 0..edition.next_id).await
    }

    async fn catch_up(
        mut self,
        store: &Store,
        edition: &Edition,
        mut ids: Range<i64>,
    ) -> Result<Self> {
        while !ids.is_empty() {
            let mut db = store.read().await?;
            let animals = db
                .animals_between(edition, ids.clone(), ANIMALS_PER_READ)
                .await?;
            drop(db);
            let last = animals.get(ANIMALS_PER_READ - 1);
            ids.start = last.map_or(ids.end, |last| last.id.0 + 1);
            self = off_thread(move || with_animals(self, &animals)).await?;
        }
        Ok(self)
    }

    fn bytes(&self) -> usize {
        Names::bytes(self)
    }
}

fn with_animals(mut names: Names, animals: &[Term]) -> Names {
    for animal in animals {
        let details = animal.details();
        names.add(&Named {
            id: animal.id.into(),
            name: &animal.wording,
            aliases: &details.aliases,
            emoji: details.emoji.as_deref(),
            popularity: details.popularity.unwrap_or_default() as f32,
        });
    }
    names
}
