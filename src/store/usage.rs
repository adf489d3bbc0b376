//! How much Parlor is used: counts of what this process has stored, and of what each app has.

use prometheus_client::metrics::{counter::Counter, family::Family};
use sqlx::FromRow;

use super::{Db, Owner, Reader, Result, db::args};

/// The status of a game that is over.
pub const FINISHED: &str = "finished";

/// Something that a write did, which is counted once the write is on disk.
pub enum UsageEvent {
    GameStarted { kind: String },
    GameFinished { kind: String },
    LessonTaught,
    LessonHeld,
}

/// A counter for each kind of game, under the label `kind`.
type ByKind = Family<[(&'static str, String); 1], Counter>;

/// The counts of this process's events. Its clones share them.
#[derive(Clone, Default)]
pub struct Usage {
    pub games_started: ByKind,
    pub games_finished: ByKind,
    pub lessons_taught: Counter,
    pub lessons_held: Counter,
}

impl Usage {
    /// Starts the counts of a kind of game at zero, so that Prometheus sees their first increase.
    pub fn add_kind(&self, kind: &str) {
        for family in [&self.games_started, &self.games_finished] {
            drop(family.get_or_create(&[("kind", kind.to_owned())]));
        }
    }

    pub(super) fn count(&self, event: UsageEvent) {
        let add = |family: &ByKind, kind| family.get_or_create(&[("kind", kind)]).inc();
        match event {
            UsageEvent::GameStarted { kind } => add(&self.games_started, kind),
            UsageEvent::GameFinished { kind } => add(&self.games_finished, kind),
            UsageEvent::LessonTaught => self.lessons_taught.inc(),
            UsageEvent::LessonHeld => self.lessons_held.inc(),
        };
    }
}

impl Db {
    /// Notes an event of this transaction. The writer counts it unless the transaction is undone.
    pub fn note(&mut self, event: UsageEvent) {
        self.events.push(event);
    }
}

/// How much one app has stored.
#[derive(FromRow)]
pub struct AppTotals {
    pub app: String,
    /// Its keys that have not been revoked.
    pub keys: i64,
    /// Its own trees, without the built-in ones that it has never changed.
    pub trees: i64,
    /// The named players who have statistics or a seat.
    pub players: i64,
    pub games: i64,
}

impl Reader {
    /// Lists, by name, every app that has had a key or has stored anything.
    pub async fn app_totals(&mut self) -> Result<Vec<AppTotals>> {
        let sql = "
            SELECT app, MAX(keys) AS keys, MAX(trees) AS trees, MAX(players) AS players,
                MAX(games) AS games
            FROM (
                SELECT app, COUNT(*) - COUNT(revoked_at) AS keys, 0 AS trees, 0 AS players,
                    0 AS games
                FROM api_keys GROUP BY app
                UNION ALL SELECT app, 0, COUNT(*), 0, 0 FROM trees GROUP BY app
                UNION ALL SELECT app, 0, 0, COUNT(*), 0 FROM (
                    SELECT app, player FROM players
                    UNION SELECT app, player FROM seats WHERE player IS NOT NULL
                ) AS named GROUP BY app
                UNION ALL SELECT app, 0, 0, 0, COUNT(*) FROM games GROUP BY app
            ) AS counts
            GROUP BY app ORDER BY app";
        let mut apps: Vec<AppTotals> = self.all(sql, args![]).await?;
        apps.retain(|totals| Owner::from(totals.app.clone()).app().is_some());
        Ok(apps)
    }
}
