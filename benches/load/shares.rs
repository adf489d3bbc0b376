//! Compares kinds of move, by giving each one's rate as a share of the first's in the same run.

use std::time::Duration;

use anyhow::Result;

use crate::{
    players::{CONNECTIONS, Game, Measured, ROUNDS, measure},
    storage::Engine,
};

pub async fn shares(engine: &Engine, length: Duration) -> Result<()> {
    let cases = [
        ("Go Fish", Game::GoFish),
        ("Animals, classic", Game::animals("zoo", "classic")),
        ("Animals, smart", Game::animals("zoo", "smart")),
        ("Animals through chat", Game::Chat),
    ];
    compare(engine, cases, length).await
}

/// Compares what a move costs with a token and with a key.
pub async fn tokens(engine: &Engine, length: Duration) -> Result<()> {
    let cases = [
        ("Go Fish with a key", Game::GoFishWithKey),
        ("Go Fish with tokens", Game::GoFishWithTokens),
    ];
    compare(engine, cases, length).await
}

pub async fn compare<const N: usize>(
    engine: &Engine,
    cases: [(&str, Game); N],
    length: Duration,
) -> Result<()> {
    // Alternating spreads the machine's drift evenly over the cases.
    let mut rounds = [const { Vec::new() }; N];
    for _ in 0..ROUNDS {
        for ((_, game), rounds) in cases.iter().zip(&mut rounds) {
            rounds.push(measure(&engine.url, game, CONNECTIONS, length).await?);
        }
    }
    let medians = rounds.map(Measured::median);
    for ((name, _), measured) in cases.iter().zip(&medians) {
        let share = 100.0 * measured.rate / medians[0].rate;
        measured.print(&format!("{name}, {} ({share:.0}%)", engine.name));
    }
    Ok(())
}
