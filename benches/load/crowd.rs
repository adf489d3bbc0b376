//! What a burst of messages costs in one group, beside the same burst spread over many groups.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;

use crate::{connection::Connection, server::Server, storage::Engine};

const PEOPLE: usize = 100;
/// Enough bursts to make up for the coarse clock that counts a process's CPU time.
const BURSTS: u32 = 20;

/// What one burst took.
struct Cost {
    /// The server's CPU time, on average.
    cpu: Duration,
    /// The longest that anyone waited for a reply.
    longest_wait: Duration,
}

/// Prints the cost of 100 messages at once, during each kind of game.
pub async fn crowd(engine: &Engine) -> Result<()> {
    let server = Server::start(&engine.url)?;
    let key = server.key("crowd", "player")?;
    let mut people = Vec::new();
    for _ in 0..PEOPLE {
        people.push(Connection::open(server.address, Some(key.clone())).await?);
    }
    println!("{PEOPLE} chat messages at once, {}", engine.name);
    for game in ["20 questions", "go fish in books against 5 computers"] {
        let apart = measure(&server, &mut people, game, PEOPLE).await?;
        let together = measure(&server, &mut people, game, 1).await?;
        println!(
            "  {game}: {:.0?} of CPU in one group and {:.0?} in {PEOPLE} ({:.1} times); \
             the longest wait in one group is {:.0?}",
            together.cpu,
            apart.cpu,
            together.cpu.as_secs_f64() / apart.cpu.as_secs_f64(),
            together.longest_wait,
        );
    }
    server.stop()
}

/// Starts the game in each of so many groups, and then has everyone ask for the score at once. That
/// is a message which anyone may send at any time, and which is stored with its reply.
async fn measure(
    server: &Server,
    people: &mut [Connection],
    game: &str,
    groups: usize,
) -> Result<Cost> {
    let run: u64 = rand::random();
    let message = |person: usize, key: u32, text: &str| {
        let group = person % groups;
        format!(
            r#"{{"conversation":"{run}-{group}","group":true,"player":"{person}","idempotency_key":"{key}","text":"{text}"}}"#
        )
    };
    for (person, connection) in people.iter_mut().enumerate().take(groups) {
        say(connection, message(person, 0, game)).await?;
    }
    let cpu_time = || server.cpu_time().context("CPU time is known only on Linux");
    let (cpu_before, mut longest_wait) = (cpu_time()?, Duration::ZERO);
    for burst in 1..=BURSTS {
        let (started, everyone) = (Instant::now(), people.iter_mut().enumerate());
        let said = everyone.map(|(person, bot)| say(bot, message(person, burst, "score")));
        try_join_all(said).await?;
        longest_wait = longest_wait.max(started.elapsed());
    }
    Ok(Cost {
        cpu: (cpu_time()? - cpu_before) / BURSTS,
        longest_wait,
    })
}

async fn say(bot: &mut Connection, message: String) -> Result<()> {
    let reply = bot.call("POST", "/v1/chat", message.as_bytes()).await?;
    ensure!(reply.contains(r#""understood":true"#), "{message}: {reply}");
    Ok(())
}
