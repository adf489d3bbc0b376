//! Reverting lessons, edits and imports.

use serde_json::{Value, json};

use crate::{
    animals::support::{PETS, STARTER, Tree, each, planted, preorder, starter, with},
    harness::eventually,
};

/// Returns a node as `needs_rewording` lists it, with the dropped question of an honest lesson.
fn leftover(tree: &Tree, way: &str, question: &str, animal: &str) -> Value {
    let mut node = tree.node(way);
    node["suggestion"] =
        json!({"text": question, "animal": animal, "answer": "yes", "swap": false});
    node
}

#[test]
fn reverting_a_vandal_keeps_honest_lessons_and_reports_the_questions_that_survive() {
    let (_server, tree) = planted(PETS);
    tree.teach("vandal", "yy", "Rude one?", "junk one");
    tree.teach("teacher", "yyn", "Wild?", "wolf");
    tree.teach("vandal", "nn", "Rude two?", "junk two");
    tree.teach("teacher", "nny", "Big?", "emu");
    let (before, changes) = (tree.outline(), tree.changes());

    let rehearsal = tree.revert(json!({"player": "vandal", "dry_run": true}));
    assert_eq!((tree.outline(), tree.changes()), (before, changes.clone()));
    let report = tree.revert(json!({"player": "vandal"}));
    assert_eq!(
        tree.outline(),
        "Furry?(Barks?(Wild?(wolf, dog), cat), Swims?(fish, Rude two?(emu, parrot)))"
    );
    for report in [rehearsal, report] {
        assert_eq!(
            each(&report["reverted"], "id"),
            [changes[1].clone(), changes[3].clone()]
        );
        assert_eq!(
            report["needs_rewording"],
            json!([leftover(&tree, "nn", "Big?", "emu")])
        );
    }
    let taught =
        |player| tree.client.get(&format!("/v1/players/{player}")).ok()["animals_taught"].clone();
    assert_eq!([taught("vandal"), taught("teacher")], [0, 2]);

    let changes = tree.changes();
    assert_eq!(
        tree.revert(json!({"player": "vandal"}))["reverted"],
        json!([])
    );
    assert_eq!(tree.changes(), changes);
}

#[test]
fn reverting_since_a_time_leaves_what_came_before() {
    let (_server, tree) = planted(PETS);
    tree.teach("teacher", "yy", "Wild?", "wolf");
    let (file, earlier) = (tree.file("records"), tree.list("/changes", "at")[0].clone());
    let since = eventually("the clock has moved on", || {
        tree.teach(
            "vandal",
            "nn",
            &format!("Number {}?", tree.changes().len()),
            "junk",
        );
        let at = tree.list("/changes", "at")[0].clone();
        if at == earlier {
            tree.revert_latest();
        }
        Some(at).filter(|at| *at != earlier)
    });
    tree.reword(&tree.node_url("yn"), "kitten");
    tree.delete(&tree.node_url("ny"));
    tree.revert(json!({"since": since}));
    assert_eq!(tree.file("records"), file);
}

#[test]
fn a_revert_takes_only_the_changes_that_match_all_its_fields() {
    let (_server, tree) = planted(PETS);
    tree.teach("vandal", "yy", "Wild?", "wolf");
    tree.teach("vandal", "nn", "Big?", "emu");
    tree.teach("teacher", "ny", "Long?", "eel");
    let by_vandal = json!({"player": "vandal"});
    tree.revert(with(by_vandal.clone(), "since", "2999-01-01T00:00:00Z"));
    tree.revert(with(by_vandal, "changes", &tree.changes()[..2]));
    assert_eq!(
        tree.animals(),
        ["cat", "dog", "eel", "fish", "parrot", "wolf"]
    );
}

#[test]
fn a_revert_that_names_nothing_or_a_foreign_change_is_refused() {
    let (_server, tree) = planted(PETS);
    tree.client
        .post("/v1/animals/trees", json!({"name": "other"}))
        .created();
    let foreign = tree.client.get("/v1/animals/trees/other/changes").ok()["items"][0]["id"].clone();
    tree.teach("teacher", "yy", "Wild?", "wolf");
    let before = tree.outline();
    for what in [
        json!({}),
        json!({"since": "noon"}),
        json!({"changes": [tree.changes()[0], foreign]}),
    ] {
        tree.try_revert(what).problem(422, "invalid_field");
    }
    assert_eq!(tree.outline(), before);
}

#[test]
fn what_cannot_be_reverted_is_skipped_with_a_reason() {
    let (_server, tree) = planted(PETS);
    let reason = |change: &Value| {
        let report = tree.revert(json!({"changes": [change]}));
        assert_eq!(
            (&report["reverted"], &report["skipped"][0]["id"]),
            (&json!([]), change)
        );
        report["skipped"][0]["reason"].to_string()
    };
    assert!(reason(&tree.changes()[0]).contains("made the tree"));
    tree.teach("teacher", "yy", "Wild?", "wolf");
    tree.delete(&tree.node_url("yyy"));
    assert!(reason(&tree.changes()[1]).contains("already been deleted"));
    tree.revert_latest();
    assert!(reason(&tree.changes()[0]).contains("A revert"));
    assert!(reason(&tree.changes()[1]).contains("already been reverted"));
    tree.reword(&tree.node_url("nn"), "macaw");
    tree.reword(&tree.node_url("nn"), "budgie");
    assert!(reason(&tree.changes()[1]).contains("reworded again"));
    tree.import(preorder(PETS)).ok();
    tree.import(preorder(PETS)).ok();
    assert!(reason(&tree.changes()[1]).contains("later import"));
}

#[test]
fn a_lesson_whose_animal_is_all_that_is_left_goes_once_the_rest_is_back() {
    let (_server, tree) = planted("cat");
    tree.teach("teacher", "", "Barks?", "dog");
    tree.delete(&tree.node_url("n"));
    tree.teach("teacher", "", "Swims?", "fish");
    tree.revert_change(&tree.changes()[2]);
    assert_eq!(tree.outline(), "fish");
    tree.revert(json!({"since": "2000-01-01T00:00:00Z"}));
    assert_eq!(tree.outline(), "cat");
}

#[test]
fn an_edit_is_reverted_wherever_its_guess_has_moved() {
    let (_server, tree) = planted(PETS);
    tree.reword(&tree.node_url("yy"), "junk");
    tree.teach("teacher", "yy", "Wild?", "wolf");
    tree.delete(&tree.node_url("y"));
    let changes = tree.changes();
    tree.revert_change(&changes[2]);
    assert_eq!(tree.animals(), ["fish", "parrot"]);
    tree.revert_change(&changes[0]);
    assert_eq!(
        tree.outline(),
        "Furry?(Barks?(Wild?(wolf, dog), cat), Swims?(fish, parrot))"
    );
    assert_eq!(tree.animals(), ["cat", "dog", "fish", "parrot", "wolf"]);
}

#[test]
fn reverting_an_import_brings_back_the_earlier_tree_with_its_ids_and_history() {
    let (_server, tree) = starter();
    let question = tree.teach("teacher", "y", "Small?", "cod");
    let file = tree.file("records");
    tree.import(preorder(PETS)).ok();
    let imported = tree.node_url("");
    tree.revert_latest();
    assert_eq!((tree.file("records"), tree.node("y")), (file, question));
    tree.client.get(&imported).problem(409, "tree_changed");

    tree.revert(json!({"player": "teacher"}));
    assert_eq!(tree.outline(), STARTER);
}

#[test]
fn a_question_that_outlives_its_animal_is_shown_until_it_is_reworded() {
    let (_server, tree) = planted(PETS);
    tree.teach("vandal", "yy", "Rude one?", "junk one");
    tree.teach("teacher", "yyy", "Wild?", "wolf");
    tree.teach("vandal", "nn", "Rude two?", "junk two");
    tree.teach("teacher", "nny", "Big?", "emu");
    let shown = || {
        let mut listed = tree.list("/changes", "needs_rewording");
        listed.retain(|node| !node.is_null());
        listed.reverse();
        let reported = tree.get("/health").ok()["needs_rewording"].take();
        assert_eq!(reported.as_array().cloned().unwrap_or_default(), listed);
        listed
    };
    assert!(shown().is_empty());

    tree.delete(&tree.node_url("yyyn"));
    tree.revert(json!({"player": "vandal"}));
    let second = leftover(&tree, "nn", "Big?", "emu");
    assert_eq!(
        shown(),
        [leftover(&tree, "yy", "Wild?", "wolf"), second.clone()]
    );
    tree.reword(&tree.node_url("yy"), "Is it wild?");
    assert_eq!(shown(), [second]);
    tree.revert_latest();
    assert_eq!(shown().len(), 2);
}
