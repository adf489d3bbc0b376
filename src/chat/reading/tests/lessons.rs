//! The names and questions that people teach.

use super::{ALONE, check, either, name, offer, question, renamed};
use crate::chat::reading::{Expected, Intent, Keyword};

#[test]
fn a_name_loses_its_trimmings() {
    check(
        Expected::Name,
        &[
            (name("dolphins"), "it was dolphins lol|dolphins!! :D"),
            (
                name("a dolphin"),
                "a dolphin duh|a dolphin, obviously|maybe a dolphin|a dolphin or something",
            ),
            (name("🐬"), "🐬|it was 🐬|🐬 lol"),
            (name("🐻‍❄️"), "🐻‍❄️"),
            (name("dolphin"), ":dolphin:|*dolphin|/name dolphin"),
            (name("<b>cat</b>"), "<b>cat</b>|it was <b>cat</b>!"),
            (
                name("false killer whale"),
                "false killer whale|wrong, false killer whale",
            ),
            (name("a man"), "a man"),
            (name("cat (Manx)"), "cat (Manx)"),
            (name("bar-tailed godwit"), "bar-tailed godwit"),
            (name("cock of the rock"), "cock of the rock"),
            (
                either("a seal", "a walrus"),
                "a seal or maybe a walrus|it was a seal, or a walrus I think",
            ),
            (
                Intent::Unclear,
                "😂|anyone up for valorant tonight|that is correct",
            ),
        ],
    );
}

#[test]
fn a_question_must_be_one_that_yes_or_no_answers() {
    check(
        Expected::Question,
        &[
            (
                Intent::OpenQuestion,
                "it purrs|is it big or small?|does it live on land or in water|how big is it?|Does it fly or not?",
            ),
            (
                offer("Is it a mammal?", true),
                "its a mammal|well, it is a mammal lol|It's a mammal.",
            ),
            (offer("Does it have stripes?", true), "it has stripes"),
            (
                offer("Does it have legs?", false),
                "it has no legs|it doesn't have legs",
            ),
            (offer("Does it fly?", true), "it flies"),
            (
                offer("Does it live in the sea?", true),
                "it lives in the sea",
            ),
            (
                question("Does it have a long neck?"),
                "hmm ask if it has a long neck",
            ),
            (
                Intent::Keyword(Keyword::Skip),
                "skip the question|no idea, skip",
            ),
            (renamed("porpoise"), "*porpoise"),
        ],
    );
    ALONE.speaking("es").check(
        Expected::Question,
        &[(
            Intent::Keyword(Keyword::Skip),
            "omite eso|ni idea, paso de la pregunta",
        )],
    );
    for text in [
        "Does it have horns or antlers?",
        "Is it two metres long or more?",
        "Has it got a tail?",
    ] {
        check(Expected::Question, &[(question(text), text)]);
    }
}
