//! Tests of what the filter flags and what it lets pass.

use super::{Flag, Scanner, flag, is_fit_to_show};
use crate::{
    animals::word_list::{FILTER_FILE, entries},
    words::Language,
};

/// Asserts that both ways of filtering give this verdict on each of the texts, separated by `|`.
fn assert_all(tag: &str, expected: Option<Flag>, texts: &str) {
    let language = Language::of_folder(tag);
    let mut scanner = Scanner::new(language);
    let is_wrong = |text: &&str| [flag(text, language), scanner.flag(text)] != [expected; 2];
    let wrong: Vec<&str> = texts.split('|').map(str::trim).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "not {expected:?} in {tag}: {wrong:?}");
}

#[test]
fn obscenity_is_flagged_through_its_disguises() {
    let texts =
        "shit | sh1t | F U C K | f.u.c.k | fuuuuck | f*ck | a$$hole | ѕhіt | ｆｕｃｋ | b!tch
        | fu\u{200B}ck | Is it a fucking idiot? | Does it have a big dick? | shitbird | dogfucker
        | sh1thawk | n1gger | Is it a retard? | Does it suck cock all day? | s h i t bird
        | fook | nibba | fu ck | fuc k | f uck you | Is it a fu cking fish? | sperm whale shit | great tit fucker | Is it, like, a slut, or what?";
    for tag in ["en", "es", "fr", "de"] {
        let texts = texts.replace("retard", if tag == "fr" { "fag" } else { "retard" });
        let texts = texts.replace("dick", if tag == "de" { "cock" } else { "dick" });
        assert_all(tag, Some(Flag::Obscene), &texts);
    }
}

#[test]
fn real_animals_and_questions_about_them_pass() {
    let texts = "sperm whale | Great Tit | blue-footed booby | cockchafer | African wild ass
        | shih tzu | cocker spaniel | naked mole-rat | dik-dik | titmouse | peacock | woodpecker
        | Ursus americanus | horny toad | Maine Coon | killer whale | assassin bug | 🐓 | 猫
        | Is it bigger than a leopard? | Does it have an udder? | Does it have a red breast?
        | Kung Fu panda | Does it mind if it's hit? | barn swallow | whooping crane | Does it have armor on its back? | Does it eat poop? | Can it kill a man? | Is it bigger than a great tit?";
    assert_all("en", None, texts);
}

#[test]
fn links_addresses_and_phone_numbers_are_flagged() {
    let texts = "http://x.example | Seen www.spam.example? | buy-pills.shop | t.me/spam | x.com
        | spam dot com | spam (dot) net | ｓｐａｍ．ｃｏｍ | kid@mail.example | Follow @spammer
        | 192.0.2.7 | Call 555-867-5309 | (020) 7946 0958 | +44 20 7946 0958 | 06 39 98 12 34
        | 5558675309 | 555.867.5309 | 555-867-5000 | +34 612 345 000 | 0171/123 456 789
        | 192.168.100.201 | Does it live at 12 Elm Street? | 221b North Baker St.";
    assert_all("en", Some(Flag::Contact), texts);
    assert_all(
        "es",
        Some(Flag::Contact),
        "Calle Mayor, 12 | 612 345 678 | 612.345.678",
    );
    assert_all("fr", Some(Flag::Contact), "12, rue de la Paix");
    assert_all("de", Some(Flag::Contact), "Hauptstraße 5 | Lange Str. 12a");
}

#[test]
fn abbreviations_and_quantities_pass() {
    let texts = "T.rex | St.Bernard | E.coli | Is it from the U.S.A.? | Is it over 1.5 m long?
        | Did it live 65,000,000 years ago? | Did it live 150 000 000 years ago? | 65000000 years
        | Does it weigh 1000-2000 kg? | Is it 100-200 cm? | Is it big... or not? | polka dot cat
        | Did it live then (1547-1614)?
        | Has it 4 legs and a dot on its back? | Does it use 4 legs to cross the road?";
    assert_all("en", None, texts);
}

#[test]
fn each_language_has_its_own_obscenities_and_its_own_everyday_words() {
    let obscene = Some(Flag::Obscene);
    assert_all(
        "es",
        obscene,
        "hijo de puta | coño | ¿Es un cabrón? | m1erda | P U T A S",
    );
    assert_all(
        "fr",
        obscene,
        "putain | Est-ce un enculé ? | s a l o p e | connards | m3rde",
    );
    assert_all(
        "de",
        obscene,
        "Arschloch | Scheißvogel | Ist es eine Hure? | f1cken | fuck",
    );
    let spanish = "un oso negro | el pez martillo | un asno | ¿Tiene concha? | ¿Vive con personas?
        | ¿Tiene forma de cono? | una computadora | ¿Vive en una península?";
    assert_all("es", None, spanish);
    let french = "une chatte | un phoque | une tanche | A-t-il une grande gueule ? | un coq
        | Est-il assez grand ? | un concombre de mer | Suce-t-il le sang ? | une salopette";
    assert_all("fr", None, french);
    let german = "Ist es dick? | Gehört es zu den Vögeln? | ein Barsch | Hat es einen Schwanz?
        | ein Nacktmull | Möpse | ein Fuchs | Hat es weniger als sechs Beine?";
    assert_all("de", None, german);
}

#[test]
fn a_large_number_passes_however_it_is_grouped() {
    let numbers = [
        "1_000_000_000",
        "125_700_000",
        "331_449_281",
        "750_250_000",
        "1_412_175_318",
    ];
    for language in Language::offered() {
        for mark in [".", ",", " ", "\u{202F}", "'"] {
            let questions =
                numbers.map(|number| format!("> {}? | 500-{0} km", number.replace('_', mark)));
            assert_all(language.tag(), None, &questions.join("|"));
        }
        let others = "1412000000 | 0,00000125 g | 3.141592653 | 123.456.789,5 | 123,456,789.5";
        assert_all(language.tag(), None, others);
    }
}

#[test]
fn an_innocent_word_excuses_no_listed_phrase_that_it_is_part_of() {
    assert_all("es", Some(Flag::Obscene), "¿Dice concha de su madre?");
    assert_all("fr", Some(Flag::Obscene), "Dit-il ta gueule ?");
    assert!(flag("ta gu3ule", Language::of_folder("fr")).is_some());
    for language in Language::offered() {
        let files = ["obscene.txt", "slurs.txt", FILTER_FILE].into_iter();
        let listed = files.flat_map(|file| entries(language, file, "words"));
        let innocent: Vec<_> = entries(language, FILTER_FILE, "innocent").collect();
        let phrases = listed.filter(|entry| entry.contains(' ') && !innocent.contains(entry));
        let phrases: Vec<_> = phrases.collect();
        assert_all(language.tag(), Some(Flag::Obscene), &phrases.join("|"));
    }
}

#[test]
fn an_everyday_word_is_not_held_for_looking_like_an_english_obscenity() {
    let french = "Mange-t-il des fruits secs ? | Prend-il des douches ? | Y a-t-il un cœur ? | « secs » | un pique-nique";
    assert_all("fr", None, french);
    assert_all("de", None, "Macht es Kummer? | Ist es ein Flussschiff?");
    assert_all(
        "es",
        None,
        "¿Destaca por no tener patas? | ¿Va y a veces vuelve?",
    );
}

#[test]
fn a_name_is_not_held_for_looking_like_an_obscenity() {
    for name in ["Anaïs", "Kilian", "Killian", "Yoshito", "Søren", "Łukasz"] {
        assert!(is_fit_to_show(name), "{name}");
    }
    for name in ["Sh1thead", "Hurensohn", "el pendejo", "Connard", "Hitler"] {
        assert!(!is_fit_to_show(name), "{name}");
    }
}

#[test]
fn a_stem_is_flagged_in_all_its_forms_but_only_where_it_starts_a_word() {
    let obscene = Some(Flag::Obscene);
    assert_all("en", obscene, "shitting | birdshit | cowshits");
    assert_all("es", obscene, "pendejadas | cabronazo");
    assert_all("fr", obscene, "merdique | Est-ce qu'il t'emmerde ?");
    assert_all("de", obscene, "fickst | Arschkriecher");
    assert_all("de", None, "ein Flussbarsch | Kann es marschieren?");
}
