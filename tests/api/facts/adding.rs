//! Adding an animal or a question.

use serde_json::{Value, json};

use super::FARM;
use crate::{
    animals::support::{APP, Tree, imported, text},
    harness::Server,
    moderation::large_edits::stage_every_edit,
};

const FLY: &str = "Does it fly?";
const BIG: &str = "Is it big?";

fn answer(tree: &Tree, question: &str, answer: &str) -> Value {
    json!({"question": tree.id_of(question), "answer": answer})
}

#[test]
fn an_animal_like_another_is_told_from_it_by_the_fact_that_differs() {
    let (_server, tree) = imported(FARM);
    let file = tree.file("records");
    let eagle = json!({
        "name": "an eagle", "aliases": ["erne"], "emoji": "🦅",
        "facts": [answer(&tree, BIG, "yes")], "facts_from": tree.id_of("owl"),
    });
    let eagle = tree.add("animals", eagle).created();
    assert_eq!(
        (&eagle["name"], &eagle["places"]),
        (&json!("eagle"), &json!(1))
    );
    assert_eq!(tree.list("/animals?like=erne", "emoji"), ["🦅"]);
    let facts = tree.facts("eagle");
    assert_eq!((facts[BIG], facts[FLY]), ((1.0, true), (1.0, false)));
    assert!(tree.outline().contains("Is it big?(eagle, owl)"));
    assert!(tree.finds("eagle", &[FLY, BIG]) && tree.finds("owl", &[FLY]));
    assert_eq!(tree.first_guess(&[FLY, BIG]), "Is it an eagle?");

    tree.revert_latest();
    assert_eq!((tree.file("records"), tree.animals().len()), (file, 6));
}

#[test]
fn a_twin_is_asked_for_by_name_until_a_new_question_tells_them_apart() {
    let (_server, tree) = imported(FARM);
    let crow = json!({"name": "crow", "facts_from": tree.id_of("owl")});
    tree.add("animals", crow).created();
    assert!(tree.outline().contains("Is it a crow?(crow, owl)"));

    let owl = json!({"animal": tree.id_of("owl"), "answer": "yes"});
    let hoot = json!({"text": "Does it hoot?", "facts": [owl], "otherwise": "no"});
    tree.add("questions", hoot).created();
    assert!(tree.outline().contains("Does it hoot?(owl, crow)"));
    tree.revert_latest();
    assert!(tree.outline().contains("Is it a crow?(crow, owl)"));

    let black = json!({"text": "Is it black", "otherwise": "no"});
    assert_eq!(
        tree.add("questions", black).created()["text"],
        "Is it black?"
    );
    tree.settle("crow", "Is it black?", "yes");
    let black = tree.get(&format!("/questions/{}", tree.id_of("Is it black?")));
    assert_eq!(black.ok()["places"], 1);
    assert!(tree.outline().contains("Is it black?(crow, owl)"));
    assert!(
        !tree
            .list("/questions", "text")
            .contains(&json!("Is it a crow?"))
    );
}

#[test]
fn the_question_that_asks_for_an_animal_by_name_follows_a_new_name() {
    let (_server, tree) = imported(FARM);
    let crow = json!({"name": "craw", "facts_from": tree.id_of("owl")});
    tree.add("animals", crow).created();
    let before = (tree.outline(), tree.list("/questions", "text"));
    tree.reword(&tree.term_url("animals", "craw"), "crow");
    assert!(tree.outline().contains("Is it a crow?(crow, owl)"));
    assert!(tree.finds("crow", &[FLY]));
    tree.revert_latest();
    assert_eq!((tree.outline(), tree.list("/questions", "text")), before);
}

#[test]
fn the_zoo_finds_a_new_animal_in_both_modes_and_one_with_no_facts_has_few_places() {
    let server = Server::start();
    let zoo = Tree::of(&server.moderator(APP), "zoo");
    let file = zoo.file("records");
    let zorble = json!({"name": "zorble", "facts_from": zoo.id_of("kangaroo"), "facts": [
        answer(&zoo, "Can it fly?", "yes"),
    ]});
    zoo.add("animals", zorble).created();
    let facts = zoo.facts("zorble");
    let yes = facts.iter().filter(|(_, fact)| fact.0 > 0.5);
    let mut yes: Vec<&str> = yes.map(|(question, _)| question.as_str()).collect();
    yes.push("Is it a zorble?");
    for mode in ["smart", "classic"] {
        let game = zoo.play_saying(json!({"mode": mode}), &yes);
        assert_eq!(game.view["result"]["reason"], "guessed", "{mode}");
    }

    let blank = zoo.add("animals", json!({"name": "blip"})).created();
    assert!(blank["places"].as_u64().unwrap() <= 8);
    assert!(zoo.finds("blip", &[]) && zoo.finds("blip", &["Is it a mammal?"]));
    assert_ne!(zoo.node("")["text"], "Is it a blip?");
    zoo.revert(json!({"changes": zoo.changes()[..2]}));
    assert_eq!(zoo.file("records"), file);
}

#[test]
fn a_question_is_settled_for_every_animal_and_asked_by_the_smart_guesser() {
    const HOOT: &str = "Does it hoot?";
    for is_staged in [false, true] {
        let (server, tree) = imported("name,Does it fly?\nowl,yes\ncrow,yes\ncat,no\n");
        if is_staged {
            stage_every_edit(&server);
        }
        let owl = json!({"animal": tree.id_of("owl"), "answer": "yes"});
        let hoot = json!({"text": HOOT, "facts": [owl], "otherwise": "no"});
        assert_eq!(
            tree.add("questions", hoot).created()["id"],
            tree.id_of(HOOT)
        );
        assert_eq!(
            (tree.facts("owl")[HOOT], tree.facts("cat")[HOOT]),
            ((1.0, true), (0.0, true))
        );
        assert_eq!(tree.first_guess(&[FLY, HOOT]), "Is it an owl?");
        assert_eq!(tree.first_guess(&[FLY]), "Is it a crow?");

        tree.revert_latest();
        assert!(!tree.list("/questions", "text").contains(&json!(HOOT)));
        tree.add("questions", json!({"text": HOOT})).created();
        assert!(!tree.facts("owl").contains_key(HOOT));
    }
}

#[test]
fn a_duplicate_or_an_unknown_id_is_refused_and_changes_nothing() {
    let (_server, tree) = imported(FARM);
    let unknown = |field: &str| json!([{field: "x-1", "answer": "no"}]);
    for (list, body, status, field) in [
        ("animals", json!({"name": "A Cat"}), 409, "name"),
        ("animals", json!({"name": "cats"}), 409, "name"),
        ("animals", json!({"name": " "}), 422, "name"),
        (
            "animals",
            json!({"name": "yak", "emoji": "yak"}),
            422,
            "emoji",
        ),
        (
            "animals",
            json!({"name": "yak", "facts_from": "x-1"}),
            422,
            "facts_from",
        ),
        (
            "animals",
            json!({"name": "yak", "facts": unknown("question")}),
            422,
            "facts[0].question",
        ),
        ("questions", json!({"text": "does it FLY"}), 409, "text"),
        (
            "questions",
            json!({"text": "Wild?", "facts": unknown("animal")}),
            422,
            "facts[0].animal",
        ),
    ] {
        let problem = tree.add(list, body).expect(status);
        assert_eq!(text(&problem["field"]), field, "{problem}");
    }
    assert_eq!((tree.changes().len(), tree.animals().len()), (1, 6));
}
