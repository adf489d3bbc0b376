//! Mystery in a conversation with one person.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::{Chat, assert_says, labels, words};
use crate::{
    animals::support::{Tree, imported},
    harness::Server,
};

const POND: &str = "\
name,Can it fly?,Does it have fur?,Is it green?,Does it have legs?,Is it loud?
duck,1,0,0,1,1
otter,0,1,0,1,0
frog,0,0,1,1,1
newt,0,0,0,1,0
carp,0,0,0,0,0
bat,1,1,0,1,0
";
pub const NAMES: [&str; 6] = ["duck", "otter", "frog", "newt", "carp", "bat"];

/// A new server, and a tree of six animals on which any of them can be the secret.
pub fn pond() -> (Server, Tree) {
    imported(POND)
}

fn player(tree: &Tree, id: &str) -> Chat {
    Chat::of(&tree.client, id).with("tree", &tree.name)
}

/// Guesses the pond's animals until one is right, and returns the last reply.
fn solve(chat: &Chat) -> Value {
    let mut replies = NAMES.iter().map(|name| chat.say(name));
    (replies.find(|reply| reply["mystery"]["result"]["reason"] == "solved")).unwrap()
}

#[test]
fn a_stranger_plays_on_the_zoo_by_typing_and_by_buttons() {
    let server = Server::start();
    let chat = Chat::issued(&server.stranger());
    assert_says(&chat.say("help"), r#"say "mystery" or "daily""#);
    assert_says(&chat.say("how do you play"), "Mystery: I think of one");
    let start = chat.say("can we guess YOUR animal");
    assert_says(&start, "I'm thinking of an animal");
    assert_eq!(start["mystery"]["tree"], "zoo");
    assert!(start["animals"].is_null() && start["go_fish"].is_null());
    assert_says(&chat.say("how do you play"), "you have 20 turns");

    let suggested = labels(&start)[0];
    let pressed = chat.press(&start, suggested);
    assert_eq!(pressed["mystery"]["history"][0]["text"], suggested);
    let typed = chat.say("does it start with q");
    assert_eq!(typed["mystery"]["turns_left"], 18);
    for (free, part) in [
        ("what do we know", suggested),
        ("hint", "it could be"),
        ("undo", "can't be taken back"),
        ("blorp", "no turn"),
        ("whats my streak", "only for people whom an app has named"),
    ] {
        let reply = chat.say(free);
        assert_says(&reply, part);
        assert_eq!(reply["mystery"], typed["mystery"], "{free}");
    }

    let open = chat.say("what colour is it");
    let which = chat.say("yes");
    assert_says(&which, "Which one?");
    assert_eq!(labels(&which), labels(&open));

    let end = chat.say("give up");
    assert_says(&end, end["mystery"]["result"]["secret"].as_str().unwrap());
    assert_eq!(chat.press(&start, labels(&start)[1])["understood"], false);
    let again = chat.say("again");
    assert_eq!(again["mystery"]["version"], 1);
    assert_eq!(
        chat.press(&start, labels(&start)[1])["mystery"],
        again["mystery"]
    );
}

#[test]
fn a_yes_takes_what_parlor_thought_was_meant() {
    let (_server, tree) = pond();
    let chat = player(&tree, "player-1");
    chat.say("mystery");
    let unsure = chat.say("does it have wobbly legs");
    assert_says(&unsure, r#"Did you mean "Does it have legs?""#);
    assert_eq!(unsure["understood"], false);
    assert_eq!(labels(&unsure)[0], "Does it have legs?");
    assert_eq!(chat.say("no")["mystery"]["version"], 1);
    assert_eq!(chat.say("yes")["mystery"]["version"], 1);

    chat.say("does it have wobbly legs");
    assert_eq!(
        chat.say("yep")["mystery"]["history"][0]["text"],
        "Does it have legs?"
    );
}

#[test]
fn the_daily_game_waits_for_its_player_and_ends_with_the_streak_and_the_lines_to_share() {
    let (_server, tree) = pond();
    let chat = player(&tree, "player-1");
    assert_says(&chat.say("whats my streak"), "no streak yet");
    let asked = chat.say_all(&["daily", "can it fly"]);
    chat.say_all(&["bye", "go fish"]);
    let back = chat.with("conversation", "channel-2").say("daily");
    assert_eq!(back["mystery"], asked["mystery"]);
    assert_says(&back, "Can it fly?");

    chat.say("daily");
    let end = solve(&chat);
    let share = end["mystery"]["result"]["share"].as_str().unwrap();
    for shown in [&end, &chat.say("daily")] {
        for part in ["Streak: one day", share, "midnight UTC. That is in "] {
            assert_says(shown, part);
        }
    }
    assert_says(&chat.say("whats my streak"), "streak is 1 day");
    assert_says(&chat.say("my stats"), "Mysteries solved: 1");
    let again = &chat.say("again")["mystery"];
    assert_eq!(
        (&again["version"], &again["daily"]),
        (&json!(1), &Value::Null)
    );
}

#[test]
fn a_redelivered_message_gets_its_first_reply_without_what_a_moderator_has_removed() {
    let (server, tree) = pond();
    let chat = player(&tree, "player-1");
    let texts = [
        "mystery",
        "does it have wobbly legs",
        "yes",
        "recap",
        "hint",
        "is it loud",
    ];
    let deliver = |chat: &Chat| texts.map(|text| chat.keyed(text).say(text));
    let first = deliver(&chat);
    let server = server.restart();
    let chat = chat.at(&server.url);
    assert_eq!(deliver(&chat), first);

    let questions = format!("/v1/animals/trees/{}/questions", tree.name);
    let found = chat.client.get(&format!("{questions}?search=legs")).ok();
    let legs = format!("{questions}/{}", found["items"][0]["id"].as_str().unwrap());
    chat.client
        .patch(&legs, json!({"text": "Can it walk?"}))
        .ok();
    let later = json!(deliver(&chat)).to_string();
    assert!(
        later.contains("Can it walk?") && !later.contains("legs"),
        "{later}"
    );
}

/// Games whose secrets gave the same answers must have said the same in every other way.
#[test]
fn nothing_but_the_answers_depends_on_the_secret() {
    let (_server, tree) = pond();
    for is_group in [false, true] {
        let mut transcripts: HashMap<String, (Vec<Value>, HashSet<String>)> = HashMap::new();
        for number in 0..16 {
            let mut chat = player(&tree, "player-1").with("conversation", &format!("c{number}"));
            chat.fields["group"] = is_group.into();
            let say = |text| without_ids(chat.send("text", text).ok());
            let texts = "mystery|hint|can it fly|can it fly|is it a unicorn|\
                does it have wobbly legs|what do we know|hint|help";
            let said: Vec<_> = texts.split('|').map(say).collect();
            let end = say("give up");
            let history = end["mystery"]["history"].to_string();
            let (first, secrets) =
                (transcripts.entry(history)).or_insert((said.clone(), HashSet::new()));
            assert_eq!(said, *first);
            secrets.insert(end["mystery"]["result"]["secret"].to_string());
        }
        assert!(transcripts.values().any(|(_, secrets)| secrets.len() > 1));
    }
}

/// Blanks what is random in a reply: the names of its conversation and its game, and the stamp
/// that each button's action starts with.
fn without_ids(mut reply: Value) -> Value {
    (reply["conversation"], reply["mystery"]["id"]) = (Value::Null, Value::Null);
    for list in ["/actions", "/announcement/actions"] {
        let buttons = reply.pointer_mut(list).and_then(Value::as_array_mut);
        for button in buttons.into_iter().flatten() {
            let (_, code) = button["action"].as_str().unwrap().split_once('.').unwrap();
            button["action"] = code.to_owned().into();
        }
    }
    reply
}

#[test]
fn a_tree_that_cannot_host_a_game_says_so_and_the_game_in_play_goes_on() {
    let server = Server::start();
    let chat = Chat::of(&server.player("bot"), "player-1").with("tree", "default");
    let playing = chat.say("animals");
    let refused = chat.say("mystery");
    assert_says(&refused, "too few facts");
    assert_eq!(refused["animals"], playing["animals"]);
}

#[test]
fn each_language_plays_on_its_own_zoo() {
    let server = Server::start();
    let bot = server.player("bot");
    for (language, texts) in [
        (
            "es",
            [
                "misterio del día",
                "tiene plumas",
                "pista",
                "qué sabemos",
                "me rindo",
            ],
        ),
        (
            "fr",
            [
                "mystère du jour",
                "a-t-il des plumes",
                "indice",
                "récap",
                "j'abandonne",
            ],
        ),
        (
            "de",
            [
                "Tagesrätsel",
                "hat es Federn",
                "Tipp",
                "was wissen wir",
                "aufgeben",
            ],
        ),
    ] {
        let end = Chat::of(&bot, language)
            .with("language", language)
            .say_all(&texts);
        assert_eq!(end["mystery"]["tree"], format!("zoo-{language}"));
        assert_eq!(end["mystery"]["result"]["turns"], 1);
        assert!(!words(&end).contains("That is in"), "{end}");
    }
}
