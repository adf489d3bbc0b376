//! Plays real games against the release binary on loopback. `docs/performance.md` has the method.

mod boardgame;
mod bystander;
mod chat;
mod connection;
mod crowd;
mod facts;
mod growth;
mod mystery;
mod neighbours;
mod players;
mod server;
mod shares;
mod storage;
mod streams;

use std::{fs, path::PathBuf, time::Duration};

use anyhow::Result;
use clap::{Parser, ValueEnum};

use self::{
    neighbours::Neighbours,
    players::{CONNECTIONS, Game, Measured, ROUNDS, measure},
    server::Server,
    storage::{Engine, scratch},
};

const STORED_GAMES: i64 = 1_000_000;
const SMART_TREES: usize = 100;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    /// Go Fish on an empty and a full database, beside boardgame.io
    Compare,
    /// Animals and chat, each as a share of Go Fish's rate
    Shares,
    /// A typed question at Mystery, as a share of Go Fish's rate and on a large sheet
    Mystery,
    /// Go Fish with a token for each player, beside one key for all
    Tokens,
    /// Go Fish on one connection
    Alone,
    Soak,
    /// The smart guesser on large trees, and on many
    Smart,
    /// The smart guesser on a large sheet beside the zoo, and after a million games
    Growth,
    /// Go Fish beside thousands of idle streams of events
    Streams,
    /// What one caller's heaviest work costs the others
    Neighbours,
    /// Settling one fact of a small sheet and of a large one
    Facts,
    /// A tree's report after a million games
    Report,
    /// Many chat messages at once, in one group and in separate groups
    Crowd,
}

#[derive(Parser)]
struct Options {
    /// All, if none is named
    parts: Vec<Part>,
    /// The length of one measurement
    #[arg(long, default_value_t = 10)]
    seconds: u64,
    #[arg(long, default_value_t = 300)]
    soak_seconds: u64,
    /// An empty PostgreSQL database to measure too
    #[arg(long, value_name = "URL")]
    postgres: Option<String>,
    /// A tree's file for the smart guesser; by default a generated tree of 19,883 records
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let wants = |part| options.parts.is_empty() || options.parts.contains(&part);
    let length = Duration::from_secs(options.seconds);
    println!(
        "{:<46}{:>9}{:>9}{:>9}{:>9}",
        "", "moves/s", "p50 ms", "p99 ms", "peak MB"
    );
    if wants(Part::Compare) {
        compare(length).await?;
    }
    let engines = || Engine::each(options.postgres.as_deref());
    let large_tree = options.tree.as_ref();
    let large_tree = &large_tree.map_or_else(|| Ok(storage::generated_tree()), fs::read)?;
    if wants(Part::Shares) {
        for engine in &engines()? {
            shares::shares(engine, length).await?;
        }
    }
    if wants(Part::Mystery) {
        for engine in &engines()? {
            mystery::share(engine, length).await?;
        }
        mystery::large_sheet(length).await?;
    }
    if wants(Part::Tokens) {
        for engine in &engines()? {
            shares::tokens(engine, length).await?;
        }
    }
    if wants(Part::Alone) {
        for engine in &engines()? {
            let measured = measure(&engine.url, &Game::GoFish, 1, length).await?;
            measured.print(&format!("Go Fish, one connection, {}", engine.name));
        }
    }
    if wants(Part::Smart) {
        smart(length, large_tree).await?;
    }
    if wants(Part::Growth) {
        growth::sheet_beside_zoo(length).await?;
        growth::many_games(length).await?;
    }
    if wants(Part::Streams) {
        for engine in &engines()? {
            streams::streams(engine, length).await?;
        }
    }
    if wants(Part::Facts) {
        facts::edits().await?;
    }
    if wants(Part::Report) {
        facts::report(length).await?;
    }
    if wants(Part::Crowd) {
        for engine in &engines()? {
            crowd::crowd(engine).await?;
        }
    }
    if wants(Part::Soak) {
        soak(Duration::from_secs(options.soak_seconds)).await?;
    }
    if wants(Part::Neighbours) {
        for engine in &engines()? {
            let neighbours = Neighbours {
                engine,
                large_tree,
                length,
            };
            neighbours.run().await?;
        }
    }
    Ok(())
}

async fn compare(length: Duration) -> Result<()> {
    let full = scratch()?;
    measure(&storage::url(&full), &Game::GoFish, CONNECTIONS, length / 4).await?;
    let bytes_per_game = storage::multiply_games(&full, STORED_GAMES).await?;
    boardgame::install()?;

    // Taking turns spreads the machine's drift evenly over the three.
    let mut rounds = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        rounds[0].push(boardgame::measure(CONNECTIONS, length)?);
        for (index, folder) in [(1, &scratch()?), (2, &full)] {
            let database = storage::url(folder);
            rounds[index].push(measure(&database, &Game::GoFish, CONNECTIONS, length).await?);
        }
    }
    let [rival, empty, stored] = rounds.map(Measured::median);
    rival.print("boardgame.io, in memory");
    empty.print("Go Fish");
    stored.print("Go Fish, a million games stored");
    println!("  {:.1} times boardgame.io's rate", empty.rate / rival.rate);
    println!(
        "  {:.0}% of it kept with a million games",
        100.0 * stored.rate / empty.rate
    );
    println!("  {bytes_per_game} bytes stored for each finished game");
    Ok(())
}

async fn smart(length: Duration, file: &[u8]) -> Result<()> {
    let folder = scratch()?;
    let server = Server::start(&storage::url(&folder))?;
    let trees: Vec<String> = (0..SMART_TREES)
        .map(|number| format!("tree-{number}"))
        .collect();
    for tree in &trees {
        neighbours::put(&server, tree, file).await?;
    }
    server.stop()?;

    let database = storage::url(&folder);
    let one = Game::animals(&trees[0], "smart");
    measure(&database, &one, 1, length)
        .await?
        .print("Smart, a large tree, one connection");
    // Each game is on the next tree, which must then be read afresh.
    let all = Game::Animals {
        trees,
        mode: "smart",
    };
    let name = format!("Smart, {SMART_TREES} large trees in turn, one connection");
    measure(&database, &all, 1, 3 * length).await?.print(&name);
    Ok(())
}

async fn soak(length: Duration) -> Result<()> {
    let folder = scratch()?;
    let database = storage::url(&folder);
    let mut largest_wal = 0;
    let watch_wal = async {
        loop {
            largest_wal = storage::wal_bytes(&folder).max(largest_wal);
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    let measured = tokio::select! {
        measured = measure(&database, &Game::GoFishAndReads, CONNECTIONS, length) => measured?,
        never = watch_wal => never,
    };
    measured.print(&format!(
        "Go Fish with reads, a soak of {} s",
        length.as_secs()
    ));
    println!("  {:.1} MB of WAL at the most", largest_wal as f64 / 1e6);
    Ok(())
}
