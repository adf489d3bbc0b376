//! Exporting a guesser's knowledge in full, and importing it again.

use super::{confidences, eight_animals, play};
use crate::animals::support::{Tree, imported};

const FULL: &str = "knowledge&full=true";

fn copy_by_file(tree: &Tree, format: &str) -> Tree {
    let name = if format == FULL { "full" } else { "plain" };
    let copy = Tree::of(&tree.client, name);
    copy.import(tree.file(format)).created();
    copy
}

#[test]
fn a_full_export_of_several_peoples_rows_plays_as_the_tree_did() {
    let (_server, tree) = imported(
        "animal,Big?,Furry?\nyak,1,1\nyak,1,1\nyak,0,1\nant,0,0\nant,0,0\nant,0,0\n\
         cat,0,1\ncat,0,1\ncat,0,0\n",
    );
    assert_eq!(tree.file(FULL).matches("0.67 {3r}").count(), 2);
    assert!(!tree.file("knowledge").contains('{'));
    assert_eq!(confidences(&copy_by_file(&tree, FULL)), confidences(&tree));
    let plain = copy_by_file(&tree, "knowledge");
    assert_ne!(confidences(&plain), confidences(&tree));
}

#[test]
fn a_full_export_counts_the_players_behind_a_cell() {
    let (_server, tree) = eight_animals();
    for player in ["player-1", "player-2"] {
        play(&tree, player, "yak", &["Big?", "Furry?"]);
    }
    let yak = ",1 {1r 2p},1 {1r 2p},0 {1r 2p}\n";
    assert!(tree.file(FULL).contains(yak), "{}", tree.file(FULL));
    assert!(copy_by_file(&tree, FULL).file(FULL).contains(yak));
}

#[test]
fn a_settled_fact_survives_a_full_export_and_both_modes_go_by_it() {
    let (_server, tree) = imported(
        "animal,aliases,emoji,popularity,Big?\nyak,,,1,1 {settled 0 9p}\nant,,,1,0 {settled}\n",
    );
    let copy = copy_by_file(&tree, FULL);
    assert_eq!(copy.file(FULL), tree.file(FULL));
    assert!(copy.file(FULL).contains("1 {settled 0 9p}"));
    assert_eq!(copy.outline(), "Big?(yak, ant)");
    let mut game = super::start(&copy, "player-1");
    assert_eq!(game.answer("yes")["guess"], "yak");
}
