//! Statistics, the leaderboard and erasure.

use serde_json::{Value, json};

use crate::{
    contract::{Api, each, list, text},
    go_fish::{GAMES, join, known_deal, let_an_hour_pass, play_out, stacked, table_of_two, url},
    harness::{Server, at_once},
};

const ANIMALS: &str = "/v1/animals/games";

fn record([won, drawn, lost]: [u32; 3]) -> Value {
    json!({"played": won + drawn + lost, "won": won, "drawn": drawn, "lost": lost})
}

fn statistics(caller: &Api, player: &str) -> Value {
    caller.get(&format!("/v1/players/{player}")).ok()
}

/// Starts a game of Animals, gives these answers and returns its URL.
fn animals_game(caller: &Api, player: &str, answers: &[&str]) -> String {
    let game = caller.post(ANIMALS, json!({"player": player})).created();
    let game = format!("{ANIMALS}/{}", text(&game["id"]));
    for answer in answers {
        caller
            .post(&format!("{game}/answers"), json!({"answer": answer}))
            .ok();
    }
    game
}

fn teach_a_cod(caller: &Api, player: &str) -> String {
    let game = animals_game(caller, player, &["yes", "no"]);
    let lesson = json!({"animal": "cod", "question": "Does it attack people?", "answer": "no"});
    caller.post(&format!("{game}/lessons"), lesson).ok();
    game
}

fn win_against_a_nameless_guest(caller: &Api, player: &str) {
    let table = json!({"player": player, "opponents": ["human"], "rules": "books"});
    let guest = join(caller, &caller.post(GAMES, table).created(), json!({})).created();
    caller.post(&url(&guest, "/resign"), json!({})).ok();
}

#[test]
fn every_win_draw_and_loss_at_go_fish_is_counted_in_its_own_app() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let win = ["QH 2C 2D", "QS 3C 4C"];
    let draw = ["QH 5C 6C", "QS 3C 3D"];
    let loss = ["5C 6C 7C", "QS 3C 3D"];
    let games = [win, win, win, draw, draw, loss].map(|hands| {
        let start = json!({
            "player": "player-1", "display_name": "One",
            "deck": stacked(&hands, "8C QD"), "hand_size": 3,
        });
        bot.post(GAMES, start).created()
    });
    // Only a stacked deck makes each ending certain, so these are turned into games that count.
    server.database.sql("UPDATE games SET practice = FALSE");
    let server = server.restart();
    let bot = Api::player(&server, "bot");
    for game in games {
        let rank = &list(&game["actions"]).last().unwrap()["body"]["rank"];
        let end = bot.post(&url(&game, "/asks"), json!({"rank": rank})).ok();
        assert_eq!(end["status"], "finished");
    }
    let expected = json!({
        "player": "player-1", "display_name": "One",
        "go_fish": record([3, 2, 1]), "animals": record([0; 3]), "animals_taught": 0,
        "mystery": {"played": 0, "solved": 0, "streak": 0, "best_streak": 0},
    });
    assert_eq!(statistics(&bot, "player-1"), expected);
    let elsewhere = statistics(&Api::player(&server, "other"), "player-1");
    assert_eq!(elsewhere["go_fish"], record([0; 3]));
}

#[test]
fn at_animals_a_win_is_an_animal_that_was_not_guessed() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    animals_game(&bot, "player-1", &["yes", "yes"]);
    bot.delete(&animals_game(&bot, "player-1", &["yes"]))
        .expect(204);
    animals_game(&bot, "player-1", &["no"]);
    teach_a_cod(&bot, "player-1");
    let player = statistics(&bot, "player-1");
    assert_eq!(player["animals"], record([1, 0, 2]));
    assert_eq!(
        (&player["animals_taught"], &player["go_fish"]),
        (&json!(1), &record([0; 3]))
    );
}

#[test]
fn practice_games_and_tables_that_never_filled_are_left_out() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    for mut start in [
        json!({"seed": 1}),
        known_deal(),
        json!({"opponents": ["human"]}),
    ] {
        start["player"] = json!("player-1");
        play_out(&bot, bot.post(GAMES, start.clone()).created());
        bot.delete(&url(&bot.post(GAMES, start).created(), ""))
            .expect(204);
    }
    assert_eq!(bot.get("/v1/leaderboard").ok()["items"], json!([]));
}

#[test]
fn a_game_that_is_resigned_or_deleted_is_lost_exactly_once() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let [resigned, winner] = table_of_two(&bot, json!({}));
    at_once(10, |_| bot.post(&url(&resigned, "/resign"), json!({})));
    for seat in [&resigned, &winner] {
        bot.delete(&url(seat, "")).expect(204);
    }
    let alone = bot
        .post(GAMES, json!({"player": "player-1", "rules": "books"}))
        .created();
    at_once(10, |_| bot.delete(&url(&alone, "")));
    assert_eq!(statistics(&bot, "player-1")["go_fish"], record([0, 0, 2]));
    assert_eq!(statistics(&bot, "player-2")["go_fish"], record([1, 0, 0]));
}

#[test]
fn resigning_from_a_table_that_plays_on_is_lost_at_once_and_not_again() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    let table = json!({"player": "player-1", "opponents": ["human", "easy"], "rules": "books"});
    let host = bot.post(GAMES, table).created();
    let guest = join(&bot, &host, json!({"player": "player-2"})).created();
    for seat in [&host, &guest] {
        bot.post(&url(seat, "/resign"), json!({})).ok();
        assert_eq!(statistics(&bot, "player-1")["go_fish"], record([0, 0, 1]));
    }
    assert_eq!(statistics(&bot, "player-2")["go_fish"], record([0, 0, 1]));
}

#[test]
fn walking_away_from_a_timed_table_does_not_escape_its_result() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    // With the whole deck dealt, every ask succeeds and the first turn ends the game.
    let table =
        json!({"player": "player-1", "opponents": ["human"], "hand_size": 26, "turn_seconds": 60});
    let host = bot.post(GAMES, table).created();
    let mut guest = join(&bot, &host, json!({})).created();
    if guest["status"] == "active" {
        let_an_hour_pass(&server);
        guest = bot.post(&url(&guest, "/skips"), json!({})).ok();
    }
    assert_eq!(guest["status"], "finished");
    let winners = &guest["result"]["winners"];
    let expected = [json!([0]), json!([0, 1]), json!([1])].map(|them| u32::from(them == *winners));
    assert_eq!(statistics(&bot, "player-1")["go_fish"], record(expected));
}

#[test]
fn the_leaderboard_ranks_by_wins_or_lessons_and_pages_through_ties() {
    let server = Server::start();
    let bot = Api::player(&server, "bot");
    for winner in ["top", "top", "a b", "a", "B", "é/1"] {
        win_against_a_nameless_guest(&bot, winner);
    }
    teach_a_cod(&bot, "teacher");
    let ranked = |query| {
        each(
            &bot.pages(&format!("/v1/leaderboard?{query}"))
                .concat()
                .into(),
            "player",
        )
    };
    for query in ["limit=1", "limit=4&by=wins"] {
        assert_eq!(
            ranked(query),
            json!(["top", "B", "a", "a b", "é/1", "teacher"])
        );
    }
    assert_eq!(
        ranked("limit=2&by=taught"),
        json!(["teacher", "B", "a", "a b", "top", "é/1"])
    );
    assert_eq!(statistics(&bot, "%C3%A9%2F1")["go_fish"], record([1, 0, 0]));
    let elsewhere = Api::player(&server, "other").get("/v1/leaderboard").ok();
    assert_eq!(elsewhere, json!({"items": [], "next": null}));
}

#[test]
fn erasing_a_player_removes_their_games_and_name_and_keeps_what_they_taught() {
    let server = Server::start();
    let (bot, other) = (
        Api::moderator(&server, "bot"),
        Api::player(&server, "other"),
    );
    let [host, guest] = table_of_two(&bot, json!({"display_name": "Forget Me"}));
    let lesson = teach_a_cod(&bot, "player-1");
    let hello = json!({"conversation": "room", "player": "player-1", "text": "hello"});
    bot.post("/v1/chat", hello).ok();
    // More games than are deleted in one batch.
    let alone = at_once(70, |_| {
        bot.post(GAMES, json!({"player": "player-1"})).created()
    });
    win_against_a_nameless_guest(&other, "player-1");

    for _ in 0..2 {
        bot.delete("/v1/players/player-1").expect(204);
    }
    for game in [url(&host, ""), url(&alone[0], ""), lesson] {
        bot.get(&game).problem(404, "not_found");
    }
    let games = server
        .database
        .sql("SELECT kind FROM games WHERE app = 'bot'");
    assert_eq!(games, ["go_fish"]);
    let conversations = server.database.sql("SELECT app FROM conversations");
    assert!(conversations.is_empty());
    assert_eq!(
        bot.get(&url(&guest, "")).ok()["result"]["winners"],
        json!([1])
    );
    for path in [
        &url(&guest, "?after_version=0"),
        "/v1/leaderboard",
        "/v1/animals/trees/default/changes",
    ] {
        let shown = bot.get(path).ok().to_string();
        assert!(
            !shown.contains("player-1") && !shown.contains("Forget Me"),
            "{shown}"
        );
    }
    assert_eq!(bot.get("/v1/animals/trees/default").ok()["animal_count"], 3);
    assert_eq!(statistics(&other, "player-1")["go_fish"], record([1, 0, 0]));
}
