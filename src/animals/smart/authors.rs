//! What each person has said, so that nobody counts twice or has more than a bounded say.
//!
//! Memory must not grow with the games played, so an author is forgotten once thousands of other
//! games have passed without them. By then their say is small beside the crowd's.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::column::{Cell, PERSON};
use super::map_bytes;

/// Stands for one player or one keyless address.
pub type AuthorId = u64;

/// How many lessons of one author count in full. With more, all of their lessons count for less.
const FULL_LESSONS: f32 = 24.0;
/// How many animals one author makes more popular. Any more share what these would have had.
const FULL_VOTES: usize = 12;
/// How many of an author's answers count in full against firm evidence. Later ones fade out.
const FULL_DISSENTS: u32 = 12;
/// An author who contradicts more than one firm cell in this many is believed only about the
/// animals that they taught.
const MOST_DISSENT: u32 = 3;
/// After this many different pairs of an author and an animal, the authors who were not among
/// them are forgotten.
const PAIRS_REMEMBERED: usize = 2_048;

/// On whose word an animal or a question rests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Backing {
    #[default]
    Nobody,
    /// The index of the one author who brought it.
    Teacher(u32),
    /// It was imported, came with no author, or is an animal that two people have thought of.
    Common,
}

/// The people behind a tree's opinions.
#[derive(Clone, Debug, Default)]
pub struct Authors {
    /// The authors who have brought an animal or a question. They are never forgotten, and cannot
    /// outnumber the tree's terms.
    pub teachers: Vec<TeacherRecord>,
    teacher_indexes: HashMap<AuthorId, u32>,
    /// The authors who have played lately.
    pub recent: HashMap<AuthorId, AuthorRecord>,
    /// What each of those has lately said of each animal, by its index. A repeat is not even
    /// stored, so this only catches two games that end at once, and terms that were merged since.
    said: HashMap<(AuthorId, u32), Said>,
    /// The memory that the lists of questions in `said` take.
    said_bytes: usize,
}

/// An author who has brought an animal or a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TeacherRecord {
    id: AuthorId,
    /// How many of their games told of an animal or a question of their own.
    lessons: u32,
}

/// How one author has played.
#[derive(Clone, Debug, Default)]
pub struct AuthorRecord {
    /// The indexes of the animals that they have thought of, until a vote weighs nothing.
    pub votes: Vec<u32>,
    /// How many of their answers met firm evidence.
    pub checked: u32,
    /// How many of those answers contradicted it.
    pub dissents: u32,
}

/// What one author has said of one animal.
#[derive(Clone, Debug, Default)]
struct Said {
    has_voted: bool,
    /// The indexes of the questions answered, in order.
    questions: Box<[u32]>,
}

/// How a new vote for an animal's popularity changes the weight of its author's votes.
pub struct Vote<'a> {
    pub weight: u16,
    /// The animals of the author's earlier votes, if those lose weight.
    pub earlier: &'a [u32],
    /// How much each earlier vote loses.
    pub loss: u16,
}

impl Backing {
    /// The backing of an animal that both `self` and `other` stand behind.
    pub fn with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nobody, only) | (only, Self::Nobody) => only,
            _ if self == other => self,
            _ => Self::Common,
        }
    }
}

impl Authors {
    /// Starts from the teachers and the recent authors of stored sums.
    pub fn restored(teachers: Vec<TeacherRecord>, recent: HashMap<AuthorId, AuthorRecord>) -> Self {
        Self {
            teacher_indexes: teachers.iter().map(|it| it.id).zip(0..).collect(),
            teachers,
            recent,
            ..Self::default()
        }
    }

    /// The backing that this author's word gives to a term that has `present` backing. The author
    /// becomes a teacher if the term has none.
    pub fn backing(&mut self, id: AuthorId, present: Backing) -> Backing {
        if present == Backing::Nobody && !self.teacher_indexes.contains_key(&id) {
            self.teacher_indexes.insert(id, self.teachers.len() as u32);
            self.teachers.push(TeacherRecord { id, lessons: 0 });
        }
        let index = self.teacher_indexes.get(&id);
        index.map_or(Backing::Common, |&index| Backing::Teacher(index))
    }

    /// Whether a term with this backing rests on this author alone.
    pub fn is_own(&self, id: AuthorId, backing: Backing) -> bool {
        matches!(backing, Backing::Teacher(index) if self.teachers[index as usize].id == id)
    }

    /// Forgets the authors who have not played lately, if it is time to.
    pub fn forget_old(&mut self) {
        if self.said.len() >= PAIRS_REMEMBERED {
            let active: HashSet<_> = self.said.drain().map(|((id, _), _)| id).collect();
            self.recent.retain(|id, _| active.contains(id));
            self.said_bytes = 0;
        }
    }

    /// Drops the answers to questions that the author has answered for this animal before, and
    /// remembers the rest.
    pub fn keep_new(&mut self, id: AuthorId, animal: u32, answers: &mut Vec<(u32, u8)>) {
        let said = &mut self.said.entry((id, animal)).or_default().questions;
        answers.retain(|(question, _)| said.binary_search(question).is_err());
        let new = answers.iter().map(|&(question, _)| question);
        *said = said.iter().copied().chain(new).collect();
        said.sort_unstable();
        self.said_bytes += answers.len() * size_of::<u32>();
    }

    /// Counts the author as having thought of this animal. Returns `None` if they have before.
    pub fn vote(&mut self, id: AuthorId, animal: u32) -> Option<Vote<'_>> {
        let said = self.said.entry((id, animal)).or_default();
        if std::mem::replace(&mut said.has_voted, true) {
            return None;
        }
        let each_of =
            |votes: usize| (usize::from(PERSON) * FULL_VOTES / votes.max(FULL_VOTES)) as u16;
        let votes = &mut self.recent.entry(id).or_default().votes;
        let before = votes.len();
        if each_of(before) > 0 {
            votes.push(animal);
        }
        let weight = each_of(before + 1);
        let loss = each_of(before) - weight;
        let earlier = if loss > 0 { &votes[..before] } else { &[] };
        Some(Vote {
            weight,
            earlier,
            loss,
        })
    }

    /// The author's record, which is made if they are new or have been forgotten.
    pub fn record(&mut self, id: AuthorId) -> &mut AuthorRecord {
        self.recent.entry(id).or_default()
    }

    /// Counts a game in which a teacher told of an animal or a question of their own.
    pub fn count_lesson(&mut self, id: AuthorId) {
        if let Some(&index) = self.teacher_indexes.get(&id) {
            self.teachers[index as usize].lessons += 1;
        }
    }

    /// How much an animal or a question with this backing counts, from 0 to 1.
    pub fn say(&self, backing: Backing) -> f32 {
        let Backing::Teacher(index) = backing else {
            return 1.0;
        };
        let share = (FULL_LESSONS / self.teachers[index as usize].lessons as f32).min(1.0);
        share * share
    }

    /// Estimates the memory that the authors take on the heap.
    pub fn bytes(&self) -> usize {
        self.teachers.capacity() * size_of::<TeacherRecord>()
            + map_bytes(&self.teacher_indexes)
            + map_bytes(&self.recent)
            + self.recent.len() * FULL_VOTES * size_of::<u32>()
            + map_bytes(&self.said)
            + self.said_bytes
    }
}

impl AuthorRecord {
    /// Weighs the author's answer against the cell of what `others` have said, and notes a dissent.
    pub fn weigh(&mut self, percent: u8, others: Option<Cell>) -> u16 {
        let Some(firm) = others.filter(Cell::is_firm) else {
            return PERSON;
        };
        self.checked += 1;
        if !firm.differs_from(percent) {
            return PERSON;
        }
        self.dissents += 1;
        let share = FULL_DISSENTS as f32 / self.dissents.max(FULL_DISSENTS) as f32;
        (f32::from(PERSON) * share * share) as u16
    }

    /// Whether the author agrees with the firm evidence often enough for their answers to count.
    pub fn is_believed(&self) -> bool {
        self.dissents <= FULL_DISSENTS + self.checked / MOST_DISSENT
    }
}
