use serde_json::json;

use super::{Chat, animals_path, assert_says};
use crate::harness::{Server, at_once};

#[test]
fn a_double_click_answers_one_question_even_across_replicas() {
    let first = Server::start();
    let second = Server::on(&first.database, &[]);
    let chat = Chat::of(&first.player("bot"), "player-1");
    let shown = chat.say("animals");
    let replies = at_once(8, |n| {
        chat.at([&first.url, &second.url][n % 2])
            .press(&shown, "Yes")
    });
    assert_eq!(
        replies
            .iter()
            .filter(|reply| reply["understood"] == true)
            .count(),
        1
    );
    for reply in &replies {
        assert_eq!(reply["animals"]["version"], 2);
        assert_says(reply, "Is it a shark?");
    }
}

#[test]
fn a_button_works_only_for_its_own_player_and_holds_no_secret() {
    let server = Server::start();
    let bot = server.player("bot");
    let (owner, other) = (Chat::of(&bot, "player-1"), Chat::of(&bot, "player-2"));
    let (shown, others) = (owner.say("animals"), other.say("animals"));
    let id = shown["animals"]["id"].as_str().unwrap();
    assert!(!shown["actions"].to_string().contains(&id[..8]));

    let foreign = other.press(&shown, "Yes");
    assert_eq!(foreign["understood"], false);
    assert_eq!(foreign["animals"], others["animals"]);
    assert_eq!(
        Chat::of(&bot, "player-3").press(&shown, "Yes")["understood"],
        false
    );
    assert_eq!(owner.send("action", "yes").ok()["understood"], false);
    assert_says(&owner.press(&shown, "Yes"), "Is it a shark?");
    assert_says(&other.press(&others, "No"), "Is it an elephant?");
}

#[test]
fn a_button_outlives_small_talk_but_not_its_moment() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    let menu = chat.say("help");
    assert_eq!(chat.press(&menu, "Rules")["understood"], true);
    assert_eq!(chat.press(&menu, "Rules")["understood"], false);

    let question = chat.say("animals");
    chat.say("what a day");
    chat.say("help");
    assert_eq!(chat.press(&question, "Yes")["understood"], true);
    let again = chat.say("undo");
    assert_eq!(chat.press(&question, "Yes")["understood"], false);

    let answers = animals_path(&again) + "/answers";
    chat.client.post(&answers, json!({"answer": "no"})).ok();
    let stale = chat.press(&again, "Yes");
    assert_eq!(stale["understood"], false);
    assert_says(&stale, "Is it an elephant?");

    let first_draft = chat.say_all(&["no", "cat", "Does it bark?"]);
    chat.say_all(&["undo", "Does it purr?"]);
    assert_eq!(chat.press(&first_draft, "No")["understood"], false);
}
