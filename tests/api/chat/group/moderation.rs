use serde_json::Value;

use super::{Chat, announced, assert_announces, members, say};
use crate::{
    chat::{MISS, assert_says},
    harness::{Client, Server, at_once},
};

const TREE: &str = "/v1/animals/trees/club";

fn club(bot: &Client) -> (Chat, Chat) {
    let [mut moderator, pupil] = members(bot).map(|chat| chat.with("tree", "club"));
    moderator.fields["moderator"] = true.into();
    (moderator, pupil)
}

fn teach(chat: &Chat, animal: &str, question: &str) -> Vec<Value> {
    let mut replies = vec![say(chat, MISS[0])];
    while replies.last().unwrap()["animals"]["phase"] != "teach" {
        replies.push(say(chat, "no"));
    }
    replies.extend([animal, question, "yes"].map(|text| say(chat, text)));
    replies
}

#[test]
fn a_held_lesson_reaches_only_the_moderator_until_it_is_approved() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (moderator, pupil) = club(&bot);
    assert_says(&say(&moderator, "proposals"), "No lesson is waiting");
    bot.patch(TREE, serde_json::json!({"review": "all"})).ok();
    let replies = teach(&pupil, "a pangolin", "Is it scaly?");
    for reply in &replies {
        assert!(!announced(reply).contains("pangolin") && !announced(reply).contains("scaly"));
    }
    assert_announces(replies.last().unwrap(), "waiting for a moderator");
    assert_says(&say(&pupil, "proposals"), "Only a moderator");

    let queue = say(&moderator, "proposals");
    assert_says(&queue, "Blue taught \"pangolin\"");
    assert_eq!(queue["announcement"], Value::Null);
    let approve = queue["actions"][0]["action"].as_str().unwrap();
    assert_says(&pupil.send("action", approve).ok(), "Only a moderator");
    let approved = moderator.keyed("approval").send("action", approve).ok();
    assert_says(&approved, "is approved");
    assert_eq!(
        moderator.keyed("approval").send("action", approve).ok(),
        approved
    );
    assert_says(&moderator.send("action", approve).ok(), "no longer waiting");
    assert_announces(&say(&pupil, "list animals"), "a pangolin");
}

#[test]
fn a_moderator_undoes_bars_and_locks_by_name_or_mention() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (moderator, pupil) = club(&bot);
    teach(&pupil, "a spam", "Is it spam?");
    assert_says(&say(&moderator, "bar @nobody"), "nobody here by that name");
    assert_says(&say(&moderator, "undo @blue"), "undone 1 change");
    assert_eq!(bot.get(TREE).ok()["animal_count"], 2);
    assert_says(&say(&pupil, "my stats"), "0 taught");

    assert_says(&say(&moderator, "bar <@id-Blue>"), "can no longer teach");
    let replies = teach(&pupil, "a spam", "Is it spam?");
    assert_says(&replies[2], "barred you");
    assert_says(&replies[3], "barred you");
    assert_says(&say(&moderator, "unbar @Blue"), "may teach again");
    assert_eq!(
        bot.get(&format!("{TREE}/bars")).ok()["items"],
        serde_json::json!([])
    );
    say(&moderator, "lock");
    assert_eq!(bot.get(TREE).ok()["locked"], true);
}

#[test]
fn a_new_community_can_start_from_the_zoo() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (_, pupil) = club(&bot);
    assert_eq!(
        say(&pupil.with("tree_from", "zoo"), "20 questions")["animals"]["tree"],
        "club"
    );
    let zoo = bot.get("/v1/animals/trees/zoo").ok();
    assert_eq!(bot.get(TREE).ok()["animal_count"], zoo["animal_count"]);
}

#[test]
fn undoing_or_barring_someone_tells_of_their_waiting_lessons() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (moderator, pupil) = club(&bot);
    for order in ["undo @blue", "bar @blue"] {
        teach(&pupil, "a sh1tfish", "Is it rude?");
        assert_says(&say(&moderator, order), "dropped 1 lesson of theirs");
        assert_says(&say(&moderator, "proposals"), "No lesson is waiting");
    }
}

#[test]
fn the_channel_hears_that_a_new_game_has_ended_the_last() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let (moderator, pupil) = club(&bot);
    assert!(!announced(&say(&pupil, "go fish")).contains("ended"));
    let replaced = say(&moderator, "lets play animals");
    assert_announces(&replaced, "Red has ended the last game");
}

/// Sends an order while its reply cannot be stored, which is as if the server were killed between
/// the order and the reply.
fn send_without_room_for_a_reply(server: &Server, moderator: &Chat, order: &str) {
    let database = &server.database;
    database.sql("DELETE FROM replies");
    say(&moderator.keyed("only reply"), "help");
    database.sql("CREATE UNIQUE INDEX jam ON replies (conversation)");
    let failed = moderator.keyed(order).send("text", order);
    failed.problem(500, "internal");
    database.sql("DROP INDEX jam");
}

#[test]
fn no_order_is_carried_out_unless_its_reply_is_stored_with_it() {
    for is_edited_as_large in [false, true] {
        let server = Server::start();
        if is_edited_as_large {
            let sql = "INSERT INTO settings (name, value) VALUES ('rows_at_once', '0')";
            server.database.sql(sql);
        }
        let bot = server.moderator("bot");
        // A chat that names no tree plays on two, and each order is about both.
        let [mut moderator, pupil] = members(&bot);
        moderator.fields["moderator"] = true.into();
        for tree in ["default", "zoo"] {
            teach(&pupil.with("tree", tree), "a spam", "Is it spam?");
        }
        teach(&pupil, "a sh1tfish", "Is it rude?");
        teach(&pupil, "a sh1tbird", "Is it ruder?");
        let waiting = bot.get("/v1/animals/trees/default/proposals").ok();
        let [first, second] = [0, 1].map(|place| &waiting["items"][place]["id"]);
        let both_trees = || {
            let parts = ["", "/bars", "/proposals", "/changes"];
            let get = |tree, part| bot.get(&format!("/v1/animals/trees/{tree}{part}")).ok();
            ["default", "zoo"].map(|tree| parts.map(|part| get(tree, part)))
        };
        for (order, said) in [
            (&*format!("approve {first}"), "is approved"),
            (&format!("reject {second}"), "is rejected"),
            ("bar @blue", "can no longer teach"),
            ("unbar @blue", "may teach again"),
            ("lock", "Locked"),
            ("unlock", "Unlocked"),
            ("undo @blue", "undone 3 changes"),
        ] {
            let before = both_trees();
            send_without_room_for_a_reply(&server, &moderator, order);
            assert_eq!(both_trees(), before, "{order}");
            assert_says(&say(&moderator.keyed(order), order), said);
            assert_ne!(both_trees(), before, "{order}");
        }
    }
}

#[test]
fn an_undo_that_is_delivered_again_after_a_kill_spares_a_later_lesson() {
    let server = Server::start();
    let (moderator, pupil) = club(&server.moderator("bot"));
    teach(&pupil, "a spam", "Is it spam?");
    let first = say(&moderator.keyed("order"), "undo <@id-Blue>");

    let server = server.restart();
    let (moderator, pupil) = (moderator.at(&server.url), pupil.at(&server.url));
    teach(&pupil, "a cat", "Does it purr?");
    assert_eq!(say(&moderator.keyed("order"), "undo <@id-Blue>"), first);
    assert_eq!(moderator.client.get(TREE).ok()["animal_count"], 3);
}

#[test]
fn copies_of_an_order_that_race_on_two_replicas_all_get_its_first_reply() {
    let first = Server::start();
    let second = Server::on(&first.database, &[]);
    let bot = first.moderator("bot");
    let (moderator, pupil) = club(&bot);
    let race = |order: &str, key: &str, said: &str| {
        let replies = at_once(6, |n| {
            let url = [&first.url, &second.url][n % 2];
            say(&moderator.keyed(key).at(url), order)
        });
        assert_says(&replies[0], said);
        assert!(
            replies.iter().all(|reply| *reply == replies[0]),
            "{replies:?}"
        );
    };
    for round in 0..5 {
        teach(&pupil, "a sh1tfish", "Is it rude?");
        let number = &bot.get(&format!("{TREE}/proposals")).ok()["items"][0]["id"];
        race(
            &format!("approve {number}"),
            &format!("approve {round}"),
            "is approved",
        );
        race("undo @blue", &format!("undo {round}"), "undone 1 change");
    }
}
