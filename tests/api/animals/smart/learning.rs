use serde_json::json;

use super::{beliefs, eight_animals, mentions, play, start, teach};
use crate::{
    animals::support::{PETS, Tree, lesson, planted},
    harness::Server,
};

fn play_classic(tree: &Tree, player: &str, way: &str) {
    let mut game = tree.start(json!({"player": player}));
    assert_eq!(game.follow(way)["result"]["reason"], "guessed");
}

#[test]
fn the_paths_of_a_tree_are_its_first_evidence() {
    let (_server, tree) = planted(PETS);
    let end = play(&tree, "player-1", "cat", &["Furry?"]).view;
    let misses = end["history"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|turn| turn["prompt"] == "Is it a dog?");
    assert_eq!(
        (&end["result"]["animal"], misses.count()),
        (&json!("cat"), 0)
    );
}

#[test]
fn a_classic_lesson_teaches_the_smart_guesser_its_animal_and_its_question() {
    let (_server, tree) = planted(PETS);
    assert!(!mentions(&tree, "wolf"));
    tree.play("yyn").teach("wolf", "Wild?", "yes");
    assert!(mentions(&tree, "wolf") && mentions(&tree, "Wild?"));
}

#[test]
fn an_animal_that_many_think_of_in_either_mode_comes_sooner() {
    let (_server, tree) = planted(PETS);
    let only_guess = || tree.start(json!({"mode": "smart", "max_turns": 1})).view["guess"].clone();
    for player in ["player-1", "player-2"] {
        play_classic(&tree, player, "nny");
    }
    assert_eq!(only_guess(), "parrot");
    for player in ["player-3", "player-4", "player-5"] {
        play(&tree, player, "cat", &["Furry?"]);
    }
    assert_eq!(only_guess(), "cat");
}

#[test]
fn what_one_replica_learns_or_forgets_reaches_another_and_a_fresh_process() {
    let (server, tree) = eight_animals();
    let replica = Server::on(&server.database, &[]);
    let elsewhere = tree.on(&replica);
    let before = beliefs(&elsewhere);

    teach(
        &tree,
        "teacher",
        &["Big?"],
        lesson("dragon", "Fiery?", "yes"),
    );
    tree.teach("teacher", "yyy", "White?", "yeti");
    let learned = beliefs(&elsewhere);
    assert!(learned.iter().any(|belief| belief.contains("dragon")));
    let server = server.restart();
    let tree = tree.on(&server);
    assert_eq!(beliefs(&tree), learned);

    tree.revert(json!({"player": "teacher"}));
    assert_eq!(beliefs(&elsewhere), before);
}

#[test]
fn one_named_player_counts_once() {
    let (_server, tree) = planted(PETS);
    let before = beliefs(&tree);
    play_classic(&tree, "player-1", "yyy");
    let once = beliefs(&tree);
    assert_ne!(once, before);
    play_classic(&tree, "player-1", "yyy");
    assert_eq!(beliefs(&tree), once);
    play_classic(&tree, "player-2", "yyy");
    assert_ne!(beliefs(&tree), once);
}

#[test]
fn a_rewording_does_not_give_a_player_a_second_say() {
    let (_server, tree) = planted(PETS);
    play_classic(&tree, "player-1", "yyy");
    tree.reword(&tree.node_url("yy"), "hound");
    tree.reword(&tree.node_url("y"), "Howls?");
    let once = beliefs(&tree);
    play_classic(&tree, "player-1", "yyy");
    assert_eq!(beliefs(&tree), once);
}

#[test]
fn a_locked_tree_learns_nothing() {
    let (_server, tree) = planted(PETS);
    let before = beliefs(&tree);
    tree.lock(true);
    play_classic(&tree, "player-1", "yyy");
    assert_eq!(
        play(&tree, "player-1", "cat", &[]).view["result"]["reason"],
        "guessed"
    );
    assert_eq!(
        play(&tree, "player-1", "yeti", &[]).view["result"]["reason"],
        "stumped"
    );
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_barred_player_and_a_resigned_game_teach_nothing() {
    let (_server, tree) = planted(PETS);
    let before = beliefs(&tree);
    tree.bar("vandal");
    play_classic(&tree, "vandal", "yyy");
    assert_eq!(
        play(&tree, "vandal", "cat", &[]).view["result"]["reason"],
        "guessed"
    );
    let lesson = play(&tree, "vandal", "yeti", &[]).try_move("lessons", json!({"animal": "yeti"}));
    lesson.problem(403, "player_barred");
    let mut game = start(&tree, "player-1");
    game.answer("yes");
    game.make("resign", json!({}));
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_trees_first_bar_holds_for_a_game_that_has_already_begun() {
    let (_server, tree) = planted(PETS);
    let before = beliefs(&tree);
    let mut game = tree.start(json!({"player": "vandal"}));
    game.follow("yy");
    tree.bar("vandal");
    assert_eq!(game.answer("yes")["result"]["reason"], "guessed");
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_copy_of_a_tree_starts_with_its_evidence_and_then_learns_alone() {
    let (_server, tree) = planted(PETS);
    tree.teach("teacher", "yy", "Wild?", "wolf");
    teach(&tree, "teacher", &[], json!({"animal": "yeti"}));
    let before = beliefs(&tree);
    tree.client
        .post(
            "/v1/animals/trees",
            json!({"name": "copy", "from": tree.name}),
        )
        .created();
    let copy = Tree::of(&tree.client, "copy");
    assert_eq!(beliefs(&copy), before);
    teach(&copy, "teacher", &[], json!({"animal": "dragon"}));
    assert_eq!(beliefs(&tree), before);
}
