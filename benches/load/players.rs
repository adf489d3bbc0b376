//! Clients that play one game after another, choosing among the offered moves at random.

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use rand::seq::IteratorRandom;

use crate::{
    chat::keep_chatting,
    connection::{Connection, between},
    mystery::{Script, keep_asking},
    server::Server,
};

pub const CONNECTIONS: usize = 64;
pub const ROUNDS: usize = 3;
pub const WARM_UP: Duration = Duration::from_secs(2);
const MOVES_BETWEEN_READS: usize = 10;
const PEOPLE_PER_CONNECTION: usize = 32;

#[derive(Clone)]
pub enum Game {
    GoFish,
    /// Readers are what can keep SQLite from reusing its log.
    GoFishAndReads,
    /// Each game is another person's, whom the app's key names.
    GoFishWithKey,
    /// Each game is another person's, who has a token.
    GoFishWithTokens,
    Animals {
        trees: Vec<String>,
        mode: &'static str,
    },
    Chat,
    Mystery(Script),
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

    /// The round with the median rate, but the highest peak of any.
    pub fn median(mut rounds: Vec<Self>) -> Self {
        rounds.sort_by(|a, b| a.rate.total_cmp(&b.rate));
        Self {
            peak_bytes: rounds.iter().filter_map(|round| round.peak_bytes).max(),
            ..rounds.swap_remove(rounds.len() / 2)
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

/// Times the moves that are answered after the warm-up and before the end.
pub struct Stopwatch {
    counted: Range<Instant>,
    latencies: Vec<u32>,
}

impl Stopwatch {
    pub fn is_over(&self) -> bool {
        Instant::now() >= self.counted.end
    }

    pub async fn time<T>(&mut self, a_move: impl Future<Output = Result<T>>) -> Result<T> {
        let sent = Instant::now();
        let reply = a_move.await?;
        let answered = Instant::now();
        if self.counted.contains(&answered) {
            self.latencies
                .push((answered - sent).as_micros().try_into()?);
        }
        Ok(reply)
    }
}

/// Plays on a new server. Counts moves only: starting a game takes its time, but is not counted.
pub async fn measure(
    database: &str,
    game: &Game,
    connections: usize,
    length: Duration,
) -> Result<Measured> {
    let server = Server::start(database)?;
    let measured = measure_on(&server, game, connections, length).await?;
    server.stop()?;
    Ok(measured)
}

/// Does the same on a server that is already running.
pub async fn measure_on(
    server: &Server,
    game: &Game,
    connections: usize,
    length: Duration,
) -> Result<Measured> {
    let has_key = matches!(
        game,
        Game::Chat | Game::GoFishWithKey | Game::GoFishWithTokens
    );
    let key = has_key.then(|| server.key("bot", "player")).transpose()?;
    let from = Instant::now() + WARM_UP;
    let mut players = Vec::new();
    for _ in 0..connections {
        let connection = Connection::open(server.address, key.clone()).await?;
        let game = game.clone();
        players.push(tokio::spawn(async move {
            let mut stopwatch = Stopwatch {
                counted: from..from + length,
                latencies: Vec::new(),
            };
            match game {
                Game::Chat => keep_chatting(connection, &mut stopwatch).await?,
                Game::Mystery(script) => keep_asking(connection, script, &mut stopwatch).await?,
                game => keep_playing(connection, game, &mut stopwatch).await?,
            }
            Ok(stopwatch.latencies)
        }));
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
    stopwatch: &mut Stopwatch,
) -> Result<()> {
    let people = sign_in(&mut connection, &game).await?;
    let (mut played, mut moved) = (0, 0);
    while !stopwatch.is_over() {
        let (games, route, start) = match &game {
            Game::Animals { trees, mode } => {
                let tree = &trees[played % trees.len()];
                let start = format!(r#"{{"tree":"{tree}","mode":"{mode}"}}"#);
                ("/v1/animals/games", "answers", start)
            }
            Game::GoFishWithKey | Game::GoFishWithTokens => {
                let (start, token) = &people[played % people.len()];
                if matches!(game, Game::GoFishWithTokens) {
                    connection.authorize(token);
                }
                ("/v1/go-fish/games", "asks", start.clone())
            }
            _ => ("/v1/go-fish/games", "asks", String::new()),
        };
        let view = connection.call("POST", games, start.as_bytes()).await?;
        let path = format!(
            "{games}/{}",
            between(view, r#""id":""#, '"').context("no id")?
        );
        let moves = format!("{path}/{route}");
        let mut next = any_action(view);
        while let Some(body) = next {
            let call = connection.call("POST", &moves, body.as_bytes());
            next = any_action(stopwatch.time(call).await?);
            moved += 1;
            if matches!(game, Game::GoFishAndReads) && moved % MOVES_BETWEEN_READS == 0 {
                connection.call("GET", &path, &[]).await?;
            }
        }
        played += 1;
    }
    Ok(())
}

/// Makes up the people who play on one connection, each as a request that names them and a token.
/// Games with a key get tokens too, so that both kinds start from the same database.
async fn sign_in(connection: &mut Connection, game: &Game) -> Result<Vec<(String, String)>> {
    let has_people = matches!(game, Game::GoFishWithKey | Game::GoFishWithTokens);
    let mut people = Vec::new();
    while has_people && people.len() < PEOPLE_PER_CONNECTION {
        let named = format!(r#"{{"player":"{}"}}"#, rand::random::<u64>());
        let made = connection.call("POST", "/v1/tokens", named.as_bytes());
        let token = between(made.await?, r#""token":""#, '"').context("no token")?;
        people.push((named.clone(), token.to_owned()));
    }
    Ok(people)
}

/// The body of one of the view's `actions`, which come last in it.
pub fn any_action(view: &str) -> Option<String> {
    let (_, actions) = view.rsplit_once('[')?;
    let bodies = actions.split(r#""body":"#).skip(1);
    let (body, _) = bodies.choose(&mut rand::rng())?.split_once('}')?;
    Some(format!("{body}}}"))
}
