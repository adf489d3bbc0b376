//! The `parlor` command line: its commands, and the helpers that they share.

mod apps;
mod files;
mod keys;
mod measure;
mod play;
mod serve;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Context, Result};
use clap::{
    Args, CommandFactory, FromArgMatches, Parser, Subcommand, builder::BoolishValueParser,
    error::ErrorKind, parser::ValueSource,
};

use crate::{
    app::{self, App, Location, Settings},
    http,
};

/// Go Fish, Animals and Mystery over HTTP. With no command, it serves.
#[derive(Parser)]
#[command(version)]
struct Cli {
    /// An SQLite file, made on first use, or postgres://…
    #[arg(
        long,
        global = true,
        value_name = "URL",
        default_value = "sqlite://parlor.db"
    )]
    #[arg(env = "PARLOR_DATABASE", hide_env_values = true)]
    database: String,
    #[command(flatten)]
    serve: serve::ServeOptions,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the server
    Serve(serve::ServeOptions),
    /// Play Go Fish, Animals and Mystery in the terminal
    Play(play::PlayOptions),
    /// Make, list and revoke API keys
    #[command(subcommand)]
    Keys(keys::KeysCommand),
    /// Show how many keys, trees, players and games each app has
    Apps,
    /// Make a tree, or replace its content, from a file
    Import(files::Import),
    /// Write a tree's file
    Export(files::Export),
    /// Copy an SQLite database to a file, even while the server runs
    Backup(BackupFile),
    /// Bring back an SQLite database from a backup; stop the server first
    Restore(BackupFile),
    /// Print the OpenAPI description
    Openapi,
    /// Play the Go Fish levels against each other
    Arena(measure::Arena),
    /// Measure the Animals guessers and Mystery on table files
    Evaluate(measure::Evaluate),
}

#[derive(Args)]
struct BackupFile {
    file: PathBuf,
    /// Replace what is there
    #[arg(long, env = "PARLOR_FORCE", value_parser = BoolishValueParser::new())]
    force: bool,
}

/// Runs the `parlor` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = parse();
    let command = cli.command.unwrap_or(Command::Serve(cli.serve));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    match runtime
        .map_err(Into::into)
        .and_then(|rt| rt.block_on(execute(command, &cli.database)))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("parlor: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Parses the arguments. It refuses a server's option in front of a command, which would otherwise
/// be ignored in silence.
fn parse() -> Cli {
    let mut definition = Cli::command();
    let matches = definition.get_matches_mut();
    let misplaced = definition.get_arguments().find(|argument| {
        let source = matches
            .try_contains_id(argument.get_id().as_str())
            .map(|_| matches.value_source(argument.get_id().as_str()));
        !argument.is_global_set() && matches!(source, Ok(Some(ValueSource::CommandLine)))
    });
    if let (Some(argument), Some(_)) = (misplaced, matches.subcommand()) {
        let message = format!("'{argument}' belongs after 'serve'");
        definition
            .error(ErrorKind::ArgumentConflict, message)
            .exit();
    }
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}

async fn execute(command: Command, database: &str) -> Result<()> {
    match command {
        Command::Serve(options) => serve::run(database, options).await,
        Command::Play(options) => play::run(database, options).await,
        Command::Keys(command) => {
            with_app(database, async |app| keys::run(app, command).await).await
        }
        Command::Apps => with_app(database, apps::run).await,
        Command::Import(import) => with_app(database, async |app| import.run(app).await).await,
        Command::Export(export) => with_app(database, async |app| export.run(app).await).await,
        Command::Backup(BackupFile { file, force }) => {
            app::back_up(&Location::parse(database)?, &file, force)
                .await
                .context("cannot back up")
        }
        Command::Restore(BackupFile { file, force }) => {
            app::restore(&Location::parse(database)?, &file, force)
                .await
                .context("cannot restore")
        }
        Command::Openapi => print(http::spec_json()),
        Command::Arena(arena) => arena.run(),
        Command::Evaluate(evaluate) => evaluate.run(),
    }
}

/// Opens the database, and makes it first if it is a new SQLite file.
async fn open_app(location: &Location, settings: Settings) -> Result<Arc<App>> {
    App::open(location, settings)
        .await
        .with_context(|| format!("cannot open the database {location}"))
}

/// Opens the database, runs one command's work on it, and closes it.
async fn with_app(database: &str, work: impl AsyncFnOnce(&App) -> Result<()>) -> Result<()> {
    // A use case's error says only that the database failed. The cause is in the log.
    let logs = tracing_subscriber::fmt().with_max_level(tracing::Level::ERROR);
    logs.with_writer(io::stderr)
        .without_time()
        .with_target(false)
        .init();
    let location = Location::parse(database)?;
    let app = open_app(&location, Settings::default()).await?;
    // In the wrong folder, a command would otherwise seem to have worked on the server's database.
    if app.has_new_database() {
        eprintln!(
            "parlor: made a new database at {}; to use another, pass --database",
            location.in_full()
        );
    }
    let outcome = work(&app).await;
    app.close().await;
    outcome
}

/// Writes to standard output. Unlike `print!`, it does not panic when a reader such as `head` has
/// gone.
fn print(text: &str) -> Result<()> {
    let mut stdout = io::stdout().lock();
    match stdout
        .write_all(text.as_bytes())
        .and_then(|()| stdout.flush())
    {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}

#[cfg(test)]
mod tests {
    use clap::{ArgAction, CommandFactory};

    use super::Cli;

    #[test]
    fn every_switch_is_turned_on_by_a_1_in_its_variable() {
        let cli = Cli::command();
        let switches = cli
            .get_subcommands()
            .flat_map(|command| command.get_arguments())
            .filter(|argument| matches!(argument.get_action(), ArgAction::SetTrue));
        for switch in switches {
            let mut values = switch.get_value_parser().possible_values().unwrap();
            assert!(
                values.any(|value| value.get_name() == "1"),
                "{}",
                switch.get_id()
            );
        }
    }
}
