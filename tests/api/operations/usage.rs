//! What tells an operator how much the server is used.

use serde_json::{Value, json};

use super::tools::{ANIMALS, GO_FISH, TREE, metric};
use crate::harness::{Client, Server};

/// Returns how many games of a kind were started, and how many were finished.
fn games(server: &Server, kind: &str) -> [f64; 2] {
    let count = |what| metric(server, &format!(r#"games_{what}_total{{kind="{kind}"}}"#));
    ["started", "finished"].map(count)
}

fn path_of(collection: &str, game: &Value) -> String {
    format!("{collection}/{}", game["id"].as_str().unwrap())
}

#[test]
fn every_kind_of_game_is_counted_from_zero_and_a_retry_or_a_refusal_is_not() {
    let server = Server::start();
    let bot = server.player("bot");
    let spec = bot.get("/openapi.json").ok();
    let paths = spec["paths"].as_object().unwrap().keys();
    let kinds: Vec<_> = paths
        .filter_map(|path| path.strip_prefix("/v1/")?.strip_suffix("/games"))
        .collect();
    assert!(kinds.len() >= 2, "{kinds:?}");
    for kind in kinds {
        let (collection, label) = (format!("/v1/{kind}/games"), kind.replace('-', "_"));
        assert_eq!(games(&server, &label), [0.0, 0.0]);
        bot.post(&collection, json!({})).created();
        let once = json!({"idempotency_key": kind});
        let game = bot.post(&collection, once.clone()).created();
        assert_eq!(bot.post(&collection, once.clone()).created(), game);
        assert_eq!(games(&server, &label), [2.0, 0.0]);

        let resign = format!("{}/resign", path_of(&collection, &game));
        bot.post(&resign, once.clone()).ok();
        bot.post(&resign, once).ok();
        assert_eq!(bot.post(&resign, json!({})).status, 409);
        assert_eq!(games(&server, &label), [2.0, 1.0]);
    }
}

#[test]
fn games_in_chat_are_counted() {
    let server = Server::start();
    let bot = server.player("bot");
    for text in ["go fish", "quit"] {
        let message = json!({"conversation": "room", "text": text});
        bot.post("/v1/chat", message).ok();
    }
    assert_eq!(games(&server, "go_fish"), [1.0, 1.0]);
}

/// Returns the path at which a lesson is taught at the guess that "no" always leads to.
fn last_guess(client: &Client) -> String {
    let mut id = client.get(TREE).ok()["root"].take();
    loop {
        let path = format!("{TREE}/nodes/{}", id.as_str().unwrap());
        let mut node = client.get(&path).ok();
        if node["kind"] == "guess" {
            return format!("{path}/lessons");
        }
        id = node["no"].take();
    }
}

#[test]
fn a_lesson_is_counted_as_taught_when_the_tree_learns_it_and_as_held_when_it_must_wait() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let lessons =
        || ["taught", "held"].map(|what| metric(&server, &format!("lessons_{what}_total")));
    let lesson = |animal: &str| {
        let question = format!("Is it like a {animal}?");
        json!({"animal": animal, "question": question, "answer": "yes", "idempotency_key": animal})
    };
    assert_eq!(lessons(), [0.0, 0.0]);

    let game = path_of(ANIMALS, &bot.post(ANIMALS, json!({})).created());
    for answer in ["yes", "no"] {
        bot.post(&format!("{game}/answers"), json!({"answer": answer}))
            .ok();
    }
    bot.post(&format!("{game}/lessons"), lesson("cod")).ok();
    let guess = last_guess(&bot);
    for _ in 0..2 {
        bot.post(&guess, lesson("gnu")).ok();
    }
    assert_eq!(lessons(), [2.0, 0.0]);

    bot.patch(TREE, json!({"review": "all"})).ok();
    let proposal = bot.post(&last_guess(&bot), lesson("yak")).expect(202);
    assert_eq!(lessons(), [2.0, 1.0]);
    let id = proposal["id"].to_string().replace('"', "");
    bot.post(&format!("{TREE}/proposals/{id}/approve"), json!({}))
        .ok();
    assert_eq!(lessons(), [3.0, 1.0]);
}

#[test]
fn the_command_apps_counts_what_each_app_has_stored() {
    let server = Server::start();
    server.player("gone");
    server.database.run(&["keys", "revoke", "1"]);
    let bot = server.moderator("bot");
    server.player("bot");
    for tree in ["kept", "deleted"] {
        let file = format!("/v1/animals/trees/{tree}/file");
        bot.send("PUT", &file, "1\nG|hen\n").created();
    }
    bot.delete("/v1/animals/trees/deleted").expect(204);
    let start = |player| {
        path_of(
            GO_FISH,
            &bot.post(GO_FISH, json!({"player": player})).created(),
        )
    };
    // Ann has both a seat and statistics, Bob only a seat, and Cat only statistics.
    let [ann, _, _, _, cat] = ["ann", "ann", "bob", "bob", "cat"].map(start);
    for game in [&ann, &cat] {
        bot.post(&format!("{game}/resign"), json!({})).ok();
    }
    bot.delete(&cat).expect(204);
    server.stranger().post(ANIMALS, json!({})).created();

    assert_eq!(
        server.database.run(&["apps"]),
        "app\tkeys\ttrees\tplayers\tgames\n\
         bot\t2\t1\t3\t4\n\
         gone\t0\t0\t0\t0\n\
         public\t0\t0\t0\t1\n"
    );
}
