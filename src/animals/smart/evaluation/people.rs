//! Turns sheets into simulated people who share one space of ids.

use std::collections::{BTreeMap, HashMap};

use rand::{Rng, RngExt, seq::IndexedRandom};

use crate::animals::sheet::{Sheet, SheetRow};
use crate::animals::smart::{CompactId, Evidence, Opinion, Source, percent};
use crate::animals::text::{animal_key, question_key};

/// Gives each animal and question one id, however the sheets order or capitalise them.
#[derive(Default)]
pub struct Vocabulary {
    animals: HashMap<String, CompactId>,
    questions: HashMap<String, CompactId>,
    texts: Vec<String>,
}

/// One person, who answers from the rows of their sheet.
pub type Answerer = Vec<Secret>;

/// An animal that a person may think of, with their answers for it: one row of their sheet.
pub struct Secret {
    pub animal: CompactId,
    pub popularity: Option<f64>,
    /// The percentage of yes for each question whose cell is not blank.
    pub answers: BTreeMap<CompactId, u8>,
}

impl Vocabulary {
    pub fn animal(&mut self, name: &str) -> CompactId {
        intern(&mut self.animals, &mut self.texts, animal_key(name), name)
    }

    /// Finds the id of a question that some sheet has as a column.
    pub fn column(&self, text: &str) -> Option<CompactId> {
        self.questions.get(&question_key(text)).copied()
    }

    fn question(&mut self, text: &str) -> CompactId {
        intern(
            &mut self.questions,
            &mut self.texts,
            question_key(text),
            text,
        )
    }

    pub fn next_id(&self) -> CompactId {
        self.texts.len() as CompactId
    }

    fn text(&self, id: CompactId) -> &str {
        &self.texts[id as usize]
    }

    pub fn person(&mut self, table: &Sheet) -> Answerer {
        let questions: Vec<_> = table.questions.iter().map(|q| self.question(q)).collect();
        let secret = |row: &SheetRow| Secret {
            animal: self.animal(&row.animal),
            popularity: row.popularity,
            answers: (questions.iter().zip(&row.cells))
                .filter_map(|(&question, &cell)| Some((question, cell?)))
                .collect(),
        };
        table.rows.iter().map(secret).collect()
    }

    /// Joins several people's rows into one sheet.
    pub fn table(&self, people: &[&Answerer]) -> Sheet {
        let mut questions: Vec<_> = self.questions.values().copied().collect();
        questions.sort_unstable();
        let row = |secret: &Secret| SheetRow {
            animal: self.text(secret.animal).to_owned(),
            cells: (questions.iter().map(|id| secret.answers.get(id).copied())).collect(),
            ..SheetRow::default()
        };
        Sheet {
            rows: people.iter().copied().flatten().map(row).collect(),
            questions: questions.iter().map(|&id| self.text(id).into()).collect(),
        }
    }
}

fn intern(
    ids: &mut HashMap<String, CompactId>,
    texts: &mut Vec<String>,
    key: String,
    text: &str,
) -> CompactId {
    *ids.entry(key).or_insert_with(|| {
        texts.push(text.to_owned());
        (texts.len() - 1) as CompactId
    })
}

/// Makes the evidence that an import of these rows gives.
pub fn evidence_of<'a>(rows: impl IntoIterator<Item = &'a Secret>) -> Evidence {
    let mut evidence = Evidence::default();
    for secret in rows {
        evidence.add_animal(secret.animal);
        for &question in secret.answers.keys() {
            evidence.add_question(question);
        }
        evidence.add(&Opinion {
            animal: secret.animal,
            answers: secret.answers.iter().map(|(&id, &yes)| (id, yes)).collect(),
            source: Source::Sheet,
        });
        if let Some(popularity) = secret.popularity {
            evidence.set_popularity(secret.animal, popularity);
        }
    }
    evidence
}

impl Secret {
    /// Makes up the person's mind: each fraction becomes a yes or a no, with that chance.
    pub fn made_up(&self, rng: &mut impl Rng) -> Self {
        let decide = |(&id, &yes): (&CompactId, &u8)| (id, percent(rng.random_range(0..100) < yes));
        Self {
            answers: self.answers.iter().map(decide).collect(),
            ..*self
        }
    }

    /// Picks a question, not yet `asked`, on which this animal and `other` differ. Returns it with
    /// its answer for this animal.
    pub fn difference(
        &self,
        other: &Secret,
        asked: &[(CompactId, Option<bool>)],
        rng: &mut impl Rng,
    ) -> Option<(CompactId, bool)> {
        let differences: Vec<_> = (self.answers.iter())
            .map(|(&id, &percent)| (id, percent >= 50))
            .filter(|(id, yes)| other.answers.get(id).is_some_and(|&p| (p >= 50) != *yes))
            .filter(|(id, _)| asked.iter().all(|(earlier, _)| earlier != id))
            .collect();
        differences.choose(rng).copied()
    }
}
