//! What every kind of game shares: storing it, finding it, waiting for it, and driving its moves.

mod cache;
mod driver;
mod guard;
mod seated;
mod service;
mod watch;
mod wire;

use std::{hash::Hash, sync::Arc, time::Duration};

pub(super) use cache::MoveCache;
pub(super) use driver::{Attempt, Source, Stop};
pub(super) use guard::{Guard, Idempotency};
pub(super) use seated::{GameKind, SeatedGame, no_such_game, parse_id, to_json};
pub use service::GameService;
pub(super) use watch::{Progress, Subscription};
pub(super) use wire::{ACTIVE, FINISHED};
pub use wire::{Action, ActionBody, GameList, GameListQuery, GameQuery, GameStatus, PlainMove};

use self::{
    driver::Driver,
    watch::{Wait, Watchers},
    wire::GameSummary,
};
use super::{Access, Caller, Code, Error, Result, access::Limits, clock, input, paging::Paging};
use crate::store::{Commit, Saved, SeatFilter, Store, Transaction};

const MAX_WAIT_SECONDS: u32 = 30;

/// The stored games of every kind.
pub struct Games {
    store: Arc<Store>,
    access: Arc<Access>,
    limits: Arc<Limits>,
    driver: Driver,
    watchers: Watchers,
    /// How long a keyless game may lie idle, in milliseconds.
    idle_expiry: Option<i64>,
}

/// All that a decided move is to store. Deciding and storing are separate steps, so that chat can
/// add its conversation and its reply to the same commit.
#[derive(Default)]
pub struct Unsaved {
    pub commit: Commit,
    /// An open transaction with further rows, such as those of a lesson. Every other write waits
    /// until it is committed or dropped.
    pub transaction: Option<Transaction>,
}

impl<T: Into<Commit>> From<T> for Unsaved {
    fn from(commit: T) -> Self {
        Self {
            commit: commit.into(),
            transaction: None,
        }
    }
}

impl Games {
    pub(super) fn new(
        store: &Arc<Store>,
        access: &Arc<Access>,
        limits: &Arc<Limits>,
        idle_expiry: Option<Duration>,
    ) -> Self {
        for kind in GameKind::ALL {
            store.usage.add_kind(kind.name());
        }
        Self {
            store: Arc::clone(store),
            access: Arc::clone(access),
            limits: Arc::clone(limits),
            driver: Driver::default(),
            watchers: Watchers::default(),
            idle_expiry: idle_expiry.and_then(clock::millis),
        }
    }

    /// Makes a move by as many attempts as it needs. See [`Driver::drive`].
    pub(super) async fn drive<T, Attempting: Future<Output = Attempt<T>>>(
        &self,
        target: impl Hash,
        attempt: impl FnMut() -> Attempting,
    ) -> Result<T> {
        self.driver.drive(target, attempt).await
    }

    /// Stores a decided move, and wakes the requests that wait for its game. The attempt is stale
    /// if another request has changed the game, its conversation or its tree first.
    pub(super) async fn commit(&self, unsaved: Unsaved) -> Attempt<Saved> {
        let Unsaved {
            commit,
            transaction,
        } = unsaved;
        let moves = commit.moves.iter();
        let versions: Vec<_> = moves.map(|made| (made.game, made.made.version)).collect();
        let saved = match transaction {
            None => self.store.write(commit).await?,
            Some(mut tx) => {
                let saved = tx.write(commit).await?;
                match saved {
                    Some(_) => tx.commit().await?,
                    None => tx.roll_back().await?,
                }
                saved
            }
        };
        let saved = saved.ok_or(Stop::Stale)?;
        for (game, version) in versions {
            self.watchers.announce(game, version.into());
        }
        Ok(saved)
    }

    /// Stores a new game with `unsaved`, and gives it its id. If the idempotency key has already
    /// started a game, nothing is stored, and that first game is returned as it began.
    pub(super) async fn insert(
        &self,
        caller: &Caller,
        new: &mut SeatedGame,
        mut unsaved: Unsaved,
        idempotency: Option<Idempotency>,
    ) -> Result<Option<SeatedGame>> {
        // Two strangers may pick the same key, and must not be handed the same game.
        if let Some(idempotency) = idempotency.filter(|_| !caller.is_keyless()) {
            let idempotency = idempotency.owned_by(caller);
            let mut tx = match unsaved.transaction.take() {
                Some(open) => open,
                None => self.store.begin().await?,
            };
            let first = tx.game_by_idempotency_key(&caller.app, &idempotency.key);
            if let Some(first) = first.await? {
                tx.roll_back().await?;
                idempotency.check_same(first.header.fingerprint)?;
                let first = SeatedGame::find(first, |seat| seat.seat == 0 && seat.secret.is_some());
                let mut first = first
                    .filter(|first| first.is_open_to(caller))
                    .ok_or_else(no_such_game)?;
                first.rewind(1);
                return Ok(Some(first));
            }
            new.stored.header.idempotency_key = Some(idempotency.key);
            new.stored.header.fingerprint = Some(idempotency.fingerprint);
            unsaved.transaction = Some(tx);
        }
        unsaved.commit.new_game = Some(new.stored.clone());
        new.stored.header.id = match self.commit(unsaved).await {
            Ok(saved) => saved.game,
            Err(Stop::Error(error)) => return Err(error),
            Err(Stop::Stale) => {
                return Err(Error::internal("a new game conflicted with another write"));
            }
        };
        Ok(None)
    }

    /// Reads a game by the id of one of its seats.
    pub(super) async fn load(
        &self,
        caller: &Caller,
        kind: GameKind,
        id: &str,
    ) -> Result<SeatedGame> {
        SeatedGame::load(&mut self.store.read().await?, caller, kind, id).await
    }

    /// Reads a game, first waiting for its next move if the query asks to.
    async fn wait(
        &self,
        caller: &Caller,
        kind: GameKind,
        id: &str,
        query: &GameQuery,
    ) -> Result<SeatedGame> {
        let seconds = input::within("wait", query.wait.unwrap_or(0), 0..=MAX_WAIT_SECONDS)?;
        if seconds == 0 {
            return self.load(caller, kind, id).await;
        }
        let game = self.load_for_watcher(caller, kind, id).await?;
        let seen = query.after_version.unwrap_or(game.version());
        if game.version() > seen || game.stored.header.status == FINISHED {
            return Ok(game);
        }
        let wait = Wait {
            game: game.stored.header.id,
            seen_version: seen,
            patience: Duration::from_secs(seconds.into()),
        };
        drop(game);
        let most = self.limits.most_waiting(caller.identity);
        tokio::select! {
            waited = self.watchers.wait_for_move(caller, wait, most) => waited?,
            () = self.access.ended(caller) => {
                let detail = "This key or token has expired or has been ended.";
                return Err(Error::new(Code::BadKey, detail));
            }
        }
        self.load_for_watcher(caller, kind, id).await
    }

    /// Starts to follow a game's moves, under the same limit as requests that wait.
    pub(super) fn subscribe(&self, caller: &Caller, game: &SeatedGame) -> Result<Subscription> {
        let most = self.limits.most_waiting(caller.identity);
        self.watchers.subscribe(caller, game.stored.header.id, most)
    }

    /// Reads a game for a watcher. Only a few watchers read at once, since one move can wake many.
    pub(super) async fn load_for_watcher(
        &self,
        caller: &Caller,
        kind: GameKind,
        id: &str,
    ) -> Result<SeatedGame> {
        let _permit = self.watchers.permit_to_read().await;
        self.load(caller, kind, id).await
    }

    /// Takes a person out of their seat. The game is deleted when its last person has left.
    async fn vacate_seat(&self, game: &SeatedGame) -> Result<()> {
        let mut tx = self.store.begin().await?;
        tx.vacate_seat(game.stored.header.id, game.id()).await?;
        Ok(tx.commit().await?)
    }

    async fn list(
        &self,
        caller: &Caller,
        kind: GameKind,
        query: GameListQuery,
    ) -> Result<GameList> {
        caller.require_own_app()?;
        let player = caller.named_player(&query.player)?;
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (game, seat) = paging.after_number(i64::MAX)?;
        let filter = SeatFilter {
            app: &caller.app,
            player: &player,
            kind: kind.name(),
            status: query.status.map(GameStatus::name),
            before_game: game,
            before_seat: seat.parse().unwrap_or(0),
        };
        let mut db = self.store.read().await?;
        let limit = paging.rows_to_fetch();
        let mut seats = db.seats_of_player(&filter, limit).await?;
        let next = paging.cut(&mut seats, |seat| format!("{} {}", seat.game, seat.seat));
        seats.retain(|seat| seated::is_on_allowed_tree(caller, &seat.setup));
        Ok(GameList {
            items: seats.into_iter().map(GameSummary::from).collect(),
            next,
        })
    }

    /// Returns when a keyless game will be deleted, unless a move is made before then.
    pub(super) fn expires_at(&self, game: &SeatedGame) -> Option<String> {
        game.stored.header.known_active_at?;
        let last_move = game.time_of(game.version());
        Some(clock::format(last_move + self.idle_expiry?))
    }

    /// Wakes the requests that wait for moves which other replicas make.
    pub(super) async fn poll_forever(self: Arc<Self>) {
        self.watchers.poll_forever(&self.store).await;
    }

    /// Counts the requests and streams that wait for a move.
    pub(super) fn watchers(&self) -> usize {
        self.watchers.count()
    }

    /// Wakes every request that waits for a move, and makes later ones return at once.
    pub(super) fn stop_waiting(&self) {
        self.watchers.close();
    }
}
