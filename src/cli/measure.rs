//! `parlor arena` and `parlor evaluate`, which measure how well the computer plays.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use clap::{Args, value_parser};

use super::{files, print};
use crate::{
    animals::{self, smart::evaluation},
    go_fish::arena,
    mystery,
};

#[derive(Args)]
pub struct Arena {
    /// Deals for each two-player match under the pairs rules
    #[arg(long, env = "PARLOR_DEALS", default_value_t = 10_000, value_parser = value_parser!(u32).range(2..))]
    deals: u32,
    #[arg(long, env = "PARLOR_SEED", default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
pub struct Evaluate {
    /// One table, or several people's tables of the same animals
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, env = "PARLOR_SEED", default_value_t = evaluation::Options::default().seed)]
    seed: u64,
    /// Questions and guesses allowed in a game
    #[arg(long, env = "PARLOR_MAX_TURNS", default_value_t = 20, value_parser = value_parser!(u8).range(1..=100))]
    max_turns: u8,
}

impl Arena {
    pub fn run(self) -> Result<()> {
        print(&arena::report(self.deals, self.seed))
    }
}

impl Evaluate {
    pub fn run(self) -> Result<()> {
        let mut tables = Vec::new();
        for file in &self.files {
            let read =
                animals::files::read(&files::read(file)?, Some(animals::files::Format::Table));
            let read = read.with_context(|| format!("cannot read {}", file.display()))?;
            let name = file.file_name().unwrap_or_default().display().to_string();
            tables.extend(read.sheet.map(|table| (name, table)));
        }
        let (seed, max_turns) = (self.seed, self.max_turns.into());
        let options = evaluation::Options {
            seed,
            max_turns,
            ..Default::default()
        };
        let mut report =
            evaluation::report(&tables, &options).map_err(|error| anyhow!("{error}"))?;
        if let [(name, table)] = &tables[..] {
            report.push('\n');
            report += &mystery::evaluation::report(name, table, self.max_turns.into(), seed);
        }
        print(&report)
    }
}
