//! Games, each of which is read whole, with its seats and its moves.

use sqlx::FromRow;
use uuid::Uuid;

use super::{
    Db, FINISHED, Reader, Result, UsageEvent,
    db::args,
    moves::{Append, StoredMove},
    seats::{NewSeat, SeatRow, StoredSeat, read_uuid},
};

/// A game's own row, without its seats and moves.
#[derive(Clone, FromRow)]
pub struct GameHeader {
    pub id: i64,
    pub app: String,
    pub kind: String,
    /// How the game began, as JSON.
    pub setup: String,
    pub practice: bool,
    pub turn_seconds: Option<i64>,
    pub status: String,
    pub created_at: i64,
    /// The latest activity that the sweeper has seen, or `None` if the game never expires.
    pub known_active_at: Option<i64>,
    pub idempotency_key: Option<String>,
    pub fingerprint: Option<i64>,
    /// The invitation that lets its holder take any empty seat.
    #[sqlx(skip)]
    pub table_invitation: Option<Uuid>,
    /// The `table_invitation` of the rematch.
    #[sqlx(skip)]
    pub rematch_invitation: Option<Uuid>,
}

/// A game with its seats and moves.
#[derive(Clone)]
pub struct StoredGame {
    pub header: GameHeader,
    pub seats: Vec<StoredSeat>,
    /// The moves in order. The first one makes version 2.
    pub moves: Vec<StoredMove>,
}

/// A game joined with one of its seats.
#[derive(FromRow)]
struct GameRow {
    #[sqlx(flatten)]
    header: GameHeader,
    table_invitation: Option<Vec<u8>>,
    rematch_invitation: Option<Vec<u8>>,
    #[sqlx(flatten)]
    seat: SeatRow,
}

impl Reader {
    pub async fn game_by_secret(&mut self, app: &str, secret: Uuid) -> Result<Option<StoredGame>> {
        let find = "SELECT game FROM seats WHERE secret = $2";
        self.game(find, args![app, Some(secret)]).await
    }

    /// Finds a game by the invitation to one of its seats, or to the whole table.
    pub async fn game_by_invitation(
        &mut self,
        app: &str,
        invitation: Uuid,
    ) -> Result<Option<StoredGame>> {
        let find = "SELECT game FROM seats WHERE invitation = $2
                    UNION ALL SELECT id FROM games WHERE table_invitation = $2";
        self.game(find, args![app, Some(invitation)]).await
    }

    pub async fn game_by_idempotency_key(
        &mut self,
        app: &str,
        key: &str,
    ) -> Result<Option<StoredGame>> {
        let find = "SELECT id FROM games WHERE app = $1 AND idempotency_key = $2";
        self.game(find, args![app, key]).await
    }

    /// Reads the game of the app `$1` whose id the query `find` selects.
    async fn game(
        &mut self,
        find: &str,
        args: Vec<super::db::Value>,
    ) -> Result<Option<StoredGame>> {
        let sql = format!(
            "SELECT games.*, seat, dealt_as, secret, invitation, player, display_name, language,
                 rematch_secret
             FROM games JOIN seats ON seats.game = games.id
             WHERE games.id = ({find}) AND games.app = $1 ORDER BY seat"
        );
        let Some(mut game) = assemble(self.all(sql.clone(), args.clone()).await?) else {
            return Ok(None);
        };
        game.moves = self.moves(game.header.id).await?;
        if game.seats.len() == 1 {
            return Ok(Some(game));
        }
        // Someone may have joined between the two reads, and their move must come with their name.
        let moves = game.moves;
        Ok(assemble(self.all(sql, args).await?).map(|game| StoredGame { moves, ..game }))
    }
}

impl Db {
    /// Inserts games with their seats and moves, and returns their ids in order.
    pub(super) async fn insert_games(&mut self, games: &[&StoredGame]) -> Result<Vec<i64>> {
        let headers = games.iter().map(|StoredGame { header: game, .. }| {
            args![
                &game.app,
                &game.kind,
                &game.setup,
                game.practice,
                game.turn_seconds,
                &game.status,
                game.created_at,
                game.known_active_at,
                &game.idempotency_key,
                game.fingerprint,
                game.table_invitation,
            ]
        });
        let sql = "INSERT INTO games (app, kind, setup, practice, turn_seconds, status, created_at,
                       known_active_at, idempotency_key, fingerprint, table_invitation)
                   VALUES {rows} RETURNING id";
        let returned: Vec<(i64,)> = self.with_rows(sql, headers.collect()).await?;
        // Ids rise in the order of the rows, whatever order they are returned in.
        let mut ids: Vec<i64> = returned.into_iter().map(|(id,)| id).collect();
        ids.sort_unstable();

        let (mut seats, mut moves) = (Vec::new(), Vec::new());
        for (stored, &game) in games.iter().zip(&ids) {
            let GameHeader { app, kind, .. } = &stored.header;
            self.note(UsageEvent::GameStarted { kind: kind.clone() });
            if stored.header.status == FINISHED {
                self.note(UsageEvent::GameFinished { kind: kind.clone() });
            }
            seats.extend(stored.seats.iter().map(|seat| NewSeat { game, app, seat }));
            moves.extend(
                stored
                    .moves
                    .iter()
                    .map(|made| Append::new(game, made.clone())),
            );
        }
        self.insert_seats(seats).await?;
        self.insert_moves(moves.iter().collect()).await?;
        Ok(ids)
    }

    /// Records the invitation to a game's rematch, and forgets who had joined an earlier rematch.
    pub async fn set_rematch(&mut self, game: i64, invitation: Option<Uuid>) -> Result<()> {
        let sql = "UPDATE games SET rematch_invitation = $2 WHERE id = $1";
        self.run(sql, args![game, invitation]).await?;
        let sql = "UPDATE seats SET rematch_secret = NULL WHERE game = $1";
        self.run(sql, args![game]).await
    }

    /// Looks at up to `limit` expiring games that may have been idle since `cutoff`, deletes those
    /// that were, and returns how many it looked at.
    pub async fn sweep_games(&mut self, cutoff: i64, limit: usize) -> Result<usize> {
        let sql = "UPDATE games SET known_active_at =
                       COALESCE((SELECT MAX(at) FROM moves WHERE game = games.id), created_at)
                   WHERE id IN (SELECT id FROM games WHERE known_active_at <= $1
                                ORDER BY known_active_at LIMIT $2)
                   RETURNING id, known_active_at";
        let seen: Vec<(i64, i64)> = self.all(sql, args![cutoff, limit]).await?;
        let idle: Vec<i64> = seen
            .iter()
            .filter(|(_, at)| *at <= cutoff)
            .map(|row| row.0)
            .collect();
        self.with_ids::<()>("DELETE FROM games WHERE id IN ({ids})", args![], &idle)
            .await?;
        Ok(seen.len())
    }
}

/// Gathers a game's header and seats from its joined rows. Returns `None` if there are no rows.
fn assemble(rows: Vec<GameRow>) -> Option<StoredGame> {
    let mut header = None;
    let mut seats = Vec::with_capacity(rows.len());
    for row in rows {
        header = Some(GameHeader {
            table_invitation: read_uuid(row.table_invitation),
            rematch_invitation: read_uuid(row.rematch_invitation),
            ..row.header
        });
        seats.push(row.seat.into());
    }
    Some(StoredGame {
        header: header?,
        seats,
        moves: Vec::new(),
    })
}
