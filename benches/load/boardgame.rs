//! What a developer would pick instead: boardgame.io, run by the scripts in `benches/boardgame`.

use std::{process::Command, time::Duration};

use anyhow::{Context, Result, ensure};

use crate::{
    players::{Measured, WARM_UP},
    server::Process,
};

fn command(program: &str) -> Command {
    let mut command = Command::new(program);
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/boardgame"));
    command
}

pub fn install() -> Result<()> {
    let status = command("npm")
        .args(["install", "--no-package-lock", "--silent"])
        .status();
    ensure!(
        status
            .context("the comparison needs Node.js and npm")?
            .success(),
        "npm failed"
    );
    Ok(())
}

pub fn measure(clients: usize, length: Duration) -> Result<Measured> {
    let (server, port) = Process::start(
        command("node")
            .arg("server.js")
            .env("NODE_ENV", "production"),
        "port ",
    )?;
    let numbers = [clients as u64, WARM_UP.as_secs(), length.as_secs()].map(|n| n.to_string());
    let load = command("node")
        .args(["load.js", &port])
        .args(numbers)
        .output()?;
    ensure!(
        load.status.success(),
        "{}",
        String::from_utf8_lossy(&load.stderr)
    );
    let latencies: Result<_, _> = String::from_utf8(load.stdout)?
        .lines()
        .map(str::parse)
        .collect();
    Ok(Measured::new(latencies?, length, server.peak_bytes()))
}
