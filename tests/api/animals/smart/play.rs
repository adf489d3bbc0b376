use std::collections::HashSet;

use serde_json::{Value, json};

use super::{eight_animals, play, start, teach, think_of};
use crate::animals::support::{STARTER, each, imported, lesson, starter, text};

#[test]
fn a_question_takes_five_answers_and_a_guess_only_two() {
    let (_server, tree) = eight_animals();
    let mut game = start(&tree, "player-1");
    let bodies = each(&game.view["actions"], "body");
    let answers = each(&Value::from(bodies), "answer");
    assert_eq!(
        answers,
        ["yes", "probably", "unknown", "probably_not", "no"]
    );
    for answer in answers {
        assert_eq!(game.answer(answer.clone())["history"][0]["answer"], answer);
        game.make("undo", json!({}));
    }

    while game.view["phase"] == "question" {
        game.answer("probably");
    }
    assert_eq!(game.view["guess"], "bear");
    assert_eq!(each(&game.view["actions"], "label"), ["Yes", "No"]);
    game.try_move("answers", json!({"answer": "probably"}))
        .problem(422, "unknown_answer");
}

#[test]
fn confidence_follows_how_sure_the_answer_is() {
    let (_server, tree) = eight_animals();
    let after = |answer| {
        start(&tree, "player-1").answer(answer)["confidence"]
            .as_f64()
            .unwrap()
    };
    let (unknown, probably, yes) = (after("unknown"), after("probably"), after("yes"));
    assert!(
        0.0 < unknown && unknown < probably && probably < yes && yes < 1.0,
        "{unknown} {probably} {yes}"
    );
    assert_eq!(tree.play("").view["confidence"], Value::Null);
}

#[test]
fn undo_returns_to_each_earlier_turn_as_it_was() {
    let (_server, tree) = eight_animals();
    let mut game = start(&tree, "player-1");
    let turn = |view: &Value| {
        ["phase", "prompt", "confidence", "history"].map(|field| view[field].clone())
    };
    let mut turns = Vec::new();
    while game.view["phase"] != "teach" {
        turns.push(turn(&game.view));
        game.answer("no");
    }
    while let Some(earlier) = turns.pop() {
        assert_eq!(turn(game.make("undo", json!({}))), earlier);
    }
}

#[test]
fn it_plays_on_after_a_miss_and_never_repeats_itself() {
    let (_server, tree) = eight_animals();
    let game = play(&tree, "player-1", "dragon", &["Big?"]);
    assert_eq!(game.view["phase"], "teach");
    let prompts = each(&game.view["history"], "prompt");
    let distinct: HashSet<_> = prompts.iter().map(text).collect();
    assert_eq!(distinct.len(), prompts.len());
    assert_eq!(
        distinct
            .iter()
            .filter(|prompt| prompt.starts_with("Is it a"))
            .count(),
        8
    );
}

#[test]
fn it_gives_up_after_max_turns_with_a_guess_last() {
    let (_server, tree) = eight_animals();
    assert_eq!(start(&tree, "player-1").view["max_turns"], 20);
    for turns in [1, 4] {
        let mut game = tree.start(json!({"mode": "smart", "max_turns": turns}));
        think_of(&mut game, "dragon", |_| "no");
        let prompts = each(&game.view["history"], "prompt");
        assert_eq!((prompts.len(), text(&game.view["phase"])), (turns, "teach"));
        assert!(text(&prompts[turns - 1]).contains(text(&game.view["guess"])));
    }
}

#[test]
fn a_wrong_answer_is_survived_and_named_at_the_end() {
    let (_server, tree) = imported("animal,Big?\nwhale,1\nyak,1\nbear,1\nant,0\ncod,0\nbee,0\n");
    let end = play(&tree, "player-1", "whale", &[]).view;
    assert_eq!(end["result"]["reason"], "guessed");
    assert_eq!(
        end["result"]["differences"],
        json!([{"prompt": "Big?", "answer": "no", "others_yes": 1.0, "people": 0}])
    );
    assert!(text(&end["message"]).contains("yes to \"Big?\""), "{end}");
    assert_eq!(
        play(&tree, "player-2", "ant", &[]).view["result"]["differences"],
        json!([])
    );
}

#[test]
fn it_plays_the_starter_and_a_tree_of_one_guess() {
    let (_server, tree) = starter();
    let water = ["Does it live exclusively in water?"];
    for (animal, yeses) in [("shark", &water[..]), ("elephant", &[])] {
        assert_eq!(
            play(&tree, animal, animal, yeses).view["result"]["animal"],
            animal
        );
    }
    tree.import("1\nG|cat\n").ok();
    assert_eq!(start(&tree, "player-1").view["prompt"], "Is it a cat?");
}

#[test]
fn a_lesson_adds_an_animal_but_no_record() {
    let (_server, tree) = starter();
    let end = teach(&tree, "teacher", &[], json!({"animal": "a yeti"}));
    assert_eq!(
        (&end["lesson"], &end["result"]["animal"]),
        (&json!("applied"), &json!("yeti"))
    );
    teach(
        &tree,
        "teacher",
        &[],
        lesson("dragon", "Does it breathe fire", "yes"),
    );

    assert_eq!(tree.outline(), STARTER);
    assert_eq!(tree.animals(), ["dragon", "elephant", "shark", "yeti"]);
    assert_eq!(tree.list("/animals", "places"), [0, 1, 1, 0]);
    assert_eq!(tree.get("").ok()["animal_count"], 4);
    assert_eq!(
        tree.list("/questions?search=fire", "text"),
        ["Does it breathe fire?"]
    );
    assert_eq!(
        play(&tree, "player-1", "yeti", &[]).view["result"]["reason"],
        "guessed"
    );
}

#[test]
fn a_lesson_is_refused_as_in_classic_mode() {
    let (_server, tree) = eight_animals();
    let game = play(&tree, "teacher", "dragon", &[]);
    let asked = text(&game.view["history"][0]["prompt"]);
    for (body, code) in [
        (json!({"animal": game.view["guess"]}), "same_animal"),
        (lesson("dragon", asked, "yes"), "question_already_asked"),
        (
            json!({"animal": "dragon", "question": "Fiery?"}),
            "invalid_field",
        ),
        (
            json!({"animal": "dragon", "answer": "yes"}),
            "invalid_field",
        ),
    ] {
        game.try_move("lessons", body).problem(422, code);
    }
    assert_eq!(game.read(), game.view);
}

#[test]
fn asking_for_an_animal_by_name_is_always_a_guess() {
    let (_server, tree) =
        super::imported("name,Does it fly?\nowl,yes\ncrow,yes\nwren,yes\ncat,no\n");
    let birds = ["owl", "crow", "wren"];
    for bird in birds {
        let mut game = tree.start(json!({"player": "teacher"}));
        super::think_of(&mut game, bird, |question| {
            ["no", "yes"][usize::from(question.contains(bird) || question.contains("fly"))]
        });
        assert_eq!(game.view["result"]["animal"], bird);
    }
    for bird in birds {
        let mut game = super::start(&tree, "player-1");
        super::think_of(&mut game, bird, |question| {
            assert_eq!(question, "Does it fly?");
            "yes"
        });
        assert_eq!(game.view["result"]["animal"], bird);
    }
}
