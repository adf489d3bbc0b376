//! The Go Fish service: starting a game, looking at it, and making its moves.

mod feed;
mod joining;
mod refusals;
mod rematch;
mod requests;
mod table;
mod view;
mod viewing;

use std::sync::Arc;

pub use feed::Feed;
pub use requests::{Ask, InvitationQuery, Join, NewGoFish, SeatUpdate};
pub(super) use table::{Newcomer, Table};
use uuid::Uuid;
pub use view::{GoFishView, HintView, InvitationView};

use self::refusals::TableRefusal;
use super::{
    Caller, Error, Result, Spoken,
    games::{
        Attempt, GameKind, GameQuery, GameService, Games, Guard, Idempotency, MoveCache, PlainMove,
        SeatedGame, Unsaved,
    },
    off_thread,
};
use crate::{
    chat::read_rank,
    go_fish::{self, Move, Narrator, Rank, Seat, Status},
    store::Store,
    words::Language,
};

/// The service for games of Go Fish.
pub struct GoFish {
    store: Arc<Store>,
    games: Arc<Games>,
    cache: MoveCache<Uuid, Table>,
}

/// A move as a player asks for it. What some of them mean depends on the table.
pub enum GoFishRequest {
    /// An ask, whose rank is read in the seat's language.
    Ask {
        rank: Spoken,
        target: Option<Seat>,
    },
    /// A skip, which is allowed only once the turn's time is up.
    Skip,
    Move(Move),
}

impl GameService for GoFish {
    const KIND: GameKind = GameKind::GoFish;
    const RESIGN: GoFishRequest = GoFishRequest::Move(Move::Resign);

    type Game = Table;
    type Request = GoFishRequest;
    type View = GoFishView;

    fn games(&self) -> &Games {
        &self.games
    }

    fn cache(&self) -> &MoveCache<Uuid, Table> {
        &self.cache
    }

    async fn replay(&self, _: &Caller, seated: SeatedGame) -> Result<Table> {
        let mut table = Table::replay(seated)?;
        table.rematch_seats = self.rematch_seats(&table).await?;
        Ok(table)
    }

    async fn decide(
        &self,
        _: &Caller,
        table: &mut Table,
        guard: &Guard,
        request: &GoFishRequest,
    ) -> Attempt<Unsaved> {
        let wanted = match *request {
            GoFishRequest::Ask { ref rank, target } => {
                let unknown = || TableRefusal::UnknownRank {
                    text: rank.quoted(),
                };
                let rank = read_rank(&rank.0, table.seated.language()).ok_or_else(unknown)?;
                Move::Ask { rank, target }
            }
            GoFishRequest::Skip => table.skip_move()?,
            GoFishRequest::Move(Move::Resign) => return Ok(table.resign(guard).await?.into()),
            GoFishRequest::Move(wanted) => wanted,
        };
        Ok(table.play(guard, wanted).await?.into())
    }

    fn view(&self, table: &Table) -> GoFishView {
        self.view_after(table, None, table.seated.language())
    }

    fn language(table: &Table) -> Language {
        table.seated.language()
    }

    /// At a table of several people, someone else usually moves before this seat does again.
    fn is_worth_caching(table: &Table) -> bool {
        table.seated.stored.seats.len() == 1 && table.game.status() == Status::Active
    }
}

impl GoFish {
    pub(super) fn new(store: &Arc<Store>, games: &Arc<Games>) -> Self {
        Self {
            store: Arc::clone(store),
            games: Arc::clone(games),
            cache: MoveCache::default(),
        }
    }

    /// Starts a game. It is dealt at once, unless it must wait for people to join.
    pub async fn start(&self, caller: &Caller, request: NewGoFish) -> Result<GoFishView> {
        let in_language = |error: Error| error.in_language(request.language.unwrap_or_default());
        let person = caller.person(request.player.as_deref(), request.display_name.as_deref());
        let person = person.map_err(in_language)?;
        let idempotency =
            Idempotency::new(request.idempotency_key.clone(), || request.canonical())?;
        let turn_seconds = request.turn_seconds()?;
        let mut table = Table::open(caller, person, request.setup()?).map_err(in_language)?;
        table.seated.seat_mut().language = request.language;
        let header = &mut table.seated.stored.header;
        (header.practice, header.turn_seconds) = (request.is_practice(), turn_seconds);

        let commit = table.opening();
        let begun = self.begin(caller, table, commit, idempotency).await;
        begun.map_err(in_language)
    }

    /// Shows a game, first waiting for its next move if the query asks to.
    pub async fn get(&self, caller: &Caller, id: &str, query: GameQuery) -> Result<GoFishView> {
        let table = self.wait(caller, id, &query).await?;
        Ok(self.view_after(&table, query.after_version, table.seated.language()))
    }

    /// Changes the language that a seat reads. The game's version stays the same.
    pub async fn update(
        &self,
        caller: &Caller,
        id: &str,
        update: SeatUpdate,
    ) -> Result<GoFishView> {
        let mut table = self.load(caller, id).await?;
        let mut tx = self.store.begin().await?;
        tx.set_seat_language(table.seated.id(), update.language)
            .await?;
        tx.commit().await?;
        self.cache.take(&table.seated.id());
        table.seated.seat_mut().language = Some(update.language);
        Ok(self.view(&table))
    }

    /// Asks another seat for a rank. The computers' turns that follow are part of the same move.
    pub async fn ask(&self, caller: &Caller, id: &str, request: Ask) -> Result<GoFishView> {
        let Ask { rank, target, .. } = request;
        let guard = Guard::new(request.expected_version, request.idempotency_key, || {
            let known = Rank::parse(&rank.0).map(|rank| rank.singular().to_owned());
            let rank = known.unwrap_or_else(|| rank.spell());
            format!("ask {rank} {}", target.unwrap_or(1))
        })?;
        let request = GoFishRequest::Ask { rank, target };
        self.play(caller, id, &guard, &request).await
    }

    /// Deals to those who have joined, without waiting for the rest.
    pub async fn deal(&self, caller: &Caller, id: &str, request: PlainMove) -> Result<GoFishView> {
        let guard = Guard::of(request, "start")?;
        let request = GoFishRequest::Move(Move::Start);
        self.play(caller, id, &guard, &request).await
    }

    /// Has the computer play the turn of a person whose time is up.
    pub async fn skip(&self, caller: &Caller, id: &str, request: PlainMove) -> Result<GoFishView> {
        let guard = Guard::of(request, "skip")?;
        self.play(caller, id, &guard, &GoFishRequest::Skip).await
    }

    /// Suggests the ask that an expert would make in the caller's place.
    pub async fn hint(&self, caller: &Caller, id: &str) -> Result<HintView> {
        let table = self.load(caller, id).await?;
        self.hint_at(&table, table.seated.language()).await
    }

    /// Works out a hint for a table that is already loaded.
    pub(super) async fn hint_at(&self, table: &Table, language: Language) -> Result<HintView> {
        let seen = table.game.view(table.seat());
        let names = table.names(&seen, language);
        let hint = off_thread(move || {
            let narrator = Narrator {
                view: &seen,
                names: &names,
                language,
            };
            go_fish::hint(&seen).map(|hint| viewing::hint(&hint, narrator))
        });
        hint.await?
            .map_err(|refusal| self.refused(table, refusal.into()))
    }

    /// Shows a table with its events after a version, or else with those of its latest move.
    pub(super) fn view_after(
        &self,
        table: &Table,
        after_version: Option<u32>,
        language: Language,
    ) -> GoFishView {
        let expires_at = self.games.expires_at(&table.seated);
        viewing::game(table, after_version, expires_at, language)
    }
}
