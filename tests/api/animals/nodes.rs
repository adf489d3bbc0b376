//! Walking and teaching a tree with no game.

use serde_json::json;

use super::support::{PETS, STARTER, Tree, lesson, planted, preorder, starter, text};
use crate::harness::Server;

#[test]
fn a_stranger_walks_the_tree_and_teaches_at_a_guess() {
    let server = Server::start();
    let tree = Tree::of(&server.stranger(), "default");
    let root = tree
        .get(&format!("/nodes/{}", text(&tree.get("").ok()["root"])))
        .ok();
    assert_eq!(
        (&root["kind"], &root["prompt"]),
        (&json!("question"), &root["text"])
    );
    assert_eq!(
        tree.node("n"),
        json!({"id": root["no"], "kind": "guess", "text": "elephant", "prompt": "Is it an elephant?"})
    );

    let question = tree
        .try_teach("n", lesson("a dog", "Does it bark", "yes"))
        .ok();
    assert_eq!(question["text"], "Does it bark?");
    assert_eq!(tree.node("n"), question);
    assert_eq!(tree.play("ny").view["guess"], "dog");
    let path = format!("/nodes/{}/path", text(&question["yes"]));
    assert_eq!(
        tree.list(&path, "text"),
        [text(&root["text"]), "Does it bark?", "dog"]
    );
}

#[test]
fn a_question_takes_no_lesson() {
    let (_server, tree) = starter();
    tree.try_teach("", lesson("dog", "Barks?", "yes"))
        .problem(409, "wrong_phase");
    assert_eq!(tree.outline(), STARTER);
}

#[test]
fn every_call_on_a_retired_id_is_sent_on_to_the_new_question() {
    let (_server, tree) = planted(PETS);
    let (dog, old_id) = (tree.node_url("yy"), tree.node("yy")["id"].clone());
    let question = tree.teach("teacher", "yy", "Wild?", "wolf");
    let copy = tree.node("yyn");
    assert_eq!(copy["text"], "dog");
    assert_ne!(copy["id"], old_id);

    let before = tree.outline();
    for reply in [
        tree.client.get(&dog),
        tree.client.get(&format!("{dog}/path")),
        tree.client
            .post(&format!("{dog}/lessons"), lesson("fox", "Red?", "yes")),
        tree.client.patch(&dog, json!({"text": "hound"})),
        tree.client.delete(&dog),
    ] {
        assert_eq!(reply.problem(409, "tree_changed")["node"], question);
    }
    assert_eq!(tree.outline(), before);
}

#[test]
fn a_deleted_id_leads_to_the_sibling_and_an_import_sends_all_to_the_root() {
    let (_server, tree) = planted(PETS);
    let (barks, dog, fish) = (tree.node_url("y"), tree.node_url("yy"), tree.node_url("ny"));
    tree.delete(&dog);
    for url in [barks, dog] {
        assert_eq!(
            tree.client.get(&url).problem(409, "tree_changed")["node"]["text"],
            "cat"
        );
    }
    tree.import(preorder(PETS)).ok();
    assert_eq!(
        tree.client.get(&fish).problem(409, "tree_changed")["node"],
        tree.node("")
    );
}

#[test]
fn an_id_that_this_tree_never_had_is_not_found() {
    let (_server, tree) = planted(PETS);
    let of_another_tree = Tree::of(&tree.client, "default").node("")["id"].clone();
    let of_an_animal = &tree.list("/animals", "id")[0];
    for id in [
        "1",
        "x-1",
        "%00-1",
        "-",
        text(&of_another_tree),
        text(of_an_animal),
    ] {
        tree.get(&format!("/nodes/{id}")).problem(404, "not_found");
    }
}
