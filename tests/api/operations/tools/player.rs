use std::{
    panic,
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{ANIMALS, GO_FISH, TREE, assert_try_later};
use crate::harness::{Client, Reply, eventually};

/// Plays Go Fish and Animals and teaches, in turn, and remembers all that was acknowledged.
/// Like a careful bot, it sends a write that got no answer again, with the same idempotency key.
#[derive(Clone)]
pub struct Player {
    name: String,
    dice: ChaCha8Rng,
    writes: usize,
    unanswered: Option<(Write, String, Value)>,
    /// Each game's collection and latest view.
    games: Vec<(&'static str, Value)>,
    taught: Vec<String>,
}

#[derive(Clone, Copy)]
enum Write {
    Start(&'static str),
    Move(usize),
    Lesson,
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    NoReply,
    Unavailable,
}

impl Player {
    pub fn several(count: u64) -> Vec<Self> {
        (0..count).map(Self::new).collect()
    }

    pub fn new(number: u64) -> Self {
        Self {
            name: format!("player-{number}"),
            dice: ChaCha8Rng::seed_from_u64(number),
            writes: 0,
            unanswered: None,
            games: Vec::new(),
            taught: Vec::new(),
        }
    }

    /// Makes one write.
    pub fn step(&mut self, client: &Client) -> Result<(), Stop> {
        let (write, path, body) = match self.unanswered.clone() {
            Some(again) => again,
            None => self.plan(client)?,
        };
        self.unanswered = Some((write, path.clone(), body.clone()));
        let reply = send(client, "POST", &path, &body.to_string())?;
        self.unanswered = None;
        self.writes += 1;
        let animal = body["animal"].as_str().map(str::to_owned);
        match write {
            Write::Start(games) => self.games.push((games, reply.created())),
            Write::Move(game) => {
                let (view, known) = (reply.ok(), &mut self.games[game].1);
                assert_eq!(version(&view), version(known) + 1, "{view}");
                self.taught
                    .extend(animal.filter(|_| view["lesson"] == "applied"));
                *known = view;
            }
            Write::Lesson if reply.status == 200 => self.taught.extend(animal),
            Write::Lesson => drop(reply.problem(409, "tree_changed")),
        }
        Ok(())
    }

    #[track_caller]
    pub fn play(&mut self, client: &Client, steps: usize) {
        for _ in 0..steps {
            self.step(client).unwrap();
        }
    }

    fn plan(&mut self, client: &Client) -> Result<(Write, String, Value), Stop> {
        let (write, path, mut body) = match self.writes % 4 {
            0 => self.next_move(GO_FISH),
            1 | 2 => self.next_move(ANIMALS),
            _ => {
                let path = format!("{TREE}/nodes/{}/lessons", self.find_guess(client)?);
                (Write::Lesson, path, self.lesson())
            }
        };
        body["idempotency_key"] = format!("{}/{}", self.name, self.writes).into();
        if !matches!(write, Write::Move(_)) {
            body["player"] = self.name.clone().into();
        }
        Ok((write, path, body))
    }

    fn next_move(&mut self, games: &'static str) -> (Write, String, Value) {
        let is_open = |game: &(&str, Value)| game.0 == games && game.1["status"] == "active";
        let Some(game) = self.games.iter().position(is_open) else {
            return (Write::Start(games), games.to_owned(), json!({}));
        };
        let (view, coin) = (&self.games[game].1, self.dice.random::<bool>());
        let (route, body) = match view["phase"].as_str() {
            None => ("asks", json!({"rank": view["actions"][0]["body"]["rank"]})),
            Some("teach") => ("lessons", self.lesson()),
            Some(phase) => ("answers", json!({"answer": phase == "question" && coin})),
        };
        let path = format!("{games}/{}/{route}", view["id"].as_str().unwrap());
        (Write::Move(game), path, body)
    }

    fn find_guess(&mut self, client: &Client) -> Result<String, Stop> {
        let mut id = send(client, "GET", TREE, "")?.ok()["root"].take();
        loop {
            let path = format!("{TREE}/nodes/{}", id.as_str().unwrap());
            let reply = send(client, "GET", &path, "")?;
            let mut node = match reply.status {
                409 => reply.problem(409, "tree_changed")["node"].take(),
                _ => reply.ok(),
            };
            if node["kind"] == "guess" {
                return Ok(node["id"].as_str().unwrap().to_owned());
            }
            id = node[if self.dice.random() { "yes" } else { "no" }].take();
        }
    }

    fn lesson(&self) -> Value {
        let animal = format!("beast {} of {}", self.writes, self.name);
        json!({"animal": animal, "question": format!("Is it like {animal}?"), "answer": "yes"})
    }

    /// Every acknowledged version is there, whatever has been played since.
    pub fn assert_included(&self, client: &Client) {
        for (games, known) in &self.games {
            assert!(version(&fetch(client, games, known)) >= version(known));
        }
        let guesses = guesses(client);
        assert!(self.taught.iter().all(|animal| guesses.contains(animal)));
    }
}

fn send(client: &Client, method: &str, path: &str, body: &str) -> Result<Reply, Stop> {
    match client.try_send(method, path, body.as_bytes()) {
        Err(_) => Err(Stop::NoReply),
        Ok(reply) if reply.status == 503 => {
            assert_try_later(&reply, 503, "unavailable");
            Err(Stop::Unavailable)
        }
        Ok(reply) => Ok(reply),
    }
}

fn version(view: &Value) -> u64 {
    view["version"].as_u64().unwrap()
}

fn fetch(client: &Client, games: &str, known: &Value) -> Value {
    let id = known["id"].as_str().unwrap();
    client.get(&format!("{games}/{id}")).ok()
}

fn guesses(client: &Client) -> Vec<String> {
    let nodes = client.get(&format!("{TREE}/nodes?limit=1000")).ok();
    assert_eq!(nodes["next"], Value::Null);
    let nodes = nodes["items"].as_array().unwrap().iter();
    let guesses = nodes.filter(|node| node["kind"] == "guess");
    guesses
        .map(|node| node["text"].as_str().unwrap().to_owned())
        .collect()
}

/// The server holds what was acknowledged to these players, once each, and nothing else.
pub fn assert_nothing_lost(client: &Client, players: &[Player]) {
    let mut taught = Vec::new();
    for player in players {
        for (games, known) in &player.games {
            let stored = fetch(client, games, known);
            for field in ["version", "status", "hand", "players", "history", "result"] {
                assert_eq!(stored[field], known[field], "{field} of {stored}");
            }
        }
        let count_games = |games| {
            let list = client.get(&format!("{games}?player={}&limit=1000", player.name));
            list.ok()["items"].as_array().unwrap().len()
        };
        let started = count_games(GO_FISH) + count_games(ANIMALS);
        assert_eq!(started, player.games.len());
        if !player.taught.is_empty() {
            let totals = client.get(&format!("/v1/players/{}", player.name)).ok();
            assert_eq!(totals["animals_taught"], player.taught.len());
        }
        taught.extend(player.taught.clone());
    }
    let mut learned = guesses(client);
    learned.retain(|animal| animal.starts_with("beast"));
    learned.sort();
    taught.sort();
    assert_eq!(learned, taught);
    // Only a sound tree can be exported.
    assert_eq!(client.get(&format!("{TREE}/file")).status, 200);
}

/// Lets each player go on, on a thread of their own, until `event` has returned or a `step` fails.
/// The event comes after `writes` writes. Returns why those who were stopped were.
pub fn during_play(
    players: &mut [Player],
    step: impl Fn(&mut Player) -> Result<(), Stop> + Sync,
    writes: usize,
    event: impl FnOnce(),
) -> Vec<Stop> {
    let (made, is_over) = (AtomicUsize::new(0), AtomicBool::new(false));
    let play = &|player: &mut Player| -> Result<(), Stop> {
        while !is_over.load(SeqCst) {
            step(player)?;
            made.fetch_add(1, SeqCst);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let threads: Vec<_> = players
            .iter_mut()
            .map(|player| scope.spawn(move || play(player)))
            .collect();
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| {
            eventually("play is under way", || {
                let has_stopped = threads.iter().any(|thread| thread.is_finished());
                (has_stopped || made.load(SeqCst) >= writes).then_some(())
            });
            event();
        }));
        is_over.store(true, SeqCst);
        let stops = threads.into_iter().map(|thread| thread.join().unwrap());
        let stops = stops.filter_map(Result::err).collect();
        outcome.map_or_else(|failure| panic::resume_unwind(failure), |()| stops)
    })
}
