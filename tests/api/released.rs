//! What each release stored must open, whole, and play on. `tests/released/make.sh` writes the files.

use std::{fs, path::Path};

use serde_json::{Value, json};

use crate::harness::{Client, Database, Server};

const CLUB: &str = "/v1/animals/trees/club";

/// A fresh copy of each release's database for the engine under test, with what was recorded of it.
pub fn releases() -> Vec<(Database, Value)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let files = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let extension = if Database::is_postgres() { "sql" } else { "db" };
    let releases: Vec<_> = files
        .filter(|file| file.extension() == Some(extension.as_ref()))
        .map(|file| {
            let database = Database::new();
            database.load(&file);
            let record = fs::read(file.with_extension("json")).unwrap();
            (database, serde_json::from_slice(&record).unwrap())
        })
        .collect();
    assert!(!releases.is_empty());
    releases
}

pub fn app_of(server: &Server, record: &Value) -> Client {
    let bearer = format!("Bearer {}", record["key"].as_str().unwrap());
    server.stranger().with_header("Authorization", &bearer)
}

fn for_each_release(check: impl Fn(&Client, &Value)) {
    for (database, record) in releases() {
        let server = Server::on(&database, &[]);
        check(&app_of(&server, &record), &record);
    }
}

/// A later release may add fields, and nothing else.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then
            .iter()
            .all(|(name, then)| now.get(name).is_some_and(|now| holds(now, then))),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

fn games(record: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let replies = record["replies"].as_object().unwrap().iter();
    replies.filter_map(|(path, view)| Some((path.strip_suffix("?after_version=0")?, view)))
}

#[test]
fn everything_reads_as_it_did() {
    for_each_release(|app, record| {
        for (path, then) in record["replies"].as_object().unwrap() {
            let now = app.get(path).ok();
            assert!(holds(&now, then), "{path} was {then} and is now {now}");
        }
    });
}

#[test]
fn unfinished_games_play_on_to_their_end() {
    for_each_release(|app, record| {
        let unfinished: Vec<_> = games(record)
            .filter(|(_, view)| view["status"] == "active")
            .collect();
        assert!(unfinished.len() >= 4);
        for (number, (path, _)) in unfinished.into_iter().enumerate() {
            let mut view = app.get(path).ok();
            while let Some(action) = view["actions"].get(0) {
                let route = format!("{path}/{}", action["move"].as_str().unwrap());
                view = app.post(&route, action["body"].clone()).ok();
            }
            if view["phase"] == "teach" {
                let lesson = json!({"animal": format!("new {number}"), "question": "Is it new?", "answer": "no"});
                view = app.post(&format!("{path}/lessons"), lesson).ok();
            }
            assert_eq!(view["status"], "finished");
        }
    });
}

#[test]
fn an_old_idempotency_key_still_gets_its_first_reply() {
    for_each_release(|app, record| {
        let (path, _) = games(record)
            .find(|(_, view)| view["tree"] == "club")
            .unwrap();
        let repeat = json!({"answer": "no", "idempotency_key": "move-1"});
        assert_eq!(
            app.post(&format!("{path}/answers"), repeat).ok()["version"],
            2
        );
    });
}

#[test]
fn an_old_invitation_still_fills_its_table() {
    for_each_release(|app, record| {
        let table = app.get(record["waiting_table"].as_str().unwrap()).ok();
        let join = json!({"invitation": table["invitations"][0]["invitation"]});
        assert_eq!(
            app.post("/v1/go-fish/joins", join).created()["status"],
            "active"
        );
    });
}

#[test]
fn old_changes_can_still_be_reverted() {
    for_each_release(|app, _| {
        app.post(
            &format!("{CLUB}/reverts"),
            json!({"since": "2000-01-01T00:00:00Z"}),
        )
        .ok();
        let animals = app.get(&format!("{CLUB}/animals")).ok();
        let names: Vec<_> = animals["items"]
            .as_array()
            .unwrap()
            .iter()
            .map(|item| &item["name"])
            .collect();
        assert_eq!(names, ["duck", "mole", "owl"]);
    });
}

#[test]
fn a_chat_draft_can_still_be_finished() {
    for_each_release(|app, _| {
        let message = json!({"conversation": "room", "player": "player-2", "text": "no"});
        let result = &app.post("/v1/chat", message).ok()["animals"]["result"];
        assert_eq!(
            (&result["reason"], &result["animal"]),
            (&json!("learned"), &json!("cod"))
        );
    });
}

#[test]
fn a_groups_table_can_still_be_dealt() {
    let releases = releases().into_iter();
    let with_groups: Vec<_> = releases
        .filter(|(_, record)| record["group"].is_string())
        .collect();
    assert!(!with_groups.is_empty());
    for (database, record) in with_groups {
        let server = Server::on(&database, &[]);
        let message = json!({"conversation": record["group"], "group": true, "player": "player-4", "text": "start"});
        let reply = app_of(&server, &record).post("/v1/chat", message).ok();
        assert_ne!(reply["go_fish"]["status"], "waiting");
        assert_eq!(reply["go_fish"]["players"][1]["name"], "player-4");
    }
}
