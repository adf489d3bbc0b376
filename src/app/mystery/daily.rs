//! The daily game: one secret for each date, and one try at it.

use std::sync::Arc;

use uuid::Uuid;

use super::{Mystery, NewSession, Session, session::daily_try};
use crate::{
    animals::ids::TermId,
    app::{
        Caller, Code, Error, GameService, Result, clock,
        games::{Idempotency, Unsaved},
        off_thread,
    },
    mystery::{Catalog, Day, Opening, Setup, Streak, USUAL_TURNS},
    store::{DailyGame, DailySecret, DailyTry, Holder},
    words::messages,
};

messages! {
    enum DailyRefusal {
        Played = "mystery-daily-played",
    }
}

impl Mystery {
    /// Starts and stores the daily game of today's date in UTC. A player or a group that has begun
    /// it gets the same game again, as it stands.
    pub(in crate::app) async fn daily_session(
        &self,
        caller: &Caller,
        new: NewSession,
    ) -> Result<Session> {
        self.open_daily(caller, new, None, None).await
    }

    /// Returns a streak as it stands now.
    pub(in crate::app) async fn streak(&self, caller: &Caller, holder: &Holder) -> Result<Streak> {
        let streak = self.store.read().await?.streak(&caller.app, holder).await?;
        Ok(streak.at(clock::now()))
    }

    /// Does what [`Self::daily_session`] does, on the player's own date if they have named one.
    pub(super) async fn open_daily(
        &self,
        caller: &Caller,
        new: NewSession,
        own_date: Option<Day>,
        idempotency: Option<Idempotency>,
    ) -> Result<Session> {
        let day = own_date.unwrap_or(Day::at(clock::now()));
        let setup = Setup {
            daily: Some(day),
            is_own_date: own_date.is_some(),
            ..new.setup(USUAL_TURNS)
        };
        let daily = daily_try(&caller.app, &setup, new.person.player.as_deref());
        if let Some(id) = self.game_of_try(daily.as_ref()).await? {
            return self.resume(caller, id).await;
        }
        let catalog = self.catalog_of(caller, &new.tree).await?;
        let secret = self.daily_secret(caller, &setup, day, &catalog).await?;
        let mut session = new.into_session(caller, Opening { setup, secret }, catalog);

        let mut unsaved = Unsaved::default();
        if let Some(daily) = &daily {
            session.streak = Some(self.streak(caller, &daily.holder).await?);
            let mut tx = self.store.begin().await?;
            if let Some(id) = tx.game_of_try(daily).await? {
                tx.roll_back().await?;
                return self.resume(caller, id).await;
            }
            tx.use_try(daily, session.seated.id()).await?;
            unsaved.transaction = Some(tx);
        }
        let inserting = (self.games).insert(caller, &mut session.seated, unsaved, idempotency);
        match inserting.await? {
            Some(first) => self.replay(caller, first).await,
            None => Ok(session),
        }
    }

    /// Returns the streak as it will be once a game that has just ended is stored.
    pub(super) async fn streak_after(&self, daily: &DailyTry, is_solved: bool) -> Result<Streak> {
        let mut db = self.store.read().await?;
        let mut results = db.daily_results(&daily.app, &daily.holder).await?;
        results.push((daily.day, is_solved));
        Ok(Streak::of(results).at(clock::now()))
    }

    async fn game_of_try(&self, daily: Option<&DailyTry>) -> Result<Option<Uuid>> {
        match daily {
            Some(daily) => Ok(self.store.read().await?.game_of_try(daily).await?),
            None => Ok(None),
        }
    }

    /// Loads the game with which a try was used. If that has been deleted, the try stays used.
    async fn resume(&self, caller: &Caller, id: Uuid) -> Result<Session> {
        let loaded = self.load(caller, &id.to_string()).await;
        loaded.map_err(|error| match error.code {
            Code::NotFound => Error::said(Code::DailyPlayed, DailyRefusal::Played),
            _ => error,
        })
    }

    /// Returns the secret of a daily game. A group's is not that of the people who play alone.
    async fn daily_secret(
        &self,
        caller: &Caller,
        setup: &Setup,
        day: Day,
        catalog: &Arc<Catalog>,
    ) -> Result<TermId> {
        let mut game = DailyGame {
            app: &caller.app,
            group: None,
            tree: &setup.tree,
            day,
        };
        let shared = self.secret_of(game, &setup.tag, catalog, None).await?;
        game.group = setup.group.as_deref();
        match game.group {
            Some(_) => {
                self.secret_of(game, &setup.tag, catalog, Some(shared))
                    .await
            }
            None => Ok(shared),
        }
    }

    /// Reads a daily game's secret. If it has none yet, or one that the tree has lost, this draws
    /// one other than `taken` and stores it. `tag` is that of the catalog's edition.
    async fn secret_of(
        &self,
        game: DailyGame<'_>,
        tag: &str,
        catalog: &Arc<Catalog>,
        taken: Option<TermId>,
    ) -> Result<TermId> {
        let mut db = self.store.read().await?;
        let stored = db.daily_secret(game).await?;
        if let Some(secret) = stored.as_ref().and_then(|it| find(it, tag, catalog)) {
            return Ok(secret);
        }
        let recent = db.secrets_around(game).await?;
        drop(db);
        let (shared, own_tag) = (Arc::clone(catalog), tag.to_owned());
        let drawing = off_thread(move || {
            let recent = recent.iter().filter_map(|it| find(it, &own_tag, &shared));
            let avoided: Vec<_> = taken.into_iter().chain(recent).collect();
            shared.draw(&mut rand::rng(), &avoided)
        });
        let animal = drawing.await??;

        let mut tx = self.store.begin().await?;
        let latest = tx.daily_secret(game).await?;
        if latest != stored {
            // Another request has drawn first.
            tx.roll_back().await?;
            let theirs = latest.and_then(|it| find(&it, tag, catalog));
            return theirs.ok_or_else(Error::overloaded);
        }
        let secret = DailySecret {
            tag: tag.to_owned(),
            animal,
            name: catalog.text(animal).to_owned(),
        };
        tx.set_daily_secret(game, &secret).await?;
        tx.commit().await?;
        Ok(animal)
    }
}

/// Finds a stored secret in the catalog of the edition that has this tag: by its id or, after an
/// import, by its name.
fn find(secret: &DailySecret, tag: &str, catalog: &Catalog) -> Option<TermId> {
    if secret.tag == tag {
        return Some(catalog.current(secret.animal)).filter(|&it| catalog.has_animal(it));
    }
    catalog.animal_meant(&secret.name)
}
