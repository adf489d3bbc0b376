//! What a kind of game must supply, and the use cases that it gets in return.

use uuid::Uuid;

use super::{
    Attempt, GameKind, GameList, GameListQuery, GameQuery, Games, Guard, Idempotency, MoveCache,
    PlainMove, SeatedGame, Source, Unsaved, parse_id,
};
use crate::{
    app::{Caller, Code, Error, GameView, Result},
    store::Commit,
    words::Language,
};

/// The service of one kind of game.
///
/// An implementation says how to rebuild its game from the stored moves, how to decide a move, and
/// how to show the game. The provided methods do the rest alike for every kind: the retry guards,
/// the cache, the commit, and trying again.
pub trait GameService: Sync {
    const KIND: GameKind;
    /// The move that gives up a game.
    const RESIGN: Self::Request;

    /// A stored game together with the state that its moves lead to.
    type Game: AsRef<SeatedGame> + AsMut<SeatedGame> + Send + Sync;
    /// A move as a player asks for it.
    type Request: Send + Sync;
    /// What a player is sent.
    type View: Into<GameView> + Send;

    fn games(&self) -> &Games;

    fn cache(&self) -> &MoveCache<Uuid, Self::Game>;

    /// Rebuilds a game from its setup and its moves.
    fn replay(
        &self,
        caller: &Caller,
        seated: SeatedGame,
    ) -> impl Future<Output = Result<Self::Game>> + Send;

    /// Makes the move in memory, and returns what is to be stored.
    fn decide(
        &self,
        caller: &Caller,
        game: &mut Self::Game,
        guard: &Guard,
        request: &Self::Request,
    ) -> impl Future<Output = Attempt<Unsaved>> + Send;

    /// Shows the game as it stands, to the seat from which it is being looked at.
    fn view(&self, game: &Self::Game) -> Self::View;

    /// Returns the language in which the seat's errors are worded.
    fn language(game: &Self::Game) -> Language;

    /// Says whether the game is likely to have a next move, and to be unchanged until then.
    fn is_worth_caching(game: &Self::Game) -> bool;

    /// Drops whatever a game must not keep while it is in the cache.
    fn pack(_game: &mut Self::Game) {}

    /// Gives a cached game back what [`Self::pack`] dropped. If that cannot be done at once, this
    /// returns `None`, and the game is read afresh.
    fn unpack(&self, game: Self::Game) -> Option<Self::Game> {
        Some(game)
    }

    /// Makes a move: checks its guards, decides it, commits it and shows the game.
    async fn play(
        &self,
        caller: &Caller,
        id: &str,
        guard: &Guard,
        request: &Self::Request,
    ) -> Result<Self::View> {
        let attempt = || self.attempt_move(caller, id, guard, request);
        self.games().drive(parse_id(id)?, attempt).await
    }

    /// Gives up a game.
    async fn resign(&self, caller: &Caller, id: &str, request: PlainMove) -> Result<Self::View> {
        let (guard, resign) = (Guard::of(request, "resign")?, Self::RESIGN);
        self.play(caller, id, &guard, &resign).await
    }

    /// Makes one attempt at [`Self::play`].
    async fn attempt_move(
        &self,
        caller: &Caller,
        id: &str,
        guard: &Guard,
        request: &Self::Request,
    ) -> Attempt<Self::View> {
        let mut game = match self.take_cached(caller, id) {
            Some(game) => game,
            None => self.load(caller, id).await?,
        };
        let source = game.as_ref().source;
        let decided = match guard.check(game.as_ref()) {
            Ok(None) => self.decide(caller, &mut game, guard, request).await,
            Ok(Some(repeated)) => {
                source.require_fresh()?;
                return Ok(self.view_at(caller, &game, repeated).await?);
            }
            Err(conflict) => Err(conflict.into()),
        };
        let refused = |error| self.refused(&game, error);
        let unsaved = decided.map_err(|stop| source.stale_if_cached(stop).map_error(refused))?;
        let committed = self.games().commit(unsaved).await;
        committed.map_err(|stop| stop.map_error(refused))?;
        Ok(self.view_and_cache(game))
    }

    /// Stores a new game with `commit`, and shows it. A repeat gets the first game, as it began.
    async fn begin(
        &self,
        caller: &Caller,
        mut game: Self::Game,
        commit: Commit,
        idempotency: Option<Idempotency>,
    ) -> Result<Self::View> {
        let inserting = self
            .games()
            .insert(caller, game.as_mut(), commit.into(), idempotency);
        match inserting.await? {
            Some(first) => Ok(self.view(&self.replay(caller, first).await?)),
            None => Ok(self.view_and_cache(game)),
        }
    }

    /// Reads a game from the database.
    async fn load(&self, caller: &Caller, id: &str) -> Result<Self::Game> {
        let seated = self.games().load(caller, Self::KIND, id).await?;
        self.replay(caller, seated).await
    }

    /// Reads a game, first waiting for its next move if the query asks to.
    async fn wait(&self, caller: &Caller, id: &str, query: &GameQuery) -> Result<Self::Game> {
        let seated = self.games().wait(caller, Self::KIND, id, query).await?;
        self.replay(caller, seated).await
    }

    /// Lists a player's games of this kind, newest first.
    async fn list(&self, caller: &Caller, query: GameListQuery) -> Result<GameList> {
        self.games().list(caller, Self::KIND, query).await
    }

    /// Deletes the caller's seat. It resigns first, so that deleting a game which is going badly does
    /// not improve a record.
    async fn delete(&self, caller: &Caller, id: &str) -> Result<()> {
        let seated = self.games().load(caller, Self::KIND, id).await?;
        match self.resign(caller, id, PlainMove::default()).await {
            Err(error) if error.code != Code::GameOver => Err(error),
            _ => self.games().vacate_seat(&seated).await,
        }
    }

    /// Takes a game out of the cache, if it is there and the caller may see it.
    fn take_cached(&self, caller: &Caller, id: &str) -> Option<Self::Game> {
        let game = self.cache().take(&parse_id(id).ok()?);
        self.unpack(game.filter(|game| game.as_ref().is_open_to(caller))?)
    }

    /// Caches a game whose latest move has just been committed.
    fn put_in_cache(&self, mut game: Self::Game) {
        if Self::is_worth_caching(&game) {
            Self::pack(&mut game);
            let seated = game.as_mut();
            seated.source = Source::Cache;
            let (id, bytes) = (seated.id(), seated.bytes_when_replayed());
            self.cache().put(id, game, bytes);
        }
    }

    fn view_and_cache(&self, game: Self::Game) -> Self::View {
        let view = self.view(&game);
        self.put_in_cache(game);
        view
    }

    /// Shows the game as it stood at an earlier version, which is the reply to a repeat.
    async fn view_at(
        &self,
        caller: &Caller,
        game: &Self::Game,
        version: u32,
    ) -> Result<Self::View> {
        let mut seated = game.as_ref().clone();
        seated.rewind(version);
        Ok(self.view(&self.replay(caller, seated).await?))
    }

    /// Words an error in the seat's language. A refusal also gets the game as it stands.
    fn refused(&self, game: &Self::Game, error: Error) -> Error {
        let error = error.in_language(Self::language(game));
        if error.is_failure() || error.is_temporary() {
            return error;
        }
        error.with_game(self.view(game).into())
    }
}
