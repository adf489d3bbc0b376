//! A whole tree of questions and guesses, as a list of records.

/// The most records that a tree may have, whether it is imported or grown by lessons.
pub const MAX_RECORDS: usize = 500_000;
/// The most questions on one path.
pub const MAX_DEPTH: usize = 1_000;

/// One node of a tree. `yes` and `no` are indexes into the tree's records, and the root is 0.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Record {
    Question { text: String, yes: usize, no: usize },
    Guess { animal: String },
}

impl Record {
    /// Returns the question, or the animal's name.
    pub fn text(&self) -> &str {
        match self {
            Self::Question { text, .. } => text,
            Self::Guess { animal } => animal,
        }
    }
}

/// Why a list of records is not a tree. The fields count from 0, and the messages count from 1 as
/// files do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("there are no records")]
    Empty,
    #[error("record {} points to record {}, which does not exist", .from + 1, .to.saturating_add(1))]
    PointsNowhere { from: usize, to: usize },
    #[error("record {} points back to record {}, which makes a cycle", .from + 1, .to + 1)]
    Cycle { from: usize, to: usize },
    #[error("record {} is reached twice, the second time from record {}", .to + 1, .from + 1)]
    ReachedTwice { from: usize, to: usize },
    #[error("record {} is never reached from record 1", .0 + 1)]
    NeverReached(usize),
}

impl Flaw {
    /// Returns the index of the record to mend.
    pub fn record(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::PointsNowhere { from, .. }
            | Self::Cycle { from, .. }
            | Self::ReachedTwice { from, .. } => from,
            Self::NeverReached(record) => record,
        }
    }
}

/// The questions above a record, from the root down, each as its index and the answer given.
pub type Path = [(usize, bool)];

/// A list of records in which exactly one path leads from the root to each record.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecordTree {
    records: Vec<Record>,
}

impl RecordTree {
    /// Checks that the records form a tree. It checks no limit, so a stored tree always loads.
    pub fn new(records: Vec<Record>) -> Result<Self, Flaw> {
        if records.is_empty() {
            return Err(Flaw::Empty);
        }
        // The root counts as its own parent, so a link back to it is seen as a second link.
        let mut parents = vec![None; records.len()];
        parents[0] = Some(0);
        let mut pending = vec![0];
        while let Some(from) = pending.pop() {
            let Record::Question { yes, no, .. } = records[from] else {
                continue;
            };
            for to in [yes, no] {
                match parents.get(to) {
                    None => return Err(Flaw::PointsNowhere { from, to }),
                    Some(Some(_)) => return Err(second_link(&parents, from, to)),
                    Some(None) => parents[to] = Some(from),
                }
            }
            pending.extend([no, yes]);
        }
        match parents.iter().position(Option::is_none) {
            Some(record) => Err(Flaw::NeverReached(record)),
            None => Ok(Self { records }),
        }
    }

    /// Returns the starter tree, which knows a shark and an elephant.
    pub fn starter() -> Self {
        let guess = |animal: &str| Record::Guess {
            animal: animal.to_owned(),
        };
        let root = Record::Question {
            text: "Does it live exclusively in water?".to_owned(),
            yes: 1,
            no: 2,
        };
        Self {
            records: vec![root, guess("shark"), guess("elephant")],
        }
    }

    pub fn records(&self) -> &[Record] {
        &self.records
    }

    pub fn into_records(self) -> Vec<Record> {
        self.records
    }

    /// Visits every record in preorder: a question, its yes branch, then its no branch.
    pub fn for_each_record(&self, mut visit: impl FnMut(usize, &Path)) {
        let mut path = Vec::new();
        // Each entry is a no branch still to visit, with its question and that question's depth.
        let mut pending = Vec::new();
        let mut index = 0;
        loop {
            visit(index, &path);
            if let Record::Question { yes, no, .. } = self.records[index] {
                pending.push((no, index, path.len()));
                path.push((index, true));
                index = yes;
            } else if let Some((no, question, depth)) = pending.pop() {
                path.truncate(depth);
                path.push((question, false));
                index = no;
            } else {
                return;
            }
        }
    }

    /// Visits every guess, yes branches first.
    pub fn for_each_guess(&self, mut visit: impl FnMut(usize, &Path)) {
        self.for_each_record(|index, path| {
            if matches!(self.records[index], Record::Guess { .. }) {
                visit(index, path);
            }
        });
    }
}

/// Names the flaw of a second link to a record: a cycle if the link leads back up its own path.
fn second_link(parents: &[Option<usize>], from: usize, to: usize) -> Flaw {
    let mut ancestors = std::iter::successors(Some(from), |&at| parents[at].filter(|_| at != 0));
    if ancestors.any(|ancestor| ancestor == to) {
        Flaw::Cycle { from, to }
    } else {
        Flaw::ReachedTwice { from, to }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn question(yes: usize, no: usize) -> Record {
        let text = "Is it big?".to_owned();
        Record::Question { text, yes, no }
    }

    fn guess() -> Record {
        let animal = "cat".to_owned();
        Record::Guess { animal }
    }

    #[test]
    fn each_flaw_is_named() {
        let flaw = |records: &[Record]| RecordTree::new(records.to_vec()).unwrap_err();
        assert_eq!(flaw(&[]), Flaw::Empty);
        assert_eq!(
            flaw(&[question(1, 2), guess()]),
            Flaw::PointsNowhere { from: 0, to: 2 }
        );
        assert_eq!(
            flaw(&[question(1, 2), question(3, 0), guess(), guess()]),
            Flaw::Cycle { from: 1, to: 0 }
        );
        assert_eq!(
            flaw(&[question(1, 2), question(3, 2), guess(), guess()]),
            Flaw::ReachedTwice { from: 1, to: 2 }
        );
        assert_eq!(flaw(&[guess(), question(1, 1)]), Flaw::NeverReached(1));
    }

    #[test]
    fn guesses_are_visited_yes_first_with_their_paths() {
        let records = vec![question(1, 2), question(4, 3), guess(), guess(), guess()];
        let mut visits = Vec::new();
        let tree = RecordTree::new(records).unwrap();
        tree.for_each_guess(|index, path| visits.push((index, path.to_vec())));
        let expected = [
            (4, vec![(0, true), (1, true)]),
            (3, vec![(0, true), (1, false)]),
            (2, vec![(0, false)]),
        ];
        assert_eq!(visits, expected);
    }

    #[test]
    fn a_tree_far_past_the_depth_limit_still_loads_and_is_walked() {
        let depth = 100 * MAX_DEPTH;
        let chain = (0..depth).flat_map(|step| [question(2 * step + 2, 2 * step + 1), guess()]);
        let tree = RecordTree::new(chain.chain([guess()]).collect()).unwrap();
        let mut deepest = 0;
        tree.for_each_guess(|_, path| deepest = deepest.max(path.len()));
        assert_eq!(deepest, depth);
    }
}
