//! People's seats at games.

use sqlx::FromRow;
use uuid::Uuid;

use super::{Db, Reader, Result, db::args};
use crate::words::Language;

/// One person's seat at a game.
#[derive(Clone, Default)]
pub struct StoredSeat {
    /// The number that the seat had when the game was made. Its moves are stored under this number.
    pub seat: u8,
    /// The seat's number in play, if dropping empty seats has changed it.
    pub dealt_as: Option<u8>,
    /// The game's id in the API for this person, or `None` once they have left.
    pub secret: Option<Uuid>,
    pub invitation: Option<Uuid>,
    pub player: Option<String>,
    pub display_name: Option<String>,
    pub language: Option<Language>,
    /// This person's secret in the rematch.
    pub rematch_secret: Option<Uuid>,
}

/// What a move does to a seat.
pub enum SeatChange {
    Taken(StoredSeat),
    Left { seat: u8 },
    Renumbered { seat: u8, dealt_as: u8 },
}

#[derive(FromRow)]
pub(super) struct SeatRow {
    #[sqlx(try_from = "i64")]
    seat: u8,
    dealt_as: Option<i64>,
    secret: Option<Vec<u8>>,
    invitation: Option<Vec<u8>>,
    player: Option<String>,
    display_name: Option<String>,
    language: Option<String>,
    rematch_secret: Option<Vec<u8>>,
}

/// One line of a player's list of games.
#[derive(FromRow)]
pub struct SeatSummary {
    pub game: i64,
    pub seat: i64,
    pub dealt_as: Option<i64>,
    #[sqlx(try_from = "Vec<u8>")]
    pub secret: Uuid,
    pub setup: String,
    pub status: String,
    pub created_at: i64,
    pub version: i64,
}

pub struct SeatFilter<'a> {
    pub app: &'a str,
    pub player: &'a str,
    pub kind: &'a str,
    pub status: Option<&'a str>,
    /// The game of the last seat on the page before, whose number is `before_seat`.
    pub before_game: i64,
    pub before_seat: i64,
}

pub(super) fn read_uuid(bytes: Option<Vec<u8>>) -> Option<Uuid> {
    Uuid::from_slice(&bytes?).ok()
}

impl From<SeatRow> for StoredSeat {
    fn from(row: SeatRow) -> Self {
        Self {
            seat: row.seat,
            dealt_as: row.dealt_as.and_then(|seat| seat.try_into().ok()),
            secret: read_uuid(row.secret),
            invitation: read_uuid(row.invitation),
            player: row.player,
            display_name: row.display_name,
            language: row.language.as_deref().and_then(Language::find),
            rematch_secret: read_uuid(row.rematch_secret),
        }
    }
}

/// A new seat, with the id and the app of its game.
pub(super) struct NewSeat<'a> {
    pub game: i64,
    pub app: &'a str,
    pub seat: &'a StoredSeat,
}

impl Reader {
    /// Lists a page of a person's seats, newest first.
    pub async fn seats_of_player(
        &mut self,
        filter: &SeatFilter<'_>,
        limit: usize,
    ) -> Result<Vec<SeatSummary>> {
        let SeatFilter {
            app,
            player,
            kind,
            status,
            before_game,
            before_seat,
        } = *filter;
        let sql = "SELECT game, seat, dealt_as, secret, setup, status, created_at,
                       (SELECT COALESCE(MAX(version), 1) FROM moves WHERE game = games.id) AS version
                   FROM seats JOIN games ON games.id = seats.game
                   WHERE seats.app = $1 AND player = $2 AND (game, seat) < ($3, $4)
                       AND secret IS NOT NULL AND kind = $5 AND status = COALESCE($6, status)
                   ORDER BY game DESC, seat DESC LIMIT $7";
        self.all(
            sql,
            args![app, player, before_game, before_seat, kind, status, limit],
        )
        .await
    }
}

impl Db {
    pub(super) async fn insert_seats(&mut self, seats: Vec<NewSeat<'_>>) -> Result<()> {
        let rows = seats.into_iter().map(|NewSeat { game, app, seat }| {
            args![
                game,
                i64::from(seat.seat),
                seat.dealt_as.map(i64::from),
                app,
                seat.secret,
                seat.invitation,
                &seat.player,
                &seat.display_name,
                seat.language.map(Language::tag),
            ]
        });
        let sql = "INSERT INTO seats (game, seat, dealt_as, app, secret, invitation, player,
                       display_name, language)
                   VALUES {rows}";
        self.insert_rows(sql, rows.collect()).await
    }

    pub(super) async fn change_seat(&mut self, game: i64, change: &SeatChange) -> Result<()> {
        let (columns, seat, values) = match change {
            SeatChange::Taken(taken) => (
                "secret = $3, player = $4, display_name = $5, language = $6",
                taken.seat,
                args![
                    taken.secret,
                    &taken.player,
                    &taken.display_name,
                    taken.language.map(Language::tag),
                ],
            ),
            SeatChange::Left { seat } => ("secret = NULL", *seat, args![]),
            SeatChange::Renumbered { seat, dealt_as } => {
                ("dealt_as = $3", *seat, args![i64::from(*dealt_as)])
            }
        };
        let sql = format!("UPDATE seats SET {columns} WHERE game = $1 AND seat = $2");
        self.run(sql, [args![game, i64::from(seat)], values].concat())
            .await
    }

    pub async fn set_rematch_secret(&mut self, game: i64, seat: u8, secret: Uuid) -> Result<()> {
        let sql = "UPDATE seats SET rematch_secret = $3 WHERE game = $1 AND seat = $2";
        self.run(sql, args![game, i64::from(seat), Some(secret)])
            .await
    }

    /// Ends one seat's access, and deletes the game if nobody else has any.
    pub async fn vacate_seat(&mut self, game: i64, secret: Uuid) -> Result<()> {
        // The seat is found by its secret, since someone else may have just taken its number.
        let sql = "UPDATE seats SET secret = NULL WHERE game = $1 AND secret = $2";
        self.run(sql, args![game, Some(secret)]).await?;
        // An invited seat has been taken only if it has made a move: its join.
        let sql = "DELETE FROM games WHERE id = $1 AND NOT EXISTS (
                       SELECT 1 FROM seats WHERE game = $1 AND secret IS NOT NULL AND (
                           invitation IS NULL
                           OR seat IN (SELECT seat FROM moves WHERE game = $1)))";
        self.run(sql, args![game]).await
    }

    /// Sets the language that a seat reads.
    pub async fn set_seat_language(&mut self, secret: Uuid, language: Language) -> Result<()> {
        let sql = "UPDATE seats SET language = $2 WHERE secret = $1";
        self.run(sql, args![Some(secret), language.tag()]).await
    }
}
