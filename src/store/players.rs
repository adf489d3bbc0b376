//! Each player's running totals, in a whole app and in each chat.

use std::collections::BTreeMap;

use sqlx::FromRow;

use super::{Db, Reader, Result, db::args};

#[derive(Clone, Default, FromRow)]
pub struct PlayerTotals {
    pub player: String,
    pub display_name: Option<String>,
    pub go_fish_won: i64,
    pub go_fish_drawn: i64,
    pub go_fish_lost: i64,
    pub animals_won: i64,
    pub animals_lost: i64,
    pub taught: i64,
    pub mystery_played: i64,
    pub mystery_solved: i64,
}

/// What to add to one player's totals.
#[derive(Clone)]
pub struct Tally {
    pub app: String,
    /// The chat whose totals to add to, or `None` for the whole app's.
    pub conversation: Option<String>,
    /// The player's handle, which is stored only with a chat's totals.
    pub username: Option<String>,
    pub add: PlayerTotals,
}

/// The total that a leaderboard ranks by.
#[derive(Clone, Copy)]
pub enum Ranking {
    Wins,
    Animals,
    Taught,
    Mystery,
    /// Go Fish wins, shared ones included, plus lessons. No index serves it, so it is for one chat.
    ChatPoints,
}

/// Selects the totals in the chat `$2` of the app `$1`. A revert does not know in which chat a
/// lesson was given, so nobody is credited there with more lessons than still stand in the whole
/// app.
const MEMBERS: &str = "
    SELECT player, display_name, go_fish_won, go_fish_drawn, go_fish_lost, animals_won, animals_lost,
        mystery_played, mystery_solved,
        COALESCE((SELECT CASE WHEN taught < members.taught THEN taught ELSE members.taught END
                  FROM players WHERE app = $1 AND player = members.player), 0) AS taught
    FROM members WHERE app = $1 AND conversation = $2";

pub struct LeaderFilter<'a> {
    pub app: &'a str,
    /// The chat whose totals to rank, or `None` for the whole app's.
    pub conversation: Option<&'a str>,
    pub ranking: Ranking,
    /// The score of the last player on the page before, whose id is `after_player`.
    pub after_score: i64,
    pub after_player: &'a str,
}

impl Reader {
    pub async fn player_totals(&mut self, app: &str, player: &str) -> Result<Option<PlayerTotals>> {
        let sql = "SELECT * FROM players WHERE app = $1 AND player = $2";
        self.optional(sql, args![app, player]).await
    }

    /// Reads a page of a leaderboard, best first.
    pub async fn leaders(
        &mut self,
        filter: &LeaderFilter<'_>,
        limit: usize,
    ) -> Result<Vec<PlayerTotals>> {
        let LeaderFilter {
            app,
            conversation,
            ranking,
            after_score,
            after_player,
        } = *filter;
        let score = match ranking {
            Ranking::Wins => "go_fish_won",
            Ranking::Animals => "animals_won",
            Ranking::Taught => "taught",
            Ranking::Mystery => "mystery_solved",
            Ranking::ChatPoints => "go_fish_won + go_fish_drawn + taught",
        };
        let totals = match conversation {
            Some(_) => format!("({MEMBERS}) AS totals WHERE"),
            None => "players WHERE app = $1 AND $2 IS NULL AND".to_owned(),
        };
        let sql = format!(
            "SELECT * FROM {totals} {score} <= $3 AND ({score} < $3 OR player > $4)
             ORDER BY {score} DESC, player LIMIT $5"
        );
        self.all(
            sql,
            args![app, conversation, after_score, after_player, limit],
        )
        .await
    }

    /// Finds the id of the chat's member who has this handle. There is none if two members have
    /// used it, since it may have changed hands.
    pub async fn member_with_username(
        &mut self,
        app: &str,
        conversation: &str,
        username: &str,
    ) -> Result<Option<String>> {
        let sql = "SELECT MIN(player) FROM members
                   WHERE app = $1 AND conversation = $2 AND username = $3 HAVING COUNT(*) = 1";
        let found: Option<(String,)> = self
            .optional(sql, args![app, conversation, username])
            .await?;
        Ok(found.map(|(player,)| player))
    }

    /// Finds up to two members of a chat who have this id or this display name. A match by id comes
    /// first.
    pub async fn members_called(
        &mut self,
        app: &str,
        conversation: &str,
        name: &str,
    ) -> Result<Vec<PlayerTotals>> {
        let sql = format!(
            "{MEMBERS} AND (player = $3 OR LOWER(display_name) = $4)
             ORDER BY player = $3 DESC LIMIT 2"
        );
        self.all(
            sql,
            args![app, conversation, name, &name.to_ascii_lowercase()],
        )
        .await
    }
}

impl Db {
    /// Adds each tally to its player's totals.
    pub async fn add_tallies(&mut self, mut tallies: Vec<Tally>) -> Result<()> {
        fn row_of(tally: &Tally) -> (&Option<String>, &str, &str) {
            (&tally.conversation, &tally.app, &tally.add.player)
        }
        tallies.sort_by(|a, b| row_of(a).cmp(&row_of(b)));
        // PostgreSQL refuses to update one row twice in a statement.
        let may_share = |a: &Tally, b: &Tally| {
            row_of(a) != row_of(b) && a.conversation.is_some() == b.conversation.is_some()
        };
        for run in tallies.chunk_by(may_share).collect::<Vec<_>>() {
            let (table, key, names): (_, _, &[_]) = match run[0].conversation {
                Some(_) => (
                    "members",
                    "app, conversation, player",
                    &["username", "display_name"],
                ),
                None => ("players", "app, player", &["display_name"]),
            };
            let renaming = |name| format!("{name} = COALESCE(excluded.{name}, totals.{name})");
            let renamings = names.iter().map(renaming).collect::<Vec<_>>().join(", ");
            let names = names.join(", ");
            let sql = format!(
                "INSERT INTO {table} AS totals ({key}, {names}, go_fish_won, go_fish_drawn,
                     go_fish_lost, animals_won, animals_lost, taught, mystery_played, mystery_solved)
                 VALUES {{rows}} ON CONFLICT ({key}) DO UPDATE SET
                     {renamings},
                     go_fish_won = totals.go_fish_won + excluded.go_fish_won,
                     go_fish_drawn = totals.go_fish_drawn + excluded.go_fish_drawn,
                     go_fish_lost = totals.go_fish_lost + excluded.go_fish_lost,
                     animals_won = totals.animals_won + excluded.animals_won,
                     animals_lost = totals.animals_lost + excluded.animals_lost,
                     taught = totals.taught + excluded.taught,
                     mystery_played = totals.mystery_played + excluded.mystery_played,
                     mystery_solved = totals.mystery_solved + excluded.mystery_solved"
            );
            let rows = run.iter().map(
                |Tally {
                     app,
                     conversation,
                     username,
                     add,
                 }| {
                    let mut row = args![app];
                    row.extend(match conversation {
                        Some(conversation) => args![conversation, &add.player, username],
                        None => args![&add.player],
                    });
                    row.extend(args![
                        &add.display_name,
                        add.go_fish_won,
                        add.go_fish_drawn,
                        add.go_fish_lost,
                        add.animals_won,
                        add.animals_lost,
                        add.taught,
                        add.mystery_played,
                        add.mystery_solved,
                    ]);
                    row
                },
            );
            self.insert_rows(&sql, rows.collect()).await?;
        }
        Ok(())
    }

    /// Takes the given number of lessons off each of these players' totals.
    pub(super) async fn take_back_lessons(
        &mut self,
        app: &str,
        lessons: &BTreeMap<String, i64>,
    ) -> Result<()> {
        let rows = lessons
            .iter()
            .map(|(player, &count)| args![app, player, count]);
        let sql = "UPDATE players
                   SET taught = CASE WHEN taught > back.column3 THEN taught - back.column3 ELSE 0 END
                   FROM (VALUES {rows}) AS back WHERE app = back.column1 AND player = back.column2";
        self.insert_rows(sql, rows.collect()).await
    }

    /// Deletes a person's totals and conversations, and the replies that may name them in their
    /// groups, and takes their name off the seats that stay.
    pub async fn forget_player(&mut self, app: &str, player: &str) -> Result<()> {
        self.forget_group_replies(app, player).await?;
        for sql in [
            "DELETE FROM players WHERE app = $1 AND player = $2",
            "DELETE FROM members WHERE app = $1 AND player = $2",
            "DELETE FROM daily_tries WHERE app = $1 AND player = $2",
            "DELETE FROM streaks WHERE app = $1 AND player = $2",
            "DELETE FROM conversations WHERE app = $1 AND player = $2",
            "UPDATE seats SET player = NULL, display_name = NULL WHERE app = $1 AND player = $2",
        ] {
            self.run(sql, args![app, player]).await?;
        }
        self.delete_player_counts(app, player).await
    }
}
