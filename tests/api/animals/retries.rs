//! Moves and lessons that are sent twice.

use serde_json::json;

use super::support::{PETS, lesson, planted, starter, with};
use crate::harness::at_once;

#[test]
fn a_move_for_an_earlier_version_is_refused() {
    let (_server, tree) = planted(PETS);
    let game = tree.play("yyn");
    for (name, body) in [
        ("answers", json!({"answer": "no"})),
        ("undo", json!({})),
        ("resign", json!({})),
        ("lessons", lesson("fox", "Red?", "yes")),
    ] {
        let refusal = game.try_move(name, with(body, "expected_version", 3));
        assert_eq!(refusal.problem(409, "stale_version")["game"], game.view);
    }
    assert_eq!(tree.outline(), PETS);
}

#[test]
fn a_repeat_gets_the_first_reply_after_the_game_has_moved_on() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.play("");
    let moves = [
        ("answers", json!({"answer": "no", "expected_version": 1})),
        ("undo", json!({})),
        ("answers", json!({"answer": "yes"})),
        ("answers", json!({"answer": "yes"})),
        ("answers", json!({"answer": "no"})),
        ("lessons", lesson("fox", "Red?", "yes")),
    ];
    let sent: Vec<_> = (1..)
        .zip(moves)
        .map(|(number, (name, body))| {
            let body = with(body, "idempotency_key", format!("key-{number}"));
            (name, body.clone(), game.make(name, body).clone())
        })
        .collect();
    for (name, body, first) in sent {
        assert_eq!(game.try_move(name, body).ok(), first);
    }
    assert_eq!(game.read(), game.view);
    assert_eq!(tree.list("/animals?search=fox", "places"), [1]);
}

#[test]
fn a_key_serves_one_move_however_it_is_spelled() {
    let (_server, tree) = planted(PETS);
    let game = tree.play("");
    let send = |name, body| game.try_move(name, with(body, "idempotency_key", "key"));
    let first = send("answers", json!({"answer": "yes"})).ok();
    assert_eq!(send("answers", json!({"answer": "Yep"})).ok(), first);
    send("answers", json!({"answer": "no"})).problem(422, "idempotency_mismatch");
    send("undo", json!({})).problem(422, "idempotency_mismatch");
}

#[test]
fn a_lesson_that_races_its_own_repeats_is_stored_once() {
    let (_server, tree) = starter();
    let game = tree.play("yn");
    let cod = with(lesson("cod", "Small?", "yes"), "idempotency_key", "key");
    let in_game = at_once(8, |_| game.try_move("lessons", cod.clone()).ok());
    let url = format!("{}/lessons", tree.node_url("n"));
    let dog = with(lesson("dog", "Barks?", "yes"), "idempotency_key", "key");
    let at_node = at_once(8, |_| tree.client.post(&url, dog.clone()).ok());

    for replies in [in_game, at_node] {
        assert!(
            replies.iter().all(|reply| *reply == replies[0]),
            "{replies:?}"
        );
    }
    assert_eq!(tree.changes().len(), 2);
}

#[test]
fn a_lesson_with_no_game_is_repeated_as_it_was_first_answered() {
    let (_server, tree) = planted(PETS);
    let url = format!("{}/lessons", tree.node_url("yy"));
    let send = |key, animal| {
        let client = tree.client.with_header("Idempotency-Key", key);
        client.post(&url, lesson(animal, "Purrs?", "yes"))
    };
    let first = send("key", "cat").ok();
    tree.teach("teacher", "yyy", "Big?", "lion");

    assert_eq!(send("key", "cat").ok(), first);
    send("key", "lynx").problem(422, "idempotency_mismatch");
    send("another", "cat").problem(409, "tree_changed");
}
