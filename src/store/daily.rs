//! The daily game of Mystery: each day's secret, the one try at it, and streaks.

use std::collections::HashMap;

use sqlx::FromRow;
use uuid::Uuid;

use super::{
    Db, Reader, Result,
    db::{Value, args},
    seats::read_uuid,
};
use crate::{
    animals::ids::TermId,
    mystery::{DAYS_WITHOUT_REPEAT, Day, Streak},
};

/// Selects the rows of the holder whom [`Holder::args`] names.
const OF_HOLDER: &str = "app = $1 AND player = $2 AND conversation = $3";
/// Selects the row of the try that [`DailyTry::args`] names.
const OF_TRY: &str = "app = $1 AND player = $2 AND conversation = $3 AND day = $4 AND tree = $5";

/// Whoever has one try at each daily game, and a streak.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Player(String),
    /// The group in the chat of this name.
    Group(String),
}

/// Names one try at one daily game.
#[derive(Clone)]
pub struct DailyTry {
    pub app: String,
    pub holder: Holder,
    pub day: Day,
    pub tree: String,
}

/// The end of a daily game.
pub struct DailyEnding {
    pub daily: DailyTry,
    /// Whether it was solved. `None` gives the try back, because the secret was removed.
    pub is_solved: Option<bool>,
}

/// Names one daily game.
#[derive(Clone, Copy)]
pub struct DailyGame<'a> {
    pub app: &'a str,
    /// The name of a group's chat, or `None` for the game of everyone who plays alone.
    pub group: Option<&'a str>,
    pub tree: &'a str,
    pub day: Day,
}

/// The secret of a daily game.
#[derive(Clone, PartialEq, FromRow)]
pub struct DailySecret {
    /// The tag of the edition that `animal` is a term of.
    pub tag: String,
    pub animal: TermId,
    pub name: String,
}

#[derive(FromRow)]
struct StreakRow {
    player: String,
    length: i64,
    best: i64,
    last_day: i64,
}

impl From<StreakRow> for Streak {
    fn from(row: StreakRow) -> Self {
        Self {
            length: row.length.try_into().unwrap_or_default(),
            best: row.best.try_into().unwrap_or_default(),
            last_day: Day(row.last_day),
        }
    }
}

impl Holder {
    fn args(&self, app: &str) -> Vec<Value> {
        match self {
            Self::Player(player) => args![app, player, ""],
            Self::Group(conversation) => args![app, "", conversation],
        }
    }
}

impl DailyTry {
    fn args(&self) -> Vec<Value> {
        [self.holder.args(&self.app), args![self.day.0, &self.tree]].concat()
    }
}

impl DailyGame<'_> {
    fn args(self) -> Vec<Value> {
        args![self.app, self.group.unwrap_or(""), self.tree, self.day.0]
    }
}

impl Reader {
    pub async fn daily_secret(&mut self, game: DailyGame<'_>) -> Result<Option<DailySecret>> {
        let sql = "SELECT * FROM daily_secrets
                   WHERE app = $1 AND conversation = $2 AND tree = $3 AND day = $4";
        self.optional(sql, game.args()).await
    }

    /// Lists the secrets that a daily game must not repeat, nearest in time first.
    pub async fn secrets_around(&mut self, game: DailyGame<'_>) -> Result<Vec<DailySecret>> {
        let sql = "SELECT * FROM daily_secrets
                   WHERE app = $1 AND conversation = $2 AND tree = $3 AND day >= $4 - $5
                   ORDER BY ABS(day - $4)";
        self.all(sql, [game.args(), args![DAYS_WITHOUT_REPEAT]].concat())
            .await
    }

    /// Finds the id of the game with which a try was used, if it has been.
    pub async fn game_of_try(&mut self, daily: &DailyTry) -> Result<Option<Uuid>> {
        let sql = format!("SELECT game FROM daily_tries WHERE {OF_TRY}");
        Ok(read_uuid(self.column(sql, daily.args()).await?.pop()))
    }

    /// Lists a holder's finished daily games: the date of each, and whether it was solved.
    pub async fn daily_results(&mut self, app: &str, holder: &Holder) -> Result<Vec<(Day, bool)>> {
        let sql = format!(
            "SELECT day, is_solved FROM daily_tries WHERE {OF_HOLDER} AND is_solved IS NOT NULL"
        );
        let rows: Vec<(i64, bool)> = self.all(sql, holder.args(app)).await?;
        Ok(rows.into_iter().map(|(day, won)| (Day(day), won)).collect())
    }

    /// Reads a streak as it stood when its holder last finished a daily game.
    pub async fn streak(&mut self, app: &str, holder: &Holder) -> Result<Streak> {
        let sql = format!("SELECT * FROM streaks WHERE {OF_HOLDER}");
        let row: Option<StreakRow> = self.optional(sql, holder.args(app)).await?;
        Ok(row.map(Into::into).unwrap_or_default())
    }

    /// Reads the stored streak of each of these players who has one.
    pub async fn streaks(
        &mut self,
        app: &str,
        players: &[&str],
    ) -> Result<HashMap<String, Streak>> {
        let sql = "SELECT streaks.* FROM (VALUES {rows}) AS wanted JOIN streaks
                       ON app = wanted.column1 AND player = wanted.column2 AND conversation = ''";
        let wanted = players.iter().map(|&player| args![app, player]).collect();
        let rows: Vec<StreakRow> = self.with_rows(sql, wanted).await?;
        let by_player = rows.into_iter().map(|row| (row.player.clone(), row.into()));
        Ok(by_player.collect())
    }
}

impl Db {
    pub async fn set_daily_secret(
        &mut self,
        game: DailyGame<'_>,
        secret: &DailySecret,
    ) -> Result<()> {
        let sql = "INSERT INTO daily_secrets (app, conversation, tree, day, tag, animal, name)
                   VALUES ($1, $2, $3, $4, $5, $6, $7)
                   ON CONFLICT (app, conversation, tree, day) DO UPDATE SET
                       tag = excluded.tag, animal = excluded.animal, name = excluded.name";
        let secret = args![&secret.tag, secret.animal, &secret.name];
        self.run(sql, [game.args(), secret].concat()).await
    }

    /// Uses a try for the game that has this id.
    pub async fn use_try(&mut self, daily: &DailyTry, game: Uuid) -> Result<()> {
        let sql = "INSERT INTO daily_tries (app, player, conversation, day, tree, game)
                   VALUES ($1, $2, $3, $4, $5, $6)";
        let args = [daily.args(), args![Some(game)]].concat();
        self.run(sql, args).await
    }

    /// Records how daily games ended, and brings their holders' streaks up to date. A streak is
    /// worked out from all of its holder's tries, because games may end out of their dates' order.
    pub(super) async fn end_dailies(&mut self, mut endings: Vec<&DailyEnding>) -> Result<()> {
        endings.sort_by_key(|ending| (&ending.daily.app, &ending.daily.holder));
        for DailyEnding { daily, is_solved } in endings {
            let Some(is_solved) = *is_solved else {
                let sql = format!("DELETE FROM daily_tries WHERE {OF_TRY}");
                self.run(sql, daily.args()).await?;
                continue;
            };
            let sql = format!("UPDATE daily_tries SET is_solved = $6 WHERE {OF_TRY}");
            self.run(sql, [daily.args(), args![is_solved]].concat())
                .await?;
            let streak = Streak::of(self.daily_results(&daily.app, &daily.holder).await?);
            self.save_streak(&daily.app, &daily.holder, streak).await?;
        }
        Ok(())
    }

    async fn save_streak(&mut self, app: &str, holder: &Holder, streak: Streak) -> Result<()> {
        let sql = "INSERT INTO streaks (app, player, conversation, length, best, last_day)
                   VALUES ($1, $2, $3, $4, $5, $6)
                   ON CONFLICT (app, player, conversation) DO UPDATE SET
                       length = excluded.length, best = excluded.best, last_day = excluded.last_day";
        let [length, best] = [streak.length, streak.best].map(i64::from);
        let args = [holder.args(app), args![length, best, streak.last_day.0]].concat();
        self.run(sql, args).await
    }

    /// Deletes up to `limit` secrets that no daily game from `earliest` on could repeat. Returns
    /// whether there may be more.
    pub async fn sweep_daily_secrets(&mut self, earliest: Day, limit: usize) -> Result<bool> {
        let sql = "DELETE FROM daily_secrets WHERE (app, conversation, tree, day) IN (
                       SELECT app, conversation, tree, day FROM daily_secrets WHERE day < $1 LIMIT $2)";
        let args = args![earliest.0 - DAYS_WITHOUT_REPEAT, limit];
        Ok(self.count_changed(sql, args).await? == limit as u64)
    }
}
