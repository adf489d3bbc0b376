//! The append-only list of each game's moves.

use std::collections::{BTreeMap, HashSet};

use sqlx::FromRow;

use super::{
    Db, FINISHED, Reader, Result, StoreError, Tally, UsageEvent,
    db::{ROWS_PER_STATEMENT, args},
    seats::SeatChange,
};

/// A move's primary key: its game, and the version that it makes.
type Key = (i64, i64);

/// One move of any game.
#[derive(Clone, FromRow)]
pub struct StoredMove {
    #[sqlx(try_from = "i64")]
    pub version: u32,
    #[sqlx(try_from = "i64")]
    pub seat: u8,
    pub at: i64,
    /// The move itself, as JSON.
    pub body: String,
    pub idempotency_key: Option<String>,
    pub fingerprint: Option<i64>,
}

/// What shows that a game has changed.
#[derive(FromRow)]
pub struct GameProgress {
    pub game: i64,
    pub version: i64,
    /// Once a rematch has been asked for: a number that changes whenever that table is replaced,
    /// has a move, or is deleted.
    pub rematch: Option<i64>,
}

/// A move to store, with what else changes if it is stored.
pub struct Append {
    pub game: i64,
    pub made: StoredMove,
    pub new_status: Option<&'static str>,
    pub tallies: Vec<Tally>,
    pub seat_changes: Vec<SeatChange>,
}

impl Reader {
    pub(super) async fn moves(&mut self, game: i64) -> Result<Vec<StoredMove>> {
        let sql = "SELECT version, seat, at, body, idempotency_key, fingerprint
                   FROM moves WHERE game = $1 ORDER BY version";
        self.all(sql, args![game]).await
    }

    /// Returns the progress of each of these games that still exists.
    pub async fn progress_of(&mut self, games: &[i64]) -> Result<Vec<GameProgress>> {
        let sql = "SELECT games.id AS game,
                       (SELECT COALESCE(MAX(version), 1) FROM moves WHERE game = games.id) AS version,
                       CASE WHEN games.rematch_invitation IS NOT NULL THEN COALESCE((
                           SELECT rematch.id * 10000 + COALESCE(
                               (SELECT MAX(version) FROM moves WHERE game = rematch.id), 1)
                           FROM games AS rematch
                           WHERE rematch.table_invitation = games.rematch_invitation), 0)
                       END AS rematch
                   FROM games WHERE games.id IN ({ids})";
        self.with_ids(sql, args![], games).await
    }
}

impl Append {
    /// Wraps a move that changes nothing else.
    pub fn new(game: i64, made: StoredMove) -> Self {
        Self {
            game,
            made,
            new_status: None,
            tallies: Vec::new(),
            seat_changes: Vec::new(),
        }
    }

    pub(super) fn key(&self) -> Key {
        (self.game, self.made.version.into())
    }
}

impl Db {
    /// Makes the changes to seats and statuses that come with these moves.
    pub(super) async fn apply_moves(&mut self, moves: &[&Append]) -> Result<()> {
        for append in moves {
            for change in &append.seat_changes {
                self.change_seat(append.game, change).await?;
            }
        }
        let latest: BTreeMap<i64, &str> = (moves.iter())
            .filter_map(|append| Some((append.game, append.new_status?)))
            .collect();
        let mut games_by_status = BTreeMap::<_, Vec<i64>>::new();
        for (game, status) in latest {
            games_by_status.entry(status).or_default().push(game);
        }
        for (status, games) in games_by_status {
            let sql = "UPDATE games SET status = $1 WHERE id IN ({ids}) AND status <> $1
                       RETURNING kind";
            for (kind,) in self.with_ids(sql, args![status], &games).await? {
                if status == FINISHED {
                    self.note(UsageEvent::GameFinished { kind });
                }
            }
        }
        Ok(())
    }

    /// Inserts each move whose version is free and whose game still exists, and returns their keys.
    pub(super) async fn insert_moves(&mut self, mut moves: Vec<&Append>) -> Result<HashSet<Key>> {
        const INSERT: &str =
            "INSERT INTO moves (game, version, seat, at, body, idempotency_key, fingerprint)";
        moves.sort_unstable_by_key(|append| append.key());
        let rows = || {
            let rows = moves.iter().map(|Append { game, made, .. }| {
                args![
                    *game,
                    i64::from(made.version),
                    i64::from(made.seat),
                    made.at,
                    &made.body,
                    &made.idempotency_key,
                    made.fingerprint
                ]
            });
            rows.collect()
        };
        // A clash is rare, and on SQLite it undoes only its own statement, so a plain insert is
        // worth trying first.
        if !self.is_postgres() && moves.len() <= ROWS_PER_STATEMENT {
            match self
                .insert_rows(&format!("{INSERT} VALUES {{rows}}"), rows())
                .await
            {
                Err(StoreError::Clash(_)) => {}
                inserted => {
                    return inserted.map(|()| moves.iter().map(|made| made.key()).collect());
                }
            }
        }
        let sql = format!(
            "{INSERT} SELECT * FROM (VALUES {{rows}}) AS made
             WHERE (SELECT 1 FROM games WHERE id = made.column1) = 1
             ON CONFLICT DO NOTHING RETURNING game, version"
        );
        Ok(self.with_rows(&sql, rows()).await?.into_iter().collect())
    }
}
