//! Loading a tree's evidence for the smart guesser, and thinking with it.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    ops::Range,
};

use super::{
    Trees,
    cache::{Derived, Shared},
    transfer::content::to_tree,
};
use crate::{
    animals::{
        guesser::Guesser,
        smart::{AuthorId, path_opinions},
    },
    app::{Caller, Result, access::names_one_person, off_thread},
    store::{Edition, Reader, Store, Term, TermKind},
};

const OPINIONS_PER_READ: usize = 1_000;
/// Thinking over more evidence than this takes long enough to delay other requests.
const QUICK_EVIDENCE_BYTES: usize = 3 << 20;

impl Trees {
    /// Returns the guesser that has all of this edition's evidence.
    pub(in crate::app) async fn guesser(
        &self,
        caller: &Caller,
        edition: &Edition,
    ) -> Result<Shared<Guesser>> {
        self.guessers.get(caller, edition, ()).await
    }

    /// Works something out with the edition's guesser, on another thread if its evidence is large.
    pub(in crate::app) async fn think<T: Send + 'static>(
        &self,
        caller: &Caller,
        edition: &Edition,
        thought: impl FnOnce(&Guesser) -> T + Send + 'static,
    ) -> Result<T> {
        let guesser = self.guesser(caller, edition).await?;
        match guesser.evidence.bytes() <= QUICK_EVIDENCE_BYTES {
            true => Ok(thought(&guesser)),
            false => off_thread(move || thought(&guesser)).await,
        }
    }
}

impl Derived for Guesser {
    type Variant = ();

    async fn load(store: &Store, edition: &Edition, (): ()) -> Result<Self> {
        let mut db = store.read().await?;
        let mut guesser = Self {
            merges: db.merges(edition).await?,
            ..Self::default()
        };
        add_rows(&mut guesser, &mut db, edition, 0..edition.next_id).await?;
        if edition.from_table {
            return Ok(guesser);
        }
        let nodes = db.standing_nodes(edition).await?;
        drop(db);
        off_thread(move || {
            // What a lesson says of its own nodes is already among the opinions.
            let imported = |at: usize| nodes[at].lesson.is_none().then(|| nodes[at].term.into());
            let evidence = &mut guesser.evidence;
            path_opinions(&to_tree(&nodes)?, imported, |opinion| {
                evidence.add(&opinion)
            });
            Ok(guesser)
        })
        .await?
    }

    async fn catch_up(mut self, store: &Store, edition: &Edition, ids: Range<i64>) -> Result<Self> {
        add_rows(&mut self, &mut store.read().await?, edition, ids).await?;
        Ok(self)
    }

    fn bytes(&self) -> usize {
        self.evidence.bytes()
    }
}

/// Gives the guesser the terms and the opinions that have these ids.
async fn add_rows(
    Guesser { evidence, merges }: &mut Guesser,
    db: &mut Reader,
    edition: &Edition,
    mut unread: Range<i64>,
) -> Result<()> {
    let terms = db.terms_between(edition, unread.clone()).await?;
    for term in terms.into_iter().filter(Term::is_known) {
        match term.kind {
            TermKind::Animal => {
                evidence.add_animal(term.id.into());
                if let Some(popularity) = term.details().popularity {
                    evidence.set_popularity(term.id.into(), popularity);
                }
            }
            TermKind::Question => evidence.add_question(term.id.into()),
        }
    }
    loop {
        let stored = db
            .opinions(edition, unread.clone(), OPINIONS_PER_READ)
            .await?;
        for stored in &stored {
            let opinion = merges.in_current_terms(stored.opinion());
            evidence.add_by(&opinion, stored.player.as_deref().and_then(author_id));
        }
        match stored.get(OPINIONS_PER_READ - 1) {
            Some(last) => unread.start = last.id + 1,
            None => return Ok(()),
        }
    }
}

fn author_id(player: &str) -> Option<AuthorId> {
    names_one_person(player)
        .then(|| BuildHasherDefault::<DefaultHasher>::default().hash_one(player))
}
