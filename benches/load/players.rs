//! Clients that play one game after another, choosing among the offered moves at random.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use rand::seq::IteratorRandom;

use crate::{
    connection::{Connection, between},
    server::Server,
};

pub const WARM_UP: Duration = Duration::from_secs(2);
const MOVES_BETWEEN_READS: usize = 10;

#[derive(Clone)]
pub enum Game {
    GoFish,
    /// Readers are what can keep SQLite from reusing its log.
    GoFishAndReads,
    Animals {
        trees: Vec<String>,
        mode: &'static str,
    },
}

impl Game {
    pub fn animals(tree: &str, mode: &'static str) -> Self {
        Self::Animals {
            trees: vec![tree.to_owned()],
            mode,
        }
    }
}

pub struct Measured {
    pub rate: f64,
    /// In microseconds, sorted.
    latencies: Vec<u32>,
    peak_bytes: Option<u64>,
}

impl Measured {
    pub fn new(mut latencies: Vec<u32>, length: Duration, peak_bytes: Option<u64>) -> Self {
        latencies.sort_unstable();
        Self {
            rate: latencies.len() as f64 / length.as_secs_f64(),
            latencies,
            peak_bytes,
        }
    }

    pub fn print(&self, name: &str) {
        let millis = |percent: usize| {
            let latency = self.latencies.get(self.latencies.len() * percent / 100);
            latency.map_or(f64::NAN, |&micros| f64::from(micros) / 1000.0)
        };
        let peak = self.peak_bytes.map_or(f64::NAN, |bytes| bytes as f64 / 1e6);
        println!(
            "{name:<46}{:>9.0}{:>9.2}{:>9.2}{peak:>9.0}",
            self.rate,
            millis(50),
            millis(99)
        );
    }
}

/// Counts moves only: starting a game takes its time, but is not counted.
pub async fn play(
    server: &Server,
    game: &Game,
    connections: usize,
    length: Duration,
) -> Result<Measured> {
    let from = Instant::now() + WARM_UP;
    let mut players = Vec::new();
    for _ in 0..connections {
        let connection = Connection::open(server.address, None).await?;
        players.push(tokio::spawn(keep_playing(
            connection,
            game.clone(),
            from,
            from + length,
        )));
    }
    let latencies: Result<Vec<_>> = try_join_all(players).await?.into_iter().collect();
    Ok(Measured::new(
        latencies?.concat(),
        length,
        server.peak_bytes(),
    ))
}

async fn keep_playing(
    mut connection: Connection,
    game: Game,
    from: Instant,
    until: Instant,
) -> Result<Vec<u32>> {
    let mut latencies = Vec::new();
    let mut played = 0;
    while Instant::now() < until {
        let (games, route, start) = match &game {
            Game::GoFish | Game::GoFishAndReads => ("/v1/go-fish/games", "asks", String::new()),
            Game::Animals { trees, mode } => {
                let start = format!(
                    r#"{{"tree":"{}","mode":"{mode}"}}"#,
                    trees[played % trees.len()]
                );
                ("/v1/animals/games", "answers", start)
            }
        };
        let view = connection.call("POST", games, start.as_bytes()).await?;
        let path = format!(
            "{games}/{}",
            between(view, r#""id":""#, '"').context("no id")?
        );
        let moves = format!("{path}/{route}");
        let mut next = any_action(view);
        while let Some(body) = next {
            let sent = Instant::now();
            next = any_action(connection.call("POST", &moves, body.as_bytes()).await?);
            let answered = Instant::now();
            if (from..until).contains(&answered) {
                latencies.push((answered - sent).as_micros().try_into()?);
                if matches!(game, Game::GoFishAndReads)
                    && latencies.len() % MOVES_BETWEEN_READS == 0
                {
                    connection.call("GET", &path, &[]).await?;
                }
            }
        }
        played += 1;
    }
    Ok(latencies)
}

/// The body of one of the view's `actions`, which come last in it.
fn any_action(view: &str) -> Option<String> {
    let (_, actions) = view.rsplit_once('[')?;
    let bodies = actions.split(r#""body":"#).skip(1);
    let (body, _) = bodies.choose(&mut rand::rng())?.split_once('}')?;
    Some(format!("{body}}}"))
}
