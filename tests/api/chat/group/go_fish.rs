use rand::seq::IteratorRandom;
use serde_json::{Value, json};

use super::{Chat, announced, assert_announces, assert_ignored, deal, member, members, press, say};
use crate::{
    chat::{assert_says, words},
    contract::text,
    harness::{Server, at_once},
};

pub fn turn(reply: &Value) -> usize {
    reply["go_fish"]["turn"].as_u64().unwrap() as usize
}

/// The mover asks anyone for anything, by buttons. Always the first, and a game can go on for ever.
pub fn ask(mover: &Chat) -> Value {
    let any = |actions: &Value| {
        let is_ask = |action: &&Value| !["Hint", "My hand"].contains(&text(&action["label"]));
        let asks = actions.as_array().unwrap().iter().filter(is_ask);
        let action = asks.choose(&mut rand::rng()).unwrap();
        mover.send("action", text(&action["action"])).ok()
    };
    let hand = say(mover, "hand");
    let asked = any(&hand["actions"]);
    match asked["go_fish"]["version"] == hand["go_fish"]["version"] {
        true => any(&asked["announcement"]["actions"]),
        false => asked,
    }
}

fn names(reply: &Value) -> Vec<&str> {
    let players = reply["go_fish"]["players"].as_array().unwrap().iter();
    players
        .map(|player| player["name"].as_str().unwrap())
        .collect()
}

#[test]
fn three_people_play_to_the_end_are_counted_here_and_play_again() {
    let server = Server::start();
    let bot = server.player("bot");
    let people = members::<3>(&bot);
    let opened = say(&people[0], "go fish");
    assert_announces(&opened, "Red is at the table");
    assert_announces(&say(&people[0], "start"), "needs two");
    // One button serves everyone.
    press(&people[1], &opened, "Join");
    assert_says(&press(&people[1], &opened, "Join"), "You are at the table");
    assert_announces(
        &press(&people[2], &opened, "Join"),
        "Red, Blue and Green are at the table",
    );
    press(&people[2], &opened, "Books");

    let mut reply = press(&people[1], &opened, "Start");
    while reply["go_fish"]["status"] == "active" {
        assert_announces(&reply, names(&reply)[turn(&reply)]);
        assert!(!announced(&reply).contains(['♣', '♦', '♥', '♠']), "{reply}");
        reply = ask(&people[turn(&reply)]);
    }
    let played = |conversation: &str| {
        let board = bot
            .get(&format!("/v1/leaderboard?conversation={conversation}"))
            .ok();
        let players = board["items"].as_array().unwrap().iter();
        players
            .map(|player| player["go_fish"]["played"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (played("channel-1"), played("another")),
        (vec![json!(1); 3], vec![])
    );
    assert_announces(&say(&people[2], "leaderboard"), "Green");
    assert_says(&say(&people[0], "my stats"), "Go Fish: ");

    let again = say(&people[1], "again");
    assert_eq!(
        (&again["go_fish"]["status"], &again["go_fish"]["rules"]),
        (&json!("active"), &json!("books"))
    );
    assert_eq!(names(&again), ["Blue", "Red", "Green"]);
}

#[test]
fn nothing_that_others_see_depends_on_a_hand() {
    let server = Server::start();
    let bot = server.player("bot");
    // Each channel has another deal.
    let seen_in = |channel: usize| {
        let [people @ .., onlooker] =
            members::<4>(&bot).map(|chat| chat.with("conversation", &format!("c{channel}")));
        let dealt = deal(&people);
        let is_plain = dealt["go_fish"]["players"]
            .as_array()
            .unwrap()
            .iter()
            .all(|player| player["sets"] == json!([]));
        let public = |reply: Value| {
            let buttons = reply["announcement"]["actions"]
                .as_array()
                .cloned()
                .unwrap_or_default();
            let labels: Vec<_> = buttons
                .iter()
                .map(|button| button["label"].clone())
                .collect();
            json!([reply["announcement"]["text"], labels])
        };
        let mut seen = vec![public(dealt)];
        for text in ["hand", "hint", "score", "any queens?", "cancel", "help"] {
            seen.extend(people.iter().map(|person| public(say(person, text))));
            let outside = say(&onlooker, text);
            seen.push(json!([
                outside["reply"],
                outside["actions"],
                outside["go_fish"]
            ]));
        }
        seen.push(say(&people[1], "Red any kings?")["reply"].clone());
        is_plain.then_some(seen)
    };
    let deals: Vec<_> = (0..20).filter_map(seen_in).take(4).collect();
    assert!(
        deals.windows(2).all(|pair| pair[0] == pair[1]),
        "{deals:#?}"
    );
}

#[test]
fn an_ask_names_its_target_by_name_or_mention_and_only_in_turn() {
    let server = Server::start();
    let people = members::<3>(&server.player("bot"));
    let dealt = deal(&people);
    assert_says(&say(&people[1], "<@id-Red> any queens?"), "Red's turn");
    let card = dealt["go_fish"]["hand"][0].as_str().unwrap();
    let rank = &card[..card.len() - 1];
    assert_ignored(&say(&people[0], "bye <@222>"));
    let asked = say(&people[0], &format!("Green, got any {rank}'s?"));
    assert_announces(&asked, "Red asked Green for");
    assert_says(&asked, "Your hand");
    assert_eq!(asked["go_fish"]["events"][0]["target"], 2);
}

#[test]
fn a_large_table_is_offered_books_first_and_deals_itself_when_full() {
    let server = Server::start();
    let people = members::<5>(&server.player("bot"));
    say(&people[0], "go fish");
    assert_announces(&say(&people[1], "go fish"), "for pairs");
    let four = say(&people[0], "add 2 easy computers");
    assert_announces(&four, "for books");
    assert_eq!(four["announcement"]["actions"][3]["label"], "Books");
    assert_says(&say(&people[0], "add 3 computers"), "room for only 2");
    assert_announces(
        &say(&people[1], "leave"),
        "Red, Computer 1 and Computer 2 are",
    );
    let joins = at_once(4, |n| say(&people[n + 1], "join"));
    let seated = joins.iter().filter(|reply| !reply["go_fish"].is_null());
    assert_eq!(seated.count(), 3);
    assert!(
        joins
            .iter()
            .any(|reply| words(reply).contains("have been dealt"))
    );
    assert_eq!(say(&people[0], "hand")["go_fish"]["status"], "active");
}

#[test]
fn someone_who_is_away_is_skipped_at_the_next_message_and_anyone_may_leave() {
    let server = Server::start();
    let bot = server.player("bot");
    let people = members::<3>(&bot);
    deal(&people);
    assert_says(
        &say(&member(&bot, "Teal"), "let's play animals"),
        "under way",
    );
    assert_ignored(&say(&people[1], "where is he"));
    server.database.sql("UPDATE moves SET at = at - 100000");
    assert_eq!(say(&people[0], "hand")["announcement"], Value::Null);

    let nudge = people[1].keyed("nudge");
    let skipped = say(&nudge, "where is he");
    assert_eq!(skipped["go_fish"]["events"][0]["type"], "skipped");
    assert_announces(&skipped, "Red");
    assert_eq!(
        say(&nudge, "where is he")["announcement"],
        skipped["announcement"]
    );

    assert_eq!(say(&people[0], "leave")["go_fish"]["status"], "active");
    assert_announces(&say(&people[2], "quit"), "Blue");
    assert_eq!(bot.get("/v1/players/id-Blue").ok()["go_fish"]["won"], 1);
}

#[test]
fn anyone_may_replace_a_game_that_was_abandoned() {
    let server = Server::start();
    deal(&members::<2>(&server.player("bot")));
    server.database.sql("UPDATE moves SET at = at - 3600000");
    let server = server.restart();
    let newcomer = member(&server.player("bot"), "Green");
    assert_announces(&say(&newcomer, "go fish"), "Green is at the table");
}
