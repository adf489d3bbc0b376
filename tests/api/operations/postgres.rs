//! Moving to PostgreSQL, and what Parlor asks of it.

use std::{fs, path::Path, thread};

use serde_json::{Value, json};

use super::tools::{GO_FISH, Player, WriteLock, assert_nothing_lost, count_rows};
use crate::harness::{Database, Server, eventually};

const TABLES: &str = "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'";

fn backup_of(database: &Database) -> String {
    let backup = database.folder().join("backup").display().to_string();
    database.run(&["backup", &backup]);
    backup
}

#[test]
fn an_sqlite_backup_is_restored_whole_and_play_goes_on() {
    if !Database::is_postgres() {
        return;
    }
    let old = Server::on(&Database::sqlite(), &[]);
    let bot = old.moderator("bot");
    let mut players = Player::several(3);
    players.iter_mut().for_each(|player| player.play(&bot, 8));
    let awkward = "1\nG|\"quoted\", back\\slash \\N ♥\n";
    let file = "/v1/animals/trees/odd/file";
    bot.send("PUT", file, awkward).created();
    let chat = json!({"conversation": "room", "text": "go fish", "idempotency_key": "1"});
    let said = bot.post("/v1/chat", chat.clone()).ok();
    let deleted = bot.post(GO_FISH, json!({})).created();
    let last_id = "SELECT CAST(MAX(id) AS TEXT) FROM games";
    let deleted_id: i64 = old.database.sql(last_id)[0].parse().unwrap();
    let deleted = format!("{GO_FISH}/{}", deleted["id"].as_str().unwrap());
    bot.delete(&deleted).expect(204);

    let database = Database::new();
    database.run(&["restore", &backup_of(&old.database)]);
    for table in database.sql(TABLES) {
        let rows = [&old.database, &database].map(|one| count_rows(one, &table));
        assert_eq!(rows[0], rows[1], "{table}");
    }
    let new = Server::on(&database, &[]);
    let moved = bot.at(&new.url);
    assert_eq!(moved.get(file).text, bot.get(file).text);
    assert_eq!(moved.post("/v1/chat", chat).ok(), said);
    moved.post(GO_FISH, json!({})).created();
    assert_eq!(database.sql(last_id), [(deleted_id + 1).to_string()]);
    players.iter_mut().for_each(|player| player.play(&moved, 8));
    assert_nothing_lost(&moved, &players);
    new.moderator("next").send("PUT", file, awkward).created();
}

#[test]
fn a_backup_of_the_first_release_is_restored_and_brought_up_to_date() {
    if !Database::is_postgres() {
        return;
    }
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let (upgraded, restored) = (Database::sqlite(), Database::new());
    upgraded.load(&released.join("1.0.0.db"));
    restored.run(&["restore", upgraded.file().unwrap().to_str().unwrap()]);

    let record = fs::read(released.join("1.0.0.json")).unwrap();
    let record: Value = serde_json::from_slice(&record).unwrap();
    let bearer = format!("Bearer {}", record["key"].as_str().unwrap());
    let servers = [&upgraded, &restored].map(|database| Server::on(database, &[]));
    for path in record["replies"].as_object().unwrap().keys() {
        let read = |server: &Server| {
            let app = server.stranger().with_header("Authorization", &bearer);
            let mut view = app.get(path).ok();
            // Each migration makes up its own.
            view["table_invitation"] = view["table_invitation"].is_string().into();
            view
        };
        assert_eq!(read(&servers[1]), read(&servers[0]), "{path}");
    }
}

#[test]
fn a_restore_that_cannot_finish_leaves_the_database_as_it_was() {
    if !Database::is_postgres() {
        return;
    }
    let (old, database) = (Server::on(&Database::sqlite(), &[]), Database::new());
    old.stranger().post(GO_FISH, json!({})).created();
    let backup = backup_of(&old.database);
    old.database.sql("UPDATE seats SET seat = 'first'");
    let said = database.refuse(&["restore", old.database.file().unwrap().to_str().unwrap()]);
    assert!(said.contains("first"), "{said}");
    assert_eq!(database.sql(TABLES), [""; 0]);

    database.run(&["restore", &backup]);
    let said = database.refuse(&["restore", &backup, "--force"]);
    assert!(said.contains("empty"), "{said}");
    assert_eq!(count_rows(&database, "games"), 1);
}

#[test]
fn a_database_that_cannot_hold_every_character_is_refused_at_the_start() {
    if !Database::is_postgres() {
        return;
    }
    let database = Database::new();
    let name = database.sql("SELECT current_database()::text").remove(0);
    let latin = format!("{name}_latin");
    database.sql(&format!(
        "CREATE DATABASE {latin} ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0"
    ));
    let url = database.url().replace(&name, &latin);
    let said = database.refuse(&["keys", "list", "--database", &url]);
    database.sql(&format!("DROP DATABASE {latin} WITH (FORCE)"));
    assert!(said.contains("LATIN1") && said.contains("UTF8"), "{said}");
}

#[test]
fn a_safeguard_that_cannot_be_kept_is_refused_in_the_url_and_in_a_variable() {
    let database = Database::sqlite();
    let url = format!("postgres:///games?host={}", database.folder().display());
    for (name, variable, value) in [
        ("channel_binding", "PGCHANNELBINDING", "require"),
        ("sslmode", "PGSSLMODE", "verify_full"),
        ("sslrootcert", "PGSSLROOTCERT", "system"),
        ("sslcrl", "PGSSLCRL", "revoked.pem"),
    ] {
        let setting = format!("{name}={value}");
        let said = database.refuse(&["keys", "list", "--database", &format!("{url}&{setting}")]);
        assert!(said.contains(value), "{said}");
        let mut list = database.parlor(&["keys", "list", "--database", &url]);
        let said = list.env(variable, value).output().unwrap().stderr;
        assert!(String::from_utf8(said).unwrap().contains(&setting));
    }
}

#[test]
fn a_large_import_waits_for_a_vacuum_and_then_refreshes_the_statistics() {
    if !Database::is_postgres() {
        return;
    }
    let server = Server::start();
    let (bot, database) = (server.moderator("bot"), &server.database);
    let questions = (1..1_000).map(|n| format!("Q|Is it {n}?|{}|{}\n", 2 * n, 2 * n + 1));
    let guesses = (0..1_000).map(|n| format!("G|beast {n}\n"));
    let file = format!("1999\n{}", questions.chain(guesses).collect::<String>());

    let like_a_vacuum = "BEGIN; LOCK TABLE nodes IN SHARE UPDATE EXCLUSIVE MODE";
    let lock = WriteLock::by(database, like_a_vacuum);
    let import = thread::spawn(move || bot.send("PUT", "/v1/animals/trees/big/file", file));
    let waiting = "SELECT query FROM pg_stat_activity
                   WHERE datname = current_database() AND wait_event = 'relation'";
    eventually("the import waits", || database.sql(waiting).pop());
    drop(lock);
    import.join().unwrap().created();
    let is_counted = "SELECT (reltuples >= 1999)::text FROM pg_class WHERE relname = 'nodes'";
    assert_eq!(database.sql(is_counted), ["true"]);
}
