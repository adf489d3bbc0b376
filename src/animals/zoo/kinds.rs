//! Which of the zoo's animals are kinds of which: a poodle is a dog. Each row of `data/kinds.csv`
//! is one step, and the wider kinds follow from the steps.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::{FACTS, names::animals};
use crate::words::Language;

const KINDS: &str = include_str!("../../../data/kinds.csv");
const BROAD_QUESTION: &str = "Is it a broad group that takes in many very different animals?";
/// The least share of yes to [`BROAD_QUESTION`] that makes an animal a broad group.
const BROAD_SHARE: f32 = 0.7;

/// The nearest kinds of each animal, by their English names.
static NEAREST: LazyLock<HashMap<String, Vec<String>>> = LazyLock::new(|| {
    let mut nearest: HashMap<_, Vec<_>> = HashMap::new();
    let mut reader = csv::Reader::from_reader(KINDS.as_bytes());
    for (animal, kind) in reader.deserialize::<(String, String)>().flatten() {
        nearest.entry(animal).or_default().push(kind);
    }
    nearest
});

/// The English names of the broad groups.
static BROAD: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut reader = csv::Reader::from_reader(FACTS.as_bytes());
    let headings = reader.headers().cloned().unwrap_or_default();
    let column = headings.iter().position(|text| text == BROAD_QUESTION);
    let name_if_broad = |row: csv::StringRecord| {
        let share: f32 = row.get(column?)?.parse().ok()?;
        (share >= BROAD_SHARE).then(|| row[0].to_owned())
    };
    reader
        .into_records()
        .flatten()
        .filter_map(name_if_broad)
        .collect()
});

/// Whether a name stands for a group of very different animals, such as "bird". "Dog" does not.
pub fn is_broad(language: Language, name: &str) -> bool {
    let animal = animals(language).find(name);
    animal.is_some_and(|animal| BROAD.contains(&animal.english))
}

/// Lists the zoo's animals that this one is a kind of, nearest first: "owl" and "bird" for "snowy
/// owl". An alias, such as "barn owl", counts as a kind of the animal that has the alias.
pub fn kinds(language: Language, name: &str) -> Vec<&'static str> {
    let animals = animals(language);
    let Some(animal) = animals.find(name) else {
        return Vec::new();
    };
    let mut found = vec![&animal.english];
    let mut visited = 0;
    while let Some(&narrower) = found.get(visited) {
        for kind in NEAREST.get(narrower).into_iter().flatten() {
            if !found.contains(&kind) {
                found.push(kind);
            }
        }
        visited += 1;
    }
    let kinds = found.into_iter().skip(usize::from(!animal.is_alias));
    kinds.filter_map(|kind| animals.name(kind)).collect()
}

/// Whether one animal is a kind of another. No animal is a kind of itself, or of an alias: a snowy
/// owl is no barn owl.
#[cfg(test)]
pub fn is_kind_of(language: Language, name: &str, kind: &str) -> bool {
    let animals = animals(language);
    let kind = animals.find(kind).filter(|kind| !kind.is_alias);
    kind.and_then(|kind| animals.name(&kind.english))
        .is_some_and(|kind| kinds(language, name).contains(&kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: Language = Language::ENGLISH;

    #[test]
    fn every_row_names_two_animals_of_the_zoo_and_none_leads_back() {
        let rows = NEAREST.values().map(Vec::len).sum::<usize>();
        assert_eq!(rows, KINDS.lines().count() - 1);
        for (animal, nearest) in NEAREST.iter() {
            for kind in nearest {
                assert!(animals(ENGLISH).name(animal).is_some(), "{animal}");
                assert!(is_kind_of(ENGLISH, animal, kind), "{animal}: {kind}");
                assert!(!is_kind_of(ENGLISH, kind, animal), "{kind}: {animal}");
            }
        }
    }

    #[test]
    fn kinds_come_nearest_first_and_once_each() {
        assert_eq!(kinds(ENGLISH, "Snowy Owls"), ["owl", "bird"]);
        assert_eq!(kinds(ENGLISH, "a barn owl"), ["owl", "bird"]);
        assert_eq!(kinds(ENGLISH, "orca"), ["whale", "dolphin"]);
        assert_eq!(kinds(ENGLISH, "rattlesnake"), ["viper", "snake"]);
        assert!(kinds(ENGLISH, "dog").is_empty());
        assert!(kinds(ENGLISH, "a trap").is_empty());
    }

    #[test]
    fn a_name_that_only_sounds_like_a_kind_is_not_one() {
        for (animal, kind) in [
            ("prairie dog", "dog"),
            ("koala", "bear"),
            ("whale shark", "whale"),
            ("starfish", "fish"),
            ("snowy owl", "barn owl"),
            ("dog", "dog"),
        ] {
            assert!(!is_kind_of(ENGLISH, animal, kind), "{animal}: {kind}");
        }
    }

    #[test]
    fn only_groups_of_very_different_animals_are_broad() {
        for name in ["bird", "fish", "bug", "Dinosaurs"] {
            assert!(is_broad(ENGLISH, name), "{name}");
        }
        for name in ["dog", "bear", "snake", "a trap"] {
            assert!(!is_broad(ENGLISH, name), "{name}");
        }
        assert!(is_broad(Language::of_folder("de"), "Vogel"));
    }

    #[test]
    fn kinds_are_found_and_named_in_the_language_of_the_zoo() {
        let german = Language::of_folder("de");
        assert_eq!(kinds(german, "Pudel"), ["ein Hund"]);
        assert!(is_kind_of(german, "ein Pudel", "hunde"));
        assert!(!is_kind_of(german, "poodle", "dog"));
    }
}
