//! A tree never outgrows a file, and a game never goes on for ever.

use serde_json::json;

use super::support::{APP, PETS, Tree, imported, lesson, planted, starter, text};

const MAX_DEPTH: usize = 1_000;
const MAX_MOVES: usize = 2_500;

/// Every yes leads to a guess, and the last no to "last".
fn chain(depth: usize) -> String {
    let steps = (1..=depth).map(|n| format!("Q:Number {n}?\nA:animal {n}\n"));
    steps.chain(["A:last\n".to_owned()]).collect()
}

fn url_of_last(tree: &Tree) -> String {
    tree.url(&format!(
        "/nodes/{}",
        text(&tree.list("/nodes?search=last", "id")[0])
    ))
}

#[test]
fn lessons_stop_at_the_greatest_depth_that_a_file_may_have() {
    let (_server, tree) = imported(&chain(MAX_DEPTH - 1));
    let teach = |animal| {
        let url = format!("{}/lessons", url_of_last(&tree));
        tree.client
            .post(&url, lesson(animal, &format!("Is it {animal}?"), "yes"))
    };
    teach("deep").ok();
    teach("deeper").problem(409, "tree_full");
    tree.teach("teacher", "y", "Shallow?", "crab");

    assert_eq!(tree.get("/health").ok()["max_depth"], MAX_DEPTH);
    tree.import(tree.file("records")).ok();
    tree.import(chain(MAX_DEPTH + 1)).problem(413, "too_large");
}

#[test]
fn a_deletion_is_not_reverted_if_the_tree_would_be_too_deep() {
    let (_server, tree) = imported(&chain(MAX_DEPTH));
    tree.delete(&tree.node_url("y"));
    let url = format!("{}/lessons", url_of_last(&tree));
    tree.client.post(&url, lesson("deep", "Deep?", "yes")).ok();
    let (file, changes) = (tree.file("records"), tree.changes());

    tree.try_revert(json!({"changes": [changes[1]]}))
        .problem(409, "tree_full");
    assert_eq!(tree.file("records"), file);
    tree.revert(json!({"changes": changes[..2]}));
    assert_eq!(tree.get("/health").ok()["max_depth"], MAX_DEPTH);
}

#[test]
fn nothing_grows_a_tree_past_the_size_of_a_file() {
    for nearly_full in [
        "record_count = 499999",
        "text_bytes = 32 * 1024 * 1024 - 17 * 8",
    ] {
        let (server, tree) = planted(PETS);
        tree.delete(&tree.node_url("nn"));
        tree.teach("teacher", "n", "Long?", "eel");
        let (outline, deletion) = (tree.outline(), tree.changes()[1].clone());
        // The counts stand in for a tree that would take too long to import.
        server.database.sql(&format!(
            "UPDATE editions SET {nearly_full} WHERE tree IN (SELECT id FROM trees WHERE app = '{APP}')"
        ));
        let fox = lesson("fox", "Red?", "yes");
        tree.try_teach("yy", fox.clone()).problem(409, "tree_full");
        tree.play("yyn")
            .try_move("lessons", fox)
            .problem(409, "tree_full");
        tree.try_revert(json!({"changes": [deletion]}))
            .problem(409, "tree_full");
        if nearly_full.starts_with("text_bytes") {
            let longer = tree
                .client
                .patch(&tree.node_url("yy"), json!({"text": "hound"}));
            longer.problem(409, "tree_full");
        }
        assert_eq!(tree.outline(), outline);
        tree.reword(&tree.node_url("yy"), "ox");
    }
}

#[test]
fn a_game_ends_after_its_last_allowed_move() {
    let (server, tree) = starter();
    let mut game = tree.play("y");
    game.make("undo", json!({}));
    // Repeats that answer and undo in the database, until two moves are left.
    server.database.sql(&format!(
        "WITH RECURSIVE later (number) AS (
             SELECT 4 UNION ALL SELECT number + 1 FROM later WHERE number < {MAX_MOVES} - 1)
         INSERT INTO moves (game, version, seat, at, body)
         SELECT game, number, seat, at, body FROM later JOIN moves ON version = 2 + number % 2"
    ));
    assert_eq!(game.answer("yes")["phase"], "guess");
    assert_eq!(game.make("undo", json!({}))["version"], MAX_MOVES + 1);
    assert_eq!(game.answer("yes")["result"]["reason"], "move_limit");
}
