//! Finding the known word that a misspelled one stands for.

use std::collections::{BTreeSet, HashSet};

use strsim::osa_distance;

use super::token::Word;

/// The shortest word that is corrected at all.
const SHORTEST: usize = 4;
/// The shortest word in which any one slip is surely a slip. "Sports" is no typo of "spots".
const SHORTEST_WITH_ANY_SLIP: usize = 7;
/// The shortest word in which two slips are forgiven.
const SHORTEST_WITH_TWO_SLIPS: usize = 9;

/// The words that are known to be spelled rightly.
#[derive(Default)]
pub struct Dictionary {
    words: BTreeSet<Box<str>>,
    stems: HashSet<Word>,
}

/// A known word that is spelled like a typed one. The better correction compares as less.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Correction<'a> {
    /// Whether the typed word may just as well be a word that the dictionary lacks.
    pub is_doubtful: bool,
    slips: usize,
    pub word: &'a str,
}

impl Dictionary {
    pub fn add(&mut self, word: &str, stem: Word) {
        self.stems.insert(stem);
        if !self.words.contains(word) {
            self.words.insert(word.into());
        }
    }

    pub fn has(&self, stem: Word) -> bool {
        self.stems.contains(&stem)
    }

    /// Returns about how much memory the dictionary uses.
    pub fn bytes(&self) -> usize {
        let words = self.words.iter().map(|it| it.len() + 2 * size_of_val(it));
        words.sum::<usize>() + self.stems.capacity() * size_of::<Word>()
    }

    /// Finds the nearest word that starts with the same letter, which people seldom get wrong.
    pub fn correct(&self, typed: &str) -> Option<Correction<'_>> {
        let first = typed.chars().next().filter(|c| c.is_alphabetic())?;
        if typed.chars().count() < SHORTEST {
            return None;
        }
        let most_slips = 1 + usize::from(typed.len() >= SHORTEST_WITH_TWO_SLIPS);
        let from_first = self.words.range(Box::<str>::from(first.to_string())..);
        let candidates = from_first.take_while(|word| word.starts_with(first));
        let near = candidates.filter(|word| word.len().abs_diff(typed.len()) <= most_slips);
        let corrections = near.filter_map(|word| {
            let slips = osa_distance(typed, word);
            (slips <= most_slips).then(|| Correction {
                is_doubtful: !is_sure_slip(typed, word, slips),
                slips,
                word,
            })
        });
        corrections.min()
    }
}

/// Whether a typed word is long, or differs only in the order or the doubling of its letters.
fn is_sure_slip(typed: &str, word: &str, slips: usize) -> bool {
    let letters = |text: &str, tidy: fn(&mut Vec<char>)| {
        let mut letters: Vec<char> = text.chars().collect();
        tidy(&mut letters);
        letters
    };
    let are_alike = |tidy: fn(&mut Vec<char>)| letters(typed, tidy) == letters(word, tidy);
    are_alike(Vec::dedup)
        || slips == 1
            && (typed.len().max(word.len()) >= SHORTEST_WITH_ANY_SLIP
                || are_alike(|letters| letters.sort_unstable()))
}
