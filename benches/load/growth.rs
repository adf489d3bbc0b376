//! The smart guesser as its evidence grows: on a large sheet, and after many games.

use std::{
    fmt::Write,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use sqlx::{Connection as _, QueryBuilder, Sqlite, SqliteConnection};

use crate::{
    connection::{Connection, between},
    neighbours::put,
    players::{Game, Measured, ROUNDS, any_action, measure},
    server::Server,
    storage::{scratch, url},
};

const SHEET_ROWS: usize = 10_000;
const SHEET_COLUMNS: usize = 200;
const GAMES_PLAYED: [i64; 2] = [10_000, 1_000_000];
const ANSWERS_PER_GAME: usize = 16;
const GAMES_PER_INSERT: i64 = 1_000;

/// One player's smart games on one tree, a move at a time.
struct SmartPlayer {
    tree: &'static str,
    /// The path and the body of the next answer, unless a game is to be started.
    next: Option<(String, String)>,
}

impl SmartPlayer {
    fn new(tree: &'static str) -> Self {
        Self { tree, next: None }
    }

    /// Answers at random, or starts a game, and returns how long that took.
    async fn step(&mut self, connection: &mut Connection) -> Result<Duration> {
        let start = format!(r#"{{"tree":"{}","mode":"smart"}}"#, self.tree);
        let (path, body) = (self.next.take()).unwrap_or(("/v1/animals/games".into(), start));
        let sent = Instant::now();
        let view = connection.call("POST", &path, body.as_bytes()).await?;
        let took = sent.elapsed();
        let id = between(view, r#""id":""#, '"').context("no id")?;
        self.next = any_action(view).map(|body| (format!("/v1/animals/games/{id}/answers"), body));
        Ok(took)
    }
}

/// Plays a large sheet and the zoo, each alone and then with their moves alternating.
pub async fn sheet_beside_zoo(length: Duration) -> Result<()> {
    let folder = scratch()?;
    let server = Server::start(&url(&folder))?;
    put(&server, "sheet", &large_sheet()).await?;
    server.stop()?;

    for (trees, manner) in [
        (&["sheet"][..], "alone"),
        (&["zoo"], "alone"),
        (&["sheet", "zoo"], "the two alternating"),
    ] {
        let server = Server::start(&url(&folder))?;
        let mut connection = Connection::open(server.address, None).await?;
        let mut players = Vec::new();
        for tree in trees {
            let mut player = SmartPlayer::new(tree);
            player.step(&mut connection).await?;
            players.push((player, Vec::new(), Duration::ZERO));
        }
        let end = Instant::now() + length;
        while Instant::now() < end {
            for (player, latencies, total) in &mut players {
                let took = player.step(&mut connection).await?;
                latencies.push(took.as_micros().try_into()?);
                *total += took;
            }
        }
        for (player, latencies, total) in players {
            let name = format!("Smart, {}, {manner}", player.tree);
            Measured::new(latencies, total, server.peak_bytes()).print(&name);
        }
        server.stop()?;
    }
    Ok(())
}

/// Measures a copy of the zoo that has learnt from some games, and one that has from many.
pub async fn many_games(length: Duration) -> Result<()> {
    for games in GAMES_PLAYED {
        let folder = scratch()?;
        let database = url(&folder);
        let server = Server::start(&database)?;
        put(&server, "played", include_bytes!("../../data/zoo.csv")).await?;
        let key = server.key("public", "moderator")?;
        server.stop()?;
        add_opinions(&database, games).await?;

        let summing = first_move(&Server::start(&database)?).await?;
        let mut cold_starts = Vec::new();
        for _ in 0..ROUNDS {
            cold_starts.push(first_move(&Server::start(&database)?).await?);
        }
        cold_starts.sort_unstable();
        let measured = measure(&database, &Game::animals("played", "smart"), 1, length).await?;
        measured.print(&format!("Smart, after {games} games, one connection"));
        println!("  {summing:.2?} to sum every game, as after an upgrade or a revert");
        println!("  {:.1?} for a cold start", cold_starts[ROUNDS / 2]);

        let server = Server::start(&database)?;
        first_move(&server).await?;
        reword_a_question(&server, key).await?;
        println!("  {:.1?} after a rewording", first_move(&server).await?);
    }
    Ok(())
}

/// Times the start of a smart game, which loads the guesser if need be.
async fn first_move(server: &Server) -> Result<Duration> {
    let mut connection = Connection::open(server.address, None).await?;
    SmartPlayer::new("played").step(&mut connection).await
}

async fn reword_a_question(server: &Server, key: String) -> Result<()> {
    let mut moderator = Connection::open(server.address, Some(key)).await?;
    let questions = "/v1/animals/trees/played/questions";
    let list = moderator.call("GET", questions, &[]).await?;
    let id = between(list, r#""id":""#, '"').context("no id")?;
    let (path, body) = (
        format!("{questions}/{id}"),
        br#"{"text":"Is it reworded?"}"#,
    );
    moderator.call("PATCH", &path, body).await.map(drop)
}

/// Makes a sheet whose cells are yes or no at random.
fn large_sheet() -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut file = String::from("animal");
    for column in 0..SHEET_COLUMNS {
        let _ = write!(file, ",Has it trait {column}?");
    }
    for row in 0..SHEET_ROWS {
        let _ = write!(file, "\nanimal {row}");
        file.extend((0..SHEET_COLUMNS).map(|_| if rng.random() { ",1" } else { ",0" }));
    }
    file.into_bytes()
}

/// Stores the opinions of finished games, each by a new player who answers from the tree's sheet
/// and is wrong on a tenth. As in real games, an animal is mostly asked the same few questions, so
/// more games fill more of its cells.
async fn add_opinions(database: &str, games: i64) -> Result<()> {
    let mut db = SqliteConnection::connect(database).await?;
    let mut tx = db.begin().await?;
    let edition = "SELECT editions.id, next_id FROM trees JOIN editions ON editions.id = edition
                   WHERE name = 'played'";
    let (edition, first_id): (i64, i64) = sqlx::query_as(edition).fetch_one(&mut *tx).await?;
    let rows = sqlx::query_as("SELECT animal, answers FROM opinions WHERE edition = $1");
    let rows: Vec<(i64, Vec<u8>)> = rows.bind(edition).fetch_all(&mut *tx).await?;

    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for start in (0..games).step_by(GAMES_PER_INSERT as usize) {
        let mut insert = QueryBuilder::<Sqlite>::new(
            "INSERT INTO opinions (edition, id, animal, source, answers, player, at) ",
        );
        insert.push_values(start..start + GAMES_PER_INSERT, |mut values, game| {
            let (animal, row) = rows.choose(&mut rng).expect("the zoo has rows");
            (values.push_bind(edition).push_bind(first_id + game))
                .push_bind(*animal)
                .push_bind("game")
                .push_bind(answers(row, &mut rng))
                .push_bind(format!("player-{game}"))
                .push_bind(game);
        });
        insert.build().execute(&mut *tx).await?;
    }
    let count = sqlx::query("UPDATE editions SET next_id = next_id + $2 WHERE id = $1");
    count.bind(edition).bind(games).execute(&mut *tx).await?;
    tx.commit().await?;
    Ok(db.close().await?)
}

/// Makes one game's answers from a sheet's row. Both are in their stored form: four bytes for a
/// question, and one for its percentage of yes.
fn answers(row: &[u8], rng: &mut ChaCha8Rng) -> Vec<u8> {
    let (cells, _) = row.as_chunks::<5>();
    let mut answers = Vec::new();
    let mut at = 0;
    for _ in 0..ANSWERS_PER_GAME {
        // A surprising answer leads the guesser to other questions.
        let is_wrong = rng.random_bool(0.1);
        let mut answer = cells[at % cells.len()];
        let yes = (rng.random_range(0..100) < answer[4]) != is_wrong;
        answer[4] = if yes { 100 } else { 0 };
        answers.extend(answer);
        at += if is_wrong { rng.random_range(1..16) } else { 1 };
    }
    answers
}
