//! Whose evidence the answers in a group's game become.

use serde_json::{Value, json};

use super::{Chat, assert_announces, members, press, say};
use crate::harness::{Client, Server};

const TREE: &str = "/v1/animals/trees/club";

/// Red, Blue and Green, of whom Green is barred, on a copy of the zoo.
fn club(server: &Server) -> (Client, [Chat; 3]) {
    let bot = server.moderator("bot");
    let copy = json!({"name": "club", "from": "zoo"});
    bot.post("/v1/animals/trees", copy).created();
    bot.send("PUT", &format!("{TREE}/bars/id-Green"), "").ok();
    let people = members(&bot).map(|chat| chat.with("tree", "club"));
    (bot, people)
}

/// Has these people say no to the questions in rotation, until the first guess. Returns that reply.
fn answer_until_guess(thinker: &Chat, game: &str, people: &[&Chat]) -> Value {
    let mut reply = say(thinker, game);
    for person in people.iter().cycle() {
        if reply["animals"]["phase"] != "question" {
            break;
        }
        reply = press(person, &reply, "No");
    }
    reply
}

/// How many opinions a revert of Red, of Blue and of Green would remove.
fn opinions(bot: &Client) -> [u64; 3] {
    ["id-Red", "id-Blue", "id-Green"].map(|player| {
        let revert = json!({"player": player, "dry_run": true});
        let report = bot.post(&format!("{TREE}/reverts"), revert).ok();
        report["opinions_removed"].as_u64().unwrap()
    })
}

/// How many questions the tree has an answer to, for this animal.
fn facts_of(bot: &Client, animal: &str) -> usize {
    let sheet = bot.get(&format!("{TREE}/file?format=knowledge")).text;
    let first_question = sheet.split(',').position(|heading| heading.contains('?'));
    let row = sheet.lines().find(|row| row.starts_with(animal)).unwrap();
    let cells = row.split(',').skip(first_question.unwrap());
    cells.filter(|cell| !cell.is_empty()).count()
}

#[test]
fn a_right_guess_teaches_only_the_answers_of_the_person_who_confirms_it() {
    let server = Server::start();
    let (bot, [red, blue, green]) = club(&server);
    for (answerer, confirmer, taught) in [
        (&green, &red, [0, 0, 0]),
        (&blue, &red, [0, 0, 0]),
        (&red, &green, [0, 0, 0]),
        (&green, &green, [0, 0, 0]),
        (&blue, &blue, [0, 1, 0]),
        (&red, &red, [1, 1, 0]),
    ] {
        let guess = answer_until_guess(&red, "20 questions", &[answerer]);
        assert_announces(&press(confirmer, &guess, "Yes"), "I knew it");
        assert_eq!(opinions(&bot), taught);
    }
}

#[test]
fn a_lesson_stores_each_answer_under_its_givers_name_and_none_of_a_barred_person() {
    let server = Server::start();
    let (bot, [red, blue, green]) = club(&server);
    let guess = answer_until_guess(&red, "20 questions", &[&red, &blue, &green]);
    let asked = guess["animals"]["history"].as_array().unwrap().len();
    let [by_red, by_blue] = [0, 1].map(|first| (first..asked).step_by(3).count());
    say(&red, "no, it was a snorkack");
    assert_announces(&say(&red, "skip"), "remember that about a snorkack");
    assert_eq!(opinions(&bot), [1, 1, 0]);
    assert_eq!(facts_of(&bot, "snorkack"), by_red + by_blue);

    let revert = json!({"player": "id-Blue"});
    bot.post(&format!("{TREE}/reverts"), revert).ok();
    assert_eq!(facts_of(&bot, "snorkack"), by_red);
}

#[test]
fn a_classic_lesson_waits_for_review_if_a_barred_person_led_the_way_to_it() {
    let server = Server::start();
    let (bot, [red, blue, green]) = club(&server);
    for (answerer, told, taught) in [
        (&green, "waiting for a moderator", [0, 0, 0]),
        (&blue, "remember that", [2, 1, 0]),
    ] {
        answer_until_guess(&red, "animals", &[answerer]);
        say(&red, "no, it was a snorkack");
        assert_announces(&say(&red, "Does it crumple? Yes"), told);
        assert_eq!(opinions(&bot), taught);
    }
}
