use serde_json::Value;

use super::{announced, assert_announces, assert_ignored, members, press, say};
use crate::{
    chat::assert_says,
    harness::{Server, at_once},
};

#[test]
fn two_people_who_say_yes_to_one_question_answer_it_once() {
    let server = Server::start();
    let people = members::<4>(&server.player("bot"));
    assert_announces(&say(&people[0], "animals"), "Red is thinking of an animal");
    let send = |n: usize| say(&people[n].keyed("first"), ["yes", "yep", "Yes!", "👍"][n]);
    let replies = at_once(4, send);
    let answered = replies
        .iter()
        .filter(|reply| !reply["announcement"].is_null());
    let heard: Vec<_> = answered.map(announced).collect();
    assert!(
        heard.len() == 1 && heard[0].ends_with(": Yes.\nIs it a shark?"),
        "{heard:?}"
    );

    server
        .database
        .sql("UPDATE conversations SET state = REPLACE(state, '\"at\":1', '\"at\":')");
    assert_eq!(at_once(4, send), replies);
    assert_announces(&say(&people[3], "yes"), "I knew it");
    assert_ignored(&say(&people[1], "yes"));
}

#[test]
fn whoever_teaches_is_credited_and_chatter_is_no_part_of_the_lesson() {
    let server = Server::start();
    let bot = server.player("bot");
    let [red, blue, green] = members(&bot);
    let asked = say(&red, "animals");
    let guess = press(&green, &asked, "Yes");
    assert_eq!(press(&blue, &asked, "Yes")["understood"], false);
    assert_announces(&press(&red, &guess, "No"), "What animal");
    for text in [
        "anyone up for valorant tonight",
        "bye <@222>",
        "its a trap",
        "a beer",
    ] {
        assert_ignored(&say(&green, text));
    }
    assert_says(&say(&green, "quit"), "up to the person who started");
    assert_announces(&say(&blue, "it was a cod"), "tells it from a shark");
    assert_ignored(&say(&green, "Is it lunchtime?"));
    say(&blue, "Does it attack people?");
    assert_ignored(&say(&green, "yes"));
    assert_announces(&say(&blue, "no"), "remember that about a cod");

    let board = |by: &str| {
        bot.get(&format!("/v1/leaderboard?conversation=channel-1&by={by}"))
            .ok()
    };
    let (teacher, winner) = (&board("taught")["items"][0], &board("animals")["items"][0]);
    assert_eq!(
        (&teacher["player"], &teacher["animals_taught"]),
        (&"id-Blue".into(), &1.into())
    );
    assert_eq!(
        (&winner["player"], &winner["animals"]["won"]),
        (&"id-Red".into(), &1.into())
    );
}

#[test]
fn erasing_a_member_takes_their_name_out_of_all_that_the_group_keeps() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let [red, blue] = members(&bot);
    say(&red.keyed("1"), "animals");
    say(&blue.keyed("2"), "yes");
    bot.delete("/v1/players/id-Red").expect(204);
    for kept in [
        "body FROM replies",
        "idempotency_key FROM replies",
        "state FROM conversations",
        "player FROM members",
    ] {
        assert!(
            !server
                .database
                .sql(&format!("SELECT {kept}"))
                .concat()
                .contains("Red"),
            "{kept}"
        );
    }
    assert_ne!(say(&blue, "animals")["announcement"], Value::Null);
}

#[test]
fn an_answer_that_crosses_another_is_still_an_echo_and_an_onlooker_cannot_undo() {
    let server = Server::start();
    let [red, blue, green, gold] = members(&server.player("bot"));
    say(&red, "20 questions");
    say(&red, "yes");
    say(&blue, "no");
    assert_ignored(&say(&green, "yes"));
    assert_says(&say(&gold, "undo"), "up to the person who started");
    assert_announces(&say(&blue, "actually yes"), "Blue: Yes.");
    assert_eq!(say(&gold, "@parlor blah blah")["understood"], false);
    assert_ne!(say(&gold, "@parlor blah blah")["reply"], "");
}

#[test]
fn the_thinker_can_take_a_lesson_over_and_a_long_question_is_no_chatter() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    for question in [
        "Does it spend a lot of time in caves?",
        "Does this animal glow?",
    ] {
        let mut reply = say(&red, "animals");
        while reply["animals"]["phase"] != "teach" {
            reply = say(&red, "no");
        }
        assert_announces(&say(&blue, "a mole"), "Blue is giving the lesson");
        say(&red, &format!("it was a bat{}", question.len()));
        assert_announces(&say(&red, question), "the answer");
        assert_announces(&say(&red, "yes"), "remember that about a bat");
    }
}

#[test]
fn the_one_who_is_asked_may_answer_in_any_words() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    say(&red, "animals");
    assert_ignored(&say(&blue, "of course"));
    for text in ["of course <@222>", "of course i'm coming"] {
        assert_ignored(&say(&red, text));
    }
    assert_says(&say(&red, "exactly?"), "Answer yes or no");
    assert_announces(&say(&red, "ofc"), "Red: Yes.");
    assert_announces(&say(&red, "absolutely not"), "What animal");
    say(&blue, "cod");
    say(&blue, "has it got a beard");
    assert_ignored(&say(&red, "definitely"));
    assert_announces(&say(&blue, "you are correct"), "remember that about a cod");
    say(&red, "animals");
    assert_announces(&say(&red, "true"), "has it got a beard?");
}
