//! Playing again with the same people: the first to ask makes the table, and the rest join it.

use super::{refusals::TableRefusal, table::Table, view::GoFishView};
use crate::{
    app::{
        Caller, GoFish, Result,
        games::{Attempt, GameKind, GameService, Guard, PlainMove, SeatedGame, Unsaved},
    },
    go_fish::Status,
    store::{Commit, Reader},
};

impl GoFish {
    /// Takes the caller's seat at the table that follows a finished game. A repeat finds the seat
    /// that it took, so it needs no idempotency key.
    pub async fn rematch(
        &self,
        caller: &Caller,
        id: &str,
        request: PlainMove,
    ) -> Result<GoFishView> {
        let guard = Guard::of(request, "rematch")?;
        let table = self.load(caller, id).await?;
        let refused = |error| self.refused(&table, error);
        guard.check_version(&table.seated).map_err(refused)?;
        if table.game.status() != Status::Finished {
            return Err(refused(TableRefusal::NotFinished.into()));
        }
        let attempt = || self.attempt_rematch(caller, id);
        let next = self.games.drive(table.seated.id(), attempt).await;
        next.map_err(refused)
    }

    async fn attempt_rematch(&self, caller: &Caller, id: &str) -> Attempt<GoFishView> {
        let (mut next, unsaved) = self.decide_rematch(caller, id).await?;
        let is_new = unsaved.commit.new_game.is_some();
        let saved = self.games.commit(unsaved).await?;
        if is_new {
            next.seated.stored.header.id = saved.game;
        }
        Ok(self.view_and_cache(next))
    }

    /// Reads within the transaction, since two who ask at once must not make two tables.
    async fn decide_rematch(&self, caller: &Caller, id: &str) -> Result<(Table, Unsaved)> {
        let mut tx = self.store.begin().await?;
        let finished =
            Table::replay(SeatedGame::load(&mut tx, caller, GameKind::GoFish, id).await?)?;
        let (game, row) = (finished.header().id, finished.seated.seat());
        let (next, commit) = match following(&mut tx, &finished).await? {
            Some(mut next) => {
                let mut commit = Commit::default();
                if !next.look_from(|taken| taken.secret == row.rematch_secret) {
                    let seat = Some(finished.seat());
                    commit = next
                        .join(&Guard::default(), finished.sitter()?, seat)?
                        .into();
                }
                (next, commit)
            }
            None => {
                let next = finished.rematch(caller)?;
                tx.set_rematch(game, next.header().table_invitation).await?;
                let new_game = Some(next.seated.stored.clone());
                let commit = Commit {
                    new_game,
                    ..next.opening()
                };
                (next, commit)
            }
        };
        tx.set_rematch_secret(game, row.seat, next.seated.id())
            .await?;
        let transaction = Some(tx);
        Ok((
            next,
            Unsaved {
                commit,
                transaction,
            },
        ))
    }
}

/// The table that follows a finished one, unless it is gone or broke up before its deal.
async fn following(db: &mut Reader, finished: &Table) -> Result<Option<Table>> {
    let header = finished.header();
    let Some(invitation) = header.rematch_invitation else {
        return Ok(None);
    };
    let next = db.game_by_invitation(&header.app, invitation).await?;
    let next = next.map(Table::watch).transpose()?;
    Ok(next.filter(|next| next.game.was_dealt() || next.game.status() == Status::Waiting))
}
