//! `expected_version` and idempotency keys.

use serde_json::{Value, json};

use crate::{
    contract::{Api, text},
    go_fish::{GAMES, known_deal, play, table_of_two, url},
    harness::{Server, at_once},
};

const ANIMALS: &str = "/v1/animals/games";

/// For a new game of each kind: its URL, the URL of a move, and a body that can be played twice.
fn openings(caller: &Api) -> [(String, String, Value); 2] {
    [
        (GAMES, known_deal(), "asks", json!({"rank": "Q"})),
        (ANIMALS, json!({}), "answers", json!({"answer": "no"})),
    ]
    .map(|(games, start, route, body)| {
        let game = caller.post(games, start).created();
        let game = format!("{games}/{}", text(&game["id"]));
        (game.clone(), format!("{game}/{route}"), body)
    })
}

fn with(body: &Value, field: &str, value: impl Into<Value>) -> Value {
    let mut body = body.clone();
    body[field] = value.into();
    body
}

#[test]
fn fifty_requests_with_one_key_make_one_move_and_get_one_reply() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let callers = [Api::stranger(&server), Api::stranger(&replica)];
    for (game, route, body) in openings(&callers[0]) {
        let body = with(&body, "idempotency_key", "k");
        let replies = at_once(50, |n| callers[n % 2].post(&route, body.clone()).ok());
        let view = callers[0].get(&game).ok();
        assert_eq!(view["version"], 2);
        assert!(replies.iter().all(|reply| *reply == view));
    }
}

#[test]
fn fifty_requests_that_expect_one_version_make_one_move_and_49_conflicts() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let callers = [Api::stranger(&server), Api::stranger(&replica)];
    for (game, route, body) in openings(&callers[0]) {
        let body = with(&body, "expected_version", 1);
        let mut replies = at_once(50, |n| callers[n % 2].post(&route, body.clone()));
        replies.sort_by_key(|reply| reply.status);
        let view = callers[0].get(&game).ok();
        assert_eq!((&replies[0].ok(), &view["version"]), (&view, &json!(2)));
        for reply in &replies[1..] {
            assert_eq!(reply.problem(409, "stale_version")["game"], view);
        }
    }
}

#[test]
fn a_repeat_gets_the_first_reply_after_the_game_has_moved_on_and_the_server_restarted() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let firsts = openings(&caller).map(|(game, route, body)| {
        let body = with(&with(&body, "idempotency_key", "k"), "expected_version", 1);
        let first = caller.post(&route, body.clone()).ok();
        caller.post(&format!("{game}/resign"), json!({})).ok();
        (game, route, body, first)
    });
    let server = server.restart();
    let caller = Api::stranger(&server);
    for (game, route, body, first) in firsts {
        assert_eq!(caller.post(&route, body).ok(), first);
        assert_eq!(caller.get(&game).ok()["version"], 3);
    }
}

#[test]
fn a_key_is_the_same_in_the_body_and_in_the_header_quoted_or_bare() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    for (_, route, body) in openings(&caller) {
        let keyed = with(&body, "idempotency_key", "a\"1");
        let first = caller.post(&route, keyed.clone()).ok();
        for header in [r#"a"1"#, r#""a\"1""#] {
            let caller = caller.with_header("Idempotency-Key", header);
            assert_eq!(caller.post(&route, body.clone()).ok(), first);
            assert_eq!(caller.post(&route, keyed.clone()).ok(), first);
        }
        let two_keys = caller
            .with_header("Idempotency-Key", "b")
            .post(&route, keyed);
        two_keys.problem(422, "invalid_field");
    }
}

#[test]
fn a_key_is_1_to_255_characters() {
    let server = Server::start();
    let caller = Api::stranger(&server);
    let [(_, route, body), _] = openings(&caller);
    let send = |length| caller.post(&route, with(&body, "idempotency_key", "é".repeat(length)));
    for length in [0, 256] {
        let problem = send(length).problem(422, "invalid_field");
        assert_eq!(problem["field"], "idempotency_key");
    }
    assert_eq!(send(255).ok()["version"], 2);
}

#[test]
fn a_key_belongs_to_the_first_move_that_was_made_with_it() {
    let server = Server::start();
    let caller = Api::stranger(&server).with_header("Idempotency-Key", "k");
    let game = caller.post(GAMES, known_deal()).created();
    let ask = |rank| caller.post(&url(&game, "/asks"), json!({"rank": rank}));
    ask("A").problem(422, "rank_not_held");
    let first = ask("Q").ok();
    assert_eq!(ask("queens").ok(), first);
    for other in [ask("K"), caller.post(&url(&game, "/resign"), json!({}))] {
        assert_eq!(other.problem(422, "idempotency_mismatch")["game"], first);
    }
}

#[test]
fn each_seat_has_keys_of_its_own() {
    let server = Server::start();
    let [host, guest] = table_of_two(&Api::stranger(&server), json!({}));
    let caller = Api::stranger(&server).with_header("Idempotency-Key", "k");
    let first = play(&caller, &host);
    let view = caller.post(&url(&guest, "/resign"), json!({})).ok();
    assert_eq!((&view["id"], &view["version"]), (&guest["id"], &json!(4)));
    assert_eq!(play(&caller, &host), first);
}

#[test]
fn a_start_takes_one_key_per_app() {
    let server = Server::start();
    let (bot, other) = (Api::player(&server, "bot"), Api::player(&server, "other"));
    for (games, different) in [
        (GAMES, json!({"rules": "books"})),
        (ANIMALS, json!({"tree": "zoo"})),
    ] {
        let body = json!({"idempotency_key": games});
        let replies = at_once(20, |_| bot.post(games, body.clone()).created());
        let first = &replies[0];
        assert!(replies.iter().all(|reply| reply == first));
        bot.post(&format!("{games}/{}/resign", text(&first["id"])), json!({}));
        assert_eq!(&bot.post(games, body.clone()).created(), first);

        assert_ne!(other.post(games, body.clone()).created()["id"], first["id"]);
        for body in [
            with(&different, "idempotency_key", games),
            with(&body, "player", "player-2"),
        ] {
            bot.post(games, body).problem(422, "idempotency_mismatch");
        }
    }
    assert_eq!(server.database.sql("SELECT kind FROM games").len(), 4);
}

#[test]
fn a_repeated_start_does_not_give_back_a_seat_that_was_left() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let body = json!({"opponents": ["human"], "idempotency_key": "k"});
    let host = bot.post(GAMES, body.clone()).created();
    crate::go_fish::join(&bot, &host, json!({})).created();
    assert_eq!(bot.post(GAMES, body.clone()).created(), host);
    bot.delete(&url(&host, "")).expect(204);
    bot.post(GAMES, body).problem(404, "not_found");
}

#[test]
fn strangers_who_pick_the_same_key_get_games_of_their_own() {
    let server = Server::start();
    let stranger = Api::stranger(&server).with_header("Idempotency-Key", "1");
    let with_public_key = Api::player(&server, "public").with_header("Idempotency-Key", "1");
    for games in [GAMES, ANIMALS] {
        let start = |caller: &Api| caller.post(games, json!({})).created()["id"].clone();
        assert_ne!(start(&stranger), start(&stranger));
    }
    let keyed = with_public_key.post(GAMES, json!({})).created();
    assert_ne!(stranger.post(GAMES, json!({})).created()["id"], keyed["id"]);
}
