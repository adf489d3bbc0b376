//! Walking the tree: answers, undo and endings.

use serde_json::{Value, json};

use super::support::{PETS, Tree, each, lesson, planted, starter, text};
use crate::harness::Server;

const WATER: &str = "Does it live exclusively in water?";

#[test]
fn a_stranger_plays_the_starter_to_a_right_guess() {
    let server = Server::start();
    let stranger = server.stranger();
    let reply = stranger.send("POST", "/v1/animals/games", "");
    let (first, url) = (reply.created(), reply.header("location").unwrap());
    assert_eq!(
        (&first["version"], &first["tree"], &first["mode"]),
        (&json!(1), &json!("default"), &json!("classic"))
    );
    assert_eq!(
        (&first["phase"], &first["prompt"], &first["guess"]),
        (&json!("question"), &json!(WATER), &Value::Null)
    );
    assert_eq!(each(&first["actions"], "label"), ["Yes", "No"]);

    let press_yes = |view: &Value| {
        let yes = &view["actions"][0];
        stranger
            .post(
                &format!("{url}/{}", text(&yes["move"])),
                yes["body"].clone(),
            )
            .ok()
    };
    let guess = press_yes(&first);
    assert_eq!(
        (&guess["phase"], &guess["guess"]),
        (&json!("guess"), &json!("shark"))
    );
    assert_eq!(guess["message"], "Is it a shark?");

    let end = press_yes(&guess);
    assert_eq!(
        (&end["version"], &end["status"], &end["phase"]),
        (&json!(3), &json!("finished"), &json!("finished"))
    );
    assert_eq!(end["result"]["reason"], "guessed");
    assert_eq!((&end["guess"], &end["actions"]), (&Value::Null, &json!([])));
    assert_eq!(
        end["history"],
        json!([{"prompt": WATER, "answer": "yes"}, {"prompt": "Is it a shark?", "answer": "yes"}])
    );
    assert_eq!(stranger.get(url).ok(), end);
}

#[test]
fn yes_and_no_are_read_as_people_write_them() {
    let (_server, tree) = starter();
    for yes in [json!("Y"), json!(" yep! "), json!("TRUE"), json!(true)] {
        assert_eq!(tree.play("").answer(yes)["guess"], "shark");
    }
    for no in [json!("n"), json!("Nope"), json!(false), json!(0)] {
        assert_eq!(tree.play("").answer(no)["guess"], "elephant");
    }
}

#[test]
fn any_other_answer_is_refused_with_the_game_unchanged() {
    let (_server, tree) = starter();
    let game = tree.play("");
    for answer in ["banana", "probably", "unknown", ""] {
        let refusal = game.try_move("answers", json!({"answer": answer}));
        assert_eq!(refusal.problem(422, "unknown_answer")["game"], game.view);
    }
    assert_eq!(game.read(), game.view);
}

#[test]
fn a_guess_takes_one_article_by_its_sound() {
    let (_server, tree) = starter();
    for (animal, prompt) in [
        ("elephant", "Is it an elephant?"),
        ("unicorn", "Is it a unicorn?"),
        ("ewe", "Is it a ewe?"),
        ("umbrella bird", "Is it an umbrella bird?"),
        ("X-ray fish", "Is it an X-ray fish?"),
        ("an owl", "Is it an owl?"),
    ] {
        tree.import(format!("1\nG|{animal}\n")).ok();
        assert_eq!(tree.play("").view["prompt"], prompt);
    }
}

#[test]
fn undo_takes_back_one_answer_at_a_time() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.play("ynn");
    assert_eq!(game.view["phase"], "teach");
    for (version, prompt, answered) in [(5, "Is it a cat?", 2), (6, "Barks?", 1), (7, "Furry?", 0)]
    {
        let view = game.make("undo", json!({}));
        assert_eq!(
            (&view["version"], &view["prompt"]),
            (&json!(version), &json!(prompt))
        );
        assert_eq!(each(&view["history"], "answer").len(), answered);
    }
    game.try_move("undo", json!({})).problem(409, "wrong_phase");
    assert_eq!(game.follow("nn")["guess"], "parrot");
}

#[test]
fn each_phase_takes_only_its_own_move() {
    let (_server, tree) = starter();
    for way in ["", "y"] {
        let game = tree.play(way);
        let refusal = game.try_move("lessons", lesson("cod", "Is it small?", "yes"));
        assert_eq!(refusal.problem(409, "wrong_phase")["game"], game.view);
    }
    let game = tree.play("yn");
    assert_eq!(
        (&game.view["guess"], &game.view["actions"]),
        (&json!("shark"), &json!([]))
    );
    game.try_move("answers", json!({"answer": "yes"}))
        .problem(409, "wrong_phase");
}

#[test]
fn a_game_resigned_in_any_phase_takes_no_further_move() {
    let (_server, tree) = starter();
    for way in ["", "y", "yn"] {
        let mut game = tree.play(way);
        assert_eq!(
            game.make("resign", json!({}))["result"]["reason"],
            "resigned"
        );
        for (name, body) in [
            ("answers", json!({"answer": "yes"})),
            ("undo", json!({})),
            ("resign", json!({})),
            ("lessons", lesson("cod", "Is it small?", "yes")),
        ] {
            assert_eq!(
                game.try_move(name, body).problem(409, "game_over")["game"],
                game.view
            );
        }
    }
}

#[test]
fn a_deleted_game_is_gone_but_its_lesson_stays() {
    let (_server, tree) = starter();
    let mut game = tree.play("yn");
    game.teach("cod", "Is it small?", "yes");
    tree.delete(&game.url());
    tree.client.get(&game.url()).problem(404, "not_found");
    assert_eq!(tree.animals(), ["cod", "elephant", "shark"]);
}

#[test]
fn a_miss_on_a_locked_tree_ends_the_game_stumped() {
    let (_server, tree) = starter();
    let about_to_teach = tree.play("yn");
    tree.lock(true);
    assert_eq!(tree.play("yn").view["result"]["reason"], "stumped");
    assert_eq!(tree.play("yy").view["result"]["reason"], "guessed");
    let cod = lesson("cod", "Is it small?", "yes");
    about_to_teach
        .try_move("lessons", cod.clone())
        .problem(403, "tree_locked");
    tree.try_teach("y", cod.clone()).problem(403, "tree_locked");

    tree.lock(false);
    assert_eq!(
        about_to_teach.try_move("lessons", cod).ok()["lesson"],
        "applied"
    );
}

#[test]
fn a_game_cannot_start_on_a_missing_tree_or_with_wrong_options() {
    let server = Server::start();
    let start = |body| server.stranger().post("/v1/animals/games", body);
    start(json!({"tree": "nowhere"})).problem(404, "not_found");
    for body in [
        json!({"mode": "psychic"}),
        json!({"max_turns": 5}),
        json!({"mode": "smart", "max_turns": 0}),
        json!({"mode": "smart", "max_turns": 101}),
    ] {
        start(body).problem(422, "invalid_field");
    }
}

#[test]
fn lessons_and_unfinished_games_outlive_the_process() {
    let server = Server::start();
    let tree = Tree::of(&server.stranger(), "default");
    tree.play("yn").teach("cod", "Does it attack people?", "no");
    let mut game = tree.play("y");

    let server = server.restart();
    game.client = server.stranger();
    assert_eq!(game.read(), game.view);
    assert_eq!(game.answer("no")["guess"], "cod");
}
