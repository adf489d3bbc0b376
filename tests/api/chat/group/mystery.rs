//! Mystery in a group.

use serde_json::Value;

use super::{announced, assert_announces, assert_ignored, members, press, say};
use crate::{
    animals::support::Tree,
    chat::{
        Chat, assert_says,
        mystery::{NAMES, pond},
    },
    harness::at_once,
};

fn players<const N: usize>(tree: &Tree) -> [Chat; N] {
    members(&tree.client).map(|chat| chat.with("tree", &tree.name))
}

fn is_solved(reply: &Value) -> bool {
    reply["mystery"]["result"]["reason"] == "solved"
}

/// Guesses the pond's animals until one is right, and returns the last reply.
fn solve(chat: &Chat) -> Value {
    let mut replies = NAMES.iter().map(|name| say(chat, name));
    replies.find(is_solved).unwrap()
}

#[test]
fn everyone_shares_the_turns_and_only_the_winner_is_counted() {
    let (_server, tree) = pond();
    let [red, blue, green] = players(&tree);
    assert_announces(
        &say(&red, "can we guess YOUR animal"),
        "first right guess wins",
    );
    assert_announces(&say(&blue, "can it fly"), "Blue: Can it fly? ");
    for chatter in [
        "lol",
        "i saw a duck today",
        "is it raining?",
        "so it has fur",
    ] {
        assert_ignored(&say(&green, chatter));
    }
    assert_ignored(&say(&green.with("reply_to", "id-Blue"), "is it a duck"));
    assert_announces(&say(&red, "is it green"), "18 turns left");
    assert_announces(&say(&green, "what do we know"), "Is it green? ");
    assert_says(&say(&green, "daily"), "under way");

    assert_announces(&solve(&green), "Green wins! Yes, it's ");
    let board = say(&red, "leaderboard");
    assert_eq!(announced(&board), "Mysteries solved:\n1. Green: 1");
    let played = |id| tree.client.get(&format!("/v1/players/{id}")).ok()["mystery"].take();
    assert_eq!(played("id-Green")["solved"], 1);
    assert_ignored(&say(&blue, "duck"));
}

#[test]
fn of_several_right_guesses_at_once_only_the_first_wins() {
    let (_server, tree) = pond();
    let people: [_; 4] = players(&tree);
    say(&people[0], "mystery");
    let guess_all = |n: usize| NAMES.map(|name| say(&people[n], name));
    let replies = at_once(people.len(), guess_all).concat();
    let texts = replies
        .iter()
        .filter_map(|it| it["announcement"]["text"].as_str());
    assert_eq!(texts.filter(|text| text.contains(" wins!")).count(), 1);
    assert_eq!(
        announced(&say(&people[0], "leaderboard")).lines().count(),
        2
    );
}

#[test]
fn an_unclear_question_gets_an_offer_whose_button_outlives_other_peoples_turns() {
    let (_server, tree) = pond();
    let [red, blue] = players(&tree);
    say(&red, "mystery");
    let unsure = say(&red, "does it have wobbly legs");
    assert_announces(&unsure, r#"Did you mean "Does it have legs?""#);
    assert_eq!(unsure["understood"], false);
    assert_ignored(&say(&blue, "yes"));
    say(&blue, "is it loud");
    assert_announces(&press(&red, &unsure, "Does it have legs?"), "18 turns left");
    assert_announces(
        &press(&blue, &unsure, "Does it have legs?"),
        "18 turns left",
    );

    say(&blue, "does it have sparkly fur");
    assert_announces(&say(&blue, "yes"), "Blue: Does it have fur? ");
    assert_says(&say(&red, "does it like jazz"), "no turn");
}

#[test]
fn it_takes_two_to_give_up_a_game_that_is_shared() {
    let (_server, tree) = pond();
    let [red, blue] = players(&tree);
    say(&red, "mystery");
    assert_announces(&say(&red, "give up"), "I was thinking of");

    say(&red, "again");
    say(&blue, "can it fly");
    for _ in 0..2 {
        assert_announces(&say(&red, "i give up"), "Red wants to give up");
    }
    assert_says(&say(&red, "lets play go fish"), "under way");
    say(&blue, "is it loud");
    let asked = say(&blue, "we give up");
    assert_eq!(asked["mystery"]["status"], "active");
    assert_announces(&press(&red, &asked, "Give up"), "I was thinking of");
}

#[test]
fn a_group_has_a_daily_game_and_a_streak_of_its_own() {
    let (server, tree) = pond();
    let [red, blue] = players(&tree);
    say(&red, "daily");
    let asked = say(&blue, "can it fly");
    assert_eq!(say(&blue, "daily")["mystery"], asked["mystery"]);

    server.database.sql("UPDATE moves SET at = at - 3600000");
    assert_ignored(&say(&red, "does it like jazz"));
    assert_announces(&say(&red, "lets play go fish"), "Red is at the table");
    say(&red, "leave");
    assert_announces(&say(&blue, "daily"), "19 turns left");

    let end = solve(&blue);
    let result = &end["mystery"]["result"];
    for part in [
        "Streak: one day",
        result["share"].as_str().unwrap(),
        "That is in ",
    ] {
        assert_announces(&end, part);
    }
    let streaks = say(&blue, "whats our streak");
    assert_eq!(
        streaks["reply"],
        "This group's daily streak is 1 day. Its best is 1."
    );
    assert_announces(&say(&red, "daily"), "has been played");

    let alone = Chat::of(&tree.client, "id-Blue").with("tree", &tree.name);
    let own = alone.say_all(&["daily", "give up"]);
    assert_ne!(own["mystery"]["result"]["secret"], result["secret"]);
}

#[test]
fn no_button_names_the_secret_even_when_only_it_fits() {
    let (_server, tree) = pond();
    let [red] = players(&tree);
    let mut reply = say(&red, "mystery");
    while reply["mystery"]["remaining"] != 1 {
        let question = reply["announcement"]["actions"][0]["label"].take();
        assert_ne!(question, "Hint", "no question is left");
        reply = say(&red, question.as_str().unwrap());
    }
    let buttons = reply["announcement"]["actions"].to_string();
    assert!(buttons.contains("Hint"), "{buttons}");
    assert!(
        !NAMES.iter().any(|name| buttons.contains(name)),
        "{buttons}"
    );
}
