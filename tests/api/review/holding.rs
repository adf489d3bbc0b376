//! Which lessons wait, and what becomes of the queue.

use serde_json::json;

use super::reviewed;
use crate::animals::support::{PETS, lesson, planted, with};

#[test]
fn a_flagged_lesson_waits_by_default_and_shows_nowhere_else() {
    let (_server, tree) = planted(PETS);
    assert_eq!(tree.get("").ok()["review"], "flagged");
    tree.propose("vandal", "yy", "Is it brown?", "sh1t");
    tree.propose("vandal", "yy", "Seen spam.example?", "brown cod");
    assert_eq!(tree.waiting(), ["sh1t", "brown cod"]);
    assert_eq!(tree.outline(), PETS);
    for rest in [
        "/animals",
        "/questions",
        "/nodes",
        "/changes",
        "/file?format=knowledge",
    ] {
        let shown = tree.get(rest).text;
        assert!(
            !shown.contains("brown") && !shown.contains("sh1t"),
            "{shown}"
        );
    }
    assert_eq!(
        tree.client.get("/v1/players/vandal").ok()["animals_taught"],
        0
    );

    tree.teach("player-1", "ny", "Is it huge?", "sperm whale");
    tree.review("none");
    tree.teach("vandal", "yy", "Is it brown?", "sh1t");
}

#[test]
fn under_all_even_a_lesson_of_known_texts_waits() {
    let (_server, tree) = reviewed(PETS);
    tree.propose("player-1", "yy", "Swims?", "otter");
    tree.propose("player-1", "yy", "Talks?", "parrot");
    tree.propose("player-1", "yy", "swims", "fishes");
    assert_eq!(tree.waiting(), ["otter", "parrot", "fish"]);
    assert_eq!(tree.outline(), PETS);
    let asked = tree.try_teach("nn", lesson("owl", "Furry?", "no"));
    asked.problem(422, "question_already_asked");
}

#[test]
fn a_game_with_a_held_lesson_ends_as_proposed_in_either_mode() {
    let (_server, tree) = reviewed(PETS);
    for (mode, animal) in [("classic", "owl"), ("smart", "moth")] {
        let mut game = tree.start(json!({"mode": mode, "player": "player-1"}));
        while game.view["phase"] != "teach" {
            game.answer(false);
        }
        let view = game.teach(animal, "Flies at night?", "yes").clone();
        assert_eq!(view["lesson"], "held", "{view}");
        assert_eq!(view["result"]["reason"], "proposed", "{view}");
        assert!(view["message"].to_string().contains("moderator"), "{view}");
        assert!(!tree.animals().contains(&animal.into()));
    }
    for id in tree.list("/proposals", "id") {
        tree.approve(&id, json!({})).ok();
    }
    assert!(tree.outline().contains("Flies at night?(owl, parrot)"));
    assert_eq!(tree.list("/animals?search=moth", "places"), [0]);
}

#[test]
fn a_repeat_is_one_proposal_and_one_person_cannot_fill_the_queue() {
    let (_server, tree) = reviewed(PETS);
    let keyed = |animal| with(lesson(animal, "Howls?", "yes"), "idempotency_key", "k");
    let first = tree.try_teach("yy", keyed("wolf")).expect(202);
    assert_eq!(tree.try_teach("yy", keyed("wolf")).expect(202), first);
    assert_eq!(tree.try_teach("yy", keyed("coyote")).status, 422);
    let rejected = tree.try_teach("nn", keyed("dingo")).expect(202);
    let id = &tree.list("/proposals", "id")[1];
    tree.delete(&tree.url(&format!("/proposals/{id}")));
    assert_eq!(tree.try_teach("nn", keyed("dingo")).expect(202), rejected);
    assert_eq!(tree.waiting().len(), 1);

    for number in 0..20 {
        tree.propose("eager", "yy", "Howls?", &format!("wolf {number}"));
    }
    tree.propose("eager", "yy", "Howls?", "wolf 0");
    let one_more = with(lesson("jackal", "Howls?", "yes"), "player", "eager");
    tree.try_teach("yy", one_more).problem(409, "tree_full");
    tree.propose("another", "yy", "Howls?", "jackal");
    assert_eq!(tree.waiting().len(), 22);
}

#[test]
fn rejecting_barring_reverting_and_erasing_each_take_only_their_own() {
    let (_server, tree) = reviewed(PETS);
    let ids = ["rejected", "barred", "reverted", "erased", "kept"]
        .map(|player| tree.propose(player, "yy", "Howls?", player));
    let rejected = tree.url(&format!("/proposals/{}", ids[0]));
    tree.delete(&rejected);
    tree.client.delete(&rejected).problem(404, "not_found");
    tree.approve(&ids[0], json!({})).problem(404, "not_found");

    tree.bar("barred");
    let again = with(lesson("wolf", "Howls?", "yes"), "player", "barred");
    tree.try_teach("yy", again).problem(403, "player_barred");
    for dry_run in [true, false] {
        let report = tree.revert(json!({"player": "reverted", "dry_run": dry_run}));
        assert_eq!(report["proposals_removed"], 1);
    }
    tree.delete("/v1/players/erased");
    assert_eq!(tree.waiting(), ["kept"]);
}

#[test]
fn a_smart_lesson_that_is_repeated_is_stored_once() {
    let (_server, tree) = planted(PETS);
    let games = [(); 3].map(|()| {
        let mut game = tree.start(json!({"mode": "smart", "player": "player-1"}));
        while game.view["phase"] != "teach" {
            game.answer(false);
        }
        game
    });
    for mut game in games {
        assert_eq!(game.teach("snail", "Slimy?", "yes")["lesson"], "applied");
    }
    assert_eq!(tree.list("/changes", "kind"), ["lesson", "import"]);
}
