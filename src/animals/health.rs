//! Measuring a tree's depth, and finding the animals and questions that it repeats.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::text::{animal_key, question_key};
use super::tree::{Record, RecordTree};

/// A tree's size, depth and repetitions. A depth is the number of questions before a guess.
#[derive(Debug, Clone, PartialEq)]
pub struct Health {
    pub records: usize,
    pub guesses: usize,
    /// The number of distinct names among the guesses.
    pub animals: usize,
    pub max_depth: usize,
    pub mean_depth: f64,
    /// The animals that stand in several places, with all their records, most repeated first.
    pub repeated_animals: Vec<Repeat>,
    /// The questions that one path asks again, with the repeating records, most repeated first.
    pub repeated_questions: Vec<Repeat>,
}

/// A text as it is first worded, and the indexes of the records that repeat it, in preorder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Repeat {
    pub text: String,
    pub records: Vec<usize>,
}

impl Health {
    /// Measures a tree in one walk.
    pub fn of(tree: &RecordTree) -> Self {
        let (mut animals, mut questions) = (Groups::default(), Groups::default());
        let (mut guesses, mut max_depth, mut total_depth) = (0, 0, 0);
        // Maps each distinct question to the depth and index of its topmost record in this branch.
        let mut topmost: HashMap<usize, (usize, usize)> = HashMap::new();
        tree.for_each_record(|index, path| match &tree.records()[index] {
            Record::Guess { animal } => {
                let group = animals.find(animal_key(animal), animal);
                animals.add(group, index);
                guesses += 1;
                max_depth = max_depth.max(path.len());
                total_depth += path.len();
            }
            Record::Question { text, .. } => {
                let group = questions.find(question_key(text), text);
                let is_on_path = topmost.get(&group).is_some_and(|&(depth, asking)| {
                    path.get(depth).is_some_and(|&(above, _)| above == asking)
                });
                if is_on_path {
                    questions.add(group, index);
                } else {
                    topmost.insert(group, (path.len(), index));
                }
            }
        });
        Self {
            records: tree.records().len(),
            guesses,
            animals: animals.groups.len(),
            max_depth,
            mean_depth: total_depth as f64 / guesses as f64,
            repeated_animals: animals.with_at_least(2),
            repeated_questions: questions.with_at_least(1),
        }
    }
}

/// Record indexes grouped by their text's key, in the order in which the keys were first seen.
#[derive(Default)]
struct Groups<'a> {
    by_key: HashMap<String, usize>,
    groups: Vec<(&'a str, Vec<usize>)>,
}

impl<'a> Groups<'a> {
    /// Returns the index of a key's group, and starts the group if the key is new.
    fn find(&mut self, key: String, text: &'a str) -> usize {
        *self.by_key.entry(key).or_insert_with(|| {
            self.groups.push((text, Vec::new()));
            self.groups.len() - 1
        })
    }

    fn add(&mut self, group: usize, record: usize) {
        self.groups[group].1.push(record);
    }

    /// Returns the groups that have at least `count` records, largest first.
    fn with_at_least(self, count: usize) -> Vec<Repeat> {
        let mut repeats: Vec<Repeat> = self
            .groups
            .into_iter()
            .filter(|(_, records)| records.len() >= count)
            .map(|(text, records)| Repeat {
                text: text.to_owned(),
                records,
            })
            .collect();
        repeats.sort_by_key(|repeat| Reverse(repeat.records.len()));
        repeats
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::animals::files;

    fn health(preorder: &str) -> Health {
        let file = preorder.replace(", ", "\n");
        Health::of(&files::read(file.as_bytes(), None).unwrap().tree)
    }

    fn repeat(text: &str, records: &[usize]) -> Repeat {
        Repeat {
            text: text.to_owned(),
            records: records.to_vec(),
        }
    }

    #[test]
    fn the_starter_is_healthy() {
        let expected = Health {
            records: 3,
            guesses: 2,
            animals: 2,
            max_depth: 1,
            mean_depth: 1.0,
            repeated_animals: Vec::new(),
            repeated_questions: Vec::new(),
        };
        assert_eq!(Health::of(&RecordTree::starter()), expected);
    }

    #[test]
    fn the_most_repeated_animal_comes_first() {
        let health = health("Q:1, A:dog, Q:2, A:Cat, Q:3, A:a cat, Q:4, A:DOG, A:cat");
        let expected = [repeat("Cat", &[3, 5, 8]), repeat("dog", &[1, 7])];
        assert_eq!(health.repeated_animals, expected);
        assert_eq!((health.guesses, health.animals), (5, 2));
        assert_eq!((health.max_depth, health.mean_depth), (4, 2.8));
    }

    #[test]
    fn a_question_repeats_only_below_itself() {
        let health = health("Q:Big?, Q:Red?, A:b, A:c, Q:Red?, Q:big, A:d, A:e, Q:BIG?, A:f, A:g");
        assert_eq!(health.repeated_questions, [repeat("Big?", &[5, 8])]);
    }
}
