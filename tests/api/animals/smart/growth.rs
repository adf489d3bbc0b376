//! A tree that has been played for long: its stored sums, and the memory for its guesser.

use serde_json::json;

use super::{TABLE, beliefs, eight_animals, play, start, teach};
use crate::{
    animals::support::{Tree, lesson},
    harness::{Database, Server, eventually},
};

/// Stores many more games like the latest one, each by a new player, as a release that kept no
/// sums would have left them.
fn repeat_latest_game(server: &Server) {
    server.database.sql(
        "WITH RECURSIVE copies (number) AS (
             SELECT 1 UNION ALL SELECT number + 1 FROM copies WHERE number < 2500)
         INSERT INTO opinions (edition, id, animal, source, answers, player, at)
         SELECT edition, next_id + number, animal, source, answers, 'crowd-' || number, at
         FROM copies, editions, (SELECT * FROM opinions WHERE at IS NOT NULL
                                 ORDER BY id DESC LIMIT 1) AS latest
         WHERE editions.id = edition",
    );
    server.database.sql(
        "UPDATE editions SET next_id = next_id + 2501, unsummed = unsummed + 2500
         WHERE id IN (SELECT edition FROM opinions WHERE player = 'crowd-1')",
    );
}

fn stored_sums(server: &Server) -> Vec<String> {
    server
        .database
        .sql("SELECT CAST(next_id AS TEXT) FROM sums")
}

/// Makes a tree with a vandal's game, a lesson and a crowd's games, and waits until they are
/// summed.
fn summed_tree() -> (Server, Tree) {
    let (server, tree) = eight_animals();
    play(&tree, "vandal", "ant", &["Big?", "Furry?", "Swims?"]);
    teach(
        &tree,
        "teacher",
        &["Big?"],
        lesson("dragon", "Fiery?", "yes"),
    );
    play(&tree, "player-1", "yak", &["Big?", "Furry?"]);
    repeat_latest_game(&server);
    let server = server.restart();
    eventually("the sums", || stored_sums(&server).pop());
    let tree = tree.on(&server);
    (server, tree)
}

/// Checks that the tree plays as it does when it is read from every opinion.
fn assert_plays_as_without_sums(server: Server, tree: &Tree) -> (Server, Tree) {
    let with_sums = (beliefs(tree), tree.file("knowledge"));
    server.database.sql("DELETE FROM sums");
    let server = server.restart();
    let tree = tree.on(&server);
    assert_eq!((beliefs(&tree), tree.file("knowledge")), with_sums);
    assert_eq!(stored_sums(&server).len(), 1);
    (server, tree)
}

#[test]
fn a_guesser_is_read_from_the_sums_and_not_from_the_games_in_them() {
    let (server, tree) = summed_tree();
    let (server, tree) = assert_plays_as_without_sums(server, &tree);
    let before = beliefs(&tree);
    let summed = "DELETE FROM opinions WHERE at IS NOT NULL AND id < (SELECT next_id FROM sums)";
    server.database.sql(summed);
    let server = server.restart();
    assert_eq!(beliefs(&tree.on(&server)), before);
}

#[test]
fn the_sums_outlast_a_rewording_and_the_revert_of_a_recent_game() {
    let (server, tree) = summed_tree();
    let sums = stored_sums(&server);
    tree.reword(&tree.term_url("animals", "yak"), "ox");
    tree.reword(&tree.term_url("animals", "dragon"), "wyvern");
    tree.reword(&tree.term_url("questions", "big"), "Large?");
    tree.revert(json!({"player": "crowd-2500"}));
    assert_eq!(stored_sums(&server), sums);
    assert_plays_as_without_sums(server, &tree);
}

#[test]
fn a_revert_takes_a_players_games_and_lessons_out_of_the_sums() {
    let (mut server, mut tree) = summed_tree();
    for player in ["vandal", "teacher"] {
        let before = tree.file("knowledge");
        tree.revert(json!({"player": player}));
        assert_ne!(tree.file("knowledge"), before);
        (server, tree) = assert_plays_as_without_sums(server, &tree);
    }
}

#[test]
fn reverting_a_merge_parts_what_the_sums_had_joined() {
    let (server, tree) = summed_tree();
    let before = tree.file("knowledge");
    tree.reword(&tree.term_url("animals", "yak"), "ant");
    let (_server, tree) = assert_plays_as_without_sums(server, &tree);
    tree.revert_latest();
    assert_eq!(tree.file("knowledge"), before);
}

#[test]
fn erasing_a_player_deletes_the_sums_that_know_them() {
    let (server, tree) = summed_tree();
    tree.client.delete("/v1/players/vandal").expect(204);
    assert_eq!(stored_sums(&server), [""; 0]);
}

#[test]
fn the_log_names_the_setting_when_trees_in_play_do_not_fit_in_memory() {
    let server = Server::on(&Database::new(), &["--guesser-memory", "0"]);
    let tree = Tree::of(&server.moderator("app"), "default");
    tree.import(TABLE).ok();
    start(&tree, "player-1");
    eventually("the warning", || server.log().find("--guesser-memory"));

    let (server, tree) = eight_animals();
    start(&tree, "player-1");
    start(&Tree::of(&server.stranger(), "zoo"), "player-1");
    assert!(!server.log().contains("--guesser-memory"));
}
