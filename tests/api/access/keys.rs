//! `parlor keys`.

use serde_json::json;

use crate::{
    contract::Api,
    go_fish::{GAMES, url},
    harness::{Database, Server, eventually},
};

fn create(database: &Database, app: &str, role: &str) -> String {
    let printed = database.run(&["keys", "create", "--app", app, "--role", role]);
    let key = printed.strip_suffix('\n').unwrap();
    assert!(
        key.len() > 40 && !key.contains(char::is_whitespace),
        "{printed}"
    );
    key.to_owned()
}

#[test]
fn a_key_is_printed_once_and_stored_only_as_a_hash() {
    // Only SQLite's files can be searched whole.
    let database = Database::sqlite();
    let key = create(&database, "some-bot", "moderator");
    let random_part = key.strip_prefix("parlor_").unwrap();
    let listed = database.run(&["keys", "list"]);
    assert!(listed.contains("1\tsome-bot\tmoderator\t") && !listed.contains(random_part));

    let files = std::fs::read_dir(database.folder()).unwrap();
    let stored: Vec<u8> = files
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap())
        .collect();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"some-bot"));
    assert!(!holds(random_part.as_bytes()) && !holds(&hex::decode(random_part).unwrap()));
}

#[test]
fn a_key_tells_its_app_and_role() {
    let server = Server::start();
    for (api, app, role) in [
        (Api::player(&server, "home"), "home", "player"),
        (Api::moderator(&server, "public"), "public", "moderator"),
    ] {
        let told: serde_json::Value = serde_json::from_str(&api.get("/v1/key").text).unwrap();
        assert_eq!(told, json!({"app": app, "role": role}));
    }
}

#[test]
fn a_key_revoked_by_id_or_by_itself_stops_working_on_a_running_server() {
    let server = Server::start();
    let keys = [(); 3].map(|()| create(&server.database, "bot", "player"));
    let callers = keys
        .each_ref()
        .map(|key| Api::stranger(&server).with_key(key));
    let game = url(&callers[0].post(GAMES, json!({})).created(), "");
    callers[1].get(&game).ok();
    server.database.run(&["keys", "revoke", "1"]);
    server.database.run(&["keys", "revoke", &keys[1]]);
    for revoked in &callers[..2] {
        let refused = || Some(revoked.get(&game)).filter(|reply| reply.status != 200);
        eventually("the key is refused", refused).problem(401, "bad_key");
    }
    callers[2].get(&game).ok();
    let listed = server.database.run(&["keys", "list"]);
    let in_force = listed
        .lines()
        .skip(1)
        .map(|line| line.split('\t').nth(4) == Some("-"));
    assert_eq!(Vec::from_iter(in_force), [false, false, true]);
}

#[test]
fn the_list_shows_a_key_s_label_and_the_day_on_which_it_or_its_token_was_last_used() {
    let server = Server::start();
    let database = &server.database;
    let labelled = [
        "keys", "create", "--app", "bot", "--role", "player", "--label", "Web shop",
    ];
    let key = Api::stranger(&server).with_key(&database.run(&labelled));
    create(database, "bot", "player");
    let last_columns = || {
        let listed = database.run(&["keys", "list"]);
        let rows = listed
            .lines()
            .map(|line| line.splitn(6, '\t').last().unwrap().to_owned());
        Vec::from_iter(rows)
    };
    assert_eq!(last_columns(), ["used\tlabel", "-\tWeb shop", "-\t-"]);
    let await_use = || {
        eventually("the use is stored", || {
            let used = format!("{}\tWeb shop", jiff::Timestamp::now().strftime("%F"));
            (last_columns()[1..] == [used.as_str(), "-\t-"]).then_some(())
        });
    };
    let token = key.token(json!({"player": "player-1"}));
    await_use();
    database.sql("UPDATE api_keys SET used_on = 0 WHERE id = 1");
    token.get("/v1/key").ok();
    await_use();
}

#[test]
fn the_keys_command_names_what_is_wrong_and_makes_no_key() {
    let database = Database::new();
    let create = |app, role| database.refuse(&["keys", "create", "--app", app, "--role", role]);
    assert!(create("my bot", "player").contains("`app`"));
    assert!(create("", "player").contains("app"));
    assert!(create("bot", "admin").contains("moderator"));
    assert!(
        database
            .refuse(&["keys", "revoke", "7"])
            .contains("no such key")
    );
    assert_eq!(database.run(&["keys", "list"]).lines().count(), 1);
}

#[test]
fn any_authorization_but_a_bearer_key_is_a_bad_key_and_never_anonymous() {
    let server = Server::start();
    let key = create(&server.database, "bot", "player");
    let start = |header: &str| {
        let caller = Api::stranger(&server).with_header("Authorization", header);
        caller.post(GAMES, json!({}))
    };
    for header in [
        "",
        "Bearer",
        &key,
        &format!("Basic {key}"),
        &format!("Bearer {key}0"),
    ] {
        start(header).problem(401, "bad_key");
    }
    start(&format!("bearer  {key}")).created();
}
