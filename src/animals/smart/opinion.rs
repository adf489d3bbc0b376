//! An opinion: what one game, one row of a sheet or one path of a tree says about one animal.

use std::collections::HashSet;

use super::CompactId;
use crate::animals::{answer::Answer, tree::RecordTree};

/// The most answers taken from one path, so that a very deep tree costs linear time and memory.
const PATH_ANSWERS: usize = 64;

/// One source's answers about one animal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub animal: CompactId,
    /// Each question, with its answer as a percentage of yes.
    pub answers: Vec<(CompactId, u8)>,
    pub source: Source,
}

/// Where an opinion comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// One row of an imported sheet.
    Sheet,
    /// The cells of a fully exported row that have this support. Each is the mean of its answers.
    Summary(Support),
    /// The path to one guess of an imported tree.
    Path,
    /// A player's first finished game about the animal.
    Game,
    /// Answers that make the animal no more popular: a player's later games about it, or what a
    /// lesson says of the wrong guess.
    Aside,
}

/// How many answers stand behind a fact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Support {
    /// The rows of sheets, each of which weighs as much as three people.
    pub rows: u8,
    /// The players, and the paths of imported trees.
    pub people: u8,
}

impl Support {
    pub const ONE_ROW: Self = Self { rows: 1, people: 0 };
    pub const ONE_PERSON: Self = Self { rows: 0, people: 1 };
    /// The most support that a summary states.
    pub const MOST: Self = Self {
        rows: 50,
        people: 200,
    };
}

impl Opinion {
    /// Removes what one player has said in their `earlier` opinions of this animal, so that they
    /// count once: their first answer stands, and only their first game adds popularity. Returns
    /// `None` if nothing is left.
    pub fn less_already_said(mut self, earlier: &[Opinion]) -> Option<Opinion> {
        let mut said: HashSet<CompactId> = earlier
            .iter()
            .flat_map(|opinion| opinion.answers.iter().map(|&(question, _)| question))
            .collect();
        self.answers.retain(|&(question, _)| said.insert(question));
        if earlier.iter().any(|opinion| opinion.source == Source::Game) {
            self.source = Source::Aside;
        }
        (self.source != Source::Aside || !self.answers.is_empty()).then_some(self)
    }
}

/// Converts a plain yes or no to a percentage of yes.
pub fn percent(yes: bool) -> u8 {
    if yes { 100 } else { 0 }
}

/// Converts an answer to a percentage of yes. `unknown` has none.
pub fn percent_yes(answer: Answer) -> Option<u8> {
    match answer {
        Answer::Yes => Some(100),
        Answer::Probably => Some(75),
        Answer::Unknown => None,
        Answer::ProbablyNot => Some(25),
        Answer::No => Some(0),
    }
}

/// Calls `each` with one opinion for every guess of `tree`: the answers that lead to that guess.
/// `term_of` gives the id of the record at an index, or `None` for a record to leave out.
pub fn path_opinions(
    tree: &RecordTree,
    term_of: impl Fn(usize) -> Option<CompactId>,
    mut each: impl FnMut(Opinion),
) {
    tree.for_each_guess(|guess, path: &[(usize, bool)]| {
        let Some(animal) = term_of(guess) else {
            return;
        };
        // A long path keeps both ends: the broad questions, and those that single the animal out.
        let (broad, rest) = path.split_at(path.len().min(PATH_ANSWERS / 2));
        let narrow = &rest[rest.len().saturating_sub(PATH_ANSWERS / 2)..];
        let answers = broad
            .iter()
            .chain(narrow)
            .filter_map(|&(record, yes)| Some((term_of(record)?, percent(yes))))
            .collect();
        each(Opinion {
            animal,
            answers,
            source: Source::Path,
        });
    });
}
