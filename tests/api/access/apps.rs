//! What an app can look up by name, and the app `public`, which cannot.

use serde_json::{Value, json};

use crate::{
    contract::{Api, each},
    go_fish::{GAMES, known_deal, table_of_two, url},
    harness::Server,
};

const ANIMALS: &str = "/v1/animals/games";

#[test]
fn a_list_of_games_holds_only_that_persons_own_seats_in_that_app() {
    let server = Server::start();
    let (bot, other) = (Api::player(&server, "bot"), Api::player(&server, "other"));
    let [host, guest] = table_of_two(&bot, json!({}));
    let waiting = bot
        .post(GAMES, json!({"player": "player-1", "opponents": ["human"]}))
        .created();
    let [finished, _] = table_of_two(&bot, json!({}));
    bot.post(&url(&finished, "/resign"), json!({})).ok();
    let [left, _] = table_of_two(&bot, json!({}));
    bot.delete(&url(&left, "")).expect(204);
    let animals = bot.post(ANIMALS, json!({"player": "player-1"})).created();

    let ids = |caller: &Api, games: &str, query: &str| {
        each(&caller.get(&format!("{games}?{query}")).ok()["items"], "id")
    };
    let all = json!([finished["id"], waiting["id"], host["id"]]);
    assert_eq!(ids(&bot, GAMES, "player=player-1"), all);
    for (status, game) in [
        ("waiting", &waiting),
        ("active", &host),
        ("finished", &finished),
    ] {
        let query = format!("player=player-1&status={status}");
        assert_eq!(ids(&bot, GAMES, &query), json!([game["id"]]));
    }
    assert_eq!(
        ids(&bot, ANIMALS, "player=player-1"),
        json!([animals["id"]])
    );
    assert_eq!(ids(&other, GAMES, "player=player-1"), json!([]));

    let page = bot
        .get(&format!("{GAMES}?player=player-2&status=active"))
        .ok();
    for field in ["id", "seat", "version", "status"] {
        assert_eq!(each(&page["items"], field), json!([guest[field]]));
    }
    assert_eq!(
        bot.get(GAMES).problem(422, "invalid_field")["field"],
        "player"
    );
}

#[test]
fn nothing_in_the_app_public_can_be_looked_up_by_name() {
    let server = Server::start();
    let moderator = Api::moderator(&server, "public");
    for path in [
        "/v1/go-fish/games?player=player-1",
        "/v1/animals/games?player=player-1",
        "/v1/players/player-1",
        "/v1/leaderboard",
    ] {
        moderator.get(path).problem(404, "not_found");
    }
}

#[test]
fn keyless_games_belong_to_the_app_public_and_keep_no_statistics() {
    let server = Server::start();
    let (stranger, moderator) = (Api::stranger(&server), Api::moderator(&server, "public"));
    let game = stranger.post(GAMES, known_deal()).created();
    assert_eq!(moderator.get(&url(&game, "")).ok(), game);
    let bot = Api::player(&server, "bot");
    bot.get(&url(&game, "")).problem(404, "not_found");
    assert!(game["expires_at"].is_string());
    assert_eq!(
        bot.post(GAMES, json!({})).created()["expires_at"],
        Value::Null
    );

    for caller in [&stranger, &moderator] {
        let [host, _] = table_of_two(caller, json!({}));
        caller.post(&url(&host, "/resign"), json!({})).ok();
    }
    assert!(server.database.sql("SELECT player FROM players").is_empty());
}

#[test]
fn a_strangers_lesson_goes_under_a_pseudonym_whoever_they_claim_to_be() {
    let server = Server::start();
    let lesson =
        json!({"animal": "dog", "question": "Does it bark?", "answer": "yes", "player": "teacher"});
    let node = "/v1/animals/trees/default/nodes/starter-3/lessons";
    Api::stranger(&server).post(node, lesson).ok();
    let changes = Api::moderator(&server, "public")
        .get("/v1/animals/trees/default/changes")
        .ok();
    let author = changes["items"][0]["player"].as_str().unwrap();
    assert!(
        author.starts_with("anon:") && !author.contains("127.0.0.1"),
        "{author}"
    );
}

#[test]
fn a_named_conversation_needs_a_key_and_is_its_apps_own() {
    let server = Server::start();
    let say = |caller: &Api, text: &str| {
        let message = json!({"conversation": "room", "player": "player-1", "text": text});
        caller.post("/v1/chat", message)
    };
    let (bot, other) = (Api::player(&server, "bot"), Api::player(&server, "other"));
    assert!(say(&bot, "go fish").ok()["go_fish"].is_object());
    assert_eq!(say(&other, "help").ok()["go_fish"], Value::Null);
    assert!(say(&bot, "help").ok()["go_fish"].is_object());
    say(&Api::stranger(&server), "help").problem(401, "key_required");
    say(&Api::player(&server, "public"), "help").problem(404, "not_found");
}
