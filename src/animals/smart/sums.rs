//! What games have taught, summed, in a form that can be stored.
//!
//! Reading the sums takes the same time however many games are in them. They leave out whatever
//! was imported or settled, and name terms by id, so they outlast a rewording or a deletion.

use serde::{Deserialize, Serialize};

use super::animal::Origin;
use super::authors::{AuthorId, AuthorRecord, Authors, Backing, TeacherRecord};
use super::column::Played;
use super::evidence::Aside;
use super::{CompactId, Evidence};

/// Raise this when the stored form or the weighing of opinions changes. Sums of any other version
/// are ignored, and made again from the opinions.
const VERSION: u32 = 1;
/// A cell is its animal's id and the four fields of a [`Played`], each little-endian.
const CELL_BYTES: usize = 14;

/// The stored form of the sums.
pub struct Sums {
    /// The animals, questions and authors, as JSON.
    pub outline: String,
    /// The cells of each question in the outline, one question after another.
    pub cells: Vec<u8>,
}

/// Stored sums that this version can use.
pub struct ParsedSums {
    outline: Outline,
    cells: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
struct Outline {
    version: u32,
    animals: Vec<AnimalSums>,
    questions: Vec<QuestionSums>,
    teachers: Vec<TeacherRecord>,
    /// Each recent author's id, votes, checked answers and dissents.
    authors: Vec<(AuthorId, Vec<CompactId>, u32, u32)>,
    /// The last opinion's animal, question and answer, if the next may complete a lesson with it.
    last_aside: Option<(CompactId, CompactId, u8)>,
}

#[derive(Serialize, Deserialize)]
struct AnimalSums {
    id: CompactId,
    votes: u32,
    backing: Backing,
    /// The animal that it was taken for, and the question that it was taught with.
    origin: Option<(CompactId, Option<CompactId>)>,
}

#[derive(Serialize, Deserialize)]
struct QuestionSums {
    id: CompactId,
    backing: Backing,
    own_answers: u32,
    other_answers: u32,
    cells: usize,
}

impl Sums {
    /// Reads the sums, unless they are of another version.
    pub fn parse(self) -> Option<ParsedSums> {
        let outline: Outline = serde_json::from_str(&self.outline).ok()?;
        let cells = self.cells;
        (outline.version == VERSION).then_some(ParsedSums { outline, cells })
    }
}

impl Evidence {
    /// Writes out what games have taught so far.
    pub fn sums(&self) -> Sums {
        let animal_id = |index: u32| self.animals[index as usize].id;
        let question_id = |index: u32| self.questions[index as usize].id;
        let played = self.animals.iter().filter(|animal| {
            let is_imported = animal.rows + animal.paths > 0;
            animal.votes > 0 || animal.backing != Backing::Nobody && !is_imported
        });
        let animals = played.map(|animal| AnimalSums {
            id: animal.id,
            votes: animal.votes,
            backing: animal.backing,
            origin: (animal.origin)
                .map(|it| (animal_id(it.taken_for), it.question.map(question_id))),
        });

        let (mut questions, mut cells) = (Vec::new(), Vec::new());
        for question in &self.questions {
            let start = cells.len();
            let summed = question.column.summed_cells();
            for cell in summed.filter(|cell| cell.played.weight > 0) {
                cells.extend(write_cell(animal_id(cell.animal), cell.played));
            }
            if cells.len() > start {
                questions.push(QuestionSums {
                    id: question.id,
                    backing: question.backing,
                    own_answers: question.own_answers,
                    other_answers: question.other_answers,
                    cells: (cells.len() - start) / CELL_BYTES,
                });
            }
        }

        let authors = self.authors.recent.iter().map(|(&id, record)| {
            let votes = record.votes.iter().copied().map(animal_id).collect();
            (id, votes, record.checked, record.dissents)
        });
        let outline = Outline {
            version: VERSION,
            animals: animals.collect(),
            questions,
            teachers: self.authors.teachers.clone(),
            authors: authors.collect(),
            last_aside: (self.last_aside)
                .map(|it| (animal_id(it.animal), question_id(it.question), it.percent)),
        };
        Sums {
            outline: serde_json::to_string(&outline).unwrap_or_default(),
            cells,
        }
    }

    /// Adds stored sums to evidence that no game has been added to yet. `current` gives the term
    /// that an id stands for today, which a rewording may have changed.
    pub fn add_sums(&mut self, sums: ParsedSums, current: impl Fn(CompactId) -> CompactId) {
        let ParsedSums { outline, cells } = sums;
        self.priors.take();
        for stored in &outline.animals {
            self.add_animal_sums(stored, &current);
        }
        let mut cells = cells.as_chunks().0;
        for stored in &outline.questions {
            let own;
            (own, cells) = cells.split_at(stored.cells.min(cells.len()));
            self.add_question_sums(stored, own, &current);
        }
        let recent = outline.authors.into_iter();
        let recent = recent.map(|(id, votes, checked, dissents)| {
            let votes = votes.into_iter().map(&current);
            let record = AuthorRecord {
                votes: votes.filter_map(|id| self.animal_index(id)).collect(),
                checked,
                dissents,
            };
            (id, record)
        });
        self.authors = Authors::restored(outline.teachers, recent.collect());
        self.last_aside = outline.last_aside.and_then(|(animal, question, percent)| {
            Some(Aside {
                animal: self.animal_index(current(animal))?,
                question: self.question_index(current(question))?,
                percent: percent.min(100),
            })
        });
    }

    fn add_animal_sums(&mut self, stored: &AnimalSums, current: impl Fn(CompactId) -> CompactId) {
        let Some(index) = self.animal_index(current(stored.id)) else {
            return;
        };
        let origin = stored.origin.and_then(|(taken_for, question)| {
            Some(Origin {
                taken_for: self.animal_index(current(taken_for))?,
                question: question.and_then(|id| self.question_index(current(id))),
            })
        });
        let animal = &mut self.animals[index as usize];
        if animal.backing == Backing::Nobody {
            animal.origin = origin;
        }
        animal.votes = animal.votes.saturating_add(stored.votes);
        animal.backing = animal.backing.with(stored.backing);
    }

    fn add_question_sums(
        &mut self,
        stored: &QuestionSums,
        cells: &[[u8; CELL_BYTES]],
        current: impl Fn(CompactId) -> CompactId,
    ) {
        let Some(index) = self.question_index(current(stored.id)) else {
            return;
        };
        let question = &mut self.questions[index as usize];
        question.credit(stored.backing, stored.own_answers);
        question.credit(Backing::Common, stored.other_answers);
        for (animal, played) in cells.iter().map(read_cell) {
            if let Some(animal) = self.animal_index(current(animal)) {
                self.change_cell(animal, index, |cell| cell.played.add(played));
            }
        }
    }
}

fn write_cell(animal: CompactId, played: Played) -> impl Iterator<Item = u8> {
    let wide = [animal, played.sum].map(u32::to_le_bytes);
    let narrow = [played.weight, played.noes, played.yeses].map(u16::to_le_bytes);
    let wide = wide.into_iter().flatten();
    wide.chain(narrow.into_iter().flatten())
}

fn read_cell(bytes: &[u8; CELL_BYTES]) -> (CompactId, Played) {
    let wide = |at: usize| u32::from_le_bytes(std::array::from_fn(|byte| bytes[at + byte]));
    let narrow = |at: usize| u16::from_le_bytes([bytes[at], bytes[at + 1]]);
    let played = Played {
        sum: wide(4),
        weight: narrow(8),
        noes: narrow(10),
        yeses: narrow(12),
    };
    (wide(0), played)
}
