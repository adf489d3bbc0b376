//! What people type during a game of Animals.

use super::{check, name, read, renamed};
use crate::{
    animals::answer::Answer,
    chat::reading::{Expected, Intent, Keyword},
};

#[test]
fn an_answer_may_be_a_whole_sentence() {
    check(
        Expected::Answer,
        &[
            (
                Intent::Answer(Answer::Yes),
                "yes|Y|yep|YESSSS|👍|👍🏽👍🏽|yeah it does|um, yes it does lol|<@1>yes|/yes|\
                 /answer yes|yes, it lives in the sea|you got it!|haha yes 😂|it sure does|yes yes",
            ),
            (
                Intent::Answer(Answer::No),
                "yeah no|no|nah|no it doesn't|nooo|👎|nope, sorry|no, it has legs|no it's a cod|not quite|\
                 No, it doesn’t.|wrong!|it does not|oh no no no|no, it is a mammal|no, not a shark",
            ),
            (
                Intent::Answer(Answer::Probably),
                "i think so|probably|yes, I think|yeah mostly|not sure, probably|yes sometimes",
            ),
            (
                Intent::Answer(Answer::ProbablyNot),
                "probably not|I don't think so|no, not really|I don't think it does|hmm, doubt it",
            ),
            (
                Intent::Answer(Answer::Unknown),
                "dunno|not sure|no idea|I have no idea|idk lol|🤷‍♀️|hmm, I'm not really sure|maybe|\
                 only sometimes",
            ),
            (
                Intent::Unclear,
                "yes no|yes or no?|no it does|no problem|not yes|n/a|ok|hmm|yesterday|\
                 yes it is, wait, no|fish|it's a fish|queens|nobody knows the trouble",
            ),
            (
                Intent::Keyword(Keyword::Undo),
                "undo|go back|oops|wait, go back|sorry, my mistake",
            ),
        ],
    );
}

#[test]
fn while_it_waits_for_a_name_almost_anything_is_an_animal() {
    check(
        Expected::Name,
        &[
            (name("fish"), "fish|fish lol|it's fish"),
            (
                name("a cod"),
                "a cod|it was a cod|No, it's a cod!|I was thinking of a cod.|<@1> a cod 🐟|\
                 haha it’s a cod lol|/parlor a cod|\"a cod\"|my animal is a cod|a cod?",
            ),
            (name("King Cobra"), "King Cobra|it is King\nCobra"),
            (name("queen bee"), "queen bee"),
            (name("aye-aye"), "aye-aye"),
            (name("no-see-um"), "no-see-um"),
            (name("flying fish"), "flying fish"),
            (name("hammerhead"), "hammerhead"),
            (name("7-spot ladybird"), "7-spot ladybird"),
            (name("ai"), "ai"),
            (name("猫"), "猫|猫。"),
            (name("a 🐙"), "it was a 🐙"),
            (
                Intent::Unclear,
                "no|yes|nope lol|dunno|Does it bark?|???|42|it was a|it was|ok|/weather",
            ),
            (Intent::Keyword(Keyword::Quit), "quit|/quit|I give up"),
            (Intent::Keyword(Keyword::Undo), "undo|oops"),
        ],
    );
}

#[test]
fn while_it_waits_for_a_question_the_words_of_commands_are_only_words() {
    let asks = |text: &str, answer| Intent::Question(text.to_owned(), answer);
    for text in [
        "Does it have a hand?",
        "Can it play?",
        "Is it a fish",
        "Does it go back to the sea?",
        "Can you play with it?",
        "Does it eat animals?",
        "Can it help you?",
        "Does it say \"moo\"",
        "Striped?",
        "飛べますか",
    ] {
        check(Expected::Question, &[(asks(text, None), text)]);
    }
    check(
        Expected::Question,
        &[
            (
                asks("can it fly?", None),
                "how about: can it fly?|\"can it fly?\"|@bot can it fly?",
            ),
            (
                asks("Can it fly?", Some(false)),
                "Can it fly? No.|Can it fly? - nope",
            ),
            (Intent::Answer(Answer::No), "no|no thanks"),
            (Intent::OpenQuestion, "What colour is it?"),
            (Intent::Unclear, "cod|/weather"),
        ],
    );
}

#[test]
fn talk_is_not_taken_for_a_part_of_a_lesson() {
    check(
        Expected::Name,
        &[
            (
                Intent::Unclear,
                "hold on|just a sec|I forgot|haha I win|you lose|I don't want to tell you|\
                 it's not a shark|let me think",
            ),
            (
                name("a dolphin"),
                "a dolphin of course|a dolphin, of course!",
            ),
            (name("i'iwi"), "i'iwi"),
        ],
    );
    check(
        Expected::Question,
        &[
            (
                Intent::Unclear,
                "hmm let me think|can you give me an example?|I can't think of one|hang on",
            ),
            (
                renamed("haddock"),
                "oops I meant haddock|no I meant haddock",
            ),
            (
                renamed("a cod"),
                "it was a cod|sorry, I was thinking of a cod",
            ),
        ],
    );
    for text in [
        "Can I ride one?",
        "Would you find one on a farm?",
        "Is it bigger than me?",
    ] {
        check(
            Expected::Question,
            &[(Intent::Question(text.to_owned(), None), text)],
        );
    }
}

#[test]
fn asking_about_leaving_does_not_leave_the_game() {
    check(
        Expected::Answer,
        &[(
            Intent::Unclear,
            "are you done|is this the end?|can I quit?|you give up|do I play again?|\
             is this 20 questions?",
        )],
    );
    for text in ["what is go fish?", "what's 20 questions?"] {
        for expected in [Expected::Game, Expected::Answer] {
            assert!(matches!(read(text, expected), Intent::Rules(_)), "{text}");
        }
    }
    for text in [
        "can we play go fish?",
        "how about go fish",
        "do you want to play go fish?",
    ] {
        assert!(
            matches!(read(text, Expected::Answer), Intent::Play(_)),
            "{text}"
        );
    }
    assert!(!matches!(
        read("yes! play again", Expected::Answer),
        Intent::Play(_)
    ));
}
