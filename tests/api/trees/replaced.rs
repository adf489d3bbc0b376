//! Games in progress on a tree that is replaced or deleted.

use serde_json::json;

use crate::animals::support::{Game, PETS, Tree, lesson, planted, preorder, text};

const BIRDS: &str = "Flies?(owl, emu)";

/// A game in each phase of each mode.
fn games_in_progress(tree: &Tree) -> Vec<Game> {
    let smart = |turns, way| {
        let mut game = tree.start(json!({"mode": "smart", "max_turns": turns}));
        game.follow(way);
        game
    };
    vec![
        tree.play("y"),
        tree.play("yy"),
        tree.play("yyn"),
        smart(20, ""),
        smart(1, ""),
        smart(1, "n"),
    ]
}

fn make_next_move(game: &mut Game) {
    if game.view["phase"] == "teach" {
        game.teach("fox", "Red?", "yes");
    } else {
        game.answer("yes");
    }
}

#[test]
fn after_an_import_a_game_starts_again_on_the_new_content() {
    let (_server, tree) = planted(PETS);
    let games = games_in_progress(&tree);
    tree.import(preorder(BIRDS)).ok();
    for mut game in games {
        let was_teaching = game.view["phase"] == "teach";
        let waiting = game.read().to_string();
        assert!(
            !waiting.contains("Furry") && !waiting.contains("dog"),
            "{waiting}"
        );

        make_next_move(&mut game);
        let view = &game.view;
        assert_eq!(
            (&view["status"], &view["history"]),
            (&json!("active"), &json!([]))
        );
        assert!(["Flies?", "Is it an owl?", "Is it an emu?"].contains(&text(&view["prompt"])));
        assert!(text(&view["message"]).contains("replaced"), "{view}");
        assert_eq!(view["draft"] == lesson("fox", "Red?", "yes"), was_teaching);
    }
    assert_eq!(tree.animals(), ["emu", "owl"]);
}

#[test]
fn a_finished_game_keeps_its_words_after_an_import() {
    let (_server, tree) = planted(PETS);
    let game = tree.play("yyy");
    tree.import(preorder(BIRDS)).ok();
    assert_eq!(game.read()["history"], game.view["history"]);
}

#[test]
fn a_game_goes_on_where_it_was_if_the_import_is_reverted_first() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.play("y");
    tree.import(preorder(BIRDS)).ok();
    tree.revert_latest();
    assert_eq!(game.answer("no")["guess"], "cat");
}

#[test]
fn a_game_on_a_deleted_tree_ends_at_its_next_move() {
    let (_server, tree) = planted(PETS);
    let games = games_in_progress(&tree);
    tree.delete(&tree.url(""));
    for mut game in games {
        assert_eq!(game.read()["status"], "active");
        make_next_move(&mut game);
        assert_eq!(game.view["result"]["reason"], "tree_deleted");
    }
    tree.get("").problem(404, "not_found");
}
