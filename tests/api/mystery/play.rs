//! One game, from its start to its end.

use super::*;
use crate::{
    animals::support::each,
    harness::{Database, at_once, eventually},
};

#[test]
fn a_stranger_wins_a_zoo_game_by_its_buttons_alone() {
    let server = Server::start();
    let mut game = Game::start(&server.stranger(), json!({"max_turns": 100}));
    let opening = fields(
        &game.view,
        &["version", "status", "tree", "daily", "result"],
    );
    assert_eq!(opening, json!([1, "active", "zoo", null, null]));
    while let Some(action) = game.view["actions"].get(0).cloned() {
        let before = game.view["remaining"].as_u64();
        game.make(text(&action["move"]), action["body"].clone());
        assert_eq!(last_entry(&game.view)["text"], action["label"]);
        assert!(game.view["remaining"].as_u64() <= before);
    }
    assert_eq!(game.view["result"]["reason"], "solved");
    assert_eq!(
        game.view["result"]["secret"],
        last_entry(&game.view)["animal"]
    );
    assert_eq!(game.read(), game.view);
}

#[test]
fn typed_questions_and_guesses_find_a_poodle() {
    let server = Server::start();
    let mut game = Game::start(&server.stranger(), json!({"secret": "Poodles"}));
    for (typed, kind, answer) in [
        ("is it a mammal", "question", "yes"),
        ("can it fly?", "question", "no"),
        ("is it bigger than a horse?", "question", "no"),
        ("does it start with P", "question", "yes"),
        ("is it a lion?", "guess", "no"),
        ("dog", "guess", "yes"),
    ] {
        let entry = fields(&game.ask(typed), &["kind", "answer"]);
        assert_eq!(entry, json!([kind, answer]), "{typed}");
    }
    assert_eq!(last_entry(&game.view)["too_broad"], true);
    assert_eq!(game.view["status"], "active");
    game.guess("a POODLE");
    let result = fields(&game.view["result"], &["reason", "secret", "turns"]);
    assert_eq!(result, json!(["solved", "poodle", 7]));
    let late = game.try_move("questions", json!({"text": "gibberish"}));
    assert_eq!(late.problem(409, "game_over")["game"], game.view);
}

#[test]
fn a_wrong_guess_earns_a_clue_and_an_alias_wins() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "duck"}));
    let entry = game.guess("newts");
    let clue =
        json!({"question": tree.id_of("Can it fly?"), "text": "Can it fly?", "answer": "yes"});
    assert_eq!((&entry["answer"], &entry["clue"]), (&json!("no"), &clue));
    assert_eq!(game.view["remaining"], 2);
    assert_eq!(game.guess("frog")["clue"], Value::Null);
    game.guess("mallard");
    let result = fields(&game.view["result"], &["reason", "secret", "emoji"]);
    assert_eq!(result, json!(["solved", "duck", "🦆"]));
}

#[test]
fn an_unknown_answer_a_repeat_and_a_refusal_cost_no_turn() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "newt", "max_turns": 3}));
    assert_eq!(game.ask("is it loud")["answer"], "unknown");
    game.ask("can it fly");
    game.guess("frog");
    game.make("questions", json!({"question": tree.id_of("Can it fly?")}));
    assert!(text(&game.view["message"]).contains("Can it fly? No."));
    game.guess("frogs");
    assert_eq!(
        each(&game.view["history"], "answer"),
        ["unknown", "no", "no"]
    );

    for (route, body, code) in [
        (
            "questions",
            json!({"text": "zxqv wubble"}),
            "not_understood",
        ),
        (
            "questions",
            json!({"text": "what color is it?"}),
            "not_understood",
        ),
        ("guesses", json!({"animal": "unicorn"}), "not_understood"),
        ("guesses", json!({"animal": " "}), "invalid_field"),
        ("questions", json!({"text": ""}), "invalid_field"),
        (
            "questions",
            json!({"text": "fur ".repeat(100)}),
            "invalid_field",
        ),
        (
            "questions",
            json!({"question": tree.id_of("newt")}),
            "invalid_field",
        ),
        (
            "questions",
            json!({"text": "fur?", "question": "a-1"}),
            "invalid_field",
        ),
        ("questions", json!({}), "invalid_field"),
    ] {
        game.try_move(route, body).problem(422, code);
    }
    assert_eq!(
        (game.read(), &game.view["turns_left"]),
        (game.view.clone(), &json!(1))
    );
    game.ask("does it have legs");
    let result = fields(&game.view["result"], &["reason", "secret", "turns"]);
    assert_eq!(result, json!(["out_of_turns", "newt", 3]));
}

#[test]
fn two_secrets_with_the_same_answers_show_the_same_views_and_refusals() {
    let server = Server::start();
    let client = server.stranger();
    let [lion, tiger] = ["lion", "tiger"].map(|secret| {
        let game = Game::start(&client, json!({"secret": secret}));
        let texts = [
            "mammal?",
            "can it fly",
            "mammal?",
            "what color is it",
            "liger tigon",
            "zxqv",
        ];
        texts.map(|typed| {
            let reply = game.try_move("questions", json!({"text": typed}));
            let mut body = reply.expect(reply.status);
            let view = if reply.status == 200 {
                &mut body
            } else {
                &mut body["game"]
            };
            (view["id"], view["expires_at"]) = (Value::Null, Value::Null);
            body
        })
    });
    assert_eq!(lion, tiger);
    let suggestion = &lion[3]["suggestions"][0];
    assert_eq!(suggestion["body"]["expected_version"], 4, "{}", lion[3]);
}

#[test]
fn both_retry_guards_hold_across_a_restart() {
    let (server, tree) = pond();
    let start = json!({"secret": "frog", "idempotency_key": "start"});
    let mut game = Game::on(&tree, start.clone());
    let opening = game.view.clone();
    let ask = json!({"text": "can it fly", "idempotency_key": "ask"});
    let replies = at_once(4, |_| game.try_move("questions", ask.clone()).ok());
    game.guess("otter");

    let server = server.restart();
    let tree = tree.on(&server);
    game.client = tree.client.clone();
    assert_eq!(game.read(), game.view);
    assert_eq!(Game::on(&tree, start).view, opening);
    let again = game.try_move("questions", ask.clone()).ok();
    assert!(replies.iter().all(|first| *first == again));
    let other = game.try_move("questions", with(ask, "text", "is it green"));
    other.problem(422, "idempotency_mismatch");
    let stale = game.try_move("guesses", json!({"animal": "frog", "expected_version": 2}));
    assert_eq!(stale.problem(409, "stale_version")["game"], game.view);
}

#[test]
fn a_bad_start_names_its_field() {
    let server = Server::start();
    let client = server.stranger();
    for (request, field) in [
        (json!({"secret": "zxqv"}), "secret"),
        (json!({"secret": "dog", "daily": true}), "secret"),
        (json!({"max_turns": 0}), "max_turns"),
        (json!({"max_turns": 20, "daily": true}), "max_turns"),
        (json!({"date": "2020-01-01", "daily": true}), "date"),
        (json!({"date": "today"}), "date"),
    ] {
        let problem = client.post(GAMES, request).problem(422, "invalid_field");
        assert_eq!(problem["field"], field);
    }
    let starter = client.post(GAMES, json!({"tree": "default"}));
    assert!(text(&starter.problem(409, "too_few_facts")["detail"]).contains("at least 3"));
}

#[test]
fn a_game_speaks_its_language_on_that_languages_zoo() {
    let server = Server::start();
    for (language, secret, question, answer, end) in [
        ("es", "león", "¿es un mamífero?", " Sí. ", "¡Sí, es un león"),
        (
            "fr",
            "lion",
            "est-ce un mammifère",
            " Oui. ",
            "Oui, c'est un lion",
        ),
        (
            "de",
            "Löwe",
            "ist es ein Säugetier?",
            " Ja. ",
            "Ja, es ist ein Löwe",
        ),
    ] {
        let options = json!({"language": language, "secret": secret});
        let mut game = Game::start(&server.stranger(), options);
        assert_eq!(game.view["tree"], format!("zoo-{language}"));
        game.ask(question);
        assert!(
            text(&game.view["message"]).contains(answer),
            "{}",
            game.view
        );
        game.guess(secret);
        assert!(
            text(&game.view["message"]).starts_with(end),
            "{}",
            game.view
        );
    }
}

#[test]
fn a_keyless_game_expires_and_an_apps_game_stays() {
    let server = Server::on(&Database::new(), &["--expiry-days", "0.000002"]);
    let [kept, keyless] = [server.player("bot"), server.stranger()]
        .map(|client| Game::start(&client, json!({"daily": true})));
    assert!(kept.view["expires_at"].is_null() && keyless.view["expires_at"].is_string());
    eventually("the keyless game is gone", || {
        (keyless.client.get(&keyless.url()).status == 404).then_some(())
    });
    assert_eq!(kept.read(), kept.view);
}
