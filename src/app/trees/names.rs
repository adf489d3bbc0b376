//! Finding the animals of a tree that a typed name may mean, through a cached index of their names.

use std::ops::Range;

use super::{
    cache::{Derived, Shared},
    texts::key_of,
};
use crate::{
    animals::{
        ids::TermId,
        names::{Found, Grammar, Named, Names},
        text::{MAX_NAME, animal_key},
    },
    app::{Caller, Result, Trees, off_thread},
    store::{Edition, Store, Term, TermKind, TermSearch, Tree},
};

/// The most animals that one typed name is matched with.
pub const MOST_LIKE: usize = 20;
/// How many animals are read at a time to build the index.
const ANIMALS_PER_READ: usize = 5_000;

/// A known animal that a text may mean.
pub struct Match {
    pub animal: Term,
    pub likeness: Likeness,
    /// The alias that the text matched, if it did not match the animal's name or emoji.
    pub alias: Option<String>,
}

/// How a text matches an animal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Likeness {
    /// The text is the animal's name or emoji, however it is typed.
    Name,
    /// The text is an alias of this animal and of no other.
    Alias,
    /// The text is an alias or emoji that another animal has too.
    Shared,
    /// The text is likely to be a misspelling of the animal's name or alias.
    Misspelled,
}

impl Match {
    fn new(animal: Term, found: Found, likeness: Likeness) -> Self {
        let aliases = &animal.details().aliases;
        Self {
            alias: found.alias.and_then(|at| aliases.get(at).cloned()),
            animal,
            likeness,
        }
    }
}

impl Trees {
    /// Lists the known animals that a person may mean by a text, best first. Only the first can
    /// match as a `Name` or an `Alias`.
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
        let ids: Vec<TermId> = like.iter().map(|found| found.animal.into()).collect();
        let mut others = self.store.read().await?.terms(&tree.edition, &ids).await?;
        let same_id = same.as_ref().map(|same| same.animal.id);
        others.retain(|animal| animal.is_known() && Some(animal.id) != same_id);

        let others = like.into_iter().zip(ids).filter_map(|(found, id)| {
            let animal = others.iter().find(|animal| animal.id == id)?;
            let likeness = match found.is_misspelled {
                true => Likeness::Misspelled,
                false => Likeness::Shared,
            };
            Some(Match::new(animal.clone(), found, likeness))
        });
        Ok(same.into_iter().chain(others).take(limit).collect())
    }

    /// Finds the one animal that has a text as its name, alias or emoji.
    pub(super) async fn same_animal(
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
            return Ok(Some(Match {
                animal,
                likeness: Likeness::Name,
                alias: None,
            }));
        }

        let (index, text) = (self.name_index(caller, tree).await?, text.to_owned());
        let Some(found) = off_thread(move || index.same(&text)).await? else {
            return Ok(None);
        };
        let likeness = found.alias.map_or(Likeness::Name, |_| Likeness::Alias);
        let mut db = self.store.read().await?;
        let animal = db.terms(edition, &[found.animal.into()]).await?.pop();
        Ok(animal
            .filter(Term::is_known)
            .map(|animal| Match::new(animal, found, likeness)))
    }

    /// Lists the animals that a search finds by their names, as `like` would, and not by containing
    /// its text. Misspellings count only if the search would otherwise find nothing among the
    /// terms of the `searched` kinds.
    pub(super) async fn animals_named_by(
        &self,
        caller: &Caller,
        tree: &Tree,
        search: &str,
        searched: &[TermKind],
    ) -> Result<Vec<Match>> {
        if search.is_empty() || search.chars().count() > MAX_NAME {
            return Ok(Vec::new());
        }
        let like = self.animals_like(caller, tree, search, MOST_LIKE).await?;
        let (misspelled, named): (Vec<_>, Vec<_>) = like
            .into_iter()
            .partition(|found| found.likeness == Likeness::Misspelled);
        if !named.is_empty() || misspelled.is_empty() {
            return Ok(named);
        }
        let mut db = self.store.read().await?;
        for &kind in searched {
            let first = TermSearch {
                kind,
                folded_part: &key_of(kind, search),
                after: "",
                limit: 1,
            };
            if !db.search_terms(&tree.edition, first).await?.is_empty() {
                return Ok(Vec::new());
            }
        }
        Ok(misspelled)
    }

    /// Returns the index of a tree's names, brought up to date.
    async fn name_index(&self, caller: &Caller, tree: &Tree) -> Result<Shared<Names>> {
        self.name_indexes
            .get(caller, &tree.edition, &tree.subject.grammar(), &())
            .await
    }
}

impl Derived for Names {
    type Variant = Grammar;
    type Basis = ();

    async fn load(store: &Store, edition: &Edition, grammar: &Grammar, (): &()) -> Result<Self> {
        let empty = Self::new(*grammar);
        empty
            .catch_up(store, edition, 0..edition.next_id, &())
            .await
    }

    async fn catch_up(
        mut self,
        store: &Store,
        edition: &Edition,
        mut ids: Range<i64>,
        (): &(),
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

/// Adds animals to an index.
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
