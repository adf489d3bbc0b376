//! What moderation does to the evidence.

use serde_json::{Value, json};

use super::{beliefs, confidences, eight_animals, mentions, play, start, teach};
use crate::animals::support::{PETS, Tree, imported, lesson, planted, text};

#[test]
fn reverting_a_player_takes_out_their_games_and_leaves_the_others() {
    let (_server, tree) = eight_animals();
    play(&tree, "teacher", "yak", &["Big?", "Furry?"]);
    let honest = beliefs(&tree);
    play(&tree, "vandal", "ant", &["Big?", "Furry?", "Swims?"]);
    let poisoned = beliefs(&tree);
    assert_ne!(poisoned, honest);

    assert_eq!(
        tree.revert(json!({"player": "vandal", "dry_run": true}))["opinions_removed"],
        1
    );
    assert_eq!(beliefs(&tree), poisoned);
    assert_eq!(
        tree.revert(json!({"player": "vandal"}))["opinions_removed"],
        1
    );
    assert_eq!(beliefs(&tree), honest);
}

#[test]
fn reverting_a_period_takes_out_its_games_and_leaves_the_table() {
    let (_server, tree) = eight_animals();
    let before = beliefs(&tree);
    play(&tree, "player-1", "ant", &["Big?"]);
    teach(&tree, "player-2", &[], lesson("dragon", "Fiery?", "yes"));
    assert_eq!(
        tree.revert(json!({"since": "2999-01-01T00:00:00Z"}))["opinions_removed"],
        0
    );
    tree.revert(json!({"since": "2000-01-01T00:00:00Z"}));
    assert_eq!(beliefs(&tree), before);
    assert_eq!(tree.get("").ok()["animal_count"], 8);
}

#[test]
fn reverting_a_lesson_takes_out_its_evidence_but_leaves_an_animal_that_another_taught() {
    let (_server, tree) = eight_animals();
    teach(&tree, "teacher", &["Big?"], json!({"animal": "dragon"}));
    let before = beliefs(&tree);

    let mut game = tree.start(json!({"mode": "smart", "player": "vandal", "max_turns": 1}));
    game.answer("no");
    game.teach("dragon", "Smelly?", "yes");
    tree.teach("vandal", "yyy", "Slimy?", "dragon");
    assert_ne!(beliefs(&tree), before);
    tree.revert(json!({"changes": tree.changes()[..2]}));
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_rewording_keeps_the_evidence_through_any_number_of_names() {
    let (_server, tree) = imported("animal,Big?\nwhale,1\nyak,1\nyak,1\nant,0\ncod,0\n");
    let before = confidences(&tree);
    tree.reword(&tree.term_url("animals", "yak"), "ox");
    tree.reword(&tree.term_url("animals", "ox"), "zebu");
    tree.reword(&tree.term_url("questions", "big"), "Large?");
    tree.reword(&tree.term_url("questions", "large"), "Huge?");

    assert_eq!(confidences(&tree), before);
    assert!(mentions(&tree, "zebu") && mentions(&tree, "Huge?"));
    assert!(!mentions(&tree, "yak") && !mentions(&tree, "Big?"));
}

#[test]
fn reverting_a_merge_gives_each_animal_its_own_evidence_back() {
    let (_server, tree) = eight_animals();
    tree.reword(&tree.term_url("animals", "yak"), "ox");
    let before = beliefs(&tree);
    assert_eq!(
        tree.reword(&tree.term_url("animals", "ox"), "ant")["places"],
        2
    );
    assert_eq!(tree.get("").ok()["animal_count"], 7);
    tree.revert_latest();
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_reverted_lesson_on_a_former_name_leaves_the_renamed_animal_its_evidence() {
    let (_server, tree) = eight_animals();
    tree.reword(&tree.term_url("animals", "yak"), "ox");
    let before = beliefs(&tree);
    tree.teach("vandal", "nnn", "Smelly?", "yak");
    tree.revert(json!({"player": "vandal"}));
    assert_eq!(beliefs(&tree), before);
}

#[test]
fn a_confirmed_guess_counts_for_the_animal_that_it_now_names() {
    let (_server, tree) = planted("Furry?(Barks?(dog, cat), Swims?(fish, cat))");
    let mut game = tree.play("nn");
    tree.reword(&tree.node_url("nn"), "parrot");
    assert_eq!(game.answer("yes")["result"]["animal"], "parrot");
    assert_eq!(
        tree.start(json!({"mode": "smart", "max_turns": 1})).view["guess"],
        "parrot"
    );
}

#[test]
fn a_deleted_animal_is_not_guessed_until_the_deletion_is_reverted() {
    for (_server, tree) in [eight_animals(), planted(&PETS.replace("cat", "cod"))] {
        let before = beliefs(&tree);
        tree.delete(&tree.term_url("animals", "cod"));
        assert!(!mentions(&tree, "a cod"));
        tree.revert_latest();
        assert_eq!(beliefs(&tree), before);
    }
}

#[test]
fn what_stands_only_in_the_evidence_can_be_reworded_deleted_and_brought_back() {
    let (_server, tree) = planted(PETS);
    teach(&tree, "teacher", &[], lesson("dragn", "Firey?", "yes"));
    tree.reword(&tree.term_url("animals", "dragn"), "dragon");
    tree.reword(&tree.term_url("questions", "firey"), "Fiery?");
    assert!(mentions(&tree, "dragon"));

    tree.delete(&tree.term_url("animals", "dragon"));
    tree.delete(&tree.term_url("questions", "fiery"));
    assert!(!mentions(&tree, "drag") && !mentions(&tree, "Fi"));
    assert_eq!(tree.animals(), ["cat", "dog", "fish", "parrot"]);
    assert_eq!(
        tree.list("/questions", "text"),
        ["Barks?", "Furry?", "Swims?"]
    );

    tree.revert(json!({"changes": tree.changes()[..4]}));
    assert!(mentions(&tree, "dragn"));
    assert_eq!(tree.list("/questions?search=fi", "text"), ["Firey?"]);
    assert_eq!(tree.outline(), PETS);
}

/// Teaches an animal with no question, and returns the change's id.
fn name(tree: &Tree, player: &str, animal: &str) -> Value {
    teach(tree, player, &[], json!({"animal": animal}));
    tree.changes().remove(0)
}

fn dragons(tree: &Tree) -> Vec<Value> {
    tree.list("/animals?search=drag", "name")
}

#[test]
fn reverting_a_lesson_whose_animal_was_deleted_spares_a_later_lesson() {
    let (_server, tree) = planted(PETS);
    let first = name(&tree, "vandal", "dragon");
    tree.delete(&tree.term_url("animals", "dragon"));
    name(&tree, "teacher", "dragon");
    tree.revert_change(&first);
    assert_eq!(dragons(&tree), ["dragon"]);
}

#[test]
fn reverting_a_deletion_does_not_bring_back_a_reverted_lesson() {
    let (_server, tree) = planted(PETS);
    let taught = name(&tree, "vandal", "dragon");
    tree.delete(&tree.term_url("animals", "dragon"));
    let deleted = tree.changes().remove(0);
    tree.revert_change(&taught);
    tree.revert_change(&deleted);
    assert_eq!(tree.animals(), ["cat", "dog", "fish", "parrot"]);
}

#[test]
fn reverting_a_lesson_follows_its_animal_to_a_new_name() {
    let (_server, tree) = planted(PETS);
    let first = name(&tree, "vandal", "dragon");
    tree.reword(&tree.term_url("animals", "dragon"), "dragonfly");
    name(&tree, "teacher", "dragon");
    tree.revert_change(&first);
    assert_eq!(dragons(&tree), ["dragon"]);
}

#[test]
fn reverting_a_rewording_takes_only_the_lessons_that_it_renamed() {
    let (_server, tree) = planted(PETS);
    // This game misses before there is a dragon to guess, or its player could not teach one.
    let mut missed = super::play(&tree, "teacher", "", &[]);
    let first = name(&tree, "vandal", "dragn");
    tree.reword(&tree.term_url("animals", "dragn"), "dragon");
    let reworded = tree.changes().remove(0);
    missed.make("lessons", json!({"animal": "dragon"}));
    tree.revert_change(&first);
    tree.revert(json!({"changes": [reworded]}));
    assert_eq!(dragons(&tree), ["dragon"]);
}

#[test]
fn a_running_game_moves_on_from_a_guess_that_has_been_deleted() {
    let (_server, tree) = eight_animals();
    let mut game = start(&tree, "player-1");
    while game.view["phase"] == "question" {
        game.answer("yes");
    }
    tree.delete(&tree.term_url("animals", text(&game.view["guess"])));
    assert_eq!(game.read()["guess"], "[removed]");
    let view = game.answer("yes");
    assert_eq!(view["status"], "active");
    assert!(!view.to_string().contains("bear"), "{view}");
}
