//! The second reading of a group's message.

use crate::{
    animals::answer::Answer::{self, No, Probably, Unknown, Yes},
    chat::reading::Chatter,
    words::Language,
};

#[test]
fn the_person_who_was_asked_may_describe_the_animal_but_not_their_day() {
    let table: [(&str, Option<Answer>, &str); 14] = [
        (
            "en",
            Some(Yes),
            "YES finally|yeah huge|in the wild yes|yes you genius",
        ),
        ("en", Some(No), "no way|no 4 legs|nah too big|no feathers"),
        ("en", Some(Probably), "i think so?"),
        ("en", Some(Unknown), "maybe?|depends on the breed"),
        (
            "en",
            None,
            "yes?|no spoilers|nah too expensive|yeah 8 works|yes i'm coming|yes, well no",
        ),
        ("es", Some(Yes), "siii por fin|sí enorme"),
        ("es", Some(No), "qué va|no, 4 patas"),
        ("es", None, "sí a las 8|no hay pan|si quieres"),
        ("fr", Some(Yes), "ouiii enfin|ouais énorme"),
        ("fr", Some(No), "non trop gros|non 4 pattes"),
        ("fr", None, "oui, enfin non|ouais trop cher|oui à 8h"),
        ("de", Some(Yes), "jaaa endlich|na klar"),
        ("de", Some(No), "nee zu groß|von wegen"),
        ("de", None, "ja aber nein|nee zu teuer|ja morgen"),
    ];
    for (language, meant, texts) in table {
        for text in texts.split('|') {
            let chatter = Chatter::new(text, Language::of_folder(language)).unwrap();
            assert_eq!(chatter.answer(), meant, "{text}");
        }
    }
}
