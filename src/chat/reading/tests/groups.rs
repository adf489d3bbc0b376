//! What is meant for the game in a group, and what is chatter.

use super::{
    EVERYTHING, GROUP, TABLE, added, again, ask, game, name, offer, person, question, requested,
};
use crate::{
    animals::answer::Answer,
    chat::reading::{Expected, Intent, Keyword, NamedPerson, Order, Seats, Title},
    go_fish::Level::{Easy, Expert},
};

#[test]
fn chatter_means_nothing() {
    GROUP.ignores(
        "bye <@222>|anyone up for valorant tonight|bye|hi|thanks|lol|brb|stop|i'm done|what|oops|?|\
         good morning everyone|I want to quit|<@222> quit|@sam yes|see you at 7|got 5 minutes?|is it raining there?|\
         that exam was hard|let's play|who wants pizza|it was fun|it's late|its raining|that was great|nice one|no problem|exactly|\
         yes i'm coming tonight|😂|https://example.com/cats|I need help|can I leave?|my cat is sick|\
         I want 2 pizzas|ban pineapple on pizza|we had fish for dinner|did it work?|no way",
    );
}

#[test]
fn a_table_is_gathered_and_dealt() {
    let fish = Title::GoFish;
    GROUP.check(
        Expected::Game,
        &[
            (
                Intent::Play(game(fish)),
                "go fish|anyone up for go fish?|<@1> go fish",
            ),
            (Intent::Play(requested(fish)), "let's play go fish"),
            (again(), "again|play again|rematch"),
            (Intent::Keyword(Keyword::Stats), "my stats|show me my stats"),
            (
                Intent::Keyword(Keyword::Leaderboard),
                "leaderboard|/leaderboard",
            ),
            (Intent::Unclear, "yes|fish|more|me|easy|<@222>"),
        ],
    );
    GROUP.check(
        Expected::Players,
        &[
            (
                Intent::Keyword(Keyword::Join),
                "join|I'm in|me!|can I join?|count me in|/join",
            ),
            (
                Intent::Keyword(Keyword::Deal),
                "start|deal|/start|let's start|start the game",
            ),
            (
                Intent::Keyword(Keyword::Leave),
                "leave|leave the table|count me out",
            ),
            (added(1, &[]), "add a computer|add bot|another computer"),
            (added(1, &[Expert]), "add an expert|add a hard bot"),
            (
                added(2, &[Easy, Easy]),
                "add 2 easy computers|add two more easy bots",
            ),
            (added(3, &[]), "add 3 computers"),
        ],
    );
}

#[test]
fn an_ask_names_a_person_by_name_or_mention() {
    GROUP.check(Expected::Ask(TABLE), &[
        (ask("Q", Some(0)), "@sam any queens?|Sam, got any queens?|queens from sam|<@!222> queens|<@1> <@222> queens"),
        (ask("7", Some(0)), "<@222> got any 7s|got a 7 sam?"),
        (ask("Q", Some(2)), "zoe ann, queens?|ZOË queens|@ZoeAnn queens|@Zoë Ann any queens"),
        (ask("Q", Some(4)), "computer 2, queens?|queens from the expert"),
        (ask("Q", None), "any queens?|queens|@unknown any queens?"),
        (Intent::Keyword(Keyword::Hand), "hand|my hand"),
        (Intent::Keyword(Keyword::Quit), "quit|/stop|parlor, stop"),
        (Intent::Keyword(Keyword::EndTable), "end the game|close the table"),
        (Intent::Unclear, "in 5|sam|<@222>|easy|@sam|@sam @zoe any queens|animals|sam has my queens lol"),
    ]);
    GROUP.check(
        Expected::Target(TABLE),
        &[
            (ask("", Some(0)), "sam|@sam|<@222>|ask Sam|sam obviously"),
            (ask("", Some(4)), "2|computer 2"),
        ],
    );
}

#[test]
fn a_name_that_is_also_a_word_counts_only_where_a_name_would_stand() {
    let others = &[
        person(1, "Jack", "1"),
        person(2, "May", "2"),
        person(3, "Sam", "3"),
        person(4, "Sam (2)", "4"),
    ];
    let table = Seats { others, ..TABLE };
    GROUP.check(
        Expected::Ask(table),
        &[
            (ask("Q", Some(1)), "jack, any queens?|jack got a queen?"),
            (ask("J", None), "got a jack?|may I have a jack"),
            (ask("J", Some(2)), "May, any jacks?"),
            (ask("Q", Some(3)), "sam queens"),
            (ask("2", Some(3)), "sam, 2?"),
            (ask("Q", Some(4)), "Sam (2), queens"),
        ],
    );
    GROUP.check(Expected::Target(table), &[(ask("", Some(1)), "Jack")]);
}

#[test]
fn a_lesson_must_look_like_one() {
    GROUP.check(
        Expected::Answer,
        &[
            (
                Intent::Answer(Answer::Yes),
                "yes|yeah|👍|it does|yes it lives in the sea|yeah for mine its yes|/answer that's true",
            ),
            (Intent::Answer(Answer::No), "no|nope lol|it doesn't"),
            (Intent::Answer(Answer::Unknown), "I don't know|maybe"),
            (Intent::Unclear, "so true|yeah I'm in|1"),
        ],
    );
    let yes = |texts| [(Intent::Answer(Answer::Yes), texts)];
    GROUP.check(Expected::Consent, &yes("yeah use that"));
    GROUP
        .speaking("es")
        .check(Expected::Verdict, &yes("esa misma!"));
    GROUP.check(
        Expected::Name,
        &[
            (
                name("a dolphin"),
                "a dolphin|it was a dolphin|I was thinking of a dolphin|/parlor a dolphin",
            ),
            (name("great white shark"), "great white shark"),
            (
                name("a good boy"),
                "my animal is a good boy|/name a good boy",
            ),
            (name("🐬"), "🐬"),
            (Intent::Unclear, "a good boy|<@222> dolphin|🎉"),
        ],
    );
    GROUP.check(
        Expected::Question,
        &[
            (question("Does it have fins?"), "Does it have fins?"),
            (question("can it fly"), "can it fly"),
            (question("Striped?"), "/question Striped?"),
            (offer("Is it a mammal?", true), "it's a mammal"),
            (
                Intent::Unclear,
                "Striped?|where are you guys?|did you see the match?",
            ),
        ],
    );
}

#[test]
fn a_moderator_may_speak_at_any_time() {
    let (id, named) = (
        || NamedPerson::Id("222".to_owned()),
        |name: &str| NamedPerson::Name(name.to_owned()),
    );
    let table = [
        (
            Order::Proposals,
            "proposals|queue|show the queue|/proposals",
        ),
        (Order::Approve(None), "approve|approve it"),
        (Order::Approve(Some(3)), "approve 3|approve #3|/approve 3"),
        (
            Order::Reject(Some(12)),
            "reject 12|please reject proposal 12",
        ),
        (Order::Undo(id()), "undo <@222>|undo everything by <@222>"),
        (Order::Bar(id()), "bar <@222>|<@1> ban <@222>"),
        (Order::Bar(named("sam")), "bar @sam|bar sam|/ban player sam"),
        (Order::Unbar(named("Zoë Ann")), "unbar Zoë Ann"),
        (Order::Lock, "lock|lock the tree"),
        (Order::Unlock, "unlock"),
    ];
    let table = table.map(|(verb, texts)| (Intent::Moderate(verb), texts));
    for expected in EVERYTHING {
        GROUP.check(expected, &table);
    }
}

#[test]
fn other_bots_commands_are_left_to_them() {
    for expected in EVERYTHING {
        GROUP.check(
            expected,
            &[(
                Intent::ForAnotherBot,
                "/quit@some_other_bot|/help@some_other_bot|/weather|/poll yes",
            )],
        );
    }
}
