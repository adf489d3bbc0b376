//! Ways to load a server, and to make things go wrong around it.

mod lock;
mod player;
mod relay;
mod socket;

use std::{net::TcpListener, process::Command};

pub use lock::WriteLock;
pub use player::{Player, Stop, assert_nothing_lost, during_play};
pub use relay::Relay;
pub use socket::Socket;

use crate::harness::{Database, Reply, Server, eventually};

pub const GO_FISH: &str = "/v1/go-fish/games";
pub const ANIMALS: &str = "/v1/animals/games";
pub const TREE: &str = "/v1/animals/trees/default";

/// A server started by a shell that first runs `setup`, such as a `ulimit`.
pub fn serve_after(setup: &str, database: &Database, options: &[&str]) -> Server {
    let parlor = database.parlor(&[]);
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!(r#"{setup}; exec "$0" serve "$@""#)]);
    shell.arg(parlor.get_program()).args(options);
    for (name, value) in parlor.get_envs() {
        match value {
            Some(value) => shell.env(name, value),
            None => shell.env_remove(name),
        };
    }
    Server::spawn(database, shell)
}

pub fn terminate(server: &Server) {
    let kill = format!("kill -TERM {}", server.process.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

pub fn listen_on_loopback() -> (TcpListener, String) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    (listener, address)
}

pub fn count_rows(database: &Database, table: &str) -> usize {
    let count = database.sql(&format!("SELECT CAST(COUNT(*) AS TEXT) FROM {table}"));
    count[0].parse().unwrap()
}

/// Reads one series of `/metrics`, named without its `parlor_`.
#[track_caller]
pub fn metric(server: &Server, series: &str) -> f64 {
    let (text, start) = (
        server.stranger().get("/metrics").text,
        format!("parlor_{series} "),
    );
    let value = text.lines().find_map(|line| line.strip_prefix(&start));
    value.expect(series).parse().unwrap()
}

/// Waits until a series of `/metrics` has this value.
pub fn await_metric(server: &Server, series: &str, value: u32) {
    eventually(&format!("{series} is {value}"), || {
        (metric(server, series) == f64::from(value)).then_some(())
    });
}

/// PostgreSQL has no such checks to run: it enforces its constraints at every commit.
pub fn assert_intact(database: &Database) {
    if database.file().is_some() {
        assert_eq!(database.sql("PRAGMA integrity_check"), ["ok"]);
        assert_eq!(database.sql("PRAGMA foreign_key_check"), [""; 0]);
    }
}

/// A refusal that says, in its header and in its body, when to try again.
#[track_caller]
pub fn assert_try_later(reply: &Reply, status: u16, code: &str) {
    let seconds = reply.problem(status, code)["retry_after"].as_u64().unwrap();
    assert!((1..=61).contains(&seconds), "{seconds}");
    assert_eq!(reply.header("retry-after"), Some(&*seconds.to_string()));
}
