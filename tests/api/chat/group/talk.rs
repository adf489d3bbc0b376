//! How a group really talks: loosely, across each other, and to other bots.

use super::{
    Chat, a_rank, announced, assert_announces, assert_ignored, deal, member, members, press, say,
};
use crate::{chat::assert_says, harness::Server};

#[test]
fn another_bots_commands_are_ignored_unless_they_name_parlor() {
    let server = Server::start();
    let [red] = members(&server.player("bot"));
    say(&red, "animals");
    for text in [
        "!help",
        "!leaderboard",
        "!stop",
        "!play go fish",
        "!yes",
        "?help",
        "$quit",
        ".stats",
        "m!help",
    ] {
        assert_ignored(&say(&red, text));
    }
    for text in ["!parlor help", "@parlor !help", "!help@parlor", "/help"] {
        assert_announces(&say(&red, text), "Does it live exclusively in water?");
    }
}

#[test]
fn the_thinker_is_understood_in_loose_words_and_an_onlooker_is_not() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    for (language, text, answer) in [
        ("en", "YES finally", "yes"),
        ("en", "no way", "no"),
        ("en", "not rly", "probably_not"),
        ("en", "no 4 legs", "no"),
        ("en", "nope, scales", "no"),
        ("es", "siii por fin", "yes"),
        ("de", "jaaa endlich", "yes"),
    ] {
        let red = red.with("language", language);
        say(&red, "play 20 questions");
        assert_eq!(
            say(&red, text)["animals"]["history"][0]["answer"],
            answer,
            "{text}"
        );
    }
    say(&red.with("language", "en"), "play 20 questions");
    for text in ["no way", "no 4 legs", "nope, scales"] {
        assert_ignored(&say(&blue, text));
    }
}

#[test]
fn the_person_who_is_awaited_gets_one_nudge_for_each_question() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    say(&red, "animals");
    for _ in 0..2 {
        for chatter in [
            "lol",
            "brb",
            "yes i'm coming",
            "no dinner tonight",
            "ok <@id-Blue>",
        ] {
            assert_ignored(&say(&red, chatter));
        }
        assert_ignored(&say(&blue, "only on tuesdays"));
        let nudge = say(&red, "only on tuesdays");
        assert_says(&nudge, "Answer yes or no");
        assert!(nudge["announcement"].is_null() && nudge["understood"] == false);
        assert_ignored(&say(&red, "and wednesdays"));
        say(&red, "yes");
    }
}

#[test]
fn the_thinker_can_keep_the_answering_to_themselves() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    assert_announces(&say(&red, "animals"), "only me");
    assert_says(&say(&blue, "only me"), "up to the person who started");
    let asked = say(&red, "only me");
    assert_announces(&asked, "Only Red answers");
    assert_ignored(&say(&blue, "yeah"));
    assert_says(&press(&blue, &asked, "Yes"), "for someone else");
    assert_announces(&say(&red, "yeah"), "Is it a shark?");
    say(&red, "anyone may answer");
    assert_announces(&say(&blue, "no"), "What animal");
}

#[test]
fn a_new_game_that_is_refused_leaves_only_me_in_force() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot")).map(|chat| chat.with("tree", "default"));
    say(&red, "animals");
    say(&red, "only me");
    assert_says(&say(&red, "@parlor play mystery"), "too few facts");
    assert_ignored(&say(&blue, "yeah"));
    assert_announces(&say(&red, "yeah"), "Is it a shark?");
}

#[test]
fn a_reply_to_another_person_is_no_answer_or_order_but_picks_whom_to_ask() {
    let server = Server::start();
    let [mut red, blue, green] = members(&server.moderator("bot"));
    red.fields["moderator"] = true.into();
    let to_green = |chat: &Chat| chat.with("reply_to", "id-Green");
    say(&red, "animals");
    for text in ["yeah", "no", "mumble"] {
        assert_ignored(&say(&to_green(&blue), text));
        assert_ignored(&say(&to_green(&red), text));
    }
    assert_announces(&say(&to_green(&blue), "@parlor yes"), "Is it a shark?");
    assert_announces(&say(&to_green(&green), "no"), "What animal");
    assert_announces(&say(&to_green(&red), "undo"), "Is it a shark?");

    say(&red, "play go fish in books");
    say(&green, "join");
    assert_announces(&say(&to_green(&blue), "join"), "Red, Green and Blue");
    let dealt = say(&red, "start");
    let ask = format!("got any {}'s?", a_rank(&dealt));
    assert_announces(&say(&to_green(&red), &ask), "Red asked Green");
}

#[test]
fn table_talk_is_answered() {
    let server = Server::start();
    let people = members::<3>(&server.player("bot"));
    let [red, blue, green] = &people;
    say(red, "go fish");
    assert_announces(&say(blue, "how do you play"), "in pairs");
    say(red, "books");
    assert_announces(&say(blue, "how do you play"), "in books");
    say(red, "leave");
    deal(&people);
    assert_announces(&say(blue, "how do you play?"), "in books");
    for text in [
        "whose turn",
        "whos turn",
        "my turn",
        "is it my go?",
        "who's next",
    ] {
        assert_announces(&say(blue, text), "It's Red's turn");
    }
    for text in ["anyone got 8s", "who has eights", "does anybody have an 8?"] {
        assert_announces(&say(red, text), "whom do you ask for eights?");
        say(red, "cancel");
    }
    say(blue, "leave");
    say(green, "leave");
    assert_eq!(say(red, "anyone up for 20 qs?")["animals"]["mode"], "smart");
    for (language, text) in [("en", "one more"), ("es", "otra!"), ("de", "noch eine")] {
        say(red, "quit");
        let again = say(&red.with("language", language), text);
        assert_eq!(again["animals"]["status"], "active", "{text}");
    }
}

#[test]
fn a_name_of_digits_or_emoji_can_be_asked() {
    let server = Server::start();
    let bot = server.player("bot");
    let names = ["Red", "777", "🦊", "🌙 Luna", "$$$"];
    let asks = ["from 777", "from 🦊", "from luna", "from $$$"];
    for (target, ask) in (1..).zip(asks) {
        for is_in_halves in [false, true] {
            let channel = format!("{target} {is_in_halves}");
            let people = names.map(|name| member(&bot, name).with("conversation", &channel));
            let rank = format!("{}'s", a_rank(&deal(&people)));
            let asked = if is_in_halves {
                assert_announces(&say(&people[0], &format!("any {rank}")), "whom");
                say(&people[0], names[target])
            } else {
                say(&people[0], &format!("{rank} {ask}"))
            };
            assert_eq!(asked["go_fish"]["events"][0]["target"], target, "{asked}");
        }
    }
}

#[test]
fn the_leaderboard_counts_shared_wins_and_lessons_but_not_stumping_the_guesser() {
    let server = Server::start();
    let [red, blue, green] = members(&server.player("bot"));
    for text in ["animals", "no", "no", "quit"] {
        say(&red, text);
    }
    for text in ["animals", "yes", "no", "a cod", "Is it tasty? yes"] {
        say(&blue, text);
    }
    for text in ["animals", "no", "yes"] {
        say(&green, text);
    }
    assert_says(&say(&green, "my stats"), "Animals: 1 played, 0 taught.");
    let share_a_win = "UPDATE members SET go_fish_drawn = 1 WHERE player = 'id-Green'";
    server.database.sql(share_a_win);
    assert_eq!(
        announced(&say(&red, "leaderboard"))
            .lines()
            .skip(1)
            .collect::<Vec<_>>(),
        [
            "1. Blue: 0 Go Fish wins, 1 lesson taught",
            "1. Green: 1 Go Fish win, 0 lessons taught",
            "3. Red: 0 Go Fish wins, 0 lessons taught",
        ]
    );
}

#[test]
fn a_moderator_removes_a_player_and_ends_a_table() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let [people @ .., mut moderator] = members::<5>(&bot);
    moderator.fields["moderator"] = true.into();
    say(&people[0], "go fish in books");
    for other in &people[1..] {
        say(other, "join");
    }
    assert_says(&say(&people[0], "kick Gold"), "Only a moderator");
    assert_ignored(&say(&moderator, "kick the ball"));
    let removed = say(&moderator, "kick <@id-Gold>");
    assert_announces(&removed, "Grey has removed Gold");
    assert_announces(&removed, "Red, Blue and Green are at the table");

    say(&people[0], "start");
    assert_announces(&say(&moderator, "remove blue"), "removed Blue");
    assert_says(&say(&people[1], "hand"), "not playing");
    assert_says(&say(&people[0], "end the table"), "Only a moderator");
    assert_announces(&say(&moderator, "end the table"), "Grey has ended");
    assert_says(&say(&people[0], "hand"), "No table is open");
    assert_says(&say(&people[0], "my stats"), "0 won, 0 drawn, 0 lost");
    assert_announces(&say(&people[2], "go fish"), "Green is at the table");
}

#[test]
fn a_change_of_rules_is_said_and_a_computer_can_be_removed() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    say(&red, "go fish against 2 computers");
    assert_announces(&say(&blue, "join"), "the rules are now books");
    assert!(!announced(&say(&blue, "add a computer")).contains("now books"));
    assert_announces(
        &say(&blue, "remove computer 1"),
        "Blue, Red, Computer 1 and Computer 2 are",
    );
    assert_announces(
        &say(&red, "remove a computer"),
        "Red, Blue and Computer are",
    );
    say(&red, "start");
    assert_says(&say(&red, "remove the computer"), "plays to the end");
}

#[test]
fn a_rematch_waits_for_someone_who_has_gone() {
    let server = Server::start();
    let people = members::<2>(&server.player("bot"));
    let [red, blue] = &people;
    let mut reply = deal(&people);
    while reply["go_fish"]["status"] == "active" {
        if reply["go_fish"]["turn"] == 1 {
            server.database.sql("UPDATE moves SET at = at - 100000");
            reply = say(red, "hand");
        } else {
            let hand = say(red, "hand");
            let ranks = hand["actions"].as_array().unwrap().len() - 1;
            let rank = &hand["actions"][rand::random_range(..ranks)]["action"];
            reply = red.send("action", rank.as_str().unwrap()).ok();
        }
    }
    let again = say(red, "rematch");
    assert_announces(&again, "Blue may have gone");
    assert_announces(&again, "Red is at the table");
    assert_announces(&say(blue, "join"), "Red and Blue are at the table");
}

#[test]
fn a_handle_finds_its_owner_before_anyone_who_has_it_as_a_name() {
    let server = Server::start();
    let bot = server.moderator("bot");
    let mut red = member(&bot, "Red");
    red.fields["moderator"] = true.into();
    let blue = member(&bot, "Blue").with("username", "@Sky_92");
    let people = [red, blue, member(&bot, "sky_92")];
    let red = &people[0];
    let ask = format!("@sky_92 any {}'s?", a_rank(&deal(&people)));
    assert_announces(&say(red, &ask), "Red asked Blue");
    assert_says(&say(red, "bar @SKY_92"), "can no longer teach");
    let barred = server.database.sql("SELECT DISTINCT player FROM bars");
    assert_eq!(barred, ["id-Blue"]);
    assert_says(&say(red, "bar @nobody"), "I know nobody");
    assert_announces(&say(red, "kick @sky_92"), "removed Blue");
}
