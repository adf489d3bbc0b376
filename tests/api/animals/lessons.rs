//! What a game's lesson does to the tree.

use serde_json::{Value, json};

use super::support::{PETS, STARTER, lesson, planted, starter, text};

#[test]
fn a_lesson_adds_the_wrong_guess_and_then_the_animal_to_the_records() {
    for (answer, branches) in [("no", "4|5"), ("yes", "5|4")] {
        let (_server, tree) = starter();
        let mut game = tree.play("yn");
        let end = game.teach("cod", "Does it attack people?", answer);
        assert_eq!(
            (&end["lesson"], &end["result"]["reason"]),
            (&json!("applied"), &json!("learned"))
        );
        assert_eq!(
            tree.file("records"),
            format!(
                "5\nQ|Does it live exclusively in water?|2|3\nQ|Does it attack people?|{branches}\n\
                 G|elephant\nG|shark\nG|cod\n"
            )
        );
        assert_eq!(tree.play("y").answer(answer)["guess"], "cod");
    }
}

#[test]
fn a_tree_of_one_guess_can_be_taught() {
    let (_server, tree) = planted("cat");
    tree.play("n").teach("dog", "Barks?", "yes");
    assert_eq!(tree.file("records"), "3\nQ|Barks?|3|2\nG|cat\nG|dog\n");
}

#[test]
fn a_lesson_is_tidied_in_any_script() {
    let (_server, tree) = planted(PETS);
    tree.play("yyn").teach("  A fox ", " Is it wild ", "Yep");
    tree.play("ynn")
        .teach("e\u{301}cureuil", "Grimpe-t-il ?", "oui");
    tree.play("nyn").teach("亀", "甲羅がありますか？", "yes");
    tree.play("nnn").teach("<b>|'\"%", "a|1|2", "yes");
    assert_eq!(
        tree.outline(),
        "Furry?(Barks?(Is it wild?(fox, dog), Grimpe-t-il ?(écureuil, cat)), \
         Swims?(甲羅がありますか？(亀, fish), a|1|2?(<b>|'\"%, parrot)))"
    );
}

#[test]
fn an_unfit_lesson_is_refused_by_field_and_changes_nothing() {
    let (_server, tree) = starter();
    let game = tree.play("yn");
    let (long_name, long_question) = ("x".repeat(101), format!("{}?", "x".repeat(300)));
    for (body, code, field) in [
        (
            lesson("The  SHARK", "Small?", "yes"),
            "same_animal",
            "animal",
        ),
        (
            lesson("cod", "does it live  EXCLUSIVELY in water", "yes"),
            "question_already_asked",
            "question",
        ),
        (
            lesson("cod", "Small?", "probably"),
            "unknown_answer",
            "answer",
        ),
        (lesson(" ", "Small?", "yes"), "invalid_field", "animal"),
        (lesson("c\nod", "Small?", "yes"), "invalid_field", "animal"),
        (
            lesson(&long_name, "Small?", "yes"),
            "invalid_field",
            "animal",
        ),
        (lesson("cod", "?", "yes"), "invalid_field", "question"),
        (
            lesson("cod", "Sm\0all?", "yes"),
            "invalid_field",
            "question",
        ),
        (
            lesson("cod", &long_question, "yes"),
            "invalid_field",
            "question",
        ),
        (json!({"animal": "cod"}), "invalid_field", "question"),
        (
            json!({"animal": "cod", "question": "Small?"}),
            "invalid_field",
            "answer",
        ),
    ] {
        let problem = game.try_move("lessons", body.clone()).problem(422, code);
        assert_eq!(
            (&problem["field"], &problem["game"]),
            (&json!(field), &game.view)
        );
        tree.try_teach("y", body).problem(422, code);
    }
    assert_eq!(tree.outline(), STARTER);
    assert!(tree.changes().is_empty());
}

#[test]
fn the_longest_name_and_question_are_taken() {
    let (_server, tree) = starter();
    let (name, question) = ("é".repeat(100), format!("{}?", "é".repeat(299)));
    tree.play("yn").teach(&name, &question, "yes");
    assert_eq!(tree.play("y").view["prompt"], question);
    assert_eq!(tree.play("yy").view["guess"], name);
}

#[test]
fn a_question_from_another_branch_may_be_used_again() {
    let (_server, tree) = planted(PETS);
    tree.play("yyn").teach("otter", "Swims?", "yes");
    assert_eq!(tree.list("/questions?search=swims", "places"), [2]);
}

#[test]
fn teaching_a_known_animal_names_the_question_where_the_teachers_parted() {
    let (_server, tree) = planted(PETS);
    let mut game = tree.play("yyn");
    let end = game.teach("a Cat", "Purrs?", "yes");
    assert_eq!(end["result"]["parted_at"], "Barks?");
    assert!(text(&end["message"]).contains("\"Barks?\""), "{end}");
    assert_eq!(
        tree.teach("teacher", "nn", "Wags?", "dog")["parted_at"],
        "Furry?"
    );
    assert_eq!(
        tree.play("nyn").teach("eel", "Long?", "yes")["result"]["parted_at"],
        Value::Null
    );

    assert_eq!(tree.animals(), ["cat", "dog", "eel", "fish", "parrot"]);
    assert_eq!(tree.get("").ok()["animal_count"], 5);
}

#[test]
fn a_displaced_lesson_is_kept_as_a_draft_while_the_game_goes_on() {
    let (_server, tree) = starter();
    let mut late = tree.play("yn");
    tree.play("yn").teach("cod", "Does it attack people?", "no");

    let view = late.teach("an eel", "Is it long", "y").clone();
    assert_eq!(
        (&view["lesson"], &view["status"]),
        (&json!("displaced"), &json!("active"))
    );
    assert_eq!(view["prompt"], "Does it attack people?");
    assert_eq!(view["draft"], lesson("eel", "Is it long?", "yes"));
    assert!(
        text(&view["message"]).contains("Someone else taught"),
        "{view}"
    );
    assert_eq!(tree.animals(), ["cod", "elephant", "shark"]);

    let draft = late.follow("nn")["draft"].clone();
    let end = late.make("lessons", draft);
    assert_eq!(
        (&end["lesson"], &end["draft"]),
        (&json!("applied"), &Value::Null)
    );
    assert_eq!(
        tree.outline(),
        "Does it live exclusively in water?(Does it attack people?(shark, Is it long?(eel, cod)), elephant)"
    );
}

#[test]
fn a_guess_that_others_have_taught_at_can_still_be_right() {
    let (_server, tree) = starter();
    let mut game = tree.play("y");
    tree.teach("teacher", "y", "Small?", "cod");
    assert_eq!(game.answer("yes")["result"]["animal"], "shark");
}
