//! Loading a tree's evidence for the smart guesser, and thinking with it.
//!
//! A guesser is read from four things: the settled facts, what was imported, the stored sums of
//! older games, and the opinions of later games. Only the last grows as games are played, so a
//! load that finds many such opinions stores new sums.

use std::{ops::Range, sync::Arc, time::Duration};

use sha2::{Digest, Sha256};

use super::{
    Trees,
    cache::{Derived, Shared},
    transfer::content::to_tree,
};
use crate::{
    animals::{
        guesser::Guesser,
        smart::{AuthorId, CompactId, Source, path_opinions},
    },
    app::{Caller, Result, access::names_one_person, off_thread},
    store::{Edition, Store, StoredOpinion, StoredSums, Term, TermKind},
};

const OPINIONS_PER_READ: usize = 1_000;
/// Adding more opinions than this takes long enough to delay other requests.
const QUICK_OPINIONS: usize = 50;
/// About this many of the latest opinions stay out of the sums, so that reverting a recent game or
/// lesson leaves the sums true.
const LEFT_UNSUMMED: i64 = 500;
/// A load stores new sums if they would cover this many more games than the old ones.
const WORTH_SUMMING: usize = 1_000;
/// A tree is summed in the background once it has gained this many opinions.
const DUE_FOR_SUMMING: usize = 2_000;
const SUM_EVERY: Duration = Duration::from_secs(60);

/// Which opinions to read.
#[derive(Clone, Copy)]
enum Opinions {
    All,
    Imported,
}

impl Trees {
    /// Returns the guesser that has all of this edition's evidence.
    pub(in crate::app) async fn guesser(
        &self,
        caller: &Caller,
        edition: &Edition,
    ) -> Result<Shared<Guesser>> {
        self.guessers.get(caller, edition, &(), &()).await
    }

    /// Works something out with the edition's guesser, on another thread if its evidence is large.
    pub(in crate::app) async fn think<T: Send + 'static>(
        &self,
        caller: &Caller,
        edition: &Edition,
        thought: impl FnOnce(&Guesser) -> T + Send + 'static,
    ) -> Result<T> {
        let guesser = self.guesser(caller, edition).await?;
        match guesser.is_quick() {
            true => Ok(thought(&guesser)),
            false => off_thread(move || thought(&guesser)).await,
        }
    }

    /// Keeps the sums of every tree in play up to date, so that its guesser is always quick to
    /// load. That includes a tree whose guesser stays in the cache, or is not being used.
    pub(in crate::app) async fn keep_summing(self: Arc<Self>) {
        loop {
            match sum_one_tree(&self.store).await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => {
                    tracing::warn!(cause = error.to_string(), "cannot sum a tree's evidence")
                }
            }
            tokio::time::sleep(SUM_EVERY).await;
        }
    }
}

/// Stores new sums for one tree that is due. Returns false if none is.
async fn sum_one_tree(store: &Store) -> Result<bool> {
    let mut tx = store.begin().await?;
    let due = tx.claim_unsummed_edition(DUE_FOR_SUMMING).await?;
    tx.commit().await?;
    if let Some(edition) = &due {
        Guesser::load(store, edition, &(), &()).await?;
    }
    Ok(due.is_some())
}

impl Derived for Guesser {
    type Variant = ();
    type Basis = ();

    const SETTING: Option<&str> = Some("--guesser-memory");

    async fn load(store: &Store, edition: &Edition, (): &(), (): &()) -> Result<Self> {
        let mut guesser = Self::default();
        guesser.merges = store.read().await?.merges(edition).await?;
        add_terms(&mut guesser, store, edition, 0..edition.next_id).await?;
        add_settlements(&mut guesser, store, edition).await?;
        let guesser = with_paths(guesser, store, edition).await?;
        let (guesser, summed) = with_sums(guesser, store, edition).await?;

        let recent = summed.max(edition.next_id - LEFT_UNSUMMED);
        let (guesser, games) =
            with_opinions(guesser, store, edition, Opinions::All, summed..recent).await?;
        if games >= WORTH_SUMMING {
            let sums = StoredSums {
                next_id: recent,
                sums: guesser.evidence.sums(),
            };
            // Games can be played without the sums, which a later load will store.
            if let Err(error) = save_sums(store, edition, &sums).await {
                tracing::warn!(cause = error.to_string(), "cannot store a tree's sums");
            }
        }
        let ids = recent..edition.next_id;
        let (guesser, _) = with_opinions(guesser, store, edition, Opinions::All, ids).await?;
        Ok(guesser)
    }

    async fn catch_up(
        mut self,
        store: &Store,
        edition: &Edition,
        ids: Range<i64>,
        (): &(),
    ) -> Result<Self> {
        if !ids.is_empty() {
            // Most new ids are the opinions of finished games, and then one read is enough.
            let mut db = store.read().await?;
            let latest = db.opinions(edition, ids.clone(), QUICK_OPINIONS).await?;
            drop(db);
            if latest.len() as i64 == ids.end - ids.start {
                add_opinions(&mut self, &latest);
            } else {
                add_terms(&mut self, store, edition, ids.clone()).await?;
                (self, _) = with_opinions(self, store, edition, Opinions::All, ids).await?;
            }
        }
        add_settlements(&mut self, store, edition).await?;
        Ok(self)
    }

    fn is_behind(&self, edition: &Edition) -> bool {
        self.last_settlement < edition.last_settlement
    }

    fn bytes(&self) -> usize {
        Guesser::bytes(self)
    }
}

/// Adds the known animals and questions that have these ids.
async fn add_terms(
    guesser: &mut Guesser,
    store: &Store,
    edition: &Edition,
    ids: Range<i64>,
) -> Result<()> {
    let terms = store.read().await?.terms_between(edition, ids).await?;
    for term in terms.into_iter().filter(Term::is_known) {
        match term.kind {
            TermKind::Animal => guesser.add_animal(term.id, &term.folded),
            TermKind::Question => guesser.add_question(term.id, &term.folded),
        }
        if let Some(popularity) = term.details().popularity {
            guesser.evidence.set_popularity(term.id.into(), popularity);
        }
    }
    Ok(())
}

/// Adds the paths of an imported tree. A tree that was built from a sheet has its rows instead.
async fn with_paths(mut guesser: Guesser, store: &Store, edition: &Edition) -> Result<Guesser> {
    if edition.from_table {
        return Ok(guesser);
    }
    let nodes = store.read().await?.standing_nodes(edition).await?;
    off_thread(move || {
        // What a lesson says of its own nodes is already among the opinions.
        let imported = |at: usize| nodes[at].is_imported().then(|| nodes[at].term.into());
        path_opinions(&to_tree(&nodes)?, imported, |opinion| {
            guesser.evidence.add(&opinion);
        });
        Ok(guesser)
    })
    .await?
}

/// Adds the stored sums, with the imported opinions that they leave out. Also returns the id from
/// which opinions are still to be read.
async fn with_sums(guesser: Guesser, store: &Store, edition: &Edition) -> Result<(Guesser, i64)> {
    let stored = store.read().await?.sums(edition).await?;
    let Some((next_id, sums)) = stored.and_then(|it| Some((it.next_id, it.sums.parse()?))) else {
        return Ok((guesser, 0));
    };
    let (mut guesser, _) =
        with_opinions(guesser, store, edition, Opinions::Imported, 0..next_id).await?;
    off_thread(move || {
        let current = |id: CompactId| guesser.merges.current(id.into()).into();
        guesser.evidence.add_sums(sums, current);
        (guesser, next_id)
    })
    .await
}

/// Adds the opinions that have these ids. Also returns how many of them came from games.
async fn with_opinions(
    mut guesser: Guesser,
    store: &Store,
    edition: &Edition,
    which: Opinions,
    mut unread: Range<i64>,
) -> Result<(Guesser, usize)> {
    let mut games = 0;
    while !unread.is_empty() {
        let (mut db, ids) = (store.read().await?, unread.clone());
        let page = match which {
            Opinions::All => db.opinions(edition, ids, OPINIONS_PER_READ).await?,
            Opinions::Imported => {
                db.imported_opinions(edition, ids, OPINIONS_PER_READ)
                    .await?
            }
        };
        drop(db);
        let last = page.get(OPINIONS_PER_READ - 1);
        unread.start = last.map_or(unread.end, |last| last.id + 1);
        let is_quick = page.len() <= QUICK_OPINIONS;
        let add = move || {
            let games = games + add_opinions(&mut guesser, &page);
            (guesser, games)
        };
        (guesser, games) = if is_quick {
            add()
        } else {
            off_thread(add).await?
        };
    }
    Ok((guesser, games))
}

/// Adds opinions under their terms' present ids, and returns how many of them came from games.
fn add_opinions(guesser: &mut Guesser, opinions: &[StoredOpinion]) -> usize {
    let mut games = 0;
    for stored in opinions {
        let opinion = guesser.merges.in_current_terms(stored.opinion());
        let author = stored.player.as_deref().and_then(author_id);
        games += usize::from(matches!(opinion.source, Source::Game | Source::Aside));
        match stored.lesson {
            Some(_) => guesser.evidence.add_lesson(&opinion, author),
            None => guesser.evidence.add_by(&opinion, author),
        }
    }
    games
}

/// Adds the settled facts that the guesser has not seen.
async fn add_settlements(guesser: &mut Guesser, store: &Store, edition: &Edition) -> Result<()> {
    if guesser.is_behind(edition) {
        let mut db = store.read().await?;
        for settled in db
            .settlements_after(edition, guesser.last_settlement)
            .await?
        {
            let [animal, question] =
                [settled.animal, settled.question].map(|it| guesser.current(it));
            guesser.evidence.settle(animal, question, settled.percent);
        }
        guesser.last_settlement = edition.last_settlement;
    }
    Ok(())
}

async fn save_sums(store: &Store, edition: &Edition, sums: &StoredSums) -> Result<()> {
    let mut tx = store.begin().await?;
    tx.save_sums(edition, sums).await?;
    Ok(tx.commit().await?)
}

/// Hashes an author's id, in a way that stays the same across releases, since sums store it. A key
/// that names no player is not one author.
fn author_id(player: &str) -> Option<AuthorId> {
    let hash = names_one_person(player).then(|| Sha256::digest(player))?;
    Some(AuthorId::from_le_bytes(*hash.first_chunk()?))
}
