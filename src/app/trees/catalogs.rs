//! Loading the catalog on which Mystery is played: a tree's texts, with its guesser's facts.

use std::{ops::Range, sync::Arc};

use super::{
    Trees,
    cache::{Derived, Pinned},
};
use crate::{
    animals::{guesser::Guesser, ids::TermId, merges::Merges, subject::Subject},
    app::{Caller, Result, off_thread},
    mystery::{AnimalInput, Catalog, Question},
    store::{Edition, Store, Term, TermKind},
};

/// A catalog that is behind by more rows than this is loaded again from the start.
const MOST_TO_CATCH_UP: usize = 1_000;

/// A catalog in the cache. Games share it, so catching up copies its facts if one is using it.
pub struct CachedCatalog {
    catalog: Arc<Catalog>,
    /// The id of the latest settled fact that the catalog has.
    last_settlement: i64,
}

impl Trees {
    /// Returns the catalog of an edition.
    pub(in crate::app) async fn catalog(
        &self,
        caller: &Caller,
        edition: &Edition,
        subject: &Subject,
    ) -> Result<Arc<Catalog>> {
        if let Some(catalog) = self.cached_catalog(edition, subject) {
            return Ok(catalog);
        }
        // The guesser is only pinned, since a loan would keep it from others while this one queues.
        let guesser = Pinned::new(&self.guesser(caller, edition).await?);
        let cached = self.catalogs.get(caller, edition, subject, &guesser);
        Ok(Arc::clone(&cached.await?.catalog))
    }

    /// Returns the catalog of an edition, if it is in memory and up to date.
    pub(in crate::app) fn cached_catalog(
        &self,
        edition: &Edition,
        subject: &Subject,
    ) -> Option<Arc<Catalog>> {
        Some(Arc::clone(&self.catalogs.peek(edition, subject)?.catalog))
    }
}

impl Derived for CachedCatalog {
    type Variant = Subject;
    type Basis = Pinned<Guesser>;

    const SETTING: Option<&str> = Guesser::SETTING;

    async fn load(
        store: &Store,
        edition: &Edition,
        subject: &Subject,
        guesser: &Pinned<Guesser>,
    ) -> Result<Self> {
        let mut db = store.read().await?;
        let terms = db.terms_between(edition, 0..edition.next_id).await?;
        let merges = db.merges(edition).await?;
        drop(db);
        let (guesser, subject) = (guesser.borrow().await?, subject.clone());
        let catalog = off_thread(move || build(subject, terms, merges, &guesser)).await?;
        Ok(Self {
            catalog: Arc::new(catalog),
            last_settlement: edition.last_settlement,
        })
    }

    /// Copies the facts that games and moderators have touched. A new term needs a new catalog.
    async fn catch_up(
        mut self,
        store: &Store,
        edition: &Edition,
        ids: Range<i64>,
        guesser: &Pinned<Guesser>,
    ) -> Result<Self> {
        let mut db = store.read().await?;
        let needs_loading = ids.end - ids.start > MOST_TO_CATCH_UP as i64
            || !db.terms_between(edition, ids.clone()).await?.is_empty();
        if needs_loading {
            drop(db);
            return Self::load(store, edition, self.catalog.subject(), guesser).await;
        }
        let mut touched: Vec<(TermId, TermId)> = Vec::new();
        for stored in db.opinions(edition, ids, MOST_TO_CATCH_UP).await? {
            let opinion = stored.opinion();
            let questions = opinion.answers.iter().map(|&(question, _)| question.into());
            touched.extend(questions.map(|question| (opinion.animal.into(), question)));
        }
        if self.is_behind(edition) {
            let settlements = db.settlements_after(edition, self.last_settlement).await?;
            touched.extend(settlements.iter().map(|it| (it.animal, it.question)));
            self.last_settlement = edition.last_settlement;
        }
        drop(db);

        let (guesser, catalog) = (guesser.borrow().await?, Arc::make_mut(&mut self.catalog));
        for (animal, question) in touched {
            let [animal, question] = [animal, question].map(|term| catalog.current(term));
            let percent = guesser.evidence.percent(animal.into(), question.into());
            catalog.set_facts(question, [(animal, percent)]);
        }
        Ok(self)
    }

    fn is_behind(&self, edition: &Edition) -> bool {
        self.last_settlement < edition.last_settlement
    }

    fn bytes(&self) -> usize {
        self.catalog.bytes()
    }
}

fn build(subject: Subject, terms: Vec<Term>, merges: Merges, guesser: &Guesser) -> Catalog {
    let (mut animals, mut questions) = (Vec::new(), Vec::new());
    for term in terms.into_iter().filter(Term::is_known) {
        match term.kind {
            TermKind::Animal => animals.push(AnimalInput {
                id: term.id,
                details: term.details().clone(),
                places: term.places,
                name: term.wording,
            }),
            TermKind::Question => questions.push(Question {
                id: term.id,
                is_a_guess: guesser.evidence.is_a_guess(term.id.into()),
                text: term.wording,
            }),
        }
    }
    let ids: Vec<_> = questions.iter().map(|question| question.id).collect();
    let mut catalog = Catalog::new(subject, animals, questions, merges);
    for question in ids {
        let facts = guesser.evidence.percents(question.into());
        catalog.set_facts(question, facts.map(|(id, it)| (id.into(), Some(it))));
    }
    catalog
}
