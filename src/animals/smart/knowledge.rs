//! Reads the evidence out: as facts, as a sheet, or beside what players have answered.

use super::question::Question;
use super::{CompactId, Evidence, Support, Turn, percent_yes};

/// What the tree believes of one animal and one question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KnownFact {
    pub question: CompactId,
    /// The percentage of yes that a moderator has settled, which the game then goes by.
    pub settled: Option<u8>,
    /// The percentage of yes among all the answers, imported and played.
    pub evidence: Option<u8>,
    /// The percentage of yes among the rows of sheets and the paths of an imported tree.
    pub imported: Option<u8>,
    /// How many answers stand behind `evidence`.
    pub support: Support,
}

/// All that is known of one animal, as a row of a sheet has it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct KnownRow {
    pub popularity: f64,
    /// For each question, the percentage of yes, or `None` if nobody has answered it.
    pub cells: Vec<Option<u8>>,
}

/// A question on which a player clearly differed from the evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub question: CompactId,
    /// The percentage of yes that the game goes by.
    pub percent_yes: u8,
    /// How many players gave the other answer, or 0 unless they are most of those who answered.
    pub people: u32,
}

impl Evidence {
    /// Finds what the tree believes of one animal and one question.
    pub fn fact(&self, animal: CompactId, question: CompactId) -> Option<KnownFact> {
        known_fact(self.question(question)?, self.animal_index(animal)?)
    }

    /// Finds the percentage of yes that games go by, for one animal and one question.
    pub fn percent(&self, animal: CompactId, question: CompactId) -> Option<u8> {
        let column = &self.question(question)?.column;
        Some(column.cell(self.animal_index(animal)?)?.percent())
    }

    /// Lists each animal that has an answer to a question, with its [`Self::percent`].
    pub fn percents(&self, question: CompactId) -> impl Iterator<Item = (CompactId, u8)> {
        let cells = (self.question(question).into_iter()).flat_map(|it| it.column.cells());
        cells.map(|cell| (self.animals[cell.animal as usize].id, cell.percent()))
    }

    /// Whether asking a question would be a guess, as "Is it a crow?" would.
    pub fn is_a_guess(&self, question: CompactId) -> bool {
        self.question(question).is_some_and(Question::is_a_guess)
    }

    /// Lists what the tree believes of an animal, in the order in which the questions were added.
    pub fn facts_of(&self, animal: CompactId) -> Vec<KnownFact> {
        let index = self.animal_index(animal);
        let questions = self.questions.iter();
        questions.filter_map(|it| known_fact(it, index?)).collect()
    }

    /// Makes a row for each of `animals`, with a cell for each of `questions`.
    pub fn knowledge(&self, animals: &[CompactId], questions: &[CompactId]) -> Vec<KnownRow> {
        let questions: Vec<_> = questions.iter().map(|&id| self.question(id)).collect();
        let row = |&id: &CompactId| {
            let index = self.animal_index(id);
            let popularity = index.map_or(0.0, |index| {
                let index = index as usize;
                self.priors().to_state(&self.animals[index], index)
            });
            let cells = (questions.iter())
                .map(|&question| Some(question?.column.cell(index?)?.percent()))
                .collect();
            KnownRow { popularity, cells }
        };
        animals.iter().map(row).collect()
    }

    /// Lists the answers in which a player clearly differed from the evidence about `animal`. Call
    /// it before their own game is added.
    pub fn compare(&self, animal: CompactId, turns: &[Turn]) -> Vec<Difference> {
        let difference = |turn: &Turn| {
            let &Turn::Asked(question, answer) = turn else {
                return None;
            };
            let (column, said) = (&self.question(question)?.column, percent_yes(answer)?);
            let cell = column.cell(self.animal_index(animal)?)?;
            let (with, against) = match said > 50 {
                true => (cell.played.yeses, cell.played.noes),
                false => (cell.played.noes, cell.played.yeses),
            };
            cell.differs_from(said).then_some(Difference {
                question,
                percent_yes: cell.percent(),
                people: if against > with { against.into() } else { 0 },
            })
        };
        turns.iter().filter_map(difference).collect()
    }
}

fn known_fact(question: &Question, animal: u32) -> Option<KnownFact> {
    let cell = question.column.cell(animal)?;
    Some(KnownFact {
        question: question.id,
        settled: cell.settled(),
        evidence: cell.answered_percent(),
        imported: cell.imported_percent(),
        support: cell.support(),
    })
}
