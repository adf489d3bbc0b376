//! Reads players' statistics and the leaderboard, and erases a player.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    Animals, Caller, Code, GameService, GoFish, Moderator, Mystery, Result,
    access::TRUSTED_FOR,
    clock, input,
    paging::{Paging, list},
};
use crate::{
    animals::filter,
    mystery::Streak,
    store::{Holder, LeaderFilter, PlayerTotals, Ranking, SeatFilter, Store},
};

const SEATS_PER_BATCH: usize = 64;

/// How a person's finished games ended. Practice games are left out.
#[derive(Serialize, ToSchema)]
pub struct Results {
    pub played: i64,
    pub won: i64,
    pub drawn: i64,
    pub lost: i64,
}

/// A person's games of Mystery. Practice games, and those of over 20 turns, are left out.
#[derive(Serialize, ToSchema)]
pub struct MysteryResults {
    pub played: i64,
    pub solved: i64,
    /// The dates in a row on which they have solved a daily game, up to now.
    pub streak: u32,
    pub best_streak: u32,
}

/// A person's statistics. At Animals, a win is an animal that the computer failed to guess.
#[derive(Serialize, ToSchema)]
#[schema(as = Player)]
pub struct PlayerView {
    pub player: String,
    #[schema(required)]
    pub display_name: Option<String>,
    pub go_fish: Results,
    pub animals: Results,
    pub mystery: MysteryResults,
    /// How many lessons they have given that have not been reverted.
    pub animals_taught: i64,
}

list! {
    /// An app's players, best first.
    Leaderboard of PlayerView
}

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    #[default]
    Wins,
    Animals,
    Taught,
    Mystery,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct LeaderboardQuery {
    /// `wins` at Go Fish (the default), wins at `animals`, animals `taught`, or games of `mystery`
    /// solved.
    #[param(inline)]
    pub by: Option<RankBy>,
    /// Counts only the games that were played in the chat of this name.
    #[param(min_length = 1)]
    pub conversation: Option<String>,
    /// The `next` of the page before.
    pub after: Option<String>,
    #[param(minimum = 1, maximum = 1000, default = 100)]
    pub limit: Option<u32>,
}

impl PlayerView {
    fn new(totals: PlayerTotals, streak: Streak) -> Self {
        let record = |won, drawn, lost| Results {
            played: won + drawn + lost,
            won,
            drawn,
            lost,
        };
        Self {
            player: totals.player,
            display_name: totals
                .display_name
                .filter(|name| filter::is_fit_to_show(name)),
            go_fish: record(
                totals.go_fish_won,
                totals.go_fish_drawn,
                totals.go_fish_lost,
            ),
            animals: record(totals.animals_won, 0, totals.animals_lost),
            mystery: MysteryResults {
                played: totals.mystery_played,
                solved: totals.mystery_solved,
                streak: streak.at(clock::now()).length,
                best_streak: streak.best,
            },
            animals_taught: totals.taught,
        }
    }
}

/// The service for an app's own people.
pub struct Players {
    store: Arc<Store>,
    go_fish: Arc<GoFish>,
    animals: Arc<Animals>,
    mystery: Arc<Mystery>,
}

impl Players {
    pub(super) fn new(
        store: &Arc<Store>,
        go_fish: &Arc<GoFish>,
        animals: &Arc<Animals>,
        mystery: &Arc<Mystery>,
    ) -> Self {
        Self {
            store: Arc::clone(store),
            go_fish: Arc::clone(go_fish),
            animals: Arc::clone(animals),
            mystery: Arc::clone(mystery),
        }
    }

    /// Returns a player's statistics. Someone who has finished no game has all zeros.
    pub async fn get_player(&self, caller: &Caller, player: &str) -> Result<PlayerView> {
        caller.require_own_app()?;
        let player = caller.named_player(player)?;
        let mut db = self.store.read().await?;
        let totals = db.player_totals(&caller.app, &player).await?;
        let streak = db
            .streak(&caller.app, &Holder::Player(player.clone()))
            .await?;
        let no_games = PlayerTotals {
            player,
            ..PlayerTotals::default()
        };
        Ok(PlayerView::new(totals.unwrap_or(no_games), streak))
    }

    /// Ranks the app's players, or those of one conversation. A token is shown no id but its own,
    /// and no cursor, since a cursor contains an id.
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        query: LeaderboardQuery,
    ) -> Result<Leaderboard> {
        caller.require_own_app()?;
        if query.conversation.is_some() {
            caller.refuse_token("conversation", "read a conversation's leaderboard")?;
        }
        // With cursors of its own making, a token could work out the ids that it is not shown.
        if query.after.is_some() {
            caller.refuse_token("after", "read past the leaderboard's first page")?;
        }
        let paging = Paging::new(query.after.as_deref(), query.limit)?;
        let (ranking, score): (_, fn(&PlayerTotals) -> i64) = match query.by.unwrap_or_default() {
            RankBy::Wins => (Ranking::Wins, |totals| totals.go_fish_won),
            RankBy::Animals => (Ranking::Animals, |totals| totals.animals_won),
            RankBy::Taught => (Ranking::Taught, |totals| totals.taught),
            RankBy::Mystery => (Ranking::Mystery, |totals| totals.mystery_solved),
        };
        let conversation = query
            .conversation
            .as_deref()
            .map(input::conversation)
            .transpose()?;
        let (after_score, after_player) = paging.after_number(i64::MAX)?;
        let filter = LeaderFilter {
            app: &caller.app,
            conversation: conversation.as_deref(),
            ranking,
            after_score,
            after_player,
        };
        let mut db = self.store.read().await?;
        let mut leaders = db.leaders(&filter, paging.rows_to_fetch()).await?;
        let next = paging.cut(&mut leaders, |last| {
            format!("{} {}", score(last), last.player)
        });
        let ids: Vec<_> = leaders
            .iter()
            .map(|leader| leader.player.as_str())
            .collect();
        let streaks = db.streaks(&caller.app, &ids).await?;
        let view = |mut leader: PlayerTotals| {
            let streak = streaks.get(&leader.player).copied().unwrap_or_default();
            if !caller.may_be(Some(&leader.player)) {
                leader.player.clear();
            }
            PlayerView::new(leader, streak)
        };
        Ok(Leaderboard {
            items: leaders.into_iter().map(view).collect(),
            next: next.filter(|_| caller.token_player().is_none()),
        })
    }

    /// Erases a player: their tokens, games, conversations and statistics, and their name on what
    /// they taught. It works in many steps, and if it is cut short, calling it again finishes the
    /// job.
    pub async fn erase_player(&self, moderator: &Moderator, player: &str) -> Result<()> {
        let player = input::name("player", player)?;
        self.end_tokens(&moderator.app, &player).await?;
        self.delete_games(moderator, &*self.go_fish, &player)
            .await?;
        self.delete_games(moderator, &*self.animals, &player)
            .await?;
        self.delete_games(moderator, &*self.mystery, &player)
            .await?;
        self.store.forget_author(&moderator.app, &player).await?;
        let mut tx = self.store.begin().await?;
        tx.erase_proposals(&moderator.app, &player).await?;
        tx.forget_player(&moderator.app, &player).await?;
        Ok(tx.commit().await?)
    }

    /// Ends a player's tokens, and waits until no server accepts them. Otherwise the player could
    /// start a game after theirs had been deleted.
    async fn end_tokens(&self, app: &str, player: &str) -> Result<()> {
        let mut tx = self.store.begin().await?;
        let had_tokens = tx.end_tokens_of(app, player).await?;
        tx.commit().await?;
        if had_tokens {
            tokio::time::sleep(TRUSTED_FOR).await;
        }
        Ok(())
    }

    /// Deletes all the player's games of one kind.
    async fn delete_games<Service: GameService>(
        &self,
        caller: &Caller,
        service: &Service,
        player: &str,
    ) -> Result<()> {
        while self.delete_some_games(caller, service, player).await? {}
        Ok(())
    }

    /// Deletes a batch of the player's games of one kind, and returns whether it found any.
    async fn delete_some_games<Service: GameService>(
        &self,
        caller: &Caller,
        service: &Service,
        player: &str,
    ) -> Result<bool> {
        let mut db = self.store.read().await?;
        let all = SeatFilter {
            app: &caller.app,
            player,
            kind: Service::KIND.name(),
            status: None,
            before_game: i64::MAX,
            before_seat: 0,
        };
        let seats = db.seats_of_player(&all, SEATS_PER_BATCH).await?;
        drop(db);
        let deletions = seats.iter().map(|seat| async {
            match service.delete(caller, &seat.secret.to_string()).await {
                Err(error) if error.code != Code::NotFound => Err(error),
                _ => Ok(()),
            }
        });
        futures_util::future::try_join_all(deletions).await?;
        Ok(!seats.is_empty())
    }
}
