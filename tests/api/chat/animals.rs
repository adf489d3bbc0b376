use serde_json::json;

use super::{COD, Chat, MISS, assert_says, labels};
use crate::harness::Server;

#[test]
fn a_lesson_takes_three_messages_and_outlives_the_server() {
    let server = Server::start();
    let chat = Chat::of(&server.player("bot"), "teacher").with("display_name", "Teacher");
    assert_says(&chat.say_all(&["/animals", "yep", "nah"]), "What animal");
    assert_says(&chat.say("it was a cod"), "tells a cod from a shark");
    assert_says(&chat.say("Does it attack people"), "Does it attack people?");

    let server = server.restart();
    let chat = chat.at(&server.url);
    assert_eq!(
        chat.say("no it doesn't")["animals"]["result"]["reason"],
        "learned"
    );
    assert_eq!(
        chat.client.get("/v1/animals/trees/default/file").text,
        "5\nQ|Does it live exclusively in water?|2|3\nQ|Does it attack people?|4|5\n\
         G|elephant\nG|shark\nG|cod\n"
    );
    let list = chat.say("list");
    assert_says(&list, "I know 3 animals: a cod, an elephant and a shark.");
    assert_eq!(list["animals"]["status"], "finished");
    assert_says(
        &chat.say_all(&["play again", "👍", "no", "yes"]),
        "I knew it: a cod",
    );
    let player = chat.client.get("/v1/players/teacher").ok();
    assert_eq!(player["display_name"], "Teacher");
    assert_eq!(player["animals_taught"], 1);
    assert_eq!(player["animals"]["played"], 2);
}

#[test]
fn a_refused_part_is_asked_for_again_and_the_others_are_kept() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    chat.say_all(&MISS);
    assert_says(&chat.say("a Shark"), "I just guessed");
    assert_says(&chat.say(&"x".repeat(101)), "longer than 100");
    assert_says(&chat.say("co\u{1b}[2Jd\0"), "control character");
    chat.say("fish");
    let refused = chat.say("does it live exclusively in water");
    assert_says(&refused, "already asked");
    assert_says(&refused, "tells a fish from a shark");
    assert_says(&chat.say(&"is it ".repeat(60)), "longer than 300");
    let taught = chat.say_all(&["Is it small?", "yes"]);
    assert_eq!(taught["animals"]["result"]["animal"], "fish");
}

#[test]
fn what_is_unclear_changes_nothing_and_undo_takes_back_an_answer() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    let start = chat.say("animals");
    for text in ["not sure", "yes no", "nice weather"] {
        let nudge = chat.say(text);
        assert_eq!(nudge["understood"], false);
        assert_eq!(nudge["animals"], start["animals"]);
        assert_says(&nudge, "Does it live exclusively in water?");
    }
    assert_says(&chat.say("undo"), "nothing to undo");
    assert_says(&chat.say_all(&["yes", "oops", "no"]), "Is it an elephant?");
}

#[test]
fn a_displaced_lesson_is_kept_and_offered_at_the_next_miss() {
    let server = Server::start();
    let bot = server.player("bot");
    let (slow, quick) = (Chat::of(&bot, "player-1"), Chat::of(&bot, "player-2"));
    slow.say_all(&MISS);
    slow.say_all(&["eel", "Is it long?"]);
    quick.say_all(&MISS);
    quick.say_all(&COD);

    assert_eq!(slow.say("yes")["animals"]["lesson"], "displaced");
    assert_says(&slow.say_all(&["no", "no"]), "tell an eel from a cod?");
    assert_eq!(slow.say("ok")["animals"]["result"]["animal"], "eel");
}

#[test]
fn a_lesson_that_a_lock_refuses_can_be_sent_again() {
    let server = Server::start();
    let chat = Chat::of(&server.moderator("bot"), "teacher");
    let lock = |locked| {
        chat.client
            .patch("/v1/animals/trees/default", json!({"locked": locked}))
            .ok()
    };
    chat.say_all(&MISS);
    lock(true);
    assert_says(&chat.say_all(&COD), "locked");
    lock(false);
    let taught = chat.say("yes");
    assert_eq!(taught["animals"]["result"]["animal"], "cod");
}

#[test]
fn twenty_questions_is_smart_on_the_zoo_and_lists_a_sample() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    let start = chat.say("20 questions");
    assert_eq!(
        (&start["animals"]["mode"], &start["animals"]["tree"]),
        (&json!("smart"), &json!("zoo"))
    );
    let history = &chat.say_all(&["i think so", "dunno"])["animals"]["history"];
    assert_eq!(
        (&history[0]["answer"], &history[1]["answer"]),
        (&json!("probably"), &json!("unknown"))
    );
    let count = &chat.client.get("/v1/animals/trees/zoo").ok()["animal_count"];
    assert_says(
        &chat.say("list"),
        &format!("I know {count} animals, such as"),
    );
}

#[test]
fn a_smart_lesson_may_skip_its_question() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger()).with("tree", "default");
    chat.say("20 questions");
    let mut replies = (0..20).map(|_| chat.say("no"));
    replies
        .find(|reply| reply["animals"]["phase"] == "teach")
        .unwrap();
    let asked = chat.say("axolotl");
    assert_eq!(labels(&asked), ["Skip", "Undo", "Quit"]);
    assert_eq!(
        chat.press(&asked, "Skip")["animals"]["result"]["animal"],
        "axolotl"
    );
}

#[test]
fn only_a_moderators_key_starts_a_new_tree() {
    let server = Server::start();
    let player = Chat::of(&server.player("bot"), "player-1").with("tree", "guild-1");
    player.send("text", "animals").problem(404, "not_found");
    assert_eq!(
        player.say_all(&["hello", "go fish"])["go_fish"]["version"],
        1
    );

    let moderator = Chat::of(&server.moderator("bot"), "player-2").with("tree", "guild-1");
    moderator.say_all(&MISS);
    assert_eq!(moderator.say_all(&COD)["animals"]["tree"], "guild-1");
    assert_says(&player.say("list"), "3 animals");
    assert_says(&player.with("tree", "default").say("list"), "2 animals");
}

#[test]
fn an_animal_named_like_a_removed_one_is_an_animal() {
    let server = Server::start();
    let chat = Chat::of(&server.moderator("bot"), "player-1");
    chat.client
        .send("PUT", "/v1/animals/trees/default/file", "1\nG|[removed]\n")
        .ok();
    assert_says(&chat.say("animals"), "Is it a [removed]?");
    assert_says(
        &chat.say_all(&["no", "cod"]),
        "tells a cod from a [removed]",
    );
    assert_says(
        &chat.say_all(&["undo", "undo", "yes"]),
        "I knew it: a [removed]!",
    );
}

#[test]
fn a_barred_player_is_told_before_typing_a_lesson() {
    let server = Server::start();
    let chat = Chat::of(&server.moderator("bot"), "vandal");
    chat.client
        .send("PUT", "/v1/animals/trees/default/bars/vandal", "")
        .ok();
    let given_up = chat.say_all(&MISS);
    assert_says(&given_up, "barred you");
    assert_eq!(given_up["animals"]["barred"], true);
    assert_eq!(chat.press(&given_up, "Play again")["animals"]["version"], 1);
    assert_eq!(
        chat.client.get("/v1/players/vandal").ok()["animals"]["won"],
        1
    );
}

#[test]
fn the_next_game_begins_on_the_tree_as_it_is_now() {
    let server = Server::start();
    let chat = Chat::of(&server.moderator("bot"), "player-1");
    let import = |question: &str| {
        let file = format!("3\nQ|{question}|2|3\nG|hen\nG|cow\n");
        (chat
            .client
            .send("PUT", "/v1/animals/trees/default/file", file))
        .ok();
    };
    import("Does it lay eggs?");
    assert_says(&chat.say_all(&["animals", "yes", "yes"]), "I knew it");
    import("Does it cluck?");
    assert_says(&chat.say("again"), "Does it cluck?");
    import("Does it peck?");
    assert_says(&chat.say("new game"), "Does it peck?");
}

#[test]
fn a_smart_guess_can_be_close_and_a_spent_game_can_keep_going() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    let mut reply = chat.say("20 questions");
    while reply["animals"]["phase"] != "teach" {
        let is_guess = reply["animals"]["phase"] == "guess";
        reply = chat.press(&reply, if is_guess { "Close" } else { "Don't know" });
    }
    assert_eq!(reply["animals"]["history"][29]["answer"], "close");
    assert_says(&reply, "I give up! That took 30 turns.");
    let more = chat.press(&reply, "Keep going");
    assert_eq!(more["animals"]["max_turns"], 40);
    assert_says(&more, "(31/40)");
    assert_eq!(more["animals"]["phase"], "question");
}

#[test]
fn a_likely_misspelling_is_queried_and_the_player_may_insist() {
    for (is_meant, taught) in [("yes", "elephant"), ("no", "elefant")] {
        let (_server, tree) = crate::animals::support::starter();
        let chat = Chat::of(&tree.client, "player-1");
        chat.say_all(&MISS);
        assert!(
            chat.say("Sharks!")["reply"]
                .to_string()
                .contains("just guessed")
        );
        let query = chat.say("elefant")["reply"].to_string();
        assert!(query.contains("Did you mean an elephant?"), "{query}");
        chat.say_all(&[is_meant, "Has it a trunk?", "yes"]);
        assert_eq!(tree.node("yy")["text"], taught);
    }
}

#[test]
fn a_loosely_typed_name_is_put_right_on_a_tree_that_lacks_it() {
    let server = Server::start();
    let chat = Chat::of(&server.player("bot"), "loose");
    chat.say_all(&["20 qestions", "quit", "animals", "no"]);
    assert_says(&chat.say("sorry it was yes"), "Is it a shark?");
    chat.say("course not");
    assert_says(&chat.say("sharc"), "Did you mean a shark?");
    for (typed, name) in [
        ("dolphins", "a dolphin from"),
        ("it was my dog", "a dog from"),
    ] {
        chat.say("undo");
        assert_says(&chat.say(typed), name);
    }
}

#[test]
fn a_smart_game_numbers_its_turns_and_says_how_many_it_took() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    assert_says(&chat.say("20 questions"), "? (1/30)");
    assert_says(&chat.say("yes"), "? (2/30)");
    assert_says(&chat.say("help"), "? (2/30)");
    let (mut reply, mut turns) = (chat.say("undo"), 0);
    while reply["animals"]["status"] == "active" {
        turns += 1;
        assert_says(&reply, &format!("? ({turns}/30)"));
        reply = chat.say("yes");
    }
    assert_says(&reply, &format!("That took {turns} turns."));
}

#[test]
fn no_guess_that_was_refused_can_be_taught_but_a_narrower_kind_can() {
    let server = Server::start();
    let chat = Chat::of(&server.moderator("bot"), "player-1").with("tree", "birds");
    let sheet = "name,aliases,Does it hoot?\nowl,barn owl,yes\ncrow,,no\n";
    let file = "/v1/animals/trees/birds/file?format=table";
    assert!(chat.client.send("PUT", file, sheet).status < 300);
    let guess_of = |animal: &str| {
        let mut reply = chat.say("play 20 questions");
        while reply["animals"]["prompt"] != format!("Is it {animal}?") {
            let is_guess = reply["animals"]["phase"] == "guess";
            reply = chat.say_all(&[if is_guess { "no" } else { "yes" }]);
        }
    };
    guess_of("a crow");
    assert_says(&chat.say("no, it's an owl"), "I guessed that earlier");
    assert_says(&chat.say("no, it's a crow"), "just guessed");
    guess_of("an owl");
    assert_says(&chat.say("no, it's a barn owl"), "a barn owl from an owl");
    assert_eq!(chat.say("skip")["animals"]["result"]["animal"], "barn owl");
}
