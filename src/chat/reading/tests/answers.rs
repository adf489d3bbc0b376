//! The ways of saying yes, no and what lies between.

use super::{EVERYTHING, check, read, renamed};
use crate::{
    animals::answer::Answer::*,
    chat::reading::{Correction, Expected, Intent, Keyword},
};

#[test]
fn agreement_negation_and_doubt_add_up() {
    check(
        Expected::Answer,
        &[
            (
                Intent::Answer(Yes),
                "hell yeah|ofc|:+1:|:+1::skin-tone-3:|YES omg how|you are correct|you're not wrong|\
            that isn't incorrect|absolutely|no yeah|yes you genius|no doubt|it definitely does|corretc",
            ),
            (
                Intent::Answer(No),
                "it lives on land, so no|yeah no|yeah, nah|:-1:|that was never true|absolutely not|hell no|it really isn't|\
            I'm sure it's not|close but no|you are mistaken|yeah that's wrong",
            ),
            (
                Intent::Answer(Probably),
                "I reckon that's right|pretty sure it does|I don't think you're wrong|usually",
            ),
            (
                Intent::Answer(ProbablyNot),
                "I doubt that's true|that's probably wrong|not usually|not exactly|it rarely does",
            ),
            (
                Intent::Answer(Unknown),
                "I'm unsure|I can't be certain|no real idea|I don't know if that's true|\
            maybe yes maybe no|yeah I don't know|not at all sure|no, I can't remember|it might",
            ),
            (
                Intent::Unclear,
                "I can't thank you enough|don't tell me|is that true?|true or false|right handed|what is wrong|I didn't hear|true love|\
            no, what do you mean by big?|yes, it doesn't fly|I know|no idea is a bad idea in a brainstorm",
            ),
        ],
    );
}

#[test]
fn a_correction_is_not_an_answer_to_the_next_question() {
    let corrected = |answer| Intent::Correction(Correction::Answer(answer));
    for expected in [
        Expected::Answer,
        Expected::Verdict,
        Expected::Name,
        Expected::Game,
    ] {
        check(
            expected,
            &[
                (
                    corrected(No),
                    "actually no|oops i meant no|wait, no|*no|sorry, I meant to say no",
                ),
                (
                    corrected(Yes),
                    "I meant yes|no wait, yes|make that a yes|yes*",
                ),
                (corrected(Unknown), "I meant I don't know"),
            ],
        );
    }
    check(
        Expected::Answer,
        &[
            (Intent::Answer(Unknown), "actually I don't know"),
            (Intent::Answer(Yes), "*yes*|actually it does"),
            (renamed("porpoise"), "*porpoise|sorry i meant porpoise"),
        ],
    );
}

#[test]
fn a_wrong_guess_may_be_close_or_bring_the_name() {
    let it_is = |name: &str| Intent::NoItIs(name.to_owned());
    check(
        Expected::Verdict,
        &[
            (
                Intent::Close,
                "close|close but no|so close!|no, but nearly|almost|not quite, but close",
            ),
            (
                it_is("a dolphin"),
                "no its a dolphin|nope, a dolphin lol|close, it was a dolphin|wrong! I was thinking of a dolphin",
            ),
            (it_is("dolphin"), "nope, dolphin|no it was dolphin"),
            (it_is("🐬"), "no 🐬"),
            (
                Intent::Answer(No),
                "not even close|no it's bigger|no, smaller|no, it's a mammal|no, not a shark|nope, sorry|\
            no, try again|no 😂|no, it has legs|guess again",
            ),
            (
                Intent::Answer(Yes),
                "yes it's a dolphin|yes! how did you know?",
            ),
        ],
    );
    check(
        Expected::Name,
        &[
            (
                Intent::Keyword(Keyword::Continue),
                "continue|keep going|guess again|please keep guessing",
            ),
            (Intent::Unclear, "close"),
        ],
    );
}

#[test]
fn a_command_that_names_another_bot_never_ends_a_game() {
    for expected in EVERYTHING.into_iter().skip(1) {
        for text in [
            "/quit@some_other_bot",
            "/bye@some_other_bot",
            "/restart@some_other_bot",
        ] {
            assert_eq!(read(text, expected), Intent::ForAnotherBot, "{text}");
        }
        check(
            expected,
            &[
                (Intent::Keyword(Keyword::Quit), "/quit|/quit@ParlorBot"),
                (Intent::Keyword(Keyword::Help), "/help@YourBot"),
            ],
        );
    }
}
