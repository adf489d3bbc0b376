//! Measures how likely one name is to be a misspelling of another.

use strsim::osa_distance;

use super::Grammar;
use crate::animals::accents::without_accents;

/// The likeness below which two names that differ by more than one typo are different names.
const LEAST_LIKENESS: f32 = 0.72;
/// The shortest name in which any one typo counts as a misspelling. "rat" is no typo of "cat".
const SHORTEST_WITH_A_SLIP: usize = 4;
/// The likeness that is lost when the first sounds differ, since people seldom get those wrong.
const OTHER_START: f32 = 0.06;

/// A key's pairs of neighbouring letters, hashed to 64 bits. Comparing two sketches takes a few
/// instructions, so a search can afford to look at every name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Sketch(u64);

impl Sketch {
    pub fn of(key: &str) -> Self {
        let (mut bits, mut last) = (0, 0_u32);
        for letter in without_accents(key).chars().map(u32::from).chain([0]) {
            let pair = (last << 11) ^ letter;
            bits |= 1 << (pair.wrapping_mul(0x9E37_79B1) >> 26);
            last = letter;
        }
        Self(bits)
    }

    /// Returns the pairs that two sketches share, in thousandths of the pairs that either has.
    pub fn overlap(self, other: Self) -> u32 {
        1000 * (self.0 & other.0).count_ones() / (self.0 | other.0).count_ones()
    }
}

/// A key written in three ways, each of which forgives more mistakes than the one before.
pub struct Spelling {
    /// The key without accents.
    letters: String,
    /// The key as it sounds, with each doubled letter written once.
    sound: String,
    /// The `sound` with every vowel written as "a".
    outline: String,
}

impl Spelling {
    pub fn new(key: &str, grammar: Grammar) -> Self {
        let letters = without_accents(key).into_owned();
        let sound = undoubled(grammar.sound(&letters).chars());
        let blur = |c| if "aeiou".contains(c) { 'a' } else { c };
        Self {
            outline: undoubled(sound.chars().map(blur)),
            letters,
            sound,
        }
    }

    /// Returns how alike two spellings are, from 0 to 1, or `None` if one is unlikely to be a
    /// misspelling of the other.
    pub fn likeness(&self, other: &Self) -> Option<f32> {
        if self.differs_only_in_numbers(other) {
            return None;
        }
        let shares = share(&self.letters, &other.letters)
            + share(&self.sound, &other.sound)
            + share(&self.outline, &other.outline);
        let starts_alike = self.outline.chars().next() == other.outline.chars().next();
        let likeness = shares / 3.0 - if starts_alike { 0.0 } else { OTHER_START };
        let is_one_slip = || {
            longer(&self.letters, &other.letters) >= SHORTEST_WITH_A_SLIP
                && osa_distance(&self.letters, &other.letters) == 1
        };
        (likeness >= LEAST_LIKENESS || is_one_slip()).then_some(likeness)
    }

    /// Whether two names differ only in their numbers, as "Apollo 11" and "Apollo 13" do.
    fn differs_only_in_numbers(&self, other: &Self) -> bool {
        let words = |name: &Self| {
            name.letters
                .replace(|c: char| c.is_numeric() || c == ' ', "")
        };
        let has_number = |name: &Self| name.letters.contains(char::is_numeric);
        has_number(self) && has_number(other) && words(self) == words(other)
    }
}

/// Returns the share of the longer text that needs no edit to become the other text.
fn share(a: &str, b: &str) -> f32 {
    1.0 - osa_distance(a, b) as f32 / longer(a, b).max(1) as f32
}

fn longer(a: &str, b: &str) -> usize {
    a.chars().count().max(b.chars().count())
}

fn undoubled(letters: impl Iterator<Item = char>) -> String {
    let mut letters: Vec<char> = letters.collect();
    letters.dedup();
    letters.into_iter().collect()
}
