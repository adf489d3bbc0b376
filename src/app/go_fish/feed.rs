//! Following a table: the views that a seat's stream of events carries.

use std::{sync::Arc, time::Duration};

use super::{GoFish, GoFishView};
use crate::app::{
    Caller, GameService, Result,
    games::{Progress, SeatedGame, Subscription},
};

/// How long a feed waits before it reads again from a database that is away.
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_secs(1);

/// One seat's views, one for each time that its table changes.
pub struct Feed {
    service: Arc<GoFish>,
    caller: Caller,
    id: String,
    subscription: Subscription,
    /// How far the game had come when it was last read. Later events have not been sent.
    seen: Progress,
    /// The seats that the last view showed as wanting a rematch.
    rematch: Vec<u8>,
}

impl GoFish {
    /// Returns a seat's present view, with its events after a version, and the feed of later views.
    pub async fn follow(
        self: Arc<Self>,
        caller: Caller,
        id: String,
        after_version: Option<u32>,
    ) -> Result<(GoFishView, Feed)> {
        let seated = self
            .games
            .load_for_watcher(&caller, Self::KIND, &id)
            .await?;
        let subscription = self.games.subscribe(&caller, &seated)?;
        let view = self.view_of(&caller, seated, after_version).await?;
        let feed = Feed {
            service: self,
            caller,
            id,
            subscription,
            seen: Progress {
                version: view.version.into(),
                rematch: None,
            },
            rematch: view.rematch.clone(),
        };
        Ok((view, feed))
    }

    async fn view_of(
        &self,
        caller: &Caller,
        seated: SeatedGame,
        after_version: Option<u32>,
    ) -> Result<GoFishView> {
        let table = self.replay(caller, seated).await?;
        Ok(self.view_after(&table, after_version, table.seated.language()))
    }
}

impl Feed {
    /// Waits for the next view, whose events are those since the last. Returns `None` once the seat
    /// is gone, its reader has hung up, or the server is stopping. Dropping the call loses nothing.
    pub async fn next(&mut self) -> Option<GoFishView> {
        loop {
            let progress = tokio::select! {
                progress = self.subscription.past(self.seen) => progress?,
                () = self.caller.hung_up() => return None,
            };
            // The box keeps the state of a read out of the memory of every idle feed.
            let view = match Box::pin(self.read()).await {
                Ok(view) => view,
                Err(error) if error.is_temporary() => {
                    tokio::time::sleep(PAUSE_AFTER_A_FAILURE).await;
                    continue;
                }
                Err(_) => return None,
            };
            let version = view.version.into();
            let is_news = version > self.seen.version || view.rematch != self.rematch;
            self.seen = Progress {
                version,
                ..progress
            };
            if is_news {
                self.rematch.clone_from(&view.rematch);
                return Some(view);
            }
        }
    }

    async fn read(&self) -> Result<GoFishView> {
        let (service, caller) = (&self.service, &self.caller);
        let loading = service
            .games
            .load_for_watcher(caller, GoFish::KIND, &self.id);
        let after_version = self.seen.version.try_into().ok();
        service.view_of(caller, loading.await?, after_version).await
    }
}
