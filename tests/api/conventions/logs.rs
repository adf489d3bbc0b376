use serde_json::{Value, json};

use crate::{
    contract::{Api, text},
    go_fish::{GAMES, join, url},
    harness::{Server, eventually},
};

#[test]
fn the_log_is_json_with_request_ids_and_neither_it_nor_the_metrics_hold_a_secret() {
    let server = Server::start();
    let key = server
        .database
        .run(&["keys", "create", "--app", "bot", "--role", "player"]);
    let bot = Api::stranger(&server).with_key(&key);
    let host = bot
        .post(GAMES, json!({"opponents": ["human"], "player": "player-1"}))
        .created();
    let guest = join(&bot, &host, json!({})).created();
    let id = text(&host["id"]);
    bot.post(&url(&host, "/asks"), json!({"rank": id}));
    bot.get(&url(&host, "/nowhere")).problem(404, "not_found");
    bot.send("PUT", &url(&host, ""), "")
        .problem(405, "method_not_allowed");
    bot.get(&url(&host, &format!("?key={}", key.trim())))
        .problem(422, "invalid_field");
    bot.get("/v1/players/player-1").ok();
    Api::stranger(&server)
        .with_key("parlor_mistyped")
        .get(&url(&host, ""));
    let last = bot.get(&url(&guest, ""));
    let request_id = last.header("x-request-id").unwrap();

    let log = eventually("the last request is logged", || {
        Some(server.log()).filter(|log| log.contains(request_id) && log.ends_with('\n'))
    });
    let lines: Vec<Value> = log.lines().map(|line| line.parse().unwrap()).collect();
    let line = lines
        .iter()
        .find(|line| line["request_id"] == request_id)
        .unwrap();
    let route = "/v1/go-fish/games/{id}";
    assert_eq!(
        json!([line["method"], line["route"], line["status"]]),
        json!(["GET", route, 200])
    );

    let metrics = bot.get("/metrics").text;
    assert!(metrics.contains(route));
    let invitation = text(&host["invitations"][0]["invitation"]);
    for secret in [
        id,
        text(&guest["id"]),
        invitation,
        key.trim(),
        "mistyped",
        "player-1",
    ] {
        assert!(
            !log.contains(secret) && !metrics.contains(secret),
            "{secret}"
        );
    }
}
