use serde_json::json;

use super::{call, refusal};
use crate::harness::Server;

#[test]
fn a_mystery_is_asked_about_and_guessed() {
    let server = Server::start();
    let client = server.stranger();
    let id = &call(&client, "start_mystery", json!({"secret": "penguin"}))["id"];
    let asked = call(
        &client,
        "ask_question",
        json!({"id": id, "text": "can it fly"}),
    );
    assert_eq!(asked["history"][0]["answer"], "no");

    let open = json!({"id": id, "text": "what colour is it?"});
    let refused = refusal(&client, "ask_question", open, "not_understood");
    let mut suggested = refused["suggestions"][0]["body"].clone();
    suggested["id"] = id.clone();
    assert_eq!(call(&client, "ask_question", suggested)["turns_left"], 18);

    let wrong = call(&client, "guess_animal", json!({"id": id, "animal": "lion"}));
    assert!(wrong["history"][2]["clue"]["text"].is_string());
    assert!(!wrong.to_string().contains("penguin"));
    assert_eq!(call(&client, "get_game", json!({"id": id})), wrong);
    let right = call(
        &client,
        "guess_animal",
        json!({"id": id, "animal": "Penguins"}),
    );
    assert_eq!(right["result"]["reason"], "solved");
}

#[test]
fn a_named_player_has_one_daily_mystery_however_the_flag_is_written() {
    let server = Server::start();
    let client = server.player("club");
    let start = |daily| {
        call(
            &client,
            "start_mystery",
            json!({"player": "p", "daily": daily}),
        )
    };
    let first = start(json!(true));
    assert!(first["daily"].is_string());
    assert_eq!(start(json!("True"))["id"], first["id"]);
}
