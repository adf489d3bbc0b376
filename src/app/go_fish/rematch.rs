//! Rematches. The first person to ask for one opens the next table, and the others join it.

use super::{
    refusals::TableRefusal,
    table::{Table, status_name},
    view::GoFishView,
};
use crate::{
    app::{
        Caller, Code, GoFish, Result,
        games::{Attempt, GameKind, GameService, Guard, PlainMove, SeatedGame, Unsaved},
    },
    go_fish::{Seat, Status},
    store::{Commit, Reader, StoredSeat},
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
        let next = next.map_err(refused)?;
        if !is_ready_to_deal(&table, &next) {
            return Ok(next);
        }
        let next = next.id.to_string();
        match self.deal(caller, &next, PlainMove::default()).await {
            // Either there is nobody to play against yet, or someone else has just dealt.
            Err(error) if error.code == Code::WrongPhase => {
                Ok(self.view(&self.load(caller, &next).await?))
            }
            dealt => dealt,
        }
    }

    /// Lists the seats of a finished game whose people are at the table that follows it. The list
    /// is empty if that table was dealt without the viewer, who can no longer join them.
    pub(super) async fn rematch_seats(&self, finished: &Table) -> Result<Vec<Seat>> {
        let is_finished = finished.game.status() == Status::Finished;
        if !is_finished || finished.header().rematch_invitation.is_none() {
            return Ok(Vec::new());
        }
        let Some(next) = following(&mut self.store.read().await?, finished).await? else {
            return Ok(Vec::new());
        };
        let is_at_next = |old: &StoredSeat| {
            let mut playing = next.people().filter(|it| !next.game.has_resigned(it.0));
            old.rematch_secret.is_some() && playing.any(|(_, new)| new.secret == old.rematch_secret)
        };
        let is_open = next.game.status() == Status::Waiting || is_at_next(finished.seated.seat());
        let seated = finished
            .people()
            .filter(|&(_, row)| is_open && is_at_next(row));
        Ok(seated.map(|(seat, _)| seat).collect())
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

    /// Opens or joins the next table in memory. It reads inside the transaction, so that two people
    /// who ask at once do not open two tables.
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
                        .join(&Guard::default(), finished.as_newcomer()?, seat)?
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

/// Whether a rematch has everyone who stayed to the end of the finished game, and so waits only for
/// people who resigned from it or deleted their seat. If nobody stayed, it waits for everyone.
fn is_ready_to_deal(finished: &Table, next: &GoFishView) -> bool {
    let has_stayed =
        |seat, row: &StoredSeat| row.secret.is_some() && !finished.game.has_resigned(seat);
    let stayed = finished
        .people()
        .filter(|&(seat, row)| has_stayed(seat, row));
    let stayed: Vec<_> = stayed.map(|(seat, _)| seat).collect();
    let is_awaited = |seat| next.players.iter().any(|it| it.seat == seat && !it.joined);
    finished.game.was_dealt()
        && next.status == status_name(Status::Waiting)
        && !stayed.is_empty()
        && !stayed.into_iter().any(is_awaited)
}

/// Reads the table that follows a finished one, unless it is gone or broke up before its deal.
async fn following(db: &mut Reader, finished: &Table) -> Result<Option<Table>> {
    let header = finished.header();
    let Some(invitation) = header.rematch_invitation else {
        return Ok(None);
    };
    let next = db.game_by_invitation(&header.app, invitation).await?;
    let next = next.map(Table::watch).transpose()?;
    Ok(next.filter(|next| next.game.was_dealt() || next.game.status() == Status::Waiting))
}
