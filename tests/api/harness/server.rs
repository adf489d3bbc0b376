use std::{
    fs::{self, File},
    io::{BufRead, BufReader},
    path::PathBuf,
    process::{Child, Command, Stdio},
};

use super::{Client, Database};

/// A `parlor serve` process on a free port. Dropping it sends SIGKILL.
pub struct Server {
    pub url: String,
    pub database: Database,
    pub process: Child,
    log: PathBuf,
}

impl Server {
    /// On a new database, with no rate limits.
    pub fn start() -> Self {
        Self::on(&Database::new(), &[])
    }

    pub fn on(database: &Database, options: &[&str]) -> Self {
        let mut command = database.parlor(&["serve"]);
        command.args(options);
        Self::spawn(database, command)
    }

    pub fn spawn(database: &Database, mut command: Command) -> Self {
        let log = database
            .folder()
            .join(format!("{}.log", uuid::Uuid::new_v4()));
        let mut process = command
            .envs([("PARLOR_LISTEN", "127.0.0.1:0"), ("PARLOR_RATE_LIMIT", "0")])
            .stdout(Stdio::piped())
            .stderr(File::create(&log).unwrap())
            .spawn()
            .unwrap();
        let mut greeting = String::new();
        BufReader::new(process.stdout.take().unwrap())
            .read_line(&mut greeting)
            .unwrap();
        let url = greeting
            .split_whitespace()
            .last()
            .unwrap_or_default()
            .to_owned();
        let server = Self {
            url,
            database: database.clone(),
            process,
            log,
        };
        assert!(
            server.url.starts_with("http://"),
            "it did not start: {}",
            server.log()
        );
        server
    }

    /// A caller with no key.
    pub fn stranger(&self) -> Client {
        Client::new(&self.url)
    }

    /// A caller with a new player key.
    pub fn player(&self, app: &str) -> Client {
        self.with_new_key(app, "player")
    }

    /// A caller with a new moderator key.
    pub fn moderator(&self, app: &str) -> Client {
        self.with_new_key(app, "moderator")
    }

    fn with_new_key(&self, app: &str, role: &str) -> Client {
        let key = self
            .database
            .run(&["keys", "create", "--app", app, "--role", role]);
        self.stranger()
            .with_header("Authorization", &format!("Bearer {}", key.trim()))
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// Kills the process and starts another on the same database.
    pub fn restart(self) -> Self {
        let database = self.database.clone();
        drop(self);
        Self::on(&database, &[])
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
