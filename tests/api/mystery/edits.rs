//! Games on a tree that changes under them.

use super::*;
use crate::{
    animals::support::{APP, each},
    released::releases,
};

#[test]
fn a_settled_fact_changes_new_answers_and_not_one_that_was_given() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "otter"}));
    assert_eq!(game.ask("is it green")["answer"], "no");
    tree.settle("otter", "Is it green?", "yes");
    tree.settle("otter", "Is it loud?", "sometimes");
    game.ask("is it green");
    assert!(text(&game.view["message"]).contains("Is it green? No."));
    assert_eq!(game.ask("is it loud")["answer"], "sometimes");
    let mut later = Game::on(&tree, json!({"secret": "otter"}));
    assert_eq!(later.ask("is it green")["answer"], "yes");
}

#[test]
fn what_animals_games_teach_is_answered_and_mystery_teaches_nothing() {
    let (_server, tree) = pond();
    let before = (tree.file("knowledge"), tree.changes());
    let mut game = Game::on(&tree, json!({"secret": "newt"}));
    assert_eq!(game.ask("is it loud")["answer"], "unknown");
    game.guess("newt");
    assert_eq!((tree.file("knowledge"), tree.changes()), before);

    let facts = json!([{"question": tree.id_of("Can it fly?"), "answer": "yes"}]);
    let heron = tree.add("animals", json!({"name": "heron", "facts": facts}));
    heron.created();
    let mut game = Game::on(&tree, json!({"secret": "heron"}));
    assert_eq!(game.ask("does it have legs")["answer"], "unknown");
    let yes = [
        "Can it fly?",
        "Does it have legs?",
        "Is it loud?",
        "Is it a heron?",
    ];
    let taught = tree.play_saying(json!({"mode": "smart"}), &yes).read();
    assert_eq!(taught["result"]["animal"], "heron");
    let learned = tree.facts("heron");
    assert!(learned.len() > 1, "{learned:?}");
    let mut game = Game::on(&tree, json!({"secret": "heron"}));
    for (question, (yes, _)) in learned {
        let expected = if yes > 0.5 { "yes" } else { "no" };
        assert_eq!(game.ask(&question)["answer"], expected, "{question}");
    }
}

#[test]
fn a_game_follows_rewordings_and_hides_a_removed_guess() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "otter"}));
    game.ask("can it fly");
    game.guess("carp");
    tree.reword(&tree.term_url("animals", "otter"), "beaver");
    tree.reword(&tree.term_url("questions", "fly"), "Has it got wings?");
    tree.delete(&tree.term_url("animals", "carp"));
    game.ask("has it got wings");
    let texts = each(&game.view["history"], "text");
    assert_eq!(texts, ["Has it got wings?", "Is it a [removed]?"]);
    game.guess("beaver");
    let result = fields(&game.view["result"], &["reason", "secret"]);
    assert_eq!(result, json!(["solved", "beaver"]));
}

#[test]
fn a_comparison_that_is_repeated_after_a_rewording_costs_no_turn() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "newt", "max_turns": 5}));
    assert_eq!(game.ask("is it bigger than an otter")["answer"], "no");
    tree.reword(&tree.term_url("animals", "otter"), "beaver");
    game.ask("is it bigger than a beaver");
    assert_eq!(game.view["turns_left"], 4);
    assert_eq!(game.ask("is it smaller than a beaver")["answer"], "yes");
    assert_eq!(game.view["turns_left"], 3);
}

#[test]
fn a_game_ends_once_its_secret_or_its_tree_is_deleted() {
    let (_server, tree) = pond();
    let games = [
        ("otter", tree.term_url("animals", "otter")),
        ("duck", tree.url("")),
    ];
    for (secret, url) in games {
        let mut game = Game::on(&tree, json!({"secret": secret}));
        game.ask("can it fly");
        tree.delete(&url);
        game.ask("anything at all");
        let result = fields(&game.view["result"], &["reason", "secret"]);
        assert_eq!(result, json!(["secret_removed", "[removed]"]));
        assert_eq!(game.read(), game.view);
    }
}

#[test]
fn a_game_goes_on_with_the_content_that_an_import_has_replaced() {
    let (_server, tree) = pond();
    let mut game = Game::on(&tree, json!({"secret": "otter"}));
    game.ask("can it fly");
    tree.import("name,Is it hot?\ntea,1\njuice,0\n").ok();
    assert_eq!(game.ask("does it have fur")["answer"], "yes");
    assert_eq!(game.solve(), "otter");
}

#[test]
fn a_game_goes_on_when_its_app_takes_its_own_copy_of_the_zoo() {
    let server = Server::start();
    let zoo = Tree::of(&server.moderator(APP), "zoo");
    let mut game = Game::on(&zoo, json!({"secret": "lion"}));
    game.ask("is it a mammal");
    zoo.settle("lion", "Can it fly?", "yes");
    assert_eq!(game.ask("can it fly")["answer"], "yes");
}

#[test]
fn an_apps_own_copy_of_an_earlier_releases_zoo_plays() {
    let mut copies = 0;
    for (database, record) in releases() {
        let own_zoos = "SELECT name FROM trees WHERE app <> '' AND name = 'zoo'";
        copies += database.sql(own_zoos).len();
        let server = Server::on(&database, &[]);
        let bearer = format!("Bearer {}", text(&record["key"]));
        let app = server.stranger().with_header("Authorization", &bearer);
        Game::start(&app, json!({"daily": true})).give_up();
        let mut game = Game::start(&app, json!({"secret": "penguin"}));
        for typed in ["does it lay eggs", "bigger than a mouse?", "penguins"] {
            assert_eq!(game.ask(typed)["answer"], "yes", "{typed}");
        }
        assert_eq!(game.view["result"]["reason"], "solved");
    }
    assert!(copies > 0);
}
