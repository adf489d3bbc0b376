//! The second reading of a group's message.

use super::{GROUP, Room};
use crate::{
    animals::answer::Answer::{self, No, Probably, Unknown, Yes},
    chat::reading::{Chatter, Expected, Intent, Keyword},
    go_fish::Rules,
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

#[test]
fn an_answer_may_count_or_use_another_form_of_a_trait() {
    for (language, meant, text) in [
        ("en", Some(Yes), "ya 8 of em"),
        ("en", Some(Yes), "yup all the time"),
        ("en", Some(No), "no i said 8"),
        ("en", None, "yeah at 8"),
        ("fr", Some(No), "aucune aile non"),
        ("de", Some(No), "nee nur 2"),
    ] {
        let chatter = Chatter::new(text, Language::of_folder(language)).unwrap();
        assert_eq!(chatter.answer(), meant, "{text}");
    }
}

#[test]
fn a_command_is_stated_among_other_talk_but_not_in_a_threat_or_a_question() {
    use Keyword::{EndTable, Goodbye, Join, Leave};
    for (language, meant, text) in [
        ("en", Some(Leave), "sorry guys im leaving the game"),
        ("en", Some(Goodbye), "actually nvm i gotta bounce"),
        ("en", Some(Join), "hey wait i wanted to play too"),
        ("en", Some(EndTable), "we gotta wrap up, end the game"),
        ("es", Some(Leave), "me salgo del juego"),
        ("fr", Some(Leave), "désolé les gars je quitte le jeu"),
        ("de", Some(Leave), "sorry leute ich bin raus"),
        ("en", None, "if i lose, im leaving the game"),
        ("en", None, "dont end the game"),
        ("en", None, "that would end the game"),
        ("en", None, "end the game?"),
        ("en", None, "im out of coffee"),
        ("en", None, "lol im out"),
        ("es", None, "si pierdo me salgo del juego"),
        ("de", None, "morgen bin ich raus"),
    ] {
        let chatter = Chatter::new(text, Language::of_folder(language)).unwrap();
        let mut stated = chatter.declarations().into_iter();
        let plain = stated.find(|it| it.is_phrase && it.is_unmistakable);
        assert_eq!(plain.map(|it| it.keyword), meant, "{text}");
    }
}

#[test]
fn a_lessons_question_may_have_any_verb() {
    for (language, is_question, text) in [
        ("de", true, "trägt es eine maske im gesicht?"),
        ("fr", true, "ronronne-t-il souvent ?"),
        ("de", false, "kommt er heute?"),
        ("en", false, "is he coming?"),
    ] {
        let chatter = Chatter::new(text, Language::of_folder(language)).unwrap();
        assert_eq!(chatter.asks_about_animal(), is_question, "{text}");
    }
}

fn chatter<'a>(language: &str, text: &'a str) -> Chatter<'a> {
    Chatter::new(text, Language::of_folder(language)).unwrap()
}

#[test]
fn an_answer_may_go_on_about_the_animal_unless_it_is_taken_back() {
    for (language, meant, text) in [
        ("en", Some(Yes), "yeah big floppy ones"),
        ("en", Some(Yes), "yeah lots of ppl have one"),
        ("en", Some(No), "no ears that i can see"),
        ("es", Some(Yes), "sí sobre todo zanahorias"),
        ("fr", Some(No), "non bien plus petit"),
        ("fr", Some(Yes), "oui surtout des carottes"),
        ("de", Some(Yes), "ja vor allem karotten und heu"),
        ("en", None, "yeah big floppy ones wait no"),
        ("en", None, "yeah i have a big exam"),
        ("fr", None, "oui surtout demain"),
    ] {
        assert_eq!(chatter(language, text).answer(), meant, "{text}");
    }
}

#[test]
fn another_round_or_a_seat_is_asked_for_among_small_words() {
    for (language, is_wish, text) in [
        ("en", true, "gg, rematch?"),
        ("en", true, "ok again, same animal lets see"),
        ("en", false, "ugh the same animal again"),
        ("en", true, "my turn! ive got one"),
        ("es", true, "otra! ahora pienso yo"),
        ("fr", true, "bien joué, revanche ?"),
        ("de", true, "gutes spiel, nochmal?"),
        ("en", false, "gg, not again"),
        ("en", false, "thanks again"),
        ("en", false, "nice, my turn to cook"),
    ] {
        let wish = chatter(language, text).encore();
        assert_eq!(wish.is_some(), is_wish, "{text}");
    }
    assert!(chatter("en", "lol same").seconds());
    assert!(!chatter("en", "same old story").seconds());
    let stated = chatter("en", "count me in this time").declarations();
    assert!(stated.iter().any(|it| it.keyword == Keyword::Join));
}

#[test]
fn a_request_about_the_table_is_found_among_small_words() {
    let read = |folder, expected, text| {
        let language = Language::of_folder(folder);
        chatter(folder, text).buried(|part| Room { language, ..GROUP }.read(part, expected))
    };
    let rules = read("en", Expected::Answer, "how does this game work anyway");
    assert!(matches!(rules, Some(Intent::Rules(_))));
    let score = chatter("es", "como vamos de puntos").question_about_game();
    assert_eq!(score, Some(Keyword::Score));
    assert_eq!(
        chatter("de", "wer gewinnt muss kochen").question_about_game(),
        None
    );
    for (meant, text) in [
        (Some(Keyword::Hand), "i cant see my cards"),
        (None, "ugh my hand is trash"),
    ] {
        assert_eq!(chatter("en", text).question_about_game(), meant, "{text}");
    }
    let books = read("en", Expected::Players, "can we do books instead of pairs");
    assert!(matches!(books, Some(Intent::Play(wish)) if wish.rules == Some(Rules::Books)));
    assert_eq!(read("en", Expected::Answer, "lets go back"), None);
    assert_eq!(GROUP.read("oh no", Expected::Answer), Intent::Unclear);
}
