//! Reverting deletions, in any order.

use serde_json::json;

use crate::animals::support::{PETS, each, planted};

#[test]
fn a_deleted_branch_comes_back_above_what_has_been_taught_since() {
    let (_server, tree) = planted(PETS);
    let dog = tree.node("yy");
    tree.delete(&tree.node_url("yy"));
    tree.teach("teacher", "y", "Big?", "lion");
    tree.revert_change(&tree.changes()[1]);
    assert_eq!(
        tree.outline(),
        "Furry?(Barks?(dog, Big?(lion, cat)), Swims?(fish, parrot))"
    );
    assert_eq!(tree.node("yy"), dog);
}

#[test]
fn a_deletion_is_reverted_as_if_only_the_later_one_had_happened() {
    for (later, outline) in [
        ("y", "Furry?(dog, Swims?(fish, parrot))"),
        ("n", "Barks?(dog, cat)"),
    ] {
        let (_server, tree) = planted(PETS);
        let file = tree.file("records");
        tree.delete(&tree.node_url("yy"));
        tree.delete(&tree.node_url(later));
        let changes = tree.changes();
        tree.revert_change(&changes[1]);
        assert_eq!(tree.outline(), outline);
        tree.revert_change(&changes[0]);
        assert_eq!(tree.file("records"), file);
    }
}

#[test]
fn a_guess_comes_back_to_its_own_place_after_the_lesson_beside_it_is_reverted() {
    let (_server, tree) = planted(PETS);
    let file = tree.file("records");
    tree.teach("vandal", "yy", "Rude?", "junk");
    tree.delete(&tree.node_url("yyn"));
    let deletion = tree.changes()[0].clone();
    tree.revert(json!({"player": "vandal"}));
    tree.revert_change(&deletion);
    assert_eq!(tree.file("records"), file);
}

#[test]
fn a_deletion_inside_a_deleted_branch_waits_for_that_branch() {
    let (_server, tree) = planted(PETS);
    tree.teach("teacher", "yy", "Wild?", "wolf");
    let file = tree.file("records");
    tree.delete(&tree.node_url("yyy"));
    tree.delete(&tree.node_url("y"));
    let changes = tree.changes();

    let report = tree.revert(json!({"changes": [changes[1]]}));
    assert_eq!(each(&report["skipped"], "id"), changes[1..2]);
    assert_eq!(tree.outline(), "Swims?(fish, parrot)");
    tree.revert(json!({"changes": changes[..2]}));
    assert_eq!(tree.file("records"), file);
}
