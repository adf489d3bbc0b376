//! Reading an animal's facts, and settling them.

use serde_json::{Value, json};

use super::FARM;
use crate::{
    animals::support::{APP, PETS, STARTER, Tree, imported, lesson, planted, starter, text, with},
    harness::Server,
};

const BARK: &str = "Does it bark?";
const SWIM: &str = "Does it swim?";
const BIG: &str = "Is it big?";

#[test]
fn anyone_reads_what_the_zoo_believes() {
    let server = Server::start();
    let zoo = Tree::of(&server.stranger(), "zoo");
    let animal = zoo.get(&format!("/animals/{}", zoo.id_of("dog"))).ok();
    assert_eq!(
        (&animal["name"], &animal["places"]),
        (&json!("dog"), &json!(1))
    );
    assert_eq!(zoo.facts("dog")["Is it a mammal?"], (1.0, false));
    let question = zoo.id_of("Is it a mammal?");
    zoo.get(&format!("/animals/{question}"))
        .problem(404, "not_found");
}

#[test]
fn a_corrected_animal_moves_and_a_revert_gives_back_the_same_file() {
    let (_server, tree) = imported(FARM);
    let file = tree.file("records");
    assert!(tree.finds("cat", &[BARK]) && !tree.finds("cat", &[]));

    let reply = tree.settle("cat", BARK, "no");
    assert_eq!(reply["change"], tree.changes()[0]);
    assert_eq!(reply["animals"][0]["name"], "cat");
    assert_eq!(tree.facts("cat")[BARK], (0.0, true));
    assert!(tree.finds("cat", &[]));
    assert_eq!(reply["animals"][0]["places"], 1);
    assert_eq!(tree.first_guess(&[]), "Is it a cat?");
    assert!(tree.finds("cow", &[BIG]) && tree.finds("dog", &[BARK, SWIM]));
    let summary = &tree.list("/changes", "summary")[0];
    assert_eq!(summary, "Settled \"Does it bark?\" as no for \"cat\"");

    assert_eq!(tree.settle("cat", BARK, "no")["change"], Value::Null);
    tree.revert_latest();
    assert_eq!(tree.file("records"), file);
    assert!(!tree.facts("cat")[BARK].1);
}

#[test]
fn sometimes_is_found_by_either_answer_and_null_hands_the_fact_back() {
    let (_server, tree) = imported(FARM);
    tree.settle("cat", BARK, "sometimes");
    assert_eq!(tree.facts("cat")[BARK], (0.5, true));
    assert!(tree.finds("cat", &[BARK]));
    tree.settle("cat", BARK, Value::Null);
    assert_eq!(tree.facts("cat")[BARK], (1.0, false));
    assert!(tree.finds("cat", &[BARK]) && !tree.finds("cat", &[]));
    tree.revert_latest();
    assert!(tree.finds("cat", &[]) && tree.finds("cat", &[BARK]));
}

#[test]
fn players_cannot_outvote_a_settled_fact() {
    let (_server, tree) = imported(FARM);
    tree.settle("cow", SWIM, "no");
    for number in 0..8 {
        let player = json!({"mode": "smart", "player": format!("pupil {number}")});
        let game = tree.play_saying(player, &[BIG, SWIM, "Is it a cow?"]);
        assert_eq!(game.view["result"]["reason"], "guessed");
    }
    assert_eq!(tree.facts("cow")[SWIM], (0.0, true));
    tree.settle("cow", SWIM, Value::Null);
    assert!(tree.facts("cow")[SWIM].0 > 0.0);
}

#[test]
fn a_lesson_that_contradicts_a_settled_fact_waits_and_its_approval_hides_nobody() {
    let (_server, tree) = planted(PETS);
    tree.client
        .patch(&tree.url(""), json!({"review": "none"}))
        .ok();
    tree.settle("cat", "Furry?", "yes");
    tree.settle("parrot", "Barks?", "yes");
    // By the way to the guess, by its own question, and by what it says of the wrong guess.
    tree.try_teach("ny", lesson("cat", "Purrs?", "yes"))
        .expect(202);
    tree.try_teach("ny", lesson("parrot", "Barks?", "no"))
        .expect(202);
    let seal = tree
        .try_teach("nn", lesson("seal", "Barks?", "yes"))
        .expect(202);
    tree.try_teach("yy", lesson("cat", "Purrs?", "yes")).ok();

    let approve = tree.url(&format!("/proposals/{}/approve", seal["id"]));
    tree.client.post(&approve, json!({})).ok();
    assert!(tree.finds("parrot", &["Barks?"]) && tree.finds("seal", &["Barks?"]));
    assert_eq!(tree.facts("parrot")["Barks?"], (1.0, true));
}

#[test]
fn the_only_question_of_a_built_in_tree_can_be_corrected() {
    const WATER: &str = "Does it live exclusively in water?";
    let (server, tree) = starter();
    tree.settle("shark", WATER, "no");
    assert_eq!(tree.outline(), "Is it a shark?(shark, elephant)");
    let mut game = tree.start(json!({}));
    assert_eq!(
        game.answer("yes")["result"]["reason"],
        "guessed",
        "it is asked only once"
    );
    assert_eq!(tree.facts("elephant")[WATER], (0.0, false));
    assert_eq!(Tree::of(&server.stranger(), "default").outline(), STARTER);
    tree.revert_latest();
    assert_eq!(tree.outline(), STARTER);
    assert_eq!(tree.list("/questions", "text"), [WATER]);
}

#[test]
fn reverting_a_vandal_removes_their_animal_and_question_after_it_was_moved() {
    let (_server, tree) = planted(PETS);
    tree.teach("vandal", "yy", "Buy now?", "spam");
    tree.settle("spam", "Furry?", "no");
    tree.revert(json!({"player": "vandal"}));
    assert_eq!(tree.outline(), PETS);
    assert_eq!(
        tree.list("/questions", "text"),
        ["Barks?", "Furry?", "Swims?"]
    );
}

#[test]
fn a_settled_fact_follows_a_rewording_and_a_revert_keeps_the_new_name() {
    let (_server, tree) = planted(PETS);
    tree.settle("dog", "Barks?", "no");
    let change = tree.changes()[0].clone();
    tree.reword(&tree.term_url("animals", "dog"), "hound");
    tree.reword(&tree.term_url("questions", "barks"), "Bays?");
    assert_eq!(tree.facts("hound")["Bays?"], (0.0, true));
    tree.revert_change(&change);
    assert_eq!(
        tree.outline(),
        "Furry?(Bays?(hound, cat), Swims?(fish, parrot))"
    );
}

#[test]
fn a_change_whose_animal_was_deleted_waits_for_that_to_be_reverted() {
    let (_server, tree) = planted(PETS);
    tree.settle("dog", "Furry?", "no");
    tree.delete(&tree.term_url("animals", "dog"));
    let changes = tree.changes();
    let report = tree.revert(json!({"changes": [changes[1]]}));
    assert_eq!(report["skipped"][0]["id"], changes[1]);
    tree.revert(json!({"changes": changes[..2]}));
    assert_eq!(tree.outline(), PETS);
}

#[test]
fn games_under_way_go_on_and_another_replica_follows_at_once() {
    let (server, tree) = planted(PETS);
    let replica = Server::on(&server.database, &[]);
    let there = tree.on(&replica);
    let (mut at_cut, mut at_root) = (there.play("y"), there.play(""));
    assert!(!there.facts("dog")["Furry?"].1);
    tree.settle("dog", "Furry?", "no");
    assert_eq!(at_cut.answer("no")["prompt"], "Is it a cat?");
    assert_eq!(at_root.follow("nn")["prompt"], "Is it a dog?");
    assert_eq!(there.facts("dog")["Furry?"], (0.0, true));
}

#[test]
fn settling_a_fact_of_a_sheet_does_not_make_the_guesser_start_again() {
    let (server, tree) = imported(FARM);
    let revision = || {
        server
            .database
            .sql("SELECT CAST(MAX(revision) AS TEXT) FROM editions")
    };
    let (before, mut game) = (revision(), tree.play(""));
    tree.settle("cat", BARK, "no");
    assert_eq!(revision(), before);
    while game.view["prompt"] != "Is it a cat?" {
        game.answer("no");
    }
}

#[test]
fn settled_facts_survive_a_copy_and_a_restart() {
    let (server, tree) = imported(FARM);
    tree.settle("cat", BARK, "no");
    let copy = json!({"name": "copy", "from": "test"});
    tree.client.post("/v1/animals/trees", copy).created();
    let server = server.restart();
    for name in ["test", "copy"] {
        let tree = Tree::of(&server.moderator(APP), name);
        assert_eq!(tree.facts("cat")[BARK], (0.0, true));
        assert!(tree.finds("cat", &[]));
    }
}

#[test]
fn a_bad_request_names_its_fault_and_changes_nothing() {
    let (_server, tree) = imported(FARM);
    let (cat, bark) = (tree.id_of("cat"), tree.id_of(BARK));
    let good = json!({"animal": cat, "question": bark, "answer": "no"});
    let other = |field: &str, value: &str| json!([good, with(good.clone(), field, value)]);
    for (facts, field) in [
        (json!([]), "facts"),
        (other("animal", "nonsense"), "facts[1].animal"),
        (other("animal", &bark), "facts[1].animal"),
        (other("question", "starter-4"), "facts[1].question"),
        (other("answer", "yes"), "facts[1]"),
        (other("answer", "maybe"), "facts"),
        (json!([{"animal": cat, "question": bark}]), ""),
    ] {
        let problem = tree.try_settle(facts).problem(422, "invalid_field");
        assert!(text(&problem["field"]).starts_with(field), "{problem}");
    }
    assert_eq!(
        (tree.changes().len(), tree.facts("cat")[BARK]),
        (1, (1.0, false))
    );
}
