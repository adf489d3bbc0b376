//! What is meant for Parlor gets a reply, even if it is not clear enough to make a move.

use super::{
    a_rank, assert_announces, assert_ignored, deal,
    go_fish::{ask, turn},
    member, members, say,
};
use crate::{chat::assert_says, harness::Server};

#[test]
fn a_request_is_found_among_other_talk() {
    let server = Server::start();
    let [red, blue, green] = members(&server.player("bot"));
    assert_says(&say(&red, "who wants to play?"), "go fish");
    assert_announces(&say(&red, "hey bot"), "Hello");
    assert_ignored(&say(&red, "anyone want to play animal crossing"));
    assert_announces(&say(&red, "so bored at work, go fish anyone?"), "Red is at");
    assert_announces(&say(&blue, "oh sweet, count me in"), "Red and Blue are");
    assert_ignored(&say(&green, "im in bed"));
    assert_announces(&say(&green, "yeah im in"), "and Green are");
    assert_ignored(&say(&red, "wait for green, then start"));
    say(&red, "books");
    assert_announces(&say(&red, "thats everybody, deal"), "Red");
    assert_announces(&say(&blue, "idk whose turn it is"), "It's Red's turn");
    assert_says(&say(&blue, "i cant see my cards"), "Your hand");
    assert_ignored(&say(&blue, "whose turn is it to cook dinner"));
}

#[test]
fn an_ask_may_be_wordy_or_get_the_name_wrong() {
    let server = Server::start();
    let bot = server.player("bot");
    for (channel, (ask, reply)) in [
        ("sam any RANK", "asked Samantha"),
        ("pirya got RANK?", "asked Priya"),
        ("priya give me your stinking RANK", "asked Priya"),
        ("that was lucky. priya, any RANK?", "asked Priya"),
        ("bob any RANK", "whom do you ask"),
        ("RANK from 🐺", "whom do you ask"),
        ("any RANK?", "whom do you ask"),
    ]
    .into_iter()
    .enumerate()
    {
        let people = ["Red", "Samantha", "Priya", "?"]
            .map(|name| member(&bot, name).with("conversation", &channel.to_string()));
        let dealt = deal(&people);
        let rank = match a_rank(&dealt) {
            "A" => "aces".to_owned(),
            rank => format!("{rank}s"),
        };
        assert_ignored(&say(&people[0], "sam i need to leave at 5 today"));
        assert_announces(&say(&people[0], &ask.replace("RANK", &rank)), reply);
    }
}

#[test]
fn a_player_whose_word_may_be_for_a_friend_is_told_a_plainer_one() {
    let server = Server::start();
    let people = members::<2>(&server.player("bot"));
    let [red, blue] = &people;
    say(red, "20 questions");
    assert_says(&say(red, "stop"), "say \"quit\"");
    assert_ignored(&say(blue, "stop"));
    assert_says(&say(blue, "go fish"), "under way");
    assert_says(&say(blue, "join"), "no need to join");
    say(red, "yes");
    assert_says(&say(red, "oops"), "say \"undo\"");
    assert_announces(&say(red, "huh"), "(2/30)");
    assert_announces(&say(red, "quit"), "Say \"again\"");

    deal(&people);
    assert_ignored(&say(blue, "go fish!"));
    assert_says(&say(blue, "skip red"), "Red has 90 seconds");
    assert_says(&say(blue, "sorry guys gtg, big day"), "say \"leave\"");
    let late = member(&server.player("bot"), "Green");
    assert_says(&say(&late, "can i still join?"), "have been dealt");
}

#[test]
fn one_more_asks_for_a_game_only_just_after_one() {
    let server = Server::start();
    let [red, blue] = members(&server.player("bot"));
    assert_ignored(&say(&blue, "one more"));
    say(&red, "animals");
    say(&red, "quit");
    assert_announces(&say(&blue, "my turn!"), "Blue is thinking");
    say(&blue, "quit");
    server.database.sql("UPDATE moves SET at = at - 3600000");
    assert_ignored(&say(&blue, "one more"));
}

#[test]
fn a_rematch_waits_for_someone_who_has_said_goodbye() {
    let server = Server::start();
    let bot = server.player("bot");
    for goodbye in ["gtg", "gotta go, bye", "gotta go bye", "gg, bye"] {
        let [red, blue, green] = members(&bot).map(|chat| chat.with("conversation", goodbye));
        say(&red, "go fish in pairs");
        say(&blue, "join");
        say(&green, "join");
        let mut reply = say(&red, "start");
        while reply["go_fish"]["status"] == "active" {
            reply = ask([&red, &blue, &green][turn(&reply)]);
        }
        assert_ignored(&say(&green, goodbye));
        let again = say(&red, "rematch");
        assert_announces(&again, "Green may have gone");
        assert_announces(&again, "Red and Blue are at the table");
    }
}

#[test]
fn a_rematch_waits_for_someone_who_was_told_to_join_the_next_game() {
    let server = Server::start();
    let people = members::<3>(&server.player("bot"));
    let [red, blue, green] = &people;
    let mut reply = deal(&people[..2]);
    assert_says(&say(green, "join"), "join the next game");
    while reply["go_fish"]["status"] == "active" {
        reply = ask(&people[turn(&reply)]);
    }
    assert_announces(&say(blue, "rematch"), "Someone has asked to join");
    assert_announces(&say(green, "join"), "Blue, Red and Green are");
    assert_eq!(say(red, "start")["go_fish"]["status"], "active");
}

#[test]
fn an_ask_of_a_player_with_no_known_rank_gets_a_nudge() {
    let server = Server::start();
    let bot = server.player("bot");
    for ask in ["any 15s blue?", "Blue got any?", "gimme ur ladies blue"] {
        let people = members::<3>(&bot).map(|chat| chat.with("conversation", ask));
        deal(&people);
        assert_ignored(&say(&people[0], "nice one blue"));
        assert_ignored(&say(&people[2], ask));
        assert_ne!(say(&people[0], ask)["reply"], "", "{ask}");
    }
}
