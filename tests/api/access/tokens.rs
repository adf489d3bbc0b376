//! A token is one player, and can do nothing more.

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{ANIMALS, CHAT, TOKENS, TREES, holder, teach, until_refused};
use crate::{
    contract::{Api, each, list, text},
    go_fish::{GAMES, JOINS, join, play, play_out, url},
    harness::{Database, Server, eventually},
};

fn token_for(key: &Api, player: &str) -> Api {
    key.token(json!({"player": player}))
}

fn seconds_left(token: &Value) -> i64 {
    let expiry: Timestamp = text(&token["expires_at"]).parse().unwrap();
    Timestamp::now().duration_until(expiry).as_secs()
}

#[test]
fn a_token_says_whom_it_stands_for_and_never_has_its_key_s_role() {
    let server = Server::start();
    let key = Api::moderator(&server, "home");
    let request = json!({"player": "p1", "display_name": "Ann", "tree": "zoo"});
    let made = key.post(TOKENS, request).created();
    assert!((3_500..=3_600).contains(&seconds_left(&made)));
    let grant = json!({
        "player": "p1", "display_name": "Ann", "tree": "zoo",
        "expires_at": made["expires_at"], "guest": false,
    });
    let told = holder(&server, &made).get("/v1/key").ok();
    assert_eq!(
        told,
        json!({"app": "home", "role": "player", "token": grant})
    );
}

#[test]
fn a_bad_request_for_a_token_names_its_cause() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    let month = 30 * 24 * 3_600;
    let longest = key.post(TOKENS, json!({"player": "p1", "expires_in": month}));
    assert!(seconds_left(&longest.created()) > month - 100);
    for (request, field) in [
        (json!({}), "player"),
        (json!({"player": "p1", "expires_in": 0}), "expires_in"),
        (
            json!({"player": "p1", "expires_in": month + 1}),
            "expires_in",
        ),
        (json!({"player": "p1", "tree": "a b"}), "tree"),
        (json!({"player": "p1", "guest_link": "x"}), "guest_link"),
    ] {
        let refusal = key.post(TOKENS, request).problem(422, "invalid_field");
        assert_eq!(refusal["field"], field);
    }
    let on_no_tree = json!({"player": "p1", "tree": "zooo"});
    key.post(TOKENS, on_no_tree).problem(404, "not_found");
    let public = Api::moderator(&server, "public");
    let refusal = public.post(TOKENS, json!({"player": "p1"}));
    refusal.problem(404, "not_found");
    assert_eq!(server.database.sql("SELECT player FROM tokens"), ["p1"]);
}

#[test]
fn a_token_plays_as_its_player_under_its_name_whatever_the_request_says() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    let ann = key.token(json!({"player": "p1", "display_name": "Ann"}));
    let game = ann
        .post(GAMES, json!({"display_name": "Teacher"}))
        .created();
    assert_eq!(game["players"][0]["name"], "Ann");
    assert_eq!(game["expires_at"], Value::Null);
    play_out(&ann, game.clone());
    let totals = key.get("/v1/players/p1").ok();
    assert_eq!(totals["go_fish"]["played"], 1);
    assert_eq!(totals["display_name"], "Ann");
    assert_eq!(ann.get("/v1/players/p1").ok(), totals);
    let games = ann.get(&format!("{GAMES}?player=p1")).ok();
    assert_eq!(each(&games["items"], "id"), json!([game["id"]]));
}

#[test]
fn another_player_s_game_is_hidden_even_while_it_is_cached() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    let (ann, ben) = (token_for(&key, "p1"), token_for(&key, "p2"));
    let host = ann.post(GAMES, json!({"opponents": ["human"], "rules": "books"}));
    let host = host.created();
    let guest = join(&ben, &host, json!({})).created();
    let nobody_s = key.post(GAMES, json!({})).created();
    for (caller, game) in [(&ben, &host), (&ann, &guest), (&ann, &nobody_s)] {
        let refusal = caller.post(&url(game, "/resign"), json!({}));
        assert_eq!(refusal.problem(404, "not_found").get("game"), None);
    }
    let host = play(&ann, &ann.get(&url(&host, "")).ok());
    ben.post(&url(&host, "/resign"), json!({})).expect(404);
    assert_eq!(key.get(&url(&guest, "")).ok()["status"], "active");
}

#[test]
fn players_who_send_the_same_idempotency_key_never_share_a_game_a_seat_or_a_reply() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    let [ann, ben, ann_later] = ["p1", "p2", "p1"].map(|player| token_for(&key, player));
    let table = key.post(GAMES, json!({"opponents": ["human", "human"]}));
    let invitation = table.created()["table_invitation"].clone();
    for (path, request, id) in [
        (GAMES, json!({"idempotency_key": "1"}), "id"),
        (ANIMALS, json!({"idempotency_key": "2"}), "id"),
        (
            JOINS,
            json!({"invitation": invitation, "idempotency_key": "3"}),
            "id",
        ),
        (
            CHAT,
            json!({"text": "hello", "idempotency_key": "4"}),
            "conversation",
        ),
    ] {
        let [first, other, repeat] = [&ann, &ben, &ann_later].map(|caller| {
            let reply = caller.post(path, request.clone());
            assert!(reply.status < 300, "{reply:?}");
            reply.expect(reply.status)[id].clone()
        });
        assert_ne!(first, other, "{path}");
        assert_eq!(first, repeat, "{path}");
    }
    let root = ann.get(&format!("{TREES}/default/nodes/root")).ok();
    let lessons = format!("{TREES}/default/nodes/{}/lessons", text(&root["no"]));
    let lesson =
        json!({"animal": "hen", "question": "Clucks?", "answer": "y", "idempotency_key": "1"});
    let taught = ann.post(&lessons, lesson.clone()).ok();
    assert_eq!(ann_later.post(&lessons, lesson.clone()).ok(), taught);
    ben.post(&lessons, lesson).problem(409, "tree_changed");
}

#[test]
fn a_token_with_a_tree_uses_it_by_default_and_finds_no_other() {
    let server = Server::start();
    let key = Api::moderator(&server, "home");
    key.post(TREES, json!({"name": "class"})).created();
    let pupil = key.token(json!({"player": "p1", "tree": "class"}));
    let trees = pupil.get(&format!("{TREES}?limit=1")).ok();
    assert_eq!(each(&trees["items"], "name"), json!(["class"]));
    assert_eq!(trees["next"], Value::Null);
    let own = pupil.post(ANIMALS, json!({"language": "es"})).created();
    assert_eq!(own["tree"], "class");
    let chatted = pupil.post(CHAT, json!({"text": "animals"})).ok();
    assert_eq!(chatted["animals"]["tree"], "class");
    let smart = pupil.post(CHAT, json!({"text": "smart"})).ok();
    assert_eq!(smart["animals"]["tree"], "class");
    teach(&pupil, "class", "hen").ok();

    for tree in ["default", "zoo"] {
        let start = pupil.post(ANIMALS, json!({"tree": tree}));
        start.problem(404, "not_found");
        let chat = pupil.post(CHAT, json!({"text": "list", "tree": tree}));
        chat.problem(404, "not_found");
    }
    // The player's own game is no way into another tree, through REST or through chat.
    let message = json!({"text": "animals", "tree": "zoo", "player": "p1", "conversation": "c"});
    let elsewhere = key.post(CHAT, message).ok()["animals"].clone();
    let path = format!("{ANIMALS}/{}", text(&elsewhere["id"]));
    let answer = pupil.post(&format!("{path}/answers"), json!({"answer": "no"}));
    answer.problem(404, "not_found");
    let said = pupil.post(CHAT, json!({"text": "no", "conversation": "c"}));
    assert_ne!(said.ok()["animals"]["tree"], "zoo");
    assert_eq!(key.get(&path).ok()["version"], elsewhere["version"]);
    let listed = pupil.get(&format!("{ANIMALS}?player=p1")).ok();
    let ids = each(&listed["items"], "id");
    assert!(list(&ids).contains(&own["id"]) && !list(&ids).contains(&elsewhere["id"]));
}

#[test]
fn a_token_chats_alone_and_only_in_its_own_conversation() {
    let server = Server::start();
    let key = Api::moderator(&server, "home");
    let (ann, ben) = (token_for(&key, "p1"), token_for(&key, "p2"));
    for more in [
        json!({"group": true, "conversation": "class"}),
        json!({"moderator": true}),
        json!({"tree": "new", "tree_from": "zoo"}),
    ] {
        let mut message = more;
        message["text"] = json!("hello");
        ann.post(CHAT, message).problem(403, "forbidden");
    }
    let on_new_tree = json!({"text": "animals", "tree": "new"});
    ann.post(CHAT, on_new_tree);
    key.get(&format!("{TREES}/new")).problem(404, "not_found");

    for owner in [&ann, &key] {
        let begun = owner.post(CHAT, json!({"text": "go fish"})).ok();
        let next = json!({"text": "hello", "conversation": begun["conversation"]});
        ben.post(CHAT, next.clone()).problem(404, "not_found");
        owner.post(CHAT, next).ok();
    }
    let in_class = |text| json!({"text": text, "conversation": "class"});
    assert!(ann.post(CHAT, in_class("go fish")).ok()["go_fish"].is_object());
    assert!(ben.post(CHAT, in_class("hello")).ok()["go_fish"].is_null());
}

#[test]
fn a_token_neither_reads_nor_enters_the_leaderboard_of_a_conversation_that_it_names() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    let lose_in = |caller: &Api, chat: &str, player: &str| {
        for text in ["go fish", "resign", "yes"] {
            let name = format!("Name of {player}");
            let message =
                json!({"text": text, "conversation": chat, "player": player, "display_name": name});
            caller.post(CHAT, message).ok();
        }
    };
    lose_in(&key, "class", "p1");
    lose_in(&key, "club", "p2");
    let outsider = token_for(&key, "p3");
    lose_in(&outsider, "class", "p3");

    let board = "/v1/leaderboard?conversation=class";
    assert_eq!(each(&key.get(board).ok()["items"], "player"), json!(["p1"]));
    outsider.get(board).problem(403, "forbidden");
    let message = json!({"text": "leaderboard", "conversation": "class"});
    let whole_app = outsider.post(CHAT, message).text;
    assert!(whole_app.contains("Name of p2"), "{whole_app}");
}

#[test]
fn a_token_s_leaderboard_gives_away_no_other_player_s_id() {
    let server = Server::start();
    let key = Api::player(&server, "home");
    for (player, name) in [("id-1", "Ann"), ("id-2", "Ben"), ("id-3", "Cy")] {
        let game = key.post(
            GAMES,
            json!({"player": player, "display_name": name, "rules": "books"}),
        );
        key.post(&url(&game.created(), "/resign"), json!({})).ok();
    }
    let ben = token_for(&key, "id-2");
    let board = ben.get("/v1/leaderboard?limit=2").ok();
    assert_eq!(each(&board["items"], "player"), json!(["", "id-2"]));
    assert_eq!(each(&board["items"], "display_name"), json!(["Ann", "Ben"]));
    assert_eq!(board["next"], Value::Null);
    // With cursors of its own making, a token could find each id a letter at a time.
    let cursor = key.get("/v1/leaderboard?limit=1").ok()["next"].clone();
    let page = ben.get(&format!("/v1/leaderboard?after={}", text(&cursor)));
    page.problem(403, "forbidden");
}

#[test]
fn each_token_has_the_rate_limits_of_one_address() {
    let server = Server::on(&Database::new(), &["--rate-limit", "2"]);
    let key = Api::player(&server, "home");
    for token in ["p1", "p2"].map(|player| token_for(&key, player)) {
        let statuses = [(); 3].map(|()| token.get(TREES).status);
        assert_eq!(statuses, [200, 200, 429]);
    }
    key.get(TREES).ok();
    Api::stranger(&server).get(TREES).ok();
}

#[test]
fn a_token_ends_at_its_time_with_its_key_and_with_its_player_at_every_server() {
    let server = Server::start();
    let replica = Server::on(&server.database, &[]);
    let (revoked, key) = (
        Api::player(&server, "home"),
        Api::moderator(&server, "home"),
    );
    let at_replica = |key: &Api, request| holder(&replica, &key.post(TOKENS, request).created());
    let [of_revoked, erased, spared] = [(&revoked, "p1"), (&key, "p2"), (&key, "p3")]
        .map(|(key, player)| at_replica(key, json!({"player": player})));
    let elsewhere = at_replica(&Api::player(&server, "other"), json!({"player": "p2"}));
    for token in [&of_revoked, &erased, &spared, &elsewhere] {
        token.get(TREES).ok();
    }

    until_refused(&at_replica(&key, json!({"player": "p3", "expires_in": 1})));
    server.database.run(&["keys", "revoke", "1"]);
    until_refused(&of_revoked);
    key.delete("/v1/players/p2").expect(204);
    erased.get(TREES).problem(401, "bad_key");
    spared.get(TREES).ok();
    elsewhere.get(TREES).ok();
    at_replica(&key, json!({"player": "p2"})).get(TREES).ok();
}

#[test]
fn tokens_survive_a_backup_as_hashes_and_the_expired_are_swept() {
    let server = Server::on(&Database::sqlite(), &[]);
    let key = Api::player(&server, "home");
    let [kept, _] =
        ["kept", "expired"].map(|player| key.post(TOKENS, json!({"player": player})).created());
    let expire = "UPDATE tokens SET expires_at = 1 WHERE player = 'expired'";
    server.database.sql(expire);
    let backup = server.database.folder().join("copy.bak");
    server.database.run(&["backup", backup.to_str().unwrap()]);
    let (_, secret) = text(&kept["token"]).rsplit_once('_').unwrap();
    let stored = std::fs::read(&backup).unwrap();
    let holds = |bytes: &[u8]| stored.windows(bytes.len()).any(|window| window == bytes);
    assert!(holds(b"kept") && !holds(secret.as_bytes()) && !holds(&hex::decode(secret).unwrap()));

    let restored = Database::new();
    restored.run(&["restore", backup.to_str().unwrap()]);
    let server = Server::on(&restored, &[]);
    holder(&server, &kept).get("/v1/players/kept").ok();
    let is_swept = || restored.sql("SELECT player FROM tokens") == ["kept"];
    eventually("the expired token is swept", || is_swept().then_some(()));
}

#[test]
fn a_token_in_the_url_opens_no_ordinary_route_and_reaches_no_log() {
    let server = Server::on(&Database::new(), &["--require-key"]);
    let key = Api::player(&server, "home");
    let made = key.post(TOKENS, json!({"player": "p1"})).created();
    let (token, ann) = (text(&made["token"]), holder(&server, &made));
    let game = ann.post(GAMES, json!({})).created();
    let by_url = url(&game, &format!("?access_token={token}"));
    let keyless = Api::stranger(&server).get(&by_url);
    keyless.problem(401, "key_required");
    let last = ann.get(&by_url);
    assert!(last.status == 422 && !last.text.contains(token));

    let request_id = last.header("x-request-id").unwrap();
    let log = eventually("the last request is logged", || {
        Some(server.log()).filter(|log| log.contains(request_id))
    });
    assert!(!log.contains(token) && !key.get("/metrics").text.contains(token));
}

#[test]
fn a_key_s_label_names_its_changes_but_not_those_of_its_players() {
    let server = Server::start();
    let create = "keys create --app home --role moderator --label".split(' ');
    let create = Vec::from_iter(create.chain(["Staff room"]));
    let key = Api::stranger(&server).with_key(&server.database.run(&create));
    teach(&token_for(&key, "p1"), "default", "hen").ok();
    teach(&key, "default", "cow").ok();
    let root = format!("{TREES}/default/nodes/root");
    key.send("PATCH", &root, r#"{"text": "Is it furry?"}"#).ok();
    let changes = &key.get(&format!("{TREES}/default/changes")).ok()["items"];
    assert_eq!(each(changes, "player"), json!(["key:1", "key:1", "p1"]));
    let names = json!(["Staff room", "Staff room", null]);
    assert_eq!(each(changes, "display_name"), names);
}
