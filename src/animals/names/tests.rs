//! Tests of finding an animal by a typed name.

use super::{Grammar, Named, Names};
use crate::words::Language;

/// An index of animals, each written as `name` or `name=alias=alias`. Later ones are more popular.
struct Known(Vec<&'static str>, Names);

impl Known {
    fn new(tag: &str, animals: &'static str) -> Self {
        let mut names = Names::new(Grammar {
            language: Language::of_folder(tag),
            proper_names: false,
        });
        let mut wordings = Vec::new();
        for (id, animal) in (0..).zip(animals.split(',')) {
            let mut parts = animal.trim().split('=');
            let name = parts.next().unwrap();
            names.add(&Named {
                id,
                name,
                aliases: &parts.map(str::to_owned).collect::<Vec<_>>(),
                emoji: (name == "dog").then_some("🐕"),
                popularity: id as f32,
            });
            wordings.push(name);
        }
        Self(wordings, names)
    }

    fn same(&self, text: &str) -> Option<&str> {
        self.1.same(text).map(|same| self.0[same.animal as usize])
    }

    fn like(&self, text: &str) -> Vec<&str> {
        let like = self.1.like(text, 3).into_iter();
        like.map(|found| self.0[found.animal as usize]).collect()
    }

    /// Asserts, for each pair written as `typed>name`, that the typed text names that animal.
    fn assert_same(&self, pairs: &str) {
        for (typed, name) in pairs.split(',').filter_map(|pair| pair.split_once('>')) {
            assert_eq!(self.same(typed), Some(name), "{typed}");
        }
    }
}

#[test]
fn one_animal_however_it_is_typed() {
    let animals = "dog=puppy, dolphin, sea lion, mouse, wolf, octopus, butterfly, fox, goose, emu,
        bird of paradise, T. rex, Grévy's zebra, ants";
    Known::new("en", animals).assert_same(
        "Dolphins!!>dolphin, dog.>dog, the dogs>dog, puppies>dog, 🐕\u{FE0F}>dog, sealion>sea lion,
        Sea-Lions>sea lion, mice>mouse, wolves>wolf, octopi>octopus, butterflies>butterfly,
        foxes>fox, geese>goose, emus>emu, birds of paradise>bird of paradise, t-rex>T. rex,
        grévys zebra>Grévy's zebra, an ant>ants, \"a dog\">dog",
    );
}

#[test]
fn different_animals_stay_apart() {
    let pairs = [
        ("moose", "mouse"),
        ("bass", "bas"),
        ("loris", "lori"),
        ("cod", "codes"),
        ("dê", "dế"),
        ("カキ", "カギ"),
        ("C", "C++"),
        ("model 1.5", "model 15"),
        ("A-10", "10"),
        ("🐕", "🐈"),
        ("?", "!"),
    ];
    for (one, other) in pairs {
        assert_eq!(Known::new("en", one).same(other), None, "{other}");
        assert_eq!(Known::new("en", other).same(one), None, "{one}");
    }
    let people = Grammar {
        proper_names: true,
        ..Grammar::default()
    };
    assert_eq!(people.forms("Williams"), ["williams"]);
}

#[test]
fn a_name_beats_an_alias_and_a_shared_alias_names_nobody() {
    let known = Known::new("en", "cow=calf, whale=calf=orca, orca");
    known.assert_same("orca>orca, orcas>orca");
    assert_eq!(known.same("calf"), None);
    assert_eq!(known.like("calf"), ["whale", "cow"]);
}

#[test]
fn misspellings_are_found_by_letters_and_by_sound() {
    let known = Known::new(
        "en",
        "elephant, giraffe, pheasant, rhinoceros, cat, bat, Apollo 11",
    );
    for (typed, name) in [
        ("elefant", "elephant"),
        ("jiraf", "giraffe"),
        ("fesant", "pheasant"),
        ("rinoserus", "rhinoceros"),
        ("kat", "cat"),
    ] {
        assert_eq!(known.same(typed), None);
        assert_eq!(known.like(typed), [name]);
    }
    for other in ["wombat", "rat", "Apollo 13", ""] {
        assert_eq!(known.like(other), [""; 0], "{other}");
    }
}

#[test]
fn a_match_says_which_alias_it_came_through() {
    let known = Known::new("en", "kangaroo=joey=roo, cow=calf, whale=orca=calf");
    let found = |typed| {
        let like = known.1.like(typed, 3).into_iter();
        Vec::from_iter(like.map(|found| (found.alias, found.is_misspelled)))
    };
    assert_eq!(found("kangeroo"), [(None, true)]);
    assert_eq!(found("rook"), [(Some(1), true)]);
    assert_eq!(found("calves"), [(Some(1), false), (Some(0), false)]);
}

#[test]
fn the_more_popular_of_two_equals_is_first() {
    assert_eq!(
        Known::new("en", "mole, mule").like("male"),
        ["mule", "mole"]
    );
    assert_eq!(
        Known::new("en", "mule, mole").like("male"),
        ["mole", "mule"]
    );
}

#[test]
fn other_languages_have_their_own_articles_plurals_and_accents() {
    Known::new("es", "un león, el pez, un oso polar, una araña").assert_same(
        "leon>un león, los leones>un león, peces>el pez, osos polares>un oso polar, arana>una araña",
    );
    Known::new("fr", "un éléphant, un cheval, un ours, un bœuf").assert_same(
        "l’elephant>un éléphant, des chevaux>un cheval, l'ours>un ours, boeufs>un bœuf",
    );
    Known::new("de", "ein Löwe, eine Maus, ein Huhn, ein Strauß").assert_same(
        "der Loewe>ein Löwe, lowen>ein Löwe, Mäuse>eine Maus, Hühner>ein Huhn, strauss>ein Strauß",
    );
    assert_eq!(
        Known::new("es", "un pollo, una foca").same("una polla"),
        None
    );
    assert_eq!(Known::new("es", "una vaca").like("baka"), ["una vaca"]);
}
