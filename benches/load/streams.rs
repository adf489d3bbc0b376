//! What thousands of idle streams of events cost: their memory, and the rate of moves beside them.

use std::time::Duration;

use anyhow::{Context, Result};
use tokio::net::TcpStream;

use crate::{
    connection::{Connection, between},
    players::{CONNECTIONS, Game, Measured, ROUNDS, measure, measure_on},
    server::Server,
    storage::Engine,
};

const STREAMS: usize = 5_000;

pub async fn streams(engine: &Engine, length: Duration) -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let (mut without, mut beside) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        without.push(measure(&engine.url, &Game::GoFish, CONNECTIONS, length).await?);
        let server = Server::start(&engine.url)?;
        let _streams = open_streams(&server).await?;
        beside.push(measure_on(&server, &Game::GoFish, CONNECTIONS, length).await?);
        server.stop()?;
    }
    let (without, beside) = (Measured::median(without), Measured::median(beside));
    let share = 100.0 * beside.rate / without.rate;
    without.print(&format!("Go Fish, {}", engine.name));
    beside.print(&format!("  beside {STREAMS} idle streams ({share:.0}%)"));
    Ok(())
}

/// Opens each stream on a table of its own, with a token of its own.
async fn open_streams(server: &Server) -> Result<Vec<TcpStream>> {
    let mut streams = Vec::new();
    let key = server.key("site", "player")?;
    let mut site = Connection::open(server.address, Some(key)).await?;
    for number in 0..STREAMS {
        let player = format!(r#"{{"player":"player-{number}"}}"#);
        let issued = site.call("POST", "/v1/tokens", player.as_bytes()).await?;
        let token = between(issued, r#""token":""#, '"').context("no token")?;
        let mut browser = Connection::open(server.address, Some(token.to_owned())).await?;
        let table = br#"{"opponents":["human"]}"#;
        let view = browser.call("POST", "/v1/go-fish/games", table).await?;
        let id = between(view, r#""id":""#, '"').context("no id")?;
        let path = format!("/v1/go-fish/games/{id}/events");
        streams.push(browser.follow(&path).await?);
    }
    Ok(streams)
}
