//! What players see of text that a moderator has changed.

use serde_json::{Value, json};

use crate::{
    animals::support::{APP, PETS, Tree, each, lesson, planted, preorder, text, with},
    harness::{Database, Server},
};

#[track_caller]
fn assert_clean(view: &Value) {
    assert!(!view.to_string().contains("junk"), "{view}");
}

#[test]
fn removed_text_leaves_games_their_refusals_and_their_repeats() {
    let remedies: [fn(&Tree); 3] = [
        |tree| drop(tree.revert(json!({"player": "vandal"}))),
        |tree| tree.delete(&tree.node_url("yyy")),
        |tree| {
            tree.reword(&tree.node_url("yy"), "Wild?");
            tree.reword(&tree.node_url("yyy"), "wolf");
        },
    ];
    for remedy in remedies {
        let (_server, tree) = planted(PETS);
        let url = format!("{}/lessons", tree.node_url("yy"));
        let junk = with(lesson("junk", "Is it junk?", "yes"), "player", "vandal");
        let junk = with(junk, "idempotency_key", "key");
        tree.client.post(&url, junk.clone()).ok();
        let games =
            [("y", "yes"), ("yy", "yes"), ("yyy", "no"), ("yyy", "yes")].map(|(way, answer)| {
                let (game, body) = (
                    tree.play(way),
                    json!({"answer": answer, "idempotency_key": "key"}),
                );
                assert!(game.try_move("answers", body.clone()).text.contains("junk"));
                (game, body)
            });

        remedy(&tree);
        assert_clean(&tree.client.post(&url, junk).ok());
        for (game, body) in games {
            assert_clean(&game.read());
            assert_clean(&game.try_move("answers", body).ok());
            assert_clean(
                &game
                    .try_move("undo", json!({"expected_version": 1}))
                    .expect(409),
            );
        }
    }
}

#[test]
fn a_game_shows_the_latest_wording() {
    let (_server, tree) = planted(PETS);
    let game = tree.play("yy");
    tree.reword(&tree.node_url("y"), "Howls?");
    tree.reword(&tree.node_url("yy"), "wolf");
    tree.teach("teacher", "yy", "Red?", "fox");
    tree.reword(&tree.node_url("yyn"), "coyote");
    let view = game.read();
    assert_eq!(each(&view["history"], "prompt"), ["Furry?", "Howls?"]);
    assert_eq!(view["prompt"], "Is it a coyote?");
}

#[test]
fn a_game_in_a_deleted_branch_goes_on_at_what_took_its_place() {
    let (_server, tree) = planted(PETS);
    let (at_question, at_guess, mut teaching) = (tree.play("y"), tree.play("yy"), tree.play("yyn"));
    tree.delete(&tree.node_url("y"));
    for mut game in [at_question, at_guess] {
        assert_eq!(game.read()["prompt"], "[removed]");
        let view = game.answer("yes");
        assert_eq!(
            (&view["status"], &view["prompt"]),
            (&json!("active"), &json!("Swims?"))
        );
        assert!(text(&view["message"]).contains("moderator"), "{view}");
    }
    let view = teaching.teach("fox", "Red?", "yes");
    assert_eq!(
        (&view["lesson"], &view["prompt"]),
        (&json!("displaced"), &json!("Swims?"))
    );
    assert_eq!(tree.outline(), "Swims?(fish, parrot)");
}

#[test]
fn a_lesson_still_lands_if_the_one_that_displaced_it_has_been_reverted() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.play("yyn");
    tree.teach("vandal", "yy", "Is it junk?", "junk");
    tree.revert_latest();
    assert_eq!(game.teach("fox", "Red?", "yes")["lesson"], "applied");
    assert_eq!(
        tree.outline(),
        "Furry?(Barks?(Red?(fox, dog), cat), Swims?(fish, parrot))"
    );
}

#[test]
fn a_cached_game_whose_rows_are_swept_and_whose_guesser_is_evicted_is_decided_afresh() {
    let server = Server::on(&Database::new(), &["--guesser-memory", "1"]);
    let owner = server.moderator(APP);
    let (tree, smart) = (Tree::of(&owner, "pets"), json!({"mode": "smart"}));
    tree.import(preorder(PETS)).created();
    let mut game = tree.start(smart.clone());
    tree.delete(&tree.url(""));
    server
        .database
        .sql("DELETE FROM nodes WHERE edition IN (SELECT id FROM editions WHERE tree IS NULL)");
    for larger in ["zoo", "zoo-es", "zoo-fr", "zoo-de"] {
        Tree::of(&owner, larger).start(smart.clone());
    }
    assert_eq!(game.answer("yes")["result"]["reason"], "tree_deleted");
    assert!(!server.log().contains("internal error"));
}
