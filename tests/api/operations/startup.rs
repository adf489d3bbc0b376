use std::{
    fs::{self, File, Permissions},
    os::unix::fs::PermissionsExt,
};

use serde_json::json;

use super::tools::{GO_FISH, assert_intact, count_rows, listen_on_loopback};
use crate::harness::{Database, Server, at_once, eventually};

const FROM_THE_FUTURE: &str = "
    INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
    SELECT 9999, description, success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";

/// The one line with which a server on this URL refuses to start.
#[track_caller]
fn complaint(database: &Database, url: &str) -> String {
    let said = database.refuse(&["serve", "--listen", "127.0.0.1:0", "--database", url]);
    assert!(
        said.starts_with("parlor: ") && said.lines().count() == 1,
        "{said}"
    );
    said
}

#[track_caller]
fn assert_says(said: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| said.contains(part)), "{said}");
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let database = Database::new();
    database.run(&["keys", "list"]);
    database.sql(FROM_THE_FUTURE);
    // Starting would put this back.
    database.sql("DELETE FROM trees");
    let bytes = || database.file().map(|file| fs::read(file).unwrap());
    let before = bytes();
    assert_says(
        &complaint(&database, database.url()),
        &["newer release", "9999"],
    );
    assert_says(&database.refuse(&["keys", "list"]), &["newer release"]);
    assert!(bytes() == before);
    assert_eq!(count_rows(&database, "trees"), 0);
}

#[test]
fn a_database_that_a_newer_release_left_in_a_crash_is_refused_untouched() {
    let database = Database::sqlite();
    let server = Server::on(&database, &[]);
    server.stranger().post(GO_FISH, json!({})).created();
    database.sql(FROM_THE_FUTURE);
    drop(server);
    let bytes =
        || ["parlor.db", "parlor.db-wal"].map(|name| fs::read(database.folder().join(name)).ok());
    let before = bytes();
    assert!(before.iter().all(Option::is_some));
    assert_says(&complaint(&database, database.url()), &["newer release"]);
    assert!(bytes() == before);
}

#[test]
fn a_command_that_makes_a_database_says_where_and_the_next_command_does_not() {
    for command in [
        &["keys", "create", "--app", "bot", "--role", "player"][..],
        &["keys", "list"],
        &["apps"],
        &["export"],
    ] {
        let database = Database::new();
        let run = || {
            let mut parlor = database.parlor(command);
            if database.file().is_some() {
                parlor.env_remove("PARLOR_DATABASE");
            }
            let output = parlor.output().unwrap();
            assert!(output.status.success(), "{output:?}");
            String::from_utf8(output.stderr).unwrap()
        };
        let said = run();
        let place = match database.file() {
            Some(file) => file.canonicalize().unwrap().display().to_string(),
            None => database.sql("SELECT current_database()::text").remove(0),
        };
        assert_says(&said, &["made a new database", &place]);
        assert_eq!(run(), "");
    }
}

#[test]
fn a_port_in_use_is_named_and_no_database_is_made() {
    let (_listener, address) = listen_on_loopback();
    let database = Database::sqlite();
    let said = database.refuse(&["serve", "--listen", &address]);
    assert_says(&said, &["cannot listen on", &address, "in use"]);
    assert_eq!(said.lines().count(), 1);
    assert!(!database.file().unwrap().exists());
}

#[test]
fn a_file_that_is_not_parlors_database_is_refused_untouched() {
    let database = Database::sqlite();
    let file = database.file().unwrap();
    let assert_refused = |cause| {
        let before = fs::read(&file).unwrap();
        assert_says(&complaint(&database, database.url()), &["parlor.db", cause]);
        assert!(fs::read(&file).unwrap() == before);
    };
    fs::write(&file, "Dear diary, today I taught a computer about cod.\n").unwrap();
    assert_refused("not a database");
    fs::write(&file, "").unwrap();
    database.sql("CREATE TABLE invoices (total INTEGER)");
    assert_refused("another program");
}

#[test]
fn a_database_that_cannot_be_written_is_refused_at_the_start() {
    let database = Database::sqlite();
    database.run(&["keys", "list"]);
    for (url, cause) in [
        ("sqlite://no/such/folder/parlor.db", "unable to open"),
        ("sqlite://parlor.db?mode=ro", "readonly"),
    ] {
        assert_says(&complaint(&database, url), &["parlor.db", cause]);
    }
    let file = database.file().unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o444)).unwrap();
    // Permissions do not bind root.
    if File::options().write(true).open(&file).is_err() {
        assert_says(
            &complaint(&database, database.url()),
            &["parlor.db", "readonly"],
        );
    }
}

#[test]
fn no_complaint_about_a_database_url_shows_its_password() {
    let closed = listen_on_loopback().1;
    let database = Database::sqlite();
    for (url, cause) in [
        (format!("postgres://me:hunter2@{closed}/games"), &*closed),
        (
            format!("postgres://{closed}/games?user=me@home&password=hunter2"),
            &*closed,
        ),
        (
            format!("postgres://{closed}/hunter2@{closed}/games"),
            "percent-encode",
        ),
        (
            format!("postgres://me:x#hunter2@{closed}/games"),
            "percent-encode",
        ),
        (
            "postgres://me:hunter2@127.0.0.1:port/games".into(),
            "invalid port",
        ),
        (
            format!("mysql://me:hunter2@{closed}/games"),
            "must start with",
        ),
        ("sqlite://:memory:".into(), "would lose every game"),
    ] {
        let said = complaint(&database, &url);
        assert!(said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
}

#[test]
fn several_processes_may_start_at_once_on_an_empty_database() {
    let database = Database::new();
    let servers = at_once(5, |_| Server::on(&database, &[]));
    let has_made_it = |server: &&Server| server.log().contains("made a new database");
    eventually("one of them has made the database", || {
        (servers.iter().filter(has_made_it).count() == 1).then_some(())
    });
    let game = servers[0].stranger().post(GO_FISH, json!({})).created();
    for server in &servers {
        let path = format!("{GO_FISH}/{}", game["id"].as_str().unwrap());
        assert_eq!(server.stranger().get(&path).ok(), game);
    }
    let trees = database.sql("SELECT name FROM trees ORDER BY name");
    assert_eq!(trees, ["default"]);
    assert_intact(&database);
}
