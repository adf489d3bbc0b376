//! What a teacher waits for: correcting one fact of a sheet, and a tree's report.

use std::{
    fmt::Write,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use sqlx::{Connection as _, SqliteConnection};

use crate::{
    connection::Connection,
    players::{CONNECTIONS, Measured},
    server::Server,
    storage,
};

const TREES: &str = "/v1/animals/trees";
pub const QUESTIONS: usize = 200;
const EDITS: usize = 100;
const REPORTS: usize = 10;
const GAMES: i64 = 1_000_000;
const PLAYERS: u32 = 10_000;

/// A moderator's connection, which speaks JSON.
struct Client(Connection);

impl Client {
    async fn open(server: &Server, key: &str) -> Result<Self> {
        Connection::open(server.address, Some(key.to_owned()))
            .await
            .map(Self)
    }

    async fn call(&mut self, method: &str, path: &str, body: Value) -> Result<Value> {
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        Ok(serde_json::from_str(
            self.0.call(method, path, body.as_bytes()).await?,
        )?)
    }

    /// Reads one field of the first thousand items of a list.
    async fn list(&mut self, path: &str, field: &str) -> Result<Vec<Value>> {
        let page = self
            .call("GET", &format!("{path}limit=1000"), Value::Null)
            .await?;
        let items = page["items"].as_array().context("no items")?;
        Ok(items.iter().map(|item| item[field].clone()).collect())
    }
}

/// Times calls that are made one after another.
#[derive(Default)]
struct Timings(Vec<u32>);

impl Timings {
    async fn time<T>(&mut self, call: impl Future<Output = Result<T>>) -> Result<T> {
        let sent = Instant::now();
        let reply = call.await?;
        self.0.push(sent.elapsed().as_micros().try_into()?);
        Ok(reply)
    }

    fn print(self, server: &Server, name: &str) {
        let length = Duration::from_micros(self.0.iter().copied().map(u64::from).sum());
        Measured::new(self.0, length, server.peak_bytes()).print(name);
    }
}

/// Settles the first question of a small sheet and of a large one, which moves an animal each time.
pub async fn edits() -> Result<()> {
    let folder = storage::scratch()?;
    let server = Server::start(&storage::url(&folder))?;
    let mut client = Client::open(&server, &server.key("school", "moderator")?).await?;
    for rows in [30, 10_000] {
        let tree = format!("{TREES}/rows-{rows}");
        let file = format!("{tree}/file");
        client
            .0
            .call("PUT", &file, random_sheet(rows)?.as_bytes())
            .await?;
        let root = client
            .call("GET", &format!("{tree}/nodes/root"), Value::Null)
            .await?;
        let animals = client.list(&format!("{tree}/animals?"), "id").await?;

        let (mut timings, url) = (Timings::default(), format!("{tree}/facts"));
        for animal in animals.iter().cycle().take(EDITS) {
            let id = animal.as_str().context("no id")?;
            let known = client
                .call("GET", &format!("{tree}/animals/{id}"), Value::Null)
                .await?;
            let mut facts = known["facts"].as_array().into_iter().flatten();
            let fact = facts
                .find(|fact| fact["text"] == root["text"])
                .context("no fact")?;
            let answer = if fact["yes"] == 0.0 { "yes" } else { "no" };
            let fact = json!({"animal": id, "question": fact["question"], "answer": answer});
            timings
                .time(client.call("PATCH", &url, json!({"facts": [fact]})))
                .await?;
        }
        timings.print(&server, &format!("Settling one fact, {rows} x {QUESTIONS}"));
    }
    server.stop()
}

pub fn random_sheet(rows: usize) -> Result<String> {
    let (mut rng, mut sheet) = (ChaCha8Rng::seed_from_u64(1), "name".to_owned());
    for question in 0..QUESTIONS {
        write!(sheet, ",Has it trait {question}?")?;
    }
    for row in 0..rows {
        write!(sheet, "\nanimal {row}")?;
        sheet.extend((0..QUESTIONS).map(|_| if rng.random() { ",1" } else { ",0" }));
    }
    Ok(sheet)
}

/// Plays on the zoo for a while, repeats those games until there are a million, and reads the
/// report.
pub async fn report(length: Duration) -> Result<()> {
    let folder = storage::scratch()?;
    let database = storage::url(&folder);
    let server = Server::start(&database)?;
    let key = server.key("school", "moderator")?;
    let mut client = Client::open(&server, &key).await?;
    let names = client
        .list(&format!("{TREES}/zoo/animals?"), "name")
        .await?;
    let end = Instant::now() + length;
    try_join_all((0..CONNECTIONS).map(|_| play(&server, &key, &names, end))).await?;
    server.stop()?;
    let middle = repeat_games(&database).await?;

    let server = Server::start(&database)?;
    let mut client = Client::open(&server, &key).await?;
    let url = format!("{TREES}/zoo/report");
    let all = client.call("GET", &url, Value::Null).await?;
    ensure!(all["games"].as_i64() >= Some(GAMES), "{all}");
    for (query, name) in [
        (String::new(), "The report of a million games"),
        (format!("?since={middle}"), "The report of their later half"),
    ] {
        let (mut timings, url) = (Timings::default(), format!("{url}{query}"));
        for _ in 0..REPORTS {
            timings.time(client.call("GET", &url, Value::Null)).await?;
        }
        timings.print(&server, name);
    }
    server.stop()
}

/// Plays smart games as random people who answer at random, and who teach an animal after a miss.
async fn play(server: &Server, key: &str, names: &[Value], end: Instant) -> Result<()> {
    let mut client = Client::open(server, key).await?;
    while Instant::now() < end {
        let player = format!("pupil {}", rand::random_range(0..PLAYERS));
        let start = json!({"tree": "zoo", "mode": "smart", "player": player});
        let mut game = client.call("POST", "/v1/animals/games", start).await?;
        let url = format!(
            "/v1/animals/games/{}",
            game["id"].as_str().context("no id")?
        );
        while game["phase"] == "question" || game["phase"] == "guess" {
            let answer = json!({"answer": rand::random::<bool>()});
            game = client
                .call("POST", &format!("{url}/answers"), answer)
                .await?;
        }
        if game["phase"] == "teach" {
            // It is refused if the name is one of the game's wrong guesses.
            let lesson = json!({"animal": names.choose(&mut rand::rng())}).to_string();
            client
                .0
                .send("POST", &format!("{url}/lessons"), lesson.as_bytes())
                .await?;
            client.0.receive().await?;
        }
    }
    Ok(())
}

/// Repeats all that the games have added to the report, the history and the evidence, one period
/// after another, until there are enough. Returns the time at which half of them were over.
async fn repeat_games(database: &str) -> Result<jiff::Timestamp> {
    let mut db = SqliteConnection::connect(database).await?;
    let quickly = "PRAGMA journal_mode = OFF; PRAGMA cache_size = -500000";
    sqlx::raw_sql(quickly).execute(&mut db).await?;
    let (played, first, last): (i64, i64, i64) = sqlx::query_as(
        "SELECT (SELECT total FROM report_totals WHERE kind = 'games'), MIN(at), MAX(at)
         FROM report_history",
    )
    .fetch_one(&mut db)
    .await?;
    let (repeats, period) = (GAMES / played, last - first + 1);
    let numbers = format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {repeats})"
    );
    let sql = format!(
        "{numbers} INSERT INTO report_history (tree, kind, name, at, total)
             SELECT tree, kind, name, past.at + n * {period}, past.total + n * totals.total
             FROM report_history AS past JOIN report_totals AS totals USING (tree, kind, name), numbers;
         UPDATE report_totals SET total = total * ({repeats} + 1), at = at + {repeats} * {period};
         {numbers} INSERT INTO changes (tree, edition, player, at, deed)
             SELECT tree, edition, player, at + n * {period}, deed FROM numbers, changes;
         {numbers} INSERT INTO opinions (edition, id, animal, source, answers, player, at)
             SELECT edition, opinions.id + n * next_id, animal, source, answers,
                 player || ' ' || n, at + n * {period}
             FROM numbers, opinions JOIN editions ON editions.id = edition WHERE at IS NOT NULL;
         UPDATE editions SET next_id = next_id * ({repeats} + 1)
             WHERE tree IN (SELECT tree FROM report_totals)"
    );
    sqlx::raw_sql(sqlx::AssertSqlSafe(sql))
        .execute(&mut db)
        .await?;
    db.close().await?;
    Ok(jiff::Timestamp::from_millisecond(
        first + repeats * period / 2,
    )?)
}
