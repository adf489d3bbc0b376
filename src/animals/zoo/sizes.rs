//! The sizes of the zoo's animals, from `data/sizes.csv`, and of everyday things to compare them
//! with, from `data/things.csv`. A language's own `things.csv` names the things.

use std::{
    cmp::Ordering,
    collections::HashMap,
    sync::{LazyLock, OnceLock},
};

use serde::{Deserialize, Serialize};

use super::names::{Dictionary, animals};
use crate::words::Language;

const THINGS_FILE: &str = "things.csv";
/// Two sizes are about the same if neither is this many times the other, measured along a side.
const CLEARLY_LARGER: f32 = 1.1;
/// How much weight counts towards overall size. Length makes up the rest, so that a giraffe is
/// bigger than a cow but a tapeworm is not.
const SHARE_OF_WEIGHT: f32 = 0.75;

static ANIMALS: LazyLock<HashMap<String, Size>> =
    LazyLock::new(|| read(include_str!("../../../data/sizes.csv")));
static THINGS: LazyLock<HashMap<String, Size>> =
    LazyLock::new(|| read(include_str!("../../../data/things.csv")));

/// The size of a typical adult, or of a typical thing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Size {
    /// A hollow thing, such as a breadbox, is weighed as if it were full.
    pub kilograms: f32,
    /// The longest extent in metres, without a mammal's tail. It is never less than the height.
    pub length: f32,
    /// The height in metres, to the top of the head.
    pub height: f32,
}

/// A way to compare sizes: bigger, heavier, longer or taller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    Overall,
    Weight,
    Length,
    Height,
}

impl Size {
    /// Compares two sizes. `Equal` means that they are so close that either may be the larger.
    pub fn compare(self, other: Size, by: Measure) -> Ordering {
        let ratio = self.side(by) / other.side(by);
        if ratio >= CLEARLY_LARGER {
            Ordering::Greater
        } else if ratio <= CLEARLY_LARGER.recip() {
            Ordering::Less
        } else {
            Ordering::Equal
        }
    }

    /// Returns how many times the larger of two sizes is the smaller, measured along a side.
    pub fn gap(self, other: Size) -> f32 {
        let ratio = self.side(Measure::Overall) / other.side(Measure::Overall);
        ratio.max(ratio.recip())
    }

    /// Returns a measure as a number that doubles when every side of the body doubles.
    fn side(self, by: Measure) -> f32 {
        match by {
            Measure::Overall => {
                self.kilograms.cbrt().powf(SHARE_OF_WEIGHT)
                    * self.length.powf(1.0 - SHARE_OF_WEIGHT)
            }
            Measure::Weight => self.kilograms.cbrt(),
            Measure::Length => self.length,
            Measure::Height => self.height,
        }
    }
}

/// An everyday thing that people compare animals with.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Thing {
    /// The English name without an article, which finds the thing in every language.
    pub key: &'static str,
    /// The name as it stands in a sentence: "a car", or "ein Auto".
    pub name: &'static str,
    pub size: Size,
}

/// Returns the size of the zoo's animal that has this name or alias.
pub fn size(language: Language, name: &str) -> Option<Size> {
    ANIMALS.get(&animals(language).find(name)?.english).copied()
}

/// Finds an everyday thing by its key, or by a name or alias in this language.
pub fn thing(language: Language, name: &str) -> Option<Thing> {
    let names = thing_names(language);
    let by_name = || THINGS.get_key_value(&names.find(name)?.english);
    let (key, &size) = THINGS.get_key_value(name).or_else(by_name)?;
    let name = names.name(key).unwrap_or(key);
    Some(Thing { key, name, size })
}

fn thing_names(language: Language) -> &'static Dictionary {
    static ALL: [OnceLock<Dictionary>; Language::COUNT] =
        [const { OnceLock::new() }; Language::COUNT];
    let file = || language.file(THINGS_FILE).unwrap_or_default();
    ALL[language.index()].get_or_init(|| Dictionary::read(language, file(), 1))
}

/// Reads a file of sizes by English name. The tests make sure that no row is skipped.
fn read(file: &str) -> HashMap<String, Size> {
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let rows = reader.deserialize::<(String, f32, f32, f32)>().flatten();
    rows.map(|(name, kilograms, length, height)| {
        let size = Size {
            kilograms,
            length,
            height,
        };
        (name, size)
    })
    .collect()
}

#[cfg(test)]
mod tests {
    use Measure::{Height, Length, Overall, Weight};
    use Ordering::{Equal, Greater, Less};

    use super::{
        super::{entries, whole},
        *,
    };

    fn size_of(name: &str) -> Size {
        let as_thing = thing(Language::ENGLISH, name).map(|thing| thing.size);
        as_thing.or_else(|| size(Language::ENGLISH, name)).unwrap()
    }

    #[test]
    fn every_animal_has_its_own_size_in_every_language() {
        let english = whole(Language::ENGLISH).unwrap().0.rows;
        assert_eq!(ANIMALS.len(), english.len());
        for language in Language::offered() {
            for (row, english) in whole(language).unwrap().0.rows.iter().zip(&english) {
                let expected = Some(ANIMALS[&english.animal]);
                assert_eq!(size(language, &row.animal), expected, "{}", row.animal);
            }
            assert_eq!(size(language, "a trap"), None);
        }
    }

    #[test]
    fn every_size_is_positive_and_no_taller_than_long() {
        for (name, size) in ANIMALS.iter().chain(THINGS.iter()) {
            assert!(size.kilograms > 0.0 && size.height > 0.0, "{name}");
            assert!(size.length >= size.height, "{name}");
        }
    }

    #[test]
    fn every_language_names_every_thing_and_no_name_stands_for_two() {
        for language in Language::offered() {
            let entries = entries(language.file(THINGS_FILE).unwrap()).unwrap();
            assert_eq!(entries.len(), THINGS.len(), "{language}");
            for entry in &entries {
                let aliases = entry.aliases.split_terminator(';');
                for name in aliases.chain([entry.english.as_str(), entry.translation.as_str()]) {
                    let found = thing(language, name).map(|thing| (thing.key, thing.name));
                    let expected = (entry.english.as_str(), entry.translation.as_str());
                    assert_eq!(found, Some(expected), "{language}: {name}");
                }
            }
        }
    }

    #[test]
    fn sizes_compare_as_people_would_say() {
        for (one, other, by, expected) in [
            ("Labradors", "a bread box", Overall, Greater),
            ("hamster", "breadbox", Overall, Less),
            ("cat", "breadbox", Overall, Equal),
            ("elephant", "house", Overall, Less),
            ("blue whale", "school bus", Overall, Greater),
            ("giraffe", "cow", Overall, Greater),
            ("tapeworm", "cat", Overall, Less),
            ("python", "person", Length, Greater),
            ("python", "person", Weight, Less),
            ("giraffe", "elephant", Height, Greater),
            ("giraffe", "elephant", Weight, Less),
            ("lion", "tiger", Overall, Equal),
        ] {
            let (first, second) = (size_of(one), size_of(other));
            assert_eq!(first.compare(second, by), expected, "{one}, {other}");
            assert_eq!(second.compare(first, by), expected.reverse());
        }
    }
}
